//! Seeded chance. Shared links replay it, so its stream must never change, and never depends on the size of `usize`.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Chance(Xoshiro256PlusPlus);

/// A probability, in 2^32nds.
#[derive(Clone, Copy)]
pub struct Odds(u64);

impl Odds {
    pub fn new(probability: f64) -> Self {
        Self((probability * 4_294_967_296.0) as u64)
    }

    pub fn is_never(self) -> bool {
        self.0 == 0
    }
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn from_state(state: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    pub fn state(&self) -> [u8; 32] {
        self.0.state()
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number from 0 up to, but not including, `limit`.
    #[inline(always)]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.bits()) * limit as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn happens(&mut self, odds: Odds) -> bool {
        u64::from(self.bits()) < odds.0
    }

    /// The place of one of the set bits, of which there must be some.
    #[inline(always)]
    pub fn one_of(&mut self, mut bits: u32) -> usize {
        for _ in 0..self.below(bits.count_ones() as usize) {
            bits &= bits - 1;
        }
        bits.trailing_zeros() as usize
    }

    pub fn shuffle(&mut self, items: &mut [u32]) {
        let mut last = items.len();
        while last > 1 {
            let other = self.below(last);
            last -= 1;
            items.swap(last, other);
        }
    }
}

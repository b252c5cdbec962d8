//! A signal's value in each of the 512 cases of up to nine inputs.

use super::gates::Logic;
use bytemuck::cast;
use wide::u32x4;

#[derive(Clone, Copy, Default)]
pub struct Truth([u32x4; 4]);

/// The cases in which a signal must be 1, and those in which it must be 0.
#[derive(Clone, Copy)]
pub struct Goal {
    pub on: Truth,
    pub off: Truth,
}

impl Truth {
    pub const ALWAYS: Self = Self([u32x4::MAX; 4]);

    #[inline(never)]
    pub fn from_fn(case: &dyn Fn(usize) -> bool) -> Self {
        let mut words = [0u32; 16];
        (0..512).for_each(|index| words[index / 32] |= u32::from(case(index)) << (index % 32));
        Self(cast(words))
    }

    #[inline(always)]
    fn zip(&self, logic: Logic, other: &Self) -> Self {
        let at = |i: usize| logic.apply(self.0[i], other.0[i]);
        Self([at(0), at(1), at(2), at(3)])
    }

    #[inline(never)]
    pub fn join(&self, logic: Logic, other: &Self) -> Self {
        match logic {
            Logic::And => self.and(other),
            Logic::Or => self.zip(Logic::Or, other),
            Logic::Xor => self.xor(other),
            Logic::AndNot => self.and_not(other),
        }
    }

    #[inline(always)]
    pub fn and(&self, other: &Self) -> Self {
        self.zip(Logic::And, other)
    }

    #[inline(always)]
    pub fn and_not(&self, other: &Self) -> Self {
        self.zip(Logic::AndNot, other)
    }

    #[inline(always)]
    pub fn xor(&self, other: &Self) -> Self {
        self.zip(Logic::Xor, other)
    }

    #[inline(always)]
    pub fn is_never(&self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d) == u32x4::ZERO
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        let words: [u64; 8] = cast(self.0);
        let at = |word: usize| words[word].count_ones();
        at(0) + at(1) + at(2) + at(3) + at(4) + at(5) + at(6) + at(7)
    }

    /// A hash that commutes with exclusive or.
    #[inline(always)]
    pub fn digest(&self) -> u64 {
        let words: [u64; 8] = cast(self.0);
        let at = |word: usize| words[word].rotate_left(word as u32 * 7);
        at(0) ^ at(1) ^ at(2) ^ at(3) ^ at(4) ^ at(5) ^ at(6) ^ at(7)
    }
}

impl Goal {
    /// To agree with a signal in some cases.
    #[inline(never)]
    pub fn like(truth: &Truth, cases: &Truth) -> Self {
        Self { on: cases.and(truth), off: cases.and_not(truth) }
    }

    pub fn cases(&self) -> Truth {
        self.on.join(Logic::Or, &self.off)
    }

    /// The goal in the cases that a signal lets through: for `And` those where it is 1, for `AndNot` the others.
    #[inline(never)]
    pub fn within(&self, logic: Logic, signal: &Truth) -> Self {
        Self { on: self.on.join(logic, signal), off: self.off.join(logic, signal) }
    }

    /// What is left for the first input of a gate, given a second that does not stand in the way.
    pub fn before(&self, logic: Logic, second: &Truth) -> Self {
        match logic {
            Logic::And => self.within(Logic::And, second),
            Logic::Or | Logic::AndNot => self.within(Logic::AndNot, second),
            Logic::Xor => Self::like(&self.on.join(Logic::Xor, second), &self.cases()),
        }
    }
}

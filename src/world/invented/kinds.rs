//! A set of kinds, which can be held against sixteen places at once.

use crate::world::invention::{MOST_KINDS, Term};
use wide::u8x16;

#[derive(Clone, Copy)]
pub struct Kinds {
    /// A bit for each kind.
    pub bits: u32,
    /// A byte for each kind, which is all ones if it is in the set.
    table: u8x16,
}

impl Kinds {
    pub const GROUND: Self = Self::new(1);
    pub const ALL: Self = Self::new(0xffff);

    const fn new(bits: u32) -> Self {
        let (mut table, mut kind) = ([0; MOST_KINDS], 0);
        while kind < MOST_KINDS {
            table[kind] = if bits >> kind & 1 == 1 { u8::MAX } else { 0 };
            kind += 1;
        }
        Self { bits, table: u8x16::from_array(table) }
    }

    pub fn of(kinds: &[Term]) -> Self {
        Self::new(kinds.iter().fold(0, |bits, kind| bits | 1 << kind.place()))
    }

    /// Its first kind.
    #[inline(always)]
    pub fn only(&self) -> u8 {
        self.bits.trailing_zeros() as u8
    }

    /// All ones in each lane that holds one of these kinds.
    #[inline(always)]
    pub fn lanes(&self, places: u8x16) -> u8x16 {
        self.table.shuffle_zeroing(places)
    }

    /// A bit for each such lane.
    #[inline(always)]
    pub fn among(&self, places: u8x16) -> u32 {
        self.lanes(places).to_bitmask()
    }
}

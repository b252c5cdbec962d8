//! A set of kinds, or of lands, which can be held against sixteen places at once.

use crate::world::invention::{MOST_KINDS, Sort, Term};
use wide::u8x16;

#[derive(Clone, Copy)]
pub struct Set {
    /// A bit for each member.
    pub bits: u32,
    /// A byte for each kind or land, which is all ones if it is in the set.
    table: u8x16,
}

impl Set {
    pub const GROUND: Self = Self::new(1);
    pub const ALL: Self = Self::new(0xffff);

    pub const fn new(bits: u32) -> Self {
        let mut table = [0; MOST_KINDS];
        let mut member = 0;
        while member < MOST_KINDS {
            table[member] = if bits >> member & 1 == 1 { u8::MAX } else { 0 };
            member += 1;
        }
        Self { bits, table: u8x16::from_array(table) }
    }

    /// Those of the terms that are of one sort.
    pub fn of(terms: &[Term], sort: Sort) -> Self {
        Self::new(terms.iter().filter(|term| term.sort() == Some(sort)).fold(0, |bits, term| bits | 1 << term.place()))
    }

    /// `member` is a byte of a map.
    #[inline(always)]
    pub fn has(&self, member: u8) -> bool {
        self.bits >> (member & 31) & 1 == 1
    }

    /// All ones in each lane that holds a member.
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

/// What is looked for. A cell matches if its kind does, or its land.
#[derive(Clone, Copy)]
pub struct Seen {
    pub kinds: Set,
    pub lands: Set,
}

impl Seen {
    pub fn of(terms: &[Term]) -> Self {
        Self { kinds: Set::of(terms, Sort::Kind), lands: Set::of(terms, Sort::Land) }
    }
}

//! The hash table that finds a node from its content.
//!
//! Open addressing with linear probing. A slot is four bytes: the node's number, and six more bits of its hash, which
//! spare nearly every visit to a node that turns out to be the wrong one.

pub const NUMBER_BITS: u32 = 26;
const NUMBER: u32 = (1 << NUMBER_BITS) - 1;
const MIN_SLOTS: usize = 256;

/// Holds the numbers from 1 up to some count. 0 marks a free slot.
pub struct Index {
    slots: Vec<u32>,
    shift: u32,
}

/// Where a number that was not found belongs.
pub struct Vacancy {
    slot: usize,
    tag: u32,
}

impl Index {
    pub fn new() -> Self {
        Self { slots: vec![0; MIN_SLOTS], shift: 64 - MIN_SLOTS.ilog2() }
    }

    #[inline(always)]
    pub fn find(&self, hash: u64, is_wanted: impl Fn(u32) -> bool) -> Result<u32, Vacancy> {
        let (mut slot, tag) = ((hash >> self.shift) as usize, hash as u32 & !NUMBER);
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                return Err(Vacancy { slot, tag });
            }
            if entry ^ tag <= NUMBER && is_wanted(entry & NUMBER) {
                return Ok(entry & NUMBER);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    /// The number most likely to have this hash, or 0, found without a branch.
    #[inline(always)]
    pub fn guess(&self, hash: u64) -> u32 {
        let entry = self.slots[(hash >> self.shift) as usize] ^ hash as u32 & !NUMBER;
        entry & u32::from(entry <= NUMBER).wrapping_neg()
    }

    /// Tells whether the table is now so full that it must be rebuilt.
    #[inline(always)]
    pub fn insert(&mut self, Vacancy { slot, tag }: Vacancy, number: u32) -> bool {
        self.slots[slot] = tag | number;
        number as usize > self.slots.len() / 8 * 5
    }

    /// Enters the numbers from 1 to below `count` afresh. The old table is freed first.
    pub fn rebuild(&mut self, count: u32, hash_of: impl Fn(u32) -> u64) {
        let size = (count as usize * 2).next_power_of_two().max(MIN_SLOTS);
        self.slots = Vec::new();
        (self.slots, self.shift) = (vec![0; size], 64 - size.ilog2());
        // Reading a group's slots first lets their cache misses overlap.
        let mut hashes = [0; 16];
        for first in (1..count).step_by(hashes.len()) {
            let mut seen = 0;
            for (hash, number) in hashes.iter_mut().zip(first..count) {
                *hash = hash_of(number);
                seen |= self.guess(*hash);
            }
            std::hint::black_box(seen);
            for (&hash, number) in hashes.iter().zip(first..count) {
                if let Err(vacancy) = self.find(hash, |_| false) {
                    self.insert(vacancy, number);
                }
            }
        }
    }
}

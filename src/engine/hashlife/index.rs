//! The hash table that finds a node from its content.
//!
//! Open addressing with linear probing. A slot is four bytes: the node's number, and six more bits of its hash, which
//! spare nearly every visit to a node that turns out to be the wrong one. To grow, the table is freed and filled afresh
//! from the nodes, so two never exist at once. Filling can stop and resume; until it is done, nothing may be looked up.

use crate::engine::Stop;

pub const NUMBER_BITS: u32 = 26;
const NUMBER: u32 = (1 << NUMBER_BITS) - 1;
const MIN_SLOTS: usize = 256;
/// Slots cleared, or numbers entered, between looks at the clock.
const CHECK_INTERVAL: usize = 1 << 14;

/// Holds the numbers from 1 up to some count. 0 marks a free slot.
pub struct Index {
    slots: Vec<u32>,
    shift: u32,
    /// While the table is being filled, the next number to enter.
    filling: Option<u32>,
}

/// Where a number that was not found belongs.
pub struct Vacancy {
    slot: usize,
    tag: u32,
}

impl Index {
    pub fn new() -> Self {
        Self { slots: vec![0; MIN_SLOTS], shift: 64 - MIN_SLOTS.ilog2(), filling: None }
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

    /// Tells whether the table is now so full that it cannot wait to grow.
    #[inline(always)]
    pub fn insert(&mut self, Vacancy { slot, tag }: Vacancy, number: u32) -> bool {
        self.slots[slot] = tag | number;
        number as usize > self.slots.len() / 4 * 3
    }

    /// Whether the table should be refreshed before it is used for this many numbers.
    pub fn is_due(&self, count: u32) -> bool {
        self.filling.is_some() || count as usize > self.slots.len() / 8 * 5
    }

    /// Forgets every number, and picks a size for this many.
    pub fn reset(&mut self, count: u32) {
        let size = (count as usize * 2).next_power_of_two().max(MIN_SLOTS);
        (self.slots, self.shift, self.filling) = (Vec::new(), 64 - size.ilog2(), Some(1));
        self.slots.reserve_exact(size);
    }

    /// Grows or fills the table if that is due, to hold the numbers below `count`. Tells whether it is ready.
    pub fn refresh(&mut self, count: u32, hash_of: impl Fn(u32) -> u64, stop: Stop) -> bool {
        if self.filling.is_none() && self.is_due(count) {
            self.reset(count);
        }
        while let Some(first) = self.filling {
            let uncleared = (1 << (64 - self.shift)) - self.slots.len();
            if uncleared > 0 {
                self.slots.extend_from_slice(&vec![0; uncleared.min(CHECK_INTERVAL)]);
            } else {
                let end = count.min(first + CHECK_INTERVAL as u32);
                self.enter(first..end, &hash_of);
                self.filling = (end < count).then_some(end);
            }
            if self.filling.is_some() && stop() {
                return false;
            }
        }
        true
    }

    fn enter(&mut self, numbers: std::ops::Range<u32>, hash_of: &impl Fn(u32) -> u64) {
        // Reading a group's slots first lets their cache misses overlap.
        let mut hashes = [0; 16];
        for first in numbers.clone().step_by(hashes.len()) {
            let (group, mut seen) = (((numbers.end - first) as usize).min(hashes.len()), 0);
            for (number, hash) in (first..).zip(&mut hashes[..group]) {
                *hash = hash_of(number);
                seen |= self.guess(*hash);
            }
            std::hint::black_box(seen);
            for (number, &hash) in (first..).zip(&hashes[..group]) {
                if let Err(vacancy) = self.find(hash, |_| false) {
                    self.insert(vacancy, number);
                }
            }
        }
    }
}

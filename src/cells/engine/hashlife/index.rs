//! The hash table that finds a node from its content.
//!
//! A slot is four bytes: the node's number, and six more bits of its hash, which spare nearly every visit to a node that
//! turns out to be the wrong one. Four slots make a bucket, which is searched as one vector, and a full bucket spills
//! into the next. To grow, the table is freed and filled afresh from the nodes, so two never exist at once. Filling can
//! stop and resume; until it is done, nothing may be looked up.

use super::fetch::{GROUP, fetch};
use crate::engine::Stop;
use wide::u32x4;

pub const NUMBER_BITS: u32 = 26;
const NUMBER: u32 = (1 << NUMBER_BITS) - 1;
const MIN_BUCKETS: usize = 64;
/// Buckets cleared, or numbers entered, between looks at the clock.
const CHECK_INTERVAL: usize = 1 << 14;

/// Holds the numbers from 1 up to some count. 0 marks a free slot.
pub struct Index {
    buckets: Vec<u32x4>,
    shift: u32,
    /// While the table is being filled, the next number to enter.
    filling: Option<u32>,
}

/// Where a number that was not found belongs.
pub struct Vacancy {
    bucket: usize,
    slot: usize,
    tag: u32,
}

/// A bit for each slot that is 0.
#[inline(always)]
fn zeros(slots: u32x4) -> u32 {
    slots.simd_eq(u32x4::ZERO).to_bitmask()
}

/// A bit for each slot whose tag fits the hash.
#[inline(always)]
fn tagged(bucket: u32x4, hash: u32) -> u32 {
    let tag = hash << NUMBER_BITS;
    zeros((bucket ^ u32x4::from_array([tag, tag, tag, tag])) >> NUMBER_BITS)
}

/// Vector n of the result has lane n of each. In wasm, the library's `transpose` takes three times as many instructions.
#[inline(always)]
pub fn transposed([a, b, c, d]: [u32x4; 4]) -> [u32x4; 4] {
    let low = [a.interleave_low(c), b.interleave_low(d)];
    let high = [a.interleave_high(c), b.interleave_high(d)];
    [
        low[0].interleave_low(low[1]),
        low[0].interleave_high(low[1]),
        high[0].interleave_low(high[1]),
        high[0].interleave_high(high[1]),
    ]
}

impl Index {
    pub fn new() -> Self {
        Self { buckets: vec![u32x4::ZERO; MIN_BUCKETS], shift: 32 - MIN_BUCKETS.ilog2(), filling: None }
    }

    /// Replaces each hash by the number most likely to have it, or 0, found without a branch. The hash of an empty
    /// square is 0, and so is its guess. So is that of the last few hashes, if they do not make up four.
    #[inline(always)]
    pub fn guess(&self, hashes: &mut [u32]) {
        const ONE: u32x4 = u32x4::splat(1);
        const NUMBERS: u32x4 = u32x4::splat(NUMBER);
        let buckets = &self.buckets[..];
        let shift = self.shift;
        let (fours, rest) = hashes.as_chunks_mut();
        for four in fours {
            let hashes = u32x4::from_array(*four);
            let [a, b, c, d] = (hashes >> shift).to_array();
            let slots =
                transposed([buckets[a as usize], buckets[b as usize], buckets[c as usize], buckets[d as usize]]);
            // Less the right tag and 1, a slot is below `NUMBER`. A free slot or another tag leaves at least that.
            let tags = (hashes << NUMBER_BITS) + ONE;
            let least = (slots[0] - tags).min(slots[1] - tags).min(slots[2] - tags).min(slots[3] - tags);
            *four = ((least.min(NUMBERS) + ONE) & NUMBERS & !hashes.simd_eq(u32x4::ZERO)).to_array();
        }
        for hash in rest {
            *hash = 0;
        }
    }

    #[inline(always)]
    fn fetch(&self, hashes: &[u32]) {
        let buckets = &self.buckets[..];
        let shift = self.shift;
        fetch(
            hashes,
            #[inline(always)]
            |hash| &buckets[(hash >> shift) as usize],
        );
    }

    #[inline(always)]
    pub fn find(&self, hash: u32, is_wanted: impl Fn(u32) -> bool) -> Result<u32, Vacancy> {
        let mut at = (hash >> self.shift) as usize;
        loop {
            let bucket = &self.buckets[at];
            let free = zeros(*bucket);
            let mut likely = tagged(*bucket, hash) & !free;
            while likely != 0 {
                let number = bucket.as_array()[likely.trailing_zeros() as usize % 4] & NUMBER;
                if is_wanted(number) {
                    return Ok(number);
                }
                likely &= likely - 1;
            }
            if free != 0 {
                return Err(Vacancy { bucket: at, slot: free.trailing_zeros() as usize, tag: hash << NUMBER_BITS });
            }
            at = (at + 1) & (self.buckets.len() - 1);
        }
    }

    /// Tells whether the table is now so full that it cannot wait to grow.
    #[inline(always)]
    pub fn insert(&mut self, Vacancy { bucket, slot, tag }: Vacancy, number: u32) -> bool {
        self.buckets[bucket].as_mut_array()[slot % 4] = tag | number;
        number as usize > self.buckets.len() * 3
    }

    /// Whether the table should be refreshed before it is used for this many numbers.
    pub fn is_due(&self, count: u32) -> bool {
        self.filling.is_some() || count as usize > self.buckets.len() / 2 * 5
    }

    /// Forgets every number, and picks a size for this many.
    pub fn reset(&mut self, count: u32) {
        let size = (count as usize / 2).next_power_of_two().max(MIN_BUCKETS);
        self.buckets = Vec::new();
        self.shift = 32 - size.ilog2();
        self.filling = Some(1);
        self.buckets.reserve_exact(size);
    }

    /// Grows or fills the table if that is due, to hold the numbers below `count`. Tells whether it is ready.
    pub fn refresh(&mut self, count: u32, hash_of: impl Fn(u32) -> u32, stop: Stop) -> bool {
        if self.filling.is_none() && self.is_due(count) {
            self.reset(count);
        }
        while let Some(first) = self.filling {
            let size = 1 << (32 - self.shift);
            if self.buckets.len() < size {
                self.buckets.resize(size.min(self.buckets.len() + CHECK_INTERVAL), u32x4::ZERO);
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

    #[inline(never)]
    fn enter(&mut self, numbers: std::ops::Range<u32>, hash_of: &impl Fn(u32) -> u32) {
        let mut hashes = [0; GROUP];
        for first in numbers.clone().step_by(GROUP) {
            let group = ((numbers.end - first) as usize).min(GROUP);
            for (hash, number) in hashes[..group].iter_mut().zip(first..) {
                *hash = hash_of(number);
            }
            self.fetch(&hashes[..group]);
            for (number, &hash) in (first..).zip(&hashes[..group]) {
                let mut bucket = (hash >> self.shift) as usize;
                while zeros(self.buckets[bucket]) == 0 {
                    bucket = (bucket + 1) & (self.buckets.len() - 1);
                }
                let slot = zeros(self.buckets[bucket]).trailing_zeros() as usize;
                self.insert(Vacancy { bucket, slot, tag: hash << NUMBER_BITS }, number);
            }
        }
    }
}

//! Taking a pattern that is too large for the processor's cache through a whole stride in one pass over memory.
//!
//! The awake tiles are dealt into strips of whole rows. A generation of a strip needs only the generation before it, of
//! that strip and the two beside it. So each generation of the stride follows one strip behind the last, and finds its
//! cells still in the cache.

use super::Tiles;
use crate::pattern::Square;

/// What a core's own cache is taken to hold.
const CACHED_BYTES: usize = 1 << 21;
/// A handful of strips are in use at once.
const STRIP_BYTES: usize = CACHED_BYTES / 16;
/// In nanoseconds. A wave overwrites the present, so it cannot stop half way.
const LONGEST_WAVE: u64 = 60_000_000;

impl Tiles {
    /// Whether the next of so many generations can be taken as a wave, and would gain by it.
    pub(super) fn suits_a_wave(&self, generations: u64) -> bool {
        let stride = self.traits.stride;
        let begins_stride = self.cursor == 0 && self.unchecked > 0 && self.unchecked + 1 == stride;
        begins_stride
            && generations >= stride as u64
            && self.rim.is_none()
            && self.awake_bytes() > CACHED_BYTES
            && (self.awake.len() * stride) as u64 * u64::from(self.traits.cost) <= LONGEST_WAVE
    }

    fn awake_bytes(&self) -> usize {
        self.awake.len() * 2 * self.traits.squares_per_block() * size_of::<Square>()
    }

    /// Finishes the unchecked generations, and tells how many they were. The checked one is left for the caller to
    /// finish: all of its tiles are done, unless memory ran out.
    #[inline(never)]
    pub(super) fn advance_wave(&mut self) -> u64 {
        let odd = self.odd;
        let unchecked = std::mem::take(&mut self.unchecked);
        let starts = self.deal_into_strips();
        let strips = starts.len() - 1;
        self.odd ^= unchecked % 2 == 1;
        for front in 0..strips + unchecked {
            for lag in (front + 1).saturating_sub(strips)..unchecked.min(front + 1) {
                self.advance_unchecked(starts[front - lag]..starts[front - lag + 1], odd ^ (lag % 2 == 1));
            }
            if front >= unchecked && self.check_memory().is_ok() {
                self.advance_tiles(starts[front - unchecked + 1]);
            }
        }
        self.updates += (unchecked * self.awake.len() + self.cursor) as u64;
        unchecked as u64
    }

    /// Sorts the awake tiles by strip. Tells where each strip starts, and then where the last one ends.
    fn deal_into_strips(&mut self) -> Vec<usize> {
        let (top, bottom) = self.rows;
        let rows_per_strip = bottom.abs_diff(top) / (self.awake_bytes() / STRIP_BYTES) as u64 + 1;
        let shift = rows_per_strip.ilog2();
        let strip_of = |row: i64| (row.abs_diff(top) >> shift) as usize;
        let mut starts = vec![0; strip_of(bottom) + 2];
        for &tile in &self.awake {
            starts[strip_of(self.places[tile as usize].1)] += 1;
        }
        for strip in 1..starts.len() {
            starts[strip] += starts[strip - 1];
        }
        for tile in self.awake.clone().into_iter().rev() {
            let start = &mut starts[strip_of(self.places[tile as usize].1)];
            *start -= 1;
            self.awake[*start] = tile;
        }
        starts
    }
}

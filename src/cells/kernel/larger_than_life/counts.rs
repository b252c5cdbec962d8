//! Eight neighbour counts side by side, in lanes no wider than the range needs.
//!
//! Running sums may wrap around, since only their differences are used.

use bytemuck::{Pod, cast};
use std::ops::{Add, Mul, Sub};
use wide::{i8x16, i16x8, i32x8};

pub trait CountLanes: Pod + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    type Count: Pod;

    /// Counts that do not fit become the largest that does.
    fn from_fn(count: &dyn Fn(usize) -> i32) -> Self;
    /// The same in every lane. It must fit. In a build for size, `splat` becomes a loop.
    fn all(count: i32) -> Self;
    /// -1 for each count that lies strictly between two others, and 0 for the rest.
    fn between(self, low: Self, high: Self) -> i16x8;
}

impl CountLanes for i16x8 {
    type Count = i16;

    fn from_fn(count: &dyn Fn(usize) -> i32) -> Self {
        Self::from_i32x8_saturate(i32x8::from_fn(count))
    }

    #[inline(always)]
    fn all(count: i32) -> Self {
        let pair = count & 0xffff | count << 16;
        cast([pair, pair, pair, pair])
    }

    #[inline(always)]
    fn between(self, low: Self, high: Self) -> i16x8 {
        self.simd_gt(low) & high.simd_gt(self)
    }
}

impl CountLanes for i32x8 {
    type Count = i32;

    fn from_fn(count: &dyn Fn(usize) -> i32) -> Self {
        Self::from_array(std::array::from_fn(count))
    }

    #[inline(always)]
    fn all(count: i32) -> Self {
        cast([count, count, count, count, count, count, count, count])
    }

    #[inline(always)]
    fn between(self, low: Self, high: Self) -> i16x8 {
        i16x8::from_i32x8_saturate(self.simd_gt(low) & high.simd_gt(self))
    }
}

/// A bit for each count of a row that lies in one of the open intervals.
#[inline(always)]
pub fn within<C: CountLanes>([a, b, c, d]: [C; 4], intervals: &[(C, C)]) -> u32 {
    let mut cells = 0;
    for &(low, high) in intervals {
        let west = i8x16::from_i16x16_saturate(cast([a.between(low, high), b.between(low, high)]));
        let east = i8x16::from_i16x16_saturate(cast([c.between(low, high), d.between(low, high)]));
        cells |= west.to_bitmask() | east.to_bitmask() << 16;
    }
    cells
}

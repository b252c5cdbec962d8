//! What stands in one place of an invented world.

use crate::world::invention::MOST_KINDS;
use bytemuck::{Pod, Zeroable, must_cast};
use wide::{u8x16, u64x2};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    /// The kind is in the low four bits. Above it are a way, numbered clockwise from up, and `HAS_FACING`. The ground
    /// faces no way, so this is 0 just where a cell is empty.
    pub kind_and_facing: u8,
    /// The number of the sentence that last changed this place, from 1; or `NO_CAUSE`, or `PAINTED`.
    pub cause: u8,
    pub energy: u16,
    /// The generation in which it became this kind. So nothing has to be done for it to grow older.
    pub since: u32,
}

pub const GROUND: u8 = 0;
pub const NO_CAUSE: u8 = 0;
pub const PAINTED: u8 = u8::MAX;

const KIND_BITS: u8 = MOST_KINDS as u8 - 1;
/// In a world whose sentences never ask for it, a thing faces no way until it has moved.
const HAS_FACING: u8 = 0x80;

/// The kinds of sixteen cells, a lane each.
#[inline(always)]
pub fn kinds_of(cells: &[Cell; 16]) -> u8x16 {
    const KINDS: u64x2 = u64x2::from_array([KIND_BITS as u64; 2]);
    const ORDER: u8x16 = u8x16::from_array([0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15]);
    // Each vector holds two cells. The even cells' kinds are gathered in one half, and the odd ones' in the other.
    let [a, b, c, d, e, f, g, h]: [u64x2; 8] = must_cast(*cells);
    let first_eight = a & KINDS | (b & KINDS) << 8 | (c & KINDS) << 16 | (d & KINDS) << 24;
    let last_eight = e & KINDS | (f & KINDS) << 8 | (g & KINDS) << 16 | (h & KINDS) << 24;
    must_cast::<u64x2, u8x16>(first_eight | last_eight << 32).shuffle_zeroing(ORDER)
}

impl Cell {
    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from(self.kind_and_facing & KIND_BITS)
    }

    #[inline(always)]
    pub fn age(self, generation: u32) -> u32 {
        generation.wrapping_sub(self.since)
    }

    pub fn facing(self) -> Option<u8> {
        (self.kind_and_facing >= HAS_FACING).then_some(self.kind_and_facing >> 4 & 7)
    }

    #[inline(always)]
    pub fn turned_to(self, way: u8) -> Self {
        self.with_upper_bits(HAS_FACING | way << 4)
    }

    #[inline(always)]
    pub fn facing_as(self, other: Self) -> Self {
        self.with_upper_bits(other.kind_and_facing & !KIND_BITS)
    }

    #[inline(always)]
    fn with_upper_bits(self, bits: u8) -> Self {
        let kind = self.kind_and_facing & KIND_BITS;
        Self { kind_and_facing: if kind == GROUND { GROUND } else { kind | bits }, ..self }
    }
}

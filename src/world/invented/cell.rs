//! What stands in one place of an invented world.

use crate::world::invention::MOST_KINDS;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    pub kind: u8,
    /// The number of the sentence that last changed this place, from 1; or `NO_CAUSE`, or `PAINTED`.
    pub cause: u8,
    pub energy: u16,
    /// The generation in which it became this kind. So nothing has to be done for it to grow older.
    pub since: u32,
}

pub const GROUND: u8 = 0;
pub const NO_CAUSE: u8 = 0;
pub const PAINTED: u8 = u8::MAX;

impl Cell {
    /// A link can hold any byte there.
    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from(self.kind) % MOST_KINDS
    }

    #[inline(always)]
    pub fn age(self, generation: u32) -> u32 {
        generation.wrapping_sub(self.since)
    }
}

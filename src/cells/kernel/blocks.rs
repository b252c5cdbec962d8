//! Which blocks there are, and which lie beside which.
//!
//! Compiled kernels follow the links between blocks without checking them. So only this file can write a link, and every
//! link is the index of a block.

use super::{Around, Change};
use std::ops::Deref;

/// What is known of a block besides its cells. Compiled kernels read and write this layout.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Block {
    pub around: Around,
    /// The bits of a `Change` that the engine must deal with itself.
    pub watched: u16,
    /// Not 0 if it may have changed in an even generation, and in an odd one.
    pub changes: [u8; 2],
}

/// Block 0 is always there, and stands in for every missing neighbour. Changes that reach one are watched.
pub struct Blocks(Vec<Block>);

impl Deref for Blocks {
    type Target = [Block];

    #[inline(always)]
    fn deref(&self) -> &[Block] {
        &self.0
    }
}

impl Default for Blocks {
    fn default() -> Self {
        Self(vec![Block::default()])
    }
}

impl Blocks {
    /// Adds a block that has no neighbours yet.
    pub fn push(&mut self) {
        self.0.push(Block { watched: 0x1ff, ..Block::default() });
    }

    /// Leaves only block 0.
    pub fn clear(&mut self) {
        self.0.truncate(1);
    }

    /// Makes two blocks neighbours, with `other` in this direction from `block`.
    pub fn join(&mut self, block: usize, direction: usize, other: usize) {
        assert!(block.max(other) < self.len());
        for (from, direction, to) in [(block, direction, other), (other, 8 - direction, block)] {
            self.0[from].around[direction] = to as u32;
            self.0[from].watched &= !(1 << direction);
        }
    }

    /// Removes the blocks that are not needed, and closes the gaps. Block 0 stays in any case.
    pub fn keep(&mut self, needed: &[bool]) {
        let mut new_index = vec![0; self.len()];
        let mut kept = 1;
        for block in (1..self.len()).filter(|&block| needed[block]) {
            self.0[kept] = self.0[block];
            new_index[block] = kept as u32;
            kept += 1;
        }
        self.0.truncate(kept);
        for block in &mut self.0[1..] {
            for (direction, neighbour) in block.around.iter_mut().enumerate() {
                *neighbour = new_index[*neighbour as usize];
                block.watched |= u16::from(*neighbour == 0) << direction;
            }
        }
    }

    pub fn watch(&mut self, block: usize, direction: usize) {
        self.0[block].watched |= 1 << direction;
    }

    /// Whether the block may have changed in a generation of this parity.
    #[inline(always)]
    pub fn set_changed(&mut self, block: usize, odd: bool, is_changed: bool) {
        self.0[block].changes[usize::from(odd)] = is_changed.into();
    }

    /// Records a change in a generation of this parity, and flags the blocks that it reaches.
    pub fn note(&mut self, block: usize, change: Change, odd: bool, due: &mut [u8]) {
        let block = &mut self.0[block];
        block.changes[usize::from(odd)] |= change.0 as u8;
        for direction in change.directions() {
            due[block.around[direction] as usize] = 1;
        }
    }

    /// For compiled kernels, which write nothing but `changes`.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn as_mut_ptr(&mut self) -> *mut Block {
        self.0.as_mut_ptr()
    }
}

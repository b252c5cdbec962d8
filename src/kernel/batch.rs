//! Advancing many blocks in one call, which is the tile engine's hot loop.

use super::{Around, Change, Kernel};
use crate::pattern::Square;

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

impl Block {
    /// Records a change in a generation of this parity, and flags the blocks that it reaches.
    pub fn note(&mut self, change: Change, odd: bool, stirred: &mut [u8]) {
        self.changes[usize::from(odd)] |= change.0 as u8;
        for direction in change.directions() {
            stirred[self.around[direction] as usize] = 1;
        }
    }
}

/// Every index in `around` and `listed` must be that of a block in all the other slices.
pub struct Batch<'a> {
    pub from: &'a [Square],
    pub into: &'a mut [Square],
    /// The parity of the generation in `from`.
    pub odd: bool,
    pub blocks: &'a mut [Block],
    pub listed: &'a [u32],
    /// A flag for each block. That of block 0 may be set for no reason.
    pub stirred: &'a mut [u8],
}

impl Batch<'_> {
    /// Does what [`Kernel::advance_batch`] promises, a block at a time.
    pub fn run_singly(self, kernel: &(impl Kernel + ?Sized)) -> (usize, Option<Change>) {
        let size = kernel.traits().squares_per_block();
        for (done, &index) in (1..).zip(self.listed) {
            let block = &mut self.blocks[index as usize];
            let into = &mut self.into[index as usize * size..][..size];
            let change = kernel.advance(self.from, &block.around, self.odd, into);
            if change.0 & u32::from(block.watched) != 0 {
                return (done, Some(change));
            }
            block.note(change, !self.odd, self.stirred);
        }
        (self.listed.len(), None)
    }

    /// The same for [`Kernel::advance_unchecked`].
    pub fn run_unchecked(self, kernel: &(impl Kernel + ?Sized)) {
        let size = kernel.traits().squares_per_block();
        for &index in self.listed {
            let block = &mut self.blocks[index as usize];
            kernel.advance(self.from, &block.around, self.odd, &mut self.into[index as usize * size..][..size]);
            block.changes[usize::from(!self.odd)] = 1;
        }
    }
}

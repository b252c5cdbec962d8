//! Advancing many blocks in one call, which is the tile engine's hot loop.

use super::{Blocks, Change, Kernel};
use crate::pattern::Square;

/// The cells and the flags have room for every block, and `listed` holds indices of blocks. Kernels panic otherwise.
pub struct Batch<'a> {
    pub from: &'a [Square],
    pub into: &'a mut [Square],
    /// The parity of the generation in `from`.
    pub odd: bool,
    pub blocks: &'a mut Blocks,
    pub listed: &'a [u32],
    /// Flags the blocks to advance next. That of block 0 may be set for no reason.
    pub due: &'a mut [u8],
}

impl Batch<'_> {
    /// Does what [`Kernel::advance_batch`] promises, a block at a time.
    pub fn run_singly(self, kernel: &(impl Kernel + ?Sized)) -> (usize, Option<Change>) {
        let size = kernel.traits().squares_per_block();
        for (done, &index) in (1..).zip(self.listed) {
            let block = &self.blocks[index as usize];
            let into = &mut self.into[index as usize * size..][..size];
            let change = kernel.advance(self.from, &block.around, self.odd, into);
            if change.0 & u32::from(block.watched) != 0 {
                return (done, Some(change));
            }
            self.blocks.note(index as usize, change, !self.odd, self.due);
        }
        (self.listed.len(), None)
    }

    /// The same for [`Kernel::advance_unchecked`].
    pub fn run_unchecked(self, kernel: &(impl Kernel + ?Sized)) {
        let size = kernel.traits().squares_per_block();
        for &index in self.listed {
            let block = &self.blocks[index as usize];
            kernel.advance(self.from, &block.around, self.odd, &mut self.into[index as usize * size..][..size]);
            self.blocks.set_changed(index as usize, !self.odd, true);
        }
    }
}

//! What has been found out about the store's branches. It is forgotten when they are renumbered.

use super::lanes::Span;
use crate::engine::hashlife::Id;
use crate::engine::hashlife::chunks::Chunks;

#[derive(Default)]
pub struct Notes {
    pub(super) drifts: ByBranch<u16>,
    /// Places in `spans`.
    pub(super) claims: ByBranch<u32>,
    pub(super) spans: Chunks<Span>,
}

impl Notes {
    pub fn bytes(&self) -> usize {
        self.drifts.0.bytes() + self.claims.0.bytes() + self.spans.bytes()
    }
}

/// A number for each branch, which is 0 until it is set.
#[derive(Default)]
pub(super) struct ByBranch<T>(Chunks<T>);

impl<T: Copy + Default> ByBranch<T> {
    #[inline(always)]
    pub fn get(&self, branch: Id) -> T {
        if branch < self.0.len { *self.0.at(branch) } else { T::default() }
    }

    pub fn set(&mut self, branch: Id, value: T) {
        while self.0.len <= branch {
            self.0.push(T::default());
        }
        *self.0.at_mut(branch) = value;
    }
}

//! All the nodes, and the memory that they take.

use super::branches::{Branch, Branches};
use super::index::NUMBER_BITS;
use super::leaves::{Leaves, Part};
use crate::engine::Stop;

pub struct Store {
    pub branches: Branches,
    pub leaves: Leaves,
}

impl Store {
    pub fn new(parts: usize) -> Self {
        Self { branches: Branches::new(), leaves: Leaves::new(parts) }
    }

    /// What so many nodes would take, with each index at its emptiest.
    pub fn bytes_for(&self, branches: usize, leaves: usize) -> usize {
        let leaf = self.leaves.parts as usize * size_of::<Part>();
        (branches * (size_of::<Branch>() + 16)).saturating_add(leaves * (leaf + 16))
    }

    pub fn bytes(&self) -> usize {
        self.bytes_for(self.branches.list.len as usize, self.leaves.count() as usize)
    }

    /// With a margin for the nodes that are made between two checks.
    pub fn is_out_of_ids(&self) -> bool {
        self.branches.list.len.max(self.leaves.count()) > (1 << NUMBER_BITS) / 16 * 15
    }

    pub fn indexes_are_due(&self) -> bool {
        self.branches.index.is_due(self.branches.list.len) || self.leaves.index.is_due(self.leaves.count())
    }

    /// For when the nodes have been renumbered.
    pub fn reset_indexes(&mut self) {
        self.branches.index.reset(self.branches.list.len);
        self.leaves.index.reset(self.leaves.count());
    }

    /// Tells whether nodes can be looked up again.
    pub fn refresh_indexes(&mut self, stop: Stop) -> bool {
        self.branches.refresh_index(stop) && self.leaves.refresh_index(stop)
    }
}

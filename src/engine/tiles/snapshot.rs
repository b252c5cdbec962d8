//! From a pattern to tiles, and back.

use super::Tiles;
use crate::engine::{Outcome, Run};
use crate::kernel::Change;
use crate::pattern::{Node, Pattern, PlacedLeaf, Square};

/// Tiles hold a pattern whose root is at most this level, which leaves their coordinates room to spare.
const MAX_LEVEL: u32 = 62;

impl Tiles {
    /// Puts the pattern into both buffers.
    pub(super) fn load(&mut self, pattern: &Pattern, leaves: f64) -> Run {
        if pattern.level() > MAX_LEVEL {
            return Err(Outcome::TooFar);
        }
        let leaves = leaves / self.traits.span.pow(2) as f64;
        if leaves * Self::bytes_per_tile(&self.traits) as f64 > self.memory_limit as f64 {
            return Err(Outcome::OutOfMemory);
        }
        for cells in &mut self.cells {
            cells.reserve_exact((leaves * 1.25) as usize * self.traits.squares_per_block());
        }
        let depth = pattern.level() - Node::LEAF_LEVEL;
        self.load_node(pattern.root(), depth, -1 << (depth - 1), -1 << (depth - 1))?;
        for tile in 1..self.tiles.len() {
            for square in 0..self.traits.span.pow(2) {
                let cells = Square::occupied(&self.cells[0][self.planes_of(tile, square)]);
                self.add_neighbours(tile, Change::of_square(&cells, square, &self.traits));
            }
            self.check_memory()?;
        }
        self.load_rim()
    }

    fn load_node(&mut self, node: &Node, depth: u32, x: i64, y: i64) -> Run {
        if node.is_empty() {
            return Ok(());
        }
        if depth > 0 {
            let half = 1 << (depth - 1);
            let load = |(i, child): (i64, _)| self.load_node(child, depth - 1, x + i % 2 * half, y + i / 2 * half);
            return (0..).zip(node.children()).try_for_each(load);
        }
        let (tile, square) = self.square_at(x, y);
        for (plane, index) in self.planes_of(tile, square).enumerate() {
            (self.cells[0][index], self.cells[1][index]) = (*node.plane(plane), *node.plane(plane));
        }
        self.check_memory()
    }

    pub(super) fn check_memory(&self) -> Run {
        if self.memory_used() > self.memory_limit { Err(Outcome::OutOfMemory) } else { Ok(()) }
    }

    pub fn pattern(&mut self) -> Pattern {
        self.update_snapshot(self.odd, &|_| true);
        self.snapshots[usize::from(self.odd)].clone()
    }

    /// Brings the chosen tiles up to date in the snapshot of one buffer.
    pub(super) fn update_snapshot(&mut self, odd: bool, is_chosen: &dyn Fn(usize) -> bool) {
        let (buffer, mut leaves) = (usize::from(odd), Vec::new());
        for tile in 1..self.tiles.len() {
            if self.tiles[tile].changes[buffer] == 0 || !is_chosen(tile) {
                continue;
            }
            self.tiles[tile].changes[buffer] = 0;
            for square in 0..self.traits.span.pow(2) {
                let ((x, y), planes) = (self.place_of(tile, square), &self.cells[buffer][self.planes_of(tile, square)]);
                let leaf = match &self.rim {
                    Some(rim) if !rim.is_whole(tile) => rim.leaf_without_ghosts(planes, (x, y)),
                    _ => Node::leaf(planes),
                };
                leaves.push(PlacedLeaf { x, y, leaf });
            }
        }
        if !leaves.is_empty() {
            self.snapshots[buffer] = self.snapshots[buffer].with_leaves(&mut leaves);
        }
    }
}

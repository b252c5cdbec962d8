//! From a pattern to tiles, and back.

use super::Tiles;
use crate::engine::{Outcome, Run};
use crate::kernel::Change;
use crate::pattern::{LeafPlace, Node, Pattern, Square};

/// Tiles hold a pattern whose root is at most this level, which leaves their coordinates room to spare.
const MAX_LEVEL: u32 = 62;
/// Putting a tile into a snapshot takes about so many times as long as counting its cells.
const SNAPSHOT_TO_COUNT: usize = 16;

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
        let corner = -1 << (depth - 1);
        self.load_strip(&[(corner, pattern.root())], depth, corner)?;
        for tile in 1..self.tiles.len() {
            self.surround(tile);
            self.check_memory()?;
        }
        self.load_rim()
    }

    /// Makes the tiles that the cells of a newly loaded one can reach.
    pub(super) fn surround(&mut self, tile: usize) {
        for square in 0..self.traits.span.pow(2) {
            let cells = Square::occupied(&self.cells[0][self.planes_of(tile, square)]);
            self.add_neighbours(tile, Change::of_square(&cells, square, &self.traits));
        }
    }

    /// Loads nodes that lie side by side, each with its x. Tiles are made row by row, so that a large pattern is read
    /// from memory in a few straight streams, which the processor fetches ahead.
    fn load_strip(&mut self, nodes: &[(i64, &Node)], depth: u32, y: i64) -> Run {
        if depth == 0 {
            return nodes.iter().try_for_each(|&(x, leaf)| self.load_leaf(leaf, x, y));
        }
        let half = 1 << (depth - 1);
        for lower in 0..2 {
            let mut strip = Vec::new();
            for &(x, node) in nodes {
                for (x, child) in [x, x + half].into_iter().zip(&node.children()[2 * lower..]) {
                    strip.extend((!child.is_empty()).then_some((x, child)));
                }
            }
            if !strip.is_empty() {
                self.load_strip(&strip, depth - 1, y + lower as i64 * half)?;
            }
        }
        Ok(())
    }

    fn load_leaf(&mut self, leaf: &Node, x: i64, y: i64) -> Run {
        let (tile, square) = self.square_at(x, y);
        for (plane, index) in self.planes_of(tile, square).enumerate() {
            self.cells[0][index] = *leaf.plane(plane);
            self.cells[1][index] = *leaf.plane(plane);
        }
        self.check_memory()
    }

    pub(super) fn check_memory(&self) -> Run {
        if self.memory_used() > self.memory_limit { Err(Outcome::OutOfMemory) } else { Ok(()) }
    }

    /// None if there are ghosts among the cells, or if so few tiles are awake that a snapshot costs no more.
    pub fn count_cells(&self) -> Option<u64> {
        if self.rim.is_some() || self.awake.len() * SNAPSHOT_TO_COUNT < self.tiles.len() {
            return None;
        }
        let mut population = 0;
        for planes in self.cells[usize::from(self.odd)].chunks_exact(self.traits.planes) {
            population += u64::from(match planes {
                [only] => only.population(),
                _ => Square::occupied(planes).population(),
            });
        }
        Some(population)
    }

    pub fn pattern(&mut self) -> Pattern {
        self.update_snapshot(self.odd, &|_| true);
        self.snapshots[usize::from(self.odd)].clone()
    }

    /// Brings the chosen tiles up to date in the snapshot of one buffer.
    pub(super) fn update_snapshot(&mut self, odd: bool, is_chosen: &dyn Fn(usize) -> bool) {
        let buffer = usize::from(odd);
        let squares = self.traits.span.pow(2);
        let mut places = Vec::new();
        for tile in 1..self.tiles.len() {
            if self.tiles[tile].changes[buffer] == 0 || !is_chosen(tile) {
                continue;
            }
            self.tiles.set_changed(tile, odd, false);
            for square in 0..squares {
                let (x, y) = self.place_of(tile, square);
                places.push(LeafPlace { x, y, number: tile * squares + square });
            }
        }
        let mut snapshot = std::mem::take(&mut self.snapshots[buffer]);
        snapshot.change_leaves(&mut places, &mut |number, leaf| {
            let (tile, square) = (number / squares, number % squares);
            let planes = &self.cells[buffer][self.planes_of(tile, square)];
            match &self.rim {
                Some(rim) if !rim.is_whole(tile) => {
                    *leaf = rim.leaf_without_ghosts(planes, self.place_of(tile, square))
                }
                _ => leaf.set_planes(planes),
            }
        });
        self.snapshots[buffer] = snapshot;
    }
}

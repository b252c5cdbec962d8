//! Which tiles exist: adding, linking and removing them.

use super::{FLAG_GROUP, Tiles};
use crate::kernel::{Change, ITSELF, offset};
use crate::pattern::Square;

impl Tiles {
    /// The tile at a place, made empty if there is none.
    pub(super) fn tile_at(&mut self, place: (i64, i64)) -> usize {
        let new = self.tiles.len();
        let index = *self.by_place.entry(place).or_insert(new as u32) as usize;
        if index == new {
            let size = self.traits.squares_per_block();
            for cells in &mut self.cells {
                if cells.len() == cells.capacity() {
                    cells.reserve_exact((new / 2 + 1) * size);
                }
                cells.resize((new + 1) * size, Square::EMPTY);
            }
            self.tiles.push();
            self.places.push(place);
            self.rows = (self.rows.0.min(place.1), self.rows.1.max(place.1));
            self.due.resize((new + 1).next_multiple_of(FLAG_GROUP), 0);
            self.link(new);
            if self.rim.as_mut().is_some_and(|rim| rim.add_tile(place)) {
                self.tiles.watch(new, ITSELF);
            }
        }
        index
    }

    /// The tile that holds the square at a place counted in squares, and the square's index in it.
    pub(super) fn square_at(&mut self, x: i64, y: i64) -> (usize, usize) {
        let shift = self.traits.span.ilog2();
        let last = self.traits.span as i64 - 1;
        (self.tile_at((x >> shift, y >> shift)), ((y & last) << shift | x & last) as usize)
    }

    /// The place, counted in squares, of a square of a tile.
    pub(super) fn place_of(&self, tile: usize, square: usize) -> (i64, i64) {
        let (x, y) = self.places[tile];
        let span = self.traits.span as i64;
        (x * span + (square as i64 & (span - 1)), y * span + (square as i64 >> span.ilog2()))
    }

    /// Where the planes of a square of a tile lie in a buffer.
    pub(super) fn planes_of(&self, tile: usize, square: usize) -> std::ops::Range<usize> {
        let start = tile * self.traits.squares_per_block() + square * self.traits.planes;
        start..start + self.traits.planes
    }

    fn link(&mut self, tile: usize) {
        for direction in 0..9 {
            if let Some(&other) = self.by_place.get(&self.place_beside(tile, direction)) {
                self.tiles.join(tile, direction, other as usize);
            }
        }
    }

    fn place_beside(&self, tile: usize, direction: usize) -> (i64, i64) {
        let (x, y) = self.places[tile];
        let (dx, dy) = offset(direction);
        (x + dx, y + dy)
    }

    /// Makes sure that the tiles which a change reaches exist.
    pub(super) fn add_neighbours(&mut self, tile: usize, change: Change) {
        for direction in Change(change.0 & u32::from(self.tiles[tile].watched) & !(1 << ITSELF)).directions() {
            self.tile_at(self.place_beside(tile, direction));
        }
    }

    /// Removes the tiles that are empty and will sleep, between two generations.
    #[inline(never)]
    pub(super) fn sweep(&mut self) {
        let size = self.traits.squares_per_block();
        let is_needed = |tile: usize| {
            let is_empty = self.cells.iter().all(|cells| Square::occupied(&cells[tile * size..][..size]).is_empty());
            tile == 0 || !is_empty || self.due[tile] != 0 || self.traits.fills_space
        };
        let needed: Vec<bool> = (0..self.tiles.len()).map(is_needed).collect();
        for odd in [false, true] {
            self.update_snapshot(odd, &|tile| !needed[tile]);
        }
        let mut kept = 0;
        for tile in (0..needed.len()).filter(|&tile| needed[tile]) {
            for cells in &mut self.cells {
                cells.copy_within(tile * size..(tile + 1) * size, kept * size);
            }
            self.places[kept] = self.places[tile];
            self.due[kept] = self.due[tile];
            kept += 1;
        }
        self.cells.iter_mut().for_each(|cells| cells.truncate(kept * size));
        self.tiles.keep(&needed);
        self.places.truncate(kept);
        self.due.truncate(kept);
        self.due.resize(kept.next_multiple_of(FLAG_GROUP), 0);
        self.by_place.clear();
        for (tile, &place) in (0..).zip(&self.places).skip(1) {
            self.by_place.insert(place, tile);
        }
        if let Some(rim) = &mut self.rim {
            rim.keep_tiles(&needed);
        }
        self.sweep_at = 2 * kept + 64;
    }
}

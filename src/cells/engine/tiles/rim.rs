//! Tiles at the edge of a bounded grid.
//!
//! The places just beyond the edge hold ghosts: copies of the cells that they stand for. The kernel's result is kept
//! only for real cells, and when those change they are copied to their ghosts, which wakes the tiles across the seam.
//! So a grid costs by its activity, not by its size.

use super::Tiles;
use crate::engine::Run;
use crate::kernel::{Block, Change, ITSELF, Traits};
use crate::pattern::{Node, Rect, Square};
use crate::rule::{Grid, Motion, Seam, Topology};
use std::ops::Range;
use std::rc::Rc;

pub struct Rim {
    grid: Rect,
    /// The cells that follow the rule.
    evolving: Rect,
    /// The cells that follow the rule and have no ghost.
    inner: Rect,
    seams: Vec<Seam>,
    side: i64,
    zones: Vec<Zone>,
    /// By tile, once they have been needed.
    edge_work: Vec<Option<Rc<EdgeWork>>>,
    /// Room for a block as the kernel gives it.
    scratch: Vec<Square>,
}

/// How many of a tile's cells follow the rule.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    All,
    Some,
    None,
}

struct EdgeWork {
    /// For each square, the cells that follow the rule.
    evolving: Vec<Square>,
    ghost_copies: Vec<GhostCopy>,
}

/// Some cells of one square that have their ghosts in one other square.
struct GhostCopy {
    square: usize,
    /// The bits that any change to those cells has.
    change_bits: u32,
    target_tile: usize,
    target_square: usize,
    /// The ghosts, counted from the corner of their square.
    ghosts: Rect,
    mask: Square,
    /// From a ghost to its cell, each counted from the corner of its square.
    back: Motion,
}

fn corner((x, y): (i64, i64)) -> (i64, i64) {
    (x * Square::SIDE as i64, y * Square::SIDE as i64)
}

fn cells_of(place: (i64, i64)) -> Rect {
    let (x, y) = corner(place);
    Rect { x, y, width: Square::SIDE as i64, height: Square::SIDE as i64 }
}

/// The cells of the square at a place that lie in the rectangle.
fn mask(rect: &Rect, place: (i64, i64)) -> Square {
    let (x, y) = corner(place);
    Square::rectangle(rect.x - x..rect.x + rect.width - x, rect.y - y..rect.y + rect.height - y)
}

/// The places of the squares that a rectangle touches.
fn places_under(rect: Rect) -> impl Iterator<Item = (i64, i64)> {
    let rows = rect.y >> 5..=(rect.y + rect.height - 1) >> 5;
    rows.flat_map(move |y| (rect.x >> 5..=(rect.x + rect.width - 1) >> 5).map(move |x| (x, y)))
}

impl Rim {
    pub fn of(shape: &Grid, traits: &Traits) -> Option<Self> {
        let grid = shape.rect()?;
        let range = traits.range as i64;
        let evolving = grid.grown(-i64::from(shape.topology == Topology::Framed));
        let seams = shape.seams(range);
        let inner = if seams.is_empty() { evolving } else { grid.grown(-range) };
        let side = (traits.span * Square::SIDE) as i64;
        let scratch = vec![Square::EMPTY; traits.squares_per_block()];
        Some(Self { grid, evolving, inner, seams, side, zones: vec![Zone::None], edge_work: Vec::new(), scratch })
    }

    /// Takes note of the next tile, and tells whether its cells may have ghosts.
    pub fn add_tile(&mut self, (x, y): (i64, i64)) -> bool {
        let tile = Rect { x: x * self.side, y: y * self.side, width: self.side, height: self.side };
        let evolving = tile.shared_with(&self.evolving);
        self.zones.push(evolving.map_or(Zone::None, |part| if part == tile { Zone::All } else { Zone::Some }));
        evolving.is_some() && !self.seams.is_empty() && tile.shared_with(&self.inner) != Some(tile)
    }

    pub fn keep_tiles(&mut self, needed: &[bool]) {
        self.zones = self.zones.iter().zip(needed).filter_map(|(&zone, needed)| needed.then_some(zone)).collect();
        self.edge_work.clear();
    }

    pub fn is_whole(&self, tile: usize) -> bool {
        self.zones[tile] == Zone::All
    }

    /// Puts the whole tiles first and counts them, and drops those that have nothing to advance.
    pub fn put_in_order(&self, tiles: &mut Vec<u32>) -> usize {
        let mut whole = 0;
        let mut kept = 0;
        for position in 0..tiles.len() {
            let zone = self.zones[tiles[position] as usize];
            tiles[kept] = tiles[position];
            if zone == Zone::All {
                tiles.swap(whole, kept);
                whole += 1;
            }
            kept += usize::from(zone != Zone::None);
        }
        tiles.truncate(kept);
        whole
    }

    pub fn leaf_without_ghosts(&self, planes: &[Square], place: (i64, i64)) -> Node {
        let real = mask(&self.grid, place);
        Node::leaf(&planes.iter().map(|plane| plane.zip(&real, |a, b| a & b)).collect::<Vec<_>>())
    }
}

impl Block {
    #[inline(always)]
    fn has_ghosts(&self) -> bool {
        self.watched >> ITSELF & 1 == 1
    }
}

impl GhostCopy {
    /// A plane's cells, moved to where their ghosts are. Outside `mask` the result means nothing.
    fn moved(&self, plane: &Square) -> Square {
        let (dx, dy) = self.back.apply(0, 0);
        let rows = self.ghosts.y..self.ghosts.y + self.ghosts.height;
        let mut moved = if dy == 0 { *plane } else { Square::EMPTY };
        if self.back.is_translation() {
            if dy != 0 {
                rows.for_each(|y| moved.set_row(y as usize, plane.row((y + dy) as usize)));
            }
            let right = dx.max(0) as u32;
            let left = (-dx).max(0) as u32;
            return moved.zip(&moved, |row, _| row >> right << left);
        }
        for y in rows {
            let bit = |x: i64| {
                let (from_x, from_y) = self.back.apply(x, y);
                (plane.row(from_y as usize) >> from_x & 1) << x
            };
            moved
                .set_row(y as usize, (self.ghosts.x..self.ghosts.x + self.ghosts.width).fold(0, |row, x| row | bit(x)));
        }
        moved
    }
}

impl Tiles {
    /// Sets the ghosts of a freshly loaded pattern in both buffers.
    pub(super) fn load_rim(&mut self) -> Run {
        let Some(grid) = self.rim.as_ref().map(|rim| rim.grid) else { return Ok(()) };
        if self.traits.fills_space {
            for (x, y) in places_under(grid) {
                self.square_at(x, y);
                self.check_memory()?;
            }
        }
        for tile in 1..self.tiles.len() {
            (0..2).for_each(|buffer| self.renew_ghosts(tile, Change(u32::MAX), buffer));
            self.check_memory()?;
        }
        Ok(())
    }

    /// Advances a tile that the edge of the grid cuts through.
    pub(super) fn advance_cut_tile(&mut self, tile: usize) {
        let edge_work = self.edge_work(tile);
        let buffer = usize::from(!self.odd);
        let Some(rim) = &mut self.rim else { return };
        self.kernel.advance(&self.cells[1 - buffer], &self.tiles[tile].around, self.odd, &mut rim.scratch);
        let block = &mut self.cells[buffer][tile * rim.scratch.len()..];
        let mut change = Change(0);
        for (square, evolving) in edge_work.evolving.iter().enumerate() {
            let mut changed = Square::EMPTY;
            let planes = square * self.traits.planes..(square + 1) * self.traits.planes;
            for (plane, next) in block[planes.clone()].iter_mut().zip(&rim.scratch[planes]) {
                overwrite(plane, next, evolving, &mut changed);
            }
            change.0 |= Change::of_square(&changed, square, &self.traits).0;
        }
        if change.is_any() {
            self.spread_change(tile, change);
        }
    }

    /// Renews the ghosts of some of the awake tiles, which have been advanced unchecked.
    #[inline(never)]
    pub(super) fn renew_all_ghosts(&mut self, positions: Range<usize>) {
        if self.rim.is_none() {
            return;
        }
        for position in positions {
            let tile = self.awake[position] as usize;
            if self.tiles[tile].has_ghosts() {
                self.renew_ghosts(tile, Change(u32::MAX), usize::from(!self.odd));
            }
        }
    }

    /// A change wakes nothing beyond a seam until it gets there, so the tiles that ghosts have made due must join in mid-stride.
    #[inline(never)]
    pub(super) fn wake_across_seams(&mut self) {
        if self.rim.is_some() {
            self.stay_awake();
        }
    }

    /// Copies to their ghosts those of a tile's cells that a change may have touched.
    pub(super) fn renew_ghosts(&mut self, tile: usize, change: Change, buffer: usize) {
        if !self.tiles[tile].has_ghosts() {
            return;
        }
        for copy in &self.edge_work(tile).ghost_copies {
            if change.0 & copy.change_bits != copy.change_bits {
                continue;
            }
            let sources = self.planes_of(tile, copy.square);
            let targets = self.planes_of(copy.target_tile, copy.target_square);
            let cells = &mut self.cells[buffer];
            let mut changed = Square::EMPTY;
            for (source, target) in sources.zip(targets) {
                let moved = copy.moved(&cells[source]);
                overwrite(&mut cells[target], &moved, &copy.mask, &mut changed);
            }
            self.note_change(copy.target_tile, Change::of_square(&changed, copy.target_square, &self.traits));
        }
    }

    fn edge_work(&mut self, tile: usize) -> Rc<EdgeWork> {
        if let Some(Some(Some(known))) = self.rim.as_ref().map(|rim| rim.edge_work.get(tile)) {
            return known.clone();
        }
        let mut evolving = Vec::new();
        let mut ghost_copies = Vec::new();
        for square in 0..self.traits.span.pow(2) {
            let Some(rim) = &self.rim else { break };
            let place = self.place_of(tile, square);
            evolving.push(mask(&rim.evolving, place));
            let image =
                |seam: &Seam| Some((seam.motion, seam.motion.image(&seam.source.shared_with(&cells_of(place))?)));
            for (motion, image) in rim.seams.iter().filter_map(image).collect::<Vec<_>>() {
                for target in places_under(image) {
                    let (target_tile, target_square) = self.square_at(target.0, target.1);
                    let (x, y) = corner(target);
                    let Some(ghosts) = image.shared_with(&cells_of(target)) else { continue };
                    let ghosts = Rect { x: ghosts.x - x, y: ghosts.y - y, ..ghosts };
                    let back = motion.inverse().between((x, y), corner(place));
                    let Rect { x, y, width, height } = back.image(&ghosts);
                    let change_at = |x: i64, y: i64| {
                        Change::of_square(&Square::rectangle(x..x + 1, y..y + 1), square, &self.traits).0
                    };
                    let change_bits = change_at(x, y) & change_at(x + width - 1, y + height - 1);
                    ghost_copies.push(GhostCopy {
                        square,
                        change_bits,
                        target_tile,
                        target_square,
                        ghosts,
                        mask: mask(&image, target),
                        back,
                    });
                }
            }
        }
        let edge_work = Rc::new(EdgeWork { evolving, ghost_copies });
        if let Some(rim) = &mut self.rim {
            rim.edge_work.resize(self.tiles.len(), None);
            rim.edge_work[tile] = Some(edge_work.clone());
        }
        edge_work
    }
}

/// Overwrites the cells that the mask picks, and adds those that this alters to `changed`.
#[inline(always)]
fn overwrite(plane: &mut Square, new: &Square, mask: &Square, changed: &mut Square) {
    let difference = plane.zip(new, |a, b| a ^ b).zip(mask, |a, b| a & b);
    *plane = plane.zip(&difference, |a, b| a ^ b);
    *changed = changed.zip(&difference, |a, b| a | b);
}

//! One large pattern on several cores, which share no memory.
//!
//! The pattern is cut into bands of whole rows of tiles. Each band runs on tiles of its own, with a border of its
//! neighbours' rows. Mistakes creep in from the border's far side at the rule's range, so the band's own rows stay exact
//! for `Cutting::interval` generations. Then the neighbours send their edges, and all but the band's own rows is replaced.
//!
//! Cells travel as records: a tile's place, and then its squares.

use super::Tiles;
use crate::clock::Deadline;
use crate::engine::Outcome;
use crate::kernel::{self, Change, Traits};
use crate::pattern::{Node, Pattern, PlacedLeaf, Square};
use crate::rule::{Grid, Rule, Topology};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tsify::Tsify;

/// In nanoseconds. An exchange takes some tenths of a millisecond, and a pattern may well calm down on the way.
const LEAST_WORK_PER_EXCHANGE: u64 = 2_500_000;
const USUAL_WORK_PER_EXCHANGE: u64 = 6_000_000;
/// A band is so many times as high as its border: this if that gives enough work, and never less than that.
const USUAL_HEIGHT: i64 = 20;
const LEAST_HEIGHT: i64 = 6;
const PLACE_BYTES: usize = size_of::<[i64; 2]>();

/// Rows are counted in tiles.
#[derive(Clone, Debug, Deserialize, Serialize, Tsify)]
pub struct Cutting {
    /// The first row of each band but the first.
    pub cuts: Vec<i32>,
    pub border: i32,
    /// Generations between exchanges.
    pub interval: u32,
    /// Whether the last band and the first are neighbours.
    pub wraps: bool,
}

/// Whether the top and the bottom are joined. Nothing if rows far apart are joined in any other way.
fn wraps(grid: &Grid) -> Option<bool> {
    match grid.topology {
        Topology::Plane => Some(false),
        Topology::Torus { shift_y: 0, .. } | Topology::Klein { twists_top_and_bottom: true, .. } => {
            Some(grid.height > 0)
        }
        _ => None,
    }
}

fn side_of(traits: &Traits) -> i64 {
    (traits.span * Square::SIDE) as i64
}

impl Cutting {
    fn own_rows(&self, band: usize) -> Range<i64> {
        let cut = |at: Option<usize>| Some(i64::from(*self.cuts.get(at?)?));
        cut(band.checked_sub(1)).unwrap_or(i64::MIN)..cut(Some(band)).unwrap_or(i64::MAX)
    }

    /// The rows that the band above needs of this one, or the band below. The grid's own edge may cut through a tile.
    fn edge_rows(&self, band: usize, is_lower: bool, grid: &Grid, traits: &Traits) -> Range<i64> {
        let own = self.own_rows(band);
        let border = i64::from(self.border);
        let side = side_of(traits);
        match (is_lower, grid.rect().filter(|_| self.wraps)) {
            (false, _) if band > 0 => own.start..own.start + border,
            (true, _) if band < self.cuts.len() => own.end - border..own.end,
            (false, Some(grid)) => own.start..grid.y.div_euclid(side) + border + 1,
            (true, Some(grid)) => (grid.y + grid.height).div_euclid(side) - border..own.end,
            (_, None) => 0..0,
        }
    }
}

impl Tiles {
    /// Into at most so many bands with as many awake tiles each, if that is worth while.
    pub fn cutting(&self, grid: &Grid, cores: usize) -> Option<Cutting> {
        let wraps = wraps(grid).filter(|_| !self.traits.fills_space)?;
        let side = side_of(&self.traits);
        let top = i32::try_from(self.rows.0).ok()?;
        let bottom = i32::try_from(self.rows.1).ok()?;
        let work = self.awake.len() as u64 * u64::from(self.traits.cost);
        let interval_of = |border: i64| (border * side) as u64 / self.traits.range as u64;
        if work * interval_of((i64::from(bottom) - i64::from(top)) / LEAST_HEIGHT).min(1 << 12)
            < 4 * LEAST_WORK_PER_EXCHANGE
        {
            return None;
        }
        let mut rows: Vec<_> = self.awake.iter().map(|&tile| self.places[tile as usize].1 as i32).collect();
        rows.sort_unstable();
        (2..=cores).rev().find_map(|bands| {
            let marks: Vec<_> = (0..=bands).map(|band| rows[(rows.len() - 1) * band / bands]).collect();
            let height = marks.array_windows().map(|&[from, to]| i64::from(to) - i64::from(from)).min()?;
            let widest = (height / LEAST_HEIGHT).min(16);
            let work_of = |border| work * interval_of(border) / bands as u64;
            let mut borders = (height / USUAL_HEIGHT).clamp(1, 8)..widest;
            let border = borders.find(|&border| work_of(border) >= USUAL_WORK_PER_EXCHANGE).unwrap_or(widest);
            if work_of(border) < LEAST_WORK_PER_EXCHANGE {
                return None;
            }
            Some(Cutting {
                cuts: marks[1..bands].into(),
                border: border as i32,
                interval: interval_of(border) as u32,
                wraps,
            })
        })
    }

    /// All that a band starts with: its own rows, and its neighbours' edges.
    pub fn records_for(&self, cutting: &Cutting, band: usize, grid: &Grid) -> Vec<u8> {
        let bands = cutting.cuts.len() + 1;
        let edge = |other: usize, is_lower| cutting.edge_rows(other % bands, is_lower, grid, &self.traits);
        self.records(&[cutting.own_rows(band), edge(band + bands - 1, true), edge(band + 1, false)])
    }

    fn records(&self, rows: &[Range<i64>]) -> Vec<u8> {
        let size = self.traits.squares_per_block();
        let mut records = Vec::new();
        for (tile, &(x, y)) in self.places.iter().enumerate().skip(1) {
            let squares = &self.cells[usize::from(self.odd)][tile * size..][..size];
            if !rows.iter().any(|rows| rows.contains(&y)) || squares.iter().all(Square::is_empty) {
                continue;
            }
            records.extend_from_slice(bytemuck::bytes_of(&[x, y]));
            match self.rim.as_ref().filter(|rim| !rim.is_whole(tile)) {
                None => records.extend_from_slice(bytemuck::cast_slice(squares)),
                Some(rim) => {
                    for (square, planes) in squares.chunks(self.traits.planes).enumerate() {
                        let leaf = rim.leaf_without_ghosts(planes, self.place_of(tile, square));
                        (0..planes.len())
                            .for_each(|plane| records.extend_from_slice(bytemuck::bytes_of(leaf.plane(plane))));
                    }
                }
            }
        }
        records
    }
}

type Place = (i64, i64);

/// Visits the place and the squares of each record.
fn read(records: &[u8], traits: &Traits, visit: &mut dyn FnMut(Place, &[Square])) {
    let mut squares = vec![Square::EMPTY; traits.squares_per_block()];
    for record in records.chunks_exact(PLACE_BYTES + size_of_val(&squares[..])) {
        bytemuck::cast_slice_mut(&mut squares).copy_from_slice(&record[PLACE_BYTES..]);
        visit(bytemuck::pod_read_unaligned::<[i64; 2]>(&record[..PLACE_BYTES]).into(), &squares);
    }
}

/// The pattern that the own rows of all bands make.
pub fn joined(records: &[u8], traits: &Traits) -> Pattern {
    let span = traits.span as i64;
    let mut leaves = Vec::new();
    read(records, traits, &mut |(x, y), squares| {
        for (square, planes) in (0..).zip(squares.chunks(traits.planes)) {
            leaves.push(PlacedLeaf {
                x: x * span + square % span,
                y: y * span + square / span,
                leaf: Node::leaf(planes),
            });
        }
    });
    Pattern::default().with_leaves(&leaves)
}

pub struct Band {
    tiles: Tiles,
    grid: Grid,
    cutting: Cutting,
    index: usize,
    /// The generations still to run before the next exchange.
    left: u64,
}

impl Band {
    /// It has no cells until it takes some.
    pub fn new(rule: &Rule, odd: bool, cutting: Cutting, index: usize, memory_limit: usize) -> Option<Self> {
        let tiles =
            Tiles::new(kernel::for_family(&rule.family), &rule.grid, (&Pattern::default(), None), odd, memory_limit);
        Some(Self { tiles: tiles.ok()?, grid: rule.grid, cutting, index, left: 0 })
    }

    /// Replaces all but its own rows, and sets out for so many generations: at most the interval.
    pub fn take(&mut self, records: &[u8], generations: u32) {
        let tiles = &mut self.tiles;
        let own = self.cutting.own_rows(self.index);
        let traits = tiles.traits;
        let size = tiles.traits.squares_per_block();
        let mut renewed = Vec::from_iter((1..tiles.places.len()).filter(|&tile| !own.contains(&tiles.places[tile].1)));
        for &tile in &renewed {
            tiles.cells.iter_mut().for_each(|cells| cells[tile * size..][..size].fill(Square::EMPTY));
        }
        read(records, &traits, &mut |place, squares| {
            let tile = tiles.tile_at(place);
            tiles.cells.iter_mut().for_each(|cells| cells[tile * size..][..size].copy_from_slice(squares));
            renewed.push(tile);
        });
        for tile in renewed {
            tiles.surround(tile);
            tiles.tiles.note(tile, Change(0x1ff), tiles.odd, &mut tiles.due);
        }
        // A lack of memory shows when it runs.
        let _ = tiles.load_rim();
        // A band lasts only seconds, so its empty tiles need not be swept away.
        tiles.is_first_generation = true;
        tiles.unchecked = 0;
        tiles.sweep_at = usize::MAX / 2;
        tiles.stay_awake();
        self.left = generations.min(self.cutting.interval).into();
    }

    pub fn run(&mut self, deadline: &Deadline) -> Outcome {
        let (done, run) = self.tiles.advance(self.left, &|| deadline.has_passed());
        self.left -= done;
        run.err().unwrap_or(Outcome::Done)
    }

    /// For the band above, or for the one below.
    pub fn edge(&self, is_lower: bool) -> Vec<u8> {
        self.tiles.records(&[self.cutting.edge_rows(self.index, is_lower, &self.grid, &self.tiles.traits)])
    }

    pub fn own_cells(&self) -> Vec<u8> {
        self.tiles.records(&[self.cutting.own_rows(self.index)])
    }
}

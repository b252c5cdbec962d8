//! All the state of a world.
//!
//! Cells are numbered in reading order, on a grid that has a ring of rock around it. Nothing enters the ring, so any
//! cell within can look at its eight neighbours without testing for the edge.

use super::chance::Chance;
use super::parameter::{Counts, Settings};
use super::terrain::{Ground, Terrain};
use bytemuck::Pod;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// From a cell to the one below.
    pub fn stride(self) -> usize {
        self.width + 2
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The number of cells with the ring.
    pub fn places(self) -> usize {
        self.stride() * (self.height + 2)
    }

    pub fn place(self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride() + x + 1
    }

    pub fn row(self, y: usize) -> Range<usize> {
        self.place(0, y)..self.place(self.width, y)
    }

    pub fn for_each_place(self, visit: &mut dyn FnMut(usize)) {
        for y in 0..self.height {
            self.row(y).for_each(&mut *visit);
        }
    }

    pub fn random_place(self, chance: &mut Chance) -> usize {
        self.place(chance.below(self.width), chance.below(self.height))
    }

    /// What to add, wrapping, to reach each neighbour.
    pub fn neighbours(self) -> [usize; 8] {
        let (down, up) = (self.stride(), self.stride().wrapping_neg());
        [up - 1, up, up + 1, usize::MAX, 1, down - 1, down, down + 1]
    }

    /// Visits every cell once, in an order that favours no direction, for agents that reach one cell.
    ///
    /// The grid is nine interleaved lattices, taken in the order given. Cells of one lattice are three apart and have
    /// no neighbour in common, so their own order cannot matter. Each lattice follows the one before down the grid, just
    /// out of its reach, so that all nine take one pass through memory.
    #[inline(always)]
    pub fn take_turns(self, lattices: [u32; 9], mut visit: impl FnMut(usize)) {
        for band in 0..self.height.div_ceil(3) + lattices.len() {
            for (lag, &lattice) in lattices.iter().enumerate().take(band + 1) {
                let y = 3 * (band - lag) + lattice as usize / 3;
                let (mut at, end) = (self.place(lattice as usize % 3, y), self.row(y).end);
                while y < self.height && at < end {
                    visit(at);
                    at += 3;
                }
            }
        }
    }

    /// What a B/S rule makes of cells that are each 0 or 1. Entries in the ring mean nothing.
    pub fn next_generation(self, alive: &[u8], rule: Counts) -> Vec<u8> {
        let stride = self.stride();
        let mut next = vec![0; alive.len()];
        let rows = alive.iter().zip(&alive[stride..]).zip(&alive[2 * stride..]);
        let (mut left, mut middle, mut own) = (0, 0, 0);
        for (((above, level), below), next) in rows.zip(&mut next[stride - 1..]) {
            let right = above + level + below;
            // The sum holds the cell itself, so 8 more reaches the survival bits.
            *next = (rule.0 >> (left + middle + right + 8 * own) & 1) as u8;
            (left, middle, own) = (middle, right, *level);
        }
        next
    }
}

#[derive(Clone)]
pub struct Field {
    pub size: Size,
    pub seed: u64,
    pub generation: u64,
    pub settings: Settings,
    pub chance: Chance,
    /// Shared between copies until one is painted.
    pub terrain: Rc<Terrain>,
    /// The model's own cells, which [`cast`] gives their type.
    pub words: Vec<u32>,
    /// Running totals, for the model to use as it likes.
    pub tallies: [u64; 2],
}

#[inline(always)]
pub fn cast<Cell: Pod>(words: &mut [u32]) -> &mut [Cell] {
    bytemuck::cast_slice_mut(words)
}

impl Field {
    pub fn new(seed: u64, settings: Settings, cell_bytes: usize) -> Self {
        let size = Size { width: settings.number("width") as usize, height: settings.number("height") as usize };
        let (terrain, words) = (Rc::new(Terrain::plain(size)), vec![0; size.places() * cell_bytes / 4]);
        Self { size, seed, generation: 0, settings, chance: Chance::new(seed), terrain, words, tallies: [0; 2] }
    }

    #[inline(always)]
    pub fn cells<Cell: Pod>(&self) -> &[Cell] {
        bytemuck::cast_slice(&self.words)
    }

    pub fn cell<Cell: Pod>(&mut self, at: usize) -> &mut Cell {
        &mut cast(&mut self.words)[at]
    }

    pub fn ground(&self, at: usize) -> Ground {
        self.terrain.ground[at]
    }

    pub fn set_ground(&mut self, at: usize, ground: Ground) {
        if self.ground(at) != ground {
            Rc::make_mut(&mut self.terrain).set(at, ground);
        }
    }

    /// Makes a landscape: the share of `water` that the settings name, then this cover and this much rock.
    pub fn shape_land(&mut self, cover: Ground, cover_share: f64, rock_share: f64) {
        let shares = [self.settings.number("water"), cover_share, rock_share];
        Rc::make_mut(&mut self.terrain).generate(&mut self.chance, cover, shares);
    }

    /// Paints each cell with the chance that a parameter names.
    pub fn scatter(&mut self, key: &str, paint: fn(&mut Self, usize)) {
        let odds = self.settings.odds(key);
        self.size.for_each_place(&mut |at| {
            if self.chance.happens(odds) {
                paint(self, at);
            }
        });
    }

    /// A fresh order for [`Size::take_turns`].
    pub fn turn_order(&mut self) -> [u32; 9] {
        let mut lattices = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        self.chance.shuffle(&mut lattices);
        lattices
    }

    /// Brings what follows from the ground up to date, once painting is over.
    pub fn settle(&mut self) {
        if self.terrain.is_stale() {
            Rc::make_mut(&mut self.terrain).refresh();
        }
    }
}

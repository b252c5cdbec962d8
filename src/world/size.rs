//! A world's grid, and the ways to walk over it.
//!
//! Cells are numbered in reading order, on a grid that has a ring of rock around it. Nothing enters the ring, so any
//! cell within can look at its eight neighbours without testing for the edge.

use super::chance::Chance;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// From a cell to the one below.
    #[inline(always)]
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

    #[inline(always)]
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
        let down = self.stride();
        let up = self.stride().wrapping_neg();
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
                let mut at = self.place(lattice as usize % 3, y);
                let end = self.row(y).end;
                while y < self.height && at < end {
                    visit(at);
                    at += 3;
                }
            }
        }
    }

    /// What a B/S rule, as the bits of its counts, makes of cells that are each 0 or 1. Entries in the ring mean nothing.
    pub fn next_generation(self, alive: &[u8], rule: u32) -> Vec<u8> {
        let stride = self.stride();
        let mut next = vec![0; alive.len()];
        let rows = alive.iter().zip(&alive[stride..]).zip(&alive[2 * stride..]);
        let mut left = 0;
        let mut middle = 0;
        let mut own = 0;
        for (((above, level), below), next) in rows.zip(&mut next[stride - 1..]) {
            let right = above + level + below;
            // The sum holds the cell itself, so 8 more reaches the survival bits.
            *next = (rule >> (left + middle + right + 8 * own) & 1) as u8;
            left = middle;
            middle = right;
            own = *level;
        }
        next
    }
}

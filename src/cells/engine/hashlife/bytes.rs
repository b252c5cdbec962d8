//! Leaves of 4 × 4 cells, a byte each, for rules with many states. The rows fill the first half of a leaf's one part.
//!
//! A square of 32 × 32 takes such a rule ten microseconds or so, and is seldom seen twice. One of 8 × 8 takes it a
//! fiftieth of that, and few patterns have more than some thousands that differ.

use super::branches::{Branches, Quarters};
use super::leaves::{Base, Leaves};
use super::{EMPTY, Id};
use crate::kernel::cellwise::Cellwise;
use crate::pattern::{Node, Square};
use bytemuck::cast;

/// Enough for the 4 × 4 squares that most patterns have, in a table that stays in the processor's cache.
const RECENT_BITS: u32 = 15;

/// The rows of a 4 × 4, two to a word, and the two rows of its middle a generation on. Zeros stay zeros.
type Known = ([u64; 2], [u16; 2]);

pub struct Bytes {
    decide: Cellwise,
    /// By their hash.
    recent: Vec<Known>,
}

#[cold]
fn learn(known: &mut Known, square: [u64; 2], decide: &Cellwise) {
    let cells: [u8; 16] = cast(square);
    *known = (square, cast([decide(&cells), decide(&cells[1..]), decide(&cells[4..]), decide(&cells[5..])]));
}

impl Bytes {
    pub fn new(decide: Cellwise) -> Self {
        Self { decide, recent: vec![Default::default(); 1 << RECENT_BITS] }
    }

    /// Takes rows of a byte for each cell a generation on, less a cell on every side.
    #[inline(never)]
    fn advance(&mut self, rows: &mut [u64; 8], side: usize) {
        let recent = &mut self.recent[..1 << RECENT_BITS];
        for y in (0..side.min(8) - 3).step_by(2) {
            let mut upper = 0;
            let mut lower = 0;
            let mut shift = 0;
            while shift < 8 * side - 24 {
                let two_rows = |y: usize| u64::from((rows[y % 8] >> shift) as u32) | rows[(y + 1) % 8] >> shift << 32;
                let north = two_rows(y);
                let south = two_rows(y + 2);
                let hash = north.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ south.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
                let known = &mut recent[(hash >> (64 - RECENT_BITS)) as usize];
                if (known.0[0] ^ north) | (known.0[1] ^ south) != 0 {
                    learn(known, [north, south], &self.decide);
                }
                upper |= u64::from(known.1[0]) << shift;
                lower |= u64::from(known.1[1]) << shift;
                shift += 16;
            }
            rows[y] = upper;
            rows[y + 1] = lower;
        }
    }
}

/// The corner of the leaf with this index, when a square's leaves are listed quarter by quarter.
fn corner_of(index: usize) -> (usize, usize) {
    let along = |bits: usize| 4 * (bits & 1 | bits >> 1 & 2 | bits >> 2 & 4);
    (along(index), along(index >> 1))
}

impl Base for Bytes {
    fn level(&self) -> u32 {
        3
    }

    fn parts_per_leaf(&self) -> usize {
        1
    }

    fn want_middles(&mut self, leaves: &mut Leaves, squares: &[Quarters], _: bool, generations: u32) {
        for &[nw, ne, sw, se] in squares {
            let [nw, ne, sw, se] = [leaves.part(nw, 0), leaves.part(ne, 0), leaves.part(sw, 0), leaves.part(se, 0)];
            let even = |west: u64, east: u64| west & 0xffff_ffff | east << 32;
            let odd = |west: u64, east: u64| west >> 32 | east >> 32 << 32;
            let mut rows = [
                even(nw[0], ne[0]),
                odd(nw[0], ne[0]),
                even(nw[1], ne[1]),
                odd(nw[1], ne[1]),
                even(sw[0], se[0]),
                odd(sw[0], se[0]),
                even(sw[1], se[1]),
                odd(sw[1], se[1]),
            ];
            (0..generations as usize).for_each(|done| self.advance(&mut rows, 8 - 2 * done));
            let margin = 2 - generations.min(2) as usize;
            let pair = |y: usize| even(rows[y + margin] >> (8 * margin), rows[y + margin + 1] >> (8 * margin));
            leaves.want([pair(0), pair(2), 0, 0]);
        }
    }

    fn pack(&mut self, leaves: &mut Leaves, branches: &mut Branches, node: &Node) -> Id {
        let mut ids = [EMPTY; 64];
        for (left, top) in (0..ids.len()).map(corner_of) {
            let mut rows = [0u32; 8];
            for (bit, plane) in node.planes().iter().enumerate() {
                // The product spreads four bits to a byte each.
                let spread = |y: usize| ((plane.row(top + y) >> left & 15) * 0x0020_4081) & 0x0101_0101;
                (0..4).for_each(|y| rows[y] |= spread(y) << bit);
            }
            leaves.want(cast(rows.map(u32::to_le)));
        }
        leaves.find_wanted(&mut ids);
        for count in [16, 4, 1] {
            let quarters = ids;
            branches.join_all(&quarters.as_chunks().0[..count], &mut ids);
        }
        ids[0]
    }

    fn unpack(&mut self, leaves: &Leaves, branches: &Branches, branch: Id) -> Node {
        let mut planes = [Square::EMPTY; 8];
        for index in 0..64 {
            let leaf = [4, 2, 0].iter().fold(branch, |id, shift| branches.children(id)[index >> shift & 3]);
            let (left, top) = corner_of(index);
            let rows = cast::<_, [u32; 8]>(*leaves.part(leaf, 0));
            for (y, row) in rows.into_iter().map(u32::from_le).enumerate().filter(|&(_, row)| row != 0) {
                for (bit, plane) in planes.iter_mut().enumerate() {
                    // The product gathers a bit of each byte into the top four.
                    *plane.row_mut(top + y) |= (row >> bit & 0x0101_0101).wrapping_mul(0x1020_4080) >> 28 << left;
                }
            }
        }
        Node::leaf(&planes)
    }
}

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

pub struct Bytes {
    decide: Cellwise,
    /// By their hash: the rows of a 4 × 4, and the two rows of its middle a generation on. Zeros stay zeros.
    recent: Vec<([u32; 4], [u16; 2])>,
}

impl Bytes {
    pub fn new(decide: Cellwise) -> Self {
        Self { decide, recent: vec![Default::default(); 1 << RECENT_BITS] }
    }

    /// Takes rows of a byte for each cell, and gives them a generation on, less a cell on every side.
    #[inline(never)]
    fn advance(&mut self, rows: &[u64; 8], side: usize) -> [u64; 8] {
        let mut next = [0; 8];
        for (pair, rows) in next.as_chunks_mut::<2>().0.iter_mut().zip(rows[..side].windows(4).step_by(2)) {
            for x in 0..side / 2 - 1 {
                let key = [rows[0] >> (16 * x), rows[1] >> (16 * x), rows[2] >> (16 * x), rows[3] >> (16 * x)];
                let key = [key[0] as u32, key[1] as u32, key[2] as u32, key[3] as u32];
                let [upper, lower]: [u64; 2] = cast(key);
                let hash = upper.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ lower.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
                let known = &mut self.recent[(hash >> (64 - RECENT_BITS)) as usize];
                if cast::<_, [u64; 2]>(known.0) != [upper, lower] {
                    let (cells, decide): ([u8; 16], _) = (cast(key), &self.decide);
                    *known =
                        (key, cast([decide(&cells), decide(&cells[1..]), decide(&cells[4..]), decide(&cells[5..])]));
                }
                pair[0] |= u64::from(known.1[0]) << (16 * x);
                pair[1] |= u64::from(known.1[1]) << (16 * x);
            }
        }
        next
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
        for square in squares {
            let mut rows = [0; 8];
            for (quarter, &leaf) in square.iter().enumerate() {
                let own: [u32; 8] = cast(*leaves.part(leaf, 0));
                (0..4).for_each(|y| rows[quarter / 2 * 4 + y] |= u64::from(own[y]) << (32 * (quarter % 2)));
            }
            let (margin, mut middle) = (2 - generations as usize, [0u32; 8]);
            (0..generations as usize).for_each(|done| rows = self.advance(&rows, 8 - 2 * done));
            (0..4).for_each(|y| middle[y] = (rows[y + margin] >> (8 * margin)) as u32);
            leaves.want(cast(middle));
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
            let ((left, top), rows) = (corner_of(index), cast::<_, [u32; 8]>(*leaves.part(leaf, 0)));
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

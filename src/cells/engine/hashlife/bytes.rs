//! Leaves of 4 × 4 cells, a byte each, for kernels that decide one cell at a time.
//!
//! A square of 32 × 32 takes such a kernel ten microseconds or so, and is seldom seen twice. One of 8 × 8 takes it a
//! fiftieth of that, and few patterns have more than some thousands that differ.

use super::branches::{Branches, Quarters};
use super::leaves::{Base, Leaves};
use super::{EMPTY, Id};
use crate::kernel::Cellwise;
use crate::pattern::{Node, Square};
use bytemuck::cast;
use std::rc::Rc;

pub struct Bytes(pub Rc<dyn Cellwise>);

/// A leaf's rows fill the first half of its one part.
type Rows = [[u8; 4]; 8];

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
            let mut halves = [[0; 4]; 16];
            for (quarter, &leaf) in square.iter().enumerate() {
                let rows: Rows = cast(*leaves.part(leaf, 0));
                (0..4).for_each(|y| halves[(quarter / 2 * 4 + y) * 2 + quarter % 2] = rows[y]);
            }
            let mut cells: [[u8; 8]; 8] = cast(halves);
            (1..=generations as usize).for_each(|margin| cells = self.0.advance_within(&cells, margin));
            let mut middle = Rows::default();
            (0..4).for_each(|y| middle[y].copy_from_slice(&cells[y + 2][2..6]));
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

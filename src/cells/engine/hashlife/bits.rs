//! Leaves of 16 × 16 cells in bit planes, for kernels that work on whole squares.
//!
//! A plane is laid out so that four make a `Square` in a few vector operations: word j holds, in 16-bit parts from the
//! lowest, rows 2j, 2j + 1, 2j + 8 and 2j + 9.

use super::branches::{Branches, Quarters};
use super::leaves::{Base, Leaves, Part};
use super::{EMPTY, Id};
use crate::kernel::Kernel;
use crate::pattern::{Node, Square};
use bytemuck::cast;
use std::rc::Rc;
use wide::u32x4;

pub struct Bits {
    kernel: Rc<dyn Kernel>,
    /// Room for the planes of a base square.
    square: Vec<Square>,
}

const LOW: u32x4 = u32x4::splat(0xffff);

#[inline(always)]
fn join(parts: [&Part; 4]) -> Square {
    #[inline(always)]
    fn rows([nw, ne, sw, se]: [&Part; 4], j: usize) -> [u32x4; 2] {
        let (west, east): (u32x4, u32x4) = (cast([nw[j], sw[j]]), cast([ne[j], se[j]]));
        [west & LOW | east << 16, west >> 16 | east & !LOW]
    }
    Square(cast([rows(parts, 0), rows(parts, 1), rows(parts, 2), rows(parts, 3)]))
}

/// The part whose corner is at this column and row of the square, each 0, 8 or 16.
#[inline(always)]
fn cut(square: &Square, x: u32, y: usize) -> Part {
    #[inline(always)]
    fn word(square: &Square, x: u32, y: usize, j: usize) -> u64 {
        let lanes: [u32; 4] = cast::<u32x4, _>(square.0[2 * j] >> x & LOW | square.0[2 * j + 1] >> x << 16);
        cast([lanes[y / 8], lanes[y / 8 + 1]])
    }
    [word(square, x, y, 0), word(square, x, y, 1), word(square, x, y, 2), word(square, x, y, 3)]
}

/// The cells of a base square under a rule with two states.
pub fn first_plane(leaves: &Leaves, quarters: &Quarters) -> Square {
    join(quarters.map(|leaf| leaves.part(leaf, 0)))
}

impl Bits {
    pub fn new(kernel: Rc<dyn Kernel>) -> Self {
        Self { square: vec![Square::EMPTY; kernel.traits().planes], kernel }
    }

    #[inline(always)]
    fn assemble(&mut self, leaves: &Leaves, &[nw, ne, sw, se]: &Quarters) {
        for (plane, square) in (0..).zip(&mut self.square) {
            let at = |leaf: Id| leaves.part(leaf, plane);
            *square = join([at(nw), at(ne), at(sw), at(se)]);
        }
    }
}

impl Base for Bits {
    fn level(&self) -> u32 {
        Node::LEAF_LEVEL
    }

    fn parts_per_leaf(&self) -> usize {
        self.square.len()
    }

    fn want_middles(&mut self, leaves: &mut Leaves, squares: &[Quarters], odd: bool, generations: u32) {
        for square in squares {
            self.assemble(leaves, square);
            self.kernel.advance_alone(&mut self.square, odd, generations);
            for plane in &self.square {
                leaves.want(cut(plane, 8, 8));
            }
        }
    }

    fn pack(&mut self, leaves: &mut Leaves, branches: &mut Branches, node: &Node) -> Id {
        for quarter in 0..4 {
            for plane in 0..self.square.len() {
                leaves.want(cut(node.plane(plane), quarter as u32 % 2 * 16, quarter / 2 * 16));
            }
        }
        let mut quarters = [EMPTY; 4];
        leaves.find_wanted(&mut quarters);
        branches.join(&quarters)
    }

    fn unpack(&mut self, leaves: &Leaves, branches: &Branches, branch: Id) -> Node {
        self.assemble(leaves, &branches.children(branch));
        Node::leaf(&self.square)
    }
}

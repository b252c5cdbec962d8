//! Turning and recolouring patterns.

use super::node::Node;
use super::square::Square;
use super::tree::{Memo, Pattern};
use serde::Deserialize;
use tsify::Tsify;

/// A turn or flip about the top-left corner of the cell at the origin, so that a flip takes x to -1 - x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Symmetry {
    FlipLeftRight,
    FlipTopBottom,
    RotateClockwise,
    RotateAnticlockwise,
}

impl Symmetry {
    /// Made one after another, these take a shape through all its eight turns and flips, and back to the first.
    pub const THROUGH_ALL_TURNS: [Self; 8] = {
        use Symmetry::{FlipLeftRight as Flip, RotateClockwise as Turn};
        [Turn, Turn, Turn, Flip, Turn, Turn, Turn, Flip]
    };

    /// The quarter that each quarter comes from.
    fn quarters(self) -> [usize; 4] {
        match self {
            Self::FlipLeftRight => [1, 0, 3, 2],
            Self::FlipTopBottom => [2, 3, 0, 1],
            Self::RotateClockwise => [2, 0, 3, 1],
            Self::RotateAnticlockwise => [1, 3, 0, 2],
        }
    }

    fn of_square(self, square: &Square) -> Square {
        match self {
            Self::FlipLeftRight => Square::from_rows(&|y| square.row(y).reverse_bits()),
            Self::FlipTopBottom => Square::from_rows(&|y| square.row(Square::SIDE - 1 - y)),
            Self::RotateClockwise => transposed(Self::FlipTopBottom.of_square(square)),
            Self::RotateAnticlockwise => transposed(Self::FlipLeftRight.of_square(square)),
        }
    }
}

/// Swaps rows and columns, by swapping the north-east and south-west quarters of ever smaller squares.
fn transposed(mut square: Square) -> Square {
    let western_columns = [(16, 0x0000_ffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
    for (half, west) in western_columns {
        for y in (0..Square::SIDE).filter(|y| y & half == 0) {
            let differing = (square.row(y) >> half ^ square.row(y + half)) & west;
            *square.row_mut(y) ^= differing << half;
            *square.row_mut(y + half) ^= differing;
        }
    }
    square
}

impl Pattern {
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        self.with_each_leaf(symmetry.quarters(), &|old, new| {
            for (old, new) in old.iter().zip(new) {
                *new = symmetry.of_square(old);
            }
        })
    }

    /// A copy in which every state but 0 is replaced.
    pub fn with_states(&self, replacement: &dyn Fn(u8) -> u8) -> Self {
        self.with_each_leaf([0, 1, 2, 3], &|old, new| {
            let mut left = Square::occupied(old);
            while !left.is_empty() {
                let y = left.occupied_rows().trailing_zeros() as usize;
                let state = Square::state(old, left.row(y).trailing_zeros() as usize, y);
                let cells = in_state(old, state);
                let new_state = replacement(state);
                for (_, plane) in new.iter_mut().enumerate().filter(|(bit, _)| new_state >> bit & 1 == 1) {
                    *plane = plane.zip(&cells, |a, b| a | b);
                }
                left = left.zip(&cells, |a, b| a & !b);
            }
        })
    }

    fn with_each_leaf(&self, order: [usize; 4], fill: Fill) -> Self {
        Self::trimmed(self.level, rebuild(&self.root, order, fill, &mut Memo::default()))
    }
}

/// The cells that are in one state.
fn in_state(planes: &[Square], state: u8) -> Square {
    let mut cells = Square::FULL;
    for (bit, plane) in planes.iter().enumerate() {
        cells = cells.zip(plane, |a, b| if state >> bit & 1 == 1 { a & b } else { a & !b });
    }
    cells
}

/// Given an old leaf's planes, fills the empty ones of the new.
type Fill<'a> = &'a dyn Fn(&[Square], &mut [Square; 8]);

fn rebuild(node: &Node, order: [usize; 4], fill: Fill, memo: &mut Memo) -> Node {
    if node.is_empty() {
        return Node::EMPTY;
    }
    let key = [node.id(), 0, 0, 0];
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let result = if node.planes().is_empty() {
        Node::branch_from(&mut |i| rebuild(&node.children()[order[i]], order, fill, memo))
    } else {
        let mut planes = [Square::EMPTY; 8];
        fill(node.planes(), &mut planes);
        Node::leaf(&planes)
    };
    memo.insert(key, result.clone());
    result
}

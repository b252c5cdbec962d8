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

    /// Where the cell or quarter at (x, y) comes from, in a square whose last index is `last`.
    fn source(self, x: usize, y: usize, last: usize) -> (usize, usize) {
        match self {
            Self::FlipLeftRight => (last - x, y),
            Self::FlipTopBottom => (x, last - y),
            Self::RotateClockwise => (y, last - x),
            Self::RotateAnticlockwise => (last - y, x),
        }
    }
}

impl Pattern {
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let order = [0, 1, 2, 3].map(|i| symmetry.source(i % 2, i / 2, 1)).map(|(x, y)| x + 2 * y);
        self.with_each_cell(order, &|planes, x, y| {
            let (x, y) = symmetry.source(x, y, Square::SIDE - 1);
            Square::state(planes, x, y)
        })
    }

    /// A copy in which every state but 0 is replaced.
    pub fn with_states(&self, replacement: &dyn Fn(u8) -> u8) -> Self {
        self.with_each_cell([0, 1, 2, 3], &|planes, x, y| match Square::state(planes, x, y) {
            0 => 0,
            state => replacement(state),
        })
    }

    fn with_each_cell(&self, order: [usize; 4], state_at: StateAt) -> Self {
        Self::trimmed(self.level, rebuild(&self.root, order, state_at, &mut Memo::default()))
    }
}

/// The new state of the cell at (x, y) of a leaf, given the old leaf's planes.
type StateAt<'a> = &'a dyn Fn(&[Square], usize, usize) -> u8;

fn rebuild(node: &Node, order: [usize; 4], state_at: StateAt, memo: &mut Memo) -> Node {
    if node.is_empty() {
        return Node::EMPTY;
    }
    let key = [node.id(), 0, 0, 0];
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let result = if node.planes().is_empty() {
        Node::branch_from(&mut |i| rebuild(&node.children()[order[i]], order, state_at, memo))
    } else {
        let mut planes = [Square::EMPTY; 8];
        for (x, y) in (0..1024).map(|cell| (cell % 32, cell / 32)) {
            let state = state_at(node.planes(), x, y);
            Square::paint(&mut planes[..Square::planes_for(state)], 1 << x, y, state);
        }
        Node::leaf(&planes)
    };
    memo.insert(key, result.clone());
    result
}

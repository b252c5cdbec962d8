//! Moving, turning and recolouring patterns.

use super::{Memo, Node, Pattern, Square};
use crate::message::Result;
use num_bigint::BigInt;

/// A move that is not a multiple of the tree's own grid pairs up its nodes, which can square their number.
const MAX_MOVED_NODES: usize = 1 << 20;

/// A turn or flip about the top-left corner of the cell at the origin, so that a flip takes x to -1 - x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    FlipLeftRight,
    FlipTopBottom,
    RotateClockwise,
    RotateAnticlockwise,
}

impl Symmetry {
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

    pub fn translated(&self, dx: &BigInt, dy: &BigInt) -> Result<Self> {
        let distance = dx.bits().max(dy.bits());
        if self.is_empty() || distance == 0 {
            return Ok(self.clone());
        }
        if distance > u64::from(Self::MAX_LEVEL) {
            return Err(Self::too_large());
        }
        let level = self.level.max(distance as u32 + 1) + 1;
        let half = BigInt::from(1) << (level - 1);
        let (x, y) = (&half - dx, half - dy);
        let aligned = x.trailing_zeros().min(y.trailing_zeros()).unwrap_or(0);
        let surroundings = self.root_at(level + 1);
        let root = Window { x, y, aligned, memo: Memo::default() }.cut(surroundings.children().each_ref(), level)?;
        Self::from_root(level, root)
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

/// Cuts one node out of a 2 × 2 block of nodes of its level. The offset is (x, y) modulo the side, at every level.
struct Window {
    x: BigInt,
    y: BigInt,
    /// The highest level at which the offset is 0.
    aligned: u64,
    memo: Memo,
}

impl Window {
    fn cut(&mut self, block: [&Node; 4], level: u32) -> Result<Node> {
        let mut key = block.map(Node::id);
        if u64::from(level) <= self.aligned || key == [0; 4] {
            return Ok(block[0].clone());
        }
        // Neighbours that the window does not reach would only tell equal results apart.
        for (offset, unreached) in [(&self.x, [1, 3]), (&self.y, [2, 3])] {
            if offset.trailing_zeros() >= Some(level.into()) {
                unreached.into_iter().for_each(|i| key[i] = 0);
            }
        }
        if key == [0; 4] {
            return Ok(Node::EMPTY);
        }
        if let Some(known) = self.memo.get(&key) {
            return Ok(known.clone());
        }
        if self.memo.len() > MAX_MOVED_NODES {
            return Err(error!("The pattern is too intricate to place within the memory limit."));
        }
        let result = if level == Node::LEAF_LEVEL { self.cut_leaf(block) } else { self.cut_branch(block, level)? };
        self.memo.insert(key, result.clone());
        Ok(result)
    }

    fn cut_branch(&mut self, block: [&Node; 4], level: u32) -> Result<Node> {
        let [left, top] = [&self.x, &self.y].map(|offset| usize::from(offset.bit((level - 1).into())));
        let part = |x: usize, y: usize| &block[x / 2 + y / 2 * 2].children()[x % 2 + y % 2 * 2];
        let mut children = [Node::EMPTY; 4];
        for (i, child) in children.iter_mut().enumerate() {
            let (x, y) = (left + i % 2, top + i / 2);
            *child = self.cut([part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)], level - 1)?;
        }
        Ok(Node::branch(children))
    }

    fn cut_leaf(&self, block: [&Node; 4]) -> Node {
        let [left, top] = [&self.x, &self.y].map(|offset| offset.iter_u32_digits().next().unwrap_or(0) as usize % 32);
        let count = block.iter().fold(0, |count, leaf| leaf.planes().len().max(count));
        let mut planes = [Square::EMPTY; 8];
        for (index, plane) in planes.iter_mut().enumerate().take(count) {
            let squares = block.map(|leaf| leaf.plane(index));
            for y in 0..Square::SIDE {
                let row = |side: usize| u64::from(squares[(top + y) / 32 * 2 + side].row(top + y));
                plane.set_row(y, ((row(0) | row(1) << 32) >> left) as u32);
            }
        }
        Node::leaf(&planes[..count])
    }
}

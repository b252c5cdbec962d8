//! Moving a pattern.
//!
//! Each node of the result is cut out of a 2 × 2 block of the source's nodes. A node that is in one place only is in four
//! blocks at most, so nothing need be remembered of it. Nodes that repeat can pair up in ever new ways, which may square
//! their number: blocks of such nodes are remembered, and limited.

use super::node::Node;
use super::square::Square;
use super::tree::{Memo, Pattern};
use crate::message::Result;
use crate::slices::{Slices, at_once};
use num_bigint::BigInt;
use rustc_hash::FxHashSet;

/// How many blocks may be remembered, beyond four for each node of the source.
const SPARE_BLOCKS: usize = 1 << 20;
const BYTES_TO_A_BLOCK: usize = 48;
const BRANCHES_BETWEEN_RESTS: u32 = 256;

impl Pattern {
    pub fn moved(&self, dx: i64, dy: i64) -> Result<Self> {
        self.translated(&dx.into(), &dy.into())
    }

    pub fn translated(&self, dx: &BigInt, dy: &BigInt) -> Result<Self> {
        at_once(async |slices| self.translated_in_slices(dx, dy, slices).await)
    }

    pub async fn translated_in_slices(&self, dx: &BigInt, dy: &BigInt, slices: &Slices) -> Result<Self> {
        let distance = dx.bits().max(dy.bits());
        if self.is_empty() || distance == 0 {
            return Ok(self.clone());
        }
        if distance > u64::from(Self::MAX_LEVEL) {
            return Err(Self::too_large());
        }
        let level = self.level.max(distance as u32 + 1) + 1;
        let half = BigInt::from(1) << (level - 1);
        let offset = [&half - dx, half - dy];
        let (nodes, repeated) = self.count_nodes(&slices.part(0.0, 0.2)).await?;
        let mut window = Window {
            source: self,
            slices: slices.part(0.2, 1.0),
            aligned: offset.each_ref().map(|offset| offset.trailing_zeros().unwrap_or(0)),
            offset,
            repeated,
            memo: Memo::default(),
            most_blocks: SPARE_BLOCKS + 4 * nodes,
            bytes: 0,
            branches: 0,
            cells_done: 0,
        };
        let surroundings = self.root_at(level + 1);
        let block = surroundings.children().each_ref().map(|node| window.part(node, true));
        Self::from_root(level, window.cut_branch(block, level).await?)
    }

    /// The number of distinct nodes, and the ids of those that are a child more than once.
    async fn count_nodes(&self, slices: &Slices) -> Result<(usize, FxHashSet<usize>)> {
        let mut is_child = vec![false];
        let mut repeated = FxHashSet::default();
        let mut number = |node: &Node, _, numbers: [u32; 4]| {
            for (child, number) in node.children().iter().zip(numbers) {
                if number != 0 && std::mem::replace(&mut is_child[number as usize], true) {
                    repeated.insert(child.id());
                }
            }
            is_child.push(false);
            Ok(is_child.len() as u32 - 1)
        };
        let nodes = self.fold(slices, &mut number).await?;
        Ok((nodes as usize, repeated))
    }
}

#[derive(Clone, Copy)]
struct Part<'a> {
    node: &'a Node,
    /// Whether the node has cells, and is nowhere else in the source.
    is_single: bool,
}

type Block<'a> = [Part<'a>; 4];

/// Cuts one node out of a block of its level.
struct Window<'a> {
    source: &'a Pattern,
    slices: Slices,
    /// Across and down. It counts modulo the side, at every level.
    offset: [BigInt; 2],
    /// The highest levels at which the offsets are 0.
    aligned: [u64; 2],
    repeated: FxHashSet<usize>,
    memo: Memo,
    most_blocks: usize,
    bytes: usize,
    branches: u32,
    cells_done: u64,
}

impl Window<'_> {
    fn part<'a>(&self, node: &'a Node, is_parent_single: bool) -> Part<'a> {
        let repeats = || node.is_shared() && self.repeated.contains(&node.id());
        Part { node, is_single: is_parent_single && !node.is_empty() && !repeats() }
    }

    async fn cut_branch(&mut self, block: Block<'_>, level: u32) -> Result<Node> {
        self.branches = (self.branches + 1) % BRANCHES_BETWEEN_RESTS;
        if self.branches == 0 {
            self.slices.rest(self.source.share_of(self.cells_done)).await;
        }
        let level = level - 1;
        let mut children = [Node::EMPTY; 4];
        for (child, inner) in children.iter_mut().zip(self.blocks_of_children(block, level)) {
            let key = inner.map(|part| part.node.id());
            let may_recur = !inner.iter().any(|part| part.is_single);
            let is_whole = key == [0; 4] || self.aligned.iter().all(|&aligned| u64::from(level) <= aligned);
            let ready = if is_whole { Some(inner[0].node) } else { may_recur.then(|| self.memo.get(&key)).flatten() };
            if let Some(ready) = ready {
                *child = ready.clone();
                self.cells_done = self.cells_done.saturating_add(child.population());
                continue;
            }
            if level == Node::LEAF_LEVEL {
                *child = self.cut_leaf(inner);
                self.cells_done = self.cells_done.saturating_add(child.population());
            } else {
                *child = Box::pin(self.cut_branch(inner, level)).await?;
            }
            if may_recur {
                self.memo.insert(key, child.clone());
            }
            self.bytes += child.own_bytes() + usize::from(may_recur) * BYTES_TO_A_BLOCK;
            if self.bytes > Pattern::MAX_BYTES || self.memo.len() > self.most_blocks {
                return Err(error!("The pattern is too intricate to place within the memory limit."));
            }
        }
        Ok(Node::branch(children))
    }

    /// The blocks from which a branch's children, of this level, are cut.
    fn blocks_of_children<'a>(&self, block: Block<'a>, level: u32) -> [Block<'a>; 4] {
        const NOTHING: Part = Part { node: &Node::EMPTY, is_single: false };
        let [left, top] = self.offset.each_ref().map(|offset| usize::from(offset.bit(level.into())));
        let mut parts = [[NOTHING; 3]; 3];
        for (y, row) in (top..).zip(&mut parts) {
            for (x, part) in (left..).zip(row) {
                let parent = block[x / 2 + y / 2 * 2];
                *part = self.part(&parent.node.children()[x % 2 + y % 2 * 2], parent.is_single);
            }
        }
        // Neighbours that the window does not reach would only tell equal results apart.
        let [reaches_right, reaches_down] = self.aligned.map(|aligned| u64::from(level) > aligned);
        let reached = |is_reached: bool, part| if is_reached { part } else { NOTHING };
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            [
                parts[y][x],
                reached(reaches_right, parts[y][x + 1]),
                reached(reaches_down, parts[y + 1][x]),
                reached(reaches_right && reaches_down, parts[y + 1][x + 1]),
            ]
        })
    }

    fn cut_leaf(&self, block: Block) -> Node {
        let [left, top] =
            self.offset.each_ref().map(|offset| offset.iter_u32_digits().next().unwrap_or(0) as usize % 32);
        let count = block.iter().fold(0, |count, part| part.node.planes().len().max(count));
        let mut planes = [Square::EMPTY; 8];
        for (index, plane) in planes.iter_mut().enumerate().take(count) {
            let squares = block.map(|part| part.node.plane(index));
            for y in 0..Square::SIDE {
                let row = |side: usize| u64::from(squares[(top + y) / 32 * 2 + side].row(top + y));
                plane.set_row(y, ((row(0) | row(1) << 32) >> left) as u32);
            }
        }
        Node::leaf(&planes[..count])
    }
}

//! Moving a pattern.
//!
//! Each node of the result is cut out of a 2 × 2 block of the source's nodes. A node that is in one place only is in four
//! blocks at most, so nothing need be remembered of it. Nodes that repeat can pair up in ever new ways, which may square
//! their number: blocks of such nodes are remembered, and limited.

use super::node::Node;
use super::square::Square;
use super::tree::Pattern;
use crate::message::Result;
use crate::slices::{Slices, at_once};
use num_bigint::BigInt;
use rustc_hash::{FxHashMap, FxHashSet};

/// How many blocks may be remembered, beyond four for each node of the source.
const SPARE_BLOCKS: usize = 1 << 20;
const BYTES_TO_A_BLOCK: usize = 48;
const NODES_BETWEEN_RESTS: u32 = 1024;
/// A node of this level has at most 256 leaves. It is cut without a rest, which is much faster.
const UNBROKEN_LEVEL: u32 = 9;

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
            offset_in_leaf: offset.each_ref().map(|offset| offset.iter_u32_digits().next().unwrap_or(0) % 32),
            offset,
            repeated,
            memo: FxHashMap::default(),
            most_blocks: SPARE_BLOCKS + 4 * nodes,
            bytes: 0,
            unrested: 0,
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

/// The ids of a block's nodes. In wasm, a tuple is hashed much faster than an array.
type Key = (usize, usize, usize, usize);

#[inline(always)]
fn key_of([nw, ne, sw, se]: &Block) -> Key {
    (nw.node.id(), ne.node.id(), sw.node.id(), se.node.id())
}

#[inline(always)]
fn may_recur([nw, ne, sw, se]: &Block) -> bool {
    !(nw.is_single || ne.is_single || sw.is_single || se.is_single)
}

/// Cuts one node out of a block of its level.
struct Window<'a> {
    source: &'a Pattern,
    slices: Slices,
    /// Across and down. It counts modulo the side, at every level.
    offset: [BigInt; 2],
    offset_in_leaf: [u32; 2],
    /// The highest levels at which the offsets are 0.
    aligned: [u64; 2],
    repeated: FxHashSet<usize>,
    memo: FxHashMap<Key, Node>,
    most_blocks: usize,
    bytes: usize,
    /// The nodes that have been cut since the last rest.
    unrested: u32,
    cells_done: u64,
}

impl Window<'_> {
    fn part<'a>(&self, node: &'a Node, is_parent_single: bool) -> Part<'a> {
        let repeats = || node.is_shared() && self.repeated.contains(&node.id());
        Part { node, is_single: is_parent_single && !node.is_empty() && !repeats() }
    }

    /// Cuts a branch, with rests.
    async fn cut_branch(&mut self, block: Block<'_>, level: u32) -> Result<Node> {
        if level <= UNBROKEN_LEVEL {
            return self.cut_at_once(block, level);
        }
        self.unrested += 1;
        if self.unrested >= NODES_BETWEEN_RESTS {
            self.unrested = 0;
            self.slices.rest(self.source.share_of(self.cells_done)).await;
        }
        let mut children = [Node::EMPTY; 4];
        for (child, inner) in children.iter_mut().zip(self.blocks_of_children(block, level - 1)) {
            if let Some(ready) = self.ready(&inner, level - 1) {
                *child = ready;
            } else {
                *child = Box::pin(self.cut_branch(inner, level - 1)).await?;
                self.note(&inner, child)?;
            }
        }
        Ok(Node::branch(children))
    }

    fn cut_at_once(&mut self, block: Block, level: u32) -> Result<Node> {
        self.unrested += 1;
        if level == Node::LEAF_LEVEL {
            let leaf = self.cut_leaf(block);
            self.cells_done = self.cells_done.saturating_add(leaf.population());
            return Ok(leaf);
        }
        let blocks = self.blocks_of_children(block, level - 1);
        let mut children = [Node::EMPTY; 4];
        for quarter in 0..4 {
            if let Some(ready) = self.ready(&blocks[quarter], level - 1) {
                children[quarter] = ready;
            } else {
                children[quarter] = self.cut_at_once(blocks[quarter], level - 1)?;
                self.note(&blocks[quarter], &children[quarter])?;
            }
        }
        Ok(Node::branch(children))
    }

    /// The node of a block that needs no cutting, or that has been cut before.
    fn ready(&mut self, block: &Block, level: u32) -> Option<Node> {
        let key = key_of(block);
        let is_whole = key == (0, 0, 0, 0) || u64::from(level) <= self.aligned[0].min(self.aligned[1]);
        let node = match is_whole {
            true => block[0].node,
            false if may_recur(block) => self.memo.get(&key)?,
            false => return None,
        };
        self.cells_done = self.cells_done.saturating_add(node.population());
        Some(node.clone())
    }

    /// Counts a new node against the limits, and remembers it if its block may come again.
    fn note(&mut self, block: &Block, node: &Node) -> Result<()> {
        self.bytes += node.own_bytes();
        if may_recur(block) {
            self.memo.insert(key_of(block), node.clone());
            self.bytes += BYTES_TO_A_BLOCK;
        }
        if self.bytes > Pattern::MAX_BYTES || self.memo.len() > self.most_blocks {
            return Err(error!("The pattern is too intricate to place within the memory limit."));
        }
        Ok(())
    }

    /// The blocks from which a branch's children, of this level, are cut.
    fn blocks_of_children<'a>(&self, block: Block<'a>, level: u32) -> [Block<'a>; 4] {
        const NOTHING: Part = Part { node: &Node::EMPTY, is_single: false };
        let left = usize::from(self.offset[0].bit(level.into()));
        let top = usize::from(self.offset[1].bit(level.into()));
        let mut parts = [[NOTHING; 3]; 3];
        for (y, row) in (top..).zip(&mut parts) {
            for (x, part) in (left..).zip(row) {
                let parent = block[x / 2 + y / 2 * 2];
                if !parent.node.is_empty() {
                    *part = self.part(&parent.node.children()[x % 2 + y % 2 * 2], parent.is_single);
                }
            }
        }
        // Neighbours that the window does not reach would only tell equal results apart.
        let reaches_right = u64::from(level) > self.aligned[0];
        let reaches_down = u64::from(level) > self.aligned[1];
        let reached = |is_reached: bool, part| if is_reached { part } else { NOTHING };
        let block_at = |x: usize, y: usize| {
            [
                parts[y][x],
                reached(reaches_right, parts[y][x + 1]),
                reached(reaches_down, parts[y + 1][x]),
                reached(reaches_right && reaches_down, parts[y + 1][x + 1]),
            ]
        };
        [block_at(0, 0), block_at(1, 0), block_at(0, 1), block_at(1, 1)]
    }

    fn cut_leaf(&self, [nw, ne, sw, se]: Block) -> Node {
        let [left, top] = self.offset_in_leaf;
        let count = [nw, ne, sw, se].iter().fold(0, |count, part| part.node.planes().len().max(count));
        let mut planes = [Square::EMPTY; 8];
        for (index, plane) in planes[..count].iter_mut().enumerate() {
            let upper = nw.node.plane(index).beside(ne.node.plane(index), left);
            let lower = sw.node.plane(index).beside(se.node.plane(index), left);
            *plane = upper.above(&lower, top as usize);
        }
        Node::leaf(&planes[..count])
    }
}

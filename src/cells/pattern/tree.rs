//! The pattern itself: a root and its level.

use super::node::Node;
use super::square::Square;
use crate::message::Result;
use rustc_hash::FxHashMap;

/// What a walk has made of the nodes it has seen, by their ids.
pub(super) type Memo = FxHashMap<[usize; 4], Node>;

#[derive(Clone)]
pub struct Pattern {
    pub(super) root: Node,
    pub(super) level: u32,
}

impl Default for Pattern {
    fn default() -> Self {
        Self { root: Node::EMPTY, level: Self::MIN_LEVEL }
    }
}

impl Pattern {
    const MIN_LEVEL: u32 = Node::LEAF_LEVEL + 1;
    /// Room for an extent of 2^1000 on any side of the origin.
    pub const MAX_LEVEL: u32 = 1002;
    /// The memory that the nodes may take of a pattern that is being read or moved.
    pub const MAX_BYTES: usize = 512 << 20;
    /// The level of the square that `i64` coordinates cover.
    pub(super) const NEAR_LEVEL: u32 = 64;

    /// The pattern whose root, a branch of this level, is centred on the origin.
    pub fn from_root(level: u32, root: Node) -> Result<Self> {
        let pattern = Self::trimmed(level, root);
        if pattern.level > Self::MAX_LEVEL { Err(Self::too_large()) } else { Ok(pattern) }
    }

    pub(super) fn too_large() -> crate::Error {
        error!("The pattern reaches past the limit of 2^1000 cells from the origin.")
    }

    pub(super) fn trimmed(mut level: u32, mut root: Node) -> Self {
        let is_hollow =
            |root: &Node| (0..16).all(|i| i % 4 == 3 - i / 4 || root.children()[i / 4].children()[i % 4].is_empty());
        if root.is_empty() {
            return Self::default();
        }
        while level > Self::MIN_LEVEL && is_hollow(&root) {
            root = root.centre();
            level -= 1;
        }
        Self { root, level }
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The root is 2^level cells on a side.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The square of this level around the origin, padded or cut as need be.
    pub fn root_at(&self, level: u32) -> Node {
        let padded = (self.level..level).fold(self.root.clone(), |root, _| root.padded());
        (level..self.level).fold(padded, |root, _| root.centre())
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    pub fn max_state(&self) -> u8 {
        self.root.max_state()
    }

    /// Equal for equal cells in the same place.
    pub fn content_hash(&self) -> u64 {
        self.root.content_hash()
    }

    pub fn get(&self, x: i64, y: i64) -> u8 {
        Square::state(self.leaf_at(x >> 5, y >> 5).planes(), (x & 31) as usize, (y & 31) as usize)
    }

    /// The leaf at a place counted in leaves from the origin.
    pub fn leaf_at(&self, x: i64, y: i64) -> &Node {
        let depth = self.level - Node::LEAF_LEVEL;
        // In two's complement a bit above the root's range repeats the sign, and the sign picks the root's quarter.
        let bit = |value: i64, index: u32| (value >> index.min(63) & 1) as usize;
        let fits = |value: i64| value >> (depth - 1).min(63) == value >> 63;
        if !fits(x) || !fits(y) {
            return const { &Node::EMPTY };
        }
        let quarter = &self.root.children()[usize::from(x >= 0) + 2 * usize::from(y >= 0)];
        (0..depth - 1).rev().fold(quarter, |node, index| &node.children()[bit(x, index) + 2 * bit(y, index)])
    }

    /// Rebuilds the square of level `reach` around the origin, and keeps what lies beyond it.
    pub(super) fn with_centre(&self, reach: u32, rebuild: &mut dyn FnMut(&Node) -> Node) -> Self {
        fn with_corner(node: &Node, corner: usize, depth: u32, replacement: &Node) -> Node {
            if depth == 0 {
                return replacement.clone();
            }
            let mut children = node.children().clone();
            children[corner] = with_corner(&children[corner], corner, depth - 1, replacement);
            Node::branch(children)
        }
        let centre = rebuild(&self.root_at(reach));
        let depth = self.level.saturating_sub(reach);
        let root = Node::branch_from(&mut |quarter| {
            with_corner(&self.root.children()[quarter], 3 - quarter, depth, &centre.children()[quarter])
        });
        Self::trimmed(reach + depth, root)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        fn same(a: &Node, b: &Node, seen: &mut Memo) -> bool {
            a.id() == b.id()
                || a.content_hash() == b.content_hash()
                    && a.planes() == b.planes()
                    && ((a.is_shared() && seen.insert([a.id(), b.id(), 0, 0], Node::EMPTY).is_some())
                        || a.children().iter().zip(b.children()).all(|(a, b)| same(a, b, seen)))
        }
        self.level == other.level && same(&self.root, &other.root, &mut Memo::default())
    }
}

//! Cells on an endless plane, as an immutable quadtree: the currency of files, edits, undo, drawing and engines.
//!
//! The root is a branch centred on the origin, and no larger than its cells need. Copies share their nodes, and so
//! does an edited pattern with its source. A tiny tree can hold 10^40 cells by repeating nodes, so every walk over a
//! whole tree remembers the nodes it has seen and costs by distinct nodes, never by cells.

mod builder;
mod combine;
mod measure;
mod node;
mod runs;
mod square;
mod transform;

pub use builder::Builder;
pub use measure::Bounds;
pub use node::Node;
pub use runs::Run;
pub use square::Square;
pub use transform::Symmetry;

use crate::message::Result;
use rustc_hash::FxHashMap;
use std::fmt;

/// What a walk has made of the nodes it has seen, by their ids.
type Memo = FxHashMap<[usize; 4], Node>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Rect {
    pub fn contains(&self, x: i64, y: i64) -> bool {
        (self.x..self.x.saturating_add(self.width)).contains(&x)
            && (self.y..self.y.saturating_add(self.height)).contains(&y)
    }

    /// The cells in both, if there are any. Both must lie within 2^62 of the origin.
    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    /// With this many more cells on every side.
    pub fn grown(&self, by: i64) -> Self {
        Self { x: self.x - by, y: self.y - by, width: self.width + 2 * by, height: self.height + 2 * by }
    }
}

/// A leaf and its place, counted in leaves from the origin.
pub struct PlacedLeaf {
    pub x: i64,
    pub y: i64,
    pub leaf: Node,
}

#[derive(Clone)]
pub struct Pattern {
    root: Node,
    level: u32,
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
    /// The level of the square that `i64` coordinates cover.
    const NEAR_LEVEL: u32 = 64;

    /// The pattern whose root, a branch of this level, is centred on the origin.
    pub fn from_root(level: u32, root: Node) -> Result<Self> {
        let pattern = Self::trimmed(level, root);
        if pattern.level > Self::MAX_LEVEL { Err(Self::too_large()) } else { Ok(pattern) }
    }

    fn too_large() -> crate::Error {
        error!("The pattern reaches past the limit of 2^1000 cells from the origin.")
    }

    fn trimmed(mut level: u32, mut root: Node) -> Self {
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
    fn with_centre(&self, reach: u32, rebuild: &mut dyn FnMut(&Node) -> Node) -> Self {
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

impl fmt::Debug for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} cells in {:?}, hash {:x}", self.population(), self.bounds(), self.content_hash())
    }
}

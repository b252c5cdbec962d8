//! How many cells a pattern has, where they are, and what they cost to keep.

use super::node::Node;
use super::rect::Rect;
use super::square::Square;
use super::tree::Pattern;
use num_bigint::{BigInt, BigUint};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt;

/// The smallest rectangle that holds a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub x: BigInt,
    pub y: BigInt,
    pub width: BigInt,
    pub height: BigInt,
}

impl Bounds {
    /// The same in machine integers, if every cell is within 2^61 of the origin.
    pub fn to_rect(&self) -> Option<Rect> {
        let small = |value: &BigInt| i64::try_from(value).ok().filter(|value| value.unsigned_abs() <= 1 << 61);
        let x = small(&self.x)?;
        let y = small(&self.y)?;
        let right = small(&(&self.x + &self.width))?;
        let bottom = small(&(&self.y + &self.height))?;
        Some(Rect { x, y, width: right - x, height: bottom - y })
    }
}

impl Pattern {
    /// The smallest rectangle that holds the cells, if there are any and they are near.
    pub fn area(&self) -> Option<Rect> {
        self.bounds()?.to_rect()
    }

    /// The number of cells in any state but 0.
    pub fn population(&self) -> BigUint {
        fn count(node: &Node, memo: &mut FxHashMap<usize, BigUint>) -> BigUint {
            if node.population() < u64::MAX {
                return node.population().into();
            }
            if let Some(known) = memo.get(&node.id()) {
                return known.clone();
            }
            let total = node.children().iter().fold(BigUint::ZERO, |total, child| total + count(child, memo));
            memo.insert(node.id(), total.clone());
            total
        }
        count(&self.root, &mut FxHashMap::default())
    }

    pub fn bounds(&self) -> Option<Bounds> {
        if self.is_empty() {
            return None;
        }
        let half = BigInt::from(1) << (self.level - 1);
        let span = |vertical| {
            let before = self.margin(vertical, false);
            let after = self.margin(vertical, true);
            (&before - &half, &half + &half - before - after)
        };
        let (x, width) = span(false);
        let (y, height) = span(true);
        Some(Bounds { x, y, width, height })
    }

    /// The empty columns (or rows) between one side of the root and the cells. Only the nodes along that side of the
    /// cells are visited.
    fn margin(&self, vertical: bool, from_far_side: bool) -> BigInt {
        let mut halves = if vertical { [[0, 1], [2, 3]] } else { [[0, 2], [1, 3]] };
        halves.rotate_left(from_far_side.into());
        let mut margin = BigInt::ZERO;
        let mut front = vec![&self.root];
        let mut seen = FxHashSet::default();
        for level in (Node::LEAF_LEVEL..self.level).rev() {
            let is_near = front.iter().any(|node| halves[0].iter().any(|&i| !node.children()[i].is_empty()));
            margin.set_bit(level.into(), !is_near);
            for node in std::mem::take(&mut front) {
                for child in halves[usize::from(!is_near)].map(|i| &node.children()[i]) {
                    if !child.is_empty() && is_first_visit(child, &mut seen) {
                        front.push(child);
                    }
                }
            }
        }
        let mut lines = 0u32;
        for cells in front.iter().map(|leaf| Square::occupied(leaf.planes())) {
            lines |= if vertical { cells.occupied_rows() } else { cells.occupied_columns() };
        }
        margin + BigInt::from(if from_far_side { lines.leading_zeros() } else { lines.trailing_zeros() })
    }

    /// How many leaves hold cells, and how many of those differ. Nodes are told apart by their hashes, so these are
    /// only fit for estimates.
    pub fn leaves_and_kinds(&self) -> (f64, usize) {
        fn count(node: &Node, kinds: &mut usize, memo: &mut FxHashMap<u64, f64>) -> f64 {
            if node.is_empty() {
                return 0.0;
            }
            let key = node.content_hash();
            let is_leaf = !node.planes().is_empty();
            let is_remembered = is_leaf || node.is_shared();
            if is_remembered && let Some(&known) = memo.get(&key) {
                return known;
            }
            *kinds += usize::from(is_leaf);
            let leaves =
                node.children().iter().fold(is_leaf.into(), |leaves, child| leaves + count(child, kinds, memo));
            if is_remembered {
                memo.insert(key, leaves);
            }
            leaves
        }
        let mut kinds = 0;
        (count(&self.root, &mut kinds, &mut FxHashMap::default()), kinds)
    }

    /// About how much memory this pattern takes when `other` is kept anyway.
    pub fn bytes_not_shared_with(&self, other: &Self) -> usize {
        fn bytes(node: &Node, other: &Node, seen: &mut FxHashSet<usize>) -> usize {
            if node.is_empty() || node.id() == other.id() || !is_first_visit(node, seen) {
                return 0;
            }
            let pairs = node.children().iter().zip(other.children());
            pairs.fold(node.own_bytes(), |total, (child, other)| total + bytes(child, other, seen))
        }
        bytes(&self.root, &other.root_at(self.level), &mut FxHashSet::default())
    }
}

#[inline(always)]
fn is_first_visit(node: &Node, seen: &mut FxHashSet<usize>) -> bool {
    !node.is_shared() || seen.insert(node.id())
}

impl fmt::Debug for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} cells in {:?}, hash {:x}", self.population(), self.bounds(), self.content_hash())
    }
}

//! A square of a pattern: empty, a 32 × 32 leaf, or four smaller squares. Nodes never change, so they are shared.

use super::square::Square;
use std::rc::Rc;

/// A node of level n is 2^n cells on a side. It does not store its level; whoever walks the tree counts.
#[derive(Clone, Default)]
pub struct Node(Option<Rc<Filled>>);

struct Filled {
    /// Stops at `u64::MAX`.
    population: u64,
    hash: u64,
    density: f32,
    max_state: u8,
    content: Content,
}

enum Content {
    /// The last plane is never empty, so equal cells have equal planes.
    Leaf(Box<[Square]>),
    Branch([Node; 4]),
}

fn mix(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_add(1)
}

impl Node {
    pub const LEAF_LEVEL: u32 = 5;
    pub const EMPTY: Self = Self(None);

    pub fn leaf(planes: &[Square]) -> Self {
        let Some(last) = planes.iter().rposition(|plane| !plane.is_empty()) else { return Self::EMPTY };
        let planes = &planes[..=last];
        let mut candidates = Square::occupied(planes);
        let population = candidates.population();
        let mut hash = 0;
        let mut max_state = 0;
        for plane in planes.iter().rev() {
            hash = plane.words().iter().fold(hash, |hash, &word| mix(hash, word));
            let higher = candidates.zip(plane, |a, b| a & b);
            max_state <<= 1;
            if !higher.is_empty() {
                max_state |= 1;
                candidates = higher;
            }
        }
        let density = population as f32 / 1024.0;
        let content = Content::Leaf(planes.into());
        Self(Some(Rc::new(Filled { population: population.into(), hash, density, max_state, content })))
    }

    /// Joins the north-west, north-east, south-west and south-east quarters, which must be of one level.
    pub fn branch(children: [Self; 4]) -> Self {
        let mut population = 0u64;
        let mut hash = 0;
        let mut density = 0.0;
        let mut max_state = 0;
        for child in &children {
            population = population.saturating_add(child.population());
            hash = mix(hash, child.content_hash());
            density += child.density() / 4.0;
            max_state = max_state.max(child.max_state());
        }
        if population == 0 {
            return Self::EMPTY;
        }
        let density = density.max(1e-30);
        let content = Content::Branch(children);
        Self(Some(Rc::new(Filled { population, hash, density, max_state, content })))
    }

    pub fn branch_from(child: &mut dyn FnMut(usize) -> Self) -> Self {
        Self::branch([child(0), child(1), child(2), child(3)])
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// A leaf's planes; none for any other node.
    pub fn planes(&self) -> &[Square] {
        match self.0.as_deref() {
            Some(Filled { content: Content::Leaf(planes), .. }) => planes,
            _ => &[],
        }
    }

    /// One of a leaf's planes, empty where the leaf has fewer.
    pub fn plane(&self, index: usize) -> &Square {
        self.planes().get(index).unwrap_or(&Square::EMPTY)
    }

    /// A branch's quarters; four empty ones for any other node.
    pub fn children(&self) -> &[Self; 4] {
        match self.0.as_deref() {
            Some(Filled { content: Content::Branch(children), .. }) => children,
            _ => const { &[Self::EMPTY; 4] },
        }
    }

    /// The node of half the side that has the same middle. This one must be at least two levels above the leaves.
    pub fn centre(&self) -> Self {
        Self::branch_from(&mut |quarter| self.children()[quarter].children()[3 - quarter].clone())
    }

    /// The node of twice the side that has this branch in its middle and nothing around it.
    pub fn padded(&self) -> Self {
        Self::branch_from(&mut |quarter| {
            let mut children = [Self::EMPTY; 4];
            children[3 - quarter] = self.children()[quarter].clone();
            Self::branch(children)
        })
    }

    /// The number of cells in any state but 0, or `u64::MAX` if there are at least so many.
    pub fn population(&self) -> u64 {
        self.0.as_ref().map_or(0, |node| node.population)
    }

    /// Roughly the share of cells in any state but 0. Only an empty node gives 0.
    pub fn density(&self) -> f32 {
        self.0.as_ref().map_or(0.0, |node| node.density)
    }

    pub fn max_state(&self) -> u8 {
        self.0.as_ref().map_or(0, |node| node.max_state)
    }

    /// Equal for equal cells, on every platform.
    pub fn content_hash(&self) -> u64 {
        self.0.as_ref().map_or(0, |node| node.hash)
    }

    /// Tells shared nodes apart for as long as they live; 0 for the empty one. Equal cells can have different ids.
    #[inline(always)]
    pub fn id(&self) -> usize {
        self.0.as_ref().map_or(0, |node| Rc::as_ptr(node) as usize)
    }

    /// Whether a walk could meet this node twice, so that its result is worth remembering.
    pub fn is_shared(&self) -> bool {
        self.0.as_ref().is_some_and(|node| Rc::strong_count(node) > 1)
    }

    /// The memory of this node without its children.
    pub fn own_bytes(&self) -> usize {
        if self.is_empty() { 0 } else { size_of::<Filled>() + 32 + size_of_val(self.planes()) }
    }
}

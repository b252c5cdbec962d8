//! A square of a pattern: empty, a 32 × 32 leaf, or four smaller squares. Nodes are shared, and only one that has
//! a single owner is ever changed in place.

use super::square::Square;
use std::rc::Rc;

/// A node of level n is 2^n cells on a side. It does not store its level; whoever walks the tree counts.
#[derive(Clone, Default)]
pub struct Node(Option<Rc<Filled>>);

struct Filled {
    summary: Summary,
    content: Content,
}

#[derive(Default)]
struct Summary {
    /// Stops at `u64::MAX`.
    population: u64,
    hash: u64,
    density: f32,
    max_state: u8,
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

impl Summary {
    fn of_leaf(planes: &[Square]) -> Self {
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
        Self { population: population.into(), hash, density: population as f32 / 1024.0, max_state }
    }

    fn of_branch(children: &[Node; 4]) -> Self {
        let mut all = Self::default();
        for child in children {
            all.population = all.population.saturating_add(child.population());
            all.hash = mix(all.hash, child.content_hash());
            all.density += child.density() / 4.0;
            all.max_state = all.max_state.max(child.max_state());
        }
        Self { density: all.density.max(1e-30), ..all }
    }
}

impl Node {
    pub const LEAF_LEVEL: u32 = 5;
    pub const EMPTY: Self = Self(None);

    pub fn leaf(planes: &[Square]) -> Self {
        let mut leaf = Self::EMPTY;
        leaf.set_planes(planes);
        leaf
    }

    /// Makes this a leaf with these cells. One that has them already stays, and so stays shared.
    pub fn set_planes(&mut self, mut planes: &[Square]) {
        while let [lower @ .., last] = planes
            && last.is_empty()
        {
            planes = lower;
        }
        if planes.is_empty() {
            return *self = Self::EMPTY;
        }
        if Square::are_alike(self.planes(), planes) {
            return;
        }
        let summary = Summary::of_leaf(planes);
        match self.0.as_mut().and_then(Rc::get_mut) {
            Some(Filled { summary: old, content: Content::Leaf(own) }) if own.len() == planes.len() => {
                *old = summary;
                own.copy_from_slice(planes);
            }
            _ => *self = Self(Some(Rc::new(Filled { summary, content: Content::Leaf(planes.into()) }))),
        }
    }

    /// Joins the north-west, north-east, south-west and south-east quarters, which must be of one level.
    pub fn branch(children: [Self; 4]) -> Self {
        let summary = Summary::of_branch(&children);
        Self((summary.population > 0).then(|| Rc::new(Filled { summary, content: Content::Branch(children) })))
    }

    /// Makes this the branch of its children as `change` leaves them. If they all stay, so does it.
    pub fn change_children(&mut self, change: &mut dyn FnMut(&mut [Self; 4])) {
        if let Some(Filled { summary, content: Content::Branch(children) }) = self.0.as_mut().and_then(Rc::get_mut) {
            change(children);
            *summary = Summary::of_branch(children);
            if summary.population == 0 {
                *self = Self::EMPTY;
            }
            return;
        }
        let mut children = self.children().clone();
        change(&mut children);
        if children.iter().zip(self.children()).any(|(new, old)| new.id() != old.id()) {
            *self = Self::branch(children);
        }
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
        self.0.as_ref().map_or(0, |node| node.summary.population)
    }

    /// Roughly the share of cells in any state but 0. Only an empty node gives 0.
    pub fn density(&self) -> f32 {
        self.0.as_ref().map_or(0.0, |node| node.summary.density)
    }

    pub fn max_state(&self) -> u8 {
        self.0.as_ref().map_or(0, |node| node.summary.max_state)
    }

    /// Equal for equal cells, on every platform.
    pub fn content_hash(&self) -> u64 {
        self.0.as_ref().map_or(0, |node| node.summary.hash)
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

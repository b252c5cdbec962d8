//! Changing many leaves of a pattern in one walk.

use super::node::Node;
use super::tree::Pattern;

/// A leaf and its place, counted in leaves from the origin.
pub struct PlacedLeaf {
    pub x: i64,
    pub y: i64,
    pub leaf: Node,
}

/// The place of a leaf, counted in the same way, with a number by which the caller knows it.
#[derive(Clone, Copy)]
pub struct LeafPlace {
    pub x: i64,
    pub y: i64,
    pub number: usize,
}

/// Changes the leaf at the place that has this number.
type Change<'a> = &'a mut dyn FnMut(usize, &mut Node);

impl Pattern {
    /// A copy with these leaves in place of its own. Each place may be named once.
    pub fn with_leaves(&self, leaves: &[PlacedLeaf]) -> Self {
        let places = leaves.iter().enumerate().map(|(number, &PlacedLeaf { x, y, .. })| LeafPlace { x, y, number });
        let mut copy = self.clone();
        copy.change_leaves(&mut Vec::from_iter(places), &mut |number, leaf| *leaf = leaves[number].leaf.clone());
        copy
    }

    /// Nodes that no other pattern shares are used again. Each place may be named once; the slice is reordered.
    pub fn change_leaves(&mut self, places: &mut [LeafPlace], change: Change) {
        let magnitude = places.iter().fold(0, |all, place| all | (place.x ^ place.x >> 63) | (place.y ^ place.y >> 63));
        let level = self.level.max(Node::LEAF_LEVEL + 65 - magnitude.leading_zeros());
        let mut root = std::mem::take(self).root_at(level);
        change_below(&mut root, level - Node::LEAF_LEVEL, true, places, change);
        *self = Self::trimmed(level, root);
    }
}

fn change_below(node: &mut Node, depth: u32, is_root: bool, places: &mut [LeafPlace], change: Change) {
    if depth == 0 {
        return change(places[0].number, node);
    }
    // In two's complement a bit above the root's range repeats the sign, and the sign picks the root's quarter.
    let bit = 1 << (depth - 1).min(63);
    let (north, south) = split(places, |place| (place.y & bit != 0) == is_root);
    let is_west = |place: &LeafPlace| (place.x & bit != 0) == is_root;
    let ((nw, ne), (sw, se)) = (split(north, is_west), split(south, is_west));
    let mut quarters = [nw, ne, sw, se];
    node.change_children(&mut |children| {
        for quarter in 0..4 {
            if !quarters[quarter].is_empty() {
                change_below(&mut children[quarter], depth - 1, false, quarters[quarter], change);
            }
        }
    });
}

#[inline(always)]
#[allow(clippy::manual_swap, reason = "a small build does not inline `swap`")]
fn split(places: &mut [LeafPlace], goes_first: impl Fn(&LeafPlace) -> bool) -> (&mut [LeafPlace], &mut [LeafPlace]) {
    let mut count = 0;
    // Swapping every time is cheaper than a branch that cannot be predicted.
    for index in 0..places.len() {
        let place = places[index];
        places[index] = places[count];
        places[count] = place;
        count += usize::from(goes_first(&place));
    }
    places.split_at_mut(count)
}

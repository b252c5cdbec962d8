//! Cutting patterns and laying one over another.

use super::node::Node;
use super::rect::Rect;
use super::square::Square;
use super::tree::{Memo, Pattern};

impl Pattern {
    /// Only the cells in the rectangle.
    pub fn inside(&self, rect: &Rect) -> Self {
        let level = self.level.min(Self::NEAR_LEVEL);
        Self::trimmed(level, Cut::new(rect, true).whole(&self.root_at(level), level))
    }

    /// All but the cells in the rectangle.
    pub fn outside(&self, rect: &Rect) -> Self {
        let level = self.level.min(Self::NEAR_LEVEL);
        self.with_centre(level, &mut |centre| Cut::new(rect, false).whole(centre, level))
    }

    /// The cells of both. Where both have one, that of `top` wins.
    pub fn overlaid(&self, top: &Self) -> Self {
        self.covered(top, true)
    }

    /// Only the cells where the other has none.
    pub fn without(&self, other: &Self) -> Self {
        self.covered(other, false)
    }

    /// Only the cells where the other has one too.
    pub fn within(&self, other: &Self) -> Self {
        self.without(&self.without(other))
    }

    fn covered(&self, top: &Self, keeps_top: bool) -> Self {
        let level = self.level.max(top.level);
        Self::trimmed(level, cover(&self.root_at(level), &top.root_at(level), keeps_top, &mut Memo::default()))
    }
}

struct Cut {
    /// Left, right, top and bottom.
    edges: [i128; 4],
    keeps_inside: bool,
    memo: Memo,
}

impl Cut {
    fn new(rect: &Rect, keeps_inside: bool) -> Self {
        let [x, y, width, height] = [rect.x, rect.y, rect.width.max(0), rect.height.max(0)].map(i128::from);
        Self { edges: [x, x + width, y, y + height], keeps_inside, memo: Memo::default() }
    }

    fn whole(&mut self, root: &Node, level: u32) -> Node {
        self.node(root, level, -1 << (level - 1), -1 << (level - 1))
    }

    fn node(&mut self, node: &Node, level: u32, x: i128, y: i128) -> Node {
        let side = 1 << level;
        let [left, right, top, bottom] = self.edges;
        let [left, right, top, bottom] = [left - x, right - x, top - y, bottom - y].map(|edge| edge.clamp(0, side));
        let crossings = [left > 0, right < side, top > 0, bottom < side];
        let is_outside = left == right || top == bottom;
        if node.is_empty() || is_outside || crossings == [false; 4] {
            return if is_outside == self.keeps_inside { Node::EMPTY } else { node.clone() };
        }
        if level == Node::LEAF_LEVEL {
            let mask = Square::rectangle(left as i64..right as i64, top as i64..bottom as i64);
            let cut = |plane: &Square| plane.zip(&mask, |a, b| if self.keeps_inside { a & b } else { a & !b });
            return Node::leaf(&node.planes().iter().map(cut).collect::<Vec<_>>());
        }
        // An edge crosses every node of one level at the same offset, so which edges cross says it all.
        let key = [node.id(), crossings.iter().fold(0, |bits, &crosses| bits << 1 | usize::from(crosses)), 0, 0];
        if let Some(known) = self.memo.get(&key) {
            return known.clone();
        }
        let result = Node::branch_from(&mut |i| {
            self.node(&node.children()[i], level - 1, x + side / 2 * (i % 2) as i128, y + side / 2 * (i / 2) as i128)
        });
        self.memo.insert(key, result.clone());
        result
    }
}

fn cover(under: &Node, top: &Node, keeps_top: bool, memo: &mut Memo) -> Node {
    if under.is_empty() || top.is_empty() {
        return if top.is_empty() || !keeps_top { under.clone() } else { top.clone() };
    }
    let key = [under.id(), top.id(), 0, 0];
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let planes = under.planes().len().max(top.planes().len());
    let result = if planes == 0 {
        Node::branch_from(&mut |i| cover(&under.children()[i], &top.children()[i], keeps_top, memo))
    } else {
        let covered = Square::occupied(top.planes());
        let plane =
            |i| under.plane(i).zip(&covered, |a, b| a & !b).zip(top.plane(i), |a, b| if keeps_top { a | b } else { a });
        Node::leaf(&(0..planes).map(plane).collect::<Vec<_>>())
    };
    memo.insert(key, result.clone());
    result
}

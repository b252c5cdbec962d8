//! Ages and trails. The last generations are folded, a leaf at a time, into patterns whose states count generations.

use crate::pattern::{Node, Pattern, PlacedLeaf, Rect, Square};
use std::ops::RangeInclusive;

/// Enough to count to `Layers::MEMORY` + 1.
const PLANES: usize = 5;

pub struct Past {
    /// Each live cell, in state 1 + the generations that it has been alive before this one.
    pub ages: Pattern,
    /// Each cell that has died, in the state that says how many generations ago it was last alive.
    pub trails: Pattern,
}

impl Past {
    /// Covers the area. `before` holds the generations before this one, latest first.
    pub fn new(present: &Pattern, before: &[Pattern], area: &Rect, is_alive: &dyn Fn(u8) -> bool) -> Self {
        let (mut aged, mut trailed) = (Vec::new(), Vec::new());
        let span = |start: i64, length: i64| -> RangeInclusive<i64> { start >> 5..=(start + length) >> 5 };
        for y in span(area.y, area.height) {
            for x in span(area.x, area.width) {
                let (mut ages, mut trails) = ([Square::EMPTY; PLANES], [Square::EMPTY; PLANES]);
                let mut lasting = living(present.leaf_at(x, y), is_alive);
                let mut seen = lasting;
                mark(&mut ages, &lasting, 1);
                for (ago, pattern) in (1..).zip(before) {
                    let alive = living(pattern.leaf_at(x, y), is_alive);
                    mark(&mut trails, &alive.zip(&seen, |alive, seen| alive & !seen), ago);
                    (lasting, seen) = (lasting.zip(&alive, |a, b| a & b), seen.zip(&alive, |a, b| a | b));
                    mark(&mut ages, &lasting, ago + 1);
                }
                if !seen.is_empty() {
                    aged.push(PlacedLeaf { x, y, leaf: Node::leaf(&ages) });
                    trailed.push(PlacedLeaf { x, y, leaf: Node::leaf(&trails) });
                }
            }
        }
        Self { ages: Pattern::default().with_leaves(&mut aged), trails: Pattern::default().with_leaves(&mut trailed) }
    }
}

/// Under every rule the live states are all but 0, or the odd ones, or 1 alone.
fn living(leaf: &Node, is_alive: &dyn Fn(u8) -> bool) -> Square {
    match leaf.planes() {
        [] => Square::EMPTY,
        planes if is_alive(2) => Square::occupied(planes),
        [odd, ..] if is_alive(3) => *odd,
        [odd, higher @ ..] => odd.zip(&Square::occupied(higher), |odd, higher| odd & !higher),
    }
}

fn mark(planes: &mut [Square; PLANES], cells: &Square, state: u8) {
    if cells.is_empty() {
        return;
    }
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane = plane.zip(cells, |old, cells| if state >> bit & 1 == 1 { old | cells } else { old & !cells });
    }
}

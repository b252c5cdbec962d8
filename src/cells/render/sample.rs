//! Finds the blocks in view that hold cells, without visiting anything out of view or smaller than a block.

use super::region::{Window, clamped};
use crate::pattern::{Node, Pattern, Square};
use num_bigint::BigInt;

/// Takes a block's index in the window, the state of one of its cells, and the share of them that is not 0.
pub type Visit<'a> = &'a mut dyn FnMut(usize, u8, f32);

/// Nodes up to this many levels above a block are placed with machine integers.
const NEAR_DEPTH: u32 = 28;

/// Visits the occupied blocks of a pattern that has been moved by `offset` cells.
pub fn for_each_block(pattern: &Pattern, offset: [i64; 2], window: &Window, visit: Visit) {
    let mut walk = Walk { shift: window.shift, columns: window.columns as i32, rows: window.rows as i32, visit };
    let origin = [0, 1].map(|axis| (BigInt::from(offset[axis]) >> window.shift) - &window.origin[axis]);
    let level = pattern.level() - 1;
    let side = BigInt::from(1) << level.saturating_sub(window.shift);
    let mut pending = Vec::new();
    push_quarters(&mut pending, pattern.root(), level, &[&origin[0] - &side, &origin[1] - &side], &side);
    while let Some((node, level, corner)) = pending.pop() {
        let depth = level.saturating_sub(window.shift);
        let side = BigInt::from(1) << depth;
        let overlaps = |start: &BigInt, length: usize| clamped(start) < length as i64 && clamped(&(start + &side)) > 0;
        if node.is_empty() || !overlaps(&corner[0], window.columns) || !overlaps(&corner[1], window.rows) {
            continue;
        }
        if depth <= NEAR_DEPTH {
            walk.node(node, level, clamped(&corner[0]) as i32, clamped(&corner[1]) as i32);
        } else {
            push_quarters(&mut pending, node, level - 1, &corner, &(side >> 1u32));
        }
    }
}

type Placed<'a> = (&'a Node, u32, [BigInt; 2]);

fn push_quarters<'a>(pending: &mut Vec<Placed<'a>>, node: &'a Node, level: u32, corner: &[BigInt; 2], side: &BigInt) {
    for (quarter, child) in node.children().iter().enumerate() {
        let place = |axis: usize| if quarter >> axis & 1 == 1 { &corner[axis] + side } else { corner[axis].clone() };
        pending.push((child, level, [place(0), place(1)]));
    }
}

struct Walk<'a> {
    shift: u32,
    columns: i32,
    rows: i32,
    visit: Visit<'a>,
}

impl Walk<'_> {
    fn node(&mut self, node: &Node, level: u32, x: i32, y: i32) {
        let side = 1 << level.saturating_sub(self.shift);
        if x >= self.columns || y >= self.rows || x + side <= 0 || y + side <= 0 {
            return;
        }
        if level <= self.shift {
            let density = if level == self.shift { node.density() } else { 0.0 };
            (self.visit)((y * self.columns + x) as usize, node.max_state(), density);
        } else if level == Node::LEAF_LEVEL {
            self.leaf(node.planes(), x, y);
        } else {
            for (quarter, child) in (0..).zip(node.children()) {
                if !child.is_empty() {
                    self.node(child, level - 1, x + side / 2 * (quarter % 2), y + side / 2 * (quarter / 2));
                }
            }
        }
    }

    fn leaf(&mut self, planes: &[Square], x: i32, y: i32) {
        let shift = self.shift;
        let side = 1usize << self.shift;
        let cells = Square::occupied(planes);
        let below = |column: i32| ((1u64 << (column.clamp(0, 32 >> shift) << shift)) - 1) as u32;
        let visible = below(self.columns - x) & !below(-x);
        let share = 1.0 / (side * side) as f32;
        let mut rows = [0; 16];
        for block_y in (-y).max(0)..(self.rows - y).min(32 >> shift) {
            let top = (block_y << shift) as usize;
            let mut remaining = 0;
            for (i, row) in rows[..side].iter_mut().enumerate() {
                *row = cells.row(top + i);
                remaining |= *row & visible;
            }
            while remaining != 0 {
                let column = remaining.trailing_zeros();
                let block = ((1 << side) - 1) << (column >> shift << shift);
                remaining &= !block;
                let mut count = 0;
                for row in &rows[..side] {
                    count += (row & block).count_ones();
                }
                let state = if planes.len() == 1 {
                    1
                } else {
                    let row = rows.iter().position(|row| row >> column & 1 == 1).unwrap_or(0);
                    Square::state(planes, column as usize, top + row)
                };
                let index = (y + block_y) * self.columns + x + (column >> shift) as i32;
                (self.visit)(index as usize, state, count as f32 * share);
            }
        }
    }
}

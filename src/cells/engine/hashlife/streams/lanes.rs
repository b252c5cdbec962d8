//! Proving that two layers which drift along one axis never touch.
//!
//! A *lane* is a line along the axis. After each period a drifting node's cells are back in their lanes, and in between
//! they stray by at most a cell a generation. Layers touch only if one neighbourhood holds cells of both.

use super::Layers;
use super::drift::{AXES, PERIOD};
use crate::engine::hashlife::walk::{Stopped, Walk};
use crate::engine::hashlife::{EMPTY, Id, bits};
use crate::pattern::{Node, Square};

/// How the lane's number grows to the east and to the south, on each axis of `drift.rs`.
const ACROSS: [[i32; 2]; AXES] = [[0, 1], [1, 0], [1, -1], [1, 1]];
/// How far from its cells a layer claims the lanes: as far as they stray, and one more for their neighbours.
const CLAIM: i32 = (PERIOD as i32 - 1) + 1;
/// The lanes of larger nodes would not fit their numbers.
const HIGHEST_LEVEL: u32 = 29;
/// Beyond so many spans, a node also claims the lanes between some of them.
const MOST_SPANS: usize = 16;

/// A first and a last lane, counted from the node's corner.
pub type Span = [i32; 2];

/// Positive if there are no lanes in common.
fn gap(a: Span, b: Span) -> i32 {
    a[0].max(b[0]) - a[1].min(b[1])
}

/// Whether ships at these places would claim different lanes, with room for their own width.
pub fn are_well_apart(a: [i32; 2], b: [i32; 2], axis: usize) -> bool {
    let [per_column, per_row] = ACROSS[axis];
    let lane_of = |[x, y]: [i32; 2]| x.wrapping_mul(per_column).wrapping_add(y.wrapping_mul(per_row));
    lane_of(a).abs_diff(lane_of(b)) > 6 * CLAIM as u32
}

#[derive(Default)]
struct Claim {
    spans: [Span; MOST_SPANS],
    count: usize,
}

impl Claim {
    fn add(&mut self, mut new: Span) {
        while let Some(nearest) = (0..self.count).min_by_key(|&at| gap(self.spans[at], new)) {
            let old = self.spans[nearest];
            if gap(old, new) > 0 && self.count < MOST_SPANS {
                break;
            }
            new = [old[0].min(new[0]), old[1].max(new[1])];
            self.count -= 1;
            self.spans[nearest] = self.spans[self.count];
        }
        self.spans[self.count] = new;
        self.count += 1;
    }

    fn add_cells(&mut self, cells: &Square, [per_column, per_row]: [i32; 2]) {
        let margin = CLAIM * (per_column.abs() + per_row.abs());
        for y in (0..Square::SIDE).filter(|&y| cells.row(y) != 0) {
            let lane_of = |x: u32| x as i32 * per_column + y as i32 * per_row;
            self.add([lane_of(cells.row(y).trailing_zeros()) - margin, lane_of(cells.row(y).ilog2()) + margin]);
        }
    }
}

impl Walk<'_> {
    /// Whether two layers claim no lane in common.
    pub(super) fn keep_apart(&mut self, [first, second]: Layers, level: u32, axis: usize) -> Result<bool, Stopped> {
        if first == EMPTY || second == EMPTY {
            return Ok(true);
        }
        if level > HIGHEST_LEVEL {
            return Ok(false);
        }
        let firsts = self.claim(first, level, axis)?;
        let mut seconds = self.claim(second, level, axis)?;
        let spans = &self.life.notes.spans;
        Ok(seconds.all(|second| firsts.clone().all(|first| gap(*spans.at(first), *spans.at(second)) > 0)))
    }

    /// Where the spans that a node claims are in the notes. Before them come the axis and their count.
    fn claim(&mut self, node: Id, level: u32, axis: usize) -> Result<std::ops::Range<u32>, Stopped> {
        let notes = &self.life.notes;
        let mut start = notes.claims.get(node);
        if start == 0 || notes.spans.at(start - 1)[0] != axis as i32 {
            start = self.note_claim(node, level, axis)?;
        }
        Ok(start..start + self.life.notes.spans.at(start - 1)[1] as u32)
    }

    #[inline(never)]
    fn note_claim(&mut self, node: Id, level: u32, axis: usize) -> Result<u32, Stopped> {
        self.check_fuel()?;
        let children = self.life.store.branches.children(node);
        let mut claim = Claim::default();
        if level == Node::LEAF_LEVEL {
            claim.add_cells(&bits::first_plane(&self.life.store.leaves, &children), ACROSS[axis]);
        } else {
            let [per_column, per_row] = ACROSS[axis];
            for (index, child) in (0..).zip(children).filter(|&(_, child)| child != EMPTY) {
                let corner = (index % 2 * per_column + index / 2 * per_row) << (level - 1);
                for at in self.claim(child, level - 1, axis)? {
                    let [first, last] = *self.life.notes.spans.at(at);
                    claim.add([corner + first, corner + last]);
                }
            }
        }
        let notes = &mut self.life.notes;
        notes.spans.push([axis as i32, claim.count as i32]);
        let start = notes.spans.len;
        notes.claims.set(node, start);
        for &span in &claim.spans[..claim.count] {
            notes.spans.push(span);
        }
        self.burn_fuel(&[node], level);
        Ok(start)
    }
}

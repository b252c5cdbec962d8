//! Larger than Life, by running sums.
//!
//! The block and its border are summed along each row, and those sums are summed again downwards: straight down or along
//! the diagonals, as the edges of the shape run. A cell's count is then a few differences of table entries at fixed
//! offsets: two for a square and four for a diamond or a hexagon at any range, and two for each step in a disc's outline.
//! Eight cells are counted at a time, and only those that are near enough to the live ones to be born.
//!
//! Where states differ in weight, each weight has a layer of tables to itself. Triangles are counted both ways up.

mod counts;
mod layout;
mod plan;
mod surroundings;

use super::{Around, Change, ITSELF, Kernel, Traits};
use crate::pattern::Square;
use crate::rule::{Definition, LargerThanLife};
use bytemuck::{Zeroable, cast};
use counts::{CountLanes, within};
use layout::{Layout, Tap};
use plan::Plan;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use surroundings::Surroundings;
use wide::{i16x8, i32x8};

#[inline(never)]
pub fn kernel(rule: &LargerThanLife) -> Rc<dyn Kernel> {
    let plan = Plan::new(rule);
    if plan.heaviest * (2 * rule.range() + 1).pow(2) < i64::from(i16::MAX) {
        Rc::new(Summing::<i16x8>::new(plan))
    } else {
        Rc::new(Summing::<i32x8>::new(plan))
    }
}

struct Summing<C: CountLanes> {
    plan: Plan,
    /// The plan's limits, in every lane.
    limits: [Vec<(C, C)>; 4],
    /// For each byte, how many of its lowest 1, 2, … 8 bits are set, and the last of those in every lane.
    running: Vec<[C; 2]>,
    /// Room for the cells of each layer, and for their sums.
    workspace: RefCell<(Vec<Surroundings>, Vec<C::Count>)>,
}

impl<C: CountLanes> Summing<C> {
    fn new(plan: Plan) -> Self {
        let running = |byte: u32| {
            let count = |lane: usize| (byte % (2 << lane)).count_ones() as i32;
            [C::from_fn(&count), C::from_fn(&|_| count(7))]
        };
        let in_lanes = |&(low, high): &(i32, i32)| (C::from_fn(&|_| low), C::from_fn(&|_| high));
        let cells = plan.layers.iter().map(|_| Surroundings::new(plan.traits, plan.layout.margin)).collect();
        Self {
            limits: plan.limits.each_ref().map(|limits| limits.iter().map(in_lanes).collect()),
            running: (0..256).map(running).collect(),
            workspace: RefCell::new((cells, vec![Zeroable::zeroed(); plan.layers.len() * plan.layout.size() + 8])),
            plan,
        }
    }

    /// Sums what the counts in some columns and rows of the block need. Whatever is left around that cancels out.
    #[inline(never)]
    fn fill_sums(&self, sums: &mut [C::Count], cells: &Surroundings, [columns, judged]: &[Range<usize>; 2]) {
        let Layout { stride, rows, slants, margin, .. } = self.plan.layout;
        let first_byte = columns.start / 8;
        let offsets = &cells.byte_offsets[first_byte..(columns.end + 2 * margin).div_ceil(8)];
        let running = &self.running[..256];
        for (table, slant) in slants.iter().enumerate() {
            for row in judged.start..judged.end + 2 * self.plan.traits.range {
                let bytes = cells.row(row);
                let (earlier, current) = sums.split_at_mut((table * rows + row + 1) * stride + 4 + 8 * first_byte);
                let above = &earlier[(earlier.len() - stride).wrapping_add_signed(-slant)..];
                let above = above.as_chunks::<8>().0;
                let current = current.as_chunks_mut::<8>().0;
                let above = &above[..offsets.len()];
                let current = &mut current[..offsets.len()];
                let mut before = C::zeroed();
                for at in 0..offsets.len() {
                    let [counts, total] = running[usize::from(bytes[offsets[at]])];
                    current[at] = cast(before + counts + cast(above[at]));
                    before = before + total;
                }
            }
        }
    }

    /// Which cells in a part of a square have a count that gives life, given the sums from its corner on and which are
    /// alive. There must be some columns.
    #[inline(never)]
    fn judge(
        &self,
        sums: &[C::Count],
        taps: &[Tap],
        alive: &Square,
        odd: bool,
        [columns, rows]: &[Range<usize>; 2],
    ) -> Square {
        let mut lives = Square::EMPTY;
        let first = 2 * usize::from(odd);
        let stride = self.plan.layout.stride;
        let births = &self.limits[first][..];
        let survivals = &self.limits[first + 1][..];
        let judged = u32::MAX >> (Square::SIDE - columns.len()) << columns.start;
        for y in rows.clone() {
            let load = |tap: usize| -> [C; 4] {
                let eights = sums[y * stride + tap..y * stride + tap + 32].as_chunks::<8>().0;
                [cast(eights[0]), cast(eights[1]), cast(eights[2]), cast(eights[3])]
            };
            let mut counts = [C::zeroed(); 4];
            for &Tap { plus, minus, weight } in taps {
                let [a, b, c, d] = difference(load(minus), load(plus));
                counts = if weight == 1 {
                    difference(counts, [a, b, c, d])
                } else {
                    let weight = C::all(weight);
                    difference(counts, [a * weight, b * weight, c * weight, d * weight])
                };
            }
            let alive = alive.row(y);
            lives.set_row(y, judged & (!alive & within(counts, births) | alive & within(counts, survivals)));
        }
        lives
    }
}

#[inline(always)]
fn difference<C: CountLanes>([a, b, c, d]: [C; 4], [e, f, g, h]: [C; 4]) -> [C; 4] {
    [a - e, b - f, c - g, d - h]
}

impl<C: CountLanes> Kernel for Summing<C> {
    fn traits(&self) -> Traits {
        self.plan.traits
    }

    fn advance(&self, from: &[Square], around: &Around, odd: bool, into: &mut [Square]) -> Change {
        let (layers, sums) = &mut *self.workspace.borrow_mut();
        let judged = self.plan.gather(layers, from, around);
        if !judged.iter().any(Range::is_empty) {
            for (layer, cells) in layers.iter().enumerate() {
                self.fill_sums(&mut sums[layer * self.plan.layout.size()..], cells, &judged);
            }
        }
        let judge =
            |corner: usize, taps: &[Tap], alive: &Square, part: &_| self.judge(&sums[corner..], taps, alive, odd, part);
        self.plan.write(&from[around[ITSELF] as usize * into.len()..], &judged, &judge, into)
    }
}

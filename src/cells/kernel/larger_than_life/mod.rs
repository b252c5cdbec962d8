//! Larger than Life, by running sums.
//!
//! The block and its border are summed along each row, and those sums are summed again downwards: straight down for
//! a square or a disc, along both diagonals for a diamond. A cell's count is then a few differences of table entries
//! at fixed offsets: two for a square and four for a diamond at any range, and two for each step in a disc's outline.
//! Eight cells are counted at a time, and only those that are near enough to the live ones to be born.

mod counts;
mod layout;
mod surroundings;

use super::circuit::{Circuit, Signal};
use super::{Around, Change, ITSELF, Kernel, Traits, generations, planes_for};
use crate::pattern::Square;
use crate::rule::{Definition, LargerThanLife};
use bytemuck::{Zeroable, cast};
use counts::{Counts, within};
use layout::Layout;
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use surroundings::Surroundings;
use wide::{i16x8, i32x8};

#[inline(never)]
pub fn kernel(rule: &LargerThanLife) -> Rc<dyn Kernel> {
    if (2 * rule.range as i32 + 1).pow(2) < i16::MAX.into() {
        Rc::new(Summing::<i16x8>::new(rule))
    } else {
        Rc::new(Summing::<i32x8>::new(rule))
    }
}

struct Summing<C: Counts> {
    traits: Traits,
    layout: Layout,
    /// A count is the sum of `sums[here + a] - sums[here + b]` over these (a, b).
    taps: Vec<(usize, usize)>,
    /// The counts, middle cell included, that give life to a dead cell and to a live one, as open intervals. Even
    /// generations have the first two, and odd ones the others.
    limits: [Vec<(C, C)>; 4],
    /// Further than this from the box around the live cells, too few of them are in range for a birth.
    growth: usize,
    /// For each byte, how many of its lowest 1, 2, … 8 bits are set, and the last of those in every lane.
    running: Vec<[C; 2]>,
    /// A cell's next state, from its state and whether it would live if there were only two.
    fade: Circuit,
    /// Room for the live cells, and for their sums.
    workspace: RefCell<(Surroundings, Vec<C::Count>)>,
}

impl<C: Counts> Summing<C> {
    fn new(rule: &LargerThanLife) -> Self {
        let (range, planes) = (rule.range as usize, planes_for(rule.states));
        let layout = Layout::new(rule.shape, range);
        let side = layout.side;
        let taps = layout.taps(rule.shape, range as isize);
        let open = |spans: &[(u32, u32)], extra: i32| {
            let limit = |count: i32| C::from_fn(&|_| count);
            spans.iter().map(|&(low, high)| (limit(low as i32 + extra - 1), limit(high as i32 + extra + 1))).collect()
        };
        let running = |byte: u32| {
            let count = |lane: usize| (byte % (2 << lane)).count_ones() as i32;
            [C::from_fn(&count), C::from_fn(&|_| count(7))]
        };
        let mut fade = Circuit::new(planes + 1);
        let state: Vec<_> = (0..planes).map(Signal::input).collect();
        generations::set_outputs(&mut fade, &state, Signal::input(planes), rule.states);
        let traits = Traits {
            planes,
            span: side / Square::SIDE,
            range,
            stride: 1,
            alternates: rule.alternates(),
            fills_space: rule.fills_space(),
            cost: ((layout.size() + side * side * taps.len()) / 16 * size_of::<C::Count>()) as u32,
        };
        let (even, odd) = (rule.as_stored(false), rule.as_stored(true));
        let uncounted = i32::from(!even.counts_middle);
        let least_birth = even.birth.iter().chain(&odd.birth).map(|span| span.0 as usize).min().unwrap_or(usize::MAX);
        Self {
            traits,
            growth: (range + 1).saturating_sub(least_birth.div_ceil(2 * range + 1)),
            limits: [
                open(&even.birth, 0),
                open(&even.survival, uncounted),
                open(&odd.birth, 0),
                open(&odd.survival, uncounted),
            ],
            workspace: RefCell::new((
                Surroundings::new(traits, layout.margin),
                vec![Zeroable::zeroed(); layout.size() + 8],
            )),
            running: (0..256).map(running).collect(),
            layout,
            taps,
            fade,
        }
    }

    /// Sums what the counts in some columns and rows of the block need. Whatever is left around that cancels out.
    #[inline(never)]
    fn fill_sums(&self, sums: &mut [C::Count], cells: &Surroundings, [columns, judged]: &[Range<usize>; 2]) {
        let Layout { stride, rows, slants, margin, .. } = self.layout;
        let first_byte = columns.start / 8;
        let (offsets, running) =
            (&cells.byte_offsets[first_byte..(columns.end + 2 * margin).div_ceil(8)], &self.running[..256]);
        for (table, slant) in slants.iter().enumerate() {
            for row in judged.start..judged.end + 2 * self.traits.range {
                let bytes = cells.row(row);
                let (earlier, current) = sums.split_at_mut((table * rows + row + 1) * stride + 4 + 8 * first_byte);
                let above = &earlier[(earlier.len() - stride).wrapping_add_signed(-slant)..];
                let (above, current) = (above.as_chunks::<8>().0, current.as_chunks_mut::<8>().0);
                let (above, current) = (&above[..offsets.len()], &mut current[..offsets.len()]);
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
    fn judge(&self, sums: &[C::Count], alive: &Square, odd: bool, [columns, rows]: [Range<usize>; 2]) -> Square {
        let mut lives = Square::EMPTY;
        let (first, stride) = (2 * usize::from(odd), self.layout.stride);
        let (births, survivals) = (&self.limits[first][..], &self.limits[first + 1][..]);
        let Some((&(plus, minus), others)) = self.taps.split_first() else { return lives };
        let judged = u32::MAX >> (Square::SIDE - columns.len()) << columns.start;
        for y in rows {
            let load = |tap: usize| -> [C; 4] {
                let eights = sums[y * stride + tap..y * stride + tap + 32].as_chunks::<8>().0;
                [cast(eights[0]), cast(eights[1]), cast(eights[2]), cast(eights[3])]
            };
            let mut counts = difference(load(plus), load(minus));
            for &(plus, minus) in others {
                counts = difference(counts, difference(load(minus), load(plus)));
            }
            let alive = alive.row(y);
            lives.set_row(y, judged & (!alive & within(counts, births) | alive & within(counts, survivals)));
        }
        lives
    }
}

#[inline(always)]
fn difference<C: Counts>([a, b, c, d]: [C; 4], [e, f, g, h]: [C; 4]) -> [C; 4] {
    [a - e, b - f, c - g, d - h]
}

impl<C: Counts> Kernel for Summing<C> {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn advance(&self, from: &[Square], around: &Around, odd: bool, into: &mut [Square]) -> Change {
        let Traits { planes, span, range, fills_space, .. } = self.traits;
        let (cells, sums) = &mut *self.workspace.borrow_mut();
        let side = span * Square::SIDE;
        let judged = cells.gather(from, around).map(|Range { start, end }| {
            let grown = start.saturating_sub(range + self.growth)..(end + self.growth).saturating_sub(range).min(side);
            if fills_space { 0..side } else { grown }
        });
        let is_barren = judged.iter().any(Range::is_empty);
        if !is_barren {
            self.fill_sums(sums, cells, &judged);
        }
        let own = from[around[ITSELF] as usize * into.len()..].chunks_exact(planes);
        let mut change = Change(0);
        for (index, (own, into)) in own.zip(into.chunks_exact_mut(planes)).enumerate() {
            let corner = (index / span * self.layout.stride + index % span) * Square::SIDE;
            let clipped = |lines: &Range<usize>, square: usize| {
                let [start, end] = [lines.start, lines.end].map(|line| line.saturating_sub(square * Square::SIDE));
                start.min(Square::SIDE)..end.min(Square::SIDE)
            };
            let (columns, rows) = (clipped(&judged[0], index % span), clipped(&judged[1], index / span));
            let lives = if columns.is_empty() {
                Square::EMPTY
            } else {
                self.judge(&sums[corner..], &own[0], odd, [columns, rows])
            };
            let change_by = |next: &[Square], into| Change::by_writing(next, into, index, &self.traits).0;
            change.0 |= if planes == 1 {
                change_by(&[lives], into)
            } else {
                change_by(&self.fade.evaluate(&|index| *own.get(index).unwrap_or(&lives))[..planes], into)
            };
        }
        change
    }
}

//! All of the kernel that does not depend on how wide its counts are.

use super::layout::{Layout, Tap};
use super::surroundings::Surroundings;
use crate::kernel::circuit::{Circuit, Signal};
use crate::kernel::{Around, Change, Traits, generations, planes_for};
use crate::pattern::Square;
use crate::rule::{Definition, LargerThanLife};
use std::ops::Range;

/// The columns and the rows of a block or a square that are judged.
pub type Part = [Range<usize>; 2];

/// Tells which cells in a part of a square get life, given where its sums begin, the taps, and which cells are alive.
type Judge<'a> = &'a dyn Fn(usize, &[Tap], &Square, &Part) -> Square;

pub struct Plan {
    pub traits: Traits,
    pub layout: Layout,
    /// The states that each layer counts.
    pub layers: Vec<Vec<u8>>,
    /// The most that one cell can add to a count, or take from it.
    pub heaviest: i64,
    /// The counts that give life to a dead cell and to a live one, as open intervals. Even generations have the first
    /// two, and odd ones the others.
    pub limits: [Vec<(i32, i32)>; 4],
    /// Those of every cell or, among triangles, those where x + y is even and then those where it is odd.
    taps: Vec<Vec<Tap>>,
    /// Further than this from the box around the cells that count, too few of them are in range for a birth.
    growth: usize,
    /// A cell's next state, from its state and whether it would live if there were only two.
    fade: Circuit,
}

impl Plan {
    #[inline(never)]
    pub fn new(rule: &LargerThanLife) -> Self {
        let range = rule.range() as usize;
        let planes = planes_for(rule.states);
        let lattice = rule.lattice();
        let layout = Layout::new(&rule.shape, range);
        // Weights are taken relative to that of a dead cell. Live cells have a layer in any case, to tell where they are.
        let factor_of = |state: u8| rule.weight_of_state(state, 0) - rule.weight_of_state(0, 0);
        let mut layers = vec![vec![1]];
        for state in (2..rule.states).map(|state| state as u8).filter(|&state| factor_of(state) != 0) {
            match layers.iter_mut().find(|layer| factor_of(layer[0]) == factor_of(state)) {
                Some(layer) => layer.push(state),
                None => layers.push(vec![state]),
            }
        }
        let heaviest = std::cell::Cell::new(1);
        let mut taps = Vec::new();
        for parity in 0..1 + usize::from(lattice.is_triangular()) {
            let down = if lattice.points_up(parity == 1) { -1 } else { 1 };
            let mut all = Vec::new();
            for (index, layer) in layers.iter().enumerate() {
                let weight = |dx, dy: i32| {
                    let weight = factor_of(layer[0]) * rule.shape.weight(rule.range as i32, dx, down * dy);
                    heaviest.set(weight.abs().max(heaviest.get()));
                    weight
                };
                let start = index * layout.size();
                let in_layer = |tap: Tap| Tap { plus: start + tap.plus, minus: start + tap.minus, ..tap };
                all.extend(layout.taps(&weight).into_iter().map(in_layer));
            }
            taps.push(all);
        }
        let stored = [rule.as_stored(false), rule.as_stored(true)];
        let empty = rule.count_in_empty_space();
        let uncounted =
            rule.shape.weight(rule.range as i32, 0, 0) - rule.weight(0, 0) - i32::from(stored[0].counts_middle);
        let limits: [Vec<_>; 4] = std::array::from_fn(|index| {
            let rule = &stored[index / 2];
            let (spans, extra) =
                if index % 2 == 0 { (&rule.birth, -empty) } else { (&rule.survival, uncounted - empty) };
            spans.iter().map(|&(low, high)| (low as i32 + extra - 1, high as i32 + extra + 1)).collect()
        });
        let least_birth = limits[0].iter().chain(&limits[2]).map(|limit| (limit.0 + 1).max(0) as usize).min();
        let mut fade = Circuit::new(planes + 1);
        let state: Vec<_> = (0..planes).map(Signal::input).collect();
        generations::set_outputs(&mut fade, &state, Signal::input(planes), rule.states);
        let side = layout.side;
        let heaviest = heaviest.get() as usize;
        let traits = Traits {
            planes,
            span: side / Square::SIDE,
            range,
            stride: 1,
            alternates: rule.alternates(),
            fills_space: rule.fills_space(),
            cost: (layers.len() * layout.size() / 8 + side * side / 8 * taps.len() * taps[0].len()) as u32,
        };
        let lines_needed = least_birth.unwrap_or(usize::MAX).div_ceil((2 * range + 1) * heaviest);
        let growth = (range + 1).saturating_sub(lines_needed);
        Self { traits, layout, layers, heaviest: heaviest as i64, limits, taps, growth, fade }
    }

    /// Fills in the cells of each layer, and gives the part of the block where any cell may get life.
    #[inline(never)]
    pub fn gather(&self, layers: &mut [Surroundings], from: &[Square], around: &Around) -> Part {
        let range = self.traits.range;
        let side = self.layout.side;
        let mut occupied = [(usize::MAX, 0); 2];
        for (cells, states) in layers.iter_mut().zip(&self.layers) {
            cells.gather(from, around, states, &mut occupied);
        }
        occupied.map(|(start, end)| {
            let grown = start.saturating_sub(range + self.growth)..(end + self.growth).saturating_sub(range).min(side);
            if self.traits.fills_space { 0..side } else { grown }
        })
    }

    /// Overwrites a block with its next generation, given the squares from its own on.
    #[inline(never)]
    pub fn write(&self, own: &[Square], judged: &Part, judge: Judge, into: &mut [Square]) -> Change {
        let Traits { planes, span, .. } = self.traits;
        let mut change = Change(0);
        for (index, (own, into)) in own.chunks_exact(planes).zip(into.chunks_exact_mut(planes)).enumerate() {
            let corner = (index / span * self.layout.stride + index % span) * Square::SIDE;
            let clipped = |lines: &Range<usize>, square: usize| {
                let [start, end] = [lines.start, lines.end].map(|line| line.saturating_sub(square * Square::SIDE));
                start.min(Square::SIDE)..end.min(Square::SIDE)
            };
            let part = [clipped(&judged[0], index % span), clipped(&judged[1], index / span)];
            let lives = match &self.taps[..] {
                _ if part[0].is_empty() => Square::EMPTY,
                [even, odd] => {
                    let even = judge(corner, even, &own[0], &part);
                    let odd = judge(corner, odd, &own[0], &part);
                    Square::from_rows(&|y| odd.row(y) ^ (odd.row(y) ^ even.row(y)) & 0x5555_5555 << (y % 2))
                }
                taps => judge(corner, &taps[0], &own[0], &part),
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

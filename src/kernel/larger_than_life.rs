//! Larger than Life, by running sums.
//!
//! The block and its border are summed along each row, and those sums are summed again downwards: straight down for
//! a square or a disc, along both diagonals for a diamond. A cell's count is then a few differences of table entries
//! at fixed offsets: two for a square and four for a diamond at any range, and two for each step in a disc's outline.
//! Four cells are counted at a time.

use super::circuit::{Circuit, Signal};
use super::{Around, Change, ITSELF, Kernel, Traits, generations, planes_for};
use crate::pattern::Square;
use crate::rule::{LargerThanLife, Shape};
use std::cell::RefCell;
use wide::i32x4;

pub struct LargerThanLifeKernel {
    traits: Traits,
    layout: Layout,
    /// A count is the sum of `sums[here + a] - sums[here + b]` over these (a, b).
    taps: Vec<(usize, usize)>,
    /// The counts, middle cell included, that give life to a dead cell and to a live one, as open intervals.
    limits: [Vec<(i32, i32)>; 2],
    /// A cell's next state, from its state and whether it would live if there were only two.
    fade: Circuit,
    sums: RefCell<Vec<i32>>,
}

/// The tables of sums lie one after another. Each starts with a row of zeros.
struct Layout {
    /// The columns to either side of the block: more than the range, in whole bytes.
    margin: usize,
    stride: usize,
    rows: usize,
    /// How far to the right each table's sum moves with each row down.
    slants: &'static [isize],
}

impl LargerThanLifeKernel {
    pub fn new(rule: &LargerThanLife) -> Self {
        let (range, planes) = (rule.range as usize, planes_for(rule.states));
        let side = range.next_power_of_two().max(Square::SIDE);
        let margin = (range + 1).next_multiple_of(8);
        let slants: &[isize] = if rule.shape == Shape::Diamond { &[1, -1] } else { &[0] };
        let layout = Layout { margin, stride: side + 2 * margin + 8, rows: side + 2 * range + 1, slants };
        let taps = layout.taps(rule.shape, range as isize);
        let open = |spans: &[(u32, u32)], extra: i32| {
            spans.iter().map(|&(low, high)| (low as i32 + extra - 1, high as i32 + extra + 1)).collect()
        };
        let mut fade = Circuit::new(planes + 1);
        let state: Vec<_> = (0..planes).map(Signal::input).collect();
        generations::set_outputs(&mut fade, &state, Signal::input(planes), rule.states);
        let size = layout.stride * layout.rows * slants.len();
        Self {
            traits: Traits {
                planes,
                span: side / Square::SIDE,
                range,
                alternates: false,
                fills_space: rule.birth.iter().any(|span| span.0 == 0),
                cost: ((size + side * side * taps.len()) / 4) as u32,
            },
            limits: [open(&rule.birth, 0), open(&rule.survival, i32::from(!rule.counts_middle))],
            sums: RefCell::new(vec![0; size + 8]),
            layout,
            taps,
            fade,
        }
    }

    fn fill_sums(&self, sums: &mut [i32], from: &[Square], around: &Around) {
        let (Traits { planes, span, range, .. }, Layout { margin, stride, rows, slants }) = (self.traits, &self.layout);
        let (side, width) = (span * Square::SIDE, stride - 8);
        let mut cells = [0u32; 5 * 16];
        for row in 1..*rows {
            // Coordinates count from the corner of the north-west block. `cells` starts a block further left.
            let y = side - range + row - 1;
            for column in (side - range) / 32..(2 * side + range).div_ceil(32) {
                let square = (y % side / 32 * span + column % span) * planes;
                let planes =
                    &from[around[column / span * 3 + y / side] as usize * span * span * planes + square..][..planes];
                cells[span + column] = planes[1..].iter().fold(planes[0].row(y), |alive, plane| alive & !plane.row(y));
            }
            let words = cells.map(u32::to_le);
            let bytes = &bytemuck::cast_slice::<u32, u8>(&words)[(2 * side - margin) / 8..][..width / 8];
            for (table, slant) in slants.iter().enumerate() {
                let (earlier, current) = sums.split_at_mut((table * rows + row) * stride + 4);
                let above = &earlier[(earlier.len() - stride).wrapping_add_signed(-slant)..];
                let (above, current) = (above.as_chunks::<8>().0, current.as_chunks_mut::<8>().0);
                let mut before = i32x4::ZERO;
                for ((&byte, above), current) in bytes.iter().zip(above).zip(current) {
                    let [low, high] = RUNNING_COUNTS[usize::from(byte)];
                    let [above_low, above_high]: [i32x4; 2] = bytemuck::cast(*above);
                    *current = bytemuck::cast([before + low + above_low, before + high + above_high]);
                    before += i32x4::splat(high.as_array()[3]);
                }
            }
        }
    }

    /// Which of 32 cells in a row have a count that gives life, for a dead cell and for a live one.
    fn judge_row(&self, sums: &[i32], here: usize) -> [u32; 2] {
        let load =
            |start: usize| bytemuck::pod_read_unaligned::<Counts>(bytemuck::cast_slice(&sums[here + start..][..32]));
        let mut counts = [i32x4::ZERO; 8];
        for &(plus, minus) in &self.taps {
            let (plus, minus) = (load(plus), load(minus));
            counts = each_vector(|i| counts[i] + plus[i] - minus[i]);
        }
        let mut verdicts = [0; 2];
        for (verdict, limits) in verdicts.iter_mut().zip(&self.limits) {
            for &(low, high) in limits {
                let (low, high) = (i32x4::splat(low), i32x4::splat(high));
                let [a, b, c, d, e, f, g, h] =
                    each_vector(|i| (counts[i].simd_gt(low) & high.simd_gt(counts[i])).to_bitmask() << (4 * i));
                *verdict |= a | b | c | d | e | f | g | h;
            }
        }
        verdicts
    }
}

type Counts = [i32x4; 8];

#[inline(always)]
fn each_vector<T>(at: impl Fn(usize) -> T) -> [T; 8] {
    [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)]
}

/// For each byte, how many of its lowest 1, 2, … 8 bits are set.
static RUNNING_COUNTS: [[i32x4; 2]; 256] = {
    const fn count(byte: usize, bits: u32) -> i32 {
        (byte % (1 << bits)).count_ones() as i32
    }
    let mut table = [[i32x4::ZERO; 2]; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte][0] = i32x4::new([count(byte, 1), count(byte, 2), count(byte, 3), count(byte, 4)]);
        table[byte][1] = i32x4::new([count(byte, 5), count(byte, 6), count(byte, 7), count(byte, 8)]);
        byte += 1;
    }
    table
};

impl Layout {
    /// The taps for the block's top-left cell. A row from -w to w is its running sum at w less that at -w - 1.
    fn taps(&self, shape: Shape, range: isize) -> Vec<(usize, usize)> {
        let at = |table: usize, x: isize, y: isize| {
            ((table * self.rows * self.stride + self.margin + 4) as isize + (y + range + 1) * self.stride as isize + x)
                as usize
        };
        if shape == Shape::Diamond {
            return vec![
                (at(0, range, 0), at(0, -1, -range - 1)),
                (at(1, 0, range), at(1, range, 0)),
                (at(1, 0, -range - 1), at(1, -range - 1, 0)),
                (at(0, -range - 1, 0), at(0, -1, range)),
            ];
        }
        let half_width = |y: isize| match shape {
            _ if y.abs() > range => None,
            Shape::Disc => Some((range * range + range - y * y).isqrt()),
            _ => Some(range),
        };
        let mut taps = Vec::new();
        for y in (-range - 1..=range).filter(|&y| half_width(y) != half_width(y + 1)) {
            taps.extend(half_width(y).map(|w| (at(0, w, y), at(0, -w - 1, y))));
            taps.extend(half_width(y + 1).map(|w| (at(0, -w - 1, y), at(0, w, y))));
        }
        taps
    }
}

impl Kernel for LargerThanLifeKernel {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn advance(&self, from: &[Square], around: &Around, _: bool, into: &mut [Square]) -> Change {
        let Traits { planes, span, .. } = self.traits;
        let sums = &mut self.sums.borrow_mut()[..];
        self.fill_sums(sums, from, around);
        let own = from[around[ITSELF] as usize * into.len()..].chunks_exact(planes);
        let mut change = Change(0);
        for (index, (own, into)) in own.zip(into.chunks_exact_mut(planes)).enumerate() {
            let corner = (index / span * self.layout.stride + index % span) * Square::SIDE;
            let lives = Square::from_rows(&|y| {
                let [born, survives] = self.judge_row(sums, corner + y * self.layout.stride);
                born & !own[0].row(y) | survives & own[0].row(y)
            });
            let input = |index: usize| *own.get(index).unwrap_or(&lives);
            change.0 |= Change::by_writing(&self.fade.evaluate(&input)[..planes], into, index, &self.traits).0;
        }
        change
    }
}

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

/// An array of an expression's values for the eight vectors of a row. A closure would not be inlined.
macro_rules! each_vector {
    ($index:ident => $value:expr) => {
        each_vector!($index => $value; 0 1 2 3 4 5 6 7)
    };
    ($index:ident => $value:expr; $($at:literal)*) => {
        [$({
            let $index: usize = $at;
            $value
        }),*]
    };
}

pub struct LargerThanLifeKernel {
    traits: Traits,
    layout: Layout,
    /// A count is the sum of `sums[here + a] - sums[here + b]` over these (a, b).
    taps: Vec<(usize, usize)>,
    /// The counts, middle cell included, that give life to a dead cell and to a live one, as open intervals.
    limits: [Vec<(i32, i32)>; 2],
    /// A cell's next state, from its state and whether it would live if there were only two.
    fade: Circuit,
    /// Room for the rows of bits, and for their sums.
    workspace: RefCell<(Vec<u32>, Vec<i32>)>,
}

/// The tables of sums lie one after another. Each starts with a row of zeros.
struct Layout {
    /// The columns to either side of the block: more than the range, in whole bytes.
    margin: usize,
    stride: usize,
    rows: usize,
    /// The words in a row of bits.
    line: usize,
    /// How far to the right each table's sum moves with each row down.
    slants: &'static [isize],
}

impl LargerThanLifeKernel {
    #[inline(never)]
    pub fn new(rule: &LargerThanLife) -> Self {
        let (range, planes) = (rule.range as usize, planes_for(rule.states));
        let side = range.next_power_of_two().max(Square::SIDE);
        let margin = (range + 1).next_multiple_of(8);
        let slants: &[isize] = if rule.shape == Shape::Diamond { &[1, -1] } else { &[0] };
        let layout = Layout {
            margin,
            stride: side + 2 * margin + 8,
            rows: side + 2 * range + 1,
            line: 3 * side / Square::SIDE + 2,
            slants,
        };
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
            workspace: RefCell::new((vec![0; layout.line * layout.rows], vec![0; size + 8])),
            layout,
            taps,
            fade,
        }
    }

    /// Copies out the live cells of the block and its border, as rows of bits. They start at the west block's corner,
    /// `range` rows above the block, with an empty word before each row.
    fn gather(&self, lines: &mut [u32], from: &[Square], around: &Around) {
        let Traits { planes, span, range, .. } = self.traits;
        let (side, border) = (span * Square::SIDE, range.div_ceil(Square::SIDE));
        for down in span - border..2 * span + border {
            let rows = (down * 32).max(side - range)..(down * 32 + 32).min(2 * side + range);
            for across in span - border..2 * span + border {
                let block = around[across / span * 3 + down / span] as usize;
                let square = &from[((block * span + down % span) * span + across % span) * planes..][..planes];
                let alive = square[0].zip(&Square::occupied(&square[1..]), |first, others| first & !others);
                for y in rows.clone() {
                    lines[(y + range - side) * self.layout.line + 1 + across] = alive.row(y).to_le();
                }
            }
        }
    }

    fn fill_sums(&self, sums: &mut [i32], lines: &[u32]) {
        let Layout { margin, stride, rows, line, slants } = self.layout;
        let bytes: &[u8] = bytemuck::cast_slice(lines);
        let first = 4 + self.traits.span * 4 - margin / 8;
        for (table, slant) in slants.iter().enumerate() {
            for row in 1..rows {
                let bytes = &bytes[(row - 1) * line * 4 + first..][..stride / 8 - 1];
                let (earlier, current) = sums.split_at_mut((table * rows + row) * stride + 4);
                let above = &earlier[(earlier.len() - stride).wrapping_add_signed(-slant)..];
                let (above, current) = (above.as_chunks::<8>().0, current.as_chunks_mut::<8>().0);
                let (above, current) = (&above[..bytes.len()], &mut current[..bytes.len()]);
                let mut before = i32x4::ZERO;
                for at in 0..bytes.len() {
                    let [low, high] = RUNNING_COUNTS[usize::from(bytes[at])];
                    let [above_low, above_high]: [i32x4; 2] = bytemuck::cast(above[at]);
                    current[at] = bytemuck::cast([before + low + above_low, before + high + above_high]);
                    before += splat(high.as_array()[3]);
                }
            }
        }
    }

    /// Which of 32 cells in a row have a count that gives life, given which of them are alive.
    #[inline(always)]
    fn judge_row(&self, sums: &[i32], alive: u32) -> u32 {
        let load = |start: usize| bytemuck::cast::<[i32; 32], Counts>(*sums[start..].first_chunk().unwrap_or(&[0; 32]));
        let mut counts = [i32x4::ZERO; 8];
        for &(plus, minus) in &self.taps {
            let (plus, minus) = (load(plus), load(minus));
            counts = each_vector!(i => counts[i] + plus[i] - minus[i]);
        }
        let mut lives = 0;
        for (cells, limits) in [(!alive, &self.limits[0]), (alive, &self.limits[1])] {
            if cells == 0 {
                continue;
            }
            for &(low, high) in limits {
                let (low, high) = (splat(low), splat(high));
                let [a, b, c, d, e, f, g, h] =
                    each_vector!(i => (counts[i].simd_gt(low) & high.simd_gt(counts[i])).to_bitmask() << (4 * i));
                lives |= cells & (a | b | c | d | e | f | g | h);
            }
        }
        lives
    }
}

type Counts = [i32x4; 8];

/// `i32x4::splat` becomes a loop through memory when optimising for size.
#[inline(always)]
fn splat(value: i32) -> i32x4 {
    i32x4::from_array([value, value, value, value])
}

/// For each byte, how many of its lowest 1, 2, … 8 bits are set.
static RUNNING_COUNTS: [[i32x4; 2]; 256] = {
    const fn count(byte: usize, bits: u32) -> i32 {
        (byte % (1 << bits)).count_ones() as i32
    }
    let mut table = [[i32x4::ZERO; 2]; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte][0] = i32x4::from_array([count(byte, 1), count(byte, 2), count(byte, 3), count(byte, 4)]);
        table[byte][1] = i32x4::from_array([count(byte, 5), count(byte, 6), count(byte, 7), count(byte, 8)]);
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
        let (lines, sums) = &mut *self.workspace.borrow_mut();
        self.gather(lines, from, around);
        self.fill_sums(sums, lines);
        let own = from[around[ITSELF] as usize * into.len()..].chunks_exact(planes);
        let mut change = Change(0);
        for (index, (own, into)) in own.zip(into.chunks_exact_mut(planes)).enumerate() {
            let corner = (index / span * self.layout.stride + index % span) * Square::SIDE;
            let lives = Square::from_rows(&|y| self.judge_row(&sums[corner + y * self.layout.stride..], own[0].row(y)));
            let input = |index: usize| *own.get(index).unwrap_or(&lives);
            change.0 |= Change::by_writing(&self.fade.evaluate(&input)[..planes], into, index, &self.traits).0;
        }
        change
    }
}

//! Where the running sums lie, and which of them make up a cell's count.

use crate::pattern::Square;
use crate::rule::Shape;

/// No narrower than any margin. A block cannot be interrupted, so it is no wider than that needs.
const LARGEST_SIDE: usize = 512;

/// The tables of sums lie one after another. Each has a spare row at its top.
pub struct Layout {
    /// That of a block.
    pub side: usize,
    /// The columns to either side of the block: more than the range, in whole bytes.
    pub margin: usize,
    pub stride: usize,
    pub rows: usize,
    /// How far to the right each table's sum moves with each row down.
    pub slants: &'static [isize],
}

impl Layout {
    pub fn new(shape: Shape, range: usize) -> Self {
        let margin = (range + 1).next_multiple_of(8);
        // The border is summed too, so a block should be wide beside it. A disc's time goes to its taps instead.
        let wanted = if shape == Shape::Disc { margin } else { 3 * range };
        let side = wanted.next_power_of_two().clamp(Square::SIDE, LARGEST_SIDE);
        Self {
            side,
            margin,
            stride: side + 2 * margin + 8,
            rows: side + 2 * range + 1,
            slants: if shape == Shape::Diamond { &[1, -1] } else { &[0] },
        }
    }

    /// How many sums the tables hold.
    pub fn size(&self) -> usize {
        self.stride * self.rows * self.slants.len()
    }

    /// The taps for the block's top-left cell. A row from -w to w is its running sum at w less that at -w - 1.
    pub fn taps(&self, shape: Shape, range: isize) -> Vec<(usize, usize)> {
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

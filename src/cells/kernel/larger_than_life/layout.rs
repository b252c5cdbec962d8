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
    range: usize,
}

/// It adds `weight * (sums[here + plus] - sums[here + minus])` to a cell's count.
#[derive(Clone, Copy)]
pub struct Tap {
    pub plus: usize,
    pub minus: usize,
    pub weight: i32,
}

impl Layout {
    pub fn new(shape: &Shape, range: usize) -> Self {
        let margin = (range + 1).next_multiple_of(8);
        let (slants, has_few_taps): (&[isize], _) = match shape {
            Shape::Square | Shape::Cross | Shape::Hash => (&[0], true),
            Shape::Diamond | Shape::Saltire | Shape::Triangle => (&[1, -1], true),
            Shape::Hexagon | Shape::Asterisk | Shape::Tripod => (&[0, 1], true),
            Shape::Star => (&[0, 1, -1], true),
            Shape::Checkerboard | Shape::AlignedCheckerboard => (&[1], false),
            _ => (&[0], false),
        };
        // The border is summed too, so a block should be wide beside it, unless the time goes to the taps instead.
        let side = if has_few_taps { 3 * range } else { margin }.next_power_of_two().clamp(Square::SIDE, LARGEST_SIDE);
        Self { side, margin, stride: side + 2 * margin + 8, rows: side + 2 * range + 1, slants, range }
    }

    /// How many sums the tables hold.
    pub fn size(&self) -> usize {
        self.stride * self.rows * self.slants.len()
    }

    /// The taps for the block's top-left cell.
    ///
    /// A row's count is made of its running sums at the places where the weight steps up or down. Equal steps that lie
    /// in a line along a table's slant make one tap.
    pub fn taps(&self, weight: &dyn Fn(i32, i32) -> i32) -> Vec<Tap> {
        let range = self.range as isize;
        let columns = -range - 1..=range;
        let rows = -range..=range;
        let weight = |x: isize, y: isize| if x.abs() > range { 0 } else { weight(x as i32, y as i32) };
        let index = |x: isize, y: isize| ((y + range) * (2 * range + 2) + x + range + 1) as usize;
        let places = || rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
        let mut steps: Vec<i32> = places().map(|(x, y)| weight(x, y) - weight(x + 1, y)).collect();
        let mut taps = Vec::new();
        for (x, y) in places() {
            let weight = steps[index(x, y)];
            if weight == 0 {
                continue;
            }
            let length = |slant: isize| {
                let is_alike = |x, y| columns.contains(&x) && y <= range && steps[index(x, y)] == weight;
                (0..).take_while(|down| is_alike(x + down * slant, y + down)).count() as isize
            };
            let lines = self.slants.iter().enumerate().map(|(table, &slant)| (length(slant), table, slant));
            let (length, table, slant) = lines.max().unwrap_or_default();
            (0..length).for_each(|down| steps[index(x + down * slant, y + down)] = 0);
            let [plus, minus] = [length - 1, -1].map(|down| {
                let row = table * self.rows + (y + down + range + 1) as usize;
                (row * self.stride + self.margin + 4).wrapping_add_signed(x + down * slant)
            });
            let (plus, minus) = if weight > 0 { (plus, minus) } else { (minus, plus) };
            taps.push(Tap { plus, minus, weight: weight.abs() });
        }
        taps
    }
}

//! The cells that count, of a block and of its border, gathered from the 3 × 3 blocks.

use crate::kernel::{Around, Traits};
use crate::pattern::Square;
use wide::u32x4;

pub struct Surroundings {
    /// Those of all nine blocks, row by row. Only the ones in range are filled in.
    squares: Vec<Square>,
    /// For each square across, the cells whose columns are in range of the middle block, and the same for rows.
    in_range: Vec<[Square; 2]>,
    /// Where each byte of a row lies, counted from the row's first byte in the westmost square.
    pub byte_offsets: Vec<usize>,
    traits: Traits,
}

impl Surroundings {
    /// Rows are read from `margin` columns before the block to as many after it.
    pub fn new(traits: Traits, margin: usize) -> Self {
        let across = 3 * traits.span;
        let side = traits.span * Square::SIDE;
        let range = traits.range;
        let in_range = |index: usize| {
            let start = (side - range) as i64 - (index * Square::SIDE) as i64;
            let end = start + (side + 2 * range) as i64;
            [Square::rectangle(start..end, 0..32), Square::rectangle(0..32, start..end)]
        };
        let byte_offset = |byte: usize| byte / 4 * size_of::<Square>() + Square::byte_offset(byte % 4, 0);
        Self {
            squares: vec![Square::EMPTY; across * across],
            in_range: (0..across).map(in_range).collect(),
            byte_offsets: ((side - margin) / 8..(2 * side + margin) / 8).map(byte_offset).collect(),
            traits,
        }
    }

    /// Takes the cells in some states. It widens `occupied`, which is counted from `range` before the block, to the
    /// columns and the rows that have any in range.
    #[inline(never)]
    pub fn gather(&mut self, from: &[Square], around: &Around, states: &[u8], occupied: &mut [(usize, usize); 2]) {
        let Traits { planes, span, range, .. } = self.traits;
        let side = span * Square::SIDE;
        let border = range.div_ceil(Square::SIDE);
        let shift = span.ilog2();
        let mut include = |axis: usize, square: usize, lines: u32| {
            if lines != 0 {
                let (first, end) = &mut occupied[axis];
                let start = square * Square::SIDE + range;
                *first = (start + lines.trailing_zeros() as usize - side).min(*first);
                *end = (start + Square::SIDE - lines.leading_zeros() as usize - side).max(*end);
            }
        };
        for down in span - border..2 * span + border {
            let mut band = Square::EMPTY;
            for across in span - border..2 * span + border {
                let block = around[(across >> shift) * 3 + (down >> shift)] as usize;
                let square = ((block * span + (down & (span - 1))) * span + (across & (span - 1))) * planes;
                let mut alive = Square::EMPTY;
                if from[square..square + planes].iter().all(Square::is_empty) {
                    self.squares[down * 3 * span + across] = alive;
                    continue;
                }
                for state in states {
                    let mut cells = Square::FULL;
                    for (bit, plane) in from[square..square + planes].iter().enumerate() {
                        let flip = u32x4::splat(u32::from(state >> bit & 1).wrapping_sub(1));
                        cells = cells.zip(plane, |cells, plane| cells & (plane ^ flip));
                    }
                    alive = alive.zip(&cells, |a, b| a | b);
                }
                self.squares[down * 3 * span + across] = alive;
                let in_range =
                    alive.zip(&self.in_range[across][0], |a, b| a & b).zip(&self.in_range[down][1], |a, b| a & b);
                include(0, across, in_range.occupied_columns());
                band = band.zip(&in_range, |a, b| a | b);
            }
            include(1, down, if band.is_empty() { 0 } else { band.occupied_rows() });
        }
    }

    /// The bytes among which those of a row lie, at `byte_offsets`.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u8] {
        let y = row + self.traits.span * Square::SIDE - self.traits.range;
        let squares = &self.squares[y / Square::SIDE * 3 * self.traits.span..];
        &bytemuck::cast_slice(squares)[Square::byte_offset(0, y) - Square::byte_offset(0, 0)..]
    }
}

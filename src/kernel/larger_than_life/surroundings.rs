//! The live cells of a block and of its border, gathered from the 3 × 3 blocks.

use crate::kernel::{Around, Traits};
use crate::pattern::Square;
use std::ops::Range;

pub struct Surroundings {
    /// Those of all nine blocks, row by row. Only the ones in range are filled in.
    squares: Vec<Square>,
    /// For each square across, the cells whose columns are in range of the middle block.
    columns_in_range: Vec<Square>,
    /// Where each byte of a row lies, counted from the row's first byte in the westmost square.
    pub byte_offsets: Vec<usize>,
    traits: Traits,
}

impl Surroundings {
    /// Rows are read from `margin` columns before the block to as many after it.
    pub fn new(traits: Traits, margin: usize) -> Self {
        let (across, side, range) = (3 * traits.span, traits.span * Square::SIDE, traits.range);
        let columns_in_range = |index: usize| {
            let left = (side - range) as i64 - (index * Square::SIDE) as i64;
            Square::rectangle(left..left + (side + 2 * range) as i64, 0..32)
        };
        let byte_offset = |byte: usize| byte / 4 * size_of::<Square>() + Square::byte_offset(byte % 4, 0);
        Self {
            squares: vec![Square::EMPTY; across * across],
            columns_in_range: (0..across).map(columns_in_range).collect(),
            byte_offsets: ((side - margin) / 8..(2 * side + margin) / 8).map(byte_offset).collect(),
            traits,
        }
    }

    /// Gives the rows that have live cells in range. Rows are counted from `range` above the block.
    #[inline(never)]
    pub fn gather(&mut self, from: &[Square], around: &Around) -> Range<usize> {
        let Traits { planes, span, range, .. } = self.traits;
        let (side, border, shift) = (span * Square::SIDE, range.div_ceil(Square::SIDE), span.ilog2());
        let (mut first, mut end) = (usize::MAX, 0);
        for down in span - border..2 * span + border {
            let mut in_range = Square::EMPTY;
            for across in span - border..2 * span + border {
                let block = around[(across >> shift) * 3 + (down >> shift)] as usize;
                let square = ((block * span + (down & (span - 1))) * span + (across & (span - 1))) * planes;
                let mut alive = from[square].zip(&Square::EMPTY, |cells, _| cells);
                for fading in &from[square + 1..square + planes] {
                    alive = alive.zip(fading, |alive, fading| alive & !fading);
                }
                in_range = in_range.zip(&alive.zip(&self.columns_in_range[across], |a, b| a & b), |a, b| a | b);
                self.squares[down * 3 * span + across] = alive;
            }
            let top = down * Square::SIDE;
            let above = (side - range).saturating_sub(top);
            let below = (top + Square::SIDE).saturating_sub(2 * side + range);
            let rows = in_range.occupied_rows() & u32::MAX << above & u32::MAX >> below;
            if rows != 0 {
                first = first.min(top + rows.trailing_zeros() as usize + range - side);
                end = top + Square::SIDE - rows.leading_zeros() as usize + range - side;
            }
        }
        first..end
    }

    /// The bytes among which those of a row lie, at `byte_offsets`.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u8] {
        let y = row + self.traits.span * Square::SIDE - self.traits.range;
        let squares = &self.squares[y / Square::SIDE * 3 * self.traits.span..];
        &bytemuck::cast_slice(squares)[Square::byte_offset(0, y) - Square::byte_offset(0, 0)..]
    }
}

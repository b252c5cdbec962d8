//! Which blocks a change can affect in the next generation.

use super::{ITSELF, Traits};
use crate::pattern::Square;

/// A bit for each entry of an `Around`. It may name too many blocks, never too few.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change(pub u32);

impl Change {
    /// From the changed cells of the square at this index in its block.
    pub fn of_square(cells: &Square, index: usize, traits: &Traits) -> Self {
        if cells.is_empty() {
            return Self(0);
        }
        let columns = cells.folded().to_array().iter().fold(0, |all, lane| all | lane);
        let rows = (0..Square::SIDE).fold(0, |all, y| all | u32::from(cells.row(y) != 0) << y);
        Self::of_lines(columns, rows, index, traits)
    }

    /// From the columns and the rows, not none, of that square which hold changed cells.
    pub fn of_lines(columns: u32, rows: u32, index: usize, traits: &Traits) -> Self {
        let reaches = |lines: u32, squares_before: usize| {
            let before = squares_before * Square::SIDE + lines.trailing_zeros() as usize;
            let after = (traits.span - 1 - squares_before) * Square::SIDE + lines.leading_zeros() as usize;
            (u32::from(before < traits.range), u32::from(after < traits.range))
        };
        let ((west, east), (north, south)) =
            (reaches(columns, index % traits.span), reaches(rows, index / traits.span));
        Self((north | 2 | south << 2) * (west | 1 << 3 | east << 6))
    }

    /// Overwrites the planes of the square at this index in its block.
    pub fn by_writing(planes: &[Square], into: &mut [Square], index: usize, traits: &Traits) -> Self {
        let changed = Square::difference(planes, into);
        into.copy_from_slice(planes);
        Self::of_square(&changed, index, traits)
    }

    pub fn is_any(self) -> bool {
        self.0 >> ITSELF & 1 == 1
    }
}

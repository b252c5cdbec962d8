//! Which blocks a change can affect before changes are next looked for.

use super::{ITSELF, Traits};
use crate::pattern::Square;

/// A bit for each entry of an `Around`. It may name too many blocks, never too few.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change(pub u32);

impl Change {
    /// From the changed cells of the square at this index in its block.
    pub fn of_square(cells: &Square, index: usize, traits: &Traits) -> Self {
        let columns = cells.occupied_columns();
        if columns == 0 {
            return Self(0);
        }
        let rows = cells.occupied_rows();
        let reach = traits.range * traits.stride;
        let reaches = |lines: u32, squares_before: usize| {
            let before = squares_before * Square::SIDE + lines.trailing_zeros() as usize;
            let after = (traits.span - 1 - squares_before) * Square::SIDE + lines.leading_zeros() as usize;
            (u32::from(before < reach), u32::from(after < reach))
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

    pub fn directions(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let direction = (bits != 0).then_some(bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            direction
        })
    }

    pub fn is_any(self) -> bool {
        self.0 >> ITSELF & 1 == 1
    }
}

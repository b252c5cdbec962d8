//! The cells around a cell.

use serde::Serialize;
use tsify::Tsify;

/// The offsets of a 3 × 3 in reading order, as are the bits of an arrangement from the highest.
pub const NEAREST: [(i64, i64); 9] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbourhood {
    Moore,
    VonNeumann,
    /// All but north-east and south-west.
    Hexagonal,
}

impl Neighbourhood {
    /// The neighbours' bits in an arrangement.
    pub fn mask(self) -> usize {
        match self {
            Self::Moore => 0b111_101_111,
            Self::VonNeumann => 0b010_101_010,
            Self::Hexagonal => 0b110_101_011,
        }
    }

    pub fn size(self) -> u32 {
        self.mask().count_ones()
    }

    pub fn contains(self, dx: i64, dy: i64) -> bool {
        NEAREST.iter().position(|&offset| offset == (dx, dy)).is_some_and(|cell| self.mask() >> (8 - cell) & 1 == 1)
    }
}

/// The shape of the cells. They are numbered in rows and columns all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Lattice {
    Square,
    /// Each row lies half a cell to the left of the one above.
    Hexagonal,
    /// A cell points down if x + y is even, and up if it is odd.
    Triangular,
    /// The other way round.
    Upturned,
}

impl Lattice {
    pub fn is_triangular(self) -> bool {
        matches!(self, Self::Triangular | Self::Upturned)
    }

    /// Whether the cell whose x + y has this parity is a triangle that points up.
    pub fn points_up(self, is_odd_place: bool) -> bool {
        self == if is_odd_place { Self::Triangular } else { Self::Upturned }
    }
}

/// What a rule sees when it decides one cell.
pub struct Surroundings<'a> {
    /// The state at an offset from the cell, which is within the rule's range.
    pub state_at: &'a dyn Fn(i64, i64) -> u8,
    /// Whether the generation is odd.
    pub is_odd: bool,
    /// Whether x + y is odd.
    pub is_odd_place: bool,
}

impl Surroundings<'_> {
    pub fn at(&self, dx: i64, dy: i64) -> u8 {
        (self.state_at)(dx, dy)
    }

    /// The state of the cell itself.
    pub fn state(&self) -> u8 {
        self.at(0, 0)
    }

    /// The 3 × 3 in reading order.
    pub fn nearest(&self) -> [u8; 9] {
        NEAREST.map(|(dx, dy)| self.at(dx, dy))
    }

    /// Which of the 3 × 3 are alive.
    pub fn arrangement(&self, is_alive: impl Fn(u8) -> bool) -> usize {
        NEAREST.iter().fold(0, |bits, &(dx, dy)| bits << 1 | usize::from(is_alive(self.at(dx, dy))))
    }
}

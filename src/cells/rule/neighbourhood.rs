//! The cells around a cell.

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

/// What a rule sees when it decides one cell.
pub struct Surroundings<'a> {
    /// The state at an offset from the cell, which is within the rule's range.
    pub state_at: &'a dyn Fn(i64, i64) -> u8,
    /// Whether the generation is odd.
    pub is_odd: bool,
}

impl Surroundings<'_> {
    pub fn at(&self, dx: i64, dy: i64) -> u8 {
        (self.state_at)(dx, dy)
    }

    /// The state of the cell itself.
    pub fn state(&self) -> u8 {
        self.at(0, 0)
    }

    /// Which of the 3 × 3 are alive.
    pub fn arrangement(&self, is_alive: impl Fn(u8) -> bool) -> usize {
        NEAREST.iter().fold(0, |bits, &(dx, dy)| bits << 1 | usize::from(is_alive(self.at(dx, dy))))
    }
}

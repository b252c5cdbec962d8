//! The table that two-state, Generations, History, Super and Investigator rules are built on.

use super::neighbourhood::Neighbourhood;

/// What becomes of the middle of each 3 × 3 arrangement of live and dead cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transitions {
    pub neighbourhood: Neighbourhood,
    /// Golly knows no hexagonal letters, so a rule is spelt with them only if it was given so, and else as a MAP.
    pub has_hexagonal_letters: bool,
    table: [u8; 64],
}

impl Transitions {
    /// The middle cell's bit in an arrangement, whose bits are NW (256), N, NE, W, middle, E, SW, S and SE (1).
    pub const MIDDLE: usize = 16;

    pub fn from_fn(neighbourhood: Neighbourhood, lives: &dyn Fn(usize) -> bool) -> Self {
        let mut table = [0; 64];
        for arrangement in 0..512 {
            table[arrangement / 8] |= u8::from(lives(arrangement)) << (arrangement % 8);
        }
        Self { neighbourhood, has_hexagonal_letters: false, table }
    }

    /// Bit n of `birth` and of `survival` stands for n live neighbours.
    pub fn totalistic(neighbourhood: Neighbourhood, birth: u16, survival: u16) -> Self {
        Self::from_fn(neighbourhood, &|arrangement| {
            let counts = if arrangement & Self::MIDDLE == 0 { birth } else { survival };
            counts >> (arrangement & neighbourhood.mask()).count_ones() & 1 == 1
        })
    }

    #[inline(always)]
    pub fn lives(&self, arrangement: usize) -> bool {
        self.table[arrangement / 8] >> (arrangement % 8) & 1 == 1
    }

    /// Birth and survival as [`Self::totalistic`] takes them, if nothing but the number of neighbours matters.
    pub fn counts(&self) -> Option<(u16, u16)> {
        let mut counts = [0; 2];
        for arrangement in (0..512).filter(|&arrangement| self.lives(arrangement)) {
            counts[usize::from(arrangement & Self::MIDDLE != 0)] |=
                1 << (arrangement & self.neighbourhood.mask()).count_ones();
        }
        (*self == Self::totalistic(self.neighbourhood, counts[0], counts[1])).then_some((counts[0], counts[1]))
    }

    /// Whether an arrangement fares alike however it is turned or mirrored.
    pub fn is_isotropic(&self) -> bool {
        let is_symmetric = |order: [usize; 9]| {
            let turned = |cells: usize| order.iter().fold(0, |turned, bit| turned << 1 | cells >> bit & 1);
            (0..512).all(|cells| self.lives(cells) == self.lives(turned(cells)))
        };
        is_symmetric([6, 7, 8, 3, 4, 5, 0, 1, 2]) && is_symmetric([8, 5, 2, 7, 4, 1, 6, 3, 0])
    }
}

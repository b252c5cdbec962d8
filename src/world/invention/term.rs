//! The words that fill the blanks of a phrase: what an invention declares, and directions.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What is declared is named by its place among those of its sort.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Term {
    Kind(u8),
    Land(u8),
    Amount(u8),
    Trait(u8),
    Way(Way),
}

/// The first eight go round clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Ahead,
    Around,
    AtRandom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Kind,
    Land,
    Amount,
    Trait,
}

impl Sort {
    pub const ALL: [Self; 4] = [Self::Kind, Self::Land, Self::Amount, Self::Trait];

    pub fn term(self, place: usize) -> Term {
        match self {
            Self::Kind => Term::Kind(place as u8),
            Self::Land => Term::Land(place as u8),
            Self::Amount => Term::Amount(place as u8),
            Self::Trait => Term::Trait(place as u8),
        }
    }
}

impl Term {
    pub const GROUND: Self = Self::Kind(0);

    /// A direction has none.
    pub fn sort(self) -> Option<Sort> {
        match self {
            Self::Kind(_) => Some(Sort::Kind),
            Self::Land(_) => Some(Sort::Land),
            Self::Amount(_) => Some(Sort::Amount),
            Self::Trait(_) => Some(Sort::Trait),
            Self::Way(_) => None,
        }
    }

    pub fn place(self) -> usize {
        match self {
            Self::Kind(place) | Self::Land(place) | Self::Amount(place) | Self::Trait(place) => place.into(),
            Self::Way(way) => way as usize,
        }
    }
}

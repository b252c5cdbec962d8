//! Quantities as the page shows them, and what it offers for each.

use crate::world::invention::blanks::Meaning;
use crate::world::invention::value::{MOST_REACH, Quantity, WHOLE_SHARE};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const ONE_PERCENT: f64 = WHOLE_SHARE as f64 / 100.0;
const PERCENTS: &[f64] = &[0.1, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0];
const MOST_NEIGHBOURS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WordNumber {
    Count(u32),
    Percent(f64),
    Slider(u8),
    Trait(u8),
}

pub fn percent_of(share: u32) -> f64 {
    f64::from(share) / ONE_PERCENT
}

pub fn share_of(percent: f64) -> u32 {
    (percent * ONE_PERCENT).round() as u32
}

impl From<Quantity> for WordNumber {
    fn from(quantity: Quantity) -> Self {
        match quantity {
            Quantity::Count(count) => Self::Count(count),
            Quantity::Share(share) => Self::Percent(percent_of(share)),
            Quantity::Slider(place) => Self::Slider(place),
            Quantity::Trait(place) => Self::Trait(place),
        }
    }
}

impl From<WordNumber> for Quantity {
    fn from(number: WordNumber) -> Self {
        match number {
            WordNumber::Count(count) => Self::Count(count),
            WordNumber::Percent(percent) => Self::Share(share_of(percent)),
            WordNumber::Slider(place) => Self::Slider(place),
            WordNumber::Trait(place) => Self::Trait(place),
        }
    }
}

/// What can be chosen with one tap. A quantity that has no percents takes no share, and likewise for counts.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NumberOffers {
    pub percents: &'static [f64],
    pub counts: &'static [u32],
    /// The largest count that can be typed.
    most_count: u32,
}

impl Meaning {
    /// What a new phrase or a new chance begins with.
    pub(super) fn first_quantity(self) -> Quantity {
        match self {
            Self::Start | Self::Share => Quantity::Share(WHOLE_SHARE / 10),
            Self::Chance => Quantity::Share(WHOLE_SHARE / 2),
            Self::Reach => Quantity::Count(3),
            _ => Quantity::Count(1),
        }
    }

    /// Where a new slider for it ends, if that is not at the usual place.
    pub(super) fn slider_end(self) -> Option<u32> {
        match self {
            Self::Neighbours => Some(MOST_NEIGHBOURS),
            Self::Reach => Some(MOST_REACH),
            _ => None,
        }
    }

    pub(super) fn offers(self) -> NumberOffers {
        let counts: &[u32] = match self {
            Self::Chance | Self::Share => &[],
            Self::Start => &[1, 2, 5, 10, 50, 100],
            Self::Neighbours => &[0, 1, 2, 3, 4, 5, 6, 7, 8],
            Self::Reach => &[1, 2, 3, 4, 5, 6, 8, 10, 15],
            Self::Age | Self::Energy | Self::Portion | Self::Level => &[0, 1, 2, 3, 5, 10, 20, 50, 100],
        };
        let percents = if self.takes_shares() { PERCENTS } else { &[] };
        NumberOffers { percents, counts, most_count: self.slider_end().unwrap_or(self.most_count()) }
    }

    /// What a slider for it is first called. `{0}` is the subject.
    pub(super) fn slider_name(self) -> &'static str {
        match self {
            Self::Start => text!("{0}-start"),
            Self::Chance => text!("{0}-chance"),
            Self::Share => text!("{0}-share"),
            Self::Neighbours => text!("{0}-neighbours"),
            Self::Age => text!("{0}-age"),
            Self::Energy => text!("{0}-energy"),
            Self::Reach => text!("{0}-reach"),
            Self::Portion | Self::Level => text!("{0}-number"),
        }
    }
}

//! Amounts as the page shows them, and what it offers for each.

use crate::world::invention::grammar::{parts, syntax_of};
use crate::world::invention::value::{Amount, Form, MOST_COUNT, MOST_ENERGY, WHOLE_SHARE};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const ONE_PERCENT: f64 = WHOLE_SHARE as f64 / 100.0;
const PERCENTS: &[f64] = &[0.1, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0];
const USUAL_COUNTS: &[u32] = &[0, 1, 2, 3, 5, 10, 20, 50, 100];
pub const MOST_NEIGHBOURS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WordNumber {
    Count(u32),
    Percent(f64),
    Slider(u8),
}

pub fn percent_of(share: u32) -> f64 {
    f64::from(share) / ONE_PERCENT
}

pub fn share_of(percent: f64) -> u32 {
    (percent * ONE_PERCENT).round() as u32
}

impl From<Amount> for WordNumber {
    fn from(amount: Amount) -> Self {
        match amount {
            Amount::Count(count) => Self::Count(count),
            Amount::Share(share) => Self::Percent(percent_of(share)),
            Amount::Slider(place) => Self::Slider(place),
        }
    }
}

impl From<WordNumber> for Amount {
    fn from(number: WordNumber) -> Self {
        match number {
            WordNumber::Count(count) => Self::Count(count),
            WordNumber::Percent(percent) => Self::Share(share_of(percent)),
            WordNumber::Slider(place) => Self::Slider(place),
        }
    }
}

/// What an amount stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Start,
    Chance,
    Neighbours,
    Age,
    Energy,
}

/// What can be chosen with one tap. An amount that has no percents takes no share, and likewise for counts.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NumberOffers {
    pub percents: &'static [f64],
    pub counts: &'static [u32],
    /// The largest count that can be typed.
    most_count: u32,
}

impl Meaning {
    /// A form without an amount has none.
    pub fn in_form(form: Form) -> Option<Self> {
        parts(syntax_of(form).pattern).find_map(|part| match part {
            "A" => Some(Self::Start),
            "N" => Some(Self::Neighbours),
            "T" => Some(Self::Age),
            "E" => Some(Self::Energy),
            _ => None,
        })
    }

    /// What a new phrase or a new chance begins with.
    pub fn first_amount(self) -> Amount {
        match self {
            Self::Start => Amount::Share(WHOLE_SHARE / 10),
            Self::Chance => Amount::Share(WHOLE_SHARE / 2),
            _ => Amount::Count(1),
        }
    }

    pub fn offers(self) -> NumberOffers {
        let offers = |percents, counts, most_count| NumberOffers { percents, counts, most_count };
        match self {
            Self::Start => offers(PERCENTS, &[1, 2, 5, 10, 50, 100], MOST_COUNT),
            Self::Chance => offers(PERCENTS, &[], 0),
            Self::Neighbours => offers(&[], &[0, 1, 2, 3, 4, 5, 6, 7, 8], MOST_NEIGHBOURS),
            Self::Age => offers(&[], USUAL_COUNTS, MOST_COUNT),
            Self::Energy => offers(&[], USUAL_COUNTS, MOST_ENERGY),
        }
    }

    /// What a slider for it is first called. `{0}` is the kind.
    pub fn slider_name(self) -> &'static str {
        match self {
            Self::Start => text!("{0}-start"),
            Self::Chance => text!("{0}-chance"),
            Self::Neighbours => text!("{0}-neighbours"),
            Self::Age => text!("{0}-age"),
            Self::Energy => text!("{0}-energy"),
        }
    }
}

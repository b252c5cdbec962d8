//! An invention as plain data. Kinds and sliders are named by their places.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_KINDS: usize = 16;
pub const MOST_SLIDERS: usize = 32;
pub const MOST_STARTS: usize = 64;
pub const MOST_SENTENCES: usize = 64;
/// In one sentence.
pub const MOST_CONDITIONS: usize = 16;
/// A share is a number of millionths.
pub const WHOLE_SHARE: u32 = 1_000_000;
/// The cells of the largest world.
pub const MOST_COUNT: u32 = 2048 * 2048;
pub const MOST_ENERGY: u32 = u16::MAX as u32;

/// Each `note` holds what was written after `//`, on its line or just above it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Invention {
    pub title: String,
    pub about: String,
    pub note: String,
    pub width: u32,
    pub height: u32,
    pub wraps: bool,
    pub neighbours: u32,
    /// The first is the empty ground.
    pub kinds: Vec<InventedKind>,
    pub sliders: Vec<Slider>,
    pub starts: Vec<Phrase>,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InventedKind {
    pub name: String,
    pub colour: u32,
    pub emoji: String,
    pub energy: Amount,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub name: String,
    pub is_share: bool,
    pub value: u32,
    /// Without one, it has its usual range.
    pub range: Option<[u32; 2]>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub kind: u8,
    pub action: Phrase,
    pub conditions: Vec<Phrase>,
    pub chance: Option<Amount>,
    pub is_off: bool,
}

/// A start, an action or a condition. Its form has at most two places for kinds, and one for an amount.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub form: Form,
    pub first: Vec<u8>,
    pub second: Vec<u8>,
    pub amount: Amount,
    pub note: String,
}

/// The editor offers them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    StartAnywhere,
    StartAtLeft,
    StartInMiddle,

    Becomes,
    Moves,
    MovesTowards,
    MovesAway,
    MovesAnywhere,
    Eats,
    Breeds,
    TurnsNeighbour,
    TurnsAny,
    Gains,
    Loses,

    NeighboursAtLeast,
    NeighboursAtMost,
    NeighboursExactly,
    AgeAtLeast,
    AgeAtMost,
    EnergyAtLeast,
    EnergyAtMost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Count(u32),
    Share(u32),
    Slider(u8),
}

impl Phrase {
    /// With what an optional part stands for when it is left out: the ground, and nought.
    pub fn new(form: Form) -> Self {
        Self { form, first: vec![0], second: vec![0], amount: Amount::Count(0), note: String::new() }
    }
}

impl Sentence {
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        std::iter::once(&self.action).chain(&self.conditions)
    }
}

impl Slider {
    pub fn usual_range(&self) -> [u32; 2] {
        // One that can stand for energy still can wherever it is moved to.
        let most = if self.value <= MOST_ENERGY { MOST_ENERGY } else { MOST_COUNT };
        [0, if self.is_share { WHOLE_SHARE } else { self.value.saturating_mul(4).clamp(10, most) }]
    }

    pub fn bounds(&self) -> [u32; 2] {
        self.range.unwrap_or(self.usual_range())
    }

    /// Its range stays as it was, though the usual one follows the value.
    pub fn set(&mut self, value: u32) {
        let bounds = self.bounds();
        self.value = value;
        self.range = Some(bounds).filter(|&bounds| bounds != self.usual_range());
    }

    pub fn amount(&self, number: u32) -> Amount {
        if self.is_share { Amount::Share(number) } else { Amount::Count(number) }
    }
}

impl Invention {
    /// A slider gives its present value.
    pub fn resolved(&self, amount: Amount) -> Amount {
        match amount {
            Amount::Slider(place) => {
                let slider = &self.sliders[usize::from(place)];
                slider.amount(slider.value)
            }
            number => number,
        }
    }

    /// Whether it lays out the same cells from the same seed as an earlier version, apart from their energy.
    pub fn starts_like(&self, old: &Self) -> bool {
        let places = self.places_of(old);
        // The cells of a kind that is gone become ground, which needs no new start.
        let olds = old
            .starts
            .iter()
            .filter_map(|it| Some((it.form, places[usize::from(it.first[0])]?, old.resolved(it.amount))));
        let news = self.starts.iter().map(|it| (it.form, it.first[0], self.resolved(it.amount)));
        (old.width, old.height) == (self.width, self.height) && olds.eq(news)
    }

    /// For each kind of an earlier version, its place in this one. One that is gone has none.
    ///
    /// A kind is known by its name. Failing that it has been renamed, and is known by its colour, or else by its place.
    pub fn places_of(&self, earlier: &Self) -> [Option<u8>; MOST_KINDS] {
        let mut places = [None; MOST_KINDS];
        for clue in 0..3 {
            for (old_place, old) in earlier.kinds.iter().enumerate() {
                for (new_place, new) in self.kinds.iter().enumerate() {
                    let is_same = [old.name == new.name, old.colour == new.colour, old_place == new_place][clue];
                    if is_same && places[old_place].is_none() && !places.contains(&Some(new_place as u8)) {
                        places[old_place] = Some(new_place as u8);
                    }
                }
            }
        }
        places
    }
}

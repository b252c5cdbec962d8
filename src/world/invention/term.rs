//! The words that fill the blanks of a phrase: what an invention declares, and directions.

use super::value::{Invention, MOST_AMOUNTS, MOST_KINDS, MOST_LANDS, MOST_TRAITS};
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

    /// How many an invention can declare.
    pub fn limit(self) -> usize {
        match self {
            Self::Kind => MOST_KINDS,
            Self::Land => MOST_LANDS,
            Self::Amount => MOST_AMOUNTS,
            Self::Trait => MOST_TRAITS,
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

/// How something that is declared is shown. Only kinds and lands have emoji, and a trait has no colour.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub name: &'a str,
    pub colour: Option<u32>,
    pub emoji: &'a str,
}

impl Invention {
    pub fn count_of(&self, sort: Sort) -> usize {
        match sort {
            Sort::Kind => self.kinds.len(),
            Sort::Land => self.lands.len(),
            Sort::Amount => self.amounts.len(),
            Sort::Trait => self.traits.len(),
        }
    }

    /// All that it declares of these sorts.
    pub fn terms(&self, sorts: &[Sort]) -> Vec<Term> {
        let mut terms = Vec::new();
        for &sort in sorts {
            terms.extend((0..self.count_of(sort)).map(|place| sort.term(place)));
        }
        terms
    }

    /// A direction has none, and neither has a term that the invention does not declare.
    pub fn look(&self, term: Term) -> Option<Look<'_>> {
        let place = term.place();
        let (name, colour, emoji) = match term.sort()? {
            Sort::Kind => self.kinds.get(place).map(|it| (&it.name, Some(it.colour), it.emoji.as_str()))?,
            Sort::Land => self.lands.get(place).map(|it| (&it.name, Some(it.colour), it.emoji.as_str()))?,
            Sort::Amount => self.amounts.get(place).map(|it| (&it.name, Some(it.colour), ""))?,
            Sort::Trait => self.traits.get(place).map(|it| (&it.scale.name, None, ""))?,
        };
        Some(Look { name, colour, emoji })
    }

    /// What is not declared gets a word that no text can hold.
    pub fn name(&self, term: Term) -> &str {
        self.look(term).map_or("?", |look| look.name)
    }

    pub fn name_mut(&mut self, term: Term) -> Option<&mut String> {
        let place = term.place();
        Some(match term.sort()? {
            Sort::Kind => &mut self.kinds.get_mut(place)?.name,
            Sort::Land => &mut self.lands.get_mut(place)?.name,
            Sort::Amount => &mut self.amounts.get_mut(place)?.name,
            Sort::Trait => &mut self.traits.get_mut(place)?.scale.name,
        })
    }

    pub fn names(&self, sorts: &[Sort]) -> Vec<&str> {
        self.terms(sorts).into_iter().map(|term| self.name(term)).collect()
    }

    /// Every name that can stand for a number: the sliders', and then the traits'.
    pub fn number_names(&self) -> Vec<&str> {
        let traits = self.traits.iter().map(|it| &it.scale);
        self.sliders.iter().chain(traits).map(|slider| slider.name.as_str()).collect()
    }
}

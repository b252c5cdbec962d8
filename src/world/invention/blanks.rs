//! The blanks in the patterns of `grammar`, which are the words in capitals, and what can fill each.

use super::term::{Sort, Term, Way};

/// A direction, as the text spells it and as the editor shows it.
pub struct Direction {
    pub way: Way,
    pub spelling: &'static str,
}

/// Each spelling is also a text that the page translates.
const fn direction(way: Way, spelling: &'static str) -> Direction {
    Direction { way, spelling }
}

/// An amount drifts any of these ways but the last.
const MOVES: &[Direction] = &[
    direction(Way::Down, text!("down")),
    direction(Way::Up, text!("up")),
    direction(Way::Left, text!("left")),
    direction(Way::Right, text!("right")),
    direction(Way::DownLeft, text!("down-left")),
    direction(Way::DownRight, text!("down-right")),
    direction(Way::UpLeft, text!("up-left")),
    direction(Way::UpRight, text!("up-right")),
    direction(Way::Ahead, text!("ahead")),
];

const TURNS: &[Direction] = &[
    direction(Way::Left, text!("left")),
    direction(Way::Right, text!("right")),
    direction(Way::Around, text!("around")),
    direction(Way::AtRandom, text!("at random")),
];

const SIDES: &[Direction] = &[
    direction(Way::Down, text!("below")),
    direction(Way::Up, text!("above")),
    direction(Way::Left, text!("to the left")),
    direction(Way::Right, text!("to the right")),
    direction(Way::Ahead, text!("ahead")),
];

const FACINGS: &[Direction] = &[
    direction(Way::AtRandom, text!("at random")),
    direction(Way::Up, text!("up")),
    direction(Way::Down, text!("down")),
    direction(Way::Left, text!("left")),
    direction(Way::Right, text!("right")),
];

/// A blank for terms. It takes either names or directions.
#[derive(Clone, Copy)]
pub struct Blank {
    /// Whether it fills a phrase's `second`, rather than its `first`.
    pub is_second: bool,
    pub sorts: &'static [Sort],
    pub directions: &'static [Direction],
    /// With `or` between them.
    pub takes_several: bool,
    /// What it stands for when it is left out.
    pub usual: Option<Term>,
}

impl Blank {
    pub fn named(part: &str) -> Option<Self> {
        let names = |sorts| Self { is_second: false, sorts, directions: &[], takes_several: false, usual: None };
        let ways = |directions| Self { directions, ..names(&[]) };
        let several = |blank| Self { takes_several: true, ..blank };
        let second = |usual, blank| Self { is_second: true, usual, ..blank };
        Some(match part {
            "KIND" => names(&[Sort::Kind]),
            "KINDS" => several(names(&[Sort::Kind])),
            "LAND" => names(&[Sort::Land]),
            "LANDS" => several(names(&[Sort::Land])),
            "AMOUNT" => names(&[Sort::Amount]),
            "TRAIT" => names(&[Sort::Trait]),
            "SEEN" => several(names(&[Sort::Kind, Sort::Land])),
            "LAID" => names(SUBJECTS),
            "WAYS" => several(ways(MOVES)),
            "WIND" => ways(&MOVES[..MOVES.len() - 1]),
            "TURN" => ways(TURNS),
            "INTO" => second(None, names(&[Sort::Kind])),
            "ONTO" => second(Some(Term::GROUND), several(names(&[Sort::Kind]))),
            "SIDE" => second(None, ways(SIDES)),
            "FACING" => second(Some(Term::Way(Way::AtRandom)), ways(FACINGS)),
            _ => return None,
        })
    }

    pub fn spelling_of(&self, term: Term) -> Option<&'static str> {
        self.directions.iter().find(|it| Term::Way(it.way) == term).map(|it| it.spelling)
    }
}

/// What a sentence can be about, and a start can lay.
pub const SUBJECTS: &[Sort] = &[Sort::Kind, Sort::Land, Sort::Amount];

/// What a blank for a quantity stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// A count of cells, or a share of them.
    Start,
    Chance,
    Share,
    Neighbours,
    Age,
    Energy,
    Reach,
    /// So much of an amount.
    Portion,
    /// A value of a trait that is a number.
    Level,
}

impl Meaning {
    pub fn named(part: &str) -> Option<Self> {
        Some(match part {
            "START" => Self::Start,
            "SHARE" => Self::Share,
            "NEIGHBOURS" => Self::Neighbours,
            "AGE" => Self::Age,
            "ENERGY" => Self::Energy,
            "REACH" => Self::Reach,
            "PORTION" => Self::Portion,
            "LEVEL" => Self::Level,
            _ => return None,
        })
    }

    pub fn takes_shares(self) -> bool {
        matches!(self, Self::Start | Self::Chance | Self::Share)
    }

    pub fn takes_counts(self) -> bool {
        !matches!(self, Self::Chance | Self::Share)
    }
}

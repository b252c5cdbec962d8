//! One sentence, compiled for the present settings.

use super::set::{Seen, Set};
use crate::format::Decimal;
use crate::world::chance::Odds;
use crate::world::invention::{Form, Invention, Phrase, Quantity, Sentence, Sort, Term, WHOLE_SHARE, Way};
use wide::u8x16;

/// The least and the most, both included.
#[derive(Clone, Copy)]
pub struct Interval {
    pub least: u32,
    pub most: u32,
}

impl Interval {
    const ANY: Self = Self { least: 0, most: u32::MAX };

    #[inline(always)]
    pub fn holds(self, number: u32) -> bool {
        (number >= self.least) & (number <= self.most)
    }

    pub fn covers(self, other: Self) -> bool {
        self.least <= other.least && self.most >= other.most
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    fn narrow(&mut self, other: Self) {
        *self = Self { least: self.least.max(other.least), most: self.most.min(other.most) };
    }

    /// What a condition of this form allows, given its number.
    #[inline(always)]
    pub fn of(form: Form, number: u32) -> Self {
        use Form::*;
        match form {
            NeighboursExactly => Self { least: number, most: number },
            NeighboursAtMost | AgeAtMost | EnergyAtMost | AmountAtMost | TraitAtMost => Self { least: 0, most: number },
            _ => Self { least: number, most: u32::MAX },
        }
    }
}

/// A count, or a share in millionths.
#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Fixed(u32),
    /// That of the thing in the cell.
    Trait(usize),
}

impl Number {
    pub fn new(invention: &Invention, quantity: Quantity) -> Self {
        match quantity {
            Quantity::Trait(place) => Self::Trait(place.into()),
            _ => Self::Fixed(invention.number(quantity)),
        }
    }

    #[inline(always)]
    pub fn at(self, traits: &[Box<[u32]>], at: usize) -> u32 {
        match self {
            Self::Fixed(number) => number,
            Self::Trait(place) => traits[place][at],
        }
    }
}

/// None where it is certain, which takes nothing from the stream of chance.
pub fn odds_of(millionths: u32) -> Option<Odds> {
    (millionths < WHOLE_SHARE).then(|| Odds::new(Decimal(millionths.into()).value()))
}

/// How many neighbours must be of some kinds.
pub struct Count {
    pub kinds: Set,
    pub span: Interval,
}

/// A condition that is tried one cell at a time.
pub struct Test {
    pub form: Form,
    pub seen: Seen,
    /// The place of its amount or its trait.
    pub place: usize,
    pub side: Way,
    pub number: Number,
}

pub struct Action {
    pub form: Form,
    /// The kinds that it looks for.
    pub seen: Seen,
    /// The kinds among which it picks a place to act upon.
    pub sought: Set,
    /// The kind or the land that it makes, or the amount that it uses.
    pub object: u8,
    /// A bit for each `Way` that it names.
    pub ways: u32,
    pub number: Number,
}

/// The conditions that can be held against many cells at once, or at little cost, have fields of their own.
pub struct CompiledSentence {
    /// The number of its sentence, from 1.
    pub number: u8,
    pub subject: Term,
    /// Whether it is skipped once an earlier line of its chain has fired.
    pub is_otherwise: bool,
    pub counts: Vec<Count>,
    pub age: Interval,
    pub energy: Interval,
    /// What the cell must be on, if that matters.
    pub lands: Option<Set>,
    pub tests: Vec<Test>,
    /// It does not fire if there are some and they all hold.
    pub exceptions: Vec<Test>,
    pub odds: Option<Odds>,
    /// The place of the trait that gives its chance.
    pub chance_trait: Option<usize>,
    /// Whether it has tests, exceptions or such a trait.
    pub has_more: bool,
    pub action: Action,
    pub later_actions: Vec<Action>,
}

fn first_place(terms: &[Term]) -> usize {
    terms.first().map_or(0, |term| term.place())
}

impl Test {
    fn new(invention: &Invention, condition: &Phrase) -> Self {
        Self {
            form: condition.form,
            seen: Seen::of(&condition.first),
            place: first_place(&condition.first),
            side: if let [Term::Way(way)] = condition.second[..] { way } else { Way::Up },
            number: Number::new(invention, condition.quantity),
        }
    }

    pub fn is_of_age(&self) -> bool {
        matches!(self.form, Form::AgeAtLeast | Form::AgeAtMost)
    }
}

impl Action {
    fn new(invention: &Invention, action: &Phrase) -> Self {
        let ways = action.first.iter().filter(|term| term.sort().is_none());
        Self {
            form: action.form,
            seen: Seen::of(&action.first),
            sought: match action.form {
                Form::Moves | Form::MovesOneWay | Form::MovesTowards | Form::MovesAway => {
                    Set::of(&action.second, Sort::Kind)
                }
                Form::Eats => Set::of(&action.first, Sort::Kind),
                Form::Breeds | Form::MovesAnywhere | Form::MovesTowardsMore | Form::MovesTowardsLess => Set::GROUND,
                _ => Set::ALL,
            },
            object: match action.form {
                Form::TurnsNeighbour | Form::TurnsAny => first_place(&action.second) as u8,
                _ => first_place(&action.first) as u8,
            },
            ways: ways.fold(0, |bits, way| bits | 1 << way.place()),
            number: Number::new(invention, action.quantity),
        }
    }
}

impl CompiledSentence {
    pub fn new(invention: &Invention, sentence: &Sentence, number: u8) -> Self {
        let mut rule = Self {
            number,
            subject: sentence.subject,
            is_otherwise: sentence.is_otherwise,
            counts: Vec::new(),
            age: Interval::ANY,
            energy: Interval::ANY,
            lands: None,
            tests: Vec::new(),
            exceptions: sentence.exceptions.iter().map(|exception| Test::new(invention, exception)).collect(),
            odds: None,
            chance_trait: None,
            has_more: false,
            action: Action::new(invention, &sentence.actions[0]),
            later_actions: sentence.actions[1..].iter().map(|action| Action::new(invention, action)).collect(),
        };
        // An amount's action names no amount of its own.
        if let Term::Amount(amount) = sentence.subject {
            rule.action.object = amount;
            rule.later_actions.iter_mut().for_each(|action| action.object = amount);
        }
        for condition in &sentence.conditions {
            rule.require(Test::new(invention, condition));
        }
        match sentence.chance.map(|chance| Number::new(invention, chance)) {
            Some(Number::Fixed(share)) => rule.odds = odds_of(share),
            Some(Number::Trait(place)) => rule.chance_trait = Some(place),
            None => {}
        }
        rule.has_more = !rule.tests.is_empty() || !rule.exceptions.is_empty() || rule.chance_trait.is_some();
        rule
    }

    fn require(&mut self, test: Test) {
        let Number::Fixed(number) = test.number else { return self.tests.push(test) };
        let span = Interval::of(test.form, number);
        match test.form {
            Form::AgeAtLeast | Form::AgeAtMost => self.age.narrow(span),
            Form::EnergyAtLeast | Form::EnergyAtMost => self.energy.narrow(span),
            Form::NeighboursAtLeast | Form::NeighboursAtMost | Form::NeighboursExactly if test.seen.lands.bits == 0 => {
                self.counts.push(Count { kinds: test.seen.kinds, span });
            }
            Form::On => self.require_lands(test.seen.lands),
            _ => self.tests.push(test),
        }
    }

    pub fn require_lands(&mut self, lands: Set) {
        self.lands = Some(Set::new(lands.bits & self.lands.unwrap_or(Set::ALL).bits));
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        std::iter::once(&self.action).chain(&self.later_actions)
    }

    /// `around` holds the kinds of one cell's neighbours.
    #[inline(always)]
    pub fn fits_neighbours(&self, around: u8x16) -> bool {
        let mut counts = self.counts.as_slice();
        while let [count, rest @ ..] = counts {
            if !count.span.holds(count.kinds.among(around).count_ones()) {
                return false;
            }
            counts = rest;
        }
        true
    }
}

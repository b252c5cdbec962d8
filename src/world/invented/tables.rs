//! An invention's sentences, compiled for the present settings into a table of rules for each kind.

use super::cell::Cell;
use super::kinds::Kinds;
use crate::format::Decimal;
use crate::world::chance::{Chance, Odds};
use crate::world::invention::{Form, Invention, MOST_KINDS, Sentence};
use wide::u8x16;

/// The least and the most, both included.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: u32,
    pub most: u32,
}

impl Span {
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
}

/// How many neighbours must be of some kinds.
pub struct Count {
    pub kinds: Kinds,
    pub span: Span,
}

pub struct Rule {
    /// The number of its sentence, from 1.
    pub number: u8,
    pub form: Form,
    /// The kinds that it looks for or makes, and those that it moves onto or turns them into.
    pub first: Kinds,
    pub second: Kinds,
    /// The kinds among which it picks a place to act upon.
    pub sought: Kinds,
    pub amount: u16,
    pub counts: Vec<Count>,
    pub age: Span,
    pub energy: Span,
    /// None where it is certain, which takes nothing from the stream of chance.
    pub odds: Option<Odds>,
}

#[derive(Default)]
pub struct Tables {
    pub becoming: [Vec<Rule>; MOST_KINDS],
    pub acting: [Vec<Rule>; MOST_KINDS],
    /// What a new one of each kind has.
    energies: [u16; MOST_KINDS],
}

pub fn odds_of(millionths: u32) -> Option<Odds> {
    (i64::from(millionths) < Decimal::ONE).then(|| Odds::new(Decimal(millionths.into()).value()))
}

impl Tables {
    pub fn new(invention: &Invention) -> Self {
        let mut tables = Self::default();
        for (energy, kind) in tables.energies.iter_mut().zip(&invention.kinds) {
            *energy = invention.number(kind.energy).min(u16::MAX.into()) as u16;
        }
        for (number, sentence) in (1..).zip(&invention.sentences).filter(|(_, sentence)| !sentence.is_off) {
            let table =
                if sentence.actions[0].form == Form::Becomes { &mut tables.becoming } else { &mut tables.acting };
            table[sentence.subject.place()].push(Rule::new(invention, sentence, number));
        }
        tables
    }

    #[inline(always)]
    pub fn new_cell(&self, kind: u8, cause: u8, generation: u32) -> Cell {
        Cell { kind, cause, energy: self.energies[usize::from(kind) % MOST_KINDS], since: generation }
    }

    /// Each with its kind.
    pub fn rules(&self) -> impl Iterator<Item = (usize, &Rule)> {
        (0..MOST_KINDS)
            .flat_map(|kind| self.becoming[kind].iter().chain(&self.acting[kind]).map(move |rule| (kind, rule)))
    }
}

impl Rule {
    fn new(invention: &Invention, Sentence { actions, conditions, chance, .. }: &Sentence, number: u8) -> Self {
        let action = &actions[0];
        let mut rule = Self {
            number,
            form: action.form,
            first: Kinds::of(&action.first),
            second: Kinds::of(&action.second),
            sought: match action.form {
                Form::Moves | Form::MovesTowards | Form::MovesAway => Kinds::of(&action.second),
                Form::Eats => Kinds::of(&action.first),
                Form::Breeds | Form::MovesAnywhere => Kinds::GROUND,
                _ => Kinds::ALL,
            },
            amount: invention.number(action.quantity).min(u16::MAX.into()) as u16,
            counts: Vec::new(),
            age: Span::ANY,
            energy: Span::ANY,
            odds: chance.and_then(|chance| odds_of(invention.number(chance))),
        };
        for condition in conditions {
            let number = invention.number(condition.quantity);
            let (least, most) = match condition.form {
                Form::NeighboursAtLeast | Form::AgeAtLeast | Form::EnergyAtLeast => (number, u32::MAX),
                Form::NeighboursExactly => (number, number),
                _ => (0, number),
            };
            match condition.form {
                Form::AgeAtLeast | Form::AgeAtMost => rule.age.narrow(Span { least, most }),
                Form::EnergyAtLeast | Form::EnergyAtMost => rule.energy.narrow(Span { least, most }),
                _ => rule.counts.push(Count { kinds: Kinds::of(&condition.first), span: Span { least, most } }),
            }
        }
        rule
    }

    pub fn is_becoming(&self) -> bool {
        self.form == Form::Becomes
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

    #[inline(always)]
    pub fn fits_cell(&self, cell: Cell, generation: u32) -> bool {
        self.age.holds(cell.age(generation)) & self.energy.holds(cell.energy as u32)
    }

    #[inline(always)]
    pub fn comes_up(&self, chance: &mut Chance) -> bool {
        match self.odds {
            Some(odds) => chance.happens(odds),
            None => true,
        }
    }
}

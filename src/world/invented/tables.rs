//! An invention, compiled for the present settings into a table of rules for each part of a step.

use super::cell::{Cell, GROUND};
use super::layers::PARTS;
use super::rule::{CompiledSentence, Number};
use super::set::Set;
use crate::world::chance::Chance;
use crate::world::invention::{Form, Invention, MOST_KINDS, Sentence, Term};

pub struct TraitRange {
    pub first: u32,
    least: u32,
    most: u32,
    variation: u32,
}

impl TraitRange {
    pub fn of_young(&self, of_parent: u32, chance: &mut Chance) -> u32 {
        if self.variation == 0 {
            return of_parent;
        }
        let raised = of_parent + chance.below(2 * self.variation as usize + 1) as u32;
        raised.saturating_sub(self.variation).clamp(self.least, self.most)
    }
}

#[derive(Default)]
pub struct Tables {
    /// These three are by the place of the subject.
    pub land_becoming: [Vec<CompiledSentence>; MOST_KINDS],
    pub becoming: [Vec<CompiledSentence>; MOST_KINDS],
    pub acting: [Vec<CompiledSentence>; MOST_KINDS],
    /// In the order of the text.
    pub amounts: Vec<CompiledSentence>,
    /// The most that a cell holds of each amount, in parts.
    pub tops: Vec<u32>,
    pub traits: Vec<TraitRange>,
    /// The lands that do not block, if any does.
    pub open_lands: Option<Set>,
    pub uses_facing: bool,
    pub neighbours: u32,
    /// What a new one of each kind has, with the traits that it starts with.
    energies: [u16; MOST_KINDS],
    /// For each kind, the trait that gives that energy.
    pub energy_traits: [Option<usize>; MOST_KINDS],
}

fn only_becomes(sentence: &Sentence) -> bool {
    matches!(&sentence.actions[..], [action] if matches!(action.form, Form::Becomes | Form::Dies))
}

impl Tables {
    pub fn new(invention: &Invention) -> Self {
        let open = (0..).zip(&invention.lands).fold(0, |bits, (place, land)| bits | u32::from(!land.blocks) << place);
        let traits = invention.traits.iter().map(|it| {
            let [least, most] = it.scale.bounds();
            TraitRange { first: it.scale.value, least, most, variation: invention.number(it.variation) }
        });
        let mut tables = Self {
            tops: invention.amounts.iter().map(|amount| amount.top * PARTS).collect(),
            traits: traits.collect(),
            open_lands: invention.lands.iter().any(|land| land.blocks).then(|| Set::new(open)),
            uses_facing: invention.uses_facing(),
            neighbours: invention.neighbours,
            ..Self::default()
        };
        for (place, kind) in invention.kinds.iter().enumerate() {
            tables.energies[place] = invention.number(kind.energy).min(u16::MAX.into()) as u16;
            if let Number::Trait(source) = Number::new(invention, kind.energy) {
                tables.energy_traits[place] = Some(source);
            }
        }
        let mut first_number = 1;
        for chain in invention.sentences.chunk_by(|_, next| next.is_otherwise) {
            tables.add_chain(invention, chain, first_number);
            first_number += chain.len() as u8;
        }
        tables
    }

    /// A sentence, and the lines below it that begin with `otherwise`.
    fn add_chain(&mut self, invention: &Invention, chain: &[Sentence], first_number: u8) {
        let is_becoming = chain.iter().all(|sentence| sentence.is_off || only_becomes(sentence));
        let switched_on = (first_number..).zip(chain).filter(|(_, sentence)| !sentence.is_off);
        for (place, (number, sentence)) in switched_on.enumerate() {
            let mut rule =
                CompiledSentence { is_otherwise: place > 0, ..CompiledSentence::new(invention, sentence, number) };
            let subject = sentence.subject.place();
            match sentence.subject {
                Term::Land(_) => self.land_becoming[subject].push(rule),
                Term::Amount(_) => self.amounts.push(rule),
                _ if is_becoming => {
                    let is_birth = sentence.subject == Term::GROUND && rule.action.object != GROUND;
                    if let Some(open) = self.open_lands.filter(|_| is_birth) {
                        rule.require_lands(open);
                    }
                    self.becoming[subject].push(rule);
                }
                _ => self.acting[subject].push(rule),
            }
        }
    }

    #[inline(always)]
    pub fn new_cell(&self, kind: u8, cause: u8, generation: u32) -> Cell {
        Cell { kind_and_facing: kind, cause, energy: self.energies[usize::from(kind) % MOST_KINDS], since: generation }
    }

    /// One of the world's 4 or 8 ways.
    pub fn random_way(&self, chance: &mut Chance) -> u8 {
        (chance.below(self.neighbours as usize) * 8 / self.neighbours as usize) as u8
    }

    /// Gives a way to a thing that faces none, if that can matter.
    pub fn with_facing(&self, cell: Cell, chance: &mut Chance) -> Cell {
        let needs_one = self.uses_facing && cell.kind() != usize::from(GROUND) && cell.facing().is_none();
        if needs_one { cell.turned_to(self.random_way(chance)) } else { cell }
    }

    /// With 4 neighbours, what last moved aslant faces the side that it went to. The ground faces up.
    pub fn facing_of(&self, cell: Cell) -> u8 {
        let way = cell.facing().unwrap_or(0);
        if self.neighbours == 4 { [0, 2, 2, 2, 4, 6, 6, 6][usize::from(way)] } else { way }
    }

    #[inline(always)]
    pub fn blocks(&self, lands: &[u8], at: usize) -> bool {
        match &self.open_lands {
            Some(open) => !open.has(lands[at]),
            None => false,
        }
    }

    pub fn rules(&self) -> Vec<&CompiledSentence> {
        let tables = self.land_becoming.iter().chain(&self.becoming).chain(&self.acting);
        tables.flatten().chain(&self.amounts).collect()
    }
}

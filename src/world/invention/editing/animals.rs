//! What an animal needs in order to live: energy, food, and its usual sentences.

use super::place::gone;
use crate::message::Result;
use crate::world::invention::blanks::Meaning;
use crate::world::invention::grammar::Form;
use crate::world::invention::term::{Sort, Term};
use crate::world::invention::value::{Invention, Quantity, Sentence};

pub const FIRST_ENERGY: Quantity = Quantity::Count(20);

/// The numbers in an animal's sentences. With these, a grazer and its hunter last even in the small blank world.
struct Habits {
    start: &'static str,
    meal: &'static str,
    breeding_energy: u32,
}

const GRAZER: Habits = Habits { start: "5%", meal: "gaining 5", breeding_energy: 30 };
const HUNTER: Habits = Habits { start: "1%", meal: "gaining 10, with chance 30%", breeding_energy: 50 };

impl Invention {
    fn sentences_of(&self, subject: Term) -> impl Iterator<Item = &Sentence> {
        self.sentences.iter().filter(move |sentence| sentence.subject == subject)
    }

    pub(super) fn uses_energy(&self, kind: usize) -> bool {
        let mut phrases = self.sentences_of(Sort::Kind.term(kind)).flat_map(Sentence::phrases);
        self.kinds[kind].energy != Quantity::Count(0)
            || phrases.any(|phrase| self.meaning_in(phrase) == Some(Meaning::Energy))
    }

    /// A kind that begins to live on energy is given some, or it would starve in its first step.
    pub(super) fn provide_energy(&mut self, subject: Term, form: Form) {
        let needs_energy = subject.sort() == Some(Sort::Kind) && matches!(form, Form::Loses | Form::EnergyAtMost);
        let has_spent = self.sentences_of(subject).flat_map(Sentence::phrases).any(|it| it.form == Form::Loses);
        if needs_energy && !has_spent && self.kinds[subject.place()].energy == Quantity::Count(0) {
            self.kinds[subject.place()].energy = FIRST_ENERGY;
        }
    }

    pub(super) fn foods_for(&self, eater: Term) -> Option<Vec<Term>> {
        let is_idle = matches!(eater, Term::Kind(1..)) && self.sentences_of(eater).next().is_none();
        let mut others = self.terms(&[Sort::Kind]);
        others.retain(|&kind| kind != Term::GROUND && kind != eater);
        is_idle.then_some(others)
    }

    fn grows_on_ground(&self, kind: Term) -> bool {
        let mut actions = self.sentences_of(Term::GROUND).flat_map(|sentence| &sentence.actions);
        actions.any(|action| action.form == Form::Becomes && action.names(kind))
    }

    /// Food that has no energy is taken for a plant, and is made to grow again.
    pub(super) fn with_animal(mut self, kind: usize, food: usize) -> Result<Self> {
        let animal = Sort::Kind.term(kind);
        let eaten = Sort::Kind.term(food);
        self.foods_for(animal)
            .filter(|foods| kind.max(food) < self.kinds.len() && foods.contains(&eaten))
            .ok_or_else(gone)?;
        self.provide_energy(animal, Form::Loses);
        let is_hunter = self.uses_energy(food);
        let Habits { start, meal, breeding_energy } = if is_hunter { HUNTER } else { GRAZER };
        let name = self.name(animal);
        let food_name = self.name(eaten);
        let ground = self.name(Term::GROUND);

        let mut lines = vec![self.text()];
        let has_start = |laid| self.starts.iter().any(|start| start.phrase.first == [laid]);
        if !has_start(eaten) {
            lines.push(format!("start {} {food_name}", if is_hunter { GRAZER.start } else { "30%" }));
        }
        if !has_start(animal) {
            lines.push(format!("start {start} {name}"));
        }
        if !is_hunter && !self.grows_on_ground(eaten) {
            lines.push(format!("{ground} becomes {food_name}, with chance 5%"));
        }
        // An animal that could not cross plants would be fenced in by them.
        let mut paths = self.terms(&[Sort::Kind]);
        paths
            .retain(|&other| other == Term::GROUND || other != eaten && other != animal && self.grows_on_ground(other));
        let paths = Vec::from_iter(paths.into_iter().map(|other| self.name(other))).join(" or ");
        lines.push(format!("{name} eats {food_name} {meal}"));
        lines.push(format!("{name} moves onto {paths}"));
        lines.push(format!("{name} loses 1"));
        lines.push(format!("{name} breeds if energy is at least {breeding_energy}"));
        lines.push(format!("{name} dies if energy is at most 0"));
        Self::read(&lines.join("\n"))?.checked()
    }
}

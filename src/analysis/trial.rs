//! A copy of some cells that runs a generation at a time.

use crate::engine::{Options, Outcome, Universe};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Grid, Rule};
use crate::slices::Slices;
use num_bigint::BigUint;

/// Cells with all that is needed to run them.
#[derive(Clone)]
pub struct Start {
    pub rule: Rule,
    pub pattern: Pattern,
    pub generation: BigUint,
    pub options: Options,
}

impl Start {
    /// The cells of an area or of the whole pattern, without the marks of a History rule.
    pub fn new(rule: &Rule, pattern: &Pattern, generation: &BigUint, area: Option<Rect>, options: Options) -> Self {
        let (rule, pattern) = rule.without_marks(area.map_or_else(|| pattern.clone(), |area| pattern.inside(&area)));
        Self { rule, pattern, generation: generation.clone(), options }
    }

    /// Other cells on another grid, under the same family of rule.
    pub fn with(&self, pattern: Pattern, grid: Grid) -> Self {
        Self { pattern, rule: Rule { grid, ..self.rule.clone() }, ..self.clone() }
    }
}

pub struct Trial(Universe);

impl Trial {
    pub fn new(start: &Start) -> Self {
        Self(Universe::new(&start.rule, start.pattern.clone(), start.generation.clone(), start.options))
    }

    pub fn pattern(&mut self) -> Pattern {
        self.0.pattern()
    }

    pub fn generation(&self) -> &BigUint {
        self.0.generation()
    }

    /// Runs one generation, and tells whether the engine could.
    pub async fn step(&mut self, slices: &Slices, progress: f64) -> bool {
        let next = self.generation() + 1u8;
        loop {
            let outcome = slices.within(|deadline| self.0.advance_to(&next, deadline));
            slices.rest(progress).await;
            if outcome != Outcome::Yielded {
                return outcome == Outcome::Done;
            }
        }
    }
}

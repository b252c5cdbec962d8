//! A copy of some cells that runs a generation at a time.

use crate::engine::{Options, Outcome, Universe};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Grid, Rule};
use crate::slices::Slices;
use num_bigint::BigUint;

const STRIP_BYTES: usize = 1 << 17;

/// Cells with all that is needed to run them.
#[derive(Clone)]
pub struct Start {
    pub rule: Rule,
    pub pattern: Pattern,
    pub generation: BigUint,
    pub options: Options,
}

impl Start {
    /// The cells without marks that change nothing, as they never come back.
    pub async fn new(rule: &Rule, pattern: &Pattern, generation: &BigUint, options: Options, slices: &Slices) -> Self {
        let mut rule = rule.clone();
        let mut pattern = pattern.clone();
        if let Some(base) = rule.family.base() {
            let live = live_cells(&rule, &pattern, slices).await;
            if live.max_state() <= 1 {
                rule.family = base;
                pattern = live;
            }
        }
        Self { rule, pattern, generation: generation.clone(), options }
    }

    /// Other cells on another grid, under the same family of rule.
    pub fn with(&self, pattern: Pattern, grid: Grid) -> Self {
        Self { pattern, rule: Rule { grid, ..self.rule.clone() }, ..self.clone() }
    }
}

/// Changing states visits every cell, so a large pattern is taken in strips.
async fn live_cells(rule: &Rule, pattern: &Pattern, slices: &Slices) -> Pattern {
    let unmarked = |cells: &Pattern| cells.with_states(&|state| rule.family.unmarked(state));
    let Some(area) = pattern.area() else { return unmarked(pattern) };
    let strips = (pattern.bytes_not_shared_with(&Pattern::default()) / STRIP_BYTES) as i64 + 1;
    let height = area.height / strips + 1;
    let mut live = Pattern::default();
    for strip in 0..strips {
        live = live.overlaid(&unmarked(&pattern.inside(&Rect { y: area.y + strip * height, height, ..area })));
        slices.rest(0.0).await;
    }
    live
}

pub struct Trial(Universe);

impl Trial {
    pub fn new(start: &Start) -> Self {
        Self(Universe::new(&start.rule, start.pattern.clone(), start.generation.clone(), start.options))
    }

    pub fn pattern(&mut self) -> Pattern {
        self.0.pattern()
    }

    pub fn quick_population(&self) -> Option<u64> {
        self.0.quick_population()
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

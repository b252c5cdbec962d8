//! How long a step can take, judged from the sentences alone.

use super::rule::{CompiledSentence, Number, Test};
use super::tables::Tables;
use crate::world::invention::{Form, Invention, MOST_KINDS, MOST_REACH, Term};

/// About how many times as long as in a built-in world a cell can take. Links are held to a budget by this, so it must
/// never rise for a text that they can hold.
pub fn effort(invention: &Invention) -> u64 {
    let mut of_kinds = [0; MOST_KINDS];
    let mut of_every_cell = 0;
    for sentence in invention.sentences.iter().filter(|sentence| !sentence.is_off) {
        let looks_around = |form| matches!(form, Form::MovesTowards | Form::MovesAway | Form::Within);
        let looks = sentence.phrases().filter(|phrase| looks_around(phrase.form)).count();
        let effort = (sentence.actions.len() + 11 * looks) as u64;
        match sentence.subject {
            Term::Kind(kind) => of_kinds[usize::from(kind)] += effort,
            _ => of_every_cell += effort,
        }
    }
    1 + (of_kinds.into_iter().fold(0, u64::max) + of_every_cell) / 8
}

/// Generous guesses at the nanoseconds that one cell takes in a step.
#[derive(Default)]
pub struct CellTimes {
    by_kind: [f64; MOST_KINDS],
    of_every_cell: f64,
}

fn time_of_test(test: &Test) -> u32 {
    match (test.form, test.number) {
        (Form::Within, Number::Fixed(reach)) => 30 + 20 * reach,
        (Form::Within, _) => 30 + 20 * MOST_REACH,
        _ => 15,
    }
}

/// `plain` is the time of an ordinary action or count.
fn time_of(rules: &[CompiledSentence], plain: u32) -> u32 {
    let of_rule = |rule: &CompiledSentence| {
        let looks = rule.actions().filter(|it| matches!(it.form, Form::MovesTowards | Form::MovesAway)).count();
        let tests: u32 = rule.tests.iter().chain(&rule.exceptions).map(time_of_test).sum();
        plain * (rule.actions().count() + rule.counts.len()) as u32 + 300 * looks as u32 + tests
    };
    rules.iter().map(of_rule).sum()
}

impl CellTimes {
    pub fn new(tables: &Tables) -> Self {
        let acting = tables.acting.each_ref().map(|rules| time_of(rules, 30));
        let by_kind = std::array::from_fn(|kind| {
            // It acts as whatever it has just become.
            let becoming = &tables.becoming[kind];
            let slowest =
                becoming.iter().map(|rule| acting[usize::from(rule.action.object)]).fold(acting[kind], u32::max);
            f64::from(time_of(becoming, 3) + slowest)
        });
        let of_lands = tables.land_becoming.iter().map(|rules| time_of(rules, 3)).fold(0, u32::max);
        Self { by_kind, of_every_cell: f64::from(of_lands + time_of(&tables.amounts, 4)) }
    }

    /// In milliseconds, with so many cells of each kind.
    pub fn of_step(&self, counts: &[f64]) -> f64 {
        counts.iter().zip(self.by_kind).map(|(count, time)| count * (time + self.of_every_cell)).sum::<f64>() / 1e6
    }
}

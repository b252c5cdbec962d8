//! Identify, Census and the explanation of a cell.

mod census;
mod explain;
mod grids;
mod identify;
mod search;

use crate::analysis::{Finding, Identity, Kind, census, identify};
use crate::clock::Deadline;
use crate::engine::{Options, Outcome, Universe};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::slices::Task;
use num_bigint::BigUint;

const GLIDER: &str = "bo$2bo$3o!";
const SPACESHIP: &str = "bo2bo$o$o3bo$4o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

fn read(rule: &str, source: &str) -> (Rule, Pattern) {
    let mut board = crate::Board::new();
    board.load(source.as_bytes(), Some(rule)).unwrap();
    (board.document.moment().rule(), board.pattern())
}

fn after(rule: &Rule, pattern: &Pattern, generations: u32) -> Pattern {
    let mut universe = Universe::new(rule, pattern.clone(), BigUint::ZERO, Options::default());
    assert_eq!(universe.advance_to(&generations.into(), &Deadline::never()), Outcome::Done);
    universe.pattern()
}

fn in_slices<T>(mut task: Task<T>) -> T {
    std::iter::repeat_with(|| task.resume(Deadline::after_checks(9))).flatten().next().unwrap()
}

fn finding((rule, pattern): (Rule, Pattern)) -> Finding {
    in_slices(Task::new(async move |slices| {
        identify(&rule, &pattern, &BigUint::ZERO, Options::default(), slices).await
    }))
}

fn object(kind: Kind, period: u32, dx: i64, dy: i64) -> Identity {
    Identity { kind, period: Some(period), dx: Some(dx), dy: Some(dy) }
}

/// How many there are of each apgcode, in order, and the number of other cells.
fn counted((rule, pattern): (Rule, Pattern)) -> (Vec<(String, u32)>, u64) {
    let task = Task::new(async move |slices| census(&rule, &pattern, &BigUint::ZERO, Options::default(), slices).await);
    let census = in_slices(task).unwrap();
    assert!(census.tallies.is_sorted_by_key(|tally| -i64::from(tally.count)));
    let mut counts: Vec<_> =
        census.tallies.into_iter().map(|tally| (tally.finding.apgcode.unwrap_or_default(), tally.count)).collect();
    counts.sort();
    (counts, census.other_cells)
}

fn counts(expected: &[(&str, u32)]) -> Vec<(String, u32)> {
    expected.iter().map(|&(code, count)| (code.to_owned(), count)).collect()
}

//! Adding up the batches of a search.

use crate::activity::search::NextBatch;
use crate::engine::Options;
use crate::rule::{Rule, RuleBook};
use crate::search::{Finds, Searcher, Soups};
use crate::slices::at_once;
use std::ops::Range;

fn finds_of(rule: &str, indices: Range<u64>) -> Finds {
    let rule = Rule::parse(rule, &RuleBook::default()).unwrap();
    let mut searcher = Searcher::new(&rule, Options::default()).unwrap();
    let soups = Soups { seed: "batches".into(), symmetry: "C1".into() };
    at_once(async |slices| searcher.search(&soups, indices, slices).await).unwrap()
}

#[test]
fn batches_add_up_to_what_one_search_finds() {
    let mut sum = Finds::default();
    for batch in [0..1, 1..8, 8..30] {
        let next = NextBatch {
            earlier_kinds: sum.finds.len(),
            earlier: sum,
            soups: batch.end,
            batch: finds_of("B3/S23", batch),
        };
        let tallied = next.tallied();
        assert_eq!(tallied.problem, None);
        sum = tallied.sum;
    }
    assert_eq!(serde_json::to_string(&sum).unwrap(), serde_json::to_string(&finds_of("B3/S23", 0..30)).unwrap());
}

#[test]
fn a_search_stops_if_its_first_soups_explode_or_it_has_too_many_kinds() {
    let problem = |rule: &str, earlier_kinds| {
        let next = NextBatch { earlier: Finds::default(), earlier_kinds, batch: finds_of(rule, 0..8), soups: 8 };
        next.tallied().problem.unwrap().to_string()
    };
    assert!(problem("B2/S", 0).starts_with("This rule is explosive: 8 of the first 8 soups"));
    assert_eq!(problem("B3/S23", 100_000), "The search has stopped at its limit of 100000 kinds of object.");
}

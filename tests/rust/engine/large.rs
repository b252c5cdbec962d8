//! Patterns with more awake tiles than a cache holds, which go through their strides in waves.

use super::samples::{self, Dice, named, soup};
use super::{run_to, universe};
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::tests::cells::{Cells, seeded};
use crate::tests::oracle;
use num_bigint::BigUint;
use proptest::prelude::*;

/// Copies lie across the edges of tiles in every way, and have empty tiles between them to grow into.
const SPACING: i64 = 137;
/// So long, copies of a soup do not meet.
const GENERATIONS: u64 = 14;

fn field_of(cells: &Cells) -> Pattern {
    let corners = (0..52 * 52).map(|copy| ((copy % 52 - 20) * SPACING, (copy / 52 - 30) * SPACING));
    let copy = |(left, top)| cells.iter().map(move |(&(x, y), &state)| (left + x, top + y, state));
    Pattern::default().with_cells(&corners.flat_map(copy).collect::<Vec<_>>())
}

fn wide_soup(dice: &mut Dice, rule: &Rule) -> Cells {
    soup(dice, &Rule { grid: named("B3/S23:P40,40").grid, ..rule.clone() })
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_field_of_soups_follows_the_oracle_through_interruptions(seed: u64) {
        let dice = &mut Dice::new(seed);
        let family = dice.pick(&[samples::two_state, samples::generations])(dice);
        let rule = Rule { family, ..named("Life") };
        let cells = wide_soup(dice, &rule);
        let mut field = universe(&rule, &field_of(&cells), Algorithm::Tiles);
        for target in [dice.between(5, 9) as u64, GENERATIONS] {
            while field.advance_to(&target.into(), &Deadline::after_checks(dice.between(0, 60) as u64)) != Outcome::Done {}
            prop_assert!(field.pattern() == field_of(&oracle::after(&rule, &cells, 0..target)), "{rule} at {target}");
        }
    }
}

#[test]
fn a_wave_that_fills_the_memory_leaves_an_exact_generation() {
    let seeds = named("B2/S");
    let cells = wide_soup(&mut Dice::new(1), &seeds);
    let mut roomy = universe(&seeds, &field_of(&cells), Algorithm::Tiles);
    let [before, after] = [2u8, 5].map(|generation| {
        run_to(&mut roomy, generation);
        roomy.memory_used()
    });
    // An engine gets seven eighths of the limit.
    let options = Options { algorithm: Algorithm::Tiles, memory_limit: (before + after) / 2 / 7 * 8 };
    let mut cramped = Universe::new(&seeds, field_of(&cells), BigUint::ZERO, options);
    assert_eq!(cramped.advance_to(&GENERATIONS.into(), &Deadline::never()), Outcome::OutOfMemory);
    assert_eq!(*cramped.generation(), 4u8.into());
    assert!(cramped.pattern() == field_of(&oracle::after(&seeds, &cells, 0..4)));
}

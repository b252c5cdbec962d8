//! The engines against the oracle, against each other, against known facts and against Golly.

mod bands;
mod facts;
mod large;
mod properties;
mod samples;
mod streams;

use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::pattern::Pattern;
use crate::rule::Rule;
use num_bigint::BigUint;

const ALGORITHMS: [Algorithm; 4] = [Algorithm::Tiles, Algorithm::HashLife, Algorithm::Streams, Algorithm::Automatic];

fn universe(rule: &Rule, pattern: &Pattern, algorithm: Algorithm) -> Universe {
    Universe::new(rule, pattern.clone(), BigUint::ZERO, Options { algorithm, ..Options::default() })
}

fn run_to(universe: &mut Universe, generation: impl Into<BigUint>) -> Pattern {
    let generation = generation.into();
    assert_eq!(universe.advance_to(&generation, &Deadline::never()), Outcome::Done);
    assert_eq!(*universe.generation(), generation);
    universe.pattern()
}

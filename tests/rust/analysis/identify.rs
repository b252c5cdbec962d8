use super::{GLIDER, PULSAR, R_PENTOMINO, SPACESHIP, finding, object, read};
use crate::analysis::{Identity, Kind, Start, Trend, identify, identify_within};
use crate::clock::Deadline;
use crate::engine::Options;
use crate::pattern::{Pattern, Rect};
use crate::rule::Rule;
use crate::slices::{Task, at_once};
use num_bigint::{BigInt, BigUint};

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

#[test]
fn objects_get_their_kind_period_speed_and_apgcode() {
    for (rule, source, identity, apgcode) in [
        ("Life", "2o$2o!", object(Kind::StillLife, 1, 0, 0), Some("xs4_33")),
        ("Life", "2b2o$3bo$3o$o!", object(Kind::StillLife, 1, 0, 0), Some("xs7_178c")),
        ("Life", "3o!", object(Kind::Oscillator, 2, 0, 0), Some("xp2_7")),
        ("Life", PULSAR, object(Kind::Oscillator, 3, 0, 0), Some(PULSAR)),
        ("Life", "2bo4bo$2ob4ob2o$2bo4bo!", object(Kind::Oscillator, 15, 0, 0), Some("xp15_4r4z4r4")),
        ("Life", GLIDER, object(Kind::Spaceship, 4, 1, 1), Some("xq4_153")),
        ("Life", SPACESHIP, object(Kind::Spaceship, 4, -2, 0), Some("xq4_6frc")),
        ("LifeHistory", GLIDER, object(Kind::Spaceship, 4, 1, 1), Some("xq4_153")),
        ("B3/S23:T20,20", GLIDER, object(Kind::Spaceship, 4, 1, 1), Some("xq4_153")),
        ("B0123478/S01234678", GLIDER, object(Kind::Spaceship, 4, 1, 1), Some("xq4_153")),
        ("/2/3", "x = 2, y = 2\n2A$2B!", object(Kind::Spaceship, 1, 0, -1), None),
    ] {
        let found = finding(read(rule, source));
        assert_eq!((found.identity, found.apgcode.as_deref()), (identity, apgcode), "{source} under {rule}");
    }
    assert_eq!(finding((Rule::life(), Pattern::default())).identity.kind, Kind::Empty);
}

#[test]
fn a_far_travelled_glider_is_identified() {
    let far = BigInt::from(10).pow(30);
    let glider = read("Life", GLIDER).1.translated(&far, &far).unwrap();
    assert_eq!(finding((Rule::life(), glider)).identity, object(Kind::Spaceship, 4, 1, 1));
}

#[test]
fn other_patterns_are_told_by_how_they_end() {
    let empty = Identity { kind: Kind::Empty, period: None, dx: None, dy: None };
    for (source, after, trend) in [
        ("6bo$2o$bo3b3o!", 130, Trend::Becomes(empty)),
        ("2o$o!", 1, Trend::Becomes(object(Kind::StillLife, 1, 0, 0))),
        ("3o$bo!", 9, Trend::Becomes(object(Kind::Oscillator, 2, 0, 0))),
        ("bo7bo$2bo$3o!", 1, Trend::Becomes(object(Kind::Spaceship, 4, 1, 1))),
        (R_PENTOMINO, 1103, Trend::Steady { period: 1, growth: 0 }),
        ("bo$3bo$2o2b3o!", 5206, Trend::Steady { period: 1, growth: 0 }),
        (GUN, 0, Trend::Steady { period: 30, growth: 5 }),
    ] {
        let found = finding(read("Life", source));
        assert_eq!((found.identity.kind, found.trend), (Kind::Unknown, Some((after, trend))), "{source}");
    }
}

#[test]
fn progress_grows_from_slice_to_slice() {
    let (rule, pattern) = read("Life", R_PENTOMINO);
    let mut task =
        Task::new(async move |slices| identify(&rule, &pattern, &BigUint::ZERO, Options::default(), slices).await);
    let mut shares = Vec::new();
    while task.resume(Deadline::after_checks(50)).is_none() {
        shares.extend(task.progress());
    }
    assert!(shares.len() > 20 && shares.is_sorted() && shares[0] < shares[19] && shares[shares.len() - 1] <= 1.0);
}

#[test]
fn a_pattern_that_grows_for_ever_is_given_up() {
    let (rule, pattern) = read("B1/S1", "o!");
    let start = Start { rule, pattern, generation: BigUint::ZERO, options: Options::default() };
    let found = at_once(async |slices| identify_within(&start, 200, slices).await);
    assert_eq!((found.identity.kind, found.trend, found.examined), (Kind::Unknown, None, 200));
}

#[test]
fn a_large_history_pattern_loses_its_marks_and_no_live_cell() {
    let places = (0..1500).map(|index| (index % 40 * 37 - 700, index / 40 * 41 - 600, (index % 5 + 1) as u8));
    let marked: Vec<_> = places.collect();
    let live: Vec<_> = marked.iter().map(|&(x, y, state)| (x, y, state % 2)).collect();
    let (rule, pattern) = (read("LifeHistory", "o!").0, Pattern::default().with_cells(&marked));
    let start = at_once(async |slices| Start::new(&rule, &pattern, &BigUint::ZERO, Options::default(), slices).await);
    assert_eq!((start.rule, start.pattern), (Rule::life(), Pattern::default().with_cells(&live)));
}

/// Enough copies that generations are skimmed. Each lies across the corners of four tiles.
fn many_copies(rle: &str, count: i64) -> Pattern {
    let cells = read("Life", rle).1.cells();
    let corners = (0..count).map(|index| (index % 16 * 160 - 2, index / 16 * 160 - 2));
    let copies = corners.flat_map(|(left, top)| cells.iter().map(move |&(x, y, state)| (left + x, top + y, state)));
    Pattern::default().with_cells(&Vec::from_iter(copies))
}

#[test]
fn many_copies_are_what_one_is_and_settle_in_the_same_generation() {
    let identified = |pattern: &Pattern| {
        let rule = Rule::life();
        at_once(async |slices| identify(&rule, pattern, &BigUint::ZERO, Options::default(), slices).await)
    };
    // The last two become oscillators.
    for (rle, count) in [(SPACESHIP, 1200), (PULSAR, 256), ("10o!", 1024), ("5ob5o!", 1024)] {
        let one = identified(&read("Life", rle).1);
        let many = identified(&many_copies(rle, count));
        assert!(one.identity.period.is_some() || matches!(one.trend, Some((_, Trend::Becomes(_)))), "{rle}");
        assert_eq!((many.identity, many.trend, many.examined), (one.identity, one.trend, one.examined), "{rle}");
    }
}

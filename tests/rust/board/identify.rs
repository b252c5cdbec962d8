use super::{GLIDER, GUN, R_PENTOMINO, life, rect, under};
use crate::board::{Finding, Trend};
use crate::clock::Deadline;
use crate::pattern::Rect;
use crate::{Board, Identity, Kind};

const SPACESHIP: &str = "bo2bo$o$o3bo$4o!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

/// In slices, and without touching the board.
fn finding(board: &mut Board, area: Option<Rect>) -> Finding {
    let (revision, mut study) = (board.revision, board.study(area).unwrap());
    let finding = std::iter::repeat_with(|| study.resume(&Deadline::after_checks(9))).flatten().next().unwrap();
    assert_eq!(board.revision, revision);
    finding
}

fn object(kind: Kind, period: u32, dx: i64, dy: i64) -> Identity {
    Identity { kind, period: Some(period), dx: Some(dx), dy: Some(dy) }
}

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
        let mut board = under(rule, source);
        let found = finding(&mut board, None);
        assert_eq!((found.identity, found.apgcode.as_deref()), (identity, apgcode), "{source} under {rule}");
        assert_eq!(board.identify().unwrap(), identity);
    }
    assert_eq!(Board::new().identify().unwrap().kind, Kind::Empty);
}

#[test]
fn a_selection_and_a_far_travelled_glider_are_identified() {
    let mut board = life("bo8b2o$2bo7b2o$3o!");
    assert_eq!(finding(&mut board, Some(rect(8, -1, 9, 9))).apgcode.unwrap(), "xs4_33");
    assert_eq!(finding(&mut board, Some(rect(20, 20, 9, 9))).identity.kind, Kind::Empty);
    let mut board = life(GLIDER);
    board.step("1e30").unwrap();
    assert_eq!(board.identify().unwrap(), object(Kind::Spaceship, 4, 1, 1));
}

#[test]
fn other_patterns_are_told_by_how_they_end() {
    let empty = Board::new().identify().unwrap();
    for (source, after, trend) in [
        ("6bo$2o$bo3b3o!", 130, Trend::Becomes(empty)),
        ("2o$o!", 1, Trend::Becomes(object(Kind::StillLife, 1, 0, 0))),
        ("3o$bo!", 9, Trend::Becomes(object(Kind::Oscillator, 2, 0, 0))),
        ("bo7bo$2bo$3o!", 1, Trend::Becomes(object(Kind::Spaceship, 4, 1, 1))),
        (R_PENTOMINO, 1103, Trend::Steady { period: 1, growth: 0 }),
        ("bo$3bo$2o2b3o!", 5206, Trend::Steady { period: 1, growth: 0 }),
        (GUN, 0, Trend::Steady { period: 30, growth: 5 }),
    ] {
        let found = finding(&mut life(source), None);
        assert_eq!((found.identity.kind, found.trend), (Kind::Unknown, Some((after, trend))), "{source}");
    }
}

#[test]
fn a_pattern_that_grows_for_ever_is_given_up() {
    let mut study = under("B1/S1", "o!").study(None).unwrap();
    study.max_generations = 200;
    let found = study.resume(&Deadline::never()).unwrap();
    assert_eq!((found.identity.kind, found.trend, found.examined), (Kind::Unknown, None, 200));
}

fn census(board: &mut Board) -> (Vec<(String, u32)>, u64) {
    let mut census = board.census(None).unwrap();
    while !census.resume(&Deadline::after_checks(50)).unwrap() {}
    assert!(census.tallies.is_sorted_by_key(|tally| -i64::from(tally.count)));
    let mut counts: Vec<_> =
        census.tallies.into_iter().map(|tally| (tally.finding.apgcode.unwrap(), tally.count)).collect();
    counts.sort();
    (counts, census.other_cells)
}

fn counts(expected: &[(&str, u32)]) -> Vec<(String, u32)> {
    expected.iter().map(|&(code, count)| (code.to_owned(), count)).collect()
}

#[test]
fn the_r_pentomino_leaves_its_known_ash() {
    let mut board = life(R_PENTOMINO);
    board.step(1103).unwrap();
    let ash =
        [("xp2_7", 4), ("xq4_153", 6), ("xs4_33", 8), ("xs5_253", 1), ("xs6_356", 1), ("xs6_696", 4), ("xs7_2596", 1)];
    assert_eq!(census(&mut board), (counts(&ash), 0));
}

#[test]
fn a_census_parts_neighbours_and_joins_what_belongs_together() {
    let mut board = Board::new();
    let pieces = [
        ("2ob2o$2ob2o!", 0),
        (PULSAR, 40),
        ("xs6_39c", 80),
        ("xp15_4r4z4r4", 120),
        (SPACESHIP, 180),
        (R_PENTOMINO, 220),
    ];
    for (source, x) in pieces {
        board.hold(source.as_bytes()).unwrap();
        board.hover(x, 0).and_then(|()| board.put_down()).unwrap();
    }
    let objects = [("xp15_4r4z4r4", 1), (PULSAR, 1), ("xq4_6frc", 1), ("xs4_33", 2), ("xs6_39c", 1)];
    assert_eq!(census(&mut board), (counts(&objects), 5));
    let mut torus = under("B3/S23:T10,10", "x = 10, y = 10\no8bo9$o8bo!");
    assert_eq!(census(&mut torus), (counts(&[("xs4_33", 1)]), 0));
}

//! Identify and Census on bounded grids.

use super::{GLIDER, PULSAR, SPACESHIP, after, counted, counts, finding, object, read};
use crate::analysis::{Kind, Trend};
use crate::pattern::Pattern;
use crate::rule::{Grid, Rule, RuleBook};
use crate::tests::cells::{Cells, cells_of, pattern_of};
use crate::tests::oracle;

fn named(rule: &str) -> Rule {
    Rule::parse(rule, &RuleBook::default()).unwrap()
}

/// The cells moved by so much and laid on the grid, unless some then fall off it or on each other.
fn laid(cells: &Cells, (dx, dy): (i64, i64), grid: &Grid) -> Option<Cells> {
    let laid = cells.iter().map(|(&(x, y), &state)| Some((oracle::stands_for(grid, x + dx, y + dy)?, state)));
    laid.collect::<Option<Cells>>().filter(|laid| laid.len() == cells.len())
}

/// Lays each phase of an object at each place of each grid. It must get its name wherever the oracle says that it
/// goes through a period as it would on the plane, and nowhere else.
fn check_everywhere(source: &str, apgcode: &str, (period, speed): (usize, [i64; 2]), grids: &[&str]) {
    let (life, first) = read("Life", source);
    let phases: Vec<_> = (0..2 * period).map(|age| cells_of(&after(&life, &first, age as u32))).collect();
    for rule in grids.iter().map(|grid| named(&format!("Life:{grid}"))) {
        let side = |size: u32| -i64::from(size / 2)..i64::from(size - size / 2).max(1);
        let places = side(rule.grid.width).flat_map(|x| side(rule.grid.height).map(move |y| (x, y)));
        let mut times_named = 0;
        for (place, phase) in places.flat_map(|place| (0..period).map(move |phase| (place, phase))) {
            let Some(cells) = laid(&phases[phase], place, &rule.grid) else { continue };
            let is_undisturbed = (1..=period).all(|age| {
                Some(oracle::after(&rule, &cells, 0..age as u64)) == laid(&phases[phase + age], place, &rule.grid)
            });
            let (case, at) = ((rule.clone(), pattern_of(&cells)), format!("phase {phase} at {place:?} on {rule}"));
            let found = finding(case.clone());
            assert_eq!(found.apgcode.as_deref() == Some(apgcode), is_undisturbed, "{at}: {found:?}");
            if is_undisturbed {
                let mut moved = [found.identity.dx, found.identity.dy].map(|distance| distance.unwrap().abs());
                moved.sort();
                assert_eq!((found.identity.period, moved), (Some(period as u32), speed), "{at}");
                assert_eq!(counted(case), (counts(&[(apgcode, 1)]), 0), "{at}");
                times_named += 1;
            }
        }
        assert!(times_named > 0, "{rule} is too small");
    }
}

#[test]
fn a_glider_is_a_glider_wherever_it_stands() {
    let grids =
        ["T7,6", "T7+3,6", "T7,6-2", "T7,0", "T0,6", "K7*,6", "K6*+1,7", "K7,6*+1", "C7,6", "S7", "P7,6", "P0,6"];
    check_everywhere(GLIDER, "xq4_153", (4, [1, 1]), &grids);
}

#[test]
fn a_lightweight_spaceship_is_one_wherever_it_stands() {
    let grids = ["T10,8", "T10+3,8", "T10,8-2", "T10,0", "T0,8", "K10*,8", "K10,8*+1", "C10,8", "S10", "P10,8"];
    check_everywhere(SPACESHIP, "xq4_6frc", (4, [0, 2]), &grids);
}

#[test]
fn still_lifes_and_oscillators_keep_their_names_astride_an_edge() {
    let grids = ["T7,6", "T7+3,6", "T0,6", "K7*,6", "K7,6*+1", "C7,6", "S7", "P7,6"];
    check_everywhere("2b2o$3bo$3o$o!", "xs7_178c", (1, [0, 0]), &grids);
    check_everywhere("3o!", "xp2_7", (2, [0, 0]), &grids);
}

#[test]
fn a_ship_keeps_its_course_all_the_way_round_a_torus() {
    for (rule, source, generations, identity) in [
        ("Life:T100,60", SPACESHIP, 85..115, object(Kind::Spaceship, 4, -2, 0)),
        ("Life:T31,23", GLIDER, 0..130, object(Kind::Spaceship, 4, 1, 1)),
        ("Life:T2000000000,9", GLIDER, 0..40, object(Kind::Spaceship, 4, 1, 1)),
        ("/2/3:T9+2,7", "x = 2, y = 2\n2A$2B!", 0..20, object(Kind::Spaceship, 1, 0, -1)),
        ("B0123478/S01234678:T9,7", GLIDER, 0..40, object(Kind::Spaceship, 4, 1, 1)),
    ] {
        let (rule, first) = read(rule, source);
        for generation in generations {
            let found = finding((rule.clone(), after(&rule, &first, generation)));
            assert_eq!(found.identity, identity, "{rule} at {generation}");
        }
    }
}

/// In some phases, the gaps within these are wider than the way round the back.
#[test]
fn an_object_in_several_pieces_is_found_on_a_tight_grid() {
    for (rule, source, apgcode, period) in
        [("Life:T19,12", "2bo4bo$2ob4ob2o$2bo4bo!", "xp15_4r4z4r4", 15), ("Life:K18*,18", PULSAR, PULSAR, 3)]
    {
        let (rule, first) = (named(rule), read("Life", source).1);
        for (phase, place) in (0..period).flat_map(|phase| [(0, 0), (7, 4), (-8, 7)].map(|place| (phase, place))) {
            let cells = laid(&cells_of(&after(&Rule::life(), &first, phase)), place, &rule.grid).unwrap();
            let case = (rule.clone(), pattern_of(&cells));
            assert_eq!(finding(case.clone()).apgcode.as_deref(), Some(apgcode), "{phase} at {place:?}");
            assert_eq!(counted(case), (counts(&[(apgcode, 1)]), 0), "{phase} at {place:?}");
        }
    }
}

#[test]
fn what_needs_its_grid_gets_no_apgcode() {
    // Stripes all the way round, and cells in corners, where they are their own neighbours.
    for (rule, source) in [
        ("Life:T6,4", "x = 6, y = 4\n6o2$6o!"),
        ("Life:S8", "x = 8, y = 8\no!"),
        ("Life:C8,8", "x = 8, y = 8\no7$7bo!"),
    ] {
        let found = finding(read(rule, source));
        assert_eq!((found.identity, found.apgcode), (object(Kind::StillLife, 1, 0, 0), None), "{rule}");
        assert_eq!(counted(read(rule, source)), (counts(&[("", 1)]), 0), "{rule}");
    }
}

#[test]
fn a_front_that_reaches_all_the_way_round_is_a_ship_without_a_name() {
    for grid in ["T5,9", "T5+2,9", "T5,0", "K5*,9"] {
        let (rule, first) = read(&format!("/3/3:{grid}"), "x = 5, y = 2\n5A$5B!");
        for generation in 0..20 {
            let found = finding((rule.clone(), after(&rule, &first, generation)));
            assert_eq!(found.identity, object(Kind::Spaceship, 1, 0, -1), "{rule} at {generation}");
        }
    }
}

#[test]
fn other_patterns_are_told_by_what_they_do_on_their_grid() {
    let ending = |case: (Rule, Pattern)| finding(case).trend.unwrap();
    let glider = Trend::Becomes(object(Kind::Spaceship, 4, 1, 1));
    assert_eq!(ending(read("Life:T1000,999", "bo7bo$2bo$3o!")), (1, glider));
    // A glider that is about to hit a dead edge.
    assert_eq!(
        ending(read("Life:P6,6", "x = 6, y = 6\n3$4bo$5bo$3b3o!")).1,
        Trend::Becomes(object(Kind::StillLife, 1, 0, 0))
    );
    // Gliders that pass each other for ever come back to where they were, and go nowhere together.
    let passing = finding(read("Life:T20,20", "x = 20, y = 20\nbo8b3o$2bo7bo$3o8bo!"));
    assert_eq!((passing.identity, passing.apgcode), (object(Kind::Oscillator, 80, 0, 0), None));
}

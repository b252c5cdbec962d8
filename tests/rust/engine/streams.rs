//! HashLife in layers, on ships that pass, graze and hit each other.

use super::samples::{Dice, named, soup};
use super::{run_to, universe};
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::rule::Rule;
use crate::tests::cells::{Cells, cells_of, pattern_of, seeded};
use crate::tests::oracle;
use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use std::collections::BTreeSet;

type Place = (i64, i64);

/// The oracle, asked only about cells beside a live one, since these patterns are mostly space.
fn after(rule: &Rule, cells: &Cells, generations: u64) -> Cells {
    (0..generations).fold(cells.clone(), |cells, generation| {
        let around = |&(x, y): &Place| (0..9).map(move |at| (x + at % 3 - 1, y + at / 3 - 1));
        let places: BTreeSet<Place> = cells.keys().flat_map(around).collect();
        let next = places.into_iter().map(|(x, y)| {
            let state_at = |dx, dy| cells.get(&(x + dx, y + dy)).copied().unwrap_or(0);
            ((x, y), oracle::next_state(&rule.family, &state_at, generation, (x, y)))
        });
        next.filter(|&(_, state)| state != 0).collect()
    })
}

fn picture(rows: &str) -> Cells {
    let row_cells = |(y, row): (i64, &str)| row.match_indices('o').map(|(x, _)| ((x as i64, y), 1)).collect::<Vec<_>>();
    (0..).zip(rows.split('/')).flat_map(row_cells).collect()
}

fn shifted(cells: &Cells, (dx, dy): Place) -> Cells {
    cells.iter().map(|(&(x, y), &state)| ((x + dx, y + dy), state)).collect()
}

/// A glider or a lightweight spaceship, in each of its phases.
struct Ship {
    phases: Vec<Cells>,
    /// In four generations.
    velocity: Place,
}

/// Ships of these two numbers fly in opposite directions.
fn opposite(heading: i64) -> i64 {
    heading ^ 2
}

impl Ship {
    /// Headings 0 to 3 are diagonal, and 4 to 7 are not.
    fn heading(heading: i64) -> Self {
        let (rows, velocity) = if heading < 4 { (".o./..o/ooo", (1, 1)) } else { ("o..o/....o/o...o/.oooo", (2, 0)) };
        let turned = |place: Place| (0..heading % 4).fold(place, |(x, y), _| (-y, x));
        let cells: Cells = picture(rows).into_keys().map(|place| (turned(place), 1)).collect();
        let ship = Self {
            phases: (0..4).map(|phase| after(&Rule::life(), &cells, phase)).collect(),
            velocity: turned(velocity),
        };
        assert_eq!(after(&Rule::life(), &cells, 4), shifted(&cells, ship.velocity));
        ship
    }

    /// The ship that passes beside the origin after so many generations.
    fn due_at(&self, generation: i64, lane: i64) -> Cells {
        let (dx, dy) = self.velocity;
        let periods = (-generation).div_euclid(4);
        let beside = if dy == 0 { (0, lane) } else { (lane, 0) };
        shifted(&self.phases[(-generation).rem_euclid(4) as usize], (beside.0 + periods * dx, beside.1 + periods * dy))
    }

    /// Ships at uneven distances, the first of which is due at this generation.
    fn stream(&self, dice: &mut Dice, count: i64, mut due: i64, lane: i64) -> Cells {
        let mut cells = Cells::new();
        for _ in 0..count {
            cells.extend(self.due_at(due, lane));
            due += dice.between(30, 200);
        }
        cells
    }
}

/// Streams on one axis, some of which meet, and at times other ships and things in their way.
fn salvos(dice: &mut Dice, ships_each: i64) -> Cells {
    let heading = dice.between(0, 7);
    let width = dice.pick(&[12, 40, 300]);
    let mut cells = Cells::new();
    for index in 0..dice.between(2, 5) {
        let along = if index % 2 == 0 { heading } else { opposite(heading) };
        let heading = if dice.one_in(8) { dice.between(0, 7) } else { along };
        let due = dice.between(-60 * ships_each, 200);
        let lane = dice.between(-width, width);
        cells.extend(Ship::heading(heading).stream(dice, ships_each, due, lane));
    }
    for _ in 0..dice.between(0, 3) {
        let obstacle = picture(dice.pick(&["oo/oo", "ooo", "oo/o.o/..o/..oo", ".oo/o..o/.oo"]));
        cells.extend(shifted(&obstacle, (dice.between(-width, width), dice.between(-width, width))));
    }
    shifted(&cells, (dice.between(-500, 500), dice.between(-500, 500)))
}

/// Two long streams each way, in alternate lanes.
fn passing_streams(dice: &mut Dice, ships_each: i64) -> Cells {
    let stream = |index: i64| Ship::heading(index % 2 * 2).stream(dice, ships_each, -60 * ships_each, 70 * index);
    (0..4).flat_map(stream).collect()
}

/// All have Life's glider, and the first two its spaceships.
const RULES: [&str; 5] = ["B3/S23", "B36/S23", "B3/S23", "B38/S238", "B3/S2-i34q"];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn salvos_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = named(dice.pick(&RULES));
        let mut cells = salvos(dice, 3);
        let mut layers = universe(&rule, &pattern_of(&cells), Algorithm::Streams);
        for _ in 0..2 {
            let step = dice.pick(&[3, 64, 128, 141, 256]);
            let target = layers.generation() + step;
            cells = after(&rule, &cells, step);
            prop_assert_eq!(&cells_of(&run_to(&mut layers, target)), &cells);
            prop_assert_eq!(layers.algorithm(), Algorithm::Streams);
        }
    }

    #[test]
    fn long_salvos_agree_with_tiles_through_interruptions_and_collections(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = named(dice.pick(&RULES));
        let start = pattern_of(&salvos(dice, 16));
        let memory_limit = dice.pick(&[400_000, 700_000, 1 << 30]);
        let options = Options { algorithm: Algorithm::Streams, memory_limit };
        let mut layers = Universe::new(&rule, start.clone(), BigUint::ZERO, options);
        let mut tiles = universe(&rule, &start, Algorithm::Tiles);
        let target = BigUint::from(dice.pick(&[1024u32, 1500, 2048]));
        while *layers.generation() < target {
            let outcome = layers.advance_to(&target, &Deadline::after_checks(dice.between(0, 20) as u64));
            prop_assert!(matches!(outcome, Outcome::Done | Outcome::Yielded), "{:?}", outcome);
            prop_assert!(layers.memory_used() < memory_limit / 2 * 3);
            prop_assert_eq!(layers.pattern(), run_to(&mut tiles, layers.generation().clone()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    /// Only nodes of 8,192 cells a side are moved along, so the streams start far apart. Some of them meet.
    #[test]
    fn far_streams_agree_with_tiles_on_plain_hashlife(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = named(dice.pick(&RULES));
        let mut cells = Cells::new();
        for _ in 0..dice.between(2, 6) {
            let (due, lane) = (dice.between(-20_000, 30_000), dice.between(-20, 20));
            let stream = Ship::heading(dice.between(0, 7)).stream(dice, 4, due, lane);
            cells.extend(shifted(&stream, (dice.pick(&[0, 0, 4096, -9000]), 0)));
        }
        let start = pattern_of(&shifted(&cells, (dice.between(0, 1 << 20), 1 << 20)));
        let options = Options { algorithm: Algorithm::HashLife, memory_limit: dice.pick(&[700_000, 1 << 30]) };
        let mut plain = Universe::new(&rule, start.clone(), BigUint::ZERO, options);
        let mut tiles = universe(&rule, &start, Algorithm::Tiles);
        for target in [4096u32, 8192, 16384] {
            while *plain.generation() < target.into() {
                let outcome = plain.advance_to(&target.into(), &Deadline::after_checks(dice.between(0, 20) as u64));
                prop_assert!(matches!(outcome, Outcome::Done | Outcome::Yielded), "{:?}", outcome);
            }
            prop_assert_eq!(plain.pattern(), run_to(&mut tiles, target));
        }
    }
}

#[test]
fn plain_hashlife_moves_a_stream_along_as_cheaply_as_layers_do() {
    let cells = Ship::heading(0).stream(&mut Dice::new(1), 1000, 0, 0);
    let mut plain = beyond_tiles(&cells, Algorithm::HashLife);
    let mut layers = beyond_tiles(&cells, Algorithm::Streams);
    while plain.advance_to(&4096u32.into(), &Deadline::after_checks(1)) != Outcome::Done {}
    assert_eq!(plain.pattern(), run_to(&mut layers, 4096u32));
    assert_eq!(plain.pattern(), beyond_tiles(&shifted(&cells, (1024, 1024)), Algorithm::HashLife).pattern());
    assert!(plain.memory_used() < layers.memory_used() / 2 * 3, "{} and {}", plain.memory_used(), layers.memory_used());
}

#[test]
fn two_ships_touch_in_exactly_the_lanes_where_they_do_on_tiles() {
    let dice = &mut Dice::new(1);
    let mut touched = 0;
    let mut passed = 0;
    for heading in [0, 1, 4, 5] {
        let forward = Ship::heading(heading);
        let backward = Ship::heading(opposite(heading));
        for lane in -22..=22 {
            let due = dice.between(330, 400);
            let ships = [forward.due_at(330, 0), backward.due_at(due, lane)];
            let corner = (dice.between(0, 63), dice.between(0, 63));
            let start = pattern_of(&shifted(&ships.into_iter().flatten().collect(), corner));
            let expected = run_to(&mut universe(&Rule::life(), &start, Algorithm::Tiles), 512u32);
            let found = run_to(&mut universe(&Rule::life(), &start, Algorithm::Streams), 512u32);
            assert_eq!(found, expected, "heading {heading}, lane {lane}");
            if expected.population() == start.population() { passed += 1 } else { touched += 1 }
        }
    }
    assert!(touched > 30 && passed > 100, "{touched} and {passed}");
}

#[test]
fn streams_pass_for_longer_than_lanes_can_be_numbered() {
    let ships = [Ship::heading(0).due_at(0, 0), Ship::heading(2).due_at(0, 40)].map(|cells| pattern_of(&cells));
    let at = |distance: BigInt| {
        let backward = -&distance;
        ships[0].translated(&distance, &distance).unwrap().overlaid(&ships[1].translated(&backward, &backward).unwrap())
    };
    let mut layers = universe(&Rule::life(), &at(BigInt::from(-1) << 70), Algorithm::Streams);
    assert_eq!(run_to(&mut layers, BigUint::from(3u8) << 72), at(BigInt::from(2) << 70));
}

/// Tiles cannot hold cells so far apart, which leaves only the choice within HashLife.
fn beyond_tiles(cells: &Cells, algorithm: Algorithm) -> Universe {
    let far = BigInt::from(1) << 70;
    let block = pattern_of(&picture("oo/oo")).translated(&far, &far).unwrap();
    universe(&Rule::life(), &pattern_of(cells).overlaid(&block), algorithm)
}

#[test]
fn layers_are_chosen_for_passing_streams_and_given_up_for_short_steps() {
    let cells = passing_streams(&mut Dice::new(1), 300);
    let mut plain = beyond_tiles(&cells, Algorithm::HashLife);
    let mut chosen = beyond_tiles(&cells, Algorithm::Automatic);
    assert_eq!(run_to(&mut chosen, 16384u32), run_to(&mut plain, 16384u32));
    assert_eq!(chosen.algorithm(), Algorithm::Streams);
    assert!(chosen.memory_used() < plain.memory_used() / 2, "{} and {}", chosen.memory_used(), plain.memory_used());

    let gives_up = (1..1000).any(|frame| {
        run_to(&mut chosen, 16384 + 4 * frame as u32);
        chosen.algorithm() == Algorithm::HashLife
    });
    assert!(gives_up);
    assert_eq!(chosen.pattern(), run_to(&mut plain, chosen.generation().clone()));
}

#[test]
fn layers_are_not_chosen_for_a_soup_or_for_ships_that_all_fly_one_way() {
    let dice = &mut Dice::new(1);
    let one_way = (0..4).flat_map(|index| Ship::heading(0).stream(dice, 600, 0, 70 * index)).collect();
    for cells in [one_way, soup(dice, &named("B3/S23:T150,150"))] {
        let mut chosen = beyond_tiles(&cells, Algorithm::Automatic);
        while chosen.advance_to(&2048u32.into(), &Deadline::after_checks(8)) != Outcome::Done {
            assert_eq!(chosen.algorithm(), Algorithm::HashLife);
        }
    }
}

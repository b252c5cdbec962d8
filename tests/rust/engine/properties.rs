use super::samples::{self, Dice, PLAIN_SHAPES, named, soup};
use super::{ALGORITHMS, run_to, universe};
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::kernel;
use crate::pattern::Rect;
use crate::rule::{Family, Grid, Rule, Surroundings, Topology};
use crate::tests::cells::{cells_of, pattern_of, seeded};
use crate::tests::oracle;
use num_bigint::BigUint;
use proptest::prelude::*;

/// Runs every engine beside the oracle, in steps of random sizes and with edits between them.
fn check(dice: &mut Dice, rule: &Rule, steps: u32, longest_step: i64) {
    let mut cells = soup(dice, rule);
    let mut universes = ALGORITHMS.map(|algorithm| universe(rule, &pattern_of(&cells), algorithm));
    let mut generation = 0;
    for _ in 0..steps {
        let target = generation + dice.between(1, longest_step) as u64;
        cells = oracle::after(rule, &cells, generation..target);
        generation = target;
        for (universe, algorithm) in universes.iter_mut().zip(ALGORITHMS) {
            assert!(cells_of(&run_to(universe, target)) == cells, "{rule} on {algorithm:?} at {target}");
        }
        if dice.one_in(3) {
            cells.extend(soup(dice, rule).into_iter().step_by(7));
            universes.iter_mut().for_each(|universe| universe.replace(pattern_of(&cells), target.into()));
        }
    }
}

fn unbounded(family: Family) -> Rule {
    Rule { family, grid: Grid::UNBOUNDED }
}

/// Rules whose soups thin out into debris and spaceships, so that tiles sleep, wake and are swept away.
const LIVELY: [&str; 7] = ["B3/S23", "B3/S23", "B36/S23", "B3/S2-i34q", "B0123478/S01234678", "B017/S1", "LifeHistory"];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn two_state_rules_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = unbounded(samples::two_state(dice));
        check(dice, &rule, 4, 19);
    }

    #[test]
    fn rules_with_more_states_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        for family in [samples::generations, samples::history, samples::super_rule, samples::investigator, samples::table] {
            let rule = unbounded(family(dice));
            check(dice, &rule, 3, 17);
        }
    }

    #[test]
    fn every_family_states_what_the_oracle_does(seed: u64) {
        let dice = &mut Dice::new(seed);
        let larger = |dice: &mut Dice| samples::larger_than_life(dice, &[1, 2, 5], "MNC2BD+X*#HA3LGWW@");
        for family in [samples::two_state, samples::generations, samples::history, samples::super_rule, samples::investigator, samples::table, larger, larger] {
            let rule = unbounded(family(dice));
            let cells = soup(dice, &rule);
            for (generation, &(x, y)) in (0..200).zip(cells.keys()) {
                let state_at = &|dx, dy| cells.get(&(x + dx + 1, y + dy)).copied().unwrap_or(0);
                let stated = rule.family.next_state(&Surroundings { state_at, is_odd: generation % 2 == 1, is_odd_place: (x + y) % 2 != 0 });
                prop_assert_eq!(stated, oracle::next_state(&rule.family, state_at, generation, (x, y)), "{}", rule);
            }
        }
    }

    /// Under these, some inputs of a circuit are constants.
    #[test]
    fn trivial_rules_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = named(dice.pick(&["B/S", "B/SHistory", "B/S012345678History", "B12345678/S012345678History", "B/SSuper", "B/SInvestigator", "R1,C2,S0,B,N@00", "R1,C2,S0,B,NW000000000", "//3"]));
        check(dice, &rule, 2, 3);
    }

    #[test]
    fn rule_tables_agree_on_both_engines_through_long_steps(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = unbounded(samples::table(dice));
        let (start, target) = (pattern_of(&soup(dice, &rule)), dice.pick(&[64u32, 67, 96]));
        let options = Options { algorithm: Algorithm::HashLife, memory_limit: dice.pick(&[1 << 22, 1 << 30]) };
        let mut hashlife = Universe::new(&rule, start.clone(), BigUint::ZERO, options);
        prop_assert_eq!(run_to(&mut hashlife, target), run_to(&mut universe(&rule, &start, Algorithm::Tiles), target));
    }

    #[test]
    fn larger_than_life_follows_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        for (ranges, letters) in [(&[1, 2, 3, 4, 5, 7, 8, 9][..], PLAIN_SHAPES), (&[1, 2], PLAIN_SHAPES), (&[1, 2, 4, 5], "LG@"), (&[1, 2, 3], "W")] {
            let rule = unbounded(samples::larger_than_life(dice, ranges, letters));
            check(dice, &rule, 2, 4);
        }
    }

    #[test]
    fn bounded_grids_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        for family in [samples::nearest(dice), named("Life").family, named("Life").family] {
            let rule = Rule { family, grid: samples::bounded_grid(dice) };
            check(dice, &rule, 3, 21);
        }
    }

    #[test]
    fn a_place_beyond_an_edge_stands_for_the_right_cell(seed: u64) {
        let grid = samples::bounded_grid(&mut Dice::new(seed));
        let side = |size: u32| -i64::from(size / 2 + size.max(1))..i64::from(size - size / 2 + size.max(1));
        for (x, y) in side(grid.width).flat_map(|x| side(grid.height).map(move |y| (x, y))) {
            prop_assert_eq!(grid.cell_at(x, y), oracle::stands_for(&grid, x, y), "{} {} on {}", x, y, grid);
        }
    }

    #[test]
    fn engines_agree_through_switches_and_interruptions(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = named(dice.pick(&LIVELY));
        let start = pattern_of(&soup(dice, &rule));
        let (mut steady, mut harried) = (universe(&rule, &start, Algorithm::Tiles), universe(&rule, &start, Algorithm::Tiles));
        let (first, mut interruptions) = (dice.between(0, 3) as usize, 0);
        for algorithm in ALGORITHMS.into_iter().cycle().skip(first).take(5) {
            let options = Options { algorithm, memory_limit: dice.pick(&[1 << 20, 1 << 20, 1 << 30]) };
            harried.set_options(options);
            let target = harried.generation() + dice.pick(&[1u32, 2, 7, 64, 129, 256, 301]);
            loop {
                let outcome = harried.advance_to(&target, &Deadline::after_checks(dice.between(0, 3) as u64));
                if outcome != Outcome::Yielded || dice.one_in(8) {
                    prop_assert_eq!(harried.pattern(), run_to(&mut steady, harried.generation().clone()));
                }
                match outcome {
                    Outcome::Done => break,
                    Outcome::Yielded => interruptions += 1,
                    _ => prop_assert!(false, "{:?} under {} with {:?}", outcome, rule, options),
                }
            }
            prop_assert_eq!(harried.generation(), &target);
            let has_layers = rule.as_two_state().is_some() && !kernel::for_family(&rule.family).traits().alternates;
            let expected = if algorithm == Algorithm::Streams && !has_layers { Algorithm::HashLife } else { algorithm };
            prop_assert!(algorithm == Algorithm::Automatic || harried.algorithm() == expected);
        }
        // A soup that dies at once is never interrupted, and does not count.
        prop_assume!(interruptions > 0);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn long_runs_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        let grid = if dice.one_in(2) { samples::bounded_grid(dice) } else { Grid::UNBOUNDED };
        check(dice, &Rule { grid, ..named("Life") }, 5, 150);
    }

    #[test]
    fn long_ranges_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        let Family::LargerThanLife(mut rule) = samples::larger_than_life(dice, &[2, 5, 16, 31, 32, 33], PLAIN_SHAPES) else { unreachable!() };
        rule.birth[0].0 *= u32::from(!dice.one_in(3));
        let mut size = || 2 * rule.range + dice.between(0, 30) as u32;
        let (width, height) = (size(), size());
        let topology = dice.pick(&[Topology::Plane, Topology::Torus { shift_x: 0, shift_y: 0 }]);
        check(dice, &Rule { family: Family::LargerThanLife(rule), grid: Grid { topology, width, height } }, 2, 2);
    }

    #[test]
    fn weights_of_dead_cells_follow_the_oracle(seed: u64) {
        let dice = &mut Dice::new(seed);
        let rule = named(dice.pick(&["R1,C3,S9-20,B10-14,NW121202121,130:T21,20", "R1,C3,S9-20,B14-18,NW121212121,124L", "R1,C3,S2-8,B3-7,NW111101111,110"]));
        check(dice, &rule, 2, 4);
    }

    /// The oracle is too slow for every cell at these ranges, whose counts fit 16 bits, just do, and do not.
    #[test]
    fn the_longest_ranges_follow_the_oracle_where_sampled(seed: u64) {
        let dice = &mut Dice::new(seed);
        let Family::LargerThanLife(mut rule) = samples::larger_than_life(dice, &[43, 64, 90, 91, 171], PLAIN_SHAPES) else { unreachable!() };
        let (range, most) = (i64::from(rule.range), rule.most_neighbours());
        (rule.birth, rule.survival) = (vec![(most / 8, most / 3)], vec![(most / 2, most - most / 40)]);
        let (family, corner) = (Family::LargerThanLife(rule), (dice.between(-300, 0), dice.between(-300, 0)));
        let patch = Rect { x: corner.0, y: corner.1, width: 3 * range, height: 2 * range + 9 };
        let is_alive = |x: i64, y: i64| patch.contains(x, y) && (x * x + 3 * y) % 61 != 0;
        let places = (0..3 * range).flat_map(|y| (0..3 * range).map(move |x| (corner.0 + x, corner.1 + y)));
        let start = pattern_of(&places.filter(|&(x, y)| is_alive(x, y)).map(|place| (place, 1)).collect());
        let next = cells_of(&run_to(&mut universe(&unbounded(family.clone()), &start, Algorithm::Tiles), 1u8));
        for _ in 0..100 {
            let (x, y) = (corner.0 + dice.between(-range, 4 * range), corner.1 + dice.between(-range, 3 * range));
            let expected = oracle::next_state(&family, &|dx, dy| is_alive(x + dx, y + dy).into(), 0, (x, y));
            prop_assert_eq!(*next.get(&(x, y)).unwrap_or(&0), expected, "at {} {}", x, y);
        }
    }

    #[test]
    fn hashlife_collects_in_mid_step_and_loses_nothing(seed: u64) {
        let (dice, rule) = (&mut Dice::new(seed), named("Life"));
        let start = pattern_of(&soup(dice, &named("B3/S23:T150,150")));
        let memory_limit = dice.between(150_000, 400_000) as usize;
        let options = Options { algorithm: Algorithm::HashLife, memory_limit };
        let mut cramped = Universe::new(&rule, start.clone(), BigUint::ZERO, options);
        let mut roomy = universe(&rule, &start, Algorithm::HashLife);
        prop_assert_eq!(run_to(&mut cramped, 1024u32), run_to(&mut roomy, 1024u32));
        prop_assert_eq!(cramped.pattern(), run_to(&mut universe(&rule, &start, Algorithm::Tiles), 1024u32));
        prop_assert!(roomy.memory_used() > 2 * memory_limit && cramped.memory_used() < memory_limit * 3 / 2);
    }
}

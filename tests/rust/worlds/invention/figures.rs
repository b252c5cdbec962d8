//! The figures that `docs/language.md` gives for the starters that use lands, amounts, traits and directions.

use super::super::{mean, open};
use super::invented;
use crate::world::World;
use crate::world::invention::{Invention, STARTERS};
use std::collections::BTreeSet;

fn text_of(name: &str) -> &'static str {
    STARTERS.iter().find(|starter| starter.0 == name).unwrap().1
}

/// The starter's declarations and sentences, with other starts.
fn started_with(name: &str, starts: &str) -> String {
    let lines = text_of(name).lines().filter(|line| !line.starts_with("start "));
    lines.chain(starts.split("; ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn no_starter_has_more_than_14_sentences_but_the_food_chain() {
    for (name, text, _) in STARTERS.iter().filter(|starter| starter.0 != "food-chain") {
        assert!(Invention::read(text).unwrap().sentences.len() <= 14, "{name}");
    }
}

#[test]
fn life_in_the_oasis_is_twice_as_dense_near_water() {
    for seed in 1..=3 {
        let mut world = open("oasis", seed, "");
        world.run(500);
        let is_water = |x, y| world.rect().contains(x, y) && world.land_at(x, y) == 2;
        let is_near = |x: i64, y: i64| (y - 6..=y + 6).any(|y| (x - 6..=x + 6).any(|x| is_water(x, y)));
        let dry_land = world.places().filter(|&(x, y)| !is_water(x, y));
        let (near, far): (Vec<_>, Vec<_>) = dry_land.partition(|&(x, y)| is_near(x, y));
        let [near, far] = [near, far].map(|places| mean(places.iter().map(|&(x, y)| world.kind_at(x, y).into())));
        assert!(near > 0.2 && near >= 2.0 * far, "{near} against {far}");
    }
}

/// The delay at which the second series is most like the first.
fn lag(first: &[f64], second: &[f64]) -> i32 {
    let [first_mean, second_mean] = [first, second].map(|series| mean(series.iter().copied()));
    let likeness = |lag: i32| {
        let middle = 100..first.len() as i32 - 100;
        mean(middle.map(|at| (first[at as usize] - first_mean) * (second[(at + lag) as usize] - second_mean)))
    };
    (-60..=60).max_by(|&one, &other| likeness(one).total_cmp(&likeness(other))).unwrap()
}

#[test]
fn wolves_and_sheep_both_last_and_the_wolves_peaks_follow_the_sheeps() {
    let mut lasting = 0;
    for seed in 1..=20 {
        let mut world = open("wolves-and-sheep", seed, "");
        world.run(2000);
        let lag = lag(&world.series("sheep"), &world.series("wolf"));
        if world.measure("sheep") > 0.0 && world.measure("wolf") > 0.0 {
            lasting += 1;
            assert!((5..60).contains(&lag), "seed {seed}: {lag}");
        }
    }
    assert!(lasting >= 18, "{lasting}");
}

#[test]
fn moths_take_on_the_shade_of_the_bark_but_only_if_the_young_vary() {
    let darkness = |seed, settings: &str| open("natural-selection", seed, settings).run(200).measure("moth.darkness");
    assert!((1..=20).filter(|&seed| (0.01..0.45).contains(&darkness(seed, "soot=0.1"))).count() >= 18);
    assert!((1..=20).filter(|&seed| darkness(seed, "soot=0.9") > 0.55).count() >= 18);
    let mut world = invented(&text_of("natural-selection").replace("varies by mutation", "varies by 0"), 1);
    assert!(world.run(200).series("moth.darkness").iter().all(|&darkness| darkness == 0.5));
}

#[test]
fn a_belt_of_forest_halves_the_smoke_beyond_it() {
    for seed in 1..=3 {
        let smoke_beyond = |land: &str| {
            let mut world = open("smog", seed, "");
            world.paint(land, 7, [30, 0], [30, 99]).run(300);
            world.places().filter(|&(x, _)| x > 35).map(|(x, y)| f64::from(world.parts_at(x, y))).sum::<f64>()
        };
        let [open, sheltered] = ["field", "forest"].map(smoke_beyond);
        assert!(sheltered > 0.0 && sheltered <= open / 2.0, "{sheltered} against {open}");
    }
}

/// Maki and Thompson's model, in which the share s that never hears solves s = exp(-2 (1 - s)).
#[test]
fn a_rumour_in_a_well_mixed_crowd_misses_a_fifth() {
    let text = "world Mixed\nsize 200 by 200\nkind ground #000000\nkind unaware #0000ff\nkind spreader #ff0000
        kind stifled #00ff00\nstart 100% unaware\nstart 10 spreader
        spreader turns any unaware into spreader\notherwise becomes stifled";
    for seed in 1..=4 {
        let unaware = invented(text, seed).until_none("spreader").measure("unaware") / 40_000.0;
        assert!((unaware - 0.203).abs() < 0.01, "{unaware}");
        let unaware = open("gossip", seed, "").until_none("spreader").measure("unaware") / 4800.0;
        assert!((0.02..0.5).contains(&unaware), "{unaware}");
    }
}

#[test]
fn no_grain_of_sand_is_lost_and_a_heap_has_sides_of_45_degrees() {
    let mut world = open("sand", 1, "");
    let before = world.measures();
    assert_eq!(world.run(200).measures(), before);
    let mut world = invented(&started_with("sand", ""), 1);
    world.paint("sand", 5, [60, 4], [60, 85]);
    let grains = world.measure("sand");
    assert!(world.run(400).is_at_rest() && world.measure("sand") == grains);
    let heights = Vec::from_iter((0..120).map(|x| (0..90).filter(|&y| world.kind_at(x, y) == 1).count() as i64));
    assert!(heights.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 1));
    let width = heights.iter().filter(|&&height| height > 0).count() as f64;
    let degrees = (*heights.iter().max().unwrap() as f64).atan2(width / 2.0).to_degrees();
    assert!((degrees - 45.0).abs() < 2.0, "{degrees}");
}

#[test]
fn the_flow_of_traffic_settles_at_the_smaller_of_the_density_and_the_room() {
    for density in [0.2, 0.45, 0.5, 0.8] {
        let mut world = open("traffic", 1, &format!("density={density}"));
        let before = world.run(30).clone();
        world.run(1);
        // Each row is a road of its own.
        for y in 0..40 {
            let cars = (0..60).filter(|&x| world.kind_at(x, y) == 1).count();
            let arrivals = Vec::from_iter((0..60).filter(|&x| world.kind_at(x, y) > before.kind_at(x, y)));
            assert_eq!(arrivals.len(), cars.min(60 - cars));
            assert!(arrivals.iter().all(|x| before.kind_at((x + 59) % 60, y) == 1));
        }
    }
}

#[test]
fn langtons_ant_builds_its_highway() {
    let mut world = open("langtons-ant", 1, "");
    assert_eq!(world.run(1000).measure("black"), 118.0);
    let black = Vec::from_iter((0..=1500).map(|step| world.run(if step == 0 { 9000 } else { 1 }).measure("black")));
    assert_eq!(black[1000], 834.0);
    assert!(black.iter().zip(&black[104..]).all(|(earlier, later)| later - earlier == 12.0));
}

#[test]
fn trails_of_scent_bring_food_home_faster() {
    let run = |seed, settings| open("ants", seed, settings).run(600).clone();
    let worlds = Vec::from_iter((1..=6).map(|seed| run(seed, "")));
    let with_scent = mean(worlds.iter().map(|world| world.measure("store")));
    let without = mean((1..=6).map(|seed| run(seed, "marking=0").measure("store")));
    assert!(without > 0.0 && with_scent >= 1.5 * without, "{with_scent} against {without}");
    for world in worlds {
        // A trail is narrow, so that most of the map has no scent.
        let scented = mean(world.places().map(|(x, y)| f64::from(world.parts_at(x, y) >= 1000)));
        assert!((0.01..0.25).contains(&scented), "{scented}");
    }
}

/// How many groups of touching cells there are, on a map that wraps.
fn piles(world: &World) -> usize {
    let area = world.rect();
    let mut chips = BTreeSet::from_iter(world.places().filter(|&(x, y)| world.land_at(x, y) == 1));
    let mut count = 0;
    while let Some(first) = chips.pop_first() {
        count += 1;
        let mut found = vec![first];
        while let Some((x, y)) = found.pop() {
            for step in 0..9 {
                found.extend(
                    chips
                        .take(&((x + step % 3 - 1).rem_euclid(area.width), (y + step / 3 - 1).rem_euclid(area.height))),
                );
            }
        }
    }
    count
}

#[test]
fn termites_lose_no_chip_and_gather_them_into_few_piles() {
    for seed in 1..=3 {
        let mut world = open("termites", seed, "");
        let chips = world.measure("chip");
        let at_first = piles(&world);
        world.run(2000);
        assert!(
            world.series("chip").iter().zip(world.series("carrier")).all(|(lying, carried)| lying + carried == chips)
        );
        assert!(5 * piles(&world) < at_first, "{} of {at_first}", piles(&world));
    }
}

/// A ball would fill its circle, and have hardly any tips.
#[test]
fn the_crystal_branches() {
    for seed in 1..=3 {
        let mut world = open("crystal", seed, "");
        while world.measure("crystal") < 700.0 {
            world.run(20);
        }
        let cells = world.places_of(2);
        let radius_squared = cells.iter().map(|(x, y)| (x - 70).pow(2) + (y - 52).pow(2)).max().unwrap();
        let filled = cells.len() as f64 / (std::f64::consts::PI * radius_squared as f64);
        let touching =
            |x, y| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().filter(|it| cells.contains(it)).count();
        let tips = mean(cells.iter().map(|&(x, y)| f64::from(touching(x, y) == 1)));
        assert!(filled < 0.3 && tips > 0.1, "{filled} {tips}");
    }
}

#[test]
fn rock_paper_and_scissors_all_last() {
    for seed in 1..=3 {
        let mut world = open("rock-paper-scissors", seed, "");
        world.run(2000);
        assert!(["rock", "paper", "scissors"].iter().all(|kind| world.measure(kind) > 300.0));
    }
}

#[test]
fn people_flee_zombies_chase_and_a_painted_wall_keeps_them_apart() {
    let gap_after = |chasing, fleeing| {
        let mut world = invented(&started_with("zombies", ""), 1);
        world.set("chasing", chasing).set("fleeing", fleeing);
        world.dab("zombie", 1, [20, 20]).dab("person", 1, [24, 20]).run(1);
        world.places_of(1)[0].0 - world.places_of(2)[0].0
    };
    assert_eq!([gap_after("1", "0"), gap_after("0", "1")], [3, 5]);
    let survivors = |wall_end| {
        let mut world = open("zombies", 1, "");
        world.paint("wall", 1, [8, 0], [8, wall_end]).run(400).measure("person")
    };
    assert!(survivors(47) > 180.0 && survivors(0) < 25.0);
}

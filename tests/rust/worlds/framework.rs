use super::{open, settings};
use crate::world::{self, Chance, Edit, Kind, MODELS, Size, Stroke};

fn refusal(name: &str, text: &str) -> String {
    world::open(name, 0, &settings(text)).err().unwrap().to_string()
}

#[test]
fn the_generator_is_xoshiro256_plus_plus() {
    // The top halves of the reference implementation's first outputs from the state 1, 2, 3, 4.
    let mut chance = Chance::from_state(bytemuck::cast([1u64, 2, 3, 4].map(u64::to_le)));
    let reference = [41943041u64, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205];
    assert_eq!(reference.map(|_| chance.bits()), reference.map(|output| (output >> 32) as u32));
}

#[test]
fn refusals_list_what_is_allowed() {
    for (name, text, expected) in [
        (
            "swamp",
            "",
            "There is no world called “swamp”. The worlds are: classroom, console, habitat, predators, evolution, pollution, rumour, forest-fire, epidemic, segregation, food-chain, life, oasis, wolves-and-sheep, natural-selection, smog, gossip, sand, traffic, langtons-ant, ants, termites, crystal, rock-paper-scissors, zombies.",
        ),
        (
            "rumour",
            "far=1",
            "This world has no parameter “far”. Its parameters are: farContacts, callChance, width, height, spreaders, sceptics.",
        ),
        ("rumour", "farContacts=1.01", "“farContacts” must be a number from 0 to 1, not “1.01”."),
        ("pollution", "windEast=NaN", "“windEast” must be a number from -0.7 to 0.7, not “NaN”."),
        ("habitat", "width=2049", "“width” must be a whole number from 8 to 2048, not “2049”."),
        ("habitat", "height=10.5", "“height” must be a whole number from 8 to 2048, not “10.5”."),
        ("habitat", "rule=B2/S/C3", "A world takes a plain B/S rule, such as B3/S23 or B36/S23, not “B2/S/C3”."),
        ("console", "start=empty", "“start” must be one of random, full, not “empty”."),
    ] {
        assert_eq!(refusal(name, text), expected);
    }
    for number in ["", "-", ".", "1e", "0x1", "1e99", "0,5", "99999999999999999999999", "-0.1"] {
        assert!(refusal("rumour", &format!("farContacts={number}")).contains("from 0 to 1"), "{number}");
    }
}

#[test]
fn numbers_are_read_to_six_places() {
    for (typed, read) in [
        (".5", "0.5"),
        ("+25e-2", "0.25"),
        ("0.30000000000000004", "0.3"),
        ("-1E-6", "-0.000001"),
        ("0.2999999", "0.3"),
        ("1e-99", "0"),
    ] {
        assert_eq!(open("pollution", 0, &format!("width=8 height=8 windEast={typed}")).settings()[1], read);
    }
}

#[test]
fn a_failed_edit_changes_nothing() {
    let mut world = open("habitat", 0, "width=20 height=20");
    let before = world.encode(true);
    for (key, value) in [("width", "30"), ("waterHelp", "2"), ("help", "0")] {
        assert!(world.setting(key, value).is_err());
    }
    let set = |key: &str, value| {
        let parameter = world.laws.parameters().iter().position(|parameter| parameter.key == key).unwrap_or(99);
        Edit::Set(world::Setting { parameter, value })
    };
    for edit in [
        set("width", 30_000_000),
        set("waterHelp", 2_000_000),
        set("help", 0),
        Edit::Paint(Stroke { brush: 99, size: 1, from: [0; 2], to: [0; 2] }),
    ] {
        assert!(world.edit(&edit).is_err());
    }
    assert_eq!(world.encode(true), before);
}

#[test]
fn every_world_runs_with_each_slider_at_either_end() {
    for model in MODELS {
        for parameter in model.parameters {
            assert!(parameter.allows(parameter.default), "{}", parameter.key);
            let Kind::Number { min, max, .. } = parameter.kind else { continue };
            for end in [min, max] {
                let mut world = open(model.name, 1, &format!("width=9 height=8 {}={end}", parameter.key));
                assert!(world.run(40).chart_rows().iter().all(|value| value.is_finite() && *value >= 0.0));
                assert_eq!(world.pattern().population(), world.population().into());
            }
        }
    }
}

#[test]
fn a_stroke_has_its_width_and_no_gaps() {
    let walls = |size, from, to| {
        let mut world = open("rumour", 0, "width=40 height=40 spreaders=0");
        world.paint("Sceptic", size, from, to).population()
    };
    assert_eq!([1, 2, 3, 5].map(|size| walls(size, [9, 9], [9, 9])), [1, 5, 9, 21]);
    assert_eq!(walls(1, [0, 0], [39, 39]), 40);
    assert_eq!(walls(3, [-500, 7], [i32::MAX, 7]), 120);
    assert_eq!(walls(255, [i32::MIN, -900], [50, -900]), 0);
}

#[test]
fn terrain_is_lakes_and_not_noise() {
    for seed in 0..5 {
        let world = open("habitat", seed, "water=0.25");
        let is_water = |x, y| world.words_for(x, y) == "Water";
        let water: Vec<_> = world.places().filter(|&(x, y)| is_water(x, y)).collect();
        assert!((water.len() as f64 / world.places().count() as f64 - 0.25).abs() < 0.01);
        assert!(water.iter().filter(|&&(x, y)| is_water(x + 1, y + 1)).count() > water.len() * 8 / 10);
    }
}

#[test]
fn csv_has_a_row_a_step_and_thins_evenly_in_a_long_run() {
    let mut world = open("rumour", 0, "width=8 height=8 spreaders=1");
    assert_eq!(world.run(1).csv(), "generation,unaware,spreading,stifled\n0,63,1,0\n1,62,2,0\n");
    let csv = world.run(19_999).csv();
    let generations = csv.lines().skip(1).map(|row| row.split(',').next().unwrap().parse::<u32>().unwrap());
    assert!(generations.eq((0..=20_000).step_by(4)));
}

#[test]
fn cells_within_reach_of_each_other_take_turns_in_the_order_of_their_lattices() {
    let (mut chance, mut lattices) = (Chance::new(0), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    for height in 8..50 {
        let size = Size { width: 8 + height % 4, height };
        chance.shuffle(&mut lattices);
        let mut turns = Vec::new();
        size.take_turns(lattices, |at| turns.push((at % size.stride() - 1, at / size.stride() - 1)));
        assert_eq!(turns.len(), size.area());
        let rank = |(x, y): (usize, usize)| lattices.iter().position(|&lattice| lattice as usize == y % 3 * 3 + x % 3);
        for (turn, &first) in turns.iter().enumerate() {
            let is_near = |other: &&(usize, usize)| other.0.abs_diff(first.0) < 3 && other.1.abs_diff(first.1) < 3;
            assert!(turns[turn + 1..].iter().filter(is_near).all(|&later| rank(later) > rank(first)));
        }
    }
}

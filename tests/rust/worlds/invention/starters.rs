//! The figures in `docs/language.md` for the first five starters.
//! That of the food chain needs many long runs, so a test of `sweep` has it.

use super::super::{mean, open};
use super::invented;
use crate::pattern::Pattern;
use crate::tests::board::under;
use crate::world::World;
use crate::world::invention::{Invention, STARTERS, Sort};
use std::collections::BTreeMap;

#[test]
fn fire_crosses_a_forest_above_the_percolation_threshold() {
    for (cover, expected, margin) in [(0.5, 0.03, 0.01), (0.55, 0.08, 0.025), (0.65, 0.94, 0.015), (0.7, 0.98, 0.007)] {
        let burnt = mean((1..=6).map(|seed| {
            let mut world = open("forest-fire", seed, &format!("cover={cover}"));
            1.0 - 1.0 / world.measure("tree") * world.until_none("fire").measure("tree")
        }));
        assert!((burnt - expected).abs() < margin, "{cover}: {burnt}");
    }
}

#[test]
fn a_well_mixed_epidemic_spares_the_share_that_kermack_and_mckendrick_give() {
    for (chance, least, most) in [(20, 0.257, 0.277), (30, 0.079, 0.089), (5, 0.99, 1.0)] {
        let text = format!(
            "world Mixed\nsize 200 by 200\nkind ground #000000\nkind healthy #0000ff\nkind sick #ff0000\nkind immune #00ff00
            start 100% healthy\nstart 50 sick
            sick becomes immune, with chance 10%\nsick turns any healthy into sick, with chance {chance}%"
        );
        let spared = mean((1..=4).map(|seed| invented(&text, seed).until_none("sick").measure("healthy") / 40_000.0));
        assert!((least..most).contains(&spared), "{chance}%: {spared}");
    }
}

#[test]
fn vaccination_stops_the_starters_epidemic() {
    let ill = |share| open("epidemic", 1, &format!("vaccination={share}")).until_none("sick").measure("immune");
    assert!(ill(0.1) > 15_000.0 && ill(0.7) < 500.0);
}

#[test]
fn a_mild_preference_segregates() {
    let alike = |world: &World| {
        let (mut same, mut all) = (0, 0);
        for (x, y) in world.places() {
            for (dx, dy) in [(1, 0), (99, 1), (0, 1), (1, 1)] {
                let pair = [world.kind_at(x, y), world.kind_at((x + dx) % 100, (y + dy) % 100)];
                all += u32::from(!pair.contains(&0));
                same += u32::from(pair[0] == pair[1] && pair[0] != 0);
            }
        }
        f64::from(same) / f64::from(all)
    };
    for seed in 1..=3 {
        let mut world = open("segregation", seed, "");
        assert!(["cat", "dog"].iter().all(|kind| (world.measure(kind) / 10_000.0 - 0.45).abs() < 0.015));
        assert!((alike(&world) - 0.5).abs() < 0.01);
        let after = alike(world.run(100));
        assert!((after - 0.76).abs() < 0.02 && world.is_at_rest(), "{after}");
    }
}

#[test]
fn life_in_sentences_is_life() {
    let mut world = open("life", 5, "");
    let centred = |pattern: Pattern| pattern.translated(&(-60).into(), &(-45).into()).unwrap();
    let rows = Vec::from_iter(
        (0..90).map(|y| String::from_iter((0..120).map(|x| ['b', 'o'][usize::from(world.kind_at(x, y))]))),
    );
    let mut board = under("B3/S23:T120,90", &format!("#CXRLE Pos=-60,-45\nx = 120, y = 90\n{}!", rows.join("$")));
    for _ in 0..100 {
        board.step(1).unwrap();
        assert!(board.pattern() == centred(world.run(1).pattern()));
    }
}

#[test]
fn every_starter_has_all_its_words_in_each_language_and_the_same_run() {
    for language in ["vi", "zh-Hant"] {
        let catalogue = std::fs::read(format!("{}/www/text/{language}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let translations =
            serde_json::from_slice::<BTreeMap<String, String>>(&catalogue).unwrap().into_iter().collect();
        for (name, text, _) in STARTERS {
            let mut english = open(name, 1, "width=24 height=20");
            let mut translated = english.translated(&translations).unwrap();
            assert_eq!(translated.run(5).chart_rows(), english.run(5).chart_rows(), "{name}");
            let before = Invention::read(text).unwrap();
            let after = translated.invention(&[]).unwrap();
            let words = |it: &Invention| [it.names(&Sort::ALL), it.number_names(), vec![&it.about]].concat().join("\n");
            assert!(words(&before).lines().zip(words(&after).lines()).all(|(old, new)| old != new), "{name}");
        }
    }
}

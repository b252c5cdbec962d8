//! The soup search, against the general engines and the census.

use super::{after, counted, read};
use crate::analysis::{Kind, Start};
use crate::engine::Options;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::search::{Finds, Searcher, Soups, linear_code};
use crate::slices::at_once;
use crate::tests::cells::seeded;
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::ops::Range;

fn soups(seed: &str, symmetry: &str) -> Soups {
    Soups { seed: seed.into(), symmetry: symmetry.into() }
}

fn cells_of(soups: &Soups, index: u64) -> BTreeSet<(i64, i64)> {
    let mut cells = Vec::new();
    soups.make(index, &mut cells).unwrap();
    cells.into_iter().collect()
}

fn rule_named(name: &str) -> Rule {
    read(name, "o!").0
}

fn search(searcher: &mut Searcher, soups: &Soups, indices: Range<u64>) -> Finds {
    at_once(async |slices| searcher.search(soups, indices, slices).await).unwrap()
}

fn searcher(rule: &str) -> Searcher {
    Searcher::new(&rule_named(rule), Options::default()).unwrap()
}

fn counts(finds: &Finds) -> Vec<(String, u32)> {
    BTreeSet::from_iter(finds.finds.iter().map(|find| (find.apgcode.clone(), find.count as u32))).into_iter().collect()
}

/// Rules near Life, and some of other kinds. Most of their soups settle.
fn any_rule() -> impl Strategy<Value = String> {
    let pick = |options: &'static [&'static str]| prop::sample::select(options);
    let near_life =
        (pick(&["3", "3-q", "3-k", "36", "34c", "38", "2i3-a"]), pick(&["23", "2-i34q", "238", "23-a", "125", "245"]));
    let others = pick(&["B2/S013V", "B0123478/S01234678", "B026/S1", "R2,C2,S6-9,B7-8,NM", "B3678/S34678"]);
    prop_oneof![3 => near_life.prop_map(|(birth, survival)| format!("B{birth}/S{survival}")), 1 => others.prop_map(String::from)]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_settled_soup_leaves_what_the_census_finds_long_after(
        name in any_rule(),
        symmetry in prop::sample::select(Soups::symmetries()),
        first in 0u64..1_000_000,
    ) {
        let (rule, soups, mut searcher) = (rule_named(&name), soups("test", symmetry), searcher(&name));
        for index in first..first + 2 {
            let finds = search(&mut searcher, &soups, index..index + 1);
            let Some(longest) = finds.longest.first() else {
                prop_assert!(matches!(&finds.finds[..], [oddity] if oddity.identity.is_none()));
                break;
            };
            let start = Pattern::default().with_cells(&Vec::from_iter(cells_of(&soups, index).into_iter().map(|(x, y)| (x, y, 1))));
            let (objects, unsettled) = counted((rule.clone(), after(&rule, &start, longest.generations + 2400)));
            prop_assert_eq!((counts(&finds), 0), (objects, unsettled));
        }
    }
}

/// The figures are those of Catagolue's soup 0 of this seed: its population, and the least of a moment over all turns.
#[test]
fn the_soups_are_catagolues() {
    for (symmetry, population, moment) in [
        ("C1", 124, 13091268),
        ("C2_1", 248, 251031104),
        ("C2_2", 248, 258545343),
        ("C2_4", 248, 278675166),
        ("C4_1", 480, 1285999360),
        ("C4_4", 496, 1568828646),
        ("D2_+1", 239, 92482696),
        ("D2_+2", 248, 101438343),
        ("D2_x", 125, 12624464),
        ("D4_+1", 462, 1255619968),
        ("D4_+2", 478, 1379774816),
        ("D4_+4", 496, 1567958634),
        ("D4_x1", 480, 1248840448),
        ("D4_x4", 496, 1524809583),
        ("D8_1", 464, 1290532224),
        ("D8_4", 500, 1617888987),
    ] {
        let cells = cells_of(&soups("vivarium", symmetry), 0);
        let moments = (0..8).map(|turn| {
            let swapped = cells.iter().map(|&(x, y)| if turn & 4 == 0 { (x, y) } else { (y, x) });
            let turned = Vec::from_iter(swapped.map(|(x, y)| (x * (1 - (turn & 1) * 2), y * (1 - (turn & 2)))));
            let (left, top) = turned.iter().fold((99, 99), |(left, top), &(x, y)| (x.min(left), y.min(top)));
            turned.iter().map(|(x, y)| (x - left + 1).pow(2) * (y - top + 1).pow(3)).sum::<i64>()
        });
        assert_eq!((cells.len(), moments.min()), (population, Some(moment)), "{symmetry}");
    }
}

#[test]
fn life_leaves_its_known_rarities_and_mostly_gliders_for_ships() {
    let (mut searcher, soups) = (searcher("Life"), soups("vivarium", "C1"));
    for (index, apgcode) in
        [(42_727, "xp15_4r4z4r4"), (51_402, "xp15_4r4z4r4"), (89_324, "xp8_gk2gb3z11"), (893, "xs15_3lk453z121")]
    {
        assert!(counts(&search(&mut searcher, &soups, index..index + 1)).contains(&(apgcode.into(), 1)), "{index}");
    }
    let finds = search(&mut searcher, &soups, 0..60);
    let ships =
        finds.finds.iter().filter(|find| find.identity.is_some_and(|identity| identity.kind == Kind::Spaceship));
    assert_eq!(ships.max_by_key(|find| find.count).unwrap().apgcode, "xq4_153");
    assert_eq!(
        counts(&finds),
        counts(&search(&mut self::searcher("Life"), &soups, 0..60)),
        "what is cached changes nothing"
    );
}

#[test]
fn a_soup_that_does_not_settle_is_listed_by_how_it_grows() {
    for (rule, index, apgcode) in [
        ("HighLife", 229, "zz_REPLICATOR"),
        ("B368/S245", 75, "yl170_1_8_4a9d539b04cbe36bc88b71b4c04b0035"),
        ("Seeds", 0, "zz_EXPLOSIVE"),
    ] {
        let finds = search(&mut searcher(rule), &soups("vivarium", "C1"), index..index + 1);
        assert_eq!(counts(&finds), [(apgcode.into(), 1)]);
    }
}

fn code_in_life(cells: &str) -> Option<String> {
    let (rule, pattern) = read("Life", cells);
    let start = Start { rule, pattern, generation: Default::default(), options: Options::default() };
    at_once(async |slices| linear_code(&start, slices).await)
}

#[test]
fn a_switch_engine_gets_catagolues_code() {
    let code = code_in_life("6bo$4bob2o$4bobo$4bo$2bo$obo!");
    assert_eq!(code.unwrap(), "yl144_1_16_afb5f3db909e60548f086e22ee3353ac");
}

/// The expected code here and below is Catagolue's formula on the populations that Golly gives.
#[test]
fn a_puffer_whose_gain_differs_from_phase_to_phase_gets_its_code() {
    let noahs_ark = "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!";
    assert_eq!(code_in_life(noahs_ark).unwrap(), "yl1344_2_1118_c2aaaf958f8f412c06554ab3e40b8749");
}

#[test]
fn a_long_period_gets_its_code() {
    let twin_bees = "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o$b2o";
    let switch_engine = "206bo$204bob2o$204bobo$204bo$202bo$200bobo";
    let code = code_in_life(&format!("{twin_bees}60${switch_engine}!"));
    assert_eq!(code.unwrap(), "yl3312_1_368_326cacc5e6d8d18d52fac812fc7d25d1");
    assert_eq!(code_in_life(&format!("{twin_bees}!")), None);
}

#[test]
fn a_rule_that_cannot_be_searched_gets_the_reason() {
    for (rule, cause) in [("/2/3", "two states"), ("B2/S34H", "all directions"), ("R9,C2,S60-99,B70-80,NM", "range 8")]
    {
        assert!(
            Searcher::new(&rule_named(rule), Options::default()).err().unwrap().to_string().contains(cause),
            "{rule}"
        );
    }
    assert!(soups("", "C3").make(0, &mut Vec::new()).unwrap_err().to_string().contains("D8_4"));
}

use super::{after, read};
use crate::analysis::{Explanation, explain};
use crate::rule::{Grid, Rule, Topology};
use crate::tests::cells::{pattern_of, seeded};
use num_bigint::BigUint;
use proptest::prelude::*;

const RULES: [&str; 21] = [
    "B3/S23",
    "B36/S125:T12,10",
    "B3/S23:K12*,10",
    "B3/S23:S12",
    "B2/S34H",
    "B13/S012V",
    "B2-a/S12",
    "W110",
    "B026/S1",
    "B0123478/S01234678",
    "345/2/4",
    "LifeHistory",
    "WireWorld",
    "LifeSuper",
    "R1,C2,S2-5,B3-4,NL:P14,12",
    "R2,C2,S2-5,B3,N3",
    "R1,C2,S8-12,B3-6,NG",
    "R1,C3,S2-7,B3-5,NW12390f321,012L",
    "R2,C0,M1,S6..11,B5..8,NM",
    "R3,C3,S5-9,12-14,B6-8,NC",
    "R2,C2,S2-4,B3-4,NN:T16,16",
];

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn an_explanation_foretells_what_the_engine_does(
        start in prop::collection::btree_map((-6i64..6, -5i64..5), prop_oneof![3 => Just(1), 1 => 1u8..7], 20..110),
    ) {
        let framed = Rule { grid: Grid { topology: Topology::Framed, width: 12, height: 10 }, ..Rule::life() };
        for rule in RULES.map(|rule| read(rule, "o!").0).into_iter().chain([framed]) {
            let first = rule.grid.clip(&pattern_of(&start).with_states(&|state| (u16::from(state) % rule.states()) as u8));
            let name = rule.to_string();
            for generation in 0..2 {
                let (now, next) = (after(&rule, &first, generation), after(&rule, &first, generation + 1));
                for place in (-8..8).flat_map(|x| (-8..8).map(move |y| (x, y))) {
                    let explanation = explain(&rule, &now, &generation.into(), place.0, place.1);
                    let state = next.get(place.0, place.1);
                    let is_alive = if name == "WireWorld" { state != 0 } else if name.starts_with("Life") { state % 2 == 1 } else { state == 1 };
                    let fate = explanation.fate.to_string();
                    prop_assert_eq!(explanation.lives, is_alive, "{} at {:?}: {}", name, place, fate);
                    prop_assert!(is_alive || !(fate.starts_with("survives") || fate.starts_with("is born")));
                    prop_assert!(!is_alive || !(fate.starts_with("dies") || fate.starts_with("stays empty")));
                    prop_assert!(name != "WireWorld" || fate.contains(&("state ".to_owned() + &state.to_string())));
                }
            }
        }
    }
}

fn explained(rule: &str, x: i64, y: i64) -> Explanation {
    let (rule, pattern) = read(rule, "3o$3o3b3o!");
    explain(&rule, &pattern, &BigUint::ZERO, x, y)
}

fn sentence(rule: &str, x: i64, y: i64) -> String {
    let explanation = explained(rule, x, y);
    format!("{}: {}", explanation.neighbours, explanation.fate)
}

#[test]
fn the_cause_of_death_is_true_of_the_rule() {
    assert_eq!(sentence("Life", 6, 1), "1: dies of loneliness");
    assert_eq!(sentence("Life", 7, 1), "2: survives");
    assert_eq!(sentence("Life", 1, 0), "5: dies of overcrowding");
    assert_eq!(sentence("Life", 7, 0), "3: is born");
    assert_eq!(sentence("Life", 6, 0), "2: stays empty");
    assert_eq!(explained("Life", 6, 0).places[5..], [[-1, 1, 0], [0, 1, 1], [1, 1, 1]]);
    for (rule, expected) in [
        ("B3/S01", "2: dies of overcrowding"),
        ("B3/S13", "2: dies, because this rule lets no cell survive with that number"),
        ("B2/S", "2: dies, as every live cell does under this rule"),
        ("B3/S2-i3", "2: dies with them in this arrangement"),
    ] {
        assert_eq!(sentence(rule, 7, 1), expected);
    }
}

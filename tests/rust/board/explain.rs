use super::{cells, drawn, life};
use crate::Board;
use crate::tests::cells::seeded;
use proptest::prelude::*;

const RULES: [&str; 16] = [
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
        let mut console = Board::new();
        console.open_world("console", Some(start.len() as u64), &[]).unwrap();
        for mut board in RULES.map(|rule| drawn(rule, &start)).into_iter().chain([console]) {
            for _ in 0..2 {
                let places = (-8..8).flat_map(|x| (-13..8).map(move |y| (x, y)));
                let foretold: Vec<_> = places.map(|(x, y)| ((x, y), board.explain(x, y).unwrap())).collect();
                let rule = board.step(1).unwrap().rule;
                let next = cells(&mut board);
                for (place, explanation) in foretold {
                    let state = next.get(&place).copied().unwrap_or(0);
                    let is_alive = if rule == "WireWorld" { state != 0 } else if rule == "LifeHistory" { state % 2 == 1 } else { state == 1 };
                    let fate = explanation.fate.to_string();
                    prop_assert_eq!(explanation.lives, is_alive, "{} at {:?}: {}", rule, place, fate);
                    prop_assert!(is_alive || !(fate.starts_with("survives") || fate.starts_with("is born")));
                    prop_assert!(!is_alive || !(fate.starts_with("dies") || fate.starts_with("stays empty")));
                    prop_assert!(rule != "WireWorld" || fate.contains(&("state ".to_owned() + &state.to_string())));
                }
            }
        }
    }
}

fn sentence(board: &mut Board, x: i64, y: i64) -> String {
    let explanation = board.explain(x, y).unwrap();
    format!("{}: {}", explanation.neighbours, explanation.fate)
}

#[test]
fn the_cause_of_death_is_true_of_the_rule() {
    let mut board = life("3o$3o3b3o!");
    assert_eq!(sentence(&mut board, 6, 1), "1: dies of loneliness");
    assert_eq!(sentence(&mut board, 7, 1), "2: survives");
    assert_eq!(sentence(&mut board, 1, 0), "5: dies of overcrowding");
    assert_eq!(sentence(&mut board, 7, 0), "3: is born");
    assert_eq!(sentence(&mut board, 6, 0), "2: stays empty");
    assert_eq!(board.explain(6, 0).unwrap().counted, [(0, 1), (1, 1)]);
    for (rule, expected) in [
        ("B3/S01", "2: dies of overcrowding"),
        ("B3/S13", "2: dies, because this rule lets no cell survive with that number"),
        ("B2/S", "2: dies, as every live cell does under this rule"),
        ("B3/S2-i3", "2: dies with them in this arrangement"),
    ] {
        board.set_rule(rule).unwrap();
        assert_eq!(sentence(&mut board, 7, 1), expected);
    }
}

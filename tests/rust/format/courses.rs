//! The inputs of programming courses, and MCell's further families.

use super::*;
use crate::format::{Edges, Reading};
use crate::message::Remedy;

const GRID: &str = "0 1 0 0\n0 0 1 0\n1 1 1 0";
const PAIRS: &str = "1 0\n2 1\n0 2\n1 2\n2 2";

fn on_its_own_grid(input: &str) -> (String, Vec<(i64, i64)>) {
    let file = open_with(input, Options { edges: Some(Edges::Wrap), ..Options::default() }).unwrap().0;
    let corner = file.rule.grid.rect().unwrap();
    (file.rule.to_string(), cells_of(&file.pattern).into_keys().map(|(x, y)| (x - corner.x, y - corner.y)).collect())
}

#[test]
fn cells_under_their_size_fill_a_grid_of_that_size() {
    let glider = ("B3/S23:T4,3".to_owned(), vec![(0, 2), (1, 0), (1, 2), (2, 1), (2, 2)]);
    let pictures =
        [GRID, "0100\n0010\n1110", ".x..\n..x.\nxxx.", ".#..\n..#.\n###.", " *\n  *\n***", "F T F F\nF F T F\nT T T F"];
    for size in ["3 4\n", "4 3\n", "3\n4\n", "4,3\n", "3x4\r\n", "3 4 100\n", "# A glider\n3 4\n", "Glider\n3 4\n"] {
        for picture in pictures {
            assert_eq!(on_its_own_grid(&format!("{size}{picture}\n")), glider, "{size}{picture}");
        }
    }
    for input in [
        &format!("3 4\n\n{GRID}"),
        &format!("4 3 5\n{PAIRS}"),
        &format!("3 4\n5\n{PAIRS}").replace("3 4", "4 3"),
        &format!("4\n3\n{PAIRS}"),
        "+----+\n| *  |\n|  * |\n|*** |\n+----+",
        "3 4\n+----+\n|.O..|\n|..O.|\n|OOO.|\n+----+\n",
        "----------\n|  *     |\n|    *   |\n|* * *   |\n----------",
        "+-+-+-+-+\n| |X| | |\n+-+-+-+-+\n| | |X| |\n+-+-+-+-+\n|X|X|X| |\n+-+-+-+-+",
        "false,true,false,false\nfalse,false,true,false\ntrue,true,true,false",
        "[[False, True, False, False], [False, False, True, False], [True, True, True, False]]",
    ] {
        assert_eq!(on_its_own_grid(input), glider, "{input}");
    }
    assert_eq!(on_its_own_grid("3 3 2\n1 1\n3 2"), ("B3/S23:T3,3".into(), vec![(0, 0), (2, 1)]));
    assert_eq!(on_its_own_grid("3 3\n1 0 1\n0 1 1\n1 1 1").0, "B3/S23:T3,3");
    let wide = format!("{}\n", "0".repeat(10)).repeat(9) + "1000000000";
    for size in ["10\n10\n", "10 10\n", "10\n"] {
        assert_eq!(on_its_own_grid(&format!("{size}{wide}")), ("B3/S23:T10,10".into(), vec![(0, 9)]), "{size}");
    }
}

#[test]
fn a_board_may_be_all_dead() {
    for input in ["...\n...", "000\n000", "0 0 0\n0 0 0", "2 3\n...\n...", "+---+\n|   |\n|   |\n+---+"] {
        assert_eq!(on_its_own_grid(input), ("B3/S23:T3,2".into(), vec![]), "{input}");
    }
}

#[test]
fn counts_and_ids_are_no_cells() {
    let ids = "1,1,0\n2,2,1\n3,0,2\n4,1,2\n5,2,2";
    let inputs = [
        &format!("5\n{PAIRS}"),
        ids,
        &format!("5\n{ids}"),
        &format!("id,x,y\n{ids}"),
        "7 1 0 1\n8 2 1 1\n9 0 2 1\n10 1 2 1\n11 2 2 1",
    ];
    assert_all_read_as(GLIDER, &inputs);
    assert_warns(ids, "numbers of the rows");
    assert_warns(&format!("9 9\n{PAIRS}"), "If it is a size");
    assert_eq!(drawn(&open_with("0,0,2\n1,0,1\n2,1,2", with_rule("/2/3")).unwrap().0), "2O. ..2");
    assert_all_read_as("OOO", &["0,0,1\n1,0,1\n2,0,1"]);
    assert_all_read_as("O.. OO. O.O", &["1\n11\n101"]);
}

#[test]
fn numbers_that_do_not_agree_with_the_cells_are_refused() {
    assert_refused(format!("4 4\n{GRID}"), "“4 4”, but they have 3 rows of 4");
    assert_refused("3 5\n.x..\n..x.\nxxx.", "3 rows of 4");
    assert_refused(format!("6\n{PAIRS}"), "but 5 cells");
    assert_refused(format!("9 9 4\n{PAIRS}"), "but 5 cells");
    assert_refused(format!("2 2 5\n{PAIRS}"), "outside that size");
    assert_warns(&format!("9\n{GRID}"), "9 above the cells was passed over");
    let error = open_with("bo$2bo$3o!", Options { edges: Some(Edges::Dead), ..Options::default() }).unwrap_err();
    assert!(error.to_string().contains("size of its own"));
}

#[test]
fn what_can_be_read_in_two_ways_is_asked_about() {
    for (input, remedy, readings) in [
        ("3 2\n1 0\n0 1\n1 1", Remedy::Reading, [(Reading::Grid, "O. .O OO"), (Reading::List, ".O.. OO.. ...O")]),
        ("2\n0 1\n1 1", Remedy::Reading, [(Reading::Grid, ".O OO"), (Reading::List, "OO")]),
        ("1,0,1\n2,1,1\n3,2,1", Remedy::Numbering, [(Reading::Numbered, "OOO"), (Reading::List, "O.. .O. ..O")]),
    ] {
        assert_eq!(open_with(input, Options::default()).unwrap_err().0.remedy, Some(remedy), "{input}");
        for (reading, cells) in readings {
            assert_eq!(
                drawn(&open_with(input, Options { reading: Some(reading), ..Options::default() }).unwrap().0),
                cells
            );
        }
    }
}

#[test]
fn mcells_vote_and_weighted_life_become_plain_rules() {
    let file = |game: &str, rule: &str| format!("#MCell 4.20\n#GAME {game}\n#RULE {rule}\n#L A");
    for (game, rule, expected) in [
        ("Vote for Life", "46789", "B4678/S35678"),
        ("Weighted Life", "NW1,NN1,NE1,WW1,ME9,EE1,SW1,SS1,SE1,HI0,RS11,RS12,RB3", "B3/S23"),
        ("Weighted Life", "NW0,NN200,NE0,WW200,ME0,EE200,SW0,SS200,SE0,HI5,RS200,RB400", "1/2/5V"),
        ("Weighted Life", "NW-1,NN9,NE-1,WW9,ME0,EE9,SW-1,SS9,SE-1,HI0,RB-1,RS9", "B1c/S1e"),
    ] {
        assert_eq!(open(file(game, rule)).0.rule.to_string(), expected);
    }
    assert_refused(file("Weighted Life", "NW1,XX2"), "not a rule of MCell's family");
    assert_refused(file("Cyclic CA", "R1/T3/C3/NM"), "“Cyclic CA” is not supported");
}

#[test]
fn commands_after_the_cells_are_passed_over_with_a_warning() {
    let glider = on_its_own_grid(&format!("3 4\n{GRID}"));
    for cells in [format!("3\n4\n{GRID}"), "Glider\n4 3\n.#..\n..#.\n###.".into(), format!("4 3 5\n{PAIRS}")] {
        for commands in ["s\ns\nq", "10", "\nstep 5\nquit\n", "a 1 2\nn"] {
            let input = format!("{cells}\n{commands}");
            assert_eq!(on_its_own_grid(&input), glider, "{input}");
            let warnings = open_with(&input, Options::default()).unwrap().1;
            assert!(format!("{warnings:?}").contains("taken for commands"), "{input}");
        }
    }
    for more_cells in ["0 1 0", "s\n0 1 0 0"] {
        assert!(open_with(format!("3 4\n{GRID}\n{more_cells}"), Options::default()).is_err(), "{more_cells}");
    }
}

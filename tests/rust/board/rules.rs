//! The controls of the Rules panel.

use super::{GUN, life, losses, under};
use crate::Board;
use crate::board::{Command, CountsChange, RuleChange};
use crate::document::Event;
use crate::rule::search_names;

fn change(board: &mut Board, change: RuleChange) -> Vec<Event> {
    board.act(Command::SetRule(change))
}

fn rule_after(board: &mut Board, counts: CountsChange) -> String {
    change(board, RuleChange::Counts(counts));
    board.status().rule
}

#[test]
fn a_first_grid_holds_all_the_cells() {
    for shape in "PTKCS".chars() {
        let mut board = life("o399bo199$o399bo!");
        assert_eq!(losses(&change(&mut board, RuleChange::Shape(Some(shape)))), [""; 0]);
        assert_eq!(board.status().population, "4");
    }
    let mut board = life(GUN);
    change(&mut board, RuleChange::Shape(Some('T')));
    assert_eq!(board.status().rule, "B3/S23:T100,60");
    let mut board = under("B3/S23:T20,70", "o!");
    change(&mut board, RuleChange::Shape(Some('S')));
    assert_eq!(board.status().rule, "B3/S23:S70");
}

#[test]
fn a_larger_size_brings_back_what_a_smaller_one_has_just_cut_off() {
    let mut board = life(GUN);
    let gun = board.pattern();
    change(&mut board, RuleChange::Shape(Some('T')));
    assert!(losses(&change(&mut board, RuleChange::Size([10, 60])))[0].contains("left out"));
    change(&mut board, RuleChange::Size([10, 4]));
    let cut = board.pattern();
    change(&mut board, RuleChange::Size([200, 200]));
    assert!(board.pattern() == gun);
    board.undo();
    assert!(board.pattern() == cut);

    // Once the cells have run on, those that were cut off belong to another generation.
    change(&mut board, RuleChange::Size([8, 4]));
    board.step(1).unwrap();
    let later = board.pattern();
    change(&mut board, RuleChange::Size([200, 200]));
    assert!(board.pattern() == later);
}

#[test]
fn counts_above_the_number_of_neighbours_come_back_with_more_neighbours() {
    let mut board = under("B3678/S34678", "o!");
    assert_eq!(rule_after(&mut board, CountsChange::Neighbours(4)), "B3/S34V");
    assert_eq!(rule_after(&mut board, CountsChange::ToggleBirth(1)), "B13/S34V");
    assert_eq!(rule_after(&mut board, CountsChange::Neighbours(6)), "B136/S346H");
    assert_eq!(rule_after(&mut board, CountsChange::ToggleSurvival(6)), "B136/S34H");
    assert_eq!(rule_after(&mut board, CountsChange::Neighbours(8)), "B13678/S3478");
    change(&mut board, RuleChange::Text("B2/S1V".into()));
    assert_eq!(rule_after(&mut board, CountsChange::Neighbours(8)), "B2/S1");
}

#[test]
fn rules_are_found_by_a_part_of_a_name_or_a_spelling() {
    for (letters, name, rule) in [("iron life", "IronLife", "B36/S238"), ("345/2/4", "Star Wars", "345/2/4")] {
        assert!(search_names(letters).iter().any(|found| (found.name, found.rule) == (name, rule)), "{letters}");
    }
    assert_eq!(search_names("maze")[0].name, "Maze");
    assert_eq!(search_names("no such rule"), []);
}

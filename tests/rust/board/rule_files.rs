//! A person's rule files, beside the tables that documents bring along.

use super::rule_named;
use crate::Board;
use crate::board::{Command, RuleChange};

/// Under this rule a lone cell of state 1 turns into `next`.
fn rule_file(name: &str, next: u8) -> String {
    format!("@RULE {name}\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,{next}\n")
}

fn lone_cell(name: &str) -> String {
    format!("x = 1, y = 1, rule = {name}\nA!\n")
}

fn loading(sources: &[&str]) -> Board {
    let mut board = Board::new();
    for source in sources {
        board.load(source.as_bytes(), None).unwrap();
    }
    board
}

fn next_state(board: &mut Board) -> u8 {
    board.step(1).unwrap();
    let state = board.pattern().max_state();
    board.undo();
    state
}

#[test]
fn a_document_runs_its_own_table_and_leaves_the_persons_alone() {
    let file = lone_cell("Mine") + &rule_file("Mine", 3);
    let link = loading(&[&file]).link("").unwrap();
    for theirs in [file, link] {
        let mut board = loading(&[&rule_file("Mine", 2), &theirs]);
        assert_eq!(next_state(&mut board), 3);
        board.act(rule_named("Mine:T20,20"));
        assert_eq!(next_state(&mut board), 3, "a grid does not change the table");
        board.act(Command::SetRule(RuleChange::Family("Mine".into())));
        assert_eq!(next_state(&mut board), 2, "the list of rule files has the person's own");

        board.load(theirs.as_bytes(), None).unwrap();
        board.load(lone_cell("Mine").as_bytes(), None).unwrap();
        assert_eq!(next_state(&mut board), 2);
    }
}

#[test]
fn a_documents_table_is_known_for_as_long_as_the_document_is_open() {
    let mut board = loading(&[&(lone_cell("Theirs") + &rule_file("Theirs", 3))]);
    board.act(rule_named("B3/S23"));
    board.act(rule_named("Theirs"));
    assert_eq!(next_state(&mut board), 3);
    board.load(b"3o!", None).unwrap();
    let refusal = board.load(lone_cell("Theirs").as_bytes(), None).unwrap_err();
    assert!(refusal.to_string().contains("open its file Theirs.rule first"));
}

#[test]
fn a_typed_link_cannot_add_a_rule_file() {
    let link = format!("#rle={}", rule_file("Mine", 3).replace('\n', "%0A"));
    let mut board = loading(&[&rule_file("Mine", 2)]);
    assert!(board.load(link.as_bytes(), None).is_err());
    board.load(lone_cell("Mine").as_bytes(), None).unwrap();
    assert_eq!(next_state(&mut board), 2);
}

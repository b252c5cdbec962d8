//! Undo and the timeline, case by case.

use super::model::state;
use super::{GLIDER, R_PENTOMINO, cells, life, line, losses, rect, rule_named};
use crate::Board;
use crate::board::Command;
use crate::document::{Cause, Event};
use crate::engine::Algorithm;
use crate::tests::save::Store;

fn limit(board: &mut Board, mebibytes: u32) {
    board.act(Command::Configure { algorithm: Algorithm::Automatic, mebibytes });
}

#[test]
fn back_works_across_a_vast_jump_and_an_edit_after_it() {
    let mut board = life(GLIDER);
    let before = board.step("1e30").unwrap();
    board.act(line([0, 0], [2, 0]));
    assert_eq!(board.step(4).unwrap().population, "8");
    assert_eq!(board.step(-5).unwrap().population, "5");
    assert_eq!(board.step(1).unwrap().population, "8");
    assert_eq!(board.step("-1e30").unwrap(), life(GLIDER).status());
    (0..5).for_each(|_| assert!(board.undo()));
    assert_eq!(board.status(), before);
}

#[test]
fn editing_in_the_past_says_what_it_drops_and_undo_brings_that_back() {
    let mut board = life(R_PENTOMINO);
    board.step(50).unwrap();
    assert!(losses(&board.act(line([40, 40], [42, 40]))).is_empty());
    let old_future = board.step(50).unwrap();
    board.step(-80).unwrap();
    board.act(Command::Select(Some(rect(-50, -50, 100, 100))));
    let events = board.act(Command::Erase { outside: false });
    assert_eq!(losses(&events), ["The changes made after generation 20 were dropped."]);
    assert_eq!(board.span().1, "20");
    assert_eq!(board.step(80).unwrap().population, "0");
    assert!(board.undo() && board.undo());
    assert_eq!(board.span().1, "100");
    assert_eq!(board.step(80).unwrap(), old_future);
}

#[test]
fn choosing_colours_in_the_past_leaves_the_future_alone() {
    let mut board = Board::new();
    board.open_world("evolution", Some(3), &[("width", "30"), ("height", "30")]).unwrap();
    let colouring = |board: &Board| board.document.sim().world().unwrap().settings()[0].clone();
    board.step(20).unwrap();
    board.act(line([3, 3], [20, 20]));
    let (future, usual) = (board.step(20).unwrap(), colouring(&board));
    board.step(-30).unwrap();
    let events = board.act(Command::SetWorld { key: "colour".into(), value: "lineage".into(), continues: false });
    assert!(matches!(events[..], [Event::Annotated]));
    assert_eq!((board.step(30).unwrap(), colouring(&board).as_str()), (future, "lineage"));
    assert_eq!((board.step(-40).unwrap().generation.as_str(), colouring(&board).as_str()), ("0", "lineage"));
    (0..3).for_each(|_| assert!(board.undo()));
    assert_eq!(colouring(&board), usual);
}

#[test]
fn history_begins_where_the_file_does() {
    let mut board = life(&format!("#CXRLE Gen=100\nx = 3, y = 3\n{GLIDER}"));
    let before = board.step(3).unwrap();
    for steps in ["-4", "-1000"] {
        assert!(board.step(steps).unwrap_err().to_string().contains("before generation 100"));
    }
    assert_eq!(board.status(), before);
}

#[test]
fn a_step_that_fails_leaves_the_board_as_it_was() {
    let mut board = Board::new();
    limit(&mut board, 1);
    board.act(rule_named("B2/S"));
    board.act(Command::Random { side: 64, density: 0.3, seed: 1 });
    let before = state(&mut board);
    assert!(board.step(100_000).unwrap_err().to_string().contains("memory limit"));
    assert_eq!((state(&mut board), board.span().1), (before, "0".into()));
    assert!(!board.undo());
    assert!(board.step("2^1001").unwrap_err().to_string().contains("2^1000"));
}

#[test]
fn stopping_on_the_way_back_returns_to_where_it_began() {
    let mut board = life(R_PENTOMINO);
    board.act(Command::Configure { algorithm: Algorithm::Tiles, mebibytes: 1024 });
    let before = board.step(900).unwrap();
    board.apply(Command::GoTo { generation: "450".into(), continues: false }).unwrap();
    assert!(board.document.is_replaying());
    board.act(Command::Stop);
    assert_eq!(board.status(), before);
    assert!(board.undo() && !board.undo());
}

#[test]
fn undo_keeps_few_cells_and_still_reaches_every_state() {
    let mut board = Board::new();
    limit(&mut board, 16);
    board.act(Command::Random { side: 320, density: 0.5, seed: 1 });
    let statuses: Vec<_> = (0..60).map(|_| board.step(1).unwrap()).collect();
    // A thirty-second of the limit holds half a MiB, and each generation takes about 30 KB.
    let kept = board.document.history().undo.snapshots().count();
    assert!((10..25).contains(&kept), "{kept} generations were kept");
    for status in statuses.iter().rev() {
        assert_eq!(&board.status(), status);
        assert!(board.undo());
    }
}

#[test]
fn a_full_history_goes_on_in_a_new_document_and_says_so() {
    let mut board = life(GLIDER);
    limit(&mut board, 16);
    board.act(Command::Select(Some(rect(0, 0, 320, 320))));
    let (before, events) = (1..99)
        .map(|seed| (board.step(1).unwrap(), board.act(Command::Fill { density: 0.5, seed })))
        .find(|(_, events)| matches!(events[0], Event::Opened { cause: Cause::Overflow, .. }))
        .unwrap();
    assert!(losses(&events)[0].contains("The history was full"));
    assert_eq!(board.span().0, before.generation);
    assert!(board.undo());
    assert_eq!(board.status(), before);
}

#[test]
fn thinned_snapshots_still_lead_to_every_generation() {
    let mut board = life(R_PENTOMINO);
    board.document.take_snapshots_at_every_stop(true);
    let step = |board: &mut Board| {
        board.act(Command::Step { generations: "1".into(), continues: true });
        board.status()
    };
    let statuses: Vec<_> = (0..300).map(|_| step(&mut board)).collect();
    assert!(board.document.snapshots().count() < 70);
    for status in statuses.iter().rev().skip(1) {
        assert_eq!(&board.step(-1).unwrap(), status);
    }
}

#[test]
fn many_steps_do_not_crowd_edits_out_of_undo() {
    let mut board = life(GLIDER);
    board.act(line([50, 0], [52, 0]));
    (0..1500).for_each(|_| drop(board.step(1).unwrap()));
    while board.status().population == "8" {
        assert!(board.undo());
    }
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn returning_to_the_start_says_that_it_drops_a_later_grid_and_can_be_undone() {
    let mut board = life(R_PENTOMINO);
    board.step(9).unwrap();
    board.act(rule_named("B3/S23:T30,30"));
    let edited = board.step(1).unwrap();
    let said = losses(&board.act(Command::ReturnToStart)).join(" ");
    assert!(said.contains("after generation 0 were dropped") && said.contains("B3/S23:T30,30"), "{said}");
    assert_eq!(cells(&board), cells(&life(R_PENTOMINO)));
    assert_eq!(board.step(10).unwrap(), life(R_PENTOMINO).step(10).unwrap());
    assert!(board.undo() && board.undo());
    assert_eq!(board.status(), edited);
}

#[test]
fn practice_leaves_the_own_document_and_its_save_alone() {
    let (mut board, mut store) = Store::opening(GLIDER);
    board.act(line([9, 9], [11, 9]));
    let own = board.step(5).unwrap();
    for command in
        [Command::BeginPractice, line([0, 0], [5, 5]), Command::Clear, Command::BeginPractice, line([0, 0], [1, 0])]
    {
        board.act(command);
    }
    store.catch_up(&mut board);
    assert_eq!((board.status().population.as_str(), store.reopened().status()), ("2", own.clone()));
    board.act(Command::EndPractice);
    assert_eq!(board.status(), own);
    assert!(board.undo() && board.undo());
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn sprints_are_exact_and_undone_as_one() {
    let mut board = life(GLIDER);
    (0..20).for_each(|frame| board.sprint(2.0, frame > 0).unwrap());
    let generation = board.document.sim().generation();
    assert!(generation >= 20u32.into());
    assert_eq!(board.status(), life(GLIDER).step(generation).unwrap());
    assert!(board.undo());
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn generations_are_read_as_people_write_them() {
    let read = |text| crate::numbers::parse_generation(text).map(|number| number.to_string());
    for text in ["1000000", "1,000,000", "1 000 000", "1.000.000", "1e6", "1E+6", "10^6", "0.1e7", " 1_000_000 "] {
        assert_eq!(read(text).unwrap(), "1000000", "{text}");
    }
    assert_eq!(read("2^20").unwrap(), "1048576");
    for text in ["", "1.5", "1,5", "1.000", "1.25e1", "e6", "2^", "2^-1", "ten", "-1", "1e6e2", "٣"] {
        assert!(read(text).unwrap_err().to_string().contains("not a whole number"), "{text}");
    }
    for text in ["1e999", "2^99999999999", "9^1000"] {
        assert!(read(text).unwrap_err().to_string().contains("2^1000"), "{text}");
    }
}

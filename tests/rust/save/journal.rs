//! A save that grows with its document.

use super::{Store, opened, packed};
use crate::Board;
use crate::board::{Command, Done, Output, Request};
use crate::clock::Deadline;
use crate::engine::Algorithm;
use crate::format::deflate;
use crate::pattern::Rect;
use crate::save::SavePart;
use crate::slices::at_once;
use crate::task::load::{Load, Source};
use crate::tests::board::{GLIDER, line, rule_named};

fn next_part(board: &mut Board) -> Option<SavePart> {
    let Ok((Output::Save(part), _)) = board.run(Request::Save { is_running: false }) else { panic!() };
    part
}

/// Runs until the time that it has taken is worth a checkpoint.
fn run_long(board: &mut Board, steps: u32) {
    while board.document.playhead().cost_ms < 150.0 {
        board.step(steps).unwrap();
    }
}

fn large_soup() -> (Board, Store) {
    let (mut board, mut store) = (Board::new(), Store::default());
    board.act(Command::KeepSaves);
    board.act(Command::Random { side: 1000, density: 0.4, seed: 1 });
    store.catch_up(&mut board);
    (board, store)
}

#[test]
fn an_edit_adds_a_few_bytes_to_the_save_of_a_large_board() {
    let (mut board, mut store) = large_soup();
    let before = store.log.concat().len();
    assert!(before > 100_000);
    board.act(line([0, 0], [9, 9]));
    board.act(rule_named("HighLife"));
    store.catch_up(&mut board);
    assert!(store.log.concat().len() - before + store.head.len() < 100);
    assert_eq!(store.opened().pattern(), board.pattern());
}

#[test]
fn an_edit_does_not_wait_for_a_checkpoint_and_the_save_opens_after_each_write() {
    let (mut board, mut store) = large_soup();
    run_long(&mut board, 2);
    store.take(next_part(&mut board).unwrap());
    assert_eq!(store.opened().pattern(), board.pattern());
    let mut checkpoint = board.start(Request::Save { is_running: false }).unwrap();
    assert!(checkpoint.resume(Deadline::after_checks(0)).is_none());
    board.act(line([0, 0], [9, 9]));
    store.take(next_part(&mut board).unwrap());
    assert_eq!(store.opened().pattern(), board.pattern());
    let Ok(Done::Output(Output::Save(Some(part @ SavePart::Checkpoint { .. })))) = checkpoint.finish() else {
        panic!()
    };
    store.take(part);
    assert_eq!(store.opened().pattern(), board.pattern());
}

#[test]
fn a_checkpoint_opens_a_save_under_a_limit_that_could_not_run_it() {
    let (mut board, mut store) = large_soup();
    run_long(&mut board, 2);
    store.catch_up(&mut board);
    let reopen = |store: &Store| {
        let mut small = Board::new();
        small.act(Command::Configure { algorithm: Algorithm::Tiles, mebibytes: 0 });
        let load = Load { bytes: store.bytes().into(), source: Source::Save, ..Default::default() };
        small.run(Request::Load(load)).unwrap();
        small
    };
    assert_eq!(reopen(&store).status(), board.status());
    // With none, it opens at its start with the rest of its timeline ahead, and says why.
    let mut early = reopen(&Store { checkpoints: Vec::new(), ..store });
    assert_eq!((early.status().generation.as_str(), early.span()), ("0", board.span()));
    assert!(early.status().warnings[0].contains("memory limit"));
}

#[test]
fn a_world_comes_back_with_its_whole_chart() {
    let (mut board, mut store) = Store::opening("#world=rumour&width=40&height=40");
    board.step(7000).unwrap();
    run_long(&mut board, 500);
    store.catch_up(&mut board);
    assert_eq!(store.checkpoints.len(), 1);
    let chart = board.export("csv").unwrap();
    assert!(chart.lines().count() > 4000);
    assert_eq!(store.opened().export("csv").unwrap(), chart);
}

#[test]
fn a_document_that_has_left_the_board_is_still_saved() {
    let (mut board, mut store) = Store::opening(GLIDER);
    board.act(line([9, 9], [11, 9]));
    let before = board.step(3).unwrap();
    board.act(Command::Clear);
    let parts: Vec<_> = std::iter::from_fn(|| next_part(&mut board)).collect();
    assert!(matches!(parts[..], [SavePart::Changes { document: 1, .. }, SavePart::Changes { document: 2, .. }]));
    store.take(parts.into_iter().next().unwrap());
    assert_eq!(store.opened().status(), before);
}

#[test]
fn a_picture_of_a_save_shows_its_present_without_what_flew_away() {
    let picture = |board: &mut Board| opened(&packed(board), Source::Preview).unwrap();
    let (mut board, _) = Store::opening(GLIDER);
    board.step(42).unwrap();
    assert_eq!(picture(&mut board).pattern(), board.pattern());
    board.step(4000).unwrap();
    assert_eq!(picture(&mut board).pattern(), board.pattern());
    board.act(line([5, 0], [7, 0]));
    board.step(1).unwrap();
    let bounds = picture(&mut board).status().bounds.unwrap();
    assert_eq!([bounds.x, bounds.width, bounds.height], ["6", "1", "3"]);
}

#[test]
fn a_save_keeps_its_undo_and_redo_when_a_link_or_another_save_takes_its_place() {
    let other_save = packed(&mut Store::opening("3o!").0);
    for (bytes, source) in [(b"#rle=3o!".to_vec(), Source::Address), (other_save, Source::Save)] {
        let (mut board, mut store) = Store::opening(GLIDER);
        board.act(line([9, 9], [11, 9]));
        board.act(line([9, 19], [12, 19]));
        board.undo();
        board.run(Request::Load(Load { bytes: bytes.into(), source, ..Load::default() })).unwrap();
        store.take(next_part(&mut board).unwrap());
        let mut again = store.opened();
        assert!(again.redo());
        assert_eq!(again.status().population, "12");
        assert!(again.undo() && again.undo());
        assert_eq!(again.status().population, "5");
    }
}

#[test]
fn a_full_store_is_spared_an_undone_edit_until_it_is_redone() {
    let (mut board, mut store) = Store::opening(GLIDER);
    store.catch_up(&mut board);
    let stored = store.clone();
    board.act(line([9, 9], [11, 9]));
    board.act(Command::Select(Some(Rect { x: 100, y: 0, width: 500, height: 500 })));
    board.act(Command::Fill { density: 0.5, seed: 1 });
    let filled = board.pattern();
    store.catch_up(&mut board);
    let shed = |board: &mut Board| board.apply(Command::ShedUndone { document: 1, stored_parts: 1 }).unwrap();
    shed(&mut board);
    assert!(next_part(&mut board).is_none(), "nothing is undone yet");

    board.undo();
    store.catch_up(&mut board);
    assert!(store.bytes().len() > 30_000);
    shed(&mut board);
    store.catch_up(&mut board);
    assert!(store.bytes().len() < 200);
    assert_eq!(store.log[0], stored.log[0]);
    let mut reopened = store.opened();
    assert_eq!(reopened.status().population, "8");
    assert!(!reopened.redo() && reopened.undo());
    shed(&mut board);
    assert!(next_part(&mut board).is_none(), "nothing more can go");

    assert!(board.redo());
    store.catch_up(&mut board);
    assert_eq!(store.opened().pattern(), filled);
}

#[test]
fn a_save_from_elsewhere_is_held_to_the_limits_on_files() {
    let refusal = |bytes: &[u8]| opened(bytes, Source::File).err().unwrap().to_string();
    assert!(refusal(&[b"\x89VIV\x01", &vec![0; 65 << 20][..]].concat()).contains("64 MiB"));
    let bomb = at_once(async |slices| deflate(&vec![0; 257 << 20], slices).await);
    assert!(refusal(&[b"\x89VIV\x01", &bomb[..]].concat()).contains("256 MiB"));
    let (mut board, mut store) = Store::opening(GLIDER);
    board.step("1e30").unwrap();
    store.take(next_part(&mut board).unwrap());
    assert!(refusal(&store.bytes()).contains("damaged"), "it asks for a run of any length");
    assert_eq!(store.opened().status(), board.status());
}

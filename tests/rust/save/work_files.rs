//! Any work leaves as a file, and comes back whole.

use super::opened;
use crate::Board;
use crate::board::{Command, Output, Request};
use crate::format::About;
use crate::save::{Trust, read_save};
use crate::slices::at_once;
use crate::task::load::Source;
use crate::task::share::Part;
use crate::tests::board::{GUN, life, line};

fn file_of(board: &mut Board, part: Option<Part>) -> Vec<u8> {
    let Ok((Output::WorkFile(file), _)) = board.run(Request::WorkFile { part }) else { panic!("there is no file") };
    assert_eq!(file.warning, None);
    file.bytes.into_vec()
}

fn open(file: &[u8]) -> Board {
    opened(file, Source::File).unwrap()
}

#[test]
fn patterns_classic_boards_and_worlds_come_back_with_their_past() {
    let mut boards = [life(GUN), Board::new(), Board::new(), Board::new()];
    boards[1].open_world("console", Some(5), &[]).unwrap();
    boards[2].open_world("rumour", Some(5), &[("width", "40")]).unwrap();
    boards[3].open_world("forest-fire", Some(5), &[]).unwrap();
    for mut board in boards {
        board.step(9).unwrap();
        board.act(line([1, 1], [9, 9]));
        board.step(3).unwrap();
        let mut reader = open(&file_of(&mut board, None));
        assert_eq!(reader.status(), board.status());
        assert_eq!(reader.step(20), board.step(20));
        assert_eq!(reader.step(-30), board.step(-30));
    }
}

#[test]
fn a_world_that_is_too_large_for_a_link_comes_back() {
    let mut board = Board::new();
    board.open_world("evolution", Some(1), &[("width", "2048"), ("height", "2048")]).unwrap();
    // A history that starts after the first step must hold every cell.
    board.step(1).unwrap();
    let history = board.document.history().restarted_at(board.document.moment());
    board.document = crate::document::Document::new(history, Vec::new(), Default::default());
    assert!(board.link("").unwrap_err().to_string().contains("Save it as a file"));
    assert_eq!(open(&file_of(&mut board, None)).status(), board.status());
}

#[test]
fn a_file_holds_nothing_that_was_undone() {
    let mut board = life(GUN);
    board.act(Command::SetAbout(About { name: "Private".into(), ..About::default() }));
    board.step(1).unwrap();
    board.act(line([1, 1], [9, 9]));
    while board.undo() {}
    let file = file_of(&mut board, None);
    let (saved, _) = at_once(async |slices| read_save(&file, Trust::Foreign, slices).await).unwrap();
    assert_eq!((saved.history.edits.len(), saved.history.notes.len()), (0, 1));
    assert_eq!(saved.history.notes().about.name, "");
}

#[test]
fn the_frozen_file_of_a_solution_opens_with_its_puzzle() {
    let mut solution = open(include_bytes!("../../frozen/solution-2.vivarium"));
    assert_eq!(solution.status().population, "4");
    assert_eq!(open(&file_of(&mut solution, Some(Part::Start))).status().population, "3");
    solution.step(5).unwrap();
    let mut again = open(&file_of(&mut solution, Some(Part::Attempt)));
    assert_eq!((again.status().generation.as_str(), again.status().population.as_str()), ("0", "4"));
    assert!(again.document.history().notes() == solution.document.history().notes());
    assert_ne!(again.document.history().notes().activity, "");
}

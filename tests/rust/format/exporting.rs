//! Which formats suit a board, and what a file says of a board that no rule string spells.

use crate::Board;
use crate::board::{Output, Request};
use crate::format::Format::{self, Csv, Life106, Macrocell, Plaintext, Rle};
use crate::task::export::{Export, format_choices};
use crate::tests::board::{GLIDER, life, under};

fn advised(board: &Board) -> Vec<Format> {
    let choices = format_choices(&board.document.moment(), board.document.history().notes());
    choices.into_iter().filter(|choice| choice.is_advised).map(|choice| choice.format).collect()
}

fn warning(board: &mut Board, format: &str) -> String {
    let request = Request::Export(Export { format: format.into(), is_checked: true });
    let Ok((Output::Export(exported), _)) = board.run(request) else { panic!("there is no {format}") };
    exported.warning.map(|warning| warning.to_string()).unwrap_or_default()
}

fn world(name: &str) -> Board {
    let mut board = Board::new();
    board.open_world(name, Some(1), &[]).unwrap();
    board
}

#[test]
fn only_formats_that_golly_and_life_viewer_read_right_are_advised() {
    assert_eq!(advised(&life(GLIDER)), Format::ALL);
    assert_eq!(advised(&under("B36/S23", GLIDER)), [Rle, Macrocell, Life106]);
    assert_eq!(advised(&under("/2/3", "2A$2B!")), [Rle, Macrocell]);
    assert_eq!(advised(&under("Bosco", GLIDER)), [Rle, Life106]);
    assert_eq!(advised(&life("o4294967295bo!")), [Macrocell, Plaintext, Csv]);
    assert_eq!(advised(&life(&format!("#C [[ LABEL 1 2 8 \"a\" ]]\n{GLIDER}"))), [Rle, Macrocell, Plaintext, Csv]);
    assert_eq!(advised(&world("console")), [Rle]);
    assert_eq!(advised(&world("rumour")), []);
    let mut solution = Board::new();
    solution.load(include_bytes!("../../frozen/solution-2.vivarium"), None).unwrap();
    assert_eq!(advised(&solution), []);

    let mut flashing = under("B013/S23", GLIDER);
    assert_eq!(advised(&flashing), [Rle, Life106]);
    flashing.step(1).unwrap();
    assert_eq!(advised(&flashing), [Rle]);
}

#[test]
fn a_file_that_drops_the_rule_says_so() {
    assert_eq!(warning(&mut life(GLIDER), "csv"), "");
    assert!(warning(&mut under("B36/S23", GLIDER), "csv").contains("no place for the rule B36/S23"));
    assert!(warning(&mut under("B3/S23:T9,9", GLIDER), "csv").contains("B3/S23:T9,9"));
}

#[test]
fn the_console_keeps_its_ring_in_every_format_that_has_comments() {
    for format in ["rle", "macrocell", "plaintext", "life106"] {
        let mut console = world("console");
        let file = console.export(format).unwrap();
        let mut reader = Board::new();
        reader.load(file.as_bytes(), None).unwrap();
        assert_eq!(reader.export(format).unwrap(), file);
        assert_eq!(reader.step(50), console.step(50));
        assert_eq!(reader.load(file.as_bytes(), Some("B3/S23:P50,25")).unwrap().rule, "B3/S23:P50,25");
    }
}

#[test]
fn the_cells_of_a_world_are_written_as_a_still_picture() {
    let mut predators = world("predators");
    assert!(warning(&mut predators, "rle").contains("still picture"));
    let mut reader = Board::new();
    assert_eq!(reader.load(predators.export("rle").unwrap().as_bytes(), None).unwrap().rule, "B/S012345678");
    reader.step(10).unwrap();
    assert_eq!(reader.pattern(), predators.pattern());
}

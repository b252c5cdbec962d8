//! What a click selects, and that every action then takes just those cells, with their labels.

use super::pieces::SNARK;
use super::{GLIDER, GUN, hold, life, losses, places, rect, rule_named, under};
use crate::Board;
use crate::analysis::Kind;
use crate::board::{Command, Output, Request, RuleChange};
use crate::format::{Label, Script};
use crate::pattern::{Rect, Symmetry};
use crate::task::pack::Pack;
use crate::task::pick::{Click, KnownPart};

fn click(board: &mut Board, cell: [i64; 2]) -> Option<Rect> {
    let parts = vec![KnownPart { rle: SNARK.into(), signal: rect(-9, -9, 3, 3) }];
    board.run(Request::Pick(Click { cell, parts })).unwrap();
    board.document.state().selection
}

/// The board on which Identify and the census look at the selection.
fn inspected(board: &mut Board) -> Board {
    let Ok((Output::Pack(bytes), _)) = board.run(Request::Pack(Pack::Selection)) else { panic!() };
    let mut copy = Board::new();
    copy.load(&bytes, None).unwrap();
    copy
}

fn labelled(source: &str, labels: &[(f64, f64)]) -> Board {
    let mut board = life(source);
    for (index, &(x, y)) in labels.iter().enumerate() {
        board.act(Command::SetLabel { index, label: Some(Label { at: [x, y], to: None, text: index.to_string() }) });
    }
    board
}

fn label_places(board: &Board) -> Vec<[f64; 2]> {
    Script::of(&board.document.history().notes().about).labels().iter().map(|label| label.at).collect()
}

#[test]
fn a_click_selects_a_gun_without_its_gliders_or_one_glider() {
    let mut board = life(GUN);
    board.step(120).unwrap();
    assert_eq!(click(&mut board, [0, 4]), Some(rect(0, 0, 36, 9)));
    assert_eq!(click(&mut board, [46, 34]), Some(rect(45, 32, 3, 3)));
    assert_eq!(click(&mut board, [0, 30]), None);
    let mut board = under("B3/S23:T38,60", GUN);
    let (x, y) = places(&board)[0];
    assert_eq!(click(&mut board, [x, y]).map(|area| (area.width, area.height)), Some((36, 9)));
}

#[test]
fn a_click_selects_a_whole_glider_wherever_it_is_on_a_joined_grid() {
    for grid in ["T12,10", "T12+3,10", "K12*,10", "K12,10*"] {
        let mut board = under(&format!("B3/S23:{grid}"), GLIDER);
        for generation in 0..60 {
            let before = board.pattern();
            for (x, y) in places(&board) {
                let area = click(&mut board, [x, y]).unwrap();
                assert!(area.contains(x, y) && (area.width, area.height) == (3, 3), "{grid} {generation}: {area:?}");
            }
            assert_eq!(inspected(&mut board).identify().unwrap().kind, Kind::Spaceship);
            board.act(Command::Erase { outside: true });
            assert!(board.pattern() == before);
            for _ in 0..4 {
                board.act(Command::Turn(Symmetry::RotateClockwise));
                assert_eq!(board.status().population, "5");
            }
            assert!(board.pattern() == before);
            board.act(Command::Erase { outside: false });
            assert_eq!(board.status().population, "0");
            board.undo();
            board.step(1).unwrap();
        }
    }
}

#[test]
fn a_click_on_any_cell_selects_a_whole_snark_in_any_turn_and_nothing_beside_it() {
    let mut board = life(SNARK);
    for symmetry in Symmetry::THROUGH_ALL_TURNS {
        board.act(Command::SelectAll);
        board.act(Command::Turn(symmetry));
        let snark = board.pattern();
        let area = snark.area().unwrap();
        hold(&mut board, "2o$2o!");
        board.act(Command::Hover([area.x - 5, area.y]));
        board.act(Command::PutDown);
        for (x, y, _) in snark.cells().into_iter().step_by(4) {
            assert_eq!(click(&mut board, [x, y]), Some(area));
        }
        assert_eq!(click(&mut board, [area.x - 5, area.y]), Some(rect(area.x - 5, area.y, 2, 2)));
        board.undo();
    }
}

#[test]
fn identify_and_keeping_only_the_selection_leave_out_other_cells_in_its_box() {
    let mut board = life("2o20b2o$2o20b2o5$10b3o!");
    board.act(Command::Select(Some(rect(0, 0, 24, 2))));
    board.act(Command::Nudge([0, 5]));
    assert_eq!(inspected(&mut board).identify().unwrap().kind, Kind::StillLife);
    board.act(Command::Erase { outside: true });
    assert_eq!(board.status().population, "8");
    board.act(Command::Nudge([0, 5]));
    assert_eq!(board.status().population, "8");
}

#[test]
fn cut_erases_just_what_it_has_copied_or_nothing() {
    let mut board = life(GLIDER);
    board.act(Command::Select(Some(rect(0, 0, 9, 9))));
    let cut = board.start(Request::Cut).unwrap();
    board.step(1).unwrap();
    assert!(board.finish(cut.finish().unwrap()).err().unwrap().to_string().contains("nothing was cut"));
    assert_eq!(board.status().population, "5");
    let Ok((Output::Cut(text), _)) = board.run(Request::Cut) else { panic!() };
    assert!(text.ends_with("obo$b2o$bo!\n"), "{text}");
    assert_eq!(board.status().population, "0");
}

#[test]
fn labels_follow_the_nearest_cells_and_one_undo_takes_back_both() {
    let mut board = labelled("3o17b2o$20b2o!", &[(2.0, -3.0), (20.0, -3.0), (0.0, 90.0)]);
    click(&mut board, [0, 0]);
    board.act(Command::Nudge([20, -6]));
    board.act(Command::Nudge([20, 6]));
    assert_eq!(label_places(&board), [[42.0, -3.0], [20.0, -3.0], [0.0, 90.0]]);
    board.act(Command::Turn(Symmetry::RotateClockwise));
    assert_eq!((places(&board)[6], label_places(&board)[0]), ((41, 1), [44.0, 1.0]));
    board.undo();
    assert_eq!((places(&board)[6], label_places(&board)[0]), ((42, 0), [42.0, -3.0]));
    for command in [Command::Lift(rect(40, 0, 3, 1)), Command::Hover([50, 50]), Command::PutDown] {
        board.act(command);
    }
    assert_eq!(label_places(&board)[0], [52.0, 47.0]);
}

#[test]
fn labels_are_cut_and_pasted_with_their_cells() {
    let mut board = labelled("5$7b3o!", &[(8.0, 2.0), (0.0, 90.0)]);
    board.act(Command::Select(Some(rect(5, 4, 9, 9))));
    let Ok((Output::Cut(text), _)) = board.run(Request::Cut) else { panic!() };
    assert_eq!(label_places(&board), [[0.0, 90.0]]);
    for corner in [[30, 30], [30, 30], [-30, 0]] {
        hold(&mut board, &text);
        board.act(Command::Hover(corner));
        board.act(Command::PutDown);
    }
    assert_eq!(label_places(&board), [[0.0, 90.0], [31.0, 27.0], [-29.0, -3.0]]);
}

#[test]
fn a_paste_with_too_many_labels_places_its_cells_and_says_so() {
    let labels: String = (0..600).map(|index| format!("#C [[ LABEL 0 0 8 \"{index}\" ]]\n")).collect();
    let text = format!("{labels}x = 3, y = 1\n3o!");
    let mut board = life(&text);
    hold(&mut board, &text);
    board.act(Command::Hover([90, 0]));
    assert_eq!(losses(&board.act(Command::PutDown)), ["A board can have 1000 labels and arrows at most."]);
    board.act(Command::Nudge([1, 0]));
    assert_eq!((places(&board).len(), label_places(&board)), (6, vec![[0.0, 0.0]; 600]));
}

#[test]
fn labels_go_with_cells_that_are_moved_to_the_middle_of_a_grid() {
    let mut board = labelled("500$500b3o!", &[(501.0, 497.0)]);
    board.act(rule_named("B3/S23:T20,20"));
    assert_eq!((places(&board)[1], label_places(&board)), ((0, 0), vec![[0.0, -3.0]]));
    board.act(Command::SetRule(RuleChange::Size([2000, 2000])));
    assert_eq!((places(&board)[1], label_places(&board)), ((501, 500), vec![[501.0, 497.0]]));
    board.undo();
    assert_eq!(label_places(&board), [[0.0, -3.0]]);
}

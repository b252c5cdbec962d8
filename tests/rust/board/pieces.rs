//! The piece in hand: moving, blending and stepping it, its future, and its fits.

use super::super::cells::{Cells, seeded};
use super::{GLIDER, GUN, any_cells, cells, drawn, hold, life, places, rect, under};
use crate::Board;
use crate::board::{Command, Output, Request};
use crate::document::Event;
use crate::pattern::{Rect, Symmetry};
use crate::sim::{Blend, Drawing, Images, Shape};
use crate::slices::at_once;
use crate::task::fit::Fit;
use crate::task::foresee::Fate;
use crate::task::pack::Pack;
use crate::task::recovery::Encounter;
use proptest::prelude::*;

const EATER: &str = "2o$obo$2bo$2b2o!";
pub const SNARK: &str = "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$12bo$13b3o$15bo!";
const BUCKAROO: &str = "10bo$8bobo$7bobo$6bo2bo11b2o$7bobo11b2o$2b2o4bobo$bobo6bo$bo$2o!";

fn selection(board: &Board) -> Option<Rect> {
    board.document.state().selection
}

fn draw(board: &mut Board, shape: Shape, [from, to]: [[i64; 2]; 2], state: u8, images: Images) {
    board.act(Command::Draw { drawing: Drawing { shape, from, to, state, images }, continues: false });
}

fn fits(board: &mut Board) -> Vec<Fit> {
    let Ok((Output::Fit(fits), _)) = board.run(Request::Fit) else { panic!() };
    fits
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_piece_that_comes_back_has_harmed_nothing(
        start in any_cells(),
        (x, y, width, height) in (-40i64..0, -40i64..0, 1i64..60, 1i64..60),
        moves in prop::collection::vec([-20i64..20, -20i64..20], 1..4),
    ) {
        let mut board = drawn("/2/4", &start);
        board.act(Command::Select(Some(rect(x, y, width, height))));
        for &by in &moves {
            board.act(Command::Nudge(by));
            (0..4).for_each(|_| drop(board.act(Command::Turn(Symmetry::RotateClockwise))));
        }
        board.act(Command::Nudge([1, 1]));
        board.undo();
        for command in [Command::Lift(selection(&board).unwrap()), Command::Hover([x, y]), Command::PutDown] {
            board.act(command);
        }
        prop_assert_eq!(cells(&board), start);
    }

    #[test]
    fn each_paste_mode_decides_cell_by_cell(ground in any_cells(), piece in any_cells(), [left, top] in [-50i64..0, -50i64..0]) {
        let Ok((Output::Copy(text), _)) = drawn("/2/4", &piece).run(Request::Copy(rect(-40, -40, 80, 80))) else { panic!() };
        for blend in [Blend::Over, Blend::Replace, Blend::Toggle, Blend::Intersect] {
            let mut board = drawn("/2/4", &ground);
            let area = Rect { x: left, y: top, ..hold(&mut board, &text).area };
            let (x0, y0) = (piece.keys().map(|at| at.0).min().unwrap(), piece.keys().map(|at| at.1).min().unwrap());
            let mut expected = Cells::new();
            for (x, y) in (-50..80).flat_map(|x| (-50..80).map(move |y| (x, y))) {
                let (old, new) = (ground.get(&(x, y)), piece.get(&(x - left + x0, y - top + y0)));
                let state = match blend {
                    _ if !area.contains(x, y) => old,
                    Blend::Over => new.or(old),
                    Blend::Replace => new,
                    Blend::Toggle => new.xor(old),
                    Blend::Intersect => old.and(new),
                };
                expected.extend(state.map(|&state| ((x, y), state)));
            }
            for command in [Command::Hover([left, top]), Command::SetBlend(blend), Command::PutDown] {
                board.act(command);
            }
            prop_assert_eq!(cells(&board), expected, "{:?}", blend);
            board.undo();
            prop_assert_eq!(&cells(&board), &ground);
        }
    }

    #[test]
    fn a_drawing_with_all_images_is_the_same_when_its_selection_is_turned(
        line in [[0i64..9, 0i64..9], [0i64..9, 0i64..9]],
        (x, y, side) in (-9i64..9, -9i64..9, 9i64..20),
    ) {
        let (mut board, turn) = (Board::new(), Symmetry::RotateClockwise);
        board.act(Command::Select(Some(rect(x, y, side, side))));
        let line = line.map(|[across, down]| [x + across, y + down]);
        draw(&mut board, Shape::Line, line, 1, Images::TurnsAndMirrors);
        let drawn = places(&board);
        prop_assert!(drawn.contains(&line[0].into()) && drawn.len() <= 72);
        for symmetry in [turn, Symmetry::FlipTopBottom] {
            board.act(Command::Turn(symmetry));
            prop_assert_eq!(&places(&board), &drawn);
        }
    }
}

#[test]
fn erasing_and_copying_take_only_the_piece() {
    let mut board = life("obo4bo!");
    board.act(Command::Select(Some(rect(0, 0, 3, 1))));
    board.act(Command::Nudge([5, 0]));
    assert!(
        matches!(board.run(Request::Copy(rect(5, 0, 3, 1))), Ok((Output::Copy(text), _)) if text.ends_with("obo!\n"))
    );
    board.act(Command::Erase { outside: false });
    assert_eq!(places(&board), [(7, 0)]);
    board.act(Command::Select(Some(rect(7, 0, 1, 1))));
    hold(&mut board, GLIDER);
    board.act(Command::Erase { outside: false });
    assert_eq!((places(&board), board.view.held.is_none()), (vec![(7, 0)], true));
}

#[test]
fn a_piece_or_the_rest_steps_while_the_generation_stands() {
    let mut board = life("bo8b3o$2bo$3o!");
    board.act(Command::Select(Some(rect(-1, -1, 4, 4))));
    (0..4).for_each(|_| drop(board.act(Command::Evolve)));
    board.act(Command::EvolveRest);
    board.act(Command::Shrink);
    assert_eq!(places(&board), [(1, 3), (2, 1), (2, 3), (3, 2), (3, 3), (11, -1), (11, 0), (11, 1)]);
    assert_eq!((selection(&board), board.status().generation.as_str()), (Some(rect(1, 1, 3, 3)), "0"));
    hold(&mut board, "o!");
    assert!(board.apply(Command::Evolve).unwrap_err().to_string().contains("would die out"));
}

#[test]
fn a_flood_stays_inside_an_outline_a_selection_or_a_grid() {
    let mut board = Board::new();
    draw(&mut board, Shape::Rectangle, [[5, 4], [0, 0]], 1, Images::None);
    assert_eq!(board.status().population, "18");
    let open = Drawing { shape: Shape::Flood, from: [9, 9], to: [9, 9], state: 1, images: Images::None };
    assert!(
        board.apply(Command::Draw { drawing: open, continues: false }).unwrap_err().to_string().contains("Close the")
    );
    draw(&mut board, Shape::Flood, [[2, 2]; 2], 1, Images::None);
    assert_eq!(board.status().population, "30");
    board.act(Command::Select(Some(rect(0, 0, 2, 9))));
    draw(&mut board, Shape::Flood, [[0, 0]; 2], 0, Images::None);
    assert_eq!(board.status().population, "20");
    let mut board = under("B3/S23:T7,6", "x = 0, y = 0\n!");
    draw(&mut board, Shape::Flood, [[0, 0]; 2], 1, Images::None);
    assert_eq!(board.status().population, "42");
}

#[test]
fn the_future_of_a_piece_is_what_putting_it_down_brings() {
    for (place, fate) in [([14, 14], Fate::Whole), ([15, 13], Fate::Changed), ([40, 0], Fate::Apart)] {
        let mut board = life(GLIDER);
        hold(&mut board, EATER);
        // The first answer leaves what the second builds on.
        board.run(Request::Foresee(200)).unwrap();
        board.act(Command::Hover(place));
        let Ok((Output::Foresee(found), _)) = board.run(Request::Foresee(200)) else { panic!() };
        let future = board.view.future.clone().unwrap();
        board.act(Command::PutDown);
        assert_eq!((found.fate, found.without, found.with.to_string()), (fate, 5, board.step(200).unwrap().population));
        assert!(future.without.without(&future.lost).overlaid(&future.gained) == board.pattern());
    }
    let mut board = Board::new();
    board.act(Command::Random { side: 1000, density: 0.5, seed: 1 });
    hold(&mut board, GLIDER);
    assert!(board.run(Request::Foresee(30)).err().unwrap().to_string().contains("too large"));
}

#[test]
fn an_eater_fits_onto_a_stream_before_or_after_it_has_come() {
    for generation in (0..8).map(|turn| turn * 43) {
        let mut board = life(GUN);
        board.step(generation).unwrap();
        hold(&mut board, EATER);
        board.act(Command::Hover([47, 28]));
        assert!(fits(&mut board)[0].swallows, "{generation}");
        board.act(Command::TakeFit(0));
        board.act(Command::PutDown);
        assert_eq!(board.step(900).unwrap().population, board.step(900).unwrap().population);
    }
}

#[test]
fn a_reflector_fits_so_that_it_reflects() {
    for (source, reflector) in [(GLIDER, SNARK), (GUN, BUCKAROO)] {
        let mut board = life(source);
        hold(&mut board, reflector);
        board.act(Command::Hover(if source == GUN { [50, 40] } else { [34, 28] }));
        board.act(Command::PutDown);
        assert!(!fits(&mut board)[0].swallows);
        board.act(Command::TakeFit(0));
        let extent = board.step(3000).unwrap().bounds.unwrap();
        let (x, y): (i64, i64) = (extent.x.parse().unwrap(), extent.y.parse().unwrap());
        assert!(x.min(y) < -400, "it went on straight: {x}, {y}");
    }
    let mut board = life(GLIDER);
    hold(&mut board, GLIDER);
    assert!(board.run(Request::Fit).err().unwrap().to_string().contains("stays still"));
}

#[test]
fn a_snark_that_fits_nowhere_is_told_why() {
    for (source, cause) in
        [(GUN, "needs 43 generations to recover, but a ship comes every 30."), ("2o$2o!", "Move the piece nearer")]
    {
        let mut board = life(source);
        hold(&mut board, SNARK);
        board.act(Command::Hover([50, 40]));
        let refusal = board.run(Request::Fit).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_part_is_out_of_step_with_a_stream_that_is_no_multiple_of_its_period() {
    let plane = life(GLIDER).document.moment().cells().unwrap();
    let encounter = Encounter { part: life(BUCKAROO).pattern(), period: 30, ship: plane.pattern.clone(), interval: 46 };
    let fault = at_once(async |slices| encounter.timing_fault(&plane, Default::default(), slices).await);
    assert!(fault.unwrap().unwrap().to_string().contains("period 30, so it is out of step"));
}

#[test]
fn a_held_key_stores_a_large_selection_once() {
    let mut board = Board::new();
    board.act(Command::Random { side: 600, density: 0.5, seed: 1 });
    let start = board.pattern();
    let save_size = |board: &mut Board| {
        let Ok((Output::Pack(bytes), _)) = board.run(Request::Pack(Pack::Whole)) else { panic!() };
        bytes.len()
    };
    let size_before = save_size(&mut board);
    board.act(Command::SelectAll);
    for _ in 0..50 {
        board.act(Command::Nudge([1, 0]));
    }
    assert!(save_size(&mut board) < 2 * size_before);
    assert!(board.pattern() == start.moved(50, 0).unwrap());
    assert!(matches!(board.act(Command::Settle)[..], [Event::Edited { .. }]));

    board.act(Command::Nudge([0, 7]));
    board.undo();
    assert!(board.pattern() == start.moved(50, 0).unwrap());
    board.redo();
    assert!(board.pattern() == start.moved(50, 7).unwrap());
}

#[test]
fn a_piece_keeps_every_state_of_its_rule() {
    for rule in ["LifeInvestigator", "LifeSuper", "LifeHistory", "23/3/8"] {
        let mut board = under(rule, "#CXRLE Pos=0,0\nx=0,y=0\nACD!");
        board.act(Command::Select(Some(rect(0, 0, 3, 1))));
        assert_eq!(super::losses(&board.act(Command::Nudge([0, 1]))), [""; 0], "{rule}");
        assert_eq!(cells(&board), Cells::from([((0, 1), 1), ((1, 1), 3), ((2, 1), 4)]), "{rule}");
    }
}

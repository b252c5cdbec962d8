use super::{GLIDER, GUN, any_cells, cells, drawn, hold, life, line, losses, places, rect, rule_named, under};
use crate::Board;
use crate::board::{Command, Output, Request, RuleChange};
use crate::pattern::{Rect, Symmetry};
use crate::sim::{Drawing, Images, Shape};
use crate::tests::cells::{Cells, seeded};
use proptest::prelude::*;

/// Gives the area that the selection then takes.
fn turn(board: &mut Board, symmetry: Symmetry) -> Rect {
    board.act(Command::Turn(symmetry));
    board.document.state().selection.unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_stroke_joins_its_ends_without_gaps(from in (-99i64..99, -99i64..99), to in (-99i64..99, -99i64..99)) {
        let mut board = Board::new();
        board.act(line(from.into(), to.into()));
        let mut line = places(&board);
        let (across, down) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        line.sort_by_key(|&(x, y)| if across > down { x } else { y });
        prop_assert!(line.contains(&from) && line.contains(&to));
        prop_assert_eq!(line.len() as i64, across.max(down) + 1);
        prop_assert!(line.windows(2).all(|pair| (pair[0].0 - pair[1].0).abs().max((pair[0].1 - pair[1].1).abs()) == 1));
    }

    #[test]
    fn turning_moves_each_selected_cell_and_no_other(
        start in any_cells(),
        (x, y, width, height) in (-40i64..0, -40i64..0, 1i64..60, 1i64..60),
    ) {
        let area = rect(x, y, width, height);
        for symmetry in [Symmetry::FlipLeftRight, Symmetry::FlipTopBottom, Symmetry::RotateClockwise, Symmetry::RotateAnticlockwise] {
            let mut board = drawn("/2/4", &start);
            board.act(Command::Select(Some(area)));
            let turned = turn(&mut board, symmetry);
            let mut expected: Cells = start.clone().into_iter().filter(|&((x, y), _)| !area.contains(x, y)).collect();
            for (&(column, row), &state) in start.iter().filter(|&(&(x, y), _)| area.contains(x, y)) {
                let (column, row) = (column - x, row - y);
                let (column, row) = match symmetry {
                    Symmetry::FlipLeftRight => (width - 1 - column, row),
                    Symmetry::FlipTopBottom => (column, height - 1 - row),
                    Symmetry::RotateClockwise => (height - 1 - row, column),
                    Symmetry::RotateAnticlockwise => (row, width - 1 - column),
                };
                expected.insert((turned.x + column, turned.y + row), state);
            }
            prop_assert_eq!(cells(&board), expected);
            prop_assert_eq!((0..3).fold(turned, |_, _| turn(&mut board, symmetry)), area);
        }
    }

    #[test]
    fn what_is_copied_pastes_as_the_same_cells(start in any_cells(), x in -(1i64 << 51)..1 << 51, y in -99i64..99) {
        let Ok((Output::Copy(text), _)) = drawn("/2/4:T200,200", &start).run(Request::Copy(rect(-40, -40, 80, 80))) else { panic!() };
        let mut board = drawn("/2/4", &Cells::new());
        prop_assert!(!hold(&mut board, &text).has_other_rule);
        board.act(Command::Hover([x, y]));
        prop_assert!(cells(&board).is_empty());
        board.act(Command::PutDown);
        let (left, top) = (start.keys().map(|at| at.0).min().unwrap(), start.keys().map(|at| at.1).min().unwrap());
        let expected: Cells = start.iter().map(|(at, &state)| ((at.0 - left + x, at.1 - top + y), state)).collect();
        prop_assert_eq!(cells(&board), expected);
    }
}

#[test]
fn undo_brings_back_the_selection_with_its_cells() {
    let mut board = life("3o!");
    board.act(Command::Select(Some(rect(0, 0, 3, 1))));
    turn(&mut board, Symmetry::RotateClockwise);
    board.undo();
    assert_eq!(board.document.state().selection, Some(rect(0, 0, 3, 1)));
    board.redo();
    assert_eq!(board.document.state().selection, Some(rect(1, -1, 1, 3)));
}

#[test]
fn a_selection_never_outlives_its_rule() {
    let (mut board, area) = (life(GUN), Some(rect(0, 0, 9, 9)));
    board.step(2).unwrap();
    let step = |generations: &str| Command::Step { generations: generations.into(), continues: false };
    for (command, is_kept) in
        [(rule_named("B3/S23:T40,20"), false), (step("1"), true), (step("-2"), false), (step("1"), false)]
    {
        board.act(Command::Select(area));
        board.act(command);
        assert_eq!(board.document.state().selection, area.filter(|_| is_kept));
    }
}

#[test]
fn a_move_is_one_change() {
    let mut board = life("2o3bo!");
    for command in [Command::Lift(rect(0, 0, 2, 1)), Command::Hover([1, 1]), Command::PutDown] {
        board.act(command);
    }
    assert_eq!(places(&board), [(1, 1), (2, 1), (5, 0)]);
    board.undo();
    assert_eq!(places(&board), [(0, 0), (1, 0), (5, 0)]);
}

#[test]
fn edits_stay_on_a_bounded_grid_and_say_what_is_left_out() {
    let mut board = drawn("B3/S23:P6,4", &Cells::new());
    board.act(line([-9, 1], [9, 1]));
    assert_eq!(board.status().population, "6");
    board.act(Command::Select(Some(rect(-3, 1, 6, 1))));
    let refusal = board.apply(Command::Turn(Symmetry::RotateClockwise)).unwrap_err();
    assert!(refusal.to_string().contains("would not fit"));
    hold(&mut board, GLIDER);
    board.act(Command::Hover([1, -2]));
    assert!(losses(&board.act(Command::PutDown))[0].ends_with("left out: 2."));
    assert_eq!(board.status().population, "9");
}

#[test]
fn a_soup_has_its_size_and_density_and_follows_its_seed() {
    let soup = |density, seed| {
        let mut board = Board::new();
        board.act(Command::Random { side: 251, density, seed });
        board.pattern()
    };
    for density in [0.0, 0.03, 0.37, 0.5, 1.0] {
        assert!((soup(density, 1).root().population() as f64 / 63_001.0 - density).abs() < 0.006, "{density}");
    }
    assert_eq!(soup(0.5, 1).bounds().unwrap().to_rect(), Some(rect(-125, -125, 251, 251)));
    assert!(soup(0.5, 1) == soup(0.5, 1) && soup(0.5, 1) != soup(0.5, 2));
}

#[test]
fn changing_the_rule_keeps_the_cells_and_says_what_it_costs() {
    let mut board = life(GUN);
    board.step(7).unwrap();
    let (before, population) = (cells(&board), board.status().population);
    assert!(losses(&board.act(rule_named("HighLife"))).is_empty());
    assert_eq!((cells(&board), board.status().generation), (before, "7".into()));
    assert!(losses(&board.act(rule_named("B3/S23:T40,20"))).is_empty(), "the gun fits once it is in the middle");
    assert_eq!(board.status().population, population);
    assert!(losses(&board.act(rule_named("B3/S23:T8,8")))[0].contains("left out"));
    assert!(losses(&board.act(Command::SetRule(RuleChange::Family("Seeds".into())))).is_empty());
    assert_eq!(
        losses(&board.act(rule_named("HighLife"))),
        ["The grid of B2/S:T8,8 is gone: the plane is now endless."]
    );

    for (rule, expected) in [("LifeHistory", vec![(0, 0), (2, 0)]), ("/2/4", vec![(0, 0), (1, 0), (2, 0)])] {
        let mut board = under(rule, "x = 3, y = 1\nABC!");
        assert_eq!(losses(&board.act(rule_named("Life"))).len(), 1);
        assert_eq!((places(&board), board.pattern().max_state()), (expected, 1));
    }
}

#[test]
fn bad_edits_are_refused_by_cause_and_change_nothing() {
    let mut board = life(GLIDER);
    board.act(Command::Select(Some(rect(0, 0, 1 << 40, 1 << 40))));
    let revision = board.document.revision();
    for (command, cause) in [
        (line([1 << 53, 0], [1 << 53, 0]), "2^52"),
        (line([i64::MIN, 0], [i64::MAX, 0]), "2^52"),
        (line([0, 0], [1 << 40, 0]), "Zoom in"),
        (Command::Stroke { from: [0, 0], to: [0, 0], state: 2, continues: false }, "no state 2"),
        (Command::Fill { density: 0.5, seed: 1 }, "too large"),
        (Command::Random { side: 9, density: f64::NAN, seed: 1 }, "density"),
        (Command::Random { side: 0, density: 0.5, seed: 1 }, "at least 1"),
        (Command::Select(Some(rect(0, 0, i64::MAX, 1))), "2^52"),
        (Command::PutDown, "nothing to paste"),
        (Command::Paint { brush: 0, size: 1, from: [0, 0], to: [0, 0], continues: false }, "No world"),
        (rule_named("B9"), "B9"),
        (Command::OpenWorld { name: "rumour".into(), settings: vec![("seed".into(), u64::MAX.to_string())] }, "seed"),
    ] {
        assert!(board.apply(command).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert!(board.run(Request::Copy(rect(9, 9, 2, 2))).err().unwrap().to_string().contains("no live cells"));
    assert_eq!((board.document.revision(), board.undo()), (revision, false));
}

#[test]
fn a_gesture_erases_throughout_if_it_began_on_a_live_cell() {
    let mut board = Board::new();
    let mut drag = |columns: &[i64]| {
        for (index, ends) in columns.windows(2).enumerate() {
            let drawing =
                Drawing { shape: Shape::Line, from: [ends[0], 1], to: [ends[1], 1], state: 1, images: Images::None };
            board.act(Command::Toggle { drawing, continues: index > 0 });
        }
        places(&board)
    };
    assert_eq!(drag(&[1, 2, 4]), [(1, 1), (2, 1), (3, 1), (4, 1)]);
    assert_eq!(drag(&[3, 5, 4]), [(1, 1), (2, 1)]);
    assert_eq!(drag(&[0, 1, 3]), [(0, 1), (1, 1), (2, 1), (3, 1)]);
}

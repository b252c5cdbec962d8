use super::{GLIDER, GUN, cells, drawn, life, places, rect, under};
use crate::Board;
use crate::pattern::Symmetry;
use crate::tests::cells::{Cells, seeded};
use proptest::prelude::*;

fn any_cells() -> impl Strategy<Value = Cells> {
    prop::collection::btree_map((-40i64..40, -40i64..40), 1u8..4, 1..200)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_stroke_joins_its_ends_without_gaps(from in (-99i64..99, -99i64..99), to in (-99i64..99, -99i64..99)) {
        let mut board = Board::new();
        board.stroke(from, to, 1, false).unwrap();
        let mut line = places(&mut board);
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
            let turned = board.turn(area, symmetry).unwrap();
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
            prop_assert_eq!(cells(&mut board), expected);
            prop_assert_eq!((0..3).fold(turned, |area, _| board.turn(area, symmetry).unwrap()), area);
        }
    }

    #[test]
    fn what_is_copied_pastes_as_the_same_cells(start in any_cells(), x in -(1i64 << 51)..1 << 51, y in -99i64..99) {
        let text = drawn("/2/4:T200,200", &start).copy(rect(-40, -40, 80, 80)).unwrap();
        let mut board = drawn("/2/4", &Cells::new());
        prop_assert!(!board.hold(text.as_bytes()).unwrap().unwrap().has_other_rule);
        board.hover(x, y).unwrap();
        prop_assert!(cells(&mut board).is_empty());
        board.put_down().unwrap();
        let (left, top) = (start.keys().map(|at| at.0).min().unwrap(), start.keys().map(|at| at.1).min().unwrap());
        let expected: Cells = start.iter().map(|(at, &state)| ((at.0 - left + x, at.1 - top + y), state)).collect();
        prop_assert_eq!(cells(&mut board), expected);
    }
}

#[test]
fn undo_brings_back_the_selection_with_its_cells() {
    let mut board = life("3o!");
    board.select(Some(rect(0, 0, 3, 1))).unwrap();
    board.turn(rect(0, 0, 3, 1), Symmetry::RotateClockwise).unwrap();
    board.undo();
    assert_eq!(board.selection, Some(rect(0, 0, 3, 1)));
    board.redo();
    assert_eq!(board.selection, Some(rect(1, -1, 1, 3)));
}

#[test]
fn a_move_is_one_change() {
    let mut board = life("2o3bo!");
    board.lift(rect(0, 0, 2, 1)).unwrap();
    board.hover(1, 1).unwrap();
    board.put_down().unwrap();
    assert_eq!(places(&mut board), [(1, 1), (2, 1), (5, 0)]);
    board.undo();
    assert_eq!(places(&mut board), [(0, 0), (1, 0), (5, 0)]);
}

#[test]
fn edits_stay_on_a_bounded_grid_and_say_what_is_left_out() {
    let mut board = drawn("B3/S23:P6,4", &Cells::new());
    board.stroke((-9, 1), (9, 1), 1, false).unwrap();
    assert_eq!(board.status().population, "6");
    let refusal = board.turn(rect(-3, 1, 6, 1), Symmetry::RotateClockwise).unwrap_err();
    assert!(refusal.to_string().contains("would not fit"));
    board.hold(GLIDER.as_bytes()).unwrap();
    board.hover(1, -2).unwrap();
    assert!(board.put_down().unwrap()[0].to_string().ends_with("left out: 2."));
    assert_eq!(board.status().population, "9");
}

#[test]
fn a_soup_has_its_size_and_density_and_follows_its_seed() {
    let soup = |density, seed| {
        let mut board = Board::new();
        board.random(301, 200, density, seed).unwrap();
        board.pattern()
    };
    for density in [0.0, 0.03, 0.37, 0.5, 1.0] {
        assert!((soup(density, 1).root().population() as f64 / 60_200.0 - density).abs() < 0.006, "{density}");
    }
    assert_eq!(soup(0.5, 1).bounds().unwrap().to_rect(), Some(rect(-150, -100, 301, 200)));
    assert!(soup(0.5, 1) == soup(0.5, 1) && soup(0.5, 1) != soup(0.5, 2));
}

#[test]
fn changing_the_rule_keeps_the_cells() {
    let mut board = life(GUN);
    board.step(7).unwrap();
    let (before, population) = (cells(&mut board), board.status().population);
    assert!(board.set_rule("HighLife").unwrap().is_empty());
    assert_eq!((cells(&mut board), board.status().generation), (before, "7".into()));
    assert!(board.set_rule("B3/S23:T40,20").unwrap().is_empty(), "the gun fits once it is in the middle");
    assert_eq!(board.status().population, population);
    assert!(board.set_rule("B3/S23:T8,8").unwrap()[0].to_string().contains("left out"));

    for (rule, expected) in [("LifeHistory", vec![(0, 0), (2, 0)]), ("/2/4", vec![(0, 0), (1, 0), (2, 0)])] {
        let mut board = under(rule, "x = 3, y = 1\nABC!");
        assert_eq!(board.set_rule("Life").unwrap().len(), 1);
        assert_eq!((places(&mut board), board.pattern().max_state()), (expected, 1));
    }
}

#[test]
fn bad_edits_are_refused_by_cause_and_change_nothing() {
    let mut board = life(GLIDER);
    let revision = board.revision;
    let refusals = [
        (board.stroke((1 << 53, 0), (1 << 53, 0), 1, false), "2^52"),
        (board.stroke((i64::MIN, 0), (i64::MAX, 0), 1, false), "2^52"),
        (board.stroke((0, 0), (1 << 40, 0), 1, false), "Zoom in"),
        (board.stroke((0, 0), (0, 0), 2, false), "no state 2"),
        (board.fill(rect(0, 0, 1 << 40, 1 << 40), 0.5, 1), "too large"),
        (board.fill(rect(0, 0, 9, 9), f64::NAN, 1), "density"),
        (board.random(0, 9, 0.5, 1), "at least 1"),
        (board.erase(rect(0, 0, i64::MAX, 1), false), "2^52"),
        (board.put_down().map(drop), "nothing to paste"),
        (board.copy(rect(9, 9, 2, 2)).map(drop), "no live cells"),
        (board.set_rule("B9").map(drop), "B9"),
        (board.open_world("rumour", Some(u64::MAX), &[]).map(drop), "seed"),
    ];
    for (result, cause) in refusals {
        assert!(result.unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(board.revision, revision);
}

#[test]
fn a_link_reopens_patterns_classic_boards_and_worlds() {
    let mut boards = [life(GUN), Board::new(), Board::new()];
    boards[1].open_world("console", Some(5), &[]).unwrap();
    boards[2].open_world("rumour", Some(5), &[("width", "40")]).unwrap();
    for mut board in boards {
        board.step(9).unwrap();
        let link = board.link("https://example.org/life/#old").unwrap();
        assert!(link.starts_with("https://example.org/life/#v"));
        let mut reader = Board::new();
        assert_eq!(reader.load(link.as_bytes(), None).unwrap(), board.status());
        assert_eq!(reader.step(20).unwrap(), board.step(20).unwrap());
    }
}

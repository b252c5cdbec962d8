//! Ages, trails, easing, rounded cells, density and the figures of worlds.

use super::picture::{frame, row_of_cells, view};
use super::{drawn, life, line};
use crate::Board;
use crate::board::Command;
use crate::document::Event;
use crate::render::{Shape, Spot, Theme};
use crate::tests::cells::seeded;
use crate::world::MODELS;
use proptest::prelude::*;
use std::collections::BTreeMap;

/// Blue tells a live cell's age, and red that of a trail.
fn telling() -> Theme {
    let (young, grown, cell, glow, afterglow) = (0x00ff00, 0x00ff80, 0x00ffff, 0xff0000, 0x800000);
    Theme { background: 0, young, grown, cell, ageing: 9, glow, afterglow, trail: 9, ..Theme::default() }
}

fn looking(mut board: Board, theme: Theme) -> Board {
    board.act(Command::SetTheme(theme));
    board
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_shade_depends_on_nothing_but_how_long_a_cell_has_been_as_it_is(
        cells in prop::collection::btree_map((-40i64..40, -25i64..25), Just(1), 900..1500),
    ) {
        let mut board = looking(drawn("B3/S23", &cells), telling());
        let (mut since, mut shades) = (BTreeMap::new(), BTreeMap::new());
        for _ in 0..14 {
            let (pixels, pattern) = (frame(&mut board, &view(-48.0, -30.0, 1.0)), board.pattern());
            for (y, row) in (-30..).zip(pixels) {
                for (x, pixel) in (-48..).zip(row) {
                    let is_alive = pattern.get(x, y) == 1;
                    let past = since.entry((x, y)).or_insert((is_alive, 9));
                    *past = (is_alive, if past.0 == is_alive { (past.1 + 1).min(9) } else { 0 });
                    prop_assert_eq!(*shades.entry(*past).or_insert(pixel), pixel, "at {}, {}", x, y);
                }
            }
            board.step(1).unwrap();
        }
        let of = |is_alive| Vec::from_iter((0..=9).map(|time| shades[&(is_alive, time)]));
        prop_assert_eq!([of(true)[0], of(true)[9], of(false)[0], of(false)[9]], [0x00ff00, 0x00ffff, 0xff0000, 0]);
        prop_assert!(of(true).is_sorted_by(|a, b| a < b) && of(false).is_sorted_by(|a, b| a > b));
    }
}

#[test]
fn no_trail_is_left_by_erasing_by_a_jump_or_by_going_back() {
    let erase = |board: &mut Board| board.act(Command::Stroke { from: [1, 0], to: [1, 0], state: 0, continues: false });
    let changes: [&dyn Fn(&mut Board); 4] =
        [&|board| drop(erase(board)), &|board| drop(board.step(1001)), &|board| drop(board.step(-1)), &|board| {
            drop(board.load(b"bo!", None))
        }];
    for change in changes {
        let mut board = looking(life("3o!"), telling());
        board.step(2).unwrap();
        row_of_cells(&mut board, 0.0, 3);
        change(&mut board);
        let row = row_of_cells(&mut board, 0.0, 3);
        assert!(row.contains(&0) && row.iter().all(|colour| colour >> 16 == 0), "{row:x?}");
    }
}

#[test]
fn births_and_deaths_ease_while_other_cells_stay() {
    let mut board = looking(life("3o!"), Theme { background: 0, cell: 0xfe, ..Theme::default() });
    let region = view(0.0, 0.0, 1.0);
    board.draw(&region, 1.0);
    board.step(1).unwrap();
    let mut blues = |easing| [0, 1, 98].map(|at| board.draw(&region, easing)[at].to_ne_bytes()[2]);
    assert_eq!([0.0, 0.5, 1.0].map(&mut blues), [[0xfe, 0xfe, 0], [0x7f, 0xfe, 0x7f], [0, 0xfe, 0xfe]]);
}

#[test]
fn the_console_shows_only_asterisks_while_births_and_deaths_ease() {
    let mut board = Board::new();
    board.open_world("console", Some(1), &[]).unwrap();
    let region = view(0.0, 0.0, 12.0);
    let before = board.draw(&region, 1.0).to_vec();
    board.step(1).unwrap();
    let halfway = board.draw(&region, 0.5).to_vec();
    assert!(halfway != before && halfway == board.draw(&region, 1.0));
}

#[test]
fn a_round_cell_leaves_its_corners_to_the_ground() {
    let theme = Theme { roundness: 1.0, ..Theme::default() };
    let pixels = frame(&mut looking(life("o!"), theme), &view(0.0, 0.0, 12.0));
    assert_eq!([pixels[6][6], pixels[1][6], pixels[6][1]], [theme.cell; 3]);
    assert_eq!([pixels[0][0], pixels[11][0], pixels[11][11], pixels[6][18]], [theme.background; 4]);
}

#[test]
fn dying_states_take_the_colours_of_a_trail_and_a_rule_with_its_own_keeps_them() {
    let cells = [((0, 0), 1), ((1, 0), 2), ((2, 0), 3)].into();
    let shown = |rule, theme| row_of_cells(&mut looking(drawn(rule, &cells), theme), 0.0, 3);
    assert_eq!(shown("/2/4", telling()), [0x00ffff, 0xff0000, 0x800000]);
    assert_eq!(shown("WireWorld", telling()), shown("WireWorld", Theme::default()));
}

#[test]
fn from_afar_a_soup_shows_its_density_and_little_grain() {
    let blues = |density| {
        let mut board = looking(Board::new(), Theme { background: 0, cell: 0xff, ..Theme::default() });
        board.act(Command::Random { side: 1000, density, seed: 1 });
        let mut blues = frame(&mut board, &view(-200.0, -120.0, 0.25)).concat();
        blues.sort();
        [1, 10, 19].map(|twentieths| blues[blues.len() * twentieths / 20])
    };
    let [thin, thick] = [0.05, 0.3].map(blues);
    assert!(thin[2] < thick[0], "{thin:?} {thick:?}");
    assert!([thin, thick].iter().all(|[low, middle, high]| high - low < middle / 2), "{thin:?} {thick:?}");
}

#[test]
fn close_up_each_creature_stands_in_its_own_cell_in_its_own_colour() {
    let mut board = Board::new();
    board.open_world("predators", None, &[("herbivores", "0.2"), ("carnivores", "0.2"), ("water", "0")]).unwrap();
    let mut shapes = Vec::new();
    for y in 0..20 {
        let mut spots = [Spot::default(); 3];
        board.document.sim().world().unwrap().spot_row(0, y, 1, &mut spots);
        let pixels = frame(&mut board, &view(0.0, y as f64, 32.0));
        for (x, spot) in spots.iter().enumerate() {
            let Some((shape @ (Shape::Rabbit | Shape::Fox), colour)) = spot.figure else { continue };
            assert_eq!((pixels[19][32 * x + 14], pixels[1][32 * x + 1] == colour), (colour, false));
            shapes.push(shape);
        }
    }
    assert!(shapes.contains(&Shape::Rabbit) && shapes.contains(&Shape::Fox));
}

#[test]
fn a_chart_has_the_colours_of_its_board() {
    for model in MODELS {
        let mut board = Board::new();
        board.open_world(model.name, None, &[]).unwrap();
        let legend = board.document.sim().world().unwrap().legend();
        let on_board = legend.iter().chain(model.brushes.iter().map(|brush| &brush.key));
        let pairs = on_board.flat_map(|key| model.measures.iter().map(move |measure| (key, measure.key)));
        let alike = Vec::from_iter(pairs.filter(|(key, other)| key.0 == other.0));
        assert!(!alike.is_empty() && alike.iter().all(|(key, other)| key.1 == other.1), "{}", model.name);
    }
}

#[test]
fn trees_over_a_chimney_say_that_it_is_gone_and_the_eraser_does_not() {
    let paint = |brush| Command::Paint { brush, size: 3, from: [9, 9], to: [9, 9], continues: false };
    for (brush, losses_told) in [(0, 1), (4, 0)] {
        let mut board = Board::new();
        board.open_world("pollution", None, &[("chimneys", "0")]).unwrap();
        board.act(line([40, 40], [41, 40]));
        board.act(paint(1));
        let events = board.apply(paint(brush)).unwrap();
        assert!(matches!(&events[..], [Event::Edited { losses, .. }] if losses.len() == losses_told));
    }
}

//! Frames, pixel by pixel against the cell that arithmetic puts under each.

use super::{GLIDER, drawn, life, line, rect};
use crate::Board;
use crate::board::Command;
use crate::render::{Region, Theme};
use crate::tests::cells::seeded;
use num_bigint::BigInt;
use proptest::prelude::*;

const WIDTH: usize = 97;
const HEIGHT: usize = 61;

/// As 0xRRGGBB, by row and column.
pub fn frame(board: &mut Board, view: &Region) -> Vec<Vec<u32>> {
    let colour = |pixel: &u32| u32::from_be_bytes(pixel.to_ne_bytes()) >> 8;
    board.draw(view, 1.0).chunks(WIDTH).map(|row| row.iter().map(colour).collect()).collect()
}

pub fn view(x: f64, y: f64, scale: f64) -> Region {
    Region::new([x, y].map(|edge| (BigInt::from(edge.floor() as i64), edge - edge.floor())), scale, WIDTH, HEIGHT)
        .unwrap()
}

/// The colour in the middle of each cell of a row, from the origin rightwards.
pub fn row_of_cells(board: &mut Board, y: f64, count: usize) -> Vec<u32> {
    frame(board, &view(0.0, y, 12.0))[6].iter().copied().skip(6).step_by(12).take(count).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_pixel_shows_the_cell_under_it(
        cells in prop::collection::btree_map((-40i64..40, -40i64..40), 1u8..4, 0..2000),
        (x, y) in (-50.0..30.0, -50.0..30.0),
        scale in prop_oneof![1.0..3.0, 3.0..40.0, (1u8..9).prop_map(f64::from)],
        rule in prop::sample::select(&["B3/S23", "/2/4", "B2/S34H"][..]),
    ) {
        let mut board = drawn(rule, &cells);
        board.view.hides_lines = true;
        let (palette, hexagonal) = (board.view.palette(&board.document.moment()), rule.ends_with("H"));
        for (row, pixels) in frame(&mut board, &view(x, y, scale)).into_iter().enumerate() {
            for (column, pixel) in pixels.into_iter().enumerate() {
                let (across, down) = ((column as f64 + 0.5) / scale, (row as f64 + 0.5) / scale);
                let cell_y = (y + down).floor();
                let cell_x = x + across + if hexagonal { (cell_y + 0.5 - y) / 2.0 } else { 0.0 };
                let from_middle = (cell_x - cell_x.floor() - 0.5).abs() / 2.0 + (y + down - cell_y - 0.5).abs();
                // A hexagon's tips reach into the rows above and below, and its sloping sides are blended.
                if !hexagonal || scale < 8.0 || from_middle < 0.625 - 1.5 / scale {
                    let state = board.pattern().get(cell_x.floor() as i64, cell_y as i64);
                    prop_assert_eq!(pixel, palette.colour(state), "at pixel {}, {}", column, row);
                }
            }
        }
    }

    #[test]
    fn triangles_take_turns_to_point_down_and_up(
        cells in prop::collection::btree_map((-9i64..9, -9i64..9), Just(1), 0..200),
        (x, y) in (-9.0..0.0, -9.0..0.0),
        (rule, first_down) in prop::sample::select(&[("R1,C2,S1,B2,NL", 0), ("R1,C2,S1,B2,NL:T42,40", 1)][..]),
    ) {
        let mut board = drawn(rule, &cells);
        board.view.hides_lines = true;
        let palette = board.view.palette(&board.document.moment());
        for (row, pixels) in frame(&mut board, &view(x, y, 20.0)).into_iter().enumerate() {
            for (column, pixel) in pixels.into_iter().enumerate() {
                let (across, down) = (x + (column as f64 + 0.5) / 20.0, y + (row as f64 + 0.5) / 20.0);
                let (cell_x, cell_y) = (across.floor() as i64, down.floor() as i64);
                let half_width = if (cell_x + cell_y - first_down) % 2 == 0 { down.ceil() - down } else { down - down.floor() };
                let (from_middle, beside) = (across - across.floor() - 0.5, 0.1);
                if (from_middle.abs() - half_width).abs() > beside {
                    let cell_x = cell_x + if from_middle.abs() > half_width { from_middle.signum() as i64 } else { 0 };
                    prop_assert_eq!(pixel, palette.colour(board.pattern().get(cell_x, cell_y)), "at pixel {}, {}", column, row);
                }
            }
        }
    }

    #[test]
    fn zoomed_out_no_cell_vanishes_and_none_appears(
        cells in prop::collection::btree_map((0..WIDTH - 1, 0..HEIGHT - 1), Just(1), 1..500),
        zoom in 0.01f64..44.0,
    ) {
        let scale = (-zoom).exp2();
        let place = |pixel: usize| ((pixel as f64 + 0.5) / scale) as i64;
        let mut board = drawn("B3/S23", &cells.keys().map(|&(x, y)| ((place(x), place(y)), 1)).collect());
        let pixels = frame(&mut board, &view(0.0, 0.0, scale));
        let is_inked = |x: usize, y: usize| pixels[y][x] != Theme::default().background;
        let near = |x: usize, y: usize, reach: usize| {
            let span = move |at: usize, length: usize| at.saturating_sub(reach)..(at + reach + 1).min(length);
            span(x, WIDTH).flat_map(move |x| span(y, HEIGHT).map(move |y| (x, y)))
        };
        prop_assert!(cells.keys().all(|&(x, y)| near(x, y, 1).any(|(x, y)| is_inked(x, y))));
        prop_assert!(near(0, 0, WIDTH).all(|(x, y)| !is_inked(x, y) || near(x, y, 3).any(|at| cells.contains_key(&at))));
    }
}

#[test]
fn a_pattern_wider_than_2_to_the_100_is_drawn_whole_and_close_up() {
    let mut board = life(GLIDER);
    board.step("2^103").unwrap();
    board.act(line([0, 0], [1, 0]));
    let whole = view(0.0, 0.0, (HEIGHT as f64 - 1.5) / 2f64.powi(101));
    let pixels = frame(&mut board, &whole);
    let has_ink = |rows: &[Vec<u32>]| rows.concat().iter().any(|&pixel| pixel != Theme::default().background);
    assert!(has_ink(&pixels[..3]) && !has_ink(&pixels[4..HEIGHT - 4]) && has_ink(&pixels[HEIGHT - 3..]));

    let far = Region::new([(); 2].map(|()| (BigInt::from(1) << 101, 0.0)), 12.0, WIDTH, HEIGHT).unwrap();
    assert_eq!(frame(&mut board, &far), frame(&mut life(GLIDER), &view(0.0, 0.0, 12.0)));
}

#[test]
fn a_bounded_grid_has_lines_an_edge_and_an_outside() {
    let Theme { background, grid_line, edge, outside, .. } = Theme::default();
    let row = &frame(&mut drawn("B3/S23:T4,4", &[].into()), &view(-3.0, -3.0, 10.0))[25];
    assert_eq!(
        [7, 8, 9, 11, 20, 49, 50, 51, 52].map(|x| row[x]),
        [outside, edge, edge, background, grid_line, background, edge, edge, outside]
    );
}

#[test]
fn the_overlay_marks_births_and_deaths_even_across_an_edge() {
    let Theme { background, cell, born, dying, .. } = Theme::default();
    let mut board = life("3o!");
    board.view.shows_changes = true;
    assert_eq!(row_of_cells(&mut board, 0.0, 4), [dying, cell, dying, background]);
    assert_eq!(row_of_cells(&mut board, 1.0, 3), [background, born, background]);
    let mut torus = drawn("B3/S23:T200,200", &[((0, 99), 1), ((1, 99), 1), ((2, 99), 1)].into());
    torus.view.shows_changes = true;
    assert_eq!(row_of_cells(&mut torus, -100.0, 3), [background, born, background]);
}

#[test]
fn held_cells_are_shown_where_they_hover_and_not_where_they_were() {
    let Theme { background, cell, .. } = Theme::default();
    let mut board = life("2o!");
    board.act(Command::Lift(rect(0, 0, 1, 1)));
    board.act(Command::Hover([3, 0]));
    let row = row_of_cells(&mut board, 0.0, 4);
    assert!(row[..3] == [background, cell, background] && ![background, cell].contains(&row[3]));
    board.act(Command::Release);
    assert_eq!(row_of_cells(&mut board, 0.0, 4), [cell, cell, background, background]);
}

#[test]
fn a_world_is_drawn_in_its_own_colours_at_any_zoom() {
    let mut board = Board::new();
    board.open_world("predators", None, &[("width", "50"), ("height", "41")]).unwrap();
    let mut spots = [crate::render::Spot::default(); 50];
    board.document.sim().world().unwrap().spot_row(0, 7, 1, &mut spots);
    assert_eq!(frame(&mut board, &view(0.0, 0.0, 1.0))[7][..50], spots.map(|spot| spot.colour()));
    for zoom in [-1000.0, -70.0, -5.5, -2.0, -0.5, 3.3, 16.0f64] {
        let pixels = frame(&mut board, &view(0.0, 0.0, zoom.exp2()));
        assert_eq!(pixels[HEIGHT - 1][WIDTH - 1] == Theme::default().outside, zoom < 1.0);
        assert_ne!(pixels[0][0], Theme::default().outside);
    }
}

//! The board: editing, history and the picture.

mod editing;
mod history;
mod picture;

use super::cells::{Cells, cells_of};
use crate::Board;
use crate::pattern::Rect;

const GLIDER: &str = "bo$2bo$3o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

fn under(rule: &str, source: &str) -> Board {
    let mut board = Board::new();
    board.load(source.as_bytes(), Some(rule)).unwrap();
    board
}

fn life(source: &str) -> Board {
    under("B3/S23", source)
}

fn drawn(rule: &str, cells: &Cells) -> Board {
    let mut board = Board::new();
    board.set_rule(rule).unwrap();
    let states = board.rule().states();
    for (&place, &state) in cells {
        board.stroke(place, place, (u16::from(state) % states) as u8, true).unwrap();
    }
    board
}

fn cells(board: &mut Board) -> Cells {
    cells_of(&board.pattern())
}

fn places(board: &mut Board) -> Vec<(i64, i64)> {
    cells(board).into_keys().collect()
}

fn rect(x: i64, y: i64, width: i64, height: i64) -> Rect {
    Rect { x, y, width, height }
}

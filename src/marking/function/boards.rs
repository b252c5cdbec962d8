//! The boards that a pupil's function is tried on.

use crate::marking::frame::{Frame, Place};
use crate::world::Chance;

pub type Size = (usize, usize);

/// Wider than high and higher than wide, so that no mix-up of rows and columns can hide.
pub const USUAL_SIZES: [Size; 2] = [(7, 10), (9, 6)];
const TRIES: usize = 1500;
/// Python takes about a third of a second for so many.
const MOST_CELLS: usize = 100_000;
const LEAST_BOARDS: usize = 9;

/// `tenths` of the cells are alive, on average.
pub fn random_board((rows, columns): Size, tenths: usize, chance: &mut Chance) -> Frame {
    let mut board = Frame::empty(rows, columns);
    board.cells.fill_with(|| u8::from(chance.below(10) < tenths));
    board
}

/// Seeded random boards, of which each shows a case that none before it has. A case is a corner, an edge or the inside,
/// together with either the arrangement of a cell's neighbours or, for wrapping edges, their count.
pub fn telling_boards(sizes: &[Size]) -> Vec<Frame> {
    const TENTHS: [usize; 9] = [4, 6, 2, 8, 5, 3, 7, 1, 9];
    let mut chance = Chance::new(1);
    let mut seen = vec![false; 9 * CASES_OF_A_PLACE];
    let mut boards: Vec<Frame> = Vec::new();
    let mut cells_drawn = 0;
    for index in 0..TRIES {
        let board = random_board(sizes[index % sizes.len()], TENTHS[index % TENTHS.len()], &mut chance);
        cells_drawn += board.cells.len();
        let mut is_new = false;
        for case in board.places().flat_map(|place| cases_at(&board, place)) {
            is_new |= !std::mem::replace(&mut seen[case], true);
        }
        if is_new {
            boards.push(board);
        }
        if cells_drawn > MOST_CELLS && index + 1 >= LEAST_BOARDS {
            break;
        }
    }
    boards.extend([0, 10].map(|tenths| random_board(sizes[0], tenths, &mut chance)));
    boards
}

const ARRANGEMENTS: usize = 512;
const CASES_OF_A_PLACE: usize = ARRANGEMENTS + 2 * 10;

fn cases_at(board: &Frame, (row, column): Place) -> [usize; 2] {
    let third = |index: usize, length: usize| usize::from(index > 0) + usize::from(index == length - 1);
    let first_case = (3 * third(row, board.rows) + third(column, board.columns)) * CASES_OF_A_PLACE;
    let mut arrangement = 0;
    let mut count_when_wrapping = 0;
    for near_row in row + board.rows - 1..row + board.rows + 2 {
        for near_column in column + board.columns - 1..column + board.columns + 2 {
            let cell = usize::from(board.get((near_row % board.rows, near_column % board.columns)));
            let is_on_board = near_row / board.rows == 1 && near_column / board.columns == 1;
            arrangement = 2 * arrangement + if is_on_board { cell } else { 0 };
            count_when_wrapping += cell;
        }
    }
    let state = usize::from(board.get((row, column)));
    [first_case + arrangement, first_case + ARRANGEMENTS + 10 * state + count_when_wrapping]
}

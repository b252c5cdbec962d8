//! From a board on which a function fails to a small one with few live cells, on which it fails too.

use super::boards::random_board;
use super::exchange::{Asked, Python};
use super::outcome::{Outcome, try_boards};
use crate::marking::frame::{Frame, Place};
use crate::world::Chance;

const SMALL_SIZES: [(usize, usize); 2] = [(4, 5), (5, 4)];
const SMALL_BOARDS: usize = 48;
/// Each round takes away one live cell, and is one more exchange with Python.
const MOST_ROUNDS: usize = 8;
const MOST_CELLS_A_ROUND: usize = 20_000;

pub struct Shrinking<'a> {
    pub function: &'a str,
    pub keeps_size: bool,
    /// Where the outer ring is not judged, live cells on it would only puzzle.
    pub keeps_ring_empty: bool,
    pub fails: &'a dyn Fn(&Outcome) -> bool,
}

impl Shrinking<'_> {
    /// `trouble` is a place at which `failing` went wrong.
    pub fn smallest(&self, python: &mut Python, mut failing: Outcome, trouble: Place) -> Asked<Outcome> {
        let mut boards = vec![only_near(&failing.before, trouble, 1), only_near(&failing.before, trouble, 2)];
        if !self.keeps_size {
            let mut chance = Chance::new(2);
            let small = |index: usize| random_board(SMALL_SIZES[index % 2], 2 + index / 2 % 6, &mut chance);
            let with_ring =
                |board: Frame| if self.keeps_ring_empty { board.without([1, 0, 1, 0]).surrounded(1) } else { board };
            boards.extend((0..SMALL_BOARDS).map(small).map(with_ring));
        }
        for round in 0..=MOST_ROUNDS {
            let outcomes = try_boards(python, self.function, boards)?;
            let must_stop = outcomes.iter().any(Outcome::has_reached_limit);
            let bulk = |outcome: &Outcome| (outcome.before.cells.len(), outcome.before.population());
            match outcomes.into_iter().filter(self.fails).min_by_key(bulk) {
                Some(smaller) => failing = smaller,
                None if round > 0 => break,
                None => {}
            }
            boards = each_with_one_cell_less(&failing.before);
            if must_stop || boards.is_empty() {
                break;
            }
        }
        Ok(failing)
    }
}

/// Distances go round the edges, since the function may wrap.
fn only_near(board: &Frame, centre: Place, reach: usize) -> Frame {
    let is_near =
        |one: usize, other: usize, length: usize| one.abs_diff(other).min(length - one.abs_diff(other)) <= reach;
    let mut near = Frame::empty(board.rows, board.columns);
    for place in board.places() {
        if is_near(place.0, centre.0, board.rows) && is_near(place.1, centre.1, board.columns) {
            near.set(place, board.get(place));
        }
    }
    near
}

fn each_with_one_cell_less(board: &Frame) -> Vec<Frame> {
    let without = |place: Place| {
        let mut smaller = board.clone();
        smaller.set(place, 0);
        smaller
    };
    let live = board.places().filter(|&place| board.get(place) == 1);
    live.take(MOST_CELLS_A_ROUND / board.cells.len()).map(without).collect()
}

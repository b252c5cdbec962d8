//! A start on which every usual slip shows within three generations.

use super::explain::Trial;
use super::program::{EdgeKind, Program};
use super::slip::Slip;
use super::untested::{counts_seen, untested};
use crate::marking::frame::{Frame, Step};
use crate::message::Result;
use crate::rule::{Neighbourhood, Transitions};
use crate::slices::Slices;
use crate::world::Chance;
use std::ops::RangeInclusive;

pub const DEFAULT_START_SIZE: [usize; 2] = [12, 12];
const SIDES: RangeInclusive<usize> = 5..=200;
const GENERATIONS: usize = 3;
/// A board of so many cells also has room for every count of neighbours, around a dead cell and a live one.
const ROOMY: usize = 100;
const EVERY_COUNT: [u16; 2] = [0x1ff; 2];
const MOST_TRIES: u64 = 100_000;

/// The first of a fixed row of random boards that passes, so one size always gives the same start.
pub async fn telling_start(rows: usize, columns: usize, slices: &Slices) -> Result<Frame> {
    if !SIDES.contains(&rows) || !SIDES.contains(&columns) {
        return Err(error!("A start has from {0} to {1} rows, and as many columns.", SIDES.start(), SIDES.end()));
    }
    let life = Transitions::totalistic(Neighbourhood::Moore, 1 << 3, 1 << 2 | 1 << 3);
    for seed in 0..MOST_TRIES {
        let start = random_board(rows, columns, seed);
        if shows_every_slip(&life, &start, slices).await {
            return Ok(start);
        }
        slices.rest(None).await;
    }
    Err(error!("No start of that size tests everything. Choose a larger one."))
}

fn random_board(rows: usize, columns: usize, seed: u64) -> Frame {
    let mut chance = Chance::new(seed);
    let mut board = Frame::empty(rows, columns);
    board.cells.fill_with(|| u8::from(chance.below(5) < 2));
    if board.cells.len() >= ROOMY {
        // Chance seldom surrounds a cell with seven or eight, so a full patch with one hole is put in.
        let top = chance.below(rows - 2);
        let left = chance.below(columns - 4);
        for (row, column) in Frame::empty(3, 5).places() {
            board.set((top + row, left + column), u8::from((row, column) != (1, 1)));
        }
    }
    board
}

/// Whether no program with a slip prints what a right one does, whichever edges the two have.
async fn shows_every_slip(rule: &Transitions, start: &Frame, slices: &Slices) -> bool {
    for edges in EdgeKind::PLAIN {
        let program = Program::new(rule, edges, &[]);
        let mut frames = vec![start.clone()];
        for generation in 0..GENERATIONS {
            frames.push(program.next(&frames[generation], generation == 0));
        }
        let step = |index: usize| Step {
            before: &frames[index],
            after: &frames[index + 1],
            generations: 1,
            is_first: index == 0,
        };
        let steps: Vec<_> = (0..GENERATIONS).map(step).collect();
        let lacks_counts =
            start.cells.len() >= ROOMY && counts_seen(rule, &steps, edges, EVERY_COUNT, slices).await != EVERY_COUNT;
        if lacks_counts || !untested(rule, &steps, &[edges], slices).await.is_empty() {
            return false;
        }
        let mut trial = Trial::new(rule, &steps, slices);
        for other in EdgeKind::PLAIN {
            if other != edges && trial.fits(&Program::new(rule, other, &[])).await {
                return false;
            }
            // With a fixed ring, some slips at the edges change nothing.
            for slip in Slip::usual().into_iter().filter(|slip| edges != EdgeKind::Fixed || !slip.is_at_edges()) {
                if trial.fits(&Program::new(rule, other, &[slip])).await {
                    return false;
                }
            }
        }
    }
    true
}

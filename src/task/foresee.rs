//! What will happen if the hovering piece is put down where it is.

use crate::clock::Deadline;
use crate::engine::Options;
use crate::message::{Error, Result};
use crate::pattern::Pattern;
use crate::sim::{Cells, Piece, Sim};
use crate::slices::Slices;
use crate::view::Future;
use serde::Serialize;
use tsify::Tsify;

const MOST_CELLS: u64 = 200_000;
const PATIENCE_MS: f64 = 3000.0;
/// A lane is traced for no longer, and only while there are no more cells than this.
const LONGEST_LANE: u32 = 1000;
const MOST_TRACED_CELLS: u64 = 2000;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// It and the board go on as each would alone.
    Apart,
    /// It meets something, and is then as it would be alone.
    Whole,
    Changed,
}

#[derive(Serialize, Tsify)]
pub struct Foreseen {
    pub fate: Fate,
    /// The population with the piece, and without it.
    pub with: u64,
    pub without: u64,
}

fn too_large() -> Error {
    error!("The board is too large to look ahead.")
}

/// It takes from the `last` future whatever still holds, which after a mere move is all but the outcome.
pub async fn foresee(
    board: Cells,
    piece: Piece,
    generations: u32,
    last: Option<Future>,
    options: Options,
    slices: &Slices,
) -> Result<(Future, Foreseen)> {
    let ground = piece.ground(&board.pattern);
    let patience = Deadline::after(PATIENCE_MS);
    if ground.root().population().saturating_add(piece.cells.root().population()) > MOST_CELLS {
        return Err(too_large());
    }
    let outcome = async |cells: Pattern| {
        let mut sim = Sim::beside(&board, board.rule.grid.clip(&cells), options);
        let target = &board.generation + generations;
        while sim.generation() < target {
            slices.pause().await;
            let has_run = slices.within(|deadline| sim.advance_to(&target, deadline)).is_ok();
            if !has_run || patience.has_passed() {
                return Err(too_large());
            }
        }
        Ok(sim.moment().pattern())
    };
    let span = (board.rule.clone(), board.generation.clone(), generations);
    let last = last.filter(|last| last.span == span);
    let traced = generations.min(LONGEST_LANE);
    let (without, traffic) = match last.as_ref().filter(|last| last.ground == ground) {
        Some(last) => (last.without.clone(), last.traffic.clone()),
        None => {
            (outcome(ground.clone()).await?, trace(&board, &ground, traced, options, slices).await?.without(&ground))
        }
    };
    let lane = match last.filter(|last| last.piece == piece.with_signal()) {
        Some(last) => last.lane,
        None if board.rule.family.fills_space() => Pattern::default(),
        None => {
            let plane = Cells { rule: board.rule.without_grid(), ..board.clone() };
            trace(&plane, &piece.with_signal(), traced, options, slices).await?
        }
    };
    let with = outcome(piece.laid_on(&ground)?).await?;
    let alone = outcome(piece.placed()?).await?;
    // A part may be in the middle of its work, so it is given a little longer to mend.
    let mut fate = if with == without.overlaid(&alone) { Fate::Apart } else { Fate::Changed };
    let mut sims = [&with, &alone].map(|cells| {
        Sim::beside(&Cells { generation: &board.generation + generations, ..board.clone() }, cells.clone(), options)
    });
    for wait in [0, 8, 8, 8, 8, 8] {
        if fate == Fate::Changed {
            if patience.has_passed() {
                return Err(too_large());
            }
            let own = sims[1].pattern_after(wait, slices).await?;
            if !own.is_empty() && own.without(&sims[0].pattern_after(wait, slices).await?).is_empty() {
                fate = Fate::Whole;
            }
        }
    }
    let foreseen = Foreseen { fate, with: with.root().population(), without: without.root().population() };
    let gained = with.without(&without);
    let lost = without.without(&with);
    Ok((Future { span, piece: piece.with_signal(), lane, ground, without, traffic, gained, lost }, foreseen))
}

/// The places that some cells pass through, seen every fourth generation.
async fn trace(board: &Cells, cells: &Pattern, generations: u32, options: Options, slices: &Slices) -> Result<Pattern> {
    let mut sim = Sim::beside(board, cells.clone(), options);
    let mut trace = cells.clone();
    for _ in 0..generations / 4 {
        if sim.moment().pattern().root().population() > MOST_TRACED_CELLS {
            break;
        }
        trace = trace.overlaid(&sim.pattern_after(4, slices).await?);
    }
    Ok(trace)
}

//! Whether the board's first generation solves its puzzle.

use super::share::{Part, share};
use crate::activity::Activity;
use crate::document::Document;
use crate::message::{Message, Result};
use crate::sim::Sim;
use crate::slices::Slices;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most changed cells that are outlined.
const MOST_MARKED: usize = 500;

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Judge {
    /// Only whether the changes are allowed.
    Changes,
    /// That, and then whether they meet the goal.
    Goal,
    /// Whether the goal is met with no change at all.
    Untouched,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// Whether anything has been done in the first generation.
    pub is_attempted: bool,
    pub cells_left: u32,
    /// Where the first few hundred changed cells are.
    pub changed: Vec<[f64; 2]>,
    /// Why the changes are not allowed, or else why the goal is not met.
    pub failure: Option<Message>,
    pub is_solved: bool,
}

pub fn judge(document: &Document, extent: Judge) -> impl AsyncFnOnce(&Slices) -> Result<Judgement> + use<> {
    let activity = Activity::read(&document.history().notes().activity);
    let timeline = document.timeline().clone();
    let options = document.sim().options().aside();
    async move |slices| {
        let Some(Activity::Puzzle(puzzle)) = activity? else { return Err(error!("No puzzle is open.")) };
        let start = &timeline.start;
        let (attempt, late_edits) = match extent {
            Judge::Untouched => Default::default(),
            Judge::Changes | Judge::Goal => timeline.split_at(&start.generation()),
        };

        let mut sim = Sim::new(start.clone(), options);
        let mut failure = None;
        for entry in attempt {
            sim.apply(&entry.edit)?;
            if let (None, Some(first_world), Some(world)) = (&failure, start.world(), sim.world()) {
                failure = puzzle.allowance.breach_by(&entry.edit, first_world, world);
            }
            slices.pause().await;
        }
        let (changed, breach) = puzzle.allowance.changed_cells(start, &sim.moment())?;
        failure = failure.or(breach);

        if failure.is_none() && extent != Judge::Changes {
            failure = puzzle.goal.shortfall(sim.moment(), options, slices).await?;
            // The shortfall is that of the board without the late changes, and would contradict what is in sight.
            if failure.is_some() && !late_edits.is_empty() {
                failure = Some(message!("Only changes at the start count."));
            }
        }
        Ok(Judgement {
            is_attempted: !attempt.is_empty(),
            cells_left: puzzle.allowance.cells.saturating_sub(changed.len() as u32),
            changed: changed.iter().take(MOST_MARKED).map(|&[x, y]| [x as f64, y as f64]).collect(),
            is_solved: failure.is_none() && extent != Judge::Changes,
            failure,
        })
    }
}

/// Seven letters and digits that follow from the board, the task and the goal, by which a teacher knows their own puzzle.
pub fn puzzle_code(document: &Document) -> impl AsyncFnOnce(&Slices) -> Result<String> + use<> {
    let identity = share(document, Some(Part::Identity));
    async move |slices| {
        let fragment = identity(slices).await?.fragment;
        // FNV-1a. People have written codes down, so it must never change.
        let hash =
            fragment.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Ok(format!("{:0>7}", BigUint::from(hash).to_str_radix(36).to_ascii_uppercase()))
    }
}

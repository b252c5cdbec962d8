//! Whether the board's first generation solves a puzzle.

use crate::document::Document;
use crate::message::{Message, Result};
use crate::puzzle::{Allowance, Goal};
use crate::sim::Sim;
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_MARKED: usize = 500;

#[derive(Deserialize, Tsify)]
pub struct Judge {
    pub allowance: Allowance,
    /// Without one, only the changes are looked at.
    pub goal: Option<Goal>,
}

#[derive(Serialize, Tsify)]
pub struct Judgement {
    /// How many cells have been changed.
    pub spent: u32,
    /// Where the first few hundred of them are.
    pub changed: Vec<[f64; 2]>,
    /// Why the changes are not allowed.
    pub breach: Option<Message>,
    /// Why the goal is not met.
    pub shortfall: Option<Message>,
}

pub fn judge(document: &Document, request: Judge) -> impl AsyncFnOnce(&Slices) -> Result<Judgement> + use<> {
    let (timeline, options) = (document.timeline().clone(), document.sim().options().aside());
    async move |slices| {
        let (Judge { allowance, goal }, start) = (request, &timeline.start);
        let (mut sim, mut breach) = (Sim::new(start.clone(), options), None);
        for entry in timeline.split_at(&start.generation()).0 {
            sim.apply(&entry.edit)?;
            let worlds = start.world().zip(sim.world());
            breach =
                breach.or_else(|| worlds.and_then(|(start, world)| allowance.breach_by(&entry.edit, start, world)));
            slices.pause().await;
        }
        let (places, overspent) = allowance.spending(start, &sim.moment())?;
        let breach = breach.or(overspent);
        let shortfall = match goal.filter(|_| breach.is_none()) {
            Some(goal) => goal.shortfall(sim.moment(), options, slices).await?,
            None => None,
        };
        let changed = places.iter().take(MOST_MARKED).map(|&[x, y]| [x as f64, y as f64]).collect();
        Ok(Judgement { spent: places.len() as u32, changed, breach, shortfall })
    }
}

//! The population along the timeline, found by running it again on an engine of its own.

use crate::clock::Deadline;
use crate::document::{Document, Playhead};
use crate::engine::Options;
use crate::message::Result;
use crate::numbers::{Big, share};
use crate::slices::Slices;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::fmt::Write;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CountPopulations {
    /// It counts from this generation to the present.
    pub from: Big,
    /// With more generations than this, it counts every second one, or every fourth, and so on.
    pub most_rows: u32,
    /// After so long it gives the rows that it has.
    pub patience_ms: Option<f64>,
    pub mebibytes: u32,
}

#[derive(Serialize, Tsify)]
pub struct Populations {
    /// A line for each generation that was counted: the generation, a comma and the population.
    pub rows: String,
    /// Generations from one row to the next. The last row is the present, unless patience ran out.
    pub stride: Big,
}

pub fn populations(
    document: &Document,
    request: CountPopulations,
) -> impl AsyncFnOnce(&Slices) -> Result<Populations> + use<> {
    let timeline = document.timeline().clone();
    let snapshots = document.snapshots().cloned().collect::<Vec<_>>();
    let last = document.sim().generation();
    let first = request.from.0.to_biguint().unwrap_or_default().clamp(document.earliest(), last.clone());
    let stride = BigUint::from(1u32) << ((&last - &first) / request.most_rows.max(1)).bits();
    async move |slices| {
        let patience = request.patience_ms.map_or_else(Deadline::never, Deadline::after);
        let mut playhead = Playhead::new(timeline.nearest(&snapshots, &first), Options::within(request.mebibytes));
        let mut rows = String::new();
        let mut next = first.clone();
        while !patience.has_passed() {
            slices.within(|deadline| playhead.advance(&timeline, &next, deadline))?;
            if playhead.is_at(&timeline, &next) {
                let _ = writeln!(rows, "{next},{}", playhead.sim.population());
                if next == last {
                    break;
                }
                next = (next + &stride).min(last.clone());
            }
            slices.rest(share(&first, &playhead.sim.generation(), &last)).await;
        }
        Ok(Populations { rows, stride: stride.into() })
    }
}

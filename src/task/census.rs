//! Counting the objects in a settled pattern.

use super::identify::{Identified, Inspection};
use crate::analysis;
use crate::engine::Options;
use crate::message::Result;
use crate::sim::{Cells, Moment};
use crate::slices::Slices;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Census {
    /// Each object with its count, most numerous first.
    tallies: Vec<(Identified, u32)>,
    /// The cells that belong to no object that repeats.
    other_cells: u64,
}

pub async fn census(moment: Moment, request: Inspection, slices: &Slices) -> Result<Census> {
    let Cells { rule, pattern, generation, .. } = moment.cells()?;
    let options = Options::within(request.mebibytes);
    let found = analysis::census(&rule, &pattern, &generation, options, slices).await?;
    let tallies = found.tallies.into_iter().map(|tally| (tally.finding.into(), tally.count)).collect();
    Ok(Census { tallies, other_cells: found.other_cells })
}

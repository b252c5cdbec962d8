//! Telling what a pattern is.

use crate::analysis::{self, Finding, Identity, Kind, Trend};
use crate::engine::Options;
use crate::message::Result;
use crate::sim::{Cells, Moment};
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How much memory Identify or the census may use.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Inspection {
    pub mebibytes: u32,
}

#[derive(Serialize, Tsify)]
pub struct Identified {
    pub identity: Identity,
    apgcode: Option<String>,
    ending: Option<Ending>,
    /// How many generations were run.
    examined: usize,
}

/// What a pattern comes to `after` so many generations: an object of some kind or, if that is unknown, a population
/// that gains `growth` cells in each period.
#[derive(Serialize, Tsify)]
struct Ending {
    after: usize,
    identity: Identity,
    growth: i64,
}

impl From<Finding> for Identified {
    fn from(Finding { identity, apgcode, trend, examined }: Finding) -> Self {
        let ending = trend.map(|(after, trend)| match trend {
            Trend::Becomes(identity) => Ending { after, identity, growth: 0 },
            Trend::Steady { period, growth } => {
                let identity = Identity { kind: Kind::Unknown, period: Some(period as u32), dx: None, dy: None };
                Ending { after, identity, growth }
            }
        });
        Self { identity, apgcode, ending, examined }
    }
}

pub async fn identify(moment: Moment, request: Inspection, slices: &Slices) -> Result<Identified> {
    let Cells { rule, pattern, generation, .. } = moment.cells()?;
    let options = Options::within(request.mebibytes);
    Ok(analysis::identify(&rule, &pattern, &generation, options, slices).await.into())
}

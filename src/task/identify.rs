//! Telling what a pattern is.

use crate::analysis::{self, Finding, Identity, Kind, Trend};
use crate::engine::Options;
use crate::message::Result;
use crate::pattern::Rect;
use crate::sim::{Cells, Moment, check_area};
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What Identify or the census looks at, and with how much memory.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Inspection {
    /// Without one, the whole board.
    pub area: Option<Rect>,
    pub mebibytes: u32,
}

impl Inspection {
    pub fn cells_of(&self, moment: Moment) -> Result<Cells> {
        self.area.as_ref().map_or(Ok(()), check_area)?;
        moment.cells()
    }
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
    let Cells { rule, pattern, generation, .. } = request.cells_of(moment)?;
    let options = Options::within(request.mebibytes);
    Ok(analysis::identify(&rule, &pattern, &generation, request.area, options, slices).await.into())
}

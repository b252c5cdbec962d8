//! What the finished runs show.

use super::conclusion::{Conclusion, about_means, about_zero};
use super::plan::{PAGE_LIMITS, Plan};
use super::statistics::RunGroup;
use super::stored::Statistic;
use crate::message::Result;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct Outcomes {
    pub plan: Plan,
    pub summary: Statistic,
    /// The number and the figure of each finished run, in order. One that never reached zero has no figure.
    pub finished: Vec<(u32, Option<f64>)>,
}

#[derive(Serialize, Tsify)]
pub struct Findings {
    /// One for each combination of values.
    pub groups: Vec<RunGroup>,
    /// There is none until a run has finished.
    pub conclusion: Option<Conclusion>,
}

impl Outcomes {
    pub fn findings(self) -> Result<Findings> {
        let plan = &self.plan;
        plan.check(&PAGE_LIMITS)?;
        let groups = RunGroup::all_of(plan, &self.finished);
        let begun = Vec::from_iter(groups.iter().filter(|group| !group.dots.is_empty()));
        let has_one_axis = plan.vary.len() == 1;
        let conclusion = match self.summary {
            _ if begun.is_empty() => None,
            Statistic::Zero => Some(about_zero(&begun, has_one_axis)),
            Statistic::End | Statistic::Mean | Statistic::Peak => Some(about_means(&begun, has_one_axis)),
        };
        Ok(Findings { groups, conclusion })
    }
}

//! Which runs an experiment has: every combination of some values, each from several seeds.

use crate::format::Decimal;
use crate::message::Result;
use crate::scan::excerpt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub struct PlanLimits {
    pub runs: u32,
    pub steps: u32,
}

/// The page keeps and plots every run.
pub const PAGE_LIMITS: PlanLimits = PlanLimits { runs: 10_000, steps: 1_000_000 };
/// Of one setting, in the page's form.
pub const MOST_VALUES: u32 = 200;

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Axis {
    pub key: String,
    /// Each as a person would type it.
    pub values: Vec<String>,
}

/// Runs are numbered with the seed changing fastest, and then the last axis. Seeds count from 1.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Plan {
    pub vary: Vec<Axis>,
    pub seeds: u32,
    pub steps: u32,
}

/// Fractions and numbers out of range are refused by the name of their option.
pub fn whole_within(name: &str, value: f64, least: u32, most: u32) -> Result<u32> {
    if value.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(&value) {
        return Ok(value as u32);
    }
    Err(error!("“{0}” must be a whole number from {1} to {2}, not “{3}”.", name, least, most, value))
}

impl Plan {
    /// How many combinations of values there are.
    pub fn groups(&self) -> u64 {
        self.vary.iter().fold(1, |count, axis| count.saturating_mul(axis.values.len() as u64))
    }

    pub fn runs(&self) -> u64 {
        self.groups().saturating_mul(self.seeds.into())
    }

    pub fn check(&self, limits: &PlanLimits) -> Result<()> {
        if self.vary.is_empty() || self.groups() == 0 {
            return Err(error!("Name a parameter to vary, and its values."));
        }
        for (place, axis) in self.vary.iter().enumerate() {
            if self.vary[..place].iter().any(|earlier| earlier.key == axis.key) {
                return Err(error!("Choose two different settings."));
            }
        }
        whole_within("seeds", self.seeds.into(), 1, limits.runs)?;
        whole_within("steps", self.steps.into(), 0, limits.steps)?;
        if self.runs() > limits.runs.into() {
            return Err(error!("That makes {0} runs, which is past the limit of {1}.", self.runs(), limits.runs));
        }
        Ok(())
    }

    /// The value of each axis in one combination. The plan must have been checked.
    pub fn values_of(&self, group: usize) -> Vec<String> {
        let mut values = Vec::new();
        let mut rest = group;
        for axis in self.vary.iter().rev() {
            values.push(axis.values[rest % axis.values.len()].clone());
            rest /= axis.values.len();
        }
        values.reverse();
        values
    }

    /// The varied settings of one run, and last its seed. The plan must have been checked.
    pub fn settings_of(&self, run: u32) -> Vec<(String, String)> {
        let keys = self.vary.iter().map(|axis| axis.key.clone());
        let mut settings = Vec::from_iter(keys.zip(self.values_of((run / self.seeds) as usize)));
        settings.push(("seed".into(), (run % self.seeds + 1).to_string()));
        settings
    }
}

/// Some runs of a plan, by their numbers.
#[derive(Deserialize, Tsify)]
pub struct RunRange {
    pub plan: Plan,
    pub from: u32,
    pub count: u32,
}

#[derive(Serialize, Tsify)]
pub struct RunSettings {
    pub settings: Vec<Vec<(String, String)>>,
    /// How many runs the whole plan has.
    pub total: u64,
}

impl RunRange {
    /// There are fewer than `count` where the plan ends.
    pub fn settings(&self) -> RunSettings {
        let total = self.plan.runs();
        let runs = (self.from..self.from.saturating_add(self.count)).take_while(|&run| u64::from(run) < total);
        RunSettings { settings: runs.map(|run| self.plan.settings_of(run)).collect(), total }
    }
}

/// Evenly spaced values of one setting.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Span {
    pub key: String,
    pub from: f64,
    pub to: f64,
    pub count: u32,
    pub is_whole: bool,
}

impl Span {
    /// Values that coincide once they are rounded are given once.
    pub fn axis(&self) -> Axis {
        let gaps = f64::from(self.count.max(2) - 1);
        let value_at = |place: u32| {
            let value = self.from + (self.to - self.from) * f64::from(place) / gaps;
            Decimal::nearest(if self.is_whole { value.round() } else { value }).to_string()
        };
        let mut values = Vec::from_iter((0..self.count).map(value_at));
        values.dedup();
        Axis { key: self.key.clone(), values }
    }
}

/// What has been filled in under “Change the experiment”.
#[derive(Deserialize, Tsify)]
pub struct PlanForm {
    pub spans: Vec<Span>,
    pub seeds: u32,
    pub steps: u32,
}

impl PlanForm {
    /// The values ascend whichever way round their ends are given, so that they can be plotted in order.
    pub fn plan(self) -> Result<Plan> {
        let mut vary = Vec::new();
        for span in self.spans {
            whole_within(&excerpt(&span.key), span.count.into(), 1, MOST_VALUES)?;
            vary.push(Span { from: span.from.min(span.to), to: span.from.max(span.to), ..span }.axis());
        }
        let plan = Plan { vary, seeds: self.seeds, steps: self.steps };
        plan.check(&PAGE_LIMITS)?;
        Ok(plan)
    }
}

//! The plan of `vivarium sweep`, from its options.

use super::plan::{Axis, Plan, PlanLimits, Span, whole_within};
use crate::format::Decimal;
use crate::message::Result;
use crate::scan::{excerpt, whole_number};
use crate::sim::Moment;
use crate::world::{Kind, Parameter, Settings};
use serde::Deserialize;
use tsify::Tsify;

/// A sweep hands its rows on as they come, so it can have more runs than the page.
const LIMITS: PlanLimits = PlanLimits { runs: 1_000_000, steps: 1_000_000_000 };

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SweepValues {
    List(Vec<String>),
    /// `A,B,C` or `FROM..TO/COUNT`.
    Text(String),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SweepForm {
    pub vary: Vec<(String, SweepValues)>,
    /// The keys of the settings that are the same in every run.
    pub fixed_keys: Vec<String>,
    pub seeds: f64,
    pub steps: f64,
}

impl SweepForm {
    /// Each value gets its canonical spelling.
    pub fn plan(&self, world: &Moment) -> Result<Plan> {
        let is_varied = |key: &&String| *key == "seed" || self.vary.iter().any(|(varied, _)| varied == *key);
        if let Some(key) = self.fixed_keys.iter().find(is_varied) {
            return Err(error!("“{0}” differs from run to run, so it cannot be set as well.", excerpt(key)));
        }
        if world.world().is_none() {
            return Err(error!("“{0}” is a classic board, which has nothing to vary. Try “life”.", world.rule_name()));
        }
        let settings = Settings::new(world.parameters());
        let mut vary = Vec::new();
        for (key, given) in &self.vary {
            let values = values_of(&settings.parameters[settings.find(key)?], given)?;
            vary.push(Axis { key: key.clone(), values });
        }
        let seeds = whole_within("seeds", self.seeds, 1, LIMITS.runs)?;
        let steps = whole_within("steps", self.steps, 0, LIMITS.steps)?;
        let plan = Plan { vary, seeds, steps };
        plan.check(&LIMITS)?;
        Ok(plan)
    }
}

fn values_of(parameter: &Parameter, given: &SweepValues) -> Result<Vec<String>> {
    let canonical = |value: &str| Ok(parameter.write(parameter.read(value)?));
    match given {
        SweepValues::List(values) => values.iter().map(|value| canonical(value)).collect(),
        SweepValues::Text(text) if text.contains("..") => values_of_range(parameter, text),
        SweepValues::Text(text) => text.split(',').map(canonical).collect(),
    }
}

fn split_range(text: &str) -> Option<(&str, &str, u64)> {
    let (from, rest) = text.split_once("..")?;
    let (to, count) = rest.rsplit_once('/')?;
    Some((from, to, whole_number(count.trim())?))
}

fn values_of_range(parameter: &Parameter, text: &str) -> Result<Vec<String>> {
    let key = parameter.key;
    let Some((from, to, count)) = split_range(text) else {
        return Err(error!("“{0}” is no range. Write FROM..TO/COUNT, as in {1}=0..1/11.", excerpt(text), key));
    };
    let Kind::Number { step, .. } = parameter.kind else {
        return Err(error!("“{0}” is no number, so it takes a list and not a range.", key));
    };
    let span = Span {
        key: key.into(),
        from: Decimal(parameter.read(from)?).value(),
        to: Decimal(parameter.read(to)?).value(),
        count: whole_within(&format!("the count of {key}"), count as f64, 2, LIMITS.runs)?,
        is_whole: step.0 >= Decimal::ONE,
    };
    let values = span.axis().values;
    if values.len() < span.count as usize {
        return Err(error!("“{0}” has no {1} different values from {2} to {3}.", key, count, from, to));
    }
    Ok(values)
}

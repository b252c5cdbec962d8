//! What an experiment is, as links and saves hold it.

use super::plan::{Axis, PAGE_LIMITS, Plan};
use crate::format::{Decimal, damaged};
use crate::message::Result;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use tsify::Tsify;

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Experiment {
    /// The fragment of a link to the world as it was painted and set, or to the rule.
    pub start: String,
    #[tsify(type = "Record<string, string>")]
    pub fixed: FixedSettings,
    pub vary: Vec<Axis>,
    pub seeds: u32,
    pub steps: u32,
    pub measure: String,
    pub summary: Statistic,
}

/// The figure that stands for a run.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Statistic {
    End,
    Mean,
    Peak,
    /// The generation in which the measure reached zero.
    Zero,
}

impl Experiment {
    pub fn plan(&self) -> Plan {
        Plan { vary: self.vary.clone(), seeds: self.seeds, steps: self.steps }
    }

    pub(in crate::activity) fn check(&self) -> Result<()> {
        let is_numeric = |axis: &Axis| axis.values.iter().all(|value| Decimal::parse(value).is_some());
        let can_be_plotted = self.vary.len() <= 2 && self.vary.iter().all(is_numeric);
        if !can_be_plotted {
            return Err(damaged());
        }
        self.plan().check(&PAGE_LIMITS)
    }
}

/// Settings for every run, as a JSON object. They keep their order, because the page files finished runs under it.
#[derive(Clone, Default)]
pub struct FixedSettings(pub Vec<(String, String)>);

impl Serialize for FixedSettings {
    fn serialize<Out: Serializer>(&self, out: Out) -> std::result::Result<Out::Ok, Out::Error> {
        out.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'text> Deserialize<'text> for FixedSettings {
    fn deserialize<From: Deserializer<'text>>(from: From) -> std::result::Result<Self, From::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'text> Visitor<'text> for FixedSettings {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'text>>(mut self, mut map: Map) -> std::result::Result<Self, Map::Error> {
        while let Some(setting) = map.next_entry()? {
            self.0.push(setting);
        }
        Ok(self)
    }
}

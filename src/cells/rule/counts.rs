//! A rule as lists of counts, which the Rules panel shows as rows of toggles.

use super::transitions::Transitions;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A rule of range 1 under which only the number of live neighbours matters.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub birth: Vec<u8>,
    pub survival: Vec<u8>,
    /// 8, 6 or 4.
    pub neighbours: u8,
    /// More than 2 for Generations. Those that a suffix adds do not count.
    pub states: u16,
    /// `History`, `Super`, `Investigator` or nothing.
    pub suffix: String,
}

impl Counts {
    pub(super) fn of(transitions: &Transitions, states: u16, suffix: &str) -> Option<Self> {
        let (birth, survival) = transitions.counts()?;
        let [birth, survival] = [birth, survival].map(|bits| (0..9).filter(|count| bits >> count & 1 == 1).collect());
        Some(Self {
            birth,
            survival,
            neighbours: transitions.neighbourhood.size() as u8,
            states,
            suffix: suffix.into(),
        })
    }

    /// Counts above the number of neighbours are left out.
    pub(super) fn spelling(&self) -> String {
        let (letter, most) = match self.neighbours {
            4 => ("V", 4),
            6 => ("H", 6),
            _ => ("", 8),
        };
        let list = |list: &[u8]| {
            (0..=most).filter(|count| list.contains(count)).map(|count| char::from(b'0' + count)).collect()
        };
        let [birth, survival]: [String; 2] = [list(&self.birth), list(&self.survival)];
        let states = if self.states == 2 { String::new() } else { format!("/C{}", self.states) };
        format!("B{birth}/S{survival}{letter}{states}{}", self.suffix)
    }
}

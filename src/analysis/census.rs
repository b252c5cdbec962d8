//! Counting the objects in a settled pattern.

use super::finding::Finding;
use super::parting::{Parter, WIDEST_RANGE};
use super::trial::Start;
use crate::engine::Options;
use crate::message::Result;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::slices::Slices;
use num_bigint::BigUint;

const MAX_PERIOD: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub finding: Finding,
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    /// Most numerous first.
    pub tallies: Vec<Tally>,
    /// The cells that belong to no object that repeats.
    pub other_cells: u64,
}

pub async fn census(
    rule: &Rule,
    pattern: &Pattern,
    generation: &BigUint,
    options: Options,
    slices: &Slices,
) -> Result<Census> {
    if rule.range() > WIDEST_RANGE || rule.family.fills_space() {
        return Err(error!(
            "Objects can be told apart only in empty space, under a rule of range {0} at most.",
            WIDEST_RANGE
        ));
    }
    let start = Start::new(rule, pattern, generation, options, slices).await;
    let cells = start.pattern.clone();
    let mut census = Census::default();
    let mut count = |cells: &[_], finding| match finding {
        Some(finding) => census.add(finding),
        None => census.other_cells += cells.len() as u64,
    };
    Parter::new(start).part(cells, MAX_PERIOD, slices, &mut count).await?;
    Ok(census)
}

impl Census {
    fn add(&mut self, finding: Finding) {
        let sort_of = |finding: &Finding| (finding.identity.kind, finding.identity.period);
        let is_alike =
            |tally: &Tally| tally.finding.apgcode == finding.apgcode && sort_of(&tally.finding) == sort_of(&finding);
        let mut at = self.tallies.iter().position(is_alike).unwrap_or(self.tallies.len());
        if at == self.tallies.len() {
            self.tallies.push(Tally { finding, count: 0 });
        }
        self.tallies[at].count += 1;
        while at > 0 && self.tallies[at - 1].count < self.tallies[at].count {
            self.tallies.swap(at - 1, at);
            at -= 1;
        }
    }
}

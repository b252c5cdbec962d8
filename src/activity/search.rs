//! A soup search as a whole: what a link holds of it, and adding up its batches.

use crate::format::damaged;
use crate::message::{Message, Result};
use crate::search::Finds;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A search begins with a batch of this many soups, which tells whether the rule is explosive.
pub const FIRST_SOUPS: u32 = 8;
/// The rule is explosive if this many of them never come to rest.
const EXPLODED_SOUPS: u32 = 6;
/// Some rules make new objects without end. Past this many kinds a search stops, so that its memory is bounded.
const MOST_KINDS: usize = 100_000;
/// The largest whole number that JavaScript holds exactly.
const MOST_SOUPS: u64 = (1 << 53) - 1;

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct SoupSearch {
    pub rule: String,
    pub seed: String,
    pub symmetry: String,
    /// How many to run, from soup 0 on.
    pub soups: u64,
}

impl SoupSearch {
    pub(super) fn check(&self) -> Result<()> {
        (1..=MOST_SOUPS).contains(&self.soups).then_some(()).ok_or_else(damaged)
    }
}

/// A batch, and the tally of all the soups before it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextBatch {
    /// It needs only those finds that the batch has too, so the cost does not grow with the tally.
    pub earlier: Finds,
    pub earlier_kinds: usize,
    pub batch: Finds,
    /// With those of the batch.
    pub soups: u64,
}

#[derive(Serialize, Tsify)]
pub struct Tallied {
    pub sum: Finds,
    /// Why the search cannot go on.
    pub problem: Option<Message>,
}

impl NextBatch {
    pub fn tallied(self) -> Tallied {
        let other_kinds = self.earlier_kinds.saturating_sub(self.earlier.finds.len());
        let mut sum = Finds::default();
        sum.append(self.earlier);
        sum.append(self.batch);

        let exploded = exploded_soups(&sum);
        let problem = if self.soups == u64::from(FIRST_SOUPS) && exploded >= u64::from(EXPLODED_SOUPS) {
            Some(message!(
                "This rule is explosive: {0} of the first {1} soups kept growing or never came to rest, so they left no objects to count.",
                exploded,
                FIRST_SOUPS
            ))
        } else if other_kinds + sum.finds.len() > MOST_KINDS {
            Some(message!("The search has stopped at its limit of {0} kinds of object.", MOST_KINDS))
        } else {
            None
        };
        Tallied { sum, problem }
    }
}

fn exploded_soups(finds: &Finds) -> u64 {
    let codes = ["zz_EXPLOSIVE", "zz_LINEAR", "PATHOLOGICAL"];
    finds.finds.iter().filter(|find| codes.contains(&find.apgcode.as_str())).map(|find| find.count).sum()
}

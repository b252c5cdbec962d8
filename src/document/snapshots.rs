//! Snapshots along the timeline, which shorten the way back. They are thinned most heavily far from the present.

use super::timeline::{Snapshot, Timeline};
use crate::numbers::distance;
use num_bigint::BigUint;

const MOST_SNAPSHOTS: usize = 64;
/// So many are kept whatever they take.
const FEWEST_SNAPSHOTS: usize = 2;

struct Kept {
    snapshot: Snapshot,
    generation: BigUint,
    /// What it does not share with the snapshot before.
    bytes: usize,
}

/// In order of generation.
#[derive(Default)]
pub struct Snapshots(Vec<Kept>);

impl Snapshots {
    pub fn iter(&self) -> impl Iterator<Item = &Snapshot> {
        self.0.iter().map(|kept| &kept.snapshot)
    }

    /// Adds a snapshot, and drops those that the timeline has left behind or that do not fit the budget.
    pub fn keep(&mut self, snapshot: Snapshot, timeline: &Timeline, budget: usize) {
        let present = snapshot.moment.generation();
        self.0.retain(|kept| kept.generation != present && timeline.passes(kept.snapshot.after, &kept.generation));
        let at = self.0.partition_point(|kept| kept.generation < present);
        self.0.insert(at, Kept { snapshot, generation: present.clone(), bytes: 0 });
        self.weigh(at);
        let is_over =
            |all: &[Kept]| all.len() > MOST_SNAPSHOTS || all.iter().map(|kept| kept.bytes).sum::<usize>() > budget;
        while self.0.len() > FEWEST_SNAPSHOTS && is_over(&self.0) {
            let at = self.least_needed(&timeline.start.generation(), &present);
            self.0.remove(at);
            self.weigh(at);
        }
    }

    fn weigh(&mut self, at: usize) {
        let (earlier, rest) = self.0.split_at_mut(at);
        rest[0].bytes = rest[0].snapshot.moment.bytes_beside(earlier.last().map(|kept| &kept.snapshot.moment));
    }

    /// The snapshot whose loss leaves the smallest gap for its distance from the present. It is never the last.
    fn least_needed(&self, start: &BigUint, present: &BigUint) -> usize {
        let need = |at: usize| {
            let before = if at == 0 { start } else { &self.0[at - 1].generation };
            distance(before, &self.0[at + 1].generation)
                / distance(&self.0[at].generation, present).max(f64::MIN_POSITIVE)
        };
        (0..self.0.len() - 1).min_by(|&one, &other| need(one).total_cmp(&need(other))).unwrap_or(0)
    }
}

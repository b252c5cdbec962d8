//! The past, and any future that was left by going back.
//!
//! The first snapshot and the edits are the record: running from one and making the others on the way gives every
//! generation. Later snapshots only shorten that replay, so they are thinned, most heavily far from the present.
//! A snapshot or an edit's generation always stands for the board after all the edits made in that generation.

use super::scene::{Moment, Operation, Scene};
use crate::clock::Deadline;
use crate::engine::{Options, Outcome};
use crate::message::Result;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

const MAX_SNAPSHOTS: usize = 64;
const MAX_SAMPLES: usize = 4096;

struct Snapshot {
    moment: Moment,
    generation: BigUint,
    /// What it does not share with the snapshot before.
    bytes: usize,
}

pub struct Edit {
    pub generation: BigUint,
    pub operation: Operation,
    pub bytes: usize,
}

pub struct Sample {
    pub generation: BigUint,
    pub population: BigUint,
}

/// Where one future parts from another: at a generation, after so many edits.
#[derive(Clone, Default)]
pub struct Fork {
    pub generation: BigUint,
    edits: usize,
}

/// Each list is in order of generation. There are no snapshots, and no edits, until time first moves.
#[derive(Default)]
pub struct Timeline {
    snapshots: Vec<Snapshot>,
    edits: Vec<Edit>,
    samples: Vec<Sample>,
    /// The furthest generation reached.
    pub latest: BigUint,
    /// The board just after the last edit.
    pub edited: Option<Moment>,
}

impl Timeline {
    pub fn start(&self) -> Option<&Moment> {
        self.snapshots.first().map(|snapshot| &snapshot.moment)
    }

    /// The last snapshot that is not after this generation.
    pub fn snapshot_for(&self, generation: &BigUint) -> Option<&Moment> {
        let later = self.snapshots.partition_point(|snapshot| snapshot.generation <= *generation);
        self.snapshots[..later].last().map(|snapshot| &snapshot.moment)
    }

    pub fn edits_after(&self, generation: &BigUint) -> &[Edit] {
        &self.edits[self.fork_at(generation).edits..]
    }

    /// The last edit that is not after this generation.
    pub fn edit_for(&self, generation: &BigUint) -> Option<&Edit> {
        self.edits[..self.fork_at(generation).edits].last()
    }

    /// The earliest moment at hand from which running alone leads to this generation.
    pub fn origin_of(&self, generation: &BigUint) -> Option<&Moment> {
        let Some(edit) = self.edit_for(generation) else { return self.start() };
        let snapshot = self.snapshots.get(self.snapshots_before(&edit.generation)).map(|snapshot| &snapshot.moment);
        self.edited.as_ref().filter(|edited| edited.generation() == edit.generation).or(snapshot)
    }

    /// Makes the edits of the generation that a scene has just run up to.
    pub fn replay_edits(&self, scene: &mut Scene, settings: Options) -> Result<()> {
        let generation = scene.generation();
        let later = self.edits_after(&(&generation - 1u32)).iter();
        later
            .take_while(|edit| edit.generation == generation)
            .try_for_each(|edit| scene.apply(&edit.operation, settings))
    }

    /// Runs a scene other than the board's to a generation, making the edits on the way.
    pub fn replay(
        &self,
        scene: &mut Scene,
        target: &BigUint,
        settings: Options,
        deadline: &Deadline,
    ) -> Option<Outcome> {
        let snapshot = self.snapshot_for(target)?;
        if scene.generation() < snapshot.generation() {
            scene.restore(snapshot.clone(), settings);
        }
        loop {
            let from = scene.generation();
            let stop = self.edits_after(&from).first().map_or(target, |edit| target.min(&edit.generation));
            let outcome = scene.advance_to(stop, deadline);
            if scene.generation() != from {
                self.replay_edits(scene, settings).ok()?;
            }
            if outcome != Outcome::Done || stop == target {
                return Some(outcome);
            }
        }
    }

    pub fn fork_at(&self, generation: &BigUint) -> Fork {
        Fork {
            generation: generation.clone(),
            edits: self.edits.partition_point(|edit| edit.generation <= *generation),
        }
    }

    /// Puts `future` in place of what follows the fork, and returns that.
    pub fn swap_future(&mut self, fork: &Fork, mut future: Self) -> Self {
        let old = Self {
            snapshots: self.snapshots.split_off(self.snapshots_before(&fork.generation)),
            edits: self.edits.split_off(fork.edits),
            samples: self.samples.split_off(self.samples_before(&fork.generation)),
            latest: std::mem::replace(&mut self.latest, future.latest),
            edited: std::mem::replace(&mut self.edited, future.edited),
        };
        self.snapshots.append(&mut future.snapshots);
        self.edits.append(&mut future.edits);
        self.samples.append(&mut future.samples);
        old
    }

    fn snapshots_before(&self, generation: &BigUint) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.generation < *generation)
    }

    fn samples_before(&self, generation: &BigUint) -> usize {
        self.samples.partition_point(|sample| sample.generation < *generation)
    }

    /// An edit at the start needs no record, since the first snapshot will hold its result.
    pub fn record(&mut self, edit: Edit, result: &mut Scene) {
        if !self.snapshots.is_empty() {
            self.edited = Some(result.moment());
            self.edits.push(edit);
        }
    }

    /// Adds a snapshot, and drops others until those after the first fit the budget or only two are left.
    pub fn keep(&mut self, moment: Moment, budget: usize) {
        let present = moment.generation();
        let at = self.snapshots_before(&present);
        if self.snapshots.get(at).is_some_and(|snapshot| snapshot.generation == present) {
            return;
        }
        self.snapshots.insert(at, Snapshot { moment, generation: present.clone(), bytes: 0 });
        self.weigh(at);
        while self.snapshots.len() > MAX_SNAPSHOTS || self.snapshots.len() > 3 && bytes(&self.snapshots[1..]) > budget {
            let at = self.least_needed(&present);
            self.snapshots.remove(at);
            self.weigh(at);
        }
    }

    fn weigh(&mut self, at: usize) {
        let (earlier, rest) = self.snapshots.split_at_mut(at);
        rest[0].bytes = rest[0].moment.bytes_beside(earlier.last().map(|snapshot| &snapshot.moment));
    }

    /// The snapshot whose loss leaves the smallest gap for its distance from the present.
    fn least_needed(&self, present: &BigUint) -> usize {
        let mut least = (f64::INFINITY, 1);
        for (at, [before, snapshot, after]) in (1..).zip(self.snapshots.array_windows()) {
            let need = distance(&before.generation, &after.generation) / distance(&snapshot.generation, present);
            if need < least.0 {
                least = (need, at);
            }
        }
        least.1
    }

    /// Drops what replay can bring back, from a future that is only kept for Undo.
    pub fn shrink(&mut self) {
        self.snapshots.truncate(1);
        self.edited = None;
    }

    pub fn sample(&mut self, generation: &BigUint, population: BigUint) {
        let at = self.samples_before(generation);
        if self.samples.get(at).is_some_and(|sample| sample.generation == *generation) {
            return;
        }
        self.samples.insert(at, Sample { generation: generation.clone(), population });
        if self.samples.len() > MAX_SAMPLES {
            let span = &self.samples[self.samples.len() - 1].generation - &self.samples[0].generation;
            let (gap, mut next) = (span >> (MAX_SAMPLES.ilog2() - 1), BigUint::ZERO);
            self.samples.retain(|sample| {
                let is_kept = sample.generation >= next;
                if is_kept {
                    next = &sample.generation + &gap;
                }
                is_kept
            });
        }
    }

    pub fn has_sample_in(&self, from: &BigUint, until: &BigUint) -> bool {
        self.samples_before(from) < self.samples_before(until)
    }

    pub fn samples_until(&self, generation: &BigUint) -> &[Sample] {
        &self.samples[..self.samples_before(&(generation + 1u32))]
    }

    pub fn edit_bytes(&self) -> usize {
        self.edits.iter().map(|edit| edit.bytes).sum()
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.snapshots) + self.edit_bytes() + size_of_val(&self.samples[..])
    }
}

fn bytes(snapshots: &[Snapshot]) -> usize {
    snapshots.iter().map(|snapshot| snapshot.bytes).sum()
}

pub fn distance(a: &BigUint, b: &BigUint) -> f64 {
    (a.max(b) - a.min(b)).to_f64().unwrap_or(f64::MAX)
}

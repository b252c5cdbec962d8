//! A simulation at some place on a timeline.

use super::timeline::{EditId, Entry, Snapshot, Timeline};
use crate::clock::{Deadline, now};
use crate::engine::Options;
use crate::message::{Message, Result};
use crate::sim::{Edit, Sim};
use crate::slices::Slices;
use num_bigint::BigUint;

pub struct Playhead {
    pub sim: Sim,
    /// The last edit that has been made.
    pub after: EditId,
    /// About how long it takes to get here from the first moment.
    pub cost_ms: f64,
}

impl Playhead {
    pub fn new(Snapshot { after, moment, cost_ms }: Snapshot, options: Options) -> Self {
        Self { sim: Sim::new(moment, options), after, cost_ms }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { after: self.after, moment: self.sim.moment(), cost_ms: self.cost_ms }
    }

    /// Jumps to the snapshot, unless running from here reaches the target sooner. Tells whether it jumped.
    pub fn set_out(&mut self, timeline: &Timeline, nearest: Snapshot, target: &BigUint) -> bool {
        let here = self.sim.generation();
        let is_on_the_way = here <= *target && timeline.passes(self.after, &here);
        if is_on_the_way && (here, self.after) >= (nearest.moment.generation(), nearest.after) {
            return false;
        }
        self.after = nearest.after;
        self.cost_ms = nearest.cost_ms;
        self.sim.restore(nearest.moment);
        true
    }

    fn next_edit<'a>(&self, timeline: &'a Timeline) -> Option<&'a Entry> {
        Some(timeline.edits_after(self.after)?.first()?)
    }

    /// Whether it is at this generation, and has made all of that generation's edits.
    pub fn is_at(&self, timeline: &Timeline, generation: &BigUint) -> bool {
        self.sim.generation() == *generation && self.after == timeline.edit_at(generation)
    }

    /// Makes an edit in the present generation.
    pub fn make(&mut self, id: EditId, edit: &Edit) -> Result<Vec<Message>> {
        let began = now();
        let losses = self.sim.apply(edit)?;
        self.after = id;
        self.cost_ms += now() - began;
        Ok(losses)
    }

    /// The target, or the generation of the next edit if that comes first.
    pub fn next_stop<'a>(&self, timeline: &'a Timeline, target: &'a BigUint) -> &'a BigUint {
        self.next_edit(timeline).map_or(target, |next| target.min(&next.generation))
    }

    /// Runs towards the target as far as the next edits, and makes them. It stops sooner at the deadline.
    pub fn advance(&mut self, timeline: &Timeline, target: &BigUint, deadline: &Deadline) -> Result<()> {
        let began = now();
        let stop = self.next_stop(timeline, target);
        let outcome = self.sim.advance_to(stop, deadline);
        self.cost_ms += now() - began;
        let reached = self.sim.generation();
        while let Some(entry) = self.next_edit(timeline).filter(|next| next.generation == reached) {
            // Every edit worked when it was first made. Only a forged link holds one that fails, and it does nothing.
            let _ = self.make(entry.id, &entry.edit);
            self.after = entry.id;
            if deadline.has_passed() {
                break;
            }
        }
        outcome
    }

    /// Runs all the way to a generation that lies ahead.
    pub async fn reach(&mut self, timeline: &Timeline, target: &BigUint, slices: &Slices) -> Result<()> {
        let from = self.sim.generation();
        while !self.is_at(timeline, target) {
            slices.within(|deadline| self.advance(timeline, target, deadline))?;
            slices.rest(crate::numbers::share(&from, &self.sim.generation(), target)).await;
        }
        Ok(())
    }
}

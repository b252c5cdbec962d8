//! Moving the board's playhead to another generation, in steps that can always stop, with snapshots on the way.

use super::pace::Pace;
use super::playhead::Playhead;
use super::snapshots::Snapshots;
use super::timeline::{Snapshot, Timeline};
use super::undo::Undo;
use crate::clock::{Deadline, now};
use crate::engine::{Leap, Options};
use crate::message::Result;
use crate::numbers::share;
use num_bigint::BigUint;

/// A replay keeps a snapshot this far before its end, since one step back is often followed by more.
const BACK_RESERVE: u32 = 32;

struct Journey {
    from: BigUint,
    target: BigUint,
    /// A generation on the way to keep a snapshot of.
    reserve: Option<BigUint>,
}

pub struct Travel {
    pub timeline: Timeline,
    pub playhead: Playhead,
    pub snapshots: Snapshots,
    pub pace: Pace,
    journey: Option<Journey>,
}

impl Travel {
    pub fn new(timeline: Timeline, given: Vec<Snapshot>, options: Options) -> Self {
        let playhead = Playhead::new(timeline.first_snapshot(), options);
        let mut snapshots = Snapshots::default();
        given.into_iter().for_each(|snapshot| snapshots.keep(snapshot, &timeline, usize::MAX));
        Self { timeline, playhead, snapshots, pace: Pace::default(), journey: None }
    }

    pub fn progress(&self) -> Option<f64> {
        self.journey.as_ref().map(|Journey { from, target, .. }| share(from, &self.playhead.sim.generation(), target))
    }

    /// The best place to run to a generation from, among the timeline's snapshots and those that Undo keeps.
    fn nearest(&self, undo: &Undo, target: &BigUint) -> Snapshot {
        self.timeline.nearest(self.snapshots.iter().chain(undo.snapshots()), target)
    }

    /// Begins a journey along the timeline.
    pub fn set_out(&mut self, undo: &Undo, target: BigUint) {
        let goes_back = target < self.playhead.sim.generation();
        // Beyond the furthest generation reached, no snapshot can help.
        let is_new = !goes_back && undo.state().latest == undo.state().generation;
        let nearest = if is_new { self.timeline.first_snapshot() } else { self.nearest(undo, &target) };
        let is_far = goes_back && target > nearest.moment.generation() + 2 * BACK_RESERVE;
        let reserve = is_far.then(|| &target - BACK_RESERVE);
        self.begin(nearest, target, reserve);
    }

    /// Begins a journey on another timeline.
    pub fn change_to(&mut self, timeline: Timeline, undo: &Undo, target: BigUint) {
        self.timeline = timeline;
        let nearest = self.nearest(undo, &target);
        self.begin(nearest, target, None);
    }

    fn begin(&mut self, nearest: Snapshot, target: BigUint, reserve: Option<BigUint>) {
        if self.playhead.set_out(&self.timeline, nearest, &target) {
            self.pace.cost_at_snapshot = self.playhead.cost_ms;
        }
        let is_there = self.playhead.is_at(&self.timeline, &target);
        self.journey = (!is_there).then(|| Journey { from: self.playhead.sim.generation(), target, reserve });
    }

    /// Runs to the journey's next stop or until the deadline, and tells whether the journey is over.
    pub fn advance(&mut self, deadline: &Deadline) -> Result<bool> {
        let Some(Journey { target, reserve, .. }) = &self.journey else { return Ok(true) };
        let present = self.playhead.sim.generation();
        let target = target.clone();
        let stop = reserve.clone().unwrap_or(target.clone());
        let outcome = self.playhead.advance(&self.timeline, &stop, deadline);
        let reached = self.playhead.sim.generation();
        if reached != present {
            let reserve = self.journey.as_mut().and_then(|journey| journey.reserve.take_if(|at| *at == reached));
            if reserve.is_some() || self.pace.is_snapshot_due(self.playhead.cost_ms) {
                self.take_snapshot();
            }
        }
        self.journey.take_if(|_| self.playhead.is_at(&self.timeline, &target));
        outcome.map(|()| self.journey.is_none())
    }

    /// A stretch of the journey that is worth sharing between cores, and the progress at its end.
    pub fn next_leap(&self, cores: usize) -> Option<(Leap, f64)> {
        let Journey { from, target, reserve } = self.journey.as_ref()?;
        let stop = self.playhead.next_stop(&self.timeline, reserve.as_ref().unwrap_or(target));
        let leap = self.playhead.sim.universe()?.leap_towards(stop, cores)?;
        let progress = share(from, &(self.playhead.sim.generation() + leap.generations), target);
        Some((leap, progress))
    }

    pub fn land(&mut self, leap: &Leap, records: &[u8], time: f64) {
        self.playhead.sim.universe().into_iter().for_each(|mut universe| universe.land(leap, records, time));
        self.playhead.cost_ms += time;
        self.take_snapshot();
    }

    /// Stays at the generation reached, with all of its edits made.
    pub fn stop(&mut self) {
        self.journey = None;
        self.make_due_edits();
    }

    pub fn make_due_edits(&mut self) {
        let present = self.playhead.sim.generation();
        // No generation is run, so nothing can fail.
        let _ = self.playhead.advance(&self.timeline, &present, &Deadline::never());
    }

    fn take_snapshot(&mut self) {
        let began = now();
        let sim = &self.playhead.sim;
        let budget = sim.options().memory_limit / if sim.world().is_some() { 8 } else { 64 };
        self.snapshots.keep(self.playhead.snapshot(), &self.timeline, budget);
        self.pace.cost_at_snapshot = self.playhead.cost_ms;
        self.pace.note_snapshot(now() - began);
    }
}

//! Moving the board's playhead to another generation, in steps that can always stop, with snapshots on the way.

use super::pace::Pace;
use super::playhead::Playhead;
use super::snapshots::Snapshots;
use super::timeline::{Snapshot, Timeline};
use super::undo::Undo;
use crate::clock::{Deadline, now};
use crate::engine::Options;
use crate::message::Result;
use crate::numbers::share;
use crate::pattern::Pattern;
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
    /// How many generations before the present are remembered.
    pub memory: usize,
    /// Those generations, latest first. `None` if they were not seen going by, as after Undo.
    recent: Option<Vec<Pattern>>,
    journey: Option<Journey>,
}

impl Travel {
    pub fn new(timeline: Timeline, given: Vec<Snapshot>, options: Options) -> Self {
        let (playhead, mut snapshots) = (Playhead::new(timeline.first_snapshot(), options), Snapshots::default());
        given.into_iter().for_each(|snapshot| snapshots.keep(snapshot, &timeline, usize::MAX));
        Self { timeline, playhead, snapshots, pace: Pace::default(), memory: 0, recent: None, journey: None }
    }

    pub fn progress(&self) -> Option<f64> {
        self.journey.as_ref().map(|Journey { from, target, .. }| share(from, &self.playhead.sim.generation(), target))
    }

    /// Where single steps must begin, for the remembered generations to be right at the target.
    fn run_up_to(&self, target: &BigUint) -> BigUint {
        target.clone().max(self.timeline.start.generation() + self.memory) - self.memory
    }

    /// The best place to run to a generation from, among the timeline's snapshots and those that Undo keeps.
    fn nearest(&self, undo: &Undo, target: &BigUint) -> Snapshot {
        self.timeline.nearest(self.snapshots.iter().chain(undo.snapshots()), target)
    }

    /// Begins a journey along the timeline.
    pub fn set_out(&mut self, undo: &Undo, target: BigUint) {
        let (run_up, goes_back) = (self.run_up_to(&target), target < self.playhead.sim.generation());
        // Beyond the furthest generation reached, no snapshot can help.
        let is_new = !goes_back && undo.state().latest == undo.state().generation;
        let nearest = if is_new { self.timeline.first_snapshot() } else { self.nearest(undo, &run_up) };
        let is_far = goes_back && run_up > nearest.moment.generation() + 2 * BACK_RESERVE;
        self.begin(nearest, target, is_far.then(|| run_up - BACK_RESERVE));
    }

    /// Begins a journey on another timeline.
    pub fn change_to(&mut self, timeline: Timeline, undo: &Undo, target: BigUint) {
        (self.timeline, self.recent) = (timeline, None);
        let nearest = self.nearest(undo, &target);
        self.begin(nearest, target, None);
    }

    fn begin(&mut self, nearest: Snapshot, target: BigUint, reserve: Option<BigUint>) {
        if self.playhead.set_out(&self.timeline, nearest, &target) {
            (self.recent, self.pace.cost_at_snapshot) = (None, self.playhead.cost_ms);
        }
        let is_there = self.playhead.is_at(&self.timeline, &target);
        self.journey = (!is_there).then(|| Journey { from: self.playhead.sim.generation(), target, reserve });
    }

    /// Runs to the journey's next stop or until the deadline, and tells whether the journey is over.
    pub fn advance(&mut self, deadline: &Deadline) -> Result<bool> {
        let Some(Journey { target, reserve, .. }) = &self.journey else { return Ok(true) };
        let (present, target) = (self.playhead.sim.generation(), target.clone());
        // The engine gets the whole jump, unless a snapshot or the remembered generations need one on the way.
        let stop = self.run_up_to(&target).max(&present + 1u32).min(target.clone());
        let stop = reserve.clone().map_or(stop.clone(), |reserve| reserve.min(stop));
        let previous = (self.memory > 0 && stop == &present + 1u32).then(|| self.playhead.sim.moment().pattern());
        let outcome = self.playhead.advance(&self.timeline, &stop, deadline);
        let reached = self.playhead.sim.generation();
        if reached != present {
            let earlier = self.recent.take().unwrap_or_default().into_iter();
            self.recent = previous.map(|pattern| [pattern].into_iter().chain(earlier).take(self.memory).collect());
            let reserve = self.journey.as_mut().and_then(|journey| journey.reserve.take_if(|at| *at == reached));
            if reserve.is_some() || self.pace.is_snapshot_due(self.playhead.cost_ms) {
                self.take_snapshot();
            }
        }
        self.journey.take_if(|_| self.playhead.is_at(&self.timeline, &target));
        outcome.map(|()| self.journey.is_none())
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
        let (began, sim) = (now(), &self.playhead.sim);
        let budget = sim.options().memory_limit / if sim.world().is_some() { 8 } else { 64 };
        self.snapshots.keep(self.playhead.snapshot(), &self.timeline, budget);
        self.pace.cost_at_snapshot = self.playhead.cost_ms;
        self.pace.note_snapshot(now() - began);
    }

    pub fn next_lap(&mut self) -> BigUint {
        // Ages and trails would flicker if some frames fell in a stretch that is not run step by step.
        if self.memory > 0 { self.memory.into() } else { self.pace.next_lap(&self.playhead.sim.generation()) }
    }

    /// If the remembered generations were not seen going by, one attempt is made to replay them.
    pub fn recent(&mut self, undo: &Undo, deadline: &Deadline) -> &[Pattern] {
        if self.recent.is_none() && self.memory > 0 && self.journey.is_none() {
            self.recent = Some(self.replay_recent(undo, deadline).unwrap_or_default());
        }
        self.recent.as_deref().unwrap_or_default()
    }

    fn replay_recent(&self, undo: &Undo, deadline: &Deadline) -> Option<Vec<Pattern>> {
        let present = self.playhead.sim.generation();
        let mut generation = self.run_up_to(&present);
        let nearest = self.nearest(undo, &generation);
        let (mut playhead, mut recent) = (Playhead::new(nearest, self.playhead.sim.options().aside()), Vec::new());
        while generation < present {
            playhead.advance(&self.timeline, &generation, deadline).ok().filter(|()| !deadline.has_passed())?;
            if playhead.is_at(&self.timeline, &generation) {
                recent.insert(0, playhead.sim.moment().pattern());
                generation += 1u32;
            }
        }
        Some(recent)
    }
}

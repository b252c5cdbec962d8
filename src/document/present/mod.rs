//! A history with its present on the board. This file has what can be asked of it, and the others what can be done.

mod editing;
mod moving;
mod program;
mod undoing;

use super::history::{Framing, History};
use super::playhead::Playhead;
use super::timeline::{EditId, Snapshot, Timeline};
use super::travel::Travel;
use super::undo::{State, Undo};
use crate::activity::assignment::Assignment;
use crate::engine::Options;
use crate::sim::{Moment, Sim};
use num_bigint::BigUint;
use std::rc::Rc;

pub struct Document {
    history: History,
    travel: Travel,
    /// The states as they were before the journey under way, while going back to them would lose nothing.
    way_back: Option<Undo>,
    /// Whether the rest of a stroke or a run may still join the present state.
    is_open: bool,
    /// The memory that the edits and the notes hold on to.
    history_bytes: usize,
    /// Grows whenever the cells, the generation or the notes change.
    revision: u64,
}

impl Document {
    /// Sets out for the history's present, which `work` reaches. With no edits and no time passed, it is there already.
    pub fn new(history: History, snapshots: Vec<Snapshot>, options: Options) -> Self {
        let travel = Travel::new(history.timeline(), snapshots, options);
        let history_bytes = history.edits.iter().map(|entry| entry.edit.bytes()).sum();
        let mut document = Self { history, travel, way_back: None, is_open: false, history_bytes, revision: 0 };
        document.catch_up();
        document
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn state(&self) -> &State {
        self.history.undo.state()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.travel.timeline
    }

    pub fn playhead(&self) -> &Playhead {
        &self.travel.playhead
    }

    pub fn sim(&self) -> &Sim {
        &self.playhead().sim
    }

    pub fn moment(&self) -> Moment {
        self.sim().moment()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn earliest(&self) -> BigUint {
        self.history.start.generation()
    }

    pub fn snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        self.travel.snapshots.iter().chain(self.history.undo.snapshots())
    }

    /// The last change of rule or invention that the board has been through.
    pub fn rule_edit(&self) -> EditId {
        self.history.rule_edit(self.playhead().after)
    }

    /// Whether the board shows some earlier generation, on its way to the history's present.
    pub fn is_replaying(&self) -> bool {
        !self.playhead().is_at(self.timeline(), &self.state().generation)
    }

    /// How much of the journey is done, from 0 to 1, if one is under way.
    pub fn progress(&self) -> Option<f64> {
        self.travel.progress()
    }

    fn budget(&self) -> usize {
        self.sim().options().memory_limit / if self.sim().world().is_some() { 8 } else { 32 }
    }

    pub fn configure(&mut self, options: Options) {
        self.travel.playhead.sim.configure(options);
    }

    /// Lets go of all the memory that the engine holds, for a document that leaves the board.
    pub fn free_engine(&mut self) {
        self.travel.playhead = Playhead::new(self.playhead().snapshot(), self.sim().options());
    }

    /// For a document that is not on a board yet.
    pub fn set_assignment(&mut self, assignment: &Rc<Assignment>) {
        self.history.set_assignment(Some(assignment));
    }

    pub fn set_framing(&mut self, framing: Framing) {
        self.history.framing = Some(framing);
    }

    #[cfg(test)]
    pub fn take_snapshots_at_every_stop(&mut self, is_always_due: bool) {
        self.travel.pace.is_always_due = is_always_due;
    }
}

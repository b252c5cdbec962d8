//! Moving the present through time: setting out, working on the journey, and stopping it.

use super::Document;
use crate::clock::Deadline;
use crate::document::event::Event;
use crate::engine::Leap;
use crate::message::Result;
use crate::numbers::{Big, checked_generation};
use crate::sim::Edit;
use crate::world;
use num_bigint::{BigInt, BigUint};

impl Document {
    /// Sets out for a generation so many on, or back.
    pub fn step(&mut self, generations: &BigInt, continues: bool) -> Result<Option<Event>> {
        let target = (BigInt::from(self.state().generation.clone()) + generations).to_biguint();
        self.go_to(target.ok_or_else(|| self.too_early())?, continues)
    }

    /// Runs a small board one generation on, whatever its activity.
    pub fn step_at_once(&mut self, continues: bool) -> Result<()> {
        self.set_out(self.sim().generation() + 1u8, continues)?;
        while !self.advance(&Deadline::never())? {}
        Ok(())
    }

    /// Sets out for a generation. A move that `continues` another is undone together with it.
    pub fn go_to(&mut self, target: BigUint, continues: bool) -> Result<Option<Event>> {
        self.check_program_has_reached(&target)?;
        self.set_out(target, continues)
    }

    fn set_out(&mut self, target: BigUint, continues: bool) -> Result<Option<Event>> {
        if target < self.earliest() {
            return Err(self.too_early());
        }
        let target = checked_generation(target)?;
        self.stop();
        let present = self.sim().generation();
        let joins = continues && self.is_open;
        if target == present {
            return Ok(None);
        }
        if !joins || target < present {
            self.mark_way_back();
        }
        if !joins {
            self.history.undo.push(true);
            self.is_open = true;
        }
        let changes_rule = self.history.rule_edit(self.timeline().edit_at(&target)) != self.rule_edit();
        let state = self.history.undo.state_mut();
        state.selection.take_if(|_| changes_rule);
        // Going forwards the present follows the playhead. Going back it is set at once, and the playhead catches up.
        state.generation = target.clone().min(present);
        self.travel.set_out(&self.history.undo, target);
        self.take_in_move();
        Ok(Some(Event::Moved))
    }

    fn too_early(&self) -> crate::Error {
        error!("The board cannot go back before generation {0}, where its history starts.", self.earliest())
    }

    /// Works on the journey until its next stop or the deadline, and tells whether it is over. On failure the board
    /// stays at the generation that it reached, unless it was on its way back.
    pub fn advance(&mut self, deadline: &Deadline) -> Result<bool> {
        let outcome = self.travel.advance(deadline);
        // A generation that is new to the present is shown, so all its edits must be made.
        if self.sim().generation() > self.state().generation {
            self.travel.make_due_edits();
        }
        self.take_in_move();
        match outcome {
            Ok(true) => self.way_back = None,
            Ok(false) => {}
            Err(_) if self.is_replaying() => self.stop(),
            Err(_) => self.travel.stop(),
        }
        outcome
    }

    pub fn next_leap(&self, cores: usize) -> Option<(Leap, f64)> {
        self.travel.next_leap(cores)
    }

    /// The document must be as it was when the leap was planned.
    pub fn land(&mut self, leap: &Leap, records: &[u8], time: f64) {
        self.travel.land(leap, records, time);
        self.take_in_move();
    }

    /// How many generations to aim for next at top speed.
    pub fn next_lap(&mut self) -> BigUint {
        self.travel.pace.next_lap(&self.sim().generation())
    }

    /// Brings the present state up to date with where the playhead has got to.
    pub(super) fn take_in_move(&mut self) {
        let generation = self.sim().generation();
        if generation > self.state().generation {
            let state = self.history.undo.state_mut();
            state.latest = generation.clone().max(state.latest.clone());
            state.generation = generation;
        }
        let sim = &mut self.travel.playhead.sim;
        let shown = sim.world().map(world::World::colouring).unwrap_or_default();
        // They are matched by their order, since an invention's parameters move as sliders come and go.
        for (shown, wanted) in shown.into_iter().zip(&self.history.notes().colouring) {
            if shown.value != wanted.value {
                // The world refuses a trait that it no longer has, and keeps its colours.
                let _ = sim.apply(&Edit::World(world::Edit::Set(world::Setting { value: wanted.value, ..shown })));
            }
        }
        self.revision += 1;
    }

    /// Ends the journey: where it has got to if it was going forwards, and where it began if it was going back.
    pub fn stop(&mut self) {
        if self.progress().is_none() {
            return;
        }
        if self.sim().generation() < self.state().generation && self.way_back.is_some() {
            return self.roll_back();
        }
        self.travel.stop();
        self.history.undo.state_mut().generation = self.sim().generation();
        self.way_back = None;
        self.take_in_move();
    }

    /// Abandons the journey as if it had never begun. After an edit on the way, it only stops.
    pub fn roll_back(&mut self) {
        let Some(undo) = self.way_back.take() else { return self.stop() };
        self.history.undo = undo;
        self.catch_up();
    }

    /// Sets out for the present of a state that has just been chosen. Gives the generation at which its timeline
    /// parts from the one before, if it does.
    pub(super) fn catch_up(&mut self) -> Option<Big> {
        let timeline = self.history.timeline();
        let parting = timeline.parting_from(self.timeline());
        self.is_open = false;
        self.travel.change_to(timeline, &self.history.undo, self.history.undo.state().generation.clone());
        self.take_in_move();
        parting.map(Big::from)
    }

    /// Starts again from the first generation, without the edits made since.
    pub fn return_to_start(&mut self) -> Option<Event> {
        self.stop();
        let earliest = self.earliest();
        if self.state().latest == earliest {
            return None;
        }
        let last_edit = self.timeline().edit_at(&earliest);
        let losses = self.later_edits_lost(&earliest);
        self.mark_way_back();
        self.history.undo.push(false);
        let state = self.history.undo.state_mut();
        state.last_edit = last_edit;
        state.generation = earliest.clone();
        state.latest = earliest;
        state.selection = None;
        Some(self.catch_up().map_or(Event::Moved, |from| Event::Edited { from, continues: false, losses }))
    }
}

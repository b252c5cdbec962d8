//! A history with its present on the board: looking at it, editing it, and undoing.

use super::event::Event;
use super::history::{Framing, History, Notes};
use super::playhead::Playhead;
use super::timeline::{EditId, Snapshot, Timeline};
use super::travel::Travel;
use super::undo::{State, Undo};
use crate::activity::assignment::Assignment;
use crate::activity::is_program;
use crate::clock::Deadline;
use crate::engine::{Leap, Options};
use crate::message::{Message, Result};
use crate::numbers::{Big, checked_generation};
use crate::pattern::Rect;
use crate::sim::{Edit, Moment, Piece, Sim, check_area};
use crate::world;
use num_bigint::{BigInt, BigUint};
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

fn changes_dropped(generation: &BigUint) -> Message {
    message!("The changes made after generation {0} were dropped.", generation)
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

    /// Edits cannot be thinned, so a history that would have too many must give way to a new one.
    pub fn has_room_for(&self, edit: &Edit) -> bool {
        self.history.edits.is_empty() || self.history_bytes + edit.bytes() <= self.budget()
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

    pub fn select(&mut self, area: Option<Rect>) -> Result<()> {
        area.as_ref().map_or(Ok(()), check_area)?;
        let state = self.history.undo.state_mut();
        state.piece.take_if(|_| state.selection != area);
        state.selection = area;
        Ok(())
    }

    /// Selects a piece that stands on the board.
    pub fn select_piece(&mut self, piece: Piece) {
        let after = self.playhead().after;
        let generation = self.sim().generation();
        let state = self.history.undo.state_mut();
        state.selection = Some(piece.area);
        state.piece = Some(Rc::new((piece, after, generation)));
    }

    /// The piece that has been put down in an area, until the board changes in another way. Otherwise all that is there.
    pub fn piece_in(&self, area: Rect) -> Result<Piece> {
        match self.state().piece.as_deref() {
            Some((piece, after, generation))
                if piece.area == area && *after == self.playhead().after && *generation == self.sim().generation() =>
            {
                Ok(piece.clone())
            }
            _ => Piece::lifted(&self.moment().pattern(), area),
        }
    }

    /// Changes the present, and so starts a new future. An edit that `continues` a gesture is undone together with it.
    pub fn edit(&mut self, edit: Edit, continues: bool) -> Result<Event> {
        let joins = continues && self.is_open && !self.state().is_move;
        let generation = self.sim().generation();
        let mut after = self.playhead().after;
        let before = (!joins).then(|| self.playhead().snapshot());
        let mut losses = self.travel.playhead.make(self.history.next_id(), &edit)?;
        losses.extend(self.later_edits_lost(&generation));
        if let Some(before) = before {
            self.begin_state(before, false);
        }
        // Of a slider's moves within one generation, only the last counts.
        if let Some(last) = self.history.entry(after).filter(|last| last.generation == generation)
            && edit.replaces(&last.edit)
        {
            after = last.after;
        }
        let state = self.history.undo.state_mut();
        state.latest = generation.clone();
        // A change of rule can move the cells.
        state.selection.take_if(|_| matches!(edit, Edit::Rule(_)));
        self.history_bytes += edit.bytes();
        let entry = self.history.add(after, generation.clone(), edit);
        let edits = &mut self.travel.timeline.edits;
        edits.truncate(edits.partition_point(|earlier| earlier.id <= after));
        edits.push(entry);
        self.way_back = None;
        self.revision += 1;
        Ok(Event::Edited { from: generation.into(), continues: joins, losses })
    }

    /// What to say when the timeline is cut off after this generation.
    fn later_edits_lost(&self, generation: &BigUint) -> Vec<Message> {
        let later = self.timeline().split_at(generation).1;
        let edits = later.first().map(|_| changes_dropped(generation));
        let rule = later.iter().rev().find_map(|entry| match &entry.edit {
            Edit::Rule(rule) => Some(message!("One of them was the change to the rule {0}.", rule)),
            _ => None,
        });
        edits.into_iter().chain(rule).collect()
    }

    /// Changes what lies beside the timeline, and leaves the past and the future alone.
    pub fn annotate(&mut self, notes: Notes) -> Option<Event> {
        if notes == **self.history.notes() {
            return None;
        }
        self.begin_state(self.playhead().snapshot(), false);
        self.history_bytes += notes.about.comments.iter().map(String::len).sum::<usize>() + notes.activity.len();
        self.history.set_notes(notes);
        self.way_back = None;
        self.take_in_move();
        Some(Event::Annotated)
    }

    /// Changes the notes as a part of the change that has just been made, so that one Undo takes back both.
    pub fn annotate_last_change(&mut self, notes: Notes) {
        if notes != **self.history.notes() {
            self.history_bytes += notes.about.comments.iter().map(String::len).sum::<usize>();
            self.history.set_notes(notes);
            self.revision += 1;
        }
    }

    /// Changes the program in every state that has one, so that neither Undo nor Redo brings back older code.
    pub fn replace_program(&mut self, activity: &str) -> Option<Event> {
        if self.history.notes().activity == activity {
            return None;
        }
        let History { notes, undo, .. } = &mut self.history;
        let mut replaced: Vec<(usize, usize)> = Vec::new();
        for state in undo.states.iter_mut().chain(self.way_back.iter_mut().flat_map(|undo| &mut undo.states)) {
            let old = state.notes;
            if is_program(&notes[old].activity) {
                let known = replaced.iter().find(|pair| pair.0 == old).map(|pair| pair.1);
                Rc::make_mut(state).notes = known.unwrap_or(notes.len());
                if known.is_none() {
                    replaced.push((old, notes.len()));
                    notes.push(Rc::new(Notes { activity: activity.into(), ..Notes::clone(&notes[old]) }));
                }
            }
        }
        self.revision += 1;
        Some(Event::Annotated)
    }

    /// `before` is the board as the present state leaves it.
    fn begin_state(&mut self, before: Snapshot, is_move: bool) {
        let after = (!is_move).then(|| self.moment());
        let budget = self.budget();
        self.history.undo.keep(before, after.as_ref(), budget);
        self.history.undo.push(is_move);
        self.is_open = true;
    }

    /// Lets the states as they now are be returned to at once.
    fn mark_way_back(&mut self) {
        let present = self.playhead().snapshot();
        let budget = self.budget();
        self.history.undo.keep(present, None, budget);
        self.way_back = Some(self.history.undo.clone());
    }

    /// Sets out for a generation so many on, or back.
    pub fn step(&mut self, generations: &BigInt, continues: bool) -> Result<Option<Event>> {
        let target = (BigInt::from(self.state().generation.clone()) + generations).to_biguint();
        self.go_to(target.ok_or_else(|| self.too_early())?, continues)
    }

    /// Sets out for a generation. A move that `continues` another is undone together with it.
    pub fn go_to(&mut self, target: BigUint, continues: bool) -> Result<Option<Event>> {
        // The rule would stand in for the program, and be taken for its work.
        if target > self.state().latest && is_program(&self.history.notes().activity) {
            return Err(error!(
                "This board is run by a program, which has got as far as generation {0}. To go on, open it in Vivarium and press Run.",
                self.state().latest
            ));
        }
        self.set_out(target, continues)
    }

    /// Runs a small board one generation on, whatever its activity.
    pub fn step_at_once(&mut self, continues: bool) -> Result<()> {
        self.set_out(self.sim().generation() + 1u8, continues)?;
        while !self.advance(&Deadline::never())? {}
        Ok(())
    }

    /// Makes an edit as a part of the move that has just been made, so that one Undo takes back both.
    pub fn edit_within_move(&mut self, edit: Edit) -> Result<Event> {
        let was_move = std::mem::take(&mut self.history.undo.state_mut().is_move);
        let edited = self.edit(edit, true);
        self.history.undo.state_mut().is_move = was_move;
        edited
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
    fn take_in_move(&mut self) {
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
    fn catch_up(&mut self) -> Option<Big> {
        let timeline = self.history.timeline();
        let parting = timeline.parting_from(self.timeline());
        self.is_open = false;
        self.travel.change_to(timeline, &self.history.undo, self.history.undo.state().generation.clone());
        self.take_in_move();
        parting.map(Big::from)
    }

    pub fn undo(&mut self) -> Option<Event> {
        self.stop();
        self.history.undo.can_undo().then(|| self.choose_state(self.history.undo.present - 1))
    }

    pub fn redo(&mut self) -> Option<Event> {
        self.stop();
        self.history.undo.can_redo().then(|| self.choose_state(self.history.undo.present + 1))
    }

    fn choose_state(&mut self, place: usize) -> Event {
        self.mark_way_back();
        self.history.undo.present = place;
        Event::Reverted { from: self.catch_up() }
    }

    /// Takes back a gesture that turned out to be none, such as a stroke that a second finger made a pinch.
    pub fn retract(&mut self) -> Option<Event> {
        let event = (self.is_open && !self.state().is_move).then(|| self.undo())?;
        self.forget_redo();
        event
    }

    pub fn forget_undo(&mut self) {
        self.history.undo = Undo::only(self.state().clone());
    }

    pub fn forget_redo(&mut self) {
        self.history.undo.forget_redo();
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

    /// Goes back to the first generation and makes an edit there, as one step of Undo. The edits made since are dropped.
    /// The edit brings along the sentences and sliders as they were in the generation `version`.
    pub fn edit_at_start(&mut self, edit: Edit, version: &BigUint, continues: bool) -> Result<Event> {
        self.stop();
        let earliest = self.earliest();
        let later_edits = self.timeline().split_at(&earliest).1;
        let is_painting = |edit: &Edit| matches!(edit, Edit::World(world::Edit::Paint(_) | world::Edit::Clear));
        let loses_edits = later_edits.iter().any(|entry| is_painting(&entry.edit) || entry.generation > *version);
        if self.sim().generation() == earliest && later_edits.is_empty() {
            return self.edit(edit, continues);
        }
        if !(continues && self.is_open) {
            self.begin_state(self.playhead().snapshot(), false);
        }
        let last_edit = self.timeline().edit_at(&earliest);
        let state = self.history.undo.state_mut();
        (state.last_edit, state.generation, state.latest, state.is_move) =
            (last_edit, earliest.clone(), earliest, false);
        self.catch_up();
        self.travel.stop();
        self.is_open = true;
        let mut event = self.edit(edit, true)?;
        if let Event::Edited { continues: joins, losses, .. } = &mut event {
            *joins = continues;
            losses.extend(loses_edits.then(|| changes_dropped(&self.earliest())));
        }
        Ok(event)
    }

    #[cfg(test)]
    pub fn take_snapshots_at_every_stop(&mut self, is_always_due: bool) {
        self.travel.pace.is_always_due = is_always_due;
    }
}

//! Changing the present: edits, notes and the selection.

use super::Document;
use crate::document::event::Event;
use crate::document::history::Notes;
use crate::message::{Message, Result};
use crate::pattern::Rect;
use crate::sim::{Edit, Piece, check_area};
use crate::world;
use num_bigint::BigUint;
use std::rc::Rc;

fn changes_dropped(generation: &BigUint) -> Message {
    message!("The changes made after generation {0} were dropped.", generation)
}

impl Document {
    /// Edits cannot be thinned, so a history that would have too many must give way to a new one.
    pub fn has_room_for(&self, edit: &Edit) -> bool {
        self.history.edits.is_empty() || self.history_bytes + edit.bytes() <= self.budget()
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

    /// Makes an edit as a part of the move that has just been made, so that one Undo takes back both.
    pub fn edit_within_move(&mut self, edit: Edit) -> Result<Event> {
        let was_move = std::mem::take(&mut self.history.undo.state_mut().is_move);
        let edited = self.edit(edit, true);
        self.history.undo.state_mut().is_move = was_move;
        edited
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
        state.last_edit = last_edit;
        state.generation = earliest.clone();
        state.latest = earliest;
        state.is_move = false;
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

    /// What to say when the timeline is cut off after this generation.
    pub(super) fn later_edits_lost(&self, generation: &BigUint) -> Vec<Message> {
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
}

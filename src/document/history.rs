//! All that has been done to a piece of work, as plain data.
//!
//! Edits and notes are only ever added, so a save writes each of them once. An edit names the one before it, and one
//! made in the past begins a branch. A state picks its timeline by naming the last edit of a branch.

use super::timeline::{EditId, Entry, START, Timeline};
use super::undo::{State, Undo};
use crate::activity::assignment::Assignment;
use crate::format::About;
use crate::numbers::Big;
use crate::sim::{Edit, Moment};
use crate::world::{Setting, World};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// What lies beside the timeline, because it has no effect on future cells.
#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    pub about: About,
    /// The settings of a world that only choose its colours.
    pub colouring: Vec<Setting>,
    /// An experiment or a puzzle, as the page has written it; or nothing.
    pub activity: String,
    /// What a teacher has set, if this work answers it.
    pub assignment: Option<Rc<Assignment>>,
}

/// How a board was being looked at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Framing {
    /// The middle of the screen, in 256ths of a cell.
    pub x: Big,
    pub y: Big,
    /// The base-2 logarithm of the CSS pixels to a cell.
    pub zoom: f64,
    /// The screen, in CSS pixels. Both are 0 where that is not known.
    pub width: u32,
    pub height: u32,
    /// The name of the look. It is empty where none was chosen.
    pub look: String,
}

#[derive(Clone)]
pub struct History {
    pub start: Moment,
    /// The edit numbered n is at n - 1.
    pub edits: Vec<Rc<Entry>>,
    pub notes: Vec<Rc<Notes>>,
    pub undo: Undo,
    pub framing: Option<Framing>,
}

impl History {
    pub fn new(start: Moment, about: About) -> Self {
        let colouring = start.world().map(World::colouring).unwrap_or_default();
        let generation = start.generation();
        let latest = generation.clone();
        let state = State {
            last_edit: START,
            generation,
            latest,
            notes: 0,
            selection: None,
            piece: None,
            is_move: false,
            kept: None,
        };
        let notes = vec![Rc::new(Notes { about, colouring, ..Notes::default() })];
        Self { start, edits: Vec::new(), notes, undo: Undo::only(state), framing: None }
    }

    /// For a new history.
    pub fn with_activity(mut self, activity: String) -> Self {
        Rc::make_mut(&mut self.notes[0]).activity = activity;
        self
    }

    /// For a history of which no save has been begun. It holds for every state.
    pub fn set_assignment(&mut self, assignment: Option<&Rc<Assignment>>) {
        for notes in &mut self.notes {
            Rc::make_mut(notes).assignment = assignment.cloned();
        }
    }

    /// A history that begins with this moment, and has the present notes and framing.
    pub fn restarted_at(&self, start: Moment) -> Self {
        Self { notes: vec![self.notes().clone()], framing: self.framing.clone(), ..Self::new(start, About::default()) }
    }

    pub fn entry(&self, id: EditId) -> Option<&Rc<Entry>> {
        self.edits.get(id.checked_sub(1)?)
    }

    /// The generation in which an edit was made.
    pub fn generation_of(&self, id: EditId) -> BigUint {
        self.entry(id).map_or_else(|| self.start.generation(), |entry| entry.generation.clone())
    }

    /// The last change of rule or invention up to and including an edit.
    pub fn rule_edit(&self, id: EditId) -> EditId {
        self.entry(id).map_or(START, |entry| entry.rule_edit)
    }

    pub fn next_id(&self) -> EditId {
        self.edits.len() + 1
    }

    /// Adds an edit after another, and makes it the end of the present state's timeline.
    pub fn add(&mut self, after: EditId, generation: BigUint, edit: Edit) -> Rc<Entry> {
        let id = self.next_id();
        let rule_edit = if edit.changes_laws() { id } else { self.rule_edit(after) };
        let entry = Rc::new(Entry { id, after, generation, edit, rule_edit });
        self.edits.push(entry.clone());
        self.undo.state_mut().last_edit = id;
        entry
    }

    /// The present state's notes.
    pub fn notes(&self) -> &Rc<Notes> {
        &self.notes[self.undo.state().notes]
    }

    pub fn set_notes(&mut self, notes: Notes) {
        self.undo.state_mut().notes = self.notes.len();
        self.notes.push(Rc::new(notes));
    }

    /// The present state's timeline.
    pub fn timeline(&self) -> Timeline {
        let last = self.entry(self.undo.state().last_edit);
        let mut edits: Vec<_> = std::iter::successors(last, |entry| self.entry(entry.after)).cloned().collect();
        edits.reverse();
        Timeline { start: self.start.clone(), edits }
    }
}

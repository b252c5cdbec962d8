//! What is different about a document whose board is run by a pupil's program.

use super::Document;
use crate::activity::is_program;
use crate::document::event::Event;
use crate::document::history::{History, Notes};
use crate::message::Result;
use num_bigint::BigUint;
use std::rc::Rc;

impl Document {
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

    /// Beyond where the program has got to, the rule would stand in for it, and be taken for its work.
    pub(super) fn check_program_has_reached(&self, target: &BigUint) -> Result<()> {
        if *target > self.state().latest && is_program(&self.history.notes().activity) {
            return Err(error!(
                "This board is run by a program, which has got as far as generation {0}. To go on, open it in Vivarium and press Run.",
                self.state().latest
            ));
        }
        Ok(())
    }
}

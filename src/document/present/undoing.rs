//! The states that Undo and Redo move between.

use super::Document;
use crate::document::event::Event;
use crate::document::timeline::Snapshot;
use crate::document::undo::Undo;

impl Document {
    /// `before` is the board as the present state leaves it.
    pub(super) fn begin_state(&mut self, before: Snapshot, is_move: bool) {
        let after = (!is_move).then(|| self.moment());
        let budget = self.budget();
        self.history.undo.keep(before, after.as_ref(), budget);
        self.history.undo.push(is_move);
        self.is_open = true;
    }

    /// Lets the states as they now are be returned to at once.
    pub(super) fn mark_way_back(&mut self) {
        let present = self.playhead().snapshot();
        let budget = self.budget();
        self.history.undo.keep(present, None, budget);
        self.way_back = Some(self.history.undo.clone());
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
}

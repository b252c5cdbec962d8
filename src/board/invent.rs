//! Changing an invention while it is on the board.

use super::state::Board;
use crate::document::Event;
use crate::message::Result;
use crate::sim::Edit;
use crate::world::invention::Invention;
use crate::world::{self, Invented, no_invention};
use std::rc::Rc;

impl Board {
    pub(super) fn invention(&self) -> Result<Invention> {
        self.document.sim().world().ok_or_else(no_invention)?.invention(&[])
    }

    /// Until it has run, an invention's world is always just what its text and its painting say.
    pub(super) fn is_unrun(&self) -> bool {
        self.document.sim().world().is_some_and(|world| world.laws.invented().is_some() && world.generation() == 0)
    }

    /// A change to how the world starts can only be seen from the start, so the board goes back there.
    pub(super) fn reinvent(&mut self, new: Invention, continues: bool) -> Result<Vec<Event>> {
        let old = self.invention()?;
        if new == old {
            Ok(Vec::new())
        } else if new.starts_like(&old) && !self.is_unrun() {
            let invented = Rc::new(Invented::new(new));
            self.edit(Edit::World(world::Edit::Reinvent { invented, starts_again: false }), continues)
        } else {
            self.start_again(new, continues)
        }
    }

    /// An invention takes along the sentences and sliders that were changed as it ran.
    pub(super) fn return_to_start(&mut self) -> Result<Vec<Event>> {
        let has_later_edits = !self.document.timeline().split_at(&self.document.earliest()).1.is_empty();
        if has_later_edits && self.document.moment().invented().is_some() {
            return self.start_again(self.invention()?.checked()?, false);
        }
        Ok(self.document.return_to_start().into_iter().collect())
    }

    /// What was painted before the world first ran is painted again.
    pub(super) fn start_again(&mut self, invention: Invention, continues: bool) -> Result<Vec<Event>> {
        let edit = world::Edit::Reinvent { invented: Rc::new(Invented::new(invention)), starts_again: true };
        Ok(vec![self.document.edit_at_start(Edit::World(edit), continues)?])
    }
}

//! Changing an invention while it is on the board.

use super::state::Board;
use crate::document::Event;
use crate::message::Result;
use crate::sim::Edit;
use crate::world::invention::Invention;
use crate::world::{self, Invented, Settings, no_invention};
use num_bigint::BigUint;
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

    /// The changes of sentences and sliders that lie ahead on the timeline, each with its generation.
    fn later_changes(&self) -> impl Iterator<Item = (&BigUint, &world::Edit)> {
        let later = self.document.timeline().split_at(&self.document.sim().generation()).1;
        later.iter().filter_map(|entry| match &entry.edit {
            Edit::World(edit @ (world::Edit::Reinvent { .. } | world::Edit::Set(_))) => Some((&entry.generation, edit)),
            _ => None,
        })
    }

    /// While an older version of an invention is on the board, the generation of its last change.
    pub(crate) fn later_version(&self) -> Option<BigUint> {
        self.later_changes().last().map(|(generation, _)| generation.clone())
    }

    /// The invention as it is at the end of the timeline.
    fn latest_invention(&self) -> Result<Invention> {
        let mut invention = self.invention()?;
        for (_, edit) in self.later_changes() {
            match edit {
                world::Edit::Reinvent { invented, .. } => invention = invented.invention.clone(),
                world::Edit::Set(setting) => {
                    let invented = Invented::new(invention);
                    let mut settings = Settings::new(&invented.parameters);
                    settings.set(*setting)?;
                    invention = invented.as_set(&settings);
                }
                _ => {}
            }
        }
        Ok(invention)
    }

    /// An invention takes along its latest sentences and sliders, even while an older version is on the board.
    pub(super) fn return_to_start(&mut self) -> Result<Vec<Event>> {
        let has_later_edits = !self.document.timeline().split_at(&self.document.earliest()).1.is_empty();
        if has_later_edits && self.document.moment().invented().is_some() {
            let latest = self.document.state().latest.clone();
            return self.start_from_version(self.latest_invention()?.checked()?, &latest, false);
        }
        Ok(self.document.return_to_start().into_iter().collect())
    }

    /// `invention` is a change to the version that is on the board.
    pub(super) fn start_again(&mut self, invention: Invention, continues: bool) -> Result<Vec<Event>> {
        self.start_from_version(invention, &self.document.sim().generation(), continues)
    }

    /// `invention` is made from that of the generation `version`. What was painted before the world ran is painted again.
    fn start_from_version(&mut self, invention: Invention, version: &BigUint, continues: bool) -> Result<Vec<Event>> {
        let edit = world::Edit::Reinvent { invented: Rc::new(Invented::new(invention)), starts_again: true };
        Ok(vec![self.document.edit_at_start(Edit::World(edit), version, continues)?])
    }
}

//! Changing an invention while it is on the board.

use super::state::Board;
use crate::document::Event;
use crate::message::Result;
use crate::sim::Edit;
use crate::world::invention::{Amount, Invention};
use crate::world::{self, Invented, no_invention};
use std::rc::Rc;

/// Whether two inventions lay out the same cells from the same seed, apart from their energy.
fn start_alike(old: &Invention, new: &Invention) -> bool {
    let places = new.places_of(old);
    let resolved = |invention: &Invention, amount| match amount {
        Amount::Slider(place) => {
            let slider = &invention.sliders[usize::from(place)];
            slider.amount(slider.value)
        }
        number => number,
    };
    // The cells of a kind that is gone become ground, which needs no new start.
    let olds =
        old.starts.iter().filter_map(|it| Some((it.form, places[usize::from(it.first[0])]?, resolved(old, it.amount))));
    let news = new.starts.iter().map(|it| (it.form, it.first[0], resolved(new, it.amount)));
    (old.width, old.height) == (new.width, new.height) && olds.eq(news)
}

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
        } else if start_alike(&old, &new) && !self.is_unrun() {
            let invented = Rc::new(Invented::new(new));
            self.edit(Edit::World(world::Edit::Reinvent { invented, starts_again: false }), continues)
        } else {
            self.start_again(new, continues)
        }
    }

    /// What was painted before the world first ran is painted again.
    pub(super) fn start_again(&mut self, invention: Invention, continues: bool) -> Result<Vec<Event>> {
        let edit = world::Edit::Reinvent { invented: Rc::new(Invented::new(invention)), starts_again: true };
        Ok(vec![self.document.edit_at_start(Edit::World(edit), continues)?])
    }
}

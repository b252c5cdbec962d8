//! Putting another document on the board.

use super::state::{Board, empty_plane};
use crate::activity::is_exercise;
use crate::document::{Cause, Document, Event, History};
use crate::format::{Playback, Script};
use crate::message::Result;
use crate::pattern::Pattern;
use crate::sim::{Cells, Moment};
use crate::task::load::{Opening, world_named};
use num_bigint::BigUint;
use std::mem::replace;
use std::rc::Rc;

impl Board {
    /// Clear and Random go on practising. Anything that is opened ends it, and follows the person's own document.
    pub(super) fn open(&mut self, opening: Opening) -> Event {
        let Opening { mut document, cause, warnings, is_stored, has_size, review, continues_activity } = opening;
        self.warnings = warnings;
        // Where nothing is saved, a pupil's work opens like any other.
        if let Some(review) = review.or(self.review.clone().filter(|_| continues_activity))
            && self.journal.is_some()
        {
            self.stand_in(document);
            self.review = Some(review);
            return self.opened(Cause::Review, false, false);
        }
        let keeps_assignment = self.pass_on_assignment(&mut document, cause);
        let left = self.exchange(document);
        if self.aside.is_some() && matches!(cause, Cause::Clear | Cause::Random | Cause::Overflow) {
            return self.opened(Cause::Practice, false, false);
        }
        self.review = None;
        let mut left = self.aside.take().unwrap_or(left);
        // Anything new ends what could be redone. Following a link, or going to a save, leaves the work as it is.
        if !matches!(cause, Cause::Link | Cause::Save) {
            left.forget_redo();
        }
        self.document_number += 1;
        if let Some(journal) = &mut self.journal {
            journal.turn_to(self.document_number, &self.document, is_stored, left);
        }
        self.opened(cause, has_size, keeps_assignment)
    }

    /// A pupil may clear the board or open something else on the way to an answer, and must still be able to hand it in.
    fn pass_on_assignment(&self, next: &mut Document, cause: Cause) -> bool {
        let goes_on = matches!(cause, Cause::Clear | Cause::Random | Cause::File);
        match (&self.document.history().notes().assignment, &next.history().notes().assignment) {
            (Some(assignment), None) if goes_on => {
                next.set_assignment(assignment);
                true
            }
            (_, own) => own.is_some() && cause == Cause::Overflow,
        }
    }

    /// Puts the person's own document aside, if it is not there already.
    fn stand_in(&mut self, document: Document) {
        let left = self.exchange(document);
        self.aside.get_or_insert(left).free_engine();
    }

    fn exchange(&mut self, mut document: Document) -> Document {
        document.configure(self.options);
        self.view.forget();
        self.cut_off = Default::default();
        self.lands_soon = false;
        self.document.stop();
        self.surroundings += 1;
        replace(&mut self.document, document)
    }

    fn opened(&mut self, cause: Cause, has_size: bool, keeps_assignment: bool) -> Event {
        // After an overflow, the same work goes on in a new document.
        if cause != Cause::Overflow {
            self.work_number += 1;
        }
        let framing = self.document.history().framing.clone();
        let warnings = self.warnings.clone();
        let is_new = framing.is_none() && matches!(cause, Cause::File | Cause::Link);
        let playback = is_new.then(|| self.playback());
        Event::Opened { document: self.document_number, cause, framing, playback, warnings, has_size, keeps_assignment }
    }

    fn playback(&self) -> Playback {
        let playback = Script::of(&self.document.history().notes().about).playback();
        let moment = self.document.moment();
        if playback.x.or(playback.y).is_none() || moment.grid().is_some() {
            return playback;
        }
        moment.pattern().area().map_or(playback.clone(), |area| playback.for_cells_in(&area))
    }

    /// An exercise is about the sentences, which stay, so it goes on. Any other activity ends.
    fn start_with(&mut self, moment: Moment, cause: Cause) -> Event {
        let activity = &self.document.history().notes().activity;
        let kept = if is_exercise(activity) { activity.clone() } else { String::new() };
        self.open(Opening::new(History::new(moment, Default::default()).with_activity(kept), cause, self.options))
    }

    pub(super) fn clear(&mut self) -> Result<Event> {
        let cells = Cells { pattern: Pattern::default(), generation: BigUint::ZERO, ..self.document.moment().cells()? };
        Ok(self.start_with(Moment::Cells(cells), Cause::Clear))
    }

    pub(super) fn random(&mut self, side: i64, density: f64, seed: u64) -> Result<Event> {
        let start = match self.document.moment() {
            Moment::World(world) => Moment::World(Rc::new(world.restarted(seed, &[], false)?)),
            Moment::Cells(cells) => Moment::Cells(cells.scattered(side, density, seed)?),
        };
        Ok(self.start_with(start, Cause::Random))
    }

    pub(super) fn open_world_named(&mut self, name: &str, settings: Vec<(String, String)>) -> Result<Event> {
        Ok(self.open(Opening::new(world_named(name, settings)?, Cause::File, self.options)))
    }

    pub(super) fn begin_practice(&mut self) -> Event {
        self.stand_in(Document::new(empty_plane(), Vec::new(), self.options));
        self.review = None;
        self.warnings.clear();
        self.opened(Cause::Practice, false, false)
    }

    pub(super) fn end_practice(&mut self) -> Option<Event> {
        let own = self.aside.take()?;
        self.exchange(own);
        self.review = None;
        Some(self.opened(Cause::Return, false, false))
    }
}

//! Moving to another generation, forwards or back, in slices that can always stop.

use super::Board;
use super::generations::{MAX_GENERATION_BITS, too_late};
use super::scene::Moment;
use super::timeline::{Timeline, distance};
use super::undo::Change;
use crate::clock::{Deadline, now};
use crate::engine::Outcome;
use crate::message::Result;
use crate::render::Layers;
use num_bigint::{BigInt, BigUint};

/// The longest the engine runs before the board looks whether a snapshot is due.
const SLICE_MS: f64 = 20.0;
/// A replay is given this long before anyone gets to see the earlier generations that it passes through.
const REPLAY_MS: f64 = 80.0;
/// A replay keeps a snapshot this far before its end, since one step back is often followed by more.
const BACK_RESERVE: u32 = 32;

pub struct Journey {
    from: BigUint,
    target: BigUint,
    is_replay: bool,
    goes_back: bool,
    /// A generation on the way to keep a snapshot of.
    reserve: Option<BigUint>,
    /// What rolling back restores besides the cells: the changes to redo, and the end of the timeline.
    way_back: Option<(Vec<Change>, BigUint)>,
}

impl Journey {
    /// After an edit on the way, rolling back would lose work.
    pub fn forget_way_back(&mut self) {
        self.way_back = None;
    }
}

impl Board {
    /// The first and last generations of the timeline.
    pub(crate) fn span(&self) -> (BigUint, BigUint) {
        let present = self.scene.generation();
        let earliest = self.timeline.start().map_or_else(|| present.clone(), Moment::generation);
        (earliest, present.max(self.timeline.latest.clone()))
    }

    pub(crate) fn begin_step(&mut self, generations: &BigInt, continues: bool) -> Result<()> {
        let target = (BigInt::from(self.scene.generation()) + generations).to_biguint();
        self.begin_go_to(target.ok_or_else(|| self.too_early())?, continues)
    }

    fn too_early(&self) -> crate::Error {
        error!("The board cannot go back before generation {0}, where its history starts.", self.span().0)
    }

    pub(crate) fn begin_go_to(&mut self, target: BigUint, continues: bool) -> Result<()> {
        let ((earliest, latest), present) = (self.span(), self.scene.generation());
        if target < earliest {
            return Err(self.too_early());
        }
        if target.bits() > MAX_GENERATION_BITS && target != BigUint::from(1u32) << MAX_GENERATION_BITS {
            return Err(too_late());
        }
        self.journey = None;
        if target == present {
            return Ok(());
        }
        let way_back = self.note_move(continues).map(|undone| (undone, latest));
        if self.timeline.start().is_none() {
            self.take_snapshot();
            // The engine did not have to make that one.
            self.pace.forget();
        }
        let run_up = self.run_up_to(&target).max(earliest);
        let shortcut =
            self.timeline.snapshot_for(&run_up).filter(|from| target < present || from.generation() > present);
        let is_replay = shortcut.is_some();
        if let Some(moment) = shortcut {
            self.scene.restore(moment.clone(), self.settings);
            self.pace.worked_ms = 0.0;
            self.recent.clear();
            self.revision += 1;
        }
        let from = self.scene.generation();
        let reserve = (target < present && run_up > &from + 2 * BACK_RESERVE).then(|| run_up - BACK_RESERVE);
        self.journey = Some(Journey { from, goes_back: target < present, target, is_replay, reserve, way_back });
        Ok(())
    }

    /// Where single steps must begin, for ages and trails to be right at the target.
    pub(super) fn run_up_to(&self, target: &BigUint) -> BigUint {
        let length = BigUint::from(if self.shows_the_past() { Layers::MEMORY } else { 0 });
        target.max(&length) - &length
    }

    pub(super) fn shows_the_past(&self) -> bool {
        (self.look.ages || self.look.trails) && self.world().is_none()
    }

    /// Works on the journey for about this long, and tells whether it is over. On failure the board stays at the
    /// generation that it reached.
    pub(crate) fn work(&mut self, milliseconds: f64) -> Result<bool> {
        let is_replay = self.journey.as_mut().is_some_and(|journey| std::mem::take(&mut journey.is_replay));
        let end = now() + if is_replay { milliseconds.max(REPLAY_MS) } else { milliseconds };
        loop {
            let is_over = self.advance(&Deadline::after(SLICE_MS.min(end - now())))?;
            if is_over || now() >= end {
                return Ok(is_over);
            }
        }
    }

    /// Runs as many generations as fit in about this long.
    pub(crate) fn sprint(&mut self, milliseconds: f64, mut continues: bool) -> Result<()> {
        let end = now() + milliseconds;
        loop {
            if self.journey.is_none() || !continues {
                // Ages and trails would flicker if some frames fell in a stretch that is not run step by step.
                let lap =
                    if self.shows_the_past() { Layers::MEMORY.into() } else { self.pace.next_lap(&self.generation()) };
                self.begin_step(&lap, continues)?;
            }
            continues = true;
            if !self.work(end - now())? || now() >= end {
                return Ok(());
            }
        }
    }

    /// Runs to the journey's next stop, or until the deadline.
    pub(crate) fn advance(&mut self, deadline: &Deadline) -> Result<bool> {
        let present = self.scene.generation();
        let target = self.journey.as_ref().map(|journey| journey.target.clone());
        let Some(target) = target.filter(|target| *target != present) else {
            self.journey = None;
            return Ok(true);
        };
        let stop = self.next_stop(&present, &target);
        let previous = (self.shows_the_past() && stop == &present + 1u32).then(|| self.pattern());
        let began = now();
        let outcome = self.scene.advance_to(&stop, deadline);
        let reached = self.scene.generation();
        if reached != present {
            self.timeline.replay_edits(&mut self.scene, self.settings)?;
            self.recent.truncate(if previous.is_some() { Layers::MEMORY - 1 } else { 0 });
            previous.into_iter().for_each(|pattern| self.recent.insert(0, pattern));
            self.timeline.latest = self.span().1;
            self.revision += 1;
        }
        self.pace.worked_ms += now() - began;
        let reserve = self.journey.as_mut().and_then(|journey| journey.reserve.take_if(|reserve| *reserve == reached));
        if reached != present && (self.pace.is_due() || reserve.is_some()) {
            self.take_snapshot();
        }
        match outcome {
            Outcome::OutOfMemory => Err(error!(
                "Paused at generation {0}: the memory limit of {1} MiB is reached. The pattern is intact.",
                reached,
                self.settings.memory_limit >> 20
            )),
            Outcome::TooLarge => {
                Err(error!("Paused at generation {0}: the pattern would pass 2^1000 cells across.", reached))
            }
            Outcome::TooFar => Err(error!(
                "Paused at generation {0}: this rule cannot run cells that are more than 2^61 from the origin.",
                reached
            )),
            Outcome::Done | Outcome::Yielded => {
                self.journey.take_if(|_| reached == target);
                Ok(reached == target)
            }
        }
    }

    /// The engine gets the whole jump unless an edit, a snapshot, or ages and trails need a generation on the way.
    fn next_stop(&self, present: &BigUint, target: &BigUint) -> BigUint {
        let stop = self.run_up_to(target).max(present + 1u32);
        let edit = self.timeline.edits_after(present).first().map(|edit| &edit.generation);
        let reserve = self.journey.as_ref().and_then(|journey| journey.reserve.as_ref());
        edit.into_iter().chain(reserve).fold(&stop, Ord::min).clone()
    }

    #[cfg(test)]
    pub(crate) fn take_snapshots_at_every_stop(&mut self, is_always_due: bool) {
        self.pace.is_always_due = is_always_due;
    }

    fn take_snapshot(&mut self) {
        let began = now();
        let budget = self.settings.memory_limit / if self.world().is_some() { 8 } else { 64 };
        self.timeline.keep(self.scene.moment(), budget);
        self.sample();
        self.pace.note_snapshot(now() - began);
    }

    /// How much of the journey is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        let done = |from| distance(from, &self.scene.generation());
        self.journey.as_ref().map_or(1.0, |Journey { from, target, .. }| done(from) / distance(from, target).max(1.0))
    }

    /// Whether the board is at some earlier generation, on its way to one that lay behind it.
    pub(crate) fn is_replaying(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.goes_back)
    }

    /// Whether the board has been edited since time first moved.
    pub(crate) fn is_amended(&self) -> bool {
        self.timeline.edit_for(&self.generation()).is_some()
    }

    /// Makes an earlier moment the start of a timeline that has none.
    pub(super) fn descend_from(&mut self, origin: Moment) {
        if self.timeline.start().is_none() && origin.generation() < self.generation() {
            self.timeline.keep(origin, 0);
            self.timeline.latest = self.generation();
            self.take_snapshot();
            self.pace.forget();
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.journey = None;
    }

    /// Abandons the journey as if it had never begun.
    pub(crate) fn roll_back(&mut self) {
        if let Some((undone, latest)) = self.journey.take().and_then(|journey| journey.way_back) {
            let warnings = std::mem::take(&mut self.warnings);
            self.undo();
            (self.changes.undone, self.warnings) = (undone, warnings);
            let future = self.timeline.swap_future(&self.timeline.fork_at(&(&latest + 1u32)), Timeline::default());
            (self.timeline.latest, self.timeline.edited) = (latest, future.edited);
        }
    }

    /// Starts again from the first generation, without the edits made since.
    pub(crate) fn return_to_start(&mut self) {
        let (earliest, latest) = self.span();
        if let Some(start) = self.timeline.start().filter(|_| earliest != latest) {
            self.open(start.clone());
        }
    }
}

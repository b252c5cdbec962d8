//! Every change to the board goes through here, which is what makes it undoable.

use super::Board;
use super::chart::Survey;
use super::scene::{Moment, Operation, Scene};
use super::timeline::{Edit, Fork, Timeline};
use super::travel::Journey;
use crate::message::Result;
use crate::pattern::Rect;

const MAX_CHANGES: usize = 1000;
/// What an edit or a change takes apart from the cells that it holds.
const OVERHEAD: usize = 256;

/// The other side of a change. Undoing and redoing are the same exchange of this with what is on the board.
pub struct Change {
    moment: Moment,
    moment_bytes: usize,
    selection: Option<Rect>,
    /// The future that the change displaced. Merely moving in time displaces none.
    future: Option<(Fork, Timeline)>,
    future_bytes: usize,
}

#[derive(Default)]
pub struct Changes {
    pub done: Vec<Change>,
    pub undone: Vec<Change>,
    /// Whether the rest of a stroke or a run may still join the last change.
    is_open: bool,
}

impl Changes {
    pub fn bytes(&self) -> usize {
        self.done.iter().chain(&self.undone).map(|change| change.moment_bytes + change.future_bytes).sum()
    }

    /// The last change, and the last that is not a move in time, can always be undone, whatever they take.
    fn push(&mut self, change: Change, budget: usize) {
        self.undone.clear();
        self.done.push(change);
        self.is_open = true;
        // A long row of steps must not crowd out the edits before it. Without a move, Undo just takes a longer stride.
        let is_move = |change: &Change| change.future.is_none();
        while let Some(oldest) = self.done[..self.done.len() - 1].iter().position(is_move) {
            let moves: usize =
                self.done.iter().filter(|change| is_move(change)).map(|change| change.moment_bytes).sum();
            if self.done.len() <= MAX_CHANGES && moves <= budget / 4 && self.bytes() <= budget {
                break;
            }
            self.done.remove(oldest);
        }
        if self.bytes() > budget {
            for change in &mut self.done {
                if let Some((_, future)) = &mut change.future {
                    future.shrink();
                    change.future_bytes = future.bytes();
                }
            }
        }
        while (self.done.len() > MAX_CHANGES || self.bytes() > budget) && !self.done[1..].iter().all(is_move) {
            self.done.remove(0);
        }
    }
}

impl Board {
    fn change(&self, moment: Moment, replacement: Option<&Moment>, future: Option<(Fork, Timeline)>) -> Change {
        let moment_bytes = OVERHEAD + moment.bytes_beside(replacement);
        let future_bytes = future.as_ref().map_or(0, |(_, future)| {
            let edited = future.edited.as_ref().filter(|edited| edited.generation() != moment.generation());
            future.bytes() + edited.map_or(0, |edited| edited.bytes_beside(Some(&moment)))
        });
        Change { moment, moment_bytes, selection: self.selection, future, future_bytes }
    }

    /// Starts a new timeline.
    pub(crate) fn open(&mut self, moment: Moment) {
        let future = self.timeline.swap_future(&Fork::default(), Timeline::default());
        let before = self.scene.moment();
        let change = self.change(before, Some(&moment), Some((Fork::default(), future)));
        self.selection = None;
        self.scene = Scene::new(moment, self.settings);
        self.changes.push(change, self.undo_budget());
        self.warnings.clear();
        self.leave_the_present();
    }

    /// Changes the present, and so starts a new future. `bytes` is what the operation holds on to. An edit that
    /// `continues` a gesture is undone together with it.
    pub(super) fn edit(&mut self, continues: bool, bytes: usize, operation: Operation) -> Result<()> {
        let generation = self.scene.generation();
        // Edits cannot be thinned, so a timeline that has too many of them starts again here.
        let is_full = self.timeline.edit_bytes() + bytes > self.undo_budget();
        let last_fork = self.changes.done.last().and_then(|change| change.future.as_ref());
        let joins = continues
            && !is_full
            && self.changes.is_open
            && last_fork.is_some_and(|(last, _)| last.generation <= generation);
        let before = (!joins).then(|| self.scene.moment());
        // A world that is held elsewhere would be copied for each part of a stroke.
        self.timeline.edited.take_if(|_| joins);
        self.scene.apply(&operation, self.settings)?;
        let fork = if is_full { Fork::default() } else { self.timeline.fork_at(&generation) };
        let future = self.timeline.swap_future(&fork, Timeline::default());
        if let Some(before) = before {
            let after = self.scene.moment();
            let change = self.change(before, Some(&after), Some((fork, future)));
            self.changes.push(change, self.undo_budget());
        } else if let Some(change) = self.changes.done.last_mut() {
            change.moment_bytes += bytes;
        }
        self.timeline.latest = generation.clone();
        self.timeline.record(Edit { generation, operation, bytes: OVERHEAD + bytes }, &mut self.scene);
        self.survey = Survey::default();
        self.pace.note_edit();
        self.journey.iter_mut().for_each(Journey::forget_way_back);
        self.revision += 1;
        Ok(())
    }

    /// Lets the coming move in time be undone. Returns what could be redone until now, if the move is a new change.
    pub(super) fn note_move(&mut self, continues: bool) -> Option<Vec<Change>> {
        if continues && self.changes.is_open {
            return None;
        }
        let undone = std::mem::take(&mut self.changes.undone);
        let before = self.scene.moment();
        self.changes.push(self.change(before, None, None), self.undo_budget());
        Some(undone)
    }

    pub(crate) fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.changes.done.is_empty(), !self.changes.undone.is_empty())
    }

    pub(crate) fn undo(&mut self) -> bool {
        let change = self.changes.done.pop().map(|change| self.exchange(change));
        change.map(|change| self.changes.undone.push(change)).is_some()
    }

    pub(crate) fn redo(&mut self) -> bool {
        let change = self.changes.undone.pop().map(|change| self.exchange(change));
        change.map(|change| self.changes.done.push(change)).is_some()
    }

    /// Takes back a gesture that turned out to be none, such as a stroke that a second finger made a pinch.
    pub(crate) fn retract(&mut self) {
        self.undo();
        self.changes.undone.clear();
    }

    fn exchange(&mut self, Change { moment, selection, future, .. }: Change) -> Change {
        let future = future.map(|(fork, future)| (fork.clone(), self.timeline.swap_future(&fork, future)));
        let present = self.scene.moment();
        let other = self.change(present, Some(&moment), future);
        self.selection = selection;
        self.scene.restore(moment, self.settings);
        self.changes.is_open = false;
        self.warnings.clear();
        self.leave_the_present();
        other
    }

    pub(crate) fn forget_changes(&mut self) {
        self.changes = Changes::default();
    }

    fn leave_the_present(&mut self) {
        self.journey = None;
        self.survey = Survey::default();
        self.ahead = None;
        self.pace.forget();
        self.recent.clear();
        self.revision += 1;
    }

    fn undo_budget(&self) -> usize {
        self.settings.memory_limit / if self.world().is_some() { 8 } else { 16 }
    }
}

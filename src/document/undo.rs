//! The states that Undo and Redo move between.

use super::timeline::{EditId, Snapshot};
use crate::pattern::Rect;
use crate::sim::{Moment, Piece};
use num_bigint::BigUint;
use std::rc::Rc;

/// A state names its cells without holding them, so it costs a few bytes however large the board is.
#[derive(Clone)]
pub struct State {
    /// The end of the timeline, which may lie in the future.
    pub last_edit: EditId,
    pub generation: BigUint,
    /// The furthest generation reached.
    pub latest: BigUint,
    /// The place of its notes in the history.
    pub notes: usize,
    pub selection: Option<Rect>,
    /// The selected cells apart from what they lie on, and the edit and generation in which that was so. No save has it.
    pub piece: Option<Rc<(Piece, EditId, BigUint)>>,
    /// Whether merely moving in time led to it.
    pub is_move: bool,
    /// Its cells as they were when it was left, while there is room for them, and the memory that they take.
    pub kept: Option<(Snapshot, usize)>,
}

#[derive(Clone)]
pub struct Undo {
    /// Oldest first, and never empty.
    pub states: Vec<Rc<State>>,
    pub present: usize,
}

impl Undo {
    pub const MOST_STATES: usize = 1001;

    pub fn only(state: State) -> Self {
        Self { states: vec![Rc::new(state)], present: 0 }
    }

    pub fn state(&self) -> &State {
        &self.states[self.present]
    }

    pub fn state_mut(&mut self) -> &mut State {
        Rc::make_mut(&mut self.states[self.present])
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.states.len()
    }

    pub fn forget_redo(&mut self) {
        self.states.truncate(self.present + 1);
    }

    /// Begins a new state, as a copy of the present one.
    pub fn push(&mut self, is_move: bool) {
        self.forget_redo();
        self.states.push(Rc::new(State { is_move, kept: None, ..self.state().clone() }));
        if self.states.len() > Self::MOST_STATES {
            // A long row of steps must not crowd out the edits before it. Without one, Undo just takes a longer stride.
            let step = self.states.array_windows().position(|[state, next]| state.is_move && next.is_move);
            self.states.remove(step.unwrap_or(0));
        }
        self.present = self.states.len() - 1;
    }

    /// Keeps the cells of the state that is about to be left, and drops the furthest ones that are over the budget.
    pub fn keep(&mut self, snapshot: Snapshot, next: Option<&Moment>, budget: usize) {
        let bytes = snapshot.moment.bytes_beside(next);
        self.state_mut().kept = Some((snapshot, bytes));
        let bytes_of = |state: &Rc<State>| state.kept.as_ref().map_or(0, |(_, bytes)| *bytes);
        let mut total: usize = self.states.iter().map(bytes_of).sum();
        for at in (0..self.present).chain((self.present + 1..self.states.len()).rev()) {
            if total <= budget {
                break;
            }
            if self.states[at].kept.is_some() {
                total -= bytes_of(&self.states[at]);
                Rc::make_mut(&mut self.states[at]).kept = None;
            }
        }
    }

    pub fn snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        self.states.iter().filter_map(|state| Some(&state.kept.as_ref()?.0))
    }
}

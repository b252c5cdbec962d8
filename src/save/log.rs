//! The parts of a save's log that have been handed out, and leaving undone edits out of them when storage is full.
//!
//! Edits are known by their place in the log, so an edit that is left out is written as one that does nothing.

use super::records::{self, LogLength, Record};
use crate::document::{EditId, Entry, History};
use crate::pattern::Pattern;
use crate::sim::Edit;
use std::collections::BTreeSet;
use std::rc::Rc;

/// Undone edits that take less memory than this are not what fills a store, so they stay for Redo.
const LEAST_BYTES_SHED: usize = 32 * 1024;

#[derive(Default)]
pub struct Log {
    /// Where each part begins.
    starts: Vec<LogLength>,
    end: LogLength,
    left_out: BTreeSet<EditId>,
}

impl Log {
    /// The log of a save that has just been opened, as one part.
    pub fn stored(history: &History) -> Self {
        Self { starts: vec![LogLength::default()], end: LogLength::of(history), left_out: BTreeSet::new() }
    }

    /// The records that are due, which may be none, and how many parts come before them.
    pub fn next_part(&mut self, history: &History) -> (usize, Vec<Record>) {
        self.take_back_redone(history);
        let place = self.starts.len();
        let mut records = records::log(history, self.end);
        for record in &mut records {
            if let Record::Edit(entry) = record
                && self.left_out.contains(&entry.id)
            {
                let edit = Edit::Put { cells: Pattern::default(), emptied: None };
                *entry = Rc::new(Entry { edit, generation: entry.generation.clone(), ..**entry });
            }
        }
        if !records.is_empty() {
            self.starts.push(self.end);
            self.end = LogLength::of(history);
        }
        (place, records)
    }

    /// The head that goes with the log. Its Redo ends before the first edit that is left out.
    pub fn head(&self, history: &History) -> Vec<Record> {
        let mut records = records::head(history);
        for record in &mut records {
            if let Record::States(undo) = record
                && let Some(end) = undo.states.iter().position(|state| self.left_out.contains(&state.last_edit))
            {
                undo.states.truncate(end);
            }
        }
        records
    }

    /// Leaves out the undone edits that come after the first `stored_parts`. Tells whether it has.
    pub fn shed_undone(&mut self, history: &History, stored_parts: usize) -> bool {
        let Some(stored) = self.starts.get(stored_parts) else { return false };
        let needed = edits_up_to_present(history);
        let unstored = stored.edits + 1..=self.end.edits;
        let undone: Vec<_> = unstored.filter(|id| !needed.contains(id) && !self.left_out.contains(id)).collect();
        if undone.iter().map(|id| history.edits[id - 1].edit.bytes()).sum::<usize>() < LEAST_BYTES_SHED {
            return false;
        }
        self.rewind_to(undone[0]);
        self.left_out.extend(undone);
        true
    }

    /// Once Redo has reached an edit that is left out, the log must have it after all.
    fn take_back_redone(&mut self, history: &History) {
        if let Some(&first) = self.left_out.first()
            && !self.left_out.is_disjoint(&edits_up_to_present(history))
        {
            self.left_out.clear();
            self.rewind_to(first);
        }
    }

    /// Forgets the part that holds this edit, and all later parts, so that they are due again.
    fn rewind_to(&mut self, id: EditId) {
        while self.end.edits >= id
            && let Some(start) = self.starts.pop()
        {
            self.end = start;
        }
    }
}

/// The edits on the timelines of the present state, and of those that Undo leads to.
fn edits_up_to_present(history: &History) -> BTreeSet<EditId> {
    let mut edits = BTreeSet::new();
    for state in &history.undo.states[..=history.undo.present] {
        let mut id = state.last_edit;
        while let Some(entry) = history.entry(id)
            && edits.insert(id)
        {
            id = entry.after;
        }
    }
    edits
}

//! The line from a first moment through edits, along which every generation can be reached by running.

use crate::pattern::Rect;
use crate::sim::{Edit, Moment};
use num_bigint::BigUint;
use std::rc::Rc;

/// Edits are numbered from 1 as they are made.
pub type EditId = usize;
/// Stands for the first moment, where an edit is expected.
pub const START: EditId = 0;

/// An edit, and where in time it was made.
pub struct Entry {
    pub id: EditId,
    /// The edit before it on its timeline.
    pub after: EditId,
    pub generation: BigUint,
    pub edit: Edit,
    /// The last change of rule or invention up to and including this edit.
    pub rule_edit: EditId,
}

/// The board after an edit, run on to some generation.
#[derive(Clone)]
pub struct Snapshot {
    pub after: EditId,
    pub moment: Moment,
    /// About how long it takes to get here from the first moment.
    pub cost_ms: f64,
}

#[derive(Clone)]
pub struct Timeline {
    pub start: Moment,
    /// In the order in which they apply.
    pub edits: Vec<Rc<Entry>>,
}

impl Timeline {
    pub fn first_snapshot(&self) -> Snapshot {
        Snapshot { after: START, moment: self.start.clone(), cost_ms: 0.0 }
    }

    /// The edits that follow this one. There are none to give if it is not on the timeline.
    pub fn edits_after(&self, id: EditId) -> Option<&[Rc<Entry>]> {
        let made = if id == START { 0 } else { self.edits.binary_search_by_key(&id, |entry| entry.id).ok()? + 1 };
        Some(&self.edits[made..])
    }

    /// The edits up to and including those of this generation, and the later ones.
    pub fn split_at(&self, generation: &BigUint) -> (&[Rc<Entry>], &[Rc<Entry>]) {
        self.edits.split_at(self.edits.partition_point(|entry| entry.generation <= *generation))
    }

    /// The last edit that is not after this generation.
    pub fn edit_at(&self, generation: &BigUint) -> EditId {
        self.split_at(generation).0.last().map_or(START, |entry| entry.id)
    }

    /// Whether the timeline passes through the board after this edit, run on to this generation.
    pub fn passes(&self, after: EditId, generation: &BigUint) -> bool {
        self.edits_after(after).is_some_and(|later| later.first().is_none_or(|next| next.generation >= *generation))
    }

    /// The snapshot on the timeline from which the run to this generation is shortest.
    pub fn nearest<'a>(&self, snapshots: impl IntoIterator<Item = &'a Snapshot>, target: &BigUint) -> Snapshot {
        let placed = snapshots.into_iter().map(|snapshot| (snapshot.moment.generation(), snapshot));
        let usable = placed.filter(|(at, snapshot)| at <= target && self.passes(snapshot.after, at));
        let nearest = usable.max_by(|(at, one), (other_at, other)| (at, one.after).cmp(&(other_at, other.after)));
        nearest.map_or_else(|| self.first_snapshot(), |(_, snapshot)| snapshot.clone())
    }

    /// The box in which the start and all later drawing lie.
    pub fn area_drawn(&self) -> Option<Rect> {
        let start = self.start.pattern().area();
        let drawn = self.edits.iter().filter_map(|entry| entry.edit.area_drawn());
        start.into_iter().chain(drawn).reduce(|all, area| all.joined_with(&area))
    }

    /// The first generation whose cells may differ between the two, unless they are the same.
    pub fn parting_from(&self, other: &Self) -> Option<BigUint> {
        let shared = self.edits.iter().zip(&other.edits).take_while(|(one, other)| one.id == other.id).count();
        [self, other].into_iter().filter_map(|line| line.edits.get(shared)).map(|entry| entry.generation.clone()).min()
    }
}

//! Garbage collection: mark what is worth keeping, slide it down in order, and rebuild the indexes.

use super::branches::Branch;
use super::store::Store;
use super::{EMPTY, HashLife, Id, LEAF, UNKNOWN};
use crate::engine::{Outcome, Run};

/// A step that fills the memory more often than this is mostly redoing work that was collected.
const MAX_COLLECTIONS: u32 = 8;

/// A set of numbers that can tell each member's rank, which becomes its new number.
struct Reached {
    words: Vec<u32>,
    /// For each word, the members before it.
    ranks: Vec<u32>,
    count: usize,
}

impl Reached {
    /// Holds 0, the empty node.
    fn new(len: u32) -> Self {
        let mut marks = Self { words: vec![0; len as usize / 32 + 1], ranks: Vec::new(), count: 0 };
        marks.insert(0);
        marks
    }

    fn contains(&self, number: u32) -> bool {
        self.words[number as usize / 32] >> (number % 32) & 1 == 1
    }

    /// Tells whether the number is new.
    fn insert(&mut self, number: u32) -> bool {
        let is_new = !self.contains(number);
        self.words[number as usize / 32] |= 1 << (number % 32);
        self.count += usize::from(is_new);
        is_new
    }

    fn count_ranks(&mut self) {
        let mut total = 0;
        for word in &self.words {
            self.ranks.push(total);
            total += word.count_ones();
        }
    }

    fn rank(&self, number: u32) -> Option<u32> {
        let word = number as usize / 32;
        self.contains(number).then(|| self.ranks[word] + (self.words[word] & !(u32::MAX << (number % 32))).count_ones())
    }
}

struct Survivors {
    branches: Reached,
    leaves: Reached,
}

impl Survivors {
    /// These nodes and their descendants, with or without the results of all those.
    fn of(store: &Store, mut unvisited: Vec<Id>, keeps_results: bool) -> Self {
        let mut branches = Reached::new(store.branches.list.len);
        let mut leaves = Reached::new(store.leaves.count());
        while let Some(id) = unvisited.pop() {
            if id == UNKNOWN {
            } else if id & LEAF != 0 {
                leaves.insert(id & !LEAF);
            } else if branches.insert(id) {
                unvisited.extend(store.branches.children(id));
                unvisited.push(if keeps_results { store.branches.result(id) } else { EMPTY });
            }
        }
        Self { branches, leaves }
    }

    fn bytes(&self, store: &Store) -> usize {
        store.bytes_for(self.branches.count, self.leaves.count)
    }

    /// `UNKNOWN` for a node that is gone.
    fn new_id(&self, id: Id) -> Id {
        let rank = match id {
            UNKNOWN => None,
            _ if id & LEAF != 0 => self.leaves.rank(id & !LEAF),
            _ => self.branches.rank(id),
        };
        rank.map_or(UNKNOWN, |rank| id & LEAF | rank)
    }
}

impl HashLife {
    /// Keeps as much as leaves room to work in: every result that the step under way might use, or only those it has
    /// reached, or else nothing but the pattern, and then the step must shrink.
    pub(super) fn make_room(&mut self, exponent: u32) -> Run {
        let room = self.memory_limit.min(self.memory_used());
        self.exported = Default::default();
        self.notes = Default::default();
        let bare = Survivors::of(&self.store, vec![self.root], false);
        // The pattern must be able to leave the store, however the run ends.
        let can_export = bare.branches.count.saturating_mul(self.bytes_per_exported_node()) <= self.memory_limit;
        let mut needed = vec![self.root, self.layers[0], self.layers[1]];
        for &pin in &self.pins {
            needed.extend([pin, self.store.branches.result(pin), self.partial_result(pin)]);
        }
        self.collections += 1;
        for keeps_results in [true, false] {
            let survivors = Survivors::of(&self.store, needed.clone(), keeps_results);
            if can_export && self.collections <= MAX_COLLECTIONS && survivors.bytes(&self.store) <= room / 2 {
                self.keep(survivors);
                return Ok(());
            }
        }
        self.pins.clear();
        self.layers = [self.root, EMPTY];
        self.partial_results = Default::default();
        self.keep(bare);
        self.max_exponent = exponent.saturating_sub(2);
        self.collections = 0;
        if exponent == 0 || !can_export { Err(Outcome::OutOfMemory) } else { Err(Outcome::Yielded) }
    }

    fn keep(&mut self, mut survivors: Survivors) {
        survivors.branches.count_ranks();
        survivors.leaves.count_ranks();
        let branches = &mut self.store.branches.list;
        let new_id = |id| survivors.new_id(id);
        for id in 0..branches.len {
            if let Some(new) = survivors.branches.rank(id) {
                let Branch { children, result } = *branches.at(id);
                *branches.at_mut(new) = Branch { children: children.map(new_id), result: new_id(result) };
            }
        }
        branches.truncate(survivors.branches.count as u32);
        let leaves = &mut self.store.leaves.list;
        let parts = self.store.leaves.parts;
        for at in 0..leaves.len {
            if let Some(new) = survivors.leaves.rank(at / parts) {
                *leaves.at_mut(new * parts + at % parts) = *leaves.at(at);
            }
        }
        leaves.truncate(survivors.leaves.count as u32 * parts);
        self.store.reset_indexes();
        self.root = new_id(self.root);
        self.layers = self.layers.map(new_id);
        self.pins.iter_mut().for_each(|pin| *pin = new_id(*pin));
        for ((node, key), result) in std::mem::take(&mut self.partial_results) {
            if key == self.step_key && new_id(node) != UNKNOWN && new_id(result) != UNKNOWN {
                self.partial_results.insert((new_id(node), key), new_id(result));
            }
        }
    }
}

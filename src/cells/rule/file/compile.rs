//! Turns a rule table into a decision tree.
//!
//! A node of the tree stands for the rows that can still match, given the neighbours asked about so far. Each such
//! *candidate* is a row's index with a mask of the neighbours that it has yet to match, so `permute` needs no expansion:
//! an answer may tick off any of them. Equal lists of candidates, and then equal nodes, are built once.

use super::rows::{StateSet, Table};
use rustc_hash::FxHashMap;

/// Rows, steps of work and words of memory past which no tree is built. Each is reached in a quarter of a second at most.
const MOST_ROWS: usize = 1 << 17;
const MOST_WORK: usize = 1 << 24;
const MOST_WORDS: usize = 1 << 22;

/// A row with no bound variables and no symmetry but `permute`. The middle and the neighbours are indices into the table's sets.
#[derive(PartialEq)]
struct Row {
    middle: u16,
    neighbours: [u16; 8],
    result: u8,
}

/// Each row for each value of its bound variables and in each orientation, unless that makes too many.
fn expanded(table: &Table, every_state: &StateSet) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    let count = table.neighbours();
    let is_too_large = table.rows.iter().any(|written| {
        table.any_binding(written.entries, &written.bound, every_state, &mut |entries| {
            let first = rows.len();
            table.any_orientation(entries, &mut |&neighbours| {
                let row = Row { middle: entries[0], neighbours, result: entries[count + 1] as u8 };
                if !rows[first..].contains(&row) {
                    rows.push(row);
                }
                rows.len() > MOST_ROWS
            })
        })
    });
    (!is_too_large).then_some(rows)
}

struct Compiler<'a> {
    table: &'a Table,
    rows: &'a [Row],
    /// For each row, a mask of the neighbours that match any state.
    wildcards: Vec<u8>,
    /// Keys are a list of candidates, or the entries of a node, and then the depth.
    node_of_candidates: FxHashMap<Vec<u32>, u32>,
    node_of_entries: FxHashMap<Vec<u32>, u32>,
    nodes: Vec<u32>,
    work: usize,
    words: usize,
}

/// The nodes and root of the tree, or `None` if it would be too large.
pub fn to_tree(table: &Table) -> Option<(Vec<u32>, u32)> {
    let neighbours = table.neighbours();
    let every_state = StateSet::of(&(0..table.states).map(|state| state as u8).collect::<Vec<_>>());
    let rows = &expanded(table, &every_state)?;
    let wildcards = |row: &Row| {
        (0..neighbours)
            .map(|place| u8::from(table.sets[usize::from(row.neighbours[place])] == every_state) << place)
            .sum()
    };
    let mut compiler = Compiler {
        table,
        rows,
        wildcards: rows.iter().map(wildcards).collect(),
        node_of_candidates: FxHashMap::default(),
        node_of_entries: FxHashMap::default(),
        nodes: Vec::new(),
        work: 0,
        words: 0,
    };
    let root = compiler.node((0..rows.len() as u32).map(|row| row << 8 | ((1 << neighbours) - 1)).collect(), 0)?;
    Some((compiler.nodes, root))
}

impl Compiler<'_> {
    fn node(&mut self, mut key: Vec<u32>, depth: usize) -> Option<u32> {
        const OVERHEAD: usize = 16;
        let states = usize::from(self.table.states);
        key.push(depth as u32);
        if let Some(&node) = self.node_of_candidates.get(&key) {
            return Some(node);
        }
        let candidates = &key[..key.len() - 1];
        self.words += key.len() + OVERHEAD;
        let mut entries = Vec::with_capacity(states + 1);
        for state in (0..states).map(|state| state as u8) {
            self.work += candidates.len() + OVERHEAD;
            if self.work > MOST_WORK || self.words > MOST_WORDS {
                return None;
            }
            entries.push(match self.table.questions.get(depth) {
                None => u32::from(self.result(candidates, state)),
                Some(None) => self.node(candidates.to_vec(), depth + 1)?,
                Some(&Some(place)) => {
                    let survivors = self.survivors(candidates, place, state);
                    self.node(survivors, depth + 1)?
                }
            });
        }
        entries.push(depth as u32);
        let node = self.node_of_entries.get(&entries).copied().unwrap_or_else(|| {
            let node = self.nodes.len() as u32;
            self.nodes.extend_from_slice(&entries[..states]);
            self.words += 2 * states + OVERHEAD;
            self.node_of_entries.insert(entries, node);
            node
        });
        self.node_of_candidates.insert(key, node);
        Some(node)
    }

    fn result(&self, candidates: &[u32], middle: u8) -> u8 {
        let mut rows = candidates.iter().map(|candidate| &self.rows[(candidate >> 8) as usize]);
        rows.find(|row| self.table.sets[usize::from(row.middle)].has(middle)).map_or(middle, |row| row.result)
    }

    /// The candidates left, in order, once the neighbour at `place` is known to be in `state`.
    fn survivors(&mut self, candidates: &[u32], place: usize, state: u8) -> Vec<u32> {
        let sets = &self.table.sets;
        let rows = self.rows;
        let permutes = self.table.symmetry.permutes;
        let mut survivors: Vec<u32> = Vec::new();
        // The middle states for which some earlier row is now sure to match.
        let mut decided = StateSet::default();
        for &candidate in candidates {
            let index = (candidate >> 8) as usize;
            let row = &rows[index];
            let unmatched = candidate as u8;
            let mut places = if permutes { unmatched } else { 1 << place };
            while places != 0 {
                let place = places.trailing_zeros() as usize;
                places &= places - 1;
                self.work += usize::from(permutes);
                let set = row.neighbours[place];
                let middle = &sets[usize::from(row.middle)];
                // Of several places with the same set, ticking off the last stands for all.
                if !sets[usize::from(set)].has(state)
                    || decided.covers(middle)
                    || (permutes
                        && (place + 1..8).any(|later| places >> later & 1 == 1 && row.neighbours[later] == set))
                {
                    continue;
                }
                let survivor = candidate & !(1 << place);
                match survivors.last() {
                    Some(&last) if last >= survivor => {
                        if let Err(at) = survivors.binary_search(&survivor) {
                            survivors.insert(at, survivor);
                        }
                    }
                    _ => survivors.push(survivor),
                }
                if survivor as u8 & !self.wildcards[index] == 0 {
                    decided.add(middle);
                }
            }
        }
        survivors
    }
}

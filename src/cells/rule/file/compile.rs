//! Turns a rule table into a decision tree.
//!
//! A node of the tree stands for the rows that can still match, given the neighbours asked about so far. Each such
//! *candidate* is a row's index with a mask of the neighbours that it has yet to match, so `permute` needs no expansion:
//! an answer may tick off any of them. Equal lists of candidates, and then equal nodes, are built once.

use rustc_hash::FxHashMap;

/// Steps of work, and words of memory, past which a table is refused. Each is reached in about a second at most.
const MOST_WORK: usize = 1 << 26;
const MOST_WORDS: usize = 1 << 24;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct StateSet([u64; 4]);

impl StateSet {
    pub fn of(states: &[u8]) -> Self {
        let mut set = Self::default();
        for &state in states {
            set.0[usize::from(state / 64)] |= 1 << (state % 64);
        }
        set
    }

    pub fn has(&self, state: u8) -> bool {
        self.0[usize::from(state / 64)] >> (state % 64) & 1 == 1
    }

    pub fn add(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }

    fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(word, other)| other & !word == 0)
    }
}

/// The middle and the neighbours are indices into the table's sets.
#[derive(PartialEq)]
pub struct Row {
    pub middle: u16,
    pub neighbours: [u16; 8],
    pub result: u8,
}

pub struct Table {
    pub states: u16,
    pub questions: &'static [Option<usize>],
    pub permutes: bool,
    pub sets: Vec<StateSet>,
    /// The first that matches decides; if none does, the cell stays as it is.
    pub rows: Vec<Row>,
}

pub fn too_large(name: &str) -> crate::Error {
    error!("The table of the rule “{0}” is too large once its variables and symmetries are expanded.", name)
}

struct Compiler<'a> {
    table: &'a Table,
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
    let neighbours = table.questions.iter().flatten().count();
    let every_state = StateSet::of(&(0..table.states).map(|state| state as u8).collect::<Vec<_>>());
    let wildcards = |row: &Row| {
        (0..neighbours)
            .map(|place| u8::from(table.sets[usize::from(row.neighbours[place])] == every_state) << place)
            .sum()
    };
    let mut compiler = Compiler {
        table,
        wildcards: table.rows.iter().map(wildcards).collect(),
        node_of_candidates: FxHashMap::default(),
        node_of_entries: FxHashMap::default(),
        nodes: Vec::new(),
        work: 0,
        words: 0,
    };
    let root =
        compiler.node((0..table.rows.len() as u32).map(|row| row << 8 | ((1 << neighbours) - 1)).collect(), 0)?;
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
        let mut rows = candidates.iter().map(|candidate| &self.table.rows[(candidate >> 8) as usize]);
        rows.find(|row| self.table.sets[usize::from(row.middle)].has(middle)).map_or(middle, |row| row.result)
    }

    /// The candidates left, in order, once the neighbour at `place` is known to be in `state`.
    fn survivors(&mut self, candidates: &[u32], place: usize, state: u8) -> Vec<u32> {
        let Table { sets, rows, permutes, .. } = self.table;
        let mut survivors: Vec<u32> = Vec::new();
        // The middle states for which some earlier row is now sure to match.
        let mut decided = StateSet::default();
        for &candidate in candidates {
            let index = (candidate >> 8) as usize;
            let (row, unmatched) = (&rows[index], candidate as u8);
            let mut places = if *permutes { unmatched } else { 1 << place };
            while places != 0 {
                let place = places.trailing_zeros() as usize;
                places &= places - 1;
                self.work += usize::from(*permutes);
                let (set, middle) = (row.neighbours[place], &sets[usize::from(row.middle)]);
                // Of several places with the same set, ticking off the last stands for all.
                if !sets[usize::from(set)].has(state)
                    || decided.covers(middle)
                    || (*permutes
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

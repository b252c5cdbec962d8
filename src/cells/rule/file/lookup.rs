//! Running a table whose tree would be too large: its rows are tried as they are written, and the answers are kept.

use super::rows::{Entries, StateSet, Table};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// About 4 MB. A pattern seldom has so many different neighbourhoods.
const MOST_ANSWERS: usize = 200_000;

#[derive(Debug)]
pub struct Lookup {
    table: Table,
    /// By the states of the neighbours, in the order of a row, and that of the middle.
    answers: RefCell<FxHashMap<(u64, u8), u8>>,
}

impl PartialEq for Lookup {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.table == other.table
    }
}

impl Lookup {
    pub fn new(table: Table) -> Self {
        Self { table, answers: RefCell::default() }
    }

    /// The next state of the middle of the 3 × 3 at the start of some rows of cells.
    #[inline(never)]
    pub fn decide(&self, cells: &[u8], stride: usize) -> u8 {
        const ASKED: [(usize, usize); 8] = [(0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (0, 1), (2, 1), (1, 2)];
        let middle = cells[stride + 1];
        let mut neighbours = [0; 8];
        for (place, (x, y)) in self.table.questions.iter().rev().zip(ASKED.iter().rev()) {
            if let Some(place) = place {
                neighbours[*place] = cells[y * stride + x];
            }
        }
        let mut answers = self.answers.borrow_mut();
        if answers.len() == MOST_ANSWERS {
            answers.clear();
        }
        let key = (u64::from_le_bytes(neighbours), middle);
        *answers.entry(key).or_insert_with(|| self.search(middle, &neighbours[..self.table.neighbours()]))
    }

    fn search(&self, middle: u8, neighbours: &[u8]) -> u8 {
        let mut present = StateSet::of(neighbours);
        let mut result = middle;
        present.add(&StateSet::of(&[middle]));
        for row in self.table.rows.iter().filter(|row| self.fits(&row.entries, middle, neighbours)) {
            let is_found = self.table.any_binding(row.entries, &row.bound, &present, &mut |entries| {
                result = entries[neighbours.len() + 1] as u8;
                row.bound.is_empty() || self.fits(entries, middle, neighbours)
            });
            if is_found {
                return result;
            }
        }
        middle
    }

    /// Whether the cells are in the sets of a row, in some orientation.
    fn fits(&self, entries: &Entries, middle: u8, neighbours: &[u8]) -> bool {
        let has = |set: u16, state: u8| self.table.sets[usize::from(set)].has(state);
        if !has(entries[0], middle) {
            false
        } else if self.table.symmetry.permutes {
            let (mut seated, suits) =
                ([None; 8], |seat: usize, guest: usize| has(entries[1 + seat], neighbours[guest]));
            (0..neighbours.len()).all(|guest| seat(guest, &suits, &mut seated[..neighbours.len()], &mut 0))
        } else {
            self.table
                .any_orientation(entries, &mut |sets| sets.iter().zip(neighbours).all(|(&set, &state)| has(set, state)))
        }
    }
}

/// Finds a seat that suits a guest, moving others if need be. `tried` has a bit for each seat that was looked at.
fn seat(guest: usize, suits: &dyn Fn(usize, usize) -> bool, seated: &mut [Option<usize>], tried: &mut u8) -> bool {
    for place in 0..seated.len() {
        if *tried >> place & 1 == 0 && suits(place, guest) {
            *tried |= 1 << place;
            if seated[place].is_none_or(|other| seat(other, suits, seated, tried)) {
                seated[place] = Some(guest);
                return true;
            }
        }
    }
    false
}

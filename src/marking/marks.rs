//! A printout's verdict as data. It is kept beside the board, so `docs/storage.md` describes it.

use super::frame::Frame;
use super::judging::{EdgeKind, Explanation, Fault, Hint, Untested};
use super::reading::Note;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The first wrong cells tell what went wrong, and all of them could not fit in a link.
const MOST_CELLS: usize = 500;
const MOST_EXPLANATIONS: usize = 4;

/// Marks of the first version have neither a rule nor a reading.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Marks {
    pub rule: Option<String>,
    pub reading: Option<PrintoutReading>,
    #[tsify(type = "unknown")]
    pub finding: Finding,
}

/// What was read.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct PrintoutReading {
    pub rows: u32,
    pub columns: u32,
    /// How many were judged, and the numbers of the first and the last.
    pub boards: u32,
    pub first: u32,
    pub last: u32,
    pub alive: String,
    pub dead: String,
    #[tsify(type = "unknown")]
    pub notes: Vec<Note>,
}

impl PrintoutReading {
    pub const MOST_NOTES: usize = 12;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Right { edges: Vec<EdgeKind>, untested: Vec<Untested> },
    Wrong(Mistake),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    pub generation: u32,
    pub edges: EdgeKind,
    /// How many cells are wrong, which may be more than are listed.
    pub count: u32,
    pub cells: Vec<WrongCell>,
    /// Whether the first of them was alive a generation earlier, and its live neighbours then.
    pub past: Option<(bool, u32)>,
    pub explanations: Vec<Explanation>,
    pub hint: Option<Hint>,
}

/// Rows and columns count from 0.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrongCell {
    pub row: u32,
    pub column: u32,
    /// In the printout.
    pub is_alive: bool,
}

impl Mistake {
    /// `printed` is the wrong generation.
    pub fn new(fault: &Fault, printed: &Frame, generation: u32) -> Self {
        let cell = |&(row, column): &(usize, usize)| WrongCell {
            row: row as u32,
            column: column as u32,
            is_alive: printed.get((row, column)) == 1,
        };
        Self {
            generation,
            edges: fault.edges,
            count: fault.cells.len() as u32,
            cells: fault.cells.iter().take(MOST_CELLS).map(cell).collect(),
            past: Some((fault.before.get(fault.cells[0]) == 1, fault.neighbours)),
            explanations: fault.explanations.iter().take(MOST_EXPLANATIONS).cloned().collect(),
            hint: fault.hint,
        }
    }
}

impl Marks {
    /// Whether marks that came in a link are within the limits of those that are made here.
    pub fn are_sound(&self) -> bool {
        let is_read = self.reading.as_ref().is_none_or(|reading| reading.notes.len() <= PrintoutReading::MOST_NOTES);
        is_read
            && match &self.finding {
                Finding::Right { edges, untested } => (1..=3).contains(&edges.len()) && untested.len() <= 8,
                Finding::Wrong(Mistake { cells, explanations, .. }) => {
                    (1..=MOST_CELLS).contains(&cells.len())
                        && cells.iter().all(|cell| cell.row.max(cell.column) < u32::MAX)
                        && explanations.len() <= MOST_EXPLANATIONS
                        && explanations.iter().all(|explanation| (1..=2).contains(&explanation.slips.len()))
                }
            }
    }
}

//! The first wrong step of a pupil's printout, as it is kept beside the board.

use crate::format::damaged;
use crate::message::Result;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The first wrong cells tell what went wrong, and all of them could not fit in a link.
const MOST_CELLS_KEPT: usize = 500;

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct PrintoutMarks {
    pub generation: u32,
    pub edges: PrintoutEdges,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slip: Option<PrintoutSlip>,
    /// How many cells are wrong, which may be more than are listed.
    pub count: u32,
    pub cells: Vec<PrintoutCell>,
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PrintoutEdges {
    Dead,
    Wrap,
    Fixed,
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct PrintoutSlip {
    pub kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sides: Option<String>,
    pub edges: PrintoutEdges,
}

/// Rows and columns count from 0.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintoutCell {
    pub row: u32,
    pub column: u32,
    pub is_alive: bool,
}

impl PrintoutMarks {
    pub(super) fn check(&self) -> Result<()> {
        let is_sound = self.generation >= 1 && (1..=MOST_CELLS_KEPT).contains(&self.cells.len());
        is_sound.then_some(()).ok_or_else(damaged)
    }
}

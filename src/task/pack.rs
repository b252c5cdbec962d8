//! The board as the bytes of one save, for another worker to open.

use crate::document::{Document, History};
use crate::format::PatternFile;
use crate::message::Result;
use crate::pattern::Pattern;
use crate::save::{Saved, write_save};
use crate::sim::{Cells, Moment};
use crate::slices::Slices;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Pack {
    /// The cells, the rule and the generation.
    Present,
    /// The same, with only the selected cells.
    Selection,
    /// Only the rule.
    Rule,
    /// The past, the future and Undo as well.
    Whole,
}

pub fn pack(document: &Document, what: Pack) -> Result<impl AsyncFnOnce(&Slices) -> Vec<u8> + use<>> {
    let saved = match what {
        Pack::Present => History::new(document.moment(), Default::default()).into(),
        Pack::Selection => {
            let board = document.moment().cells()?;
            let area = document.state().selection.ok_or_else(|| error!("Nothing is selected."))?;
            let pattern = board.rule.grid.clip(&document.piece_in(area)?.placed()?);
            History::new(Moment::Cells(Cells { pattern, ..board }), Default::default()).into()
        }
        Pack::Rule => {
            History::new(PatternFile::new(Pattern::default(), document.moment().rule()).into(), Default::default())
                .into()
        }
        Pack::Whole => Saved { history: document.history().clone(), snapshots: vec![document.playhead().snapshot()] },
    };
    Ok(async move |slices: &Slices| write_save(&saved, slices).await)
}

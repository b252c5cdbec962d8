//! The clipboard: writing a piece as text, and reading a text into cells that hover above the board.

use super::check;
use crate::format::{self, Format, Loaded, PatternFile};
use crate::message::{Message, Result};
use crate::pattern::Rect;
use crate::rule::{Rule, RuleBook, with_states_of};
use crate::sim::{Piece, PieceLabels, check_area};
use crate::slices::Slices;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pasted {
    pub area: Rect,
    /// Whether the text names a rule other than the board's.
    pub has_other_rule: bool,
    pub warnings: Vec<Message>,
}

/// A piece and its labels as RLE, without a place or a generation.
pub async fn copy(mut piece: Piece, rule: Rule, slices: &Slices) -> Result<String> {
    piece.shrink()?;
    // With its grid, the copy would be placed and clipped by whoever reads it.
    let file = PatternFile { about: piece.labels.to_about()?, ..PatternFile::new(piece.cells, rule.without_grid()) };
    format::write(&file, Format::Rle, slices).await
}

/// Gives nothing for what can only be opened: a link, a rule, a printout, a vast or empty pattern.
pub async fn paste(text: String, rule: Rule, book: RuleBook, slices: &Slices) -> Result<Option<(Piece, Pasted)>> {
    if check::outcome(text.as_bytes(), &Rule::life(), None, &slices.part(0.0, 0.0)).await.is_some() {
        return Ok(None);
    }
    let wishes = format::Options { fallback: Some(rule.clone()), ..Default::default() };
    let Loaded::Pattern(file, mut warnings, _) = format::read(text.into(), &wishes, &book, slices).await? else {
        return Ok(None);
    };
    let cells = with_states_of(&file.pattern, &file.rule, &rule, &mut warnings);
    let Some(area) = cells.area().filter(|area| check_area(area).is_ok()) else {
        return Ok(None);
    };
    let labels = PieceLabels::all_in(&file.about, area);
    let held = Piece { source: None, labels, ..Piece::lifted(&cells, area)? };
    Ok(Some((held, Pasted { area, has_other_rule: file.rule.family != rule.family, warnings })))
}

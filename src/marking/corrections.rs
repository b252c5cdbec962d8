//! What a person may say of a printout.

use super::judging::EdgeKind;
use serde::Deserialize;
use tsify::Tsify;

/// Whatever is left out is found from the text.
#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Corrections {
    pub edges: Option<EdgeKind>,
    /// One of the reading's two symbols.
    pub alive: Option<String>,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    /// Only so many are judged, from the first on.
    pub generations: Option<usize>,
    /// Judges repeated boards too, and empty ones before the start.
    pub is_literal: bool,
}

//! Telling the page which of a world's texts it should translate.

use serde::Serialize;
use tsify::Tsify;

/// A text that the page translates, or someone's own words, which it leaves alone.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Wording {
    Marked(&'static str),
    Own { own: String },
}

impl Default for Wording {
    fn default() -> Self {
        Self::Marked("")
    }
}

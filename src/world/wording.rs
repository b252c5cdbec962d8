//! Telling the page which of a world's texts it should translate.

use super::laws::Laws;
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

impl Wording {
    pub fn of(text: &'static str, laws: &Laws) -> Self {
        if laws.invented().is_some() { Self::Own { own: text.into() } } else { Self::Marked(text) }
    }

    pub fn title_of(laws: &Laws) -> Self {
        match laws {
            Laws::BuiltIn(model) => Self::Marked(model.title),
            Laws::Invented(invented) => Self::Own { own: invented.invention.title.clone() },
        }
    }
}

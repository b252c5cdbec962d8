//! What the caller may say about an input.

use crate::message::{Error, Remedy};
use crate::rule::Rule;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Default)]
pub struct Options {
    /// Takes the place of the rule that the input names.
    pub rule: Option<String>,
    /// For a paste: the rule if the input names none. The cells are then neither placed on a grid nor clipped to it.
    pub fallback: Option<Rule>,
    /// The answer to an error whose remedy is a reading.
    pub reading: Option<Reading>,
    /// Puts a picture on a grid of its own size.
    pub edges: Option<Edges>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edges {
    Dead,
    Wrap,
}

/// Which kind a table is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    Grid,
    List,
    /// A list whose first column numbers its rows.
    Numbered,
}

pub fn ambiguous() -> Error {
    error!(
        "These numbers could be a grid of 0 and 1 or a list of x,y pairs. For a list, add the header row x,y; for a grid, add a column of zeros."
    ).with_remedy(Remedy::Reading)
}

//! What every format is read into and written from.

use crate::pattern::Pattern;
use crate::rule::Rule;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a pattern file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternFile {
    pub pattern: Pattern,
    pub rule: Rule,
    pub generation: BigUint,
    pub about: About,
}

/// What people have written about a pattern. It is only ever text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub struct About {
    pub name: String,
    pub author: String,
    pub comments: Vec<String>,
}

impl PatternFile {
    pub fn new(pattern: Pattern, rule: Rule) -> Self {
        Self { pattern, rule, generation: BigUint::ZERO, about: About::default() }
    }
}

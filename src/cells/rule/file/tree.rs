//! What a rule file is read into.

use crate::rule::colours::Rgb;
use crate::rule::neighbourhood::Neighbourhood;

/// A decision tree over the states of NW NE SW SE N W E S and the middle, or of the last five alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleTree {
    pub states: u16,
    /// The corners are asked about unless this is `VonNeumann`.
    pub neighbourhood: Neighbourhood,
    /// A node is `states` entries in a row: each the offset of the next node or, for the middle cell, the new state.
    pub nodes: Vec<u32>,
    pub root: u32,
    pub name: String,
    /// The text that defines the rule, which travels with its patterns. A built-in rule needs none.
    pub source: Option<String>,
    /// One for each state, or none at all if the file gives none.
    pub colours: Vec<Rgb>,
}

impl RuleTree {
    pub(super) fn new(name: &str, states: u16, neighbourhood: Neighbourhood, nodes: Vec<u32>, root: u32) -> Self {
        Self { states, neighbourhood, nodes, root, name: name.into(), source: None, colours: Vec::new() }
    }
}

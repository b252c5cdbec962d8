//! What a rule file is read into.

use super::lookup::Lookup;
use crate::rule::colours::Rgb;
use crate::rule::neighbourhood::Neighbourhood;
use std::rc::Rc;

/// A decision tree over the states of NW NE SW SE N W E S and the middle, or of the last five alone.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleTree {
    pub states: u16,
    /// The corners are asked about unless this is `VonNeumann`.
    pub neighbourhood: Neighbourhood,
    /// A node is `states` entries in a row: each the offset of the next node or, for the middle cell, the new state.
    pub nodes: Vec<u32>,
    pub root: u32,
    /// Takes the place of the nodes, for a table that would need too many.
    pub lookup: Option<Rc<Lookup>>,
    pub name: String,
    /// The text that defines the rule, which travels with its patterns. A built-in rule needs none.
    pub source: Option<String>,
    /// One for each state, or none at all if the file gives none.
    pub colours: Vec<Rgb>,
    pub state_names: Vec<(u8, String)>,
}

impl RuleTree {
    pub(super) fn new(name: &str, states: u16, neighbourhood: Neighbourhood, nodes: Vec<u32>, root: u32) -> Self {
        let name = name.into();
        let colours = Vec::new();
        let state_names = Vec::new();
        Self { states, neighbourhood, nodes, root, lookup: None, name, source: None, colours, state_names }
    }

    /// The next state of the middle of the 3 × 3 at the start of some rows of cells.
    #[inline(always)]
    pub fn decide(&self, cells: &[u8], stride: usize) -> u8 {
        if let Some(lookup) = &self.lookup {
            return lookup.decide(cells, stride);
        }
        let nodes = &self.nodes[..];
        let cells = &cells[..2 * stride + 3];
        let mut node = self.root;
        if self.neighbourhood != Neighbourhood::VonNeumann {
            node = ask(nodes, node, cells[0]);
            node = ask(nodes, node, cells[2]);
            node = ask(nodes, node, cells[2 * stride]);
            node = ask(nodes, node, cells[2 * stride + 2]);
        }
        node = ask(nodes, node, cells[1]);
        node = ask(nodes, node, cells[stride]);
        node = ask(nodes, node, cells[stride + 2]);
        node = ask(nodes, node, cells[2 * stride + 1]);
        ask(nodes, node, cells[stride + 1]) as u8
    }
}

#[inline(always)]
fn ask(nodes: &[u32], node: u32, state: u8) -> u32 {
    nodes[node as usize + usize::from(state)]
}

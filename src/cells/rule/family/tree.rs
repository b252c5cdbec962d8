//! Rules from `.rule` files, as decision trees. Empty space stays empty under them. `rule/file/` reads the files.

use super::Definition;
use crate::message::Result;
use crate::rule::colours::{Rgb, distinct};
use crate::rule::file::{RuleTree, read_file};
use crate::rule::names;
use crate::rule::neighbourhood::{Neighbourhood, Surroundings};
use crate::rule::spelling::Spelling;
use std::rc::Rc;

const WIREWORLD: &str = include_str!("../WireWorld.rule");

/// The cells that a tree asks about, in order. The first four are the corners.
const QUESTIONS: [(i64, i64); 9] = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)];

impl Definition for Rc<RuleTree> {
    /// Knows the one tree that is built in. The others are in the rule book.
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        let built_in = |tree| Rc::new(RuleTree { source: None, ..Rc::unwrap_or_clone(tree) });
        (!spelling.is_base && names::simplified(spelling.text) == "wireworld")
            .then(|| read_file(WIREWORLD).map(built_in))
    }

    fn spelling(&self) -> String {
        self.name.clone()
    }

    fn states(&self) -> u16 {
        self.states
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        let asked = if self.neighbourhood == Neighbourhood::VonNeumann { &QUESTIONS[4..] } else { &QUESTIONS };
        asked.iter().fold(self.root, |node, &(dx, dy)| self.nodes[node as usize + usize::from(around.at(dx, dy))]) as u8
    }

    fn is_alive(&self, state: u8) -> bool {
        state != 0
    }

    fn yields_to_rule_file(&self) -> bool {
        true
    }

    fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        self.colours.get(state).copied().or(state.checked_sub(2).map(distinct))
    }

    fn state_names(&self) -> &'static [&'static str] {
        if self.name == "WireWorld" { &[text!("Electron head"), text!("Electron tail"), text!("Wire")] } else { &[] }
    }
}

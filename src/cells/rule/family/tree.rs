//! Rules from `.rule` files, as decision trees. Empty space stays empty under them. `rule/file/` reads the files.

use super::Definition;
use crate::message::{Message, Result};
use crate::rule::colours::{Rgb, distinct};
use crate::rule::file::{RuleTree, read_file};
use crate::rule::names;
use crate::rule::neighbourhood::{Neighbourhood, Surroundings};
use crate::rule::spelling::Spelling;
use std::rc::Rc;

const WIREWORLD: &str = include_str!("../WireWorld.rule");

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
        self.decide(&around.nearest(), 3)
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

    fn state_name(&self, state: u8) -> Option<Message> {
        if let Some((_, name)) = self.state_names.iter().rfind(|(named, _)| *named == state) {
            return Some(message!("{0}", name));
        }
        let names = [text!("Electron head"), text!("Electron tail"), text!("Wire")];
        let name = names.get(usize::from(state.checked_sub(1)?)).filter(|_| self.name == "WireWorld")?;
        Some(Message::new(name, &[]))
    }
}

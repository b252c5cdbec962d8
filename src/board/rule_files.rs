//! What the name of a rule file means on a board.
//!
//! The board's book holds the files that the person has opened. A table that comes inside a link or a pattern file
//! belongs to that document. It never enters the book, so it cannot replace the person's own table of that name.

use super::state::Board;
use crate::document::Event;
use crate::message::Result;
use crate::rule::{Rule, RuleBook, RuleTree};
use crate::sim::Edit;
use std::rc::Rc;

impl Board {
    /// The person's rule files. Any other name may mean a table that the document has used.
    pub(super) fn known_rules(&self) -> RuleBook {
        let history = self.document.history();
        let mut book = RuleBook::default();
        book.remember(&history.start.rule());
        for entry in &history.edits {
            if let Edit::Rule(rule) = &entry.edit {
                book.remember(rule);
            }
        }
        book.remember(&self.document.moment().rule());
        book.add_all(&self.book);
        book
    }

    /// The same, except that the name of the rule on the board always means the table that is running.
    pub(super) fn rules_in_use(&self) -> RuleBook {
        let mut book = self.known_rules();
        book.remember(&self.document.moment().rule());
        book
    }

    /// A board that runs an earlier table of this name goes over to the new one.
    pub(super) fn add_rule(&mut self, tree: Rc<RuleTree>) -> Result<Vec<Event>> {
        let name = tree.name.clone();
        let source = tree.source.clone().unwrap_or_default();
        let rule = self.document.moment().rule();
        let mut book = self.book.clone();
        book.add(tree);
        let is_replaced = rule.source().is_some() && rule.parts().family == name;
        let mut events = if is_replaced { self.set_rule(Rule::parse(&rule.to_string(), &book)?)? } else { Vec::new() };
        if let Some(Event::Edited { losses, .. }) = events.last_mut() {
            losses.insert(0, message!("The board now follows the new table of {0}.", name));
        }
        self.book = book;
        self.surroundings += 1;
        self.warnings.clear();
        events.insert(0, Event::RuleAdded { name, source });
        Ok(events)
    }
}

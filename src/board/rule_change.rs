//! Carrying cells over to another rule or grid, and saying what that cost.

use super::Board;
use super::scene::{Cells, Operation, Setup};
use crate::format::PatternFile;
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use crate::rule::{Carried, Rule, carry_over};
use std::rc::Rc;

impl Board {
    /// Keeps the cells, and returns warnings about those that had to change. A world leaves its living cells behind.
    pub(crate) fn set_rule(&mut self, text: &str) -> Result<Vec<Message>> {
        let rule = Rule::parse(text, &self.book)?;
        let PatternFile { pattern: before, rule: old_rule, generation, about } = self.scene.moment().document();
        if self.setup().is_some() && rule == old_rule {
            return Ok(Vec::new());
        }
        let Carried { pattern, warnings, .. } = carry_over(&before, &old_rule, &rule)?;
        if self.world().is_some() {
            self.open(PatternFile { pattern, rule, generation, about }.into());
        } else {
            let bytes = pattern.bytes_not_shared_with(&Pattern::default());
            let after = Cells { setup: Rc::new(Setup { rule, about, classic: None }), pattern, generation };
            self.edit(false, bytes, Operation::Cells(Box::new(move |cells| *cells = after.clone())))?;
        }
        Ok(warnings)
    }
}

//! Carrying cells over to another rule or grid, and saying what that cost.

use super::Board;
use super::scene::{Cells, Operation, Setup};
use crate::format::PatternFile;
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use crate::rule::{Family, Rule};
use num_bigint::{BigInt, BigUint};
use std::rc::Rc;

impl Board {
    /// Keeps the cells, and returns warnings about those that had to change. A world leaves its living cells behind.
    pub(crate) fn set_rule(&mut self, text: &str) -> Result<Vec<Message>> {
        let rule = Rule::parse(text, &self.book)?;
        let PatternFile { pattern: before, rule: old_rule, generation, about } = self.scene.moment().document();
        if self.setup().is_some() && rule == old_rule {
            return Ok(Vec::new());
        }
        let mut warnings = Vec::new();
        let pattern = onto_grid(&with_states_of(&before, &old_rule, &rule, &mut warnings), &rule, &mut warnings)?;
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

/// The cells in states that the new rule has.
pub(super) fn with_states_of(pattern: &Pattern, old: &Rule, new: &Rule, warnings: &mut Vec<Message>) -> Pattern {
    let is_history = |rule: &Rule| matches!(rule.family, Family::History(_));
    if is_history(old) && !is_history(new) && pattern.max_state() > 1 {
        warnings.push(message!("The marks of the History rule were left out; its live cells remain."));
        pattern.with_states(&|state| state % 2)
    } else if u16::from(pattern.max_state()) >= new.states() {
        warnings.push(message!("Cells in states that the rule {0} lacks are now in state 1.", new));
        pattern.with_states(&|state| if u16::from(state) < new.states() { state } else { 1 })
    } else {
        pattern.clone()
    }
}

/// Cells that are partly off the rule's grid are moved to its middle, if more of them then fit.
fn onto_grid(pattern: &Pattern, rule: &Rule, warnings: &mut Vec<Message>) -> Result<Pattern> {
    let mut kept = rule.grid.clip(pattern);
    if let Some(bounds) = pattern.bounds().filter(|_| kept != *pattern) {
        let to_middle = |start: BigInt, length: BigInt| -start - (length >> 1u32);
        let centred = pattern.translated(&to_middle(bounds.x, bounds.width), &to_middle(bounds.y, bounds.height))?;
        let centred = rule.grid.clip(&centred);
        if centred.population() > kept.population() {
            kept = centred;
        }
        warnings.extend(left_out(pattern, &kept));
    }
    Ok(kept)
}

pub(super) fn left_out(all: &Pattern, kept: &Pattern) -> Option<Message> {
    let lost = all.population() - kept.population();
    (lost != BigUint::ZERO).then(|| message!("Cells that did not fit on the grid were left out: {0}.", lost))
}

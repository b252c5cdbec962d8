//! What the board needs to know about a rule.

use crate::rule::{Family, Grid, Rule};

impl Rule {
    pub(super) fn is_alive(&self, state: u8) -> bool {
        match self.family {
            Family::History(_) => state % 2 == 1,
            Family::Tree(_) => state != 0,
            _ => state == 1,
        }
    }

    pub(super) fn range(&self) -> i64 {
        if let Family::LargerThanLife(rule) = &self.family { rule.range.into() } else { 1 }
    }

    /// Whether cells appear all over the grid, which must therefore be bounded.
    pub(super) fn fills_space(&self) -> bool {
        matches!(&self.family, Family::LargerThanLife(rule) if rule.birth.iter().any(|span| span.0 == 0))
    }

    /// Whether odd generations are shown inverted, and so follow another rule than even ones.
    pub(super) fn alternates(&self) -> bool {
        matches!(&self.family, Family::TwoState(table) if table.lives(0) && !table.lives(511))
    }

    /// The same rule on the endless plane, if it can run there.
    pub(super) fn without_grid(&self) -> Self {
        Self { grid: if self.fills_space() { self.grid } else { Grid::UNBOUNDED }, family: self.family.clone() }
    }
}

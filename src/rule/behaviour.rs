//! What can be told of a rule without running it.

use super::{Family, Grid, Rule, Transitions};
use crate::pattern::Pattern;

/// The state of a History rule that is never born and kills its neighbours.
pub const WALL: u8 = 6;

impl Rule {
    pub fn is_alive(&self, state: u8) -> bool {
        match self.family {
            Family::History(_) => state % 2 == 1,
            Family::Tree(_) => state != 0,
            _ => state == 1,
        }
    }

    pub fn range(&self) -> i64 {
        if let Family::LargerThanLife(rule) = &self.family { rule.range.into() } else { 1 }
    }

    /// Whether cells appear all over the grid, which must therefore be bounded.
    pub fn fills_space(&self) -> bool {
        matches!(&self.family, Family::LargerThanLife(rule) if rule.birth.iter().any(|span| span.0 == 0))
    }

    /// Whether odd generations are shown inverted, and so follow another rule than even ones.
    pub fn alternates(&self) -> bool {
        matches!(&self.family, Family::TwoState(table) if table.lives(0) && !table.lives(511))
    }

    /// The same rule on the endless plane, if it can run there.
    pub fn without_grid(&self) -> Self {
        Self { grid: if self.fills_space() { self.grid } else { Grid::UNBOUNDED }, family: self.family.clone() }
    }

    /// Whether the rule has two states and treats a pattern alike however it is turned or mirrored.
    pub fn has_apgcodes(&self) -> bool {
        let is_symmetric = |table: &Transitions, order: [usize; 9]| {
            let turned = |cells: usize| order.iter().fold(0, |turned, bit| turned << 1 | cells >> bit & 1);
            (0..512).all(|cells| table.lives(cells) == table.lives(turned(cells)))
        };
        match &self.family {
            Family::TwoState(table) => {
                is_symmetric(table, [6, 7, 8, 3, 4, 5, 0, 1, 2]) && is_symmetric(table, [8, 5, 2, 7, 4, 1, 6, 3, 0])
            }
            Family::LargerThanLife(larger) => larger.states == 2,
            _ => false,
        }
    }

    /// The rule and cells without the marks of a History rule, which never come back. Walls need the rule as it is.
    pub fn without_marks(&self, pattern: Pattern) -> (Self, Pattern) {
        match &self.family {
            Family::History(table) if pattern.max_state() < WALL => (
                Self { family: Family::TwoState(table.clone()), grid: self.grid },
                pattern.with_states(&|state| state % 2),
            ),
            _ => (self.clone(), pattern),
        }
    }
}

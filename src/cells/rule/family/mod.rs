//! The families of rules. Each is a file that implements [`Definition`], and a line in the list below.

mod generations;
mod history;
mod larger_than_life;
mod tree;
mod two_state;
mod verdict;

pub use generations::Generations;
pub use history::History;
pub use larger_than_life::{LargerThanLife, Shape};
pub use two_state::TwoState;

use super::colours::{Rgb, distinct};
use super::counts::Counts;
use super::file::RuleTree;
use super::grid::Grid;
use super::neighbourhood::{Neighbourhood, Surroundings};
use super::spelling::Spelling;
use crate::message::{Message, Result};
use std::ops::Deref;
use std::rc::Rc;

macro_rules! families {
    ($($name:ident($definition:ty),)*) => {
        /// A rule without its grid. It has the methods of [`Definition`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum Family {
            $($name($definition),)*
        }

        impl Deref for Family {
            type Target = dyn Definition;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(definition) => definition,)*
                }
            }
        }

        impl Family {
            /// The first family that reads the text, or else the first refusal. `None` if it looks like none of them.
            pub(super) fn parse(spelling: Spelling) -> Option<Result<Self>> {
                let attempts = [$(<$definition>::parse(spelling).map(|result| result.map(Self::$name)),)*];
                attempts.into_iter().flatten().min_by_key(Result::is_err)
            }
        }
    };
}

// The more particular spellings come first, as their refusals say more.
families! {
    History(History),
    LargerThanLife(LargerThanLife),
    Generations(Generations),
    TwoState(TwoState),
    Tree(Rc<RuleTree>),
}

/// All that is known of a family outside its kernel. Only the first five methods have no default.
pub trait Definition {
    /// Gives `None` if the text is no attempt at a rule of this family.
    fn parse(spelling: Spelling) -> Option<Result<Self>>
    where
        Self: Sized;

    /// The canonical spelling, which `parse` reads back.
    fn spelling(&self) -> String;

    fn states(&self) -> u16;

    /// The lattice, which also decides how cells are drawn.
    fn neighbourhood(&self) -> Neighbourhood;

    /// What the rule means, stated plainly. The family's kernel gives the same, faster.
    fn next_state(&self, around: &Surroundings) -> u8;

    fn is_alive(&self, state: u8) -> bool {
        state == 1
    }

    /// How far away the furthest neighbour is.
    fn range(&self) -> i64 {
        1
    }

    /// Whether the cell at an offset within the range is a neighbour. The cell itself is not.
    fn is_neighbour(&self, dx: i64, dy: i64) -> bool {
        self.neighbourhood().contains(dx, dy)
    }

    /// The offsets of the neighbours that are alive, in reading order.
    fn live_neighbours(&self, around: &Surroundings) -> Vec<(i64, i64)> {
        let range = self.range();
        let offsets = (-range..=range).flat_map(|dy| (-range..=range).map(move |dx| (dx, dy)));
        offsets.filter(|&(dx, dy)| self.is_neighbour(dx, dy) && self.is_alive(around.at(dx, dy))).collect()
    }

    /// What happens to the cell next, worded to follow the count of its live neighbours: “dies of loneliness”.
    fn fate(&self, around: &Surroundings) -> Message {
        match (around.state(), self.next_state(around)) {
            (state, next) if state == next => message!("stays in state {0}", state),
            (state, next) => message!("goes from state {0} to state {1} by the rule’s table", state, next),
        }
    }

    /// The grid as the rule will run on it, unless it cannot. `name` is what messages call the rule.
    fn fit(&self, grid: Grid, _name: &str) -> Result<Grid> {
        Ok(grid)
    }

    /// Whether a rule file whose name spells this rule is meant instead.
    fn yields_to_rule_file(&self) -> bool {
        false
    }

    /// The text of the user's `.rule` file, if that is where the rule comes from.
    fn source(&self) -> Option<&str> {
        None
    }

    /// Whether empty space comes alive, so that some or all generations are stored inverted.
    fn has_b0(&self) -> bool {
        false
    }

    /// Whether only odd generations are stored inverted, and so follow another rule than even ones.
    fn alternates(&self) -> bool {
        false
    }

    /// Whether cells appear all over the grid, which must therefore be bounded.
    fn fills_space(&self) -> bool {
        false
    }

    /// Whether there are two states, and a pattern fares alike however it is turned or mirrored.
    fn has_apgcodes(&self) -> bool {
        false
    }

    /// Whether the states above 1 are notes on a two-state rule, which other rules leave out.
    fn has_marks(&self) -> bool {
        false
    }

    /// The rule beneath the marks, if live cells fare the same under it when no state is higher than this.
    fn unmarked(&self, _max_state: u8) -> Option<Family> {
        None
    }

    /// `None` follows the theme.
    fn colour(&self, state: usize) -> Option<Rgb> {
        state.checked_sub(2).map(distinct)
    }

    /// Whether the states from 2 on are stages of dying.
    fn fades(&self) -> bool {
        false
    }

    /// From state 1 on, if they have names.
    fn state_names(&self) -> &'static [&'static str] {
        &[]
    }

    fn counts(&self) -> Option<Counts> {
        None
    }

    /// A sentence about a rule that has no counts.
    fn description(&self) -> Message {
        message!("This rule is a table that gives the next state for each arrangement of neighbours.")
    }
}

//! The families of rules. Each is a file that implements [`Definition`], and a line in the list below.

mod base;
mod generations;
mod history;
mod investigator;
mod larger_than_life;
mod super_rule;
mod tree;
mod two_state;
mod verdict;

pub use base::{MarkedStates, stored};
pub use generations::Generations;
pub use history::History;
pub use investigator::Investigator;
pub use larger_than_life::LargerThanLife;
pub use super_rule::Super;
pub use two_state::TwoState;

use super::colours::{Rgb, distinct};
use super::counts::Counts;
use super::file::RuleTree;
use super::grid::Grid;
use super::neighbourhood::{Lattice, Neighbourhood, Surroundings};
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
    Super(Super),
    Investigator(Investigator),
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

    /// Which of the nearest cells are neighbours.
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

    fn lattice(&self) -> Lattice {
        if self.neighbourhood() == Neighbourhood::Hexagonal { Lattice::Hexagonal } else { Lattice::Square }
    }

    /// What the place at an offset within the range counts for, from a cell that does not point up. It is 0 for one
    /// that is no neighbour.
    fn weight(&self, dx: i64, dy: i64) -> i32 {
        self.neighbourhood().contains(dx, dy).into()
    }

    /// What a neighbour in some state counts for, to a cell in the state `own`.
    fn weight_of_state(&self, state: u8, _own: u8) -> i32 {
        self.is_alive(state).into()
    }

    /// Visits each neighbour in reading order, with its offset and what it adds to the cell's count.
    fn for_each_neighbour(&self, around: &Surroundings, visit: &mut dyn FnMut(i64, i64, i32)) {
        let range = self.range();
        let down = if self.lattice().points_up(around.is_odd_place) { -1 } else { 1 };
        for dy in -range..=range {
            for dx in -range..=range {
                let weight = self.weight(dx, down * dy);
                if weight != 0 {
                    visit(dx, dy, weight * self.weight_of_state(around.at(dx, dy), around.state()));
                }
            }
        }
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

    fn marks(&self) -> MarkedStates {
        MarkedStates::None
    }

    /// The two-state rule beneath the marks.
    fn base(&self) -> Option<Family> {
        None
    }

    /// A state as 0 or 1, if live cells would fare the same under the base rule.
    fn unmarked(&self, state: u8) -> u8 {
        state
    }

    /// What stands for a state under a rule that has the same marks, but lacks that state.
    fn simplified(&self, _state: u8) -> u8 {
        1
    }

    /// `None` follows the theme.
    fn colour(&self, state: usize) -> Option<Rgb> {
        state.checked_sub(2).map(distinct)
    }

    /// Whether the states from 2 on are stages of dying.
    fn fades(&self) -> bool {
        false
    }

    fn state_name(&self, _state: u8) -> Option<Message> {
        None
    }

    fn counts(&self) -> Option<Counts> {
        None
    }

    /// A sentence about a rule that has no counts.
    fn description(&self) -> Message {
        message!("This rule is a table that gives the next state for each arrangement of neighbours.")
    }
}

//! Rules and grid shapes, as plain values. What sets one family of rules apart from another is in `family/`.

mod arrangements;
mod book;
mod carry;
mod colours;
mod counts;
mod family;
mod file;
mod grid;
mod names;
mod neighbourhood;
mod parts;
mod seam;
mod shape;
mod spans;
mod spelling;
mod states;
mod transitions;

pub use book::RuleBook;
pub use carry::{carry_over, centring, left_out, with_states_of, without_lacking_states};
pub use colours::Rgb;
pub use counts::Counts;
pub use family::*;
pub use file::{RuleTree, read_file};
pub use grid::{Grid, Topology};
pub use names::{NamedRule, search_names};
pub use neighbourhood::{Lattice, Neighbourhood, Surroundings};
pub use parts::{GridParts, RuleParts};
pub use seam::{Motion, Seam};
pub use shape::Shape;
pub use states::States;
pub use transitions::Transitions;

use crate::message::Result;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub family: Family,
    pub grid: Grid,
}

impl Rule {
    /// A family on the grid that is asked for, or on the nearest that it can have. `name` is what messages call it.
    fn new(mut family: Family, grid: Grid, name: &str) -> Result<Self> {
        let grid = family.fit(grid, name)?;
        if let Family::LargerThanLife(rule) = &mut family {
            rule.lay_on(&grid);
        }
        Ok(Self { family, grid })
    }

    /// Conway's rule on the unbounded plane.
    pub fn life() -> Self {
        Self::two_state(Transitions::totalistic(Neighbourhood::Moore, 1 << 3, 1 << 2 | 1 << 3))
    }

    pub fn two_state(transitions: Transitions) -> Self {
        Self { family: Family::TwoState(TwoState(transitions)), grid: Grid::UNBOUNDED }
    }

    /// The table of a plain two-state rule of range 1.
    pub fn as_two_state(&self) -> Option<&Transitions> {
        if let Family::TwoState(TwoState(transitions)) = &self.family { Some(transitions) } else { None }
    }

    pub fn states(&self) -> u16 {
        self.family.states()
    }

    pub fn lattice(&self) -> Lattice {
        self.family.lattice()
    }

    pub fn range(&self) -> i64 {
        self.family.range()
    }

    pub fn is_alive(&self, state: u8) -> bool {
        self.family.is_alive(state)
    }

    pub fn has_b0(&self) -> bool {
        self.family.has_b0()
    }

    pub fn source(&self) -> Option<&str> {
        self.family.source()
    }

    /// A colour for each state. One that has none follows the theme.
    pub fn colours(&self) -> Vec<Option<Rgb>> {
        (0..self.states().into()).map(|state| self.family.colour(state)).collect()
    }

    /// The same rule on the endless plane, if it can run there.
    pub fn without_grid(&self) -> Self {
        Self { grid: if self.family.fills_space() { self.grid } else { Grid::UNBOUNDED }, family: self.family.clone() }
    }
}

/// The canonical spelling, which [`Rule::parse`] reads back.
impl Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.family.spelling(), self.grid)
    }
}

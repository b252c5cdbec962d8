//! History rules: a two-state rule on the odd states, with states that remember, mark and wall off cells.

use super::two_state::TwoState;
use super::verdict::Verdict;
use super::{Definition, Family};
use crate::message::{Message, Result};
use crate::rule::colours::Rgb;
use crate::rule::counts::Counts;
use crate::rule::neighbourhood::{NEAREST, Neighbourhood, Surroundings};
use crate::rule::spelling::{self, Spelling};
use crate::rule::transitions::Transitions;

const ON: u8 = 1;
const ONCE_ON: u8 = 2;
const MARKED_ON: u8 = 3;
const MARKED_OFF: u8 = 4;
const ON_FROM_THE_START: u8 = 5;
/// It is never born, and kills its neighbours.
const WALL: u8 = 6;

/// From `ONCE_ON` on.
const COLOURS: [Rgb; 5] = [[120, 150, 205], [230, 159, 0], [213, 70, 60], [204, 121, 167], [125, 125, 125]];

/// The table has no B0.
#[derive(Clone, Debug, PartialEq)]
pub struct History(pub Transitions);

impl History {
    /// The next state of a cell, given whether it lives. There is no state above `WALL`.
    pub fn marked(state: u8, lives: bool) -> Option<u8> {
        Some(match (state, lives) {
            (WALL, _) | (0, false) | (ON | MARKED_ON | ON_FROM_THE_START, true) => state,
            (0 | ONCE_ON, true) => ON,
            (MARKED_OFF, true) => MARKED_ON,
            (ON | ONCE_ON, false) => ONCE_ON,
            (MARKED_ON | MARKED_OFF | ON_FROM_THE_START, false) => MARKED_OFF,
            _ => return None,
        })
    }

    fn is_killed_by_wall(&self, around: &Surroundings) -> bool {
        self.is_alive(around.state())
            && NEAREST.iter().any(|&(dx, dy)| self.is_neighbour(dx, dy) && around.at(dx, dy) == WALL)
    }
}

impl Definition for History {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        let name = spelling.name;
        Some(Family::parse(spelling.before("History")?)?.and_then(|base| match base {
            Family::TwoState(base) if base.has_b0() => Err(spelling::birth_from_nothing(name)),
            Family::TwoState(TwoState(transitions)) => Ok(Self(transitions)),
            _ => {
                Err(error!("The rule “{0}” is not supported: History goes only with two-state rules of range 1.", name))
            }
        }))
    }

    fn spelling(&self) -> String {
        let base = spelling::print(&self.0, 2, true);
        format!("{}History", if base == "B3/S23" { "Life" } else { &base })
    }

    fn states(&self) -> u16 {
        7
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.0.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        let lives = self.0.lives(around.arrangement(|state| self.is_alive(state))) && !self.is_killed_by_wall(around);
        Self::marked(around.state(), lives).unwrap_or(0)
    }

    fn is_alive(&self, state: u8) -> bool {
        state % 2 == 1
    }

    fn fate(&self, around: &Surroundings) -> Message {
        if around.state() == WALL {
            message!("never changes, being a wall")
        } else if self.is_killed_by_wall(around) {
            message!("dies, because it touches a wall")
        } else {
            Verdict::of(&self.0, around.arrangement(|state| self.is_alive(state))).fate()
        }
    }

    /// Older patterns bring `LifeHistory` with them as a rule file.
    fn yields_to_rule_file(&self) -> bool {
        true
    }

    fn has_marks(&self) -> bool {
        true
    }

    fn unmarked(&self, max_state: u8) -> Option<Family> {
        (max_state < WALL).then(|| Family::TwoState(TwoState(self.0.clone())))
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        COLOURS.get(state.checked_sub(ONCE_ON.into())?).copied()
    }

    fn state_names(&self) -> &'static [&'static str] {
        &[
            text!("Alive"),
            text!("Once alive"),
            text!("Marked, alive"),
            text!("Marked, dead"),
            text!("Alive from the start"),
            text!("Wall"),
        ]
    }

    fn counts(&self) -> Option<Counts> {
        Counts::of(&self.0, 2, true)
    }

    fn description(&self) -> Message {
        spelling::describe(&self.0, 2)
    }
}

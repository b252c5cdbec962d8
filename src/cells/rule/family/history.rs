//! History rules: a two-state rule on the odd states, with states that remember, mark and wall off cells.

use super::base::{self, MarkedStates};
use super::two_state::TwoState;
use super::verdict::NeighbourVerdict;
use super::{Definition, Family};
use crate::message::{Message, Result};
use crate::rule::colours::Rgb;
use crate::rule::counts::Counts;
use crate::rule::neighbourhood::{Neighbourhood, Surroundings};
use crate::rule::spelling::{self, Spelling};
use crate::rule::states::States;
use crate::rule::transitions::Transitions;

const ON: u8 = 1;
const ONCE_ON: u8 = 2;
const MARKED_ON: u8 = 3;
const MARKED_OFF: u8 = 4;
const ON_FROM_THE_START: u8 = 5;
/// It is never born, and kills its neighbours.
pub const WALL: u8 = 6;

/// From `ONCE_ON` on.
const COLOURS: [Rgb; 5] = [[120, 150, 205], [230, 159, 0], [213, 70, 60], [204, 121, 167], [125, 125, 125]];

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
        self.is_alive(around.state()) && base::look(&self.0, &around.nearest(), States(0)).1.has(WALL)
    }

    fn verdict(&self, around: &Surroundings) -> NeighbourVerdict {
        NeighbourVerdict::of(&base::stored(&self.0), around.arrangement(|state| self.is_alive(state)))
    }
}

impl Definition for History {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        Some(base::before(spelling, "History")?.map(Self))
    }

    fn spelling(&self) -> String {
        base::spelling(&self.0, "History")
    }

    fn states(&self) -> u16 {
        7
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.0.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        let lives = self.verdict(around).lives && !self.is_killed_by_wall(around);
        Self::marked(around.state(), lives).unwrap_or(0)
    }

    fn is_alive(&self, state: u8) -> bool {
        state % 2 == 1
    }

    fn fate(&self, around: &Surroundings) -> Message {
        let is_at_wall = around.state() == WALL || self.is_killed_by_wall(around);
        if is_at_wall { fate_at_wall(around.state()) } else { self.verdict(around).fate() }
    }

    /// Older patterns bring `LifeHistory` with them as a rule file.
    fn yields_to_rule_file(&self) -> bool {
        true
    }

    fn has_b0(&self) -> bool {
        self.0.lives(0)
    }

    fn marks(&self) -> MarkedStates {
        MarkedStates::History
    }

    fn base(&self) -> Option<Family> {
        Some(Family::TwoState(TwoState(self.0.clone())))
    }

    fn unmarked(&self, state: u8) -> u8 {
        if state == WALL { WALL } else { state % 2 }
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        colour(state)
    }

    fn state_name(&self, state: u8) -> Option<Message> {
        state_name(state)
    }

    fn counts(&self) -> Option<Counts> {
        Counts::of(&self.0, 2, "History")
    }

    fn description(&self) -> Message {
        spelling::describe(&self.0, 2)
    }
}

pub fn fate_at_wall(state: u8) -> Message {
    match state {
        WALL => message!("never changes, being a wall"),
        _ if state % 2 == 1 => message!("dies, because it touches a wall"),
        _ => message!("stays empty, because it touches a wall"),
    }
}

pub fn colour(state: usize) -> Option<Rgb> {
    COLOURS.get(state.checked_sub(ONCE_ON.into())?).copied()
}

pub fn state_name(state: u8) -> Option<Message> {
    let names = [
        text!("Alive"),
        text!("Once alive"),
        text!("Marked, alive"),
        text!("Marked, dead"),
        text!("Alive from the start"),
        text!("Wall"),
    ];
    Some(Message::new(names.get(usize::from(state.checked_sub(ON)?))?, &[]))
}

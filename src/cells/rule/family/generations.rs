//! Generations: a cell that dies fades through further states, in which it neither counts nor can be born.

use super::Definition;
use super::verdict::NeighbourVerdict;
use crate::message::{Message, Result};
use crate::rule::colours::{Rgb, blend};
use crate::rule::counts::Counts;
use crate::rule::neighbourhood::{Neighbourhood, Surroundings};
use crate::rule::spelling::{self, Spelling};
use crate::rule::transitions::Transitions;

const DYING: [Rgb; 2] = [[240, 160, 30], [130, 70, 160]];

#[derive(Clone, Debug, PartialEq)]
pub struct Generations {
    /// Without B0.
    pub transitions: Transitions,
    /// 3 to 256.
    pub states: u16,
}

impl Definition for Generations {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        let with_fading = |(transitions, states)| (states > 2).then_some(Self { transitions, states });
        spelling::parse(spelling)?.map(with_fading).transpose()
    }

    fn spelling(&self) -> String {
        spelling::print(&self.transitions, self.states, false)
    }

    fn states(&self) -> u16 {
        self.states
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.transitions.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        faded(around.state(), self.transitions.lives(around.arrangement(|state| state == 1)), self.states)
    }

    fn fate(&self, around: &Surroundings) -> Message {
        fate_if_fading(around.state(), self.states)
            .unwrap_or_else(|| NeighbourVerdict::of(&self.transitions, around.arrangement(|state| state == 1)).fate())
    }

    fn fades(&self) -> bool {
        true
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        fading_colour(state, self.states)
    }

    fn counts(&self) -> Option<Counts> {
        Counts::of(&self.transitions, self.states, "")
    }

    fn description(&self) -> Message {
        spelling::describe(&self.transitions, self.states)
    }
}

/// The next state of a cell, given whether it would live if there were only two.
pub fn faded(state: u8, lives: bool, states: u16) -> u8 {
    if state > 1 || (state == 1 && !lives) { ((u16::from(state) + 1) % states) as u8 } else { lives.into() }
}

pub fn fate_if_fading(state: u8, states: u16) -> Option<Message> {
    (state > 1).then(|| match faded(state, false, states) {
        0 => message!("fades away, whatever is around it"),
        _ => message!("goes on fading, whatever is around it"),
    })
}

pub fn fading_colour(state: usize, states: u16) -> Option<Rgb> {
    Some(blend(DYING, state.checked_sub(2)?, usize::from(states) - 2))
}

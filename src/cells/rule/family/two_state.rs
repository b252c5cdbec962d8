//! Two states on eight neighbours or fewer: B/S, non-totalistic, MAP and Wolfram rules.

use super::Definition;
use super::verdict::NeighbourVerdict;
use crate::message::{Message, Result};
use crate::rule::counts::Counts;
use crate::rule::neighbourhood::{Neighbourhood, Surroundings};
use crate::rule::spelling::{self, Spelling};
use crate::rule::transitions::Transitions;

const ALL_ALIVE: usize = 511;

/// The table is the true one, even under B0.
#[derive(Clone, Debug, PartialEq)]
pub struct TwoState(pub Transitions);

impl TwoState {
    /// The table that the stored cells follow from a generation of this parity.
    ///
    /// Under B0 the endless background comes alive. As in Golly, a generation with a live background is stored
    /// inverted: every generation if the background then stays alive, and else the odd ones.
    pub fn as_stored(&self, is_odd: bool) -> Transitions {
        let is_inverted = |is_odd: bool| self.has_b0() && (is_odd || !self.alternates());
        let flip = if is_inverted(is_odd) { ALL_ALIVE } else { 0 };
        let is_next_inverted = is_inverted(!is_odd);
        Transitions::from_fn(self.0.neighbourhood, &|cells| self.0.lives(cells ^ flip) != is_next_inverted)
    }
}

impl Definition for TwoState {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        spelling::parse(spelling)?.map(|(transitions, states)| (states == 2).then_some(Self(transitions))).transpose()
    }

    fn spelling(&self) -> String {
        spelling::print(&self.0, 2, false)
    }

    fn states(&self) -> u16 {
        2
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.0.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        self.as_stored(around.is_odd).lives(around.arrangement(|state| state == 1)).into()
    }

    fn fate(&self, around: &Surroundings) -> Message {
        NeighbourVerdict::of(&self.as_stored(around.is_odd), around.arrangement(|state| state == 1)).fate()
    }

    fn has_b0(&self) -> bool {
        self.0.lives(0)
    }

    fn alternates(&self) -> bool {
        self.has_b0() && !self.0.lives(ALL_ALIVE)
    }

    fn has_apgcodes(&self) -> bool {
        self.0.is_isotropic()
    }

    fn counts(&self) -> Option<Counts> {
        Counts::of(&self.0, 2, "")
    }

    fn description(&self) -> Message {
        spelling::describe(&self.0, 2)
    }
}

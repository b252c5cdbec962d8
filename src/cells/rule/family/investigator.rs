//! Investigator rules: a two-state rule among fixtures, which never move but kill cells, bear them or count as neighbours.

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

/// The fixtures, from state 2 on. The hues are those that people know from other programs.
const FIXTURES: [(&str, Rgb); 19] = [
    (text!("Killer, on"), [0, 170, 235]),
    (text!("Killer, off"), [220, 50, 45]),
    (text!("Always on"), [170, 170, 195]),
    (text!("Always off"), [95, 95, 95]),
    (text!("Blinking killer, on"), [215, 70, 225]),
    (text!("Blinking killer, off"), [110, 60, 170]),
    (text!("Egg, on"), [225, 195, 0]),
    (text!("Egg, off"), [150, 128, 0]),
    (text!("Blinking, on"), [130, 190, 20]),
    (text!("Blinking, off"), [20, 125, 55]),
    (text!("Blinking egg, on"), [245, 140, 10]),
    (text!("Blinking egg, off"), [150, 85, 20]),
    (text!("Inverter"), [60, 80, 240]),
    (text!("Catalyst"), [175, 175, 165]),
    (text!("Killing catalyst"), [130, 130, 130]),
    (text!("Counts for birth"), [245, 115, 140]),
    (text!("Counts for survival"), [175, 30, 165]),
    (text!("Blinking, counts for birth"), [0, 160, 135]),
    (text!("Blinking, counts for survival"), [20, 100, 90]),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Investigator(pub Transitions);

impl Investigator {
    /// The neighbours that a dead cell counts, and those that a live one does.
    pub const COUNTED: [States; 2] =
        [States::of(&[1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19]), States::of(&[1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20])];
    /// The neighbours that bring any dead cell to life, and those that kill any live one.
    pub const FORCING: [States; 2] = [States::of(&[8, 9, 12, 13, 14]), States::of(&[2, 3, 6, 7, 14, 16])];
    /// Beside these, a birth needs a parent in state 1.
    pub const CATALYSTS: States = States::of(&[15, 16]);

    pub fn next_fixture(state: u8) -> u8 {
        match state {
            6 | 10 | 12 | 19 => state + 1,
            7 | 11 | 13 | 20 => state - 1,
            _ => state,
        }
    }

    /// The next state of the middle of a 3 × 3.
    pub fn decide(&self, cells: &[u8; 9]) -> u8 {
        let Some(&counted) = Self::COUNTED.get(usize::from(cells[4])) else { return Self::next_fixture(cells[4]) };
        let state = cells[4];
        let (lives, neighbours) = base::look(&self.0, cells, counted);
        let is_barred = state == 0 && neighbours.meets(Self::CATALYSTS) && !neighbours.has(1);
        if neighbours.meets(Self::FORCING[usize::from(state)]) { 1 - state } else { u8::from(lives && !is_barred) }
    }
}

impl Definition for Investigator {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        Some(base::before(spelling, "Investigator")?.map(Self))
    }

    fn spelling(&self) -> String {
        base::spelling(&self.0, "Investigator")
    }

    fn states(&self) -> u16 {
        21
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.0.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        self.decide(&around.nearest())
    }

    fn is_alive(&self, state: u8) -> bool {
        Self::COUNTED[0].has(state)
    }

    fn weight_of_state(&self, state: u8, own: u8) -> i32 {
        Self::COUNTED[usize::from(own == 1)].has(state).into()
    }

    fn fate(&self, around: &Surroundings) -> Message {
        let state = around.state();
        let next = self.next_state(around);
        let arrangement = around.arrangement(|other| self.weight_of_state(other, state) == 1);
        let verdict = NeighbourVerdict::of(&base::stored(&self.0), arrangement);
        match (state, next, verdict.lives) {
            (2.., ..) if state == next => message!("stays in state {0}", state),
            (2.., ..) => message!("changes from state {0} to state {1}", state, next),
            (0, 1, false) => message!("is born, because it touches an egg or an inverter"),
            (1, 0, true) => message!("dies, because it touches a killer or an inverter"),
            (0, 0, true) => message!("stays empty, because a catalyst needs a plain live cell to help it"),
            _ => verdict.fate(),
        }
    }

    fn yields_to_rule_file(&self) -> bool {
        true
    }

    fn has_b0(&self) -> bool {
        self.0.lives(0)
    }

    fn marks(&self) -> MarkedStates {
        MarkedStates::Investigator
    }

    fn base(&self) -> Option<Family> {
        Some(Family::TwoState(TwoState(self.0.clone())))
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        Some(FIXTURES.get(state.checked_sub(2)?)?.1)
    }

    fn state_name(&self, state: u8) -> Option<Message> {
        let name = state.checked_sub(2).map_or(Some(text!("Alive")), |later| Some(FIXTURES.get(usize::from(later))?.0));
        Some(Message::new(name?, &[]))
    }

    fn counts(&self) -> Option<Counts> {
        Counts::of(&self.0, 2, "Investigator")
    }

    fn description(&self) -> Message {
        spelling::describe(&self.0, 2)
    }
}

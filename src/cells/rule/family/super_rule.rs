//! Super rules: History with more states, for colours that births inherit, and for labels that change when touched.
//!
//! The odd states are alive. Those from 9 on are colours: 9 and 11 leave trails of their own, and the others leave none.

use super::base::{self, MarkedStates};
use super::history::{self, History, WALL};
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

/// What crosses these leaves no more trail.
const GATE_ON: u8 = 7;
const GATE_OFF: u8 = 8;
const FIRST_WITHOUT_TRAIL: u8 = 13;
const VANISHING: u8 = 14;
const ALIVE: u32 = 0x2aa_aaaa;

/// From `GATE_ON` on. The hues are those that people know from other programs, as tones that show on any ground.
#[rustfmt::skip]
const COLOURS: [Rgb; 19] = [
    [240, 90, 170], [140, 60, 160], [20, 165, 240], [90, 125, 165], [30, 190, 175], [70, 140, 110], [165, 165, 190],
    [245, 95, 65], [240, 125, 115], [200, 110, 140], [245, 150, 20], [200, 175, 125], [0, 200, 220], [160, 160, 160],
    [150, 195, 60], [230, 160, 175], [20, 200, 110], [75, 75, 85], [235, 20, 120],
];

#[derive(Clone, Debug, PartialEq)]
pub struct Super(pub Transitions);

impl Super {
    pub const COLOURED: States = States(ALIVE >> 9 << 9);
    pub const WITH_OWN_TRAIL: States = States::of(&[9, 11]);
    pub const PLAIN: States = States::of(&[1, 5]);
    pub const MARKED: States = States::of(&[3]);
    pub const GATE: States = States::of(&[GATE_ON]);

    /// Each label, the neighbours that change it, and what it becomes.
    pub const LABELS: [(u8, States, u8); 5] = [
        (16, States(ALIVE | 1 << VANISHING), VANISHING),
        (18, States::of(&[22]), 22),
        (20, States::of(&[18]), 18),
        (22, States::of(&[20]), 20),
        (24, States(ALIVE | 1 << VANISHING | 1 << 18), 18),
    ];

    /// The next state of a cell, or `None` for a birth whose state comes from its parents. It `is_prompted` if it is a
    /// label with a neighbour that changes it.
    pub fn marked(state: u8, lives: bool, touches_wall: bool, is_prompted: bool) -> Option<u8> {
        let is_alive = state % 2 == 1;
        Some(match (state, lives && !(is_alive && touches_wall)) {
            (GATE_ON | GATE_OFF | FIRST_WITHOUT_TRAIL.., _) if touches_wall => 0,
            (_, true) if is_alive => state,
            (3..=WALL, lives) => History::marked(state, lives)?,
            (GATE_OFF, true) => GATE_ON,
            (_, true) => return None,
            (..FIRST_WITHOUT_TRAIL, false) => state + state % 2,
            _ if is_alive || state == VANISHING => 0,
            _ => Self::LABELS.iter().find(|label| is_prompted && label.0 == state).map_or(state, |label| label.2),
        })
    }

    /// The state of a birth among these neighbours.
    fn inherited(neighbours: States) -> u8 {
        let colours = neighbours.0 & Self::COLOURED.0;
        let has_trail = neighbours.meets(Self::WITH_OWN_TRAIL);
        let is_plain = neighbours.meets(Self::PLAIN);
        if colours.is_power_of_two()
            && !is_plain
            && !neighbours.meets(if has_trail { Self::MARKED } else { Self::GATE })
        {
            colours.ilog2() as u8
        } else if is_plain || has_trail || neighbours.meets(Self::MARKED) {
            1
        } else {
            FIRST_WITHOUT_TRAIL
        }
    }

    /// The next state of the middle of a 3 × 3.
    pub fn decide(&self, cells: &[u8; 9]) -> u8 {
        let state = cells[4];
        let (lives, neighbours) = base::look(&self.0, cells, States(ALIVE));
        let is_prompted = state > VANISHING
            && Self::LABELS.iter().any(|&(label, prompts, _)| label == state && neighbours.meets(prompts));
        Self::marked(state, lives, neighbours.has(WALL), is_prompted).unwrap_or_else(|| Self::inherited(neighbours))
    }

    fn verdict(&self, around: &Surroundings) -> NeighbourVerdict {
        NeighbourVerdict::of(&base::stored(&self.0), around.arrangement(|state| self.is_alive(state)))
    }
}

impl Definition for Super {
    fn parse(spelling: Spelling) -> Option<Result<Self>> {
        Some(base::before(spelling, "Super")?.map(Self))
    }

    fn spelling(&self) -> String {
        base::spelling(&self.0, "Super")
    }

    fn states(&self) -> u16 {
        26
    }

    fn neighbourhood(&self) -> Neighbourhood {
        self.0.neighbourhood
    }

    fn next_state(&self, around: &Surroundings) -> u8 {
        self.decide(&around.nearest())
    }

    fn is_alive(&self, state: u8) -> bool {
        state % 2 == 1
    }

    fn fate(&self, around: &Surroundings) -> Message {
        let state = around.state();
        let next = self.next_state(around);
        let verdict = self.verdict(around);
        if state == WALL || verdict.lives && !self.is_alive(next) {
            history::fate_at_wall(state)
        } else if state != next && !self.is_alive(state) && !self.is_alive(next) {
            message!("changes from state {0} to state {1}", state, next)
        } else {
            verdict.fate()
        }
    }

    fn yields_to_rule_file(&self) -> bool {
        true
    }

    fn has_b0(&self) -> bool {
        self.0.lives(0)
    }

    fn marks(&self) -> MarkedStates {
        MarkedStates::History
    }

    /// Beside a wall some dead states bar a birth, but without one only walls matter.
    fn unmarked(&self, state: u8) -> u8 {
        if state == WALL { WALL } else { state % 2 }
    }

    fn base(&self) -> Option<Family> {
        Some(Family::TwoState(TwoState(self.0.clone())))
    }

    fn simplified(&self, state: u8) -> u8 {
        match state {
            GATE_ON | GATE_OFF => state - 4,
            10 | 12 => 2,
            _ => state % 2,
        }
    }

    fn colour(&self, state: usize) -> Option<Rgb> {
        state.checked_sub(GATE_ON.into()).map_or(history::colour(state), |later| COLOURS.get(later).copied())
    }

    fn state_name(&self, state: u8) -> Option<Message> {
        Some(match state {
            ..GATE_ON => return history::state_name(state),
            GATE_ON => message!("Trail stopper, alive"),
            GATE_OFF => message!("Trail stopper, dead"),
            9 | 11 => message!("Alive, with trail {0}", state / 2 - 2),
            10 | 12 => message!("Trail {0}", state / 2 - 3),
            VANISHING => message!("Vanishing label"),
            16 => message!("Removable label"),
            18 | 20 | 22 => message!("Cycling label {0}", state / 2 - 8),
            24 => message!("Hidden label"),
            _ => message!("Alive, no trail {0}", state / 2 - 5),
        })
    }

    fn counts(&self) -> Option<Counts> {
        Counts::of(&self.0, 2, "Super")
    }

    fn description(&self) -> Message {
        spelling::describe(&self.0, 2)
    }
}

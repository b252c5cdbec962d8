//! The two-state rule that History, Super and Investigator add their states to.

use super::two_state::TwoState;
use super::{Definition, Family};
use crate::message::Result;
use crate::rule::neighbourhood::Neighbourhood;
use crate::rule::spelling::{self, Spelling};
use crate::rule::states::States;
use crate::rule::transitions::Transitions;

/// Whose meaning the states above 1 have. Cells keep them only on the way to a rule with the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkedStates {
    None,
    /// Super has these too, and more.
    History,
    Investigator,
}

/// The rule that stands before a suffix. It may have birth on 0 if every generation is then stored inverted.
pub fn before(spelling: Spelling, suffix: &str) -> Option<Result<Transitions>> {
    let name = spelling.name;
    Some(Family::parse(spelling.before(suffix)?)?.and_then(|base| match base {
        Family::TwoState(base) if base.alternates() => Err(error!(
            "The rule “{0}” has birth on 0 neighbours, so with {1} it must also let a cell survive with all of them.",
            name, suffix
        )),
        Family::TwoState(TwoState(transitions)) => Ok(transitions),
        _ => {
            Err(error!("The rule “{0}” is not supported: {1} goes only with two-state rules of range 1.", name, suffix))
        }
    }))
}

pub fn spelling(base: &Transitions, suffix: &str) -> String {
    let base = spelling::print(base, 2, true);
    format!("{}{suffix}", if base == "B3/S23" { "Life" } else { &base })
}

/// The table that the stored cells follow.
pub fn stored(base: &Transitions) -> Transitions {
    TwoState(base.clone()).as_stored(false)
}

/// Whether the middle of a 3 × 3 lives if those in some states count as alive, and the states of its neighbours.
#[inline(always)]
pub fn look(base: &Transitions, &[nw, n, ne, w, own, e, sw, s, se]: &[u8; 9], alive: States) -> (bool, States) {
    let set = |state: u8| 1 << (state % 32);
    let bit = |state: u8| (alive.0 >> (state % 32) & 1) as usize;
    let row = |a, b, c| bit(a) << 2 | bit(b) << 1 | bit(c);
    let arrangement = row(nw, n, ne) << 6 | row(w, own, e) << 3 | row(sw, s, se);
    let corners = match base.neighbourhood {
        Neighbourhood::Moore => set(nw) | set(se) | set(ne) | set(sw),
        Neighbourhood::Hexagonal => set(nw) | set(se),
        Neighbourhood::VonNeumann => 0,
    };
    let neighbours = corners | set(n) | set(w) | set(e) | set(s);
    (if base.lives(0) { !base.lives(arrangement ^ 511) } else { base.lives(arrangement) }, States(neighbours))
}

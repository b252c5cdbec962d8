//! Investigator rules: a two-state rule among fixtures that kill cells, bear them or count as neighbours.

use super::circuit::{Circuit, MIDDLE, Signal};
use super::marks::{PLANES, any_neighbour, cells_among, of_state};
use super::two_state;
use crate::rule::{Investigator, States, stored};

const STATES: u8 = 21;

#[inline(never)]
pub fn circuit(Investigator(rule): &Investigator) -> Circuit {
    let mut built = Circuit::new(9 * PLANES);
    let circuit = &mut built;
    let touches = |circuit: &mut Circuit, states: States| {
        let cells = cells_among(circuit, states, STATES);
        any_neighbour(circuit, cells, rule.neighbourhood)
    };
    // Only cells in the states 0 and 1 follow the rule, so the lowest bit tells which this one is.
    let [when_dead, when_alive] = Investigator::COUNTED;
    let is_alive = Circuit::input(0, MIDDLE);
    let mut counted = cells_among(circuit, when_dead, STATES);
    for (counted, differs) in counted.iter_mut().zip(cells_among(circuit, States(when_dead.0 ^ when_alive.0), STATES)) {
        let differs = circuit.and(differs, is_alive);
        *counted = circuit.xor(*counted, differs);
    }
    counted[MIDDLE] = is_alive;
    let lives = two_state::lives(circuit, counted, &stored(rule));
    let [is_born, is_killed] = Investigator::FORCING.map(|states| touches(circuit, states));
    let catalyst = touches(circuit, Investigator::CATALYSTS);
    let helper = touches(circuit, States::of(&[1]));
    let is_barred = circuit.and_not(catalyst, helper);
    let may_be_born = circuit.and_not(lives, is_barred);
    // Whether it is alive next if it is dead now, and if it is alive now.
    let outcomes: [Signal; 2] = [circuit.or(is_born, may_be_born), circuit.and_not(lives, is_killed)];
    let next = |state, bits: usize| if state > 1 { Investigator::next_fixture(state) } else { bits as u8 >> state & 1 };
    for plane in 0..PLANES {
        let output = of_state(circuit, STATES, &outcomes, &|state, bits| next(state, bits) >> plane & 1 == 1);
        circuit.outputs.push(output);
    }
    built
}

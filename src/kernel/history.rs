//! History rules: a two-state rule on the odd states, with states that remember, mark and wall off cells.

use super::circuit::{Circuit, MIDDLE, synthesis};
use super::two_state;
use crate::rule::Transitions;

const ON: usize = 1;
const ONCE_ON: usize = 2;
const MARKED_ON: usize = 3;
const MARKED_OFF: usize = 4;
const ON_FROM_THE_START: usize = 5;
const WALL: usize = 6;

#[inline(never)]
pub fn circuit(rule: &Transitions) -> Circuit {
    let mut circuit = Circuit::new(9 * 3);
    let lives = two_state::lives(&mut circuit, std::array::from_fn(|cell| Circuit::input(0, cell)), rule);
    let walls_in_row = [0, 3, 6].map(|first| {
        let cells =
            (first..first + 3).filter(|&cell| (rule.neighbourhood.mask() | Transitions::MIDDLE) >> (8 - cell) & 1 == 1);
        let walls: Vec<_> = cells.map(|cell| circuit.and(Circuit::input(1, cell), Circuit::input(2, cell))).collect();
        circuit.any(&walls)
    });
    let touches_wall = circuit.any(&walls_in_row);
    let is_killed = circuit.and(touches_wall, Circuit::input(0, MIDDLE));
    let mut inputs = Circuit::cell(3, MIDDLE);
    inputs.push(circuit.and_not(lives, is_killed));
    for plane in 0..3 {
        let bit = |inputs: usize| next_state(inputs & 7, inputs & 8 != 0).map(|state| state >> plane & 1 == 1);
        let output = synthesis::of_inputs(&mut circuit, &inputs, &bit);
        circuit.outputs.push(output);
    }
    circuit
}

fn next_state(state: usize, lives: bool) -> Option<usize> {
    Some(match (state, lives) {
        (WALL, _) | (0, false) | (ON | MARKED_ON | ON_FROM_THE_START, true) => state,
        (0 | ONCE_ON, true) => ON,
        (MARKED_OFF, true) => MARKED_ON,
        (ON | ONCE_ON, false) => ONCE_ON,
        (MARKED_ON | MARKED_OFF | ON_FROM_THE_START, false) => MARKED_OFF,
        _ => return None,
    })
}

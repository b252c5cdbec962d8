//! History rules: a two-state rule on the odd states, with states that remember, mark and wall off cells.

use super::circuit::{Circuit, MIDDLE, synthesis};
use super::two_state;
use crate::rule::{History, Transitions, stored};

#[inline(never)]
pub fn circuit(History(rule): &History) -> Circuit {
    let mut circuit = Circuit::new(9 * 3);
    let lives = two_state::lives(&mut circuit, std::array::from_fn(|cell| Circuit::input(0, cell)), &stored(rule));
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
        let bit =
            |inputs: usize| History::marked(inputs as u8 & 7, inputs & 8 != 0).map(|state| state >> plane & 1 == 1);
        let output = synthesis::of_inputs(&mut circuit, &inputs, &bit);
        circuit.outputs.push(output);
    }
    circuit
}

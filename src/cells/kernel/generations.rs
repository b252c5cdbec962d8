//! Generations: a cell that dies fades through further states, in which it neither counts nor can be born.

use super::circuit::{Circuit, MIDDLE, Signal};
use super::{planes_for, two_state};
use crate::rule::Generations;

pub fn circuit(rule: &Generations) -> Circuit {
    let planes = planes_for(rule.states);
    let mut circuit = Circuit::new(9 * planes);
    let alive = std::array::from_fn(|cell| circuit.equals(&Circuit::cell(planes, cell), 1));
    let lives = two_state::lives(&mut circuit, alive, &rule.transitions);
    set_outputs(&mut circuit, &Circuit::cell(planes, MIDDLE), lives, rule.states);
    circuit
}

/// Makes the circuit give a cell's next state, from its state and whether it would live under the two-state rule.
pub fn set_outputs(circuit: &mut Circuit, state: &[Signal], lives: Signal, states: u16) {
    let is_fading = circuit.any(&state[1..]);
    let lives = circuit.and_not(lives, is_fading);
    let is_last = circuit.equals(state, usize::from(states) - 1);
    let is_occupied = circuit.or(state[0], is_fading);
    let stops = circuit.or(lives, is_last);
    let ages = circuit.and_not(is_occupied, stops);
    let mut carry = Signal::ONE;
    for &bit in state {
        let incremented = circuit.xor(bit, carry);
        carry = circuit.and(bit, carry);
        let next = circuit.and(incremented, ages);
        circuit.outputs.push(next);
    }
    circuit.outputs[0] = circuit.or(circuit.outputs[0], lives);
}

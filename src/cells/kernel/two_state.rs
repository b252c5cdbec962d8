//! Two states on eight neighbours or fewer: B/S, non-totalistic, MAP and Wolfram rules.

use super::circuit::{Circuit, Signal, synthesis};
use crate::rule::{Definition, Transitions, TwoState};

/// One circuit, or one for even generations and one for odd.
pub fn circuits(rule: &TwoState) -> Vec<Circuit> {
    let circuit = |is_odd: bool| {
        let mut circuit = Circuit::new(9);
        let alive = std::array::from_fn(|cell| Circuit::input(0, cell));
        circuit.outputs = vec![lives(&mut circuit, alive, &rule.as_stored(is_odd))];
        circuit
    };
    if rule.alternates() { vec![circuit(false), circuit(true)] } else { vec![circuit(false)] }
}

/// Adds gates that apply the rule, given whether each cell of the 3 × 3 is alive, in reading order.
pub fn lives(circuit: &mut Circuit, alive: [Signal; 9], rule: &Transitions) -> Signal {
    synthesis::of_neighbourhood(circuit, alive, rule.neighbourhood, &|cells| rule.lives(cells))
}

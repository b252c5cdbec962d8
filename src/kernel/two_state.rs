//! Two states on eight neighbours or fewer: B/S, non-totalistic, MAP and Wolfram rules.

use super::circuit::{Circuit, Signal, synthesis};
use crate::rule::Transitions;

const ALL_ALIVE: usize = 511;

/// One circuit, or one for even generations and one for odd.
///
/// Under B0 the endless background comes alive. As in Golly, a generation with a live background is stored inverted:
/// every generation if the background then stays alive, and else the odd ones.
pub fn circuits(rule: &Transitions) -> Vec<Circuit> {
    let circuit = |inverted_before: bool, inverted_after: bool| {
        let mut circuit = Circuit::new(9);
        let flip = if inverted_before { ALL_ALIVE } else { 0 };
        let stored = Transitions::from_fn(rule.neighbourhood, &|cells| rule.lives(cells ^ flip) != inverted_after);
        let alive = std::array::from_fn(|cell| Circuit::input(0, cell));
        circuit.outputs = vec![lives(&mut circuit, alive, &stored)];
        circuit
    };
    match (rule.lives(0), rule.lives(ALL_ALIVE)) {
        (false, _) => vec![circuit(false, false)],
        (true, true) => vec![circuit(true, true)],
        (true, false) => vec![circuit(false, true), circuit(true, false)],
    }
}

/// Adds gates that apply the rule, given whether each cell of the 3 × 3 is alive, in reading order.
pub fn lives(circuit: &mut Circuit, alive: [Signal; 9], rule: &Transitions) -> Signal {
    synthesis::of_neighbourhood(circuit, alive, rule.neighbourhood, &|cells| rule.lives(cells))
}

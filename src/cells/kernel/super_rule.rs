//! Super rules: History with colours that births inherit, and labels that change when touched.

use super::circuit::{Circuit, MIDDLE, Signal};
use super::marks::{PLANES, any_neighbour, cells_among, of_state};
use super::two_state;
use crate::rule::{States, Super, stored};

const STATES: u8 = 26;

#[inline(never)]
pub fn circuit(Super(rule): &Super) -> Circuit {
    let mut built = Circuit::new(9 * PLANES);
    let circuit = &mut built;
    let lives = two_state::lives(circuit, std::array::from_fn(|cell| Circuit::input(0, cell)), &stored(rule));
    let touches = |circuit: &mut Circuit, states: States| {
        let cells = cells_among(circuit, states, STATES);
        any_neighbour(circuit, cells, rule.neighbourhood)
    };
    let mut is_prompted = Signal::ZERO;
    for (label, prompts, _) in Super::LABELS {
        let is_label = circuit.equals(&Circuit::cell(PLANES, MIDDLE), label.into());
        let is_touched = touches(circuit, prompts);
        let both = circuit.and(is_label, is_touched);
        is_prompted = circuit.or(is_prompted, both);
    }
    let others = [lives, touches(circuit, States::of(&[6])), is_prompted];
    let marked = |state, bits: usize| Super::marked(state, bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
    let inherits = of_state(circuit, STATES, &others, &|state, bits| marked(state, bits).is_none());

    // The parents' colours agree if no bit is set in one and clear in another.
    let is_coloured = cells_among(circuit, Super::COLOURED, STATES);
    let mut colour = [Signal::ZERO; PLANES];
    let mut objections = Vec::new();
    for (plane, bit) in colour.iter_mut().enumerate().skip(1) {
        let [is_set, is_clear] = [Circuit::and, Circuit::and_not].map(|gate| {
            let cells = std::array::from_fn(|cell| gate(circuit, is_coloured[cell], Circuit::input(plane, cell)));
            any_neighbour(circuit, cells, rule.neighbourhood)
        });
        *bit = is_set;
        objections.push(circuit.and(is_set, is_clear));
    }
    let [plain, marked_on, gate, trail] =
        [Super::PLAIN, Super::MARKED, Super::GATE, Super::WITH_OWN_TRAIL].map(|states| touches(circuit, states));
    objections.extend([plain, circuit.and(marked_on, trail), circuit.and_not(gate, trail)]);
    let has_colour = circuit.or(colour[3], colour[4]);
    let is_opposed = circuit.any(&objections);
    let takes_colour = circuit.and_not(has_colour, is_opposed);
    let is_not_13 = circuit.any(&[takes_colour, plain, marked_on, trail]);
    let takes_colour = circuit.and(inherits, takes_colour);
    let takes_13 = circuit.and_not(inherits, is_not_13);
    for (plane, bit) in colour.into_iter().enumerate() {
        let own = of_state(circuit, STATES, &others, &|state, bits| marked(state, bits).unwrap_or(1) >> plane & 1 == 1);
        let inherited = circuit.and(takes_colour, bit);
        let output = circuit.any(&[own, inherited, if 13 >> plane & 1 == 1 { takes_13 } else { Signal::ZERO }]);
        circuit.outputs.push(output);
    }
    built
}

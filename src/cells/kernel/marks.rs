//! Gates that ask which states a cell and its neighbours are in, for the rules that have up to 32.

use super::circuit::{Circuit, MIDDLE, Signal, synthesis};
use crate::rule::{Neighbourhood, States};

pub const PLANES: usize = 5;

/// For each cell of the 3 × 3, whether it is in one of these states. No cell is in a state from `count` on.
pub fn cells_among(circuit: &mut Circuit, states: States, count: u8) -> [Signal; 9] {
    // The gates are found once, so that they are the same for every cell, and rows can share them.
    let mut template = Circuit::new(PLANES);
    let bits = Vec::from_iter((0..PLANES).map(Signal::input));
    let is_among = |state: usize| (state < count.into()).then(|| states.has(state as u8));
    let output = synthesis::of_inputs(&mut template, &bits, &is_among);
    std::array::from_fn(|cell| circuit.graft(&template, output, &Circuit::cell(PLANES, cell)))
}

/// Whether this is true of some neighbour.
pub fn any_neighbour(circuit: &mut Circuit, cells: [Signal; 9], neighbourhood: Neighbourhood) -> Signal {
    let of = |cell: usize| if neighbourhood.mask() >> (8 - cell) & 1 == 1 { cells[cell] } else { Signal::ZERO };
    let [above, beside, below] = [0, 3, 6].map(|first| circuit.any(&[of(first), of(first + 2), of(first + 1)]));
    circuit.any(&[above, below, beside])
}

/// Adds gates for a function of the cell's own state and of some other signals, which it is given as bits.
pub fn of_state(circuit: &mut Circuit, count: u8, others: &[Signal], function: &dyn Fn(u8, usize) -> bool) -> Signal {
    let inputs = [&Circuit::cell(PLANES, MIDDLE), others].concat();
    let state = |case: usize| Some(case as u8 % 32).filter(|&state| state < count);
    synthesis::of_inputs(circuit, &inputs, &|case| Some(function(state(case)?, case >> PLANES)))
}

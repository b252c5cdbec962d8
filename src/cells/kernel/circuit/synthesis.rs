//! Finding a small circuit for a function of up to nine signals.
//!
//! A first circuit is found greedily and then refined. Both steps draw on the gates that are already there, so putting
//! adders there first is what makes counting rules small: Life comes out at 35 gates for two cells.

use super::MIDDLE;
use super::cover::Cover;
use super::gates::{Circuit, Signal};
use super::refine::refine;
use super::truth::{Goal, Truth};
use crate::rule::Neighbourhood;

/// Counting is a waste for a rule that is far from depending on the count, as one that costs more than this may be.
const COUNTING_COST: usize = 100;

/// Adds gates for a function of the inputs, the first being its lowest bit. `None` is a case that cannot occur.
pub fn of_inputs(circuit: &mut Circuit, inputs: &[Signal], function: &dyn Fn(usize) -> Option<bool>) -> Signal {
    let mut truths = vec![None; circuit.sources.len()];
    truths[Signal::ZERO.0] = Some(Truth::default());
    truths[Signal::ONE.0] = Some(Truth::ALWAYS);
    let function = |case: usize| function(case % (1 << inputs.len()));
    let mut possible = Truth::from_fn(&|case| function(case).is_some());
    for (bit, input) in inputs.iter().enumerate() {
        // An input may be a constant, or the same signal as another.
        let truth = Truth::from_fn(&|case| case >> bit & 1 == 1);
        possible = possible.and_not(&truth.xor(truths[input.0].get_or_insert(truth)));
    }
    let fixed = truths.len();
    let goal = Goal::like(&Truth::from_fn(&|case| function(case) == Some(true)), &possible);
    let mut cover = Cover::new(circuit, inputs, truths);
    let output = cover.meet(&goal);
    let truths = cover.truths;
    refine(circuit, &truths, fixed, output, &possible)
}

/// Adds gates for a function of a 3 × 3 given in reading order, the first cell being its highest bit.
pub fn of_neighbourhood(
    circuit: &mut Circuit,
    cells: [Signal; 9],
    neighbourhood: Neighbourhood,
    function: &dyn Fn(usize) -> bool,
) -> Signal {
    let mask = neighbourhood.mask();
    let flipped = |case: usize| case >> 6 | case & 0o70 | (case & 7) << 6;
    circuit.is_lopsided |= flipped(mask) != mask || (0..512).any(|case| function(case) != function(flipped(case)));
    let neighbours = std::array::from_fn(|cell| if mask >> (8 - cell) & 1 == 1 { cells[cell] } else { Signal::ZERO });
    let mut inputs = cells;
    inputs.reverse();
    let mut best = (usize::MAX, Circuit::default(), Signal::ZERO);
    for count in [Some(count_around as fn(&mut _, _, _)), Some(count_by_pairs), None] {
        let mut attempt = circuit.clone();
        match count {
            Some(count) => count(&mut attempt, neighbours, cells[MIDDLE]),
            None if best.0 <= circuit.cost_of(&cells) + COUNTING_COST => break,
            None => {}
        }
        let output = of_inputs(&mut attempt, &inputs, &|case| Some(function(case)));
        let cost = attempt.cost_of(&[output]);
        if cost < best.0 {
            best = (cost, attempt, output);
        }
    }
    *circuit = best.1;
    best.2
}

/// The low and the high bit of each row's sum, which serves three cells.
fn count_rows(circuit: &mut Circuit, cells: [Signal; 9]) -> [(Signal, Signal); 3] {
    [0, 3, 6].map(|row| circuit.add(cells[row], cells[row + 2], cells[row + 1]))
}

/// Adds the bits of the number of live neighbours.
fn count_around(circuit: &mut Circuit, neighbours: [Signal; 9], _middle: Signal) {
    let [above, beside, below] = count_rows(circuit, neighbours);
    let (_ones, carry) = circuit.add(above.0, below.0, beside.0);
    let (outer_twos, outer_fours) = circuit.add(above.1, below.1, Signal::ZERO);
    let (inner_twos, inner_fours) = circuit.add(beside.1, carry, Signal::ZERO);
    let (_twos, middle_fours) = circuit.add(outer_twos, inner_twos, Signal::ZERO);
    let (some_fours, _eights) = circuit.add(outer_fours, inner_fours, Signal::ZERO);
    circuit.or(some_fours, middle_fours);
    // Given that the twos are odd, these two differ exactly when there is only one.
    circuit.or(above.1, below.1);
    circuit.or(beside.1, carry);
}

/// Adds the bits of that number with the cell itself, by way of the sum of the lower two rows, which serves two cells.
fn count_by_pairs(circuit: &mut Circuit, mut cells: [Signal; 9], middle: Signal) {
    cells[MIDDLE] = middle;
    let [above, beside, below] = count_rows(circuit, cells);
    let (pair_ones, carry) = circuit.add(beside.0, below.0, Signal::ZERO);
    let (pair_twos, pair_fours) = circuit.add(beside.1, below.1, carry);
    let (_ones, carry) = circuit.add(above.0, pair_ones, Signal::ZERO);
    let (_twos, carry) = circuit.add(above.1, pair_twos, carry);
    circuit.add(pair_fours, carry, Signal::ZERO);
    // With these for carries, the sum is rounded up.
    circuit.or(above.0, pair_ones);
    circuit.or(above.1, pair_twos);
}

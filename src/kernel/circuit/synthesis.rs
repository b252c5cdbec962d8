//! Finding a small circuit for a function of up to nine signals.
//!
//! The search knows the truth table of each signal in a pool, and of each gate that could join two of them. It takes
//! the one that best separates the cases that must give 1 from those that must give 0, for the gates it adds, and
//! recurses on what is left. Seeding the pool with adders is what makes counting rules small: Life comes out at
//! 19 gates a row, the best that is known.

use super::gates::{Circuit, Logic, Signal, Source};
use crate::rule::Neighbourhood;
use wide::u32x8;

/// A bit for each of the 512 cases.
type Truth = [u64; 8];

fn truth_of(case: &dyn Fn(usize) -> bool) -> Truth {
    std::array::from_fn(|word| (0..64).fold(0, |bits, bit| bits | u64::from(case(word * 64 + bit)) << bit))
}

fn join(logic: Logic, a: &Truth, b: &Truth) -> Truth {
    let ([a0, a1], [b0, b1]): ([u32x8; 2], [u32x8; 2]) = (bytemuck::cast(*a), bytemuck::cast(*b));
    bytemuck::cast([logic.apply(a0, b0), logic.apply(a1, b1)])
}

#[inline(always)]
fn count_common(a: &Truth, b: &Truth) -> u32 {
    let at = |word: usize| (a[word] & b[word]).count_ones();
    at(0) + at(1) + at(2) + at(3) + at(4) + at(5) + at(6) + at(7)
}

/// A gate that the search might add. A signal that exists stands for itself, as `a | a`.
#[derive(Clone, Copy)]
struct Candidate {
    logic: Logic,
    a: Signal,
    b: Signal,
    truth: Truth,
}

pub struct Synthesis<'a> {
    circuit: &'a mut Circuit,
    /// By signal, for those that depend on the inputs alone.
    truths: Vec<Option<Truth>>,
    candidates: Vec<Candidate>,
    /// By signal, how many gates it would add that nothing needs yet.
    debts: Vec<f32>,
    used: Vec<Signal>,
}

impl<'a> Synthesis<'a> {
    /// Adds gates for a function of the inputs, the first being its lowest bit. `None` is a case that cannot occur.
    pub fn of_inputs(circuit: &'a mut Circuit, inputs: &[Signal], function: &dyn Fn(usize) -> Option<bool>) -> Signal {
        let (on, off) = (
            truth_of(&|case| function(case % (1 << inputs.len())) == Some(true)),
            truth_of(&|case| function(case % (1 << inputs.len())) == Some(false)),
        );
        let mut synthesis =
            Self { circuit, truths: Vec::new(), candidates: Vec::new(), debts: Vec::new(), used: inputs.to_vec() };
        synthesis.fill_pool(inputs);
        synthesis.cover(&on, &off)
    }

    /// Adds gates for a function of a 3 × 3 given in reading order, the first cell being its highest bit.
    pub fn of_neighbourhood(
        circuit: &mut Circuit,
        cells: [Signal; 9],
        neighbourhood: Neighbourhood,
        function: &dyn Fn(usize) -> bool,
    ) -> Signal {
        let mut inputs = cells;
        inputs.reverse();
        let mut counting = circuit.clone();
        count_neighbours(&mut counting, cells, neighbourhood);
        let counted = Synthesis::of_inputs(&mut counting, &inputs, &|case| Some(function(case)));
        // Counting is a waste for a rule that is far from depending on the count.
        if counting.size_of(&[counted]) > circuit.size_of(&cells) + 45 {
            let direct = Synthesis::of_inputs(circuit, &inputs, &|case| Some(function(case)));
            if circuit.size_of(&[direct]) < counting.size_of(&[counted]) {
                return direct;
            }
        }
        *circuit = counting;
        counted
    }

    fn fill_pool(&mut self, inputs: &[Signal]) {
        self.truths = vec![None; self.circuit.sources.len()];
        (self.truths[Signal::ZERO.0], self.truths[Signal::ONE.0]) = (Some([0; 8]), Some([u64::MAX; 8]));
        for (bit, input) in inputs.iter().enumerate() {
            self.truths[input.0].get_or_insert(truth_of(&|case| case >> bit & 1 == 1));
        }
        let mut pool: Vec<(Signal, Truth)> = Vec::new();
        for index in 2..self.truths.len() {
            if let (None, Source::Gate(logic, a, b)) = (self.truths[index], self.circuit.sources[index]) {
                self.truths[index] = self.truths[a.0].zip(self.truths[b.0]).map(|(a, b)| join(logic, &a, &b));
            }
            let (a, Some(truth)) = (Signal(index), self.truths[index]) else { continue };
            self.candidates.push(Candidate { logic: Logic::Or, a, b: a, truth });
            if pool.len() < 48 {
                for &(b, other) in &pool {
                    for logic in [Logic::And, Logic::Or, Logic::Xor, Logic::AndNot] {
                        self.candidates.push(Candidate { logic, a, b, truth: join(logic, &truth, &other) });
                    }
                    let truth = join(Logic::AndNot, &other, &truth);
                    self.candidates.push(Candidate { logic: Logic::AndNot, a: b, b: a, truth });
                }
                pool.push((a, truth));
            }
        }
    }

    /// A signal that is 1 in all the cases of `on` and 0 in all those of `off`.
    fn cover(&mut self, on: &Truth, off: &Truth) -> Signal {
        let totals = (count_common(on, on), count_common(off, off));
        if totals.0 == 0 || totals.1 == 0 {
            return if totals.0 == 0 { Signal::ZERO } else { Signal::ONE };
        }
        let Candidate { logic, a, b, truth } = self.best_candidate(on, off, totals);
        let test = self.gate(logic, a, b);
        let within = |cases| join(Logic::And, cases, &truth);
        let beyond = |cases| join(Logic::AndNot, cases, &truth);
        let (ons, offs) = (count_common(on, &truth), count_common(off, &truth));
        if ons == totals.0 {
            let rest = self.cover(on, &within(off));
            self.gate(Logic::And, test, rest)
        } else if offs == 0 {
            let rest = self.cover(&beyond(on), off);
            self.gate(Logic::Or, test, rest)
        } else if ons == 0 {
            let rest = self.cover(on, &beyond(off));
            self.gate(Logic::AndNot, rest, test)
        } else {
            let inner = self.cover(&within(on), &within(off));
            let inner = self.gate(Logic::And, test, inner);
            let outer = self.cover(&beyond(on), &beyond(off));
            let overreaches = self.truths[outer.0].is_none_or(|outer| count_common(&outer, off) > 0);
            let outer = if overreaches { self.gate(Logic::AndNot, outer, test) } else { outer };
            self.gate(Logic::Or, inner, outer)
        }
    }

    fn best_candidate(&mut self, on: &Truth, off: &Truth, (all_on, all_off): (u32, u32)) -> Candidate {
        let paid = self.circuit.needed_by(&self.used);
        self.debts.clear();
        for (source, paid) in self.circuit.sources.iter().zip(paid) {
            self.debts.push(match source {
                Source::Gate(_, a, b) if !paid => 1.0 + self.debts[a.0].max(self.debts[b.0]),
                _ => 0.0,
            });
        }
        let impurity = |ons: u32, offs: u32| (ons * offs) as f32 / (ons + offs).max(1) as f32;
        let mut best = (f32::MIN, 0);
        for (index, candidate) in self.candidates.iter().enumerate() {
            let (ons, offs) = (count_common(on, &candidate.truth), count_common(off, &candidate.truth));
            if ons + offs == 0 || ons + offs == all_on + all_off {
                continue;
            }
            let gain = impurity(all_on, all_off) - impurity(ons, offs) - impurity(all_on - ons, all_off - offs);
            let joining = match (ons == all_on, offs == 0) {
                (true, true) => 0.0,
                (false, false) if ons > 0 => 4.0,
                _ => 1.0,
            };
            let debt = self.debts[candidate.a.0].max(self.debts[candidate.b.0]);
            let gates = 1.0 + joining + f32::from(candidate.a != candidate.b) + debt * 0.1;
            if gain / gates > best.0 {
                best = (gain / gates, index);
            }
        }
        self.candidates[best.1]
    }

    fn gate(&mut self, logic: Logic, a: Signal, b: Signal) -> Signal {
        let signal = self.circuit.gate(logic, a, b);
        if signal.0 == self.truths.len() {
            let truth = self.truths[a.0].zip(self.truths[b.0]).map(|(a, b)| join(logic, &a, &b));
            self.truths.push(truth);
            self.candidates.extend(truth.map(|truth| Candidate { logic: Logic::Or, a: signal, b: signal, truth }));
        }
        self.used.push(signal);
        signal
    }
}

/// Adds the bits of the number of live neighbours. It is summed by rows, as each row's sum then serves three cells.
fn count_neighbours(circuit: &mut Circuit, cells: [Signal; 9], neighbourhood: Neighbourhood) {
    let counted = |cell: usize| if neighbourhood.mask() >> (8 - cell) & 1 == 1 { cells[cell] } else { Signal::ZERO };
    let [above, beside, below] = [0, 3, 6].map(|row| circuit.add(counted(row), counted(row + 2), counted(row + 1)));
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

//! A first circuit for a function, found greedily.
//!
//! The search knows the truth table of each signal in a pool, and of each gate that could join two of them. It takes
//! the one that best separates the cases that must give 1 from those that must give 0, for the gates it adds, and
//! recurses on what is left.

use super::gates::{Circuit, Logic, Signal, SignalSource};
use super::truth::{Goal, Truth};

/// The most signals whose pairs are candidates.
const POOL: usize = 48;

/// A gate that the search might add. A signal that exists stands for itself, as `a | a`.
#[derive(Clone, Copy)]
struct Candidate {
    logic: Logic,
    a: Signal,
    b: Signal,
    truth: Truth,
}

pub struct Cover<'a> {
    circuit: &'a mut Circuit,
    /// By signal, for those that depend on the inputs alone.
    pub truths: Vec<Option<Truth>>,
    candidates: Vec<Candidate>,
    /// By signal, how many gates it would add that nothing needs yet.
    debts: Vec<f32>,
    used: Vec<Signal>,
}

impl<'a> Cover<'a> {
    /// Takes the truth tables of the constants and the inputs, by signal.
    pub fn new(circuit: &'a mut Circuit, inputs: &[Signal], mut truths: Vec<Option<Truth>>) -> Self {
        let mut pool: Vec<(Signal, Truth)> = Vec::new();
        let mut candidates = Vec::new();
        for index in 2..truths.len() {
            if let (None, SignalSource::Gate(logic, a, b)) = (truths[index], circuit.sources[index]) {
                truths[index] = truths[a.0].zip(truths[b.0]).map(|(a, b)| a.join(logic, &b));
            }
            let (a, Some(truth)) = (Signal(index), truths[index]) else { continue };
            candidates.push(Candidate { logic: Logic::Or, a, b: a, truth });
            if pool.len() < POOL {
                for &(b, other) in &pool {
                    for logic in [Logic::And, Logic::Or, Logic::Xor, Logic::AndNot] {
                        candidates.push(Candidate { logic, a, b, truth: truth.join(logic, &other) });
                    }
                    candidates.push(Candidate { logic: Logic::AndNot, a: b, b: a, truth: other.and_not(&truth) });
                }
                pool.push((a, truth));
            }
        }
        Self { circuit, truths, candidates, debts: Vec::new(), used: inputs.to_vec() }
    }

    /// Adds the gates of a signal that meets the goal.
    pub fn meet(&mut self, goal: &Goal) -> Signal {
        if goal.on.is_never() || goal.off.is_never() {
            return if goal.on.is_never() { Signal::ZERO } else { Signal::ONE };
        }
        let Candidate { logic, a, b, truth } = self.best_candidate(goal);
        let test = self.gate(logic, a, b);
        let inside = goal.within(Logic::And, &truth);
        let outside = goal.within(Logic::AndNot, &truth);
        let (logic, rest) = if outside.on.is_never() {
            (Logic::And, &inside)
        } else if inside.off.is_never() {
            (Logic::Or, &outside)
        } else if inside.on.is_never() {
            (Logic::AndNot, &outside)
        } else {
            let inner = self.meet(&inside);
            let inner = self.gate(Logic::And, test, inner);
            let outer = self.meet(&outside);
            let overreaches = self.truths[outer.0].is_none_or(|outer| !outer.and(&goal.off).is_never());
            let outer = if overreaches { self.gate(Logic::AndNot, outer, test) } else { outer };
            return self.gate(Logic::Or, inner, outer);
        };
        let rest = self.meet(rest);
        self.gate(logic, rest, test)
    }

    #[inline(never)]
    fn best_candidate(&mut self, Goal { on, off }: &Goal) -> Candidate {
        let all_on = on.count();
        let all_off = off.count();
        let paid = self.circuit.needed_by(&self.used);
        self.debts.clear();
        for (source, paid) in self.circuit.sources.iter().zip(paid) {
            self.debts.push(match source {
                SignalSource::Gate(_, a, b) if !paid => 1.0 + self.debts[a.0].max(self.debts[b.0]),
                _ => 0.0,
            });
        }
        let impurity = |ons: u32, offs: u32| (ons * offs) as f32 / (ons + offs).max(1) as f32;
        let mut best = (f32::MIN, 0);
        for (index, candidate) in self.candidates.iter().enumerate() {
            let ons = on.and(&candidate.truth).count();
            let offs = off.and(&candidate.truth).count();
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
            let truth = self.truths[a.0].zip(self.truths[b.0]).map(|(a, b)| a.join(logic, &b));
            self.truths.push(truth);
            self.candidates.extend(truth.map(|truth| Candidate { logic: Logic::Or, a: signal, b: signal, truth }));
        }
        self.used.push(signal);
        signal
    }
}

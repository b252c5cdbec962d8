//! Making a circuit smaller by rewiring it at random.
//!
//! A move picks a gate and works out the cases in which the output depends on it. It then replaces the gate by a signal,
//! or by one or two gates, that agree with it in those cases. Moves that save nothing are kept too, since they lead on
//! to ones that do. The dice are seeded, so a rule always gets the same circuit.

use super::gates::{Circuit, Logic, Signal, SignalSource};
use super::truth::{Goal, Truth};

const MOVES_PER_GATE: usize = 40;
const MOST_MOVES: usize = 400;
/// A move takes time by the square of its pool.
const MOST_FIXED_IN_POOL: usize = 80;
/// Any would do. Of the first sixteen, this one does best on the well-known rules, by a gate or so.
const SEED: u32 = 14;

/// What a gate costs a cell, if its value serves three cells, two or one.
const OF_A_ROW: u32 = 2;
const OF_A_PAIR: u32 = 3;
const OF_A_CELL: u32 = 6;

#[derive(Clone, Copy)]
struct Node {
    source: SignalSource,
    truth: Truth,
    cost: u32,
    /// The last walk that has been here.
    mark: u32,
}

#[derive(Default)]
struct Refinery {
    nodes: Vec<Node>,
    /// The nodes before this one stay as they are.
    fixed: usize,
    /// The other nodes that the output needs, each after its inputs.
    order: Vec<Signal>,
    mark: u32,
    dice: u32,
    /// The signals that a move may use, the fixed ones first.
    pool: Vec<Signal>,
    /// Those of them that could be the second input of an `And`, an `Or` and an `AndNot` that meets the move's goal.
    seconds: [Vec<Signal>; 3],
    /// The digest of each in the cases that matter.
    digests: Vec<u64>,
}

/// Rewires the gates from `fixed` on, and gives the signal that takes the place of `output` in the possible cases.
pub fn refine(
    circuit: &mut Circuit,
    truths: &[Option<Truth>],
    fixed: usize,
    output: Signal,
    possible: &Truth,
) -> Signal {
    let mut refinery = Refinery { fixed, dice: SEED, ..Refinery::default() };
    let mut rows = Vec::new();
    for (index, (&source, truth)) in circuit.sources.iter().zip(truths).enumerate() {
        let (read, cost) = match source {
            SignalSource::Constant(_) => (0, 0),
            SignalSource::Input(input) => (1 << (input / 3 % 3), 0),
            SignalSource::Gate(_, a, b) => match rows[a.0] | rows[b.0] {
                read @ (0b001 | 0b010 | 0b100) if index < fixed => (read, OF_A_ROW),
                0b110 if index < fixed => (0b110, OF_A_PAIR),
                read => (read, OF_A_CELL),
            },
        };
        rows.push(read);
        refinery.nodes.push(Node { source, truth: truth.unwrap_or_default(), cost, mark: 0 });
        refinery.pool.extend((truth.is_some() && (1..fixed).contains(&index)).then_some(Signal(index)));
    }
    let mut cost = refinery.reorder(output);
    let fixed_pool = refinery.pool.len().min(MOST_FIXED_IN_POOL);
    for _ in 0..MOST_MOVES.min(MOVES_PER_GATE * refinery.order.len()) {
        refinery.pool.truncate(fixed_pool);
        cost = refinery.make_move(output, possible, cost);
    }
    circuit.sources.truncate(fixed);
    let mut copies: Vec<_> = (0..refinery.nodes.len()).map(Signal).collect();
    for signal in refinery.order {
        if let SignalSource::Gate(logic, a, b) = refinery.nodes[signal.0].source {
            copies[signal.0] = circuit.gate(logic, copies[a.0], copies[b.0]);
        }
    }
    copies[output.0]
}

impl Refinery {
    /// Takes and gives the cost of the output.
    fn make_move(&mut self, output: Signal, possible: &Truth, mut cost: u32) -> u32 {
        let at = self.roll(self.order.len());
        let gate = self.order[at];
        let count = self.nodes.len();
        let before = self.nodes[output.0].truth;
        let old = self.nodes[gate.0];
        self.nodes[gate.0].truth = old.truth.join(Logic::Xor, &Truth::ALWAYS);
        self.simulate(at + 1);
        let cases = self.nodes[output.0].truth.join(Logic::Xor, &before).join(Logic::And, possible);
        self.pool_all_independent_of(gate);
        if let Some(new) = self.find_replacement(Goal::like(&old.truth, &cases)) {
            self.nodes[gate.0] = new;
            let new_cost = self.reorder(output);
            if new_cost <= cost {
                cost = new_cost;
            } else {
                self.nodes[gate.0] = old;
                self.nodes.truncate(count);
                self.reorder(output);
            }
        }
        self.simulate(0);
        cost
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice = self.dice.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        ((u64::from(self.dice) * sides as u64) >> 32) as usize
    }

    /// Renews the order, and gives the cost.
    fn reorder(&mut self, output: Signal) -> u32 {
        self.mark += 1;
        self.order.clear();
        self.visit(output)
    }

    fn visit(&mut self, signal: Signal) -> u32 {
        let node = &mut self.nodes[signal.0];
        let (SignalSource::Gate(_, a, b), true) = (node.source, node.mark != self.mark) else { return 0 };
        node.mark = self.mark;
        let cost = node.cost + self.visit(a) + self.visit(b);
        if signal.0 >= self.fixed {
            self.order.push(signal);
        }
        cost
    }

    #[inline(never)]
    fn simulate(&mut self, from: usize) {
        for &signal in &self.order[from..] {
            if let SignalSource::Gate(logic, a, b) = self.nodes[signal.0].source {
                self.nodes[signal.0].truth = self.nodes[a.0].truth.join(logic, &self.nodes[b.0].truth);
            }
        }
    }

    /// Adds to the pool the gates that do not depend on this one.
    fn pool_all_independent_of(&mut self, gate: Signal) {
        self.mark += 1;
        for &signal in &self.order {
            let SignalSource::Gate(_, a, b) = self.nodes[signal.0].source else { continue };
            if signal == gate || self.nodes[a.0].mark == self.mark || self.nodes[b.0].mark == self.mark {
                self.nodes[signal.0].mark = self.mark;
            } else if a != b {
                self.pool.push(signal);
            }
        }
    }

    /// Half of the moves try a gate that has a new gate for its first input.
    fn find_replacement(&mut self, goal: Goal) -> Option<Node> {
        self.classify_pool(&goal);
        if self.roll(2) == 0 {
            return self.find_gate(&goal);
        }
        let mut choice = self.roll(self.seconds.iter().map(Vec::len).sum::<usize>() + 2);
        let mut outer = (Logic::Xor, {
            let any = self.roll(self.pool.len());
            self.pool[any]
        });
        for (logic, seconds) in [Logic::And, Logic::Or, Logic::AndNot].into_iter().zip(&self.seconds) {
            outer = seconds.get(choice).map_or(outer, |&second| (logic, second));
            choice = choice.wrapping_sub(seconds.len());
        }
        let goal = goal.before(outer.0, &self.nodes[outer.1.0].truth);
        self.classify_pool(&goal);
        let inner = self.find_gate(&goal)?;
        self.nodes.push(inner);
        Some(self.node(outer.0, Signal(self.nodes.len() - 1), outer.1))
    }

    #[inline(never)]
    fn classify_pool(&mut self, goal: &Goal) {
        self.seconds.iter_mut().for_each(Vec::clear);
        self.digests.clear();
        let cases = goal.cases();
        for &signal in &self.pool {
            let truth = &self.nodes[signal.0].truth;
            let in_the_way = [goal.on.and_not(truth), goal.off.and(truth), goal.on.and(truth)];
            for (seconds, in_the_way) in self.seconds.iter_mut().zip(&in_the_way) {
                if in_the_way.is_never() {
                    seconds.push(signal);
                }
            }
            self.digests.push(truth.and(&cases).digest());
        }
    }

    /// A signal of the pool that meets the goal, as `a | a`, or else any gate on two of them that does.
    #[inline(never)]
    fn find_gate(&mut self, goal: &Goal) -> Option<Node> {
        let [covering, within, apart] = &self.seconds;
        let cases = goal.cases();
        let mut found = Vec::new();
        let mut consider = |logic: Logic, a: Signal, b: Signal| {
            if self.nodes[a.0].truth.join(logic, &self.nodes[b.0].truth).and(&cases).xor(&goal.on).is_never() {
                found.push((logic, a, b));
            }
        };
        for (index, &a) in covering.iter().enumerate() {
            covering[..index].iter().for_each(|&b| consider(Logic::And, a, b));
            apart.iter().for_each(|&b| consider(Logic::AndNot, a, b));
        }
        for (index, &a) in within.iter().enumerate() {
            within[..=index].iter().for_each(|&b| consider(Logic::Or, a, b));
        }
        let wanted = goal.on.digest();
        for (index, digest) in self.digests.iter().enumerate() {
            if let Some(other) = self.digests[..index].iter().position(|&other| other == digest ^ wanted) {
                consider(Logic::Xor, self.pool[index], self.pool[other]);
            }
        }
        let any = self.roll(found.len());
        let &(logic, a, b) = found.iter().find(|(_, a, b)| a == b).or(found.get(any))?;
        Some(self.node(logic, a, b))
    }

    fn node(&self, logic: Logic, a: Signal, b: Signal) -> Node {
        let first = &self.nodes[a.0];
        let second = &self.nodes[b.0];
        let cost = match (first.cost, second.cost) {
            _ if a == b => 0,
            (OF_A_PAIR, OF_A_PAIR) => OF_A_PAIR,
            _ => OF_A_CELL,
        };
        Node { source: SignalSource::Gate(logic, a, b), truth: first.truth.join(logic, &second.truth), cost, mark: 0 }
    }
}

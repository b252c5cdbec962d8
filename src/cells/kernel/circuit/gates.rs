//! A circuit of two-input gates, and how to build and evaluate one.

use crate::pattern::Square;
use std::cell::RefCell;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A constant, an input or a gate's output: its index in the circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Signal(pub usize);

impl Signal {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub fn input(index: usize) -> Self {
        Self(2 + index)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    And,
    Or,
    Xor,
    /// The first and not the second.
    AndNot,
}

impl Logic {
    #[inline(always)]
    pub fn apply<T: BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>>(
        self,
        a: T,
        b: T,
    ) -> T {
        match self {
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::AndNot => a & !b,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalSource {
    Constant(bool),
    Input(usize),
    Gate(Logic, Signal, Signal),
}

#[derive(Clone, Default)]
pub struct Circuit {
    /// A gate comes after the signals it reads.
    pub sources: Vec<SignalSource>,
    /// The next state's bits, lowest first.
    pub outputs: Vec<Signal>,
    /// Whether swapping the rows above and below could change the outputs. Whatever adds such gates must set it.
    pub is_lopsided: bool,
    /// The signals that the outputs need, each with room for its value, once the circuit has been evaluated.
    workspace: RefCell<(Vec<bool>, Vec<Square>)>,
}

impl Circuit {
    pub fn new(inputs: usize) -> Self {
        let sources = [SignalSource::Constant(false), SignalSource::Constant(true)]
            .into_iter()
            .chain((0..inputs).map(SignalSource::Input));
        Self { sources: sources.collect(), ..Self::default() }
    }

    /// One bit of the state of a cell of the 3 × 3, counted in reading order.
    pub fn input(plane: usize, cell: usize) -> Signal {
        Signal::input(plane * 9 + cell)
    }

    pub fn cell(planes: usize, cell: usize) -> Vec<Signal> {
        (0..planes).map(|plane| Self::input(plane, cell)).collect()
    }

    /// Adds a gate, unless a signal that is already there does its job.
    pub fn gate(&mut self, logic: Logic, a: Signal, b: Signal) -> Signal {
        use Logic::{And, AndNot, Or, Xor};
        let (a, b) = if logic == AndNot { (a, b) } else { (a.max(b), a.min(b)) };
        match (logic, a, b) {
            (Or | Xor | AndNot, _, Signal::ZERO) | (And, _, Signal::ONE) => a,
            (And, _, Signal::ZERO) | (AndNot, Signal::ZERO, _) | (AndNot, _, Signal::ONE) => Signal::ZERO,
            (Or, _, Signal::ONE) => Signal::ONE,
            (And | Or, ..) if a == b => a,
            (Xor | AndNot, ..) if a == b => Signal::ZERO,
            _ => self.signal(SignalSource::Gate(logic, a, b)),
        }
    }

    fn signal(&mut self, source: SignalSource) -> Signal {
        Signal(self.sources.iter().position(|&known| known == source).unwrap_or_else(|| {
            self.sources.push(source);
            self.sources.len() - 1
        }))
    }

    pub fn and(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Logic::And, a, b)
    }

    pub fn or(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Logic::Or, a, b)
    }

    pub fn xor(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Logic::Xor, a, b)
    }

    pub fn and_not(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Logic::AndNot, a, b)
    }

    pub fn any(&mut self, signals: &[Signal]) -> Signal {
        signals.iter().fold(Signal::ZERO, |any, &signal| self.or(any, signal))
    }

    /// Whether these bits, lowest first, spell the number.
    pub fn equals(&mut self, bits: &[Signal], number: usize) -> Signal {
        let mut ones = Signal::ONE;
        let mut zeros = Signal::ZERO;
        for (place, &bit) in bits.iter().enumerate().rev() {
            if number >> place & 1 == 1 {
                ones = self.and(ones, bit);
            } else {
                zeros = self.or(zeros, bit);
            }
        }
        self.and_not(ones, zeros)
    }

    /// The low and the high bit of a sum. Those of `a + b` are found on the way, so they are free to reuse.
    pub fn add(&mut self, a: Signal, b: Signal, c: Signal) -> (Signal, Signal) {
        let either = self.xor(a, b);
        let both = self.and(a, b);
        let carried = self.and(either, c);
        (self.xor(either, c), self.or(both, carried))
    }

    /// Adds the gates that give a signal of another circuit, with these signals for its inputs.
    pub fn graft(&mut self, other: &Self, signal: Signal, inputs: &[Signal]) -> Signal {
        match other.sources[signal.0] {
            SignalSource::Constant(_) => signal,
            SignalSource::Input(index) => inputs[index],
            SignalSource::Gate(logic, a, b) => {
                let a = self.graft(other, a, inputs);
                let b = self.graft(other, b, inputs);
                self.gate(logic, a, b)
            }
        }
    }

    /// For each signal, whether these depend on it.
    pub fn needed_by(&self, signals: &[Signal]) -> Vec<bool> {
        let mut needed = vec![false; self.sources.len()];
        signals.iter().for_each(|signal| needed[signal.0] = true);
        for index in (0..needed.len()).rev() {
            if let (true, SignalSource::Gate(_, a, b)) = (needed[index], self.sources[index]) {
                needed[a.0] = true;
                needed[b.0] = true;
            }
        }
        needed
    }

    /// How many signals these need.
    pub fn size_of(&self, signals: &[Signal]) -> usize {
        self.needed_by(signals).iter().filter(|&&needed| needed).count()
    }

    pub fn size(&self) -> usize {
        self.size_of(&self.outputs)
    }

    /// The gates that these signals need for two cells of a column, counting once what cells have in common. It is what
    /// a third and a fourth cell add to the first two, which had nothing to share with.
    pub fn cost_of(&self, signals: &[Signal]) -> usize {
        let needed = self.needed_by(signals);
        let mut column = Self::default();
        let mut sizes = [0; 4];
        for (y, size) in sizes.iter_mut().enumerate() {
            let mut copies = vec![Signal::ZERO; needed.len()];
            for index in (0..needed.len()).filter(|&index| needed[index]) {
                copies[index] = column.signal(match self.sources[index] {
                    SignalSource::Input(input) => {
                        SignalSource::Input(input / 9 * 18 + input % 3 + 3 * self.row_of(input, y))
                    }
                    SignalSource::Gate(Logic::AndNot, a, b) => {
                        SignalSource::Gate(Logic::AndNot, copies[a.0], copies[b.0])
                    }
                    SignalSource::Gate(logic, a, b) => {
                        SignalSource::Gate(logic, copies[a.0].max(copies[b.0]), copies[a.0].min(copies[b.0]))
                    }
                    constant => constant,
                });
            }
            *size = column.sources.len();
        }
        sizes[3] - sizes[1]
    }

    /// The row that an input comes from for the cell in row y + 1. Every other cell is taken upside down where
    /// that is allowed, so that two cells see the same two rows as their own and the one below.
    pub fn row_of(&self, input: usize, y: usize) -> usize {
        let row = input / 3 % 3;
        y + if y % 2 == 1 && !self.is_lopsided { 2 - row } else { row }
    }

    /// The outputs for a whole square of cells at once.
    pub fn evaluate(&self, input: &dyn Fn(usize) -> Square) -> [Square; 8] {
        let (needed, values) = &mut *self.workspace.borrow_mut();
        if needed.is_empty() {
            *needed = self.needed_by(&self.outputs);
            *values = vec![Square::EMPTY; self.sources.len()];
        }
        for index in (0..needed.len()).filter(|&index| needed[index]) {
            values[index] = match self.sources[index] {
                SignalSource::Constant(false) => Square::EMPTY,
                SignalSource::Constant(true) => Square::FULL,
                SignalSource::Input(index) => input(index),
                SignalSource::Gate(logic, a, b) => values[a.0].zip(&values[b.0], |a, b| logic.apply(a, b)),
            };
        }
        std::array::from_fn(|plane| values[self.outputs.get(plane).unwrap_or(&Signal::ZERO).0])
    }
}

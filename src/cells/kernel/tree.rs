//! Rules from `.rule` files, given as decision trees.
//!
//! Where a cell only tells two kinds of neighbour apart, as in WireWorld, the tree becomes a circuit, if a small one.
//! Otherwise the block is unpacked to a byte for each cell, and the tree is walked for the cells that could change.

use super::circuit::{Circuit, MIDDLE, Signal, synthesis};
use super::{Around, Change, Kernel, Traits, planes_for};
use crate::pattern::Square;
use crate::rule::{Neighbourhood, RuleTree};
use std::rc::Rc;

/// With more states the circuit is slower than the walk.
const MAX_CIRCUIT_STATES: u16 = 16;
/// The search for a larger one would take too long, and cannot be interrupted.
const MAX_CIRCUIT_SIGNALS: usize = 600;

/// The neighbours that the tree asks about, in its order, as places in a 3 × 3 in reading order.
fn questions(rule: &RuleTree) -> &'static [usize] {
    if rule.neighbourhood == Neighbourhood::VonNeumann { &[1, 3, 5, 7] } else { &[0, 2, 6, 8, 1, 3, 5, 7] }
}

#[inline(never)]
pub fn circuit(rule: &RuleTree) -> Option<Circuit> {
    let counted = states_unlike_0(rule)?;
    let planes = planes_for(rule.states);
    let mut circuit = Circuit::new(9 * planes);
    let is_counted = std::array::from_fn(|cell| {
        let member = |state: usize| (state < rule.states.into()).then(|| counted.contains(&state));
        synthesis::of_inputs(&mut circuit, &Circuit::cell(planes, cell), &member)
    });
    let example = counted.first().copied().unwrap_or(0);
    let next_state = |state: usize, cells: usize| {
        let answer = |node: u32, &cell: &usize| rule.nodes[node as usize + example * (cells >> (8 - cell) & 1)];
        rule.nodes[questions(rule).iter().fold(rule.root, answer) as usize + state]
    };
    for plane in 0..planes {
        let mut output = Signal::ZERO;
        for state in 0..rule.states.into() {
            let is_set = |cells| next_state(state, cells) >> plane & 1 == 1;
            let is_set = synthesis::of_neighbourhood(&mut circuit, is_counted, rule.neighbourhood, &is_set);
            let is_in_state = circuit.equals(&Circuit::cell(planes, MIDDLE), state);
            let term = circuit.and(is_in_state, is_set);
            output = circuit.or(output, term);
            if circuit.sources.len() > MAX_CIRCUIT_SIGNALS {
                return None;
            }
        }
        circuit.outputs.push(output);
    }
    Some(circuit)
}

/// The states that act differently from 0 as neighbours, provided that they all act alike.
fn states_unlike_0(rule: &RuleTree) -> Option<Vec<usize>> {
    if rule.states > MAX_CIRCUIT_STATES || rule.lookup.is_some() {
        return None;
    }
    let states = usize::from(rule.states);
    let mut is_listed = vec![false; rule.nodes.len()];
    let mut asking = vec![rule.root as usize];
    let mut level_start = 0;
    for _ in 1..questions(rule).len() {
        for index in std::mem::replace(&mut level_start, asking.len())..asking.len() {
            for &child in &rule.nodes[asking[index]..][..states] {
                if !std::mem::replace(&mut is_listed[child as usize], true) {
                    asking.push(child as usize);
                }
            }
        }
    }
    let alike = |a: usize, b: usize| asking.iter().all(|node| rule.nodes[node + a] == rule.nodes[node + b]);
    let unlike: Vec<_> = (1..states).filter(|&state| !alike(state, 0)).collect();
    unlike.iter().all(|&state| alike(state, unlike[0])).then_some(unlike)
}

pub struct TreeKernel {
    rule: Rc<RuleTree>,
    traits: Traits,
}

/// A square's states with a border of one cell. The square starts at row 1 and column 8, so rows copy as whole words.
struct Bytes([u8; 34 * STRIDE]);

const STRIDE: usize = 48;

fn index_of(x: usize, y: usize) -> usize {
    (y + 1) * STRIDE + x + 8
}

impl Bytes {
    fn of(planes: &[Square]) -> Self {
        let mut bytes = Self([0; 34 * STRIDE]);
        for y in 0..Square::SIDE {
            bytes.unpack_row(planes, y, index_of(0, y));
        }
        bytes
    }

    fn unpack_row(&mut self, planes: &[Square], y: usize, start: usize) {
        let mut words = [0u64; 4];
        for (bit, plane) in planes.iter().enumerate() {
            let row = plane.row(y);
            if row != 0 {
                for (word, cells) in words.iter_mut().zip(row.to_le_bytes()) {
                    *word |= BIT_PER_BYTE[usize::from(cells)] << bit;
                }
            }
        }
        self.0[start..start + 32].copy_from_slice(bytemuck::cast_slice(&words.map(u64::to_le)));
    }
}

/// Each bit of the index, spread to the low bit of its own byte.
static BIT_PER_BYTE: [u64; 256] = {
    let mut table = [0; 256];
    let mut index = 1;
    while index < 256 {
        table[index] = table[index / 2] << 8 | index as u64 & 1;
        index += 1;
    }
    table
};

/// The cells within one step of these.
fn spread(cells: &Square) -> Square {
    let wide = cells.zip(cells, |row, _| row | row << 1 | row >> 1);
    Square::from_rows(&|y| wide.row(y) | wide.row(y.saturating_sub(1)) | wide.row((y + 1).min(31)))
}

impl TreeKernel {
    #[inline(never)]
    pub fn new(rule: &Rc<RuleTree>) -> Self {
        Self { rule: rule.clone(), traits: Traits { planes: planes_for(rule.states), cost: 5000, ..Traits::NEAREST } }
    }

    /// Advances the candidate cells in `planes`, which `bytes` must match.
    fn advance_cells(&self, bytes: &Bytes, candidates: &Square, planes: &mut [Square]) {
        for y in 0..Square::SIDE {
            let mut remaining = candidates.row(y);
            while remaining != 0 {
                let x = remaining.trailing_zeros() as usize % 32;
                remaining &= remaining - 1;
                let state = self.rule.decide(&bytes.0[index_of(x, y) - STRIDE - 1..], STRIDE);
                if state != bytes.0[index_of(x, y)] {
                    Square::paint(planes, 1 << x, y, state);
                }
            }
        }
    }
}

impl Kernel for TreeKernel {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn advance(&self, from: &[Square], around: &Around, _: bool, into: &mut [Square]) -> Change {
        let [nw, w, sw, n, own, s, ne, e, se] = around.map(|block| &from[block as usize * into.len()..][..into.len()]);
        let mut bytes = Bytes::of(own);
        bytes.unpack_row(n, 31, index_of(0, 0) - STRIDE);
        bytes.unpack_row(s, 0, index_of(0, 32));
        for row in 0..34 {
            let (west, east) = if row == 0 {
                (nw, ne)
            } else if row == 33 {
                (sw, se)
            } else {
                (w, e)
            };
            bytes.0[row * STRIDE + 7] = Square::state(west, 31, row + 31);
            bytes.0[row * STRIDE + 40] = Square::state(east, 0, row + 31);
        }
        let interior = Square::rectangle(1..31, 1..31);
        let candidates = spread(&Square::occupied(own)).zip(&interior, |near, interior| near | !interior);
        let next = &mut [Square::EMPTY; 8][..own.len()];
        next.copy_from_slice(own);
        self.advance_cells(&bytes, &candidates, next);
        Change::by_writing(next, into, 0, &self.traits)
    }
}

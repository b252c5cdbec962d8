//! Proving that a node only drifts.
//!
//! A node *drifts* if four generations move all its cells by one velocity, as far as the node alone can tell: that is,
//! in all but a border of four cells. The rule is the same everywhere, so it then goes on drifting for as long as it can
//! tell anything. A node drifts if its nines do, since their borders overlap.

use crate::engine::hashlife::walk::{Stopped, Walk};
use crate::engine::hashlife::{EMPTY, HashLife, Id, bits};
use crate::pattern::Node;

/// The cells to the east and to the south in one period.
pub type Velocity = [i32; 2];

pub const PERIOD: u32 = 4;
pub const AXES: usize = 4;
/// Forward along each axis, backward along each, and at rest.
const VELOCITIES: [Velocity; 9] = [[2, 0], [0, 2], [1, 1], [-1, 1], [-2, 0], [0, -2], [-1, -1], [1, -1], [0, 0]];
const AT_REST: usize = 2 * AXES;
const EVERY_AXIS: u16 = (1 << AXES) - 1;

/// A bit for each of `VELOCITIES` that fits a node. Several do if its cells are all near its edges.
#[derive(Clone, Copy, PartialEq)]
pub struct Drift(u16);

impl Drift {
    pub const NONE: Self = Self(0);
    const ANY: Self = Self((1 << VELOCITIES.len()) - 1);

    fn is_at_rest(self) -> bool {
        self.0 >> AT_REST & 1 == 1
    }

    /// A bit for each axis on which the node may be the first layer.
    pub fn forward_axes(self) -> u16 {
        if self.is_at_rest() { EVERY_AXIS } else { self.0 & EVERY_AXIS }
    }

    /// A bit for each axis on which it may be the second.
    pub fn backward_axes(self) -> u16 {
        self.0 >> AXES & EVERY_AXIS
    }

    pub fn is_only_backward(self) -> bool {
        self.backward_axes() != 0 && self.forward_axes() == 0
    }

    /// One that fits. Rest comes first, as it is the cheapest.
    pub fn velocity(self) -> Option<Velocity> {
        self.0.checked_ilog2().map(|index| VELOCITIES[index as usize])
    }

    /// Whether just one velocity fits.
    pub fn is_clear(self) -> bool {
        self.0.is_power_of_two()
    }

    /// The axis on which two clear drifts are opposed, if they are.
    pub fn axis_against(self, other: Self) -> Option<usize> {
        let both = self.0 | other.0;
        let axes = both & both >> AXES & EVERY_AXIS;
        (axes != 0).then_some(axes.trailing_zeros() as usize)
    }

    /// Those of a first layer that has this drift, and of a second.
    pub fn velocities_on(self, axis: usize) -> [Velocity; 2] {
        [VELOCITIES[if self.is_at_rest() { AT_REST } else { axis }], VELOCITIES[AXES + axis]]
    }
}

/// The rows or columns of a base square that can be told after a period.
const KNOWN: u32 = u32::MAX << PERIOD & u32::MAX >> PERIOD;

impl HashLife {
    pub(super) fn drift_of_base(&self, node: Id) -> Drift {
        let now = bits::first_plane(&self.store.leaves, &self.store.branches.children(node));
        let mut later = now;
        self.kernel.advance_alone(std::slice::from_mut(&mut later), false, PERIOD);
        let rows_now = now.occupied_rows();
        let rows_later = later.occupied_rows();
        let mut drift = Drift::NONE;
        for (index, &[dx, dy]) in VELOCITIES.iter().enumerate() {
            let mut unmatched = (rows_now.rotate_left(dy as u32) | rows_later) & KNOWN;
            while unmatched != 0 {
                let y = unmatched.trailing_zeros() as usize;
                let moved = now.row(y.wrapping_sub(dy as usize)).rotate_left(dx as u32);
                if (moved ^ later.row(y)) & KNOWN != 0 {
                    break;
                }
                unmatched &= unmatched - 1;
            }
            drift.0 |= u16::from(unmatched == 0) << index;
        }
        drift
    }
}

/// Sets a noted drift apart from no note.
const IS_NOTED: u16 = 1 << 15;

impl HashLife {
    #[inline(always)]
    pub(super) fn noted_drift(&self, node: Id) -> Option<Drift> {
        match self.notes.drifts.get(node) {
            _ if node == EMPTY => Some(Drift::ANY),
            0 => None,
            note => Some(Drift(note & !IS_NOTED)),
        }
    }
}

impl Walk<'_> {
    #[inline(always)]
    pub(super) fn drift(&mut self, node: Id, level: u32) -> Result<Drift, Stopped> {
        match self.life.noted_drift(node) {
            Some(drift) => Ok(drift),
            None => self.find_drift(node, level),
        }
    }

    #[inline(never)]
    fn find_drift(&mut self, node: Id, level: u32) -> Result<Drift, Stopped> {
        self.check_fuel()?;
        let is_base = level == Node::LEAF_LEVEL;
        let drift = if is_base { self.life.drift_of_base(node) } else { self.drift_of_nines(node, level)? };
        self.life.allowance.in_proof += i64::from(!self.life.is_in_layers());
        self.life.notes.drifts.set(node, drift.0 | IS_NOTED);
        self.burn_fuel(&[node], level);
        Ok(drift)
    }

    fn drift_of_nines(&mut self, node: Id, level: u32) -> Result<Drift, Stopped> {
        // Most nodes that do not drift show it in a child, and need no squares between.
        let children = self.life.store.branches.children(node);
        let of_children = self.common_drift(Drift::ANY, &children, level - 1)?;
        if of_children == Drift::NONE {
            return Ok(Drift::NONE);
        }
        let mut nines = [EMPTY; 9];
        self.find_nines(&[node], &mut nines);
        self.common_drift(of_children, &nines[4..], level - 1)
    }

    fn common_drift(&mut self, mut common: Drift, nodes: &[Id], level: u32) -> Result<Drift, Stopped> {
        for &node in nodes {
            common.0 &= self.drift(node, level)?.0;
            if common == Drift::NONE {
                break;
            }
        }
        Ok(common)
    }
}

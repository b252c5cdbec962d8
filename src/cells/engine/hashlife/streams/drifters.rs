//! A shortcut for plain HashLife: a large node that only drifts is moved along, instead of being solved.
//!
//! Solving a stream of ships makes its squares in eight positions at every level, where the proof that it drifts needs
//! them in one. The result is the same node either way. A proof that fails is wasted, so proofs run on an allowance.

use super::drift::Drift;
use crate::engine::hashlife::Id;
use crate::engine::hashlife::walk::{Stopped, Walk};

/// Smaller nodes mostly lie beside busy ones, for which their other positions are made anyway.
const LEAST_LEVEL: u32 = 13;
/// What each check of a walk adds to the allowance: a thirty-second of the results between two checks.
const INCOME: i64 = 8;

/// Counted in nodes.
#[derive(Default)]
pub struct Allowance {
    left: i64,
    /// Looked at by the proof under way, which may be interrupted.
    pub(super) in_proof: i64,
}

impl Allowance {
    pub fn earn(&mut self) {
        self.left += INCOME;
    }

    /// A proof that holds has saved more than it took.
    fn settle(&mut self, holds: bool) {
        let work = std::mem::take(&mut self.in_proof);
        self.left += if holds { work } else { -work };
    }
}

impl Walk<'_> {
    #[inline(always)]
    pub fn looks_for_drifters(&self, level: u32) -> bool {
        level >= LEAST_LEVEL && level <= self.full_level && self.life.can_drift && !self.life.is_in_layers()
    }

    /// Records the results of those nodes that are proved to drift. Puts the others first, and tells how many they are.
    #[inline(never)]
    pub fn move_drifters(&mut self, nodes: &mut [Id], level: u32) -> Result<usize, Stopped> {
        let mut others = 0;
        for at in 0..nodes.len() {
            let node = nodes[at];
            self.check_fuel()?;
            if let Some(velocity) = self.affordable_drift(node, level)?.velocity() {
                let result = self.life.store.branches.moved(node, velocity);
                self.set_result(node, level, result);
                self.burn_fuel(&[node], level);
            } else {
                nodes[others] = node;
                others += 1;
            }
        }
        Ok(others)
    }

    fn affordable_drift(&mut self, node: Id, level: u32) -> Result<Drift, Stopped> {
        match self.life.noted_drift(node) {
            Some(drift) => Ok(drift),
            None if self.life.allowance.left < 0 => Ok(Drift::NONE),
            None => self.drift(node, level).inspect(|&drift| self.life.allowance.settle(drift != Drift::NONE)),
        }
    }
}

//! Decisions made by the clock: when to take a snapshot, and how far to aim at top speed. No result depends on them.

use crate::clock::now;
use num_bigint::BigUint;

const SNAPSHOT_INTERVAL_MS: f64 = 30.0;
/// Running takes at least this many times as long as taking snapshots.
const WORK_PER_SNAPSHOT: f64 = 32.0;
/// A sprint goes in laps of at least 2^this generations, which leaves HashLife room for large steps.
const LAP_BITS: u64 = 16;
/// Laps grow so that an easy pattern doubles its generation about this often, and not so fast that it runs into the
/// last generation within seconds.
const DOUBLING_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Pace {
    /// Lets tests take snapshots at points that repeat from run to run.
    pub is_always_due: bool,
    /// The playhead's cost at the last snapshot that it took or jumped to.
    pub cost_at_snapshot: f64,
    /// The lesser of the last two times that a snapshot took, since one may have been interrupted.
    snapshot_ms: f64,
    last_snapshot_ms: Option<f64>,
    lap_began: f64,
}

impl Pace {
    pub fn note_snapshot(&mut self, milliseconds: f64) {
        self.snapshot_ms =
            self.last_snapshot_ms.replace(milliseconds).map_or(milliseconds, |last| last.min(milliseconds));
    }

    pub fn is_snapshot_due(&self, cost_ms: f64) -> bool {
        self.is_always_due
            || cost_ms - self.cost_at_snapshot >= SNAPSHOT_INTERVAL_MS.max(WORK_PER_SNAPSHOT * self.snapshot_ms)
    }

    pub fn next_lap(&mut self, generation: &BigUint) -> BigUint {
        let last_lap_ms = now() - std::mem::replace(&mut self.lap_began, now());
        // Browsers round their clocks, so a quick lap can seem to take no time.
        let laps_to_double = (DOUBLING_MS / last_lap_ms.clamp(0.02, DOUBLING_MS / 16.0)) as u32;
        BigUint::from(1u32) << generation.bits().saturating_sub(u64::from(laps_to_double.ilog2()) + 1).max(LAP_BITS)
    }
}

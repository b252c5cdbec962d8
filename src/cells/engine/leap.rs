//! Handing a stretch of a long run to several cores, and taking its result back. `tiles/band.rs` tells how they share it.

use super::choice::LEAST_TURN;
use super::tiles::joined;
use super::{Algorithm, Cutting, InUse, Universe, roughly};
use crate::kernel;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// In milliseconds on one core. A shorter run would not pay for cutting and joining, and between two leaps the
/// universe gets to take a snapshot, to even out the bands, and to try HashLife.
const SHORTEST: f64 = 130.0;
/// In milliseconds on each core.
const LONGEST: f64 = 2000.0;

#[derive(Clone, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Leap {
    pub cutting: Cutting,
    pub generations: u32,
    pub is_from_odd: bool,
    /// For each band, in bytes. Together they have what side work, history and HashLife's results leave.
    pub memory_limit: usize,
}

impl Universe {
    /// Nothing unless tiles are in use, with much to do. It ends short of the target, which is left to `advance_to`.
    pub fn leap_towards(&self, target: &BigUint, cores: usize) -> Option<Leap> {
        let InUse::Tiles(tiles) = &self.in_use else { return None };
        let remaining = target.max(&self.generation) - &self.generation;
        let cost = self.choice.generation_cost();
        let has_room = self.memory_used() < self.options.memory_limit / 4;
        // At first every tile is awake, which tells nothing of the work.
        let has_settled_in = tiles.updates() > 4 * tiles.awake() as u64;
        let time = if self.is_free() { self.choice.time_for_bands(roughly(&remaining)).min(LONGEST) } else { LONGEST };
        let is_long = remaining > LEAST_TURN.into() && (roughly(&remaining) * cost).min(time) >= SHORTEST;
        let is_pinned_away = matches!(self.options.algorithm, Algorithm::HashLife | Algorithm::Streams);
        if !is_long || !has_room || !has_settled_in || is_pinned_away {
            return None;
        }
        let cutting = tiles.cutting(&self.rule.grid, cores)?;
        let bands = cutting.cuts.len() + 1;
        let longest = time * bands as f64 / cost;
        let generations = if roughly(&remaining) < 1.25 * longest {
            roughly(&remaining) as u32 - 1
        } else if self.has_hashlife() {
            // Only with a round number to go can HashLife be tried.
            let round = LEAST_TURN as u32;
            (longest as u32 / round * round + roughly(&(remaining % round)) as u32).max(1)
        } else {
            self.cycle.to_a_look(&self.generation, longest as u32)
        };
        Some(Leap {
            cutting,
            generations,
            is_from_odd: self.generation.bit(0),
            memory_limit: self.options.memory_limit / 16 * 5 / bands,
        })
    }

    /// What each band starts with. The universe keeps its present, but lets go of its tiles.
    pub fn cut(&mut self, leap: &Leap) -> Vec<Vec<u8>> {
        self.pattern();
        self.hashlife.take_if(|hashlife| hashlife.memory_used() > self.options.memory_limit / 16);
        let InUse::Tiles(tiles) = std::mem::replace(&mut self.in_use, InUse::Neither) else { return Vec::new() };
        (0..=leap.cutting.cuts.len()).map(|band| tiles.records_for(&leap.cutting, band, &self.rule.grid)).collect()
    }

    /// Takes the cells of all bands at the end of the leap, which took so many milliseconds.
    pub fn land(&mut self, leap: &Leap, records: &[u8], time: f64) {
        let pattern = joined(records, &kernel::for_family(&self.rule.family).traits());
        self.generation += leap.generations;
        self.choice.bands_ran(time);
        if !self.has_hashlife() && self.cycle.is_look_due(&self.generation) {
            self.cycle.look(pattern.clone(), &self.generation);
        }
        self.pattern = Some(pattern);
        self.in_use = InUse::Neither;
    }
}

//! Choosing between tiles and HashLife, by measuring both. Times are in milliseconds.
//!
//! Tiles cost a steady time for each generation. HashLife is slow while it learns and may then be far faster, so it
//! runs on credit: it pays for the time it takes, and earns for each generation what that would cost on tiles. When
//! the credit is gone, tiles take over. They put a small share of their time aside for the next trial, and each trial
//! must have twice the credit of the last, which keeps the engines from thrashing.

use super::{Algorithm, roughly};
use crate::kernel::Traits;
use num_bigint::BigUint;

/// The share of their time, past or expected, that tiles lend to trials of HashLife.
const SHARE: f64 = 1.0 / 16.0;
/// The most that is lent ahead, against time that tiles are only expected to take.
const MAX_ADVANCE: f64 = 20.0;
/// A trial with less credit than this many generations on tiles would be over before HashLife had learnt anything.
const MIN_TRIAL_GENERATIONS: f64 = 256.0;
const MIN_TRIAL: f64 = 1.0;
/// HashLife goes first on a pattern whose nodes each stand for this many leaves.
const REGULAR: f64 = 16.0;
/// How long it takes to load a leaf into tiles and run it for a few generations.
const SURVEY_COST: f64 = 0.001;
const TILE_TURN: f64 = 1.0;

#[derive(Default)]
pub struct Choice {
    on_hashlife: bool,
    is_surveyed: bool,
    /// An engine that has run out of memory, or cannot hold the pattern.
    ruled_out: Option<Algorithm>,
    /// What a generation costs on tiles.
    generation_cost: f64,
    /// All the time that tiles have run, and the updates of a tile made in it.
    tile_time: f64,
    tile_updates: f64,
    savings: f64,
    /// The credit that the last trial began with.
    stake: f64,
    credit: f64,
    /// The time that HashLife has taken since it last took over.
    trial_time: f64,
    /// The generations of its last step and of the one under way, at the price it is paid for them.
    recent_worth: f64,
}

impl Choice {
    pub fn needs_survey(&self) -> bool {
        !self.is_surveyed
    }

    /// Renews the cost of a generation on tiles. If they fit in memory, `try_tiles` counts those that stay awake.
    pub fn survey(
        &mut self,
        traits: &Traits,
        leaves: f64,
        nodes: usize,
        try_tiles: Option<&dyn Fn() -> Option<usize>>,
    ) {
        self.is_surveyed = true;
        let is_affordable = self.on_hashlife && leaves * SURVEY_COST < self.trial_time / 4.0;
        let awake = try_tiles.and_then(|count| if is_affordable { count().map(|n| n as f64) } else { Some(leaves) });
        let cost = awake.unwrap_or(leaves).min(1e30) * self.update_cost(traits);
        let old_cost = std::mem::replace(&mut self.generation_cost, cost);
        if self.ruled_out != Some(Algorithm::HashLife) {
            self.ruled_out = awake.is_none().then_some(Algorithm::Tiles);
        }
        if self.ruled_out == Some(Algorithm::Tiles) {
            (self.on_hashlife, self.credit) = (true, self.trial_time + MAX_ADVANCE);
        } else if self.on_hashlife {
            // The pattern may have grown since the price was set, in which case HashLife was underpaid.
            self.credit = self.credit.min(0.0) + self.recent_worth * (cost - old_cost);
            self.on_hashlife = self.credit > self.trial_time / 8.0;
        } else if leaves > REGULAR * nodes as f64 {
            self.begin_trial(MAX_ADVANCE.max(leaves * SURVEY_COST));
        }
    }

    pub fn rule_out(&mut self, engine: Algorithm) {
        (self.ruled_out, self.on_hashlife) = (Some(engine), engine == Algorithm::Tiles);
        self.credit = f64::INFINITY;
    }

    pub fn prefers_hashlife(&mut self, remaining: &BigUint) -> bool {
        if !self.on_hashlife && self.ruled_out.is_none() {
            let expected = roughly(remaining) * self.generation_cost;
            let credit = self.savings * self.bias(remaining).powi(2) + (expected * SHARE).min(MAX_ADVANCE);
            let needed = (MIN_TRIAL_GENERATIONS * self.generation_cost).max(2.0 * self.stake).max(MIN_TRIAL);
            if credit >= needed {
                self.begin_trial(credit);
            }
        }
        self.on_hashlife
    }

    fn begin_trial(&mut self, credit: f64) {
        (self.on_hashlife, self.stake, self.credit) = (true, credit, credit);
        (self.savings, self.trial_time, self.recent_worth) = (0.0, 0.0, 0.0);
    }

    /// From 1 to 4. The further the target, the surer it is that only HashLife can get there, and the more it is paid.
    fn bias(&self, remaining: &BigUint) -> f64 {
        let expected = roughly(remaining) * self.generation_cost;
        (expected / 1000.0).sqrt().clamp(1.0, 4.0)
    }

    fn worth(&self, exponent: u32, remaining: &BigUint) -> f64 {
        (1u64 << exponent.min(62)) as f64 * self.bias(remaining)
    }

    /// How long HashLife may go on with a step of 2^exponent generations.
    pub fn patience(&self, exponent: u32, remaining: &BigUint) -> f64 {
        self.credit + self.worth(exponent, remaining) * self.generation_cost
    }

    pub fn hashlife_ran(&mut self, time: f64, exponent: u32, is_finished: bool, remaining: &BigUint) {
        self.trial_time += time;
        self.credit -= time;
        self.recent_worth = self.worth(exponent, remaining);
        let credit = self.patience(exponent, remaining);
        if credit <= 0.0 {
            (self.is_surveyed, self.credit) = (false, if is_finished { credit } else { self.credit.max(credit) });
        } else if is_finished && self.ruled_out.is_none() {
            // Old earnings are capped, so that an edit which brings chaos is soon noticed.
            self.credit = credit.min(self.stake.max(self.trial_time).max(MAX_ADVANCE) * 4.0);
        }
    }

    /// How many generations tiles should run before the choice is looked at again. Where it can, the turn leaves a
    /// round number to go, since HashLife takes steps that divide what remains.
    pub fn tile_turn(&self, awake: usize, traits: &Traits, remaining: &BigUint) -> u64 {
        let count = TILE_TURN / ((awake + 1) as f64 * self.update_cost(traits));
        let round = (count as u64).clamp(1, 1 << 16).next_power_of_two();
        (remaining.iter_u64_digits().next().unwrap_or(0).wrapping_sub(1) & (round - 1)) + 1
    }

    pub fn tiles_ran(&mut self, time: f64, updates: u64, generations: u64) {
        self.tile_time += time;
        self.tile_updates += updates as f64;
        self.savings += time * SHARE;
        if generations > 0 && self.tile_time > MIN_TRIAL {
            self.generation_cost = updates as f64 / generations as f64 * self.tile_time / (self.tile_updates + 1.0);
        }
    }

    /// What advancing one tile costs: as measured, once the clock has had time to tick.
    fn update_cost(&self, traits: &Traits) -> f64 {
        if self.tile_time > MIN_TRIAL {
            self.tile_time / (self.tile_updates + 1.0)
        } else {
            f64::from(traits.cost) / 1e6
        }
    }
}

//! Choosing between tiles and HashLife, by measuring both. Times are in milliseconds.
//!
//! Tiles cost a steady time for each generation. HashLife is slow while it learns and may then be far faster, so it
//! runs on credit: it pays for the time it takes, and earns for each generation what that would cost on tiles. When
//! the credit is gone, tiles take over. They put a share of their time aside for the next trial, and each trial must
//! wait twice as long as the last, which keeps the engines from thrashing. A pattern that is regular, or that has
//! settled into oscillators, gets one trial on a loan.

use super::{Algorithm, Tiles, roughly};
use crate::kernel::Traits;
use num_bigint::BigUint;

/// The share of their time that tiles always put aside.
const LEAST_SHARE: f64 = 1.0 / 64.0;
/// With this many generations to go, they put aside as much as they take…
const FAR: f64 = 65536.0;
/// …but all trials together may lose no more than this share of the time that tiles would need to get there.
const MOST_SHARE: f64 = 1.0 / 10.0;
/// Shorter times say little, as browsers blur their clocks.
const MEASURABLE: f64 = 2.0;
/// A kernel's guess at its cost counts as a measurement this long, since the first real ones are of unoptimised code.
const GUESS_WEIGHT: f64 = 40.0;
/// What it costs to hand a leaf from one engine to the other and back.
const HANDOVER: f64 = 0.003;
/// A pattern is regular if this share of its leaves are copies, and the run can pay for learning the others. HashLife
/// goes first on it, and tiles put aside as much as for a far target.
const REGULAR: f64 = 0.25;
/// While HashLife takes more than this share of its pay, tiles may be cheaper than the price says…
const CLOSE: f64 = 1.0 / 16.0;
/// …so it is renewed whenever the turn has grown by this factor…
const PRICING_INTERVAL: f64 = 4.0;
/// …and is so many times as long as a handover.
const TURN_TO_HANDOVER: f64 = 8.0;
/// Credit is capped, so that a turn to chaos is noticed within a second or so.
const MOST_SAVINGS: f64 = 1000.0;
/// When this share of the awake tiles only oscillate, a trial is likely to succeed…
const REPEATING: f64 = 0.45;
/// …and is lent this share of the time that tiles would need, if that is enough to learn the leaves.
const REPEATING_LOAN: f64 = 0.25;
/// The same for a regular pattern, in proportion to its copies.
const REGULAR_LOAN: f64 = 0.5;
/// What it costs HashLife to learn a leaf.
const LEARNING: f64 = 0.012;
const SETTLING: f64 = 0.75;
/// A machine works in bursts, so the price counts at most so many times the tiles that are awake on average.
const BURST: f64 = 1.5;
/// A spaceship can end every turn of this many generations in the same place on its tile, with few tiles awake. So such
/// a turn is judged by its average.
const LONG_TURN: u64 = 64;
const TILE_TURN: f64 = 1.0;
/// In generations.
pub const LEAST_TURN: u64 = 16;

#[derive(Default)]
pub struct Choice {
    on_hashlife: bool,
    has_estimate: bool,
    /// An engine that has run out of memory, or cannot hold the pattern.
    ruled_out: Option<Algorithm>,
    leaves: f64,
    /// The share of the leaves that sleep on tiles.
    asleep: f64,
    /// What a generation costs on tiles.
    generation_cost: f64,
    /// All the time that tiles have run, and the updates of a tile made in it.
    tile_time: f64,
    tile_updates: f64,
    /// The time that the engine in use has run since it took over.
    turn_time: f64,
    /// The generations that tiles have run since they took over, and the updates of a tile made in them.
    turn_generations: f64,
    turn_updates: f64,
    /// Far fewer tiles are awake than earlier in their turn: what HashLife learnt now would soon be of no use.
    is_settling: bool,
    is_regular: bool,
    /// It is regular, or HashLife does without a dear kernel.
    is_promising: bool,
    is_repeating: bool,
    has_had_loan: bool,
    /// How long tiles ran before the last trial.
    wait: f64,
    credit: f64,
    /// The time that HashLife has taken beyond its pay, in all trials.
    lost: f64,
    /// The credit and the pay for the step under way do not cover the time spent.
    is_in_debt: bool,
    /// The turn's time when the price was last set.
    priced_at: f64,
    /// The generations in HashLife's latest step, and the time spent on it so far.
    step: f64,
    step_time: f64,
}

impl Choice {
    /// Keeps only what has been learnt of the kernel.
    pub fn start_over(&mut self) {
        *self = Self { tile_time: self.tile_time, tile_updates: self.tile_updates, ..Self::default() };
    }

    pub fn needs_estimate(&self) -> bool {
        !self.has_estimate
    }

    /// Renews the cost of a generation on tiles: at the start, when HashLife's credit runs out, and when it is in doubt.
    /// If tiles fit in memory, `try_tiles` runs them briefly and counts those that stay awake.
    pub fn estimate_cost(
        &mut self,
        (traits, has_small_leaves): (&Traits, bool),
        (leaves, kinds): (f64, usize),
        remaining: &BigUint,
        try_tiles: Option<&dyn Fn() -> Option<usize>>,
    ) {
        self.has_estimate = true;
        self.leaves = leaves.min(1e30);
        self.priced_at = self.turn_time;
        let mut fits = try_tiles.is_some();
        if let Some(count_awake) = try_tiles.filter(|_| self.on_hashlife && self.can_afford_pricing()) {
            match count_awake() {
                // One moment may fall in a burst, so only a turn of tiles can show that fewer of them sleep.
                Some(awake) => self.asleep = self.asleep.max(1.0 - awake as f64 / (leaves + 1.0)),
                None => fits = false,
            }
        }
        let cost = self.leaves * (1.0 - self.asleep) * self.update_cost(traits);
        let old_cost = std::mem::replace(&mut self.generation_cost, cost);
        let copies = 1.0 - kinds as f64 / self.leaves.max(1.0);
        let loan = self.loan(roughly(remaining), REGULAR_LOAN) * copies;
        let first_credit = self.leaves * HANDOVER + loan;
        self.is_regular = copies >= REGULAR && first_credit > kinds as f64 * LEARNING;
        self.is_promising = self.is_regular || has_small_leaves;
        if self.ruled_out == Some(Algorithm::HashLife) {
            return;
        }
        self.ruled_out = (!fits).then_some(Algorithm::Tiles);
        if !fits {
            self.on_hashlife = true;
            self.credit = self.turn_time + MEASURABLE;
        } else if self.on_hashlife && !self.is_in_debt {
            // What was earned at too high a price is taken back.
            self.credit = self.credit.min(loan.max(self.credit * cost / old_cost));
        } else if self.on_hashlife {
            // The pattern may have grown since the price was set, in which case HashLife was underpaid.
            self.credit += self.step * (cost - old_cost).max(0.0) * 0.5;
            if self.credit + self.step * old_cost < self.turn_time / 8.0 {
                self.on_hashlife = false;
                self.turn_time = 0.0;
            }
        } else if self.is_regular {
            self.begin_trial(first_credit + MEASURABLE);
        }
    }

    fn can_afford_pricing(&self) -> bool {
        self.turn_time > TURN_TO_HANDOVER * self.leaves * HANDOVER
    }

    pub fn rule_out(&mut self, engine: Algorithm) {
        self.ruled_out = Some(engine);
        self.on_hashlife = engine == Algorithm::Tiles;
        self.credit = f64::INFINITY;
    }

    pub fn is_regular(&self) -> bool {
        self.is_regular
    }

    pub fn has_ruled_out(&self, engine: Algorithm) -> bool {
        self.ruled_out == Some(engine)
    }

    pub fn engine_for(&mut self, remaining: &BigUint) -> Algorithm {
        // HashLife's steps divide what remains, and its small ones are dear.
        let is_round = remaining.trailing_zeros() >= Some(LEAST_TURN.ilog2().into());
        if !self.on_hashlife && self.ruled_out.is_none() && (is_round || roughly(remaining) < LEAST_TURN as f64) {
            let remaining = roughly(remaining);
            let handover = self.leaves * HANDOVER;
            let time = self.turn_time;
            let generous = if self.is_promising { time } else { time * (remaining / FAR).min(1.0) };
            let affordable = remaining * self.generation_cost * MOST_SHARE - self.lost;
            let credit = generous.min(affordable).max(time * LEAST_SHARE);
            let loan = self.loan(remaining, REPEATING_LOAN);
            let is_likely = self.is_repeating && loan >= self.leaves * LEARNING + MEASURABLE && !self.has_had_loan;
            if is_likely || credit >= handover.max(MEASURABLE) && time >= 2.0 * self.wait && !self.is_settling {
                self.wait = time;
                self.has_had_loan = self.has_had_loan || is_likely;
                self.begin_trial(if is_likely { loan.max(credit) } else { credit });
            }
        }
        if self.on_hashlife { Algorithm::HashLife } else { Algorithm::Tiles }
    }

    /// The credit for a trial that is likely to succeed.
    fn loan(&self, remaining: f64, share: f64) -> f64 {
        (remaining * self.generation_cost * share).min(MOST_SAVINGS)
    }

    fn begin_trial(&mut self, credit: f64) {
        self.on_hashlife = true;
        self.credit = credit;
        self.priced_at = 0.0;
        self.step_time = 0.0;
        self.turn_time = 0.0;
        self.turn_generations = 0.0;
        self.turn_updates = 0.0;
    }

    /// How long HashLife may go on with a step of 2^exponent generations.
    pub fn patience(&mut self, exponent: u32) -> f64 {
        self.step = (1u64 << exponent.min(62)) as f64;
        self.credit + self.step * self.generation_cost
    }

    pub fn hashlife_ran(&mut self, time: f64, has_stepped: bool) {
        self.turn_time += time;
        self.credit -= time;
        self.step_time += time;
        let pay = self.step * self.generation_cost;
        self.lost = (self.lost + time - if has_stepped { pay } else { 0.0 }).max(0.0);
        self.is_in_debt = self.credit + pay <= 0.0;
        let is_price_old = self.turn_time > PRICING_INTERVAL * self.priced_at.max(MEASURABLE);
        let is_price_in_doubt = self.ruled_out.is_none() && is_price_old && self.step_time > CLOSE * pay;
        if self.is_in_debt || is_price_in_doubt && self.can_afford_pricing() {
            self.has_estimate = false;
        }
        if has_stepped {
            self.step_time = 0.0;
        }
        if has_stepped && self.ruled_out.is_none() {
            self.credit = (self.credit + pay).min(MOST_SAVINGS);
        }
    }

    /// How many generations tiles should run before the choice is looked at again. Where it can, the turn leaves a
    /// round number to go, since HashLife takes steps that divide what remains.
    pub fn tile_turn(&self, awake: usize, traits: &Traits, remaining: &BigUint) -> u64 {
        let count = TILE_TURN / ((awake + 1) as f64 * self.update_cost(traits));
        let round = (count as u64).clamp(LEAST_TURN, 1 << 16).next_power_of_two();
        (remaining.iter_u64_digits().next().unwrap_or(0).wrapping_sub(1) & (round - 1)) + 1
    }

    pub fn tiles_ran(&mut self, time: f64, generations: u64, updates: u64, engine: &Tiles, traits: &Traits) {
        let awake = engine.awake();
        let tiles = engine.count();
        self.turn_generations += generations as f64;
        self.turn_updates += updates as f64;
        let awake_lately = if generations >= LONG_TURN { updates as f64 / generations as f64 } else { awake as f64 };
        self.is_settling = awake_lately * self.turn_generations < SETTLING * self.turn_updates;
        self.is_repeating = engine.repeating() >= REPEATING;
        self.turn_time += time;
        self.tile_time += time;
        self.tile_updates += updates as f64;
        self.leaves = tiles as f64;
        let priced = (awake as f64).min(BURST * (self.turn_updates + 1.0) / self.turn_generations);
        self.asleep = 1.0 - priced / tiles as f64;
        self.generation_cost = priced * self.update_cost(traits);
    }

    /// How long bands may run. Where a trial of HashLife could save most of the time, they must not hold it up.
    pub fn time_for_bands(&self, remaining: f64) -> f64 {
        let may_gain_much = self.ruled_out.is_none() && (self.is_promising || remaining > FAR);
        if may_gain_much { (2.0 * self.wait - self.turn_time).max(self.turn_time / 2.0) } else { f64::INFINITY }
    }

    /// That time counts towards the next trial of HashLife.
    pub fn bands_ran(&mut self, time: f64) {
        self.turn_time += time;
    }

    pub fn generation_cost(&self) -> f64 {
        self.generation_cost
    }

    /// What advancing one tile costs: the kernel's own guess, until there is a measurement.
    fn update_cost(&self, traits: &Traits) -> f64 {
        let guess = f64::from(traits.cost) / 1e6;
        (self.tile_time + GUESS_WEIGHT) / (self.tile_updates + GUESS_WEIGHT / guess)
    }
}

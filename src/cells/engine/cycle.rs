//! Noticing that a pattern on tiles repeats, so that a far generation is reached by arithmetic.
//!
//! This is Brent's method on occasional snapshots: each is compared with a kept one, which is renewed at ever longer
//! intervals. It finds an even multiple of the period.

use crate::pattern::Pattern;
use num_bigint::BigUint;

/// A snapshot costs as much as twenty generations or so. Most small periods divide this interval.
const INTERVAL: u32 = 720;

#[derive(Default)]
pub struct CycleFinder {
    period: Option<BigUint>,
    kept: Option<(Pattern, BigUint)>,
    looks: u64,
}

impl CycleFinder {
    pub fn is_worth_watching(&self, remaining: &BigUint) -> bool {
        self.period.is_none() && (self.kept.is_some() || *remaining > BigUint::from(4 * INTERVAL))
    }

    pub fn until_next_look(&self, generation: &BigUint) -> u64 {
        u64::from(INTERVAL) - (generation % INTERVAL).iter_u64_digits().next().unwrap_or(0)
    }

    pub fn is_look_due(&self, generation: &BigUint) -> bool {
        self.until_next_look(generation) == u64::from(INTERVAL)
    }

    /// At least one generation and at most so many, which end at a look if one lies on the way.
    pub fn to_a_look(&self, generation: &BigUint, most: u32) -> u32 {
        let first = self.until_next_look(generation) as u32;
        most.checked_sub(first).map_or(most.max(1), |rest| most - rest % INTERVAL)
    }

    pub fn look(&mut self, pattern: Pattern, generation: &BigUint) {
        self.looks += 1;
        match &self.kept {
            Some((kept, then)) if *kept == pattern => (self.period, self.kept) = (Some(generation - then), None),
            _ if self.looks.is_power_of_two() => self.kept = Some((pattern, generation.clone())),
            _ => {}
        }
    }

    pub fn found(&mut self, period: u32) {
        self.period = Some(period.into());
    }

    /// How many of these generations would bring back the present.
    pub fn skippable(&self, remaining: &BigUint) -> BigUint {
        self.period.as_ref().map_or(BigUint::ZERO, |period| remaining - remaining % period)
    }
}

//! Watching one generation after another for a repeat.
//!
//! A pattern that comes back to its first shape is a still life, an oscillator or a spaceship. One that comes back to a
//! later shape has settled. One that throws off gliders never comes back, so its population is watched as well.
//!
//! Copying a large pattern out of its engine takes far longer than running it. A generation whose population is new can
//! be no repeat, so it may be *skimmed*: only its population is noted. All of a cycle's second round is then still seen.

use super::finding::{Finding, Identity, Trend};
use crate::pattern::{Bounds, Pattern};
use crate::rule::Rule;
use num_bigint::BigInt;
use rustc_hash::{FxHashMap, FxHashSet};

/// It gives up once it has made this many bytes of new nodes, which takes seconds whatever the pattern.
const MAX_WORK: u64 = 2 << 30;
/// Only patterns with at least so many cells are skimmed.
const MIN_SKIMMED_CELLS: u64 = 10_000;
/// Examining a generation takes about so many times as long as skimming it.
const EXAMINING_TO_SKIMMING: u64 = 6;
/// A later shape with more cells is recognised only if it comes back in the same place.
const MAX_TRACKED_CELLS: u64 = 200;
/// A population must keep to its pattern for so many generations, or a quarter of all, to count as settled.
const MIN_STEADY: usize = 1024;

#[derive(Default)]
pub struct Repeats {
    max_generations: usize,
    /// Whether the grid is endless across, and downwards. Only in such a direction does a shape have the same future
    /// wherever it stands.
    is_endless: [bool; 2],
    alternates: bool,
    /// A shape of triangles that has moved by an odd x + y is another shape.
    is_triangular: bool,
    fills_space: bool,
    /// The first cells, and their bounds.
    first: Option<(Pattern, Bounds)>,
    last: Pattern,
    /// By generations run, as is `places`.
    populations: Vec<u64>,
    places: Vec<(i64, i64)>,
    /// When each hash was first seen, with the parity of the generation if that matters.
    seen: FxHashMap<(u64, bool), usize>,
    work: u64,
    /// That of the last generation to be examined.
    last_work: u64,
    /// Only earlier generations may be skimmed.
    skims_until: usize,
    last_skimmed: Option<usize>,
    seen_populations: FxHashSet<u64>,
    bounds_at_check: Option<Bounds>,
}

impl Repeats {
    pub fn new(rule: &Rule, max_generations: usize) -> Self {
        Self {
            max_generations,
            is_endless: [rule.grid.width == 0, rule.grid.height == 0],
            alternates: rule.family.alternates(),
            is_triangular: rule.lattice().is_triangular(),
            fills_space: rule.family.fills_space(),
            ..Self::default()
        }
    }

    pub fn skimming_until(self, age: usize) -> Self {
        Self { skims_until: age, ..self }
    }

    pub fn has_skimmed_since(&self, age: usize) -> bool {
        self.last_skimmed >= Some(age)
    }

    /// Takes the next generation by its population alone, and tells whether that was enough.
    pub fn skim(&mut self, quick_population: &dyn Fn() -> Option<u64>) -> bool {
        let age = self.populations.len();
        let is_large = self.last.root().population() >= MIN_SKIMMED_CELLS;
        let may_be_last = is_trend_due(age) || age >= self.max_generations || self.work >= MAX_WORK;
        if !is_large || may_be_last || age >= self.skims_until {
            return false;
        }
        let is_new = |population: &u64| *population >= MIN_SKIMMED_CELLS && self.seen_populations.insert(*population);
        let Some(population) = quick_population().filter(is_new) else { return false };
        self.populations.push(population);
        self.places.push((0, 0));
        self.work += self.last_work / EXAMINING_TO_SKIMMING;
        self.last_skimmed = Some(age);
        true
    }

    /// How many generations have followed the first.
    pub fn examined(&self) -> usize {
        self.populations.len().saturating_sub(1)
    }

    /// The share of the allowance, in generations or in work, that is used.
    pub fn progress(&self) -> f64 {
        (self.examined() as f64 / self.max_generations as f64).max(self.work as f64 / MAX_WORK as f64).min(1.0)
    }

    /// Takes the next generation, and gives the finding once there is one or the allowance is used up.
    pub fn examine(&mut self, pattern: &Pattern) -> Option<Finding> {
        let age = self.populations.len();
        let population = pattern.root().population();
        self.populations.push(population);
        if population >= MIN_SKIMMED_CELLS {
            self.seen_populations.insert(population);
        }
        self.last_work = pattern.bytes_not_shared_with(&self.last) as u64;
        self.work += self.last_work;
        self.last = pattern.clone();
        if population == 0 && !self.fills_space {
            return Some(Finding::object(Identity::EMPTY, age, age));
        }
        if let Some((since, identity)) = self.recurrence(pattern, age) {
            return Some(Finding::object(identity, since, age));
        }
        let trend = if is_trend_due(age) { self.steady(pattern) } else { None };
        let is_over = age > 0 && self.progress() >= 1.0;
        (trend.is_some() || is_over).then(|| Finding { trend, ..Finding::unknown(age) })
    }

    /// When this shape was seen before, and what that makes it.
    fn recurrence(&mut self, pattern: &Pattern, age: usize) -> Option<(usize, Identity)> {
        let population = self.populations[age];
        let is_odd = self.alternates && age % 2 == 1;
        let is_tracked = population <= MAX_TRACKED_CELLS;
        let may_be_first = !is_odd && population == self.populations[0];
        let mut hash = pattern.content_hash();
        let mut place = (0, 0);
        if self.is_endless.contains(&true)
            && (is_tracked || may_be_first)
            && let Some(bounds) = pattern.bounds()
        {
            let (first, start) = self.first.get_or_insert_with(|| (pattern.clone(), bounds.clone()));
            let along = |is_endless: bool, distance: BigInt| if is_endless { distance } else { BigInt::ZERO };
            let dx = along(self.is_endless[0], &bounds.x - &start.x);
            let dy = along(self.is_endless[1], &bounds.y - &start.y);
            let dx = if self.is_triangular && dx.bit(0) != dy.bit(0) { dx - 1 } else { dx };
            let is_same_size = bounds.width == start.width && bounds.height == start.height;
            let moved = [&dx, &dy].map(|distance| i64::try_from(distance).unwrap_or(0));
            if (is_tracked || is_same_size)
                && let Ok(shape) = pattern.translated(&-dx, &-dy)
            {
                if age > 0 && may_be_first && shape == *first {
                    return Some((0, Identity::periodic(age, moved[0], moved[1])));
                }
                if is_tracked {
                    hash = shape.content_hash();
                    place = moved.into();
                }
            }
        }
        self.places.push(place);
        let since = *self.seen.entry((hash, is_odd)).or_insert(age);
        let (x, y) = self.places[since];
        (since < age).then(|| (since, Identity::periodic(age - since, place.0 - x, place.1 - y)))
    }

    /// Since when the population has changed by the same amount in every period. A pattern that is not spreading may
    /// be an oscillator of long period, so it is left to run.
    fn steady(&mut self, pattern: &Pattern) -> Option<(usize, Trend)> {
        let bounds = pattern.bounds();
        let populations = &self.populations;
        let before = std::mem::replace(&mut self.bounds_at_check, bounds.clone());
        let growth_of = |now: Bounds, then: Bounds| now.width + now.height - then.width - then.height;
        if growth_of(bounds?, before?) < (MIN_STEADY / 32).into() {
            return None;
        }
        let last = populations.len() - 1;
        let needed = MIN_STEADY.max(populations.len() / 4);
        (1..=needed / 4).find_map(|period| {
            let growth_from = |age: usize| populations[age + period].wrapping_sub(populations[age]) as i64;
            let growth = growth_from(last - period);
            let differs = |&age: &usize| growth_from(age) != growth;
            // Nearly every period fails at the earliest age that must fit, so the check starts there.
            let earliest = last.checked_sub(needed + period)?;
            if growth < 0 || (earliest..last - period).any(|age| differs(&age)) {
                return None;
            }
            Some(((0..earliest).rfind(differs).map_or(0, |age| age + 1), Trend::Steady { period, growth }))
        })
    }
}

fn is_trend_due(age: usize) -> bool {
    age >= 2 * MIN_STEADY && age.is_multiple_of(MIN_STEADY / 2)
}

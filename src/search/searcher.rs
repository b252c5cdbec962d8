//! Running one soup after another until each has settled, or has had its share of effort.

use super::ash::{Ash, Object, PARTING_TIME};
use super::finds::Finds;
use super::growth::{EXPLOSIVE, GROWING, REPLICATOR, RESTLESS, is_sawtooth, linear_code, linear_lag, steady_lag};
use super::soup::Soups;
use crate::analysis::{Parter, Start, WIDEST_RANGE};
use crate::engine::{Dish, Options};
use crate::message::Result;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::slices::Slices;
use num_bigint::BigUint;
use std::ops::Range;

/// Generations between samples of the population. The commonest periods divide it.
const SAMPLE: usize = 12;
/// Longer periods are looked for every so many samples, and growth each time that the samples have doubled from so many.
const LONG_LOOK: usize = 20;
const GROWTH_LOOK: usize = 512;
const LONGEST_LAG: usize = 170;
/// The effort that one soup may have.
const MOST_SAMPLES: usize = 8192;
const MOST_CELLS: i64 = 30_000;
const MOST_TILES: usize = 30_000;
const MOST_UPDATES: u64 = 16_000_000;
/// A puffer is run again with the cells that lie this near it.
const PUFFER_COMPANY: i64 = 40;

pub struct Searcher {
    start: Start,
    dish: Dish,
    ash: Ash,
    soup: Vec<(i64, i64)>,
    populations: Vec<i64>,
}

enum Ending {
    /// After so many generations. The ash has its objects.
    Settled(usize),
    Unsettled(String),
}

impl Searcher {
    /// A search is always on the endless plane.
    pub fn new(rule: &Rule, options: Options) -> Result<Self> {
        let rule = rule.without_grid();
        if rule.states() != 2 {
            return Err(error!("A search needs a rule with two states, but {0} has {1}.", rule, rule.states()));
        }
        if !rule.family.has_apgcodes() {
            return Err(error!(
                "A search needs a rule on squares that treats all directions alike, so that an object is the same however it is turned. {0} is not known to be one.",
                rule
            ));
        }
        let is_partable = rule.range() <= WIDEST_RANGE && !rule.family.fills_space();
        let dish = is_partable.then(|| Dish::new(&rule)).flatten().ok_or_else(|| {
            error!("Objects can be told apart only in empty space, under a rule of range {0} at most.", WIDEST_RANGE)
        })?;
        let start = Start { rule, pattern: Pattern::default(), generation: BigUint::ZERO, options };
        let ash = Ash::new(Parter::new(start.clone()), start.rule.range());
        Ok(Self { start, dish, ash, soup: Vec::new(), populations: Vec::new() })
    }

    pub fn is_for(&self, rule: &Rule) -> bool {
        self.start.rule.family == rule.family
    }

    pub async fn search(&mut self, soups: &Soups, indices: Range<u64>, slices: &Slices) -> Result<Finds> {
        let mut finds = Finds::default();
        for index in indices.clone() {
            soups.make(index, &mut self.soup)?;
            self.dish.sow(&self.soup);
            let progress = (index - indices.start) as f64 / (indices.end - indices.start) as f64;
            match self.run(&slices.part(progress, progress)).await {
                Ending::Settled(generations) => {
                    finds.note_lifespan(index, generations as u32);
                    for Object { species, area } in &self.ash.objects {
                        finds.add(&species.apgcode, Some(species.identity), index, [area.x + area.width / 2, area.y]);
                    }
                }
                Ending::Unsettled(apgcode) => finds.add(&apgcode, None, index, [0; 2]),
            }
            slices.rest(progress).await;
        }
        Ok(finds)
    }

    /// So many generations of the interval have been run already.
    fn sample(&mut self, done: u32) -> i64 {
        let population = self.dish.run(SAMPLE as u32 - done).into();
        self.populations.push(population);
        population
    }

    async fn run(&mut self, slices: &Slices) -> Ending {
        self.populations.clear();
        // After a parting that fails, the next has to wait.
        let mut next_try = 0;
        let mut next_long_try = 0;
        let mut next_long_look = LONG_LOOK;
        let mut next_growth_look = GROWTH_LOOK;
        loop {
            let population = self.sample(0);
            let count = self.populations.len();
            let mut attempt = None;
            if count >= next_try && self.populations.ends_with(&[population; 3]) {
                attempt = Some((1, SAMPLE));
            }
            if count >= next_long_look {
                next_long_look = count + LONG_LOOK;
                slices.pause().await;
                let steady = steady_lag(&self.populations, LONGEST_LAG, &|lag| (2 * lag).max(LONG_LOOK));
                if let Some((lag, 0)) = steady.filter(|_| count >= next_long_try) {
                    // Periods can hide behind a steady population, so later tries look for longer ones.
                    attempt = Some((lag, (SAMPLE * lag.max(10).max(count / 32)).next_power_of_two()));
                    next_long_try = count + count / 4;
                }
            }
            if let Some((lag, max_period)) = attempt {
                let is_whole = self.ash.part(&mut self.dish, max_period, slices).await;
                self.sample(PARTING_TIME);
                match if is_whole { self.ash.next_meeting() } else { Some((SAMPLE * count / 4) as u32) } {
                    Some(wait) => next_try = count + 3 + wait as usize / SAMPLE,
                    None if self.repeats_once_more(lag) => return Ending::Settled(self.lifespan(lag)),
                    None => {}
                }
            }
            let (tiles, updates) = self.dish.effort();
            let range = self.start.rule.range() as u64;
            let is_spent = count >= MOST_SAMPLES
                || population > MOST_CELLS
                || tiles > MOST_TILES
                || updates * range * range > MOST_UPDATES;
            if is_spent || count >= next_growth_look {
                next_growth_look *= 2;
                if let Some(code) = self.growth(is_spent, slices).await {
                    return Ending::Unsettled(code);
                }
            }
        }
    }

    /// Objects that each repeat alone may still be about to disturb each other.
    fn repeats_once_more(&mut self, lag: usize) -> bool {
        for _ in 1..lag {
            self.sample(0);
        }
        let (earlier, later) = self.populations.split_at(self.populations.len() - lag);
        earlier.ends_with(later)
    }

    fn lifespan(&self, lag: usize) -> usize {
        let row = &self.populations;
        SAMPLE * (0..row.len() - lag).rfind(|&at| row[at] != row[at + lag]).map_or(1, |at| at + 2)
    }

    /// How the soup grows, if that is plain or no effort is left.
    async fn growth(&mut self, is_spent: bool, slices: &Slices) -> Option<String> {
        let row = &self.populations;
        let count = row.len();
        let recent = &row[count / 2..];
        let is_linear = linear_lag(recent, count / 8).is_some_and(|lag| recent[lag] > recent[0]);
        let code = match () {
            () if is_linear => GROWING,
            () if is_sawtooth(row) => return Some(REPLICATOR.into()),
            () if !is_spent => return None,
            () if row[count - 1] > MOST_CELLS.min(3 * row[count / 2]) => EXPLOSIVE,
            () if 2 * row[count - 1] > 3 * row[count / 2] => GROWING,
            () => RESTLESS,
        };
        // A long period may not show in the samples. A soup that has lasted for all of them is cheap to run on.
        let (earlier, later) = recent.split_at(recent.len() / 2);
        let may_have_long_period = count >= MOST_SAMPLES && later.iter().max() > earlier.iter().max();
        if is_linear || may_have_long_period {
            self.ash.part(&mut self.dish, SAMPLE, slices).await;
            let engine = Start { pattern: self.ash.leftovers(Some(PUFFER_COMPANY)), ..self.start.clone() };
            if let Some(code) = linear_code(&engine, slices).await {
                return Some(code);
            }
        }
        Some(code.into())
    }
}

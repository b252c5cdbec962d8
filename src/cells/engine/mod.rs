//! Running a pattern under a rule: on tiles, on HashLife, or on whichever is faster at the time.

mod choice;
mod cycle;
mod hashlife;
mod leap;
mod tiles;

use crate::clock::{Deadline, now};
use crate::kernel::{self, Kernel};
use crate::pattern::Pattern;
use crate::rule::Rule;
use choice::Choice;
use cycle::CycleFinder;
use hashlife::HashLife;
pub use leap::Leap;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tiles::Tiles;
pub use tiles::{Band, Cutting, Dish};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    Automatic,
    Tiles,
    HashLife,
    /// HashLife in two layers, for streams of gliders that pass each other.
    Streams,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// A pinned engine is used wherever it can run the rule, the grid and the pattern.
    pub algorithm: Algorithm,
    /// In bytes.
    pub memory_limit: usize,
}

impl Options {
    /// The automatic choice, within so many MiB.
    pub fn within(mebibytes: u32) -> Self {
        Self { memory_limit: (mebibytes as usize).saturating_mul(1 << 20), ..Self::default() }
    }

    /// For an engine that runs beside the one that has these options.
    pub fn aside(&self) -> Self {
        Self { memory_limit: self.memory_limit / 4, ..Self::default() }
    }

    /// What an engine may take. The rest is left for the board's history and the frame.
    fn budget(&self) -> usize {
        self.memory_limit / 8 * 7
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { algorithm: Algorithm::Automatic, memory_limit: 1 << 30 }
    }
}

/// How a run ended. Whichever it is, the universe holds an exact generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    Yielded,
    OutOfMemory,
    /// The next step would take cells past 2^1000.
    TooLarge,
    /// Only tiles can run this rule, and some cells are more than 2^61 from the origin.
    TooFar,
}

/// Why an engine stopped short: never `Outcome::Done`.
type Run<T = ()> = Result<T, Outcome>;

/// Tells an engine, every 0.1 ms or so, whether to yield.
type Stop<'a> = &'a dyn Fn() -> bool;

/// The engine that holds the present.
enum InUse {
    Neither,
    Tiles(Box<Tiles>),
    HashLife,
}

pub struct Universe {
    rule: Rule,
    options: Options,
    generation: BigUint,
    /// The present, unless only the engine in use has it.
    pattern: Option<Pattern>,
    in_use: InUse,
    /// Kept while tiles run, for the results it has learnt.
    hashlife: Option<HashLife>,
    choice: Choice,
    cycle: CycleFinder,
}

impl Universe {
    /// Costs nothing until it is run.
    pub fn new(rule: &Rule, pattern: Pattern, generation: BigUint, options: Options) -> Self {
        Self {
            rule: rule.clone(),
            options,
            generation,
            pattern: Some(pattern),
            in_use: InUse::Neither,
            hashlife: None,
            choice: Choice::default(),
            cycle: CycleFinder::default(),
        }
    }

    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Costs by what has changed since it was last asked for, and shares the rest.
    pub fn pattern(&mut self) -> Pattern {
        let ask_engine = || match &mut self.in_use {
            InUse::Tiles(tiles) => tiles.pattern(),
            _ => self.hashlife.as_mut().map(HashLife::pattern).unwrap_or_default(),
        };
        self.pattern.get_or_insert_with(ask_engine).clone()
    }

    /// The population, if it can be had for much less than the pattern.
    pub fn quick_population(&self) -> Option<u64> {
        match (&self.pattern, &self.in_use) {
            (None, InUse::Tiles(tiles)) => tiles.count_cells(),
            _ => None,
        }
    }

    /// Puts other cells under the same rule, keeping what HashLife has learnt.
    pub fn replace(&mut self, pattern: Pattern, generation: BigUint) {
        self.pattern = Some(pattern);
        self.generation = generation;
        self.in_use = InUse::Neither;
        self.cycle = CycleFinder::default();
        self.choice.start_over();
    }

    pub fn set_options(&mut self, options: Options) {
        if options != self.options {
            let pattern = self.pattern();
            *self = Self::new(&self.rule, pattern, self.generation.clone(), options);
        }
    }

    /// The engine in use: never `Automatic`.
    pub fn algorithm(&self) -> Algorithm {
        match (&self.in_use, &self.hashlife) {
            (InUse::HashLife, Some(hashlife)) if hashlife.is_in_layers() => Algorithm::Streams,
            (InUse::HashLife, _) => Algorithm::HashLife,
            _ => Algorithm::Tiles,
        }
    }

    pub fn memory_used(&self) -> usize {
        let tiles = if let InUse::Tiles(tiles) = &self.in_use { tiles.memory_used() } else { 0 };
        tiles + self.hashlife.as_ref().map_or(0, HashLife::memory_used)
    }

    /// Runs forwards to the target. After a yield, asking again goes on from the work already done.
    pub fn advance_to(&mut self, target: &BigUint, deadline: &Deadline) -> Outcome {
        if self.generation >= *target {
            return Outcome::Done;
        }
        let kernel = kernel::for_family(&self.rule.family);
        let has_hashlife = self.has_hashlife();
        let is_free = self.is_free();
        let mut has_fallen_back = false;
        loop {
            let remaining = target - &self.generation;
            let leaves = (is_free && self.choice.needs_estimate()).then(|| self.estimate_cost(&kernel, &remaining));
            let engine = match self.options.algorithm {
                _ if !has_hashlife => Algorithm::Tiles,
                _ if self.choice.has_ruled_out(Algorithm::Tiles) => Algorithm::HashLife,
                Algorithm::Automatic => self.choice.engine_for(&remaining),
                pinned => pinned,
            };
            let run = if engine != Algorithm::Tiles {
                self.run_hashlife(&kernel, &remaining, deadline, is_free)
            } else {
                self.run_tiles(&kernel, leaves, &remaining, deadline, !has_hashlife)
            };
            match run {
                Ok(()) | Err(Outcome::Yielded) => {}
                Err(outcome @ (Outcome::TooFar | Outcome::OutOfMemory))
                    if has_hashlife && !has_fallen_back && (is_free || outcome == Outcome::TooFar) =>
                {
                    has_fallen_back = true;
                    self.choice.rule_out(engine);
                    self.pattern();
                    self.in_use = InUse::Neither;
                    self.hashlife = None;
                    continue;
                }
                // HashLife could hold the pattern, but has run out of memory.
                Err(Outcome::TooFar) if has_hashlife => return Outcome::OutOfMemory,
                Err(outcome) => return outcome,
            }
            if self.generation == *target {
                return Outcome::Done;
            }
            if deadline.has_passed() {
                return Outcome::Yielded;
            }
        }
    }

    fn has_hashlife(&self) -> bool {
        self.rule.grid.is_unbounded() && HashLife::can_run(&kernel::for_family(&self.rule.family).traits())
    }

    /// Whether there is an engine to choose.
    fn is_free(&self) -> bool {
        self.has_hashlife() && self.options.algorithm == Algorithm::Automatic
    }

    /// Shows the pattern to the choice, and gives how many leaves it has.
    fn estimate_cost(&mut self, kernel: &Rc<dyn Kernel>, remaining: &BigUint) -> f64 {
        let pattern = self.pattern();
        let traits = kernel.traits();
        let (leaves, kinds) = pattern.leaves_and_kinds();
        let odd = self.generation.bit(0);
        let limit = self.options.budget();
        let fits = leaves * 1.25 * Tiles::bytes_per_tile(&traits) as f64 <= limit as f64;
        let try_tiles = || {
            let mut tiles = Tiles::new(kernel.clone(), &self.rule.grid, (&pattern, Some(leaves)), odd, limit).ok()?;
            tiles.advance(2, &|| false).1.ok().map(|()| tiles.awake())
        };
        let has_small_leaves = HashLife::cellwise_for(&traits, &self.rule.family).is_some();
        self.choice.estimate_cost((&traits, has_small_leaves), (leaves, kinds), remaining, fits.then_some(&try_tiles));
        leaves
    }

    fn start_hashlife(&mut self, kernel: &Rc<dyn Kernel>) -> Run {
        if !matches!(self.in_use, InUse::HashLife) {
            let pattern = self.pattern();
            self.in_use = InUse::Neither;
            let new = || HashLife::new(kernel.clone(), &self.rule.family, self.options.budget());
            let hashlife = self.hashlife.get_or_insert_with(new);
            hashlife.load(&pattern)?;
            hashlife.follow(self.options.algorithm);
            // A trial that may well fail must find that out cheaply.
            if self.options.algorithm != Algorithm::Automatic || self.choice.is_regular() {
                hashlife.skip_short_steps();
            }
            self.in_use = InUse::HashLife;
        }
        Ok(())
    }

    /// Takes one step, or part of one.
    fn run_hashlife(
        &mut self,
        kernel: &Rc<dyn Kernel>,
        remaining: &BigUint,
        deadline: &Deadline,
        on_trial: bool,
    ) -> Run {
        let started = now();
        self.start_hashlife(kernel)?;
        let Some(hashlife) = &mut self.hashlife else { return Ok(()) };
        let odd = self.generation.bit(0);
        let exponent = hashlife.exponent_for(remaining, odd);
        let patience = if on_trial { self.choice.patience(exponent) } else { f64::INFINITY };
        let run = hashlife.step(exponent, odd, &|| deadline.has_passed() || now() - started > patience);
        if run.is_ok() {
            self.generation += BigUint::from(1u8) << exponent;
            self.pattern = None;
        }
        self.choice.hashlife_ran(now() - started, run.is_ok());
        run
    }

    /// Runs for a millisecond or so.
    fn run_tiles(
        &mut self,
        kernel: &Rc<dyn Kernel>,
        leaves: Option<f64>,
        remaining: &BigUint,
        deadline: &Deadline,
        is_alone: bool,
    ) -> Run {
        if !matches!(self.in_use, InUse::Tiles(_)) {
            let pattern = self.pattern();
            let odd = self.generation.bit(0);
            let limit = self.options.budget();
            self.in_use =
                InUse::Tiles(Tiles::new(kernel.clone(), &self.rule.grid, (&pattern, leaves), odd, limit)?.into());
        }
        let InUse::Tiles(tiles) = &mut self.in_use else { return Ok(()) };
        let room = self.options.budget().saturating_sub(2 * tiles.memory_used());
        self.hashlife.take_if(|hashlife| hashlife.memory_used() > room / 2);
        let watches_cycle = is_alone && self.cycle.is_worth_watching(remaining);
        let most = if watches_cycle { self.cycle.until_next_look(&self.generation) } else { u64::MAX };
        let count = self.choice.tile_turn(tiles.awake(), &kernel.traits(), remaining).min(most);
        let started = now();
        let updates = tiles.updates();
        let (done, run) = tiles.advance(count, &|| deadline.has_passed());
        self.choice.tiles_ran(now() - started, done, tiles.updates() - updates, tiles, &kernel.traits());
        self.generation += done;
        let remaining = remaining - done;
        if tiles.awake() == 0 {
            self.cycle.found(2);
        } else if watches_cycle && done == most {
            self.cycle.look(tiles.pattern(), &self.generation);
        }
        self.generation += self.cycle.skippable(&remaining);
        self.pattern.take_if(|_| done > 0);
        run
    }
}

/// A count of generations as a float, for estimates.
fn roughly(count: &BigUint) -> f64 {
    count.to_u64().map_or(u64::MAX as f64, |count| count as f64)
}

//! A moment that can move on.

use super::edit::Edit;
use super::moment::{Cells, Moment};
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::slices::Slices;
use crate::world::{Classic, SlowStep, World};
use num_bigint::BigUint;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

pub struct Sim {
    options: Options,
    /// A step of its world that a deadline has put aside.
    unfinished: Option<SlowStep>,
    running: Running,
}

enum Running {
    /// The universe remembers the last pattern that it was asked for, which is all that looking at it changes.
    Cells { rule: Rule, classic: Option<Classic>, universe: Box<RefCell<Universe>> },
    /// Shared with the moments taken of it, and copied when it next changes.
    World(Rc<World>),
}

impl Sim {
    pub fn new(moment: Moment, options: Options) -> Self {
        let running = match moment {
            Moment::Cells(Cells { rule, classic, pattern, generation }) => {
                let universe = Box::new(Universe::new(&rule, pattern, generation, options).into());
                Running::Cells { rule, classic, universe }
            }
            Moment::World(world) => Running::World(world),
        };
        Self { options, unfinished: None, running }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// Other options make the engine start afresh.
    pub fn configure(&mut self, options: Options) {
        self.options = options;
        if let Running::Cells { universe, .. } = &mut self.running {
            universe.get_mut().set_options(options);
        }
    }

    /// Keeps what the engine has learnt if the rule is the same.
    pub fn restore(&mut self, moment: Moment) {
        match (&mut self.running, moment) {
            (Running::Cells { rule, classic, universe }, Moment::Cells(cells)) if *rule == cells.rule => {
                universe.get_mut().replace(cells.pattern, cells.generation);
                *classic = cells.classic;
            }
            (_, moment) => *self = Self::new(moment, self.options),
        }
    }

    /// Tells what the edit had to change or leave out. It changes nothing if it fails.
    pub fn apply(&mut self, edit: &Edit) -> Result<Vec<Message>> {
        if let (Edit::World(edit), Running::World(world)) = (edit, &mut self.running) {
            let loss = Rc::make_mut(world).edit(edit)?;
            self.unfinished = None;
            return Ok(Vec::from_iter(loss));
        }
        let mut cells = self.moment().cells()?;
        let losses = edit.change(&mut cells)?;
        self.restore(Moment::Cells(cells));
        Ok(losses)
    }

    pub fn moment(&self) -> Moment {
        match &self.running {
            Running::Cells { rule, classic, universe } => {
                let pattern = universe.borrow_mut().pattern();
                Moment::Cells(Cells { rule: rule.clone(), classic: *classic, pattern, generation: self.generation() })
            }
            Running::World(world) => Moment::World(world.clone()),
        }
    }

    /// For when nothing else is wanted of this moment.
    pub fn population(&self) -> BigUint {
        let quick = self.universe().and_then(|universe| universe.quick_population());
        quick.map_or_else(|| self.moment().population(), BigUint::from)
    }

    pub fn world(&self) -> Option<&World> {
        match &self.running {
            Running::Cells { .. } => None,
            Running::World(world) => Some(world),
        }
    }

    pub fn generation(&self) -> BigUint {
        match &self.running {
            Running::Cells { universe, .. } => universe.borrow().generation().clone(),
            Running::World(world) => world.generation().into(),
        }
    }

    /// A world has none.
    pub fn universe(&self) -> Option<RefMut<'_, Universe>> {
        match &self.running {
            Running::Cells { universe, .. } => Some(universe.borrow_mut()),
            Running::World(_) => None,
        }
    }

    /// The algorithm in use, and the bytes that it holds.
    pub fn engine(&self) -> (Algorithm, usize) {
        match &self.running {
            Running::Cells { universe, .. } => (universe.borrow().algorithm(), universe.borrow().memory_used()),
            Running::World(world) => (Algorithm::Tiles, world.bytes()),
        }
    }

    /// Runs towards the target until the deadline. On failure it stays at the generation that it reached.
    pub fn advance_to(&mut self, target: &BigUint, deadline: &Deadline) -> Result<()> {
        match &mut self.running {
            Running::Cells { universe, .. } => {
                let outcome = universe.get_mut().advance_to(target, deadline);
                self.check(outcome)
            }
            Running::World(world) => {
                let target = u64::try_from(target).unwrap_or(u64::MAX);
                while world.generation() < target {
                    let slow_step = self.unfinished.take().or_else(|| world.begin_step());
                    self.unfinished = slow_step.and_then(|step| step.resume(world, deadline));
                    if self.unfinished.is_some() || deadline.has_passed() {
                        break;
                    }
                }
                Ok(())
            }
        }
    }

    /// Runs so many generations, in as many slices as that takes.
    pub async fn run(&mut self, generations: u32, slices: &Slices) -> Result<()> {
        let target = self.generation() + generations;
        while self.generation() < target {
            slices.pause().await;
            slices.within(|deadline| self.advance_to(&target, deadline))?;
        }
        Ok(())
    }

    /// Other cells, at this generation and under this rule.
    pub fn beside(cells: &Cells, pattern: Pattern, options: Options) -> Self {
        Self::new(Moment::Cells(Cells { pattern, ..cells.clone() }), options)
    }

    /// Runs on, and gives the cells.
    pub async fn pattern_after(&mut self, generations: u32, slices: &Slices) -> Result<Pattern> {
        self.run(generations, slices).await?;
        Ok(self.moment().pattern())
    }

    fn check(&self, outcome: Outcome) -> Result<()> {
        match outcome {
            Outcome::Done | Outcome::Yielded => Ok(()),
            Outcome::OutOfMemory => Err(error!(
                "Paused at generation {0}: the memory limit of {1} MiB is reached. The pattern is intact.",
                self.generation(),
                self.options.memory_limit >> 20
            )),
            Outcome::TooLarge => {
                Err(error!("Paused at generation {0}: the pattern would pass 2^1000 cells across.", self.generation()))
            }
            Outcome::TooFar => Err(error!(
                "Paused at generation {0}: this rule cannot run cells that are more than 2^61 from the origin.",
                self.generation()
            )),
        }
    }
}

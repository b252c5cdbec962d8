//! The seam between rules and worlds. History, play, drawing and saving see only a `Moment` and a `Scene`.

use crate::clock::Deadline;
use crate::engine::{Options, Outcome, Universe};
use crate::format::{About, PatternFile};
use crate::message::{Error, Result};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::world::{self, Classic, Opened, World};
use num_bigint::BigUint;
use std::rc::Rc;

/// What stays the same while cells evolve.
#[derive(Clone)]
pub struct Setup {
    pub rule: Rule,
    pub about: About,
    pub classic: Option<Classic>,
}

#[derive(Clone)]
pub struct Cells {
    pub setup: Rc<Setup>,
    pub pattern: Pattern,
    pub generation: BigUint,
}

/// Everything on the board at one time. A copy costs next to nothing.
#[derive(Clone)]
pub enum Moment {
    Cells(Cells),
    World(Rc<World>),
}

impl From<PatternFile> for Moment {
    fn from(PatternFile { pattern, rule, generation, about }: PatternFile) -> Self {
        Self::Cells(Cells { setup: Rc::new(Setup { rule, about, classic: None }), pattern, generation })
    }
}

impl From<Opened> for Moment {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::World(world) => Self::World(Rc::new(world)),
            Opened::Classic { classic, pattern } => {
                let setup = Rc::new(Setup { rule: classic.rule(), about: About::default(), classic: Some(classic) });
                Self::Cells(Cells { setup, pattern, generation: BigUint::ZERO })
            }
        }
    }
}

impl Moment {
    pub fn generation(&self) -> BigUint {
        match self {
            Self::Cells(cells) => cells.generation.clone(),
            Self::World(world) => world.generation().into(),
        }
    }

    /// About how much memory this takes when `other` is kept anyway.
    pub fn bytes_beside(&self, other: Option<&Self>) -> usize {
        match (self, other) {
            (Self::Cells(cells), Some(Self::Cells(other))) => cells.pattern.bytes_not_shared_with(&other.pattern),
            (Self::Cells(cells), _) => cells.pattern.bytes_not_shared_with(&Pattern::default()),
            (Self::World(world), _) => world.bytes(),
        }
    }

    /// What a pattern file can hold of this: for a world, its living cells.
    pub fn document(self) -> PatternFile {
        let generation = self.generation();
        match self {
            Self::Cells(Cells { setup, pattern, .. }) => {
                PatternFile { pattern, rule: setup.rule.clone(), generation, about: setup.about.clone() }
            }
            Self::World(world) => {
                PatternFile { pattern: world.pattern(), rule: Rule::life(), generation, about: About::default() }
            }
        }
    }
}

/// A change to a moment, which gives the same result whenever it is made again on that moment.
pub enum Operation {
    Cells(Box<dyn Fn(&mut Cells)>),
    World(world::Edit),
}

pub fn not_in_a_world() -> Error {
    error!("This works on patterns under a rule, not in a world.")
}

/// A moment that can move on.
pub enum Scene {
    Cells(Rc<Setup>, Box<Universe>),
    /// Shared with the moments taken of it, and copied when it next changes.
    World(Rc<World>),
}

impl Scene {
    pub fn new(moment: Moment, settings: Options) -> Self {
        match moment {
            Moment::Cells(Cells { setup, pattern, generation }) => {
                let universe = Universe::new(&setup.rule, pattern, generation, settings);
                Self::Cells(setup, Box::new(universe))
            }
            Moment::World(world) => Self::World(world),
        }
    }

    /// Keeps what the engine has learnt if the rule is the same.
    pub fn restore(&mut self, moment: Moment, settings: Options) {
        match (&mut *self, moment) {
            (Self::Cells(setup, universe), Moment::Cells(cells))
                if Rc::ptr_eq(setup, &cells.setup) || setup.rule == cells.setup.rule =>
            {
                universe.replace(cells.pattern, cells.generation);
                *setup = cells.setup;
            }
            (_, moment) => *self = Self::new(moment, settings),
        }
    }

    /// Changes nothing if it fails.
    pub fn apply(&mut self, operation: &Operation, settings: Options) -> Result<()> {
        match (operation, &mut *self) {
            (Operation::World(edit), Self::World(world)) => Rc::make_mut(world).edit(edit),
            (Operation::World(_), Self::Cells(..)) => Err(error!("No world is open.")),
            (Operation::Cells(change), _) => {
                let mut cells = self.cells()?;
                change(&mut cells);
                self.restore(Moment::Cells(cells), settings);
                Ok(())
            }
        }
    }

    pub fn cells(&mut self) -> Result<Cells> {
        match self.moment() {
            Moment::Cells(cells) => Ok(cells),
            Moment::World(_) => Err(not_in_a_world()),
        }
    }

    pub fn moment(&mut self) -> Moment {
        match self {
            Self::Cells(setup, universe) => {
                let (pattern, generation) = (universe.pattern(), universe.generation().clone());
                Moment::Cells(Cells { setup: setup.clone(), pattern, generation })
            }
            Self::World(world) => Moment::World(world.clone()),
        }
    }

    pub fn generation(&self) -> BigUint {
        match self {
            Self::Cells(_, universe) => universe.generation().clone(),
            Self::World(world) => world.generation().into(),
        }
    }

    pub fn advance_to(&mut self, target: &BigUint, deadline: &Deadline) -> Outcome {
        match self {
            Self::Cells(_, universe) => universe.advance_to(target, deadline),
            Self::World(world) => {
                let (world, target) = (Rc::make_mut(world), u64::try_from(target).unwrap_or(u64::MAX));
                while world.generation() < target {
                    world.step();
                    if world.generation() < target && deadline.has_passed() {
                        return Outcome::Yielded;
                    }
                }
                Outcome::Done
            }
        }
    }
}

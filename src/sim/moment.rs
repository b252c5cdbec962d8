//! Everything on a board at one time. This is the seam between rules and worlds: history and saving see only moments.

use crate::clock::Deadline;
use crate::engine::{Options, Outcome, Universe};
use crate::format::{About, PatternFile};
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::rule::Rule;
use crate::world::{Classic, Invented, Laws, Opened, World};
use num_bigint::BigUint;
use std::rc::Rc;

const PATIENCE_MS: f64 = 1000.0;

#[derive(Clone)]
pub struct Cells {
    pub rule: Rule,
    pub classic: Option<Classic>,
    pub pattern: Pattern,
    pub generation: BigUint,
}

impl Cells {
    /// Other cells a generation on, or two where odd and even generations are shown differently.
    pub fn next_phase_of(&self, pattern: &Pattern) -> Result<Pattern> {
        if self.rule.family.fills_space() {
            return Err(error!("Under this rule empty space comes alive, so a part cannot run by itself."));
        }
        let mut universe =
            Universe::new(&self.rule, pattern.clone(), self.generation.clone(), Options::default().aside());
        let next = &self.generation + 1u8 + u8::from(self.rule.family.alternates());
        match universe.advance_to(&next, &Deadline::after(PATIENCE_MS)) {
            Outcome::Done => Ok(universe.pattern()),
            _ => Err(error!("There are too many cells to step apart from the rest.")),
        }
    }

    /// How far some cells move in four generations, if they are then themselves elsewhere, as the common ships are.
    pub fn travel_of_ship(&self, cells: &Pattern) -> Option<[i64; 2]> {
        let later = (0..4).try_fold(cells.clone(), |phase, _| self.next_phase_of(&phase)).ok()?;
        let from = cells.area()?;
        let to = later.area()?;
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        (from != to && cells.moved(dx, dy).ok()? == later).then_some([dx, dy])
    }

    pub fn is_ship(&self, cells: &Pattern) -> bool {
        self.travel_of_ship(cells).is_some()
    }
}

/// A copy costs next to nothing.
#[derive(Clone)]
pub enum Moment {
    Cells(Cells),
    World(Rc<World>),
}

impl From<PatternFile> for Moment {
    fn from(PatternFile { pattern, rule, generation, .. }: PatternFile) -> Self {
        Self::Cells(Cells { rule, classic: None, pattern, generation })
    }
}

impl From<Opened> for Moment {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::World(world) => Self::World(Rc::new(world)),
            Opened::Classic { classic, pattern } => {
                Self::Cells(Cells { rule: classic.rule(), classic: Some(classic), pattern, generation: BigUint::ZERO })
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

    pub fn population(&self) -> BigUint {
        match self {
            Self::Cells(cells) => cells.pattern.population(),
            Self::World(world) => world.population().into(),
        }
    }

    /// A pattern has only its population.
    pub fn measures(&self) -> Vec<(&'static str, f64)> {
        match self {
            Self::Cells(cells) => vec![("population", cells.pattern.root().population() as f64)],
            Self::World(world) => world.measures(),
        }
    }

    /// The measure that an experiment or a puzzle begins with: the last one on a world's main chart.
    pub fn main_measure(&self) -> &'static str {
        let Some(world) = self.world() else { return "population" };
        let main_chart = match &world.laws {
            Laws::BuiltIn(model) => model.main_chart,
            Laws::Invented(invented) => invented.main_chart(),
        };
        let measures = world.laws.measures();
        measures.iter().rfind(|measure| measure.chart == main_chart).unwrap_or(&measures[0]).name
    }

    /// For a world, its living cells.
    pub fn pattern(&self) -> Pattern {
        match self {
            Self::Cells(cells) => cells.pattern.clone(),
            Self::World(world) => world.pattern(),
        }
    }

    /// For a world, Conway's.
    pub fn rule(&self) -> Rule {
        match self {
            Self::Cells(cells) => cells.rule.clone(),
            Self::World(_) => Rule::life(),
        }
    }

    /// The cells of a world or a bounded grid.
    pub fn grid(&self) -> Option<Rect> {
        match self {
            Self::Cells(cells) => cells.rule.grid.rect(),
            Self::World(world) => Some(world.rect()),
        }
    }

    /// The name of the world or the classic board.
    pub fn world_name(&self) -> Option<&str> {
        match self {
            Self::Cells(cells) => cells.classic.map(Classic::name),
            Self::World(world) => Some(world.name()),
        }
    }

    /// The same, except that all inventions have one, which no title can make the name of anything else.
    pub fn world_key(&self) -> Option<&str> {
        self.invented().map(|_| "invention").or(self.world_name())
    }

    pub fn invented(&self) -> Option<&Invented> {
        self.world()?.laws.invented()
    }

    /// The name of the world or the classic board, or else the rule's canonical spelling.
    pub fn rule_name(&self) -> String {
        self.world_name().map_or_else(|| self.rule().to_string(), str::to_owned)
    }

    pub fn world(&self) -> Option<&World> {
        match self {
            Self::Cells(_) => None,
            Self::World(world) => Some(world),
        }
    }

    /// For what cannot be done in a world.
    pub fn cells(self) -> Result<Cells> {
        match self {
            Self::Cells(cells) => Ok(cells),
            Self::World(_) => Err(error!("This works on patterns under a rule, not in a world.")),
        }
    }

    /// What a pattern file can hold of this.
    pub fn file(&self, about: About) -> PatternFile {
        PatternFile { pattern: self.pattern(), rule: self.rule(), generation: self.generation(), about }
    }

    /// About how much memory this takes when `other` is kept anyway.
    pub fn bytes_beside(&self, other: Option<&Self>) -> usize {
        match (self, other) {
            (Self::Cells(cells), Some(Self::Cells(other))) => cells.pattern.bytes_not_shared_with(&other.pattern),
            (Self::Cells(cells), _) => cells.pattern.bytes_not_shared_with(&Pattern::default()),
            (Self::World(world), _) => world.bytes(),
        }
    }
}

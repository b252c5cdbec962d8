//! A rule in the parts that the Rules panel has controls for, and the rule with one of them changed.

use super::Rule;
use super::book::RuleBook;
use super::counts::Counts;
use super::grid::Grid;
use crate::message::{Message, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleParts {
    /// The canonical spelling without the grid.
    pub family: String,
    pub counts: Option<Counts>,
    /// A sentence about a rule that has no counts.
    pub description: Option<Message>,
    /// None is the endless plane.
    pub grid: Option<GridParts>,
    /// From state 1 on, for those that have more than a number.
    pub state_names: Vec<Option<Message>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub struct GridParts {
    /// The letter after the colon.
    pub shape: char,
    pub width: u32,
    pub height: u32,
}

impl Rule {
    pub fn parts(&self) -> RuleParts {
        let family = self.family.spelling();
        let counts = self.family.counts();
        let description = counts.is_none().then(|| self.family.description());
        let Grid { topology, width, height } = self.grid;
        let grid = (!self.grid.is_unbounded()).then(|| GridParts { shape: topology.letter(), width, height });
        let state_names = (1..self.states()).map(|state| self.family.state_name(state as u8)).collect();
        RuleParts { family, counts, description, grid, state_names }
    }

    /// The rule that `text` spells or names, on this rule's grid unless the text gives another.
    pub fn with_family(&self, text: &str, book: &RuleBook) -> Result<Self> {
        if text.contains(':') { Self::parse(text, book) } else { Self::parse(&format!("{text}{}", self.grid), book) }
    }

    /// Keeps the grid. Counts above the number of neighbours are left out.
    pub fn with_counts(&self, counts: &Counts) -> Result<Self> {
        self.with_family(&counts.spelling(), &RuleBook::default())
    }

    /// A twist or a shift has no control of its own, so it stays as long as the shape is the same and can have it.
    pub fn with_grid(&self, parts: Option<&GridParts>) -> Result<Self> {
        let suffix = match parts {
            None => String::new(),
            Some(GridParts { shape: 'S', width, .. }) => format!(":S{width}"),
            Some(&GridParts { shape, width, height }) => {
                let topology = self.grid.topology;
                if shape == topology.letter() && width != 0 && height != 0 {
                    Grid { topology, width, height }.to_string()
                } else {
                    format!(":{shape}{width},{height}")
                }
            }
        };
        let grid = Grid::parse(suffix.strip_prefix(':').unwrap_or_default())?;
        Self::new(self.family.clone(), grid, &(self.family.spelling() + &suffix))
    }
}

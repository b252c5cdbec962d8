//! A rule in the parts that the Rules panel has controls for, and the rule with one of them changed.

use super::{Family, Grid, Rule, RuleBook, Transitions};
use crate::message::{Message, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct RuleParts {
    /// The canonical spelling without the grid.
    pub family: String,
    pub counts: Option<Counts>,
    /// A sentence about a rule that has no counts.
    pub description: Option<Message>,
    /// None is the endless plane.
    pub grid: Option<GridParts>,
    /// From state 1 on. It is empty if the states have only numbers.
    pub state_names: Vec<&'static str>,
}

/// A rule of range 1 under which only the number of live neighbours matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    pub birth: Vec<u8>,
    pub survival: Vec<u8>,
    /// 8, 6 or 4.
    pub neighbours: u8,
    /// More than 2 for Generations. The marks of a History rule do not count.
    pub states: u16,
    pub is_history: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridParts {
    /// The letter after the colon.
    pub shape: char,
    pub width: u32,
    pub height: u32,
}

impl Counts {
    fn of(transitions: &Transitions, states: u16, is_history: bool) -> Option<Self> {
        let (birth, survival) = transitions.counts()?;
        let [birth, survival] = [birth, survival].map(|bits| (0..9).filter(|count| bits >> count & 1 == 1).collect());
        Some(Self { birth, survival, neighbours: transitions.neighbourhood.size() as u8, states, is_history })
    }
}

impl Rule {
    pub fn parts(&self) -> RuleParts {
        let family = Self { grid: Grid::UNBOUNDED, ..self.clone() }.to_string();
        let counts = match &self.family {
            Family::TwoState(transitions) => Counts::of(transitions, 2, false),
            Family::Generations { transitions, states } => Counts::of(transitions, *states, false),
            Family::History(transitions) => Counts::of(transitions, 2, true),
            _ => None,
        };
        let description = counts.is_none().then(|| match &self.family {
            Family::LargerThanLife(rule) => {
                message!("Larger than Life: a cell counts the live cells up to {0} away.", rule.range)
            }
            Family::Tree(_) => {
                message!("This rule is a table that gives the next state for each arrangement of neighbours.")
            }
            _ if family.starts_with('W') => {
                message!("A one-dimensional rule: each row grows from the three cells above it.")
            }
            _ => message!("Under this rule it matters where the neighbours stand, not only how many there are."),
        });
        let state_names = match &self.family {
            Family::Tree(tree) if tree.name == "WireWorld" => {
                vec![text!("Electron head"), text!("Electron tail"), text!("Wire")]
            }
            Family::History(_) => vec![
                text!("Alive"),
                text!("Once alive"),
                text!("Marked, alive"),
                text!("Marked, dead"),
                text!("Alive from the start"),
                text!("Wall"),
            ],
            _ => Vec::new(),
        };
        let Grid { topology, width, height } = self.grid;
        let grid = (!self.grid.is_unbounded()).then(|| GridParts { shape: topology.letter(), width, height });
        RuleParts { family, counts, description, grid, state_names }
    }

    /// The rule that `text` spells or names, on this rule's grid unless the text gives another.
    pub fn with_family(&self, text: &str, book: &RuleBook) -> Result<Self> {
        if text.contains(':') { Self::parse(text, book) } else { Self::parse(&format!("{text}{}", self.grid), book) }
    }

    /// Keeps the grid. Counts above the number of neighbours are left out.
    pub fn with_counts(&self, counts: &Counts) -> Result<Self> {
        let (suffix, most) = match counts.neighbours {
            4 => ("V", 4),
            6 => ("H", 6),
            _ => ("", 8),
        };
        let list = |list: &[u8]| {
            (0..=most).filter(|count| list.contains(count)).map(|count| char::from(b'0' + count)).collect()
        };
        let [birth, survival]: [String; 2] = [list(&counts.birth), list(&counts.survival)];
        let states = if counts.states == 2 { String::new() } else { format!("/C{}", counts.states) };
        let history = if counts.is_history { "History" } else { "" };
        self.with_family(&format!("B{birth}/S{survival}{suffix}{states}{history}"), &RuleBook::default())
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
        let mut book = RuleBook::default();
        book.remember(self);
        Self::parse(&format!("{}{suffix}", Self { grid: Grid::UNBOUNDED, ..self.clone() }), &book)
    }
}

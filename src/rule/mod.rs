//! Rules and grid shapes, as plain values.

mod arrangements;
mod behaviour;
mod book;
mod carry;
mod colours;
mod compile;
mod file;
mod grid;
mod larger_than_life;
mod names;
#[allow(dead_code, reason = "its users follow")]
mod parts;
mod seam;
mod spelling;
mod table;

use std::rc::Rc;

pub use behaviour::WALL;
pub use book::RuleBook;
pub use carry::{Carried, carry_over, left_out, with_states_of};
pub use colours::Rgb;
pub use file::read_file;
#[allow(unused_imports, reason = "its users follow")]
pub use parts::{Counts, GridParts, RuleParts};
pub use seam::{Motion, Seam};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub family: Family,
    pub grid: Grid,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Family {
    /// B/S, non-totalistic, MAP and Wolfram rules. The table is the true one: the kernel emulates B0.
    TwoState(Transitions),
    /// State 1 is alive; on dying it passes through the higher states. There are 3 to 256, and no B0.
    Generations {
        transitions: Transitions,
        states: u16,
    },
    /// Seven states, of which the odd ones are alive. No B0.
    History(Transitions),
    LargerThanLife(LargerThanLife),
    /// A table or tree from a `.rule` file. Empty space stays empty.
    Tree(Rc<RuleTree>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbourhood {
    Moore,
    VonNeumann,
    /// All but north-east and south-west.
    Hexagonal,
}

impl Neighbourhood {
    /// The neighbours' bits in an arrangement.
    pub fn mask(self) -> usize {
        match self {
            Self::Moore => 0b111_101_111,
            Self::VonNeumann => 0b010_101_010,
            Self::Hexagonal => 0b110_101_011,
        }
    }

    pub fn size(self) -> u32 {
        self.mask().count_ones()
    }
}

/// What becomes of the middle of each 3 × 3 arrangement of live and dead cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transitions {
    pub neighbourhood: Neighbourhood,
    table: [u8; 64],
}

impl Transitions {
    /// The middle cell's bit in an arrangement, whose bits are NW (256), N, NE, W, middle, E, SW, S and SE (1).
    pub const MIDDLE: usize = 16;

    pub fn from_fn(neighbourhood: Neighbourhood, lives: &dyn Fn(usize) -> bool) -> Self {
        let mut table = [0; 64];
        for arrangement in 0..512 {
            table[arrangement / 8] |= u8::from(lives(arrangement)) << (arrangement % 8);
        }
        Self { neighbourhood, table }
    }

    /// Bit n of `birth` and of `survival` stands for n live neighbours.
    pub fn totalistic(neighbourhood: Neighbourhood, birth: u16, survival: u16) -> Self {
        Self::from_fn(neighbourhood, &|arrangement| {
            let counts = if arrangement & Self::MIDDLE == 0 { birth } else { survival };
            counts >> (arrangement & neighbourhood.mask()).count_ones() & 1 == 1
        })
    }

    pub fn lives(&self, arrangement: usize) -> bool {
        self.table[arrangement / 8] >> (arrangement % 8) & 1 == 1
    }

    /// Birth and survival as [`Self::totalistic`] takes them, if nothing but the number of neighbours matters.
    pub fn counts(&self) -> Option<(u16, u16)> {
        let mut counts = [0; 2];
        for arrangement in (0..512).filter(|&arrangement| self.lives(arrangement)) {
            counts[usize::from(arrangement & Self::MIDDLE != 0)] |=
                1 << (arrangement & self.neighbourhood.mask()).count_ones();
        }
        (*self == Self::totalistic(self.neighbourhood, counts[0], counts[1])).then_some((counts[0], counts[1]))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LargerThanLife {
    /// 1 to 500.
    pub range: u32,
    /// 2 to 256; those above 1 decay as in Generations.
    pub states: u16,
    pub shape: Shape,
    pub counts_middle: bool,
    /// Inclusive spans of counts. Birth on 0 needs a grid that is bounded both ways.
    pub birth: Vec<(u32, u32)>,
    pub survival: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Diamond,
    /// The cells whose centres are nearer than the range plus a half.
    Disc,
}

/// A decision tree over the states of NW NE SW SE N W E S and the middle, or of the last five alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleTree {
    pub states: u16,
    /// The corners are asked about unless this is `VonNeumann`.
    pub neighbourhood: Neighbourhood,
    /// A node is `states` entries in a row: each the offset of the next node or, for the middle cell, the new state.
    pub nodes: Vec<u32>,
    pub root: u32,
    pub name: String,
    /// The text that defines the rule, which travels with its patterns. A built-in rule needs none.
    pub source: Option<String>,
    /// One for each state, or none at all if the file gives none.
    pub colours: Vec<Rgb>,
}

/// The shape of the universe. Its top-left cell is at `(-(width / 2), -(height / 2))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub topology: Topology,
    /// 0 is endless.
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Plane,
    /// A cell that leaves at the bottom returns `shift_x` to the right; at the right, `shift_y` lower. One is 0.
    Torus {
        shift_x: i32,
        shift_y: i32,
    },
    /// One pair of edges joins reversed, and that pair may be shifted by one.
    Klein {
        twists_top_and_bottom: bool,
        shifted: bool,
    },
    CrossSurface,
    Sphere,
    /// The outermost ring of cells never changes, and counts as neighbours. No rule string spells it.
    Framed,
}

impl Grid {
    pub const UNBOUNDED: Self = Self { topology: Topology::Plane, width: 0, height: 0 };

    pub fn is_unbounded(&self) -> bool {
        self.width == 0 && self.height == 0
    }
}

impl Rule {
    /// Conway's rule on the unbounded plane.
    pub fn life() -> Self {
        let transitions = Transitions::totalistic(Neighbourhood::Moore, 1 << 3, 1 << 2 | 1 << 3);
        Self { family: Family::TwoState(transitions), grid: Grid::UNBOUNDED }
    }

    /// Larger than Life counts as Moore, whatever its shape.
    pub fn neighbourhood(&self) -> Neighbourhood {
        match &self.family {
            Family::TwoState(transitions) | Family::Generations { transitions, .. } | Family::History(transitions) => {
                transitions.neighbourhood
            }
            Family::LargerThanLife(_) => Neighbourhood::Moore,
            Family::Tree(tree) => tree.neighbourhood,
        }
    }

    /// Whether empty space comes alive, so that some or all generations are stored inverted.
    pub fn has_b0(&self) -> bool {
        matches!(&self.family, Family::TwoState(transitions) if transitions.lives(0))
    }

    /// The text of the user's `.rule` file, if that is where the rule comes from.
    pub fn source(&self) -> Option<&str> {
        match &self.family {
            Family::Tree(tree) => tree.source.as_deref(),
            _ => None,
        }
    }

    pub fn states(&self) -> u16 {
        match &self.family {
            Family::TwoState(_) => 2,
            Family::Generations { states, .. } => *states,
            Family::History(_) => 7,
            Family::LargerThanLife(rule) => rule.states,
            Family::Tree(tree) => tree.states,
        }
    }
}

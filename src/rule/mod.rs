//! Rules and grid shapes, as plain values.

use std::rc::Rc;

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

    pub fn lives(&self, arrangement: usize) -> bool {
        self.table[arrangement / 8] >> (arrangement % 8) & 1 == 1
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

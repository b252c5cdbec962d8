//! Advancing one block of cells, fast. Both engines drive the same kernels.
//!
//! What a rule means is stated a cell at a time by its family, in `rule/family/`. A kernel gives the same cells, a
//! whole block at once.
//!
//! A block is one square of cells, or several for a rule that reaches further than 32 cells. It is stored as its
//! squares in reading order, each as its planes. Kernels know nothing of bounded grids: the tile engine fills in the
//! cells beyond an edge.

mod batch;
mod blocks;
pub mod cellwise;
mod change;
mod circuit;
mod generations;
mod history;
mod investigator;
mod larger_than_life;
mod marks;
mod super_rule;
mod tree;
mod two_state;

pub use batch::Batch;
pub use blocks::{Block, Blocks};
pub use change::Change;

use crate::pattern::Square;
use crate::rule::Family;
use std::cell::RefCell;
use std::rc::Rc;

/// The indices of a block and the eight around it, column by column: NW, W, SW, N, itself, S, ….
pub type Around = [u32; 9];

pub const ITSELF: usize = 4;

/// How far each entry of an [`Around`] is from the middle one, in blocks.
pub fn offset(direction: usize) -> (i64, i64) {
    (direction as i64 / 3 - 1, direction as i64 % 3 - 1)
}

/// What an engine must know of a kernel.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub planes: usize,
    /// A block is this many squares on a side: a power of two, and wide enough for the range.
    pub span: usize,
    /// How far a cell's influence travels in one generation.
    pub range: usize,
    /// A `Change` names the blocks that it can reach in this many generations, so only one in so many needs checking.
    pub stride: usize,
    /// Odd and even generations follow different rules, as when B0 is emulated.
    pub alternates: bool,
    /// Cells are born in empty space, which only a bounded grid allows.
    pub fills_space: bool,
    /// Roughly the nanoseconds to advance a block. It paces looks at the clock, and the first choice of engine.
    pub cost: u32,
}

impl Traits {
    const NEAREST: Self =
        Self { planes: 1, span: 1, range: 1, stride: 1, alternates: false, fills_space: false, cost: 30 };

    pub fn squares_per_block(&self) -> usize {
        self.span * self.span * self.planes
    }
}

pub trait Kernel {
    fn traits(&self) -> Traits;

    /// Overwrites `into` with a block's next generation, and tells where that differs from what `into` held.
    /// `odd` is the parity of the generation in `from`.
    fn advance(&self, from: &[Square], around: &Around, odd: bool, into: &mut [Square]) -> Change;

    /// Advances the listed blocks, of which there is at least one, and notes their changes. It stops after a block
    /// whose change is watched, without noting that. Returns how many were advanced, and that change.
    fn advance_batch(&self, batch: Batch) -> (usize, Option<Change>) {
        batch.run_singly(self)
    }

    /// Advances the listed blocks without looking for changes. It notes one for each, and makes none due.
    fn advance_unchecked(&self, batch: Batch) {
        batch.run_unchecked(self);
    }

    /// Advances a single square in place, knowing nothing of its surroundings: each generation spoils `range` more
    /// cells along its edges.
    fn advance_alone(&self, planes: &mut [Square], odd: bool, generations: u32) {
        let mut from = [Square::EMPTY; 8];
        for generation in 0..generations {
            from[..planes.len()].copy_from_slice(planes);
            self.advance(&from, &[0; 9], odd ^ (generation % 2 == 1), planes);
        }
    }
}

/// The kernel of a rule. The last few are kept, as one takes milliseconds to make and boards come and go.
pub fn for_family(family: &Family) -> Rc<dyn Kernel> {
    const KEPT: usize = 4;
    thread_local! {
        static RECENT: RefCell<Vec<(Family, Rc<dyn Kernel>)>> = const { RefCell::new(Vec::new()) };
    }
    RECENT.with_borrow_mut(|recent| {
        if let Some((_, kernel)) = recent.iter().find(|(known, _)| known == family) {
            return kernel.clone();
        }
        if recent.len() == KEPT {
            recent.remove(0);
        }
        let kernel = build(family);
        recent.push((family.clone(), kernel.clone()));
        kernel
    })
}

fn build(family: &Family) -> Rc<dyn Kernel> {
    let circuits = match family {
        Family::TwoState(rule) => two_state::circuits(rule),
        Family::Generations(rule) => vec![generations::circuit(rule)],
        Family::History(rule) => vec![history::circuit(rule)],
        Family::Super(rule) => vec![super_rule::circuit(rule)],
        Family::Investigator(rule) => vec![investigator::circuit(rule)],
        Family::LargerThanLife(rule) => return larger_than_life::kernel(rule),
        Family::Tree(rule) => match tree::circuit(rule) {
            Some(circuit) => vec![circuit],
            None => return Rc::new(tree::TreeKernel::new(rule)),
        },
    };
    circuit::kernel(circuits)
}

fn planes_for(states: u16) -> usize {
    Square::planes_for((states - 1) as u8)
}

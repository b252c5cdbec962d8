//! Gosper's HashLife: a quadtree in which equal squares are one node, and each node remembers its future.
//!
//! A node of level n is 2^n cells on a side. Its result is its middle, of half the side, as far ahead as the node alone
//! can tell: 2^(n-2) generations at range 1. The recursion ends in a base square of four leaves: for most rules one of
//! 32 × 32, which the tiles' own kernel advances by up to eight generations in registers.
//!
//! A step shorter than that is a partial result. Those are kept in a map of their own, by step, so that nothing is
//! forgotten when the step changes. A step that must stop unwinds, and pins the nodes it was working on: their
//! results survive a collection, and the next attempt gets back to where it was by lookups alone.

mod bits;
mod branches;
mod bytes;
mod chunks;
mod collect;
mod convert;
mod fetch;
mod index;
mod leaves;
mod store;
mod streams;
mod walk;

use super::{Algorithm, Outcome, Run, Stop};
use crate::kernel::cellwise::{self, Cellwise};
use crate::kernel::{Kernel, Traits};
use crate::pattern::{Node, Pattern, Square};
use crate::rule::Family;
use bits::Bits;
use bytes::Bytes;
use leaves::Base;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use store::Store;
use streams::{Allowance, Layers, Notes, Watch};
use walk::{Room, Walk};

/// A branch's number, or a leaf's with the `LEAF` bit.
type Id = u32;

/// Stands for an empty square of any level. As a branch it is its own child and result.
const EMPTY: Id = 0;
const UNKNOWN: Id = u32::MAX;
const LEAF: Id = 1 << 30;

/// The root is a branch of a pattern too.
const LEAST_LEVEL: u32 = Node::LEAF_LEVEL + 1;
/// The exponent of the first step. Later ones grow as the generations left allow.
const FIRST_EXPONENT: u32 = 6;
const BOLDEST_FIRST_EXPONENT: u32 = 16;

/// The cost of a kernel above which small base squares are better.
const DEAR: u32 = 150;

pub struct HashLife {
    kernel: Rc<dyn Kernel>,
    family: Family,
    traits: Traits,
    memory_limit: usize,
    base: Box<dyn Base>,
    store: Store,
    room: Room,
    root: Id,
    level: u32,
    /// Whether the rule is one under which `streams` can prove that a node drifts.
    can_drift: bool,
    allowance: Allowance,
    /// The root's cells, as the last step sorted them.
    layers: Layers,
    notes: Notes,
    watch: Watch,
    /// By node and key: twice the step's exponent, plus the parity that it starts from where that matters.
    partial_results: FxHashMap<(Id, u32), Id>,
    /// The nodes that the last attempt at a step was working on, its key, and the collections made for that step.
    pins: Vec<Id>,
    step_key: u32,
    collections: u32,
    /// The pattern nodes that stand for some of the branches.
    exported: FxHashMap<Id, Node>,
    /// About how many of those one pattern needs.
    export_size: usize,
    /// The largest step that may be taken next, and the largest that the memory has not yet proved too small for.
    next_exponent: u32,
    max_exponent: u32,
}

impl HashLife {
    /// A base square must have room for at least one generation, or for two if they alternate.
    pub fn can_run(traits: &Traits) -> bool {
        traits.range << u8::from(traits.alternates) <= 8 && !traits.fills_space
    }

    /// What takes the kernel's place, for a rule that gets small leaves.
    pub fn cellwise_for(traits: &Traits, family: &Family) -> Option<Cellwise> {
        cellwise::for_family(family).filter(|_| traits.cost > DEAR)
    }

    pub fn new(kernel: Rc<dyn Kernel>, family: &Family, memory_limit: usize) -> Self {
        let traits = kernel.traits();
        let base: Box<dyn Base> = match Self::cellwise_for(&traits, family) {
            Some(cellwise) => Box::new(Bytes::new(cellwise)),
            None => Box::new(Bits::new(kernel.clone())),
        };
        let has_whole_squares = base.level() == Node::LEAF_LEVEL;
        Self {
            kernel,
            family: family.clone(),
            traits,
            memory_limit,
            store: Store::new(base.parts_per_leaf()),
            base,
            room: Room::default(),
            root: EMPTY,
            level: LEAST_LEVEL,
            can_drift: matches!(family, Family::TwoState(_)) && !traits.alternates && has_whole_squares,
            allowance: Allowance::default(),
            layers: [EMPTY; 2],
            notes: Notes::default(),
            watch: Watch::default(),
            partial_results: FxHashMap::default(),
            pins: Vec::new(),
            step_key: 0,
            collections: 0,
            exported: FxHashMap::default(),
            export_size: 0,
            next_exponent: FIRST_EXPONENT,
            max_exponent: u32::MAX,
        }
    }

    /// Says whether to run plainly, in layers, or as seems best. Layers are only for plain rules with two states.
    pub fn follow(&mut self, algorithm: Algorithm) {
        self.watch = match algorithm {
            Algorithm::Streams if self.can_drift => Watch::in_layers(),
            Algorithm::Automatic if self.can_drift => Watch::choosing(),
            _ => Watch::default(),
        };
    }

    pub fn is_in_layers(&self) -> bool {
        self.watch.is_in_layers
    }

    /// Counts what the tables would take while they next grow, so that growing never passes the limit.
    pub fn memory_used(&self) -> usize {
        self.store.bytes()
            + self.notes.bytes()
            + self.partial_results.len() * 45
            + self.exported.len() * self.bytes_per_exported_node()
    }

    fn bytes_per_exported_node(&self) -> usize {
        120 + self.traits.planes * size_of::<Square>()
    }

    /// A full result is 2^(level - lag) generations ahead.
    fn lag(&self) -> u32 {
        2 + self.traits.range.next_power_of_two().ilog2()
    }

    /// For the step under way.
    #[inline(never)]
    fn partial_result(&self, node: Id) -> Id {
        if node == EMPTY { EMPTY } else { *self.partial_results.get(&(node, self.step_key)).unwrap_or(&UNKNOWN) }
    }

    #[inline(never)]
    fn set_partial_result(&mut self, node: Id, result: Id) {
        self.partial_results.insert((node, self.step_key), result);
    }

    fn is_full(&self) -> bool {
        self.memory_used() > self.memory_limit || self.store.is_out_of_ids()
    }

    /// However short a step is, it visits every node above its own level. So short ones are wasted on a wide pattern.
    pub fn skip_short_steps(&mut self) {
        self.next_exponent = self.next_exponent.max(self.level.saturating_sub(8).min(BOLDEST_FIRST_EXPONENT));
    }

    /// The next step towards a target is 2 to this power.
    pub fn exponent_for(&self, remaining: &BigUint, odd: bool) -> u32 {
        // Under an alternating rule, every step longer than one generation starts from an even one.
        let aligning = match self.traits.alternates {
            true if odd => 0,
            true => (remaining >> 1u8).trailing_zeros().map_or(0, |zeros| zeros + 1),
            false => remaining.trailing_zeros().unwrap_or(0),
        };
        aligning.min(self.next_exponent.min(self.max_exponent).into()) as u32
    }

    /// Advances by 2^exponent generations. `Yielded` may also mean that the step must be made smaller, or in layers.
    pub fn step(&mut self, exponent: u32, odd: bool, stop: Stop) -> Run {
        if self.is_full() {
            self.make_room(exponent)?;
        }
        if !self.store.refresh_indexes(stop) {
            return Err(Outcome::Yielded);
        }
        let in_layers = self.is_in_layers();
        let mut layers = if in_layers { self.layers } else { [self.root, EMPTY] };
        let mut level = self.level;
        // The last two paddings put the cells in the middle quarter, so that they cannot outgrow the result.
        let padded_level = level.max(exponent + self.lag()) + 2;
        while level < padded_level {
            layers = layers.map(|layer| self.store.branches.padded(layer));
            level += 1;
        }
        let mut walk = Walk::new(self, exponent, odd, stop);
        let result = if in_layers {
            walk.result_of_layers(layers, level)
        } else {
            walk.result(layers[0], level).map(|root| ([root, EMPTY], root))
        };
        let (mut layers, mut root) = result.map_err(|_| Outcome::Yielded)?;
        level -= 1;
        let branches = &mut self.store.branches;
        while level > LEAST_LEVEL && branches.is_hollow(root) {
            root = branches.join(&branches.centre(root));
            layers = layers.map(|layer| branches.join(&branches.centre(layer)));
            level -= 1;
        }
        if level > Pattern::MAX_LEVEL {
            return Err(Outcome::TooLarge);
        }
        self.root = root;
        self.layers = layers;
        self.level = level;
        self.collections = 0;
        self.watch.step_ended();
        self.next_exponent = self.next_exponent.max(exponent + 1);
        Ok(())
    }
}

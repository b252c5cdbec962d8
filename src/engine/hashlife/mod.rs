//! Gosper's HashLife: a quadtree in which equal squares are one node, and each node remembers its future.
//!
//! A node of level n is 2^n cells on a side. Its result is its middle, of half the side, as far ahead as the node alone
//! can tell: 2^(n-2) generations at range 1. Leaves are 16 × 16, so the recursion ends in a 32 × 32 square, which the
//! tiles' own kernel advances by up to eight generations in registers.
//!
//! A step shorter than that is a partial result. Those are kept in a map of their own, by step, so that nothing is
//! forgotten when the step changes. A step that must stop unwinds, and pins the nodes it was working on: their
//! results survive a collection, and the next attempt gets back to where it was by lookups alone.

mod collect;
mod convert;
mod index;
mod leaf;
mod store;

use super::{Outcome, Run, Stop};
use crate::kernel::{Kernel, Traits};
use crate::pattern::{Node, Pattern, Square};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use store::{EMPTY, Id, Store, UNKNOWN};

/// The level of a branch whose children are leaves.
const BASE_LEVEL: u32 = Node::LEAF_LEVEL;
/// The exponent of the first step. Later ones grow as the generations left allow.
const FIRST_EXPONENT: u32 = 6;
/// Results between looks at the clock and the memory.
const CHECK_INTERVAL: u32 = 256;

pub struct HashLife {
    kernel: Rc<dyn Kernel>,
    traits: Traits,
    memory_limit: usize,
    store: Store,
    root: Id,
    level: u32,
    /// By node and `Walk::key`.
    partial_results: FxHashMap<(Id, u32), Id>,
    /// The nodes that the last attempt at a step was working on, its key, and the collections made for that step.
    pins: Vec<Id>,
    pinned_key: u32,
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
    /// A base square must have room for at least one generation.
    pub fn can_run(traits: &Traits) -> bool {
        traits.range <= 8 && !traits.fills_space
    }

    pub fn new(kernel: Rc<dyn Kernel>, memory_limit: usize) -> Self {
        let traits = kernel.traits();
        Self {
            kernel,
            traits,
            memory_limit,
            store: Store::new(traits.planes),
            root: EMPTY,
            level: BASE_LEVEL + 1,
            partial_results: FxHashMap::default(),
            pins: Vec::new(),
            pinned_key: 0,
            collections: 0,
            exported: FxHashMap::default(),
            export_size: 0,
            next_exponent: FIRST_EXPONENT,
            max_exponent: u32::MAX,
        }
    }

    /// Counts what the tables would take while they next grow, so that growing never passes the limit.
    pub fn memory_used(&self) -> usize {
        self.store.bytes() + self.partial_results.len() * 45 + self.exported.len() * self.bytes_per_exported_node()
    }

    fn bytes_per_exported_node(&self) -> usize {
        120 + self.traits.planes * size_of::<Square>()
    }

    fn is_full(&self) -> bool {
        self.memory_used() > self.memory_limit || self.store.is_out_of_ids()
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

    /// Advances by 2^exponent generations. `Yielded` may also mean that the step must be made smaller.
    pub fn step(&mut self, exponent: u32, odd: bool, stop: Stop) -> Run {
        if self.is_full() {
            self.make_room(exponent)?;
        }
        if !self.store.refresh_indexes(stop) {
            return Err(Outcome::Yielded);
        }
        // A full result is 2^(level - lag) generations ahead.
        let lag = 2 + self.traits.range.next_power_of_two().ilog2();
        let (mut root, mut level) = (self.root, self.level);
        while level < exponent + lag {
            (root, level) = (self.store.padded(root), level + 1);
        }
        // The cells must lie in the middle quarter, so that they cannot outgrow the result.
        (root, level) = (self.store.padded(root), level + 1);
        (root, level) = (self.store.padded(root), level + 1);
        self.pins.clear();
        let key = exponent << 1 | u32::from(odd && self.traits.alternates);
        self.pinned_key = key;
        let mut walk = Walk { life: self, stop, lag, full_level: exponent + lag, key, fuel: CHECK_INTERVAL };
        (root, level) = (walk.result(root, level), level - 1);
        if root == UNKNOWN {
            return Err(Outcome::Yielded);
        }
        while level > BASE_LEVEL + 1 && self.store.is_hollow(root) {
            (root, level) = (self.store.centre(root, level), level - 1);
        }
        if level > Pattern::MAX_LEVEL {
            return Err(Outcome::TooLarge);
        }
        (self.root, self.level, self.collections) = (root, level, 0);
        self.next_exponent = self.next_exponent.max(exponent + 1);
        Ok(())
    }
}

/// One attempt at a step. A result of `UNKNOWN` means that it is unwinding.
struct Walk<'a> {
    life: &'a mut HashLife,
    stop: Stop<'a>,
    lag: u32,
    /// Nodes up to this level give their full results, and larger ones partial results.
    full_level: u32,
    /// The step's exponent, and the parity that it starts from where that matters.
    key: u32,
    /// The results until the next check; 0 once it has said to stop. Only finished results count, so that every
    /// attempt makes progress.
    fuel: u32,
}

impl Walk<'_> {
    fn result(&mut self, node: Id, level: u32) -> Id {
        if level <= self.full_level {
            return self.full_result(node, level);
        }
        if node == EMPTY {
            return EMPTY;
        }
        if let Some(&known) = self.life.partial_results.get(&(node, self.key)) {
            return known;
        }
        if self.fuel == 0 {
            return UNKNOWN;
        }
        let result = if level == BASE_LEVEL {
            self.advance_base(node, 1 << (self.key >> 1))
        } else {
            let mut nine = self.life.store.nine_within(node);
            for square in &mut nine {
                *square = self.life.store.centre(*square, level - 1);
            }
            self.join_results(&nine, level, Self::result)
        };
        if result != UNKNOWN {
            self.life.partial_results.insert((node, self.key), result);
            self.burn_fuel();
        }
        result
    }

    #[inline(always)]
    fn full_result(&mut self, node: Id, level: u32) -> Id {
        match self.life.store.result(node) {
            UNKNOWN => self.find_full_result(node, level),
            known => known,
        }
    }

    fn find_full_result(&mut self, node: Id, level: u32) -> Id {
        if self.fuel == 0 {
            return UNKNOWN;
        }
        let result = if level == BASE_LEVEL {
            self.advance_base(node, 1 << (BASE_LEVEL - self.lag))
        } else {
            let nine = self.life.store.nine_within(node);
            let mut halfway = [EMPTY; 9];
            for (square, halfway) in nine.iter().zip(&mut halfway) {
                *halfway = self.full_result(*square, level - 1);
                if *halfway == UNKNOWN {
                    return self.unwind(&nine);
                }
            }
            let result = self.join_results(&halfway, level, Self::full_result);
            if result == UNKNOWN {
                return self.unwind(&nine);
            }
            result
        };
        self.life.store.set_result(node, result);
        self.burn_fuel();
        result
    }

    /// Groups a 3 × 3 of nodes into four overlapping squares, and joins the results of those.
    #[inline(always)]
    fn join_results(&mut self, nine: &[Id; 9], level: u32, result: impl Fn(&mut Self, Id, u32) -> Id) -> Id {
        let four = self.life.store.four_within(nine);
        let mut quarters = [EMPTY; 4];
        for (square, quarter) in four.iter().zip(&mut quarters) {
            *quarter = result(self, *square, level - 1);
            if *quarter == UNKNOWN {
                return self.unwind(&four);
            }
        }
        self.life.store.branch(quarters)
    }

    fn advance_base(&mut self, node: Id, generations: u32) -> Id {
        let HashLife { store, kernel, .. } = &mut *self.life;
        store.middle_after(node, &mut |planes| kernel.advance_alone(planes, self.key & 1 == 1, generations))
    }

    #[cold]
    fn unwind(&mut self, unfinished: &[Id]) -> Id {
        self.life.pins.extend_from_slice(unfinished);
        UNKNOWN
    }

    #[inline(always)]
    fn burn_fuel(&mut self) {
        if self.fuel == 1 && !self.life.is_full() && !self.life.store.indexes_are_due() && !(self.stop)() {
            self.fuel = CHECK_INTERVAL;
        }
        self.fuel = self.fuel.saturating_sub(1);
    }
}

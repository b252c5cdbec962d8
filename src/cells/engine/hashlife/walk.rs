//! One attempt at a step.
//!
//! A node's result is made from those of the nine squares of half its side, which are joined into four, whose results
//! are joined in turn. A partial result takes the nine's centres instead. Done a node at a time, that is one long chain
//! of cache misses. So a batch of nodes of one level is solved together: all their nines, then all their fours. The
//! squares whose results are still unknown make the batches of the level below.

use super::branches::Quarters;
use super::{EMPTY, HashLife, Id, UNKNOWN};
use crate::engine::Stop;

const LARGEST_BATCH: usize = 128;
/// A batch has at most one node for so many bytes of the memory limit, which is not looked at on the way down.
const BYTES_PER_BATCHED_NODE: usize = 1 << 16;
/// Results between looks at the clock and the memory.
const CHECK_INTERVAL: usize = 256;

/// The walk must stop, and is unwinding.
pub struct Stopped;

/// Working space that outlasts a walk.
#[derive(Default)]
pub struct Room {
    /// Each level that is at work takes one.
    frames: Vec<Vec<Id>>,
    /// The squares that are about to be looked up or advanced.
    pub wanted: Vec<Quarters>,
}

impl Room {
    #[inline(always)]
    pub fn take_frame(&mut self, size: usize) -> Vec<Id> {
        let mut frame = self.frames.pop().unwrap_or_default();
        if frame.len() < size {
            frame.resize(size, EMPTY);
        }
        frame
    }

    #[inline(always)]
    pub fn give_back(&mut self, frame: Vec<Id>) {
        self.frames.push(frame);
    }
}

/// The results of some squares, with room for finding them.
pub struct Results<'a> {
    pub of_each: &'a mut [Id],
    /// The places in `of_each` that are not yet known, and the distinct squares behind them.
    pub gaps: &'a mut [u32],
    pub unknown: &'a mut [Id],
}

pub struct Walk<'a> {
    pub life: &'a mut HashLife,
    stop: Stop<'a>,
    /// The squares at hand are the pairs of `streams`.
    pub is_in_pairs: bool,
    /// The step is 2^exponent generations.
    exponent: u32,
    odd: bool,
    /// Nodes up to this level give their full results, and larger ones partial results.
    pub full_level: u32,
    base_level: u32,
    batch: usize,
    /// The results until the next check; 0 once it has said to stop. Only finished results count, so that every
    /// attempt makes progress.
    fuel: usize,
}

/// The squares between the quarters of a node: north, west, middle, east and south.
#[inline(always)]
fn between([a, b, c, d]: &[Quarters; 4]) -> [Quarters; 5] {
    [
        [a[1], b[0], a[3], b[2]],
        [a[2], a[3], c[0], c[1]],
        [a[3], b[2], c[1], d[0]],
        [b[2], b[3], d[0], d[1]],
        [c[1], d[0], c[3], d[2]],
    ]
}

/// The four overlapping 2 × 2 groups of a 3 × 3.
#[inline(always)]
fn groups(&[nw, ne, sw, se]: &Quarters, &[north, west, middle, east, south]: &[Id; 5]) -> [Quarters; 4] {
    [[nw, north, west, middle], [north, ne, middle, east], [west, middle, sw, south], [middle, east, south, se]]
}

impl<'a> Walk<'a> {
    pub fn new(life: &'a mut HashLife, exponent: u32, odd: bool, stop: Stop<'a>) -> Self {
        let odd = odd && life.traits.alternates;
        let full_level = exponent + life.lag();
        let batch = (life.memory_limit / BYTES_PER_BATCHED_NODE).clamp(1, LARGEST_BATCH);
        life.room.wanted.resize(9 * batch, [EMPTY; 4]);
        life.pins.clear();
        life.step_key = exponent << 1 | u32::from(odd);
        let base_level = life.base.level();
        Self { life, stop, is_in_pairs: false, exponent, odd, full_level, base_level, batch, fuel: CHECK_INTERVAL }
    }

    /// The middle of a node after the step, which must be no longer than the node can tell.
    pub fn result(&mut self, node: Id, level: u32) -> Result<Id, Stopped> {
        let results = &mut Results { of_each: &mut [EMPTY], gaps: &mut [0], unknown: &mut [EMPTY] };
        self.find_results(&[node], level, results).map(|()| results.of_each[0])
    }

    #[inline(always)]
    fn known_result(&self, node: Id, level: u32) -> Id {
        if level <= self.full_level { self.life.store.branches.result(node) } else { self.life.partial_result(node) }
    }

    #[inline(always)]
    pub fn set_result(&mut self, node: Id, level: u32, result: Id) {
        if level <= self.full_level {
            self.life.store.branches.set_result(node, result);
        } else {
            self.life.set_partial_result(node, result);
        }
    }

    /// Gives the results of some squares, solving those that have none yet.
    #[inline(never)]
    pub fn find_results(&mut self, squares: &[Id], level: u32, results: &mut Results) -> Result<(), Stopped> {
        let of_each = &mut results.of_each[..squares.len()];
        let gaps = &mut *results.gaps;
        let mut count = 0;
        if level <= self.full_level {
            self.life.store.branches.results(squares, of_each);
        } else {
            (0..squares.len()).for_each(|at| of_each[at] = self.life.partial_result(squares[at]));
        }
        for (at, &result) in of_each.iter().enumerate() {
            gaps[count] = at as u32;
            count += usize::from(result == UNKNOWN);
        }
        // Giving a square a result for a moment is what keeps it from being listed twice.
        let gaps = &gaps[..count];
        let unknown = &mut *results.unknown;
        let mut distinct = 0;
        for &at in gaps {
            let square = squares[at as usize];
            unknown[distinct] = square;
            distinct += usize::from(self.known_result(square, level) == UNKNOWN);
            self.set_result(square, level, EMPTY);
        }
        for &square in &unknown[..distinct] {
            self.set_result(square, level, UNKNOWN);
        }
        if self.looks_for_drifters(level) {
            let others = self.move_drifters(&mut unknown[..distinct], level);
            distinct = others.inspect_err(|_| self.life.pins.extend(squares))?;
        }
        for batch in unknown[..distinct].chunks(self.batch) {
            let outcome = if self.is_in_pairs { self.solve_pairs(batch, level) } else { self.solve(batch, level) };
            outcome.inspect_err(|_| self.life.pins.extend(squares))?;
        }
        for &at in gaps {
            of_each[at as usize] = self.known_result(squares[at as usize], level);
        }
        Ok(())
    }

    /// Finds and records the results of a batch of distinct nodes.
    #[inline(never)]
    fn solve(&mut self, nodes: &[Id], level: u32) -> Result<(), Stopped> {
        self.check_fuel()?;
        let count = nodes.len();
        let mut frame = self.life.room.take_frame(40 * count);
        let (fours, rest) = frame.split_at_mut(4 * count);
        let outcome = if level == self.base_level {
            let exponent = self.exponent.min(self.base_level - self.life.lag());
            self.advance_bases(nodes, 1 << exponent, fours);
            Ok(())
        } else {
            self.solve_above_base(nodes, level, fours, rest)
        };
        if outcome.is_ok() {
            for at in 0..count {
                self.set_result(nodes[at], level, fours[at]);
            }
            self.burn_fuel(nodes, level);
        }
        self.life.room.give_back(frame);
        outcome
    }

    /// Leaves the results at the start of `fours`.
    #[inline(always)]
    fn solve_above_base(&mut self, nodes: &[Id], level: u32, fours: &mut [Id], room: &mut [Id]) -> Result<(), Stopped> {
        let count = nodes.len();
        let (nines, room) = room.split_at_mut(9 * count);
        let (of_each, room) = room.split_at_mut(9 * count);
        let (gaps, unknown) = room.split_at_mut(9 * count);
        let results = &mut Results { of_each, gaps, unknown };

        self.find_nines(nodes, nines);
        if level <= self.full_level {
            self.find_results(nines, level - 1, results)?;
        } else {
            self.find_centres(nines, level - 1, results.of_each);
        }

        self.find_fours(results.of_each, fours);
        self.find_results(fours, level - 1, results).inspect_err(|_| self.life.pins.extend(&*nines))?;

        self.life.store.branches.join_all(results.of_each[..4 * count].as_chunks().0, fours);
        Ok(())
    }

    /// The nines are every node's four children, and after all those the five squares between them.
    #[inline(never)]
    pub fn find_nines(&mut self, nodes: &[Id], nines: &mut [Id]) {
        let count = nodes.len();
        let branches = &mut self.life.store.branches;
        let (wanted, grandchildren) = self.life.room.wanted.split_at_mut(5 * count);
        let (corners, others) = nines.split_at_mut(4 * count);
        branches.children_of_all(nodes, corners.as_chunks_mut().0);
        branches.children_of_all(corners, grandchildren);
        let fives = &mut wanted.as_chunks_mut().0[..count];
        let sixteens = &grandchildren.as_chunks().0[..count];
        for at in 0..count {
            fives[at] = between(&sixteens[at]);
        }
        branches.join_all(wanted, others);
    }

    /// Joins what the nines have come to.
    #[inline(never)]
    pub fn find_fours(&mut self, of_nines: &[Id], fours: &mut [Id]) {
        let wanted = &mut self.life.room.wanted[..fours.len()];
        let (corners, others) = of_nines.split_at(fours.len());
        for at in 0..fours.len() / 4 {
            wanted.as_chunks_mut().0[at] = groups(&corners.as_chunks().0[at], &others.as_chunks().0[at]);
        }
        self.life.store.branches.join_all(wanted, fours);
    }

    #[inline(never)]
    pub fn find_centres(&mut self, squares: &[Id], level: u32, centres: &mut [Id]) {
        if level == self.base_level {
            return self.advance_bases(squares, 0, centres);
        }
        let branches = &mut self.life.store.branches;
        let wanted = &mut self.life.room.wanted[..squares.len()];
        for at in 0..squares.len() {
            wanted[at] = branches.centre(squares[at]);
        }
        branches.join_all(wanted, centres);
    }

    /// Gives the middle leaves that some base squares come to.
    #[inline(never)]
    fn advance_bases(&mut self, squares: &[Id], generations: u32, middles: &mut [Id]) {
        let HashLife { store, base, room, .. } = &mut *self.life;
        let wanted = &mut room.wanted[..squares.len()];
        store.branches.children_of_all(squares, wanted);
        store.leaves.fetch(wanted.as_flattened());
        base.want_middles(&mut store.leaves, wanted, self.odd, generations);
        store.leaves.find_wanted(&mut middles[..squares.len()]);
    }

    #[inline(always)]
    pub fn check_fuel(&self) -> Result<(), Stopped> {
        if self.fuel == 0 { Err(Stopped) } else { Ok(()) }
    }

    /// For nodes whose results have just been found.
    #[inline(always)]
    pub fn burn_fuel(&mut self, nodes: &[Id], level: u32) {
        let due = nodes.get(self.fuel.wrapping_sub(1));
        self.fuel = self.fuel.saturating_sub(nodes.len());
        if let Some(&node) = due {
            self.check(node, level);
        }
    }

    /// Gives more fuel, unless the walk must stop.
    #[inline(never)]
    fn check(&mut self, node: Id, level: u32) {
        let life = &mut *self.life;
        life.allowance.earn();
        let changes_way = life.watch_work(node, level, self.full_level);
        if !changes_way && !life.is_full() && !life.store.indexes_are_due() && !(self.stop)() {
            self.fuel = CHECK_INTERVAL;
        }
    }
}

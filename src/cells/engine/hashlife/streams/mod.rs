//! HashLife for streams of gliders that pass each other.
//!
//! Two streams that run in opposite directions make squares that never come again, so HashLife learns nothing from
//! them. Here a square is a *pair* of layers, each an ordinary node, and its cells are those of both. Ships that fly
//! north or due west are sorted into the second layer, and all else into the first. Where each layer only drifts, and
//! the two keep to lanes of their own, the result is each layer moved along. Any other pair is solved from its nines and
//! fours, as a node is. At the lowest level its layers are merged, advanced by plain HashLife and sorted anew.
//!
//! How cells are sorted only affects the speed: layers are advanced apart only where `drift.rs` and `lanes.rs` prove
//! that exact.
//!
//! A pair is a branch of the store whose last two children are marks. So it remembers its result, is pinned and is
//! collected like any other.

mod drift;
mod drifters;
mod lanes;
mod layers;
mod notes;
mod watch;

use super::walk::{Results, Stopped, Walk};
use super::{EMPTY, Id};
use crate::pattern::Node;
use drift::{Drift, Velocity};
pub use drifters::Allowance;
pub use layers::Layers;
pub use notes::Notes;
pub use watch::Watch;

/// From this level up, a full result moves a ship by whole leaves.
const LEAST_MOVED_LEVEL: u32 = 8;
/// The working space for each pair of a batch, in ids.
const ROOM_PER_PAIR: usize = 80;

/// Cuts a piece off some working space.
fn take<'a>(room: &mut &'a mut [Id], count: usize) -> &'a mut [Id] {
    let (piece, rest) = std::mem::take(room).split_at_mut(count);
    *room = rest;
    piece
}

/// How the result of a pair is found.
enum Plan {
    /// Each of these layers is moved.
    Move(Layers, [Velocity; 2]),
    /// Plain HashLife advances each of these layers.
    Advance(Layers),
    /// From its nines and fours.
    Divide,
}

impl Walk<'_> {
    /// The middle of some layers after the step: as layers, and as one node.
    pub fn result_of_layers(&mut self, layers: Layers, level: u32) -> Result<(Layers, Id), Stopped> {
        let pair = self.life.store.branches.pair(layers);
        self.is_in_pairs = true;
        let result = self.result(pair, level)?;
        let layers = self.life.store.branches.layers(result);
        let merged = self.merged(layers, level - 1).inspect_err(|_| self.life.pins.push(pair))?;
        Ok((layers, merged))
    }

    /// Finds and records the results of a batch of distinct pairs.
    #[inline(never)]
    pub(super) fn solve_pairs(&mut self, pairs: &[Id], level: u32) -> Result<(), Stopped> {
        self.check_fuel()?;
        let mut frame = self.life.room.take_frame(ROOM_PER_PAIR * pairs.len());
        let outcome = self.solve_by_plan(pairs, level, &mut frame);
        self.life.room.give_back(frame);
        outcome.map(|()| self.burn_fuel(pairs, level))
    }

    fn solve_by_plan(&mut self, pairs: &[Id], level: u32, mut room: &mut [Id]) -> Result<(), Stopped> {
        let to_divide = take(&mut room, pairs.len());
        let to_advance = take(&mut room, pairs.len());
        let their_layers = take(&mut room, 2 * pairs.len());
        let mut divided = 0;
        let mut advanced = 0;
        for &pair in pairs {
            match self.plan(pair, level)? {
                Plan::Move(layers, velocities) => {
                    let branches = &mut self.life.store.branches;
                    let moved = [branches.moved(layers[0], velocities[0]), branches.moved(layers[1], velocities[1])];
                    let result = branches.pair(moved);
                    self.set_result(pair, level, result);
                }
                Plan::Advance(layers) => {
                    to_advance[advanced] = pair;
                    their_layers.as_chunks_mut().0[advanced] = layers;
                    advanced += 1;
                }
                Plan::Divide => {
                    to_divide[divided] = pair;
                    divided += 1;
                }
            }
        }
        if advanced > 0 {
            self.advance_layers(&to_advance[..advanced], &their_layers[..2 * advanced], level, room)?;
        }
        if divided > 0 {
            self.divide(&to_divide[..divided], level, room)?;
        }
        Ok(())
    }

    fn plan(&mut self, pair: Id, level: u32) -> Result<Plan, Stopped> {
        let is_base = level == Node::LEAF_LEVEL;
        if level > self.full_level && !is_base {
            return Ok(Plan::Divide);
        }
        let mut layers = self.life.store.branches.layers(pair);
        if layers[1] == EMPTY {
            layers = self.sorted(layers[0], level)?;
        }
        Ok(match self.velocities_apart(layers, level)? {
            Some(velocities) if level >= LEAST_MOVED_LEVEL => Plan::Move(layers, velocities),
            Some(_) => Plan::Advance(layers),
            None if is_base => {
                let merged = self.merged(layers, level)?;
                Plan::Advance(self.sorted(merged, level)?)
            }
            None if level == Node::LEAF_LEVEL + 1 && self.is_only_busy(layers)? => Plan::Advance(layers),
            None => Plan::Divide,
        })
    }

    /// Whether a pair just above the base has one layer, in which something happens. Sorting its ships can wait until
    /// they are further away.
    fn is_only_busy(&mut self, [first, second]: Layers) -> Result<bool, Stopped> {
        if second == EMPTY {
            for child in self.life.store.branches.children(first) {
                if self.drift(child, Node::LEAF_LEVEL)? == Drift::NONE {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Puts a whole node into the layer where it belongs.
    fn sorted(&mut self, node: Id, level: u32) -> Result<Layers, Stopped> {
        Ok(if self.drift(node, level)?.is_only_backward() { [EMPTY, node] } else { [node, EMPTY] })
    }

    /// The velocities of two layers, if both drift and can never touch.
    fn velocities_apart(&mut self, layers: Layers, level: u32) -> Result<Option<[Velocity; 2]>, Stopped> {
        let first = self.drift(layers[0], level)?;
        if first.forward_axes() == 0 {
            return Ok(None);
        }
        let axes = first.forward_axes() & self.drift(layers[1], level)?.backward_axes();
        let axis = axes.trailing_zeros() as usize;
        Ok((axes != 0 && self.keep_apart(layers, level, axis)?).then(|| first.velocities_on(axis)))
    }

    /// Gives each pair the plain results of its two layers.
    fn advance_layers(&mut self, pairs: &[Id], layers: &[Id], level: u32, mut room: &mut [Id]) -> Result<(), Stopped> {
        let results = &mut results_in(&mut room, layers.len());
        self.is_in_pairs = false;
        self.find_results(layers, level, results)?;
        self.is_in_pairs = true;
        for (&pair, &layers) in pairs.iter().zip(results.of_each.as_chunks().0) {
            let result = self.life.store.branches.pair(layers);
            self.set_result(pair, level, result);
        }
        Ok(())
    }

    /// HashLife's recursion, with each layer cut up and joined by itself.
    fn divide(&mut self, pairs: &[Id], level: u32, mut room: &mut [Id]) -> Result<(), Stopped> {
        let count = pairs.len();
        let nines = take(&mut room, 9 * count);
        let fours = take(&mut room, 4 * count);
        let results = &mut results_in(&mut room, 9 * count);
        let mut layers = [take(&mut room, 9 * count), take(&mut room, 9 * count)];
        let layer = take(&mut room, 9 * count);

        for (index, of_layer) in layers.iter_mut().enumerate() {
            self.life.store.branches.layer_of_all(pairs, index, layer);
            self.find_nines(&layer[..count], of_layer);
        }
        if level <= self.full_level {
            self.pair_all(&layers, nines);
            self.find_results(nines, level - 1, results)?;
        } else {
            nines.fill(EMPTY);
        }

        for (index, of_layer) in layers.iter_mut().enumerate() {
            if level <= self.full_level {
                self.life.store.branches.layer_of_all(results.of_each, index, layer);
            } else {
                self.find_centres(of_layer, level - 1, layer);
            }
            self.find_fours(layer, &mut of_layer[..4 * count]);
        }
        self.pair_all(&layers, fours);
        self.find_results(fours, level - 1, results).inspect_err(|_| self.life.pins.extend(&*nines))?;

        for (index, of_layer) in layers.iter_mut().enumerate() {
            let branches = &mut self.life.store.branches;
            branches.layer_of_all(&results.of_each[..4 * count], index, layer);
            branches.join_all(layer[..4 * count].as_chunks().0, of_layer);
        }
        self.pair_all(&layers, &mut fours[..count]);
        for (&pair, &result) in pairs.iter().zip(&*fours) {
            self.set_result(pair, level, result);
        }
        Ok(())
    }
}

fn results_in<'a>(room: &mut &'a mut [Id], count: usize) -> Results<'a> {
    Results { of_each: take(room, count), gaps: take(room, count), unknown: take(room, count) }
}

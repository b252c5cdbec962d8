//! Choosing between plain HashLife and layers, by sampling where plain HashLife spends its work.
//!
//! Layers save nearly all the work on squares in which streams pass each other, and treble that on squares in which
//! something happens. The samples add up what they would have saved, and once that is enough they take over, in
//! mid-step. Now and then a step begins plainly again, to see whether that still holds. Work is counted in results and
//! not in time, so a run always makes the same choices.

use super::drift::Drift;
use super::lanes;
use crate::engine::hashlife::{EMPTY, HashLife, Id, bits};
use crate::pattern::Node;

/// A walk's checks for each sample. Work and savings are counted in samples.
const CHECKS_PER_SAMPLE: u32 = 4;
/// The base squares that are looked at in a sampled node.
const LOOKS: usize = 8;
/// The least saving for which layers take over.
const LEAST_SAVING: f32 = 16.0;
/// Taking over in mid-step wastes most of the plain work on that step, so the saving must also cover this share…
const SUNK: f32 = 0.25;
/// …of what the step has taken beyond so much.
const SHORT_STEP: f32 = 256.0;
/// Layers work so many times as long as plain HashLife is then given.
const LAYERS_TO_PLAIN: f32 = 32.0;
/// After so much plain work, the end of a step halves the weight of the samples so far.
const MEMORY: f32 = 256.0;

/// What layers save on each kind of square, as a share of the plain work.
const PASSING: f32 = 1.0;
const ONE_WAY: f32 = -0.25;
const BUSY: f32 = -2.0;

#[derive(Default)]
pub struct Watch {
    pub is_in_layers: bool,
    is_choosing: bool,
    checks: u32,
    /// Since the last change of way.
    work: f32,
    step_work: f32,
    saving: f32,
    /// What the saving must come to, beyond the least.
    hurdle: f32,
}

impl Watch {
    pub fn in_layers() -> Self {
        Self { is_in_layers: true, ..Self::default() }
    }

    pub fn choosing() -> Self {
        Self { is_choosing: true, ..Self::default() }
    }

    pub fn step_ended(&mut self) {
        self.step_work = 0.0;
        if !self.is_in_layers && self.work > MEMORY {
            self.work = 0.0;
            self.saving /= 2.0;
        } else if self.is_in_layers && self.work > LAYERS_TO_PLAIN * LEAST_SAVING {
            *self = Self { hurdle: self.work / LAYERS_TO_PLAIN - LEAST_SAVING, ..Self::choosing() };
        }
    }
}

/// A base square in which all that can be told is one ship's flight, or rest.
#[derive(Clone, Copy)]
struct Sighting {
    drift: Drift,
    /// One of its cells. Only the lowest bits of a large node's places are kept.
    place: [i32; 2],
}

impl HashLife {
    /// For each check of a walk, with a node that it has just solved. Tells whether layers should take over.
    pub(in crate::engine::hashlife) fn watch_work(&mut self, node: Id, level: u32, full_level: u32) -> bool {
        let watch = &mut self.watch;
        watch.checks = watch.checks.wrapping_add(1);
        if !watch.is_choosing || !watch.checks.is_multiple_of(CHECKS_PER_SAMPLE) {
            return false;
        }
        watch.work += 1.0;
        watch.step_work += 1.0;
        if watch.is_in_layers {
            return false;
        }
        // Layers save work only on squares that a step passes through several times.
        let saving = if level + 2 > full_level { BUSY } else { self.saving_on(node, level) };
        let watch = &mut self.watch;
        watch.saving += saving;
        if watch.saving >= LEAST_SAVING + watch.hurdle + SUNK * (watch.step_work - SHORT_STEP).max(0.0) {
            *watch = Watch { is_in_layers: true, ..Watch::choosing() };
        }
        watch.is_in_layers
    }

    fn saving_on(&self, node: Id, level: u32) -> f32 {
        let mut seen: [Option<Sighting>; LOOKS] = [None; LOOKS];
        let mut dice = node;
        let mut saving = ONE_WAY;
        for look in 0..LOOKS {
            let new = self.look_into(node, level, &mut dice);
            if new.drift == Drift::NONE {
                return BUSY;
            }
            if !new.drift.is_clear() {
                continue;
            }
            for old in seen.iter().flatten().filter(|old| old.drift != new.drift) {
                match old.drift.axis_against(new.drift) {
                    Some(axis) if lanes::are_well_apart(old.place, new.place, axis) => saving = PASSING,
                    _ => return BUSY,
                }
            }
            seen[look] = Some(new);
        }
        saving
    }

    /// Goes down to a base square that has cells, by chance.
    fn look_into(&self, mut node: Id, level: u32, dice: &mut u32) -> Sighting {
        let mut corner = [0i32; 2];
        for _ in Node::LEAF_LEVEL..level {
            *dice = dice.wrapping_mul(0x9e37_79b1).wrapping_add(1);
            let children = self.store.branches.children(node);
            let first = (*dice >> 30) as usize;
            let quarter = (0..4).map(|turn| (first + turn) % 4).find(|&at| children[at] != EMPTY).unwrap_or(0);
            corner = [corner[0] << 1 | (quarter % 2) as i32, corner[1] << 1 | (quarter / 2) as i32];
            node = children[quarter];
        }
        let cells = bits::first_plane(&self.store.leaves, &self.store.branches.children(node));
        let x = cells.occupied_columns().trailing_zeros() as i32;
        let y = cells.occupied_rows().trailing_zeros() as i32;
        let place = [corner[0] << Node::LEAF_LEVEL | x, corner[1] << Node::LEAF_LEVEL | y];
        Sighting { drift: self.drift_of_base(node), place }
    }
}

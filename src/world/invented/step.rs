//! One step of an invented world. Its three parts are in `becoming`, `acting` and `amounts`.

use super::cell::{Cell, GROUND};
use super::map::{LANES, Map};
use super::tables::Tables;
use crate::slices::Slices;
use crate::world::chance::Chance;
use crate::world::field::{Field, Layers, cast};
use crate::world::invention::Invention;
use std::ops::Range;

/// A step can be put aside after this many cells. With the slowest sentences, they take about a tenth of a second.
pub const CELLS_BETWEEN_PAUSES: usize = 32 * LANES;

pub struct StepInProgress<'a> {
    pub tables: &'a Tables,
    /// It holds the lands until the step is over.
    pub map: Map,
    pub cells: &'a mut [Cell],
    pub layers: &'a mut Layers,
    pub chance: &'a mut Chance,
    /// The generation that this step leads to.
    pub now: u32,
    /// How often each sentence has fired, by its number.
    pub fired: &'a mut [u32],
    /// None for a step that is done in one go, which then never reads the clock.
    slices: Option<&'a Slices>,
}

/// Gives how often each sentence fired, by its number.
pub async fn run(invention: &Invention, tables: &Tables, field: &mut Field, slices: Option<&Slices>) -> Vec<u32> {
    let lands = std::mem::take(&mut field.layers.lands);
    let mut fired = vec![0; invention.sentences.len() + 1];
    let mut step = StepInProgress {
        tables,
        map: Map::new(invention, field.size, field.cells(), lands),
        now: (field.generation as u32).wrapping_add(1),
        cells: cast(&mut field.words),
        layers: &mut field.layers,
        chance: &mut field.chance,
        fired: &mut fired,
        slices,
    };
    step.become_all().await;
    step.act_all().await;
    step.change_amounts().await;
    step.layers.lands = step.map.lands;
    fired
}

impl StepInProgress<'_> {
    pub async fn pause(&self) {
        if let Some(slices) = self.slices {
            slices.pause().await;
        }
    }

    /// The places of the map in reading order, in runs between which the step can pause.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let Range { start, end } = self.map.places();
        let length = if self.slices.is_some() { CELLS_BETWEEN_PAUSES } else { end };
        (start..end).step_by(length).map(|first| first..end.min(first + length)).collect()
    }

    /// What the thing in a place becomes. It keeps its facing and its traits, unless it becomes ground.
    #[inline(always)]
    pub fn changed(&mut self, at: usize, kind: u8, cause: u8) -> Cell {
        let old = self.cells[at];
        self.layers.last_losses[old.kind()] = cause;
        let new = self.tables.new_cell(kind, cause, self.now).facing_as(old);
        if self.tables.uses_facing || !self.tables.traits.is_empty() { self.completed(at, new) } else { new }
    }

    #[inline(never)]
    fn completed(&mut self, at: usize, mut new: Cell) -> Cell {
        if new.kind() == usize::from(GROUND) {
            for (layer, range) in self.layers.traits.iter_mut().zip(&self.tables.traits) {
                layer[at] = range.first;
            }
        }
        if let Some(place) = self.tables.energy_traits[new.kind()] {
            new.energy = self.layers.traits[place][at] as u16;
        }
        self.tables.with_facing(new, self.chance)
    }
}

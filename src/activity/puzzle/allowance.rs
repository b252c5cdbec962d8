//! What may be changed in a puzzle.

use super::numbers::write_area;
use crate::message::{Message, Result};
use crate::pattern::Rect;
use crate::sim::{Edit, Moment};
use crate::world::invention::Invention;
use crate::world::{self, Role, World};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// On the board.
const MOST_CELLS: u64 = 1_000_000;
pub const MOST_CHANGED_CELLS: u32 = 10_000;

#[derive(Clone, Default, Serialize, Deserialize, Tsify)]
pub struct Allowance {
    /// Under a rule: how many cells, and where.
    pub cells: u32,
    #[serde(serialize_with = "write_area")]
    pub area: Option<Rect>,
    /// In a world: the places of the parameters and of the brushes.
    pub sliders: Vec<u8>,
    pub brushes: Vec<u8>,
}

impl Allowance {
    /// What is wrong with an edit that has just been made in a world.
    pub fn breach_by(&self, edit: &Edit, start: &World, world: &World) -> Option<Message> {
        match edit {
            Edit::World(world::Edit::Paint(stroke)) if !self.brushes.contains(&stroke.brush) => {
                return Some(message!("A brush has been used that this puzzle does not allow."));
            }
            Edit::World(world::Edit::Clear) => return Some(message!("This puzzle does not allow clearing the world.")),
            _ => {}
        }
        if invention_without_settings(start) != invention_without_settings(world) {
            return Some(message!("This puzzle does not allow changing the world itself."));
        }
        for (place, (old, new)) in start.settings().into_iter().zip(world.settings()).enumerate() {
            let is_allowed =
                self.sliders.contains(&(place as u8)) || start.laws.parameters()[place].role == Role::Colouring;
            if old != new && !is_allowed {
                return Some(message!("A slider has been moved that this puzzle does not allow."));
            }
        }
        None
    }

    /// The cells that differ, and what is wrong with that.
    pub fn changed_cells(&self, start: &Moment, attempt: &Moment) -> Result<(Vec<[i64; 2]>, Option<Message>)> {
        let (Moment::Cells(start), Moment::Cells(attempt)) = (start, attempt) else {
            return Ok((Vec::new(), None));
        };
        let either = start.pattern.overlaid(&attempt.pattern);
        if either.root().population() > MOST_CELLS {
            return Err(error!("A puzzle can have {0} cells at most.", MOST_CELLS));
        }
        let mut changed = Vec::new();
        either.for_each_run(&mut |run| {
            for x in run.x..run.x + run.length {
                if start.pattern.get(x, run.y) != attempt.pattern.get(x, run.y) {
                    changed.push([x, run.y]);
                }
            }
            Ok(())
        })?;
        let breach = if start.rule != attempt.rule {
            Some(message!("This puzzle does not allow changing the rule."))
        } else if self.area.is_some_and(|area| changed.iter().any(|&[x, y]| !area.contains(x, y))) {
            Some(message!("A cell outside the marked area has been changed."))
        } else if changed.len() > self.cells as usize {
            Some(message!("Too many cells are changed: {0}, where the limit is {1}.", changed.len(), self.cells))
        } else {
            None
        };
        Ok((changed, breach))
    }
}

fn invention_without_settings(world: &World) -> Option<Invention> {
    let mut invention = world.invention(&[]).ok()?;
    for slider in &mut invention.sliders {
        slider.set(0);
    }
    Some(invention)
}

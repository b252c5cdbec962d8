//! What may be changed in a puzzle.

use crate::message::{Message, Result};
use crate::pattern::Rect;
use crate::sim::{Cells, Edit, Moment, check_area};
use crate::world::{self, Role, World};
use serde::Deserialize;
use tsify::Tsify;

const MOST_CELLS: u64 = 1_000_000;

#[derive(Default, Deserialize, Tsify)]
pub struct Allowance {
    /// Under a rule: how many cells, and where.
    pub cells: u32,
    pub area: Option<Rect>,
    /// In a world: the places of the parameters and of the brushes.
    pub sliders: Vec<u8>,
    pub brushes: Vec<u8>,
}

impl Allowance {
    /// What is wrong with an edit that has just been made in a world.
    pub fn breach_by(&self, edit: &Edit, start: &World, world: &World) -> Option<Message> {
        let is_allowed = |place: usize| {
            self.sliders.contains(&(place as u8)) || start.laws.parameters()[place].role == Role::Colouring
        };
        let wording = |world: &World| {
            let mut invention = world.invention(&[]).ok()?;
            invention.sliders.iter_mut().for_each(|slider| slider.set(0));
            Some(invention)
        };
        let mut settings = start.settings().into_iter().zip(world.settings()).enumerate();
        Some(match edit {
            Edit::World(world::Edit::Paint(stroke)) if !self.brushes.contains(&stroke.brush) => {
                message!("A brush has been used that this puzzle does not allow.")
            }
            Edit::World(world::Edit::Clear) => message!("This puzzle does not allow clearing the world."),
            _ if wording(start) != wording(world) => message!("This puzzle does not allow changing the world itself."),
            _ if settings.any(|(place, (old, new))| old != new && !is_allowed(place)) => {
                message!("A slider has been moved that this puzzle does not allow.")
            }
            _ => return None,
        })
    }

    /// The cells that differ, and what is wrong with that.
    pub fn spending(&self, start: &Moment, attempt: &Moment) -> Result<(Vec<[i64; 2]>, Option<Message>)> {
        let (Moment::Cells(Cells { pattern: old, rule, .. }), Moment::Cells(attempt)) = (start, attempt) else {
            return Ok((Vec::new(), None));
        };
        self.area.as_ref().map_or(Ok(()), check_area)?;
        let either = old.overlaid(&attempt.pattern);
        if either.root().population() > MOST_CELLS {
            return Err(error!("A puzzle can have {0} cells at most.", MOST_CELLS));
        }
        let (mut changed, mut outside) = (Vec::new(), false);
        either.for_each_run(&mut |run| {
            for x in (run.x..run.x + run.length).filter(|&x| old.get(x, run.y) != attempt.pattern.get(x, run.y)) {
                changed.push([x, run.y]);
                outside |= self.area.is_some_and(|area| !area.contains(x, run.y));
            }
            Ok(())
        })?;
        let spent = changed.len() as u32;
        let breach = match () {
            () if *rule != attempt.rule => Some(message!("This puzzle does not allow changing the rule.")),
            () if outside => Some(message!("A cell outside the marked area has been changed.")),
            () => (spent > self.cells)
                .then(|| message!("Too many cells are changed: {0}, where the limit is {1}.", spent, self.cells)),
        };
        Ok((changed, breach))
    }
}

//! What a puzzle is, as links and saves hold it beside its board.

use super::allowance::{Allowance, MOST_CHANGED_CELLS};
use super::goal::{Aim, Goal, MOST_GENERATIONS};
use crate::format::damaged;
use crate::message::Result;
use crate::pattern::Rect;
use crate::sim::Moment;
use crate::world::{Kind, Role};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Of the task and of the hint, in the units that a browser's text box counts.
pub const LONGEST_TEXT: usize = 500;
const FURTHEST_CELL: i64 = 1 << 51;

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Puzzle {
    /// Only a built-in puzzle has one.
    pub name: String,
    pub task: String,
    pub hint: String,
    pub allowance: Allowance,
    pub goal: Goal,
}

fn is_sound(area: &Rect) -> bool {
    let places = -FURTHEST_CELL..=FURTHEST_CELL;
    let lengths = 1..=FURTHEST_CELL;
    places.contains(&area.x)
        && places.contains(&area.y)
        && lengths.contains(&area.width)
        && lengths.contains(&area.height)
}

impl Puzzle {
    /// What the maker begins with.
    pub fn usual(board: &Moment, selection: Option<Rect>) -> Self {
        let mut allowance = Allowance::default();
        let mut goal = Goal {
            aim: Aim::Dead,
            generations: 100,
            value: 0.0,
            measure: board.main_measure().into(),
            area: None,
            picture: String::new(),
        };
        if board.world().is_some() {
            let mut parameters = board.parameters().iter();
            let slider = parameters.position(|it| it.role != Role::Start && matches!(it.kind, Kind::Number { .. }));
            allowance.sliders.extend(slider.map(|place| place as u8));
            goal.aim = Aim::Above;
            goal.generations = 300;
        } else {
            allowance.cells = 3;
            allowance.area = selection;
        }
        Self { name: String::new(), task: String::new(), hint: String::new(), allowance, goal }
    }

    pub(in crate::activity) fn check(&self) -> Result<()> {
        let is_short = |text: &str| text.encode_utf16().count() <= LONGEST_TEXT;
        let is_within_limits = is_short(&self.task)
            && is_short(&self.hint)
            && self.allowance.cells <= MOST_CHANGED_CELLS
            && (1..=MOST_GENERATIONS).contains(&self.goal.generations)
            && self.goal.value.is_finite()
            && self.allowance.area.iter().chain(&self.goal.area).all(is_sound);
        is_within_limits.then_some(()).ok_or_else(damaged)
    }

    /// An unfinished puzzle can be saved, but nobody could solve it, so it is not shared.
    pub fn check_finished(&self) -> Result<()> {
        let Allowance { cells, sliders, brushes, .. } = &self.allowance;
        if *cells == 0 && sliders.is_empty() && brushes.is_empty() {
            return Err(error!("Allow something to be changed first."));
        }
        match self.goal.aim {
            Aim::Reaches if self.goal.area.is_none() => Err(error!("Mark the target first.")),
            Aim::Matches if self.goal.picture.is_empty() => Err(error!("Take the picture first.")),
            _ => Ok(()),
        }
    }
}

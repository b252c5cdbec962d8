//! The changes that affect future cells.
//!
//! Saves and links hold edits and make them again, so what an edit does to a moment is part of those formats. Since a
//! link can hold anything, each edit checks its own values.

use super::moment::Cells;
use crate::message::{Error, Message, Result};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Rule, carry_over, left_out, without_lacking_states};
use crate::world;

/// How far from the origin cells can be drawn and selected.
const REACH: i64 = 1 << 52;
const LONGEST_STROKE: i64 = 1 << 17;

#[derive(Clone)]
pub enum Edit {
    /// Sets every cell of a line with no gaps, except those off the grid.
    Stroke {
        from: [i64; 2],
        to: [i64; 2],
        state: u8,
    },
    /// Empties the area, or else all that is outside it.
    Erase {
        area: Rect,
        outside: bool,
    },
    /// Lays cells over the board, after emptying an area.
    Put {
        cells: Pattern,
        emptied: Option<Rect>,
    },
    /// Carries the cells over to another rule or grid.
    Rule(Rule),
    World(world::Edit),
}

impl Edit {
    /// About how much memory it holds on to.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Put { cells, .. } => cells.bytes_not_shared_with(&Pattern::default()),
                Self::Rule(rule) => rule.source().map_or(0, str::len),
                Self::World(world::Edit::Reinvent { invented, .. }) => 8 * invented.invention.text().len(),
                _ => 0,
            }
    }

    /// Whether it brings another rule, or another invention.
    pub fn changes_laws(&self) -> bool {
        matches!(self, Self::Rule(_) | Self::World(world::Edit::Reinvent { .. }))
    }

    /// Whether an edit just before it can be dropped, as when a slider moves on.
    pub fn replaces(&self, last: &Self) -> bool {
        use world::Edit::{Reinvent, Set};
        match (self, last) {
            (Self::World(Set(one)), Self::World(Set(other))) => one.parameter == other.parameter,
            (
                Self::World(Reinvent { invented: one, starts_again: true }),
                Self::World(Reinvent { invented: other, .. }),
            ) => {
                one.invention.kinds == other.invention.kinds
                    && one.invention.width == other.invention.width
                    && one.invention.height == other.invention.height
            }
            _ => false,
        }
    }

    /// The box around the cells that it brings to life, if it does.
    pub fn area_drawn(&self) -> Option<Rect> {
        match *self {
            Self::Stroke { from, to, state: 1.. } => {
                let corners = [from, to].map(|[x, y]| (x, y, 1));
                Pattern::default().with_cells(&corners).area()
            }
            Self::Put { ref cells, .. } => cells.area(),
            _ => None,
        }
    }

    /// Tells what had to be changed or left out.
    pub(super) fn change(&self, Cells { rule, classic, pattern, .. }: &mut Cells) -> Result<Vec<Message>> {
        let mut losses = Vec::new();
        *pattern = match self {
            &Self::Stroke { from, to, state } => pattern.with_cells(&line(from, to, state, rule)?),
            Self::Erase { area, outside } => {
                check_area(area)?;
                if *outside { pattern.inside(area) } else { pattern.outside(area) }
            }
            Self::Put { cells, emptied } => {
                emptied.as_ref().map_or(Ok(()), check_area)?;
                // The rule may have changed since the cells were picked up.
                let kept = rule.grid.clip(&without_lacking_states(cells, &Rule::life(), rule, &mut losses));
                losses.extend(left_out(cells, &kept));
                emptied.map_or(pattern.clone(), |area| pattern.outside(&area)).overlaid(&kept)
            }
            Self::Rule(new) => {
                let carried = carry_over(pattern, rule, new, &mut losses)?;
                *rule = new.clone();
                *classic = None;
                carried
            }
            Self::World(_) => return Err(error!("No world is open.")),
        };
        Ok(losses)
    }
}

pub(super) fn line([x0, y0]: [i64; 2], [x1, y1]: [i64; 2], state: u8, rule: &Rule) -> Result<Vec<(i64, i64, u8)>> {
    check_reach(x0, y0)?;
    check_reach(x1, y1)?;
    if u16::from(state) >= rule.states() {
        return Err(error!("The rule {0} has no state {1}.", rule, state));
    }
    let dx = x1 - x0;
    let dy = y1 - y0;
    let length = dx.abs().max(dy.abs());
    if length > LONGEST_STROKE {
        return Err(error!("Zoom in to draw: this stroke would be over {0} cells long.", LONGEST_STROKE));
    }
    let along = |distance: i64, step: i64| (2 * distance * step + length).div_euclid(2 * length.max(1));
    let grid = rule.grid.rect();
    let cells = (0..=length).map(|step| (x0 + along(dx, step), y0 + along(dy, step), state));
    Ok(cells.filter(|&(x, y, _)| grid.is_none_or(|grid| grid.contains(x, y))).collect())
}

pub fn check_reach(x: i64, y: i64) -> Result<()> {
    if [x, y].iter().all(|coordinate| (-REACH..=REACH).contains(coordinate)) {
        return Ok(());
    }
    Err(out_of_reach())
}

pub fn out_of_reach() -> Error {
    error!("Cells can be drawn and selected only within 2^52 of the origin.")
}

pub fn check_area(area: &Rect) -> Result<()> {
    check_reach(area.x, area.y)?;
    if area.width < 1 || area.height < 1 {
        return Err(error!("The width and the height must be at least 1."));
    }
    check_reach(area.x.saturating_add(area.width - 1), area.y.saturating_add(area.height - 1))
}

//! Drawing, erasing and filling.

use super::Board;
use super::scene::{Cells, Moment, Operation, Setup};
use crate::format::About;
use crate::message::Result;
use crate::pattern::{Builder, Pattern, Rect};
use crate::world::{self, Chance};
use num_bigint::BigUint;
use std::rc::Rc;

/// How far from the origin cells can be drawn and selected.
const REACH: i64 = 1 << 52;
const WORLD_BRUSH_SIZE: u8 = 5;
const MAX_STROKE: i64 = 1 << 17;
/// As many leaves as a square of 10,000 cells a side can touch.
const MAX_RANDOM_LEAVES: i64 = 314 * 314;
/// A density is rounded to so many binary places.
const DENSITY_BITS: u32 = 10;
/// What a stroke adds to the tree for each leaf that it crosses, roughly.
const BYTES_PER_LEAF: usize = 512;

pub fn check_reach(x: i64, y: i64) -> Result<()> {
    if [x, y].iter().all(|coordinate| (-REACH..=REACH).contains(coordinate)) {
        return Ok(());
    }
    Err(error!("Cells can be drawn and selected only within 2^52 of the origin."))
}

pub fn check_area(area: &Rect) -> Result<()> {
    check_reach(area.x, area.y)?;
    if area.width < 1 || area.height < 1 {
        return Err(error!("The width and the height must be at least 1."));
    }
    check_reach(area.x.saturating_add(area.width - 1), area.y.saturating_add(area.height - 1))
}

impl Board {
    /// Makes an edit that puts `change` of the cells in their place. `bytes` is what `change` holds on to.
    pub(crate) fn edit_cells(
        &mut self,
        continues: bool,
        bytes: usize,
        change: Box<dyn Fn(&Pattern) -> Pattern>,
    ) -> Result<()> {
        self.edit(continues, bytes, Operation::Cells(Box::new(move |cells| cells.pattern = change(&cells.pattern))))
    }

    pub(crate) fn edit_world(&mut self, edit: world::Edit, continues: bool) -> Result<()> {
        self.edit(continues, 0, Operation::World(edit))
    }

    pub(crate) fn cell(&mut self, x: i64, y: i64) -> u8 {
        self.pattern().get(x, y)
    }

    /// Sets every cell of a line with no gaps, except those off the grid. A world gets its first brush.
    pub(crate) fn stroke(&mut self, from: (i64, i64), to: (i64, i64), state: u8, continues: bool) -> Result<()> {
        check_reach(from.0, from.1)?;
        check_reach(to.0, to.1)?;
        if self.world().is_some() {
            let [from, to] =
                [from, to].map(|(x, y)| [x, y].map(|place| place.clamp(i32::MIN.into(), i32::MAX.into()) as i32));
            return self.edit_world(world::Edit::Paint { brush: 0, size: WORLD_BRUSH_SIZE, from, to }, continues);
        }
        let rule = self.rule();
        if u16::from(state) >= rule.states() {
            return Err(error!("The rule {0} has no state {1}.", rule, state));
        }
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = dx.abs().max(dy.abs());
        if length > MAX_STROKE {
            return Err(error!("Zoom in to draw: this stroke would be over {0} cells long.", MAX_STROKE));
        }
        let along = |distance: i64, step: i64| (2 * distance * step + length).div_euclid(2 * length.max(1));
        let grid = rule.grid.rect();
        let line = (0..=length).map(|step| (from.0 + along(dx, step), from.1 + along(dy, step), state));
        let cells: Vec<_> = line.filter(|&(x, y, _)| grid.is_none_or(|grid| grid.contains(x, y))).collect();
        if cells.is_empty() && continues {
            return Ok(());
        }
        let bytes = size_of_val(&cells[..]) + cells.len() / 32 * BYTES_PER_LEAF;
        self.edit_cells(continues, bytes, Box::new(move |pattern| pattern.with_cells(&cells)))
    }

    /// Starts again with no cells, under the same rule. A world keeps its clock.
    pub(crate) fn clear(&mut self) -> Result<()> {
        if self.world().is_some() {
            return self.edit_world(world::Edit::Clear, false);
        }
        self.restart_with(Pattern::default())
    }

    /// Starts again with a soup around the origin. A world or a classic board makes a start of its own kind.
    pub(crate) fn random(&mut self, width: i64, height: i64, density: f64, seed: u64) -> Result<()> {
        if let Some(world) = self.world() {
            let restarted = Rc::new(world.restarted(seed));
            self.open(Moment::World(restarted));
            return Ok(());
        }
        let area = Rect { x: -(width / 2), y: -(height / 2), width, height };
        let pattern = match self.classic() {
            Some(classic) => classic.random(seed),
            None => self.rule().grid.clip(&soup(&area, density, seed)?),
        };
        self.restart_with(pattern)
    }

    fn restart_with(&mut self, pattern: Pattern) -> Result<()> {
        let setup = Rc::new(Setup { about: About::default(), ..Setup::clone(&self.scene.cells()?.setup) });
        self.open(Moment::Cells(Cells { setup, pattern, generation: BigUint::ZERO }));
        Ok(())
    }

    pub(crate) fn select(&mut self, area: Option<Rect>) -> Result<()> {
        area.as_ref().map_or(Ok(()), check_area)?;
        self.selection = area;
        Ok(())
    }

    /// Empties the area, or else all that is outside it.
    pub(crate) fn erase(&mut self, area: Rect, outside: bool) -> Result<()> {
        check_area(&area)?;
        let erase = move |pattern: &Pattern| if outside { pattern.inside(&area) } else { pattern.outside(&area) };
        self.edit_cells(false, 0, Box::new(erase))
    }

    pub(crate) fn fill(&mut self, area: Rect, density: f64, seed: u64) -> Result<()> {
        let soup = self.rule().grid.clip(&soup(&area, density, seed)?);
        self.put(soup, Some(area))
    }

    /// Lays cells over the board, after emptying an area.
    pub(super) fn put(&mut self, cells: Pattern, emptied: Option<Rect>) -> Result<()> {
        let bytes = cells.bytes_not_shared_with(&Pattern::default());
        let put =
            move |pattern: &Pattern| emptied.map_or(pattern.clone(), |area| pattern.outside(&area)).overlaid(&cells);
        self.edit_cells(false, bytes, Box::new(put))
    }

    pub(crate) fn set_about(&mut self, about: About) -> Result<()> {
        let bytes = about.comments.iter().map(String::len).sum();
        let setup = Rc::new(Setup { about, ..Setup::clone(&self.scene.cells()?.setup) });
        self.edit(false, bytes, Operation::Cells(Box::new(move |cells| cells.setup = setup.clone())))
    }
}

fn soup(area: &Rect, density: f64, seed: u64) -> Result<Pattern> {
    check_area(area)?;
    if (area.width / 32 + 2).saturating_mul(area.height / 32 + 2) > MAX_RANDOM_LEAVES {
        return Err(error!("That area is too large to fill at random: the limit is 10,000 × 10,000 cells."));
    }
    if !(0.0..=1.0).contains(&density) {
        return Err(error!("The density must be from 0% to 100%."));
    }
    let share = (density * f64::from(1 << DENSITY_BITS) + 0.5) as u32;
    let mut chance = Chance::new(seed);
    let mut builder = Builder::new();
    for y in area.y..area.y + area.height {
        for x in (0..area.width).step_by(32) {
            // Each binary place of the density, from the last, halves the chance so far and may add a half to it.
            let mut bits = if share >> DENSITY_BITS == 1 { u32::MAX } else { 0 };
            for place in share.trailing_zeros()..DENSITY_BITS {
                bits = if share >> place & 1 == 1 { bits | chance.bits() } else { bits & chance.bits() };
            }
            builder.bits(area.x + x, y, bits >> (32 - (area.width - x).min(32)))?;
        }
    }
    Ok(builder.finish())
}

//! Telling the renderer what to show of a moment.

use super::held::Held;
use crate::clock::Deadline;
use crate::document::Document;
use crate::engine::Options;
use crate::pattern::{Pattern, Rect};
use crate::render::{Canvas, Layers, Palette, Picture, Region, Subject, Theme};
use crate::rule::Neighbourhood;
use crate::sim::{Cells, Moment, Sim};
use crate::world::Classic;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A frame goes without other generations rather than wait longer for them.
const PATIENCE_MS: f64 = 80.0;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub grid_lines: bool,
    pub ages: bool,
    pub trails: bool,
    /// Marks what will be born and what will die next.
    pub changes: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LookChange {
    GridLines(bool),
    Ages(bool),
    Trails(bool),
    Changes(bool),
}

impl Default for Look {
    fn default() -> Self {
        Self { grid_lines: true, ages: false, trails: false, changes: false }
    }
}

impl Look {
    pub fn change(&mut self, change: LookChange) {
        match change {
            LookChange::GridLines(is_on) => self.grid_lines = is_on,
            LookChange::Ages(is_on) => self.ages = is_on,
            LookChange::Trails(is_on) => self.trails = is_on,
            LookChange::Changes(is_on) => self.changes = is_on,
        }
    }

    /// How many generations before the present it shows.
    pub fn memory(&self) -> usize {
        if self.ages || self.trails { Layers::MEMORY } else { 0 }
    }
}

#[derive(Default)]
pub struct View {
    pub look: Look,
    pub theme: Theme,
    pub held: Option<Held>,
    /// Runs one generation ahead, while births and deaths are shown.
    ahead: Option<Sim>,
    canvas: Canvas,
}

pub fn is_hexagonal(moment: &Moment) -> bool {
    moment.rule().neighbourhood() == Neighbourhood::Hexagonal
}

impl View {
    /// The same look and colours, with nothing held.
    pub fn copy(&self) -> Self {
        Self { look: self.look, theme: self.theme, ..Self::default() }
    }

    pub fn palette(&self, moment: &Moment) -> Palette {
        let Moment::Cells(cells) = moment else { return Palette::new(&self.theme, &[]) };
        match cells.classic {
            Some(Classic::Classroom) => Palette::classroom(&self.theme),
            Some(Classic::Console) => Palette::console(&self.theme),
            None => {
                let number = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
                let colours: Vec<_> = cells.rule.colours().into_iter().map(|colour| colour.map(number)).collect();
                Palette::new(&self.theme, &colours)
            }
        }
    }

    /// The document changes only in what it remembers of the last generations.
    pub fn draw(&mut self, document: &mut Document, region: &Region) -> &[u32] {
        let moment = document.moment();
        let (palette, grid, hexagonal) = (&self.palette(&moment), moment.grid(), is_hexagonal(&moment));
        let cells = match moment {
            Moment::Cells(cells) => cells,
            Moment::World(world) => {
                let subject = Subject::Colours(&|x, y, stride, colours| world.colour_row(x, y, stride, colours));
                return self.canvas.draw(&Picture { subject, palette, grid, hexagonal, grid_lines: false }, region);
            }
        };
        let in_view = region.cells(hexagonal).filter(|_| self.look.changes && self.held.is_none());
        self.ahead.take_if(|_| in_view.is_none());
        let next = in_view.and_then(|area| self.next_generation(&cells, area, document.sim().options().aside()));
        let source = self.held.as_ref().and_then(|held| held.source);
        let layers = Layers {
            pattern: &source.map_or(cells.pattern.clone(), |area| cells.pattern.outside(&area)),
            is_alive: &|state| cells.rule.is_alive(state),
            past: document.recent(&Deadline::after(PATIENCE_MS)),
            ages: self.look.ages,
            trails: self.look.trails,
            next: next.as_ref(),
            preview: self.held.as_ref().map(|held| (&held.cells, [held.area.x, held.area.y])),
        };
        let grid_lines = self.look.grid_lines;
        self.canvas.draw(&Picture { subject: Subject::Cells(layers), palette, grid, hexagonal, grid_lines }, region)
    }

    /// Right within the area, at a cost set by the area unless the grid's edge is in it.
    fn next_generation(&mut self, cells: &Cells, area: Rect, options: Options) -> Option<Pattern> {
        let sources = area.grown(cells.rule.range());
        let is_inside = |grid: Rect| {
            grid.contains(sources.x, sources.y) && grid.contains(sources.x + sources.width, sources.y + sources.height)
        };
        let is_local = cells.rule.grid.rect().is_none_or(is_inside);
        let pattern = if is_local { cells.pattern.inside(&sources) } else { cells.pattern.clone() };
        let (moment, next) = (Moment::Cells(Cells { pattern, ..cells.clone() }), &cells.generation + 1u32);
        let ahead = self.ahead.get_or_insert_with(|| Sim::new(moment.clone(), options));
        ahead.restore(moment);
        ahead.advance_to(&next, &Deadline::after(PATIENCE_MS)).ok()?;
        (ahead.generation() == next).then(|| ahead.moment().pattern())
    }
}

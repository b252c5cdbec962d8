//! Telling the renderer what to show of the board.

use super::Board;
use super::scene::{Cells, Moment, Scene};
use crate::clock::Deadline;
use crate::engine::Outcome;
use crate::message::Result;
use crate::pattern::{Bounds, Pattern, Rect};
use crate::render::{Canvas, Layers, Palette, Picture, Subject, View};
use crate::rule::Neighbourhood;
use crate::world::Classic;

/// A frame goes without other generations rather than wait longer for them.
const PATIENCE_MS: f64 = 80.0;

#[derive(Clone, Copy)]
pub struct Look {
    pub grid_lines: bool,
    pub ages: bool,
    pub trails: bool,
    /// Marks what will be born and what will die next.
    pub changes: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { grid_lines: true, ages: false, trails: false, changes: false }
    }
}

impl Board {
    /// The cells of a world or a bounded grid.
    pub(crate) fn grid(&self) -> Option<Rect> {
        self.world().map(|world| world.rect()).or_else(|| self.setup()?.rule.grid.rect())
    }

    pub(crate) fn is_hexagonal(&self) -> bool {
        self.setup().is_some_and(|setup| setup.rule.neighbourhood() == Neighbourhood::Hexagonal)
    }

    pub(crate) fn palette(&self) -> Palette {
        let Some(setup) = self.setup() else { return Palette::new(&self.theme, &[]) };
        match setup.classic {
            Some(Classic::Classroom) => Palette::classroom(&self.theme),
            Some(Classic::Console) => Palette::console(&self.theme),
            None => {
                let number = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
                let colours: Vec<_> = setup.rule.colours().into_iter().map(|colour| colour.map(number)).collect();
                Palette::new(&self.theme, &colours)
            }
        }
    }

    pub(crate) fn draw<'a>(&mut self, canvas: &'a mut Canvas, view: &View) -> &'a [u32] {
        let (palette, grid, hexagonal) = (&self.palette(), self.grid(), self.is_hexagonal());
        let cells = match self.scene.moment() {
            Moment::Cells(cells) => cells,
            Moment::World(world) => {
                let subject = Subject::Colours(&|x, y, stride, colours| world.colour_row(x, y, stride, colours));
                return canvas.draw(&Picture { subject, palette, grid, hexagonal, grid_lines: false }, view);
            }
        };
        self.recall();
        let in_view = view.cells(hexagonal).filter(|_| self.look.changes && self.held.is_none());
        let next = in_view.and_then(|area| self.next_generation(&cells, area));
        let source = self.held.as_ref().and_then(|held| held.source);
        let layers = Layers {
            pattern: &source.map_or(cells.pattern.clone(), |area| cells.pattern.outside(&area)),
            is_alive: &|state| cells.setup.rule.is_alive(state),
            past: &self.recent,
            ages: self.look.ages,
            trails: self.look.trails,
            next: next.as_ref(),
            preview: self.held.as_ref().map(|held| (&held.cells, [held.area.x, held.area.y])),
        };
        let grid_lines = self.look.grid_lines;
        canvas.draw(&Picture { subject: Subject::Cells(layers), palette, grid, hexagonal, grid_lines }, view)
    }

    /// Replays the last generations for ages and trails, if they were not seen going by, as after Undo.
    fn recall(&mut self) -> Option<()> {
        let is_wanted = self.shows_the_past() && self.recent.is_empty() && self.journey.is_none();
        if !is_wanted || self.recalled_at.replace(self.revision) == Some(self.revision) {
            return None;
        }
        let (present, settings, deadline) = (self.generation(), self.analysis_options(), Deadline::after(PATIENCE_MS));
        let mut generation = self.run_up_to(&present).max(self.span().0);
        let mut scene = Scene::new(self.timeline.snapshot_for(&generation)?.clone(), settings);
        let mut recent = Vec::new();
        while generation < present {
            self.timeline.replay(&mut scene, &generation, settings, &deadline).filter(|&end| end == Outcome::Done)?;
            recent.insert(0, scene.cells().ok()?.pattern);
            generation += 1u32;
        }
        self.recent = recent;
        Some(())
    }

    /// Right within the area, at a cost set by the area unless the grid's edge is in it.
    fn next_generation(&mut self, cells: &Cells, area: Rect) -> Option<Pattern> {
        let (rule, Rect { x, y, width, height }) = (&cells.setup.rule, area);
        let range = rule.range();
        let sources = Rect { x: x - range, y: y - range, width: width + 2 * range, height: height + 2 * range };
        let is_inside = |grid: Rect| {
            grid.contains(sources.x, sources.y) && grid.contains(sources.x + sources.width, sources.y + sources.height)
        };
        let pattern =
            if self.grid().is_none_or(is_inside) { cells.pattern.inside(&sources) } else { cells.pattern.clone() };
        let moment = Moment::Cells(Cells { pattern, ..cells.clone() });
        let settings = self.analysis_options();
        let ahead = self.ahead.get_or_insert_with(|| Scene::new(moment.clone(), settings));
        ahead.restore(moment, settings);
        let outcome = ahead.advance_to(&(&cells.generation + 1u32), &Deadline::after(PATIENCE_MS));
        Some(ahead.cells().ok().filter(|_| matches!(outcome, Outcome::Done))?.pattern)
    }

    /// A picture of a pattern file, so many generations on, in this board's colours.
    pub(crate) fn thumbnail<'a>(
        &self,
        canvas: &'a mut Canvas,
        source: &[u8],
        generations: u32,
        width: usize,
        height: usize,
    ) -> Result<&'a [u32]> {
        let mut board = Self { theme: self.theme, book: self.book.clone(), ..Self::new() };
        board.load(source, None)?;
        board.step(generations)?;
        let nothing = Bounds { x: 0.into(), y: 0.into(), width: 1.into(), height: 1.into() };
        let view = View::around(&board.pattern().bounds().unwrap_or(nothing), board.is_hexagonal(), width, height)?;
        Ok(board.draw(canvas, &view))
    }
}

//! Telling the renderer what to show of a moment.

use super::emoji::EmojiPictures;
use super::future::Future;
use crate::clock::Deadline;
use crate::engine::Options;
use crate::pattern::{Pattern, Rect, Run};
use crate::render::{Canvas, Foresight, Land, Layers, Palette, Picture, Region, Scene, Shape, Spot, Theme};
use crate::sim::{Cells, Moment, Piece, Sim};
use crate::world::Classic;
use num_bigint::BigUint;

/// A frame goes without the next generation rather than wait longer for it.
const PATIENCE_MS: f64 = 80.0;
/// The colour of cells that hover over a world.
const HELD_IN_A_WORLD: u32 = 0xffe066;

#[derive(Default)]
pub struct View {
    pub hides_lines: bool,
    /// Marks what will be born and what will die next.
    pub shows_changes: bool,
    /// Whatever the theme says.
    pub hides_trails: bool,
    pub theme: Theme,
    pub held: Option<Piece>,
    pub future: Option<Future>,
    /// A shape that is being dragged out.
    pub sketch: Option<Pattern>,
    /// Runs one generation ahead, while births and deaths are shown.
    ahead: Option<Sim>,
    canvas: Canvas,
    emoji: EmojiPictures,
    /// The generation of the last frame.
    shown: BigUint,
}

/// In reading order.
fn runs_in(held: &Piece, area: &Rect) -> Vec<Run> {
    let mut runs = Vec::new();
    let cells = held.placed().unwrap_or_default().inside(area);
    // Only cells that are far outside any world can make this fail.
    let _ = cells.for_each_run(&mut |run| {
        runs.push(run);
        Ok(())
    });
    runs
}

/// Lays a hovering pattern over a row of a world, whose entries stand for every `stride`th cell from (x, y).
fn show_held(runs: &[Run], [x, y]: [i64; 2], stride: usize, spots: &mut [Spot]) {
    let in_row = runs[runs.partition_point(|run| run.y < y)..].iter().take_while(|run| run.y == y);
    for column in in_row.flat_map(|run| run.x.max(x)..run.x + run.length) {
        if let Some(spot) = spots.get_mut((column - x) as usize / stride) {
            *spot = Spot::new(spot.ground, Some((Shape::Tile, HELD_IN_A_WORLD)));
        }
    }
}

impl View {
    /// The same look and colours, with nothing held.
    pub fn copy(&self) -> Self {
        Self { hides_lines: self.hides_lines, shows_changes: self.shows_changes, theme: self.theme, ..Self::default() }
    }

    /// Lets go of all that belongs to the document that has left the board.
    pub fn forget(&mut self) {
        self.held = None;
        self.future = None;
        self.sketch = None;
        self.canvas.forget();
    }

    pub fn palette(&self, moment: &Moment) -> Palette {
        let Moment::Cells(cells) = moment else { return Palette::new(&self.theme, &[]) };
        let theme = &Theme { trail: if self.hides_trails { 0 } else { self.theme.trail }, ..self.theme };
        match cells.classic {
            Some(Classic::Classroom) => Palette::classroom(theme),
            Some(Classic::Console) => Palette::console(theme),
            None => {
                let number = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
                let colours: Vec<_> = cells.rule.colours().into_iter().map(|colour| colour.map(number)).collect();
                (if cells.rule.family.fades() { Palette::fading } else { Palette::new })(theme, &colours)
            }
        }
    }

    pub fn draw(&mut self, sim: &Sim, region: &Region, easing: f32) -> &[u32] {
        let moment = sim.moment();
        let palette = &self.palette(&moment);
        let grid = moment.grid();
        let lattice = moment.rule().lattice();
        let cells = match moment {
            Moment::Cells(cells) => cells,
            Moment::World(world) => {
                let held = self.held.as_ref().map(|held| runs_in(held, &world.rect())).unwrap_or_default();
                let scene = Scene::Land(Land {
                    spot_row: &|x, y, stride, spots| {
                        world.spot_row(x, y, stride, spots);
                        show_held(&held, [x, y], stride, spots);
                    },
                    emoji: &|number, facing, side| self.emoji.get(world.laws.invented()?.emoji(number), facing, side),
                });
                return self.canvas.draw(&Picture { scene, palette, grid, lattice, grid_lines: false }, region);
            }
        };
        let in_view = region.cells(lattice).filter(|_| self.shows_changes && self.held.is_none());
        self.ahead.take_if(|_| in_view.is_none());
        let next = in_view.and_then(|area| self.next_generation(&cells, area, sim.options().aside()));
        let shown = std::mem::replace(&mut self.shown, cells.generation.clone());
        if shown > cells.generation {
            self.canvas.forget();
        }
        let elapsed = u8::try_from(&cells.generation - shown.min(cells.generation.clone())).unwrap_or(u8::MAX);
        let held = self.held.as_ref().map(|held| (held, [held.area.x, held.area.y]));
        let foresight = held.zip(self.future.as_ref()).filter(|((held, _), future)| future.piece == held.with_signal());
        let layers = Layers {
            pattern: &held.map_or(cells.pattern.clone(), |(held, _)| held.ground(&cells.pattern)),
            is_alive: &|state| cells.rule.is_alive(state),
            elapsed,
            easing,
            next: next.as_ref(),
            preview: held
                .map(|(held, corner)| (&held.cells, corner))
                .or(self.sketch.as_ref().map(|cells| (cells, [0; 2]))),
            foresight: foresight.map(|((_, corner), Future { lane, traffic, gained, lost, .. })| Foresight {
                lane: (lane, corner),
                traffic,
                gained,
                lost,
            }),
        };
        let grid_lines = !self.hides_lines;
        self.canvas.draw(&Picture { scene: Scene::Cells(&layers), palette, grid, lattice, grid_lines }, region)
    }

    /// Right within the area, at a cost set by the area unless the grid's edge is in it.
    fn next_generation(&mut self, cells: &Cells, area: Rect, options: Options) -> Option<Pattern> {
        let sources = area.grown(cells.rule.range());
        let is_inside = |grid: Rect| {
            grid.contains(sources.x, sources.y) && grid.contains(sources.x + sources.width, sources.y + sources.height)
        };
        let is_local = cells.rule.grid.rect().is_none_or(is_inside);
        let pattern = if is_local { cells.pattern.inside(&sources) } else { cells.pattern.clone() };
        let moment = Moment::Cells(Cells { pattern, ..cells.clone() });
        let next = &cells.generation + 1u32;
        let ahead = self.ahead.get_or_insert_with(|| Sim::new(moment.clone(), options));
        ahead.restore(moment);
        ahead.advance_to(&next, &Deadline::after(PATIENCE_MS)).ok()?;
        (ahead.generation() == next).then(|| ahead.moment().pattern())
    }
}

//! The one rasteriser. Its cost is set by the pixels, whatever the size of the pattern.
//!
//! A frame takes two passes. The first finds a colour for each block in view: a block is one cell or, zoomed out, the
//! smallest square of 2^k cells that covers a pixel. The second magnifies the blocks into squares, hexagons, triangles
//! or smooth ground, a row at a time, and adds grid lines, figures and the edge of a bounded grid.

mod ages;
mod density;
mod figures;
mod land;
mod layers;
mod magnify;
mod palette;
mod polygons;
mod region;
mod rounding;
mod sample;

pub use figures::Shape;
pub use land::{Land, Spot};
pub use layers::{Foresight, Layers};
pub use palette::{Palette, Theme};
pub use region::Region;

use crate::pattern::Rect;
use crate::rule::Lattice;
use ages::Ages;
use figures::Figure;
use palette::Pixel;
use region::{Span, Window};
use std::rc::Rc;

#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Cells(&'a Layers<'a>),
    /// A world, which fills the picture's grid.
    Land(Land<'a>),
}

pub struct Picture<'a> {
    pub scene: Scene<'a>,
    pub palette: &'a Palette,
    /// The cells of a bounded grid.
    pub grid: Option<Rect>,
    pub lattice: Lattice,
    pub grid_lines: bool,
}

/// The frame, and the buffers that are kept from one frame to the next.
#[derive(Default)]
pub struct Canvas {
    pixels: Vec<Pixel>,
    blocks: Vec<Pixel>,
    /// A note on each block, for the layers that need one.
    marks: Vec<u8>,
    figures: Vec<Figure>,
    /// The blocks that have an emoji, each with its picture.
    emoji: Vec<(usize, Rc<[Pixel]>)>,
    ages: Ages,
}

impl Canvas {
    /// The frame in reading order. In memory each pixel is red, green, blue and alpha.
    pub fn draw(&mut self, picture: &Picture, region: &Region) -> &[u32] {
        let window = Window::new(region, picture.lattice);
        let (columns, rows) = window.spans(picture.grid.as_ref());
        self.blocks.resize(window.columns * window.rows, 0);
        let is_land = matches!(picture.scene, Scene::Land(_));
        palette::fill(&mut self.blocks, if is_land { picture.palette.outside } else { picture.palette.states[0] });
        match (&picture.scene, &picture.grid) {
            (Scene::Cells(layers), _) => {
                self.paint_layers(layers, &window, picture.palette);
                self.lay_outside(&window, columns, rows, picture.palette);
            }
            (Scene::Land(land), Some(grid)) => self.paint_land(land, grid, &window, columns, rows),
            (Scene::Land(_), None) => {}
        }
        self.pixels.resize(region.width * region.height, 0);
        let frame = magnify::Frame { window: &window, picture, columns, rows, blocks: &self.blocks };
        frame.fill(&mut self.pixels);
        figures::draw(&self.figures, &window, &mut self.pixels);
        self.figures.clear();
        self.draw_emoji(&window);
        &self.pixels
    }

    /// For when the next frame does not follow on from the last.
    pub fn forget(&mut self) {
        self.ages.forget();
    }

    /// Colours the empty blocks beyond a bounded grid. Cells that hover there still show.
    fn lay_outside(&mut self, window: &Window, columns: Span, rows: Span, palette: &Palette) {
        let inside_columns = columns.within(window.columns);
        let inside_rows = rows.within(window.rows);
        for (y, row) in self.blocks.chunks_exact_mut(window.columns).enumerate() {
            let inside = if inside_rows.contains(&y) { inside_columns.clone() } else { 0..0 };
            for outside in [0..inside.start, inside.end..window.columns] {
                for block in row[outside].iter_mut().filter(|block| **block == palette.states[0]) {
                    *block = palette.outside;
                }
            }
        }
    }
}

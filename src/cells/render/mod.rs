//! The one rasteriser. Its cost is set by the pixels, whatever the size of the pattern.
//!
//! A frame takes two passes. The first finds a colour for each block in view: a block is one cell or, zoomed out, the
//! smallest square of 2^k cells that covers a pixel. The second magnifies the blocks into squares or hexagons, a row
//! at a time, and adds grid lines, glyphs and the edge of a bounded grid.

mod glyphs;
mod layers;
mod magnify;
mod palette;
mod past;
mod region;
mod sample;

pub use layers::Layers;
pub use palette::{Palette, Theme};
pub use region::Region;

use crate::pattern::Rect;
use glyphs::Glyph;
use palette::Pixel;
use region::{Span, Window};

/// Fills a slice with the colours, as 0xRRGGBB, of every `stride`th cell from (x, y) rightwards.
pub type ColourRow<'a> = &'a dyn Fn(i64, i64, usize, &mut [u32]);

pub enum Subject<'a> {
    Cells(Layers<'a>),
    /// Any colour in any cell of the picture's grid.
    Colours(ColourRow<'a>),
}

pub struct Picture<'a> {
    pub subject: Subject<'a>,
    pub palette: &'a Palette,
    /// The cells of a bounded grid.
    pub grid: Option<Rect>,
    pub hexagonal: bool,
    pub grid_lines: bool,
}

/// The frame, and the buffers that are kept from one frame to the next.
#[derive(Default)]
pub struct Canvas {
    pixels: Vec<Pixel>,
    blocks: Vec<Pixel>,
    /// A note on each block, for the layers that compare generations.
    marks: Vec<u8>,
    glyphs: Vec<Glyph>,
}

impl Canvas {
    /// The frame in reading order. In memory each pixel is red, green, blue and alpha.
    pub fn draw(&mut self, picture: &Picture, region: &Region) -> &[u32] {
        let window = Window::new(region, picture.hexagonal);
        let (columns, rows) = window.spans(picture.grid.as_ref());
        self.lay_ground(&window, columns, rows, picture.palette);
        match (&picture.subject, &picture.grid) {
            (Subject::Cells(layers), _) => self.paint_layers(layers, &window, picture.palette),
            (Subject::Colours(row), Some(grid)) => self.paint_colours(row, grid, &window, columns, rows),
            (Subject::Colours(_), None) => {}
        }
        self.pixels.resize(region.width * region.height, 0);
        let frame = magnify::Frame { window: &window, picture, columns, rows, blocks: &self.blocks };
        frame.fill(&mut self.pixels);
        for glyph in self.glyphs.drain(..) {
            glyph.draw(&window, &mut self.pixels);
        }
        &self.pixels
    }

    fn lay_ground(&mut self, window: &Window, columns: Span, rows: Span, palette: &Palette) {
        self.blocks.resize(window.columns * window.rows, 0);
        let (inside_columns, inside_rows) = (columns.within(window.columns), rows.within(window.rows));
        for (y, row) in self.blocks.chunks_exact_mut(window.columns).enumerate() {
            let inside = if inside_rows.contains(&y) { inside_columns.clone() } else { 0..0 };
            palette::fill(&mut row[..inside.start], palette.outside);
            palette::fill(&mut row[inside.end..], palette.outside);
            palette::fill(&mut row[inside], palette.states[0]);
        }
    }

    fn paint_colours(&mut self, colour_row: ColourRow, grid: &Rect, window: &Window, columns: Span, rows: Span) {
        let stride = 1 << window.shift.min(20);
        let visible = columns.within(window.columns);
        if visible.is_empty() {
            return;
        }
        // Blocks are aligned with the origin and samples with the grid, so the last block can lack a sample.
        let left = ((visible.start as i64 - columns.start) * stride).min(grid.width - 1);
        let samples = (((grid.width - 1 - left) / stride + 1) as usize).min(visible.len());
        for y in rows.within(window.rows) {
            let top = ((y as i64 - rows.start) * stride).min(grid.height - 1);
            let (sampled, rest) = self.blocks[y * window.columns..][visible.clone()].split_at_mut(samples);
            colour_row(grid.x + left, grid.y + top, stride as usize, sampled);
            sampled.iter_mut().for_each(|colour| *colour = palette::pixel(*colour));
            palette::fill(rest, sampled[samples - 1]);
        }
    }
}

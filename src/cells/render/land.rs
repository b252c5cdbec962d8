//! The first pass for a world: its ground, and what stands on it.

use super::Canvas;
use super::figures::{Figure, Shape};
use super::palette::{fill, pixel};
use super::region::{Span, Window};
use crate::pattern::Rect;

/// What one cell of a world shows. Colours are 0xRRGGBB.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub ground: u32,
    pub figure: Option<(Shape, u32)>,
}

impl Spot {
    /// From too far away to see a shape.
    #[inline(always)]
    pub fn colour(&self) -> u32 {
        self.figure.filter(|(shape, _)| !shape.is_scenery()).map_or(self.ground, |(_, colour)| colour)
    }
}

/// Fills a slice with every `stride`th cell from (x, y) rightwards.
pub type SpotRow<'a> = &'a dyn Fn(i64, i64, usize, &mut [Spot]);

/// From this many pixels to a cell, the ground is smooth and figures stand on it.
pub const SMALLEST_SHAPED: f64 = 4.0;

impl Canvas {
    pub(super) fn paint_land(&mut self, spot_row: SpotRow, grid: &Rect, window: &Window, columns: Span, rows: Span) {
        let (stride, visible) = (1 << window.shift.min(20), columns.within(window.columns));
        if visible.is_empty() {
            return;
        }
        // Blocks are aligned with the origin and samples with the grid, so the last block can lack a sample.
        let left = ((visible.start as i64 - columns.start) * stride).min(grid.width - 1);
        let mut spots = vec![Spot::default(); (((grid.width - 1 - left) / stride + 1) as usize).min(visible.len())];
        let has_shapes = window.size >= SMALLEST_SHAPED;
        for y in rows.within(window.rows) {
            let top = ((y as i64 - rows.start) * stride).min(grid.height - 1);
            spot_row(grid.x + left, grid.y + top, stride as usize, &mut spots);
            let first = y * window.columns + visible.start;
            let (sampled, rest) = self.blocks[first..][..visible.len()].split_at_mut(spots.len());
            for (index, (block, spot)) in sampled.iter_mut().zip(&spots).enumerate() {
                *block = pixel(if has_shapes { spot.ground } else { spot.colour() });
                if has_shapes && let Some((shape, colour)) = spot.figure {
                    self.figures.push(Figure { block: first + index, colour: pixel(colour), shape });
                }
            }
            fill(rest, sampled[spots.len() - 1]);
        }
    }
}

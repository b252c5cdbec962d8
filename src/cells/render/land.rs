//! The first pass for a world: its ground, and what stands on it.

use super::Canvas;
use super::figures::{self, Figure, Shape};
use super::palette::{Pixel, fill, mix, pixel};
use super::region::{Span, Window};
use crate::pattern::Rect;
use std::rc::Rc;

/// What one cell of a world shows. Colours are 0xRRGGBB.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub ground: u32,
    pub figure: Option<(Shape, u32)>,
    /// The number of a picture, which takes the figure's place where there is room and a font for it.
    pub emoji: Option<u8>,
    /// The way that an arrow or an emoji faces, in eighths of a turn clockwise from up.
    pub facing: Option<u8>,
}

impl Spot {
    #[inline(always)]
    pub fn new(ground: u32, figure: Option<(Shape, u32)>) -> Self {
        Self { ground, figure, emoji: None, facing: None }
    }

    /// From too far away to see a shape.
    #[inline(always)]
    pub fn colour(&self) -> u32 {
        self.figure.filter(|(shape, _)| !shape.is_scenery()).map_or(self.ground, |(_, colour)| colour)
    }
}

/// Fills a slice with every `stride`th cell from (x, y) rightwards.
type SpotRow<'a> = &'a dyn Fn(i64, i64, usize, &mut [Spot]);

/// Gives the square picture for a number and a facing, with so many pixels to a side. Its alpha tells what it covers.
type EmojiPicture<'a> = &'a dyn Fn(u8, Option<u8>, usize) -> Option<Rc<[Pixel]>>;

#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub spot_row: SpotRow<'a>,
    pub emoji: EmojiPicture<'a>,
}

/// In pixels to a cell.
const SMALLEST_EMOJI: f64 = 10.0;
/// The eight ways, and none.
const FACINGS: usize = 9;

/// From this many pixels to a cell, the ground is smooth and figures stand on it.
pub const SMALLEST_SHAPED: f64 = 4.0;

impl Canvas {
    pub(super) fn paint_land(&mut self, land: &Land, grid: &Rect, window: &Window, columns: Span, rows: Span) {
        let stride = 1 << window.shift.min(20);
        let visible = columns.within(window.columns);
        if visible.is_empty() {
            return;
        }
        // Blocks are aligned with the origin and samples with the grid, so the last block can lack a sample.
        let left = ((visible.start as i64 - columns.start) * stride).min(grid.width - 1);
        let mut spots = vec![Spot::default(); (((grid.width - 1 - left) / stride + 1) as usize).min(visible.len())];
        let has_shapes = window.size >= SMALLEST_SHAPED;
        // Each is asked for once in a frame.
        let mut pictures = Vec::new();
        for y in rows.within(window.rows) {
            let top = ((y as i64 - rows.start) * stride).min(grid.height - 1);
            (land.spot_row)(grid.x + left, grid.y + top, stride as usize, &mut spots);
            let first = y * window.columns + visible.start;
            let (sampled, rest) = self.blocks[first..][..visible.len()].split_at_mut(spots.len());
            for (index, (block, spot)) in sampled.iter_mut().zip(&spots).enumerate() {
                *block = pixel(if has_shapes { spot.ground } else { spot.colour() });
                let picture = spot.emoji.filter(|_| window.size >= SMALLEST_EMOJI).and_then(|number| {
                    let slot = usize::from(number) * FACINGS + spot.facing.map_or(FACINGS - 1, usize::from);
                    if slot >= pictures.len() {
                        pictures.resize(slot + 1, None);
                    }
                    pictures[slot].get_or_insert_with(|| (land.emoji)(number, spot.facing, emoji_side(window))).clone()
                });
                if let Some(picture) = picture {
                    self.emoji.push((first + index, picture));
                } else if has_shapes && let Some((shape, colour)) = spot.figure {
                    let turn = if shape == Shape::Arrow { spot.facing.unwrap_or(0) } else { 0 };
                    self.figures.push(Figure { block: first + index, colour: pixel(colour), shape, turn });
                }
            }
            fill(rest, sampled[spots.len() - 1]);
        }
    }

    pub(super) fn draw_emoji(&mut self, window: &Window) {
        for (block, picture) in self.emoji.drain(..) {
            figures::for_each_line(block, emoji_side(window), window, &mut self.pixels, &mut |first, line| {
                for (under, &over) in line.iter_mut().zip(&picture[first..]) {
                    let alpha = u32::from(over.to_ne_bytes()[3]);
                    *under = mix(*under, over | pixel(0), alpha + (alpha >> 7));
                }
            });
        }
    }
}

fn emoji_side(window: &Window) -> usize {
    window.size.min(figures::LARGEST) as usize
}

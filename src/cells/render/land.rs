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
}

impl Spot {
    /// From too far away to see a shape.
    #[inline(always)]
    pub fn colour(&self) -> u32 {
        self.figure.filter(|(shape, _)| !shape.is_scenery()).map_or(self.ground, |(_, colour)| colour)
    }
}

/// Fills a slice with every `stride`th cell from (x, y) rightwards.
type SpotRow<'a> = &'a dyn Fn(i64, i64, usize, &mut [Spot]);

#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub spot_row: SpotRow<'a>,
    /// For a land of plain squares, which is not smoothed.
    pub emoji: Option<Emoji<'a>>,
}

#[derive(Clone, Copy)]
pub struct Emoji<'a> {
    /// The square picture that a number stands for, with so many pixels to a side. Its alpha tells what it covers.
    pub picture: &'a dyn Fn(u8, usize) -> Option<Rc<[Pixel]>>,
    /// A square pales towards this colour, so that its emoji stands out.
    pub backdrop: u32,
}

/// In pixels to a cell.
const SMALLEST_EMOJI: f64 = 14.0;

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
        for y in rows.within(window.rows) {
            let top = ((y as i64 - rows.start) * stride).min(grid.height - 1);
            (land.spot_row)(grid.x + left, grid.y + top, stride as usize, &mut spots);
            let first = y * window.columns + visible.start;
            let (sampled, rest) = self.blocks[first..][..visible.len()].split_at_mut(spots.len());
            for (index, (block, spot)) in sampled.iter_mut().zip(&spots).enumerate() {
                *block = pixel(if has_shapes { spot.ground } else { spot.colour() });
                match spot.figure {
                    Some((Shape::Emoji, number)) if window.size >= SMALLEST_EMOJI => {
                        self.emoji.push((first + index, number as u8));
                    }
                    Some((shape, colour)) if has_shapes && shape != Shape::Emoji => {
                        self.figures.push(Figure { block: first + index, colour: pixel(colour), shape });
                    }
                    _ => {}
                }
            }
            fill(rest, sampled[spots.len() - 1]);
        }
    }

    /// Gives the picture for each number, where there is one, and pales the squares that will show them.
    pub(super) fn make_room_for_emoji(&mut self, emoji: &Emoji, window: &Window) -> Vec<Option<Rc<[Pixel]>>> {
        let count = self.emoji.iter().map(|&(_, number)| number + 1).max().unwrap_or(0);
        let pictures = Vec::from_iter((0..count).map(|number| (emoji.picture)(number, emoji_side(window))));
        for &(block, _) in self.emoji.iter().filter(|(_, number)| pictures[usize::from(*number)].is_some()) {
            self.blocks[block] = mix(self.blocks[block], pixel(emoji.backdrop), 184);
        }
        pictures
    }

    pub(super) fn draw_emoji(&mut self, pictures: &[Option<Rc<[Pixel]>>], window: &Window) {
        for (block, number) in self.emoji.drain(..) {
            let Some(Some(picture)) = pictures.get(usize::from(number)) else { continue };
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

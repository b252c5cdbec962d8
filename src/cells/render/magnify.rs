//! The second pass: from a colour for each block to rows of pixels.

use super::Picture;
use super::palette::{Pixel, fill, mix};
use super::region::{Span, Window, pixels_between};

/// Smaller hexagons are drawn as bricks.
const MIN_HEXAGON_SIZE: f64 = 8.0;
const EDGE_PIXELS: f64 = 2.0;

pub struct Frame<'a> {
    pub window: &'a Window,
    pub picture: &'a Picture<'a>,
    /// The part of the window that is on the grid.
    pub columns: Span,
    pub rows: Span,
    pub blocks: &'a [Pixel],
}

impl Frame<'_> {
    pub fn fill(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        let Picture { hexagonal, grid_lines, palette, .. } = *self.picture;
        let has_hexagons = hexagonal && window.size >= MIN_HEXAGON_SIZE;
        let has_lines = grid_lines && !hexagonal && window.size >= palette.min_lined_size;
        let mut previous_row = usize::MAX;
        for y in 0..window.height {
            let (row, start) = (window.height_of(y) as usize, y * window.width);
            if row == previous_row && !has_hexagons {
                pixels.copy_within(start - window.width..start, start);
            } else {
                let line = &mut pixels[start..][..window.width];
                self.stretch(row, line);
                if has_hexagons {
                    self.hexagons(window.height_of(y), line);
                } else if has_lines && self.rows.contains(row) {
                    self.vertical_lines(line);
                }
            }
            previous_row = row;
        }
        if has_lines {
            self.horizontal_lines(pixels);
        }
        if self.picture.grid.is_some() {
            self.edge(pixels);
        }
    }

    fn row(&self, row: usize) -> &[Pixel] {
        &self.blocks[row * self.window.columns..][..self.window.columns]
    }

    fn stretch(&self, row: usize, line: &mut [Pixel]) {
        const ONE: f64 = (1u64 << 40) as f64;
        let window = self.window;
        let first = window.left + (row as f64 + 0.5 - window.top) * window.shear + 0.5 / window.size;
        // Rounding up gives a pixel whose middle is on a border to the later cell, as exact arithmetic would.
        let (mut place, step) = ((first * ONE) as u64 + 1, (ONE / window.size) as u64 + 1);
        let blocks = self.row(row);
        for pixel in line {
            *pixel = blocks[(place >> 40) as usize];
            place += step;
        }
    }

    /// A line takes the first pixel of the cell after it.
    fn vertical_lines(&self, line: &mut [Pixel]) {
        for column in self.columns.within(self.window.columns) {
            let (x, _) = self.window.pixel_of(column as f64, 0.0);
            line[pixels_between(x, x + 1.0, self.window.width)].fill(self.picture.palette.line);
        }
    }

    fn horizontal_lines(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        for row in self.rows.within(window.rows) {
            let [(left, top), (right, _)] =
                [self.columns.start, self.columns.end].map(|column| window.pixel_of(column as f64, row as f64));
            for y in pixels_between(top, top + 1.0, window.height) {
                let line = &mut pixels[y * window.width..][pixels_between(left, right, window.width)];
                fill(line, self.picture.palette.line);
            }
        }
    }

    /// Draws over a row of bricks. A hexagon holds the points nearest its middle, which gives it upright sides one
    /// block apart and tips 5/8 of a block above and below the middle.
    fn hexagons(&self, height: f64, line: &mut [Pixel]) {
        let window = self.window;
        let inset = if self.picture.grid_lines { 0.5 } else { 0.0 };
        if self.picture.grid_lines {
            fill(line, self.picture.palette.line);
        }
        let upper = (height - 0.5) as usize;
        for row in upper..(upper + 2).min(window.rows) {
            let middle = row as f64 + 0.5;
            let to_tip = 0.625 - (height - middle).abs();
            for (column, &colour) in self.row(row).iter().enumerate() {
                let inset = if self.rows.contains(row) && self.columns.contains(column) { inset } else { -inset };
                let (side, slope) = (0.5 * window.size - inset, 2.0 * to_tip * window.size - 2.236 * inset);
                let (x, _) = window.pixel_of(column as f64 + 0.5, middle);
                if side < slope {
                    fill(&mut line[pixels_between(x - side, x + side, window.width)], colour);
                } else {
                    soft_span(line, x, slope, colour);
                }
            }
        }
    }

    fn edge(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        // Straight lines must clear the hexagons' corners.
        let clearance = |blocks: f64| if self.picture.hexagonal { blocks } else { 0.0 };
        let [left, right] = [self.columns.start as f64 - clearance(0.25), self.columns.end as f64 + clearance(0.25)];
        let [top, bottom] = [self.rows.start as f64 - clearance(0.125), self.rows.end as f64 + clearance(0.125)];
        let [top, bottom] = [top, bottom].map(|height| window.pixel_of(0.0, height).1);
        let inner = pixels_between(top, bottom, window.height);
        for y in pixels_between(top - EDGE_PIXELS, bottom + EDGE_PIXELS, window.height) {
            let [left, right] = [left, right].map(|x| window.pixel_of(x, window.height_of(y)).0);
            let gap = if inner.contains(&y) { right } else { left };
            for (from, to) in [(left - EDGE_PIXELS, left), (gap, right + EDGE_PIXELS)] {
                fill(
                    &mut pixels[y * window.width..][pixels_between(from, to, window.width)],
                    self.picture.palette.edge,
                );
            }
        }
    }
}

/// Fills a span and blends its ends, across the two pixels that a hexagon's sloping side crosses in one row.
fn soft_span(line: &mut [Pixel], middle: f64, half_width: f64, colour: Pixel) {
    for x in pixels_between(middle - half_width - 1.0, middle + half_width + 1.0, line.len()) {
        let cover = (half_width + 1.0 - (x as f64 + 0.5 - middle).abs()) * 128.0;
        line[x] = mix(line[x], colour, (cover as u32).min(256));
    }
}

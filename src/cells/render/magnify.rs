//! The second pass: from a colour for each block to rows of pixels.

use super::land::SMALLEST_SHAPED;
use super::palette::{Pixel, fill, mix};
use super::region::{Span, Window, pixels_between};
use super::rounding::{self, SMALLEST_ROUNDED};
use super::{Picture, Scene};
use crate::rule::Lattice;

/// Smaller hexagons are drawn as bricks.
const MIN_HEXAGON_SIZE: f64 = 8.0;
/// Smaller triangles are drawn as squares.
const MIN_TRIANGLE_SIZE: f64 = 4.0;
/// In pixels. The shape of a larger cell is stretched.
const LARGEST_ROUNDED: usize = 512;
const EDGE_PIXELS: f64 = 2.0;
/// A place along a row has this many bits after the point.
const PLACE_BITS: u32 = 40;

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
        let Picture { scene, palette, .. } = self.picture;
        match scene {
            Scene::Land(_) if self.window.size >= SMALLEST_SHAPED => self.smooth(pixels),
            Scene::Cells(_) if self.picture.lattice.is_triangular() => self.sharp(pixels),
            Scene::Cells(_) if palette.roundness > 0.0 && self.window.size >= SMALLEST_ROUNDED => self.rounded(pixels),
            _ => self.sharp(pixels),
        }
        if self.picture.grid.is_some() {
            self.edge(pixels);
        }
    }

    /// Blends each block into the next, as far as the grid reaches.
    fn smooth(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        let outside = self.picture.palette.outside;
        let columns = self.columns.within(window.columns);
        let rows = self.rows.within(window.rows);
        let [left, right] = [columns.start, columns.end].map(|column| window.pixel_of(column as f64, 0.0).0);
        let inside = pixels_between(left, right, window.width);
        let mut blended = vec![0; window.columns + 1];
        for (y, line) in pixels.chunks_exact_mut(window.width).enumerate() {
            fill(line, outside);
            let height = window.height_of(y);
            if !rows.contains(&(height as usize)) || inside.is_empty() {
                continue;
            }
            let [upper, lower] = [-0.5, 0.5].map(|offset| ((height + offset) as usize).clamp(rows.start, rows.end - 1));
            let upper = self.row(upper);
            let lower = self.row(lower);
            let weight = ((height + 0.5).fract() * 256.0) as u32;
            for (column, colour) in blended.iter_mut().enumerate() {
                let nearest = column.clamp(columns.start, columns.end - 1);
                *colour = mix(upper[nearest], lower[nearest], weight);
            }
            let (first, step) = self.places_along(0);
            let mut place = first + inside.start as u64 * step - (1 << (PLACE_BITS - 1));
            for pixel in &mut line[inside.clone()] {
                let column = (place >> PLACE_BITS) as usize;
                let weight = (place >> (PLACE_BITS - 8)) as u32 & 0xff;
                *pixel = mix(blended[column], blended[column + 1], weight);
                place += step;
            }
        }
    }

    /// Draws each cell as a rounded square, over the ground and its lines.
    fn rounded(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        let palette = self.picture.palette;
        // Rounded squares would show a hexagonal lattice as bricks.
        let roundness = if self.is_hexagonal() { 1.0 } else { palette.roundness };
        let side = (window.size.round() as usize).min(LARGEST_ROUNDED);
        let covers = rounding::covers(roundness, side);
        let ground = palette.states[0];
        let outside = palette.outside;
        let is_bare = !self.has_lines() && self.picture.grid.is_none();
        if !is_bare {
            let under =
                Vec::from_iter(self.blocks.iter().map(|&block| if block == outside { outside } else { ground }));
            let picture = Picture { lattice: Lattice::Square, grid_lines: self.has_lines(), ..*self.picture };
            Frame { blocks: &under, picture: &picture, ..*self }.sharp(pixels);
        }
        // For each row of the covers: that row laid along a whole line, and where it has been drawn in this row of cells.
        let mut lines: Vec<(Vec<u32>, Option<usize>)> = vec![Default::default(); covers.len()];
        let mut colours = vec![0; window.width];
        let mut previous_row = usize::MAX;
        for (y, start) in (0..pixels.len()).step_by(window.width).enumerate() {
            let height = window.height_of(y);
            let row = height as usize;
            let down = (height.fract() * side as f64) as usize;
            let is_first = std::mem::replace(&mut previous_row, row) != row;
            if is_first {
                self.stretch(row, &mut colours);
                for (cover_line, drawn_at) in &mut lines {
                    *drawn_at = None;
                    cover_line.truncate(if self.is_hexagonal() { 0 } else { window.width });
                }
            }
            let kind = down.min(side - 1 - down).min(covers.len() - 1);
            let (cover_line, drawn_at) = &mut lines[kind];
            if let Some(alike) = *drawn_at {
                pixels.copy_within(alike..alike + window.width, start);
                continue;
            }
            if cover_line.is_empty() {
                let (first, step) = self.places_along(row);
                let across = |x: u64| (((first + x * step) % (1 << PLACE_BITS) * side as u64) >> PLACE_BITS) as usize;
                cover_line.extend((0..window.width as u64).map(|x| covers[kind][across(x)]));
            }
            let line = &mut pixels[start..][..window.width];
            if is_bare {
                fill(line, ground);
            }
            rounding::lay_over(line, &colours, cover_line, ground);
            // A cell's first line of pixels may have a grid line under it.
            *drawn_at = (is_bare || !is_first).then_some(start);
        }
    }

    fn is_hexagonal(&self) -> bool {
        self.picture.lattice == Lattice::Hexagonal
    }

    fn has_lines(&self) -> bool {
        let Picture { lattice, grid_lines, palette, .. } = *self.picture;
        grid_lines && lattice == Lattice::Square && self.window.size >= palette.min_lined_size
    }

    fn sharp(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        let has_hexagons = self.is_hexagonal() && window.size >= MIN_HEXAGON_SIZE;
        let has_lines = self.has_lines();
        let has_triangles = self.picture.lattice.is_triangular() && window.size >= MIN_TRIANGLE_SIZE;
        let mut previous_row = usize::MAX;
        for y in 0..window.height {
            let row = window.height_of(y) as usize;
            let start = y * window.width;
            if row == previous_row && !has_hexagons && !has_triangles {
                pixels.copy_within(start - window.width..start, start);
            } else {
                let line = &mut pixels[start..][..window.width];
                self.stretch(row, line);
                if has_hexagons {
                    self.hexagons(window.height_of(y), line);
                } else if has_triangles {
                    self.triangles(window.height_of(y), line);
                } else if has_lines && self.rows.contains(row) {
                    self.vertical_lines(line);
                }
            }
            previous_row = row;
        }
        if has_lines {
            self.horizontal_lines(pixels);
        }
    }

    pub fn row(&self, row: usize) -> &[Pixel] {
        &self.blocks[row * self.window.columns..][..self.window.columns]
    }

    /// The place in a row of blocks of the first pixel's middle, and the step to each next one.
    fn places_along(&self, row: usize) -> (u64, u64) {
        const ONE: f64 = (1u64 << PLACE_BITS) as f64;
        let window = self.window;
        let first = window.left + (row as f64 + 0.5 - window.top) * window.shear + 0.5 / window.size;
        // Rounding up gives a pixel whose middle is on a border to the later cell, as exact arithmetic would.
        ((first * ONE) as u64 + 1, (ONE / window.size) as u64 + 1)
    }

    fn stretch(&self, row: usize, line: &mut [Pixel]) {
        let blocks = self.row(row);
        let (mut place, step) = self.places_along(row);
        if self.window.size == 1.0 {
            return line.copy_from_slice(&blocks[(place >> PLACE_BITS) as usize..][..line.len()]);
        }
        for pixel in line {
            *pixel = blocks[(place >> PLACE_BITS) as usize];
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

    fn edge(&self, pixels: &mut [Pixel]) {
        let window = self.window;
        // Straight lines must clear the corners of hexagons and triangles.
        let (across, down) = match self.picture.lattice {
            Lattice::Square => (0.0, 0.0),
            Lattice::Hexagonal => (0.25, 0.125),
            _ => (0.5, 0.0),
        };
        let [left, right] = [self.columns.start as f64 - across, self.columns.end as f64 + across];
        let [top, bottom] = [self.rows.start as f64 - down, self.rows.end as f64 + down];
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

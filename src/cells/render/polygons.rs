//! Cells that are hexagons or triangles, drawn over a row of square ones.

use super::magnify::Frame;
use super::palette::{Pixel, fill, mix};
use super::region::pixels_between;

impl Frame<'_> {
    /// Draws over a row of bricks. A hexagon holds the points nearest its middle, which gives it upright sides one
    /// block apart and tips 5/8 of a block above and below the middle.
    pub fn hexagons(&self, height: f64, line: &mut [Pixel]) {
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
                let side = 0.5 * window.size - inset;
                let slope = 2.0 * to_tip * window.size - 2.236 * inset;
                let (x, _) = window.pixel_of(column as f64 + 0.5, middle);
                if side < slope {
                    fill(&mut line[pixels_between(x - side, x + side, window.width)], colour);
                } else {
                    soft_span(line, x, slope, colour);
                }
            }
        }
    }

    /// A triangle is two blocks wide at its base and one high, so that it has the place and the area of its block.
    pub fn triangles(&self, height: f64, line: &mut [Pixel]) {
        let window = self.window;
        let row = height as usize;
        let down = height.fract();
        let has_lines = self.picture.grid_lines && window.size >= self.picture.palette.min_lined_size;
        if has_lines {
            fill(line, self.picture.palette.line);
        }
        let parity = usize::from(window.origin[0].bit(0) != window.origin[1].bit(0)) + row;
        for (column, &colour) in self.row(row).iter().enumerate() {
            let is_lined = has_lines && self.rows.contains(row) && self.columns.contains(column);
            if is_lined && down * window.size < 1.0 {
                continue;
            }
            let share = if self.picture.lattice.points_up((parity + column) % 2 == 1) { down } else { 1.0 - down };
            let (x, _) = window.pixel_of(column as f64 + 0.5, height);
            soft_span(line, x, share * window.size + if is_lined { -0.8 } else { 0.5 }, colour);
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

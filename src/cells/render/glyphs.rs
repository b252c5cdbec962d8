//! Small smooth shapes drawn over a block.

use super::palette::{Pixel, mix};
use super::region::{Window, pixels_between};

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Dot,
    /// A dot of a fixed size in pixels.
    Speck,
    Asterisk,
}

pub struct Glyph {
    pub block: usize,
    pub colour: Pixel,
    pub shape: Shape,
}

impl Glyph {
    pub fn draw(&self, window: &Window, pixels: &mut [Pixel]) {
        let (column, row) = (self.block % window.columns, self.block / window.columns);
        let (middle_x, middle_y) = window.pixel_of(column as f64 + 0.5, row as f64 + 0.5);
        // Every shape is a round pen drawn along six arms, which for a dot have no length.
        let (arm, pen) = match self.shape {
            Shape::Dot => (0.0, 0.27 * window.size),
            Shape::Speck => (0.0, 1.5),
            Shape::Asterisk => (0.34 * window.size, 0.065 * window.size),
        };
        let reach = arm + pen + 0.5;
        for y in pixels_between(middle_y - reach, middle_y + reach, window.height) {
            for x in pixels_between(middle_x - reach, middle_x + reach, window.width) {
                let (dx, dy) = ((x as f64 + 0.5 - middle_x).abs(), (y as f64 + 0.5 - middle_y).abs());
                let (cos, sin) = if dy * 0.5 > dx * 0.866 { (0.0, 1.0) } else { (0.866, 0.5) };
                let (along, across) = (dx * cos + dy * sin, dx * sin - dy * cos);
                let beyond = if along > arm { along - arm } else { 0.0 };
                let cover = pen + 0.5 - (beyond * beyond + across * across).sqrt();
                let pixel = &mut pixels[y * window.width + x];
                *pixel = mix(*pixel, self.colour, ((cover * 256.0) as u32).min(256));
            }
        }
    }
}

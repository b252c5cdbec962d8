//! Small smooth shapes drawn over a block: marks, and the creatures and plants of worlds.

use super::palette::{Pixel, mix, pixel};
use super::region::Window;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Shape {
    Pip,
    /// A dot of a fixed size in pixels.
    Speck,
    Asterisk,
    /// A square with round corners, for what fills its cell.
    Tile,
    /// It points up until it is turned.
    Arrow,
    Dot,
    Wall,
    Rabbit,
    Fox,
    Beetle,
    Person,
    Flower,
    Sprout,
    Chimney,
    Drop,
    Seeds,
    Grass,
    Tree,
    Stone,
    Wave,
}

/// A line with round ends in a square of 32: its two ends, its radius, and how much of it is black, in eighths.
type Stroke = [u8; 6];

/// Smaller figures are dots, and smaller scenery is left out.
const SMALLEST_DETAILED: f64 = 9.0;
/// In pixels. A view can be so close that one cell is wider than the frame.
pub const LARGEST: f64 = 512.0;
const SPECK_PIXELS: f64 = 4.0;

impl Shape {
    /// Whether it only says more of the ground that it stands on.
    pub fn is_scenery(self) -> bool {
        matches!(self, Self::Grass | Self::Tree | Self::Stone | Self::Wave)
    }

    #[rustfmt::skip]
    fn strokes(self) -> &'static [Stroke] {
        match self {
            Self::Pip => &[[16, 16, 16, 16, 9, 0]],
            Self::Speck => &[[16, 16, 16, 16, 12, 0]],
            Self::Asterisk => &[[16, 5, 16, 27, 2, 0], [7, 11, 25, 21, 2, 0], [7, 21, 25, 11, 2, 0]],
            Self::Tile => &[
                [6, 6, 26, 6, 6, 0], [6, 26, 26, 26, 6, 0], [6, 6, 6, 26, 6, 0], [26, 6, 26, 26, 6, 0],
                [16, 16, 16, 16, 12, 0],
            ],
            Self::Arrow => &[[16, 5, 7, 24, 4, 0], [16, 5, 25, 24, 4, 0], [16, 10, 16, 19, 5, 0]],
            Self::Dot => &[[16, 16, 16, 16, 16, 0]],
            Self::Wall => &[[16, 16, 16, 16, 32, 2], [8, 8, 24, 8, 7, 0], [8, 24, 24, 24, 7, 0]],
            Self::Rabbit => &[
                [3, 22, 3, 22, 3, 1], [12, 22, 17, 22, 8, 0], [21, 12, 18, 3, 2, 1], [24, 12, 25, 3, 2, 0],
                [23, 15, 25, 16, 5, 0], [14, 29, 24, 29, 2, 1], [25, 14, 25, 14, 1, 7],
            ],
            Self::Fox => &[
                [8, 18, 3, 9, 3, 1], [10, 21, 8, 29, 2, 2], [20, 21, 22, 29, 2, 2], [10, 18, 19, 18, 5, 0],
                [21, 10, 20, 4, 2, 1], [23, 12, 23, 12, 5, 0], [24, 14, 30, 15, 2, 0], [25, 11, 25, 11, 1, 7],
            ],
            Self::Beetle => &[
                [4, 11, 28, 27, 1, 2], [4, 27, 28, 11, 1, 2], [2, 19, 30, 19, 1, 2], [16, 7, 16, 7, 5, 2],
                [16, 18, 16, 21, 9, 0], [16, 13, 16, 29, 1, 3],
            ],
            Self::Person => &[[16, 8, 16, 8, 6, 0], [12, 23, 20, 23, 7, 0]],
            Self::Flower => &[
                [16, 7, 16, 7, 6, 0], [25, 14, 25, 14, 6, 0], [22, 24, 22, 24, 6, 0], [10, 24, 10, 24, 6, 0],
                [7, 14, 7, 14, 6, 0], [16, 16, 16, 16, 5, 3],
            ],
            Self::Sprout => &[[16, 30, 16, 16, 2, 2], [12, 15, 6, 11, 5, 1], [20, 12, 26, 7, 5, 0]],
            Self::Chimney => &[[5, 26, 27, 26, 5, 2], [16, 5, 16, 24, 5, 0], [13, 9, 19, 9, 2, 6]],
            Self::Drop => &[[16, 20, 16, 20, 10, 0], [16, 11, 16, 11, 5, 0], [16, 4, 16, 8, 2, 0]],
            Self::Seeds => &[[9, 21, 9, 21, 6, 1], [23, 22, 23, 22, 6, 1], [16, 10, 16, 10, 6, 0]],
            Self::Grass => &[[13, 26, 8, 15, 1, 1], [16, 26, 16, 10, 1, 0], [19, 26, 24, 14, 1, 1]],
            Self::Tree => &[[16, 20, 16, 30, 2, 6], [9, 17, 23, 17, 7, 2], [16, 10, 16, 10, 9, 0]],
            Self::Stone => &[[11, 21, 21, 21, 8, 3], [13, 17, 17, 17, 7, 0]],
            Self::Wave => &[[4, 18, 10, 14, 1, 0], [10, 14, 16, 18, 1, 0], [16, 18, 22, 14, 1, 0], [22, 14, 28, 18, 1, 0]],
        }
    }

    /// For each pixel of a square, how much of it is covered and how much of that is black, in 256ths.
    fn mask(self, side: usize, turn: u8) -> Vec<[u16; 2]> {
        let unit = side as f32 / 32.0;
        let mut mask = vec![[0; 2]; side * side];
        for &[x0, y0, x1, y1, radius, black] in self.strokes() {
            let [x0, y0] = turned([x0, y0], turn).map(|length| length * unit);
            let [x1, y1] = turned([x1, y1], turn).map(|length| length * unit);
            let radius = f32::from(radius) * unit;
            let dx = x1 - x0;
            let dy = y1 - y0;
            for (at, [covered, blackness]) in mask.iter_mut().enumerate() {
                let x = (at % side) as f32 + 0.5 - x0;
                let y = (at / side) as f32 + 0.5 - y0;
                let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0.0, 1.0);
                let x = x - along * dx;
                let y = y - along * dy;
                let cover = (radius + 0.5 - (x * x + y * y).sqrt()).clamp(0.0, 1.0);
                let shown = f32::from(*covered) * (1.0 - cover);
                let total = shown + 256.0 * cover;
                let black = shown * f32::from(*blackness) + 256.0 * cover * f32::from(black) * 32.0;
                [*covered, *blackness] = [(total + 0.5) as u16, (black / total.max(1.0) + 0.5) as u16];
            }
        }
        mask
    }
}

/// A point of a shape, after so many eighths of a turn clockwise about its middle.
fn turned(point: [u8; 2], turn: u8) -> [f32; 2] {
    let mut point = point.map(|length| f32::from(length) - 16.0);
    for _ in 0..turn {
        let [x, y] = point;
        point = [x - y, x + y].map(|length| length * std::f32::consts::FRAC_1_SQRT_2);
    }
    point.map(|length| length + 16.0)
}

pub struct Figure {
    pub block: usize,
    pub colour: Pixel,
    pub shape: Shape,
    /// In eighths, clockwise.
    pub turn: u8,
}

pub fn draw(figures: &[Figure], window: &Window, pixels: &mut [Pixel]) {
    let mut masks: [[Vec<[u16; 2]>; 8]; Shape::Wave as usize + 1] = Default::default();
    for &Figure { block, colour, shape, turn } in figures {
        let shape = match shape {
            _ if window.size >= SMALLEST_DETAILED => shape,
            Shape::Pip | Shape::Speck | Shape::Asterisk | Shape::Wall | Shape::Tile => shape,
            _ if shape.is_scenery() => continue,
            _ => Shape::Dot,
        };
        let side = match shape {
            Shape::Speck => SPECK_PIXELS,
            // Tiles overlap rather than leave gaps.
            Shape::Tile => window.size.ceil().min(LARGEST),
            _ => window.size.round().min(LARGEST),
        };
        let mask = &mut masks[shape as usize][usize::from(turn)];
        if mask.is_empty() {
            *mask = shape.mask(side as usize, turn);
        }
        for_each_line(block, side as usize, window, pixels, &mut |first, line| {
            for (under, &[covered, black]) in line.iter_mut().zip(&mask[first..]) {
                if covered != 0 {
                    *under = mix(*under, mix(colour, pixel(0), black.into()), covered.into());
                }
            }
        });
    }
}

/// Gives each line that the frame has of a square about a block's middle, with the place in the square where it begins.
#[inline(always)]
pub fn for_each_line(
    block: usize,
    side: usize,
    window: &Window,
    pixels: &mut [Pixel],
    visit: &mut impl FnMut(usize, &mut [Pixel]),
) {
    let (x, y) = window.pixel_of((block % window.columns) as f64 + 0.5, (block / window.columns) as f64 + 0.5);
    let [left, top] = [x, y].map(|middle| (middle - side as f64 / 2.0 + 0.5).floor() as isize);
    let side = side as isize;
    let width = window.width as isize;
    let from = (-left).max(0);
    let to = side.min(width - left);
    if from >= to {
        return;
    }
    for row in (-top).max(0)..side.min(window.height as isize - top) {
        let start = (top + row) * width + left;
        visit((row * side + from) as usize, &mut pixels[(start + from) as usize..(start + to) as usize]);
    }
}

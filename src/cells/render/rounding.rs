//! Rounded cells: the share of each part of a cell that one covers, and blending by it.

use super::palette::{Pixel, mix};
use bytemuck::cast;
use wide::{u16x8, u32x4};

/// Smaller cells have no room for a shape.
pub const SMALLEST_ROUNDED: f64 = 4.0;

/// In 256ths, for each pixel of a cell that is `side` pixels wide. A `roundness` of 1 gives a circle.
///
/// It has only the rows from the top down to the first of those in the middle that are all alike.
pub fn covers(roundness: f32, side: usize) -> Vec<Vec<u32>> {
    let size = side as f32;
    let half = size / 2.0 - (0.04 * size).max(0.25);
    let radius = half * roundness.min(1.0);
    let beyond = |pixel: usize| ((pixel as f32 + 0.5 - size / 2.0).abs() - (half - radius)).max(0.0);
    let cover = |x: f32, y: f32| (256.0 * (radius + 0.5 - (x * x + y * y).sqrt()).clamp(0.0, 1.0)) as u32;
    let rows = (0..side.div_ceil(2)).take_while(|&y| y == 0 || beyond(y - 1) > 0.0);
    rows.map(|y| (0..side).map(|x| cover(beyond(x), beyond(y))).collect()).collect()
}

/// Mixes each pixel with its colour by its cover, four at a time. The ground covers nothing, so its lines stay.
pub fn lay_over(pixels: &mut [Pixel], colours: &[Pixel], covers: &[u32], ground: Pixel) {
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    let whole = u16x8::splat(256);
    let low = u16x8::splat(0xff);
    for ((under, &colour), &cover) in fours.iter_mut().zip(colours.as_chunks::<4>().0).zip(covers.as_chunks::<4>().0) {
        let cover = u32x4::from_array(cover) & !u32x4::from_array(colour).simd_eq(u32x4::splat(ground));
        let [from, to, weight]: [u16x8; 3] = [cast(*under), cast(colour), cast(cover | cover << 16)];
        let even = (from & low) * (whole - weight) + (to & low) * weight;
        let odd = (from >> 8u32) * (whole - weight) + (to >> 8u32) * weight;
        *under = cast(even >> 8u32 | odd & !low);
    }
    for ((under, &colour), &cover) in rest.iter_mut().rev().zip(colours.iter().rev()).zip(covers.iter().rev()) {
        *under = mix(*under, colour, if colour == ground { 0 } else { cover });
    }
}

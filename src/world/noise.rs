//! Smooth noise. It only adds and multiplies, which every platform rounds alike.

pub fn hash(seed: u32, x: u32, y: u32) -> u32 {
    let mut bits = seed ^ x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    bits ^ bits >> 15
}

/// Fills a row with layers of noise, each twice as fine and half as strong as the last. The row starts at (x, y), which
/// must not be negative, and its entries are `spacing` apart. The largest features are about a unit wide.
pub fn fractal(seed: u32, [mut x, mut y]: [f32; 2], mut spacing: f32, layers: u32, row: &mut [f32]) {
    row.fill(0.0);
    let mut strength = 1.0 / 128.0;
    for layer in 0..layers {
        // The offsets keep the layers' lattices, on which this noise is 0, from lining up.
        x += 0.37;
        y += 0.71;
        add_layer(seed.wrapping_add(layer), [x, y], spacing, strength, row);
        x *= 2.0;
        y *= 2.0;
        spacing *= 2.0;
        strength *= 0.5;
    }
}

/// Perlin's gradient noise. Along a row, each column of its lattice adds up to one straight line, worked out once.
fn add_layer(seed: u32, [x, y]: [f32; 2], spacing: f32, strength: f32, row: &mut [f32]) {
    let between = |from: f32, to: f32, t: f32| from + (to - from) * t * t * (3.0 - 2.0 * t);
    let mut column = x as u32;
    let top = y as u32;
    let mut across = x - column as f32;
    let down = y - top as f32;
    let slope_and_height = |column: u32| {
        let upper = hash(seed, column, top);
        let lower = hash(seed, column, top + 1);
        let slope = |bits: u32| f32::from(bits as i8) * strength;
        (
            between(slope(upper), slope(lower), down),
            between(slope(upper >> 8) * down, slope(lower >> 8) * (down - 1.0), down),
        )
    };
    let mut left = slope_and_height(column);
    let mut right = slope_and_height(column + 1);
    for value in row {
        while across >= 1.0 {
            across -= 1.0;
            column += 1;
            left = right;
            right = slope_and_height(column + 1);
        }
        *value += between(left.0 * across + left.1, right.0 * (across - 1.0) + right.1, across);
        across += spacing;
    }
}

//! Smooth noise. It only adds and multiplies, which every platform rounds alike.

pub fn hash(seed: u32, x: u32, y: u32) -> u32 {
    let mut bits = seed ^ x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    bits ^ bits >> 15
}

/// Perlin's gradient noise, within ±1, with features about a unit apart. Coordinates must not be negative.
pub fn smooth(seed: u32, x: f32, y: f32) -> f32 {
    let (column, row) = (x as u32, y as u32);
    let (x, y) = (x - column as f32, y - row as f32);
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let mut sum = 0.0;
    for corner in 0..4 {
        let bits = hash(seed, column + corner % 2, row + corner / 2);
        let (dx, dy) = (x - (corner % 2) as f32, y - (corner / 2) as f32);
        let slope = f32::from(bits as i8) * dx + f32::from((bits >> 8) as i8) * dy;
        sum += slope * ease(1.0 - dx.abs()) * ease(1.0 - dy.abs());
    }
    sum / 128.0
}

/// Layers of noise, each twice as fine and half as strong as the last.
pub fn fractal(seed: u32, mut x: f32, mut y: f32, layers: u32) -> f32 {
    let (mut sum, mut strength) = (0.0, 1.0);
    for layer in 0..layers {
        // The offsets keep the layers' lattices, on which this noise is 0, from lining up.
        (x, y) = (x + 0.37, y + 0.71);
        sum += strength * smooth(seed.wrapping_add(layer), x, y);
        (x, y, strength) = (x * 2.0, y * 2.0, strength * 0.5);
    }
    sum
}

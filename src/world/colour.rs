//! The colours of a world's picture and of its legend.

/// A name, and the colour that stands for it as 0xRRGGBB.
#[derive(Clone, Copy)]
pub struct Key(pub &'static str, pub u32);

/// The colour `weight` 256ths of the way from one to the other.
#[inline(always)]
pub fn blend(from: u32, to: u32, weight: u32) -> u32 {
    blend_channels(from, to, weight, 0xff00ff) | blend_channels(from, to, weight, 0x00ff00)
}

#[inline(always)]
fn blend_channels(from: u32, to: u32, weight: u32, mask: u32) -> u32 {
    (((from & mask) * (256 - weight) + (to & mask) * weight) >> 8) & mask
}

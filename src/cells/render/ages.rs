//! How long each cell in view has been alive or dead, as far as the frames so far have shown.
//!
//! It never asks the engine for a generation, so it costs the same at any speed. Sixteen cells are updated at a time.

use super::palette::{ALIVE, LONG_AGO, Pixel};
use super::region::Window;
use crate::pattern::{Node, Pattern, Rect, Square};
use rustc_hash::FxHashMap;
use wide::u8x16;

/// The bytes of a leaf's cells, in reading order.
type Leaf = [u8x16; 64];

#[derive(Default)]
pub struct Ages {
    /// Only those in which something lives or has lately died.
    leaves: FxHashMap<[i64; 2], Box<Leaf>>,
    /// The leaves that the last frame covered.
    seen: Option<Rect>,
}

impl Ages {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Takes in the pattern as it is so many generations after the last frame. After none, any change is an edit.
    pub fn update(&mut self, pattern: &Pattern, area: &Rect, elapsed: u8, is_alive: &dyn Fn(u8) -> bool) {
        let left = area.x >> 5;
        let top = area.y >> 5;
        let right = (area.x + area.width) >> 5;
        let bottom = (area.y + area.height) >> 5;
        let mut before = std::mem::take(&mut self.leaves);
        let elapsed = elapsed.min(LONG_AGO);
        for y in top..=bottom {
            for x in left..=right {
                let cells = living(pattern.leaf_at(x, y), is_alive);
                let known = before.remove(&[x, y]);
                if known.is_none() && cells.is_empty() {
                    continue;
                }
                let was_seen = self.seen.is_some_and(|seen| seen.contains(x, y));
                let born = if was_seen { 0 } else { LONG_AGO };
                // Where generations were skipped, a death is taken to be early and so leaves no false trail.
                let died = elapsed.checked_sub(1).unwrap_or(LONG_AGO);
                let mut leaf = known.unwrap_or_else(|| Box::new([u8x16::splat(LONG_AGO); 64]));
                if advance(&mut leaf, &cells, [elapsed, born, died].map(u8x16::splat)) {
                    self.leaves.insert([x, y], leaf);
                }
            }
        }
        self.seen = Some(Rect { x: left, y: top, width: right - left + 1, height: bottom - top + 1 });
    }

    /// Gives each cell of the area, which the window covers, the shade of its byte.
    pub fn paint(&self, area: &Rect, window: &Window, shades: &[Pixel; 256], blocks: &mut [Pixel]) {
        let Some(seen) = self.seen else { return };
        let within = |start: i64, length: usize| (-start).clamp(0, 32)..(length as i64 - start).clamp(0, 32);
        for y in seen.y..seen.y + seen.height {
            let leaf_at = |x: i64| Some((x * 32 - area.x, bytemuck::cast_slice(&self.leaves.get(&[x, y])?[..])));
            let leaves = Vec::from_iter((seen.x..seen.x + seen.width).filter_map(leaf_at));
            let top = y * 32 - area.y;
            // Whole rows at a time, since the blocks are too many for the processor's cache.
            for row in within(top, window.rows) {
                let line = &mut blocks[(top + row) as usize * window.columns..][..window.columns];
                for &(left, bytes) in &leaves {
                    let columns = within(left, window.columns);
                    let from: &[u8] = &bytes[(row * 32 + columns.start) as usize..(row * 32 + columns.end) as usize];
                    let start = ((left + columns.start) as usize).min(window.columns);
                    shade(&mut line[start..][..from.len()], from, shades);
                }
            }
        }
    }
}

/// Four at a time, which a build for size would not do by itself.
#[inline(always)]
fn shade(blocks: &mut [Pixel], bytes: &[u8], shades: &[Pixel; 256]) {
    let (fours, rest) = blocks.as_chunks_mut::<4>();
    let (sources, last) = bytes.as_chunks::<4>();
    for (four, &[a, b, c, d]) in fours.iter_mut().zip(sources) {
        *four = [shades[usize::from(a)], shades[usize::from(b)], shades[usize::from(c)], shades[usize::from(d)]];
    }
    for (block, &byte) in rest.iter_mut().zip(last) {
        *block = shades[usize::from(byte)];
    }
}

/// Tells whether anything is left to show. Each count is given in every byte.
fn advance(leaf: &mut Leaf, cells: &Square, [elapsed, born, died]: [u8x16; 3]) -> bool {
    let alive_bit = u8x16::splat(ALIVE);
    let long_ago = u8x16::splat(LONG_AGO);
    let own_bit: u8x16 = bytemuck::cast([[1u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
    let mut differences = u8x16::splat(0);
    for (y, row) in leaf.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        for (bytes, &[low, high]) in row.iter_mut().zip(cells.row(y).to_le_bytes().as_chunks::<2>().0) {
            let in_each_byte = |bits: u8| u64::from(bits) * (u64::MAX / 0xff);
            let bits: u8x16 = bytemuck::cast([in_each_byte(low), in_each_byte(high)]);
            let alive = (bits & own_bit).simd_eq(own_bit);
            let changed = ((*bytes ^ alive) & alive_bit).simd_eq(alive_bit);
            let fresh = alive & born | !alive & died;
            let older = ((*bytes & long_ago) + elapsed).min(long_ago);
            *bytes = alive & alive_bit | changed & fresh | !changed & older;
            differences |= *bytes ^ long_ago;
        }
    }
    differences != u8x16::splat(0)
}

/// Under every rule the live states are all but 0, or the odd ones, or 1 alone.
fn living(leaf: &Node, is_alive: &dyn Fn(u8) -> bool) -> Square {
    match leaf.planes() {
        [] => Square::EMPTY,
        planes if is_alive(2) => Square::occupied(planes),
        [odd, ..] if is_alive(3) => *odd,
        [odd, higher @ ..] => odd.zip(&Square::occupied(higher), |odd, higher| odd & !higher),
    }
}

//! Bringing scattered data into the cache ahead of its use.
//!
//! wasm has no prefetch, so plain loads must do, and only those within a few hundred instructions of each other wait for
//! memory together. So the places are worked out first, and then read by a loop that does nothing else.

use bytemuck::{Pod, bytes_of};

/// Enough to keep the memory busy.
pub const GROUP: usize = 64;

/// In eights, which are read without a loop.
type Fetched<'a, T> = [[&'a T; 8]; GROUP / 8];

/// Fetches from 1 to `GROUP` items, and gives them in order.
#[inline(always)]
pub fn fetch<'a, T: Pod>(count: usize, mut item: impl FnMut(usize) -> &'a T) -> Fetched<'a, T> {
    let first = item(0);
    let mut items = [[first; 8]; GROUP / 8];
    for at in 1..count.min(GROUP) {
        items.as_flattened_mut()[at] = item(at);
    }
    // An item that is larger than a vector may lie across two cache lines.
    let last = if size_of::<T>() > 16 { size_of::<T>() - 1 } else { 0 };
    let ends = |item: &T| bytes_of(item)[0] | bytes_of(item)[last];
    let mut seen = 0;
    for &[a, b, c, d, e, f, g, h] in &items[..count.div_ceil(8)] {
        seen |= ends(a) | ends(b) | ends(c) | ends(d) | ends(e) | ends(f) | ends(g) | ends(h);
    }
    std::hint::black_box(seen);
    items
}

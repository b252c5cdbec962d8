//! Bringing scattered data into the cache ahead of its use.
//!
//! wasm has no prefetch, so plain loads must do, and only those within a few hundred instructions of each other wait for
//! memory together. So they are made by a short loop that does nothing else, and whose jumps do not depend on them.

use bytemuck::{Pod, bytes_of};

/// Enough to keep the memory busy.
pub const GROUP: usize = 64;

#[inline(always)]
pub fn fetch<'a, T: Pod>(keys: &[u32], item: impl Fn(u32) -> &'a T) {
    // An item that is larger than a vector may lie across two cache lines.
    let last = if size_of::<T>() > 16 { size_of::<T>() - 1 } else { 0 };
    let mut seen = 0;
    for &key in keys {
        let bytes = bytes_of(item(key));
        seen |= bytes[0] | bytes[last];
    }
    std::hint::black_box(seen);
}

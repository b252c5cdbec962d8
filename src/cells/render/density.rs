//! A zoomed-out pattern, as the share of each block's cells that is alive.

use super::palette::Pixel;

/// Evens out the shares with those of the eight blocks around, so that chance does not show as grain.
pub fn blur(shares: &mut [u8], columns: usize) {
    for apart in [1, columns] {
        let before = shares.to_vec();
        let word = |at: usize| before[at..].first_chunk().map_or(0, |&bytes| u64::from_ne_bytes(bytes));
        let inner = apart..shares.len().saturating_sub(apart);
        for (index, bytes) in shares.get_mut(inner).unwrap_or_default().as_chunks_mut().0.iter_mut().enumerate() {
            let at = 8 * index;
            *bytes = mean(mean(word(at), word(at + 2 * apart)), word(at + apart)).to_ne_bytes();
        }
    }
}

/// Of each pair of bytes, rounded up, so that nothing vanishes.
#[inline(always)]
fn mean(one: u64, other: u64) -> u64 {
    (one | other) - (((one ^ other) & 0xfefe_fefe_fefe_fefe) >> 1)
}

pub fn paint(shares: &[u8], shades: &[Pixel; 256], blocks: &mut [Pixel]) {
    for (block, &share) in blocks.iter_mut().zip(shares) {
        if share != 0 {
            *block = shades[usize::from(share)];
        }
    }
}

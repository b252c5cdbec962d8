//! One bit plane of a 16 × 16 leaf, laid out so that four make a `Square` in a few vector operations.
//!
//! Word j holds, in 16-bit parts from the lowest, rows 2j, 2j + 1, 2j + 8 and 2j + 9.

use crate::pattern::Square;
use bytemuck::cast;
use wide::u32x4;

pub type Leaf = [u64; 4];

const LOW: u32x4 = u32x4::splat(0xffff);

#[inline(always)]
pub fn join([nw, ne, sw, se]: [&Leaf; 4]) -> Square {
    let rows = |j: usize| {
        let (west, east): (u32x4, u32x4) = (cast([nw[j], sw[j]]), cast([ne[j], se[j]]));
        [west & LOW | east << 16, west >> 16 | east & !LOW]
    };
    Square(cast([rows(0), rows(1), rows(2), rows(3)]))
}

/// The leaf whose corner is at this column and row of the square, each 0, 8 or 16.
#[inline(always)]
pub fn cut(square: &Square, x: u32, y: usize) -> Leaf {
    let word = |j: usize| {
        let lanes: [u32; 4] = cast::<u32x4, _>(square.0[2 * j] >> x & LOW | square.0[2 * j + 1] >> x << 16);
        cast([lanes[y / 8], lanes[y / 8 + 1]])
    };
    [word(0), word(1), word(2), word(3)]
}

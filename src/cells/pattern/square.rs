//! One bit for each cell of a 32 × 32 square.
//!
//! A row is a `u32` whose bit x is column x. Vector i holds rows i, i + 8, i + 16 and i + 24, so the rows above and
//! below a whole vector are the vectors before and after it, and the kernels hardly ever move a lane.
//! Cells with more than two states take a slice of squares, called planes: plane p holds bit p of every state.

use std::ops::Range;
use wide::u32x4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Square(pub [u32x4; 8]);

impl Square {
    pub const SIDE: usize = 32;
    pub const EMPTY: Self = Self([u32x4::splat(0); 8]);
    pub const FULL: Self = Self([u32x4::splat(u32::MAX); 8]);
    const ROW_NUMBERS: Self = {
        const fn rows(i: u32) -> u32x4 {
            u32x4::from_array([i, i + 8, i + 16, i + 24])
        }
        Self([rows(0), rows(1), rows(2), rows(3), rows(4), rows(5), rows(6), rows(7)])
    };

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        self.0[y % 8].as_array()[y / 8 % 4]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y % 8].as_mut_array()[y / 8 % 4]
    }

    #[inline(always)]
    pub fn set_row(&mut self, y: usize, bits: u32) {
        *self.row_mut(y) = bits;
    }

    /// Where in memory a row has its first, second, third or fourth eight columns.
    #[inline(always)]
    pub fn byte_offset(byte: usize, y: usize) -> usize {
        y % 8 * 16 + y / 8 % 4 * 4 + if cfg!(target_endian = "little") { byte } else { 3 - byte }
    }

    pub fn from_rows(row: &dyn Fn(usize) -> u32) -> Self {
        let mut square = Self::EMPTY;
        for y in 0..Self::SIDE {
            square.set_row(y, row(y));
        }
        square
    }

    /// The cells in these columns and rows, which may reach outside the square.
    pub fn rectangle(columns: Range<i64>, rows: Range<i64>) -> Self {
        let below = |x: i64| ((1u64 << x.clamp(0, 32)) - 1) as u32;
        let bits = below(columns.end) & !below(columns.start);
        let top = u32x4::splat(rows.start.clamp(0, 32) as u32);
        let bottom = u32x4::splat(rows.end.clamp(0, 32) as u32);
        Self::ROW_NUMBERS.zip(&Self::EMPTY, |y, _| y.simd_ge(top) & y.simd_lt(bottom) & u32x4::splat(bits))
    }

    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(u32x4, u32x4) -> u32x4) -> Self {
        let at = |i: usize| combine(self.0[i], other.0[i]);
        Self([at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)])
    }

    /// The square that starts at one of this one's columns, and goes on into its neighbour to the east.
    pub fn beside(&self, east: &Self, column: u32) -> Self {
        // A shift by 32 would be one by 0.
        self.zip(east, |west, east| west >> column | east << 1 << (31 - column))
    }

    /// The square that starts at one of this one's rows, and goes on into its neighbour to the south.
    pub fn above(&self, south: &Self, row: usize) -> Self {
        let mut square = Self::EMPTY;
        for (y, vector) in (row % Self::SIDE..).zip(&mut square.0) {
            let rows: [u32; 8] = bytemuck::cast([self.0[y % 8], south.0[y % 8]]);
            let first = y / 8;
            *vector = u32x4::from_array([rows[first], rows[first + 1], rows[first + 2], rows[first + 3]]);
        }
        square
    }

    /// The union of the eight vectors: lane n tells which columns of rows 8n to 8n + 7 are set.
    #[inline(always)]
    pub fn folded(&self) -> u32x4 {
        let [a, b, c, d, e, f, g, h] = self.0;
        ((a | b) | (c | d)) | ((e | f) | (g | h))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.folded() == u32x4::ZERO
    }

    /// A bit for each column that is not empty.
    #[inline(always)]
    pub fn occupied_columns(&self) -> u32 {
        let [a, b, c, d] = self.folded().to_array();
        a | b | c | d
    }

    /// A bit for each row that is not empty.
    pub fn occupied_rows(&self) -> u32 {
        const BITS: Square = {
            const fn bits(i: u32) -> u32x4 {
                u32x4::from_array([1 << i, 1 << (i + 8), 1 << (i + 16), 1 << (i + 24)])
            }
            Square([bits(0), bits(1), bits(2), bits(3), bits(4), bits(5), bits(6), bits(7)])
        };
        let [a, b, c, d] = self.zip(&BITS, |rows, bits| rows.simd_eq(u32x4::ZERO) & bits).folded().to_array();
        !(a | b | c | d)
    }

    /// The bits in storage order, for counting and hashing.
    #[inline(always)]
    pub fn words(&self) -> &[u64; 16] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub fn population(&self) -> u32 {
        let four = |words: &[u64; 4]| {
            words[0].count_ones() + words[1].count_ones() + words[2].count_ones() + words[3].count_ones()
        };
        let [a, b, c, d]: &[[u64; 4]; 4] = bytemuck::cast_ref(&self.0);
        four(a) + four(b) + four(c) + four(d)
    }

    /// The cells that are in any state but 0.
    pub fn occupied(planes: &[Self]) -> Self {
        planes.iter().fold(Self::EMPTY, |union, plane| union.zip(plane, |a, b| a | b))
    }

    /// The cells whose states differ.
    pub fn difference(planes: &[Self], others: &[Self]) -> Self {
        let differing = planes.iter().zip(others).map(|(plane, other)| plane.zip(other, |a, b| a ^ b));
        differing.fold(Self::EMPTY, |union, plane| union.zip(&plane, |a, b| a | b))
    }

    /// Whether these are the same planes, and as many.
    pub fn are_alike(planes: &[Self], others: &[Self]) -> bool {
        planes.len() == others.len() && Self::difference(planes, others).is_empty()
    }

    pub fn state(planes: &[Self], x: usize, y: usize) -> u8 {
        planes.iter().rev().fold(0, |state, plane| state << 1 | (plane.row(y) >> x & 1) as u8)
    }

    /// Gives a state, which must fit the planes, to the cells of row `y` that `columns` picks.
    pub fn paint(planes: &mut [Self], columns: u32, y: usize, state: u8) {
        for (bit, plane) in planes.iter_mut().enumerate() {
            let row = plane.row_mut(y);
            *row = if state >> bit & 1 == 1 { *row | columns } else { *row & !columns };
        }
    }

    /// How many planes hold every state up to this one.
    pub fn planes_for(state: u8) -> usize {
        (u8::BITS - state.leading_zeros()) as usize
    }
}

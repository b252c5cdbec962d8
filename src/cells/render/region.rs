//! What part of the plane a frame shows, and the blocks that cover it.

use crate::message::Result;
use crate::pattern::Rect;
use crate::rule::Lattice;
use num_bigint::{BigInt, Sign};
use std::ops::Range;

const MAX_SIDE: usize = 16384;
/// Far enough outside any window to be invisible, and near enough for sums not to overflow.
const FAR: i64 = 1 << 40;

pub struct Region {
    /// The cell under the frame's top-left corner, and how far into that cell the corner is.
    corner: [(BigInt, f64); 2],
    /// Pixels to a cell.
    scale: f64,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Region {
    pub fn new(corner: [(BigInt, f64); 2], scale: f64, width: usize, height: usize) -> Result<Self> {
        let is_valid = scale.is_normal()
            && (0.0..=65536.0).contains(&scale)
            && corner.iter().all(|(_, fraction)| (0.0..=1.0).contains(fraction))
            && [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
        if !is_valid {
            return Err(error!("This view cannot be drawn: its zoom or size is out of range."));
        }
        Ok(Self { corner, scale, width, height })
    }

    /// The cells in view, unless it is zoomed too far out to show what becomes of each.
    pub fn cells(&self, lattice: Lattice) -> Option<Rect> {
        Window::new(self, lattice).cells()
    }
}

/// The blocks that cover a view, with one to spare on every side.
pub struct Window {
    /// A block is 2^shift cells on a side.
    pub shift: u32,
    /// The top-left block, counted in blocks from the origin of the plane.
    pub origin: [BigInt; 2],
    /// The frame's top-left corner, in blocks from that of the window.
    pub left: f64,
    pub top: f64,
    /// Pixels to a block: at least 1.
    pub size: f64,
    /// How far left each row lies of the one above, in blocks.
    pub shear: f64,
    pub columns: usize,
    pub rows: usize,
    pub width: usize,
    pub height: usize,
}

/// Columns or rows of a window, which may begin and end outside it.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: i64,
    pub end: i64,
}

impl Span {
    const ENDLESS: Self = Self { start: -FAR, end: FAR };

    pub fn within(self, length: usize) -> Range<usize> {
        let clamp = |index: i64| index.max(0).min(length as i64) as usize;
        clamp(self.start)..clamp(self.end)
    }

    pub fn contains(self, index: usize) -> bool {
        (self.start..self.end).contains(&(index as i64))
    }
}

impl Window {
    pub fn new(region: &Region, lattice: Lattice) -> Self {
        let mut shift = 0u32;
        let mut size = region.scale;
        while size < 1.0 {
            shift += 1;
            size *= 2.0;
        }
        let [(x, left), (y, top)] = region.corner.each_ref().map(|(cell, fraction)| {
            let block = cell >> shift;
            let dropped = shift.saturating_sub(40);
            let into_block = clamped(&((cell - (&block << shift)) >> dropped)) as f64;
            (block - BigInt::from(1), 1.0 + (into_block + fraction) / (1u64 << (shift - dropped)) as f64)
        });
        let shear = if lattice == Lattice::Hexagonal { 0.5 } else { 0.0 };
        let across = region.width as f64 / size;
        let down = region.height as f64 / size;
        let columns = (left + across + down * shear) as usize + 3;
        let rows = (top + down) as usize + 2;
        Self {
            shift,
            origin: [x, y],
            left,
            top,
            size,
            shear,
            columns,
            rows,
            width: region.width,
            height: region.height,
        }
    }

    /// The cells covered, if a block has at most four and they are within reach of machine integers.
    pub fn cells(&self) -> Option<Rect> {
        let is_near = |edge: &BigInt| self.shift <= 1 && edge.bits() < 59;
        let [x, y] = self.origin.each_ref().map(|edge| i64::try_from(edge).ok().filter(|_| is_near(edge)));
        let [x, y, width, height] = [x?, y?, self.columns as i64, self.rows as i64].map(|blocks| blocks << self.shift);
        Some(Rect { x, y, width, height })
    }

    /// The columns and rows that a bounded grid touches.
    pub fn spans(&self, grid: Option<&Rect>) -> (Span, Span) {
        let span = |axis: usize, start: i64, length: i64| {
            let block = |cell: i64| clamped(&((BigInt::from(cell) >> self.shift) - &self.origin[axis]));
            if length > FAR { Span::ENDLESS } else { Span { start: block(start), end: block(start + length - 1) + 1 } }
        };
        grid.map_or((Span::ENDLESS, Span::ENDLESS), |grid| (span(0, grid.x, grid.width), span(1, grid.y, grid.height)))
    }

    /// Where a point, in blocks from the window's corner, falls in the frame.
    pub fn pixel_of(&self, x: f64, y: f64) -> (f64, f64) {
        ((x - self.left - (y - self.top) * self.shear) * self.size, (y - self.top) * self.size)
    }

    /// The height, in blocks from the window's corner, of the middle of a row of pixels.
    pub fn height_of(&self, pixel_row: usize) -> f64 {
        self.top + (pixel_row as f64 + 0.5) / self.size
    }
}

pub fn clamped(value: &BigInt) -> i64 {
    i64::try_from(value).unwrap_or(if value.sign() == Sign::Minus { -FAR } else { FAR }).clamp(-FAR, FAR)
}

/// The pixels, out of `length`, whose middles lie between two places.
pub fn pixels_between(from: f64, to: f64, length: usize) -> Range<usize> {
    let index = |place: f64| ((place - 0.5).ceil() as usize).min(length);
    index(from)..index(to).max(index(from))
}

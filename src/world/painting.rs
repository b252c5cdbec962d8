//! All that has been painted on a world, kept so that it can be painted again on a new start.

use super::size::Size;
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;

const MOST_MARKS: u64 = 20_000;
/// In cells visited. It is all painted again in one go, which then takes about a second.
pub const MOST_PAINTING: u64 = 200_000_000;
/// No pointer is further than this from the world, and within it a stroke's sums are exact.
const MAX_COORDINATE: i32 = 1 << 14;

/// A straight stroke, `size` cells wide, with one of the world's brushes.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub brush: u8,
    pub size: u8,
    pub from: [i32; 2],
    pub to: [i32; 2],
}

impl Stroke {
    /// The columns and the rows that it can touch.
    fn reach(&self, size: Size) -> [std::ops::Range<usize>; 2] {
        let half = i32::from(self.size) / 2;
        [(0, size.width), (1, size.height)].map(|(axis, side)| {
            let [a, b] = [self.from[axis], self.to[axis]].map(|place| place.clamp(-MAX_COORDINATE, MAX_COORDINATE));
            (a.min(b) - half).clamp(0, side as i32) as usize..(a.max(b) + half + 1).clamp(0, side as i32) as usize
        })
    }

    /// Visits, in reading order, each cell whose middle is within half the brush's width of the line.
    pub fn for_each_place(&self, size: Size, visit: &mut dyn FnMut(usize)) {
        let ends = [self.from[0], self.from[1], self.to[0], self.to[1]];
        let [x0, y0, x1, y1] = ends.map(|place| i64::from(place.clamp(-MAX_COORDINATE, MAX_COORDINATE)));
        let width = i64::from(self.size.max(1));
        let dx = x1 - x0;
        let dy = y1 - y0;
        let [columns, rows] = self.reach(size);
        let length_squared = dx * dx + dy * dy;
        for y in rows {
            for x in columns.clone() {
                let east = x as i64 - x0;
                let south = y as i64 - y0;
                let is_touched = match east * dx + south * dy {
                    ..=0 => 4 * (east * east + south * south) <= width * width,
                    along if along >= length_squared => 4 * ((east - dx).pow(2) + (south - dy).pow(2)) <= width * width,
                    _ => 4 * (east * dy - south * dx).pow(2) <= width * width * length_squared,
                };
                if is_touched {
                    visit(size.place(x, y));
                }
            }
        }
    }
}

/// In cells visited.
pub fn cost_of_mark(mark: Option<Stroke>, size: Size) -> u64 {
    mark.map_or(size.area(), |stroke| stroke.reach(size).iter().map(|span| span.len()).product()) as u64
}

#[derive(Clone, Default)]
pub struct Painting {
    /// In order. None stands for Clear.
    pub marks: Vec<Option<Stroke>>,
    cost: u64,
}

impl Painting {
    /// Tells whether there was room for it.
    pub fn add(&mut self, mark: Option<Stroke>, size: Size) -> bool {
        let cost = cost_of_mark(mark, size);
        let has_room = (self.marks.len() as u64) < MOST_MARKS && self.cost + cost <= MOST_PAINTING;
        if has_room {
            self.marks.push(mark);
            self.cost += cost;
        }
        has_room
    }

    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Nothing is written for no marks. A stroke begins as a step from the end of the last.
    pub fn write(&self, out: &mut Packer) {
        let mut pen = [0; 2];
        for mark in &self.marks {
            out.number(mark.map_or(0, |stroke| u64::from(stroke.brush) + 1));
            let Some(stroke) = mark else { continue };
            out.number(stroke.size.into());
            for point in [stroke.from, stroke.to] {
                out.signed(point[0].wrapping_sub(pen[0]).into()).signed(point[1].wrapping_sub(pen[1]).into());
                pen = point;
            }
        }
    }

    /// Takes all that is left.
    pub fn read(from: &mut Unpacker, brushes: usize, size: Size) -> Result<Self> {
        let mut painting = Self::default();
        let mut pen = [0; 2];
        while !from.0.is_empty() {
            let brush = from.number_up_to(brushes as u64)?.checked_sub(1);
            let mark = brush.map(|brush| read_stroke(from, brush as u8, &mut pen)).transpose()?;
            painting.add(mark, size).then_some(()).ok_or_else(damaged)?;
        }
        Ok(painting)
    }
}

pub fn read_stroke(from: &mut Unpacker, brush: u8, pen: &mut [i32; 2]) -> Result<Stroke> {
    let size = from.number_up_to(255)? as u8;
    let mut point = || -> Result<[i32; 2]> {
        *pen = [pen[0].wrapping_add(from.signed()? as i32), pen[1].wrapping_add(from.signed()? as i32)];
        Ok(*pen)
    };
    Ok(Stroke { brush, size, from: point()?, to: point()? })
}

//! The kind and the land in each place, a byte each, and what can be seen from a place. It is made anew for each step.

use super::cell::{Cell, kinds_of};
use super::set::{Seen, Set};
use crate::world::chance::Chance;
use crate::world::invention::Invention;
use crate::world::size::Size;
use bytemuck::pod_read_unaligned;
use std::ops::Range;
use wide::u8x16;

/// In the ring around the grid. No set has this bit.
pub const BEYOND: u8 = 16;
/// Added to the kind of whatever has not yet had its turn.
pub const WAITING: u8 = 0x80;
/// How far a mover sees, across and down.
const SIGHT: i32 = 5;

/// So many places are looked at together.
pub const LANES: usize = 16;

/// The step that each of the eight ways takes, clockwise from up.
const COMPASS: [[i32; 2]; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

#[inline(always)]
pub fn lanes_at(plane: &[u8], at: usize) -> u8x16 {
    pod_read_unaligned(&plane[at..at + LANES])
}

#[inline(always)]
fn four_at(plane: &[u8], at: usize) -> u32 {
    pod_read_unaligned(&plane[at..at + 4])
}

/// The ways to the eight neighbours in reading order, or to the four that share a side.
fn neighbour_ways(neighbours: u32) -> &'static [u8] {
    match neighbours {
        4 => &[0, 6, 2, 4],
        _ => &[7, 0, 1, 6, 2, 5, 4, 3],
    }
}

pub fn step_of(way: u8) -> [i32; 2] {
    COMPASS[usize::from(way & 7)]
}

#[derive(Clone)]
pub struct Map {
    pub size: Size,
    /// With a margin at the end, so that a whole row of lanes can be read from any place.
    pub kinds: Box<[u8]>,
    /// Likewise, or empty if the invention declares no land.
    pub lands: Box<[u8]>,
    /// The way to each neighbour, in the order of their lanes.
    pub ways: &'static [u8],
    /// What to add to a place, wrapping, to go each of the eight ways.
    pub offsets: [usize; 8],
    /// Picks each neighbour out of the first four places of three rows. The other lanes pick from a fourth.
    picks: u8x16,
    pub wraps: bool,
}

impl Map {
    pub fn new(invention: &Invention, size: Size, cells: &[Cell], lands: Box<[u8]>) -> Self {
        let mut kinds = vec![BEYOND; size.places() + LANES].into_boxed_slice();
        for y in 0..size.height {
            let (sixteens, rest) = kinds[size.row(y)].as_chunks_mut::<LANES>();
            let (cells, other_cells) = cells[size.row(y)].as_chunks::<LANES>();
            let mut at = 0;
            while at < sixteens.len() && at < cells.len() {
                sixteens[at] = kinds_of(&cells[at]).to_array();
                at += 1;
            }
            rest.iter_mut().zip(other_cells).for_each(|(kind, cell)| *kind = cell.kind() as u8);
        }
        let ways = neighbour_ways(invention.neighbours);
        let mut picks = [12; LANES];
        for (pick, &way) in picks.iter_mut().zip(ways) {
            let [dx, dy] = step_of(way);
            *pick = (4 * dy + dx + 5) as u8;
        }
        let offsets = COMPASS.map(|[dx, dy]| (dy * size.stride() as i32 + dx) as usize);
        Self { size, kinds, lands, ways, offsets, picks: u8x16::from_array(picks), wraps: invention.wraps }
    }

    /// From the first cell to the last, with the places of the ring that lie between rows.
    pub fn places(&self) -> Range<usize> {
        self.size.place(0, 0)..self.size.row(self.size.height - 1).end
    }

    /// A bit for each of sixteen places that is not in the ring.
    #[inline(always)]
    pub fn inside(&self, first: usize) -> u32 {
        Set::ALL.among(lanes_at(&self.kinds, first))
    }

    /// Each place of the ring, with the cell on the far side that it stands for. A world that does not wrap has none.
    pub fn seams(&self) -> Vec<(usize, usize)> {
        if !self.wraps {
            return Vec::new();
        }
        let stride = self.size.stride();
        let end = self.size.places();
        let sides = (0..end).step_by(stride).flat_map(|left| [left, left + stride - 1]);
        sides.chain(0..stride).chain(end - stride..end).map(|at| (at, self.wrapped(at))).collect()
    }

    /// A copy, with the kinds on the far side of a wrapping world in its ring.
    pub fn with_ring(&self) -> Self {
        let mut copy = self.clone();
        for (at, far) in self.seams() {
            copy.kinds[at] = self.kinds[far];
            if !self.lands.is_empty() {
                copy.lands[at] = self.lands[far];
            }
        }
        copy
    }

    /// A place in the ring, on the far side.
    fn wrapped(&self, at: usize) -> usize {
        let Size { width, height } = self.size;
        self.size.place((at % (width + 2) + width - 1) % width, (at / (width + 2) + height - 1) % height)
    }

    /// The next place one way. It is in the ring if there is nothing there.
    #[inline(always)]
    pub fn next(&self, at: usize, way: u8) -> usize {
        let place = at.wrapping_add(self.offsets[usize::from(way & 7)]);
        if self.wraps && self.kinds[place] == BEYOND { self.wrapped(place) } else { place }
    }

    #[inline(always)]
    pub fn shows(&self, at: usize, seen: &Seen) -> bool {
        seen.kinds.has(self.kinds[at]) || seen.lands.bits != 0 && seen.lands.has(self.lands[at])
    }

    /// The kinds of a place's neighbours, a lane for each. The other lanes hold no kind.
    #[inline(always)]
    pub fn around(&self, at: usize) -> u8x16 {
        self.around_in(&self.kinds, at)
    }

    #[inline(always)]
    pub fn lands_around(&self, at: usize) -> u8x16 {
        self.around_in(&self.lands, at)
    }

    #[inline(always)]
    fn around_in(&self, plane: &[u8], at: usize) -> u8x16 {
        let stride = self.size.width + 2;
        let above = four_at(plane, at - stride - 1);
        let rows = [above, four_at(plane, at - 1), four_at(plane, at + stride - 1), u32::from_ne_bytes([BEYOND; 4])];
        let around = bytemuck::must_cast::<_, u8x16>(rows).shuffle_zeroing(self.picks) & u8x16::splat(!WAITING);
        let is_at_seam = self.wraps && Set::ALL.among(around) + 1 != 1 << self.ways.len();
        if is_at_seam { self.around_seam(plane, at) } else { around }
    }

    #[cold]
    fn around_seam(&self, plane: &[u8], at: usize) -> u8x16 {
        let mut around = [BEYOND; LANES];
        for (lane, &way) in around.iter_mut().zip(self.ways) {
            *lane = plane[self.next(at, way)] & !WAITING;
        }
        u8x16::from_array(around)
    }

    /// The column and the row of a place.
    #[inline(always)]
    fn coordinates(&self, at: usize) -> [i32; 2] {
        let stride = self.size.width + 2;
        [(at % stride) as i32 - 1, (at / stride) as i32 - 1]
    }

    /// Brings a column or a row that is less than a side away into the world, if it wraps.
    #[inline(always)]
    fn along(&self, place: i32, side: usize) -> Option<usize> {
        if (place as usize) < side {
            Some(place as usize)
        } else if self.wraps {
            Some((place + side as i32) as usize % side)
        } else {
            None
        }
    }

    /// A bit for each cell of a row from `x - reach` to `x + reach` that shows what is looked for.
    #[inline(always)]
    fn glance(&self, seen: &Seen, x: i32, y: i32, reach: i32) -> u32 {
        let Some(y) = self.along(y, self.size.height) else { return 0 };
        let row = (y + 1) * (self.size.width + 2) + 1;
        if x < reach || x + reach >= self.size.width as i32 {
            return self.glance_over_edge(seen, row, x, reach);
        }
        let first = row + (x - reach) as usize;
        let mut bits = self.showing(seen, first);
        if 2 * reach >= LANES as i32 {
            bits |= self.showing(seen, first + LANES) << LANES;
        }
        bits & ((2 << (2 * reach)) - 1)
    }

    #[inline(always)]
    fn showing(&self, seen: &Seen, first: usize) -> u32 {
        let by_kind = seen.kinds.among(lanes_at(&self.kinds, first) & u8x16::splat(!WAITING));
        if seen.lands.bits == 0 { by_kind } else { by_kind | seen.lands.among(lanes_at(&self.lands, first)) }
    }

    #[cold]
    fn glance_over_edge(&self, seen: &Seen, row: usize, x: i32, reach: i32) -> u32 {
        let mut bits = 0;
        for bit in 0..2 * reach + 1 {
            if let Some(column) = self.along(x - reach + bit, self.size.width) {
                bits |= u32::from(self.shows(row + column, seen)) << bit;
            }
        }
        bits
    }

    /// Whether another cell shows what is looked for, at most `reach` across and down.
    pub fn is_within(&self, at: usize, reach: u32, seen: &Seen) -> bool {
        let [x, y] = self.coordinates(at);
        // To look further round a small world would find the cell itself again.
        let across = reach.min(self.size.width as u32 - 1) as i32;
        let down = reach.min(self.size.height as u32 - 1) as i32;
        let mut dy = -down;
        while dy <= down {
            let own = if dy == 0 { 1 << across } else { 0 };
            if self.glance(seen, x, y + dy, across) & !own != 0 {
                return true;
            }
            dy += 1;
        }
        false
    }

    /// The step to the nearest that is in sight. Chance picks among equals, counted in reading order.
    pub fn nearest(&self, at: usize, seen: &Seen, chance: &mut Chance) -> Option<[i32; 2]> {
        let [x, y] = self.coordinates(at);
        // No more than twelve places in sight are equally far.
        let mut nearest = [[0; 2]; 12];
        let mut count = 0;
        let mut least = i32::MAX;
        let mut dy = -SIGHT;
        while dy <= SIGHT {
            let mut bits = self.glance(seen, x, y + dy, SIGHT);
            while bits != 0 {
                let dx = bits.trailing_zeros() as i32 - SIGHT;
                let distance = dx * dx + dy * dy;
                if distance > 0 && distance <= least {
                    if distance < least {
                        count = 0;
                        least = distance;
                    }
                    nearest[count] = [dx, dy];
                    count += 1;
                }
                bits &= bits - 1;
            }
            dy += 1;
        }
        (count > 0).then(|| nearest[chance.below(count)])
    }
}

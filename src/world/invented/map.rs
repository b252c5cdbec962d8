//! The kind in each place, a byte each, and what can be seen from a place. It is made anew for each step.

use super::cell::Cell;
use super::kinds::Kinds;
use crate::world::chance::Chance;
use crate::world::invention::Invention;
use crate::world::size::Size;
use bytemuck::pod_read_unaligned;
use wide::u8x16;

/// In the ring around the grid. No set of kinds has this bit.
const BEYOND: u8 = 16;
/// Added to the kind of whatever has not yet had its turn.
pub const WAITING: u8 = 0x80;
/// How far a mover sees, across and down.
const SIGHT: i32 = 5;

/// So many places are looked at together.
pub const LANES: usize = 16;

#[inline(always)]
pub fn lanes_at(kinds: &[u8], at: usize) -> u8x16 {
    pod_read_unaligned(&kinds[at..at + LANES])
}

/// The eight neighbours in reading order, or the four that share a side.
fn steps(neighbours: u32) -> &'static [[i32; 2]] {
    match neighbours {
        4 => &[[0, -1], [-1, 0], [1, 0], [0, 1]],
        _ => &[[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]],
    }
}

pub struct Map {
    pub size: Size,
    /// With a margin at the end, so that a whole row of lanes can be read from any place.
    pub kinds: Box<[u8]>,
    pub steps: &'static [[i32; 2]],
    pub offsets: [usize; 8],
    /// Picks each neighbour out of the first four places of three rows. The other lanes pick from a fourth.
    picks: u8x16,
    wraps: bool,
}

impl Map {
    pub fn new(invention: &Invention, size: Size, cells: &[Cell]) -> Self {
        let (mut kinds, mut offsets, steps) =
            (vec![BEYOND; size.places() + LANES].into_boxed_slice(), [0; 8], steps(invention.neighbours));
        for y in 0..size.height {
            let (fours, rest) = kinds[size.row(y)].as_chunks_mut::<4>();
            let (cells, other_cells) = cells[size.row(y)].as_chunks::<4>();
            let mut at = 0;
            while at < fours.len().min(cells.len()) {
                let [a, b, c, d] = &cells[at];
                fours[at] = [a.kind() as u8, b.kind() as u8, c.kind() as u8, d.kind() as u8];
                at += 1;
            }
            rest.iter_mut().zip(other_cells).for_each(|(kind, cell)| *kind = cell.kind() as u8);
        }
        let mut picks = [12; LANES];
        for (direction, &[dx, dy]) in steps.iter().enumerate() {
            offsets[direction] = (dy * size.stride() as i32 + dx) as usize;
            picks[direction] = (4 * dy + dx + 5) as u8;
        }
        Self { size, kinds, steps, offsets, picks: u8x16::from_array(picks), wraps: invention.wraps }
    }

    /// The kinds, with the far side of a wrapping world copied into the ring.
    pub fn with_ring(&self) -> Box<[u8]> {
        let (mut kinds, stride, end) = (self.kinds.clone(), self.size.stride(), self.size.places());
        if self.wraps {
            let sides = (0..end).step_by(stride).flat_map(|left| [left, left + stride - 1]);
            for at in sides.chain(0..stride).chain(end - stride..end) {
                kinds[at] = self.kinds[self.wrapped(at)];
            }
        }
        kinds
    }

    /// A place in the ring, on the far side.
    fn wrapped(&self, at: usize) -> usize {
        let Size { width, height } = self.size;
        self.size.place((at % (width + 2) + width - 1) % width, (at / (width + 2) + height - 1) % height)
    }

    /// It is in the ring if there is nothing that way.
    #[inline(always)]
    pub fn neighbour(&self, at: usize, direction: usize) -> usize {
        let place = at.wrapping_add(self.offsets[direction & 7]);
        if self.wraps && self.kinds[place] == BEYOND { self.wrapped(place) } else { place }
    }

    #[inline(always)]
    pub fn holds(&self, at: usize, kinds: &Kinds) -> bool {
        kinds.bits >> (self.kinds[at] & 31) & 1 == 1
    }

    /// The kinds of a place's neighbours, a lane for each direction. The other lanes hold no kind.
    #[inline(always)]
    pub fn around(&self, at: usize) -> u8x16 {
        let stride = self.size.width + 2;
        let [above, level, below] = [at - stride - 1, at - 1, at + stride - 1];
        let rows = [self.four_at(above), self.four_at(level), self.four_at(below), u32::from_ne_bytes([BEYOND; 4])];
        let around = bytemuck::must_cast::<_, u8x16>(rows).shuffle_zeroing(self.picks) & u8x16::splat(!WAITING);
        if self.wraps && Kinds::ALL.among(around) + 1 != 1 << self.steps.len() { self.around_edge(at) } else { around }
    }

    #[inline(always)]
    fn four_at(&self, at: usize) -> u32 {
        pod_read_unaligned(&self.kinds[at..at + 4])
    }

    #[cold]
    fn around_edge(&self, at: usize) -> u8x16 {
        let mut around = [BEYOND; LANES];
        for (direction, kind) in around.iter_mut().enumerate().take(self.steps.len()) {
            *kind = self.kinds[self.neighbour(at, direction)] & !WAITING;
        }
        u8x16::from_array(around)
    }

    /// The way to the nearest of these kinds that is in sight. Chance picks among equals, counted in reading order.
    pub fn nearest(&self, at: usize, kinds: &Kinds, chance: &mut Chance) -> Option<[i32; 2]> {
        let (stride, [width, height]) = (self.size.stride(), [self.size.width as i32, self.size.height as i32]);
        let [x, y] = [(at % stride) as i32 - 1, (at / stride) as i32 - 1];
        // Along one axis, with the ring's first place for anything out of the world.
        let along = |place: i32, side: i32| match place {
            _ if place >= 0 && place < side => place + 1,
            _ if self.wraps => (place + side) % side + 1,
            _ => 0,
        } as usize;
        let columns: [usize; 2 * SIGHT as usize + 1] = std::array::from_fn(|at| along(x + at as i32 - SIGHT, width));
        // No more than twelve places in sight are equally far.
        let (mut nearest, mut count, mut least) = ([[0; 2]; 12], 0, i32::MAX);
        for dy in -SIGHT..SIGHT + 1 {
            let (row, mut dx) = (&self.kinds[along(y + dy, height) * stride..][..stride], -SIGHT);
            while dx <= SIGHT {
                let distance = dx * dx + dy * dy;
                if kinds.bits >> (row[columns[(dx + SIGHT) as usize]] & 31) & 1 == 1
                    && distance > 0
                    && distance <= least
                {
                    count = if distance < least { 0 } else { count };
                    (nearest[count], count, least) = ([dx, dy], count + 1, distance);
                }
                dx += 1;
            }
        }
        (count > 0).then(|| nearest[chance.below(count)])
    }
}

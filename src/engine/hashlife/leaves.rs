//! The 16 × 16 leaves, each stored once.
//!
//! A leaf is 32 bytes for each plane, with 6 to 16 more in the index. A plane is laid out so that four make a `Square` in
//! a few vector operations: word j holds, in 16-bit parts from the lowest, rows 2j, 2j + 1, 2j + 8 and 2j + 9.

use super::branches::Quarters;
use super::chunks::Chunks;
use super::fetch::{GROUP, fetch};
use super::index::Index;
use super::{EMPTY, Id, LEAF};
use crate::engine::Stop;
use crate::pattern::Square;
use bytemuck::cast;
use wide::u32x4;

pub type Plane = [u64; 4];

pub struct Leaves {
    pub planes: u32,
    /// Each leaf's planes in turn.
    pub list: Chunks<Plane>,
    pub index: Index,
    /// Room for the planes of a base square, and for those of leaves that are about to be looked up.
    square: Vec<Square>,
    wanted: Vec<Plane>,
}

const LOW: u32x4 = u32x4::splat(0xffff);

#[inline(always)]
fn join([nw, ne, sw, se]: [&Plane; 4]) -> Square {
    let rows = |j: usize| {
        let (west, east): (u32x4, u32x4) = (cast([nw[j], sw[j]]), cast([ne[j], se[j]]));
        [west & LOW | east << 16, west >> 16 | east & !LOW]
    };
    Square(cast([rows(0), rows(1), rows(2), rows(3)]))
}

/// The part whose corner is at this column and row of the square, each 0, 8 or 16.
#[inline(always)]
fn cut(square: &Square, x: u32, y: usize) -> Plane {
    let word = |j: usize| {
        let lanes: [u32; 4] = cast::<u32x4, _>(square.0[2 * j] >> x & LOW | square.0[2 * j + 1] >> x << 16);
        cast([lanes[y / 8], lanes[y / 8 + 1]])
    };
    [word(0), word(1), word(2), word(3)]
}

/// Adds a plane to a leaf's hash.
#[inline(always)]
fn hash_with(hash: u32, [a, b, c, d]: &Plane) -> u32 {
    let mix = |word: u64, factor: u64| (word ^ word >> 32).wrapping_mul(factor);
    let upper = mix(*a, 0x9e37_79b9_7f4a_7c15).wrapping_add(mix(*b, 0x1656_67b1_9e37_79f9));
    let lower = mix(*c, 0xc2b2_ae3d_27d4_eb4f).wrapping_add(mix(*d, 0xff51_afd7_ed55_8ccd));
    (mix(u64::from(hash) ^ upper ^ lower, 0xd6e8_feb8_6659_fd93) >> 32) as u32
}

impl Leaves {
    pub fn new(planes: usize) -> Self {
        let mut list = Chunks::default();
        (0..planes).for_each(|_| list.push(Plane::default()));
        let square = vec![Square::EMPTY; planes];
        Self { planes: planes as u32, list, index: Index::new(), square, wanted: Vec::new() }
    }

    pub fn count(&self) -> u32 {
        self.list.len / self.planes
    }

    #[inline(always)]
    fn plane(&self, leaf: Id, plane: u32) -> &Plane {
        self.list.at((leaf & !LEAF) * self.planes + plane)
    }

    /// The planes of the square that four leaves make.
    #[inline(always)]
    pub fn unpack(&mut self, &[nw, ne, sw, se]: &Quarters) -> &mut [Square] {
        for plane in 0..self.planes {
            let at = |leaf: Id| self.plane(leaf, plane);
            self.square[plane as usize] = join([at(nw), at(ne), at(sw), at(se)]);
        }
        &mut self.square
    }

    /// The four leaves of the square that has these planes.
    pub fn pack(&mut self, planes: &[Square]) -> Quarters {
        for (index, plane) in self.square.iter_mut().enumerate() {
            *plane = *planes.get(index).unwrap_or(&Square::EMPTY);
        }
        let mut ids = [EMPTY; 4];
        for (index, id) in ids.iter_mut().enumerate() {
            *id = self.want(index as u32 % 2 * 16, index / 2 * 16);
        }
        self.find_wanted(&mut ids);
        ids
    }

    /// The middle leaves of some squares, after a change to their cells.
    #[inline(never)]
    pub fn middles_after(&mut self, squares: &[Quarters], change: &dyn Fn(&mut [Square]), ids: &mut [Id]) {
        let ids = &mut ids[..squares.len()];
        for group in squares.as_flattened().chunks(GROUP) {
            fetch(group.len(), |at| self.plane(group[at], 0));
        }
        for at in 0..squares.len() {
            change(self.unpack(&squares[at]));
            ids[at] = self.want(8, 8);
        }
        self.find_wanted(ids);
    }

    /// Sets aside a part of the base square to be looked up, and gives its hash.
    #[inline(always)]
    fn want(&mut self, x: u32, y: usize) -> u32 {
        let mut hash = 0;
        for square in &self.square {
            let plane = cut(square, x, y);
            hash = hash_with(hash, &plane);
            self.wanted.push(plane);
        }
        hash
    }

    /// Turns the hashes of the wanted leaves into their ids. It goes in passes, as `Branches::join_all` does.
    #[inline(never)]
    fn find_wanted(&mut self, ids: &mut [Id]) {
        for hashes in ids.chunks(GROUP) {
            fetch(hashes.len(), |at| self.index.bucket(hashes[at]));
            fetch(hashes.len(), |at| self.plane(self.index.guess(hashes[at]), 0));
        }
        let wanted = std::mem::take(&mut self.wanted);
        let mut rest = &wanted[..];
        for id in ids {
            let (leaf, later) = rest.split_at(self.planes as usize);
            (*id, rest) = (self.find(leaf, *id), later);
        }
        self.wanted = wanted;
        self.wanted.clear();
    }

    #[inline(always)]
    fn find(&mut self, leaf: &[Plane], hash: u32) -> Id {
        if hash == 0 && self.equals(EMPTY, leaf) {
            return EMPTY;
        }
        let number = match self.index.find(hash, |number| self.equals(number, leaf)) {
            Ok(number) => number,
            Err(vacancy) => {
                let number = self.count();
                for plane in leaf {
                    self.list.push(*plane);
                }
                if self.index.insert(vacancy, number) {
                    self.refresh_index(&|| false);
                }
                number
            }
        };
        LEAF | number
    }

    #[inline(always)]
    fn equals(&self, number: u32, leaf: &[Plane]) -> bool {
        let (mut at, mut difference) = (number * self.planes, 0);
        for new in leaf {
            let old = self.list.at(at);
            difference |= (old[0] ^ new[0]) | (old[1] ^ new[1]) | (old[2] ^ new[2]) | (old[3] ^ new[3]);
            at += 1;
        }
        difference == 0
    }

    /// Tells whether leaves can be looked up again.
    #[cold]
    pub fn refresh_index(&mut self, stop: Stop) -> bool {
        let planes_of = |number: u32| (number * self.planes..(number + 1) * self.planes).map(|at| self.list.at(at));
        self.index.refresh(self.count(), |number| planes_of(number).fold(0, hash_with), stop)
    }
}

//! The nodes, each stored once.
//!
//! A branch is 20 bytes and a leaf 32 for each plane, with 6 to 16 more in the index. They lie in the order in which
//! they were made, which keeps a node near those that it is used with, in chunks that never move.

use super::BASE_LEVEL;
use super::index::{Index, NUMBER_BITS, Vacancy};
use super::leaf::{self, Leaf};
use crate::engine::Stop;
use crate::pattern::Square;

/// A branch's number, or a leaf's with the `LEAF` bit.
pub type Id = u32;

/// Stands for an empty square of any level. As a branch it is its own child and result.
pub const EMPTY: Id = 0;
pub const UNKNOWN: Id = u32::MAX;
pub const LEAF: Id = 1 << 30;

const CHUNK: usize = 1 << 12;

/// A list that grows without copying, so that its peak memory is what it holds.
pub struct Chunks<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    pub len: u32,
}

impl<T: Copy + Default> Chunks<T> {
    #[inline(always)]
    pub fn at(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }

    #[inline(always)]
    fn push(&mut self, item: T) {
        if (self.len as usize).is_multiple_of(CHUNK) {
            self.add_chunk();
        }
        *self.at_mut(self.len) = item;
        self.len += 1;
    }

    #[cold]
    fn add_chunk(&mut self) {
        self.chunks.extend(vec![T::default(); CHUNK].try_into().ok());
    }

    pub fn truncate(&mut self, len: u32) {
        self.len = len;
        self.chunks.truncate((len as usize).div_ceil(CHUNK));
    }
}

#[derive(Clone, Copy, Default)]
pub struct Branch {
    /// North-west, north-east, south-west and south-east.
    pub children: [Id; 4],
    pub result: Id,
}

pub struct Store {
    pub planes: u32,
    pub branches: Chunks<Branch>,
    /// Each leaf's planes in turn.
    pub leaves: Chunks<Leaf>,
    branch_index: Index,
    leaf_index: Index,
    /// Room for a base square, and for a leaf.
    square: Vec<Square>,
    new_leaf: Vec<Leaf>,
}

/// A loop of up to five rounds, written out.
macro_rules! unrolled {
    ($index:ident < $count:ident => $body:expr) => {
        unrolled!($index < $count => $body; 0 1 2 3 4)
    };
    ($index:ident < $count:ident => $body:expr; $($at:literal)*) => {
        $(if let Some($index) = (0..$count).nth($at) {
            $body
        })*
    };
}

#[inline(always)]
fn is_same(a: &[Id; 4], b: &[Id; 4]) -> bool {
    let ([a0, a1], [b0, b1]): ([u64; 2], [u64; 2]) = (bytemuck::cast(*a), bytemuck::cast(*b));
    (a0 ^ b0) | (a1 ^ b1) == 0
}

#[inline(always)]
fn hash_branch(children: [Id; 4]) -> u64 {
    let [north, south]: [u64; 2] = bytemuck::cast(children);
    finish(north.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ south.wrapping_mul(0xc2b2_ae3d_27d4_eb4f).rotate_left(31))
}

#[inline(always)]
fn hash_plane(hash: u64, [a, b, c, d]: &Leaf) -> u64 {
    let mix = |word: u64, factor: u64| (word ^ word >> 32).wrapping_mul(factor);
    let (upper, lower) = (mix(*a, 0x9e37_79b9_7f4a_7c15), mix(*c, 0xc2b2_ae3d_27d4_eb4f));
    finish(
        hash ^ upper.wrapping_add(mix(*b, 0x1656_67b1_9e37_79f9)) ^ lower.wrapping_add(mix(*d, 0xff51_afd7_ed55_8ccd)),
    )
}

#[inline(always)]
fn finish(hash: u64) -> u64 {
    (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

impl Store {
    pub fn new(planes: usize) -> Self {
        let mut store = Self {
            planes: planes as u32,
            branches: Chunks { chunks: Vec::new(), len: 0 },
            leaves: Chunks { chunks: Vec::new(), len: 0 },
            branch_index: Index::new(),
            leaf_index: Index::new(),
            square: vec![Square::EMPTY; planes],
            new_leaf: vec![Leaf::default(); planes],
        };
        store.branches.push(Branch::default());
        (0..planes).for_each(|_| store.leaves.push(Leaf::default()));
        store
    }

    pub fn leaf_count(&self) -> u32 {
        self.leaves.len / self.planes
    }

    /// With each index at its emptiest.
    pub fn bytes_for(branches: usize, leaves: usize, planes: usize) -> usize {
        (branches * (size_of::<Branch>() + 16)).saturating_add(leaves * (planes * size_of::<Leaf>() + 16))
    }

    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.branches.len as usize, self.leaf_count() as usize, self.planes as usize)
    }

    /// With a margin for the nodes that are made between two checks.
    pub fn is_out_of_ids(&self) -> bool {
        self.branches.len.max(self.leaf_count()) > (1 << NUMBER_BITS) / 16 * 15
    }

    #[inline(always)]
    pub fn children(&self, branch: Id) -> [Id; 4] {
        self.branches.at(branch).children
    }

    #[inline(always)]
    pub fn result(&self, branch: Id) -> Id {
        self.branches.at(branch).result
    }

    #[inline(always)]
    pub fn set_result(&mut self, branch: Id, result: Id) {
        self.branches.at_mut(branch).result = result;
    }

    pub fn branch(&mut self, children: [Id; 4]) -> Id {
        self.branch_with_hash(&children, hash_branch(children))
    }

    /// Finds or makes several branches. Time goes mostly to cache misses, so all their slots are read first, and then
    /// all the nodes that those name: with no branch in between, the processor waits for them together.
    #[inline(always)]
    fn branches<const N: usize>(&mut self, wanted: &[[Id; 4]; N]) -> [Id; N] {
        let (mut hashes, mut ids, mut seen) = ([0; N], [EMPTY; N], 0);
        unrolled!(i < N => {
            hashes[i] = hash_branch(wanted[i]);
            ids[i] = self.branch_index.guess(hashes[i]);
        });
        unrolled!(i < N => seen |= self.branches.at(ids[i]).children[0] | self.result(ids[i]));
        std::hint::black_box(seen);
        unrolled!(i < N => if !is_same(&self.branches.at(ids[i]).children, &wanted[i]) {
            ids[i] = self.branch_with_hash(&wanted[i], hashes[i]);
        });
        ids
    }

    #[inline(never)]
    fn branch_with_hash(&mut self, children: &[Id; 4], hash: u64) -> Id {
        if is_same(children, &[EMPTY; 4]) {
            return EMPTY;
        }
        match self.branch_index.find(hash, |id| is_same(&self.branches.at(id).children, children)) {
            Ok(id) => id,
            Err(vacancy) => {
                let id = self.branches.len;
                self.branches.push(Branch { children: *children, result: UNKNOWN });
                if self.branch_index.insert(vacancy, id) {
                    self.refresh_indexes(&|| false);
                }
                id
            }
        }
    }

    pub fn indexes_are_due(&self) -> bool {
        self.branch_index.is_due(self.branches.len) || self.leaf_index.is_due(self.leaf_count())
    }

    /// For when the nodes have been renumbered.
    pub fn reset_indexes(&mut self) {
        self.branch_index.reset(self.branches.len);
        self.leaf_index.reset(self.leaf_count());
    }

    /// Tells whether nodes can be looked up again.
    #[cold]
    pub fn refresh_indexes(&mut self, stop: Stop) -> bool {
        let planes_of = |number: u32| (number * self.planes..(number + 1) * self.planes).map(|at| self.leaves.at(at));
        let hash_leaf = |number: u32| planes_of(number).fold(0, hash_plane);
        self.branch_index.refresh(self.branches.len, |id| hash_branch(self.branches.at(id).children), stop)
            && self.leaf_index.refresh(self.leaves.len / self.planes, hash_leaf, stop)
    }

    /// Puts the cells of a branch of leaves into `square`, and returns it.
    #[inline(always)]
    pub fn unpack(&mut self, branch: Id) -> &mut [Square] {
        let [nw, ne, sw, se] = self.children(branch);
        for (plane, square) in (0..).zip(&mut self.square) {
            let at = |leaf: Id| self.leaves.at((leaf & !LEAF) * self.planes + plane);
            *square = leaf::join([at(nw), at(ne), at(sw), at(se)]);
        }
        &mut self.square
    }

    /// The branch of leaves that has these planes.
    pub fn pack(&mut self, planes: &[Square]) -> Id {
        for (index, plane) in self.square.iter_mut().enumerate() {
            *plane = *planes.get(index).unwrap_or(&Square::EMPTY);
        }
        let leaves = [(0, 0), (16, 0), (0, 16), (16, 16)].map(|(x, y)| self.leaf_of_square(x, y));
        self.branch(leaves)
    }

    /// The middle leaf of a branch of leaves, after a change to its cells.
    pub fn middle_after(&mut self, branch: Id, change: &mut dyn FnMut(&mut [Square])) -> Id {
        change(self.unpack(branch));
        self.leaf_of_square(8, 8)
    }

    #[inline(always)]
    fn leaf_of_square(&mut self, x: u32, y: usize) -> Id {
        let (mut hash, mut any) = (0, 0);
        for (leaf, plane) in self.new_leaf.iter_mut().zip(&self.square) {
            *leaf = leaf::cut(plane, x, y);
            hash = hash_plane(hash, leaf);
            any |= leaf[0] | leaf[1] | leaf[2] | leaf[3];
        }
        if any == 0 {
            return EMPTY;
        }
        let is_wanted = |number: u32| {
            let (mut at, mut difference) = (number * self.planes, 0);
            for new in &self.new_leaf {
                let old = self.leaves.at(at);
                difference |= (old[0] ^ new[0]) | (old[1] ^ new[1]) | (old[2] ^ new[2]) | (old[3] ^ new[3]);
                at += 1;
            }
            difference == 0
        };
        let number = match self.leaf_index.find(hash, is_wanted) {
            Ok(number) => number,
            Err(vacancy) => self.add_new_leaf(vacancy),
        };
        LEAF | number
    }

    fn add_new_leaf(&mut self, vacancy: Vacancy) -> u32 {
        let number = self.leaf_count();
        self.new_leaf.iter().for_each(|plane| self.leaves.push(*plane));
        if self.leaf_index.insert(vacancy, number) {
            self.refresh_indexes(&|| false);
        }
        number
    }

    /// The nine overlapping squares of half the side, in reading order. The branch must be above the base level.
    #[inline(always)]
    pub fn nine_within(&mut self, branch: Id) -> [Id; 9] {
        let [nw, ne, sw, se] = self.children(branch);
        let [a, b, c, d] = [self.children(nw), self.children(ne), self.children(sw), self.children(se)];
        let [north, west, middle, east, south] = self.branches(&[
            [a[1], b[0], a[3], b[2]],
            [a[2], a[3], c[0], c[1]],
            [a[3], b[2], c[1], d[0]],
            [b[2], b[3], d[0], d[1]],
            [c[1], d[0], c[3], d[2]],
        ]);
        [nw, north, ne, west, middle, east, sw, south, se]
    }

    /// The four overlapping 2 × 2 groups of a 3 × 3.
    #[inline(always)]
    pub fn four_within(&mut self, &[a, b, c, d, e, f, g, h, i]: &[Id; 9]) -> [Id; 4] {
        self.branches(&[[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]])
    }

    /// The node of half the side that has the same middle.
    pub fn centre(&mut self, branch: Id, level: u32) -> Id {
        if level == BASE_LEVEL {
            return self.middle_after(branch, &mut |_| {});
        }
        let [nw, ne, sw, se] = self.children(branch);
        self.branch([self.children(nw)[3], self.children(ne)[2], self.children(sw)[1], self.children(se)[0]])
    }

    /// The branch of twice the side that has this one in its middle.
    pub fn padded(&mut self, branch: Id) -> Id {
        let mut quarters = self.children(branch);
        for (index, quarter) in quarters.iter_mut().enumerate() {
            let mut children = [EMPTY; 4];
            children[3 - index] = *quarter;
            *quarter = self.branch(children);
        }
        self.branch(quarters)
    }

    /// Whether all the cells of a branch above the base level lie in its centre.
    pub fn is_hollow(&self, branch: Id) -> bool {
        (0..16).all(|i| i % 4 == 3 - i / 4 || self.children(self.children(branch)[i / 4])[i % 4] == EMPTY)
    }
}

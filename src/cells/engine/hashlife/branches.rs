//! The branches, each stored once.
//!
//! A branch is 20 bytes, with 6 to 16 more in the index. They lie in the order in which they were made, which keeps a
//! branch near those that it is used with.
//!
//! Looking one up costs two cache misses, one after the other. So they are looked up many at a time, in passes whose
//! loads depend neither on each other nor on a jump, and the processor waits for all of those together. The fewer
//! instructions a lookup takes, the more of them overlap, so each pass works on four in the lanes of a vector.

use super::chunks::Chunks;
use super::index::{Index, transposed};
use super::{EMPTY, Id, UNKNOWN};
use crate::engine::Stop;
use bytemuck::cast;
use wide::u32x4;

/// Guesses are checked in groups, with a bit for each.
const CHECKED_TOGETHER: usize = u64::BITS as usize;
/// A branch's hash is the sum of its children, each multiplied by one of these.
const FACTORS: Quarters = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d, 0x27d4_eb2f];

/// North-west, north-east, south-west and south-east.
pub type Quarters = [Id; 4];

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Branch {
    pub children: Quarters,
    pub result: Id,
}

pub struct Branches {
    pub list: Chunks<Branch>,
    pub index: Index,
}

#[inline(always)]
fn difference(a: &Quarters, b: &Quarters) -> u64 {
    let ([a0, a1], [b0, b1]): ([u64; 2], [u64; 2]) = (cast(*a), cast(*b));
    (a0 ^ b0) | (a1 ^ b1)
}

#[inline(always)]
fn hash(&[nw, ne, sw, se]: &Quarters) -> u32 {
    let north = nw.wrapping_mul(FACTORS[0]).wrapping_add(ne.wrapping_mul(FACTORS[1]));
    let south = sw.wrapping_mul(FACTORS[2]).wrapping_add(se.wrapping_mul(FACTORS[3]));
    north.wrapping_add(south)
}

#[inline(always)]
fn hash_four(squares: &[Quarters; 4]) -> [u32; 4] {
    let [a, b, c, d]: [u32x4; 4] = cast(*squares);
    let factors = u32x4::from_array(FACTORS);
    let [nw, ne, sw, se] = transposed([a * factors, b * factors, c * factors, d * factors]);
    (nw + ne + sw + se).to_array()
}

impl Branches {
    pub fn new() -> Self {
        let mut list = Chunks::default();
        list.push(Branch::default());
        Self { list, index: Index::new() }
    }

    #[inline(always)]
    pub fn children(&self, branch: Id) -> Quarters {
        self.list.at(branch).children
    }

    #[inline(always)]
    pub fn result(&self, branch: Id) -> Id {
        self.list.at(branch).result
    }

    #[inline(always)]
    pub fn set_result(&mut self, branch: Id, result: Id) {
        self.list.at_mut(branch).result = result;
    }

    /// Finds or makes the branch that has these children.
    #[inline(never)]
    pub fn join(&mut self, children: &Quarters) -> Id {
        if difference(children, &[EMPTY; 4]) == 0 {
            return EMPTY;
        }
        match self.index.find(hash(children), |id| difference(&self.list.at(id).children, children) == 0) {
            Ok(id) => id,
            Err(vacancy) => {
                let id = self.list.len;
                self.list.push(Branch { children: *children, result: UNKNOWN });
                if self.index.insert(vacancy, id) {
                    self.refresh_index(&|| false);
                }
                id
            }
        }
    }

    /// The same for many.
    #[inline(never)]
    pub fn join_all(&mut self, wanted: &[Quarters], ids: &mut [Id]) {
        let in_fours = wanted.len() / 4 * 4;
        let fours = wanted.as_chunks().0;
        let hashes = &mut ids.as_chunks_mut().0[..fours.len()];
        for at in 0..fours.len() {
            hashes[at] = hash_four(&fours[at]);
        }
        self.index.guess(&mut ids[..in_fours]);
        let mut first = 0;
        while first < in_fours {
            let end = in_fours.min(first + CHECKED_TOGETHER);
            let mut wrong = self.wrong_guesses(&wanted[first..end], &ids[first..end]);
            while wrong != 0 {
                let at = first + wrong.trailing_zeros() as usize;
                ids[at] = self.join(&wanted[at]);
                wrong &= wrong - 1;
            }
            first = end;
        }
        for at in in_fours..wanted.len() {
            ids[at] = self.join(&wanted[at]);
        }
    }

    /// A bit for each guess that does not have the wanted children. They come in fours.
    #[inline(always)]
    fn wrong_guesses(&self, wanted: &[Quarters], guesses: &[Id]) -> u64 {
        let wanted = wanted.as_chunks::<4>().0;
        let guesses = &guesses.as_chunks::<4>().0[..wanted.len()];
        let list = self.list.items();
        let mut wrong = 0;
        for at in (0..wanted.len()).rev() {
            let [a, b, c, d] = guesses[at];
            let found: [u32x4; 4] =
                cast([list.at(a).children, list.at(b).children, list.at(c).children, list.at(d).children]);
            let sought: [u32x4; 4] = cast(wanted[at]);
            let [nw, ne, sw, se] =
                transposed([found[0] ^ sought[0], found[1] ^ sought[1], found[2] ^ sought[2], found[3] ^ sought[3]]);
            wrong = wrong << 4 | u64::from((nw | ne | sw | se).simd_eq(u32x4::ZERO).to_bitmask() ^ 0b1111);
        }
        wrong
    }

    /// Gives each branch's result.
    #[inline(never)]
    pub fn results(&self, branches: &[Id], results: &mut [Id]) {
        let results = &mut results[..branches.len()];
        let list = self.list.items();
        for at in 0..branches.len() {
            results[at] = list.at(branches[at]).result;
        }
    }

    /// Gives each branch's children.
    #[inline(never)]
    pub fn children_of_all(&self, branches: &[Id], children: &mut [Quarters]) {
        let children = &mut children[..branches.len()];
        let list = self.list.items();
        for at in 0..branches.len() {
            children[at] = list.at(branches[at]).children;
        }
    }

    /// Tells whether branches can be looked up again.
    #[cold]
    pub fn refresh_index(&mut self, stop: Stop) -> bool {
        let list = self.list.items();
        self.index.refresh(
            self.list.len,
            #[inline(always)]
            |id| hash(&list.at(id).children),
            stop,
        )
    }

    #[inline(always)]
    pub fn children_of_each(&self, &[nw, ne, sw, se]: &Quarters) -> [Quarters; 4] {
        [self.children(nw), self.children(ne), self.children(sw), self.children(se)]
    }

    /// The quarters of the middle of a branch above the base level.
    pub fn centre(&self, branch: Id) -> Quarters {
        let [nw, ne, sw, se] = self.children_of_each(&self.children(branch));
        [nw[3], ne[2], sw[1], se[0]]
    }

    /// The branch of twice the side that has this one in its middle.
    pub fn padded(&mut self, branch: Id) -> Id {
        let mut quarters = self.children(branch);
        for (index, quarter) in quarters.iter_mut().enumerate() {
            let mut children = [EMPTY; 4];
            children[3 - index] = *quarter;
            *quarter = self.join(&children);
        }
        self.join(&quarters)
    }

    /// Whether all the cells of a branch above the base level lie in its centre.
    pub fn is_hollow(&self, branch: Id) -> bool {
        (0..16).all(|i| i % 4 == 3 - i / 4 || self.children(self.children(branch)[i / 4])[i % 4] == EMPTY)
    }
}

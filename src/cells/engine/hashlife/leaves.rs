//! The leaves, each stored once. A leaf is one or more parts of 32 bytes, with 6 to 16 more in the index.

use super::branches::{Branches, Quarters};
use super::chunks::Chunks;
use super::fetch::{GROUP, fetch};
use super::index::Index;
use super::{EMPTY, Id, LEAF};
use crate::engine::Stop;
use crate::pattern::Node;

pub type Part = [u64; 4];

/// What the bytes of a leaf mean. A branch of four leaves is a base square, which a kernel advances.
pub trait Base {
    /// That of a base square.
    fn level(&self) -> u32;
    fn parts_per_leaf(&self) -> usize;
    /// Asks for the middle leaves that some base squares come to.
    fn want_middles(&mut self, leaves: &mut Leaves, squares: &[Quarters], odd: bool, generations: u32);
    /// From a pattern's leaf to the branch that has the same cells, and back.
    fn pack(&mut self, leaves: &mut Leaves, branches: &mut Branches, node: &Node) -> Id;
    fn unpack(&mut self, leaves: &Leaves, branches: &Branches, branch: Id) -> Node;
}

pub struct Leaves {
    pub parts: u32,
    /// Each leaf's parts in turn.
    pub list: Chunks<Part>,
    pub index: Index,
    /// The parts of the leaves that are about to be looked up.
    wanted: Vec<Part>,
}

/// Adds a part to a leaf's hash.
#[inline(always)]
fn hash_with(hash: u32, [a, b, c, d]: &Part) -> u32 {
    let mix = |word: u64, factor: u64| (word ^ word >> 32).wrapping_mul(factor);
    let upper = mix(*a, 0x9e37_79b9_7f4a_7c15).wrapping_add(mix(*b, 0x1656_67b1_9e37_79f9));
    let lower = mix(*c, 0xc2b2_ae3d_27d4_eb4f).wrapping_add(mix(*d, 0xff51_afd7_ed55_8ccd));
    (mix(u64::from(hash) ^ upper ^ lower, 0xd6e8_feb8_6659_fd93) >> 32) as u32
}

impl Leaves {
    pub fn new(parts: usize) -> Self {
        let mut list = Chunks::default();
        (0..parts).for_each(|_| list.push(Part::default()));
        Self { parts: parts as u32, list, index: Index::new(), wanted: Vec::new() }
    }

    pub fn count(&self) -> u32 {
        self.list.len / self.parts
    }

    #[inline(always)]
    pub fn part(&self, leaf: Id, part: u32) -> &Part {
        self.list.at((leaf & !LEAF) * self.parts + part)
    }

    #[inline(never)]
    pub fn fetch(&self, leaves: &[Id]) {
        let list = self.list.items();
        let parts = self.parts;
        fetch(
            leaves,
            #[inline(always)]
            |leaf| list.at((leaf & !LEAF) * parts),
        );
    }

    /// Sets aside the next part of a leaf to be looked up.
    #[inline(always)]
    pub fn want(&mut self, part: Part) {
        self.wanted.push(part);
    }

    /// Finds or makes the wanted leaves, which are as many as `ids`. It goes in passes, as `Branches::join_all` does.
    #[inline(never)]
    pub fn find_wanted(&mut self, ids: &mut [Id]) {
        let wanted = std::mem::take(&mut self.wanted);
        for (hash, leaf) in ids.iter_mut().zip(wanted.chunks_exact(self.parts as usize)) {
            *hash = leaf.iter().fold(0, hash_with);
        }
        let mut guesses = [0; GROUP];
        for hashes in ids.chunks(GROUP) {
            let guesses = &mut guesses[..hashes.len()];
            guesses.copy_from_slice(hashes);
            self.index.guess(guesses);
            self.fetch(guesses);
        }
        for (id, leaf) in ids.iter_mut().zip(wanted.chunks_exact(self.parts as usize)) {
            *id = self.find(leaf, *id);
        }
        self.wanted = wanted;
        self.wanted.clear();
    }

    #[inline(always)]
    fn find(&mut self, leaf: &[Part], hash: u32) -> Id {
        if hash == 0 && self.equals(EMPTY, leaf) {
            return EMPTY;
        }
        let number = match self.index.find(hash, |number| self.equals(number, leaf)) {
            Ok(number) => number,
            Err(vacancy) => {
                let number = self.count();
                for part in leaf {
                    self.list.push(*part);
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
    fn equals(&self, number: u32, leaf: &[Part]) -> bool {
        let first = number * self.parts;
        let mut difference = 0;
        for (index, new) in leaf.iter().enumerate() {
            let old = self.list.at(first + index as u32);
            difference |= (old[0] ^ new[0]) | (old[1] ^ new[1]) | (old[2] ^ new[2]) | (old[3] ^ new[3]);
        }
        difference == 0
    }

    /// Tells whether leaves can be looked up again.
    #[cold]
    pub fn refresh_index(&mut self, stop: Stop) -> bool {
        let parts_of = |number: u32| (number * self.parts..(number + 1) * self.parts).map(|at| self.list.at(at));
        self.index.refresh(self.count(), |number| parts_of(number).fold(0, hash_with), stop)
    }
}

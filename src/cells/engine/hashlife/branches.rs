//! The branches, each stored once.
//!
//! A branch is 20 bytes, with 6 to 16 more in the index. They lie in the order in which they were made, which keeps a
//! branch near those that it is used with.
//!
//! Looking one up costs two cache misses, one after the other. So they are looked up many at a time, in passes whose
//! loads depend neither on each other nor on a jump, and the processor waits for all of those together.

use super::chunks::Chunks;
use super::fetch::{GROUP, fetch};
use super::index::Index;
use super::{EMPTY, Id, UNKNOWN};
use crate::engine::Stop;

/// For so few branches, the passes cost more than they save.
const FEW: usize = 5;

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
    let ([a0, a1], [b0, b1]): ([u64; 2], [u64; 2]) = (bytemuck::cast(*a), bytemuck::cast(*b));
    (a0 ^ b0) | (a1 ^ b1)
}

#[inline(always)]
fn hash(children: &Quarters) -> u32 {
    let [north, south]: [u64; 2] = bytemuck::cast(*children);
    (north.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(south.wrapping_mul(0xc2b2_ae3d_27d4_eb4f)) >> 32) as u32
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
        if wanted.len() <= FEW {
            return ids.iter_mut().zip(wanted).for_each(|(id, children)| *id = self.join(children));
        }
        let ids = &mut ids[..wanted.len()];
        let mut places = [0; GROUP];
        let mut guesses = [0; GROUP];
        let mut next = 0;
        while next < wanted.len() {
            // In a sparse pattern half of the squares are empty, and those go no further.
            let mut count = 0;
            while count < GROUP && next < wanted.len() {
                ids[next] = EMPTY;
                places[count] = next;
                guesses[count] = hash(&wanted[next]);
                count += usize::from(difference(&wanted[next], &[EMPTY; 4]) != 0);
                next += 1;
            }
            let guesses = &mut guesses[..count];
            let list = self.list.items();
            self.index.guess(guesses);
            fetch(
                guesses,
                #[inline(always)]
                |id| list.at(id),
            );
            let mut wrong = 0u64;
            for at in 0..count {
                ids[places[at]] = guesses[at];
                wrong |= u64::from(difference(&list.at(guesses[at]).children, &wanted[places[at]]) != 0) << at;
            }
            while wrong != 0 {
                let place = places[wrong.trailing_zeros() as usize];
                ids[place] = self.join(&wanted[place]);
                wrong &= wrong - 1;
            }
        }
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

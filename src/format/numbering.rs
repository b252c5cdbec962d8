//! Numbers the distinct nodes of a tree from 1, for the formats that write each node once.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// One table of millions of nodes would take too long to grow, with no chance to rest.
const TABLES: usize = 32;

/// All that tells a node from the others.
#[derive(PartialEq, Eq, Hash)]
pub enum Description<'a> {
    /// The bytes of a leaf's planes.
    Leaf(&'a [u8]),
    /// 8 × 8 cells, a byte to a row.
    Rows([u8; 8]),
    /// 2 × 2 cells.
    States([u32; 4]),
    /// The numbers of a branch's children.
    Children([u32; 4]),
}

#[derive(Default)]
pub struct Numbering<'a> {
    tables: [FxHashMap<Description<'a>, u32>; TABLES],
    count: u32,
}

impl<'a> Numbering<'a> {
    /// The node's number, and whether it is new.
    pub fn number(&mut self, node: Description<'a>) -> (u32, bool) {
        // Scrambled, so that the nodes of one table do not agree in the bits that the table itself goes by.
        let table = FxBuildHasher.hash_one(&node).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLES.ilog2());
        let number = *self.tables[table as usize].entry(node).or_insert(self.count + 1);
        let is_new = number > self.count;
        self.count += u32::from(is_new);
        (number, is_new)
    }
}

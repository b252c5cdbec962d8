//! Making pairs of layers, taking them apart, merging them, and moving a layer.

use super::drift::Velocity;
use crate::engine::hashlife::branches::{Branches, Quarters};
use crate::engine::hashlife::walk::{Stopped, Walk};
use crate::engine::hashlife::{EMPTY, Id, UNKNOWN};
use crate::pattern::Node;

/// Two nodes of one level, which have no cell in common.
pub type Layers = [Id; 2];

/// The children of the branch that stands for a pair. No node has `UNKNOWN` for a child.
#[inline(always)]
fn as_pair([first, second]: Layers) -> Quarters {
    let mark = if first | second == EMPTY { EMPTY } else { UNKNOWN };
    [first, second, mark, mark]
}

/// The children of the branch whose result is the two layers merged.
fn as_merger([first, second]: Layers) -> Quarters {
    [first, second, UNKNOWN, EMPTY]
}

impl Branches {
    pub(super) fn pair(&mut self, layers: Layers) -> Id {
        self.join(&as_pair(layers))
    }

    pub(super) fn layers(&self, pair: Id) -> Layers {
        let [first, second, ..] = self.children(pair);
        [first, second]
    }

    /// Gives each pair's first or second layer.
    #[inline(never)]
    pub(super) fn layer_of_all(&self, pairs: &[Id], index: usize, layers: &mut [Id]) {
        let list = self.list.items();
        for (layer, &pair) in layers.iter_mut().zip(pairs) {
            *layer = list.at(pair).children[index % 2];
        }
    }

    /// The full result of a node that only drifts. In that time, a cell in four generations comes to a sixteenth of
    /// the node's side.
    pub(super) fn moved(&mut self, node: Id, [dx, dy]: Velocity) -> Id {
        self.cut(self.children(node), 8, (4 - dx) as usize, (4 - dy) as usize)
    }

    /// The square as large as one of these quarters, which is `side` units, whose corner is at a place in the first.
    fn cut(&mut self, quarters: Quarters, side: usize, x: usize, y: usize) -> Id {
        if x == 0 && y == 0 || quarters == [EMPTY; 4] {
            return quarters[0];
        }
        let sixteen = self.children_of_each(&quarters);
        let at = |column: usize, row: usize| sixteen[row & 2 | column >> 1 & 1][row % 2 * 2 + column % 2];
        let half = side / 2;
        let mut children = [EMPTY; 4];
        for (index, child) in children.iter_mut().enumerate() {
            let column = index % 2 + usize::from(x >= half);
            let row = index / 2 + usize::from(y >= half);
            let around = [at(column, row), at(column + 1, row), at(column, row + 1), at(column + 1, row + 1)];
            *child = self.cut(around, half, x & (half - 1), y & (half - 1));
        }
        self.join(&children)
    }
}

impl Walk<'_> {
    /// Fills `pairs` from the start of each list of layers.
    #[inline(never)]
    pub(super) fn pair_all(&mut self, [firsts, seconds]: &[&mut [Id]; 2], pairs: &mut [Id]) {
        let wanted = &mut self.life.room.wanted[..pairs.len()];
        for at in 0..pairs.len() {
            wanted[at] = as_pair([firsts[at], seconds[at]]);
        }
        self.life.store.branches.join_all(wanted, pairs);
    }

    /// The node that has the cells of both layers.
    pub(super) fn merged(&mut self, [first, second]: Layers, level: u32) -> Result<Id, Stopped> {
        if first == EMPTY || second == EMPTY {
            return Ok(first | second);
        }
        if level < Node::LEAF_LEVEL {
            let leaves = &mut self.life.store.leaves;
            let mut cells = *leaves.part(first, 0);
            for (word, other) in cells.iter_mut().zip(leaves.part(second, 0)) {
                *word |= other;
            }
            let mut leaf = [EMPTY];
            leaves.want(cells);
            leaves.find_wanted(&mut leaf);
            return Ok(leaf[0]);
        }
        let branches = &mut self.life.store.branches;
        let merger = branches.join(&as_merger([first, second]));
        if branches.result(merger) == UNKNOWN {
            let mut children = branches.children(first);
            let others = branches.children(second);
            self.check_fuel()?;
            for (child, other) in children.iter_mut().zip(others) {
                *child = self.merged([*child, other], level - 1)?;
            }
            let node = self.life.store.branches.join(&children);
            self.life.store.branches.set_result(merger, node);
            self.burn_fuel(&[node], level);
        }
        Ok(self.life.store.branches.result(merger))
    }
}

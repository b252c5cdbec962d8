//! Making patterns from cells, and changing some of their cells or leaves.

use super::{Node, Pattern, PlacedLeaf, Square};
use crate::message::Result;
use rustc_hash::FxHashMap;

/// About 300 MB, counted twice over while the drafts turn into nodes.
const MAX_SQUARES: usize = 1 << 20;

/// Gathers cells in any order. A later cell replaces an earlier one in the same place.
#[derive(Default)]
pub struct Builder {
    base: Pattern,
    drafts: Vec<Draft>,
    places: FxHashMap<(i64, i64), u32>,
    last_used: usize,
    squares: usize,
}

struct Draft {
    place: (i64, i64),
    planes: Vec<Square>,
}

impl Builder {
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets `length` cells, from (x, y) rightwards.
    pub fn run(&mut self, x: i64, y: i64, length: i64, state: u8) -> Result<()> {
        let Some(end) = x.checked_add(length).filter(|_| length / 32 <= MAX_SQUARES as i64) else {
            return Err(too_many_cells());
        };
        let mut x = x;
        while x < end {
            let count = (32 - (x & 31)).min(end - x);
            self.paint(x >> 5, y, u32::MAX >> (32 - count) << (x & 31), state);
            self.check_size()?;
            x += count;
        }
        Ok(())
    }

    /// Sets to state 1 the cells from (x, y) rightwards that the bits pick, lowest first.
    pub fn bits(&mut self, x: i64, y: i64, bits: u32) -> Result<()> {
        let spread = u64::from(bits) << (x & 31);
        if spread as u32 != 0 {
            self.paint(x >> 5, y, spread as u32, 1);
        }
        if spread >> 32 != 0 {
            x.checked_add(32).ok_or_else(too_many_cells)?;
            self.paint((x >> 5) + 1, y, (spread >> 32) as u32, 1);
        }
        self.check_size()
    }

    pub fn finish(self) -> Pattern {
        let place = |Draft { place: (x, y), planes }| PlacedLeaf { x, y, leaf: Node::leaf(&planes) };
        self.base.with_leaves(&mut self.drafts.into_iter().map(place).collect::<Vec<_>>())
    }

    fn check_size(&self) -> Result<()> {
        if self.squares > MAX_SQUARES { Err(too_many_cells()) } else { Ok(()) }
    }

    fn paint(&mut self, leaf_x: i64, y: i64, columns: u32, state: u8) {
        let index = self.draft_at((leaf_x, y >> 5));
        let planes = &mut self.drafts[index].planes;
        let needed = Square::planes_for(state);
        if needed > planes.len() {
            self.squares += needed - planes.len();
            planes.reserve_exact(needed - planes.len());
            planes.resize(needed, Square::EMPTY);
        }
        Square::paint(planes, columns, (y & 31) as usize, state);
    }

    fn draft_at(&mut self, place: (i64, i64)) -> usize {
        // Files come in reading order, so the draft wanted is nearly always the last one or the one made after it.
        let is_at = |index: usize| self.drafts.get(index).is_some_and(|draft| draft.place == place);
        if is_at(self.last_used + 1) {
            self.last_used += 1;
        } else if !is_at(self.last_used) {
            self.last_used = *self.places.entry(place).or_insert(self.drafts.len() as u32) as usize;
            if self.last_used == self.drafts.len() {
                self.drafts.push(Draft { place, planes: self.base.leaf_at(place.0, place.1).planes().to_vec() });
            }
        }
        self.last_used
    }
}

fn too_many_cells() -> crate::Error {
    error!("The pattern is too large: its cells exceed the memory limit. Only a macrocell file can hold so many.")
}

impl Pattern {
    /// A copy in which each (x, y, state) is set.
    pub fn with_cells(&self, cells: &[(i64, i64, u8)]) -> Self {
        let mut builder = Builder { base: self.clone(), ..Builder::default() };
        for &(x, y, state) in cells {
            builder.paint(x >> 5, y, 1 << (x & 31), state);
        }
        builder.finish()
    }

    /// A copy with these leaves in place of its own. Each place may be named once; the slice is reordered.
    pub fn with_leaves(&self, leaves: &mut [PlacedLeaf]) -> Self {
        let magnitude = leaves.iter().fold(0, |all, leaf| all | (leaf.x ^ leaf.x >> 63) | (leaf.y ^ leaf.y >> 63));
        let depth = 65 - magnitude.leading_zeros();
        let corner = -1 << (depth - 1);
        self.with_centre(Node::LEAF_LEVEL + depth, &mut |centre| replace(centre, depth, (corner, corner), leaves))
    }
}

fn replace(node: &Node, depth: u32, (x, y): (i64, i64), leaves: &mut [PlacedLeaf]) -> Node {
    match leaves {
        [] => return node.clone(),
        [only, ..] if depth == 0 => return only.leaf.clone(),
        _ => {}
    }
    let half = 1 << (depth - 1);
    let (north, south) = split(leaves, |leaf| leaf.y < y + half);
    let is_west = |leaf: &PlacedLeaf| leaf.x < x + half;
    let ((nw, ne), (sw, se)) = (split(north, is_west), split(south, is_west));
    let quarters = [nw, ne, sw, se];
    Node::branch_from(&mut |i| {
        let corner = (x + half * (i as i64 % 2), y + half * (i as i64 / 2));
        replace(&node.children()[i], depth - 1, corner, quarters[i])
    })
}

fn split(
    leaves: &mut [PlacedLeaf],
    goes_first: impl Fn(&PlacedLeaf) -> bool,
) -> (&mut [PlacedLeaf], &mut [PlacedLeaf]) {
    let mut count = 0;
    // Swapping every time is cheaper than a branch that cannot be predicted.
    for index in 0..leaves.len() {
        let is_first = goes_first(&leaves[index]);
        leaves.swap(count, index);
        count += usize::from(is_first);
    }
    leaves.split_at_mut(count)
}

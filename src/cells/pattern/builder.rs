//! Making patterns from cells, and changing some of their cells.

use super::leaves::PlacedLeaf;
use super::node::Node;
use super::square::Square;
use super::tree::Pattern;
use crate::message::Result;
use crate::slices::Slices;
use rustc_hash::FxHashMap;

/// About 300 MB, counted twice over while the drafts turn into nodes.
const MAX_SQUARES: usize = 1 << 20;
/// Long runs could fill every row of every square twice over. More than that only paints the same cells again and again.
const MAX_EFFORT: usize = 64 * MAX_SQUARES;
const LEAVES_BETWEEN_RESTS: usize = 2048;

/// Gathers cells in any order. A later cell replaces an earlier one in the same place.
#[derive(Default)]
pub struct Builder {
    base: Pattern,
    drafts: Vec<Draft>,
    places: FxHashMap<(i64, i64), u32>,
    last_used: usize,
    squares: usize,
    effort: usize,
}

struct Draft {
    place: (i64, i64),
    planes: Vec<Square>,
}

impl Draft {
    fn finish(self) -> PlacedLeaf {
        PlacedLeaf { x: self.place.0, y: self.place.1, leaf: Node::leaf(&self.planes) }
    }
}

impl Builder {
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from the cells of a pattern.
    pub fn upon(base: Pattern) -> Self {
        Self { base, ..Self::default() }
    }

    /// Whether no cell has been set.
    pub fn is_untouched(&self) -> bool {
        self.drafts.is_empty()
    }

    /// The work that long runs have taken, in words of 32 cells. A few bytes of a file can ask for much of it.
    pub fn effort(&self) -> usize {
        self.effort
    }

    /// Sets `length` cells, from (x, y) rightwards.
    pub fn run(&mut self, x: i64, y: i64, length: i64, state: u8) -> Result<()> {
        let Some(end) = x.checked_add(length).filter(|_| length / 32 <= MAX_SQUARES as i64) else {
            return Err(too_many_cells());
        };
        self.effort += length.max(0) as usize / 32;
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
        self.base.with_leaves(&self.drafts.into_iter().map(Draft::finish).collect::<Vec<_>>())
    }

    /// For cells from outside. It limits the branches too, of which cells that lie far apart need dozens each.
    pub async fn finish_in_slices(self, slices: &Slices) -> Result<Pattern> {
        let mut pattern = self.base;
        let count = self.drafts.len();
        let mut drafts = self.drafts.into_iter();
        let mut branch_bytes = 0;
        while drafts.len() > 0 {
            let leaves: Vec<_> = drafts.by_ref().take(LEAVES_BETWEEN_RESTS).map(Draft::finish).collect();
            let grown = pattern.with_leaves(&leaves);
            let leaf_bytes: usize = leaves.into_iter().map(|placed| placed.leaf.own_bytes()).sum();
            branch_bytes += grown
                .bytes_not_shared_with(&pattern)
                .saturating_sub(leaf_bytes + pattern.bytes_not_shared_with(&grown));
            if branch_bytes > Pattern::MAX_BYTES {
                return Err(too_many_cells());
            }
            pattern = grown;
            slices.rest(1.0 - drafts.len() as f64 / count as f64).await;
        }
        Ok(pattern)
    }

    fn check_size(&self) -> Result<()> {
        if self.squares > MAX_SQUARES || self.effort > MAX_EFFORT { Err(too_many_cells()) } else { Ok(()) }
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
        let mut builder = Builder::upon(self.clone());
        for &(x, y, state) in cells {
            builder.paint(x >> 5, y, 1 << (x & 31), state);
        }
        builder.finish()
    }
}

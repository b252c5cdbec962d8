//! The tile engine: a sparse set of blocks, of which only those near a change are advanced.
//!
//! A tile is one kernel block, usually 32 × 32 cells in 128 bytes. There are two buffers, one for even generations and
//! one for odd, so a new generation overwrites the one before last, and the kernel reports where the two differ. A
//! tile whose surroundings are as they were two generations ago already holds its next generation, and sleeps: still
//! lifes and blinkers cost nothing. No border is copied, as the kernel reads the neighbouring tiles where they lie.
//! Where the kernel allows, changes are only looked for every few generations, and then wake all that they can reach in
//! so many.
//!
//! Tile 0 is the void: always empty, it stands in for every tile that does not exist.
//!
//! The buffer of the present generation is never written, so a run can stop between any two tiles. The
//! exception is a wave: see `wave`.

mod band;
mod dish;
mod map;
mod probe;
mod rim;
mod snapshot;
mod wave;

pub use band::{Band, Cutting, joined};
pub use dish::Dish;

use super::{Outcome, Run, Stop};
use crate::kernel::{Batch, Blocks, Change, Kernel, Traits};
use crate::pattern::{Pattern, Square};
use crate::rule::Grid;
use probe::Probe;
use rim::Rim;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::rc::Rc;
use wide::i8x16;

/// Nanoseconds between looks at the clock.
const CHECK_INTERVAL: u32 = 100_000;
/// The flags of `due` that are read at once.
const FLAG_GROUP: usize = 64;

pub struct Tiles {
    kernel: Rc<dyn Kernel>,
    traits: Traits,
    memory_limit: usize,
    /// The squares of every tile, in even generations and in odd.
    cells: [Vec<Square>; 2],
    /// A tile watches for changes that reach a missing neighbour, and for any at all if its cells have ghosts.
    tiles: Blocks,
    /// Where each tile is, counted in tiles.
    places: Vec<(i64, i64)>,
    by_place: FxHashMap<(i64, i64), u32>,
    /// No tile has lain above the first of these rows, or below the second.
    rows: (i64, i64),
    rim: Option<Rim>,
    odd: bool,
    /// The tiles to advance in this generation; how many, at the front, lie wholly on the grid; how many are done.
    awake: Vec<u32>,
    whole: usize,
    cursor: usize,
    /// The generations that the awake tiles go through before changes are next looked for.
    unchecked: usize,
    /// For each tile, 1 if it must be advanced in the next generation. Padded to whole groups.
    due: Vec<u8>,
    /// Some tiles began alike in both buffers, so the first generation's changes say nothing about who may sleep.
    is_first_generation: bool,
    /// Empty tiles are removed when there are this many tiles.
    sweep_at: usize,
    snapshots: [Pattern; 2],
    updates: u64,
    probe: Option<Probe>,
}

impl Tiles {
    /// `leaves` is how many the pattern has, if that is known.
    pub fn new(
        kernel: Rc<dyn Kernel>,
        grid: &Grid,
        (pattern, leaves): (&Pattern, Option<f64>),
        odd: bool,
        memory_limit: usize,
    ) -> Run<Self> {
        let traits = kernel.traits();
        let pattern = grid.clip(pattern);
        let mut tiles = Self {
            kernel,
            traits,
            memory_limit,
            cells: [(); 2].map(|()| vec![Square::EMPTY; traits.squares_per_block()]),
            tiles: Blocks::default(),
            places: vec![(i64::MIN, i64::MIN)],
            by_place: FxHashMap::default(),
            rows: (i64::MAX, i64::MIN),
            rim: Rim::of(grid, &traits),
            odd,
            awake: Vec::new(),
            whole: 0,
            cursor: 0,
            unchecked: 0,
            due: vec![0; FLAG_GROUP],
            is_first_generation: true,
            sweep_at: 0,
            snapshots: [pattern.clone(), pattern.clone()],
            updates: 0,
            probe: Some(Probe::default()),
        };
        tiles.load(&pattern, leaves.unwrap_or_else(|| pattern.leaves_and_kinds().0))?;
        tiles.sweep_at = 2 * tiles.tiles.len() + 64;
        tiles.wake_all();
        Ok(tiles)
    }

    /// Both buffers with the holes that their growth leaves, four snapshots (its own two and the board's), and records.
    pub fn bytes_per_tile(traits: &Traits) -> usize {
        traits.squares_per_block() * size_of::<Square>() * 8 + traits.span.pow(2) * 450 + 200
    }

    pub fn memory_used(&self) -> usize {
        self.tiles.len().saturating_mul(Self::bytes_per_tile(&self.traits))
    }

    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// With none awake, the pattern repeats every two generations.
    pub fn awake(&self) -> usize {
        self.awake.len()
    }

    /// Roughly the share of the awake tiles that only oscillate.
    pub fn repeating(&self) -> f64 {
        self.probe.as_ref().map_or(0.0, |probe| probe.repeating)
    }

    /// How many times a tile has been advanced.
    pub fn updates(&self) -> u64 {
        self.updates
    }

    /// Runs this many generations, or fewer if it must stop, and tells how many.
    pub fn advance(&mut self, generations: u64, stop: Stop) -> (u64, Run) {
        let between_checks = (CHECK_INTERVAL / self.traits.cost).max(1) as usize;
        let mut until_check = between_checks;
        let mut done = 0;
        while done < generations {
            if self.awake.is_empty() {
                self.odd ^= (generations - done) % 2 == 1;
                break;
            }
            if self.suits_a_wave(generations - done) && self.check_memory().is_ok() && (until_check > 0 || !stop()) {
                done += self.advance_wave();
                until_check = 0;
            }
            while self.cursor < self.awake.len() {
                if let Err(outcome) = self.check_memory() {
                    return (done, Err(outcome));
                }
                if until_check == 0 {
                    if stop() {
                        return (done, Err(Outcome::Yielded));
                    }
                    until_check = between_checks;
                }
                let count = until_check.min(self.awake.len() - self.cursor);
                self.advance_tiles(self.cursor + count);
                self.updates += count as u64;
                until_check -= count;
            }
            self.finish_generation();
            done += 1;
        }
        (generations, Ok(()))
    }

    #[inline(never)]
    fn advance_tiles(&mut self, end: usize) {
        let whole = end.min(self.whole);
        if self.unchecked > 0 && self.cursor < whole {
            let listed = std::mem::replace(&mut self.cursor, whole)..whole;
            self.advance_unchecked(listed.clone(), self.odd);
            self.renew_all_ghosts(listed);
        }
        while self.cursor < whole {
            let (kernel, batch) = self.batch(self.cursor..whole, self.odd);
            let (done, watched) = kernel.advance_batch(batch);
            self.cursor += done;
            if let Some(change) = watched {
                self.spread_change(self.awake[self.cursor - 1] as usize, change);
            }
        }
        while self.cursor < end {
            self.advance_cut_tile(self.awake[self.cursor] as usize);
            self.cursor += 1;
        }
    }

    #[inline(always)]
    fn advance_unchecked(&mut self, listed: Range<usize>, odd: bool) {
        if !listed.is_empty() {
            let (kernel, batch) = self.batch(listed, odd);
            kernel.advance_unchecked(batch);
        }
    }

    /// Some of the awake tiles, to be advanced from a generation of this parity.
    #[inline(always)]
    fn batch(&mut self, listed: Range<usize>, odd: bool) -> (&dyn Kernel, Batch<'_>) {
        let [even_cells, odd_cells] = &mut self.cells;
        let (from, into) = if odd { (odd_cells, even_cells) } else { (even_cells, odd_cells) };
        let blocks = &mut self.tiles;
        let listed = &self.awake[listed];
        let due = &mut self.due;
        (&*self.kernel, Batch { from, into, odd, blocks, listed, due })
    }

    /// Deals with a change to a tile's own cells.
    fn spread_change(&mut self, tile: usize, change: Change) {
        self.note_change(tile, change);
        self.renew_ghosts(tile, change, usize::from(!self.odd));
    }

    /// Deals with a change to a tile in the generation being made.
    fn note_change(&mut self, tile: usize, change: Change) {
        self.add_neighbours(tile, change);
        self.tiles.note(tile, change, !self.odd, &mut self.due);
    }

    fn finish_generation(&mut self) {
        self.odd = !self.odd;
        self.cursor = 0;
        if std::mem::take(&mut self.is_first_generation) {
            return self.stay_awake();
        }
        if self.unchecked > 0 {
            self.unchecked -= 1;
            return self.wake_across_seams();
        }
        self.unchecked = self.traits.stride - 1;
        self.probe();
        if self.tiles.len() >= self.sweep_at || self.memory_used() > self.memory_limit / 8 * 7 && self.has_grown() {
            self.sweep();
        } else if self.rim.is_none() && self.awake.len() * 256 < self.tiles.len() {
            return self.wake_due_neighbours();
        }
        self.wake_due();
    }

    fn has_grown(&self) -> bool {
        self.tiles.len() > self.sweep_at / 2 + self.sweep_at / 32
    }

    fn wake_all(&mut self) {
        self.due[..self.tiles.len()].fill(1);
        self.wake_due();
    }

    /// Keeps the awake tiles so, and adds those that are due.
    fn stay_awake(&mut self) {
        for &tile in &self.awake {
            self.due[tile as usize] = 1;
        }
        self.wake_due();
    }

    /// Lists the due tiles, in the order in which they lie in memory.
    #[inline(never)]
    fn wake_due(&mut self) {
        self.due[0] = 0;
        self.awake.clear();
        for (first, flags) in (0..).step_by(FLAG_GROUP).zip(self.due.as_chunks_mut::<FLAG_GROUP>().0) {
            let [a, b, c, d]: [i8x16; 4] = bytemuck::cast(std::mem::replace(flags, [0; FLAG_GROUP]));
            let mask = |flags: i8x16| u64::from(flags.simd_gt(i8x16::ZERO).to_bitmask());
            let mut bits = mask(a) | mask(b) << 16 | mask(c) << 32 | mask(d) << 48;
            while bits != 0 {
                self.awake.push(first + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
        self.whole = self.rim.as_ref().map_or(self.awake.len(), |rim| rim.put_in_order(&mut self.awake));
    }

    /// The same for a few awake tiles among many: only their neighbours can be due.
    fn wake_due_neighbours(&mut self) {
        self.due[0] = 0;
        let were_awake = self.awake.len();
        for position in 0..were_awake {
            for neighbour in self.tiles[self.awake[position] as usize].around {
                if std::mem::take(&mut self.due[neighbour as usize]) != 0 {
                    self.awake.push(neighbour);
                }
            }
        }
        self.awake.drain(..were_awake);
        self.whole = self.awake.len();
    }
}

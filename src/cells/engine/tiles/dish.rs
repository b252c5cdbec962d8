//! Tiles for one small two-state pattern after another, as a soup search needs them. They keep their memory from one
//! to the next, take no snapshots, and count their cells as they go.

use super::{FLAG_GROUP, Tiles};
use crate::kernel;
use crate::pattern::{Pattern, Square};
use crate::rule::Rule;

pub struct Dish {
    tiles: Tiles,
    /// Of each tile, as last counted, and of them all.
    populations: Vec<u32>,
    population: u32,
    /// For finding islands: the cells that none has taken yet, and those whose neighbours are still to be looked at.
    loose: Vec<Square>,
    front: Vec<(usize, i64, i64)>,
}

impl Dish {
    /// The rule’s range must be at most 32.
    pub fn new(rule: &Rule) -> Option<Self> {
        let kernel = kernel::for_family(&rule.family);
        let mut tiles = Tiles::new(kernel, &rule.grid, (&Pattern::default(), None), false, usize::MAX).ok()?;
        tiles.sweep_at = usize::MAX / 2;
        tiles.probe = None;
        Some(Self { tiles, populations: Vec::new(), population: 0, loose: Vec::new(), front: Vec::new() })
    }

    /// Starts again at generation 0 with these cells.
    pub fn sow(&mut self, cells: &[(i64, i64)]) {
        let tiles = &mut self.tiles;
        tiles.cells.iter_mut().for_each(|cells| cells.truncate(tiles.traits.squares_per_block()));
        tiles.tiles.clear();
        tiles.places.truncate(1);
        tiles.by_place.clear();
        tiles.by_place.shrink_to(4 * FLAG_GROUP);
        tiles.due.clear();
        tiles.due.resize(FLAG_GROUP, 0);
        tiles.odd = false;
        tiles.is_first_generation = true;
        tiles.cursor = 0;
        tiles.unchecked = 0;
        tiles.updates = 0;
        tiles.rows = (0, 0);
        self.population = 0;
        self.populations.clear();
        let mut place = None;
        let mut index = 0;
        for &(x, y) in cells {
            if place != Some((x >> 5, y >> 5)) {
                let (tile, square) = tiles.square_at(x >> 5, y >> 5);
                tiles.tiles.set_changed(tile, false, true);
                place = Some((x >> 5, y >> 5));
                index = tiles.planes_of(tile, square).start;
            }
            for buffer in &mut tiles.cells {
                *buffer[index].row_mut(y as usize & 31) |= 1 << (x & 31);
            }
        }
        (1..tiles.tiles.len()).for_each(|tile| tiles.surround(tile));
        tiles.wake_all();
    }

    /// Runs an even number of generations, and gives the population.
    pub fn run(&mut self, generations: u32) -> u32 {
        let tiles = &mut self.tiles;
        let (_, _) = tiles.advance(generations.into(), &|| false);
        let size = tiles.traits.squares_per_block();
        self.populations.resize(tiles.tiles.len(), 0);
        for (tile, counted) in self.populations.iter_mut().enumerate() {
            if tiles.tiles[tile].changes[0] != 0 {
                tiles.tiles.set_changed(tile, false, false);
                let count: u32 = tiles.cells[0][tile * size..][..size].iter().map(Square::population).sum();
                self.population = self.population + count - std::mem::replace(counted, count);
            }
        }
        self.population
    }

    /// How many tiles there are, and how many times one has been advanced.
    pub fn effort(&self) -> (usize, u64) {
        (self.tiles.count(), self.tiles.updates)
    }

    /// Lists the live cells island by island, and tells where each island ends. Cells are of one island if they are
    /// within the rule's range of each other, in this generation and the last taken together.
    #[inline(never)]
    pub fn find_islands(&mut self, cells: &mut Vec<(i64, i64, u8)>, ends: &mut Vec<usize>) {
        let Self { tiles, loose, front, .. } = self;
        let [now, before] = &tiles.cells;
        let range = tiles.traits.range as i64;
        loose.clear();
        loose.extend(now.iter().zip(before).map(|(now, before)| now.zip(before, |now, before| now | before)));
        for first in 0..loose.len() {
            while !loose[first].is_empty() {
                let y = loose[first].occupied_rows().trailing_zeros() as usize;
                let x = loose[first].row(y).trailing_zeros();
                *loose[first].row_mut(y) &= !(1 << x);
                front.push((first, x.into(), y as i64));
                while let Some((tile, x, y)) = front.pop() {
                    let (left, top) = tiles.places[tile];
                    let around = &tiles.tiles[tile].around;
                    if now[tile].row(y as usize) >> x & 1 == 1 {
                        cells.push((32 * left + x, 32 * top + y, 1));
                    }
                    for across in (x - range) >> 5..((x + range) >> 5) + 1 {
                        let below = |edge: i64| ((1u64 << (edge - 32 * across).clamp(0, 32)) - 1) as u32;
                        let columns = below(x + range + 1) & !below(x - range);
                        for y in y - range..y + range + 1 {
                            let tile = around[(3 * across + (y >> 5) + 4) as usize] as usize;
                            let row = loose[tile].row_mut(y as usize & 31);
                            let mut taken = *row & columns;
                            *row ^= taken;
                            while taken != 0 {
                                front.push((tile, taken.trailing_zeros().into(), y & 31));
                                taken &= taken - 1;
                            }
                        }
                    }
                }
                if ends.last().map_or(0, |&end| end) < cells.len() {
                    ends.push(cells.len());
                }
            }
        }
    }
}

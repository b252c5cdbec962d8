//! The second part of a step, in which each thing that has something to do takes its turn.
//!
//! The grid is cut into squares at a random offset. The squares are shuffled, and so are the cells within each. That
//! favours no direction, and unlike one shuffle of the whole world it stays within the processor's cache. A cell that is
//! pushed aside before its turn, to a place whose turn is over, acts at the end.

use super::actions::{ActionOutcome, Turns};
use super::cell::Cell;
use super::judging::View;
use super::map::{LANES, Map, WAITING, lanes_at};
use super::step::{CELLS_BETWEEN_PAUSES, StepInProgress};
use crate::world::size::Size;
use std::ops::Range;
use wide::u8x16;

const SQUARE: usize = 64;
const LARGEST_AREA_IN_CACHE: usize = 512 * 512;
/// Fewer things leave most of their square untouched.
const FEWEST_TO_FETCH: usize = 2 * SQUARE;
const CACHE_LINE: usize = 64;

/// Some rows of places, `stride` apart.
struct Area {
    first: usize,
    width: usize,
    height: usize,
    stride: usize,
}

impl Area {
    /// A square and its neighbours.
    fn around(size: Size, columns: &Range<usize>, rows: &Range<usize>) -> Self {
        let first = size.place(columns.start, rows.start) - size.stride() - 1;
        Self { first, width: columns.len() + 2, height: rows.len() + 2, stride: size.stride() }
    }

    /// Reads a byte from each cache line that the area has in a layer of so many bytes to a place.
    #[inline(never)]
    fn fetch(&self, layer: &[u8], bytes: usize) {
        let mut seen = 0;
        let mut row = 0;
        while row < self.height {
            let mut at = (self.first + row * self.stride) * bytes;
            let last = at + self.width * bytes - 1;
            while at < last {
                seen ^= layer[at];
                at += CACHE_LINE;
            }
            seen ^= layer[last];
            row += 1;
        }
        std::hint::black_box(seen);
    }
}

/// The columns or the rows of a square.
fn span(square: usize, shift: usize, side: usize) -> Range<usize> {
    (square * SQUARE).saturating_sub(shift)..((square + 1) * SQUARE - shift).min(side)
}

/// Lists in reading order the places whose things are waiting, and tells how many they are.
#[inline(never)]
fn list_waiting(map: &Map, columns: Range<usize>, rows: Range<usize>, waiting: &mut [u32]) -> usize {
    let mut count = 0;
    for y in rows {
        let mut at = map.size.place(columns.start, y);
        let end = at + columns.len();
        while at < end {
            let within = if end - at < LANES { (1 << (end - at)) - 1 } else { u32::MAX };
            let mut lanes = lanes_at(&map.kinds, at).to_bitmask() & within;
            while lanes != 0 {
                waiting[count] = at as u32 + lanes.trailing_zeros();
                count += 1;
                lanes &= lanes - 1;
            }
            at += LANES;
        }
    }
    count
}

#[inline(never)]
fn mark_waiting(map: &mut Map, marks_by_kind: u8x16) {
    for lanes in map.kinds.as_chunks_mut().0 {
        let kinds = u8x16::from_array(*lanes);
        *lanes = (kinds | marks_by_kind.shuffle_zeroing(kinds)).to_array();
    }
}

impl StepInProgress<'_> {
    pub async fn act_all(&mut self) {
        let marks = self.tables.acting.each_ref().map(|rules| if rules.is_empty() { 0 } else { WAITING });
        if !marks.contains(&WAITING) {
            return;
        }
        mark_waiting(&mut self.map, u8x16::from_array(marks));
        let size = self.map.size;
        let shift_x = self.chance.below(SQUARE);
        let shift_y = self.chance.below(SQUARE);
        let across = (size.width + shift_x).div_ceil(SQUARE);
        let mut squares = Vec::from_iter(0..(across * (size.height + shift_y).div_ceil(SQUARE)) as u32);
        self.chance.shuffle(&mut squares);
        let mut turns = Turns::default();
        let mut waiting = vec![0; size.area().min(SQUARE * SQUARE)];
        for square in squares {
            let columns = span(square as usize % across, shift_x, size.width);
            let rows = span(square as usize / across, shift_y, size.height);
            let surroundings = (size.area() > LARGEST_AREA_IN_CACHE).then(|| Area::around(size, &columns, &rows));
            if let Some(area) = &surroundings {
                area.fetch(&self.map.kinds, 1);
            }
            let count = list_waiting(&self.map, columns, rows, &mut waiting);
            if let Some(area) = surroundings.filter(|_| count >= FEWEST_TO_FETCH) {
                self.fetch_ahead(&area);
            }
            self.chance.shuffle(&mut waiting[..count]);
            for places in waiting[..count].chunks(CELLS_BETWEEN_PAUSES) {
                self.take_turns(&mut turns, places);
                self.pause().await;
            }
        }
        let mut taken = 0;
        while let Some(at) = turns.pushed_aside.pop() {
            self.take_turns(&mut turns, &[at]);
            taken += 1;
            if taken % CELLS_BETWEEN_PAUSES == 0 {
                self.pause().await;
            }
        }
    }

    /// Reads what the turns in a square will need. Here the waits for memory overlap, and in the turns they would not.
    fn fetch_ahead(&self, area: &Area) {
        area.fetch(bytemuck::cast_slice(self.cells), size_of::<Cell>());
        for layer in self.layers.amounts.iter().chain(&self.layers.traits) {
            area.fetch(bytemuck::cast_slice(layer), size_of::<u32>());
        }
        if !self.map.lands.is_empty() {
            area.fetch(&self.map.lands, 1);
        }
    }

    #[inline(never)]
    fn take_turns(&mut self, turns: &mut Turns, mut places: &[u32]) {
        while let [at, rest @ ..] = places {
            self.take_turn(turns, *at as usize);
            places = rest;
        }
    }

    #[inline(always)]
    fn take_turn(&mut self, turns: &mut Turns, mut at: usize) {
        if self.map.kinds[at] < WAITING {
            return;
        }
        self.map.kinds[at] -= WAITING;
        let mut rules = self.tables.acting[self.cells[at].kind()].as_slice();
        let mut has_chain_fired = false;
        while let [rule, rest @ ..] = rules {
            rules = rest;
            has_chain_fired &= rule.is_otherwise;
            let view =
                View { tables: self.tables, map: &self.map, cells: self.cells, layers: self.layers, now: self.now };
            if has_chain_fired || !view.suits(rule, at) || !view.allows(rule, at, self.chance) {
                continue;
            }
            let mut action = &rule.action;
            let mut later_actions = rule.later_actions.as_slice();
            loop {
                let outcome = self.act(turns, action, rule.number, &mut at);
                if !has_chain_fired {
                    if outcome == ActionOutcome::Impossible {
                        break;
                    }
                    has_chain_fired = true;
                    self.fired[usize::from(rule.number)] += 1;
                }
                if outcome == ActionOutcome::EndsTurn {
                    return;
                }
                let [next, rest @ ..] = later_actions else { break };
                action = next;
                later_actions = rest;
            }
        }
    }
}

//! The second part of a step, in which each thing that has something to do takes its turn.
//!
//! The grid is cut into squares at a random offset. The squares are shuffled, and so are the cells within each. That
//! favours no direction, and unlike one shuffle of the whole world it stays within the processor's cache. A cell that is
//! pushed aside before its turn, to a place whose turn is over, acts at the end.

use super::actions::{ActionOutcome, Turns};
use super::judging::View;
use super::map::{LANES, Map, WAITING, lanes_at};
use super::step::{CELLS_BETWEEN_PAUSES, StepInProgress};
use std::ops::Range;
use wide::u8x16;

const SQUARE: usize = 64;
const LARGEST_AREA_IN_CACHE: usize = 512 * 512;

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
            let count = list_waiting(&self.map, columns, rows, &mut waiting);
            if size.area() > LARGEST_AREA_IN_CACHE {
                self.fetch_ahead(&waiting[..count]);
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

    /// Reads what the turns of these places will need. Here the waits for memory overlap, and in the turns they would not.
    #[inline(never)]
    fn fetch_ahead(&self, places: &[u32]) {
        let stride = self.map.size.stride();
        let mut seen = 0;
        for &at in places {
            let at = at as usize;
            seen ^= self.cells[at - stride].since ^ self.cells[at].since ^ self.cells[at + stride].since;
            seen ^= self.map.lands.get(at).map_or(0, |&land| land.into());
        }
        for layer in self.layers.amounts.iter().chain(&self.layers.traits) {
            for &at in places {
                seen ^= layer[at as usize - stride] ^ layer[at as usize] ^ layer[at as usize + stride];
            }
        }
        std::hint::black_box(seen);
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

//! The first half of a step, in which every cell is judged on the world as it was.
//!
//! Kinds and neighbours are held against each rule for sixteen cells at once. Only the cells that pass are then visited.

use super::cell::Cell;
use super::map::{LANES, Map, WAITING, lanes_at};
use super::tables::{Rule, Tables};
use crate::world::chance::Chance;
use wide::u8x16;

/// Sixteen places in a row, and how many neighbours each has of the kinds that were last asked about.
struct Stretch<'a> {
    kinds: &'a [u8],
    offsets: &'a [usize],
    first: usize,
    counted: (u32, u8x16),
}

impl Stretch<'_> {
    /// A bit for each place whose neighbours suit a rule.
    #[inline(always)]
    fn suited(&mut self, rule: &Rule) -> u32 {
        let (mut suited, mut counts) = (u32::MAX, rule.counts.as_slice());
        while let [count, rest @ ..] = counts {
            if self.counted.0 != count.kinds.bits {
                let (mut numbers, mut offsets) = (u8x16::ZERO, self.offsets);
                while let [offset, rest @ ..] = offsets {
                    // All ones is minus one.
                    numbers -= count.kinds.lanes(lanes_at(self.kinds, self.first.wrapping_add(*offset)));
                    offsets = rest;
                }
                self.counted = (count.kinds.bits, numbers);
            }
            let (numbers, bound) = (self.counted.1, |number: u32| u8x16::splat(number.min(9) as u8));
            suited &= numbers.max(bound(count.span.least)).min(bound(count.span.most)).simd_eq(numbers).to_bitmask();
            counts = rest;
        }
        suited
    }
}

/// Goes through the cells in reading order, and marks on the map those that have something to do in the second half.
/// `fired` counts by the number of a sentence.
pub fn become_all(
    tables: &Tables,
    map: &mut Map,
    cells: &mut [Cell],
    now: u32,
    chance: &mut Chance,
    fired: &mut [u32],
) {
    let (before, size, offsets) = (map.with_ring(), map.size, &map.offsets[..map.steps.len()]);
    let all = Vec::from_iter(tables.rules().filter(|(_, rule)| rule.is_becoming()));
    // By the number of its sentence, the lanes that a rule may take.
    let mut takes = [0; 256];
    for y in 0..size.height {
        let (mut first, end) = (size.row(y).start, size.row(y).end);
        while first < end {
            let mut stretch = Stretch { kinds: &before, offsets, first, counted: (0, u8x16::ZERO) };
            let (kinds, mut candidates, mut rules) = (lanes_at(&before, first), 0, all.as_slice());
            while let [(kind, rule), rest @ ..] = rules {
                let own = kinds.simd_eq(u8x16::splat(*kind as u8)).to_bitmask();
                takes[rule.number as usize] = if own == 0 { 0 } else { own & stretch.suited(rule) };
                candidates |= takes[rule.number as usize];
                rules = rest;
            }
            candidates &= if end - first < LANES { (1 << (end - first)) - 1 } else { u32::MAX };
            while candidates != 0 {
                let lane = candidates.trailing_zeros();
                let at = first + lane as usize;
                let mut rules = tables.becoming[before[at] as usize % 16].as_slice();
                while let [rule, rest @ ..] = rules {
                    if takes[rule.number as usize] >> lane & 1 == 1
                        && rule.fits_cell(cells[at], now)
                        && rule.comes_up(chance)
                    {
                        cells[at] = tables.new_cell(rule.first.only(), rule.number, now.wrapping_add(1));
                        map.kinds[at] = rule.first.only();
                        fired[rule.number as usize] += 1;
                        break;
                    }
                    rules = rest;
                }
                candidates &= candidates - 1;
            }
            first += LANES;
        }
    }
    let waiting = u8x16::from_array(tables.acting.each_ref().map(|rules| if rules.is_empty() { 0 } else { WAITING }));
    for lanes in map.kinds.as_chunks_mut().0 {
        let kinds = u8x16::from_array(*lanes);
        *lanes = (kinds | waiting.shuffle_zeroing(kinds)).to_array();
    }
}

//! The third part of a step, in which each sentence about an amount changes all of its cells at once.
//!
//! A cell holds fewer than 2^30 parts, so four of them fit in a vector with room to add. A share of them is rounded down.
//! What spreads is rounded down again to the same whole number for each neighbour, and the rest stays. What fades is
//! rounded up, so that an amount can reach 0.

use super::judging::{Stretch, View};
use super::layers::PARTS;
use super::map::{LANES, Map};
use super::rule::{Action, CompiledSentence, Number};
use super::step::StepInProgress;
use crate::world::invention::{Form, WHOLE_SHARE};
use bytemuck::must_cast;
use std::ops::Range;
use wide::u32x4;

/// The numbers of sixteen places.
#[derive(Clone, Copy)]
struct Sixteen([u32x4; 4]);

/// Works out an expression for each of the four vectors of some `Sixteen`s. A closure would not be inlined in a small build.
macro_rules! each {
    ($($name:ident = $sixteen:expr),+ => $result:expr) => {{
        $(let $name = $sixteen.0;)+
        Sixteen([
            { $(let $name = $name[0];)+ $result },
            { $(let $name = $name[1];)+ $result },
            { $(let $name = $name[2];)+ $result },
            { $(let $name = $name[3];)+ $result },
        ])
    }};
}

impl Sixteen {
    #[inline(always)]
    fn at(layer: &[u32], first: usize) -> Self {
        match layer[first..].first_chunk::<LANES>() {
            Some(numbers) => Self(must_cast(*numbers)),
            None => unreachable!("a layer has a margin"),
        }
    }

    #[inline(always)]
    fn store(self, layer: &mut [u32], first: usize) {
        if let Some(numbers) = layer[first..].first_chunk_mut::<LANES>() {
            *numbers = must_cast(self.0);
        }
    }

    #[inline(always)]
    fn splat(number: u32) -> Self {
        Self([u32x4::from_array([number; 4]); 4])
    }

    /// Those of the places that have no bit become 0.
    #[inline(always)]
    fn only(self, places: u32) -> Self {
        const BITS: Sixteen =
            Sixteen(must_cast([1u32, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]));
        let places = Self::splat(places);
        each!(number = self, places = places, bit = BITS => number & (places & bit).simd_eq(bit))
    }
}

/// A share in 2^31ths. It is rounded up, so that a round share of a round number comes out exact.
fn fraction(millionths: u32) -> u32 {
    (u64::from(millionths) << 31).div_ceil(WHOLE_SHARE.into()) as u32
}

/// An action's number, as its arithmetic needs it: the parts that grow, the fraction that is kept, or that which leaves.
fn factor(form: Form, number: u32, top: u32) -> u32 {
    match form {
        Form::Grows => number.saturating_mul(PARTS).min(top),
        Form::Fades => fraction(WHOLE_SHARE - number),
        _ => fraction(number),
    }
}

impl StepInProgress<'_> {
    pub async fn change_amounts(&mut self) {
        let tables = self.tables;
        if tables.amounts.is_empty() {
            return;
        }
        let counts_neighbours = tables.amounts.iter().any(|rule| !rule.counts.is_empty());
        let with_ring = counts_neighbours.then(|| self.map.with_ring());
        // These have a bit for each cell, in words of sixteen.
        let cells = Vec::from_iter(self.map.places().step_by(LANES).map(|first| self.map.inside(first) as u16));
        let mut unfired = cells.clone();
        let mut firing = cells.clone();
        let mut given = Vec::new();
        for rule in &tables.amounts {
            if !rule.is_otherwise {
                unfired.copy_from_slice(&cells);
            }
            for places in self.runs() {
                self.judge(with_ring.as_ref(), rule, places, &mut unfired, &mut firing);
                self.pause().await;
            }
            for action in rule.actions() {
                let moves = matches!(action.form, Form::Spreads | Form::Drifts);
                if moves {
                    given.resize(self.map.kinds.len(), 0);
                }
                self.change_in_place(action, &firing, &mut given);
                if moves {
                    self.receive(action, &cells, &mut given);
                }
                self.pause().await;
            }
        }
    }

    /// Moves the cells in which a rule fires from `unfired` to `firing`.
    #[inline(never)]
    fn judge(
        &mut self,
        with_ring: Option<&Map>,
        rule: &CompiledSentence,
        places: Range<usize>,
        unfired: &mut [u16],
        firing: &mut [u16],
    ) {
        let map = with_ring.unwrap_or(&self.map);
        let view = View { tables: self.tables, map, cells: self.cells, layers: self.layers, now: self.now };
        let mut word = (places.start - map.places().start) / LANES;
        let mut first = places.start;
        let mut count = 0;
        while first < places.end {
            let mut fires = Stretch::new(map, first).suited(rule, unfired[word].into());
            let mut doubtful = if rule.has_more || rule.odds.is_some() { fires } else { 0 };
            while doubtful != 0 {
                let lane = doubtful.trailing_zeros();
                fires ^= u32::from(!view.allows(rule, first + lane as usize, self.chance)) << lane;
                doubtful &= doubtful - 1;
            }
            firing[word] = fires as u16;
            unfired[word] &= !fires as u16;
            count += fires.count_ones();
            word += 1;
            first += LANES;
        }
        self.fired[usize::from(rule.number)] += count;
    }

    /// Grows or fades an amount, or else takes out what leaves each cell and notes in `given` what a receiver gets.
    #[inline(never)]
    fn change_in_place(&mut self, action: &Action, mut firing: &[u16], given: &mut [u32]) {
        let top = self.tables.tops[usize::from(action.object)];
        let layer = &mut self.layers.amounts[usize::from(action.object)][..];
        let shift = if action.form == Form::Spreads { self.tables.neighbours.ilog2() } else { 0 };
        let mut first = self.map.places().start;
        let tops = Sixteen::splat(top);
        let mut factors = Sixteen::splat(factor(action.form, action.number.at(&self.layers.traits, first), top));
        while let [places, rest @ ..] = firing {
            if let Number::Trait(place) = action.number {
                let numbers: [u32; LANES] = must_cast(Sixteen::at(&self.layers.traits[place], first).0);
                factors = Sixteen(must_cast(numbers.map(|number| factor(action.form, number, top))));
            }
            let places = u32::from(*places);
            let held = Sixteen::at(layer, first);
            let new = match action.form {
                Form::Grows => each!(held = held, added = factors.only(places), top = tops => (held + added).min(top)),
                Form::Fades => {
                    let lost = each!(held = held, kept = factors => held - (held + held).mul_keep_high(kept));
                    each!(held = held, lost = lost.only(places) => held - lost)
                }
                _ => {
                    let gift = each!(held = held, share = factors => (held + held).mul_keep_high(share) >> shift);
                    let gift = gift.only(places);
                    gift.store(given, first);
                    each!(held = held, gift = gift => held - (gift << shift))
                }
            };
            new.store(layer, first);
            firing = rest;
            first += LANES;
        }
    }

    #[inline(never)]
    fn receive(&mut self, action: &Action, mut cells: &[u16], given: &mut [u32]) {
        let seams = self.map.seams();
        for &(at, far) in &seams {
            given[at] = given[far];
        }
        let drift = [action.ways.trailing_zeros() as u8];
        let ways = if action.form == Form::Spreads { self.map.ways } else { &drift };
        let offsets = Vec::from_iter(ways.iter().map(|&way| self.map.offsets[usize::from(way)]));
        let top = Sixteen::splat(self.tables.tops[usize::from(action.object)]);
        let layer = &mut self.layers.amounts[usize::from(action.object)][..];
        let mut first = self.map.places().start;
        while let [places, rest @ ..] = cells {
            let mut sum = Sixteen::at(layer, first);
            let mut offsets = offsets.as_slice();
            while let [offset, rest @ ..] = offsets {
                sum = each!(sum = sum, received = Sixteen::at(given, first.wrapping_sub(*offset)) => sum + received);
                offsets = rest;
            }
            each!(sum = sum, top = top => sum.min(top)).only(u32::from(*places)).store(layer, first);
            cells = rest;
            first += LANES;
        }
    }
}

/// In parts.
pub fn total(layer: &[u32]) -> u64 {
    let mut total = 0;
    let mut first = 0;
    // What is left over is in the margin.
    while first + LANES <= layer.len() {
        let Sixteen([a, b, c, d]) = Sixteen::at(layer, first);
        let [a, b, c, d] = (a + b + c + d).to_array();
        total += u64::from(a) + u64::from(b) + u64::from(c) + u64::from(d);
        first += LANES;
    }
    total
}

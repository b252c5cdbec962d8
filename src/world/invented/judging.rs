//! Whether the conditions of a rule hold: for sixteen places at once as far as that goes, and then for one.

use super::cell::Cell;
use super::layers::PARTS;
use super::map::{Map, lanes_at};
use super::rule::{CompiledSentence, Interval, Test, odds_of};
use super::tables::Tables;
use crate::world::chance::Chance;
use crate::world::field::Layers;
use crate::world::invention::{Form, Way};
use wide::u8x16;

/// Sixteen places in a row, and how many neighbours each has of the kinds that were last asked about.
pub struct Stretch<'a> {
    /// Its ring is filled in, if neighbours are to be counted.
    map: &'a Map,
    first: usize,
    counted_kinds: u32,
    counts: u8x16,
}

impl<'a> Stretch<'a> {
    #[inline(always)]
    pub fn new(map: &'a Map, first: usize) -> Self {
        Self { map, first, counted_kinds: 0, counts: u8x16::ZERO }
    }

    /// Of the places that have a bit, those whose land and whose neighbours' kinds suit a rule.
    #[inline(always)]
    pub fn suited(&mut self, rule: &CompiledSentence, mut places: u32) -> u32 {
        if let Some(lands) = &rule.lands {
            places &= lands.among(lanes_at(&self.map.lands, self.first));
        }
        let mut counts = rule.counts.as_slice();
        while let [count, rest @ ..] = counts {
            if self.counted_kinds != count.kinds.bits {
                self.counted_kinds = count.kinds.bits;
                self.counts = u8x16::ZERO;
                let mut ways = self.map.ways;
                while let [way, rest @ ..] = ways {
                    let neighbours = self.first.wrapping_add(self.map.offsets[usize::from(way & 7)]);
                    // All ones is minus one.
                    self.counts -= count.kinds.lanes(lanes_at(&self.map.kinds, neighbours));
                    ways = rest;
                }
            }
            let least = u8x16::splat(count.span.least.min(9) as u8);
            let most = u8x16::splat(count.span.most.min(9) as u8);
            places &= self.counts.max(least).min(most).simd_eq(self.counts).to_bitmask();
            counts = rest;
        }
        places
    }
}

/// The world as conditions see it. Its lands are those of the map.
pub struct View<'a> {
    pub tables: &'a Tables,
    pub map: &'a Map,
    pub cells: &'a [Cell],
    pub layers: &'a Layers,
    /// The generation from which ages are told.
    pub now: u32,
}

impl View<'_> {
    /// What a `Stretch` judges, for one place.
    #[inline(always)]
    pub fn suits(&self, rule: &CompiledSentence, at: usize) -> bool {
        let suits_land = match &rule.lands {
            Some(lands) => lands.has(self.map.lands[at]),
            None => true,
        };
        suits_land && (rule.counts.is_empty() || rule.fits_neighbours(self.map.around(at)))
    }

    /// The other conditions and then the chance, for a place that suits the rule.
    #[inline(always)]
    pub fn allows(&self, rule: &CompiledSentence, at: usize, chance: &mut Chance) -> bool {
        let cell = self.cells[at];
        rule.age.holds(cell.age(self.now)) & rule.energy.holds(cell.energy.into())
            && (!rule.has_more || self.allows_the_rest(rule, at, chance))
            && match rule.odds {
                Some(odds) => chance.happens(odds),
                None => true,
            }
    }

    #[inline(never)]
    fn allows_the_rest(&self, rule: &CompiledSentence, at: usize, chance: &mut Chance) -> bool {
        if !self.all_hold(&rule.tests, at) || !rule.exceptions.is_empty() && self.all_hold(&rule.exceptions, at) {
            return false;
        }
        let Some(place) = rule.chance_trait else { return true };
        odds_of(self.layers.traits[place][at]).is_none_or(|odds| chance.happens(odds))
    }

    #[inline(always)]
    pub fn all_hold(&self, mut tests: &[Test], at: usize) -> bool {
        while let [test, rest @ ..] = tests {
            if !self.holds(test, at) {
                return false;
            }
            tests = rest;
        }
        true
    }

    pub fn holds(&self, test: &Test, at: usize) -> bool {
        let number = test.number.at(&self.layers.traits, at);
        let value = match test.form {
            Form::On => return self.map.shows(at, &test.seen),
            Form::Within => return self.map.is_within(at, number, &test.seen),
            Form::Beside => {
                let way = if test.side == Way::Ahead { self.tables.facing_of(self.cells[at]) } else { test.side as u8 };
                return self.map.shows(self.map.next(at, way), &test.seen);
            }
            Form::AmountAtLeast | Form::AmountAtMost => {
                return Interval::of(test.form, number.saturating_mul(PARTS))
                    .holds(self.layers.amounts[test.place][at]);
            }
            Form::AgeAtLeast | Form::AgeAtMost => self.cells[at].age(self.now),
            Form::EnergyAtLeast | Form::EnergyAtMost => self.cells[at].energy.into(),
            Form::TraitAtLeast | Form::TraitAtMost => self.layers.traits[test.place][at],
            _ => {
                let by_land =
                    if test.seen.lands.bits == 0 { 0 } else { test.seen.lands.among(self.map.lands_around(at)) };
                (by_land | test.seen.kinds.among(self.map.around(at))).count_ones()
            }
        };
        Interval::of(test.form, number).holds(value)
    }
}

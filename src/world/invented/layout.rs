//! An invention's first generation, and the laying of one cell, which brushes do too.

use super::cell::{Cell, GROUND, NO_CAUSE};
use super::layers::PARTS;
use super::rule::odds_of;
use super::tables::Tables;
use crate::world::field::{Field, Layers, cast};
use crate::world::invention::{Form, Invention, Phrase, Quantity, Sort, Term, WHOLE_SHARE, Way};
use crate::world::noise;
use crate::world::size::Size;
use crate::world::terrain::FEATURE_SIZE;
use std::ops::Range;

/// The heights of the hills from which patches are cut.
const LEVELS: usize = 4096;

/// Columns, and then rows.
type Area = [Range<usize>; 2];

fn for_each_in([columns, rows]: &Area, visit: &mut dyn FnMut(usize, usize)) {
    for y in rows.clone() {
        columns.clone().for_each(|x| visit(x, y));
    }
}

/// Puts a new thing in a place, unless its land blocks. It faces no way yet.
pub fn lay_kind(tables: &Tables, field: &mut Field, at: usize, kind: u8, cause: u8) {
    if kind != GROUND && tables.blocks(&field.layers.lands, at) {
        return;
    }
    let new = tables.new_cell(kind, cause, field.generation as u32);
    let old = std::mem::replace(field.cell(at), new);
    field.layers.last_losses[old.kind()] = cause;
    for (layer, range) in field.layers.traits.iter_mut().zip(&tables.traits) {
        layer[at] = range.first;
    }
}

/// A land that blocks removes what stood there.
pub fn lay_land(tables: &Tables, field: &mut Field, at: usize, land: u8, cause: u8) {
    field.layers.lands[at] = land;
    if tables.blocks(&field.layers.lands, at) {
        lay_kind(tables, field, at, GROUND, cause);
    }
}

pub fn give_facings(tables: &Tables, field: &mut Field) {
    if tables.uses_facing {
        for cell in cast::<Cell>(&mut field.words) {
            *cell = tables.with_facing(*cell, &mut field.chance);
        }
    }
}

pub fn lay_out(invention: &Invention, tables: &Tables, field: &mut Field) {
    field.layers = Layers::new(invention, field.size);
    let ground = tables.new_cell(GROUND, NO_CAUSE, field.generation as u32);
    field.size.for_each_place(&mut |at| *field.cell(at) = ground);
    let mut patched_kinds = Vec::new();
    let mut patched_lands = Vec::new();
    for start in &invention.starts {
        let start = &start.phrase;
        let mut laying = Laying { tables, field, start, quantity: invention.resolved(start.quantity) };
        match (start.form, laying.quantity) {
            (Form::StartInPatches, _) if start.first[0].sort() == Some(Sort::Land) => {
                laying.patches(&mut patched_lands)
            }
            (Form::StartInPatches, _) => laying.patches(&mut patched_kinds),
            (Form::StartInMiddle, Quantity::Count(count)) if !laying.is_amount() => laying.huddle(count as usize),
            _ => laying.scatter(),
        }
    }
    // These come last, so that a sentence about facing does not change where things start.
    give_facings(tables, field);
}

/// One start.
struct Laying<'a> {
    tables: &'a Tables,
    field: &'a mut Field,
    start: &'a Phrase,
    /// A count or a share.
    quantity: Quantity,
}

impl Laying<'_> {
    fn is_amount(&self) -> bool {
        self.start.first[0].sort() == Some(Sort::Amount)
    }

    fn has_room(&self, x: usize, y: usize) -> bool {
        let is_kind = matches!(self.start.first[0], Term::Kind(_));
        !is_kind || !self.tables.blocks(&self.field.layers.lands, self.field.size.place(x, y))
    }

    fn lay(&mut self, x: usize, y: usize) {
        let at = self.field.size.place(x, y);
        match (self.start.first[0], self.quantity) {
            (Term::Kind(kind), _) => lay_kind(self.tables, self.field, at, kind, NO_CAUSE),
            (Term::Land(land), _) => lay_land(self.tables, self.field, at, land, NO_CAUSE),
            (amount, Quantity::Count(count)) => {
                let top = self.tables.tops[amount.place()];
                self.field.layers.amounts[amount.place()][at] = count.saturating_mul(PARTS).min(top);
            }
            _ => {}
        }
        if let [Term::Way(way)] = self.start.second[..]
            && way != Way::AtRandom
        {
            let cell = self.field.cell::<Cell>(at);
            *cell = cell.turned_to(way as u8);
        }
    }

    /// Asked once for each of the places that are `left`, this draws exactly the number `wanted`, all equally likely.
    fn is_drawn(&mut self, wanted: &mut usize, left: &mut usize) -> bool {
        let is_drawn = *wanted > 0 && self.field.chance.below(*left) < *wanted;
        *wanted -= usize::from(is_drawn);
        *left -= 1;
        is_drawn
    }

    fn scatter(&mut self) {
        let Size { width, height } = self.field.size;
        let area = match self.start.form {
            Form::StartAtLeft => [0..1, 0..height],
            Form::StartAtRight => [width - 1..width, 0..height],
            Form::StartAtTop => [0..width, 0..1],
            Form::StartAtBottom => [0..width, height - 1..height],
            Form::StartInMiddle => [width, height].map(|side| side * 2 / 5..side - side * 2 / 5),
            _ => [0..width, 0..height],
        };
        match self.quantity {
            Quantity::Share(share) => {
                let odds = odds_of(share);
                for_each_in(&area, &mut |x, y| {
                    if self.has_room(x, y) && odds.is_none_or(|odds| self.field.chance.happens(odds)) {
                        self.lay(x, y);
                    }
                });
            }
            Quantity::Count(count) if !self.is_amount() => {
                let mut wanted = count as usize;
                let mut left = 0;
                for_each_in(&area, &mut |x, y| left += usize::from(self.has_room(x, y)));
                for_each_in(&area, &mut |x, y| {
                    if self.has_room(x, y) && self.is_drawn(&mut wanted, &mut left) {
                        self.lay(x, y);
                    }
                });
            }
            _ => for_each_in(&area, &mut |x, y| self.lay(x, y)),
        }
    }

    /// Fills so many places of the lowest rank, as far as there is room. Chance picks among the last of them.
    fn fill_lowest(
        &mut self,
        area: &Area,
        count: usize,
        rank: &dyn Fn(usize, usize) -> usize,
        laid: &mut dyn FnMut(usize),
    ) {
        let mut places_at = Vec::new();
        for_each_in(area, &mut |x, y| {
            let rank = rank(x, y);
            if rank >= places_at.len() {
                places_at.resize(rank + 1, 0);
            }
            places_at[rank] += usize::from(self.has_room(x, y));
        });
        let mut wanted = count.min(places_at.iter().sum());
        let mut last = 0;
        while wanted > places_at[last] {
            wanted -= places_at[last];
            last += 1;
        }
        for_each_in(area, &mut |x, y| {
            let rank = rank(x, y);
            if self.has_room(x, y) && (rank < last || rank == last && self.is_drawn(&mut wanted, &mut places_at[last]))
            {
                self.lay(x, y);
                laid(self.field.size.place(x, y));
            }
        });
    }

    /// Fills the places that are nearest to the middle.
    fn huddle(&mut self, count: usize) {
        let Size { width, height } = self.field.size;
        let has_room_everywhere = self.tables.open_lands.is_none();
        let reach = if has_room_everywhere { count.isqrt() + count / width.min(height) } else { width.max(height) };
        let near = [width, height].map(|side| (side / 2).saturating_sub(reach)..(side / 2 + reach + 1).min(side));
        let distance = |x: usize, y: usize| x.abs_diff(width / 2).pow(2) + y.abs_diff(height / 2).pow(2);
        self.fill_lowest(&near, count, &distance, &mut |_| {});
    }

    /// Fills the valleys of some smooth hills. Earlier patches are covered last, so that each keeps its share.
    fn patches(&mut self, is_patched: &mut Vec<bool>) {
        let size = self.field.size;
        is_patched.resize(size.places(), false);
        let seed = self.field.chance.bits();
        // A small world has small patches, or it would have only one.
        let feature = FEATURE_SIZE.min(size.width.max(size.height) as f32 / 4.0);
        let mut hills = vec![0.0; size.width];
        let mut ranks = vec![0u16; size.places()];
        for y in 0..size.height {
            noise::fractal(seed, [0.0, y as f32 / feature], 1.0 / feature, 3, &mut hills);
            for (at, hill) in size.row(y).zip(&hills) {
                let level = (((hill + 1.0) * (LEVELS / 2) as f32) as usize).min(LEVELS - 1);
                ranks[at] = (level + LEVELS * usize::from(is_patched[at])) as u16;
            }
        }
        let count = match self.quantity {
            Quantity::Share(share) => (size.area() as u64 * u64::from(share) / u64::from(WHOLE_SHARE)) as usize,
            Quantity::Count(count) => count as usize,
            _ => 0,
        };
        let rank = |x, y| usize::from(ranks[size.place(x, y)]);
        self.fill_lowest(&[0..size.width, 0..size.height], count, &rank, &mut |at| is_patched[at] = true);
    }
}

//! An invention's measures: the cells of each kind and land, the total of each amount, and each trait's mean by kind.

use super::amounts;
use super::cell::{Cell, kinds_of};
use super::layers::PARTS;
use super::map::{LANES, lanes_at};
use super::names::lasting;
use crate::world::colour::Key;
use crate::world::field::Field;
use crate::world::invention::{Form, Invention, MOST_KINDS, Sort, Term, WHOLE_SHARE};
use crate::world::model::{Measure, ratio};
use wide::u8x16;

const CHART: &str = text!("Cells of each kind");
const LAND_CHART: &str = text!("Cells of each land");

/// What a measure is of. A trait's comes with a kind.
pub type Measured = (Term, Option<Term>);

/// In the order of the measures.
pub fn measured(invention: &Invention) -> Vec<Measured> {
    let plain = invention.terms(&[Sort::Kind, Sort::Land, Sort::Amount]);
    let mut all = Vec::from_iter(plain.into_iter().map(|term| (term, None)));
    for inherited in invention.terms(&[Sort::Trait]) {
        all.extend((1..invention.kinds.len()).map(|kind| (inherited, Some(Sort::Kind.term(kind)))));
    }
    all
}

pub fn key_of(invention: &Invention, term: Term) -> Key {
    Key(lasting(invention.name(term)), invention.look(term).and_then(|look| look.colour).unwrap_or(0))
}

/// An amount and a trait each have a chart of their own, since their numbers are not counts of cells.
pub fn declare(invention: &Invention, (term, kind): Measured) -> Measure {
    let key = key_of(invention, term);
    match (term, kind) {
        (_, Some(kind)) => {
            let name = lasting(&format!("{}.{}", invention.name(kind), key.0));
            Measure::charted(name, Key(name, key_of(invention, kind).1), key.0)
        }
        // With lands, the ground is drawn as nothing.
        (Term::GROUND, _) if !invention.lands.is_empty() => Measure::charted(key.0, key, ""),
        (Term::Kind(place), _) => Measure { name: key.0, key, chart: CHART, is_headcount: place > 0 },
        (Term::Land(_), _) => Measure::charted(key.0, key, LAND_CHART),
        _ => Measure::charted(key.0, key, key.0),
    }
}

/// The chart that is most likely to show a world's point. One kind of thing has little to tell by its numbers alone.
pub fn main_chart(invention: &Invention) -> &'static str {
    let mut actions = invention.sentences.iter().flat_map(|sentence| &sentence.actions);
    match invention.traits.first() {
        _ if invention.kinds.len() > 2 => CHART,
        Some(first) => lasting(&first.scale.name),
        None if actions.any(|action| matches!(action.form, Form::Paints | Form::LandBecomes)) => LAND_CHART,
        None => CHART,
    }
}

/// The unit of a measure in an experiment's results.
pub fn unit_of(measure: &Measure) -> &'static str {
    if ["", CHART, LAND_CHART].contains(&measure.chart) { text!("cells") } else { "" }
}

#[inline(never)]
fn count_kinds(field: &Field, kinds: usize) -> [u32; MOST_KINDS] {
    let mut counts = [0; MOST_KINDS];
    let (mut sixteens, rest) = field.cells::<Cell>().as_chunks::<LANES>();
    while let [cells, others @ ..] = sixteens {
        let lanes = kinds_of(cells);
        let mut kind = 1;
        while kind < kinds {
            counts[kind % MOST_KINDS] += lanes.simd_eq(u8x16::splat(kind as u8)).to_bitmask().count_ones();
            kind += 1;
        }
        sixteens = others;
    }
    rest.iter().for_each(|cell| counts[cell.kind()] += 1);
    // The ring reads as ground, so that is not counted but worked out.
    counts[0] = field.size.area() as u32 - counts[1..].iter().sum::<u32>();
    counts
}

#[inline(never)]
fn count_land(lands: &[u8], land: u8) -> u32 {
    let mut count = 0;
    let mut first = 0;
    // What is left over is in the margin.
    while first + LANES <= lands.len() {
        count += lanes_at(lands, first).simd_eq(u8x16::splat(land)).to_bitmask().count_ones();
        first += LANES;
    }
    count
}

#[inline(never)]
fn sum_by_kind(mut cells: &[Cell], mut values: &[u32]) -> [u64; MOST_KINDS] {
    let mut sums = [[0u64; MOST_KINDS]; 2];
    while let ([one, other, other_cells @ ..], [first, second, other_values @ ..]) = (cells, values) {
        sums[0][one.kind()] += u64::from(*first);
        sums[1][other.kind()] += u64::from(*second);
        cells = other_cells;
        values = other_values;
    }
    std::array::from_fn(|kind| sums[0][kind] + sums[1][kind])
}

/// Fills in a value for each of `measured`. A share's mean is from 0 to 1, and that of a kind that is gone is 0.
pub fn measure(invention: &Invention, field: &Field, values: &mut [f64]) {
    let layers = &field.layers;
    let counts = &count_kinds(field, invention.kinds.len())[..invention.kinds.len()];
    let mut next = 0;
    let mut push = |value: f64| {
        values[next] = value;
        next += 1;
    };
    for &count in counts {
        push(count.into());
    }
    for land in 0..invention.lands.len() {
        push(count_land(&layers.lands, land as u8).into());
    }
    for layer in &layers.amounts {
        push(ratio(amounts::total(layer), PARTS.into()));
    }
    for (layer, declared) in layers.traits.iter().zip(&invention.traits) {
        let sums = sum_by_kind(field.cells(), layer);
        let unit = if declared.scale.is_share { WHOLE_SHARE } else { 1 };
        for kind in 1..counts.len() {
            push(ratio(sums[kind], u64::from(counts[kind]) * u64::from(unit)));
        }
    }
}

//! An invention's first generation.

use super::cell::{Cell, GROUND, NO_CAUSE};
use super::tables::{Tables, odds_of};
use crate::world::field::Field;
use crate::world::invention::{Form, Invention, Phrase, Quantity};
use crate::world::size::Size;
use std::ops::Range;

pub fn lay_out(invention: &Invention, tables: &Tables, field: &mut Field) {
    let new = |kind| tables.new_cell(kind, NO_CAUSE, field.generation as u32);
    let (ground, cells) =
        (new(GROUND), Vec::from_iter(invention.starts.iter().map(|start| new(start.phrase.first[0].place() as u8))));
    field.size.for_each_place(&mut |at| *field.cell(at) = ground);
    for (start, cell) in invention.starts.iter().zip(cells) {
        scatter(invention, &start.phrase, cell, field);
    }
}

fn scatter(invention: &Invention, start: &Phrase, cell: Cell, field: &mut Field) {
    let (size, number) = (field.size, invention.number(start.quantity));
    let is_share = matches!(invention.resolved(start.quantity), Quantity::Share(_));
    let [columns, rows] = match start.form {
        Form::StartAtLeft => [0..1, 0..size.height],
        Form::StartInMiddle if is_share => [size.width, size.height].map(|side| side * 2 / 5..side - side * 2 / 5),
        Form::StartInMiddle => return huddle(number as usize, cell, field),
        _ => [0..size.width, 0..size.height],
    };
    let (mut left, mut wanted, odds) = (columns.len() * rows.len(), number as usize, odds_of(number));
    for_each_in(&[columns, rows], &mut |x, y| {
        let is_taken = match is_share {
            true => odds.is_none_or(|odds| field.chance.happens(odds)),
            false => is_drawn(&mut wanted, &mut left, field),
        };
        if is_taken {
            *field.cell(size.place(x, y)) = cell;
        }
    });
}

/// Asked once for each of the places that are `left`, this draws exactly the number `wanted`, all equally likely.
fn is_drawn(wanted: &mut usize, left: &mut usize, field: &mut Field) -> bool {
    let is_drawn = *wanted > 0 && field.chance.below(*left) < *wanted;
    (*wanted, *left) = (*wanted - usize::from(is_drawn), *left - 1);
    is_drawn
}

fn for_each_in([columns, rows]: &[Range<usize>; 2], visit: &mut dyn FnMut(usize, usize)) {
    rows.clone().for_each(|y| columns.clone().for_each(|x| visit(x, y)));
}

/// Fills the places that are nearest to the middle. Chance picks among the furthest of them.
fn huddle(count: usize, cell: Cell, field: &mut Field) {
    let size @ Size { width, height } = field.size;
    let (count, reach) = (count.min(size.area()), count.isqrt() + count / width.min(height));
    let near = [width, height].map(|side| (side / 2).saturating_sub(reach)..(side / 2 + reach + 1).min(side));
    let distance = |x: usize, y: usize| x.abs_diff(width / 2).pow(2) + y.abs_diff(height / 2).pow(2);
    let mut places_at = vec![0; distance(near[0].start, near[1].start) + 1];
    for_each_in(&near, &mut |x, y| places_at[distance(x, y)] += 1);
    let (mut furthest, mut wanted) = (0, count);
    while wanted > places_at[furthest] {
        (wanted, furthest) = (wanted - places_at[furthest], furthest + 1);
    }
    for_each_in(&near, &mut |x, y| {
        let distance = distance(x, y);
        if distance < furthest || distance == furthest && is_drawn(&mut wanted, &mut places_at[furthest], field) {
            *field.cell(size.place(x, y)) = cell;
        }
    });
}

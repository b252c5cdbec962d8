//! Working out a fixed outer ring that a program does not print, from what it does to the cells beside it.
//!
//! A border cell touches at most five cells of the ring, and they follow one another. So each border cell allows some
//! of the 32 values of a window on the ring, and one pass round the ring finds cells that all windows allow.

use super::program::{Program, Sight};
use crate::marking::frame::{Frame, Place, Step};
use crate::slices::Slices;
use std::rc::Rc;

const WINDOW: usize = 5;
const IMPOSSIBLE: u32 = u32::MAX;

pub struct HiddenRing {
    /// One ring larger than the board, and empty inside.
    pub cells: Rc<Frame>,
    /// Whether it explains far more than it assumes. Almost any fault at an edge fits some ring for a step or two.
    pub is_attested: bool,
}

/// A border cell, with the window of the ring that it touches.
struct Contact {
    place: Place,
    window: usize,
    /// For each cell of the window, its bit in this cell's arrangement, or 0 if they do not touch.
    bits: [usize; WINDOW],
}

/// The ring with the fewest live cells that explains the border for as many of the first steps as any ring can.
/// `program` must have dead edges. Gives nothing if the ring is empty, or explains not even one step.
pub async fn fit(program: &Program<'_>, steps: &[Step<'_>], slices: &Slices) -> Option<HiddenRing> {
    let board = steps.first()?.before;
    let ring = places_round(board);
    let contacts = contacts(board, &ring);
    // The values that each window may still have, after each step that ruled some out.
    let mut stages: Vec<(usize, Vec<u32>)> = Vec::new();
    let mut allowed = vec![u32::MAX; ring.len()];
    let mut seen = 0;
    for step in steps.iter().take_while(|step| step.generations == 1 && step.before.size() == board.size()) {
        for contact in &contacts {
            allowed[contact.window] &= allowed_values(program, step, contact);
        }
        if allowed.contains(&0) {
            break;
        }
        if stages.last().is_none_or(|(_, last)| *last != allowed) {
            stages.push((seen, allowed.clone()));
        }
        seen += 1;
        slices.pause().await;
    }
    let possible = stages.partition_point(|(_, allowed)| solve(allowed).is_some());
    let explained = stages.get(possible).map_or(seen, |&(step, _)| step);
    let values = solve(&stages[..possible].last()?.1)?;
    let mut cells = Frame::empty(board.rows + 2, board.columns + 2);
    for (&place, value) in ring.iter().zip(values) {
        cells.set(place, value);
    }
    let assumed = cells.population();
    let effects = effects_by_step(program, &steps[..explained], &contacts);
    let total: usize = effects.iter().sum();
    let is_attested =
        (effects.len() >= 3 && total >= 6.max(2 * assumed)) || (effects.len() >= 2 && total >= assumed + 20);
    (assumed > 0).then(|| HiddenRing { cells: cells.into(), is_attested })
}

/// Whether every step is right beside some cells outside the board, which may differ from step to step.
pub async fn fits_each_step(program: &Program<'_>, steps: &[Step<'_>], slices: &Slices) -> bool {
    let Some(first) = steps.first() else { return false };
    let board = first.before;
    let ring = places_round(board);
    let contacts = contacts(board, &ring);
    for step in steps {
        if step.generations != 1 || step.before.size() != board.size() {
            return false;
        }
        let wrong = program.next(step.before, false).differences(step.after);
        let mut allowed = vec![u32::MAX; ring.len()];
        for contact in &contacts {
            allowed[contact.window] &= allowed_values(program, step, contact);
        }
        if wrong.iter().any(|&place| board.depth(place) > 0) || solve(&allowed).is_none() {
            return false;
        }
        slices.pause().await;
    }
    true
}

/// For each step in which the ring matters and the board changes, the number of cells that it matters to.
fn effects_by_step(program: &Program, steps: &[Step], contacts: &[Contact]) -> Vec<usize> {
    let effects = |step: &Step| {
        contacts.iter().filter(|contact| program.cell(step, contact.place) != step.after.get(contact.place)).count()
    };
    steps.iter().filter(|step| step.before != step.after).map(effects).filter(|&count| count > 0).collect()
}

/// The ring's places in the larger frame, clockwise from the top left corner.
fn places_round(board: &Frame) -> Vec<Place> {
    let bottom = board.rows + 1;
    let right = board.columns + 1;
    let mut places: Vec<Place> = (0..right).map(|column| (0, column)).collect();
    places.extend((0..bottom).map(|row| (row, right)));
    places.extend((0..right).map(|back| (bottom, right - back)));
    places.extend((0..bottom).map(|back| (bottom - back, 0)));
    places
}

fn contacts(board: &Frame, ring: &[Place]) -> Vec<Contact> {
    let contact = |place: Place| {
        let bit_of = |index: usize| {
            let (row, column) = ring[index % ring.len()];
            let down = row.wrapping_sub(place.0);
            let across = column.wrapping_sub(place.1);
            if down < 3 && across < 3 { 256 >> (3 * down + across) } else { 0 }
        };
        let window = (0..ring.len()).find(|&index| bit_of(index) != 0 && bit_of(index + ring.len() - 1) == 0)?;
        Some(Contact { place, window, bits: std::array::from_fn(|offset| bit_of(window + offset)) })
    };
    board.border(1).into_iter().filter_map(contact).collect()
}

/// Bit v is set if the cell comes out as it did when its window has the value v.
fn allowed_values(program: &Program, step: &Step, contact: &Contact) -> u32 {
    let inside = program.sight(step, contact.place);
    let mut allowed = 0;
    for value in 0..1 << WINDOW {
        let outside: usize = (0..WINDOW).map(|offset| contact.bits[offset] * (value >> offset & 1)).sum();
        let sight = Sight { arrangement: inside.arrangement | outside, ..inside };
        allowed |= u32::from(program.fate(sight) == step.after.get(contact.place)) << value;
    }
    allowed
}

/// The ring that every window allows and that has the fewest live cells. A state is four cells in a row. The ring
/// closes, so each state is tried as the first and must come round again.
fn solve(allowed: &[u32]) -> Option<Vec<u8>> {
    let mut best: Option<(u32, Vec<u8>)> = None;
    for first in 0..16 {
        // For each window, the fewest live cells before it that lead to each state, and the last of those cells.
        let mut table = vec![[(IMPOSSIBLE, 0); 16]];
        table[0][first].0 = 0;
        for (window, &values) in allowed.iter().enumerate() {
            let mut next = [(IMPOSSIBLE, 0); 16];
            for value in (0..32).filter(|value| values >> value & 1 == 1) {
                let cell = (value & 1) as u8;
                let live = table[window][value & 15].0.saturating_add(cell.into());
                next[value >> 1] = next[value >> 1].min((live, cell));
            }
            table.push(next);
        }
        let live = table[allowed.len()][first].0;
        if live < best.as_ref().map_or(IMPOSSIBLE, |best| best.0) {
            let mut cells = vec![0; allowed.len()];
            let mut state = first;
            for window in (0..allowed.len()).rev() {
                cells[window] = table[window + 1][state].1;
                state = (state << 1 | usize::from(cells[window])) & 15;
            }
            best = Some((live, cells));
        }
    }
    best.map(|(_, cells)| cells)
}

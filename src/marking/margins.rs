//! Empty rows and columns around the boards, which may be an indent or padding and not cells.

use super::corrections::Corrections;
use super::frame::{Frame, Margins};
use super::reading::{LEAST_CELLS, Layout};

const WIDEST_INDENT: usize = 16;
/// The most that is taken off one side to reach a size that the person has given.
const WIDEST_GIVEN_MARGIN: usize = 4;

/// The margins that could be taken off and leave the size that is asked for, the least first.
pub fn possible_margins(layout: &Layout, corrections: &Corrections) -> Vec<Margins> {
    let mut all = vec![[0; 4]];
    for (side, empty) in empty_margins(&layout.frames).into_iter().enumerate() {
        let without_this_side = all.clone();
        for depth in depths(layout, corrections, side, empty) {
            for mut margins in without_this_side.iter().copied() {
                margins[side] = depth;
                all.push(margins);
            }
        }
    }
    all.retain(|&[top, bottom, left, right]| {
        let rows = layout.frames[0].rows.saturating_sub(top + bottom);
        let columns = layout.frames[0].columns.saturating_sub(left + right);
        rows.min(columns) >= LEAST_CELLS
            && corrections.rows.is_none_or(|wanted| wanted == rows)
            && corrections.columns.is_none_or(|wanted| wanted == columns)
    });
    all
}

/// How deep a margin may be at a side that has so many `empty` rows or columns. Taking off more could hide a fault.
fn depths(layout: &Layout, corrections: &Corrections, side: usize, empty: usize) -> Vec<usize> {
    let is_row = side < 2;
    let is_left = side == 2;
    let deepest = match is_row {
        true if corrections.rows.is_some() => WIDEST_GIVEN_MARGIN,
        false if corrections.columns.is_some() => WIDEST_GIVEN_MARGIN,
        true if layout.may_have_margin_rows => 1 + usize::from(layout.is_guess),
        false if layout.may_have_margin_columns => 1,
        _ => 0,
    };
    let mut depths: Vec<usize> = (1..=empty.min(deepest)).collect();
    if is_left && layout.may_have_margin_columns && empty <= WIDEST_INDENT {
        // The last empty column of an indent may be that of a fixed ring.
        depths.extend((empty.saturating_sub(1)..=empty).filter(|&depth| depth > deepest));
    }
    depths
}

/// How many rows or columns at each side are empty in every board.
fn empty_margins(frames: &[Frame]) -> Margins {
    let (rows, columns) = frames[0].size();
    let mut empty = [rows, rows, columns, columns];
    for frame in frames {
        if frame.size() != (rows, columns) || empty == [0; 4] {
            return [0; 4];
        }
        for row in 0..rows {
            let Some(left) = frame.row(row).iter().position(|&cell| cell == 1) else { continue };
            let right = frame.row(row).iter().rev().take_while(|&&cell| cell == 0).count();
            let here = [row, rows - 1 - row, left, right];
            empty = std::array::from_fn(|side| empty[side].min(here[side]));
        }
    }
    empty
}

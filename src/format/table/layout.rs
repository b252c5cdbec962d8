//! Tells a grid from a list, and a header from a row.

use super::fields::{integer, is_data, state};
use crate::format::options::Reading;
use crate::format::options::ambiguous;
use crate::message::{Remedy, Result};
use crate::scan::{whole_number, words};

/// Whether the fields count up by one from 0 or 1, as the labels of rows and columns do.
fn is_numbering(fields: &mut dyn Iterator<Item = &str>) -> bool {
    let numbers: Vec<_> = fields.map(whole_number).collect();
    numbers.len() > 2 && (0..2).any(|first| numbers.iter().zip(first..).all(|(&number, index)| number == Some(index)))
}

#[derive(Clone, Copy)]
pub enum TableLayout {
    /// The columns of each fact. A row that reaches `end` holds something that was not understood.
    List { x: usize, y: usize, state: Option<usize>, end: usize },
    /// In a grid with blanks for dead cells, an empty row is a dead row; among zeros, it is only spacing.
    Grid { first_column: usize, is_labelled: bool, has_blanks: bool },
}

/// How a table is to be read.
pub struct TablePlan {
    pub layout: TableLayout,
    /// With any rows of units.
    pub header_rows: usize,
    /// Whether nothing but the numbers told the layout.
    pub is_guess: bool,
    /// The layout if the first column is one of ids, which it is unless the rule has the states that the other one needs.
    pub numbered: Option<TableLayout>,
}

impl TablePlan {
    /// The plan for a table that starts with these rows, none of them empty, or `None` if they are no table.
    pub fn of(rows: &[Vec<&str>], separator: u8, reading: Option<Reading>, has_title: bool) -> Result<Option<Self>> {
        let Some((first, others)) = rows.split_first() else { return Ok(None) };
        if let Some(layout) = TableLayout::named(first) {
            // Units in brackets make a row each.
            let is_units = |row: &&Vec<&str>| {
                row.iter().all(|field| integer(field).is_none()) && TableLayout::named(row).is_none()
            };
            let units = others.iter().take(first.len()).take_while(is_units).count();
            let cell = others.get(units);
            let has_numbers = cell.map_or(units == 0, |row| row.iter().any(|field| integer(field).is_some()));
            // Between spaces, a sentence that mentions x and y has more words than the rows have fields.
            let is_sentence = first.len() > cell.map_or(3, Vec::len) && (separator == b' ' || others.is_empty());
            return Ok((has_numbers && !is_sentence).then_some(Self {
                layout,
                header_rows: 1 + units,
                is_guess: false,
                numbered: None,
            }));
        }
        let has_corner = first[0].is_empty();
        let labels = &first[usize::from(has_corner)..];
        // The first column may number the rows, unless the table is so narrow that it could be a list.
        let skipped = usize::from(has_corner || labels.len() > 3);
        let numbers_columns =
            is_numbering(&mut labels.iter().copied()) && others.len() > 1 && is_binary(others, skipped);
        let has_header = numbers_columns || !is_data(first);
        let body = if has_header { others } else { rows };
        let width = body.iter().map(Vec::len).max().unwrap_or(0);
        let is_title = has_header && (first.len() < width || (separator == b' ' && first.len() > width));
        if width < 2 || is_title || body.len() <= usize::from(has_title || has_header) || !is_data(&body[0]) {
            return Ok(None);
        }
        // A first row that is partly numbers is a row with a fault, which the reader names.
        let is_faulty = !is_data(first) && first.len() == width && first.iter().any(|field| integer(field).is_some());
        let layout = TableLayout::guessed(body, has_header && has_corner, reading)?;
        if matches!(layout, TableLayout::List { .. }) && body[0].iter().all(|field| integer(field).is_none()) {
            return Ok(None);
        }
        let numbered = TableLayout::numbered(body, layout, reading)?;
        Ok(Some(Self { layout, header_rows: (has_header && !is_faulty).into(), is_guess: reading.is_none(), numbered }))
    }
}

fn is_binary(rows: &[Vec<&str>], first_column: usize) -> bool {
    rows.iter().all(|row| row.iter().skip(first_column).all(|field| state(field).is_some_and(|state| state < 2)))
}

impl TableLayout {
    /// The list that a header row describes.
    fn named(header: &[&str]) -> Option<Self> {
        let column = |names: &[&str]| {
            header.iter().position(|field| {
                words(field, |byte| !byte.is_ascii_alphabetic())
                    .any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
            })
        };
        let x = column(&["x"]).or_else(|| column(&["col", "column"]))?;
        let y = column(&["y"]).or_else(|| column(&["row", "line"])).filter(|&y| y != x)?;
        let state = column(&["state", "value", "alive", "live", "status"]);
        // Columns headed A to Z have an X and a Y too.
        (header.len() < 20).then_some(Self::List { x, y, state, end: header.len() })
    }

    /// The list of id, x, y and perhaps state that these rows may be, instead of what they were `guessed` to be.
    fn numbered(rows: &[Vec<&str>], guessed: Self, reading: Option<Reading>) -> Result<Option<Self>> {
        let end = rows[0].len();
        let first = whole_number(rows[0][0]);
        let is_next = |(row, index): (&Vec<&str>, u64)| {
            row.len() == end && whole_number(row[0]) == first.map(|id| id.saturating_add(index))
        };
        let is_new = |index: usize| !rows[..index].iter().any(|row| row[1..] == rows[index][1..]);
        let has_ids = first.is_some() && rows.len() > 2 && (3..=4).contains(&end) && rows.iter().zip(0..).all(is_next);
        let is_possible = has_ids && is_binary(rows, 3) && (0..rows.len()).all(is_new);
        let numbered = is_possible.then_some(Self::List { x: 1, y: 2, state: (end == 4).then_some(3), end });
        match (reading, guessed) {
            (Some(Reading::Numbered), _) => Ok(numbered),
            (None, Self::List { .. }) if is_possible && first <= Some(1) && is_binary(rows, 2) => Err(error!(
                "These numbers could be x, y and a state, or an id, x and y. Add the header row x,y,state or id,x,y."
            )
            .with_remedy(Remedy::Numbering)),
            (None, _) => Ok(numbered.filter(|_| !is_binary(rows, 5 - end.clamp(3, 4)))),
            _ => Ok(None),
        }
    }

    /// Tells the layout from the rows below any header.
    fn guessed(rows: &[Vec<&str>], has_corner: bool, reading: Option<Reading>) -> Result<Self> {
        let margin = rows.iter().map(|row| row.iter().take_while(|field| field.is_empty()).count()).min().unwrap_or(0);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0) - margin;
        let all =
            |from: usize, test: fn(&str) -> bool| rows.iter().all(|row| row.iter().skip(from).all(|field| test(field)));
        let is_binary = |from| is_binary(rows, from);
        let is_labelled = is_numbering(&mut rows.iter().map(|row| row[margin])) && (has_corner || width > 3);
        let first_column = margin + usize::from(is_labelled && is_binary(margin + 1));
        let grid = Self::Grid {
            first_column,
            is_labelled: first_column > margin,
            has_blanks: all(first_column, |field| field.is_empty() || state(field) != Some(0)),
        };
        // Most rows decide, so that a stray field is named as the fault.
        let has_states = 2 * rows.iter().filter(|row| row.len() > margin + 2).count() > rows.len();
        let end = margin + 2 + usize::from(has_states);
        let list = Self::List { x: margin, y: margin + 1, state: has_states.then_some(margin + 2), end };
        let could_be_list = || {
            let is_cell = |row: &Vec<&str>| row.len() == end && (!has_states || state(row[end - 1]) == Some(1));
            let is_new = |index: usize| !rows[..index].contains(&rows[index]);
            rows.iter().all(is_cell) && all(margin, |field| integer(field).is_some()) && (0..rows.len()).all(is_new)
        };
        let is_wide = 2 * rows.iter().filter(|row| row.len() > margin + 3).count() > rows.len();
        match reading {
            Some(Reading::List | Reading::Numbered) => Ok(list),
            Some(Reading::Grid) => Ok(grid),
            None if is_binary(margin) && could_be_list() => Err(ambiguous()),
            None if is_binary(first_column) || is_wide => Ok(grid),
            None => Ok(list),
        }
    }
}

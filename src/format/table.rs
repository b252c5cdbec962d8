//! Reading what people make in a spreadsheet or an editor: a grid of states, or a list of x,y pairs. Life 1.06 is one.

use num_bigint::BigInt;

use super::detect::is_comment;
use super::draft::{Draft, big_number, near};
use super::load::Reader;
use crate::message::{Error, Result};
use crate::pattern::{Builder, Pattern};
use crate::scan::{Scan, cut, excerpt, whole_number};

/// How many rows are looked at to tell a grid from a list.
const SAMPLE_ROWS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Grid,
    List,
}

fn ambiguous() -> Error {
    error!(
        "These numbers could be a grid of 0 and 1 or a list of x,y pairs, as all are 0 or 1. For a list, add the header row x,y; for a grid, add a column of zeros."
    )
}

/// Whether loading again with a [`Reading`] would settle this error.
pub fn is_ambiguous(error: &Error) -> bool {
    error.0.template == ambiguous().0.template
}

/// Takes the next row. Brackets make rows too, so that lists from programs, such as `[(0, 1), (2, 3)]`, are read.
fn next_row<'a>(rest: &mut &'a str) -> &'a str {
    let opening = { *rest }.eat_while(|byte| b"([{, \t".contains(&byte));
    if !opening.bytes().any(|byte| b"([{".contains(&byte)) && !rest.trim_ascii_start().starts_with([']', '}']) {
        let mut lines = crate::scan::lines(rest);
        let row = lines.next().unwrap_or_default();
        *rest = lines.rest;
        return row;
    }
    rest.eat_while(|byte| b"([{,".contains(&byte) || byte.is_ascii_whitespace());
    let row = rest.eat_while(|byte| !b")]}\n\r".contains(&byte));
    rest.eat_while(|byte| b")]},;".contains(&byte) || byte.is_ascii_whitespace());
    row
}

/// The fields of a row, without quotes and without the empty ones at its end. A space stands for any white space.
fn fields(mut row: &str, separator: u8) -> Vec<&str> {
    let mut fields = Vec::new();
    let is_separator = |byte: u8| byte == separator || (separator == b' ' && byte == b'\t');
    while !row.is_empty() && fields.len() < 1 << 22 {
        row.eat_while(if separator == b' ' { |byte| byte == b' ' || byte == b'\t' } else { |byte| byte == b' ' });
        let quoted = if row.starts_with('"') { row[1..].bytes().position(|byte| byte == b'"').unwrap_or(0) } else { 0 };
        let end = row.bytes().skip(quoted).position(is_separator).map_or(row.len(), |end| quoted + end);
        fields.push(row[..end].trim_matches(['"', '\'', ' ', '\t']));
        row = row.get(end + 1..).unwrap_or_default();
    }
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

/// A whole number without the `.0` or `,00` that a spreadsheet may add. `1.000` could be a thousand, and is none.
fn integer(field: &str) -> Option<&str> {
    let mut rest = field;
    let _ = rest.eat("-") || rest.eat("+");
    rest.number()?;
    let is_whole = match rest.as_bytes() {
        [b'.' | b',', zeros @ ..] => zeros.len() != 3 && zeros.iter().all(|&byte| byte == b'0'),
        rest => rest.is_empty(),
    };
    is_whole.then(|| &field[..field.len() - rest.len()])
}

fn state(field: &str) -> Option<u64> {
    let is_any = |names: &[&str]| names.iter().any(|name| field.eq_ignore_ascii_case(name));
    match integer(field) {
        Some(number) => whole_number(number.strip_prefix('+').unwrap_or(number)),
        None if is_any(&["", ".", "-", "false", "dead", "no"]) => Some(0),
        None => is_any(&["x", "o", "*", "true", "alive", "yes"]).then_some(1),
    }
}

/// Whether a comma or a space parts the numbers of this row, so that tabs are only white space.
fn has_other_separator(row: &str) -> bool {
    let parts = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b' ', b'0'..=b'9' | b'-'] | [_, b',', b'\t']);
    !row.bytes().any(|byte| byte.is_ascii_alphabetic()) && row.as_bytes().windows(3).any(parts)
}

fn is_data(row: &[&str]) -> bool {
    row.iter().all(|field| integer(field).is_some() || state(field).is_some())
}

/// Whether the fields count up by one from 0 or 1, as the labels of rows and columns do.
fn is_numbering(fields: &mut dyn Iterator<Item = &str>) -> bool {
    let numbers: Vec<_> = fields.map(whole_number).collect();
    numbers.len() > 2 && (0..2).any(|first| numbers.iter().zip(first..).all(|(&number, index)| number == Some(index)))
}

#[derive(Clone, Copy)]
enum Layout {
    /// The columns of each fact. A row that reaches `end` holds something that was not understood.
    List { x: usize, y: usize, state: Option<usize>, end: usize },
    /// In a grid with blanks for dead cells, an empty row is a dead row; among zeros, it is only spacing.
    Grid { first_column: usize, is_labelled: bool, has_blanks: bool },
}

impl Layout {
    /// The list that a header row describes.
    fn named(header: &[&str]) -> Option<Self> {
        let column = |names: &[&str]| {
            header.iter().position(|field| {
                crate::scan::words(field, |byte| !byte.is_ascii_alphabetic())
                    .any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
            })
        };
        let x = column(&["x"]).or_else(|| column(&["col", "column"]))?;
        let y = column(&["y"]).or_else(|| column(&["row", "line"])).filter(|&y| y != x)?;
        let state =
            column(&["state", "value", "alive", "live", "status"]).or((header.len() == 3 && x + y == 1).then_some(2));
        // Columns headed A to Z have an X and a Y too.
        (header.len() < 20).then_some(Self::List { x, y, state, end: header.len() })
    }

    /// Tells the layout from the rows below any header.
    fn guessed(rows: &[Vec<&str>], has_corner: bool, reading: Option<Reading>) -> Result<Self> {
        let margin = rows.iter().map(|row| row.iter().take_while(|field| field.is_empty()).count()).min().unwrap_or(0);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0) - margin;
        let all =
            |from: usize, test: fn(&str) -> bool| rows.iter().all(|row| row.iter().skip(from).all(|field| test(field)));
        let is_binary = |from| all(from, |field| state(field).is_some_and(|state| state < 2));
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
            Some(Reading::List) => Ok(list),
            Some(Reading::Grid) => Ok(grid),
            None if is_binary(margin) && could_be_list() => Err(ambiguous()),
            None if is_binary(first_column) || is_wide => Ok(grid),
            None => Ok(list),
        }
    }
}

pub struct Table {
    layout: Layout,
    separator: u8,
    /// The header row is yet to be passed.
    has_header: bool,
    is_guess: bool,
    cells: Builder,
    y: i64,
    has_gap: bool,
    is_first_cell: bool,
}

impl Table {
    fn new(layout: Layout, separator: u8, has_header: bool, is_guess: bool) -> Self {
        Self {
            layout,
            separator,
            has_header,
            is_guess,
            cells: Builder::new(),
            y: 0,
            has_gap: false,
            is_first_cell: true,
        }
    }

    pub fn life_106() -> Self {
        Self::new(Layout::List { x: 0, y: 1, state: None, end: 2 }, b' ', false, false)
    }

    pub fn recognise(mut sample: &str, reading: Option<Reading>, has_title: bool) -> Result<Option<Self>> {
        let mut lines = Vec::new();
        while !sample.is_empty() && lines.len() < SAMPLE_ROWS {
            lines.extend(
                Some(next_row(&mut sample)).filter(|row| !is_comment(row.trim_ascii()) && !row.trim_ascii().is_empty()),
            );
        }
        let parts = |separator: &&str| lines.iter().take(3).any(|line| cut(line.trim_ascii(), separator).is_some());
        let is_padding = |separator: &&str| *separator == "\t" && lines.iter().any(|line| has_other_separator(line));
        let separator = [";", "|", "\t", ","].into_iter().find(|separator| parts(separator) && !is_padding(separator));
        let only_tabs = || lines.iter().any(|line| line.starts_with('\t')) && !parts(&" ");
        let separator =
            separator.map_or_else(|| if only_tabs() { b'\t' } else { b' ' }, |separator| separator.as_bytes()[0]);
        let mut rows: Vec<_> = lines.iter().map(|line| fields(line, separator)).collect();
        if rows.first().is_none_or(Vec::is_empty) {
            return Ok(None);
        }
        rows.retain(|row| !row.is_empty());
        if let Some(layout) = Layout::named(&rows[0]) {
            let is_followed = rows.get(1).is_none_or(|row| row.iter().any(|field| integer(field).is_some()));
            let is_sentence =
                rows[0].len() > rows.get(1).map_or(3, |row| row.len() + usize::from(separator != b' ') * 9);
            return Ok((is_followed && !is_sentence).then(|| Self::new(layout, separator, true, false)));
        }
        let has_corner = rows[0][0].is_empty();
        let labels = &rows[0][usize::from(has_corner)..];
        let is_binary = |row: &Vec<&str>| row.iter().skip(1).all(|field| state(field).is_some_and(|state| state < 2));
        let has_header = !is_data(&rows[0])
            || (is_numbering(&mut labels.iter().copied())
                && rows.len() > 2
                && rows[1..].iter().all(is_binary)
                && (has_corner || labels.len() > 3 || rows[1..].iter().all(|row| state(row[0]) < Some(2))));
        let body = &rows[usize::from(has_header)..];
        let width = body.iter().map(Vec::len).max().unwrap_or(0);
        // A first row that is half numbers is a row with a fault, and one of another width is a title.
        let is_header = || rows[0].len() >= width && (separator != b' ' || rows[0].len() == width);
        let is_faulty =
            !is_data(&rows[0]) && rows[0].iter().any(|field| integer(field).is_some()) && rows[0].len() == width;
        let least_rows = if has_title || has_header { 2 } else { 1 };
        if width < 2 || body.len() < least_rows || !is_data(&body[0]) || (has_header && !is_header()) {
            return Ok(None);
        }
        let layout = Layout::guessed(body, has_header && has_corner, reading)?;
        Ok(Some(Self::new(layout, separator, has_header && !is_faulty, reading.is_none())))
    }

    fn read_row(&mut self, row: &str, draft: &mut Draft) -> Result<()> {
        if is_comment(row.trim_ascii()) {
            return draft.remark(row.trim_ascii());
        }
        let fields = fields(row, self.separator);
        match self.layout {
            Layout::Grid { has_blanks, .. } if fields.is_empty() => {
                self.y += i64::from(has_blanks);
                self.has_gap = !has_blanks && self.y > 0;
            }
            _ if fields.is_empty() || std::mem::take(&mut self.has_header) => {}
            Layout::Grid { first_column, is_labelled, .. } => {
                if self.has_gap {
                    draft.warn(message!("Empty rows inside the grid were passed over. Fill a dead row with zeros."));
                }
                let labels = if is_labelled { first_column } else { 0 };
                for (x, field) in (-(first_column as i64)..).zip(&fields).skip(labels) {
                    let state = checked_state(field, draft)?;
                    if state != 0 {
                        self.cells.run(x, self.y, 1, state)?;
                    }
                }
                self.y += 1;
            }
            Layout::List { x, y, state, end } => {
                let Some((x, y)) = fields.get(x).zip(fields.get(y)).filter(|_| fields.len() <= end) else {
                    return Err(error!("“{0}” is not a pair of coordinates, x and y.", excerpt(row.trim_ascii())));
                };
                let state =
                    state.and_then(|column| fields.get(column)).map_or(Ok(1), |field| checked_state(field, draft))?;
                let (x, y) = self.place(x, y, draft)?;
                self.cells.run(x, y, 1, state)?;
            }
        }
        Ok(())
    }

    /// Cells too far out for machine integers are kept relative to the first.
    fn place(&mut self, x: &str, y: &str, draft: &mut Draft) -> Result<(i64, i64)> {
        let coordinate = |field| {
            let number = integer(field).and_then(big_number);
            number.ok_or_else(|| {
                error!("“{0}” is not a coordinate. Write a whole number, with no separators.", excerpt(field))
            })
        };
        let (x, y): (BigInt, BigInt) = (coordinate(x)?, coordinate(y)?);
        if std::mem::take(&mut self.is_first_cell) {
            draft.position =
                Some(if near(&x).and(near(&y)).is_some() { Default::default() } else { (x.clone(), y.clone()) });
        }
        let (left, top) = draft.position.get_or_insert_default();
        near(&(x - &*left))
            .zip(near(&(y - &*top)))
            .ok_or_else(|| error!("The cells are more than 2^61 apart, which only a macrocell file can hold."))
    }
}

fn checked_state(field: &str, draft: &Draft) -> Result<u8> {
    draft.checked_state(
        state(field)
            .ok_or_else(|| error!("“{0}” is not a state. Write 0 for dead and 1 for alive.", excerpt(field)))?,
    )
}

impl Reader for Table {
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        let mut after = *rest;
        self.read_row(next_row(&mut after), draft)?;
        *rest = after;
        Ok(())
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<Pattern> {
        if self.is_guess {
            draft.warn(match self.layout {
                Layout::Grid { .. } => message!("The table was read as a grid, with one cell in each field."),
                Layout::List { .. } => {
                    message!("The table was read as a list of cells: x to the right, then y downwards.")
                }
            });
        }
        Ok(std::mem::take(&mut self.cells).finish())
    }
}

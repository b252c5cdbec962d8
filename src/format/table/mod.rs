//! Reading what people make in a spreadsheet or an editor: a grid of states, or a list of x,y pairs. Life 1.06 is one.

mod fields;
mod layout;

use num_bigint::BigInt;

use super::draft::Draft;
use super::lines::is_comment;
use super::options::Reading;
use super::reader::Reader;
use crate::message::Result;
use crate::numbers::{big_number, near};
use crate::scan::{excerpt, words};
use fields::{fields, integer, is_joined, next_row, separator_of, state};
use layout::{TableLayout, TablePlan};

/// Whether a line is plainly a list's header, so that whatever its rows hold is no sign of another format.
pub fn is_header(line: &str) -> bool {
    let has = |name: &str| {
        words(line, |byte| b",;\t".contains(&byte)).any(|word| word.trim_matches(['"', ' ']).eq_ignore_ascii_case(name))
    };
    has("x") && has("y")
}

/// How many rows are looked at to tell a grid from a list.
const SAMPLE_ROWS: usize = 500;

pub struct Table {
    plan: TablePlan,
    separator: u8,
    is_joined: bool,
    headers_read: usize,
    /// A grid's next row, and whether an empty one was passed over just above it.
    y: i64,
    has_gap: bool,
    /// Whether a list's first cell is beyond machine integers.
    is_far: Option<bool>,
    /// A list's first pair, as long as all the others lie within it, as they would within a size.
    outer: Option<(i64, i64)>,
}

impl Table {
    fn new(plan: TablePlan, separator: u8) -> Self {
        Self { plan, separator, is_joined: false, headers_read: 0, y: 0, has_gap: false, is_far: None, outer: None }
    }

    pub fn life_106() -> Self {
        let layout = TableLayout::List { x: 0, y: 1, state: None, end: 2 };
        Self::new(TablePlan { layout, header_rows: 0, is_guess: false, numbered: None }, b' ')
    }

    pub fn recognise(mut sample: &str, reading: Option<Reading>, has_title: bool) -> Result<Option<Self>> {
        let is_joined = is_joined(sample);
        let mut lines = Vec::new();
        while !sample.is_empty() && lines.len() < SAMPLE_ROWS {
            lines.extend(
                Some(next_row(&mut sample, is_joined))
                    .filter(|row| !row.trim_ascii().is_empty() && !is_comment(row.trim_ascii())),
            );
        }
        let separator = separator_of(&lines);
        let mut rows = Vec::new();
        for line in lines {
            rows.extend(Some(fields(line, separator)?).filter(|row| !row.is_empty()));
        }
        Ok(TablePlan::of(&rows, separator, reading, has_title)?
            .map(|plan| Self { is_joined, ..Self::new(plan, separator) }))
    }

    fn read_header(&mut self, fields: &[&str], draft: &mut Draft) {
        if self.headers_read > 0 {
            draft.warn(message!("“{0}”, under the header, was taken for a unit.", excerpt(fields[fields.len() - 1])));
        } else if let TableLayout::List { x, y, state: None, .. } = self.plan.layout
            && let Some(other) =
                (0..fields.len()).rfind(|column| ![x, y].contains(column) && !fields[*column].is_empty())
        {
            draft.warn(message!(
                "The column “{0}” was passed over. If it holds states, call it “state”.",
                excerpt(fields[other])
            ));
        }
        self.headers_read += 1;
    }

    fn read_row(&mut self, row: &str, draft: &mut Draft) -> Result<()> {
        if is_comment(row.trim_ascii()) {
            return draft.remark(row.trim_ascii());
        }
        if let Some(layout) = self.plan.numbered.take().filter(|_| draft.rule.states() == 2 || !self.plan.is_guess) {
            self.plan.layout = layout;
            draft.warn(message!("The first column was taken for the numbers of the rows."));
        }
        let fields = fields(row, self.separator)?;
        match self.plan.layout {
            TableLayout::Grid { has_blanks, .. } if fields.is_empty() => {
                self.y += i64::from(has_blanks);
                self.has_gap = !has_blanks && self.y > 0;
            }
            _ if fields.is_empty() => {}
            _ if self.headers_read < self.plan.header_rows => self.read_header(&fields, draft),
            TableLayout::Grid { first_column, is_labelled, .. } => {
                if self.has_gap {
                    draft.warn(message!("Empty rows inside the grid were passed over. Fill a dead row with zeros."));
                }
                let labels = if is_labelled { first_column } else { 0 };
                for (x, field) in (-(first_column as i64)..).zip(&fields).skip(labels) {
                    let state = checked_state(field, draft)?;
                    if state != 0 {
                        draft.cells.run(x, self.y, 1, state)?;
                    }
                }
                draft.note_row(self.y, fields.len().saturating_sub(first_column) as i64);
                self.y += 1;
            }
            TableLayout::List { x, y, state, end } => {
                let Some((x, y)) = fields.get(x).zip(fields.get(y)).filter(|_| fields.len() <= end) else {
                    return Err(error!("“{0}” is not a pair of coordinates, x and y.", excerpt(row.trim_ascii())));
                };
                let state = match state.map(|column| fields.get(column).filter(|field| !field.is_empty())) {
                    None => 1,
                    Some(Some(field)) => checked_state(field, draft)?,
                    Some(None) => return Err(error!("The row “{0}” lacks its state.", excerpt(row.trim_ascii()))),
                };
                let (x, y) = self.place(x, y, draft)?;
                let holds = |outer: &(i64, i64)| (0..outer.0).contains(&x) && (0..outer.1).contains(&y);
                self.outer = if draft.listed == 0 { Some((x, y)) } else { self.outer.filter(holds) };
                draft.listed += 1;
                draft.cells.run(x, y, 1, state)?;
            }
        }
        Ok(())
    }

    /// Cells too far out for machine integers are kept relative to the first.
    fn place(&mut self, x: &str, y: &str, draft: &mut Draft) -> Result<(i64, i64)> {
        if let (Some(false), Ok(x), Ok(y)) = (self.is_far, x.parse::<i32>(), y.parse::<i32>()) {
            return Ok((x.into(), y.into()));
        }
        let coordinate = |field| {
            let number = integer(field).and_then(|digits| big_number(&digits));
            number.ok_or_else(|| {
                error!("“{0}” is not a coordinate. Write a whole number, with no separators.", excerpt(field))
            })
        };
        let (x, y): (BigInt, BigInt) = (coordinate(x)?, coordinate(y)?);
        if self.is_far.is_none() {
            let is_far = *self.is_far.insert(near(&x).and(near(&y)).is_none());
            draft.position = Some(if is_far { (x.clone(), y.clone()) } else { Default::default() });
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
        self.read_row(next_row(&mut after, self.is_joined), draft)?;
        *rest = after;
        Ok(())
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<()> {
        if let Some((x, y)) = self.outer.filter(|_| self.plan.is_guess && draft.listed > 3 && draft.preamble.is_none())
        {
            draft.warn(message!(
                "The first pair, {0} and {1}, was read as a cell. If it is a size, put the count of cells after it.",
                x,
                y
            ));
        }
        if self.plan.is_guess {
            draft.warn(match self.plan.layout {
                TableLayout::Grid { .. } => message!("The table was read as a grid, with one cell in each field."),
                TableLayout::List { .. } => {
                    message!("The table was read as a list of cells: x to the right, then y downwards.")
                }
            });
        }
        Ok(())
    }
}

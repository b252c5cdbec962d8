//! What goes into a pupil's function and what comes out, and reading that as a board.

use crate::marking::frame::Frame;
use crate::message::Message;
use crate::scan::excerpt;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum PythonValue {
    Number(f64),
    /// Or a tuple.
    List(Vec<PythonValue>),
    Boolean(bool),
    Text(String),
    None,
    /// Anything else, by the name of its type.
    Other(String),
}

/// A derived reader would try each variant in turn, and make a JavaScript error for each cell that is not the first.
impl<'de> Deserialize<'de> for PythonValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = PythonValue;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value of Python")
    }

    fn visit_f64<E>(self, number: f64) -> Result<PythonValue, E> {
        Ok(PythonValue::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<PythonValue, E> {
        Ok(PythonValue::Number(number as f64))
    }

    fn visit_bool<E>(self, is_true: bool) -> Result<PythonValue, E> {
        Ok(PythonValue::Boolean(is_true))
    }

    fn visit_str<E>(self, text: &str) -> Result<PythonValue, E> {
        Ok(PythonValue::Text(text.into()))
    }

    fn visit_unit<E>(self) -> Result<PythonValue, E> {
        Ok(PythonValue::None)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<PythonValue, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(PythonValue::List(items))
    }

    /// It comes as `{ type: "set" }`.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<PythonValue, A::Error> {
        Ok(PythonValue::Other(map.next_entry::<String, String>()?.unwrap_or_default().1))
    }
}

impl From<&Frame> for PythonValue {
    fn from(board: &Frame) -> Self {
        let row = |row: usize| Self::List(board.row(row).iter().map(|&cell| Self::Number(cell.into())).collect());
        Self::List((0..board.rows).map(row).collect())
    }
}

impl PythonValue {
    /// `True` and `False` are 1 and 0 in Python too.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Boolean(is_true) => Some(f64::from(u8::from(is_true))),
            _ => None,
        }
    }

    pub fn cell(&self) -> Option<u8> {
        self.number().filter(|&number| number == 0.0 || number == 1.0).map(|number| number as u8)
    }

    /// About as Python would write it.
    pub fn spelling(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::List(_) => "[…]".into(),
            Self::Boolean(true) => "True".into(),
            Self::Boolean(false) => "False".into(),
            Self::Text(text) => format!("'{}'", excerpt(text)),
            Self::None => "None".into(),
            Self::Other(name) => format!("<{}>", excerpt(name)),
        }
    }

    fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The number of rows, and the length of the first.
    pub fn size(&self) -> Option<(usize, usize)> {
        let rows = self.items()?;
        Some((rows.len(), rows.first()?.items()?.len()))
    }

    /// The board of this size that it is, or why it is none.
    pub fn board(&self, (rows, columns): (usize, usize)) -> Result<Frame, Message> {
        let mut board = Frame::empty(rows, columns);
        for (row, cells) in self.rows_of_size(rows, columns)?.into_iter().enumerate() {
            for (column, value) in cells.iter().enumerate() {
                board.set((row, column), value.cell().ok_or_else(|| not_a_cell(value, row, column))?);
            }
        }
        Ok(board)
    }

    fn rows_of_size(&self, rows: usize, columns: usize) -> Result<Vec<&[Self]>, Message> {
        let Some(items) = self.items() else {
            return Err(message!("The function returns “{0}”, but it should return a list of rows.", self.spelling()));
        };
        let Some(first) = items.first() else {
            return Err(message!("The function returns an empty list. Check that each new row is added to it."));
        };
        if items.iter().all(|item| item.number().is_some()) {
            return Err(message!(
                "The function returns one list of {0} numbers. It should return a list of rows, each a list of its own.",
                items.len()
            ));
        }
        if items.len() <= 3 && items.iter().any(|item| item.size() == Some((rows, columns))) {
            return Err(message!("The function returns the board inside a list or a tuple. Return the board alone."));
        }
        let mut found = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let cells = item.items().ok_or_else(|| {
                message!(
                    "Row {0} of the new board is “{1}”, but it should be a list of 0 and 1.",
                    index,
                    item.spelling()
                )
            })?;
            let first_length = first.items().map_or(0, <[Self]>::len);
            if cells.len() != first_length {
                return Err(message!(
                    "The new rows differ in length: row 0 has {0} cells, and row {1} has {2}.",
                    first_length,
                    index,
                    cells.len()
                ));
            }
            found.push(cells);
        }
        if (found.len(), found[0].len()) != (rows, columns) {
            return Err(message!(
                "The function is given {0} rows of {1} cells, but returns {2} rows of {3}.",
                rows,
                columns,
                found.len(),
                found[0].len()
            ));
        }
        Ok(found)
    }
}

fn not_a_cell(value: &PythonValue, row: usize, column: usize) -> Message {
    match value {
        PythonValue::None => message!(
            "The new cell [{0}][{1}] is None. A function gives None when it ends without reaching a return.",
            row,
            column
        ),
        PythonValue::Text(_) => message!(
            "The new cell [{0}][{1}] is the text “{2}”. Cells are the numbers 0 and 1, with no quotes.",
            row,
            column,
            value.spelling()
        ),
        _ => message!("The new cell [{0}][{1}] is “{2}”, but a cell is 0 or 1.", row, column, value.spelling()),
    }
}

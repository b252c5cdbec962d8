//! What the readers of all formats have in common.

use super::draft::Draft;
use crate::message::{Error, Result};
use crate::scan::lines;

/// Reads the cells of one format into a draft.
pub trait Reader {
    /// Takes some of `rest`, but no more than is quick to read. After an error, `rest` starts at the fault.
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()>;
    fn finish(&mut self, draft: &mut Draft) -> Result<()>;
}

/// A [`Reader::read`] for the formats that go line by line.
pub fn read_line(rest: &mut &str, visit: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let mut lines = lines(rest);
    visit(lines.next().unwrap_or_default())?;
    *rest = lines.rest;
    Ok(())
}

pub fn no_cells() -> Error {
    error!("There is no pattern here: the text has no cells.")
}

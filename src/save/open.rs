//! Opening any input: a file, a pasted link or a save.

use super::link;
use super::saved::{Opened, Saved};
use crate::format::{self, Loaded, Options};
use crate::message::Result;
use crate::rule::RuleBook;
use crate::slices::Slices;

pub async fn open(bytes: Vec<u8>, options: &Options, book: &RuleBook, slices: &Slices) -> Result<Opened> {
    match format::read(bytes, options, book, slices).await? {
        Loaded::Pattern(file, warnings) => Ok(Opened::file(file, warnings)),
        Loaded::Rule(tree) => Ok(Opened::Rule(tree)),
        Loaded::Link(text) => link::read_with(&text, options, book),
        Loaded::Save(bytes) => Saved::from_bytes(&bytes)?.loaded(options, book),
    }
}

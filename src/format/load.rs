//! Reading any input, in slices.

use std::rc::Rc;

use super::detect::{Detected, detect};
use super::draft::Draft;
use super::file::PatternFile;
use super::frame::unframed;
use super::gzip::{gunzip, is_gzip};
use super::limits::{LARGEST_FILE, SLICE};
use super::options::Options;
use super::picture::spread_warning;
use super::text;
use crate::message::{Message, Result};
use crate::rule::{RuleBook, RuleTree};
use crate::scan::WholeText;
use crate::slices::Slices;

/// What a save starts with. No text file starts with the first byte.
pub const SAVE_SIGNATURE: &[u8] = b"\x89VIV";

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Loaded {
    /// With what had to be guessed or left out, and whether it could have a grid of its own size.
    Pattern(PatternFile, Vec<Message>, bool),
    /// A rule file.
    Rule(Rc<RuleTree>),
    /// The text of a world that someone has written.
    Invention(String),
    /// Text that looks like a link, trimmed.
    Link(String),
    /// Bytes that start with the signature of a save.
    Save(Vec<u8>),
}

/// Reads a file or a pasted text of any format.
pub async fn read(bytes: Vec<u8>, options: &Options, book: &RuleBook, slices: &Slices) -> Result<Loaded> {
    if bytes.len() > LARGEST_FILE && !bytes.starts_with(SAVE_SIGNATURE) {
        return Err(error!("The file is larger than the limit of 64 MiB."));
    }
    if !is_gzip(&bytes) {
        return read_plain(bytes, options, book, slices).await;
    }
    let mut bytes = gunzip(bytes, &slices.part(0.0, 0.3)).await?;
    // Some servers pack a packed file again; more layers than that can only be a trap.
    if is_gzip(&bytes) {
        bytes = gunzip(bytes, &slices.part(0.3, 0.4)).await?;
    }
    read_plain(bytes, options, book, &slices.part(0.4, 1.0)).await
}

async fn read_plain(bytes: Vec<u8>, options: &Options, book: &RuleBook, slices: &Slices) -> Result<Loaded> {
    if bytes.starts_with(SAVE_SIGNATURE) {
        return Ok(Loaded::Save(bytes));
    }
    let mut text = text::decode(bytes, &slices.part(0.0, 0.05)).await?;
    let mut draft = Draft::new();
    if let Some((plain, is_spread)) = unframed(&text) {
        text = plain;
        if is_spread {
            draft.warn(spread_warning());
        }
    }
    let source = WholeText(&text);
    let (mut reader, body) = match detect(source, &mut draft, options, book)? {
        Detected::RuleFile(file) => return Ok(Loaded::Rule(RuleTree::read(source, file)?)),
        Detected::Invention(part) => {
            // Its lines keep their numbers.
            return Ok(Loaded::Invention("\n".repeat(source.line_of(part) as usize - 1) + part));
        }
        Detected::Link(link) => return Ok(Loaded::Link(link.into())),
        Detected::Cells(reader, body) => (reader, body),
    };
    let mut rest = body;
    let reading = slices.part(0.05, 0.75);
    while !rest.is_empty() {
        let goal = rest.len().saturating_sub(SLICE);
        let most_effort = draft.cells.effort() + SLICE;
        while rest.len() > goal && draft.cells.effort() < most_effort {
            reader.read(&mut rest, &mut draft).map_err(|error| source.blame(rest, error))?;
        }
        reading.rest(1.0 - rest.len() as f64 / body.len() as f64).await;
    }
    reader.finish(&mut draft)?;
    drop((reader, text));
    let (file, warnings, has_size) = draft.finish(options, book, &slices.part(0.75, 1.0)).await?;
    Ok(Loaded::Pattern(file, warnings, has_size))
}

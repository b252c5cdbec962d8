//! Reading any input, in slices.

use std::rc::Rc;

use super::detect::{Detected, detect};
use super::draft::Draft;
use super::gzip::Gunzip;
use super::{MIB, PatternFile, Reading, SAVE_SIGNATURE, text};
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use crate::rule::{Rule, RuleBook, RuleTree};
use crate::scan::{Source, lines};
use crate::slices::Slices;

const LARGEST_FILE: usize = 64 * MIB;
/// Bytes of text between looks at the clock.
pub(super) const SLICE: usize = 1 << 16;

#[derive(Clone, Default)]
pub struct Options {
    /// Takes the place of the rule that the input names.
    pub rule: Option<String>,
    /// For a paste: the rule if the input names none. The cells are then neither placed on a grid nor clipped to it.
    pub fallback: Option<Rule>,
    /// The answer to an error whose remedy is a reading.
    pub reading: Option<Reading>,
}

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Loaded {
    /// With what had to be guessed or left out.
    Pattern(PatternFile, Vec<Message>),
    /// A rule file.
    Rule(Rc<RuleTree>),
    /// Text that looks like a link, trimmed.
    Link(String),
    /// Bytes that start with the signature of a save.
    Save(Vec<u8>),
}

/// Reads the cells of one format.
pub(super) trait Reader {
    /// Takes some of `rest`. After an error, `rest` starts at the fault.
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()>;
    fn finish(&mut self, draft: &mut Draft) -> Result<Pattern>;
}

/// A [`Reader::read`] for the formats that go line by line.
pub(super) fn read_line(rest: &mut &str, visit: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let mut lines = lines(rest);
    visit(lines.next().unwrap_or_default())?;
    *rest = lines.rest;
    Ok(())
}

/// Reads a file or a pasted text of any format.
pub async fn read(bytes: Vec<u8>, options: &Options, book: &RuleBook, slices: &Slices) -> Result<Loaded> {
    if bytes.len() > LARGEST_FILE && !bytes.starts_with(SAVE_SIGNATURE) {
        return Err(error!("The file is larger than the limit of 64 MiB."));
    }
    if !Gunzip::recognises(&bytes) {
        return read_plain(bytes, options, book, slices).await;
    }
    let mut bytes = gunzip(bytes, &slices.part(0.0, 0.3)).await?;
    // Some servers pack a packed file again; more layers than that can only be a trap.
    if Gunzip::recognises(&bytes) {
        bytes = gunzip(bytes, &slices.part(0.3, 0.4)).await?;
    }
    read_plain(bytes, options, book, &slices.part(0.4, 1.0)).await
}

async fn gunzip(bytes: Vec<u8>, slices: &Slices) -> Result<Vec<u8>> {
    let mut gunzip = Gunzip::new(bytes);
    loop {
        if let Some(bytes) = gunzip.advance()? {
            return Ok(bytes);
        }
        slices.rest(gunzip.progress()).await;
    }
}

async fn read_plain(bytes: Vec<u8>, options: &Options, book: &RuleBook, slices: &Slices) -> Result<Loaded> {
    if bytes.starts_with(SAVE_SIGNATURE) {
        return Ok(Loaded::Save(bytes));
    }
    let text = text::decode(bytes)?;
    let source = Source(&text);
    let mut draft = Draft::new();
    let (mut reader, body) = match detect(source, &mut draft, options, book)? {
        Detected::RuleFile(file) => return Ok(Loaded::Rule(RuleTree::read(source, file)?)),
        Detected::Link(link) => return Ok(Loaded::Link(link.into())),
        Detected::Cells(reader, body) => (reader, body),
    };
    let mut rest = body;
    while !rest.is_empty() {
        let goal = rest.len().saturating_sub(SLICE);
        while rest.len() > goal {
            reader.read(&mut rest, &mut draft).map_err(|error| source.blame(rest, error))?;
        }
        slices.rest(1.0 - rest.len() as f64 / body.len() as f64).await;
    }
    let pattern = reader.finish(&mut draft)?;
    draft.finish(pattern, options, book)
}

//! Reading any input, in slices.

use std::ops::Range;
use std::rc::Rc;

use super::detect::{Detected, detect};
use super::draft::Draft;
use super::gzip::Gunzip;
use super::{MIB, Reading, Saved, link, text};
use crate::clock::Deadline;
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use crate::rule::{Rule, RuleBook, RuleTree};
use crate::scan::{Source, lines};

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
    Saved(Saved, Vec<Message>),
    /// A rule file.
    Rule(Rc<RuleTree>),
    /// A typed link to a world.
    World { name: String, settings: Vec<(String, String)> },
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

pub struct Loader {
    options: Options,
    stage: Stage,
    was_packed: bool,
    /// Links within links could go on until the stack runs out.
    is_within_link: bool,
}

enum Stage {
    Bytes(Vec<u8>),
    Inflating(Gunzip),
    Reading(Box<Body>),
}

struct Body {
    text: String,
    unread: Range<usize>,
    reader: Box<dyn Reader>,
    draft: Draft,
}

impl Loader {
    pub fn new(bytes: Vec<u8>, options: Options) -> Self {
        Self { options, stage: Stage::Bytes(bytes), was_packed: false, is_within_link: false }
    }

    pub(super) fn within_link(self) -> Self {
        Self { is_within_link: true, ..self }
    }

    pub(super) fn finish(mut self, book: &RuleBook) -> Result<Loaded> {
        loop {
            if let Some(loaded) = self.advance(book)? {
                return Ok(loaded);
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let inflating = if self.was_packed { 0.4 } else { 0.0 };
        match &self.stage {
            Stage::Bytes(_) => inflating,
            Stage::Inflating(gunzip) => inflating * gunzip.progress(),
            Stage::Reading(body) => {
                inflating + (1.0 - inflating) * body.unread.start as f64 / body.unread.end.max(1) as f64
            }
        }
    }

    /// Gives `None` if the deadline came first.
    pub fn resume(&mut self, book: &RuleBook, deadline: &Deadline) -> Result<Option<Loaded>> {
        loop {
            let loaded = self.advance(book)?;
            if loaded.is_some() || deadline.has_passed() {
                return Ok(loaded);
            }
        }
    }

    fn advance(&mut self, book: &RuleBook) -> Result<Option<Loaded>> {
        match &mut self.stage {
            Stage::Bytes(bytes) => {
                let bytes = std::mem::take(bytes);
                return self.open(bytes, book);
            }
            Stage::Inflating(gunzip) => {
                if let Some(bytes) = gunzip.advance()? {
                    // Some servers pack a packed file again; more layers than that can only be a trap.
                    let is_last_layer = gunzip.is_inner || !Gunzip::recognises(&bytes);
                    self.stage =
                        if is_last_layer { Stage::Bytes(bytes) } else { Stage::Inflating(Gunzip::inner(bytes)) };
                }
            }
            Stage::Reading(body) if body.unread.is_empty() => {
                let pattern = body.reader.finish(&mut body.draft)?;
                return body.draft.finish(pattern, &self.options, book).map(Some);
            }
            Stage::Reading(body) => body.read_slice()?,
        }
        Ok(None)
    }

    fn open(&mut self, bytes: Vec<u8>, book: &RuleBook) -> Result<Option<Loaded>> {
        if Saved::recognises(&bytes) {
            return Saved::from_bytes(&bytes)?.loaded(&self.options, book).map(Some);
        }
        if !self.was_packed && bytes.len() > LARGEST_FILE {
            return Err(error!("The file is larger than the limit of 64 MiB."));
        }
        if !self.was_packed && Gunzip::recognises(&bytes) {
            (self.stage, self.was_packed) = (Stage::Inflating(Gunzip::new(bytes)), true);
            return Ok(None);
        }
        let text = text::decode(bytes)?;
        let source = Source(&text);
        let mut draft = Draft::new();
        match detect(source, &mut draft, &self.options, book)? {
            Detected::RuleFile(file) => Ok(Some(Loaded::Rule(RuleTree::read(source, file)?))),
            Detected::Link(address) if self.is_within_link => Err(link::unknown(address)),
            Detected::Link(address) => link::read_with(address, &self.options, book).map(Some),
            Detected::Cells(reader, body) => {
                let start = source.before(body).len();
                let unread = start..start + body.len();
                self.stage = Stage::Reading(Box::new(Body { text, unread, reader, draft }));
                Ok(None)
            }
        }
    }
}

impl Body {
    fn read_slice(&mut self) -> Result<()> {
        let mut rest = &self.text[self.unread.clone()];
        let goal = rest.len().saturating_sub(SLICE);
        while rest.len() > goal {
            self.reader.read(&mut rest, &mut self.draft).map_err(|error| Source(&self.text).blame(rest, error))?;
        }
        self.unread.start = self.unread.end - rest.len();
        Ok(())
    }
}

/// Reads an input in one go.
pub fn read(bytes: &[u8], options: Options, book: &RuleBook) -> Result<Loaded> {
    Loader::new(bytes.to_vec(), options).finish(book)
}

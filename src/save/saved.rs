//! All that is on a board, as a link or a save holds it. `docs/formats.md` lays out the bytes.

use flate2::{Compression, write::ZlibEncoder};
use num_bigint::BigInt;

use crate::format::{
    self, About, InflateError, MIB, Options, Packer, PatternFile, SAVE_SIGNATURE as SIGNATURE, Unpacker,
    checked_generation, damaged,
};
use crate::message::{Error, Message, Result};
use crate::rule::{Rule, RuleBook, RuleTree, read_file};
use crate::slices::at_once;
use std::rc::Rc;

pub const VERSION: u8 = 1;
const LARGEST_INFLATED: usize = 1024 * MIB;

const CELLS: u8 = 0;
const CLASSIC: u8 = 1;
const WORLD: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub content: Content,
    pub view: Option<View>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Cells(PatternFile),
    /// One of the classic boards, by name.
    Classic(String, PatternFile),
    /// The world's own bytes, which carry their own version.
    World(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The middle, in 256ths of a cell.
    pub x: BigInt,
    pub y: BigInt,
    /// The base-2 logarithm of the CSS pixels to a cell. It is kept to the nearest 1/65,536.
    pub zoom: f64,
}

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Opened {
    /// With what had to be guessed or left out.
    Saved(Saved, Vec<Message>),
    /// A rule file.
    Rule(Rc<RuleTree>),
    /// A typed link to a world.
    World { name: String, settings: Vec<(String, String)> },
}

impl Opened {
    pub(super) fn file(file: PatternFile, warnings: Vec<Message>) -> Self {
        Self::Saved(Saved { content: Content::Cells(file), view: None }, warnings)
    }
}

const ZOOM_STEPS: f64 = 65536.0;
const LARGEST_BLOCK: usize = u16::MAX as usize;

pub fn from_newer_version() -> Error {
    error!("This link or save comes from a newer version of Vivarium. Reload the page to update it.")
}

pub fn link_is_cut_off() -> Error {
    error!("The link is cut off: chat and mail programs shorten long ones. Ask for the whole link, or for the file.")
}

#[inline(never)]
pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    at_once(async |slices| format::deflate(bytes, slices).await)
}

/// A small save goes into one stored block, so that a first visit need not download the compressor.
fn quickly_deflated(bytes: &[u8]) -> Vec<u8> {
    if bytes.len() > LARGEST_BLOCK { deflated(bytes) } else { stored(bytes) }
}

/// A zlib stream whose blocks are not compressed.
fn stored(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::none());
    std::io::Write::write_all(&mut encoder, bytes).and_then(|()| encoder.finish()).unwrap_or_default()
}

impl Saved {
    /// For autosaves, which must be quick rather than small.
    pub fn to_bytes(&self) -> Vec<u8> {
        [SIGNATURE, &[VERSION], &self.packed(quickly_deflated).0].concat()
    }

    /// For when the compressor cannot be downloaded.
    pub fn to_uncompressed_bytes(&self) -> Vec<u8> {
        [SIGNATURE, &[VERSION], &self.packed(stored).0].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self> {
        match &bytes[SIGNATURE.len()..] {
            [VERSION, packed @ ..] => Self::unpacked(packed, LARGEST_INFLATED)
                .map_err(|error| if error == link_is_cut_off() { damaged() } else { error }),
            [] => Err(damaged()),
            _ => Err(from_newer_version()),
        }
    }

    /// The deflated stream, and its size before that.
    pub(super) fn packed(&self, deflate: fn(&[u8]) -> Vec<u8>) -> (Vec<u8>, usize) {
        let mut packer = Packer::default();
        packer.number(self.view.is_some().into());
        if let Some(View { x, y, zoom }) = &self.view {
            packer.big(x).big(y).big(&((zoom * ZOOM_STEPS).round() as i64).into());
        }
        match &self.content {
            Content::World(bytes) => packer.byte(WORLD).0.extend(bytes),
            Content::Cells(file) => file.pack(packer.byte(CELLS)),
            Content::Classic(name, file) => file.pack(packer.byte(CLASSIC).text(name)),
        }
        (deflate(&packer.0), packer.0.len())
    }

    pub(super) fn unpacked(packed: &[u8], limit: usize) -> Result<Self> {
        let bytes =
            at_once(async |slices| format::inflate(packed, limit, slices).await).map_err(|error| match error {
                InflateError::CutOff => link_is_cut_off(),
                InflateError::TooLarge => {
                    error!("The link or save inflates to more than the limit of {0} MiB.", limit / MIB)
                }
                InflateError::Damaged => damaged(),
            })?;
        let from = &mut Unpacker(&bytes);
        let mut view = None;
        if from.number_up_to(1)? == 1 {
            let (x, y) = (from.big()?, from.big()?);
            let zoom = i64::try_from(&from.big()?).map_err(|_| damaged())? as f64 / ZOOM_STEPS;
            view = Some(View { x, y, zoom });
        }
        let content = match from.byte()? {
            CELLS => Content::Cells(PatternFile::unpacked(from)?),
            CLASSIC => Content::Classic(from.text()?.into(), PatternFile::unpacked(from)?),
            WORLD => Content::World(from.0.to_vec()),
            _ => return Err(from_newer_version()),
        };
        Ok(Self { content, view })
    }

    pub(super) fn loaded(mut self, options: &Options, book: &RuleBook) -> Result<Opened> {
        let mut warnings = Vec::new();
        if let Content::Cells(document) | Content::Classic(_, document) = &mut self.content {
            if let Some(rule) = &options.rule {
                let mut book = book.clone();
                book.remember(&document.rule);
                document.rule = Rule::parse(rule, &book)?;
            }
            document.fit_to_rule(options, &mut warnings)?;
        }
        Ok(Opened::Saved(self, warnings))
    }
}

impl PatternFile {
    fn pack(&self, packer: &mut Packer) {
        let About { name, author, comments } = &self.about;
        let rule = if self.rule == Rule::life() { String::new() } else { self.rule.to_string() };
        packer.text(&rule).text(self.rule.source().unwrap_or_default()).big(&self.generation.clone().into());
        packer.text(name).text(author).number(comments.len() as u64);
        for comment in comments {
            packer.text(comment);
        }
        packer.0.extend(at_once(async |slices| format::pack_cells_tightly(&self.pattern, slices).await));
    }

    fn unpacked(from: &mut Unpacker) -> Result<Self> {
        const MOST_COMMENTS: u64 = 1 << 20;
        let (rule, source) = (from.text()?, from.text()?);
        // The reader's own rule files must not change what a link means.
        let mut book = RuleBook::default();
        if !source.is_empty() {
            book.add(read_file(&format::decode_text(source.into())?)?);
        }
        let rule = if rule.is_empty() { Rule::life() } else { Rule::parse(rule, &book)? };
        let generation = checked_generation(from.big()?.into_parts().1)?;
        let mut about = About { name: from.text()?.into(), author: from.text()?.into(), comments: Vec::new() };
        for _ in 0..from.number_up_to(MOST_COMMENTS)? {
            about.comments.push(from.text()?.into());
        }
        Ok(Self {
            pattern: at_once(async |slices| format::unpack_cells(from.0, slices).await)?,
            rule,
            generation,
            about,
        })
    }
}

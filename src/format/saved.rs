//! All that is on a board, as a link or a save holds it. `docs/formats.md` lays out the bytes.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use num_bigint::BigInt;

use super::draft::checked_generation;
use super::gzip::LARGEST_INFLATED;
use super::packing::{Packer, Unpacker, damaged};
use super::{About, Document, Loaded, MIB, Options, packed_cells, text};
use crate::message::{Error, Result};
use crate::rule::{Rule, RuleBook, read_file};

pub const VERSION: u8 = 1;
/// No text file starts with the first byte.
const SIGNATURE: &[u8] = b"\x89VIV";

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
    Cells(Document),
    /// One of the classic boards, by name.
    Classic(String, Document),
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

const ZOOM_STEPS: f64 = 65536.0;
const LARGEST_BLOCK: usize = u16::MAX as usize;

pub fn from_newer_version() -> Error {
    error!("This link or save comes from a newer version of Vivarium. Reload the page to update it.")
}

pub fn link_is_cut_off() -> Error {
    error!("The link is cut off: chat and mail programs shorten long ones. Ask for the whole link, or for the file.")
}

/// Trying hard takes seconds on megabytes, which make no usable link anyway.
#[inline(never)]
pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, if bytes.len() > usize::from(u16::MAX) { 1 } else { 9 })
}

/// A small save goes into one stored block, so that a first visit need not download the compressor.
fn quickly_deflated(bytes: &[u8]) -> Vec<u8> {
    if bytes.len() > LARGEST_BLOCK { deflated(bytes) } else { stored(bytes) }
}

/// A zlib stream whose blocks are not compressed.
fn stored(bytes: &[u8]) -> Vec<u8> {
    let mut stream = vec![0x78, 1];
    let mut blocks = bytes.chunks(LARGEST_BLOCK);
    while let Some(block) = blocks.next() {
        let [low, high] = (block.len() as u16).to_le_bytes();
        let is_last = blocks.len() == 0;
        stream.extend_from_slice(&[is_last.into(), low, high, !low, !high]);
        stream.extend_from_slice(block);
    }
    stream.extend_from_slice(&mz_adler32_oxide(MZ_ADLER32_INIT, bytes).to_be_bytes());
    stream
}

impl Saved {
    pub(super) fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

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
            [VERSION, packed @ ..] => Self::unpacked(packed, 4 * LARGEST_INFLATED)
                .map_err(|error| if error == link_is_cut_off() { damaged() } else { error }),
            [] => Err(damaged()),
            _ => Err(from_newer_version()),
        }
    }

    /// The smaller of the two forms once deflated, and its size before that.
    pub(super) fn packed(&self, deflate: fn(&[u8]) -> Vec<u8>) -> (Vec<u8>, usize) {
        let mut packer = Packer::default();
        packer.number(self.view.is_some().into());
        if let Some(View { x, y, zoom }) = &self.view {
            packer.big(x).big(y).big(&((zoom * ZOOM_STEPS).round() as i64).into());
        }
        let (start, forms) = match &self.content {
            Content::World(bytes) => (packer.number(WORLD.into()), [Some(bytes.clone()), None]),
            Content::Cells(document) => (packer.number(CELLS.into()), document.forms()),
            Content::Classic(name, document) => (packer.number(CLASSIC.into()).text(name), document.forms()),
        };
        let pack = |form: Vec<u8>| {
            let whole = [&start.0[..], &form].concat();
            (deflate(&whole), whole.len())
        };
        forms.into_iter().flatten().map(pack).min_by_key(|(packed, _)| packed.len()).unwrap_or_default()
    }

    pub(super) fn unpacked(packed: &[u8], limit: usize) -> Result<Self> {
        let bytes = decompress_to_vec_zlib_with_limit(packed, limit).map_err(|error| match error.status {
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => link_is_cut_off(),
            TINFLStatus::HasMoreOutput => {
                error!("The link or save inflates to more than the limit of {0} MiB.", limit / MIB)
            }
            _ => damaged(),
        })?;
        let from = &mut Unpacker(&bytes);
        let mut view = None;
        if from.number_up_to(1)? == 1 {
            let (x, y) = (from.big()?, from.big()?);
            let zoom = i64::try_from(&from.big()?).map_err(|_| damaged())? as f64 / ZOOM_STEPS;
            view = Some(View { x, y, zoom });
        }
        let content = match from.byte()? {
            CELLS => Content::Cells(Document::unpacked(from)?),
            CLASSIC => Content::Classic(from.text()?.into(), Document::unpacked(from)?),
            WORLD => Content::World(from.0.to_vec()),
            _ => return Err(from_newer_version()),
        };
        Ok(Self { content, view })
    }

    pub(super) fn loaded(mut self, options: &Options, book: &RuleBook) -> Result<Loaded> {
        let mut warnings = Vec::new();
        if let Content::Cells(document) | Content::Classic(_, document) = &mut self.content {
            if let Some(rule) = &options.rule {
                let mut book = book.clone();
                book.remember(&document.rule);
                document.rule = Rule::parse(rule, &book)?;
            }
            document.fit_to_rule(options, &mut warnings)?;
        }
        Ok(Loaded::Saved(self, warnings))
    }
}

impl Document {
    fn forms(&self) -> [Option<Vec<u8>>; 2] {
        let mut packer = Packer::default();
        let About { name, author, comments } = &self.about;
        let rule = if self.rule == Rule::life() { String::new() } else { self.rule.to_string() };
        packer.text(&rule).text(self.rule.source().unwrap_or_default()).big(&self.generation.clone().into());
        packer.text(name).text(author).number(comments.len() as u64);
        for comment in comments {
            packer.text(comment);
        }
        let forms = [packed_cells::as_runs(&self.pattern), Some(packed_cells::as_tree(&self.pattern))];
        forms.map(|cells| cells.map(|cells| [&packer.0[..], &cells].concat()))
    }

    fn unpacked(from: &mut Unpacker) -> Result<Self> {
        const MOST_COMMENTS: u64 = 1 << 20;
        let (rule, source) = (from.text()?, from.text()?);
        // The reader's own rule files must not change what a link means.
        let mut book = RuleBook::default();
        if !source.is_empty() {
            book.add(read_file(&text::decode(source.into())?)?);
        }
        let rule = if rule.is_empty() { Rule::life() } else { Rule::parse(rule, &book)? };
        let generation = checked_generation(from.big()?.into_parts().1)?;
        let mut about = About { name: from.text()?.into(), author: from.text()?.into(), comments: Vec::new() };
        for _ in 0..from.number_up_to(MOST_COMMENTS)? {
            about.comments.push(from.text()?.into());
        }
        Ok(Self { pattern: packed_cells::read(from)?, rule, generation, about })
    }
}

//! Between bytes and patterns: files, pasted text, and the packed cells of links and saves.
//!
//! [`read`] inflates, decodes the text, tells the format by content, and then runs that format's reader, which
//! fills in a `Draft`. Whatever a reader does not understand is an error, and whatever it has to guess is a warning.

mod apgcode;
mod detect;
mod draft;
mod gzip;
mod link_text;
mod listing;
mod load;
mod macrocell;
mod mcell;
mod packed_cells;
mod packing;
mod picture;
mod rle;
mod rle_header;
mod runs;
mod table;
mod text;
mod write;
mod zlib;

pub use apgcode::shape_of as apgcode_shape;
pub use draft::checked_generation;
pub use link_text::is_address;
pub use load::{Loaded, Options, read};
pub use packed_cells::{pack_cells, pack_cells_tightly, unpack_cells};
pub use packing::{Packer, Unpacker, damaged};
pub use table::Reading;
pub use text::decode as decode_text;
pub use write::{Format, write};
pub use zlib::{InflateError, deflate, inflate};

use crate::pattern::Pattern;
use crate::rule::Rule;
use num_bigint::BigUint;

pub const MIB: usize = 1 << 20;
/// What a save starts with. No text file starts with the first byte.
pub const SAVE_SIGNATURE: &[u8] = b"\x89VIV";

/// What a pattern file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternFile {
    pub pattern: Pattern,
    pub rule: Rule,
    pub generation: BigUint,
    pub about: About,
}

/// What people have written about a pattern. It is only ever text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub name: String,
    pub author: String,
    pub comments: Vec<String>,
}

impl PatternFile {
    pub fn new(pattern: Pattern, rule: Rule) -> Self {
        Self { pattern, rule, generation: BigUint::ZERO, about: About::default() }
    }
}

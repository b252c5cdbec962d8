//! Between bytes and patterns: files, pasted text, links and saves.
//!
//! A [`Loader`] inflates, decodes the text, tells the format by content, and then runs that format's reader, which
//! fills in a `Draft`. Whatever a reader does not understand is an error, and whatever it has to guess is a warning.

mod apgcode;
mod detect;
mod draft;
mod gzip;
mod link;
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
mod saved;
mod table;
mod text;
mod write;

pub use apgcode::shape_of as apgcode_shape;
pub use link::read_link;
pub use load::{Loaded, Loader, Options, read};
pub use packing::{Packer, Unpacker, damaged};
pub use saved::{Content, Saved, View};
pub use table::Reading;
pub use write::{Format, write};

use crate::pattern::Pattern;
use crate::rule::Rule;
use num_bigint::BigUint;

const MIB: usize = 1 << 20;

/// What a pattern file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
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

impl Document {
    pub fn new(pattern: Pattern, rule: Rule) -> Self {
        Self { pattern, rule, generation: BigUint::ZERO, about: About::default() }
    }
}

//! Between bytes and patterns: files, pasted text, and the packed cells of links and saves.
//!
//! [`read`] inflates, decodes the text, tells the format by content, and then runs that format's reader, which
//! fills in a `Draft`. Whatever a reader does not understand is an error, and whatever it has to guess is a warning.

mod apgcode;
mod caveat;
mod course_commands;
mod decimal;
mod detect;
mod draft;
mod file;
mod frame;
mod gzip;
mod invention_text;
mod limits;
mod lines;
mod link_text;
mod listing;
mod load;
mod macrocell;
mod mcell;
mod mcell_rule;
mod numbering;
mod options;
mod packed_cells;
mod packing;
mod picture;
mod preamble;
mod quoting;
mod read_back;
mod reader;
mod rle;
mod rle_header;
mod runs;
mod script;
mod table;
mod text;
mod write;
mod zlib;

pub use apgcode::shape_of as apgcode_shape;
pub use caveat::caveat;
pub use decimal::Decimal;
pub use draft::lacks_size;
pub use file::{About, PatternFile};
pub use gzip::is_gzip;
pub use invention_text::may_be_invention;
pub use limits::MIB;
pub use link_text::is_address;
pub use load::{Loaded, SAVE_SIGNATURE, read};
pub use options::{Edges, Options, Reading};
pub use packed_cells::{can_be_unpacked, pack_cells, pack_cells_tightly, unpack_cells};
pub use packing::{Packer, Unpacker, damaged};
pub use read_back::reading_warning;
pub use script::{LONGEST_LABEL, Label, MOST_LABELS, Playback, Script};
pub use text::{decode as decode_text_in_slices, decode_at_once as decode_text};
pub use write::{Format, write};
pub use zlib::{InflateError, deflate, inflate};

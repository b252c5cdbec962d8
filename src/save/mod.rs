//! Links and saves: all that is on a board, as text or as bytes.

mod link;
mod open;
mod saved;

pub use link::read_link;
pub use open::open;
pub use saved::{Content, Opened, Saved, View};

//! One moment of a pattern or a world, the edits that change it, and running it. Nothing here has a history.

mod edit;
mod moment;
mod piece;
mod piece_labels;
mod restart;
mod running;
mod shape;
mod soup;

pub use edit::{Edit, check_area, check_reach, out_of_reach};
pub use moment::{Cells, Moment};
pub use piece::{Blend, Piece};
pub use piece_labels::PieceLabels;
pub use restart::{DEFAULT_SEED, TypedSettings, take_seed};
pub use running::Sim;
pub use shape::{Drawing, Images, Shape};
pub use soup::soup;

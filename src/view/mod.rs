//! What changes the picture and never the cells: the look, the colours, and a piece that hovers above the board.

mod emoji;
mod future;
mod picture;

pub use future::Future;
pub use picture::View;

//! What changes the picture and never the cells: the look, the colours, and a piece that hovers above the board.

mod emoji;
mod held;
mod picture;

pub use held::Held;
pub use picture::View;

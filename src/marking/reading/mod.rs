//! Finding the boards in what a program has printed. Nothing here decides whether they are right.
//!
//! No style of printing is known by name. The text becomes the lines that a terminal would show. Each likely line then
//! proposes `Template`s for a row, those that read the most are kept, and their rows are grouped into boards. The
//! result is a few `Layout`s, among which the caller chooses by how well the boards follow from one another.

mod boards;
mod labels;
mod layout;
mod lists;
mod numbering;
mod rows;
mod screen;
mod search;
mod sheet;
mod spelling;
mod symbols;
mod tally;
mod template;

pub use boards::only_one_generation;
pub use layout::{Layout, Note};
pub use numbering::{Numbering, has_generation_word, without_digits};
pub use search::layouts;
pub use template::LEAST_CELLS;

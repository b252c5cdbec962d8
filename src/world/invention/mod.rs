//! The language in which people write worlds. `docs/language.md` describes it, and `invented` runs it.

mod blanks;
mod declarations;
pub mod editing;
mod grammar;
mod line;
mod lookup;
mod read;
mod starters;
mod succession;
mod suggestions;
mod term;
mod value;
mod words;
mod write;

pub use grammar::Form;
pub use starters::{BLANK, STARTERS, Translations};
pub use succession::Successors;
pub use term::{Sort, Term, Way};
pub use value::{InventedLand, Invention, MOST_KINDS, MOST_REACH, Phrase, Quantity, Sentence, Slider, WHOLE_SHARE};

/// Links and saves hold an invention's text, so this must go up with any change to how a text is read or run.
/// A text of an earlier version means the same in this one.
pub const VERSION: u8 = 2;

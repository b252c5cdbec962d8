//! The language in which people write worlds. `docs/inventions.md` describes it, and `invented` runs it.

pub mod editing;
mod grammar;
mod line;
mod read;
mod starters;
mod value;
mod words;
mod write;

pub use starters::{BLANK, STARTERS, Translations};
pub use value::{Amount, Form, Invention, MOST_KINDS, Phrase, Sentence, Slider};

/// Links and saves hold an invention's text, so this must go up with any change to how a text is read or run.
pub const VERSION: u8 = 1;

//! What a command or a task says that it has done, so that nobody need guess.

use super::history::Framing;
use crate::format::Playback;
use crate::message::Message;
use crate::numbers::Big;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// Another document has taken the board.
    Opened {
        /// Tells the documents of one board apart, as the parts of their saves do.
        document: u32,
        cause: Cause,
        framing: Option<Framing>,
        /// What the script in its comments asks for, if it brings no view of its own.
        playback: Option<Playback>,
        /// What had to be guessed or left out.
        warnings: Vec<Message>,
        /// Whether it is a picture that could be opened on a grid of its own size.
        has_size: bool,
        /// Whether it goes on with the assignment of the document before it.
        keeps_assignment: bool,
    },
    /// The cells of this generation and of later ones have changed.
    Edited {
        from: Big,
        /// Whether it is undone together with the edit before it.
        continues: bool,
        /// What the change has cost.
        losses: Vec<Message>,
    },
    /// Undo or Redo has brought back another state. If it lies on another timeline, the cells may differ `from` there on.
    Reverted { from: Option<Big> },
    /// The name, the comments or a world's colouring has changed.
    Annotated,
    /// The board has set out for another generation.
    Moved,
    /// A rule file is now known by its name.
    RuleAdded { name: String, source: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Clear,
    Random,
    /// A file, a text, or a world by its name.
    File,
    /// The link in the page's address.
    Link,
    /// A save of the page's own.
    Save,
    /// The history was full, so the same cells go on in a new document.
    Overflow,
    /// A practice board, which is never saved, stands in for the person's own.
    Practice,
    /// A pupil's work stands in for the teacher's own, and is not saved either.
    Review,
    /// The person's own document is back after practice.
    Return,
}

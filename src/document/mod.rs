//! One piece of work: its start, all that has been done to it, and the moment that is on the board.
//!
//! The `History` is plain data, and is all that a save needs. The cells follow from it: a `Playhead` starts at the
//! first moment and runs along the `Timeline`, making each edit in its generation. Snapshots only shorten that run, so
//! any of them can be dropped. Undo, Back and opening a save all set the history's present, and let the playhead catch up.

mod event;
mod history;
mod pace;
mod playhead;
mod present;
mod snapshots;
mod timeline;
mod travel;
mod undo;

pub use event::{Cause, Event};
pub use history::{Framing, History, Notes};
pub use playhead::Playhead;
pub use present::Document;
pub use timeline::{EditId, Entry, START, Snapshot};
pub use undo::{State, Undo};

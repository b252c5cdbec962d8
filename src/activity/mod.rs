//! What can lie beside a board's timeline: an experiment, a puzzle, a soup search, the marks of a printout, a
//! step of the lesson's exercise, or a pupil's program.
//!
//! Each has its schema, its limits and its logic here. A document holds an activity as the JSON text that it came with,
//! so that one which this version cannot read is still saved and shared whole.

pub mod assignment;
pub mod exercise;
pub mod experiment;
pub mod printout;
mod program;
pub mod puzzle;
mod query;
pub mod search;
mod stored;

pub use program::PupilProgram;
pub use query::{ActivityAnswer, ActivityQuery};
pub use stored::{Activity, hides_trails, is_exercise, is_printout, is_program};

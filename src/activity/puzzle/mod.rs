//! Puzzles, and judging an attempt at one.
//!
//! The puzzle's board is a timeline's start, and the attempt is the edits of its first generation. Nothing else in a link
//! is believed: not a later edit, and not a snapshot.

mod allowance;
mod goal;
mod numbers;
mod stored;

pub use allowance::MOST_CHANGED_CELLS;
pub use goal::MOST_GENERATIONS;
pub use stored::{LONGEST_TEXT, Puzzle};
#[cfg(test)]
pub use {
    allowance::Allowance,
    goal::{Aim, Goal},
};

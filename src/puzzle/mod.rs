//! Judging an attempt at a puzzle. The puzzle's board is a timeline's start, and the attempt is the edits of its first
//! generation. Nothing else in a link is believed: not a later edit, and not a snapshot.

mod allowance;
mod goal;

pub use allowance::Allowance;
#[cfg(test)]
pub use goal::Aim;
pub use goal::Goal;

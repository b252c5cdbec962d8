//! The Rust tests. They build as part of the crate, because most hold its private parts against an oracle.

mod board;
pub mod cells;
mod format;
mod pattern;
mod rule;
mod worlds;

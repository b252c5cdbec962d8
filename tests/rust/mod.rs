//! The Rust tests. They build as part of the crate, because most hold its private parts against an oracle.

pub mod cells;
mod format;
mod pattern;
mod rule;
mod worlds;

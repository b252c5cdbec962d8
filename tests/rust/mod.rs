//! The Rust tests. They build as part of the crate, because most hold its private parts against an oracle.

mod analysis;
mod board;
pub mod cells;
mod engine;
mod format;
pub mod oracle;
mod pattern;
mod rule;
mod worlds;

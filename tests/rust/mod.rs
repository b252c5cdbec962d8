//! The Rust tests. They build as part of the crate, because most hold its private parts against an oracle.

mod activity;
mod analysis;
pub mod board;
pub mod cells;
mod class;
mod engine;
mod format;
mod marking;
pub mod oracle;
mod pattern;
mod rule;
pub mod save;
mod worlds;

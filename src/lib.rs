//! Conway's Game of Life and its relatives. `docs/architecture.md` describes how the modules fit together.

#[macro_use]
mod message;

mod clock;
mod engine;
mod format;
mod kernel;
mod pattern;

mod rule;
mod scan;
mod world;

#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;

pub use message::Error;

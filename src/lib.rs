//! Conway's Game of Life and its relatives. `docs/architecture.md` describes how the modules fit together.

// Much is reached only from `wasm`, so it is the wasm build that tells what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[macro_use]
mod message;

mod analysis;
mod board;
mod clock;
mod engine;
mod format;
mod kernel;
mod pattern;

mod render;
mod rule;
mod save;
mod scan;
#[allow(dead_code, reason = "its users follow")]
mod slices;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod world;

#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;

pub use analysis::{Identity, Kind};
pub use board::{Board, Extent, Status};
pub use message::Error;

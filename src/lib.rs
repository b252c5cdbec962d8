//! Conway's Game of Life and its relatives. `docs/architecture.md` describes how the modules fit together.

// Much is reached only from `wasm`, so it is the wasm build that tells what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[macro_use]
extern crate vivarium_cells;

mod activity;
mod analysis;
mod board;
mod document;
mod format;
mod numbers;
mod save;
mod search;
mod sim;
mod task;
mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod world;

#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;

use vivarium_cells::{clock, engine, kernel, message, pattern, render, rule, scan, slices};

pub use analysis::{Identity, Kind};
pub use board::{Board, Extent, Status};
pub use message::Error;

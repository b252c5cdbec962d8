//! Conway's Game of Life and its relatives. `docs/architecture.md` describes how the modules fit together.

// Much is reached only from `wasm`, so it is the wasm build that tells what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[macro_use]
extern crate vivarium_cells;

mod activity;
mod analysis;
mod board;
mod class;
mod document;
mod format;
mod marking;
mod numbers;
mod save;
mod search;
mod sim;
mod task;
mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod world;

#[cfg(any(test, fuzzing))]
#[path = "../tests/rust/calls.rs"]
mod calls;
#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;

use vivarium_cells::{clock, engine, kernel, message, pattern, render, rule, scan, slices};

/// The crate promises nothing to Rust callers. The public `Board` is in `www/runtime/board.ts`.
#[cfg(any(test, fuzzing))]
pub use board::{Board, Status};
use message::Error;

//! Cells, their rules, and running and drawing them: all that must be fast.
//!
//! It is a crate of its own so that it can be compiled for speed, and the rest of Vivarium for size. It promises
//! nothing to any other user.

#[macro_use]
pub mod message;

pub mod clock;
pub mod engine;
pub mod kernel;
pub mod pattern;
pub mod render;
pub mod rule;
pub mod scan;
pub mod slices;

use message::Error;

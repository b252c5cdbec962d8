//! A document on a board, with its view and its rule files: all that the page, the program and Rust callers see.
//!
//! It has three ways in. A `Command` changes it and answers with events, a `Query` changes nothing, and a `Request`
//! starts a task. The public methods of [`Board`] are those three, run to their end.

mod command;
mod edit;
mod invent;
mod open;
mod piece;
mod public;
mod query;
mod request;
mod rule;
mod rule_files;
mod run;
mod state;
mod transcript;
mod worlds;

pub use public::{Extent, Status};
pub(crate) use request::{Done, Output};
pub use state::Board;
pub(crate) use transcript::Transcript;
#[cfg(test)]
pub(crate) use {
    command::Command,
    request::Request,
    rule::{CountsChange, RuleChange},
};

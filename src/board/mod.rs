//! A document on a board, with its view and its rule files: all that the page and the program see.
//!
//! It has three ways in. A `Command` changes it and answers with events, a `Query` changes nothing, and a `Request`
//! starts a task.

mod command;
mod edit;
mod invent;
mod open;
mod piece;
mod program;
mod query;
mod request;
mod rule;
mod rule_files;
mod run;
mod stamping;
mod state;
mod status;
mod transcript;
mod worlds;

pub(crate) use command::Command;
pub(crate) use request::{Done, Output};
#[cfg(test)]
pub(crate) use rule::{CountsChange, RuleChange};
pub use state::Board;
pub(crate) use transcript::Transcript;
#[cfg(test)]
pub(crate) use worlds::{WorldHistory, guides};
#[cfg(test)]
pub(crate) use {
    program::ProgramStep,
    query::{Answer, Query},
};
#[cfg(any(test, fuzzing))]
pub use {request::Request, status::Status};

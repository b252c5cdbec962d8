//! What is said of a pupil's program.

use super::errors::{PythonFailure, failure_in_words};
use super::value::PythonValue;
use crate::marking::frame::{Frame, Place};
use crate::marking::judging::{EdgeKind, Slip};
use crate::marking::slip_words::{advice, short_name};
use crate::message::Message;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramVerdict {
    pub is_right: bool,
    pub summary: Message,
    pub details: Vec<Message>,
    /// The names of the slips that are sure, for programs.
    pub slips: Vec<&'static str>,
    /// What is wrong in a few words each, to count across a class.
    pub causes: Vec<&'static str>,
    /// Those under which it is right.
    pub edges: Vec<EdgeKind>,
    /// What it was judged against, and the rule that it follows instead if that is its only slip.
    pub rule: String,
    pub other_rule: Option<String>,
    /// Of an error.
    pub line: Option<u32>,
    /// The function that takes a board to the next generation, if there is one.
    pub stepper: Option<String>,
    /// The rows and columns of the only boards that it works on.
    pub size: Option<(usize, usize)>,
    pub example: Option<ProgramExample>,
}

/// A call that goes wrong.
#[derive(Default, Serialize, Tsify)]
pub struct ProgramExample {
    /// A printout has none.
    pub function: Option<String>,
    #[tsify(type = "unknown[]")]
    pub arguments: Vec<PythonValue>,
    /// Each is a list of rows, or is empty where there is no such board.
    pub before: Vec<Vec<u8>>,
    pub yours: Vec<Vec<u8>>,
    pub right: Vec<Vec<u8>>,
    /// The rows and columns of the wrong cells, or of the one whose neighbours were to be counted.
    pub cells: Vec<(usize, usize)>,
}

pub fn rows_of(board: &Frame) -> Vec<Vec<u8>> {
    (0..board.rows).map(|row| board.row(row).to_vec()).collect()
}

impl ProgramExample {
    pub fn of_call(function: &str, before: &Frame) -> Self {
        Self {
            function: Some(function.into()),
            arguments: vec![before.into()],
            before: rows_of(before),
            ..Self::default()
        }
    }

    pub fn comparing(self, yours: &Frame, right: &Frame) -> Self {
        let cells: Vec<Place> = yours.differences(right);
        Self { yours: rows_of(yours), right: rows_of(right), cells, ..self }
    }
}

impl ProgramVerdict {
    pub fn right(summary: Message) -> Self {
        Self { is_right: true, causes: Vec::new(), ..Self::wrong(summary, "") }
    }

    pub fn wrong(summary: Message, cause: &'static str) -> Self {
        Self {
            is_right: false,
            summary,
            details: Vec::new(),
            slips: Vec::new(),
            causes: vec![cause],
            edges: Vec::new(),
            rule: String::new(),
            other_rule: None,
            line: None,
            stepper: None,
            size: None,
            example: None,
        }
    }

    pub fn of_failure(failure: &PythonFailure) -> Self {
        let (summary, details) = failure_in_words(failure);
        let cause = if failure.is_limit() { text!("never finishing") } else { text!("stopping with an error") };
        Self { details, line: failure.line, ..Self::wrong(summary, cause) }
    }

    /// There must be at least one.
    pub fn of_slips(slips: &[Slip]) -> Self {
        let mut details: Vec<Message> = slips.iter().flat_map(|&slip| advice_for_function(slip)).collect();
        let mut names: Vec<_> = slips.iter().map(|slip| slip.name()).collect();
        let mut causes: Vec<_> = slips.iter().map(|&slip| short_name(slip)).collect();
        names.dedup();
        causes.dedup();
        let summary = details.remove(0);
        Self { details, slips: names, causes, ..Self::wrong(summary, "") }
    }
}

fn advice_for_function(slip: Slip) -> Vec<Message> {
    match slip {
        Slip::NeverChanges { .. } => vec![
            message!("The function gives back the old board, so nothing changes."),
            message!("Check that it returns the new board, and that the cells are set with = and not ==."),
        ],
        Slip::WrapsOnly(_) => vec![advice(slip).remove(0), message!("Treat all four edges alike.")],
        _ => advice(slip),
    }
}

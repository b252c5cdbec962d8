//! What a pupil's `step` made of a board.

use super::errors::{PythonFailure, failure_in_words};
use super::exchange::{Asked, CallResult, Python};
use super::value::PythonValue;
use crate::marking::frame::Frame;
use crate::message::{Error, Message};

/// Why a call gave no board.
#[derive(Clone)]
pub enum NoBoard {
    Failure(PythonFailure),
    /// What is wrong with the value, and its size if it has rows.
    OddValue(Message, Option<(usize, usize)>),
}

#[derive(Clone)]
pub struct Outcome {
    pub before: Frame,
    pub after: Result<Frame, NoBoard>,
    pub returns_nothing: bool,
}

impl Outcome {
    fn new(before: Frame, result: &CallResult) -> Self {
        let after = match &result.failure {
            Some(failure) => Err(NoBoard::Failure(failure.clone())),
            None => {
                let value = if is_in_place(&before, result) { &result.argument } else { &result.returned };
                value.board(before.size()).map_err(|message| NoBoard::OddValue(message, value.size()))
            }
        };
        Self { before, after, returns_nothing: result.returned == PythonValue::None }
    }

    pub fn has_reached_limit(&self) -> bool {
        matches!(&self.after, Err(NoBoard::Failure(failure)) if failure.is_limit())
    }
}

/// A function that works in place may still return something, such as whether any cell has changed.
fn is_in_place(before: &Frame, result: &CallResult) -> bool {
    match result.returned {
        PythonValue::None | PythonValue::Boolean(_) => true,
        PythonValue::Number(_) => before.population() == 0 || result.argument != before.into(),
        _ => false,
    }
}

/// Gives fewer outcomes than boards if a call reaches a limit, but at least one.
pub fn try_boards(python: &mut Python, function: &str, boards: Vec<Frame>) -> Asked<Vec<Outcome>> {
    let results = python.call(function, 1, &|| boards.iter().map(|board| vec![board.into()]).collect())?;
    Ok(boards.into_iter().zip(results).map(|(board, result)| Outcome::new(board, result)).collect())
}

/// The second generations of these outcomes' boards, in a loop that hands the function its own result.
pub fn try_in_a_loop(python: &mut Python, function: &str, firsts: &[Outcome]) -> Asked<Vec<Outcome>> {
    let results = python.call(function, 2, &|| firsts.iter().map(|first| vec![(&first.before).into()]).collect())?;
    let second = |(first, result): (&Outcome, _)| Some(Outcome::new(first.after.clone().ok()?, result));
    Ok(firsts.iter().zip(results).filter_map(second).collect())
}

/// The next generation that a call has made of a board, read as the judge reads it.
pub fn board_from(before: Frame, result: &CallResult) -> Result<Frame, Error> {
    Outcome::new(before, result).after.map_err(|problem| match problem {
        NoBoard::Failure(failure) => failure_in_words(&failure).0.into(),
        NoBoard::OddValue(message, _) => message.into(),
    })
}

//! Marking the Life programs that pupils write.
//!
//! `reading` finds boards in a program's output, and `judging` holds boards against models of a program. Neither knows
//! the other. `check` tries the readings and lets the evidence choose, and `report` puts the verdict into words.
//! `function` calls a pupil's Python on boards of its own choosing, and has `judging` judge those.

mod attempt;
mod check;
mod corrections;
mod doubt;
mod evidence;
mod frame;
mod function;
mod judging;
mod margins;
mod marks;
mod reading;
mod recognise;
mod report;
mod run;
mod slip_words;

pub use check::{LONGEST_PRINTOUT, Marked, Outcome, check, transitions_of};
pub use corrections::Corrections;
pub use frame::Frame;
pub use function::{
    CallResult, LAST_STEP, PROGRAM_SIDES, ProgramEvidence, ProgramProgress, PythonValue, board_from, judge_program,
};
#[cfg(test)]
pub use function::{DefinedFunction, Namespace, ProgramVerdict, telling_boards};
pub use judging::{DEFAULT_START_SIZE, EdgeKind, Explanation, Sides, Slip, telling_start};
pub use marks::{Finding, Marks, Mistake, WrongCell};
pub use recognise::check_if_printout;
pub use report::{Grade, PrintoutReport};

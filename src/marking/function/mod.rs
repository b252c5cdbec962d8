//! Judging a pupil's Python by calling its functions.
//!
//! Python runs elsewhere, so judging is an exchange: `judge` is given all that the program has done so far, and gives
//! either a verdict or the next thing to run. It keeps no state, and asks the same questions in the same order each time.

mod boards;
mod errors;
mod exchange;
mod first_steps;
mod judge;
mod outcome;
mod printed;
mod shrink;
mod sizes;
mod value;
mod verdict;
mod whole_board;

#[cfg(test)]
pub use boards::telling_boards;
pub use exchange::{CallResult, ProgramEvidence, ProgramProgress};
#[cfg(test)]
pub use exchange::{DefinedFunction, Namespace};
pub use judge::{LAST_STEP, judge_program};
pub use outcome::board_from;
pub use sizes::PROGRAM_SIDES;
pub use value::PythonValue;
#[cfg(test)]
pub use verdict::ProgramVerdict;

//! Judging a Life program by what it made of some boards. Nothing here knows how those boards were printed or obtained.
//!
//! A `Program` is a model of the pupil's code: its edges, and any slips. The verdict is right if a model without slips
//! gives every cell. A slip is named only if a model with that slip does.

mod explain;
mod hidden_ring;
mod program;
mod slip;
mod start;
mod untested;
mod verdict;

pub use explain::Explanation;
pub use program::{EdgeKind, Program};
pub use slip::{DIAGONAL_NEIGHBOURS, STRAIGHT_NEIGHBOURS, Sides, Slip};
pub use start::{DEFAULT_START_SIZE, telling_start};
pub use untested::{Untested, untested};
pub use verdict::{Doubt, Fault, Hint, Verdict, judge, may_be_window};

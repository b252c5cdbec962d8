//! The board on which a pupil's program begins.

use crate::activity::{Activity, PupilProgram};
use crate::document::History;
use crate::message::Result;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::sim::{Cells, Moment};
use crate::world::Classic;
use num_bigint::BigUint;

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
/// Near the top left of the classroom board, so that the glider has far to go.
const GLIDER_CORNER: (i64, i64) = (-18, -18);

/// The classroom board with a glider, under Life unless another rule is given.
pub fn program_start(rule: Option<Rule>) -> Cells {
    let classroom = Classic::Classroom.rule();
    let rule = rule.map_or(classroom.clone(), |rule| Rule { grid: classroom.grid, ..rule });
    let glider = GLIDER.map(|(x, y)| (GLIDER_CORNER.0 + x, GLIDER_CORNER.1 + y, 1));
    let classic = (rule == classroom).then_some(Classic::Classroom);
    Cells { rule, classic, pattern: Pattern::default().with_cells(&glider), generation: BigUint::ZERO }
}

pub fn board_for_program(program: PupilProgram, start: Cells) -> Result<History> {
    let activity = Activity::text_of(Some(&Activity::Program(program)))?;
    let start = Moment::Cells(Cells { generation: BigUint::ZERO, ..start });
    Ok(History::new(start, Default::default()).with_activity(activity))
}

//! Whether boards that no model explains are generations at all. A true reading makes nearly every cell follow some
//! local rule, and a false one does not.

use super::frame::Step;
use super::judging::{EdgeKind, Fault, Hint, Program, Slip};
use crate::rule::Transitions;
use crate::slices::Slices;

const MOST_CELLS: usize = 1 << 14;
/// So many cells that change as the rule says are no accident.
const CONVINCING_CHANGES: usize = 8;
const MOST_UNNUMBERED_GENERATIONS: u32 = 8;

/// The share of what happens that no local rule accounts for, in hundredths. Guessing that every cell is dead gives 100.
pub async fn unexplained_share(rule: &Transitions, steps: &[Step<'_>], fault: &Fault, slices: &Slices) -> usize {
    let changes = steps[..fault.step].iter().take(64).map(|step| step.before.differences(step.after).len());
    if fault.hint == Some(Hint::SameRows)
        || matches!(fault.hint, Some(Hint::RightWith(_)))
        || changes.sum::<usize>() >= CONVINCING_CHANGES
    {
        return 0;
    }
    let edges = if EdgeKind::PLAIN.contains(&fault.edges) { fault.edges } else { EdgeKind::Fixed };
    let mut least = usize::MAX;
    for order in [&[][..], &[Slip::InPlace { by_columns: false }], &[Slip::InPlace { by_columns: true }]] {
        least = least.min(share_under(&Program::new(rule, edges, order), steps, slices).await);
    }
    least
}

/// With this program's order and edges, and whatever rule of counts does best.
async fn share_under(program: &Program<'_>, steps: &[Step<'_>], slices: &Slices) -> usize {
    // For each state and count, how many cells came out as the rule says, and how many did not.
    let mut tally = [[[0usize; 2]; 9]; 2];
    let mut printed = [0usize; 2];
    for step in steps {
        let before = program.last_but_one(step, slices).await;
        let last = Step { before: &before, generations: 1, ..*step };
        for place in before.places() {
            let cell = step.after.get(place);
            let count = program.count(program.sight(&last, place)) as usize;
            tally[usize::from(before.get(place))][count][usize::from(program.cell(&last, place) != cell)] += 1;
            printed[usize::from(cell)] += 1;
        }
        slices.pause().await;
        if printed[0] + printed[1] > MOST_CELLS {
            break;
        }
    }
    // Changing the rule at a count costs as much as one cell, or a few cells would be explained by any rule.
    let unexplained: usize = tally.as_flattened().iter().map(|&[right, wrong]| wrong.min(right + 1)).sum();
    100 * unexplained / printed[0].min(printed[1]).max(1)
}

/// Whether the board after a step has next to nothing to do with the board before it.
pub fn is_unrelated(rule: &Transitions, edges: EdgeKind, step: &Step) -> bool {
    let expected = Program::new(rule, edges, &[]).next(step.before, true);
    let wrong = expected.differences(step.after).len();
    let either = (expected.population() + step.after.population() + wrong) / 2;
    step.generations == 1 && step.after.population() > 2 && 3 * wrong >= 2 * either
}

/// How many generations the board after a step is on, if the rule gets there in a few but not in one.
pub fn generations_apart(rule: &Transitions, step: &Step) -> Option<u32> {
    EdgeKind::PLAIN.into_iter().filter(|_| step.after.population() > 0).find_map(|edges| {
        let program = Program::new(rule, edges, &[]);
        let mut frame = program.next(step.before, true);
        (2..=MOST_UNNUMBERED_GENERATIONS).find(|_| {
            frame = program.next(&frame, false);
            frame == *step.after
        })
    })
}

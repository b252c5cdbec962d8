//! Reasons to withhold the verdict of the best reading. A false accusation is worse than no verdict.

use super::attempt::Attempt;
use super::corrections::Corrections;
use super::evidence::{generations_apart, is_unrelated};
use super::judging::{Doubt, EdgeKind, Fault, Verdict, judge, may_be_window};
use super::reading::Note;
use super::run::has_unusual_heading;
use crate::message::Result;
use crate::rule::Transitions;
use crate::slices::Slices;

/// A reading that leaves more than this share of the cells unexplained, in hundredths, is not judged.
const MOST_UNEXPLAINED: usize = 50;

/// Fails with the reason if the verdict cannot be trusted. A fault that proves to be a new start is taken back instead.
pub async fn settle(
    attempt: &mut Attempt<'_>,
    rule: &Transitions,
    corrections: &Corrections,
    slices: &Slices,
) -> Result<()> {
    if attempt.may_be_stuck || (is_one_board_twice(attempt) && !corrections.is_literal) {
        let error = error!(
            "This board repeats the one before it, and nothing follows. Print more generations, to show that the program goes on."
        );
        return Err(error.at_line(attempt.layout.lines[attempt.layout.lines.len() - 1]));
    }
    let &Fault { step, edges, hint, ref explanations, .. } = match &attempt.verdict {
        Verdict::Right(_) => return Ok(()),
        Verdict::Undecided(Doubt::TooFewSteps) => {
            return Err(error!(
                "Only cells at the edges differ from the rule, as they would beside an outer ring that is not printed. Print the whole board, or more generations."
            ));
        }
        Verdict::Undecided(Doubt::LongSteps) => {
            return Err(error!(
                "Only cells near the edges differ from the rule, as they would beside an outer ring that is not printed. Print the whole board, or every generation."
            ));
        }
        Verdict::Wrong(fault) => {
            if corrections.edges.is_none() && may_be_window(rule, &attempt.run.steps(), fault, slices).await {
                return Err(error!(
                    "Only cells at the edges differ from the rule, as they would if this were a part of a larger board. Print the whole board. If this is all of it, look at how neighbours are counted at the edges."
                ));
            }
            fault
        }
    };
    let line = attempt.layout.lines[attempt.run.shown[attempt.run.ends()[step]].board];
    if explanations.is_empty() && hint.is_none() && !corrections.is_literal {
        if step == 0
            && !attempt.is_numbered
            && let Some(apart) = generations_apart(rule, &attempt.run.steps()[0])
        {
            let error = error!(
                "This board is {0} generations after the one before it. Print every generation, or print its number above each.",
                apart
            );
            return Err(error.at_line(line));
        }
        let starts = unrelated_steps(attempt, rule, step, edges, slices).await;
        if let Some(right) = edges_without(attempt, &starts, rule, corrections.edges, slices).await {
            if take_as_new_starts(attempt, &starts, right) {
                return Ok(());
            }
            // Numbers that go on say that it is no new start, and a last board has nothing after it to show that it is.
            if !attempt.is_numbered && !starts.contains(&(attempt.run.ends().len() - 1)) {
                let error = error!(
                    "This board does not follow from the one before it, though the others do. If it is a new start, check each run by itself."
                );
                return Err(error.at_line(line));
            }
        }
    }
    let is_vouched_for = corrections.alive.is_some() || corrections.rows.is_some();
    if attempt.unexplained > MOST_UNEXPLAINED && !is_vouched_for {
        let error = error!(
            "This board does not follow from the one before it by any rule of neighbours, so the printout may have been misread. Print each generation in turn, as rows of . and #, with an empty line after it."
        );
        return Err(error.at_line(line));
    }
    Ok(())
}

/// Without numbers, a program that never changes its board cannot be told from one that prints its result twice.
fn is_one_board_twice(attempt: &Attempt) -> bool {
    let is_repeat = matches!(&attempt.run.shown[..], [first, second] if first.frame == second.frame);
    is_repeat && !attempt.is_numbered && !attempt.is_right()
}

/// The steps whose two boards have nothing to do with each other, if the first wrong step is one of them.
async fn unrelated_steps(
    attempt: &Attempt<'_>,
    rule: &Transitions,
    wrong: usize,
    edges: EdgeKind,
    slices: &Slices,
) -> Vec<usize> {
    let mut unrelated = Vec::new();
    for (index, step) in attempt.run.steps().iter().enumerate().skip(wrong) {
        if is_unrelated(rule, edges, step) {
            unrelated.push(index);
        } else if index == wrong {
            break;
        }
        slices.pause().await;
    }
    unrelated
}

/// The kinds of edge under which all steps but a few are right, if there are any.
async fn edges_without(
    attempt: &Attempt<'_>,
    left_out: &[usize],
    rule: &Transitions,
    only: Option<EdgeKind>,
    slices: &Slices,
) -> Option<Vec<EdgeKind>> {
    let all = attempt.run.steps();
    if left_out.is_empty() || 3 * left_out.len() > all.len() {
        return None;
    }
    let is_left_out = |index: usize| left_out.binary_search(&index).is_ok();
    let mut steps = Vec::new();
    for (index, mut step) in all.into_iter().enumerate().filter(|&(index, _)| !is_left_out(index)) {
        step.is_first |= index > 0 && is_left_out(index - 1);
        steps.push(step);
    }
    if let Verdict::Right(edges) = judge(rule, &steps, only, slices).await { Some(edges) } else { None }
}

/// Does so only if the text before each of them announces something new, and tells whether it did.
fn take_as_new_starts(attempt: &mut Attempt, starts: &[usize], right: Vec<EdgeKind>) -> bool {
    let Attempt { layout, run, verdict, .. } = attempt;
    let ends = run.ends();
    if !starts.iter().all(|&step| has_unusual_heading(layout, run.shown[ends[step]].board)) {
        return false;
    }
    *verdict = Verdict::Right(right);
    for &step in starts {
        let shown = &mut run.shown[ends[step]];
        shown.since_last = 0;
        run.notes.push(Note::NewStart { line: layout.lines[shown.board] });
    }
    true
}

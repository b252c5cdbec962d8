//! The verdict on a whole program, from what it prints.

use super::exchange::PrintedOutput;
use super::verdict::{ProgramExample, ProgramVerdict, rows_of};
use crate::marking::check::{Marked, check};
use crate::marking::corrections::Corrections;
use crate::marking::judging::{EdgeKind, Program};
use crate::marking::marks::{Finding, Mistake};
use crate::marking::report::PrintoutReport;
use crate::marking::slip_words::short_name;
use crate::message::Error;
use crate::rule::Rule;
use crate::slices::Slices;

/// Fails with the reason if the output is no run of boards.
pub async fn judge_printed(printed: &PrintedOutput, rule: &Rule, slices: &Slices) -> Result<ProgramVerdict, Error> {
    let marked = check(&printed.text, rule, &Corrections::default(), slices).await.map_err(|refusal| refusal.error)?;
    let PrintoutReport { mut summary, mut details, slips, edges, .. } = PrintoutReport::of(&marked.marks);
    details.push(message!("The program has no function step(grid), so what it prints was checked."));
    let Finding::Wrong(mistake) = &marked.marks.finding else {
        return Ok(ProgramVerdict { details, edges, ..ProgramVerdict::right(summary.remove(0)) });
    };
    let summary = message!("Generation {0} of what the program prints is wrong.", mistake.generation);
    let mut verdict = ProgramVerdict::wrong(summary, text!("getting some cells wrong"));
    if !slips.is_empty() {
        let likeliest = mistake.explanations[0].slips.iter();
        verdict.causes = likeliest.filter(|slip| slips.contains(&slip.name())).map(|&slip| short_name(slip)).collect();
    }
    Ok(ProgramVerdict { details, slips, example: example_of(&marked, mistake, rule), ..verdict })
}

fn example_of(Marked { frame, .. }: &Marked, mistake: &Mistake, rule: &Rule) -> Option<ProgramExample> {
    if !EdgeKind::PLAIN.contains(&mistake.edges) || mistake.cells.len() < mistake.count as usize {
        return None;
    }
    let right = Program::new(rule.as_two_state()?, mistake.edges, &[]).next(frame, true);
    let mut yours = right.clone();
    for cell in &mistake.cells {
        yours.set((cell.row as usize, cell.column as usize), cell.is_alive.into());
    }
    Some(ProgramExample { before: rows_of(frame), ..Default::default() }.comparing(&yours, &right))
}

//! Making a pupil's work ready for the teacher to look at.

use super::check;
use crate::activity::{Activity, PupilProgram, is_printout};
use crate::document::{History, Notes};
use crate::marking::{LAST_STEP, Outcome};
use crate::rule::{Rule, RuleBook};
use crate::save::{HandedPrintout, Saved};
use crate::slices::Slices;

/// Checks a printout against the rule of the task that it answers, whatever rule the pupil has chosen.
pub async fn check_again(history: &History, printout: &HandedPrintout, slices: &Slices) -> Option<(Outcome, Rule)> {
    let assignment = history.notes().assignment.as_ref();
    let rule = check::rule_of(assignment.map(|it| it.subject.rule.as_str()), &RuleBook::default()).ok()?;
    Some((check::outcome(&printout.bytes, &rule, Some(&printout.corrections), slices).await?, rule))
}

/// The two steps that ask for all of Life: a program of the pupil's own, and the step about the edges.
const WHOLE_PROGRAMS: [u8; 2] = [0, 4];

/// Is the same for steps that ask for the same, so that either answers a task which is set on the other.
pub fn goal_of(step: u8, rule: &str) -> u8 {
    if WHOLE_PROGRAMS.contains(&step) && rule == Rule::life().to_string() { WHOLE_PROGRAMS[0] } else { step }
}

/// The program at the step that the task has set, wherever the pupil has gone since. Without a task, it is as it came.
pub fn program_to_judge(history: &History) -> Option<PupilProgram> {
    let Ok(Some(Activity::Program(program))) = Activity::read(&history.notes().activity) else { return None };
    let Some(assignment) = &history.notes().assignment else { return Some(program) };
    let wanted = assignment.subject.program_step.unwrap_or(0).min(LAST_STEP);
    let mut drafts = program.drafts;
    drafts.resize(usize::from(LAST_STEP) + 1, String::new());
    drafts[usize::from(program.step)] = program.source;
    let rule = &assignment.subject.rule;
    let serves = |step: &u8| goal_of(*step, rule) == goal_of(wanted, rule);
    let is_begun = |step: &u8| !drafts[usize::from(*step)].trim().is_empty();
    let step = [program.step, wanted].into_iter().chain(WHOLE_PROGRAMS).filter(serves).find(is_begun).unwrap_or(wanted);
    Some(PupilProgram { step, source: std::mem::take(&mut drafts[usize::from(step)]), drafts })
}

/// Takes away what would mislead or get in the way: the marks that came with a printout, the task's questions, and
/// the pupil's view and look. A puzzle goes back to its first generation, where the attempt can be seen.
pub async fn for_teacher(mut saved: Saved, printout: Option<HandedPrintout>, slices: &Slices) -> Saved {
    let history = &mut saved.history;
    if let Some(printout) = printout
        && let Some((Ok(marked), rule)) = check_again(history, &printout, slices).await
        && let Ok(checked) = check::history_of(marked, &rule, &RuleBook::default())
    {
        return checked.into();
    }
    if is_printout(&history.notes().activity) {
        history.set_notes(Notes { activity: String::new(), ..Notes::clone(history.notes()) });
    }
    if let Some(program) = program_to_judge(history)
        && let Ok(activity) = Activity::text_of(Some(&Activity::Program(program)))
    {
        history.set_notes(Notes { activity, ..Notes::clone(history.notes()) });
    }
    history.set_assignment(None);
    history.framing = None;
    if let Ok(Some(Activity::Puzzle(_))) = Activity::read(&history.notes().activity) {
        history.undo.state_mut().generation = history.start.generation();
        // A snapshot could show other cells than the edits give, and only the edits are judged.
        saved.snapshots.clear();
    }
    saved
}

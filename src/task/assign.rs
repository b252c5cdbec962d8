//! The two links of a lesson: the one in which a teacher sets an assignment, and the one in which a pupil hands it in.

use super::share::{DocumentCopy, Part};
use crate::activity::assignment::{
    Assignment, AssignmentForm, AssignmentView, Fingerprint, LONGEST_QUESTION, LONGEST_TITLE, MOST_QUESTIONS, Subject,
};
use crate::activity::{Activity, is_program};
use crate::class::MOST_HAND_INS;
use crate::document::{Document, History, Notes};
use crate::marking::transitions_of;
use crate::message::{Message, Result};
use crate::rule::Rule;
use crate::save::{HandIn, LONGEST_ANSWER, LONGEST_NAME, log_bytes, write_shared_link, write_whole_link};
use crate::sim::Edit;
use crate::slices::Slices;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct AssignmentLink {
    pub fragment: String,
    pub assignment: AssignmentView,
}

#[derive(Serialize, Tsify)]
pub struct HandInLink {
    pub fragment: String,
    /// Given if the task's puzzle or program is not on the board, so that the teacher will see no verdict.
    pub warning: Option<Message>,
}

/// For the page's forms.
#[derive(Serialize, Tsify)]
pub struct AssignmentLimits {
    title: usize,
    questions: usize,
    question: usize,
    name: usize,
    answer: usize,
    class: usize,
}

pub const LIMITS: AssignmentLimits = AssignmentLimits {
    title: LONGEST_TITLE,
    questions: MOST_QUESTIONS,
    question: LONGEST_QUESTION,
    name: LONGEST_NAME,
    answer: LONGEST_ANSWER,
    class: MOST_HAND_INS,
};

/// Of the start, the activity and the first so many edits. Names, labels, the view and the present generation do not count.
pub async fn fingerprint(history: &History, edits: usize, slices: &Slices) -> Fingerprint {
    let timeline = history.timeline();
    let mut bare = History::new(timeline.start, Default::default()).with_activity(history.notes().activity.clone());
    for entry in timeline.edits.iter().take(edits) {
        bare.add(bare.edits.len(), entry.generation.clone(), entry.edit.clone());
    }
    Fingerprint::of(&log_bytes(&bare, slices).await)
}

/// Gives nothing if the history has no puzzle.
pub async fn puzzle_fingerprint(history: &History, slices: &Slices) -> Option<Fingerprint> {
    match Activity::read(&history.notes().activity) {
        Ok(Some(Activity::Puzzle(_))) => Some(fingerprint(history, 0, slices).await),
        _ => None,
    }
}

/// The board's rule without its grid, or Life where no program could be held against that.
pub fn rule_for_programs(history: &History) -> Rule {
    let edits = history.timeline().edits;
    let last_change = edits.iter().rev().find_map(|entry| match &entry.edit {
        Edit::Rule(rule) => Some(rule.clone()),
        _ => None,
    });
    let rule = last_change.unwrap_or_else(|| history.start.rule()).without_grid();
    if history.start.world().is_none() && transitions_of(&rule).is_ok() { rule } else { Rule::life() }
}

/// Gives the step of the history's program, if it has one. The code of the other steps may be the teacher's solutions.
fn keep_only_open_step(history: &mut History) -> Result<Option<u8>> {
    let Ok(Some(Activity::Program(mut program))) = Activity::read(&history.notes().activity) else { return Ok(None) };
    program.drafts.clear();
    let step = program.step;
    let activity = Activity::text_of(Some(&Activity::Program(program)))?;
    history.set_notes(Notes { activity, ..Notes::clone(history.notes()) });
    Ok(Some(step))
}

/// The teacher's own board stays as it is. A puzzle is set without what has been tried on it.
pub fn assign(
    document: &Document,
    form: AssignmentForm,
) -> impl AsyncFnOnce(&Slices) -> Result<AssignmentLink> + use<> {
    let copy = DocumentCopy::of(document);
    async move |slices| {
        let puzzle = puzzle_fingerprint(&copy.saved.history, &slices.part(0.0, 0.1)).await;
        let DocumentCopy { mut saved, present } = copy.part(puzzle.map(|_| Part::Start), slices).await?;
        let history = &mut saved.history;
        let program_step = keep_only_open_step(history)?;
        let subject = Subject {
            fingerprint: fingerprint(history, usize::MAX, &slices.part(0.1, 0.3)).await,
            is_puzzle: puzzle.is_some(),
            rule: rule_for_programs(history).to_string(),
            program_step,
        };
        let assignment = Rc::new(Assignment::new(form, subject)?);
        history.set_assignment(Some(&assignment));
        // The editor opens beside the board, which must then be fitted to the room that is left.
        history.framing.take_if(|_| assignment.subject.program_step.is_some());
        let fragment = write_shared_link(&saved, present, &slices.part(0.3, 1.0)).await?.fragment;
        Ok(AssignmentLink { fragment, assignment: assignment.view() })
    }
}

pub fn hand_in(document: &Document, hand_in: HandIn) -> impl AsyncFnOnce(&Slices) -> Result<HandInLink> + use<> {
    let DocumentCopy { saved, present } = DocumentCopy::of(document);
    async move |slices| {
        let assignment = saved.history.notes().assignment.clone().ok_or_else(|| error!("No task is open."))?;
        let Subject { fingerprint, is_puzzle, program_step, .. } = assignment.subject;
        let lacks_puzzle =
            is_puzzle && puzzle_fingerprint(&saved.history, &slices.part(0.0, 0.1)).await != Some(fingerprint);
        let has_program = is_program(&saved.history.notes().activity);
        let warning = if lacks_puzzle {
            Some(message!(
                "This is not the puzzle that was set, so it will not count as solved. Undo leads back to that one."
            ))
        } else if program_step.is_some() && !has_program && hand_in.printout.is_none() {
            Some(message!("Your program is not on this board, so your teacher will not get it. Undo leads back to it."))
        } else {
            None
        };
        // A program's work is its code, and a wrong one adds a whole board to the timeline in each generation.
        let work = match has_program {
            true => write_shared_link(&saved, present, &slices.part(0.1, 0.9)).await?.fragment,
            false => write_whole_link(&saved, &present, &slices.part(0.1, 0.9)).await?,
        };
        Ok(HandInLink { fragment: hand_in.write(&work, &slices.part(0.9, 1.0)).await?, warning })
    }
}

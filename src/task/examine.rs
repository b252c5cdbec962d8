//! Reading one pupil's work for the class's table, and judging it again. No verdict that it may hold is believed.

use super::assign::{fingerprint, puzzle_fingerprint, rule_for_programs};
use super::check;
use super::judge::{Judge, judge, puzzle_code};
use super::load::{Arrival, Load, Purpose, load};
use super::review::{check_again, goal_of, program_to_judge};
use crate::activity::assignment::AssignmentView;
use crate::activity::{PupilProgram, is_printout};
use crate::class::{PupilFile, Standing, WorkFacts};
use crate::document::{Document, History};
use crate::engine::Options;
use crate::marking::{Grade, Outcome, PrintoutReport};
use crate::message::{Message, Result};
use crate::rule::{Rule, RuleBook};
use crate::save::{HandIn, is_hand_in, link_is_cut_off};
use crate::slices::Slices;
use serde::Serialize;
use tsify::Tsify;

#[derive(Default, Serialize, Tsify)]
pub struct Examined {
    pub facts: WorkFacts,
    pub assignment: Option<AssignmentView>,
    /// Why it stands as it does.
    pub reasons: Vec<Message>,
    pub program: Option<ProgramToRun>,
}

/// Nothing here runs it. The page does, once the teacher asks.
#[derive(Serialize, Tsify)]
pub struct ProgramToRun {
    pub source: String,
    pub step: u8,
    pub rule: String,
}

/// Never fails. What cannot be read is marked, with the name and the answers if those are whole.
pub async fn examine(work: PupilFile, options: Options, slices: &Slices) -> Examined {
    let mut examined = Examined::default();
    let mut hand_in = HandIn::default();
    if work.bytes.is_empty() {
        examined.facts.standing = Standing::NoLink;
    } else if let Err(error) = examined.read(work.bytes.into_vec(), &mut hand_in, options, slices).await {
        examined.facts.standing = if error == link_is_cut_off() { Standing::Cut } else { Standing::Unreadable };
        examined.reasons = vec![*error.0];
    }
    examined.facts.name = if hand_in.name.is_empty() { work.name } else { hand_in.name };
    examined.facts.answers = hand_in.answers;
    examined
}

impl Examined {
    async fn read(
        &mut self,
        mut bytes: Vec<u8>,
        hand_in: &mut HandIn,
        options: Options,
        slices: &Slices,
    ) -> Result<()> {
        let fragment = str::from_utf8(&bytes).ok().and_then(|text| text.strip_prefix('#'));
        if let Some(fragment) = fragment.filter(|fragment| is_hand_in(fragment)) {
            bytes = format!("#{}", hand_in.read(fragment, slices).await?).into();
        } else if PupilProgram::in_file(&bytes).is_none()
            && let Some(outcome) = check::outcome(&bytes, &Rule::life(), None, slices).await
        {
            self.take_marks(outcome, &Rule::life());
            return Ok(());
        }
        let request = Load { bytes: bytes.into(), purpose: Purpose::Examine, ..Load::default() };
        let document = match load(request, RuleBook::default(), options, slices).await? {
            Arrival::Document(opening) => opening.document,
            Arrival::Library { .. } => return Ok(()),
            Arrival::Rule(_) => return Err(error!("The link holds a rule file and no pattern.")),
        };
        let history = document.history();
        if let Some(assignment) = &history.notes().assignment {
            let view = assignment.view();
            self.facts.task = view.key.clone();
            self.facts.code = view.code.clone();
            self.facts.task_rule = assignment.subject.rule.clone();
            self.facts.task_goal = goal_of(assignment.subject.program_step.unwrap_or(0), &assignment.subject.rule);
            if assignment.subject.is_puzzle {
                self.facts.task_puzzle = assignment.subject.fingerprint.text();
            }
            self.assignment = Some(view);
        }
        if let Some(puzzle) = puzzle_fingerprint(history, slices).await {
            self.facts.puzzle = puzzle.text();
            return self.judge_puzzle(&document, slices).await;
        }
        if let Some(program) = program_to_judge(history) {
            self.take_program(program, history);
        } else if let Some(printout) = &hand_in.printout
            && let Some((outcome, rule)) = check_again(history, printout, slices).await
        {
            self.take_marks(outcome, &rule);
        } else if is_printout(&history.notes().activity) {
            self.facts.standing = Standing::Unjudged;
            self.reasons.push(message!("It holds the marks of a printout, but not the printout itself."));
        } else if history.notes().assignment.as_ref().is_some_and(|task| task.subject.program_step.is_some()) {
            self.facts.standing = Standing::Unjudged;
            self.reasons.push(message!("It holds a board, but no program."));
        }
        Ok(())
    }

    async fn judge_puzzle(&mut self, document: &Document, slices: &Slices) -> Result<()> {
        let facts = &mut self.facts;
        if self.assignment.is_none() {
            facts.task = facts.puzzle.clone();
            facts.task_puzzle = facts.puzzle.clone();
            facts.code = puzzle_code(document)(slices).await?;
        }
        // A puzzle that is not the task's own gets no verdict, so it need not be run.
        if facts.puzzle != facts.task_puzzle {
            return Ok(());
        }
        let judgement = judge(document, Judge::Goal)(slices).await?;
        facts.standing = if judgement.is_solved { Standing::Solved } else { Standing::Unsolved };
        if judgement.is_attempted {
            facts.attempt = match judgement.changed.is_empty() {
                true => fingerprint(document.history(), usize::MAX, slices).await.text(),
                false => judgement.changed.iter().map(|&[x, y]| format!("{} {} ", x as i64, y as i64)).collect(),
            };
        } else if !judgement.is_solved {
            self.reasons.push(message!("Nothing was changed."));
        }
        self.reasons.extend(judgement.failure);
        Ok(())
    }

    fn take_program(&mut self, PupilProgram { source, step, .. }: PupilProgram, history: &History) {
        let rule = match &history.notes().assignment {
            Some(assignment) => assignment.subject.rule.clone(),
            None => rule_for_programs(history).to_string(),
        };
        if step > 0 {
            self.reasons.push(message!("This is step {0} of the path.", step));
        }
        self.facts.goal = Some(goal_of(step, &rule));
        self.facts.rule = rule.clone();
        self.facts.standing = Standing::NotRun;
        self.program = Some(ProgramToRun { source, step, rule });
    }

    fn take_marks(&mut self, outcome: Outcome, rule: &Rule) {
        let report = check::report_of(outcome);
        self.facts.rule = rule.to_string();
        self.facts.slips = report.slips.iter().map(|&slip| slip.into()).collect();
        let PrintoutReport { verdict, summary, details, generation, .. } = report;
        (self.facts.standing, self.reasons) = match verdict {
            Grade::Right => (Standing::Right, [summary, details].concat()),
            // A wrong printout's summary is about one cell, which only the board can show.
            Grade::Wrong => (
                Standing::Wrong,
                [vec![message!("Generation {0} is wrong.", generation.unwrap_or(0))], details].concat(),
            ),
            Grade::Unreadable => (Standing::Unjudged, summary),
        };
    }
}

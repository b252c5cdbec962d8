//! Choosing what to judge in a program: the function that a step of the path asks for, `step`, a function by another
//! name, or what the program prints.

use super::errors::{PythonFailure, no_typing, with_slip_in_line};
use super::exchange::{Asked, Namespace, ProgramEvidence, ProgramProgress, Python};
use super::first_steps::{COUNTER, FATE, judge_counting, judge_fate};
use super::printed::judge_printed;
use super::verdict::ProgramVerdict;
use super::whole_board::StepJudge;
use crate::marking::check::transitions_of;
use crate::message::Result;
use crate::rule::{Neighbourhood, Rule, Transitions};
use crate::slices::Slices;

const OWN_PROGRAM: u8 = 0;
const COUNTING_STEP: u8 = 1;
const FATE_STEP: u8 = 2;
const INSIDE_STEP: u8 = 3;
/// It is the one in which the rule is changed.
pub const LAST_STEP: u8 = 5;

const STEPPER: &str = "step";
/// Parts of the names that people give that function instead.
const OTHER_NAMES: [&str; 10] =
    ["step", "next", "update", "generation", "evolve", "tick", "life", "iterat", "advance", "rule"];
const MOST_OTHER_FUNCTIONS: usize = 4;

/// Fails only if no program can be held against the board's rule.
pub async fn judge_program(evidence: &ProgramEvidence, board_rule: &Rule, slices: &Slices) -> Result<ProgramProgress> {
    let rule = rule_for(evidence.step, board_rule.without_grid());
    let mut judge = Judge { python: Python::new(evidence), rule: &rule, transitions: transitions_of(&rule)?, slices };
    Ok(match judge.verdict().await {
        Ok(mut verdict) => {
            verdict.rule = rule.to_string();
            verdict.summary = with_slip_in_line(verdict.summary, &evidence.source);
            // Another rule is offered only where the program would then be judged against it.
            verdict.other_rule.take_if(|other| match evidence.step {
                OWN_PROGRAM => false,
                LAST_STEP => *other == Rule::life().to_string(),
                _ => true,
            });
            // The answers that `input` is given are guesses, and may be what the program has tripped over.
            let may_be_input =
                verdict.line.is_some() && verdict.stepper.is_none() && evidence.source.contains("input(");
            if may_be_input && verdict.summary.template != no_typing().template {
                verdict.details.push(no_typing());
            }
            if rule != Rule::life() {
                verdict.details.push(message!("It was checked against the rule {0}.", rule));
            }
            ProgramProgress::Verdict(verdict.into())
        }
        Err(wanted) => wanted,
    })
}

/// The path teaches Life. Its last step asks for HighLife, unless the pupil has given the board a rule of their own.
fn rule_for(step: u8, board_rule: Rule) -> Rule {
    match step {
        LAST_STEP if board_rule == Rule::life() => {
            Rule::two_state(Transitions::totalistic(Neighbourhood::Moore, 1 << 3 | 1 << 6, 1 << 2 | 1 << 3))
        }
        OWN_PROGRAM | LAST_STEP => board_rule,
        _ => Rule::life(),
    }
}

impl Namespace {
    fn has(&self, name: &str, arguments: u32) -> bool {
        self.functions.iter().any(|function| {
            let beyond_required = arguments.checked_sub(function.arguments);
            function.name == name && beyond_required.is_some_and(|more| more <= function.optional)
        })
    }

    /// The functions that may do the work of `step`, and whether their names say so.
    fn other_steppers(&self) -> (Vec<&str>, bool) {
        let of_one_argument = self.functions.iter().rev().filter(|function| function.arguments == 1);
        let mut names: Vec<&str> = of_one_argument.map(|function| function.name.as_str()).collect();
        let is_likely = |name: &&str| OTHER_NAMES.iter().any(|part| name.to_ascii_lowercase().contains(part));
        let has_likely = names.iter().any(is_likely);
        names.retain(|name| !has_likely || is_likely(name));
        names.truncate(MOST_OTHER_FUNCTIONS);
        (names, has_likely)
    }

    fn global_grid_used_by(&self, name: &str) -> Option<&str> {
        let function = self.functions.iter().find(|function| function.name == name)?;
        self.grids.iter().map(|grid| &grid.name).find(|grid| function.reads.contains(grid)).map(String::as_str)
    }
}

/// A demonstration that goes on for ever, or waits for a key, is no fault of the program.
fn real_error(failure: &Option<PythonFailure>) -> Option<&PythonFailure> {
    failure.as_ref().filter(|failure| !failure.is_limit() && failure.kind != "EOFError")
}

struct Judge<'a> {
    python: Python<'a>,
    rule: &'a Rule,
    transitions: &'a Transitions,
    slices: &'a Slices,
}

impl Judge<'_> {
    async fn verdict(&mut self) -> Asked<ProgramVerdict> {
        let ProgramEvidence { step, namespace, .. } = self.python.evidence;
        // A pupil who runs ahead, and writes the whole of Life in an early step, is judged on that.
        let is_ahead = namespace.has(STEPPER, 1);
        let (name, arguments, heading) = match *step {
            COUNTING_STEP if !is_ahead => (COUNTER, 3, "def count_neighbours(grid, row, column):"),
            FATE_STEP if !is_ahead => (FATE, 2, "def fate(alive, neighbours):"),
            _ => (STEPPER, 1, "def step(grid):"),
        };
        let missing = || match &namespace.failure {
            Some(failure) => ProgramVerdict::of_failure(failure),
            None => ProgramVerdict::wrong(
                message!("The program needs a function that begins with the line “{0}”.", heading),
                text!("lacking the function"),
            ),
        };
        if !namespace.has(name, arguments) {
            let has_nothing_to_run = namespace.failure.is_some() && namespace.functions.is_empty();
            if *step != OWN_PROGRAM || has_nothing_to_run {
                return Ok(missing());
            }
            return self.without_step(missing()).await;
        }
        let verdict = match name {
            COUNTER => judge_counting(&mut self.python)?,
            FATE => judge_fate(&mut self.python)?,
            _ => self.stepper_verdict(STEPPER).await?,
        };
        Ok(with_top_level_error(verdict, namespace))
    }

    async fn stepper_verdict(&mut self, function: &str) -> Asked<ProgramVerdict> {
        let ProgramEvidence { step, namespace, .. } = self.python.evidence;
        let judge =
            StepJudge { function, rule: self.transitions, ignores_ring: *step == INSIDE_STEP, slices: self.slices };
        let mut verdict = judge.verdict(&mut self.python).await?;
        verdict.stepper = Some(function.into());
        if let Some(grid) =
            namespace.global_grid_used_by(function).filter(|_| !verdict.is_right && verdict.slips.is_empty())
        {
            let note = message!(
                "The program uses the global list “{0}”, which is not the board that is being tried. Hand the board to each function as an argument.",
                grid
            );
            verdict.details.insert(0, note);
        }
        Ok(verdict)
    }

    /// A function by another name can be tried on far more cases than one run prints. But it is only a guess that it
    /// is meant to step a board, so it counts against a program only where a known slip explains it.
    async fn without_step(&mut self, mut missing: ProgramVerdict) -> Asked<ProgramVerdict> {
        let namespace = &self.python.evidence.namespace;
        let printed = self.python.printed()?;
        let (names, are_likely) = namespace.other_steppers();
        let mut best: Option<ProgramVerdict> = None;
        for name in names {
            let mut verdict = self.stepper_verdict(name).await?;
            verdict.details.push(message!("There is no function step(grid), so “{0}” was tried in its place.", name));
            if best.as_ref().is_none_or(|best| certainty(&verdict) > certainty(best)) {
                best = Some(verdict);
            }
        }
        let error = real_error(&printed.failure).map(ProgramVerdict::of_failure);
        Ok(match (judge_printed(printed, self.rule, self.slices).await, best) {
            (_, Some(function)) if certainty(&function) == Certainty::KnownSlip => function,
            (Ok(printout), _) if !printout.is_right => printout,
            (_, Some(function)) if function.is_right => with_error_noted(function, error),
            (Ok(printout), _) => error.unwrap_or(printout),
            (Err(_), Some(function)) if are_likely && error.is_none() => function,
            (Err(refusal), _) => {
                if !printed.text.trim_ascii().is_empty() {
                    missing.details.extend([message!("What it prints could not be checked instead."), *refusal.0]);
                } else if let Some(failure) = &printed.failure {
                    missing = ProgramVerdict::of_failure(failure);
                }
                error.unwrap_or(missing)
            }
        })
    }
}

#[derive(PartialEq, PartialOrd)]
enum Certainty {
    Doubtful,
    KnownSlip,
    Right,
}

/// A function that copies or clears a board, or one for a board with a margin, seems to have a slip too.
fn certainty(verdict: &ProgramVerdict) -> Certainty {
    let is_telling = |slip: &&str| !matches!(*slip, "never-changes" | "other-rule" | "missed-edge");
    match verdict.is_right {
        true => Certainty::Right,
        false if verdict.slips.iter().any(is_telling) => Certainty::KnownSlip,
        false => Certainty::Doubtful,
    }
}

/// An error at the top level keeps all that follows it from being defined, so it comes before any other error.
fn with_top_level_error(verdict: ProgramVerdict, namespace: &Namespace) -> ProgramVerdict {
    match real_error(&namespace.failure).map(ProgramVerdict::of_failure) {
        Some(error) if verdict.line.is_some() && verdict.line != error.line && verdict.slips.is_empty() => error,
        error => with_error_noted(verdict, error),
    }
}

fn with_error_noted(mut verdict: ProgramVerdict, error: Option<ProgramVerdict>) -> ProgramVerdict {
    if let Some(error) = error.filter(|error| error.line != verdict.line) {
        verdict.details.extend([message!("The rest of the program stops with an error."), error.summary]);
        verdict.line = verdict.line.or(error.line);
    }
    verdict
}

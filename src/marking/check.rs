//! Checking a printout: each plausible reading is judged, and the one that explains the most gives the verdict.

use super::attempt::{Attempt, Checker, better};
use super::corrections::Corrections;
use super::doubt::settle;
use super::frame::Frame;
use super::judging::{Verdict, untested};
use super::marks::{Finding, Marks, Mistake, PrintoutReading};
use super::reading::{has_generation_word, layouts, without_digits};
use crate::message::{Error, Result};
use crate::rule::{Rule, Transitions};
use crate::scan::lines;
use crate::slices::Slices;
use rustc_hash::FxHashSet;

pub const LONGEST_PRINTOUT: usize = 8 << 20;

pub struct Marked {
    pub marks: Marks,
    /// The start of a right run, or the generation just before the first wrong one, with its number.
    pub frame: Frame,
    pub generation: u32,
}

/// Why there is no verdict.
pub struct Refusal {
    pub error: Error,
    /// What was read, if boards were found.
    pub reading: Option<PrintoutReading>,
    /// Whether the text is meant as a printout by all signs, so that it should not be opened as a picture.
    pub is_printout: bool,
}

impl From<Error> for Box<Refusal> {
    fn from(error: Error) -> Self {
        Box::new(Refusal { error, reading: None, is_printout: false })
    }
}

pub type Outcome = std::result::Result<Marked, Box<Refusal>>;

pub fn transitions_of(rule: &Rule) -> Result<&Transitions> {
    let transitions = rule.as_two_state().filter(|_| rule.grid.is_unbounded());
    transitions.ok_or_else(|| error!("This needs a rule with two states, a range of 1 and no grid, such as B3/S23."))
}

pub async fn check(output: &str, rule: &Rule, corrections: &Corrections, slices: &Slices) -> Outcome {
    let transitions = transitions_of(rule)?;
    if output.trim_ascii().is_empty() {
        return Err(error!("The file is empty.").into());
    }
    let found = layouts(output, transitions, corrections.rows, &slices.part(0.0, 0.4)).await?;
    let mut best: Option<Attempt> = None;
    let mut problem = found.problem;
    for (index, layout) in found.layouts.iter().enumerate() {
        let share = 0.6 / found.layouts.len() as f64;
        let part = slices.part(0.4 + share * index as f64, 0.4 + share * (index + 1) as f64);
        let checker = Checker { rule: transitions, corrections, layout, slices: &part };
        match checker.best_attempt().await {
            Ok(attempt) => best = better(best, attempt),
            Err(error) => drop(problem.get_or_insert(error)),
        }
        if best.as_ref().is_some_and(Attempt::is_right) {
            break;
        }
    }
    let Some(mut attempt) = best else {
        let error = problem
            .unwrap_or_else(|| error!("The printout cannot be read with that size, or with that character alive."));
        let is_printout = found.alike_blocks > 2 || (found.alike_blocks > 0 && has_headings(output));
        return Err(Box::new(Refusal { error, reading: None, is_printout }));
    };
    let settled = settle(&mut attempt, transitions, corrections, slices).await;
    let reading = Some(reading_of(&attempt));
    let Attempt { layout, run, verdict, .. } = attempt;
    if let Err(error) = settled {
        return Err(Box::new(Refusal { error, reading, is_printout: layout.frames.len() > 2 || has_headings(output) }));
    }
    let (finding, frame, generation) = match verdict {
        Verdict::Right(edges) => {
            let untested = untested(transitions, &run.steps(), &edges, slices).await;
            (Finding::Right { edges, untested }, run.shown[0].frame.clone(), run.shown[0].generation)
        }
        Verdict::Wrong(fault) => {
            let wrong = &run.shown[run.ends()[fault.step]];
            let mistake = Mistake::new(&fault, &wrong.frame, wrong.generation);
            (Finding::Wrong(mistake), fault.before, wrong.generation.saturating_sub(1))
        }
        Verdict::Undecided(_) => unreachable!("`settle` refuses a verdict that is undecided"),
    };
    Ok(Marked { marks: Marks { rule: Some(rule.to_string()), reading, finding }, frame, generation })
}

/// Whether two lines near the start name a generation, and differ only in its number.
pub fn has_headings(output: &str) -> bool {
    let is_heading =
        |line: &&str| line.len() < 80 && line.bytes().any(|byte| byte.is_ascii_digit()) && has_generation_word(line);
    let mut forms = FxHashSet::default();
    lines(output).take(4096).filter(is_heading).any(|line| !forms.insert(without_digits(line)))
}

fn reading_of(attempt: &Attempt) -> PrintoutReading {
    let shown = &attempt.run.shown;
    let symbol = |is_alive: bool| attempt.layout.symbols[usize::from(is_alive != attempt.is_inverted)].clone();
    let mut notes = [&attempt.layout.notes[..], &attempt.run.notes].concat();
    notes.truncate(PrintoutReading::MOST_NOTES);
    PrintoutReading {
        rows: shown[0].frame.rows as u32,
        columns: shown[0].frame.columns as u32,
        boards: shown.len() as u32,
        first: shown[0].generation,
        last: shown[shown.len() - 1].generation,
        alive: symbol(true),
        dead: symbol(false),
        notes,
    }
}

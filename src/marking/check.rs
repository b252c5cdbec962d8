//! Checking a printout: each plausible reading is judged, and the one that explains the most gives the verdict.

use super::evidence::{generations_apart, is_unrelated, unexplained_share};
use super::frame::{Frame, Margins};
use super::judging::{Doubt, EdgeKind, Explanation, Fault, Verdict, judge, untested};
use super::marks::{Finding, Marks, Mistake, PrintoutReading};
use super::reading::{Layout, Note, Numbering, has_generation_word, layouts};
use super::run::{Choices, Run, has_unusual_heading};
use crate::message::{Error, Result};
use crate::rule::{Rule, Transitions};
use crate::scan::lines;
use crate::slices::Slices;
use serde::Deserialize;
use std::cmp::Reverse;
use tsify::Tsify;

pub const LONGEST_PRINTOUT: usize = 8 << 20;
/// A reading that leaves more than this share of the cells unexplained, in hundredths, is not judged.
const MOST_UNEXPLAINED: usize = 50;
const WIDEST_INDENT: usize = 16;

/// What the person says of a printout. Whatever is left out is found from the text.
#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Corrections {
    pub edges: Option<EdgeKind>,
    /// One of the reading's two symbols.
    pub alive: Option<String>,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    /// Only so many are judged, from the first on.
    pub generations: Option<usize>,
    /// Judges repeated boards too, and empty ones before the start.
    pub is_literal: bool,
}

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
    let has_headings = || lines(output).take(4096).filter(|line| line.len() < 80 && is_heading(line)).nth(1).is_some();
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
    let Some(attempt) = best else {
        let error = problem
            .unwrap_or_else(|| error!("The printout cannot be read with that size, or with that character alive."));
        return Err(Box::new(Refusal { error, reading: None, is_printout: found.alike_blocks > 2 || has_headings() }));
    };
    let checker = Checker { rule: transitions, corrections, layout: attempt.layout, slices };
    let is_printout = attempt.layout.frames.len() > 2 || has_headings();
    checker
        .conclude(attempt, rule.to_string())
        .await
        .map_err(|(error, reading)| Box::new(Refusal { error, reading: Some(reading), is_printout }))
}

fn is_heading(line: &str) -> bool {
    line.bytes().any(|byte| byte.is_ascii_digit()) && has_generation_word(line)
}

/// One reading, judged.
struct Attempt<'a> {
    layout: &'a Layout,
    is_inverted: bool,
    is_numbered: bool,
    run: Run,
    verdict: Verdict,
    /// For a fault that no slip explains: how much no local rule accounts for, in hundredths.
    unexplained: usize,
    /// Whether it is right only if its last board was printed twice, and a slip would print that too.
    may_be_stuck: bool,
}

impl Attempt<'_> {
    fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Right(_))
    }

    fn fault(&self) -> Option<&Fault> {
        if let Verdict::Wrong(fault) = &self.verdict { Some(fault) } else { None }
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.fault()?.explanations.first()
    }

    /// Whether it is right, or slips explain it that no false reading would seem to have.
    fn is_exact(&self) -> bool {
        let is_telling = |name: &&str| !matches!(*name, "never-changes" | "other-rule" | "missed-edge");
        self.is_right()
            || self
                .explanation()
                .is_some_and(|explanation| explanation.rarity() < 2 && explanation.names().iter().all(is_telling))
    }

    /// How much must be assumed to believe this reading. Swapping alive and dead turns any rule into another one, so
    /// a rule costs by how far it is from the right one.
    fn cost(&self) -> usize {
        let of_verdict = match (&self.verdict, self.explanation()) {
            (Verdict::Right(_), _) => return 0,
            (Verdict::Undecided(_), _) => 15,
            (_, Some(Explanation { slips, .. })) => {
                slips.iter().map(|slip| 10 + 2 * slip.changed_counts() as usize).sum()
            }
            (Verdict::Wrong(fault), None) if fault.step > 0 => 30 + self.unexplained,
            (Verdict::Wrong(fault), None) => 30 + self.unexplained + 100 * fault.cells.len() / fault.before.cells.len(),
        };
        let of_symbols = if self.layout.is_dead_plain { 6 } else { 1 };
        of_verdict + 5 * usize::from(self.layout.is_guess) + if self.is_inverted { of_symbols } else { 0 }
    }
}

/// Of two that cost the same, the one that is right for longer, and else the first.
fn better<'a>(one: Option<Attempt<'a>>, other: Option<Attempt<'a>>) -> Option<Attempt<'a>> {
    match (one, other) {
        (Some(one), Some(other)) => {
            let rank = |attempt: &Attempt| (attempt.cost(), Reverse(attempt.fault().map(|fault| fault.step)));
            Some(if rank(&other) < rank(&one) { other } else { one })
        }
        (one, other) => one.or(other),
    }
}

struct Checker<'a, 'b> {
    rule: &'b Transitions,
    corrections: &'b Corrections,
    layout: &'a Layout,
    slices: &'b Slices,
}

impl<'a> Checker<'a, '_> {
    /// Tries each symbol as the live one, with and without the headings' numbers and any empty margins.
    async fn best_attempt(&self) -> Result<Option<Attempt<'a>>> {
        let headings: Vec<&str> = self.layout.headings.iter().map(String::as_str).collect();
        let numbering = Numbering::find(&headings);
        let mut best = None;
        for is_inverted in [false, true] {
            let alive = &self.layout.symbols[usize::from(!is_inverted)];
            if self.corrections.alive.as_ref().is_some_and(|wanted| wanted != alive) {
                continue;
            }
            for margins in self.margins(is_inverted) {
                let numbers = numbering.as_ref().map(|numbering| &numbering.numbers[..]);
                let Corrections { is_literal, generations: most_boards, .. } = *self.corrections;
                let attempt = self
                    .attempt_with_last_repeat(Choices {
                        is_inverted,
                        margins,
                        numbers,
                        is_literal,
                        keeps_last_repeat: false,
                        most_boards,
                    })
                    .await?;
                // Margins only change what happens at the edges, and may be what looks like a missed edge.
                let blames_edges =
                    attempt.fault().is_none_or(|fault| fault.reaches_within(2 + margins.iter().sum::<usize>()));
                let is_settled = attempt.is_exact() || (!blames_edges && !self.layout.is_guess && !self.is_indented());
                let is_true = attempt.is_exact()
                    || (attempt.fault().is_some_and(|fault| fault.step > 0) && attempt.unexplained == 0);
                let is_believable = !self.layout.is_guess || (attempt.is_exact() && attempt.run.has_births());
                best = better(best, is_believable.then_some(attempt));
                if is_settled && is_true {
                    return Ok(best);
                }
                if is_settled {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// How many rows or columns at each side are empty in every board.
    fn empty_margins(&self) -> Margins {
        let (rows, columns) = self.layout.frames[0].size();
        let mut empty = [rows, rows, columns, columns];
        for frame in &self.layout.frames {
            if frame.size() != (rows, columns) {
                return [0; 4];
            }
            for row in 0..rows {
                let Some(left) = frame.row(row).iter().position(|&cell| cell == 1) else { continue };
                let right = frame.row(row).iter().rev().take_while(|&&cell| cell == 0).count();
                let here = [row, rows - 1 - row, left, right];
                empty = std::array::from_fn(|side| empty[side].min(here[side]));
            }
        }
        empty
    }

    fn is_indented(&self) -> bool {
        self.layout.may_have_margin_columns && self.empty_margins()[2] > 0
    }

    /// The margins that could be taken off, the least first.
    fn margins(&self, is_inverted: bool) -> Vec<Margins> {
        let Layout { may_have_margin_rows, may_have_margin_columns, .. } = *self.layout;
        let (rows, columns) = self.layout.frames[0].size();
        let wanted_rows = self.corrections.rows;
        let wanted_columns = self.corrections.columns;
        let mut all = vec![[0; 4]];
        if !is_inverted && (may_have_margin_rows || may_have_margin_columns || wanted_rows.or(wanted_columns).is_some())
        {
            for (side, empty) in self.empty_margins().into_iter().enumerate() {
                let is_asked_for = if side < 2 { wanted_rows } else { wanted_columns }.is_some();
                let depths: Vec<usize> = match side {
                    _ if is_asked_for => (1..=empty.min(4)).collect(),
                    0 | 1 if may_have_margin_rows => {
                        (1..=empty.min(if self.layout.is_guess { 2 } else { 1 })).collect()
                    }
                    2 if may_have_margin_columns && empty == 2 => vec![1, 2],
                    // The last empty column of an indent may be that of a fixed ring.
                    2 if may_have_margin_columns && (3..=WIDEST_INDENT).contains(&empty) => vec![1, empty - 1, empty],
                    2 | 3 if may_have_margin_columns => (1..=empty.min(1)).collect(),
                    _ => Vec::new(),
                };
                for known in all.clone() {
                    all.extend(
                        depths.iter().map(|&depth| {
                            std::array::from_fn(|other| if other == side { depth } else { known[other] })
                        }),
                    );
                }
            }
        }
        all.retain(|&[top, bottom, left, right]| {
            let rows = rows.saturating_sub(top + bottom);
            let columns = columns.saturating_sub(left + right);
            rows.min(columns) >= 3
                && wanted_rows.is_none_or(|wanted| wanted == rows)
                && wanted_columns.is_none_or(|wanted| wanted == columns)
        });
        all
    }

    /// A last board that repeats the one before is no fault, unless a slip explains it along with all the others.
    async fn attempt_with_last_repeat(&self, choices: Choices<'_>) -> Result<Attempt<'a>> {
        let mut forgiving = self.attempt_with_numbers(choices).await?;
        if forgiving.is_right() && forgiving.run.ends_in_repeat {
            let strict = self.attempt_with_numbers(Choices { keeps_last_repeat: true, ..choices }).await?;
            forgiving.may_be_stuck = strict.explanation().is_some_and(|explanation| explanation.rarity() < 2);
            if forgiving.may_be_stuck && choices.numbers.is_some_and(|numbers| numbers[numbers.len() - 1].is_some()) {
                return Ok(strict);
            }
        }
        Ok(forgiving)
    }

    /// Numbers that skip may count something else than generations, so the boards are also tried as consecutive.
    async fn attempt_with_numbers(&self, choices: Choices<'_>) -> Result<Attempt<'a>> {
        let numbered = self.attempt(choices).await;
        if choices.numbers.is_none()
            || numbered.as_ref().is_ok_and(|attempt| attempt.is_right() || !attempt.run.skips_generations())
        {
            return numbered;
        }
        match self.attempt(Choices { numbers: None, ..choices }).await {
            Ok(mut plain)
                if plain.is_right() || (plain.is_exact() && !numbered.as_ref().is_ok_and(Attempt::is_exact)) =>
            {
                plain.run.notes.push(Note::NumbersIgnored);
                Ok(plain)
            }
            _ => numbered,
        }
    }

    async fn attempt(&self, choices: Choices<'_>) -> Result<Attempt<'a>> {
        let mut run = Run::new(self.layout, choices, self.rule)?;
        if choices.margins != [0; 4] {
            run.notes.push(Note::Margins);
        }
        let steps = run.steps();
        if steps.is_empty() {
            return Err(error!("Only one generation was found. Print several, with an empty line between them."));
        }
        let verdict = judge(self.rule, &steps, self.corrections.edges, self.slices).await;
        let unexplained = match &verdict {
            Verdict::Wrong(fault) if fault.explanations.is_empty() => {
                unexplained_share(self.rule, &steps, fault, self.slices).await
            }
            _ => 0,
        };
        let Choices { is_inverted, numbers, .. } = choices;
        Ok(Attempt {
            layout: self.layout,
            is_inverted,
            is_numbered: numbers.is_some(),
            run,
            verdict,
            unexplained,
            may_be_stuck: false,
        })
    }

    /// The marks for the best attempt, unless something casts doubt on its verdict.
    async fn conclude(
        &self,
        mut attempt: Attempt<'_>,
        rule: String,
    ) -> std::result::Result<Marked, (Error, PrintoutReading)> {
        let doubt = self.doubt(&mut attempt).await;
        let reading = self.reading(&attempt);
        let Attempt { run, verdict, .. } = attempt;
        let (finding, frame, generation) = match (doubt, verdict) {
            (Some(error), _) => return Err((error, reading)),
            (_, Verdict::Undecided(doubt)) => return Err((undecided(doubt), reading)),
            (_, Verdict::Right(edges)) => {
                let untested = untested(self.rule, &run.steps(), &edges, self.slices).await;
                (Finding::Right { edges, untested }, run.shown[0].frame.clone(), run.shown[0].generation)
            }
            (_, Verdict::Wrong(fault)) => {
                let wrong = &run.shown[run.ends()[fault.step]];
                let mistake = Mistake::new(&fault, &wrong.frame, wrong.generation);
                (Finding::Wrong(mistake), fault.before, wrong.generation.saturating_sub(1))
            }
        };
        Ok(Marked { marks: Marks { rule: Some(rule), reading: Some(reading), finding }, frame, generation })
    }

    fn reading(&self, attempt: &Attempt) -> PrintoutReading {
        let shown = &attempt.run.shown;
        let symbol = |is_alive: bool| self.layout.symbols[usize::from(is_alive != attempt.is_inverted)].clone();
        let mut notes = [&self.layout.notes[..], &attempt.run.notes].concat();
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

    /// Why the verdict cannot be trusted. A fault that turns out to be a new start is taken back instead.
    async fn doubt(&self, attempt: &mut Attempt<'_>) -> Option<Error> {
        let line_of = |run: &Run, step: usize| self.layout.lines[run.shown[run.ends()[step]].board];
        if attempt.may_be_stuck {
            let error = error!(
                "This board repeats the one before it, and nothing follows. Print more generations, to show that the program goes on."
            );
            return Some(error.at_line(self.layout.lines[self.layout.lines.len() - 1]));
        }
        let Corrections { alive, rows, is_literal, .. } = self.corrections;
        let fault =
            attempt.fault().filter(|fault| fault.explanations.is_empty() && fault.hint.is_none() && !is_literal);
        if let Some(&Fault { step, edges, .. }) = fault {
            let line = line_of(&attempt.run, step);
            if step == 0
                && !attempt.is_numbered
                && let Some(apart) = generations_apart(self.rule, &attempt.run.steps()[0])
            {
                let error = error!(
                    "This board is {0} generations after the one before it. Print every generation, or print its number above each.",
                    apart
                );
                return Some(error.at_line(line));
            }
            match self.with_new_starts(attempt, step, edges).await {
                Some(true) => return None,
                Some(false) => {
                    let error = error!(
                        "This board does not follow from the one before it, though the others do. If it is a new start, check each run by itself."
                    );
                    return Some(error.at_line(line));
                }
                None => {}
            }
        }
        let is_vouched_for = alive.is_some() || rows.is_some();
        let step = attempt.fault().filter(|_| attempt.unexplained > MOST_UNEXPLAINED && !is_vouched_for)?.step;
        let error = error!(
            "This board does not follow from the one before it by any rule of neighbours, so the printout may have been misread. Print each generation in turn, as rows of . and #, with an empty line after it."
        );
        Some(error.at_line(line_of(&attempt.run, step)))
    }

    /// Tries boards that have nothing to do with the one before as new starts. If all else is then right, it tells
    /// whether the text announces them, and if it does, takes them for that.
    async fn with_new_starts(&self, attempt: &mut Attempt<'_>, wrong: usize, edges: EdgeKind) -> Option<bool> {
        let mut steps = attempt.run.steps();
        if !is_unrelated(self.rule, edges, &steps[wrong]) {
            return None;
        }
        let ends = attempt.run.ends();
        let mut starts = Vec::new();
        for (index, step) in steps.iter().enumerate().skip(wrong) {
            if is_unrelated(self.rule, edges, step) {
                starts.push(index);
            }
            self.slices.pause().await;
        }
        if 3 * starts.len() > steps.len() {
            return None;
        }
        let is_last = starts.last() == Some(&(steps.len() - 1));
        for &index in starts.iter().rev() {
            steps.remove(index);
            if let Some(next) = steps.get_mut(index) {
                next.is_first = true;
            }
        }
        let verdict = judge(self.rule, &steps, self.corrections.edges, self.slices).await;
        let is_announced =
            starts.iter().all(|&index| has_unusual_heading(self.layout, attempt.run.shown[ends[index]].board));
        if !matches!(verdict, Verdict::Right(_)) || (!is_announced && (attempt.is_numbered || is_last)) {
            return None;
        }
        if is_announced {
            attempt.verdict = verdict;
            for index in starts {
                let shown = &mut attempt.run.shown[ends[index]];
                shown.since_last = 0;
                attempt.run.notes.push(Note::NewStart { line: self.layout.lines[shown.board] });
            }
        }
        Some(is_announced)
    }
}

fn undecided(doubt: Doubt) -> Error {
    match doubt {
        Doubt::TooFewSteps => error!(
            "Only cells at the edges differ from the rule, as they would beside an outer ring that is not printed. Print the whole board, or more generations."
        ),
        Doubt::LongSteps => error!(
            "Only cells near the edges differ from the rule, as they would beside an outer ring that is not printed. Print the whole board, or every generation."
        ),
    }
}

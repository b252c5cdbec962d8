//! Judging one layout in each way that it could be meant, and ranking those attempts by how much they must assume.

use super::corrections::Corrections;
use super::evidence::unexplained_share;
use super::judging::{Explanation, Fault, Verdict, judge};
use super::margins::possible_margins;
use super::reading::{Layout, Note, Numbering, only_one_generation};
use super::run::{Choices, Run};
use crate::message::Result;
use crate::rule::Transitions;
use crate::slices::Slices;
use std::cmp::Reverse;

// What each assumption costs. Only their order and rough sums matter: two slips cost less than a fault with no cause.
const SLIP_COST: usize = 10;
const CHANGED_COUNT_COST: usize = 2;
const UNDECIDED_COST: usize = 15;
const UNEXPLAINED_COST: usize = 30;
const GUESS_COST: usize = 5;
const LIVE_DOT_COST: usize = 6;

/// One reading, judged.
pub struct Attempt<'a> {
    pub layout: &'a Layout,
    pub is_inverted: bool,
    pub is_numbered: bool,
    pub run: Run,
    pub verdict: Verdict,
    /// For a fault that no slip explains: how much no local rule accounts for, in hundredths.
    pub unexplained: usize,
    /// Whether it is right only if its last board was printed twice, and a slip would print that too.
    pub may_be_stuck: bool,
}

impl Attempt<'_> {
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Right(_))
    }

    pub fn fault(&self) -> Option<&Fault> {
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

    /// Whether it follows a rule that is so near to the right one that swapping alive and dead cannot come nearer.
    fn has_near_rule(&self) -> bool {
        let slips = self.explanation().map_or(&[][..], |explanation| &explanation.slips);
        !self.layout.is_guess && slips.iter().any(|slip| (1..=2).contains(&slip.changed_counts()))
    }

    /// How much must be assumed to believe this reading. Swapping alive and dead turns any rule into another one, so
    /// a rule costs by how far it is from the right one.
    fn cost(&self) -> usize {
        let mut cost = match (&self.verdict, self.explanation()) {
            (Verdict::Right(_), _) => return 0,
            (Verdict::Undecided(_), _) => UNDECIDED_COST,
            (_, Some(Explanation { slips, .. })) => {
                slips.iter().map(|slip| SLIP_COST + CHANGED_COUNT_COST * slip.changed_counts() as usize).sum()
            }
            (Verdict::Wrong(fault), None) => {
                // Both symbols follow a local rule equally well, so the share of wrong cells must choose between them.
                let wrong_share = if fault.step > 0 { 0 } else { 100 * fault.cells.len() / fault.before.cells.len() };
                UNEXPLAINED_COST + self.unexplained + wrong_share
            }
        };
        if self.layout.is_guess {
            cost += GUESS_COST;
        }
        if self.is_inverted {
            cost += if self.layout.is_dead_plain { LIVE_DOT_COST } else { 1 };
        }
        cost
    }
}

/// Of two that cost the same, the one that is right for longer or has fewer wrong cells, and else the first.
pub fn better<'a>(one: Option<Attempt<'a>>, other: Option<Attempt<'a>>) -> Option<Attempt<'a>> {
    match (one, other) {
        (Some(one), Some(other)) => {
            let rank = |attempt: &Attempt| {
                (
                    attempt.cost(),
                    attempt.fault().map(|fault| {
                        (Reverse(fault.step), if fault.explanations.is_empty() { fault.cells.len() } else { 0 })
                    }),
                )
            };
            Some(if rank(&other) < rank(&one) { other } else { one })
        }
        (one, other) => one.or(other),
    }
}

pub struct Checker<'a, 'b> {
    pub rule: &'b Transitions,
    pub corrections: &'b Corrections,
    pub layout: &'a Layout,
    pub slices: &'b Slices,
}

impl<'a> Checker<'a, '_> {
    /// Tries each symbol as the live one, with and without the headings' numbers and any empty margins.
    pub async fn best_attempt(&self) -> Result<Option<Attempt<'a>>> {
        let Self { layout, corrections, .. } = *self;
        let headings: Vec<&str> = layout.headings.iter().map(String::as_str).collect();
        let numbering = Numbering::find(&headings);
        let possible_margins = possible_margins(layout, corrections);
        let mut best = None;
        for is_inverted in [false, true] {
            let alive = &layout.symbols[usize::from(!is_inverted)];
            if corrections.alive.as_ref().is_some_and(|wanted| wanted != alive) {
                continue;
            }
            // Margins are empty only if the usual symbol is the dead one.
            for &margins in possible_margins.iter().filter(|&&margins| !is_inverted || margins == [0; 4]) {
                let choices = Choices {
                    is_inverted,
                    margins,
                    numbers: numbering.as_ref().map(|numbering| &numbering.numbers[..]),
                    is_literal: corrections.is_literal,
                    keeps_last_repeat: false,
                    most_boards: corrections.generations,
                };
                let attempt = self.attempt_with_last_repeat(choices).await?;
                let is_believable = !layout.is_guess || (attempt.is_exact() && attempt.run.has_births());
                // A fault after some right steps shows the reading to be true, unless a margin could be its cause.
                let is_late = attempt.fault().is_some_and(|fault| fault.step > 0) && attempt.unexplained == 0;
                let is_final =
                    attempt.is_exact() || ((is_late || attempt.has_near_rule()) && possible_margins.len() == 1);
                best = better(best, is_believable.then_some(attempt));
                if is_final {
                    return Ok(best);
                }
            }
        }
        Ok(best)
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
            return Err(only_one_generation());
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
}

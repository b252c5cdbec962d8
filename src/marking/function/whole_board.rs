//! Judging a function that takes a board to its next generation.

use super::boards::{Size, USUAL_SIZES, random_board, telling_boards};
use super::errors::failure_in_words;
use super::exchange::{Asked, Python};
use super::outcome::{NoBoard, Outcome, try_boards, try_in_a_loop};
use super::shrink::Shrinking;
use super::sizes::written_sizes;
use super::verdict::{ProgramExample, ProgramVerdict};
use crate::marking::frame::{Frame, Step};
use crate::marking::judging::{EdgeKind, Fault, Hint, Program, Slip, Verdict, judge};
use crate::marking::report::{edges_in_words, hint_in_words};
use crate::rule::{Rule, Transitions};
use crate::slices::Slices;
use crate::world::Chance;

/// A function that is right on two sizes of square board was not written for one size.
const SQUARE_SIZES: [Size; 2] = [(7, 7), (8, 8)];
/// One large board shows a function that is right only up to some size.
const LARGE_SIZE: Size = (47, 48);
const BOARDS_IN_A_LOOP: usize = 8;

enum Finding {
    Right(Vec<EdgeKind>),
    WrongCells(Fault),
    /// With the place of the first such outcome.
    NoBoard(usize, NoBoard),
}

/// What a function made of some boards.
struct Trial {
    outcomes: Vec<Outcome>,
    finding: Finding,
}

impl Trial {
    fn slips(&self) -> &[Slip] {
        let Finding::WrongCells(fault) = &self.finding else { return &[] };
        fault.explanations.first().map_or(&[], |explanation| &explanation.slips)
    }

    fn is_right(&self) -> bool {
        matches!(self.finding, Finding::Right(_))
    }

    /// Whether it is right, or it is known just what it does instead.
    fn is_understood(&self) -> bool {
        self.is_right() || !self.slips().is_empty() || self.has_same_rows()
    }

    fn has_same_rows(&self) -> bool {
        let boards = || self.outcomes.iter().filter_map(|outcome| outcome.after.as_ref().ok());
        let is_striped = |board: &Frame| (1..board.rows).all(|row| board.row(row) == board.row(0));
        self.gives_boards() && boards().all(is_striped) && boards().any(|board| board.population() > 0)
    }

    fn fails_only_when_large(&self) -> bool {
        match self.finding {
            Finding::Right(_) => false,
            Finding::WrongCells(Fault { step: first, .. }) | Finding::NoBoard(first, _) => {
                self.outcomes[first].before.size() == LARGE_SIZE
            }
        }
    }

    fn gives_boards(&self) -> bool {
        !matches!(self.finding, Finding::NoBoard(..))
    }
}

pub struct StepJudge<'a> {
    pub function: &'a str,
    pub rule: &'a Transitions,
    /// For the step of the path that comes before the edges.
    pub ignores_ring: bool,
    pub slices: &'a Slices,
}

impl StepJudge<'_> {
    pub async fn verdict(&self, python: &mut Python<'_>) -> Asked<ProgramVerdict> {
        let mut boards = telling_boards(&USUAL_SIZES);
        boards.push(random_board(LARGE_SIZE, 4, &mut Chance::new(1)));
        let small_boards = boards.len() - 1;
        let mut outcomes = try_boards(python, self.function, boards)?;
        let is_slow = outcomes.get(small_boards).is_some_and(Outcome::has_reached_limit);
        if is_slow {
            outcomes.pop();
        }
        let usual = Trial { finding: self.finding(&outcomes).await, outcomes };
        let mut verdict = self.verdict_after(python, usual).await?;
        if is_slow {
            verdict.details.push(message!(
                "On a board as large as the classroom’s it reaches a limit, so it cannot play there. Look for work that is repeated for every cell."
            ));
        }
        Ok(verdict)
    }

    /// Tries other shapes and sizes of board, if the usual ones leave a failure unexplained.
    async fn verdict_after(&self, python: &mut Python<'_>, usual: Trial) -> Asked<ProgramVerdict> {
        let has_reached_limit = usual.outcomes.iter().any(Outcome::has_reached_limit);
        // No mix-up of sizes spares all the small boards.
        if usual.is_understood() || has_reached_limit || usual.fails_only_when_large() {
            return self.in_words(python, usual, false);
        }
        let square = self.trial(python, telling_boards(&SQUARE_SIZES)).await?;
        if square.is_understood() {
            return self.of_square_boards(python, usual, square);
        }
        if let Some((size, own)) = self.trial_at_own_size(python, &usual).await? {
            let mut verdict = self.in_words(python, own, true)?;
            verdict.size = Some(size);
            verdict.details.push(message!(
                "It was tried only on boards of {0} rows and {1} columns, which it is written for. With len(grid) and len(grid[0]) it could take any board.",
                size.0,
                size.1
            ));
            return Ok(verdict);
        }
        self.in_words(python, usual, false)
    }

    async fn trial(&self, python: &mut Python<'_>, boards: Vec<Frame>) -> Asked<Trial> {
        let outcomes = try_boards(python, self.function, boards)?;
        Ok(Trial { finding: self.finding(&outcomes).await, outcomes })
    }

    async fn finding(&self, outcomes: &[Outcome]) -> Finding {
        let mut judged = Vec::new();
        for (index, outcome) in outcomes.iter().enumerate() {
            match &outcome.after {
                Ok(after) if self.ignores_ring => judged.push(with_ring_of(&outcome.before, after.clone())),
                Ok(after) => judged.push(after.clone()),
                Err(problem) => return Finding::NoBoard(index, problem.clone()),
            }
        }
        let pairs = outcomes.iter().zip(&judged);
        let steps: Vec<_> = pairs
            .map(|(outcome, after)| Step { before: &outcome.before, after, generations: 1, is_first: true })
            .collect();
        let mut only = None;
        loop {
            match judge(self.rule, &steps, only, self.slices).await {
                Verdict::Right(edges) if EdgeKind::PLAIN.contains(&edges[0]) => return Finding::Right(edges),
                Verdict::Wrong(fault) if EdgeKind::PLAIN.contains(&fault.edges) => return Finding::WrongCells(fault),
                // A printout may leave out cells around the board, but a function has no others.
                _ => only = Some(EdgeKind::Dead),
            }
        }
    }

    /// The trial at the one size that the function is written for, if there is such a size.
    async fn trial_at_own_size(&self, python: &mut Python<'_>, usual: &Trial) -> Asked<Option<(Size, Trial)>> {
        let returned = if let Finding::NoBoard(_, NoBoard::OddValue(_, size)) = usual.finding { size } else { None };
        let mut chance = Chance::new(3);
        let sizes = written_sizes(python.evidence, returned);
        let probes = sizes.into_iter().map(|size| random_board(size, 4, &mut chance)).collect();
        let outcomes = try_boards(python, self.function, probes)?;
        // Loops of a fixed length also run on any larger board, so the smallest that works is the one that is meant.
        let working = outcomes.iter().filter(|outcome| outcome.after.is_ok());
        let best = working.min_by_key(|outcome| (!self.is_right_with_some_edges(outcome), outcome.before.cells.len()));
        let Some(size) = best.map(|outcome| outcome.before.size()) else { return Ok(None) };
        let own = self.trial(python, telling_boards(&[size])).await?;
        let is_better = own.is_understood() || (own.gives_boards() && !usual.gives_boards());
        Ok(is_better.then_some((size, own)))
    }

    fn of_square_boards(&self, python: &mut Python, usual: Trial, square: Trial) -> Asked<ProgramVerdict> {
        let only_square = message!("The function works only on square boards.");
        let advice =
            message!("There are len(grid) rows and len(grid[0]) columns. Check that each is used in its place.");
        if !square.is_right() {
            let is_transposed = square.slips().iter().any(|slip| matches!(slip, Slip::Transposed { .. }));
            let mut verdict = self.in_words(python, square, true)?;
            if !is_transposed {
                verdict.details.extend([only_square, advice]);
            }
            return Ok(verdict);
        }
        let symptom = self.in_words(python, usual, false)?;
        Ok(ProgramVerdict {
            summary: only_square,
            details: vec![advice, symptom.summary.clone()],
            ..ProgramVerdict {
                line: symptom.line,
                example: symptom.example,
                ..ProgramVerdict::of_slips(&[Slip::Transposed { only_neighbours: false }])
            }
        })
    }

    fn right_board(&self, before: &Frame, yours: &Frame, edges: EdgeKind) -> Frame {
        let right = Program::new(self.rule, edges, &[]).next(before, true);
        if self.ignores_ring { with_ring_of(yours, right) } else { right }
    }

    fn is_right_with(&self, outcome: &Outcome, edges: EdgeKind) -> bool {
        outcome.after.as_ref().is_ok_and(|yours| *yours == self.right_board(&outcome.before, yours, edges))
    }

    fn is_right_with_some_edges(&self, outcome: &Outcome) -> bool {
        EdgeKind::PLAIN.into_iter().any(|edges| self.is_right_with(outcome, edges))
    }

    fn in_words(&self, python: &mut Python, trial: Trial, keeps_size: bool) -> Asked<ProgramVerdict> {
        if trial.is_right()
            && let Some(verdict) = self.fault_in_a_loop(python, &trial.outcomes)?
        {
            return Ok(verdict);
        }
        match &trial.finding {
            Finding::Right(_) if self.ignores_ring => {
                Ok(ProgramVerdict::right(message!("Every cell inside the outer ring is right.")))
            }
            Finding::Right(edges) => {
                let summary = message!(
                    "Every cell of {0} boards is right, with {1}.",
                    trial.outcomes.len(),
                    edges_in_words(edges[0])
                );
                Ok(ProgramVerdict { edges: edges.clone(), ..ProgramVerdict::right(summary) })
            }
            Finding::NoBoard(index, _) => self.of_no_board(python, trial.outcomes[*index].clone(), keeps_size),
            Finding::WrongCells(fault) => {
                let example = self.wrong_example(python, &trial.outcomes, fault, keeps_size)?;
                Ok(ProgramVerdict { example, ..self.of_wrong_cells(&trial) })
            }
        }
    }

    /// A function that keeps its new board between calls is right on any fresh board, and updates in place in a loop.
    fn fault_in_a_loop(&self, python: &mut Python, firsts: &[Outcome]) -> Asked<Option<ProgramVerdict>> {
        let seconds = try_in_a_loop(python, self.function, &firsts[..firsts.len().min(BOARDS_IN_A_LOOP)])?;
        let is_wrong = |second: &Outcome| !second.has_reached_limit() && !self.is_right_with_some_edges(second);
        let Some(second) = seconds.into_iter().find(is_wrong) else { return Ok(None) };
        let summary =
            message!("The first generation is right, but not the second, when the function is given its own result.");
        let mut verdict = ProgramVerdict::wrong(summary, text!("failing on its own result"));
        verdict.details.push(match second.after {
            Err(NoBoard::Failure(failure)) => failure_in_words(&failure).0,
            Err(NoBoard::OddValue(message, _)) => message,
            Ok(_) => {
                message!("Make a new board in each call. One that is kept from the last call is also the old board.")
            }
        });
        Ok(Some(verdict))
    }

    fn of_no_board(&self, python: &mut Python, mut outcome: Outcome, keeps_size: bool) -> Asked<ProgramVerdict> {
        let sort_of = |outcome: &Outcome| match &outcome.after {
            Ok(_) => None,
            Err(NoBoard::Failure(failure)) => Some((failure.kind.clone(), failure.line)),
            Err(NoBoard::OddValue(message, _)) => Some((message.template.into(), None)),
        };
        let sort = sort_of(&outcome);
        if !outcome.has_reached_limit() {
            let shrinking = Shrinking {
                function: self.function,
                keeps_size,
                keeps_ring_empty: self.ignores_ring,
                fails: &|other| sort_of(other) == sort,
            };
            outcome = shrinking.smallest(python, outcome, (0, 0))?;
        }
        let verdict = match outcome.after.expect_err("shrinking keeps the sort of problem") {
            NoBoard::Failure(failure) => ProgramVerdict::of_failure(&failure),
            NoBoard::OddValue(message, _) => ProgramVerdict::wrong(message, text!("returning no board")),
        };
        Ok(ProgramVerdict { example: Some(ProgramExample::of_call(self.function, &outcome.before)), ..verdict })
    }

    fn of_wrong_cells(&self, trial: &Trial) -> ProgramVerdict {
        let unexplained = |summary| ProgramVerdict::wrong(summary, text!("getting some cells wrong"));
        match trial.slips() {
            // Many slips would explain this, so none of them is named.
            _ if trial.outcomes.iter().all(|outcome| self.has_no_life(outcome)) => unexplained(message!(
                "The new board is always empty. Check that its cells are set, with = and not ==, and that the count can reach 3."
            )),
            [] if trial.has_same_rows() => {
                ProgramVerdict::wrong(hint_in_words(Hint::SameRows), text!("using one list for every row"))
            }
            [] if trial.outcomes.iter().all(|outcome| self.is_right_inside(outcome)) => {
                unexplained(message!("Only cells at the edges are wrong. Look at how their neighbours are counted."))
            }
            [] => unexplained(message!("Some cells come out wrong.")),
            slips @ [Slip::NeverChanges { .. }] if trial.outcomes[0].returns_nothing => ProgramVerdict {
                summary: message!("The function returns nothing, and leaves the grid as it was."),
                details: vec![message!("End it with a line that returns the new board.")],
                ..ProgramVerdict::of_slips(slips)
            },
            slips => ProgramVerdict { other_rule: self.other_rule(slips), ..ProgramVerdict::of_slips(slips) },
        }
    }

    fn has_no_life(&self, outcome: &Outcome) -> bool {
        outcome.after.as_ref().is_ok_and(|yours| yours.without([usize::from(self.ignores_ring); 4]).population() == 0)
    }

    fn is_right_inside(&self, Outcome { before, after, .. }: &Outcome) -> bool {
        after.as_ref().is_ok_and(|yours| *yours == with_ring_of(yours, self.right_board(before, yours, EdgeKind::Dead)))
    }

    /// The rule that the function follows, if the board could follow it too.
    fn other_rule(&self, slips: &[Slip]) -> Option<String> {
        let [Slip::OtherRule { born, unborn, spared, killed }] = *slips else { return None };
        let (birth, survival) = self.rule.counts()?;
        let changed =
            Transitions::totalistic(self.rule.neighbourhood, birth ^ born ^ unborn, survival ^ spared ^ killed);
        Some(Rule::two_state(changed)).filter(|rule| !rule.has_b0()).map(|rule| rule.to_string())
    }

    fn wrong_example(
        &self,
        python: &mut Python,
        outcomes: &[Outcome],
        fault: &Fault,
        keeps_size: bool,
    ) -> Asked<Option<ProgramExample>> {
        let edges = fault.explanations.first().map_or(fault.edges, |explanation| explanation.edges);
        // A board that no kind of edge excuses is the most convincing.
        let is_plainly_wrong = |outcome: &Outcome| outcome.after.is_ok() && !self.is_right_with_some_edges(outcome);
        let is_wrong = |outcome: &Outcome| outcome.after.is_ok() && !self.is_right_with(outcome, edges);
        let fails: &dyn Fn(&Outcome) -> bool =
            if outcomes.iter().any(is_plainly_wrong) { &is_plainly_wrong } else { &is_wrong };
        let example_of = |Outcome { before, after, .. }: &Outcome| {
            let yours = after.as_ref().ok()?;
            Some(
                ProgramExample::of_call(self.function, before)
                    .comparing(yours, &self.right_board(before, yours, edges)),
            )
        };
        let Some(failing) = outcomes.iter().find(|outcome| fails(outcome)) else { return Ok(None) };
        let trouble = example_of(failing).map_or((0, 0), |example| example.cells[0]);
        let smallest = Shrinking { function: self.function, keeps_size, keeps_ring_empty: self.ignores_ring, fails }
            .smallest(python, failing.clone(), trouble)?;
        Ok(example_of(&smallest))
    }
}

fn with_ring_of(ring: &Frame, mut inside: Frame) -> Frame {
    for place in ring.border(1) {
        inside.set(place, ring.get(place));
    }
    inside
}

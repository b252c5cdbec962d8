//! From printed boards to generations: which boards are the run, and how many generations lie between them.

use super::evidence::is_unrelated;
use super::frame::{Frame, Margins, Step};
use super::judging::{EdgeKind, Program};
use super::reading::{Layout, Note, without_digits};
use crate::message::Result;
use crate::rule::Transitions;

/// Limits on the generations that lie between printed ones, and must be run.
const MOST_SKIPPED_GENERATIONS: u64 = 10_000;
const MOST_SKIPPED_CELLS: u64 = 1 << 24;
const CONVINCING_BIRTHS: usize = 4;

pub struct Shown {
    pub frame: Frame,
    /// By the pupil's own count, if there is one.
    pub generation: u32,
    /// Its place among the layout's boards.
    pub board: usize,
    /// How many generations it is after the one before, or 0 if a run starts with it.
    pub since_last: u32,
}

pub struct Run {
    pub shown: Vec<Shown>,
    pub notes: Vec<Note>,
    /// Whether the last board was passed over as a repeat. A program that has got stuck prints the same.
    pub ends_in_repeat: bool,
}

/// What is made of a layout's boards before they are judged.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub is_inverted: bool,
    pub margins: Margins,
    pub numbers: Option<&'a [Option<u32>]>,
    /// Keeps repeated boards, and empty ones before the start.
    pub is_literal: bool,
    pub keeps_last_repeat: bool,
    pub most_boards: Option<usize>,
}

impl Choices<'_> {
    fn number_of(&self, board: usize) -> Option<u32> {
        self.numbers?[board]
    }
}

impl Run {
    pub fn new(layout: &Layout, choices: Choices, rule: &Transitions) -> Result<Self> {
        let adjusted = |frame: &Frame| {
            let frame = frame.without(choices.margins);
            if choices.is_inverted { frame.inverted() } else { frame }
        };
        let frames: Vec<Frame> = layout.frames.iter().map(adjusted).collect();
        let number_of = |board: usize| choices.number_of(board);
        let mut run = Self { shown: Vec::new(), notes: Vec::new(), ends_in_repeat: false };
        let mut kept: Vec<usize> = (0..frames.len()).collect();
        if !choices.is_literal {
            let start = boards_before_start(&frames);
            kept.drain(..start);
            run.notes.extend((start > 0).then_some(Note::BeforeStart { boards: start as u32 }));
            kept = run.without_repeats(&kept, &frames, choices, rule, layout);
        }
        if let Some(most) = choices.most_boards.filter(|&most| most < kept.len()) {
            run.notes.push(Note::LaterIgnored { boards: (kept.len() - most) as u32 });
            kept.truncate(most);
        }
        let mut frames: Vec<_> = frames.into_iter().map(Some).collect();
        let first_number = first_number(&kept.iter().map(|&board| number_of(board)).collect::<Vec<_>>());
        for board in kept {
            let Some(frame) = frames[board].take() else { continue };
            let (generation, since_last) = match run.shown.last() {
                None => (first_number, 0),
                Some(last) => {
                    let generation = number_of(board).unwrap_or(last.generation.saturating_add(1));
                    // A board that is printed twice under two numbers uses one of them up.
                    let last_number = number_of(board - 1).unwrap_or(last.generation);
                    let step = Step { before: &last.frame, after: &frame, generations: 1, is_first: true };
                    // Many programs give their start and their first step the same number, so that alone is no sign.
                    let is_refilled = || generation == last_number && is_unrelated(rule, EdgeKind::Dead, &step);
                    if frame.size() != last.frame.size() || generation < last_number || is_refilled() {
                        run.notes.push(Note::NewStart { line: layout.lines[board] });
                        (number_of(board).unwrap_or(0), 0)
                    } else {
                        (generation, (generation - last_number).max(1))
                    }
                }
            };
            run.shown.push(Shown { frame, generation, board, since_last });
        }
        run.check_limits()?;
        Ok(run)
    }

    /// A board that is printed twice is no fault. One that is printed three times over has stopped changing.
    fn without_repeats(
        &mut self,
        boards: &[usize],
        frames: &[Frame],
        choices: Choices,
        rule: &Transitions,
        layout: &Layout,
    ) -> Vec<usize> {
        let apart = |one: usize, other: usize| Some(choices.number_of(other)?.abs_diff(choices.number_of(one)?));
        // An oscillator may be the same again after some generations that were not printed.
        let is_repeat = |&one: &usize, &other: &usize| {
            frames[one] == frames[other] && apart(one, other).is_none_or(|apart| apart < 2)
        };
        let groups: Vec<&[usize]> = boards.chunk_by(is_repeat).collect();
        let mut kept = Vec::new();
        let mut dropped = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let is_last = index + 1 == groups.len();
            let frame = &frames[group[0]];
            let is_still = |&edges: &EdgeKind| Program::new(rule, edges, &[]).next(frame, true) == *frame;
            let is_forgiven = match **group {
                [_] => false,
                [one, .., other] if apart(one, other) == Some(0) => true,
                _ if !is_last => index == 0 || (group.len() == 2 && !EdgeKind::PLAIN.iter().all(is_still)),
                [_, _] if index > 0 && !choices.keeps_last_repeat && !EdgeKind::PLAIN.iter().any(is_still) => {
                    self.ends_in_repeat = true;
                    true
                }
                _ => false,
            };
            let (keep, drop) = group.split_at(if is_forgiven { 1 } else { group.len() });
            kept.extend(keep);
            dropped.extend(drop);
        }
        if let Some(&first) = dropped.first() {
            let first: usize = first;
            self.notes.push(Note::Repeats { boards: dropped.len() as u32, line: layout.lines[first] });
        }
        kept
    }

    fn check_limits(&self) -> Result<()> {
        let skipped = |shown: &Shown| u64::from(shown.since_last.saturating_sub(1));
        let generations: u64 = self.shown.iter().map(skipped).sum();
        let cells: u64 =
            self.shown.iter().map(|shown| skipped(shown).min(1 << 20) * shown.frame.cells.len() as u64).sum();
        if generations > MOST_SKIPPED_GENERATIONS || cells > MOST_SKIPPED_CELLS {
            return Err(error!(
                "The headings skip {0} generations, which is too many to check. Print fewer.",
                generations
            ));
        }
        Ok(())
    }

    /// The places among `shown` of the boards that follow from the one before, which are those of the steps' ends.
    pub fn ends(&self) -> Vec<usize> {
        (0..self.shown.len()).filter(|&index| self.shown[index].since_last > 0).collect()
    }

    pub fn steps(&self) -> Vec<Step<'_>> {
        let step = |end: usize| {
            let before = &self.shown[end - 1];
            let after = &self.shown[end];
            Step {
                before: &before.frame,
                after: &after.frame,
                generations: after.since_last,
                is_first: before.since_last == 0,
            }
        };
        self.ends().into_iter().map(step).collect()
    }

    /// Whether enough cells are born to tell generations from one picture that was cut into pieces.
    pub fn has_births(&self) -> bool {
        let births =
            |step: Step| step.before.cells.iter().zip(&step.after.cells).filter(|(old, new)| old < new).count();
        self.steps().into_iter().take(64).map(births).sum::<usize>() >= CONVINCING_BIRTHS
    }

    pub fn skips_generations(&self) -> bool {
        self.shown.iter().any(|shown| shown.since_last > 1)
    }
}

/// Programs print the empty board, and some print it again for each cell that is typed in.
fn boards_before_start(frames: &[Frame]) -> usize {
    let empty = frames.iter().take_while(|frame| frame.population() == 0).count();
    let adds_one_cell = |pair: &&[Frame]| {
        pair[0].size() == pair[1].size()
            && pair[0].differences(&pair[1]).len() == 1
            && pair[1].population() > pair[0].population()
    };
    let is_typed_in = frames.get(empty).is_some_and(|frame| frame.population() == 1);
    let typed = if is_typed_in { frames[empty..].windows(2).take_while(adds_one_cell).count() } else { 0 };
    (empty + typed).min(frames.len() - 1)
}

/// The start often has a heading without a number. It then lies as far before the second board as that does before the third.
fn first_number(numbers: &[Option<u32>]) -> u32 {
    match *numbers {
        [Some(first), ..] => first,
        [None, Some(second), Some(third), ..] if third > second => second.saturating_sub(third - second),
        _ => 0,
    }
}

/// Whether the text before a board is unlike that before the boards next to it, as where a new pattern is announced.
pub fn has_unusual_heading(layout: &Layout, board: usize) -> bool {
    let form = |board: usize| without_digits(&layout.headings[board]);
    let mut others =
        [board - 1, board + 1].into_iter().filter(|&other| other > 0 && other < layout.frames.len()).peekable();
    !form(board).is_empty() && others.peek().is_some() && others.all(|other| form(other) != form(board))
}

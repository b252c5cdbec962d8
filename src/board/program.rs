//! A board that is run by a pupil's program. The page runs the Python, and the timeline keeps what it made of each
//! generation, so nothing else ever needs Python.

use super::state::Board;
use crate::activity::{Activity, PupilProgram, is_program};
use crate::document::{Cause, Event, History};
use crate::marking::{CallResult, Frame, PROGRAM_SIDES, PythonValue, board_from};
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::sim::{Cells, Edit};
use crate::task::load::Opening;
use crate::task::program::{board_for_program, program_start};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What the program is given.
#[derive(Serialize, Tsify)]
pub struct ProgramInput {
    #[tsify(type = "number[][]")]
    pub grid: PythonValue,
    pub revision: String,
}

/// What it has made of that.
#[derive(Deserialize, Tsify)]
pub struct ProgramStep {
    pub revision: String,
    pub result: CallResult,
    pub continues: bool,
}

fn area_for_program(cells: &Cells) -> Result<Rect> {
    let fits = |side: i64| usize::try_from(side).is_ok_and(|side| PROGRAM_SIDES.contains(&side));
    let area = cells.rule.grid.rect().filter(|area| fits(area.width) && fits(area.height) && cells.rule.states() == 2);
    area.ok_or_else(|| {
        error!(
            "A program needs a board with two states, {0} to {1} rows, and as many columns. Set that under Rules.",
            PROGRAM_SIDES.start(),
            PROGRAM_SIDES.end()
        )
    })
}

fn frame_of(pattern: &Pattern, area: &Rect) -> Frame {
    let mut frame = Frame::empty(area.height as usize, area.width as usize);
    for (x, y, _) in pattern.inside(area).cells() {
        frame.set(((y - area.y) as usize, (x - area.x) as usize), 1);
    }
    frame
}

fn pattern_of(frame: &Frame, area: &Rect) -> Pattern {
    let live = frame.places().filter(|&place| frame.get(place) == 1);
    let cells: Vec<_> = live.map(|(row, column)| (area.x + column as i64, area.y + row as i64, 1)).collect();
    Pattern::default().with_cells(&cells)
}

/// A program's generation replaces the whole board.
fn is_by_program(edit: &Edit, board: Option<Rect>) -> bool {
    matches!(edit, Edit::Put { emptied: emptied @ Some(_), .. } if *emptied == board)
}

impl Board {
    pub(super) fn has_program(&self) -> bool {
        is_program(&self.document.history().notes().activity)
    }

    /// Begins a new document, so that no Undo within it can take the code away. It has the present cells if they are
    /// on a classic board.
    pub(super) fn begin_program(&mut self, program: PupilProgram) -> Result<Event> {
        let classic =
            self.document.moment().cells().ok().filter(|cells| cells.classic.is_some() && !cells.pattern.is_empty());
        let history = board_for_program(program, classic.unwrap_or_else(|| program_start(None)))?;
        Ok(self.open(Opening::new(history, Cause::File, self.options)))
    }

    /// The document with the program stays among the saves.
    pub(super) fn end_program(&mut self) -> Event {
        let history = History::new(self.document.moment(), self.document.history().notes().about.clone());
        self.open(Opening::new(history, Cause::File, self.options))
    }

    /// The editor has an Undo of its own, so the board's never takes back what was typed.
    pub(super) fn write_program(&mut self, program: PupilProgram) -> Result<Option<Event>> {
        if !self.has_program() {
            return Err(error!("No program is open."));
        }
        let activity = Activity::text_of(Some(&Activity::Program(program)))?;
        Ok(self.document.replace_program(&activity))
    }

    pub(super) fn program_input(&self) -> Result<ProgramInput> {
        let cells = self.document.moment().cells()?;
        let frame = frame_of(&cells.pattern, &area_for_program(&cells)?);
        Ok(ProgramInput { grid: (&frame).into(), revision: self.revision() })
    }

    /// The last generation up to the present one in which a person changed the board, or else the first.
    pub(super) fn last_changed_by_hand(&self) -> String {
        let board = self.document.moment().rule().grid.rect();
        let earlier = self.document.timeline().split_at(&self.document.state().generation).0;
        match earlier.iter().rfind(|entry| !is_by_program(&entry.edit, board)) {
            Some(entry) => entry.generation.to_string(),
            None => self.document.history().start.generation().to_string(),
        }
    }

    /// Does nothing if the board has changed since the program was given it. Where the program agrees with the rule,
    /// the timeline needs no edit.
    pub(super) fn step_by_program(&mut self, step: ProgramStep) -> Result<Vec<Event>> {
        if step.revision != self.revision() {
            return Ok(Vec::new());
        }
        let cells = self.document.moment().cells()?;
        let area = area_for_program(&cells)?;
        let next = pattern_of(&board_from(frame_of(&cells.pattern, &area), &step.result)?, &area);
        let has_future = self.document.state().latest > cells.generation;
        let later = self.document.timeline().split_at(&cells.generation).1;
        let has_later_drawing = later.iter().any(|entry| !is_by_program(&entry.edit, Some(area)));
        self.document.step_at_once(step.continues)?;
        if self.document.moment().pattern() == next {
            return Ok(vec![Event::Moved]);
        }
        let edit = Edit::Put { cells: next, emptied: Some(area) };
        if !self.document.has_room_for(&edit) {
            return self.edit(edit, false);
        }
        let mut edited = self.document.edit_within_move(edit)?;
        if let (Event::Edited { losses, .. }, false) = (&mut edited, has_later_drawing) {
            losses.clear();
        }
        Ok(if has_future { vec![Event::Moved, edited] } else { vec![Event::Moved] })
    }

    /// Clear and Random stay within the program's document, so that there is only ever one copy of its code.
    pub(super) fn restart_program(&mut self, cells: Option<Pattern>) -> Result<Vec<Event>> {
        let rule = self.document.moment().rule();
        let latest = self.document.state().latest.clone();
        let mut events = vec![self.document.edit_at_start(
            Edit::Put { cells: Pattern::default(), emptied: None },
            &latest,
            false,
        )?];
        if self.document.moment().rule() != rule {
            events.extend(self.edit(Edit::Rule(rule), true)?);
        }
        let emptied = self.document.moment().pattern().area();
        events.extend(self.edit(Edit::Put { cells: cells.unwrap_or_default(), emptied }, true)?);
        Ok(events)
    }
}

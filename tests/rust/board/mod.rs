//! The board: editing, history and the picture, through its commands.

mod editing;
mod history;
mod labels;
mod looks;
mod model;
pub mod picture;
mod pieces;
mod rule_files;
mod rules;
mod runs;
mod selecting;
mod tasks;

use super::cells::{Cells, cells_of};
use crate::Board;
use crate::board::{Command, Output, Request, RuleChange};
use crate::document::Event;
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::task::paste::Pasted;
use proptest::prelude::*;

pub const GLIDER: &str = "bo$2bo$3o!";
pub const R_PENTOMINO: &str = "b2o$2o$bo!";
pub const GUN: &str =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

pub fn under(rule: &str, source: &str) -> Board {
    let mut board = Board::new();
    board.load(source.as_bytes(), Some(rule)).unwrap();
    board
}

pub fn life(source: &str) -> Board {
    under("B3/S23", source)
}

fn drawn(rule: &str, cells: &Cells) -> Board {
    let mut board = Board::new();
    board.act(rule_named(rule));
    let states = board.document.moment().rule().states();
    for (&(x, y), &state) in cells {
        board.act(Command::Stroke {
            from: [x, y],
            to: [x, y],
            state: (u16::from(state) % states) as u8,
            continues: true,
        });
    }
    board
}

fn any_cells() -> impl Strategy<Value = Cells> {
    prop::collection::btree_map((-40i64..40, -40i64..40), 1u8..4, 1..200)
}

fn hold(board: &mut Board, text: &str) -> Pasted {
    let Ok((Output::Paste(Some(pasted)), _)) = board.run(Request::Paste(text.into())) else { panic!("{text}") };
    pasted
}

pub fn line(from: [i64; 2], to: [i64; 2]) -> Command {
    Command::Stroke { from, to, state: 1, continues: false }
}

pub fn rule_named(text: &str) -> Command {
    Command::SetRule(RuleChange::Text(text.into()))
}

fn cells(board: &Board) -> Cells {
    cells_of(&board.pattern())
}

fn places(board: &Board) -> Vec<(i64, i64)> {
    cells(board).into_keys().collect()
}

pub fn rect(x: i64, y: i64, width: i64, height: i64) -> Rect {
    Rect { x, y, width, height }
}

/// What the events say that a change has cost.
pub fn losses(events: &[Event]) -> Vec<String> {
    let edits =
        events.iter().filter_map(|event| if let Event::Edited { losses, .. } = event { Some(losses) } else { None });
    edits.flatten().map(ToString::to_string).collect()
}

impl Board {
    /// Applies a command that must work, and finishes its journey.
    #[track_caller]
    pub(crate) fn act(&mut self, command: Command) -> Vec<Event> {
        let events = self.apply(command).unwrap();
        while !self.work(f64::INFINITY).unwrap() {}
        events
    }

    pub(crate) fn run(&mut self, request: Request) -> Result<(Output, Vec<Event>)> {
        let done = self.start(request)?.finish()?;
        self.finish(done)
    }

    pub(crate) fn pattern(&self) -> Pattern {
        self.document.moment().pattern()
    }

    /// Tells whether there was anything to undo.
    pub(crate) fn undo(&mut self) -> bool {
        !self.act(Command::Undo).is_empty()
    }

    pub(crate) fn redo(&mut self) -> bool {
        !self.act(Command::Redo).is_empty()
    }

    /// The first and last generations of the timeline.
    pub(crate) fn span(&self) -> (String, String) {
        (self.document.earliest().to_string(), self.document.state().latest.to_string())
    }
}

//! Setting an assignment, handing it in, and collecting a class's work.

mod collecting;
mod frozen;
mod handing_in;
mod verdicts;

use super::board::{life, line};
use super::save::opened;
use crate::Board;
use crate::activity::Activity;
use crate::activity::assignment::{AssignmentForm, Question, QuestionKind};
use crate::activity::puzzle::{Aim, Puzzle};
use crate::board::{Command, Output, Request};
use crate::class::{Class, ClassSummary, PupilFile, Standing};
use crate::save::HandIn;
use crate::task::examine::Examined;
use crate::task::load::Source;

/// Two cells that must be made to stand still, by changing so many.
fn puzzle(board: &Board, cells: u32) -> Command {
    let mut puzzle = Puzzle::usual(&board.document.moment(), None);
    puzzle.allowance.cells = cells;
    puzzle.goal.aim = Aim::Still;
    Command::SetActivity(Some(Activity::Puzzle(puzzle).into()))
}

fn teachers_puzzle() -> Board {
    let mut board = life("#CXRLE Pos=0,0\nx=2,y=1\n2o!");
    board.act(puzzle(&board, 1));
    board
}

fn solve(board: &mut Board) {
    board.act(line([0, 1], [0, 1]));
}

fn form(question: &str) -> AssignmentForm {
    let questions = vec![Question { text: question.into(), kind: QuestionKind::Prediction }];
    AssignmentForm { title: "Lesson 1".into(), questions }
}

/// The link of an assignment with one question, and its key.
fn assign(board: &mut Board, question: &str) -> (String, String) {
    let Ok((Output::Assign(link), _)) = board.run(Request::Assign(form(question))) else { panic!("there is no link") };
    (format!("#{}", link.fragment), link.assignment.key)
}

fn pupil_at(link: &str) -> Board {
    opened(link.as_bytes(), Source::Address).unwrap()
}

fn words(name: &str, answer: &str) -> HandIn {
    HandIn { name: name.into(), answers: vec![answer.into()], printout: None }
}

fn hand_in(board: &mut Board, words: HandIn) -> String {
    let Ok((Output::HandIn(link), _)) = board.run(Request::HandIn(words)) else { panic!("there is no link") };
    format!("#{}", link.fragment)
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> PupilFile {
    PupilFile { name: name.into(), bytes: bytes.as_ref().to_vec().into() }
}

fn examined(bytes: impl AsRef<[u8]>) -> Examined {
    let Ok((Output::Examine(examined), _)) = Board::new().run(Request::Examine(file("", bytes))) else { panic!() };
    *examined
}

fn class_of(links: &[&str], own: &[&str]) -> Class {
    let works = links.iter().map(|link| examined(link).facts).collect();
    Class { works, chosen: String::new(), own: own.iter().map(|&key| key.into()).collect() }
}

fn standings(summary: &ClassSummary) -> Vec<Standing> {
    summary.marks.iter().map(|mark| mark.standing).collect()
}

fn in_common(summary: &ClassSummary) -> Vec<String> {
    summary.in_common.iter().map(ToString::to_string).collect()
}

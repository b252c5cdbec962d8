//! Files and pastes.

mod courses;
mod exporting;
mod hostile;
mod large;
mod pictures;
mod reading;
mod round_trip;
mod slicing;
mod tables;

use super::cells::{Cells, cells_of};
use super::save::{opened, packed, share};
use crate::Board;
use crate::board::Done;
use crate::document::{Cause, History};
use crate::format::{self, Format, InflateError, Loaded, Options, PatternFile};
use crate::message::Result;
use crate::rule::RuleBook;
use crate::slices::at_once;
use crate::task::load::{Arrival, Opening, Source};

const GLIDER: &str = ".O. ..O OOO";

fn read(bytes: &[u8], options: Options, book: &RuleBook) -> Result<Loaded> {
    at_once(async |slices| format::read(bytes.into(), &options, book, slices).await)
}

fn write(file: &PatternFile, format: Format) -> Result<String> {
    at_once(async |slices| format::write(file, format, slices).await)
}

fn document_of(loaded: Result<Loaded>) -> Result<(PatternFile, Vec<String>)> {
    match loaded? {
        Loaded::Pattern(document, warnings, _) => Ok((document, warnings.iter().map(ToString::to_string).collect())),
        _ => panic!("not a pattern"),
    }
}

fn open_with(input: impl AsRef<[u8]>, options: Options) -> Result<(PatternFile, Vec<String>)> {
    document_of(read(input.as_ref(), options, &RuleBook::default()))
}

#[track_caller]
fn open(input: impl AsRef<[u8]>) -> (PatternFile, Vec<String>) {
    match open_with(&input, Options::default()) {
        Ok(opened) => opened,
        Err(error) => panic!("{:?}: {error}", String::from_utf8_lossy(input.as_ref())),
    }
}

fn with_rule(rule: &str) -> Options {
    Options { rule: Some(rule.into()), ..Options::default() }
}

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, cause: &str) {
    let shown = String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(200)]);
    match read(input.as_ref(), Options::default(), &RuleBook::default()) {
        Ok(_) => panic!("{shown:?} was accepted"),
        Err(error) => assert!(error.to_string().contains(cause), "{shown:?}: {error}"),
    }
}

fn corner(cells: &Cells) -> (i64, i64) {
    (cells.keys().map(|cell| cell.0).min().unwrap_or(0), cells.keys().map(|cell| cell.1).min().unwrap_or(0))
}

/// The pattern's box as rows of `.`, `O` and digits, with spaces between.
fn drawn(document: &PatternFile) -> String {
    let cells = cells_of(&document.pattern);
    let (left, top) = corner(&cells);
    let (right, bottom) = cells.keys().fold((left, top), |(right, bottom), &(x, y)| (right.max(x), bottom.max(y)));
    let symbol = |x, y| match cells.get(&(x, y)) {
        None => ".".into(),
        Some(1) => "O".into(),
        Some(state) => state.to_string(),
    };
    (top..=bottom).map(|y| (left..=right).map(|x| symbol(x, y)).collect()).collect::<Vec<String>>().join(" ")
}

#[track_caller]
fn assert_all_read_as(expected: &str, inputs: &[&str]) {
    let outcome =
        |input| open_with(input, Options::default()).map_or_else(|error| error.to_string(), |it| drawn(&it.0));
    let wrong: Vec<_> = inputs.iter().map(|input| (input, outcome(input))).filter(|(_, got)| got != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_warns(input: &str, about: &str) {
    let warnings = open(input).1;
    assert!(warnings.iter().any(|warning| warning.contains(about)), "{input:?}: {warnings:?}");
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::GzBuilder::new().filename("name").write(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, bytes).unwrap();
    encoder.finish().unwrap()
}

fn board_with(file: &PatternFile) -> Board {
    let history = History::new(file.clone().into(), file.about.clone());
    let (mut board, opening) = (Board::new(), Opening::new(history, Cause::File, Default::default()));
    board.finish(Done::Arrived(Arrival::Document(opening.into()))).unwrap();
    board
}

/// What a board holds once it has opened a link, a save or a file.
fn reopened(input: impl AsRef<[u8]>) -> Result<PatternFile> {
    let board = opened(input.as_ref(), Source::File)?;
    Ok(board.document.moment().file(board.document.history().notes().about.clone()))
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    at_once(async |slices| format::deflate(bytes, slices).await)
}

fn inflate(bytes: &[u8], limit: usize) -> std::result::Result<Vec<u8>, InflateError> {
    at_once(async |slices| format::inflate(bytes, limit, slices).await)
}

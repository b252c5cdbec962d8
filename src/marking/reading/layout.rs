//! What reading gives: ways to take a text as boards.

use crate::marking::frame::Frame;
use crate::message::Error;
use serde::{Deserialize, Serialize};

/// Something that was passed over or taken for granted, which the person is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Note {
    Text { lines: u32, first: String },
    RowNumbers,
    Border,
    Margins,
    Unparted,
    LostBlanks,
    ThirdSymbol { symbol: char, is_alive: bool },
    CutStart { line: u32 },
    CutEnd { line: u32 },
    BeforeStart { boards: u32 },
    Repeats { boards: u32, line: u32 },
    NewStart { line: u32 },
    NumbersIgnored,
    LaterIgnored { boards: u32 },
}

#[derive(Clone)]
pub struct Layout {
    /// At least two.
    pub frames: Vec<Frame>,
    /// The line on which each begins.
    pub lines: Vec<u32>,
    /// The text before each, and then the text after the last.
    pub headings: Vec<String>,
    /// How a cell of 0 and a cell of 1 are printed. By the look of them, 1 is alive.
    pub symbols: [String; 2],
    /// Whether the cell of 0 is one that nearly everyone prints for dead, such as a dot.
    pub is_dead_plain: bool,
    /// Whether the boards' size is a guess, so that only an exact fit can show the reading to be true.
    pub is_guess: bool,
    /// Whether empty rows at the top and bottom, and empty columns at the sides, may be no part of the board.
    pub may_have_margin_rows: bool,
    pub may_have_margin_columns: bool,
    pub notes: Vec<Note>,
}

#[derive(Default)]
pub struct Found {
    /// The likeliest first.
    pub layouts: Vec<Layout>,
    /// Why the plainest reading failed, if it did.
    pub problem: Option<Error>,
    /// The most blocks of rows that have one size. Three are a sign of a printout, even of one that cannot be read.
    pub alike_blocks: usize,
}

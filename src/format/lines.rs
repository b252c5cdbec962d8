//! Telling the lines of a file apart.

use crate::message::Error;
use crate::scan::{Scan, lines};

/// The lines that are not blank, trimmed.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        // Blank lines are passed over in one go, as there may be millions.
        lines.rest.eat_spaces();
        lines.next().map(str::trim_ascii)
    })
}

pub fn lines_are_joined() -> Error {
    error!("This format needs its line breaks, but they have been lost. Copy it again, or send it as a file.")
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with('!') || (line.starts_with('#') && !starts_with_spreadsheet_error(line))
}

/// Whether this is a row such as `#N/A,4` or `#VALUE!;4`, which must not vanish as a comment.
fn starts_with_spreadsheet_error(mut line: &str) -> bool {
    let error = line.eat_while(|byte| matches!(byte, b'A'..=b'Z' | b'#' | b'/' | b'0' | b'!' | b'?'));
    error.len() > 2 && matches!(line.as_bytes(), [b',' | b';' | b'\t', b'0'..=b'9' | b'-' | b'#' | b',' | b';', ..])
}

pub fn is_dead(c: char) -> bool {
    matches!(c, '.' | '-' | '_' | '·' | '□' | '⬜' | '○' | '…')
}

/// Whether it could be a row of a picture in which `#` is alive, and so no comment.
pub fn is_hash_row(line: &str) -> bool {
    line.chars().all(|c| c == '#' || c == ' ' || is_dead(c))
}

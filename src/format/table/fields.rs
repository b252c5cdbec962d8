//! From the text of a table to its rows, fields and values.

use std::borrow::Cow;

use crate::message::Result;
use crate::scan::{Scan, lines, whole_number, words};

const MOST_COLUMNS: usize = 1 << 20;

/// Whether a table has been put on one line, as in `1,0 2,1` or `1,0; 2,1`.
pub fn is_joined(text: &str) -> bool {
    let text = text.trim_ascii();
    let is_row = |word: &str| word.split_once(',').is_some_and(|(first, rest)| !first.is_empty() && !rest.is_empty());
    !text.bytes().any(|byte| b"\n\r([{".contains(&byte)) && words(text, ends_joined_row).all(is_row)
}

fn ends_joined_row(byte: u8) -> bool {
    byte == b';' || byte.is_ascii_whitespace()
}

/// Takes the next row. Brackets make rows too, so that lists from programs, such as `[(0, 1), (2, 3)]`, are read.
pub fn next_row<'a>(rest: &mut &'a str, is_joined: bool) -> &'a str {
    if is_joined {
        rest.eat_while(ends_joined_row);
        return rest.eat_while(|byte| !ends_joined_row(byte));
    }
    let first = rest.bytes().find(|byte| !matches!(byte, b',' | b' ' | b'\t'));
    if !matches!(first, Some(b'(' | b'[' | b'{' | b']' | b'}')) {
        let mut lines = lines(rest);
        let row = lines.next().unwrap_or_default();
        *rest = lines.rest;
        return row;
    }
    rest.eat_while(|byte| b"([{,".contains(&byte) || byte.is_ascii_whitespace());
    let row = rest.eat_while(|byte| !b")]}\n\r".contains(&byte));
    rest.eat_while(|byte| b")]},;".contains(&byte) || byte.is_ascii_whitespace());
    row
}

/// The fields of a row, without quotes and without the empty ones at its end. A space stands for any white space.
pub fn fields(mut row: &str, separator: u8) -> Result<Vec<&str>> {
    let mut fields = Vec::with_capacity(4);
    let other_separator = if separator == b' ' { b'\t' } else { separator };
    while !row.is_empty() {
        if fields.len() == MOST_COLUMNS {
            return Err(error!("A row has more than the limit of {0} columns.", MOST_COLUMNS));
        }
        // A list may have millions of rows, and in a small build plain loops are several times as fast as `str`'s searches.
        let bytes = row.as_bytes();
        let mut start = 0;
        while start < bytes.len() && (bytes[start] == b' ' || separator == b' ' && bytes[start] == b'\t') {
            start += 1;
        }
        let mut end = start;
        if let [b'"', inside @ ..] = &bytes[start..] {
            end += inside.iter().position(|&byte| byte == b'"').unwrap_or(0);
        }
        while end < bytes.len() && bytes[end] != separator && bytes[end] != other_separator {
            end += 1;
        }
        fields.push(unwrapped(&row[start..end]));
        row = row.get(end + 1..).unwrap_or_default();
    }
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    Ok(fields)
}

/// Without the quotes and the white space around it.
fn unwrapped(field: &str) -> &str {
    match field.as_bytes() {
        [b'0'..=b'9'] | [b'-' | b'0'..=b'9', .., b'0'..=b'9'] => field,
        _ => field.trim_matches(['"', '\'', ' ', '\t']),
    }
}

/// The sign and digits of a whole number that a program may have written as `12.0`, `12,00` or `1.2e+01`.
/// `1.000` could be a thousand, and is none.
pub fn integer(field: &str) -> Option<Cow<'_, str>> {
    const LARGEST_EXPONENT: u64 = 18;
    let mut rest = field;
    let _ = rest.eat("-") || rest.eat("+");
    rest.number()?;
    if rest.is_empty() {
        return Some(field.into());
    }
    let whole = &field[..field.len() - rest.len()];
    let fraction = if rest.eat(".") || rest.eat(",") { rest.eat_while(|byte| byte.is_ascii_digit()) } else { "" };
    let has_exponent = rest.eat("e+") || rest.eat("e");
    let exponent = if has_exponent { rest.number().filter(|&power| power <= LARGEST_EXPONENT)? as usize } else { 0 };
    let is_whole = rest.is_empty() && fraction.bytes().skip(exponent).all(|digit| digit == b'0');
    let digits = whole.chars().chain(fraction.chars().chain(std::iter::repeat('0')).take(exponent));
    (is_whole && (has_exponent || fraction.len() != 3)).then(|| digits.collect::<String>().into())
}

pub fn state(field: &str) -> Option<u64> {
    if let [digit @ b'0'..=b'9'] = field.as_bytes() {
        return Some((digit - b'0').into());
    }
    let is_any = |names: &[&str]| names.iter().any(|name| field.eq_ignore_ascii_case(name));
    match integer(field) {
        Some(number) => whole_number(number.strip_prefix('+').unwrap_or(&number)),
        None if is_any(&["", ".", "-", "false", "f", "dead", "no"]) => Some(0),
        None => is_any(&["x", "o", "*", "true", "t", "alive", "yes"]).then_some(1),
    }
}

/// Whether a comma or a space parts the numbers of this row, so that tabs are only white space.
fn has_other_separator(row: &str) -> bool {
    let parts = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b' ', b'0'..=b'9' | b'-'] | [_, b',', b'\t']);
    !row.bytes().any(|byte| byte.is_ascii_alphabetic()) && row.as_bytes().windows(3).any(parts)
}

pub fn is_data(row: &[&str]) -> bool {
    row.iter().all(|field| integer(field).is_some() || state(field).is_some())
}

/// What parts the fields of these rows. Where a comma may be a decimal point, the other separator is the true one.
pub fn separator_of(rows: &[&str]) -> u8 {
    // Below a header, any other mark is part of a note.
    let judged = if rows.first().is_some_and(|row| super::is_header(row)) { 1 } else { 3 };
    let parts = |separator: &str| rows.iter().take(judged).any(|row| row.trim_ascii().contains(separator));
    let tabs_are_padding = rows.iter().any(|row| has_other_separator(row));
    match [";", "|", "\t", ","]
        .into_iter()
        .find(|&separator| parts(separator) && !(separator == "\t" && tabs_are_padding))
    {
        Some(separator) => separator.as_bytes()[0],
        None if !parts(" ") && rows.iter().any(|row| row.starts_with('\t')) => b'\t',
        None => b' ',
    }
}

//! Small steps for reading text, shared by the rule and file readers.

use wide::u8x16;

use crate::message::{Error, Result};

/// Consumes the front of a string. A step that does not match consumes nothing.
pub trait Scan<'a> {
    /// Takes `word`, in either case.
    fn eat(&mut self, word: &str) -> bool;
    /// Takes the longest start whose bytes all pass `test`, which must treat all non-ASCII bytes alike.
    fn eat_while(&mut self, test: fn(u8) -> bool) -> &'a str;
    fn eat_spaces(&mut self);
    /// Takes digits. A number too large for the type becomes its maximum, which is past every limit.
    fn number(&mut self) -> Option<u64>;
}

impl<'a> Scan<'a> for &'a str {
    fn eat(&mut self, word: &str) -> bool {
        let rest = self.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word));
        rest.map(|(_, rest)| *self = rest).is_some()
    }

    fn eat_while(&mut self, test: fn(u8) -> bool) -> &'a str {
        let (start, rest) = self.split_at(self.bytes().position(|byte| !test(byte)).unwrap_or(self.len()));
        *self = rest;
        start
    }

    fn eat_spaces(&mut self) {
        *self = self.trim_ascii_start();
    }

    fn number(&mut self) -> Option<u64> {
        let mut number = 0u64;
        let mut length = 0;
        while let Some(&digit @ b'0'..=b'9') = self.as_bytes().get(length) {
            // In wasm, `saturating_mul` is a call to a slow routine.
            let tens = if number > u64::MAX / 10 { u64::MAX } else { number * 10 };
            number = tens.saturating_add(u64::from(digit - b'0'));
            length += 1;
        }
        *self = &self[length..];
        (length > 0).then_some(number)
    }
}

/// The value of a string that holds nothing but digits.
pub fn whole_number(mut text: &str) -> Option<u64> {
    text.number().filter(|_| text.is_empty())
}

/// The pieces between the bytes that pass a test, which must pick only ASCII. Empty pieces are left out.
pub fn words(text: &str, separates: fn(u8) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |c: char| c.is_ascii() && separates(c as u8)).filter(|word| !word.is_empty())
}

/// The lines of a text, whether they end in LF, CR, CRLF or the CR CR LF that a double conversion leaves.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text }
}

/// Sixteen bytes at a time, as a single line may be the whole of a huge file.
fn line_length(bytes: &[u8]) -> usize {
    let has_no_control =
        |chunk: &&[u8; 16]| u8x16::from_array(**chunk).max(u8x16::splat(b' ')) == u8x16::from_array(**chunk);
    let skipped = 16 * bytes.as_chunks().0.iter().take_while(has_no_control).count();
    bytes[skipped..].iter().position(|&byte| byte == b'\n' || byte == b'\r').map_or(bytes.len(), |at| skipped + at)
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let length = line_length(self.rest.as_bytes());
        let (line, rest) = self.rest.split_at(length);
        let ending = match rest.as_bytes() {
            [] => 0,
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.rest = &rest[ending..];
        Some(line)
    }
}

/// A whole input. Readers pass slices of it around, and the line is only counted when one is at fault.
#[derive(Clone, Copy)]
pub struct WholeText<'a>(pub &'a str);

impl<'a> WholeText<'a> {
    fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr()).min(self.0.len())
    }

    /// Everything from the start of `part`, which is a slice of this source.
    pub fn from(self, part: &str) -> &'a str {
        &self.0[self.offset_of(part)..]
    }

    /// Everything ahead of `part`.
    pub fn before(self, part: &str) -> &'a str {
        &self.0[..self.offset_of(part)]
    }

    /// The line on which `part` starts, counted from 1.
    pub fn line_of(self, part: &str) -> u32 {
        let before = self.before(part);
        lines(before).count() as u32 + u32::from(before.is_empty() || before.ends_with(['\n', '\r']))
    }

    pub fn blame(self, part: &str, error: Error) -> Error {
        error.at_line(self.line_of(part))
    }

    /// Calls `visit` with each line of `part` that is not blank, trimmed, and blames that line for its error.
    pub fn each_line(self, part: &'a str, visit: &mut dyn FnMut(&'a str) -> Result<()>) -> Result<()> {
        for line in lines(part).map(str::trim_ascii).filter(|line| !line.is_empty()) {
            visit(line).map_err(|error| self.blame(line, error))?;
        }
        Ok(())
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let line = lines(text).next().unwrap_or_default();
    let mut start: String = line.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if line.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

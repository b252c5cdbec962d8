//! Tells an invention from a pattern file. Reading it is left to the caller.

use super::lines::filled_lines;
use crate::scan::Scan;

/// An invention has 64 KiB at most.
const SAMPLE: usize = 1 << 16;

fn starts_with_word(mut line: &str, word: &str) -> bool {
    line.eat(word) && !line.starts_with(|c: char| !c.is_ascii_whitespace())
}

fn statements(text: &str) -> impl Iterator<Item = &str> {
    filled_lines(&text[..text.floor_char_boundary(SAMPLE)]).filter(|line| !line.starts_with("//"))
}

/// Whether it begins as one. So may a pattern that has a title.
pub fn may_be_invention(text: &str) -> bool {
    statements(text).next().is_some_and(|line| starts_with_word(line, "world"))
}

/// Whether it also declares a kind with its colour, which no pattern does.
pub fn is_invention(text: &str) -> bool {
    may_be_invention(text) && statements(text).any(|line| starts_with_word(line, "kind") && line.contains('#'))
}

//! Finding links in running text, as chats, mail and forms pass them on.

use crate::format::is_address;
use crate::scan::{Scan, lines};
use std::ops::Range;

/// A line of so many link characters is no word and no name.
const SHORTEST_WRAPPED_LINE: usize = 40;

/// More than a class can have. Looking for the rest of a vast line's links would only delay its refusal.
const MOST_LINKS: usize = 256;

fn is_link_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)
}

pub struct FoundLink<'a> {
    pub fragment: &'a str,
    /// Where the word that holds it lies in the text. That includes the page's address.
    pub word: Range<usize>,
}

/// What Share or Hand in has made. Where no `#` marks it, it must not be a mere “v2.0” or “h1.”.
fn made_link(text: &str, is_marked: bool) -> Option<&str> {
    const SHORTEST_UNMARKED: usize = 24;
    let link = { text }.eat_while(is_link_byte).trim_end_matches('.');
    let mut rest = link;
    let has_version = (rest.eat("v") || rest.eat("h")) && rest.number().is_some() && (rest.is_empty() || rest.eat("."));
    (has_version && (is_marked || link.len() >= SHORTEST_UNMARKED)).then_some(link)
}

fn typed_link(text: &str) -> Option<&str> {
    let is_typed = ["rle=", "world=", "pattern="].into_iter().any(|key| { text }.eat(key));
    is_typed.then(|| text.trim_end_matches(['.', ',', ';', ')', ']']))
}

/// A mail filter or a search engine wraps a link in one of its own, and writes the `#` as `%23`.
fn fragment_in(word: &str) -> Option<&str> {
    match word.split_once('#').or_else(|| word.split_once("%23")) {
        Some((_, fragment)) => made_link(fragment, true).or_else(|| typed_link(fragment)),
        None => made_link(word, false),
    }
}

/// Each word with its place. Quotation marks and brackets part words too, as in a formula or in Markdown.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends_word = |c: char| c.is_whitespace() || "\"<>[]“”".contains(c);
    let start_of = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    text.split(ends_word).filter(|word| !word.is_empty()).map(move |word| (start_of(word), word))
}

pub fn links_in(text: &str) -> Vec<FoundLink<'_>> {
    let mut links = Vec::new();
    for (start, word) in words(text) {
        let mut searched = 0;
        // Links may follow one another with only a comma between.
        while links.len() < MOST_LINKS
            && let Some(fragment) = fragment_in(&word[searched..])
        {
            let end = fragment.as_ptr() as usize - word.as_ptr() as usize + fragment.len();
            let address = word[searched..end].find("http").unwrap_or(0);
            links.push(FoundLink { fragment, word: start + searched + address..start + end });
            searched = end;
        }
    }
    links
}

/// An address without a link of ours: one that was cut before its `#`, or that of a file on a drive.
pub fn address_in(text: &str) -> Option<&str> {
    words(text).map(|(_, word)| word).find(|word| is_address(word))
}

/// Joins the lines of each link that a mail program has wrapped.
pub fn unwrapped(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    // The length of the last line, if it ends inside a link and is long enough to have been wrapped.
    let mut open_line = None;
    let mut was_joined = false;
    for line in lines(text) {
        let piece = line.trim_ascii();
        let may_go_on = !piece.is_empty() && piece.bytes().all(is_link_byte) && made_link(piece, false).is_none();
        was_joined = may_go_on
            && open_line
                .is_some_and(|length| piece.len() >= SHORTEST_WRAPPED_LINE || was_joined && piece.len() < length);
        if was_joined {
            joined.truncate(joined.trim_ascii_end().len());
            joined.push_str(piece);
        } else {
            joined.push_str(line);
        }
        joined.push('\n');
        let ends_in_link = was_joined || links_in(piece).last().is_some_and(|link| link.word.end + 1 >= piece.len());
        open_line = Some(piece.len()).filter(|&length| ends_in_link && length >= SHORTEST_WRAPPED_LINE);
    }
    joined
}

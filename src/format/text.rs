//! From bytes to clean text, whatever program saved them.

use crate::message::{Error, Result};
use crate::scan::{Scan, lines};

/// How much of the start tells text from other data.
const SAMPLE: usize = 4096;

/// What Windows-1252 has in place of Latin-1's second set of control codes.
const WINDOWS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

pub fn decode(bytes: Vec<u8>) -> Result<String> {
    if let Some(error) = refusal_by_signature(&bytes) {
        return Err(error);
    }
    let mut text = match wide_encoding(&bytes) {
        Some((width, is_big_endian)) => decode_wide(&bytes, width, is_big_endian),
        None if bytes.is_ascii() => String::from_utf8(bytes).unwrap_or_default(),
        None => decode_narrow(&bytes),
    };
    // DOS ends a text with Control-Z, and some tools pad it with zeros.
    text.truncate(text.len() - text.bytes().rev().take(SAMPLE).take_while(|&byte| byte == 0x1a || byte == 0).count());
    if text.bytes().take(SAMPLE).any(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)) {
        return Err(error!("This is binary data, not a pattern file."));
    }
    Ok(if is_quoted(&text) { unquoted(&text) } else { text })
}

fn refusal_by_signature(bytes: &[u8]) -> Option<Error> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [_, _, _, _, _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            error!("This is an image, not a pattern file. Look for the pattern's RLE instead.")
        }
        [b'P', b'K', 3 | 5, 4 | 6, ..] => error!(
            "This is a zip archive. Unpack it and open the pattern inside; if it is a spreadsheet, save it as CSV."
        ),
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            error!("This is a document, not a pattern file. Copy the pattern out of it, or save it as text or CSV.")
        }
        _ => return None,
    })
}

/// The bytes to a unit and their order, for UTF-16 and UTF-32, with or without a byte order mark.
fn wide_encoding(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] => Some((4, true)),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some((2, false)),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some((2, true)),
        _ => None,
    }
}

#[inline(never)]
fn decode_wide(bytes: &[u8], width: usize, is_big_endian: bool) -> String {
    let mut text = String::new();
    let mut high_surrogate = 0;
    for unit in bytes.chunks_exact(width) {
        let byte = |index: usize| u32::from(unit[if is_big_endian { index } else { width - 1 - index }]);
        let code = match (0..width).fold(0, |code, index| code << 8 | byte(index)) {
            high @ 0xd800..0xdc00 => {
                high_surrogate = high & 0x3ff;
                continue;
            }
            low @ 0xdc00..0xe000 => 0x10000 + (high_surrogate << 10 | low & 0x3ff),
            code => code,
        };
        push_plain(&mut text, char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    text
}

/// UTF-8, and Windows-1252 for each byte that is not.
fn decode_narrow(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let mut valid = chunk.valid();
        while !valid.is_empty() {
            text.push_str(valid.eat_while(|byte| byte.is_ascii()));
            valid.eat_while(|byte| !byte.is_ascii()).chars().for_each(|c| push_plain(&mut text, c));
        }
        for &byte in chunk.invalid() {
            let windows = WINDOWS.chars().nth(usize::from(byte & 0x7f));
            push_plain(&mut text, windows.unwrap_or(char::from(byte)));
        }
    }
    text
}

/// Undoes what web pages and word processors do to spaces, line ends and minus signs.
fn push_plain(text: &mut String, c: char) {
    match c {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' => {}
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => text.push(' '),
        '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        '\u{2212}' | '\u{2011}' => text.push('-'),
        // Chinese and Japanese keyboards type wide digits and commas.
        '０'..='９' => text.push(char::from(b'0' + (c as u32 - '０' as u32) as u8)),
        '，' if text.ends_with(|last: char| last.is_ascii_digit()) => text.push(','),
        _ => text.push(c),
    }
}

/// Whether this is a reply in mail or Markdown, perhaps below a line that says who wrote it.
fn is_quoted(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let mut lines = lines(start).map(str::trim_ascii).filter(|line| !line.is_empty());
    lines.next().is_some_and(|first| {
        first.starts_with('>') || (first.ends_with(':') && lines.next().is_some_and(|second| second.starts_with('>')))
    })
}

fn unquoted(text: &str) -> String {
    let mut plain = String::new();
    for mut line in lines(text) {
        while line.eat("> ") || line.eat(">") {}
        plain.push_str(line);
        plain.push('\n');
    }
    plain
}

//! From bytes to clean text. They are UTF-8, or UTF-16 with a byte order mark.

use super::limits::SLICE;
use crate::message::{Error, Result};
use crate::scan::{Scan, lines};
use crate::slices::{Slices, at_once};

/// How much of the start tells text from other data.
const SAMPLE: usize = 4096;

/// For a text that is known to be short.
pub fn decode_at_once(bytes: Vec<u8>) -> Result<String> {
    at_once(async |slices| decode(bytes, slices).await)
}

pub async fn decode(bytes: Vec<u8>, slices: &Slices) -> Result<String> {
    if let Some(error) = refusal_by_signature(&bytes) {
        return Err(error);
    }
    let (text, _encoding, _has_stray_bytes) = encoding_rs::UTF_8.decode(&bytes);
    let mut text = cleaned(&text, slices).await;
    // DOS ends a text with Control-Z, and some tools pad it with zeros.
    text.truncate(text.len() - text.bytes().rev().take(SAMPLE).take_while(|&byte| byte == 0x1a || byte == 0).count());
    if text.bytes().take(SAMPLE).any(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)) {
        return Err(binary());
    }
    Ok(if is_quoted(&text) { unquoted(&text, slices).await } else { text })
}

fn binary() -> Error {
    error!("This is binary data, not a pattern file. If it is meant to be text, save it as UTF-8.")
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
            "This is a zip archive. Unpack it and open the pattern inside; if it is a spreadsheet or a document, save it as CSV or as plain text."
        ),
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            error!("This is a document, not a pattern file. Copy the pattern out of it, or save it as text or CSV.")
        }
        [0x1f, 0x8b, ..] => binary(),
        _ => return None,
    })
}

async fn cleaned(text: &str, slices: &Slices) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        slices.rest(1.0 - rest.len() as f64 / text.len() as f64).await;
        let (piece, after) = rest.split_at(rest.floor_char_boundary(SLICE));
        if piece.is_ascii() {
            plain.push_str(piece);
        } else {
            piece.chars().for_each(|c| push_plain(&mut plain, c));
        }
        rest = after;
    }
    plain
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

async fn unquoted(text: &str, slices: &Slices) -> String {
    let mut plain = String::with_capacity(text.len() + 1);
    for (index, mut line) in lines(text).enumerate() {
        if index % 1024 == 0 {
            slices.pause().await;
        }
        while line.eat("> ") || line.eat(">") {}
        plain.push_str(line);
        plain.push('\n');
    }
    plain
}

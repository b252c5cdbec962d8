//! From bytes to clean text, whatever program saved them.

use super::decoder::Decoder;
use super::limits::{MIB, SLICE};
use crate::message::{Error, Result};
use crate::scan::{Scan, lines};
use crate::slices::{Slices, at_once};

/// How much of the start tells text from other data.
const SAMPLE: usize = 4096;

enum Encoding {
    /// Needs neither decoding nor cleaning, and so no copy.
    Ascii,
    /// By its label in the web's Encoding Standard.
    Standard(&'static str),
    /// UTF-32, which that standard leaves out, in one of the two byte orders.
    Utf32(fn([u8; 4]) -> u32),
}

/// For a text that is known to be short.
pub fn decode_at_once(bytes: Vec<u8>) -> Result<String> {
    at_once(async |slices| decode(bytes, slices).await)
}

pub async fn decode(bytes: Vec<u8>, slices: &Slices) -> Result<String> {
    if let Some(error) = refusal_by_signature(&bytes) {
        return Err(error);
    }
    let text = match encoding_of(&bytes, slices).await {
        Encoding::Ascii => String::from_utf8(bytes).ok(),
        Encoding::Standard(label) => {
            let mut decoder = Decoder::for_label(label).ok_or_else(binary)?;
            cleaned(&bytes, &mut |piece| decoder.decode(piece), slices).await
        }
        Encoding::Utf32(code) => {
            let character = |unit| char::from_u32(code(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
            cleaned(&bytes, &mut |piece| Some(piece.as_chunks().0.iter().copied().map(character).collect()), slices)
                .await
        }
    };
    let mut text = text.ok_or_else(binary)?;
    // DOS ends a text with Control-Z, and some tools pad it with zeros.
    text.truncate(text.len() - text.bytes().rev().take(SAMPLE).take_while(|&byte| byte == 0x1a || byte == 0).count());
    if text.bytes().take(SAMPLE).any(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)) {
        return Err(binary());
    }
    Ok(if is_quoted(&text) { unquoted(&text, slices).await } else { text })
}

fn binary() -> Error {
    error!("This is binary data, not a pattern file.")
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
        _ => return None,
    })
}

async fn encoding_of(bytes: &[u8], slices: &Slices) -> Encoding {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => return Encoding::Utf32(u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => return Encoding::Utf32(u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => return Encoding::Standard("utf-16le"),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => return Encoding::Standard("utf-16be"),
        [0xef, 0xbb, 0xbf, ..] => return Encoding::Standard("utf-8"),
        _ => {}
    }
    for (index, piece) in bytes.chunks(MIB).enumerate() {
        if !piece.is_ascii() {
            // The first bytes beyond ASCII decide. They may end within a character.
            let sample = &bytes[index * MIB..];
            let checked = str::from_utf8(&sample[..sample.len().min(MIB + SAMPLE)]);
            let is_utf8 = !checked.is_err_and(|error| error.error_len().is_some());
            return Encoding::Standard(if is_utf8 { "utf-8" } else { "windows-1252" });
        }
        slices.rest(0.0).await;
    }
    Encoding::Ascii
}

async fn cleaned(bytes: &[u8], decode: &mut dyn FnMut(&[u8]) -> Option<String>, slices: &Slices) -> Option<String> {
    let mut text = String::with_capacity(bytes.len());
    for (index, piece) in bytes.chunks(SLICE).enumerate() {
        slices.rest((index * SLICE) as f64 / bytes.len() as f64).await;
        match decode(piece)? {
            piece if piece.is_ascii() => text.push_str(&piece),
            piece => piece.chars().for_each(|c| push_plain(&mut text, c)),
        }
    }
    Some(text)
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

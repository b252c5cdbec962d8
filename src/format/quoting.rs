//! The quoted texts of a script, which are spelt in two ways.
//!
//! On a board, and so in links and saves, a text stays on one line and a backslash escapes `"`, `\` and brackets. In a
//! pattern file it follows LifeViewer, where `\n` is the only escape and a text runs to the first word that ends in `"`.

/// In bytes. A quote that is not closed within so many opens no text.
const LONGEST_QUOTED: usize = 4000;

/// Unicode's invisible separator. It parts two characters that LifeViewer would read as one sign.
const SEPARATOR: char = '\u{2063}';

/// The length of the quoted text that a line begins with, as a board spells it.
pub fn quoted_length(line: &str) -> Option<usize> {
    let bytes = line.as_bytes();
    let mut at = line.starts_with('"').then_some(1)?;
    while at < LONGEST_QUOTED {
        let next = bytes.get(at + 1);
        match bytes.get(at)? {
            b'\n' => return None,
            b'"' if next.is_none_or(u8::is_ascii_whitespace) => return Some(at + 1),
            b'\\' if next != Some(&b'\n') => at += 2,
            _ => at += 1,
        }
    }
    None
}

/// The same, as a file spells it. The text may span lines.
pub fn quoted_length_in_file(text: &str) -> Option<usize> {
    if let Some(length) = quoted_length(text).filter(|&length| has_escaped_quotes(&text[..length])) {
        return Some(length);
    }
    let bytes = text.strip_prefix('"')?.as_bytes();
    let is_end = |&at: &usize| bytes[at] == b'"' && bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace);
    (0..bytes.len().min(LONGEST_QUOTED)).find(is_end).map(|at| at + 2)
}

/// Whether it has quotes inside, all of them escaped. The files of release 0.1 spell such a text as a board does.
fn has_escaped_quotes(word: &str) -> bool {
    let text = inside(word);
    text.contains('"') && text.matches('"').count() == text.matches("\\\"").count()
}

fn inside(word: &str) -> &str {
    &word[1..word.len() - 1]
}

/// Nothing in the result can end the text, the script or the line.
pub fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for character in text.chars() {
        match character {
            '\n' => out.push_str("\\n"),
            '#' => out.push_str("##"),
            '"' | '\\' => out.extend(['\\', character]),
            '[' | ']' if out.ends_with(character) => out.extend(['\\', character]),
            '\0'..' ' | '\u{7f}'..'\u{a0}' | '\u{2028}' | '\u{2029}' => out.push(' '),
            _ => out.push(character),
        }
    }
    out + "\""
}

pub fn unquoted(word: &str) -> String {
    let mut out = String::new();
    let mut rest = inside(word).chars().peekable();
    while let Some(character) = rest.next() {
        let is_escaped = |&next: &char| matches!((character, next), ('#', '#') | ('\\', 'n' | '"' | '\\' | '[' | ']'));
        out.push(match rest.next_if(is_escaped) {
            Some('n') => '\n',
            Some(escaped) => escaped,
            None => character,
        });
    }
    out
}

/// From a board's spelling to a file's.
pub fn spelt_for_file(word: &str) -> String {
    let mut out = String::from('"');
    let mut rest = inside(word).chars().peekable();
    while let Some(mut character) = rest.next() {
        if character == '\\' && rest.next_if_eq(&'n').is_some() {
            push_apart(&mut out, '\\');
            out.push('n');
            continue;
        }
        if character == '\\' {
            character = rest.next_if(|next| matches!(next, '"' | '\\' | '[' | ']')).unwrap_or(character);
        }
        push_apart(&mut out, character);
    }
    push_apart(&mut out, '"');
    out
}

/// LifeViewer takes braces for blanks, and a quote before a blank for the end of the text.
fn push_apart(out: &mut String, next: char) {
    if matches!((out.chars().next_back(), next), (Some('"'), ' ' | '\t' | '{' | '}') | (Some('\\'), 'n' | '"')) {
        out.push(SEPARATOR);
    }
    out.push(next);
}

/// From a file's spelling to a board's.
pub fn spelt_for_board(word: &str) -> String {
    if quoted_length(word) == Some(word.len()) && has_escaped_quotes(word) {
        return word.into();
    }
    let mut out = String::from('"');
    let mut rest = inside(word).chars().peekable();
    while let Some(character) = rest.next() {
        match (character, rest.peek()) {
            ('\\', None | Some('"' | '\\' | '[' | ']' | &SEPARATOR)) => out.push_str("\\\\"),
            ('"', _) => out.push_str("\\\""),
            ('\n', _) => {
                while rest.next_if(char::is_ascii_whitespace).is_some() {}
                out.push(' ');
            }
            (SEPARATOR, _) => {}
            _ => out.push(character),
        }
    }
    out + "\""
}

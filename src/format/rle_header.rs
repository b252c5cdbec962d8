//! The line `x = 3, y = 3, rule = B3/S23`, which may share its line with a title before it and cells after it.

use super::limits::SLICE;
use super::runs::is_data;
use crate::message::Result;
use crate::scan::{Scan, WholeText, excerpt, lines, words};

pub struct Header<'a> {
    /// The header itself, within its line.
    pub text: &'a str,
    pub size: (u64, u64),
    pub rule: Option<&'a str>,
}

/// Takes `key =`, and any punctuation that parts it from the field before.
fn eat_key(rest: &mut &str, key: &str) -> bool {
    let mut after = *rest;
    after.eat_while(|byte| b",; \t".contains(&byte));
    let has_key = after.eat(key);
    after.eat_spaces();
    let is_found = has_key && (after.eat("=") || (key == "rule" && after.eat(":")));
    if is_found {
        *rest = after.trim_ascii_start();
    }
    is_found
}

fn eat_field(rest: &mut &str, key: &str) -> Option<u64> {
    eat_key(rest, key).then_some(())?;
    let is_negative = rest.eat("-");
    rest.number().map(|size| if is_negative { 0 } else { size })
}

impl<'a> Header<'a> {
    /// The first header that starts within `reach` bytes.
    pub fn find(line: &'a str, reach: usize) -> Result<Option<Self>> {
        for (at, _) in
            line.bytes().take(reach).enumerate().filter(|(_, byte)| matches!(byte, b'x' | b'X' | b'y' | b'Y'))
        {
            let mut rest = &line[at..];
            let early = eat_field(&mut rest, "y");
            let width = eat_field(&mut rest, "x");
            let late = eat_field(&mut rest, "y");
            let Some(size) = width.zip(late.or(early)) else { continue };
            // Old programs put an offset here, which Golly passes over.
            while ["h", "v"].iter().any(|key| eat_field(&mut rest, key).is_some()) {}
            let rule = if eat_key(&mut rest, "rule") { eat_rule(&mut rest)? } else { None };
            rest.eat_while(|byte| b",; \t".contains(&byte));
            return Ok(Some(Self { text: WholeText(&line[at..]).before(rest), size, rule }));
        }
        Ok(None)
    }
}

/// Takes the rule from a line of its own, where mail has wrapped the header.
pub fn eat_wrapped_rule<'a>(body: &mut &'a str) -> Result<Option<&'a str>> {
    let mut line = lines(body.trim_ascii_start()).next().unwrap_or_default();
    if !eat_key(&mut line, "rule") {
        return Ok(None);
    }
    let rule = eat_rule(&mut line)?;
    *body = WholeText(body).from(line);
    Ok(rule)
}

/// A rule may have spaces, so it runs to the end of the line or to the first word that can only be cells.
fn eat_rule<'a>(rest: &mut &'a str) -> Result<Option<&'a str>> {
    let has = |word: &str, marks: &[u8]| word.bytes().any(|byte| marks.contains(&byte));
    let is_runs = |word: &str| word.ends_with('b') || (has(word, b"o.") && !word.contains(".."));
    let is_cells = |word: &&str| word.starts_with('#') || has(word, b"$!") || (is_data(word) && is_runs(word));
    // The line may be the whole of a huge file.
    let start = &rest[..rest.floor_char_boundary(SLICE)];
    let cells = words(start, |byte| byte.is_ascii_whitespace()).skip(1).find(is_cells);
    let rule = cells.map_or(*rest, |cells| WholeText(rest).before(cells));
    *rest = &rest[rule.len()..];
    if has(rule, b"$!") {
        return Err(error!("The rule runs into the cells in “{0}”. Put a line break after the rule.", excerpt(rule)));
    }
    Ok(Some(rule.trim_matches([',', ';', '"', ' ', '\t'])).filter(|rule| !rule.is_empty()))
}

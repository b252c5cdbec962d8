//! Telling links apart: `v2.…` as Share makes it, `h1.…` as Hand in does, or `rle=…`, `pattern=…` and `world=…` as people type them.

use super::hand_in::is_hand_in;
use super::stream::link_is_cut_off;
use crate::format::is_address;
use crate::message::{Error, Result};
use crate::scan::{Scan, excerpt, lines};
use percent_encoding::percent_decode_str;

#[derive(Debug, PartialEq)]
pub enum Link {
    /// With what follows the version.
    Shared {
        version: u64,
        text: String,
    },
    /// With its whole fragment.
    HandIn(String),
    Cells {
        cells: String,
        rule: Option<String>,
    },
    /// A pattern from the page's library.
    Library {
        name: String,
        rule: Option<String>,
    },
    World {
        name: String,
        settings: Vec<(String, String)>,
    },
}

/// A plus sign stays, as rules have them.
fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn not_understood(part: &str) -> Error {
    error!(
        "“{0}” in the link is not understood. A typed link looks like #rle=bo$2bo$3o!&rule=B36/S23 or #world=rumour&seed=7.",
        excerpt(part)
    )
}

impl Link {
    /// Reads a whole address, or its fragment.
    pub fn parse(link: &str) -> Result<Self> {
        let mut fragment = link.trim_ascii();
        if is_address(fragment) {
            fragment.eat_while(|byte| byte != b'#');
            if fragment.is_empty() {
                return Err(error!(
                    "This is the address of a web page, not a pattern. Open it and copy the pattern from there."
                ));
            }
        }
        fragment.eat("#");
        if is_hand_in(fragment) {
            return Ok(Self::HandIn(decoded(fragment)));
        }
        let mut rest = fragment;
        match rest.eat("v").then(|| rest.number()) {
            Some(None) if rest.is_empty() => Err(link_is_cut_off()),
            Some(Some(version)) => Ok(Self::Shared { version, text: decoded(rest) }),
            _ => Self::typed(fragment),
        }
    }

    fn typed(fragment: &str) -> Result<Self> {
        let mut settings = settings_of(fragment)?;
        check_ending(&settings)?;
        let mut take = |name: &str| {
            settings.iter().position(|(key, _)| key.eq_ignore_ascii_case(name)).map(|at| settings.remove(at).1)
        };
        if let Some(name) = take("pattern") {
            let rule = take("rule");
            // Other keys are passed over, but this one would leave the pattern under the wrong rule.
            let misspelt =
                settings.iter().find(|(key, _)| strsim::osa_distance(&key.to_ascii_lowercase(), "rule") <= 2);
            return misspelt.map_or(Ok(Self::Library { name, rule }), |(key, _)| Err(not_understood(key)));
        }
        if let Some(name) = take("world") {
            return Ok(Self::World { name, settings });
        }
        let cells = take("rle");
        let rule = take("rule");
        if let Some((key, _)) = settings.first() {
            return Err(not_understood(key));
        }
        match cells {
            Some(cells) if cells.is_empty() => Err(link_is_cut_off()),
            Some(cells) => Ok(Self::Cells { cells, rule }),
            None if rule.is_some() => Ok(Self::Cells { cells: "x=0,y=0\n!".into(), rule }),
            None => Err(not_understood(fragment)),
        }
    }
}

/// A link is cut at its end, so only its last value can be unfinished.
fn check_ending(settings: &[(String, String)]) -> Result<()> {
    let Some((key, value)) = settings.last().filter(|(_, value)| !value.is_empty()) else { return Ok(()) };
    let ends_cells = |line: &str| !line.trim_start().starts_with('#') && line.contains('!');
    if key.eq_ignore_ascii_case("rle") && !lines(value).any(ends_cells) {
        return Err(error!("The link is cut off: its cells do not end with “!”. Ask for the whole link."));
    }
    if key.eq_ignore_ascii_case("rule") && is_unfinished_rule(value.trim()) {
        return Err(error!(
            "The link is cut off inside its rule, “{0}”. Ask for the whole link, or write the rule in full, as in B36/S23.",
            excerpt(value)
        ));
    }
    Ok(())
}

/// Files may spell a rule as `B36` or `B3/S23:T30,`. At the end of a link, those are the start of a longer spelling.
fn is_unfinished_rule(rule: &str) -> bool {
    if let Some((_, grid)) = rule.split_once(':') {
        return !grid.ends_with(|last: char| last.is_ascii_digit() || last == '*');
    }
    let mut rest = rule;
    if rest.eat("MAP") {
        return false;
    }
    let other_half = if rest.eat("B") {
        ['S', 's']
    } else if rest.eat("S") {
        ['B', 'b']
    } else {
        return rule.ends_with('/');
    };
    // A name such as Seeds has no count after its first letter.
    let has_counts = rest.is_empty() || rest.starts_with(|first: char| first.is_ascii_digit());
    rule.ends_with('/') || has_counts && !rest.contains(other_half)
}

fn settings_of(fragment: &str) -> Result<Vec<(String, String)>> {
    let mut settings: Vec<(String, String)> = Vec::new();
    let mut pieces = fragment.split('&').peekable();
    while let Some(piece) = pieces.next() {
        match (piece.split_once('='), settings.last_mut()) {
            (Some((key, value)), _) => settings.push((decoded(key), decoded(value))),
            _ if piece.is_empty() && pieces.peek().is_some() => {}
            (None, Some((key, value))) if may_hold_ampersand(key, value, piece) => {
                *value += &format!("&{}", decoded(piece))
            }
            (None, Some(_)) if pieces.peek().is_none() => return Err(link_is_cut_off()),
            (None, _) => return Err(not_understood(piece)),
        }
    }
    Ok(settings)
}

/// As in `rule=Day & Night`, or in a comment above some cells. Anywhere else, what follows is a key that has been cut.
fn may_hold_ampersand(key: &str, value: &str, next: &str) -> bool {
    let is_in_comment = value.rsplit(['\n', '\r']).next().is_some_and(|line| line.trim_start().starts_with(['#', '!']));
    let is_cut_key = ["rule", "rle", "pattern", "world"].iter().any(|key| key.starts_with(&next.to_ascii_lowercase()));
    !is_cut_key
        && (key.eq_ignore_ascii_case("rule")
            || key.eq_ignore_ascii_case("rle") && (is_in_comment || !value.contains('!')))
}

//! The fragment of an address: `v1.…` as Share makes it, or `rle=…&rule=…` and `world=…` as people type them.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::saved::{Content, Opened, Saved, VERSION, deflated, from_newer_version, link_is_cut_off};
use crate::format::{self, Loaded, MIB, Options, damaged, is_address};
use crate::message::Result;
use crate::rule::RuleBook;
use crate::scan::{Scan, cut, excerpt, words};
use crate::slices::at_once;

const LARGEST_INFLATED: usize = 16 * MIB;
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

impl Saved {
    /// The fragment, without its `#`.
    pub fn to_link(&self) -> Result<String> {
        let (packed, inflated) = self.packed(deflated);
        if inflated > LARGEST_INFLATED {
            return Err(if matches!(self.content, Content::World(_)) {
                error!(
                    "This world is too large for a link, which holds 16 MiB at most. Share a smaller one, or a picture."
                )
            } else {
                error!("This is too large for a link, which holds 16 MiB at most. Save it as a file instead.")
            });
        }
        Ok(format!("v{VERSION}.{}", BASE64.encode(packed.as_slice())))
    }
}

/// Reads a whole address, or its fragment.
pub fn read_link(link: &str, book: &RuleBook) -> Result<Opened> {
    read_with(link, &Options::default(), book)
}

pub(super) fn read_with(link: &str, options: &Options, book: &RuleBook) -> Result<Opened> {
    let mut fragment = link.trimmed();
    if is_address(fragment) {
        fragment.eat_while(|byte| byte != b'#');
        if fragment.is_empty() {
            return Err(error!(
                "This is the address of a web page, not a pattern. Open it and copy the pattern from there."
            ));
        }
    }
    fragment.eat("#");
    let mut rest = fragment;
    match rest.eat("v").then(|| rest.number()) {
        Some(None) if rest.is_empty() => Err(link_is_cut_off()),
        Some(Some(version)) if version > u64::from(VERSION) => Err(from_newer_version()),
        Some(Some(_)) => read_shared(rest)?.loaded(options, book),
        _ => read_typed(fragment, options, book),
    }
}

fn read_shared(text: &str) -> Result<Saved> {
    // Mail wraps long lines, and a link at the end of a sentence picks up its punctuation.
    let mut digits = unescaped(text.strip_prefix('.').unwrap_or(text));
    digits.retain(|byte| !byte.is_ascii_whitespace());
    digits.truncate(digits.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count());
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    Saved::unpacked(&BASE64.decode(digits).map_err(|_| damaged())?, LARGEST_INFLATED)
}

fn read_typed(fragment: &str, options: &Options, book: &RuleBook) -> Result<Opened> {
    let decoded = |text| String::from_utf8_lossy(&unescaped(text)).into_owned();
    let mut settings: Vec<(String, String)> = Vec::new();
    for piece in words(fragment, |byte| byte == b'&') {
        match (cut(piece, "="), settings.last_mut()) {
            (Some((key, value)), _) => settings.push((decoded(key), decoded(value))),
            // As in rule=Day & Night.
            (None, Some((_, value))) => *value += &format!("&{}", decoded(piece)),
            (None, None) => return Err(unknown(piece)),
        }
    }
    let mut take = |name: &str| {
        settings.iter().position(|(key, _)| key.eq_ignore_ascii_case(name)).map(|at| settings.remove(at).1)
    };
    if let Some(name) = take("world") {
        return Ok(Opened::World { name, settings });
    }
    let (cells, rule) = (take("rle"), take("rule"));
    if let Some((key, _)) = settings.first() {
        return Err(unknown(key));
    }
    let cells = match cells {
        Some(cells) if cells.is_empty() => return Err(link_is_cut_off()),
        Some(cells) => cells,
        None if rule.is_some() => "x=0,y=0\n!".into(),
        None => return Err(unknown(fragment)),
    };
    let options = Options { rule: options.rule.clone().or(rule), ..options.clone() };
    match at_once(async |slices| format::read(cells.into_bytes(), &options, book, slices).await)? {
        Loaded::Pattern(file, warnings) => Ok(Opened::file(file, warnings)),
        Loaded::Rule(tree) => Ok(Opened::Rule(tree)),
        Loaded::Link(inner) => Err(unknown(&inner)),
        Loaded::Save(_) => Err(unknown(fragment)),
    }
}

pub(super) fn unknown(part: &str) -> crate::Error {
    error!(
        "“{0}” in the link is not understood. A typed link looks like #rle=bo$2bo$3o!&rule=B36/S23 or #world=rumour&seed=7.",
        excerpt(part)
    )
}

/// Undoes `%24`. A plus sign stays, as rules have them.
fn unescaped(text: &str) -> Vec<u8> {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    let digit = |byte: Option<&u8>| char::from(*byte?).to_digit(16);
    while let Some(&byte) = rest.split_off_first() {
        match digit(rest.first()).zip(digit(rest.get(1))).filter(|_| byte == b'%') {
            Some((high, low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &rest[2..];
            }
            None => bytes.push(byte),
        }
    }
    bytes
}

//! The common names of rules.

use crate::scan::{lines, words};
use serde::Serialize;
use tsify::Tsify;

/// Each line has a rule, a space, and its names with bars between them.
const NAMES: &str = include_str!("names.txt");

/// Names that different programs give to different rules.
const AMBIGUOUS: [(&str, [&str; 2]); 2] = [
    ("bugs", ["B3567/S15678", "R5,C0,M1,S34..58,B34..45,NM"]),
    ("majority", ["B5678/S45678", "R4,C0,M1,S41..81,B41..81,NM"]),
];

/// Golly builds these in, so there is no rule file to ask for.
const UNSUPPORTED: [&str; 3] = ["jvn29", "nobili32", "hutton32"];

/// A name without what people vary in typing it: case, spaces, and a mark between two words. Any other mark may be all
/// that tells two rules apart, as in `Conway--`.
pub fn simplified(name: &str) -> String {
    let letters: Vec<char> = name.chars().filter(|&c| c != ' ').map(|c| c.to_ascii_lowercase()).collect();
    let is_word = |at: usize| letters.get(at).is_some_and(char::is_ascii_alphanumeric);
    let joins = |at: usize| {
        matches!(letters[at], '-' | '_' | '\'' | '’' | '&') && is_word(at.wrapping_sub(1)) && is_word(at + 1)
    };
    (0..letters.len()).filter(|&at| !joins(at)).map(|at| letters[at]).collect()
}

pub fn rule_named(name: &str) -> Option<&'static str> {
    let name = simplified(name);
    let is_named = |names| words(names, |byte| byte == b'|').any(|known| simplified(known) == name);
    lines(NAMES).find_map(|line| line.split_once(' ').filter(|&(_, names)| is_named(names))).map(|(rule, _)| rule)
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct NamedRule {
    pub name: &'static str,
    pub rule: &'static str,
}

/// The rules with these letters in a name or in their spelling. The shortest names come first, as the nearest matches.
pub fn search_names(letters: &str) -> Vec<NamedRule> {
    let wanted = simplified(letters);
    let matches = |text: &str| simplified(text).contains(&wanted);
    let mut found = Vec::new();
    for (rule, names) in lines(NAMES).filter_map(|line| line.split_once(' ')) {
        let name = names.split('|').find(|name| matches(name) || matches(rule));
        found.extend(name.map(|name| NamedRule { name, rule }));
    }
    found.sort_by_key(|named| named.name.len());
    found
}

pub fn meanings_if_ambiguous(name: &str) -> Option<[&'static str; 2]> {
    let name = simplified(name);
    AMBIGUOUS.iter().find(|(known, _)| *known == name).map(|&(_, meanings)| meanings)
}

pub fn is_unsupported(name: &str) -> bool {
    UNSUPPORTED.contains(&simplified(name).as_str())
}

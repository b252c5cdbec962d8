//! The words of each phrase, from which it is both read and written.
//!
//! `K` and `L` stand for the first and the second kind, and `K+` and `L+` for several with `or` between them. `N` is a
//! count, `E` an amount of energy, and `A` a count or a share. What follows `?` may be left out. A form stands before any
//! other that is the start of it.

use super::value::Form;

pub type Forms = &'static [(Form, &'static str)];

pub const STARTS: Forms =
    &[(Form::StartAtLeft, "A K at the left"), (Form::StartInMiddle, "A K in the middle"), (Form::StartAnywhere, "A K")];

pub const ACTIONS: Forms = &[
    (Form::Becomes, "becomes K"),
    (Form::MovesTowards, "moves towards K+ ? onto L+"),
    (Form::MovesAway, "moves away from K+ ? onto L+"),
    (Form::MovesAnywhere, "moves anywhere"),
    (Form::Moves, "moves ? onto L+"),
    (Form::Eats, "eats K ? gaining E"),
    (Form::Breeds, "breeds"),
    (Form::TurnsNeighbour, "turns a neighbouring K into L"),
    (Form::TurnsAny, "turns any K into L"),
    (Form::Gains, "gains E"),
    (Form::Loses, "loses E"),
];

pub const CONDITIONS: Forms = &[
    (Form::NeighboursAtLeast, "at least N neighbours are K+"),
    (Form::NeighboursAtMost, "at most N neighbours are K+"),
    (Form::NeighboursExactly, "exactly N neighbours are K+"),
    (Form::AgeAtLeast, "age is at least N"),
    (Form::AgeAtMost, "age is at most N"),
    (Form::EnergyAtLeast, "energy is at least E"),
    (Form::EnergyAtMost, "energy is at most E"),
];

/// Those that are in no form.
const OTHER_KEYWORDS: &str = "world about size by wrapping kind setting to start if and or with chance";

/// A note that begins so holds a sentence that is switched off.
pub const OFF: &str = "off:";

fn all_forms() -> impl Iterator<Item = &'static (Form, &'static str)> {
    [STARTS, ACTIONS, CONDITIONS].into_iter().flatten()
}

pub fn parts(pattern: &str) -> impl Iterator<Item = &str> {
    crate::scan::words(pattern, |byte| byte == b' ')
}

pub fn pattern_of(form: Form) -> &'static str {
    all_forms().find(|known| known.0 == form).map_or("", |known| known.1)
}

/// What all spellings of a keyword have in common.
pub fn stem(word: &str) -> String {
    let word = word.to_ascii_lowercase();
    match word.strip_suffix('s').unwrap_or(&word) {
        "are" => "i",
        "neighbor" => "neighbour",
        "neighboring" => "neighbouring",
        stem => stem,
    }
    .into()
}

/// One letter is left free for a name, since “a” never stands where a name could.
pub fn is_keyword(word: &str) -> bool {
    let mut keywords = all_forms().map(|form| form.1).chain([OTHER_KEYWORDS]).flat_map(parts);
    word.len() > 1 && keywords.any(|keyword| keyword.len() > 1 && stem(keyword) == stem(word))
}

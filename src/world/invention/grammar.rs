//! The table of forms, from which each phrase is read, written, and shown in the editor.
//!
//! In a pattern, `K` and `L` stand for the first and the second kind, and `K+` and `L+` for several with `or` between
//! them. `N` is a number of neighbours, `T` an age, `E` an amount of energy, and `A` a count or a share. What follows `?`
//! may be left out. A form stands before any other that is the start of it.
//!
//! In a wording, `{0}` and `{1}` are the first and the second kinds, and `{2}` is the amount. A tap on what is in brackets
//! changes the form.

use super::value::Form;

pub struct Syntax {
    pub form: Form,
    /// How the text spells it, which is the same in every language.
    pub pattern: &'static str,
    /// How the editor shows it. The page translates this.
    pub wording: &'static str,
    /// The wording for an amount of 1.
    pub singular: &'static str,
}

impl Syntax {
    const fn new(form: Form, pattern: &'static str, wording: &'static str) -> Self {
        Self { form, pattern, wording, singular: wording }
    }

    const fn with_singular(self, singular: &'static str) -> Self {
        Self { singular, ..self }
    }

    pub fn has(&self, wanted: &str) -> bool {
        parts(self.pattern).any(|part| part == wanted)
    }
}

pub type Forms = &'static [Syntax];

pub const STARTS: Forms = &[
    Syntax::new(Form::StartAtLeft, "A K at the left", text!("{2} {0} [at the left]")),
    Syntax::new(Form::StartInMiddle, "A K in the middle", text!("{2} {0} [in the middle]")),
    Syntax::new(Form::StartAnywhere, "A K", text!("{2} {0} [anywhere]")),
];

pub const ACTIONS: Forms = &[
    Syntax::new(Form::Becomes, "becomes K", text!("[becomes] {0}")),
    Syntax::new(Form::MovesTowards, "moves towards K+ ? onto L+", text!("[moves towards] {0}, over {1}")),
    Syntax::new(Form::MovesAway, "moves away from K+ ? onto L+", text!("[moves away from] {0}, over {1}")),
    Syntax::new(Form::MovesAnywhere, "moves anywhere", text!("[moves anywhere]")),
    Syntax::new(Form::Moves, "moves ? onto L+", text!("[moves] onto {1}")),
    Syntax::new(Form::Eats, "eats K ? gaining E", text!("[eats] {0}, gaining {2} energy")),
    Syntax::new(Form::Breeds, "breeds", text!("[breeds]")),
    Syntax::new(Form::TurnsNeighbour, "turns a neighbouring K into L", text!("[turns a neighbouring] {0} into {1}")),
    Syntax::new(Form::TurnsAny, "turns any K into L", text!("[turns any] {0} into {1}")),
    Syntax::new(Form::Gains, "gains E", text!("[gains] {2} energy")),
    Syntax::new(Form::Loses, "loses E", text!("[loses] {2} energy")),
];

pub const CONDITIONS: Forms = &[
    Syntax::new(Form::NeighboursAtLeast, "at least N neighbours are K+", text!("[at least] {2} neighbours are {0}"))
        .with_singular(text!("[at least] {2} neighbour is {0}")),
    Syntax::new(Form::NeighboursAtMost, "at most N neighbours are K+", text!("[at most] {2} neighbours are {0}"))
        .with_singular(text!("[at most] {2} neighbour is {0}")),
    Syntax::new(Form::NeighboursExactly, "exactly N neighbours are K+", text!("[exactly] {2} neighbours are {0}"))
        .with_singular(text!("[exactly] {2} neighbour is {0}")),
    Syntax::new(Form::AgeAtLeast, "age is at least T", text!("[its age is at least] {2}")),
    Syntax::new(Form::AgeAtMost, "age is at most T", text!("[its age is at most] {2}")),
    Syntax::new(Form::EnergyAtLeast, "energy is at least E", text!("[its energy is at least] {2}")),
    Syntax::new(Form::EnergyAtMost, "energy is at most E", text!("[its energy is at most] {2}")),
];

/// Those that are in no form.
const OTHER_KEYWORDS: &str = "world about size by wrapping kind setting to start if and or with chance";

/// A note that begins so holds a sentence that is switched off.
pub const OFF: &str = "off:";

fn all_forms() -> impl Iterator<Item = &'static Syntax> {
    [STARTS, ACTIONS, CONDITIONS].into_iter().flatten()
}

pub fn parts(pattern: &str) -> impl Iterator<Item = &str> {
    crate::scan::words(pattern, |byte| byte == b' ')
}

pub fn syntax_of(form: Form) -> &'static Syntax {
    all_forms().find(|syntax| syntax.form == form).expect("every form is in a table")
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
    let mut keywords = all_forms().map(|syntax| syntax.pattern).chain([OTHER_KEYWORDS]).flat_map(parts);
    word.len() > 1 && keywords.any(|keyword| keyword.len() > 1 && stem(keyword) == stem(word))
}

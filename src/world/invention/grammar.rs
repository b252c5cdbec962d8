//! The table of forms, from which each phrase is read, written, and shown in the editor.
//!
//! In a pattern, a word in capitals is one of the blanks of `blanks`, and what follows `?` may be left out. A form stands
//! before any other that is the start of it.
//!
//! In a wording, `{0}` and `{1}` are the first and the second terms, and `{2}` is the quantity. A tap on what is in
//! brackets changes the form.

use super::blanks::{Blank, SUBJECTS};
use super::term::{Sort, Term};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The editor offers them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    StartAnywhere,
    StartAtLeft,
    StartInMiddle,
    StartAtRight,
    StartAtTop,
    StartAtBottom,
    StartInPatches,

    Becomes,
    Dies,
    Moves,
    MovesOneWay,
    MovesTowards,
    MovesAway,
    MovesAnywhere,
    Eats,
    Breeds,
    TurnsNeighbour,
    TurnsAny,
    Gains,
    Loses,
    Steers,
    Paints,
    Leaves,
    EatsAll,
    EatsSome,
    MovesTowardsMore,
    MovesTowardsLess,
    LandBecomes,
    Spreads,
    Drifts,
    Fades,
    Grows,

    NeighboursAtLeast,
    NeighboursAtMost,
    NeighboursExactly,
    Beside,
    Within,
    On,
    AgeAtLeast,
    AgeAtMost,
    EnergyAtLeast,
    EnergyAtMost,
    AmountAtLeast,
    AmountAtMost,
    TraitAtLeast,
    TraitAtMost,
}

pub struct Syntax {
    pub form: Form,
    /// The sorts of subject that it can be said of.
    pub subjects: &'static [Sort],
    /// How the text spells it, which is the same in every language.
    pub pattern: &'static str,
    /// How the editor shows it. The page translates this.
    pub wording: &'static str,
    /// The wording for a quantity of 1.
    pub singular: &'static str,
    /// A shorter wording, for a phrase that moves onto the ground as usual.
    pub brief: Option<&'static str>,
    /// How the editor offers it, where the wording with empty blanks would say too little.
    pub offer: Option<&'static str>,
}

const fn of_any(form: Form, pattern: &'static str, wording: &'static str) -> Syntax {
    Syntax { form, subjects: SUBJECTS, pattern, wording, singular: wording, brief: None, offer: None }
}

const fn of_kind(form: Form, pattern: &'static str, wording: &'static str) -> Syntax {
    Syntax { subjects: &[Sort::Kind], ..of_any(form, pattern, wording) }
}

const fn of_land(form: Form, pattern: &'static str, wording: &'static str) -> Syntax {
    Syntax { subjects: &[Sort::Land], ..of_any(form, pattern, wording) }
}

const fn of_amount(form: Form, pattern: &'static str, wording: &'static str) -> Syntax {
    Syntax { subjects: &[Sort::Amount], ..of_any(form, pattern, wording) }
}

pub type Forms = &'static [Syntax];

pub const STARTS: Forms = &[
    of_any(Form::StartAtLeft, "START LAID at the left ? facing FACING", text!("{2} {0} [at the left]")),
    of_any(Form::StartAtRight, "START LAID at the right ? facing FACING", text!("{2} {0} [at the right]")),
    of_any(Form::StartAtTop, "START LAID at the top ? facing FACING", text!("{2} {0} [at the top]")),
    of_any(Form::StartAtBottom, "START LAID at the bottom ? facing FACING", text!("{2} {0} [at the bottom]")),
    of_any(Form::StartInMiddle, "START LAID in the middle ? facing FACING", text!("{2} {0} [in the middle]")),
    of_any(Form::StartInPatches, "START LAID in patches ? facing FACING", text!("{2} {0} [in patches]")),
    of_any(Form::StartAnywhere, "START LAID ? facing FACING", text!("{2} {0} [anywhere]")),
];

pub const ACTIONS: Forms = &[
    of_kind(Form::Becomes, "becomes KIND", text!("[becomes] {0}")),
    of_kind(Form::Dies, "dies", text!("[dies]")),
    of_kind(Form::MovesTowardsMore, "moves towards more AMOUNT", text!("[moves towards more] {0}")),
    of_kind(Form::MovesTowardsLess, "moves towards less AMOUNT", text!("[moves towards less] {0}")),
    of_kind(Form::MovesTowards, "moves towards KINDS ? onto ONTO", text!("[moves towards] {0}, onto {1}"))
        .with_brief(text!("[moves towards] {0}")),
    of_kind(Form::MovesAway, "moves away from KINDS ? onto ONTO", text!("[moves away from] {0}, onto {1}"))
        .with_brief(text!("[moves away from] {0}")),
    of_kind(Form::MovesAnywhere, "moves anywhere", text!("[moves anywhere]")),
    of_kind(Form::MovesOneWay, "moves WAYS ? onto ONTO", text!("[moves] {0}, onto {1}"))
        .with_brief(text!("[moves] {0}"))
        .with_offer(text!("moves in a direction")),
    of_kind(Form::Moves, "moves ? onto ONTO", text!("[moves] onto {1}")).with_brief(text!("[moves]")),
    of_kind(Form::EatsSome, "eats PORTION AMOUNT", text!("[eats up to] {2} {0}")),
    of_kind(Form::Eats, "eats KIND ? gaining ENERGY", text!("[eats] {0}, gaining {2} energy"))
        .with_offer(text!("eats …")),
    of_kind(Form::EatsAll, "eats AMOUNT", text!("[eats all the] {0}")),
    of_kind(Form::Breeds, "breeds", text!("[breeds]")),
    of_kind(Form::TurnsNeighbour, "turns a neighbouring KIND into INTO", text!("[turns a neighbouring] {0} into {1}")),
    of_kind(Form::TurnsAny, "turns any KIND into INTO", text!("[turns any] {0} into {1}")),
    of_kind(Form::Gains, "gains ENERGY", text!("[gains] {2} energy")),
    of_kind(Form::Loses, "loses ENERGY", text!("[loses] {2} energy")),
    of_kind(Form::Steers, "steers TURN", text!("[steers] {0}")),
    of_kind(Form::Paints, "paints LAND", text!("[paints] {0}")),
    of_kind(Form::Leaves, "leaves PORTION AMOUNT", text!("[leaves] {2} {0}")),
    of_land(Form::LandBecomes, "becomes LAND", text!("[becomes] {0}")),
    of_amount(Form::Spreads, "spreads SHARE", text!("[spreads] {2}")),
    of_amount(Form::Drifts, "drifts WIND SHARE", text!("[drifts] {0} {2}")),
    of_amount(Form::Fades, "fades SHARE", text!("[fades] {2}")),
    of_amount(Form::Grows, "grows PORTION", text!("[grows] {2}")),
];

pub const CONDITIONS: Forms = &[
    of_any(
        Form::NeighboursAtLeast,
        "at least NEIGHBOURS neighbours are SEEN",
        text!("[at least] {2} neighbours are {0}"),
    )
    .with_singular(text!("[at least] {2} neighbour is {0}")),
    of_any(Form::NeighboursAtMost, "at most NEIGHBOURS neighbours are SEEN", text!("[at most] {2} neighbours are {0}"))
        .with_singular(text!("[at most] {2} neighbour is {0}")),
    of_any(
        Form::NeighboursExactly,
        "exactly NEIGHBOURS neighbours are SEEN",
        text!("[exactly] {2} neighbours are {0}"),
    )
    .with_singular(text!("[exactly] {2} neighbour is {0}")),
    of_kind(Form::AgeAtLeast, "age is at least AGE", text!("[its age is at least] {2}")),
    of_kind(Form::AgeAtMost, "age is at most AGE", text!("[its age is at most] {2}")),
    of_kind(Form::EnergyAtLeast, "energy is at least ENERGY", text!("[its energy is at least] {2}")),
    of_kind(Form::EnergyAtMost, "energy is at most ENERGY", text!("[its energy is at most] {2}")),
    of_any(Form::AmountAtLeast, "AMOUNT is at least PORTION", text!("{0} [is at least] {2}"))
        .with_offer(text!("an amount is at least …")),
    of_any(Form::AmountAtMost, "AMOUNT is at most PORTION", text!("{0} [is at most] {2}"))
        .with_offer(text!("an amount is at most …")),
    of_kind(Form::TraitAtLeast, "TRAIT is at least LEVEL", text!("its {0} [is at least] {2}"))
        .with_offer(text!("a trait is at least …")),
    of_kind(Form::TraitAtMost, "TRAIT is at most LEVEL", text!("its {0} [is at most] {2}"))
        .with_offer(text!("a trait is at most …")),
    of_any(Form::Beside, "the cell SIDE is SEEN", text!("[the cell] {1} is {0}"))
        .with_offer(text!("the cell on one side is …")),
    of_any(Form::Within, "within REACH of SEEN", text!("[within] {2} of {0}")),
    of_any(Form::On, "on LANDS", text!("[on] {0}")),
];

/// No name can be one of these. Version 1 of the language fixed the list, so a name wins over every later word.
const RESERVED: &str = "world about size by wrapping kind setting to start if and or with chance at the left in middle \
    becomes moves towards away from anywhere onto eats gaining breeds turns neighbouring into any gains loses least most \
    exactly neighbours age is energy";

/// A note that begins so holds a sentence that is switched off.
pub const OFF: &str = "off:";

impl Syntax {
    const fn with_singular(self, singular: &'static str) -> Self {
        Self { singular, ..self }
    }

    const fn with_brief(self, brief: &'static str) -> Self {
        Self { brief: Some(brief), ..self }
    }

    const fn with_offer(self, offer: &'static str) -> Self {
        Self { offer: Some(offer), ..self }
    }

    pub fn suits(&self, subject: Term) -> bool {
        subject.sort().is_some_and(|sort| self.subjects.contains(&sort))
    }

    pub fn first(&self) -> Option<Blank> {
        parts(self.pattern).filter_map(Blank::named).find(|blank| !blank.is_second)
    }

    pub fn second(&self) -> Option<Blank> {
        parts(self.pattern).filter_map(Blank::named).find(|blank| blank.is_second)
    }
}

pub fn all_forms() -> impl Iterator<Item = &'static Syntax> {
    [STARTS, ACTIONS, CONDITIONS].into_iter().flatten()
}

impl Form {
    pub fn syntax(self) -> &'static Syntax {
        all_forms().find(|syntax| syntax.form == self).expect("every form is in a table")
    }
}

pub fn parts(pattern: &str) -> impl Iterator<Item = &str> {
    crate::scan::words(pattern, |byte| byte == b' ')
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
pub fn is_reserved(word: &str) -> bool {
    let word_stem = stem(word);
    word.len() > 1 && parts(RESERVED).any(|reserved| stem(reserved) == word_stem)
}

pub fn begins_action(word: &str) -> bool {
    ACTIONS.iter().filter_map(|syntax| parts(syntax.pattern).next()).any(|verb| stem(verb) == stem(word))
}

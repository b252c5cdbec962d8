//! An invention as plain data.

use super::blanks::Meaning;
use super::grammar::Form;
use super::term::{Sort, Term, Way};

pub const MOST_KINDS: usize = 16;
pub const MOST_LANDS: usize = 8;
pub const MOST_AMOUNTS: usize = 4;
pub const MOST_TRAITS: usize = 4;
pub const MOST_SLIDERS: usize = 32;
pub const MOST_STARTS: usize = 64;
pub const MOST_SENTENCES: usize = 64;
/// In one sentence.
pub const MOST_ACTIONS: usize = 4;
/// In one sentence, after `if` and `unless` together.
pub const MOST_CONDITIONS: usize = 16;
/// A share is a number of millionths.
pub const WHOLE_SHARE: u32 = 1_000_000;
/// The cells of the largest world.
pub const MOST_COUNT: u32 = 2048 * 2048;
pub const MOST_ENERGY: u32 = u16::MAX as u32;
/// How far `within` can look.
pub const MOST_REACH: u32 = 15;
/// How much of an amount a cell holds, unless the text says otherwise, and the most that it can say.
pub const USUAL_TOP: u32 = 10_000;
pub const HIGHEST_TOP: u32 = 1_000_000;

impl Sort {
    /// How many an invention can declare.
    pub fn limit(self) -> usize {
        match self {
            Self::Kind => MOST_KINDS,
            Self::Land => MOST_LANDS,
            Self::Amount => MOST_AMOUNTS,
            Self::Trait => MOST_TRAITS,
        }
    }
}

impl Meaning {
    pub fn most_count(self) -> u32 {
        match self {
            Self::Energy => MOST_ENERGY,
            Self::Reach => MOST_REACH,
            _ => MOST_COUNT,
        }
    }
}

/// Each `note` holds what was written after `//`, on its line or just above it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Invention {
    pub title: String,
    pub about: String,
    pub note: String,
    pub width: u32,
    pub height: u32,
    pub wraps: bool,
    pub neighbours: u32,
    /// The first is the empty ground.
    pub kinds: Vec<InventedKind>,
    /// The first is everywhere at first. There may be none.
    pub lands: Vec<InventedLand>,
    pub amounts: Vec<Amount>,
    pub traits: Vec<Trait>,
    pub sliders: Vec<Slider>,
    pub starts: Vec<Start>,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InventedKind {
    pub name: String,
    pub colour: u32,
    pub emoji: String,
    pub energy: Quantity,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InventedLand {
    pub name: String,
    pub colour: u32,
    pub emoji: String,
    pub blocks: bool,
    pub note: String,
}

/// A number in every cell, such as smoke.
#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub name: String,
    pub colour: u32,
    /// The most that a cell holds.
    pub top: u32,
    pub note: String,
}

/// A number or a share that every thing carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Trait {
    /// Its name, its first value and its range, which are written as a setting's are.
    pub scale: Slider,
    /// How far a young one can differ from its parent.
    pub variation: Quantity,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub name: String,
    pub is_share: bool,
    pub value: u32,
    /// Without one, it has its usual range.
    pub range: Option<[u32; 2]>,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub phrase: Phrase,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// A kind, a land or an amount.
    pub subject: Term,
    /// Whether it begins with `otherwise`. Its subject is then that of the sentence above.
    pub is_otherwise: bool,
    /// One at least.
    pub actions: Vec<Phrase>,
    /// Those after `if`.
    pub conditions: Vec<Phrase>,
    /// Those after `unless`, which stop it if they all hold.
    pub exceptions: Vec<Phrase>,
    pub chance: Option<Quantity>,
    pub is_off: bool,
    pub note: String,
}

/// A start, an action or a condition. Its form has at most two blanks for terms, and one for a quantity. A blank that
/// the form lacks is empty, or 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub form: Form,
    pub first: Vec<Term>,
    pub second: Vec<Term>,
    pub quantity: Quantity,
}

/// What stands where a number can.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Count(u32),
    Share(u32),
    Slider(u8),
    Trait(u8),
}

impl Phrase {
    /// With what each optional part stands for when it is left out.
    pub fn new(form: Form) -> Self {
        let second = form.syntax().second().and_then(|blank| blank.usual).into_iter().collect();
        Self { form, first: Vec::new(), second, quantity: Quantity::Count(0) }
    }

    pub fn names(&self, term: Term) -> bool {
        self.first.contains(&term) || self.second.contains(&term)
    }
}

impl Sentence {
    pub fn new(subject: Term, action: Phrase) -> Self {
        Self {
            subject,
            is_otherwise: false,
            actions: vec![action],
            conditions: Vec::new(),
            exceptions: Vec::new(),
            chance: None,
            is_off: false,
            note: String::new(),
        }
    }

    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.actions.iter().chain(&self.conditions).chain(&self.exceptions)
    }

    pub fn uses_facing(&self) -> bool {
        self.phrases().any(|phrase| phrase.form == Form::Steers || phrase.names(Term::Way(Way::Ahead)))
    }

    pub fn phrases_mut(&mut self) -> impl Iterator<Item = &mut Phrase> {
        self.actions.iter_mut().chain(&mut self.conditions).chain(&mut self.exceptions)
    }
}

impl Slider {
    pub fn usual_range(&self) -> [u32; 2] {
        // One that can stand for energy still can wherever it is moved to.
        let most = if self.value <= MOST_ENERGY { MOST_ENERGY } else { MOST_COUNT };
        [0, if self.is_share { WHOLE_SHARE } else { self.value.saturating_mul(4).clamp(10, most) }]
    }

    pub fn bounds(&self) -> [u32; 2] {
        self.range.unwrap_or(self.usual_range())
    }

    /// Its range stays as it was, though the usual one follows the value.
    pub fn set(&mut self, value: u32) {
        let bounds = self.bounds();
        self.value = value;
        self.range = Some(bounds).filter(|&bounds| bounds != self.usual_range());
    }

    pub fn quantity(&self, number: u32) -> Quantity {
        if self.is_share { Quantity::Share(number) } else { Quantity::Count(number) }
    }
}

impl Invention {
    /// The slider, or the scale of the trait, that a quantity names.
    pub fn slider_of(&self, quantity: Quantity) -> Option<&Slider> {
        match quantity {
            Quantity::Slider(place) => self.sliders.get(usize::from(place)),
            Quantity::Trait(place) => self.traits.get(usize::from(place)).map(|it| &it.scale),
            Quantity::Count(_) | Quantity::Share(_) => None,
        }
    }

    /// A slider gives its present value, and a trait its first.
    pub fn resolved(&self, quantity: Quantity) -> Quantity {
        self.slider_of(quantity).map_or(quantity, |slider| slider.quantity(slider.value))
    }

    /// The same as a bare number. A share is in millionths.
    pub fn number(&self, quantity: Quantity) -> u32 {
        match self.resolved(quantity) {
            Quantity::Count(number) | Quantity::Share(number) => number,
            Quantity::Slider(_) | Quantity::Trait(_) => 0,
        }
    }

    /// Whether the way that a thing faces can matter to what happens.
    pub fn uses_facing(&self) -> bool {
        self.sentences.iter().any(|sentence| !sentence.is_off && sentence.uses_facing())
    }
}

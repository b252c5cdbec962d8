//! One tap in the editor.

use super::number::{MOST_NEIGHBOURS, Meaning, WordNumber, share_of};
use super::place::{WordList, WordPlace, WordSlot, gone, item};
use crate::message::Result;
use crate::world::invention::grammar::syntax_of;
use crate::world::invention::value::{Amount, Form, InventedKind, Invention, Phrase, Sentence, Slider};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum InventionChange {
    Title(String),
    About(String),
    /// A side that is not given stays as it is.
    Size {
        width: Option<u32>,
        height: Option<u32>,
    },
    Wraps(bool),
    Neighbours(u32),

    /// A name that is taken gets a number.
    AddKind {
        name: String,
        colour: u32,
        emoji: String,
    },
    KindName {
        kind: usize,
        name: String,
    },
    KindColour {
        kind: usize,
        colour: u32,
    },
    KindEmoji {
        kind: usize,
        emoji: String,
    },
    /// Deletes the lines that depend on it too.
    DeleteKind(u8),

    /// These two take the kind that the new line is about.
    AddStart(u8),
    AddSentence(u8),
    Line {
        list: WordList,
        line: usize,
        action: LineAction,
    },
    Switch {
        sentence: usize,
        is_off: bool,
    },
    AddCondition {
        sentence: usize,
        form: Form,
    },
    AddChance {
        sentence: usize,
    },
    /// Takes a condition or the chance out of its sentence.
    Remove(WordPlace),

    Form {
        place: WordPlace,
        form: Form,
    },
    Kinds {
        place: WordPlace,
        kinds: Vec<u8>,
    },
    Amount {
        place: WordPlace,
        amount: WordNumber,
    },

    /// A name that is taken gets a number.
    MakeSlider {
        place: WordPlace,
        name: String,
    },
    SliderName {
        slider: usize,
        name: String,
    },
    /// An end that is not given stays as it is. Those of a share are percents.
    SliderRange {
        slider: usize,
        least: Option<f64>,
        most: Option<f64>,
    },
    DeleteSlider(u8),
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LineAction {
    Copy,
    MoveUp,
    MoveDown,
    Delete,
}

impl LineAction {
    fn apply<Line: Clone>(self, lines: &mut Vec<Line>, at: usize) -> Result<()> {
        let line = item(lines, at)?.clone();
        match self {
            Self::Copy => lines.insert(at, line),
            Self::MoveUp => lines.swap(at, at.saturating_sub(1)),
            Self::MoveDown if at + 1 < lines.len() => lines.swap(at, at + 1),
            Self::MoveDown => {}
            Self::Delete => drop(lines.remove(at)),
        }
        Ok(())
    }
}

/// A name is one word, so hyphens join what is typed.
fn as_name(typed: &str) -> String {
    Vec::from_iter(typed.split_whitespace()).join("-")
}

fn unused_name<'a>(wanted: &str, taken: impl Iterator<Item = &'a String> + Clone) -> String {
    let wanted = as_name(wanted);
    let mut name = wanted.clone();
    let mut number = 1;
    while taken.clone().any(|other| *other == name) {
        number += 1;
        name = format!("{wanted}{number}");
    }
    name
}

/// `subject` is the kind that it is about.
fn new_phrase(form: Form, subject: u8) -> Phrase {
    let amount = Meaning::in_form(form).map_or(Amount::Count(0), Meaning::first_amount);
    Phrase { first: vec![subject], amount, ..Phrase::new(form) }
}

/// Keeps what the new form has a place for.
fn in_other_form(old: &Phrase, form: Form, subject: u8) -> Phrase {
    let mut new = Phrase { note: old.note.clone(), ..new_phrase(form, subject) };
    let old_syntax = syntax_of(old.form);
    let keep = |new_kinds: &mut Vec<u8>, old_kinds: &[u8], [one, several]: [&str; 2]| {
        if old_syntax.has(one) || old_syntax.has(several) {
            let count = if syntax_of(form).has(several) { old_kinds.len() } else { 1 };
            *new_kinds = old_kinds[..count].to_vec();
        }
    };
    keep(&mut new.first, &old.first, ["K", "K+"]);
    keep(&mut new.second, &old.second, ["L", "L+"]);
    if Meaning::in_form(form) == Meaning::in_form(old.form) {
        new.amount = old.amount;
    }
    new
}

impl Invention {
    /// It fails if the result is no invention that a text can hold.
    pub fn changed(mut self, change: InventionChange) -> Result<Self> {
        use InventionChange as Change;
        match change {
            Change::Title(title) => self.title = title,
            Change::About(about) => self.about = about,
            Change::Size { width, height } => {
                self.width = width.unwrap_or(self.width);
                self.height = height.unwrap_or(self.height);
            }
            Change::Wraps(wraps) => self.wraps = wraps,
            Change::Neighbours(neighbours) => self.neighbours = neighbours,

            Change::AddKind { name, colour, emoji } => {
                let name = unused_name(&name, self.kinds.iter().map(|kind| &kind.name));
                self.kinds.push(InventedKind { name, colour, emoji, energy: Amount::Count(0), note: String::new() });
            }
            Change::KindName { kind, name } => item(&mut self.kinds, kind)?.name = as_name(&name),
            Change::KindColour { kind, colour } => item(&mut self.kinds, kind)?.colour = colour,
            Change::KindEmoji { kind, emoji } => item(&mut self.kinds, kind)?.emoji = emoji,
            Change::DeleteKind(kind) => self.delete_kind(kind)?,

            Change::AddStart(kind) => self.starts.push(new_phrase(Form::StartAnywhere, kind)),
            Change::AddSentence(kind) => {
                // Until its words are chosen, a new sentence changes nothing that can be seen.
                let action = new_phrase(Form::Becomes, kind);
                self.sentences.push(Sentence { kind, action, conditions: Vec::new(), chance: None, is_off: false });
            }
            Change::Line { list: WordList::Starts, line, action } => action.apply(&mut self.starts, line)?,
            Change::Line { list: WordList::Sentences, line, action } => action.apply(&mut self.sentences, line)?,
            Change::Line { list: WordList::Kinds, .. } => return Err(gone()),
            Change::Switch { sentence, is_off } => item(&mut self.sentences, sentence)?.is_off = is_off,
            Change::AddCondition { sentence, form } => {
                let sentence = item(&mut self.sentences, sentence)?;
                sentence.conditions.push(new_phrase(form, sentence.kind));
            }
            Change::AddChance { sentence } => {
                item(&mut self.sentences, sentence)?.chance = Some(Meaning::Chance.first_amount());
            }
            Change::Remove(place) => {
                let sentence = place.sentence(&mut self)?;
                match place.condition {
                    Some(condition) => LineAction::Delete.apply(&mut sentence.conditions, condition)?,
                    None => sentence.chance = None,
                }
            }

            Change::Form { place, form } => self.set_form(place, form)?,
            Change::Kinds { place, kinds } => match place.slot {
                WordSlot::Subject => place.sentence(&mut self)?.kind = *kinds.first().ok_or_else(gone)?,
                WordSlot::First => place.phrase(&mut self)?.first = kinds,
                _ => place.phrase(&mut self)?.second = kinds,
            },
            Change::Amount { place, amount } => *place.amount(&mut self)? = amount.into(),

            Change::MakeSlider { place, name } => self.make_slider(place, &name)?,
            Change::SliderName { slider, name } => item(&mut self.sliders, slider)?.name = as_name(&name),
            Change::SliderRange { slider, least, most } => set_range(item(&mut self.sliders, slider)?, least, most),
            Change::DeleteSlider(slider) => self.delete_slider(slider)?,
        }
        self.checked()
    }

    fn set_form(&mut self, place: WordPlace, form: Form) -> Result<()> {
        // Every start names its own kind, so only a sentence's subject can be needed.
        let subject = self.sentences.get(place.line).map_or(0, |sentence| sentence.kind);
        let phrase = place.phrase(self)?;
        *phrase = in_other_form(phrase, form, subject);
        Ok(())
    }

    fn make_slider(&mut self, place: WordPlace, name: &str) -> Result<()> {
        let counts_neighbours =
            place.phrase(self).is_ok_and(|phrase| Meaning::in_form(phrase.form) == Some(Meaning::Neighbours));
        let new = Amount::Slider(self.sliders.len() as u8);
        let old = std::mem::replace(place.amount(self)?, new);
        let (Amount::Count(value) | Amount::Share(value)) = old else { return Err(gone()) };
        self.sliders.push(Slider {
            name: unused_name(name, self.sliders.iter().map(|slider| &slider.name)),
            is_share: matches!(old, Amount::Share(_)),
            value,
            range: counts_neighbours.then_some([0, value.max(MOST_NEIGHBOURS)]),
            note: String::new(),
        });
        Ok(())
    }
}

fn set_range(slider: &mut Slider, least: Option<f64>, most: Option<f64>) {
    let held = |typed: f64| if slider.is_share { share_of(typed) } else { typed as u32 };
    let least = least.map_or(slider.bounds()[0], held);
    let most = most.map_or(slider.bounds()[1], held);
    slider.range = Some([least, most]);
    // Not `clamp`, which panics on a range that falls. Such a range is refused when the invention is checked.
    slider.value = slider.value.max(least).min(most);
}

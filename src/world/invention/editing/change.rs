//! One tap in the editor.

use super::animals::FIRST_ENERGY;
use super::number::{WordNumber, share_of};
use super::place::{Clause, WordList, WordPlace, WordSlot, gone, item};
use crate::message::Result;
use crate::world::invention::blanks::Meaning;
use crate::world::invention::grammar::{ACTIONS, Form};
use crate::world::invention::term::{Sort, Term};
use crate::world::invention::value::{
    Amount, InventedKind, InventedLand, Invention, Phrase, Quantity, Sentence, Slider, Start, Trait, USUAL_TOP,
    WHOLE_SHARE,
};
use serde::Deserialize;
use tsify::Tsify;

/// Whatever is added or made gets a number after its name, if that is taken.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum InventionChange {
    /// One after another, as one step of Undo.
    All(Vec<InventionChange>),

    Title(String),
    About(String),
    /// A side that is not given stays as it is.
    Size { width: Option<u32>, height: Option<u32> },
    Wraps(bool),
    Neighbours(u32),

    AddKind { name: String, colour: u32, emoji: String, is_animal: bool },
    /// Gives a kind the sentences of an animal that eats another, and whatever else the two need to live.
    MakeAnimal { kind: usize, food: usize },
    /// It arrives in patches. A world's first land would lie everywhere, so one named `base` is added before it.
    AddLand { name: String, colour: u32, emoji: String, blocks: bool, base: String },
    AddAmount { name: String, colour: u32 },
    AddTrait { name: String, is_share: bool },
    Name { term: Term, name: String },
    Colour { term: Term, colour: u32 },
    Emoji { term: Term, emoji: String },
    Blocks { land: usize, blocks: bool },
    Top { amount: usize, top: u32 },
    /// A number that is not given stays as it is. Those of a share are percents.
    TraitScale { place: usize, value: Option<f64>, least: Option<f64>, most: Option<f64> },
    /// Deletes the lines that depend on it too.
    Delete(Term),

    /// These two take what the new line is about.
    AddStart(Term),
    AddSentence(Term),
    /// Puts a line that begins with `otherwise` below a sentence.
    AddOtherwise { sentence: usize },
    Line { list: WordList, line: usize, action: LineAction },
    Switch { sentence: usize, is_off: bool },
    AddPhrase { sentence: usize, clause: Clause, form: Form },
    AddChance { sentence: usize },
    /// Takes a phrase or the chance out of its sentence.
    Remove(WordPlace),

    Form { place: WordPlace, form: Form },
    Terms { place: WordPlace, terms: Vec<Term> },
    Quantity { place: WordPlace, number: WordNumber },

    MakeSlider { place: WordPlace, name: String },
    SliderName { slider: usize, name: String },
    /// An end that is not given stays as it is. Those of a share are percents.
    SliderRange { slider: usize, least: Option<f64>, most: Option<f64> },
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
    pub(super) fn apply<Line: Clone>(self, lines: &mut Vec<Line>, at: usize) -> Result<()> {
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

fn unused_name(wanted: &str, taken: &[&str]) -> String {
    let wanted = as_name(wanted);
    let mut name = wanted.clone();
    let mut number = 1;
    while taken.contains(&name.as_str()) {
        number += 1;
        name = format!("{wanted}{number}");
    }
    name
}

impl Invention {
    /// It fails if the result is no invention that a text can hold.
    pub fn changed(mut self, change: InventionChange) -> Result<Self> {
        use InventionChange as Change;
        let note = String::new();
        match change {
            Change::All(changes) => return changes.into_iter().try_fold(self, Self::changed),

            Change::Title(title) => self.title = title,
            Change::About(about) => self.about = about,
            Change::Size { width, height } => {
                self.width = width.unwrap_or(self.width);
                self.height = height.unwrap_or(self.height);
            }
            Change::Wraps(wraps) => self.wraps = wraps,
            Change::Neighbours(neighbours) => self.neighbours = neighbours,

            Change::AddKind { name, colour, emoji, is_animal } => {
                let name = unused_name(&name, &self.names(&Sort::ALL));
                let energy = if is_animal { FIRST_ENERGY } else { Quantity::Count(0) };
                self.kinds.push(InventedKind { name, colour, emoji, energy, note });
            }
            Change::MakeAnimal { kind, food } => return self.with_animal(kind, food),
            Change::AddLand { name, colour, emoji, blocks, base } => {
                self.add_land(InventedLand { name, colour, emoji, blocks, note }, &base);
            }
            Change::AddAmount { name, colour } => {
                let name = unused_name(&name, &self.names(&Sort::ALL));
                self.amounts.push(Amount { name, colour, top: USUAL_TOP, note });
            }
            Change::AddTrait { name, is_share } => self.add_trait(&name, is_share),
            Change::Name { term, name } => *self.name_mut(term).ok_or_else(gone)? = as_name(&name),
            Change::Colour { term, colour } => match term {
                Term::Kind(_) => item(&mut self.kinds, term.place())?.colour = colour,
                Term::Land(_) => item(&mut self.lands, term.place())?.colour = colour,
                Term::Amount(_) => item(&mut self.amounts, term.place())?.colour = colour,
                _ => return Err(gone()),
            },
            Change::Emoji { term, emoji } => match term {
                Term::Kind(_) => item(&mut self.kinds, term.place())?.emoji = emoji,
                Term::Land(_) => item(&mut self.lands, term.place())?.emoji = emoji,
                _ => return Err(gone()),
            },
            Change::Blocks { land, blocks } => item(&mut self.lands, land)?.blocks = blocks,
            Change::Top { amount, top } => item(&mut self.amounts, amount)?.top = top,
            Change::TraitScale { place, value, least, most } => {
                set_scale(&mut item(&mut self.traits, place)?.scale, value, least, most);
            }
            Change::Delete(term) => self.delete(term)?,

            Change::AddStart(laid) => {
                self.look(laid).ok_or_else(gone)?;
                self.starts.push(Start { phrase: self.new_phrase(Form::StartAnywhere, laid, None), note });
            }
            Change::AddSentence(subject) => {
                self.sentences.insert(self.place_for_sentence(subject), self.new_sentence(subject)?)
            }
            Change::AddOtherwise { sentence } => {
                let subject = item(&mut self.sentences, sentence)?.subject;
                self.sentences.insert(sentence + 1, Sentence { is_otherwise: true, ..self.new_sentence(subject)? });
            }
            Change::Line { list: WordList::Starts, line, action } => action.apply(&mut self.starts, line)?,
            Change::Line { list: WordList::Sentences, line, action } => self.rearrange_sentences(line, action)?,
            Change::Line { .. } => return Err(gone()),
            Change::Switch { sentence, is_off } => item(&mut self.sentences, sentence)?.is_off = is_off,
            Change::AddPhrase { sentence, clause, form } => {
                let subject = item(&mut self.sentences, sentence)?.subject;
                let phrase = self.new_phrase(form, subject, None);
                let index = clause.place_for(&self.sentences[sentence], form);
                self.provide_energy(subject, form);
                clause.of(&mut self.sentences[sentence]).insert(index, phrase);
            }
            Change::AddChance { sentence } => {
                item(&mut self.sentences, sentence)?.chance = Some(Meaning::Chance.first_quantity());
            }
            Change::Remove(place) if place.slot == WordSlot::Chance => place.sentence(&mut self)?.chance = None,
            Change::Remove(place) => {
                LineAction::Delete.apply(place.clause.of(place.sentence(&mut self)?), place.index)?
            }

            Change::Form { place, form } => self.set_form(place, form)?,
            Change::Terms { place, terms } => self.set_terms(place, terms)?,
            Change::Quantity { place, number } => *place.quantity(&mut self)? = number.into(),

            Change::MakeSlider { place, name } => self.make_slider(place, &name)?,
            Change::SliderName { slider, name } => item(&mut self.sliders, slider)?.name = as_name(&name),
            Change::SliderRange { slider, least, most } => {
                set_scale(item(&mut self.sliders, slider)?, None, least, most)
            }
            Change::DeleteSlider(slider) => self.delete_slider(slider)?,
        }
        self.checked()
    }

    fn add_land(&mut self, land: InventedLand, base: &str) {
        if self.lands.is_empty() {
            let name = unused_name(base, &self.names(&Sort::ALL));
            let colour = self.kinds[0].colour;
            self.lands.push(InventedLand { name, colour, emoji: String::new(), blocks: false, note: String::new() });
        }
        let laid = Sort::Land.term(self.lands.len());
        self.lands.push(InventedLand { name: unused_name(&land.name, &self.names(&Sort::ALL)), ..land });
        self.starts.push(Start { phrase: self.new_phrase(Form::StartInPatches, laid, None), note: String::new() });
    }

    fn add_trait(&mut self, name: &str, is_share: bool) {
        let name = unused_name(name, &[self.names(&Sort::ALL), self.number_names()].concat());
        let [value, variation] = if is_share { [WHOLE_SHARE / 2, WHOLE_SHARE / 20] } else { [3, 1] };
        let scale = Slider { name, is_share, value, range: None, note: String::new() };
        self.traits.push(Trait { variation: scale.quantity(variation), scale });
    }

    /// Its action only stands in until one is chosen.
    fn new_sentence(&self, subject: Term) -> Result<Sentence> {
        let form = *self.offered_forms(ACTIONS, subject).first().ok_or_else(gone)?;
        Ok(Sentence::new(subject, self.new_phrase(form, subject, None)))
    }

    fn set_form(&mut self, place: WordPlace, form: Form) -> Result<()> {
        let old = place.phrase(self)?.clone();
        let subject = if place.list == WordList::Starts { old.first[0] } else { place.sentence(self)?.subject };
        self.provide_energy(subject, form);
        *place.phrase(self)? = self.new_phrase(form, subject, Some(&old));
        Ok(())
    }

    fn set_terms(&mut self, place: WordPlace, terms: Vec<Term>) -> Result<()> {
        if place.slot == WordSlot::Subject {
            place.sentence(self)?.subject = *terms.first().ok_or_else(gone)?;
            return Ok(());
        }
        let old = place.phrase(self)?.clone();
        let mut new = old.clone();
        if place.slot == WordSlot::First {
            new.first = terms;
        } else {
            new.second = terms;
        }
        if place.list == WordList::Starts && !matches!(new.first[..], [Term::Kind(_)]) {
            new.second = Phrase::new(new.form).second;
        }
        self.carry_quantity(&mut new, Some(&old));
        *place.phrase(self)? = new;
        Ok(())
    }

    fn make_slider(&mut self, place: WordPlace, name: &str) -> Result<()> {
        let phrase = place.phrase(self).ok().filter(|_| place.slot == WordSlot::Quantity).cloned();
        let end = phrase.and_then(|phrase| self.meaning_in(&phrase)?.slider_end());
        let new = Quantity::Slider(self.sliders.len() as u8);
        let old = std::mem::replace(place.quantity(self)?, new);
        let (Quantity::Count(value) | Quantity::Share(value)) = old else { return Err(gone()) };
        self.sliders.push(Slider {
            name: unused_name(name, &self.number_names()),
            is_share: matches!(old, Quantity::Share(_)),
            value,
            range: end.map(|end| [0, value.max(end)]),
            note: String::new(),
        });
        Ok(())
    }
}

fn set_scale(slider: &mut Slider, value: Option<f64>, least: Option<f64>, most: Option<f64>) {
    let held = |typed: f64| if slider.is_share { share_of(typed) } else { typed as u32 };
    let value = value.map_or(slider.value, held);
    let least = least.map_or(slider.bounds()[0], held);
    let most = most.map_or(slider.bounds()[1], held);
    slider.range = Some([least, most]);
    // Not `clamp`, which panics on a range that falls. Such a range is refused when the invention is checked.
    slider.value = value.max(least).min(most);
}

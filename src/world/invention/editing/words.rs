//! A line of an invention as a tree of templates, so that each language can put its words in its own order.

use super::number::{Meaning, NumberOffers, WordNumber};
use super::place::{WordList, WordPlace, WordSlot};
use crate::world::invention::grammar::syntax_of;
use crate::world::invention::value::{Amount, Form, Invention, Phrase};
use serde::Serialize;
use tsify::Tsify;

/// So much of a kind's name leaves room for the rest of a slider's name.
const LETTERS_IN_SLIDER_NAME: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SentenceWords {
    /// `{0}`, `{1}` and so on stand for the parts. What is in brackets is the verb.
    Template {
        template: &'static str,
        parts: Vec<SentenceWords>,
        verb: Option<VerbWord>,
    },
    /// A name that cannot be changed here.
    Name {
        name: String,
    },
    Kinds(KindsWord),
    Amount(AmountWord),
}

#[derive(Serialize, Tsify)]
pub struct VerbWord {
    place: WordPlace,
    form: Form,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KindsWord {
    place: WordPlace,
    kinds: Vec<u8>,
    names: Vec<String>,
    takes_several: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AmountWord {
    place: WordPlace,
    /// A count or a percent, even where a slider gives it.
    value: WordNumber,
    /// The name of that slider.
    slider: Option<String>,
    offers: NumberOffers,
    /// What to call a new slider for it.
    new_slider: NewSliderName,
}

#[derive(Serialize, Tsify)]
struct NewSliderName {
    /// `{0}` stands for the kind.
    template: &'static str,
    kind: String,
}

fn joined(template: &'static str, first: SentenceWords, second: SentenceWords) -> SentenceWords {
    SentenceWords::Template { template, parts: vec![first, second], verb: None }
}

impl Invention {
    pub(super) fn start_words(&self, line: usize) -> SentenceWords {
        let start = &self.starts[line];
        self.phrase_words(start, WordPlace::of_line(WordList::Starts, line), start.first[0])
    }

    pub(super) fn energy_words(&self, kind: u8) -> SentenceWords {
        let place = WordPlace::of_line(WordList::Kinds, kind.into()).at(WordSlot::Amount);
        let energy = self.amount_word(self.kinds[usize::from(kind)].energy, place, Meaning::Energy, kind);
        joined(text!("A new {0} has {1} energy"), SentenceWords::Name { name: self.kind_name(kind) }, energy)
    }

    pub fn sentence_words(&self, line: usize) -> SentenceWords {
        let sentence = &self.sentences[line];
        let place = WordPlace::of_line(WordList::Sentences, line);
        let subject = self.kinds_word(&[sentence.kind], place.at(WordSlot::Subject), false);
        let mut words = joined(text!("{0} {1}"), subject, self.phrase_words(&sentence.action, place, sentence.kind));
        let conditions = sentence.conditions.iter().enumerate().map(|(condition, phrase)| {
            self.phrase_words(phrase, WordPlace { condition: Some(condition), ..place }, sentence.kind)
        });
        if let Some(conditions) = conditions.reduce(|earlier, next| joined(text!("{0} and {1}"), earlier, next)) {
            words = joined(text!("{0} if {1}"), words, conditions);
        }
        if let Some(chance) = sentence.chance {
            let chance = self.amount_word(chance, place.at(WordSlot::Chance), Meaning::Chance, sentence.kind);
            words = joined(text!("{0}, with chance {1}"), words, chance);
        }
        words
    }

    /// `subject` is the kind that the phrase is about.
    fn phrase_words(&self, phrase: &Phrase, place: WordPlace, subject: u8) -> SentenceWords {
        let syntax = syntax_of(phrase.form);
        let mut parts = vec![
            self.kinds_word(&phrase.first, place.at(WordSlot::First), syntax.has("K+")),
            self.kinds_word(&phrase.second, place.at(WordSlot::Second), syntax.has("L+")),
        ];
        if let Some(meaning) = Meaning::in_form(phrase.form) {
            parts.push(self.amount_word(phrase.amount, place.at(WordSlot::Amount), meaning, subject));
        }
        let template = if phrase.amount == Amount::Count(1) { syntax.singular } else { syntax.wording };
        SentenceWords::Template { template, parts, verb: Some(VerbWord { place, form: phrase.form }) }
    }

    fn kinds_word(&self, kinds: &[u8], place: WordPlace, takes_several: bool) -> SentenceWords {
        let names = kinds.iter().map(|&kind| self.kind_name(kind)).collect();
        SentenceWords::Kinds(KindsWord { place, kinds: kinds.to_vec(), names, takes_several })
    }

    fn amount_word(&self, amount: Amount, place: WordPlace, meaning: Meaning, subject: u8) -> SentenceWords {
        let slider = match amount {
            Amount::Slider(slider) => Some(self.sliders[usize::from(slider)].name.clone()),
            _ => None,
        };
        let kind = self.kind_name(subject).chars().take(LETTERS_IN_SLIDER_NAME).collect();
        let new_slider = NewSliderName { template: meaning.slider_name(), kind };
        SentenceWords::Amount(AmountWord {
            place,
            value: self.resolved(amount).into(),
            slider,
            offers: meaning.offers(),
            new_slider,
        })
    }

    fn kind_name(&self, kind: u8) -> String {
        self.kinds[usize::from(kind)].name.clone()
    }
}

//! All that the editor shows of an invention.

use super::number::{Meaning, percent_of};
use super::place::WordSlot;
use super::words::SentenceWords;
use crate::world::invention::grammar::{ACTIONS, CONDITIONS, Forms, STARTS};
use crate::world::invention::value::{
    Amount, Form, Invention, MOST_CONDITIONS, MOST_COUNT, MOST_KINDS, MOST_SENTENCES, MOST_SLIDERS, MOST_STARTS, Slider,
};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct InventionOutline {
    title: String,
    about: String,
    width: u32,
    height: u32,
    wraps: bool,
    neighbours: u32,
    kinds: Vec<KindOutline>,
    sliders: Vec<SliderOutline>,
    starts: Vec<StartOutline>,
    /// A line for each kind that energy matters to.
    energies: Vec<SentenceWords>,
    sentences: Vec<SentenceOutline>,
    forms: FormOffers,
    limits: InventionLimits,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct KindOutline {
    name: String,
    colour: u32,
    emoji: String,
    /// Why it cannot be deleted.
    why_needed: Option<&'static str>,
    /// The places of the lines that would be deleted with it.
    dependent_starts: Vec<usize>,
    dependent_sentences: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SliderOutline {
    name: String,
    is_share: bool,
    /// These three are percents for a share.
    least: f64,
    most: f64,
    limit: f64,
}

#[derive(Serialize, Tsify)]
struct StartOutline {
    words: SentenceWords,
    note: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SentenceOutline {
    words: SentenceWords,
    note: String,
    is_off: bool,
    conditions: usize,
    has_chance: bool,
}

#[derive(Serialize, Tsify)]
struct FormOffers {
    starts: Vec<FormOffer>,
    actions: Vec<FormOffer>,
    conditions: Vec<FormOffer>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FormOffer {
    form: Form,
    wording: &'static str,
    /// The word to ask for once the form is chosen.
    first_question: WordSlot,
}

#[derive(Serialize, Tsify)]
struct InventionLimits {
    kinds: usize,
    sliders: usize,
    starts: usize,
    sentences: usize,
    conditions: usize,
}

fn offers(forms: Forms) -> Vec<FormOffer> {
    let mut offers = Vec::from_iter(forms.iter().map(|syntax| FormOffer {
        form: syntax.form,
        wording: syntax.wording,
        first_question: if syntax.has("K") || syntax.has("K+") { WordSlot::First } else { WordSlot::Amount },
    }));
    offers.sort_by_key(|offer| offer.form as u8);
    offers
}

impl From<&Slider> for SliderOutline {
    fn from(slider: &Slider) -> Self {
        let [least, most] = slider.bounds().map(if slider.is_share { percent_of } else { f64::from });
        let limit = if slider.is_share { 100.0 } else { MOST_COUNT.into() };
        Self { name: slider.name.clone(), is_share: slider.is_share, least, most, limit }
    }
}

impl Invention {
    pub fn outline(&self) -> InventionOutline {
        let kinds = 0..self.kinds.len() as u8;
        let starts = self.starts.iter().enumerate();
        let sentences = self.sentences.iter().enumerate().map(|(line, sentence)| SentenceOutline {
            words: self.sentence_words(line),
            note: sentence.action.note.clone(),
            is_off: sentence.is_off,
            conditions: sentence.conditions.len(),
            has_chance: sentence.chance.is_some(),
        });
        InventionOutline {
            title: self.title.clone(),
            about: self.about.clone(),
            width: self.width,
            height: self.height,
            wraps: self.wraps,
            neighbours: self.neighbours,
            kinds: kinds.clone().map(|kind| self.kind_outline(kind)).collect(),
            sliders: self.sliders.iter().map(SliderOutline::from).collect(),
            starts: starts
                .map(|(line, start)| StartOutline { words: self.start_words(line), note: start.note.clone() })
                .collect(),
            energies: kinds.filter(|&kind| self.uses_energy(kind)).map(|kind| self.energy_words(kind)).collect(),
            sentences: sentences.collect(),
            forms: FormOffers { starts: offers(STARTS), actions: offers(ACTIONS), conditions: offers(CONDITIONS) },
            limits: InventionLimits {
                kinds: MOST_KINDS,
                sliders: MOST_SLIDERS,
                starts: MOST_STARTS,
                sentences: MOST_SENTENCES,
                conditions: MOST_CONDITIONS,
            },
        }
    }

    fn kind_outline(&self, place: u8) -> KindOutline {
        let kind = &self.kinds[usize::from(place)];
        KindOutline {
            name: kind.name.clone(),
            colour: kind.colour,
            emoji: kind.emoji.clone(),
            why_needed: self.why_needed(place),
            dependent_starts: (0..self.starts.len()).filter(|&line| self.starts[line].depends_on(place)).collect(),
            dependent_sentences: (0..self.sentences.len())
                .filter(|&line| self.sentences[line].depends_on(place))
                .collect(),
        }
    }

    fn uses_energy(&self, kind: u8) -> bool {
        let own_sentences = self.sentences.iter().filter(|sentence| sentence.kind == kind);
        let mut phrases = own_sentences.flat_map(|sentence| sentence.phrases());
        self.kinds[usize::from(kind)].energy != Amount::Count(0)
            || phrases.any(|phrase| Meaning::in_form(phrase.form) == Some(Meaning::Energy))
    }
}

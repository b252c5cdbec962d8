//! All that the editor shows of an invention.

use super::number::percent_of;
use super::order::SentenceMoves;
use super::place::{WordPlace, ends_turn};
use super::words::{SentenceWords, TermLabel};
use crate::world::invention::blanks::SUBJECTS;
use crate::world::invention::grammar::{ACTIONS, CONDITIONS, Form, Syntax, all_forms};
use crate::world::invention::term::{Sort, Term};
use crate::world::invention::value::{
    HIGHEST_TOP, Invention, MOST_ACTIONS, MOST_CONDITIONS, MOST_COUNT, MOST_SENTENCES, MOST_SLIDERS, MOST_STARTS,
    Slider,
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
    kinds: Vec<TermOutline>,
    lands: Vec<TermOutline>,
    amounts: Vec<TermOutline>,
    traits: Vec<TermOutline>,
    /// What a new start or sentence can be about.
    subjects: Vec<TermLabel>,
    sliders: Vec<SliderOutline>,
    starts: Vec<StartOutline>,
    /// A line for each kind that energy matters to.
    energies: Vec<SentenceWords>,
    /// A line for each trait.
    variations: Vec<SentenceWords>,
    sentences: Vec<SentenceOutline>,
    /// The places of the sentences, in the groups in which they are shown.
    groups: Vec<Vec<usize>>,
    /// The words of a draft that have not been chosen yet, in the order in which to ask for them.
    missing: Vec<WordPlace>,
    /// Every form. A verb and a sentence name those that they offer.
    forms: Vec<FormOffer>,
    limits: InventionLimits,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TermOutline {
    term: Term,
    name: String,
    colour: Option<u32>,
    emoji: String,
    /// These three are for a land, an amount and a trait.
    blocks: Option<bool>,
    top: Option<u32>,
    scale: Option<SliderOutline>,
    /// For a kind that has no sentences yet, what it could eat as an animal.
    foods: Option<Vec<TermLabel>>,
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
    /// These four are percents for a share.
    value: f64,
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
    subject: Term,
    words: SentenceWords,
    note: String,
    is_off: bool,
    is_otherwise: bool,
    moves: SentenceMoves,
    has_conditions: bool,
    has_exceptions: bool,
    has_chance: bool,
    /// A mistake that does not stop the sentence from firing.
    warning: Option<&'static str>,
    /// What can be added. Each is empty where there is no room.
    action_offers: Vec<Form>,
    condition_offers: Vec<Form>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FormOffer {
    form: Form,
    wording: &'static str,
}

#[derive(Serialize, Tsify)]
struct InventionLimits {
    kinds: usize,
    lands: usize,
    amounts: usize,
    traits: usize,
    sliders: usize,
    starts: usize,
    sentences: usize,
    /// The most that an amount can go up to.
    top: u32,
}

impl From<&Syntax> for FormOffer {
    fn from(syntax: &Syntax) -> Self {
        Self { form: syntax.form, wording: syntax.offer.or(syntax.brief).unwrap_or(syntax.wording) }
    }
}

impl From<&Slider> for SliderOutline {
    fn from(slider: &Slider) -> Self {
        let shown = if slider.is_share { percent_of } else { f64::from };
        let [least, most] = slider.bounds().map(shown);
        let limit = if slider.is_share { 100.0 } else { MOST_COUNT.into() };
        Self { name: slider.name.clone(), is_share: slider.is_share, value: shown(slider.value), least, most, limit }
    }
}

impl Invention {
    pub(super) fn outline(&self, missing: Vec<WordPlace>) -> InventionOutline {
        let outlines = |sort| self.terms(&[sort]).into_iter().map(|term| self.term_outline(term)).collect();
        let starts = self.starts.iter().enumerate();
        let kinds_with_energy = (0..self.kinds.len()).filter(|&kind| self.uses_energy(kind));
        InventionOutline {
            title: self.title.clone(),
            about: self.about.clone(),
            width: self.width,
            height: self.height,
            wraps: self.wraps,
            neighbours: self.neighbours,
            kinds: outlines(Sort::Kind),
            lands: outlines(Sort::Land),
            amounts: outlines(Sort::Amount),
            traits: outlines(Sort::Trait),
            subjects: self.labels(&self.terms(SUBJECTS), None),
            sliders: self.sliders.iter().map(SliderOutline::from).collect(),
            starts: starts
                .map(|(line, start)| StartOutline { words: self.start_words(line), note: start.note.clone() })
                .collect(),
            energies: kinds_with_energy.map(|kind| self.energy_words(kind)).collect(),
            variations: (0..self.traits.len()).map(|line| self.variation_words(line)).collect(),
            sentences: (0..self.sentences.len()).map(|line| self.sentence_outline(line)).collect(),
            groups: self.groups(),
            missing,
            forms: all_forms().map(FormOffer::from).collect(),
            limits: InventionLimits {
                kinds: Sort::Kind.limit(),
                lands: Sort::Land.limit(),
                amounts: Sort::Amount.limit(),
                traits: Sort::Trait.limit(),
                sliders: MOST_SLIDERS,
                starts: MOST_STARTS,
                sentences: MOST_SENTENCES,
                top: HIGHEST_TOP,
            },
        }
    }

    fn sentence_outline(&self, line: usize) -> SentenceOutline {
        let sentence = &self.sentences[line];
        let subject = sentence.subject;
        let offers = |forms, has_room| if has_room { self.offered_forms(forms, subject) } else { Vec::new() };
        let mut before_last = sentence.actions.iter().rev().skip(1);
        let ends_early = before_last.any(|action| ends_turn(action.form));
        SentenceOutline {
            subject,
            warning: ends_early.then_some(text!("Becoming or dying ends its turn, so put that action last.")),
            words: self.sentence_words(line),
            note: sentence.note.clone(),
            is_off: sentence.is_off,
            is_otherwise: sentence.is_otherwise,
            moves: self.moves_of(line),
            has_conditions: !sentence.conditions.is_empty(),
            has_exceptions: !sentence.exceptions.is_empty(),
            has_chance: sentence.chance.is_some(),
            action_offers: offers(ACTIONS, sentence.actions.len() < MOST_ACTIONS && subject.sort() != Some(Sort::Land)),
            condition_offers: offers(
                CONDITIONS,
                sentence.conditions.len() + sentence.exceptions.len() < MOST_CONDITIONS,
            ),
        }
    }

    fn term_outline(&self, term: Term) -> TermOutline {
        let look = self.look(term);
        let place_as = |sort| Some(term.place()).filter(|_| term.sort() == Some(sort));
        let starts = 0..self.starts.len();
        let sentences = 0..self.sentences.len();
        TermOutline {
            term,
            name: self.name(term).into(),
            colour: look.and_then(|look| look.colour),
            emoji: look.map_or("", |look| look.emoji).into(),
            blocks: place_as(Sort::Land).map(|place| self.lands[place].blocks),
            top: place_as(Sort::Amount).map(|place| self.amounts[place].top),
            scale: place_as(Sort::Trait).map(|place| SliderOutline::from(&self.traits[place].scale)),
            foods: self.foods_for(term).map(|foods| self.labels(&foods, None)),
            why_needed: self.why_needed(term),
            dependent_starts: starts.filter(|&line| self.starts[line].phrase.depends_on(term)).collect(),
            dependent_sentences: sentences.filter(|&line| self.sentences[line].depends_on(term)).collect(),
        }
    }
}

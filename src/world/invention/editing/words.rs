//! A line of an invention as a tree of templates, so that each language can put its words in its own order.

use super::number::{NumberOffers, WordNumber};
use super::place::{Clause, WordList, WordPlace, WordSlot};
use crate::world::Wording;
use crate::world::invention::blanks::{Blank, Meaning};
use crate::world::invention::grammar::{Form, STARTS};
use crate::world::invention::term::{Sort, Term};
use crate::world::invention::value::{Invention, Phrase, Quantity};
use serde::Serialize;
use tsify::Tsify;

/// So much of a subject's name leaves room for the rest of a slider's name.
const LETTERS_IN_SLIDER_NAME: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SentenceWords {
    /// `{0}`, `{1}` and so on stand for the parts. What is in brackets is the verb.
    Template {
        template: &'static str,
        /// A shorter template that says the same.
        brief: Option<&'static str>,
        parts: Vec<SentenceWords>,
        verb: Option<VerbWord>,
    },
    /// A name that cannot be changed here.
    Name {
        name: String,
    },
    Terms(TermsWord),
    Quantity(QuantityWord),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VerbWord {
    place: WordPlace,
    form: Form,
    offers: Vec<Form>,
    is_removable: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TermsWord {
    place: WordPlace,
    chosen: Vec<TermLabel>,
    options: Vec<TermLabel>,
    takes_several: bool,
}

#[derive(Serialize, Tsify)]
pub struct TermLabel {
    term: Term,
    name: Wording,
    colour: Option<u32>,
    emoji: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuantityWord {
    place: WordPlace,
    /// A count or a percent, even where a slider or a trait gives it.
    value: WordNumber,
    /// The name of that slider or trait.
    name: Option<String>,
    offers: NumberOffers,
    /// The sliders and the traits that could stand here.
    named_offers: Vec<NamedNumber>,
    /// What to call a new slider for it.
    new_slider: NewSliderName,
}

#[derive(Serialize, Tsify)]
struct NamedNumber {
    name: String,
    number: WordNumber,
}

#[derive(Serialize, Tsify)]
struct NewSliderName {
    /// `{0}` stands for the subject.
    template: &'static str,
    subject: String,
}

fn template(template: &'static str, parts: Vec<SentenceWords>) -> SentenceWords {
    SentenceWords::Template { template, brief: None, parts, verb: None }
}

impl Invention {
    pub(super) fn start_words(&self, line: usize) -> SentenceWords {
        let start = &self.starts[line].phrase;
        let place = WordPlace::of_line(WordList::Starts, line);
        let laid = start.first[0];
        let words = self.phrase_words(start, place, laid);
        let is_facing_usual = start.second == Phrase::new(start.form).second;
        if laid.sort() != Some(Sort::Kind) || is_facing_usual && !self.uses_facing() {
            return words;
        }
        let facing = self.blank_word(start.form.syntax().second(), &start.second, place.at(WordSlot::Second), laid);
        template(text!("{0}, facing {1}"), vec![words, facing])
    }

    pub(super) fn energy_words(&self, line: usize) -> SentenceWords {
        let place = WordPlace::of_line(WordList::Kinds, line).at(WordSlot::Quantity);
        let kind = Sort::Kind.term(line);
        let energy = self.quantity_word(self.kinds[line].energy, place, Meaning::Energy, kind);
        template(text!("A new {0} has {1} energy"), vec![self.name_word(kind), energy])
    }

    pub(super) fn variation_words(&self, line: usize) -> SentenceWords {
        let place = WordPlace::of_line(WordList::Traits, line).at(WordSlot::Quantity);
        let term = Sort::Trait.term(line);
        let variation = self.quantity_word(self.traits[line].variation, place, self.meaning_of_trait(line), term);
        template(
            text!("A young one’s {0} differs from its parent’s by up to {1}"),
            vec![self.name_word(term), variation],
        )
    }

    pub fn sentence_words(&self, line: usize) -> SentenceWords {
        let sentence = &self.sentences[line];
        let subject = sentence.subject;
        let place = WordPlace::of_line(WordList::Sentences, line);
        let clause_words = |clause: Clause, phrases: &[Phrase], joint: &'static str| {
            let each = phrases.iter().enumerate();
            let each = each.map(|(index, it)| self.phrase_words(it, WordPlace { clause, index, ..place }, subject));
            each.reduce(|earlier, next| template(joint, vec![earlier, next]))
        };
        let actions = clause_words(Clause::Does, &sentence.actions, text!("{0} and then {1}"));
        let mut words = if sentence.is_otherwise {
            template(text!("otherwise it {0}"), Vec::from_iter(actions))
        } else {
            let subject_word = SentenceWords::Terms(TermsWord {
                place: place.at(WordSlot::Subject),
                chosen: self.labels(&[subject], None),
                options: self.labels(&self.terms(subject.sort().as_slice()), None),
                takes_several: false,
            });
            template(text!("{0} {1}"), std::iter::once(subject_word).chain(actions).collect())
        };
        for (clause, phrases, joint) in [
            (Clause::If, &sentence.conditions, text!("{0} if {1}")),
            (Clause::Unless, &sentence.exceptions, text!("{0} unless {1}")),
        ] {
            if let Some(conditions) = clause_words(clause, phrases, text!("{0} and {1}")) {
                words = template(joint, vec![words, conditions]);
            }
        }
        if let Some(chance) = sentence.chance {
            let chance = self.quantity_word(chance, place.at(WordSlot::Chance), Meaning::Chance, subject);
            words = template(text!("{0}, with chance {1}"), vec![words, chance]);
        }
        words
    }

    /// `subject` is what the line is about.
    fn phrase_words(&self, phrase: &Phrase, place: WordPlace, subject: Term) -> SentenceWords {
        let syntax = phrase.form.syntax();
        let mut parts = vec![
            self.blank_word(syntax.first(), &phrase.first, place.at(WordSlot::First), subject),
            self.blank_word(syntax.second(), &phrase.second, place.at(WordSlot::Second), subject),
        ];
        if let Some(meaning) = self.meaning_in(phrase) {
            parts.push(self.quantity_word(phrase.quantity, place.at(WordSlot::Quantity), meaning, subject));
        }
        let is_start = place.list == WordList::Starts;
        let verb = VerbWord {
            place,
            form: phrase.form,
            offers: self.offered_forms(if is_start { STARTS } else { place.clause.forms() }, subject),
            is_removable: !is_start && (place.clause != Clause::Does || self.sentences[place.line].actions.len() > 1),
        };
        let template = if phrase.quantity == Quantity::Count(1) { syntax.singular } else { syntax.wording };
        let brief = syntax.brief.filter(|_| phrase.second == [Term::GROUND]);
        SentenceWords::Template { template, brief, parts, verb: Some(verb) }
    }

    /// A blank that the form lacks has no words.
    fn blank_word(&self, blank: Option<Blank>, terms: &[Term], place: WordPlace, subject: Term) -> SentenceWords {
        let Some(blank) = blank else { return SentenceWords::Name { name: String::new() } };
        SentenceWords::Terms(TermsWord {
            place,
            chosen: self.labels(terms, Some(blank)),
            options: self.labels(&self.options(blank, subject), Some(blank)),
            takes_several: blank.takes_several,
        })
    }

    /// A direction is worded to suit its blank.
    pub(super) fn labels(&self, terms: &[Term], blank: Option<Blank>) -> Vec<TermLabel> {
        let label = |&term: &Term| match self.look(term) {
            Some(look) => {
                let name = Wording::Own { own: look.name.into() };
                TermLabel { term, name, colour: look.colour, emoji: look.emoji.into() }
            }
            None => {
                let name = Wording::Marked(blank.and_then(|blank| blank.spelling_of(term)).unwrap_or_default());
                TermLabel { term, name, colour: None, emoji: String::new() }
            }
        };
        terms.iter().map(label).collect()
    }

    fn quantity_word(&self, quantity: Quantity, place: WordPlace, meaning: Meaning, subject: Term) -> SentenceWords {
        let sliders = (0..self.sliders.len() as u8).map(Quantity::Slider);
        let traits = (0..self.traits.len() as u8).map(Quantity::Trait);
        // Any other line would get only the value that a trait starts with.
        let traits = traits.filter(|_| place.list != WordList::Starts && subject.sort() == Some(Sort::Kind));
        let named_offers = sliders.chain(traits).filter_map(|named| {
            let slider = self.slider_of(named)?;
            let fits = if slider.is_share { meaning.takes_shares() } else { meaning.takes_counts() };
            fits.then(|| NamedNumber { name: slider.name.clone(), number: named.into() })
        });
        let subject = self.name(subject).chars().take(LETTERS_IN_SLIDER_NAME).collect();
        SentenceWords::Quantity(QuantityWord {
            place,
            value: self.resolved(quantity).into(),
            name: self.slider_of(quantity).map(|slider| slider.name.clone()),
            offers: meaning.offers(),
            named_offers: named_offers.collect(),
            new_slider: NewSliderName { template: meaning.slider_name(), subject },
        })
    }

    fn name_word(&self, term: Term) -> SentenceWords {
        SentenceWords::Name { name: self.name(term).into() }
    }
}

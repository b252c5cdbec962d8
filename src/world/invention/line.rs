//! Reading the parts of one line: terms, quantities, phrases and sentences. Each gives nothing if the words do not fit.

use super::blanks::{Blank, Meaning, SUBJECTS};
use super::grammar::{ACTIONS, CONDITIONS, Form, Forms, STARTS, parts};
use super::term::{Sort, Term, Way};
use super::value::{Invention, MOST_ACTIONS, MOST_CONDITIONS, Phrase, Quantity, Sentence, WHOLE_SHARE};
use super::words::Words;
use crate::scan::{Scan, excerpt, whole_number};

pub struct Line<'a> {
    pub words: Words,
    /// All that it declares is known, wherever in the text that stands. Its sentences are those above this line.
    pub known: &'a Invention,
}

/// The place of the name that a word is. Another case or number will do, where only one name can be meant.
pub fn place_of(word: &str, names: &[&str]) -> Option<usize> {
    let is_plural = |plural: &str, singular: &str| {
        [["", ""], ["s", ""], ["es", ""], ["ies", "y"], ["ves", "f"]].iter().any(|[many, one]| {
            let stems = plural.strip_suffix(many).zip(singular.strip_suffix(one));
            stems.is_some_and(|(stem, other)| stem.eq_ignore_ascii_case(other))
        })
    };
    let mut alike = (0..names.len()).filter(|&at| is_plural(word, names[at]) || is_plural(names[at], word));
    let exact = names.iter().position(|&name| name == word);
    exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

/// In millionths, from the likes of `60%` and `.25%`.
fn share(word: &str) -> Option<u32> {
    let mut rest = word.strip_suffix('%').filter(|digits| digits.ends_with(|c: char| c.is_ascii_digit()))?;
    let whole = rest.number().unwrap_or(0);
    let fraction = if rest.eat(".") { rest } else { Some("").filter(|_| rest.is_empty())? };
    let places = 4u32.checked_sub(fraction.len() as u32)?;
    let fraction = if fraction.is_empty() { 0 } else { whole_number(fraction)? * 10u64.pow(places) };
    Some(whole.min(101) as u32 * 10_000 + fraction as u32).filter(|&share| share <= WHOLE_SHARE)
}

impl Line<'_> {
    /// A word that is exactly the name of something else is not taken for the plural of one of these.
    fn name(&mut self, sorts: &[Sort]) -> Option<Term> {
        let word = self.words.peek();
        let names = self.known.names(sorts);
        let is_another = !names.contains(&word) && self.known.names(&Sort::ALL).contains(&word);
        if let Some(place) = place_of(word, &names).filter(|_| !word.is_empty() && !is_another) {
            return self.words.take(self.known.terms(sorts)[place]);
        }
        for name in names {
            self.words.want(name);
        }
        self.words.complain_if_alone(match sorts {
            [Sort::Land] => error!("A land is needed here. A line such as “land lake #2b6cb0” declares one."),
            [Sort::Amount] => error!("An amount is needed here. A line such as “amount smoke #77716b” declares one."),
            [Sort::Trait] => error!("A trait is needed here. A line such as “trait speed 50%” declares one."),
            _ => error!("A kind is needed here. A line such as “kind tree #2f9e44” declares one."),
        })
    }

    fn term(&mut self, blank: Blank) -> Option<Term> {
        if blank.directions.is_empty() {
            return self.name(blank.sorts);
        }
        let start = self.words.at;
        let direction = blank.directions.iter().find(|direction| {
            self.words.at = start;
            parts(direction.spelling).all(|word| self.words.has(word))
        });
        direction.map(|direction| Term::Way(direction.way))
    }

    fn terms(&mut self, blank: Blank) -> Option<Vec<Term>> {
        let mut terms = vec![self.term(blank)?];
        while blank.takes_several && self.words.has("or") {
            let term = self.term(blank)?;
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        Some(terms)
    }

    /// A number as it is written, and not a name.
    pub fn number(&mut self, meaning: Meaning) -> Option<Quantity> {
        let word = self.words.peek();
        let most = meaning.most_count();
        let count = whole_number(word).filter(|&count| count <= u64::from(most) && meaning.takes_counts());
        let share = if word == "0" { Some(0) } else { share(word) }.filter(|_| meaning.takes_shares());
        if let Some(quantity) = count.map(|count| Quantity::Count(count as u32)).or(share.map(Quantity::Share)) {
            return self.words.take(quantity);
        }
        let is_meant_as_number = word.starts_with(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let word = excerpt(word);
        let complaint = if word.is_empty() {
            error!("The line ends too soon. A number is missing.")
        } else if !meaning.takes_counts() {
            error!("“{0}” must be a share from 0% to 100%, with four decimals at most.", word)
        } else if meaning.takes_shares() {
            error!("“{0}” must be a share such as 12.5%, or a whole number up to {1}.", word, most)
        } else {
            error!("“{0}” must be a whole number from 0 to {1}.", word, most)
        };
        if is_meant_as_number { self.words.complain(complaint) } else { self.words.complain_if_alone(complaint) }
    }

    pub fn quantity(&mut self, meaning: Meaning) -> Option<Quantity> {
        let names = self.known.number_names();
        let Some(place) = place_of(self.words.peek(), &names).filter(|_| !self.words.peek().is_empty()) else {
            for name in names {
                self.words.want_number_named(name);
            }
            return self.number(meaning);
        };
        let quantity = match place.checked_sub(self.known.sliders.len()) {
            Some(place) => Quantity::Trait(place as u8),
            None => Quantity::Slider(place as u8),
        };
        let slider = self.known.slider_of(quantity)?;
        let most = meaning.most_count();
        let complaint = if !slider.is_share && !meaning.takes_counts() {
            error!("“{0}” is a count, but a share such as 50% is needed here.", slider.name)
        } else if slider.is_share && !meaning.takes_shares() {
            error!("“{0}” is a share, but a whole number is needed here.", slider.name)
        } else if !slider.is_share && slider.bounds()[1] > most {
            error!(
                "“{0}” can go past {1}, which is the limit here. Give it a range that ends there.",
                slider.name, most
            )
        } else {
            return self.words.take(quantity);
        };
        self.words.complain(complaint)
    }

    fn fill(&mut self, phrase: &mut Phrase, pattern: &str) -> Option<()> {
        let mut parts = parts(pattern);
        while let Some(part) = parts.next() {
            if part == "?" {
                if !self.words.has(parts.next()?) {
                    break;
                }
            } else if let Some(blank) = Blank::named(part) {
                let filled = if blank.is_second { &mut phrase.second } else { &mut phrase.first };
                *filled = self.terms(blank)?;
            } else if Meaning::named(part).is_some() {
                phrase.quantity = self.quantity(self.known.meaning_in(phrase)?)?;
            } else {
                self.words.keyword(part)?;
            }
        }
        Some(())
    }

    fn phrase(&mut self, forms: Forms, subject: Term) -> Option<Phrase> {
        let start = self.words.at;
        forms.iter().filter(|syntax| syntax.suits(subject)).find_map(|syntax| {
            let mut phrase = Phrase::new(syntax.form);
            self.words.at = start;
            self.fill(&mut phrase, syntax.pattern).map(|()| phrase)
        })
    }

    /// What follows the word `start`.
    pub fn start(&mut self) -> Option<Phrase> {
        let start = self.phrase(STARTS, Term::GROUND)?;
        let laid = start.first[0];
        let is_share = matches!(self.known.resolved(start.quantity), Quantity::Share(_));
        if laid.sort() == Some(Sort::Amount) && (is_share || start.form == Form::StartInPatches) {
            let name = self.known.name(laid);
            self.words.complain(error!("An amount starts as a number in every cell, as in “start 5 {0}”.", name))
        } else if laid.sort() != Some(Sort::Kind) && start.second != [Term::Way(Way::AtRandom)] {
            self.words.complain(no_facing())
        } else {
            Some(start)
        }
    }

    /// The subject, and whether the line begins with `otherwise`.
    fn subject(&mut self) -> Option<(Term, bool)> {
        if let Some(subject) = self.name(SUBJECTS) {
            return Some((subject, false));
        }
        self.words.keyword("otherwise")?;
        match self.known.sentences.last() {
            Some(above) => Some((above.subject, true)),
            None => self.words.complain(error!("“otherwise” needs a sentence above it.")),
        }
    }

    /// Those that follow `if` or `unless`, of which there is room for so many.
    fn conditions(&mut self, keyword: &str, subject: Term, room: usize) -> Option<Vec<Phrase>> {
        let mut conditions = Vec::new();
        while self.words.has(if conditions.is_empty() { keyword } else { "and" }) {
            if conditions.len() == room {
                return self.words.complain(error!("A sentence can have {0} conditions at most.", MOST_CONDITIONS));
            }
            let condition = self.phrase(CONDITIONS, subject)?;
            if subject.sort() != Some(Sort::Kind) && condition.names(Term::Way(Way::Ahead)) {
                return self.words.complain(no_facing());
            }
            conditions.push(condition);
        }
        Some(conditions)
    }

    pub fn sentence(&mut self) -> Option<Sentence> {
        let (subject, is_otherwise) = self.subject()?;
        let mut sentence = Sentence { is_otherwise, ..Sentence::new(subject, self.phrase(ACTIONS, subject)?) };
        while self.words.has("and") {
            self.words.keyword("then")?;
            if subject.sort() == Some(Sort::Land) {
                return self.words.complain(error!("A land does one thing in a sentence."));
            }
            if sentence.actions.len() == MOST_ACTIONS {
                return self.words.complain(error!("A sentence can have {0} actions at most.", MOST_ACTIONS));
            }
            sentence.actions.push(self.phrase(ACTIONS, subject)?);
        }
        sentence.conditions = self.conditions("if", subject, MOST_CONDITIONS)?;
        sentence.exceptions = self.conditions("unless", subject, MOST_CONDITIONS - sentence.conditions.len())?;
        if self.words.has("with") {
            self.words.keyword("chance")?;
            sentence.chance = Some(self.quantity(Meaning::Chance)?);
        }
        self.words.end().map(|()| sentence)
    }
}

fn no_facing() -> crate::Error {
    error!("Only a kind of thing faces a way. A land or an amount does not.")
}

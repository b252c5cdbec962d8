//! Reading the parts of one line: kinds, amounts, phrases and sentences. Each gives nothing if the words do not fit.

use super::grammar::{ACTIONS, CONDITIONS, Forms, parts};
use super::value::{Amount, Invention, MOST_CONDITIONS, MOST_COUNT, MOST_ENERGY, Phrase, Sentence, WHOLE_SHARE};
use super::words::Words;
use crate::scan::{Scan, excerpt, whole_number};

/// What may stand in a place for an amount.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Count,
    Energy,
    Share,
    CountOrShare,
}

pub struct Line<'a> {
    pub words: Words,
    /// Its kinds and sliders are all known, wherever in the text they are declared.
    pub known: &'a Invention,
}

/// The place of the name that a word is. Another case or number will do, where only one name can be meant.
fn place_of(word: &str, names: &[&str]) -> Option<u8> {
    let is_plural = |plural: &str, singular: &str| {
        [["", ""], ["s", ""], ["es", ""], ["ies", "y"], ["ves", "f"]].iter().any(|[many, one]| {
            let stems = plural.strip_suffix(many).zip(singular.strip_suffix(one));
            stems.is_some_and(|(stem, other)| stem.eq_ignore_ascii_case(other))
        })
    };
    let mut alike = (0..names.len()).filter(|&at| is_plural(word, names[at]) || is_plural(names[at], word));
    let exact = names.iter().position(|&name| name == word);
    exact.or_else(|| alike.next().filter(|_| alike.next().is_none())).map(|place| place as u8)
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
    fn name_among(&mut self, names: &[&str]) -> Option<u8> {
        let place = place_of(self.words.peek(), names).filter(|_| !self.words.peek().is_empty());
        if place.is_none() {
            names.iter().for_each(|name| self.words.want(name));
        }
        place
    }

    pub fn kind(&mut self) -> Option<u8> {
        let place = self.name_among(&Vec::from_iter(self.known.kinds.iter().map(|kind| kind.name.as_str())))?;
        self.words.take(place)
    }

    fn kinds(&mut self, may_be_several: bool) -> Option<Vec<u8>> {
        let mut kinds = vec![self.kind()?];
        while may_be_several && self.words.has("or") {
            let kind = self.kind()?;
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Some(kinds)
    }

    /// A number as it is written, and not a slider.
    pub fn number(&mut self, wanted: Wanted) -> Option<Amount> {
        let word = self.words.peek();
        let most = if wanted == Wanted::Energy { MOST_ENERGY } else { MOST_COUNT };
        let count = whole_number(word).filter(|&count| count <= u64::from(most) && wanted != Wanted::Share);
        let share = share(word).filter(|_| matches!(wanted, Wanted::Share | Wanted::CountOrShare));
        if let Some(amount) = count.map(|count| Amount::Count(count as u32)).or(share.map(Amount::Share)) {
            return self.words.take(amount);
        }
        let word = excerpt(word);
        self.words.complain(match wanted {
            _ if word.is_empty() => error!("The line ends too soon. A number is missing."),
            Wanted::Share => error!("“{0}” must be a share from 0% to 100%, with four decimals at most.", word),
            Wanted::CountOrShare => {
                error!("“{0}” must be a share such as 12.5%, or a whole number up to {1}.", word, most)
            }
            _ => error!("“{0}” must be a whole number from 0 to {1}.", word, most),
        })
    }

    pub fn amount(&mut self, wanted: Wanted) -> Option<Amount> {
        let sliders = &self.known.sliders;
        let Some(place) = self.name_among(&Vec::from_iter(sliders.iter().map(|slider| slider.name.as_str()))) else {
            return self.number(wanted);
        };
        let slider = &sliders[usize::from(place)];
        let complaint = match (wanted, slider.is_share) {
            (Wanted::Share, false) => error!("“{0}” is a count, but a share such as 50% is needed here.", slider.name),
            (Wanted::Count | Wanted::Energy, true) => {
                error!("“{0}” is a share, but a whole number is needed here.", slider.name)
            }
            (Wanted::Energy, _) if slider.range.map_or(slider.value, |range| range[1]) > MOST_ENERGY => {
                error!("“{0}” goes past the limit of {1} for energy.", slider.name, MOST_ENERGY)
            }
            _ => return self.words.take(Amount::Slider(place)),
        };
        self.words.complain(complaint)
    }

    fn fill(&mut self, phrase: &mut Phrase, pattern: &str) -> Option<()> {
        let mut parts = parts(pattern);
        while let Some(part) = parts.next() {
            match part {
                "?" if self.words.has(parts.next()?) => {}
                "?" => break,
                "K" | "K+" => phrase.first = self.kinds(part == "K+")?,
                "L" | "L+" => phrase.second = self.kinds(part == "L+")?,
                "N" | "T" => phrase.amount = self.amount(Wanted::Count)?,
                "E" => phrase.amount = self.amount(Wanted::Energy)?,
                "A" => phrase.amount = self.amount(Wanted::CountOrShare)?,
                keyword => self.words.keyword(keyword)?,
            }
        }
        Some(())
    }

    pub fn phrase(&mut self, forms: Forms) -> Option<Phrase> {
        let start = self.words.at;
        forms.iter().find_map(|syntax| {
            let mut phrase = Phrase::new(syntax.form);
            self.words.at = start;
            self.fill(&mut phrase, syntax.pattern).map(|()| phrase)
        })
    }

    pub fn sentence(&mut self) -> Option<Sentence> {
        let (kind, action, mut conditions) = (self.kind()?, self.phrase(ACTIONS)?, Vec::new());
        while self.words.has(if conditions.is_empty() { "if" } else { "and" }) {
            if conditions.len() == MOST_CONDITIONS {
                return self.words.complain(error!("A sentence can have {0} conditions at most.", MOST_CONDITIONS));
            }
            conditions.push(self.phrase(CONDITIONS)?);
        }
        let mut chance = None;
        if self.words.has("with") {
            self.words.keyword("chance")?;
            chance = Some(self.amount(Wanted::Share)?);
        }
        self.words.end().map(|()| Sentence { kind, action, conditions, chance, is_off: false })
    }
}

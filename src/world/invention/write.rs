//! From an invention to its text.

use super::blanks::{Blank, Meaning};
use super::grammar::{OFF, parts};
use super::term::{Sort, Term};
use super::value::{Invention, Phrase, Quantity, Sentence, Slider, USUAL_TOP};
use super::words::{check_name, is_emoji};
use crate::format::Decimal;
use crate::message::Result;
use crate::scan::{excerpt, lines};

#[derive(Default)]
struct Page(String);

impl Page {
    /// Its note stands above it. Parts that are empty are left out.
    fn line(&mut self, note: &str, parts: &[&str]) {
        for note in lines(note) {
            self.0 += &format!("// {note}\n");
        }
        self.0 += &Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(" ");
        self.0.push('\n');
    }

    fn gap(&mut self) {
        if !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }
}

fn colour(colour: u32) -> String {
    format!("#{colour:06x}")
}

impl Invention {
    /// What the editor has made, once it is known to be an invention that a text can hold.
    pub fn checked(&self) -> Result<Self> {
        for name in self.names(&Sort::ALL).into_iter().chain(self.number_names()) {
            check_name(name)?;
        }
        for look in self.terms(&Sort::ALL).into_iter().filter_map(|term| self.look(term)) {
            if !look.emoji.is_empty() && !is_emoji(look.emoji) {
                return Err(error!("“{0}” is not an emoji.", excerpt(look.emoji)));
            }
        }
        if self.sentences.iter().any(|sentence| sentence.actions.is_empty()) {
            return Err(error!("A sentence needs an action."));
        }
        if [&self.title, &self.about].iter().any(|prose| format!(" {prose}").contains(" //")) {
            return Err(error!("Two slashes begin a note, so they cannot stand alone here."));
        }
        Self::read(&self.text()).map_err(|mut error| {
            error.0.line = None;
            error
        })
    }

    pub fn text(&self) -> String {
        let mut page = Page::default();
        page.line("", &["world", self.title.trim_ascii_end()]);
        if !self.about.is_empty() {
            page.line("", &["about", self.about.trim_ascii_end()]);
        }
        let size = format!("size {} by {}", self.width, self.height);
        page.line(&self.note, &[&size, if self.wraps { "wrapping" } else { "" }]);
        page.line("", &["neighbours", &self.neighbours.to_string()]);
        page.gap();
        self.write_terms(&mut page);
        page.gap();
        for slider in &self.sliders {
            page.line(&slider.note, &["setting", &self.scale(slider)]);
        }
        page.gap();
        for start in &self.starts {
            page.line(&start.note, &["start", &self.phrase(&start.phrase)]);
        }
        page.gap();
        for sentence in &self.sentences {
            page.line(&sentence.note, &[&self.sentence(sentence)]);
        }
        page.0.trim_ascii_end().to_owned() + "\n"
    }

    fn write_terms(&self, page: &mut Page) {
        let unless_usual = |words: &str, quantity: Quantity, usual: Quantity| {
            if quantity == usual { String::new() } else { format!("{words} {}", self.quantity(quantity)) }
        };
        for land in &self.lands {
            let blocks = if land.blocks { "blocks" } else { "" };
            page.line(&land.note, &["land", &land.name, &colour(land.colour), &land.emoji, blocks]);
        }
        for kind in &self.kinds {
            let energy = unless_usual("energy", kind.energy, Quantity::Count(0));
            page.line(&kind.note, &["kind", &kind.name, &colour(kind.colour), &kind.emoji, &energy]);
        }
        for amount in &self.amounts {
            let top = unless_usual("up to", Quantity::Count(amount.top), Quantity::Count(USUAL_TOP));
            page.line(&amount.note, &["amount", &amount.name, &colour(amount.colour), &top]);
        }
        for it in &self.traits {
            let variation = unless_usual("varies by", it.variation, it.scale.quantity(0));
            page.line(&it.scale.note, &["trait", &self.scale(&it.scale), &variation]);
        }
    }

    fn scale(&self, slider: &Slider) -> String {
        let number = |number| self.quantity(slider.quantity(number));
        let range = slider.range.map(|[least, most]| format!(" from {} to {}", number(least), number(most)));
        format!("{} {}{}", slider.name, number(slider.value), range.unwrap_or_default())
    }

    pub fn sentence(&self, sentence: &Sentence) -> String {
        let mut out = if sentence.is_off { format!("// {OFF} ") } else { String::new() };
        out += if sentence.is_otherwise { "otherwise" } else { self.name(sentence.subject) };
        for (phrases, opening, joint) in [
            (&sentence.actions, " ", " and then "),
            (&sentence.conditions, " if ", " and "),
            (&sentence.exceptions, " unless ", " and "),
        ] {
            for (place, phrase) in phrases.iter().enumerate() {
                out += if place == 0 { opening } else { joint };
                out += &self.phrase(phrase);
            }
        }
        if let Some(chance) = sentence.chance {
            out += &format!(", with chance {}", self.quantity(chance));
        }
        out
    }

    fn phrase(&self, phrase: &Phrase) -> String {
        let syntax = phrase.form.syntax();
        let is_one = phrase.quantity == Quantity::Count(1);
        // The optional part holds the second terms or, in a form that has none, the quantity.
        let plain = Phrase::new(phrase.form);
        let is_optional_needed =
            if syntax.second().is_some() { phrase.second != plain.second } else { phrase.quantity != plain.quantity };
        let mut words = Vec::new();
        for part in parts(syntax.pattern) {
            words.push(match (part, Blank::named(part)) {
                ("?", _) if is_optional_needed => continue,
                ("?", _) => break,
                ("neighbours", _) if is_one => "neighbour".into(),
                ("are", _) if is_one => "is".into(),
                (_, Some(blank)) => self.filled(blank, if blank.is_second { &phrase.second } else { &phrase.first }),
                _ if Meaning::named(part).is_some() => self.quantity(phrase.quantity),
                _ => part.into(),
            });
        }
        words.join(" ")
    }

    /// A blank that is empty gets a word that no text can hold.
    fn filled(&self, blank: Blank, terms: &[Term]) -> String {
        let words = Vec::from_iter(terms.iter().map(|&term| blank.spelling_of(term).unwrap_or(self.name(term))));
        if words.is_empty() { "?".into() } else { words.join(" or ") }
    }

    pub fn quantity(&self, quantity: Quantity) -> String {
        match quantity {
            Quantity::Count(count) => count.to_string(),
            Quantity::Share(share) => format!("{}%", Decimal(i64::from(share) * 100)),
            named => self.slider_of(named).map_or("?", |slider| &slider.name).into(),
        }
    }
}

//! From an invention to its text.

use super::grammar::{OFF, parts, syntax_of};
use super::value::{Amount, Invention, Phrase, Sentence};
use super::words::{check_name, is_emoji};
use crate::format::Decimal;
use crate::message::Result;
use crate::scan::{excerpt, lines};

impl Invention {
    /// What the editor has made, once it is known to be an invention that a text can hold.
    pub fn checked(&self) -> Result<Self> {
        let names = self.kinds.iter().map(|kind| &kind.name).chain(self.sliders.iter().map(|slider| &slider.name));
        names.into_iter().try_for_each(|name| check_name(name))?;
        if let Some(kind) = self.kinds.iter().find(|kind| !kind.emoji.is_empty() && !is_emoji(&kind.emoji)) {
            return Err(error!("“{0}” is not an emoji.", excerpt(&kind.emoji)));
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
        let mut out = String::new();
        let mut line = |note: &str, words: &str| {
            lines(note).for_each(|note| out += &format!("// {note}\n"));
            if !words.is_empty() || !out.ends_with("\n\n") {
                out += words.trim_ascii_end();
                out.push('\n');
            }
        };
        line("", &format!("world {}", self.title));
        if !self.about.is_empty() {
            line("", &format!("about {}", self.about));
        }
        line(
            &self.note,
            &format!("size {} by {} {}", self.width, self.height, if self.wraps { "wrapping" } else { "" }),
        );
        line("", &format!("neighbours {}", self.neighbours));
        line("", "");
        for kind in &self.kinds {
            let emoji = if kind.emoji.is_empty() { String::new() } else { format!(" {}", kind.emoji) };
            let energy = Some(kind.energy).filter(|&energy| energy != Amount::Count(0));
            let energy = energy.map_or(String::new(), |energy| format!(" energy {}", self.amount(energy)));
            line(&kind.note, &format!("kind {} #{:06x}{emoji}{energy}", kind.name, kind.colour));
        }
        line("", "");
        for slider in &self.sliders {
            let number = |number| self.amount(slider.amount(number));
            let range = slider.range.map(|[least, most]| format!("from {} to {}", number(least), number(most)));
            line(
                &slider.note,
                &format!("setting {} {} {}", slider.name, number(slider.value), range.unwrap_or_default()),
            );
        }
        line("", "");
        self.starts.iter().for_each(|start| line(&start.note, &format!("start{}", self.phrase(start))));
        line("", "");
        self.sentences.iter().for_each(|sentence| line(&sentence.action.note, &self.sentence(sentence)));
        out.trim_ascii_end().to_owned() + "\n"
    }

    pub fn sentence(&self, sentence: &Sentence) -> String {
        let mut out = if sentence.is_off { format!("// {OFF} ") } else { String::new() };
        out += &(self.names(&[sentence.kind]) + &self.phrase(&sentence.action));
        for (place, condition) in sentence.conditions.iter().enumerate() {
            out += if place == 0 { " if" } else { " and" };
            out += &self.phrase(condition);
        }
        sentence.chance.iter().fold(out, |out, &chance| out + ", with chance " + &self.amount(chance))
    }

    /// With a space before each word.
    fn phrase(&self, phrase: &Phrase) -> String {
        let (is_one, plain) = (phrase.amount == Amount::Count(1), Phrase::new(phrase.form));
        let mut out = String::new();
        let pattern = syntax_of(phrase.form).pattern;
        let is_optional_needed =
            if pattern.ends_with('E') { phrase.amount != plain.amount } else { phrase.second != plain.second };
        for part in parts(pattern) {
            let word = match part {
                "?" if is_optional_needed => continue,
                "?" => break,
                "K" | "K+" => &self.names(&phrase.first),
                "L" | "L+" => &self.names(&phrase.second),
                "N" | "T" | "E" | "A" => &self.amount(phrase.amount),
                "neighbours" if is_one => "neighbour",
                "are" if is_one => "is",
                keyword => keyword,
            };
            out = out + " " + word;
        }
        out
    }

    fn names(&self, kinds: &[u8]) -> String {
        let names = kinds.iter().map(|&kind| self.kinds.get(usize::from(kind)).map_or("?", |kind| &kind.name));
        names.fold(String::new(), |list, name| if list.is_empty() { name.into() } else { list + " or " + name })
    }

    fn amount(&self, amount: Amount) -> String {
        match amount {
            Amount::Count(count) => count.to_string(),
            Amount::Share(share) => format!("{}%", Decimal(i64::from(share) * 100)),
            Amount::Slider(place) => self.sliders.get(usize::from(place)).map_or("?", |slider| &slider.name).into(),
        }
    }
}

//! From a text to an invention. Kinds and sliders are read first, so that a sentence may stand above what it names.

use super::grammar::{OFF, STARTS, stem};
use super::line::{Line, Wanted};
use super::value::{Amount, InventedKind, Invention, MOST_KINDS, MOST_SENTENCES, MOST_SLIDERS, MOST_STARTS, Slider};
use super::words::{Words, check_name, is_emoji};
use crate::message::{Error, Result};
use crate::scan::{Scan, excerpt, lines, whole_number};
use std::mem::take;

const LONGEST_TEXT: usize = 1 << 16;
/// A sentence that is switched off beyond these stays a plain note.
const MOST_WITH_THOSE_OFF: usize = 128;
/// Every world has these parameters already.
const TAKEN_KEYS: [&str; 3] = ["width", "height", "seed"];

/// A line of the text, in its parts.
struct Written<'a> {
    /// The stem of its first word.
    keyword: String,
    /// What follows the first word.
    rest: &'a str,
    /// All before the note.
    body: &'a str,
    note: &'a str,
}

impl<'a> Written<'a> {
    fn new(line: &'a str) -> Self {
        let first_word = { line.trim_ascii() }.eat_while(|byte| !byte.is_ascii_whitespace());
        let keyword = stem(first_word);
        // The two slashes of a web address begin no note.
        let is_prose = keyword == "world" || keyword == "about";
        let parts = if is_prose { line.split_once(" //").or(line.split_once("\t//")) } else { line.split_once("//") };
        let (body, note) = parts.map_or((line.trim_ascii(), ""), |(body, note)| (body.trim_ascii(), note.trim_ascii()));
        let body = if matches!(body, "." | "。") { "" } else { body };
        Self { keyword, rest: body.get(first_word.len()..).unwrap_or_default().trim_ascii(), body, note }
    }
}

fn add_note(notes: &mut String, note: &str) {
    if !notes.is_empty() && !note.is_empty() {
        notes.push('\n');
    }
    notes.push_str(note);
}

/// Reads all of a line in one way, or tells why that cannot be done.
fn whole_line<T>(body: &str, known: &Invention, read: impl FnOnce(&mut Line) -> Option<T>) -> Result<T> {
    let mut line = Line { words: Words::of(body), known };
    read(&mut line).filter(|_| line.words.end().is_some()).ok_or_else(|| line.words.mistake())
}

fn new_name(line: &mut Line, taken: &[&str]) -> Option<String> {
    let name = line.words.peek().to_owned();
    match check_name(&name) {
        Err(complaint) => line.words.complain(complaint),
        Ok(()) if taken.contains(&name.as_str()) => {
            line.words.complain(error!("The name “{0}” is taken already.", name))
        }
        Ok(()) => line.words.take(name),
    }
}

fn slider(line: &mut Line) -> Option<Slider> {
    let name = new_name(
        line,
        &Vec::from_iter(line.known.sliders.iter().map(|slider| slider.name.as_str()).chain(TAKEN_KEYS)),
    )?;
    let number_of = |amount| if let Amount::Count(number) | Amount::Share(number) = amount { number } else { 0 };
    let value = line.number(Wanted::CountOrShare)?;
    let is_share = matches!(value, Amount::Share(_));
    let mut slider = Slider { name, is_share, value: number_of(value), range: None, note: String::new() };
    if line.words.has("from") {
        let wanted = if is_share { Wanted::Share } else { Wanted::Count };
        let least = if line.words.peek() == "0" { line.words.take(0) } else { line.number(wanted).map(number_of) }?;
        line.words.keyword("to")?;
        let most = line.number(wanted).map(number_of)?;
        if least >= most || !(least..=most).contains(&slider.value) {
            return line.words.complain(error!("The range of “{0}” must rise, and must hold its value.", slider.name));
        }
        slider.range = Some([least, most]).filter(|&range| range != slider.usual_range());
    }
    Some(slider)
}

fn kind(line: &mut Line) -> Option<InventedKind> {
    let name = new_name(line, &Vec::from_iter(line.known.kinds.iter().map(|kind| kind.name.as_str())))?;
    let word = line.words.peek();
    let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6).unwrap_or("?");
    let Some(colour) = digits.chars().try_fold(0, |colour, digit| Some(colour << 4 | digit.to_digit(16)?)) else {
        let complaint = error!("“{0}” needs a colour such as #2f9e44 here, not “{1}”.", name, excerpt(word));
        return line.words.complain(complaint);
    };
    line.words.at += 1;
    let word = line.words.peek();
    let emoji = if is_emoji(word) { word.to_owned() } else { String::new() };
    // An editor that saves in an old encoding leaves question marks for an emoji.
    line.words.at += usize::from(!emoji.is_empty() || !word.is_empty() && word.bytes().all(|byte| byte == b'?'));
    let energy = if line.words.has("energy") { line.amount(Wanted::Energy)? } else { Amount::Count(0) };
    Some(InventedKind { name, colour, emoji, energy, note: String::new() })
}

fn size(line: &mut Line) -> Option<(u32, u32, bool)> {
    let side = |line: &mut Line| match whole_number(line.words.peek()) {
        Some(side @ 8..=2048) => line.words.take(side as u32),
        _ => {
            let word = excerpt(line.words.peek());
            line.words.complain(error!("Each side must be from 8 to 2048, as in “size 200 by 100”, not “{0}”.", word))
        }
    };
    let width = side(line)?;
    if line.words.peek().eq_ignore_ascii_case("x") { line.words.take(()) } else { line.words.keyword("by") }?;
    Some((width, side(line)?, line.words.has("wrapping")))
}

fn neighbours(line: &mut Line) -> Option<u32> {
    match whole_number(line.words.peek()) {
        Some(count @ (4 | 8)) => line.words.take(count as u32),
        _ => {
            let word = excerpt(line.words.peek());
            line.words.complain(error!("A cell has 4 or 8 neighbours, not “{0}”.", word))
        }
    }
}

impl Invention {
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > LONGEST_TEXT {
            return Err(too_long());
        }
        let written = Vec::from_iter(lines(text).map(Written::new));
        if written.iter().find(|line| !line.body.is_empty()).is_none_or(|line| line.keyword != "world") {
            return Err(error!("An invention begins with a line such as “world Forest fire”."));
        }
        let mut invention = Self { neighbours: 8, ..Self::default() };
        for keyword in ["setting", "kind"] {
            for (number, line) in (1..).zip(&written).filter(|(_, line)| line.keyword == keyword) {
                invention.declare(line).map_err(|error| error.at_line(number))?;
            }
        }
        let (mut seen, mut notes) = (Vec::new(), String::new());
        for (number, line) in (1..).zip(&written) {
            invention.take_in(line, &seen, &mut notes).map_err(|error| error.at_line(number))?;
            seen.push(&line.keyword);
        }
        add_note(&mut invention.note, &notes);
        if invention.kinds.len() < 2 {
            Err(error!("An invention needs two kinds at least: the ground, and one such as “kind tree #2f9e44”."))
        } else if invention.width == 0 {
            Err(error!("An invention needs a size, as in “size 200 by 100”."))
        } else if invention.text().len() > LONGEST_TEXT {
            Err(too_long())
        } else {
            Ok(invention)
        }
    }

    fn declare(&mut self, line: &Written) -> Result<()> {
        match line.keyword.as_str() {
            "kind" if self.kinds.len() == MOST_KINDS => return Err(error!("The limit is {0} kinds.", MOST_KINDS)),
            "kind" => self.kinds.push(whole_line(line.rest, self, kind)?),
            _ if self.sliders.len() == MOST_SLIDERS => return Err(error!("The limit is {0} settings.", MOST_SLIDERS)),
            _ => self.sliders.push(whole_line(line.rest, self, slider)?),
        }
        Ok(())
    }

    /// `seen` has the keywords of the lines above, and `notes` those of their notes that no line has taken yet.
    fn take_in(&mut self, line: &Written, seen: &[&String], notes: &mut String) -> Result<()> {
        if line.body.is_empty() {
            self.take_in_note(line.note, notes);
            return Ok(());
        }
        add_note(notes, line.note);
        let earlier = || seen.iter().filter(|&&keyword| *keyword == line.keyword).count();
        match line.keyword.as_str() {
            "world" | "about" | "size" | "neighbour" if earlier() > 0 => return Err(twice(line)),
            "world" => self.title = line.rest.trim_end_matches(['.', ' ']).into(),
            "about" => self.about = line.rest.into(),
            "size" => (self.width, self.height, self.wraps) = whole_line(line.rest, self, size)?,
            "neighbour" => self.neighbours = whole_line(line.rest, self, neighbours)?,
            "kind" => self.kinds[earlier()].note = take(notes),
            "setting" => self.sliders[earlier()].note = take(notes),
            "start" if self.starts.len() == MOST_STARTS => {
                return Err(error!("The limit is {0} starts.", MOST_STARTS));
            }
            "start" => {
                let start = whole_line(line.rest, self, |line| line.phrase(STARTS))?;
                self.starts.push(super::value::Phrase { note: take(notes), ..start });
            }
            _ if self.sentences.iter().filter(|sentence| !sentence.is_off).count() == MOST_SENTENCES => {
                return Err(error!("The limit is {0} sentences.", MOST_SENTENCES));
            }
            _ => {
                let mut sentence = whole_line(line.body, self, |line| {
                    for word in ["kind", "setting", "start", "size", "neighbours", "about"] {
                        line.words.want(word);
                    }
                    line.sentence()
                })?;
                sentence.action.note = take(notes);
                self.sentences.push(sentence);
            }
        }
        add_note(&mut self.note, &take(notes));
        Ok(())
    }

    fn take_in_note(&mut self, note: &str, notes: &mut String) {
        let mut words = note;
        let may_be_sentence = words.eat(OFF) && self.sentences.len() < MOST_WITH_THOSE_OFF;
        let Some(Ok(mut sentence)) = may_be_sentence.then(|| whole_line(words, self, |line| line.sentence())) else {
            return add_note(notes, note);
        };
        (sentence.is_off, sentence.action.note) = (true, take(notes));
        self.sentences.push(sentence);
    }
}

fn too_long() -> Error {
    error!("The invention is past the limit of 64 KiB of text.")
}

fn twice(line: &Written) -> Error {
    error!("“{0}” is given twice.", line.body[..line.body.len() - line.rest.len()].trim_ascii())
}

//! From a text to an invention. What it declares is read first, so that a sentence may stand above what it names.

use super::blanks::SUBJECTS;
use super::declarations;
use super::grammar::{OFF, begins_action, parts, stem};
use super::line::{Line, place_of};
use super::term::Sort;
use super::value::{Invention, MOST_SENTENCES, MOST_SLIDERS, MOST_STARTS, Start};
use super::words::Words;
use crate::message::{Error, Result};
use crate::scan::{Scan, lines};
use std::mem::take;

const LONGEST_TEXT: usize = 1 << 16;
/// A sentence that is switched off beyond these stays a plain note.
const MOST_WITH_THOSE_OFF: usize = 128;
/// The first words of the lines that declare names, in the order in which they are read. Each can use those before it.
const DECLARATIONS: [&str; 5] = ["setting", "trait", "kind", "land", "amount"];
/// What a line can begin with, other than a subject.
const OTHER_FIRST_WORDS: &str = "otherwise kind land amount trait setting start size neighbours about";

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

    fn second_word(&self) -> String {
        Words::of(self.rest).peek().into()
    }

    /// No sentence has a colour in it.
    fn declares_subject(&self) -> bool {
        matches!(self.keyword.as_str(), "kind" | "land" | "amount") && self.body.contains(['#', '＃'])
    }
}

/// A subject may be called `land`, `amount` or `trait`. Its sentences lose their keyword, so that they declare nothing.
fn tell_sentences_from_declarations(written: &mut [Written]) {
    let subjects = Vec::from_iter(written.iter().filter(|line| line.declares_subject()).map(Written::second_word));
    for line in written {
        if matches!(line.keyword.as_str(), "land" | "amount" | "trait")
            && !line.declares_subject()
            && subjects.iter().any(|name| place_of(&line.keyword, &[name]).is_some())
            && begins_action(&line.second_word())
        {
            line.keyword.clear();
        }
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

impl Invention {
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > LONGEST_TEXT {
            return Err(too_long());
        }
        let mut written = Vec::from_iter(lines(text).map(Written::new));
        tell_sentences_from_declarations(&mut written);
        if written.iter().find(|line| !line.body.is_empty()).is_none_or(|line| line.keyword != "world") {
            return Err(error!("An invention begins with a line such as “world Forest fire”."));
        }
        let mut invention = Self { neighbours: 8, ..Self::default() };
        for keyword in DECLARATIONS {
            for (number, line) in (1..).zip(&written).filter(|(_, line)| line.keyword == keyword) {
                invention.declare(line).map_err(|error| error.at_line(number))?;
            }
        }
        let mut seen = Vec::new();
        let mut notes = String::new();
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
        let is_full = |sort: Sort| self.count_of(sort) == sort.limit();
        match line.keyword.as_str() {
            "kind" if is_full(Sort::Kind) => return Err(error!("The limit is {0} kinds.", Sort::Kind.limit())),
            "kind" => self.kinds.push(whole_line(line.rest, self, declarations::kind)?),
            "land" if is_full(Sort::Land) => return Err(error!("The limit is {0} lands.", Sort::Land.limit())),
            "land" => self.lands.push(whole_line(line.rest, self, declarations::land)?),
            "amount" if is_full(Sort::Amount) => return Err(error!("The limit is {0} amounts.", Sort::Amount.limit())),
            "amount" => self.amounts.push(whole_line(line.rest, self, declarations::amount)?),
            "trait" if is_full(Sort::Trait) => return Err(error!("The limit is {0} traits.", Sort::Trait.limit())),
            "trait" => self.traits.push(whole_line(line.rest, self, declarations::inherited_trait)?),
            _ if self.sliders.len() == MOST_SLIDERS => return Err(error!("The limit is {0} settings.", MOST_SLIDERS)),
            _ => self.sliders.push(whole_line(line.rest, self, declarations::slider)?),
        }
        Ok(())
    }

    /// `seen` has the keywords of the lines above, and `notes` those of their notes that no line has taken yet.
    fn take_in(&mut self, line: &Written, seen: &[&String], notes: &mut String) -> Result<()> {
        if line.body.is_empty() {
            self.take_in_note(line.note, notes);
            return Ok(());
        }
        // A sentence that is switched off is one wherever it stands.
        let has_off_note = line.note.starts_with(OFF);
        if !has_off_note {
            add_note(notes, line.note);
        }
        let earlier = || seen.iter().filter(|&&keyword| *keyword == line.keyword).count();
        match line.keyword.as_str() {
            "world" | "about" | "size" | "neighbour" if earlier() > 0 => return Err(twice(line)),
            "world" => self.title = line.rest.trim_end_matches(['.', ' ']).into(),
            "about" => self.about = line.rest.into(),
            "size" => (self.width, self.height, self.wraps) = whole_line(line.rest, self, declarations::size)?,
            "neighbour" => self.neighbours = whole_line(line.rest, self, declarations::neighbours)?,
            "kind" => self.kinds[earlier()].note = take(notes),
            "land" => self.lands[earlier()].note = take(notes),
            "amount" => self.amounts[earlier()].note = take(notes),
            "trait" => self.traits[earlier()].scale.note = take(notes),
            "setting" => self.sliders[earlier()].note = take(notes),
            "start" if self.starts.len() == MOST_STARTS => {
                return Err(error!("The limit is {0} starts.", MOST_STARTS));
            }
            "start" => {
                let phrase = whole_line(line.rest, self, |line| line.start())?;
                self.starts.push(Start { phrase, note: take(notes) });
            }
            _ if self.sentences.iter().filter(|sentence| !sentence.is_off).count() == MOST_SENTENCES => {
                return Err(error!("The limit is {0} sentences.", MOST_SENTENCES));
            }
            _ => {
                let mut sentence = whole_line(line.body, self, |line| {
                    for word in line.known.names(SUBJECTS).into_iter().chain(parts(OTHER_FIRST_WORDS)) {
                        line.words.want(word);
                    }
                    line.sentence()
                })?;
                sentence.note = take(notes);
                self.sentences.push(sentence);
            }
        }
        add_note(&mut self.note, &take(notes));
        if has_off_note {
            self.take_in_note(line.note, notes);
        }
        Ok(())
    }

    fn take_in_note(&mut self, note: &str, notes: &mut String) {
        let (mut words, own_note) =
            note.split_once("//").filter(|_| note.matches(OFF).count() == 1).unwrap_or((note, ""));
        let may_be_sentence = words.eat(OFF) && self.sentences.len() < MOST_WITH_THOSE_OFF;
        let Some(Ok(mut sentence)) = may_be_sentence.then(|| whole_line(words, self, |line| line.sentence())) else {
            return add_note(notes, note);
        };
        add_note(notes, own_note.trim_ascii());
        sentence.is_off = true;
        sentence.note = take(notes);
        self.sentences.push(sentence);
    }
}

fn too_long() -> Error {
    error!("The invention is past the limit of 64 KiB of text.")
}

fn twice(line: &Written) -> Error {
    error!("“{0}” is given twice.", line.body[..line.body.len() - line.rest.len()].trim_ascii())
}

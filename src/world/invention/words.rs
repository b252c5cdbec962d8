//! The words of one line, taken one at a time. It remembers how far any reading got, and what was wanted there.

use super::grammar::{is_reserved, stem};
use super::suggestions::suggestion;
use crate::message::{Error, Result};
use crate::scan::excerpt;

const LONGEST_NAME: usize = 60;
/// A family of four is 25 bytes.
const LONGEST_EMOJI: usize = 40;
/// A message lists no more of the words that would fit.
const MOST_LISTED: usize = 12;

#[derive(Default)]
pub struct Words {
    words: Vec<String>,
    pub at: usize,
    furthest: usize,
    /// What would have fitted at the furthest place.
    expected: Expected,
}

#[derive(Default)]
struct Expected {
    words: Vec<String>,
    /// The names that can stand for a number. They are suggested, but not listed.
    number_names: Vec<String>,
    is_end: bool,
    /// What is wrong, if something other than a word would have fitted.
    complaint: Option<Error>,
    /// What to say if no word would have fitted either.
    last_resort: Option<Error>,
}

impl Words {
    /// Commas and a final full stop mean nothing, and the wide forms of a Chinese keyboard are the ordinary ones.
    pub fn of(line: &str) -> Self {
        let narrow = |c| match c {
            '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
            '。' => '.',
            '、' => ',',
            _ => c,
        };
        let mut characters = line.chars().map(narrow).peekable();
        let mut words = Vec::<String>::new();
        let mut word = String::new();
        while let Some(c) = characters.next() {
            let is_in_number = word.ends_with(|last: char| last.is_ascii_digit())
                && characters.peek().is_some_and(char::is_ascii_digit);
            match c {
                '%' if word.is_empty() => word = words.pop().unwrap_or_default() + "%",
                '.' if characters.peek().is_none() => {}
                ',' if is_in_number => word.push(c),
                ' ' | '\t' | ',' => words.push(std::mem::take(&mut word)),
                '×' => words.extend([std::mem::take(&mut word), "by".into()]),
                _ => word.push(c),
            }
            words.pop_if(|word| word.is_empty());
        }
        words.push(word);
        words.retain(|word| !word.is_empty());
        Self { words, ..Self::default() }
    }

    /// Empty at the end of the line.
    pub fn peek(&self) -> &str {
        self.words.get(self.at).map_or("", String::as_str)
    }

    pub fn take<T>(&mut self, value: T) -> Option<T> {
        self.at += 1;
        Some(value)
    }

    pub fn keyword(&mut self, keyword: &str) -> Option<()> {
        if stem(self.peek()) == stem(keyword) && !self.peek().is_empty() {
            return self.take(());
        }
        self.want(keyword);
        None
    }

    pub fn has(&mut self, keyword: &str) -> bool {
        self.keyword(keyword).is_some()
    }

    pub fn end(&mut self) -> Option<()> {
        if let Some(expected) = self.expected_here() {
            expected.is_end = true;
        }
        self.peek().is_empty().then_some(())
    }

    /// None if another reading got further.
    fn expected_here(&mut self) -> Option<&mut Expected> {
        if self.at > self.furthest {
            self.furthest = self.at;
            self.expected = Expected::default();
        }
        (self.at == self.furthest).then_some(&mut self.expected)
    }

    pub fn want(&mut self, word: &str) {
        if let Some(expected) = self.expected_here()
            && !expected.words.iter().any(|wanted| wanted == word)
        {
            expected.words.push(word.into());
        }
    }

    pub fn want_number_named(&mut self, name: &str) {
        if let Some(expected) = self.expected_here() {
            expected.number_names.push(name.into());
        }
    }

    pub fn complain<T>(&mut self, complaint: Error) -> Option<T> {
        self.expected_here()?.complaint = Some(complaint);
        None
    }

    /// For a complaint that would mislead if another reading wants a word here.
    pub fn complain_if_alone<T>(&mut self, complaint: Error) -> Option<T> {
        self.expected_here()?.last_resort = Some(complaint);
        None
    }

    /// Why no reading fits.
    pub fn mistake(self) -> Error {
        let Expected { words, number_names, is_end, complaint, last_resort } = self.expected;
        let complaint = complaint.or(last_resort.filter(|_| words.is_empty()));
        let Some(word) = self.words.get(self.furthest).map(|word| excerpt(word)) else {
            let next = words.first().map_or("", String::as_str);
            return complaint.unwrap_or_else(|| error!("The line ends too soon. “{0}” could come next.", next));
        };
        let fitting = Vec::from_iter(words.iter().chain(&number_names).map(String::as_str));
        if let Some(meant) = suggestion(&word, &fitting) {
            error!("“{0}” does not fit here. Did you mean “{1}”?", word, meant)
        } else if let Some(complaint) = complaint {
            complaint
        } else if words.is_empty() || is_end && self.furthest + 1 == self.words.len() {
            error!("“{0}” is one word too many.", word)
        } else {
            let listed = words[..words.len().min(MOST_LISTED)].join(", ");
            error!("“{0}” does not fit here. Some words that do: {1}.", word, listed)
        }
    }
}

/// A name has none of the marks that mean something in a link, a command or a CSV file.
pub fn check_name(name: &str) -> Result<()> {
    let is_letter = |c: char| c.is_ascii_alphabetic() || c > '\u{bf}' && !('！'..='～').contains(&c) && c != '×';
    let is_inner = |c: char| is_letter(c) && !"。、".contains(c) || c.is_ascii_digit() || "-_'".contains(c);
    if !name.starts_with(is_letter) || !name.chars().all(is_inner) {
        Err(error!(
            "“{0}” cannot be a name. A name is one word that begins with a letter, as in snow-fox.",
            excerpt(name)
        ))
    } else if name.chars().count() > LONGEST_NAME {
        Err(error!("“{0}” is past the limit of {1} letters for a name.", excerpt(name), LONGEST_NAME))
    } else if is_reserved(name) {
        Err(error!("“{0}” is a word of the language, so it cannot be a name.", name))
    } else {
        Ok(())
    }
}

pub fn is_emoji(word: &str) -> bool {
    let is_part = |c: char| c > '\u{a0}' || c.is_ascii_digit() || "#*".contains(c);
    !word.is_ascii() && word.len() <= LONGEST_EMOJI && word.chars().all(is_part)
}

//! The words of one line, taken one at a time. It remembers how far any reading got, and what was wanted there.

use super::grammar::{is_keyword, stem};
use crate::message::{Error, Result};
use crate::scan::excerpt;

const LONGEST_NAME: usize = 60;
/// A family of four is 25 bytes.
const LONGEST_EMOJI: usize = 40;

#[derive(Default)]
pub struct Words {
    words: Vec<String>,
    pub at: usize,
    furthest: usize,
    /// The words that would have fitted at the furthest place.
    wanted: Vec<String>,
    /// What is wrong there, if something other than a word would have fitted.
    complaint: Option<Error>,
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
        let (mut words, mut word) = (Vec::<String>::new(), String::new());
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
        self.is_furthest();
        self.peek().is_empty().then_some(())
    }

    fn is_furthest(&mut self) -> bool {
        if self.at > self.furthest {
            (self.furthest, self.wanted, self.complaint) = (self.at, Vec::new(), None);
        }
        self.at == self.furthest
    }

    pub fn want(&mut self, word: &str) {
        if self.is_furthest() {
            self.wanted.push(word.into());
        }
    }

    pub fn complain<T>(&mut self, complaint: Error) -> Option<T> {
        if self.is_furthest() {
            self.complaint = Some(complaint);
        }
        None
    }

    /// Why no reading fits.
    pub fn mistake(self) -> Error {
        let word = self.words.get(self.furthest).map(|word| excerpt(word));
        let typed = word.clone().unwrap_or_default().to_ascii_lowercase();
        let distance = |wanted: &&String| strsim::osa_distance(&typed, &wanted.to_ascii_lowercase());
        let nearest = if word.is_some() { self.wanted.iter().min_by_key(distance) } else { self.wanted.first() };
        let is_near = nearest.is_some_and(|nearest| 2 * distance(&nearest) < nearest.chars().count());
        match (word, nearest, self.complaint) {
            (_, _, Some(complaint)) if !is_near => complaint,
            (Some(word), Some(nearest), _) => error!("“{0}” does not fit here. Did you mean “{1}”?", word, nearest),
            (Some(word), None, _) => error!("“{0}” is one word too many.", word),
            (None, nearest, _) => {
                error!("The line ends too soon. “{0}” could come next.", nearest.map_or("", String::as_str))
            }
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
    } else if is_keyword(name) {
        Err(error!("“{0}” is a word of the language, so it cannot be a name.", name))
    } else {
        Ok(())
    }
}

pub fn is_emoji(word: &str) -> bool {
    let is_part = |c: char| c > '\u{a0}' || c.is_ascii_digit() || "#*".contains(c);
    !word.is_ascii() && word.len() <= LONGEST_EMOJI && word.chars().all(is_part)
}

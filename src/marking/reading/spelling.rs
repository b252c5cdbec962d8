//! Ways to spell a line anew so that its cells are all equally wide.

use crate::scan::words;
use rustc_hash::FxHashMap;

/// Fills the second column of a wide character.
pub const FILLER: char = '\u{ffff}';
/// Words become characters of this private plane.
pub const FIRST_WORD: char = '\u{100000}';
const MOST_WORDS: usize = 0xfff0;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Plain,
    /// Emoji, and many symbols in East Asian consoles, are as wide as two blanks.
    Wide,
    /// Each word, such as `True` or `0.`, is one character, and what parts the words is left out.
    Words,
}

pub struct Speller {
    spelling: Spelling,
    places: FxHashMap<String, usize>,
    words: Vec<String>,
}

impl Speller {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, places: FxHashMap::default(), words: Vec::new() }
    }

    pub fn spell(&mut self, text: &str) -> Vec<char> {
        let mut spelt = Vec::with_capacity(text.len());
        if self.spelling == Spelling::Words {
            for word in words(text, |byte| b" \t,;|[](){}'\"".contains(&byte)) {
                spelt.push(self.character_for(word));
            }
            return spelt;
        }
        for character in text.chars() {
            spelt.push(character);
            if self.spelling == Spelling::Wide && !character.is_ascii() {
                spelt.push(FILLER);
            }
        }
        spelt
    }

    fn character_for(&mut self, word: &str) -> char {
        let mut characters = word.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return only;
        }
        let place = self.places.get(word).copied().unwrap_or(self.words.len());
        if place == self.words.len() && place < MOST_WORDS {
            self.places.insert(word.into(), place);
            self.words.push(word.into());
        }
        char::from_u32(FIRST_WORD as u32 + place as u32).unwrap_or(FIRST_WORD)
    }

    /// The word that a character stands for, if it does.
    pub fn word(&self, character: char) -> Option<&str> {
        self.words.get((character as u32).wrapping_sub(FIRST_WORD as u32) as usize).map(String::as_str)
    }
}

//! Naming one word of an invention.

use crate::message::{Error, Result};
use crate::world::invention::value::{Amount, Invention, Phrase, Sentence};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WordList {
    Kinds,
    Starts,
    Sentences,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WordSlot {
    /// The kind that a sentence is about.
    Subject,
    Form,
    First,
    Second,
    /// Of a phrase, or the energy of a kind.
    Amount,
    Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct WordPlace {
    pub list: WordList,
    pub line: usize,
    /// Without one, the word is in a sentence's action.
    pub condition: Option<usize>,
    pub slot: WordSlot,
}

/// The editor shows the invention a moment late, so it can name what has just been deleted.
pub fn gone() -> Error {
    error!("That part of the world is no longer there.")
}

pub fn item<Item>(items: &mut [Item], place: usize) -> Result<&mut Item> {
    items.get_mut(place).ok_or_else(gone)
}

impl WordPlace {
    pub fn of_line(list: WordList, line: usize) -> Self {
        Self { list, line, condition: None, slot: WordSlot::Form }
    }

    pub fn at(self, slot: WordSlot) -> Self {
        Self { slot, ..self }
    }

    pub fn sentence(self, invention: &mut Invention) -> Result<&mut Sentence> {
        item(&mut invention.sentences, self.line)
    }

    pub fn phrase(self, invention: &mut Invention) -> Result<&mut Phrase> {
        match (self.list, self.condition) {
            (WordList::Kinds, _) => Err(gone()),
            (WordList::Starts, _) => item(&mut invention.starts, self.line),
            (WordList::Sentences, None) => Ok(&mut self.sentence(invention)?.action),
            (WordList::Sentences, Some(condition)) => item(&mut self.sentence(invention)?.conditions, condition),
        }
    }

    pub fn amount(self, invention: &mut Invention) -> Result<&mut Amount> {
        match (self.list, self.slot) {
            (WordList::Kinds, _) => Ok(&mut item(&mut invention.kinds, self.line)?.energy),
            (_, WordSlot::Chance) => self.sentence(invention)?.chance.as_mut().ok_or_else(gone),
            _ => Ok(&mut self.phrase(invention)?.amount),
        }
    }
}

//! Naming one word of an invention.

use crate::message::{Error, Result};
use crate::world::invention::grammar::{ACTIONS, CONDITIONS, Form, Forms};
use crate::world::invention::value::{Invention, Phrase, Quantity, Sentence};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WordList {
    Kinds,
    Traits,
    Starts,
    Sentences,
}

/// One of a sentence's lists of phrases.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Clause {
    Does,
    If,
    Unless,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WordSlot {
    Subject,
    Form,
    First,
    Second,
    /// Of a phrase, or the energy of a kind, or the variation of a trait.
    Quantity,
    Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct WordPlace {
    pub list: WordList,
    pub line: usize,
    /// In a sentence, these two name the phrase. Elsewhere they are `does` and 0.
    pub clause: Clause,
    pub index: usize,
    pub slot: WordSlot,
}

/// The editor shows the invention a moment late, so it can name what has just been deleted.
pub fn gone() -> Error {
    error!("That part of the world is no longer there.")
}

pub fn item<Item>(items: &mut [Item], place: usize) -> Result<&mut Item> {
    items.get_mut(place).ok_or_else(gone)
}

pub fn ends_turn(form: Form) -> bool {
    matches!(form, Form::Becomes | Form::Dies)
}

impl Clause {
    pub fn forms(self) -> Forms {
        if self == Self::Does { ACTIONS } else { CONDITIONS }
    }

    /// Where a new phrase goes: last, but before an action that ends the turn.
    pub fn place_for(self, sentence: &Sentence, form: Form) -> usize {
        match self {
            Self::Does if ends_turn(form) => sentence.actions.len(),
            Self::Does => sentence.actions.iter().take_while(|action| !ends_turn(action.form)).count(),
            Self::If => sentence.conditions.len(),
            Self::Unless => sentence.exceptions.len(),
        }
    }

    pub fn of(self, sentence: &mut Sentence) -> &mut Vec<Phrase> {
        match self {
            Self::Does => &mut sentence.actions,
            Self::If => &mut sentence.conditions,
            Self::Unless => &mut sentence.exceptions,
        }
    }
}

impl WordPlace {
    pub fn of_line(list: WordList, line: usize) -> Self {
        Self { list, line, clause: Clause::Does, index: 0, slot: WordSlot::Form }
    }

    pub fn at(self, slot: WordSlot) -> Self {
        Self { slot, ..self }
    }

    pub fn sentence(self, invention: &mut Invention) -> Result<&mut Sentence> {
        item(&mut invention.sentences, self.line)
    }

    pub fn phrase(self, invention: &mut Invention) -> Result<&mut Phrase> {
        match self.list {
            WordList::Kinds | WordList::Traits => Err(gone()),
            WordList::Starts => Ok(&mut item(&mut invention.starts, self.line)?.phrase),
            WordList::Sentences => item(self.clause.of(self.sentence(invention)?), self.index),
        }
    }

    pub fn quantity(self, invention: &mut Invention) -> Result<&mut Quantity> {
        match (self.list, self.slot) {
            (WordList::Kinds, _) => Ok(&mut item(&mut invention.kinds, self.line)?.energy),
            (WordList::Traits, _) => Ok(&mut item(&mut invention.traits, self.line)?.variation),
            (_, WordSlot::Chance) => self.sentence(invention)?.chance.as_mut().ok_or_else(gone),
            _ => Ok(&mut self.phrase(invention)?.quantity),
        }
    }
}

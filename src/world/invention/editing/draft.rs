//! A phrase that is being put together. The editor shows it with gaps, and the world gets it only once it is whole.

use super::change::InventionChange;
use super::outline::InventionOutline;
use super::place::{WordList, WordPlace, WordSlot};
use crate::message::Result;
use crate::world::invention::blanks::{Blank, Meaning};
use crate::world::invention::grammar::parts;
use crate::world::invention::value::Invention;

impl Invention {
    /// The outline as it would be after some changes, with the words that they leave unchosen.
    pub fn drafted(mut self, changes: Vec<InventionChange>) -> Result<InventionOutline> {
        let mut missing = Vec::new();
        for change in changes {
            let mut before = self.clone();
            self = self.changed(change.clone())?;
            missing = self.missing_after(&change, &mut before, missing)?;
        }
        Ok(self.outline(missing))
    }

    fn missing_after(
        &mut self,
        change: &InventionChange,
        before: &mut Self,
        mut missing: Vec<WordPlace>,
    ) -> Result<Vec<WordPlace>> {
        use InventionChange as Change;
        let in_sentence = |line| WordPlace::of_line(WordList::Sentences, line);
        Ok(match *change {
            Change::AddStart(_) => {
                vec![WordPlace::of_line(WordList::Starts, before.starts.len()).at(WordSlot::Quantity)]
            }
            Change::AddSentence(subject) => vec![in_sentence(before.place_for_sentence(subject))],
            Change::AddOtherwise { sentence } => vec![in_sentence(sentence + 1)],
            Change::AddChance { sentence } => vec![in_sentence(sentence).at(WordSlot::Chance)],
            Change::AddPhrase { sentence, clause, form } => {
                let index = clause.place_for(&before.sentences[sentence], form);
                self.open_words(WordPlace { clause, index, ..in_sentence(sentence) })?
            }
            Change::Form { place, .. } if place.list == WordList::Starts => missing,
            Change::Form { place, .. } => {
                let mut open = Vec::new();
                for word in self.open_words(place)? {
                    if missing.contains(&place) || missing.contains(&word) || !self.keeps_word(before, word)? {
                        open.push(word);
                    }
                }
                open
            }
            Change::Terms { place, .. } | Change::Quantity { place, .. } | Change::MakeSlider { place, .. } => {
                missing.retain(|&word| word != place);
                missing
            }
            _ => Vec::new(),
        })
    }

    /// The words of a sentence's phrase that have no usual or only filling, in the order of the text.
    fn open_words(&mut self, place: WordPlace) -> Result<Vec<WordPlace>> {
        let subject = place.sentence(self)?.subject;
        let pattern = place.phrase(self)?.form.syntax().pattern;
        let slot_of = |part| match Blank::named(part) {
            Some(blank) if blank.usual.is_some() || self.options(blank, subject).len() == 1 => None,
            Some(blank) => Some(if blank.is_second { WordSlot::Second } else { WordSlot::First }),
            None => Meaning::named(part).map(|_| WordSlot::Quantity),
        };
        Ok(parts(pattern).filter_map(slot_of).map(|slot| place.at(slot)).collect())
    }

    /// Whether a phrase that has changed its form has a word from its earlier self.
    fn keeps_word(&mut self, before: &mut Self, word: WordPlace) -> Result<bool> {
        let old = word.phrase(before)?.clone();
        let new = word.phrase(self)?.clone();
        Ok(match word.slot {
            WordSlot::First => new.first.iter().all(|term| old.first.contains(term)),
            WordSlot::Second => {
                old.form.syntax().second().is_some_and(|it| it.usual.is_none()) && new.second == old.second
            }
            _ => self.meaning_in(&new) == before.meaning_in(&old),
        })
    }
}

//! Deleting a kind or a slider, which every line that names it must follow.

use super::place::{gone, item};
use crate::message::{Message, Result};
use crate::world::invention::value::{Amount, Invention, Phrase, Sentence};

impl Phrase {
    /// Whether it would mean nothing without a kind.
    pub(super) fn depends_on(&self, kind: u8) -> bool {
        self.first == [kind] || self.second == [kind]
    }
}

impl Sentence {
    pub(super) fn depends_on(&self, kind: u8) -> bool {
        self.kind == kind || self.phrases().any(|phrase| phrase.depends_on(kind))
    }
}

impl Invention {
    /// Why a kind cannot be deleted.
    pub(super) fn why_needed(&self, kind: u8) -> Option<&'static str> {
        if kind == 0 {
            Some(text!("The first kind is the empty ground, which every world has."))
        } else if self.kinds.len() == 2 {
            Some(text!("A world needs one kind beside its ground."))
        } else {
            None
        }
    }

    pub(super) fn delete_kind(&mut self, deleted: u8) -> Result<()> {
        item(&mut self.kinds, deleted.into())?;
        if let Some(reason) = self.why_needed(deleted) {
            return Err(Message::new(reason, &[]).into());
        }
        self.kinds.remove(deleted.into());
        self.starts.retain(|start| !start.depends_on(deleted));
        self.sentences.retain(|sentence| !sentence.depends_on(deleted));
        let close_gap = |kind: &mut u8| *kind -= u8::from(*kind > deleted);
        for sentence in &mut self.sentences {
            close_gap(&mut sentence.kind);
        }
        for phrase in self.phrases_mut() {
            for kinds in [&mut phrase.first, &mut phrase.second] {
                kinds.retain(|&kind| kind != deleted);
                kinds.iter_mut().for_each(close_gap);
            }
        }
        Ok(())
    }

    /// Its present value takes its place wherever it stood.
    pub(super) fn delete_slider(&mut self, deleted: u8) -> Result<()> {
        let slider = self.sliders.get(usize::from(deleted)).ok_or_else(gone)?;
        let value = slider.amount(slider.value);
        self.sliders.remove(deleted.into());
        let replace = |amount: &mut Amount| match *amount {
            Amount::Slider(place) if place == deleted => *amount = value,
            Amount::Slider(place) if place > deleted => *amount = Amount::Slider(place - 1),
            _ => {}
        };
        self.kinds.iter_mut().map(|kind| &mut kind.energy).for_each(replace);
        self.phrases_mut().map(|phrase| &mut phrase.amount).for_each(replace);
        self.sentences.iter_mut().filter_map(|sentence| sentence.chance.as_mut()).for_each(replace);
        Ok(())
    }

    fn phrases_mut(&mut self) -> impl Iterator<Item = &mut Phrase> {
        let sentences = self.sentences.iter_mut();
        let in_sentences = sentences.flat_map(|it| std::iter::once(&mut it.action).chain(&mut it.conditions));
        self.starts.iter_mut().chain(in_sentences)
    }
}

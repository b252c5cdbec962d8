//! Deleting something that is declared, which every line that names it must follow.

use super::place::gone;
use crate::message::{Message, Result};
use crate::world::invention::term::{Sort, Term};
use crate::world::invention::value::{Invention, Phrase, Quantity, Sentence};

impl Phrase {
    /// Whether it would mean nothing without a term.
    pub(super) fn depends_on(&self, term: Term) -> bool {
        self.first == [term] || self.second == [term]
    }
}

impl Sentence {
    pub(super) fn depends_on(&self, term: Term) -> bool {
        self.subject == term || self.phrases().any(|phrase| phrase.depends_on(term))
    }
}

impl Invention {
    /// Why a term cannot be deleted.
    pub(super) fn why_needed(&self, term: Term) -> Option<&'static str> {
        match term {
            Term::GROUND => Some(text!("The first kind is the empty ground, which every world has.")),
            Term::Kind(_) if self.kinds.len() == 2 => Some(text!("A world needs one kind beside its ground.")),
            Term::Land(0) if self.lands.len() > 1 => Some(text!("The first land lies wherever no other does.")),
            _ => None,
        }
    }

    pub(super) fn delete(&mut self, deleted: Term) -> Result<()> {
        let sort = self.look(deleted).and(deleted.sort()).ok_or_else(gone)?;
        if let Some(reason) = self.why_needed(deleted) {
            return Err(Message::new(reason, &[]).into());
        }
        let place = deleted.place();
        match sort {
            Sort::Kind => drop(self.kinds.remove(place)),
            Sort::Land => drop(self.lands.remove(place)),
            Sort::Amount => drop(self.amounts.remove(place)),
            Sort::Trait => {
                self.make_plain(Quantity::Trait(place as u8))?;
                self.traits.remove(place);
            }
        }
        self.starts.retain(|start| !start.phrase.depends_on(deleted));
        for line in (0..self.sentences.len()).rev() {
            if self.sentences[line].depends_on(deleted) {
                self.delete_sentence(line);
            }
        }
        let close_gap = |term: &mut Term| {
            if term.sort() == Some(sort) && term.place() > place {
                *term = sort.term(term.place() - 1);
            }
        };
        for sentence in &mut self.sentences {
            close_gap(&mut sentence.subject);
        }
        for phrase in self.phrases_mut() {
            for terms in [&mut phrase.first, &mut phrase.second] {
                terms.retain(|&term| term != deleted);
                terms.iter_mut().for_each(close_gap);
            }
        }
        Ok(())
    }

    /// An `otherwise` that loses the head of its chain takes its place.
    pub(super) fn delete_sentence(&mut self, line: usize) {
        let deleted = self.sentences.remove(line);
        if let Some(next) = self.sentences.get_mut(line) {
            next.is_otherwise &= deleted.is_otherwise;
        }
    }

    pub(super) fn delete_slider(&mut self, deleted: u8) -> Result<()> {
        self.make_plain(Quantity::Slider(deleted))?;
        self.sliders.remove(deleted.into());
        Ok(())
    }

    /// Puts the value of a slider or a trait wherever its name stood, and renumbers those after it.
    fn make_plain(&mut self, named: Quantity) -> Result<()> {
        self.slider_of(named).ok_or_else(gone)?;
        let value = self.resolved(named);
        let replace = |quantity: &mut Quantity| match (quantity, named) {
            (quantity, _) if *quantity == named => *quantity = value,
            (Quantity::Slider(place), Quantity::Slider(deleted))
            | (Quantity::Trait(place), Quantity::Trait(deleted))
                if *place > deleted =>
            {
                *place -= 1;
            }
            _ => {}
        };
        self.kinds.iter_mut().map(|kind| &mut kind.energy).for_each(replace);
        self.traits.iter_mut().map(|it| &mut it.variation).for_each(replace);
        self.phrases_mut().map(|phrase| &mut phrase.quantity).for_each(replace);
        self.sentences.iter_mut().filter_map(|sentence| sentence.chance.as_mut()).for_each(replace);
        Ok(())
    }

    fn phrases_mut(&mut self) -> impl Iterator<Item = &mut Phrase> {
        let in_starts = self.starts.iter_mut().map(|start| &mut start.phrase);
        in_starts.chain(self.sentences.iter_mut().flat_map(Sentence::phrases_mut))
    }
}

//! Recognising the kinds, lands, amounts and traits of an invention in a later version of it.

use super::term::{Sort, Term};
use super::value::{Invention, Start};

/// Each term of the earlier version that is still there, with what it has become.
pub struct Successors(Vec<(Term, Term)>);

impl Successors {
    /// A term is known by its name. Failing that it has been renamed, and is known by its colour, or else by its place.
    pub fn new(earlier: &Invention, later: &Invention) -> Self {
        let colour = |invention: &Invention, term| invention.look(term).and_then(|look| look.colour);
        let mut pairs: Vec<(Term, Term)> = Vec::new();
        for clue in 0..3 {
            for old in earlier.terms(&Sort::ALL) {
                for new in later.terms(old.sort().as_slice()) {
                    let is_same = match clue {
                        0 => earlier.name(old) == later.name(new),
                        1 => colour(earlier, old) == colour(later, new),
                        _ => old == new,
                    };
                    if is_same && pairs.iter().all(|pair| pair.0 != old && pair.1 != new) {
                        pairs.push((old, new));
                    }
                }
            }
        }
        Self(pairs)
    }

    pub fn of(&self, old: Term) -> Option<Term> {
        self.0.iter().find(|pair| pair.0 == old).map(|pair| pair.1)
    }

    pub fn predecessor_of(&self, new: Term) -> Option<Term> {
        self.0.iter().find(|pair| pair.1 == new).map(|pair| pair.0)
    }
}

impl Invention {
    /// Whether it lays out the same cells from the same seed as an earlier version, apart from what they carry.
    pub fn starts_like(&self, old: &Self) -> bool {
        let successors = Successors::new(old, self);
        let describe = |invention: &Self, Start { phrase, .. }: &Start, laid: Term| {
            (phrase.form, laid, phrase.second.clone(), invention.resolved(phrase.quantity))
        };
        // The cells of a kind that is gone become ground, which needs no new start.
        let olds = old.starts.iter().filter_map(|it| Some(describe(old, it, successors.of(it.phrase.first[0])?)));
        let news = self.starts.iter().map(|it| describe(self, it, it.phrase.first[0]));
        let blocks_as_before = old.lands.iter().enumerate().all(|(place, land)| {
            successors.of(Sort::Land.term(place)).is_none_or(|new| self.lands[new.place()].blocks == land.blocks)
        });
        old.width == self.width && old.height == self.height && olds.eq(news) && blocks_as_before
    }
}

//! Looking up what an invention declares.

use super::blanks::Meaning;
use super::grammar::parts;
use super::term::{Sort, Term};
use super::value::{Invention, Phrase};

/// How something that is declared is shown. Only kinds and lands have emoji, and a trait has no colour.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub name: &'a str,
    pub colour: Option<u32>,
    pub emoji: &'a str,
}

impl Invention {
    pub fn count_of(&self, sort: Sort) -> usize {
        match sort {
            Sort::Kind => self.kinds.len(),
            Sort::Land => self.lands.len(),
            Sort::Amount => self.amounts.len(),
            Sort::Trait => self.traits.len(),
        }
    }

    /// All that it declares of these sorts.
    pub fn terms(&self, sorts: &[Sort]) -> Vec<Term> {
        let mut terms = Vec::new();
        for &sort in sorts {
            terms.extend((0..self.count_of(sort)).map(|place| sort.term(place)));
        }
        terms
    }

    /// A direction has none, and neither has a term that the invention does not declare.
    pub fn look(&self, term: Term) -> Option<Look<'_>> {
        let place = term.place();
        let (name, colour, emoji) = match term.sort()? {
            Sort::Kind => self.kinds.get(place).map(|it| (&it.name, Some(it.colour), it.emoji.as_str()))?,
            Sort::Land => self.lands.get(place).map(|it| (&it.name, Some(it.colour), it.emoji.as_str()))?,
            Sort::Amount => self.amounts.get(place).map(|it| (&it.name, Some(it.colour), ""))?,
            Sort::Trait => self.traits.get(place).map(|it| (&it.scale.name, None, ""))?,
        };
        Some(Look { name, colour, emoji })
    }

    /// What is not declared gets a word that no text can hold.
    pub fn name(&self, term: Term) -> &str {
        self.look(term).map_or("?", |look| look.name)
    }

    pub fn name_mut(&mut self, term: Term) -> Option<&mut String> {
        let place = term.place();
        Some(match term.sort()? {
            Sort::Kind => &mut self.kinds.get_mut(place)?.name,
            Sort::Land => &mut self.lands.get_mut(place)?.name,
            Sort::Amount => &mut self.amounts.get_mut(place)?.name,
            Sort::Trait => &mut self.traits.get_mut(place)?.scale.name,
        })
    }

    pub fn names(&self, sorts: &[Sort]) -> Vec<&str> {
        self.terms(sorts).into_iter().map(|term| self.name(term)).collect()
    }

    /// Every name that can stand for a number: the sliders', and then the traits'.
    pub fn number_names(&self) -> Vec<&str> {
        let traits = self.traits.iter().map(|it| &it.scale);
        self.sliders.iter().chain(traits).map(|slider| slider.name.as_str()).collect()
    }

    /// What a phrase's quantity stands for, if its form has one.
    pub fn meaning_in(&self, phrase: &Phrase) -> Option<Meaning> {
        let meaning = parts(phrase.form.syntax().pattern).find_map(Meaning::named)?;
        Some(match (meaning, phrase.first.first()) {
            (Meaning::Level, Some(&Term::Trait(place))) => self.meaning_of_trait(place.into()),
            (Meaning::Start, Some(Term::Amount(_))) => Meaning::Portion,
            _ => meaning,
        })
    }

    pub fn meaning_of_trait(&self, place: usize) -> Meaning {
        if self.traits.get(place).is_some_and(|it| it.scale.is_share) { Meaning::Share } else { Meaning::Level }
    }
}

//! Which forms and terms can be offered, and how a phrase is made or carried over to another form.

use crate::world::invention::blanks::{Blank, Meaning};
use crate::world::invention::grammar::{Form, Forms};
use crate::world::invention::term::{Sort, Term, Way};
use crate::world::invention::value::{Invention, Phrase, Quantity};

impl Invention {
    /// `subject` is what the line is about.
    pub(super) fn options(&self, blank: Blank, subject: Term) -> Vec<Term> {
        let has_facing = subject.sort() == Some(Sort::Kind);
        let ways = blank.directions.iter().map(|it| it.way).filter(|&way| has_facing || way != Way::Ahead);
        self.terms(blank.sorts).into_iter().chain(ways.map(Term::Way)).collect()
    }

    /// A form is offered only once the invention declares something for each of its blanks.
    pub(super) fn offered_forms(&self, forms: Forms, subject: Term) -> Vec<Form> {
        let suitable = forms.iter().filter(|syntax| syntax.suits(subject));
        let fillable = suitable.filter(|it| it.first().is_none_or(|blank| !self.options(blank, subject).is_empty()));
        let mut offered = Vec::from_iter(fillable.map(|syntax| syntax.form));
        offered.retain(|&form| form != Form::StartInPatches || subject.sort() != Some(Sort::Amount));
        offered.sort_by_key(|&form| form as u8);
        offered
    }

    /// It keeps what the form has a blank for from the phrase that it replaces.
    pub(super) fn new_phrase(&self, form: Form, subject: Term, old: Option<&Phrase>) -> Phrase {
        let filling = |blank: Option<Blank>, old_terms: Option<&Vec<Term>>| {
            let Some(blank) = blank else { return Vec::new() };
            let options = self.options(blank, subject);
            let mut terms = old_terms.cloned().unwrap_or_default();
            terms.retain(|term| options.contains(term));
            if !blank.takes_several {
                terms.truncate(1);
            }
            if terms.is_empty() {
                let names_subject = !blank.is_second && options.contains(&subject);
                terms.extend(if names_subject { Some(subject) } else { blank.usual.or(options.first().copied()) });
            }
            terms
        };
        let mut phrase = Phrase {
            form,
            first: filling(form.syntax().first(), old.map(|old| &old.first)),
            second: filling(form.syntax().second(), old.map(|old| &old.second)),
            quantity: Quantity::Count(0),
        };
        self.carry_quantity(&mut phrase, old);
        phrase
    }

    /// A quantity is kept only where it means the same as before.
    pub(super) fn carry_quantity(&self, phrase: &mut Phrase, old: Option<&Phrase>) {
        let meaning = self.meaning_in(phrase);
        phrase.quantity = match old.filter(|old| self.meaning_in(old) == meaning) {
            Some(old) => old.quantity,
            None => meaning.map_or(Quantity::Count(0), Meaning::first_quantity),
        };
    }
}

//! An interpreter that follows `docs/language.md` word for word, and walks the sentences for every cell.
//!
//! It knows no start `in patches`, whose shape the manual does not give.

mod acting;
mod starts;
mod step;

use crate::world::Chance;
use crate::world::invention::{Form, Invention, Phrase, Quantity, Sentence, Term, Way};
use std::collections::BTreeMap;

/// A row, then a column, so that places sort in reading order.
type Place = (i64, i64);

/// The steps of the eight ways, clockwise from up.
const COMPASS: [Place; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thing {
    pub kind: usize,
    pub energy: u32,
    pub age: u32,
    pub facing: Option<usize>,
    pub traits: Vec<u32>,
    pub is_waiting: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Square {
    pub thing: Thing,
    pub land: usize,
    /// In thousandths.
    pub amounts: Vec<u32>,
}

pub struct Naive {
    invention: Invention,
    pub squares: BTreeMap<Place, Square>,
    chance: Chance,
    vacancies: Option<Vec<Place>>,
    pushed_aside: Vec<Place>,
}

impl Naive {
    fn size(&self) -> (i64, i64) {
        (self.invention.width.into(), self.invention.height.into())
    }

    fn places(&self) -> Vec<Place> {
        self.squares.keys().copied().collect()
    }

    fn thing(&self, at: Place) -> &Thing {
        &self.squares[&at].thing
    }

    fn square(&mut self, at: Place) -> &mut Square {
        self.squares.get_mut(&at).unwrap()
    }

    fn blocks(&self, at: Place) -> bool {
        self.invention.lands.get(self.squares[&at].land).is_some_and(|land| land.blocks)
    }

    fn first_traits(&self) -> Vec<u32> {
        self.invention.traits.iter().map(|it| it.scale.value).collect()
    }

    fn number(&self, quantity: Quantity, traits: &[u32]) -> u32 {
        match quantity {
            Quantity::Count(number) | Quantity::Share(number) => number,
            Quantity::Slider(place) => self.invention.sliders[usize::from(place)].value,
            Quantity::Trait(place) => traits[usize::from(place)],
        }
    }

    fn number_at(&self, quantity: Quantity, at: Place) -> u32 {
        self.number(quantity, &self.thing(at).traits)
    }

    fn comes_up(&mut self, share: u32) -> bool {
        share == 1_000_000 || f64::from(self.chance.bits()) < (f64::from(share) / 1e6 * 4_294_967_296.0).floor()
    }

    fn any<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| options[self.chance.below(options.len())])
    }

    fn any_way(&mut self) -> usize {
        self.any(if self.invention.neighbours == 4 { &[0, 2, 4, 6] } else { &[0, 1, 2, 3, 4, 5, 6, 7] }).unwrap()
    }

    fn fresh(&self, kind: usize, traits: Vec<u32>) -> Thing {
        Thing { kind, energy: self.number(self.invention.kinds[kind].energy, &traits), traits, ..Thing::default() }
    }

    /// What the thing in a place is, once it has become some kind.
    fn changed(&mut self, at: Place, kind: usize) -> Thing {
        if kind == 0 {
            return self.fresh(0, self.first_traits());
        }
        let old = self.thing(at).clone();
        let facing = old.facing.or_else(|| self.invention.uses_facing().then(|| self.any_way()));
        Thing { facing, ..self.fresh(kind, old.traits) }
    }

    fn is_barred_birth(&self, at: Place, kind: usize) -> bool {
        self.blocks(at) && self.thing(at).kind == 0 && kind != 0
    }

    fn facing(&self, at: Place) -> usize {
        match self.thing(at).facing.unwrap_or(0) {
            1 | 3 if self.invention.neighbours == 4 => 2,
            5 | 7 if self.invention.neighbours == 4 => 6,
            way => way,
        }
    }

    fn way(&self, way: Term, at: Place) -> usize {
        if way == Term::Way(Way::Ahead) { self.facing(at) } else { way.place() }
    }

    fn beside(&self, (y, x): Place, (dy, dx): Place) -> Option<Place> {
        let (width, height) = self.size();
        let place = ((y + dy).rem_euclid(height), (x + dx).rem_euclid(width));
        (self.invention.wraps || place == (y + dy, x + dx)).then_some(place)
    }

    /// The steps to, and the places of, the other cells within a reach.
    fn within(&self, at: Place, reach: i64) -> Vec<(Place, Place)> {
        let steps = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (dy, dx)));
        steps.filter_map(|step| Some((step, self.beside(at, step)?))).filter(|(_, place)| *place != at).collect()
    }

    fn neighbours(&self, at: Place) -> Vec<(Place, Place)> {
        let mut all = self.within(at, 1);
        all.retain(|((dy, dx), _)| self.invention.neighbours == 8 || dy * dx == 0);
        all
    }

    fn is_any_of(&self, at: Place, terms: &[Term]) -> bool {
        let square = &self.squares[&at];
        terms.contains(&Term::Kind(square.thing.kind as u8)) || terms.contains(&Term::Land(square.land as u8))
    }

    fn holds(&self, condition: &Phrase, at: Place) -> bool {
        let thing = self.thing(at);
        let number = self.number_at(condition.quantity, at);
        let count = |places: Vec<(Place, Place)>| {
            places.into_iter().filter(|(_, place)| self.is_any_of(*place, &condition.first)).count() as u32
        };
        let named = || condition.first[0].place();
        match condition.form {
            Form::NeighboursAtLeast => count(self.neighbours(at)) >= number,
            Form::NeighboursAtMost => count(self.neighbours(at)) <= number,
            Form::NeighboursExactly => count(self.neighbours(at)) == number,
            Form::AgeAtLeast => thing.age >= number,
            Form::AgeAtMost => thing.age <= number,
            Form::EnergyAtLeast => thing.energy >= number,
            Form::EnergyAtMost => thing.energy <= number,
            Form::AmountAtLeast => self.squares[&at].amounts[named()] >= number * 1000,
            Form::AmountAtMost => self.squares[&at].amounts[named()] <= number * 1000,
            Form::TraitAtLeast => thing.traits[named()] >= number,
            Form::TraitAtMost => thing.traits[named()] <= number,
            Form::On => self.is_any_of(at, &condition.first),
            Form::Within => count(self.within(at, number.into())) > 0,
            Form::Beside => {
                let place = self.beside(at, COMPASS[self.way(condition.second[0], at)]);
                place.is_some_and(|place| self.is_any_of(place, &condition.first))
            }
            form => panic!("{form:?} is no condition"),
        }
    }

    /// Whether its conditions hold, and its chance comes up.
    fn is_allowed(&mut self, sentence: &Sentence, at: Place) -> bool {
        let all_hold = |conditions: &[Phrase]| conditions.iter().all(|condition| self.holds(condition, at));
        all_hold(&sentence.conditions)
            && (sentence.exceptions.is_empty() || !all_hold(&sentence.exceptions))
            && sentence.chance.is_none_or(|chance| self.comes_up(self.number_at(chance, at)))
    }

    fn add_amount(&mut self, at: Place, amount: usize, parts: u32) {
        let top = self.invention.amounts[amount].top * 1000;
        let held = &mut self.square(at).amounts[amount];
        *held = (*held + parts).min(top);
    }
}

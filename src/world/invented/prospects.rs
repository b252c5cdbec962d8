//! What can still happen in an invented world: which sentences can never fire, and whether it has come to rest.
//!
//! Both answers err on one side only. A sentence may be thought able to fire when it is not.

use super::cell::GROUND;
use super::judging::View;
use super::layers::PARTS;
use super::rule::{Action, CompiledSentence, Count, Number, Test};
use super::set::Set;
use super::tables::Tables;
use crate::message::Message;
use crate::world::invention::{Form, MOST_KINDS, Term, Way};

/// What is in the world.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stock {
    /// These have a bit for each that is there.
    kinds: u32,
    lands: u32,
    amounts: u32,
    /// The most that any cell of each kind has.
    energies: [u32; MOST_KINDS],
}

impl Stock {
    fn of(view: &View) -> Self {
        let mut stock = Self::default();
        view.map.size.for_each_place(&mut |at| {
            stock.add(view.cells[at].kind(), view.cells[at].energy.into());
            stock.lands |= view.map.lands.get(at).map_or(0, |land| 1 << land);
        });
        for (place, layer) in view.layers.amounts.iter().enumerate() {
            stock.amounts |= u32::from(layer.iter().any(|&parts| parts > 0)) << place;
        }
        stock
    }

    fn add(&mut self, kind: usize, energy: u32) {
        self.kinds |= 1 << kind;
        self.energies[kind] = self.energies[kind].max(energy);
    }

    /// Adds all that the sentences could make of it.
    fn grow(&mut self, tables: &Tables) {
        let rules = tables.rules();
        loop {
            let before = *self;
            for rule in &rules {
                if self.obstacle(rule, tables.neighbours).is_none() {
                    rule.actions().for_each(|action| self.add_result(tables, rule.subject, action));
                }
            }
            if *self == before {
                return;
            }
        }
    }

    fn add_result(&mut self, tables: &Tables, subject: Term, action: &Action) {
        let mut add_new = |kind: u8| {
            let is_by_trait = tables.energy_traits[usize::from(kind)].is_some();
            let energy = if is_by_trait { u16::MAX } else { tables.new_cell(kind, 0, 0).energy };
            self.add(kind.into(), energy.into());
        };
        match action.form {
            Form::Becomes | Form::Dies | Form::TurnsNeighbour | Form::TurnsAny => add_new(action.object),
            Form::Eats => add_new(GROUND),
            Form::Paints | Form::LandBecomes => self.lands |= 1 << action.object,
            Form::Leaves | Form::Grows => self.amounts |= 1 << action.object,
            _ => {}
        }
        let has_number = action.number != Number::Fixed(0);
        if action.form == Form::EatsAll
            || has_number && matches!(action.form, Form::Gains | Form::Eats | Form::EatsSome)
        {
            self.add(subject.place(), u16::MAX.into());
        }
    }

    fn obstacle(&self, rule: &CompiledSentence, neighbours: u32) -> Option<Message> {
        let lacks = |kinds: u32| kinds & self.kinds == 0;
        let clash = |one: &Count, other: &Count| {
            let is_subset = one.kinds.bits & !other.kinds.bits == 0;
            is_subset && one.span.least > other.span.most
                || one.kinds.bits & other.kinds.bits == 0 && one.span.least + other.span.least > neighbours
        };
        let counts = &rule.counts;
        let subject = rule.subject.place();
        let is_of_kind = matches!(rule.subject, Term::Kind(_));
        let is_of_land = matches!(rule.subject, Term::Land(_));
        let eats_amount = matches!(rule.action.form, Form::EatsAll | Form::EatsSome);
        let looks_in_vain = |test: &Test| {
            let is_seeking = matches!(test.form, Form::Within | Form::Beside);
            is_seeking && lacks(test.seen.kinds.bits) && test.seen.lands.bits & self.lands == 0
        };
        Some(if rule.odds.is_some_and(|odds| odds.is_never()) {
            message!("It cannot fire, because its chance is 0.")
        } else if counts.iter().any(|count| count.span.least > neighbours) {
            message!("It cannot fire, because a cell has only {0} neighbours.", neighbours)
        } else if rule.age.is_empty()
            || rule.energy.is_empty()
            || rule.lands.is_some_and(|lands| lands.bits == 0)
            || counts.iter().any(|a| counts.iter().any(|b| clash(a, b)))
        {
            message!("It cannot fire, because its conditions cannot all hold at once.")
        } else if is_of_kind && lacks(1 << subject)
            || lacks(needed(&rule.action).bits)
            || counts.iter().any(|count| count.span.least > 0 && lacks(count.kinds.bits))
        {
            message!(
                "It cannot fire, because it needs a kind that is not in the world and that nothing makes. Paint some, or add a start."
            )
        } else if is_of_land && self.lands >> subject & 1 == 0
            || rule.lands.is_some_and(|lands| lands.bits & self.lands == 0)
            || eats_amount && self.amounts >> rule.action.object & 1 == 0
            || rule.tests.iter().any(looks_in_vain)
        {
            message!(
                "It cannot fire, because it needs something that is not in the world and that nothing makes. Paint some, or add a start."
            )
        } else if is_of_kind && rule.energy.least > self.energies[subject] {
            message!("It cannot fire, because nothing gives this kind so much energy.")
        } else {
            return None;
        })
    }
}

/// An action can be done only where one of these kinds is.
fn needed(action: &Action) -> &Set {
    if matches!(action.form, Form::TurnsNeighbour | Form::TurnsAny) { &action.seen.kinds } else { &action.sought }
}

/// Whether a rule of becoming takes every cell that a later one could.
fn covers(earlier: &CompiledSentence, later: &CompiledSentence) -> bool {
    let is_implied = |count: &Count| {
        later.counts.iter().any(|own| own.kinds.bits == count.kinds.bits && count.span.covers(own.span))
    };
    let lands = |rule: &CompiledSentence| rule.lands.unwrap_or(Set::ALL).bits;
    earlier.odds.is_none()
        && !earlier.has_more
        && lands(later) & !lands(earlier) == 0
        && earlier.counts.iter().all(is_implied)
        && earlier.age.covers(later.age)
        && earlier.energy.covers(later.energy)
}

/// The number of each sentence that can never fire unless someone steps in, with the reason. It may be there twice.
pub fn obstacles(view: &View) -> Vec<(u8, Message)> {
    let tables = view.tables;
    let mut stock = Stock::of(view);
    stock.grow(tables);
    let mut obstacles = Vec::new();
    for rules in tables.land_becoming.iter().chain(&tables.becoming) {
        for (place, rule) in rules.iter().enumerate() {
            if let Some(cover) = rules[..place].iter().find(|earlier| covers(earlier, rule)) {
                let reason = message!("It cannot fire, because sentence {0} always comes first.", cover.number);
                obstacles.push((rule.number, reason));
            }
        }
    }
    for rule in tables.rules() {
        obstacles.extend(stock.obstacle(rule, tables.neighbours).map(|reason| (rule.number, reason)));
    }
    obstacles
}

/// Whether the conditions of a rule hold in a place, or could when its thing is older.
fn may_hold(view: &View, rule: &CompiledSentence, at: usize) -> bool {
    let cell = view.cells[at];
    let holds_for_good = |test: &Test| !test.is_of_age() && view.holds(test, at);
    !rule.odds.is_some_and(|odds| odds.is_never())
        && rule.age.holds(cell.age(view.now).max(rule.age.least))
        && rule.energy.holds(cell.energy.into())
        && view.suits(rule, at)
        && rule.tests.iter().all(|test| test.is_of_age() || view.holds(test, at))
        && (rule.exceptions.is_empty() || !rule.exceptions.iter().all(holds_for_good))
}

/// Whether an action could change anything in a place. `kinds` gives a bit for each kind that is in the world.
fn may_act(view: &View, action: &Action, at: usize, kinds: &dyn Fn() -> u32) -> bool {
    let cell = view.cells[at];
    let number = action.number.at(&view.layers.traits, at);
    let object = usize::from(action.object);
    let is_open = |way: u8| action.sought.has(view.map.kinds[view.map.next(at, way)]);
    match action.form {
        Form::Becomes | Form::Dies | Form::LandBecomes | Form::Steers => true,
        Form::Gains => number > 0 && cell.energy < u16::MAX,
        Form::Loses => number > 0 && cell.energy > 0,
        Form::Paints => view.map.lands[at] != action.object,
        Form::Leaves | Form::Grows => number > 0 && view.layers.amounts[object][at] < view.tables.tops[object],
        Form::EatsAll | Form::EatsSome => view.layers.amounts[object][at] >= PARTS,
        Form::Spreads | Form::Drifts | Form::Fades => number > 0 && view.layers.amounts[object][at] > 0,
        Form::MovesAnywhere | Form::TurnsAny => kinds() & needed(action).bits != 0,
        Form::MovesOneWay => {
            let goes_ahead = action.ways >> Way::Ahead as u32 & 1 == 1;
            (0..8).any(|way| action.ways >> way & 1 == 1 && is_open(way))
                || goes_ahead && is_open(view.tables.facing_of(cell))
        }
        _ => needed(action).among(view.map.around(at)) != 0,
    }
}

/// Whether no cell can change any more, whatever chance brings and however old it grows.
pub fn is_at_rest(view: &View) -> bool {
    let tables = view.tables;
    let kinds = std::cell::LazyCell::new(|| Stock::of(view).kinds);
    let may_change = |at: usize| {
        let kind = view.cells[at].kind();
        let of_land = view.map.lands.get(at).map_or(&[][..], |&land| &tables.land_becoming[usize::from(land)]);
        [of_land, &tables.becoming[kind], &tables.acting[kind], &tables.amounts]
            .into_iter()
            .flatten()
            .any(|rule| may_hold(view, rule, at) && rule.actions().any(|action| may_act(view, action, at, &|| *kinds)))
    };
    !(0..view.map.size.height).flat_map(|y| view.map.size.row(y)).any(may_change)
}

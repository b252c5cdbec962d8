//! What can still happen in an invented world: which sentences can never fire, and whether it has come to rest.

use super::cell::{Cell, GROUND};
use super::kinds::Kinds;
use super::map::Map;
use super::tables::{Count, Rule, Tables};
use crate::message::Message;
use crate::world::invention::{Form, MOST_KINDS};

/// What is in the world.
pub struct Stock {
    /// A bit for each kind.
    kinds: u32,
    /// The most that any cell of each kind has.
    energies: [u32; MOST_KINDS],
}

impl Stock {
    pub fn of(map: &Map, cells: &[Cell]) -> Self {
        let mut stock = Self { kinds: 0, energies: [0; MOST_KINDS] };
        map.size.for_each_place(&mut |at| stock.add(cells[at].kind(), cells[at].energy.into()));
        stock
    }

    fn add(&mut self, kind: usize, energy: u32) {
        self.kinds |= 1 << kind;
        self.energies[kind] = self.energies[kind].max(energy);
    }

    /// Adds all that the sentences could make of it.
    fn grow(&mut self, tables: &Tables, neighbours: u32) {
        // Each round that finds something adds a kind, or lifts its energy to that of a new one or to the top.
        for _ in 0..3 * MOST_KINDS {
            for (kind, rule) in tables.rules() {
                if self.obstacle(kind, rule, neighbours).is_some() {
                    continue;
                }
                let made = match rule.form {
                    Form::Becomes => Some(rule.first.only()),
                    Form::TurnsNeighbour | Form::TurnsAny => Some(rule.second.only()),
                    _ => (rule.form == Form::Eats).then_some(GROUND),
                };
                if let Some(cell) = made.map(|kind| tables.new_cell(kind, 0, 0)) {
                    self.add(cell.kind(), cell.energy.into());
                }
                if matches!(rule.form, Form::Gains | Form::Eats) && rule.amount > 0 {
                    self.add(kind, u16::MAX.into());
                }
            }
        }
    }

    fn obstacle(&self, kind: usize, rule: &Rule, neighbours: u32) -> Option<Message> {
        let lacks = |kinds: u32| kinds & self.kinds == 0;
        let clash = |one: &Count, other: &Count| {
            let is_subset = one.kinds.bits & !other.kinds.bits == 0;
            is_subset && one.span.least > other.span.most
                || one.kinds.bits & other.kinds.bits == 0 && one.span.least + other.span.least > neighbours
        };
        let counts = &rule.counts;
        Some(if rule.odds.is_some_and(|odds| odds.is_never()) {
            message!("It cannot fire, because its chance is 0.")
        } else if counts.iter().any(|count| count.span.least > neighbours) {
            message!("It cannot fire, because a cell has only {0} neighbours.", neighbours)
        } else if rule.age.is_empty()
            || rule.energy.is_empty()
            || counts.iter().any(|a| counts.iter().any(|b| clash(a, b)))
        {
            message!("It cannot fire, because its conditions cannot all hold at once.")
        } else if lacks(1 << kind)
            || lacks(needed(rule).bits)
            || counts.iter().any(|count| count.span.least > 0 && lacks(count.kinds.bits))
        {
            message!(
                "It cannot fire, because it needs a kind that is not in the world and that nothing makes. Paint some, or add a start."
            )
        } else if rule.energy.least > self.energies[kind] {
            message!("It cannot fire, because nothing gives this kind so much energy.")
        } else {
            return None;
        })
    }
}

/// An action can be done only where one of these is.
fn needed(rule: &Rule) -> &Kinds {
    if matches!(rule.form, Form::TurnsNeighbour | Form::TurnsAny) { &rule.first } else { &rule.sought }
}

/// Whether a `becomes` rule takes every cell that a later one could.
fn covers(earlier: &Rule, later: &Rule) -> bool {
    let is_implied = |count: &Count| {
        later.counts.iter().any(|own| own.kinds.bits == count.kinds.bits && count.span.covers(own.span))
    };
    earlier.odds.is_none()
        && earlier.counts.iter().all(is_implied)
        && earlier.age.covers(later.age)
        && earlier.energy.covers(later.energy)
}

/// The number of each sentence that can never fire unless someone steps in, with the reason.
pub fn obstacles(tables: &Tables, mut stock: Stock, neighbours: u32) -> Vec<(u8, Message)> {
    stock.grow(tables, neighbours);
    let obstacle = |(kind, rule): (usize, &Rule)| {
        let earlier = tables.becoming[kind].iter().take_while(|earlier| earlier.number < rule.number);
        let cover = { earlier }.find(|earlier| rule.is_becoming() && covers(earlier, rule));
        let cover =
            cover.map(|cover| message!("It cannot fire, because sentence {0} always comes first.", cover.number));
        Some((rule.number, cover.or_else(|| stock.obstacle(kind, rule, neighbours))?))
    };
    tables.rules().filter_map(obstacle).collect()
}

/// Whether no cell can change any more, whatever chance brings and however old it grows.
pub fn is_at_rest(tables: &Tables, map: &Map, cells: &[Cell], now: u32) -> bool {
    let exists = std::cell::LazyCell::new(|| Stock::of(map, cells).kinds);
    let can_fire = |rule: &Rule, at: usize| {
        let cell = cells[at];
        let is_possible = || match rule.form {
            Form::Becomes => true,
            Form::Gains => rule.amount > 0 && cell.energy < u16::MAX,
            Form::Loses => rule.amount > 0 && cell.energy > 0,
            Form::MovesAnywhere | Form::TurnsAny => *exists & needed(rule).bits != 0,
            _ => needed(rule).among(map.around(at)) != 0,
        };
        !rule.odds.is_some_and(|odds| odds.is_never())
            && rule.age.holds(cell.age(now).max(rule.age.least))
            && rule.energy.holds(cell.energy.into())
            && rule.fits_neighbours(map.around(at))
            && is_possible()
    };
    !(0..map.size.height).flat_map(|y| map.size.row(y)).any(|at| {
        let kind = cells[at].kind();
        tables.becoming[kind].iter().chain(&tables.acting[kind]).any(|rule| can_fire(rule, at))
    })
}

//! What each action of a thing does.

use super::cell::{Cell, GROUND};
use super::layers::PARTS;
use super::map::{WAITING, step_of};
use super::rule::Action;
use super::set::Set;
use super::step::StepInProgress;
use crate::world::invention::{Form, Way};

#[derive(Clone, Copy, PartialEq)]
pub enum ActionOutcome {
    Impossible,
    Done,
    /// The thing has become something else.
    EndsTurn,
}

/// What is kept from one turn to the next, within a step.
#[derive(Default)]
pub struct Turns {
    /// The places of things that were moved before their turn.
    pub pushed_aside: Vec<u32>,
    vacancies: Option<Vacancies>,
}

/// The empty places, once some thing has looked for one. A place stays listed until it is picked.
struct Vacancies {
    places: Vec<u32>,
    is_listed: Vec<bool>,
}

impl Vacancies {
    fn add(&mut self, at: usize) {
        if !std::mem::replace(&mut self.is_listed[at], true) {
            self.places.push(at as u32);
        }
    }
}

#[inline(always)]
fn as_energy(number: u32) -> u16 {
    number.min(u16::MAX as u32) as u16
}

impl StepInProgress<'_> {
    /// `cause` is the number of the action's sentence. `at` follows the thing as it moves.
    #[inline(always)]
    pub fn act(&mut self, turns: &mut Turns, action: &Action, cause: u8, at: &mut usize) -> ActionOutcome {
        let here = *at;
        let way = match action.form {
            Form::Gains | Form::Loses => {
                let number = as_energy(action.number.at(&self.layers.traits, here));
                let energy = &mut self.cells[here].energy;
                *energy = if action.form == Form::Gains {
                    energy.saturating_add(number)
                } else {
                    energy.saturating_sub(number)
                };
                return ActionOutcome::Done;
            }
            Form::Moves | Form::Eats | Form::Breeds => self.any_of(self.open_neighbours(action, here)),
            Form::TurnsNeighbour => self.any_of(Set::ALL.among(self.map.around(here))),
            Form::MovesTowards | Form::MovesAway => self.way_by_sight(action, here),
            Form::MovesTowardsMore | Form::MovesTowardsLess => self.way_by_amount(action, here),
            Form::MovesOneWay => self.named_way(action, here),
            Form::MovesAnywhere => {
                let Some(there) = self.vacancy(turns) else { return ActionOutcome::Impossible };
                self.change_places(turns, here, there, Cell { cause, ..self.cells[here] });
                *at = there;
                return ActionOutcome::Done;
            }
            Form::TurnsAny => {
                let there = self.map.size.random_place(self.chance);
                let outcome = self.convert(turns, action, cause, there);
                return if outcome == ActionOutcome::Done && there == here { ActionOutcome::EndsTurn } else { outcome };
            }
            _ => return self.act_in_place(turns, action, cause, here),
        };
        let Some(way) = way else { return ActionOutcome::Impossible };
        let there = self.map.next(here, way);
        let mut own = Cell { cause, ..self.cells[here] };
        match action.form {
            Form::TurnsNeighbour => return self.convert(turns, action, cause, there),
            Form::Breeds => self.breed(turns, here, there, own),
            _ => {
                if action.form == Form::Eats {
                    own.energy = own.energy.saturating_add(as_energy(action.number.at(&self.layers.traits, here)));
                    // The eater then changes places with the ground that its food has become.
                    self.cells[there] = self.changed(there, GROUND, cause);
                    self.map.kinds[there] = GROUND;
                }
                self.change_places(turns, here, there, own.turned_to(way));
                *at = there;
            }
        }
        ActionOutcome::Done
    }

    #[inline(never)]
    fn act_in_place(&mut self, turns: &mut Turns, action: &Action, cause: u8, at: usize) -> ActionOutcome {
        let object = usize::from(action.object);
        let parts = action.number.at(&self.layers.traits, at).saturating_mul(PARTS);
        match action.form {
            Form::Steers => {
                let facing = self.tables.facing_of(self.cells[at]);
                let notch = (8 / self.tables.neighbours) as u8;
                let way = match action.ways.trailing_zeros() {
                    way if way == Way::Right as u32 => facing + notch,
                    way if way == Way::Left as u32 => facing + 8 - notch,
                    way if way == Way::Around as u32 => facing + 4,
                    _ => self.tables.random_way(self.chance),
                };
                self.cells[at] = self.cells[at].turned_to(way % 8);
            }
            Form::Paints => self.map.lands[at] = action.object,
            Form::Leaves => {
                let held = &mut self.layers.amounts[object][at];
                *held = held.saturating_add(parts).min(self.tables.tops[object]);
            }
            Form::EatsAll | Form::EatsSome => {
                let held = &mut self.layers.amounts[object][at];
                if *held < PARTS {
                    return ActionOutcome::Impossible;
                }
                let eaten = if action.form == Form::EatsAll { *held } else { parts.min(*held) };
                *held -= eaten;
                self.cells[at].energy = self.cells[at].energy.saturating_add(as_energy(eaten / PARTS));
            }
            _ => {
                return if self.try_changing(turns, at, action.object, cause) {
                    ActionOutcome::EndsTurn
                } else {
                    ActionOutcome::Impossible
                };
            }
        }
        ActionOutcome::Done
    }

    #[inline(always)]
    fn convert(&mut self, turns: &mut Turns, action: &Action, cause: u8, at: usize) -> ActionOutcome {
        let is_done = action.seen.kinds.has(self.map.kinds[at]) && self.try_changing(turns, at, action.object, cause);
        if is_done { ActionOutcome::Done } else { ActionOutcome::Impossible }
    }

    /// Nothing comes into being on a land that blocks.
    #[inline(always)]
    fn try_changing(&mut self, turns: &mut Turns, at: usize, kind: u8, cause: u8) -> bool {
        if self.tables.blocks(&self.map.lands, at) && self.cells[at].kind() == usize::from(GROUND) && kind != GROUND {
            return false;
        }
        let new = self.changed(at, kind, cause);
        self.put(turns, at, new);
        true
    }

    #[inline(always)]
    fn breed(&mut self, turns: &mut Turns, here: usize, there: usize, parent: Cell) {
        self.cells[here].energy -= parent.energy / 2;
        let mut young = Cell { energy: parent.energy / 2, since: self.now, ..parent };
        if self.tables.uses_facing {
            young = young.turned_to(self.tables.random_way(self.chance));
        }
        let mut place = 0;
        while place < self.layers.traits.len() {
            let layer = &mut self.layers.traits[place];
            layer[there] = self.tables.traits[place].of_young(layer[here], self.chance);
            place += 1;
        }
        self.put(turns, there, young);
    }

    /// `mover` is the thing from `here`, as it is to arrive.
    #[inline(always)]
    fn change_places(&mut self, turns: &mut Turns, here: usize, there: usize, mover: Cell) {
        let is_waiting = self.map.kinds[there] >= WAITING;
        self.put(turns, here, Cell { cause: mover.cause, ..self.cells[there] });
        self.put(turns, there, mover);
        let mut layers = self.layers.traits.as_mut_slice();
        while let [layer, rest @ ..] = layers {
            let pushed = layer[there];
            layer[there] = layer[here];
            layer[here] = pushed;
            layers = rest;
        }
        if is_waiting {
            self.map.kinds[here] += WAITING;
            turns.pushed_aside.push(here as u32);
        }
    }

    #[inline(always)]
    fn put(&mut self, turns: &mut Turns, at: usize, cell: Cell) {
        self.cells[at] = cell;
        self.map.kinds[at] = cell.kind() as u8;
        if let Some(vacancies) = &mut turns.vacancies
            && cell.kind() == usize::from(GROUND)
        {
            vacancies.add(at);
        }
    }

    /// A bit for the lane of each neighbour that is of a sought kind, on a land that does not block.
    #[inline(always)]
    fn open_neighbours(&self, action: &Action, at: usize) -> u32 {
        let around = self.map.around(at);
        let mut lanes = action.sought.among(around);
        if let Some(open) = &self.tables.open_lands
            && lanes != 0
        {
            lanes &= open.among(self.map.lands_around(at));
            if self.takes_only_ground(action, at) {
                lanes &= Set::GROUND.among(around);
            }
        }
        lanes
    }

    /// A mover that stands on a land that blocks cannot push another thing onto it.
    #[inline(always)]
    fn takes_only_ground(&self, action: &Action, at: usize) -> bool {
        action.form != Form::Eats && self.tables.blocks(&self.map.lands, at)
    }

    /// The way to the neighbour in one of the lanes.
    #[inline(always)]
    fn any_of(&mut self, lanes: u32) -> Option<u8> {
        if lanes == 0 { None } else { Some(self.map.ways[self.chance.one_of(lanes)]) }
    }

    /// Picks among those of the lanes whose ways cost the least.
    #[inline(always)]
    fn cheapest(&mut self, mut lanes: u32, cost: impl Fn(&Self, u8) -> i32) -> Option<u8> {
        let mut best = 0;
        let mut least = i32::MAX;
        while lanes != 0 {
            let lane = lanes.trailing_zeros();
            let cost = cost(self, self.map.ways[lane as usize]);
            if cost < least {
                best = 0;
                least = cost;
            }
            best |= u32::from(cost == least) << lane;
            lanes &= lanes - 1;
        }
        self.any_of(best)
    }

    /// The open way that ends nearest to the nearest thing in sight, or furthest from it.
    #[inline(never)]
    fn way_by_sight(&mut self, action: &Action, at: usize) -> Option<u8> {
        let lanes = self.open_neighbours(action, at);
        if lanes == 0 {
            return None;
        }
        let Some([x, y]) = self.map.nearest(at, &action.seen, self.chance) else { return self.any_of(lanes) };
        let sign = if action.form == Form::MovesAway { -1 } else { 1 };
        self.cheapest(lanes, |_, way| {
            let [dx, dy] = step_of(way);
            sign * ((x - dx) * (x - dx) + (y - dy) * (y - dy))
        })
    }

    #[inline(never)]
    fn way_by_amount(&mut self, action: &Action, at: usize) -> Option<u8> {
        let sign = if action.form == Form::MovesTowardsMore { -1 } else { 1 };
        let amount = usize::from(action.object);
        self.cheapest(self.open_neighbours(action, at), |step, way| {
            sign * step.layers.amounts[amount][step.map.next(at, way)] as i32
        })
    }

    /// One of the action's own ways that is open. They are counted clockwise from up.
    #[inline(never)]
    fn named_way(&mut self, action: &Action, at: usize) -> Option<u8> {
        let mut ways = action.ways & 0xff;
        if action.ways >> Way::Ahead as u32 & 1 == 1 {
            ways |= 1 << self.tables.facing_of(self.cells[at]);
        }
        let takes_only_ground = self.takes_only_ground(action, at);
        let mut open = 0;
        while ways != 0 {
            let way = ways.trailing_zeros();
            let there = self.map.next(at, way as u8);
            let kind = self.map.kinds[there] & !WAITING;
            let is_sought = action.sought.has(kind) && (kind == GROUND || !takes_only_ground);
            open |= u32::from(is_sought && !self.tables.blocks(&self.map.lands, there)) << way;
            ways &= ways - 1;
        }
        if open == 0 { None } else { Some(self.chance.one_of(open) as u8) }
    }

    #[inline(never)]
    fn vacancy(&mut self, turns: &mut Turns) -> Option<usize> {
        let map = &self.map;
        let vacancies = turns.vacancies.get_or_insert_with(|| {
            let mut all = Vacancies { places: Vec::new(), is_listed: vec![false; map.kinds.len()] };
            (0..map.kinds.len()).filter(|&at| Set::GROUND.has(map.kinds[at])).for_each(|at| all.add(at));
            all
        });
        while !vacancies.places.is_empty() {
            let at = vacancies.places.swap_remove(self.chance.below(vacancies.places.len())) as usize;
            vacancies.is_listed[at] = false;
            if Set::GROUND.has(map.kinds[at]) && !self.tables.blocks(&map.lands, at) {
                return Some(at);
            }
        }
        None
    }
}

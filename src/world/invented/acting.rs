//! The second half of a step, in which each cell that is waiting goes through its sentences.
//!
//! The grid is cut into squares at a random offset. The squares are shuffled, and so are the cells within each. That
//! favours no direction, and unlike one shuffle of the whole world it stays within the processor's cache. A cell that is
//! pushed aside before its turn, to a place whose turn is over, acts at the end.

use super::cell::{Cell, GROUND};
use super::kinds::Kinds;
use super::map::{LANES, Map, WAITING, lanes_at};
use super::tables::{Rule, Tables};
use crate::world::chance::Chance;
use crate::world::invention::Form;

const SQUARE: usize = 64;

/// The empty places, once some cell has looked for one. A place stays listed until it is picked.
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

struct Turns<'a> {
    tables: &'a Tables,
    map: Map,
    cells: &'a mut [Cell],
    /// The generation that this step leads to.
    now: u32,
    chance: &'a mut Chance,
    fired: &'a mut [u32],
    pushed_aside: Vec<u32>,
    vacancies: Option<Vacancies>,
}

pub fn act_all(tables: &Tables, map: Map, cells: &mut [Cell], now: u32, chance: &mut Chance, fired: &mut [u32]) {
    let size = map.size;
    let [shift_x, shift_y] = [chance.below(SQUARE), chance.below(SQUARE)];
    let across = (size.width + shift_x).div_ceil(SQUARE);
    let mut squares = Vec::from_iter(0..(across * (size.height + shift_y).div_ceil(SQUARE)) as u32);
    chance.shuffle(&mut squares);
    let span = |square: usize, shift: usize, side: usize| {
        (square * SQUARE).saturating_sub(shift)..((square + 1) * SQUARE - shift).min(side)
    };
    let mut turns = Turns { tables, map, cells, now, chance, fired, pushed_aside: Vec::new(), vacancies: None };
    let mut waiting = [0; SQUARE * SQUARE];
    for square in squares {
        let (columns, mut count) = (span(square as usize % across, shift_x, size.width), 0);
        for y in span(square as usize / across, shift_y, size.height) {
            let (mut at, end) = (size.place(columns.start, y), size.place(columns.end, y));
            while at < end {
                let within = if end - at < LANES { (1 << (end - at)) - 1 } else { u32::MAX };
                let mut lanes = lanes_at(&turns.map.kinds, at).to_bitmask() & within;
                while lanes != 0 {
                    (waiting[count], count, lanes) =
                        (at as u32 + lanes.trailing_zeros(), count + 1, lanes & (lanes - 1));
                }
                at += LANES;
            }
        }
        turns.chance.shuffle(&mut waiting[..count]);
        for &at in &waiting[..count] {
            turns.take(at as usize);
        }
    }
    while let Some(at) = turns.pushed_aside.pop() {
        turns.take(at as usize);
    }
}

impl Turns<'_> {
    fn take(&mut self, mut at: usize) {
        if self.map.kinds[at] < WAITING {
            return;
        }
        self.map.kinds[at] -= WAITING;
        let mut rules = self.tables.acting[self.cells[at].kind()].as_slice();
        while let [rule, rest @ ..] = rules {
            rules = rest;
            if rule.fits_cell(self.cells[at], self.now)
                && (rule.counts.is_empty() || rule.fits_neighbours(self.map.around(at)))
                && rule.comes_up(self.chance)
                && let Some(other) = self.act(rule, at)
            {
                self.fired[usize::from(rule.number)] += 1;
                match rule.form {
                    Form::TurnsAny if other == at => return,
                    Form::Breeds | Form::TurnsNeighbour | Form::TurnsAny => {}
                    _ => at = other,
                }
            }
        }
    }

    /// Gives the place that was acted upon, unless the action could not be done.
    #[inline(always)]
    fn act(&mut self, rule: &Rule, at: usize) -> Option<usize> {
        let own = Cell { cause: rule.number, ..self.cells[at] };
        let other = match rule.form {
            Form::Moves | Form::Eats | Form::Breeds | Form::TurnsNeighbour => {
                self.neighbour(at, rule.sought.among(self.map.around(at)))?
            }
            Form::MovesTowards | Form::MovesAway => self.neighbour_by_sight(rule, at)?,
            Form::MovesAnywhere => self.vacancy()?,
            Form::TurnsAny => self.map.size.random_place(self.chance),
            _ => at,
        };
        match rule.form {
            Form::Gains => self.cells[at].energy = own.energy.saturating_add(rule.amount),
            Form::Loses => self.cells[at].energy = own.energy.saturating_sub(rule.amount),
            Form::Eats => {
                self.put(at, self.tables.new_cell(GROUND, rule.number, self.now));
                self.put(other, Cell { energy: own.energy.saturating_add(rule.amount), ..own });
            }
            Form::Breeds => {
                self.cells[at].energy -= own.energy / 2;
                self.put(other, Cell { energy: own.energy / 2, since: self.now, ..own });
            }
            Form::TurnsNeighbour | Form::TurnsAny if self.map.holds(other, &rule.first) => {
                self.put(other, self.tables.new_cell(rule.second.only(), rule.number, self.now))
            }
            Form::TurnsNeighbour | Form::TurnsAny => return None,
            _ => {
                let is_waiting = self.map.kinds[other] >= WAITING;
                self.put(at, Cell { cause: rule.number, ..self.cells[other] });
                self.put(other, own);
                if is_waiting {
                    self.map.kinds[at] += WAITING;
                    self.pushed_aside.push(at as u32);
                }
            }
        }
        Some(other)
    }

    #[inline(always)]
    fn put(&mut self, at: usize, cell: Cell) {
        (self.cells[at], self.map.kinds[at]) = (cell, cell.kind() as u8);
        if let Some(vacancies) = &mut self.vacancies
            && cell.kind() == usize::from(GROUND)
        {
            vacancies.add(at);
        }
    }

    #[inline(always)]
    fn neighbour(&mut self, at: usize, ways: u32) -> Option<usize> {
        if ways == 0 { None } else { Some(self.map.neighbour(at, self.chance.one_of(ways))) }
    }

    /// Of the ways that are open, those that end nearest to the nearest thing in sight, or furthest from it.
    #[inline(never)]
    fn neighbour_by_sight(&mut self, rule: &Rule, at: usize) -> Option<usize> {
        let mut ways = rule.sought.among(self.map.around(at));
        if ways != 0
            && let Some([x, y]) = self.map.nearest(at, &rule.first, self.chance)
        {
            let (open, mut best) = (ways, i32::MAX);
            for (direction, [dx, dy]) in self.map.steps.iter().enumerate().filter(|way| open >> way.0 & 1 == 1) {
                let distance = (x - dx) * (x - dx) + (y - dy) * (y - dy);
                let cost = if rule.form == Form::MovesAway { -distance } else { distance };
                if cost <= best {
                    (ways, best) = (if cost < best { 0 } else { ways } | 1 << direction, cost);
                }
            }
        }
        self.neighbour(at, ways)
    }

    #[inline(never)]
    fn vacancy(&mut self) -> Option<usize> {
        let map = &self.map;
        let vacancies = self.vacancies.get_or_insert_with(|| {
            let mut all = Vacancies { places: Vec::new(), is_listed: vec![false; map.kinds.len()] };
            (0..map.kinds.len()).filter(|&at| map.holds(at, &Kinds::GROUND)).for_each(|at| all.add(at));
            all
        });
        while !vacancies.places.is_empty() {
            let at = vacancies.places.swap_remove(self.chance.below(vacancies.places.len())) as usize;
            vacancies.is_listed[at] = false;
            if map.holds(at, &Kinds::GROUND) {
                return Some(at);
            }
        }
        None
    }
}

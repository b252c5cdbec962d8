//! The objects in a dish. Nearly all are islands of touching cells that have been seen before, and are known by a hash.
//! What is left over goes to the `Parter`, which the census uses too.

use crate::analysis::{Cell, Finding, Identity, Kind, Parter};
use crate::engine::Dish;
use crate::pattern::{Pattern, Rect};
use crate::slices::Slices;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::rc::Rc;

pub const PARTING_TIME: u32 = 2;
const MAX_KNOWN: usize = 50_000;
/// Islands that do not repeat are tried alone, and then with all that lies this near, as a shuttle needs its blocks.
const COMPANY: i64 = 16;

pub struct Species {
    pub apgcode: String,
    pub identity: Identity,
    velocity: [f64; 2],
    /// How far its other phases may reach beyond the box of one.
    sway: i64,
}

pub struct Object {
    pub species: Rc<Species>,
    pub area: Rect,
}

struct Island {
    cells: Range<usize>,
    area: Rect,
    hash: u64,
    species: Option<Rc<Species>>,
}

impl Island {
    fn placed_hash(&self) -> u64 {
        self.hash ^ (self.area.x << 32).wrapping_add(self.area.y) as u64
    }
}

pub struct Ash {
    parter: Parter,
    range: i64,
    known: FxHashMap<u64, Option<Rc<Species>>>,
    /// The live cells, island by island.
    cells: Vec<Cell>,
    ends: Vec<usize>,
    islands: Vec<Island>,
    /// The hashes of the islands two generations earlier, each with its place.
    earlier: Vec<u64>,
    pub objects: Vec<Object>,
}

fn area_of(cells: &[Cell]) -> Rect {
    let mut left = i64::MAX;
    let mut top = i64::MAX;
    let mut right = i64::MIN;
    let mut bottom = i64::MIN;
    for &(x, y, _) in cells {
        left = left.min(x);
        top = top.min(y);
        right = right.max(x);
        bottom = bottom.max(y);
    }
    Rect { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

/// The same wherever the cells stand, and in whatever order they are listed.
fn hash_of(cells: &[Cell], area: &Rect) -> u64 {
    let mut hash = 0u64;
    for &(x, y, _) in cells {
        let mut bits = ((x - area.x + 1) << 32 | (y - area.y)) as u64;
        for _ in 0..3 {
            bits = (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        hash = hash.wrapping_add(bits);
    }
    hash
}

/// An object too large for a code is known by its kind and its period, or a still life by its size.
fn species_of(Finding { apgcode, identity, .. }: Finding, population: usize) -> Rc<Species> {
    let apgcode = apgcode.unwrap_or_else(|| match (identity.kind, identity.period.unwrap_or(1)) {
        (Kind::StillLife, _) => format!("ov_s{population}"),
        (kind, period) => format!("ov_{}{period}", if kind == Kind::Spaceship { 'q' } else { 'p' }),
    });
    let period = identity.period.unwrap_or(1);
    let velocity = [identity.dx, identity.dy].map(|distance| distance.unwrap_or(0) as f64 / f64::from(period));
    Rc::new(Species { apgcode, identity, velocity, sway: i64::from(period / 2).min(COMPANY) })
}

impl Ash {
    pub fn new(parter: Parter, range: i64) -> Self {
        let (known, cells, ends, islands, earlier, objects) = Default::default();
        Self { parter, range, known, cells, ends, islands, earlier, objects }
    }

    fn find_islands(&mut self, dish: &mut Dish) {
        self.cells.clear();
        self.ends.clear();
        self.islands.clear();
        dish.find_islands(&mut self.cells, &mut self.ends);
        for &end in &self.ends {
            let cells = self.islands.last().map_or(0, |last| last.cells.end)..end;
            let area = area_of(&self.cells[cells.clone()]);
            self.islands.push(Island { hash: hash_of(&self.cells[cells.clone()], &area), cells, area, species: None });
        }
    }

    /// Runs the dish for `PARTING_TIME`, finds the objects, and tells whether every cell belongs to one.
    pub async fn part(&mut self, dish: &mut Dish, max_period: usize, slices: &Slices) -> bool {
        self.find_islands(dish);
        self.earlier.clear();
        self.earlier.extend(self.islands.iter().map(Island::placed_hash));
        dish.run(PARTING_TIME);
        self.find_islands(dish);
        if self.known.len() > MAX_KNOWN {
            self.known.clear();
        }
        let mut is_disturbed = false;
        for island in &mut self.islands {
            let cells = &self.cells[island.cells.clone()];
            let key = island.hash.wrapping_add(max_period as u64);
            let species = match self.known.get(&key) {
                Some(known) => known.clone(),
                None => {
                    let found = self.parter.object(cells, false, max_period, slices).await;
                    self.known.entry(key).or_insert(found.map(|found| species_of(found, cells.len()))).clone()
                }
            };
            // One that would have been there two generations ago, and was not, is being disturbed by another.
            let is_quiet =
                |species: &Rc<Species>| species.identity.period <= Some(PARTING_TIME) && species.velocity == [0.0; 2];
            let is_new = species.as_ref().is_some_and(is_quiet) && !self.earlier.contains(&island.placed_hash());
            island.species = species.filter(|_| !is_new);
            is_disturbed |= is_new;
        }
        !is_disturbed && self.part_with_company(None, max_period, slices).await
            || self.part_with_company(Some(COMPANY), max_period, slices).await
    }

    async fn part_with_company(&mut self, reach: Option<i64>, max_period: usize, slices: &Slices) -> bool {
        self.objects.clear();
        let leftovers = self.leftovers(reach);
        if leftovers.is_empty() {
            return true;
        }
        let objects = &mut self.objects;
        let mut is_whole = true;
        let mut take = |cells: &[Cell], found: Option<Finding>| match found {
            Some(found) => objects.push(Object { species: species_of(found, cells.len()), area: area_of(cells) }),
            None => is_whole = false,
        };
        self.parter.part(leftovers, max_period, slices, &mut take).await.is_ok() && is_whole
    }

    /// The islands that do not repeat, with those within reach of one. All others are added to the objects.
    pub fn leftovers(&mut self, reach: Option<i64>) -> Pattern {
        let restless = self.islands.iter().filter(|island| island.species.is_none());
        let around: Vec<_> = restless.filter_map(|island| Some(island.area.grown(reach?))).collect();
        let mut cells = Vec::new();
        for Island { cells: own, area, species, .. } in &self.islands {
            match species.clone().filter(|_| around.iter().all(|near| near.shared_with(area).is_none())) {
                Some(species) => self.objects.push(Object { species, area: *area }),
                None => cells.extend_from_slice(&self.cells[own.clone()]),
            }
        }
        if cells.is_empty() { Pattern::default() } else { Pattern::default().with_cells(&cells) }
    }

    /// How soon a ship may come near another object, if one ever does.
    pub fn next_meeting(&self) -> Option<u32> {
        let mut soonest = f64::INFINITY;
        for ship in self.objects.iter().filter(|object| object.species.velocity != [0.0; 2]) {
            for other in &self.objects {
                soonest = soonest.min(ship.meeting(other, 2 * self.range));
            }
        }
        soonest.is_finite().then_some(soonest as u32)
    }
}

impl Object {
    fn meeting(&self, other: &Self, influence: i64) -> f64 {
        let own = self.area;
        let others = other.area;
        let reach = influence + self.species.sway + other.species.sway;
        let mut from = 0.0_f64;
        let mut until = f64::INFINITY;
        let mut along = |axis: usize, offset: i64, own_length: i64, other_length: i64| {
            // Where they keep their distance, these are infinite.
            let speed = self.species.velocity[axis] - other.species.velocity[axis];
            let one = (offset - own_length - reach) as f64 / speed;
            let another = (offset + other_length + reach) as f64 / speed;
            from = from.max(one.min(another));
            until = until.min(one.max(another));
        };
        along(0, others.x - own.x, own.width, others.width);
        along(1, others.y - own.y, own.height, others.height);
        if from < until && self.species.velocity != other.species.velocity { from } else { f64::INFINITY }
    }
}

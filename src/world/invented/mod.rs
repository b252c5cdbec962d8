//! Running an invention as a world. Its kinds, lands and amounts are measures, keys in the legend and brushes, and its
//! sliders are parameters.

mod acting;
mod actions;
mod amounts;
mod becoming;
mod cell;
mod effort;
mod judging;
mod layers;
mod layout;
mod map;
mod measures;
mod names;
mod parameters;
mod prospects;
mod rule;
mod scenery;
mod set;
mod step;
mod tables;

pub use cell::Cell;
pub use measures::unit_of;
pub use names::lasting;

use super::colour::Key;
use super::field::Field;
use super::invention::{Invention, MOST_KINDS, Sort, Successors, Term};
use super::model::Measure;
use super::parameter::{Parameter, Settings};
use crate::format::Decimal;
use crate::message::Message;
use crate::render::Spot;
use crate::slices::Slices;
use cell::{GROUND, NO_CAUSE, PAINTED};
use effort::CellTimes;
use judging::View;
use layers::PARTS;
use map::Map;
use scenery::Scenery;
use std::cell::RefCell;
use std::rc::Rc;
use tables::Tables;

/// How many of the last steps a sentence's firings are remembered for.
const RECENT_STEPS: usize = 10;

pub struct Invented {
    /// As it was written. A world's settings hold its present size and the present values of its sliders.
    pub invention: Invention,
    /// The title, as a world's name is spelt.
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub measures: Vec<Measure>,
    /// What each brush lays. The ground comes last, as a built-in world's eraser does.
    pub brushes: Vec<Term>,
    /// For the settings that were last asked for.
    compiled: RefCell<Option<Rc<Compiled>>>,
}

/// All that depends on the settings.
struct Compiled {
    values: Vec<i64>,
    tables: Tables,
    times: CellTimes,
    scenery: Scenery,
}

impl Invented {
    pub fn new(invention: Invention) -> Self {
        let mut brushes = invention.terms(&[Sort::Kind, Sort::Land, Sort::Amount]);
        brushes.rotate_left(1);
        Self {
            name: invention.world_name(),
            parameters: parameters::declare(&invention),
            measures: measures::measured(&invention).into_iter().map(|it| measures::declare(&invention, it)).collect(),
            brushes,
            compiled: RefCell::default(),
            invention,
        }
    }

    /// The invention with the size and the values that a world has now.
    pub fn as_set(&self, settings: &Settings) -> Invention {
        parameters::as_set(&self.invention, settings)
    }

    fn compiled(&self, settings: &Settings) -> Rc<Compiled> {
        let mut last = self.compiled.borrow_mut();
        last.take_if(|last| last.values != settings.values);
        let compile = || {
            let invention = self.as_set(settings);
            let tables = Tables::new(&invention);
            let times = CellTimes::new(&tables);
            Rc::new(Compiled { values: settings.values.clone(), tables, times, scenery: Scenery::new(&invention) })
        };
        last.get_or_insert_with(compile).clone()
    }

    fn with_view<T>(&self, field: &Field, look: fn(&View) -> T) -> T {
        let tables = &self.compiled(&field.settings).tables;
        let map = &Map::new(&self.invention, field.size, field.cells(), field.layers.lands.clone());
        look(&View { tables, map, cells: field.cells(), layers: &field.layers, now: field.generation as u32 })
    }

    /// About how many times as long as in a built-in world a cell can take.
    pub fn effort(&self) -> u64 {
        effort::effort(&self.invention)
    }

    /// How many milliseconds the next step could take, given the world's present measures.
    pub fn longest_step(&self, field: &Field, measures: &[f64]) -> f64 {
        self.compiled(&field.settings).times.of_step(&measures[..self.invention.kinds.len()])
    }

    pub fn start(&self, field: &mut Field) {
        layout::lay_out(&self.as_set(&field.settings), &self.compiled(&field.settings).tables, field);
    }

    /// With slices it can pause, and the field is no world until it is done.
    pub async fn step(&self, field: &mut Field, slices: Option<&Slices>) {
        let compiled = self.compiled(&field.settings);
        let fired = step::run(&self.invention, &compiled.tables, field, slices).await;
        field.firings.insert(0, fired);
        field.firings.truncate(RECENT_STEPS);
    }

    /// Each sentence's mean firings in the last few steps, and why it can never fire if that is so.
    pub fn review(&self, field: &Field) -> Vec<(Option<f64>, Option<Message>)> {
        let obstacles = self.with_view(field, prospects::obstacles);
        let review = |number: usize| {
            let total: f64 = field.firings.iter().map(|fired| f64::from(fired[number])).sum();
            let obstacle = obstacles.iter().find(|obstacle| usize::from(obstacle.0) == number);
            let steps = field.firings.len();
            ((steps > 0).then(|| total / steps as f64), obstacle.map(|obstacle| obstacle.1.clone()))
        };
        (1..=self.invention.sentences.len()).map(review).collect()
    }

    pub fn is_at_rest(&self, field: &Field) -> bool {
        self.with_view(field, prospects::is_at_rest)
    }

    pub fn main_chart(&self) -> &'static str {
        measures::main_chart(&self.invention)
    }

    pub fn key_of(&self, term: Term) -> Key {
        measures::key_of(&self.invention, term)
    }

    /// The ground's brush takes away the amounts too. An amount's brush adds enough to be seen plainly.
    pub fn paint(&self, laid: Term, field: &mut Field, at: usize) {
        let Compiled { tables, scenery, .. } = &*self.compiled(&field.settings);
        match laid {
            Term::Kind(kind) => {
                layout::lay_kind(tables, field, at, kind, PAINTED);
                *field.cell(at) = tables.with_facing(field.cells::<Cell>()[at], &mut field.chance);
                if kind == GROUND {
                    field.layers.amounts.iter_mut().for_each(|layer| layer[at] = 0);
                }
            }
            Term::Land(land) => layout::lay_land(tables, field, at, land, PAINTED),
            _ => {
                let amount = laid.place();
                let held = &mut field.layers.amounts[amount][at];
                *held = (*held + 4 * scenery.levels[amount]).min(tables.tops[amount]);
            }
        }
    }

    /// For each measure of an earlier version, its place among this one's.
    pub fn measure_places(&self, earlier: &Self, successors: &Successors) -> Vec<Option<usize>> {
        let new = measures::measured(&self.invention);
        let place_of = |(term, kind): measures::Measured| {
            let successor = (successors.of(term)?, kind.and_then(|kind| successors.of(kind)));
            new.iter().position(|&measured| measured == successor)
        };
        measures::measured(&earlier.invention).into_iter().map(place_of).collect()
    }

    /// For each cause in an earlier version, the same cause in this one.
    fn causes_after(&self, earlier: &Invention, successors: &Successors) -> [u8; 256] {
        let texts = |invention: &Invention| Vec::from_iter(invention.sentences.iter().map(|it| invention.sentence(it)));
        // Under the new names, so that a renaming changes no sentence.
        let mut renamed = earlier.clone();
        for old in earlier.terms(&Sort::ALL) {
            if let (Some(new), Some(name)) = (successors.of(old), renamed.name_mut(old)) {
                *name = self.invention.name(new).into();
            }
        }
        let new = texts(&self.invention);
        let mut causes = [NO_CAUSE; 256];
        for (cause, old) in causes[1..].iter_mut().zip(texts(&renamed)) {
            *cause = new.iter().position(|text| *text == old).map_or(NO_CAUSE, |place| place as u8 + 1);
        }
        causes[usize::from(PAINTED)] = PAINTED;
        causes
    }

    /// Carries over the cells of a world that has run under another invention, and has this one's settings by now.
    pub fn adopt(&self, earlier: &Self, successors: &Successors, field: &mut Field) {
        let tables = &self.compiled(&field.settings).tables;
        let causes = self.causes_after(&earlier.invention, successors);
        let old_losses = field.layers.last_losses;
        let kinds: [_; MOST_KINDS] = std::array::from_fn(|kind| successors.of(Sort::Kind.term(kind)).map(Term::place));
        field.layers = field.layers.carried_over(&earlier.invention, &self.invention, field.size);
        field.size.for_each_place(&mut |at| {
            let old = *field.cell::<Cell>(at);
            let kind = kinds[old.kind()];
            // The ground has each trait's first value, which may have changed.
            if kind.is_none_or(|kind| kind == usize::from(GROUND)) {
                layout::lay_kind(tables, field, at, GROUND, NO_CAUSE);
            }
            if let Some(kind) = kind {
                let new = Cell { kind_and_facing: kind as u8, cause: causes[usize::from(old.cause)], ..old };
                *field.cell(at) = new.facing_as(old);
            }
        });
        for (kind, loss) in kinds.into_iter().zip(old_losses) {
            if let Some(kind) = kind {
                field.layers.last_losses[kind] = causes[usize::from(loss)];
            }
        }
        layout::give_facings(tables, field);
        field.firings.clear();
    }

    pub fn measure(&self, field: &Field, values: &mut [f64]) {
        measures::measure(&self.invention, field, values);
    }

    pub fn draw(&self, field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
        let shown_trait = parameters::shown_trait(&self.invention, &field.settings);
        self.compiled(&field.settings).scenery.draw(&self.invention, field, shown_trait, first, stride, spots);
    }

    /// What the number in a spot stands for.
    pub fn emoji(&self, number: u8) -> &str {
        scenery::emoji_of(&self.invention, number)
    }

    /// With lands the ground is drawn as nothing, and a trait's colours take the place of the kinds'.
    pub fn legend(&self, field: &Field) -> Vec<Key> {
        let invention = &self.invention;
        let mut terms = invention.terms(&[Sort::Kind, Sort::Land, Sort::Amount]);
        terms.retain(|&term| term != Term::GROUND || invention.lands.is_empty());
        let mut legend = Vec::new();
        if let Some(place) = parameters::shown_trait(invention, &field.settings) {
            let scale = &invention.traits[place].scale;
            let label = |end| lasting(&format!("{} {}", scale.name, invention.quantity(scale.quantity(end))));
            legend.extend(scenery::trait_keys(scale.bounds().map(label)));
            terms.retain(|term| !matches!(term, Term::Kind(1..)));
        }
        legend.extend(terms.into_iter().map(|term| self.key_of(term)));
        legend
    }

    pub fn describe(&self, field: &Field, at: usize, phrases: &mut Vec<Message>) {
        let invention = &self.invention;
        let cell = field.cells::<Cell>()[at];
        let is_ground = cell.kind() == usize::from(GROUND);
        if !is_ground || invention.lands.is_empty() {
            let name = invention.name(Sort::Kind.term(cell.kind()));
            let age = cell.age(field.generation as u32);
            phrases.push(match cell.energy {
                0 => message!("“{0}”, of age {1}", name, age),
                energy => message!("“{0}”, of age {1}, with energy {2}", name, age, energy),
            });
        }
        for (layer, it) in field.layers.traits.iter().zip(&invention.traits).filter(|_| !is_ground) {
            phrases.push(message!("“{0}”: {1}", it.scale.name, invention.quantity(it.scale.quantity(layer[at]))));
        }
        if let Some(&land) = field.layers.lands.get(at) {
            phrases.push(message!("On “{0}”", invention.name(Term::Land(land))));
        }
        for (layer, amount) in field.layers.amounts.iter().zip(&invention.amounts) {
            let level = Decimal(i64::from(layer[at]) * Decimal::ONE / i64::from(PARTS));
            phrases.push(message!("“{0}”: {1}", amount.name, level));
        }
        if cell.cause == PAINTED {
            phrases.push(message!("Painted by hand"));
        }
    }

    fn sentence_of(&self, cause: u8) -> Option<usize> {
        usize::from(cause).checked_sub(1).filter(|&place| place < self.invention.sentences.len())
    }

    /// The place of the sentence that last changed a cell.
    pub fn cause(&self, field: &Field, at: usize) -> Option<usize> {
        self.sentence_of(field.cells::<Cell>()[at].cause)
    }

    /// The place of the sentence that last took away one of a kind, unless a brush has done so since.
    pub fn last_loss(&self, field: &Field, kind: usize) -> Option<usize> {
        self.sentence_of(*field.layers.last_losses.get(kind)?)
    }
}

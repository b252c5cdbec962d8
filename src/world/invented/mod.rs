//! Running an invention as a world. Each kind is a measure, a key in the legend and a brush, and each slider a parameter.

mod acting;
mod becoming;
mod cell;
mod kinds;
mod layout;
mod map;
mod names;
mod prospects;
mod tables;

pub use cell::Cell;
pub use names::lasting;

use super::colour::Key;
use super::field::{Field, cast};
use super::invention::{Form, Invention, MOST_KINDS, Quantity, Slider};
use super::model::Measure;
use super::parameter::{Parameter, Role, SHARE, Settings};
use crate::format::Decimal;
use crate::message::Message;
use crate::render::{Shape, Spot};
use cell::{GROUND, NO_CAUSE, PAINTED};
use map::Map;
use prospects::Stock;
use std::cell::RefCell;
use std::rc::Rc;
use tables::Tables;

pub const CHART: &str = text!("Cells of each kind");
/// How many of the last steps a sentence's firings are remembered for.
const RECENT_STEPS: usize = 10;
/// A slider has no more stops than this.
const MOST_STOPS: u32 = 200;

pub struct Invented {
    /// As it was written. A world's settings hold its present size and the present values of its sliders.
    pub invention: Invention,
    /// The title, as a world's name is spelt.
    pub name: String,
    /// The sliders, and then the width and the height.
    pub parameters: Vec<Parameter>,
    pub measures: Vec<Measure>,
    /// The tables for the settings that were last asked for.
    compiled: RefCell<(Vec<i64>, Rc<Tables>)>,
}

/// A parameter's value for each 1 of a slider's.
fn scale(slider: &Slider) -> i64 {
    if slider.is_share { 1 } else { Decimal::ONE }
}

fn parameter(slider: &Slider, shapes_start: bool) -> Parameter {
    let [least, most] = slider.bounds();
    let (step, unit) = match most - least {
        span if !slider.is_share => (span.div_ceil(MOST_STOPS), ""),
        span => ([1, 10, 100, 1000].into_iter().find(|step| span <= step * MOST_STOPS).unwrap_or(10_000), SHARE),
    };
    let number = |number: u32| Decimal(i64::from(number) * scale(slider)).value();
    let name = lasting(&slider.name);
    let parameter = Parameter::number(name, number(slider.value), [least, most, step].map(number), unit, [name, ""]);
    Parameter { role: if shapes_start { Role::Layout } else { Role::Run }, ..parameter }
}

impl Invented {
    pub fn new(invention: Invention) -> Self {
        let shapes_start =
            |place| invention.starts.iter().any(|start| start.phrase.quantity == Quantity::Slider(place));
        let sliders = (0..).zip(&invention.sliders).map(|(place, slider)| parameter(slider, shapes_start(place)));
        let sides = [Parameter::width(invention.width.into()), Parameter::height(invention.height.into())];
        let parameters = sliders.chain(sides).collect();
        let measures = invention.kinds.iter().enumerate().map(|(place, kind)| {
            let name = lasting(&kind.name);
            Measure { name, key: Key(name, kind.colour), chart: CHART, is_headcount: place > 0 }
        });
        let name = invention.title.chars().map(|c| if c == ' ' { '-' } else { c.to_ascii_lowercase() }).collect();
        Self { name, parameters, measures: measures.collect(), compiled: RefCell::default(), invention }
    }

    /// The invention with the size and the values that a world has now.
    pub fn as_set(&self, settings: &Settings) -> Invention {
        let mut invention = self.invention.clone();
        for (slider, value) in invention.sliders.iter_mut().zip(&settings.values) {
            slider.set((value / scale(slider)) as u32);
        }
        [invention.width, invention.height] = ["width", "height"].map(|side| settings.number(side) as u32);
        invention
    }

    fn tables(&self, settings: &Settings) -> Rc<Tables> {
        let mut compiled = self.compiled.borrow_mut();
        if compiled.0 != settings.values {
            *compiled = (settings.values.clone(), Rc::new(Tables::new(&self.as_set(settings))));
        }
        compiled.1.clone()
    }

    fn map(&self, field: &Field) -> Map {
        Map::new(&self.invention, field.size, field.cells())
    }

    /// About how many times as long as in a built-in world a cell can take.
    pub fn effort(&self) -> u64 {
        let mut efforts = [0; MOST_KINDS];
        for sentence in self.invention.sentences.iter().filter(|sentence| !sentence.is_off) {
            let looks_around = matches!(sentence.actions[0].form, Form::MovesTowards | Form::MovesAway);
            efforts[sentence.subject.place()] += if looks_around { 12 } else { 1 };
        }
        1 + efforts.into_iter().fold(0, u64::max) / 8
    }

    pub fn start(&self, field: &mut Field) {
        layout::lay_out(&self.as_set(&field.settings), &self.tables(&field.settings), field);
    }

    pub fn step(&self, field: &mut Field) {
        let (tables, mut map, now) = (self.tables(&field.settings), self.map(field), field.generation as u32);
        let (cells, mut fired) = (cast(&mut field.words), vec![0; self.invention.sentences.len() + 1]);
        becoming::become_all(&tables, &mut map, cells, now, &mut field.chance, &mut fired);
        if tables.acting.iter().any(|rules| !rules.is_empty()) {
            acting::act_all(&tables, map, cells, now.wrapping_add(1), &mut field.chance, &mut fired);
        }
        field.firings.insert(0, fired);
        field.firings.truncate(RECENT_STEPS);
    }

    /// Each sentence's mean firings in the last few steps, and why it can never fire if that is so.
    pub fn review(&self, field: &Field) -> Vec<(Option<f64>, Option<Message>)> {
        let stock = Stock::of(&self.map(field), field.cells());
        let mut obstacles = prospects::obstacles(&self.tables(&field.settings), stock, self.invention.neighbours);
        let review = |number: usize| {
            let total: f64 = field.firings.iter().map(|fired| f64::from(fired[number])).sum();
            let obstacle = obstacles.iter().position(|obstacle| usize::from(obstacle.0) == number);
            let steps = field.firings.len();
            ((steps > 0).then(|| total / steps as f64), obstacle.map(|place| obstacles.swap_remove(place).1))
        };
        (1..=self.invention.sentences.len()).map(review).collect()
    }

    pub fn is_at_rest(&self, field: &Field) -> bool {
        prospects::is_at_rest(&self.tables(&field.settings), &self.map(field), field.cells(), field.generation as u32)
    }

    pub fn paint(&self, kind: u8, field: &mut Field, at: usize) {
        *field.cell(at) = self.tables(&field.settings).new_cell(kind, PAINTED, field.generation as u32);
    }

    /// The ground's brush comes last, as a built-in world's eraser does.
    pub fn kind_of_brush(&self, brush: u8) -> u8 {
        (brush + 1) % self.measures.len() as u8
    }

    pub fn brush_of_kind(&self, kind: u8) -> u8 {
        kind.checked_sub(1).unwrap_or(self.measures.len() as u8 - 1)
    }

    /// Carries over the cells of a world that has run under another invention, and has this one's settings by now.
    pub fn adopt(&self, earlier: &Self, field: &mut Field) {
        let (places, tables) = (self.invention.places_of(&earlier.invention), self.tables(&field.settings));
        let texts = |invention: &Invention| Vec::from_iter(invention.sentences.iter().map(|it| invention.sentence(it)));
        // Under the new names, so that a renaming changes no sentence.
        let mut renamed = earlier.invention.clone();
        for (kind, place) in renamed.kinds.iter_mut().zip(places) {
            place.inspect(|&place| kind.name.clone_from(&self.invention.kinds[usize::from(place)].name));
        }
        let (new, mut causes) = (texts(&self.invention), [NO_CAUSE; 256]);
        for (cause, old) in causes[1..].iter_mut().zip(texts(&renamed)) {
            *cause = new.iter().position(|text| *text == old).map_or(NO_CAUSE, |place| place as u8 + 1);
        }
        causes[usize::from(PAINTED)] = PAINTED;
        let ground = tables.new_cell(GROUND, NO_CAUSE, field.generation as u32);
        field.size.for_each_place(&mut |at| {
            let cell = field.cell::<Cell>(at);
            *cell = places[cell.kind()].map_or(ground, |kind| Cell {
                kind,
                cause: causes[usize::from(cell.cause)],
                ..*cell
            });
        });
        field.firings.clear();
    }

    pub fn measure(&self, field: &Field, values: &mut [f64]) {
        // A count for every other cell, so that one addition need not wait for the last.
        let mut counts = [[0u32; MOST_KINDS]; 2];
        let mut cells = field.cells::<Cell>();
        while let [one, other, rest @ ..] = cells {
            counts[0][one.kind()] += 1;
            counts[1][other.kind()] += 1;
            cells = rest;
        }
        // The last place, if there is one left, is in the ring.
        let mut ground = field.size.area() as f64;
        for (kind, value) in values.iter_mut().enumerate().skip(1) {
            *value = (counts[0][kind] + counts[1][kind]).into();
            ground -= *value;
        }
        values[0] = ground;
    }

    pub fn draw(&self, field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
        let mut looks = [Spot::default(); MOST_KINDS];
        for (place, (look, kind)) in (0..).zip(looks.iter_mut().zip(&self.invention.kinds)) {
            *look = Spot { ground: kind.colour, figure: (!kind.emoji.is_empty()).then_some((Shape::Emoji, place)) };
        }
        let cells = field.cells::<Cell>();
        for (index, spot) in spots.iter_mut().enumerate() {
            *spot = looks[cells[first + index * stride].kind()];
        }
    }

    pub fn describe(&self, field: &Field, at: usize, phrases: &mut Vec<Message>) {
        let cell = field.cells::<Cell>()[at];
        let name = self.invention.kinds.get(cell.kind()).map_or("", |kind| &kind.name);
        let age = cell.age(field.generation as u32);
        phrases.push(match cell.energy {
            0 => message!("“{0}”, of age {1}", name, age),
            energy => message!("“{0}”, of age {1}, with energy {2}", name, age, energy),
        });
        if cell.cause == PAINTED {
            phrases.push(message!("Painted by hand"));
        }
    }

    /// The place of the sentence that last changed a cell.
    pub fn cause(&self, field: &Field, at: usize) -> Option<usize> {
        let number = usize::from(field.cells::<Cell>()[at].cause);
        number.checked_sub(1).filter(|&place| place < self.invention.sentences.len())
    }
}

//! Worlds beyond Life: bounded grids with land, seeded chance, sliders and brushes. Each is one file in `models`,
//! or an invention.

mod chance;
mod chart;
mod classic;
mod colour;
mod edit;
mod encode;
mod extinction;
mod field;
mod gallery;
mod headings;
mod invented;
pub mod invention;
mod laws;
mod model;
mod models;
mod noise;
mod painting;
mod parameter;
mod size;
mod stepping;
mod terrain;
mod wording;

pub use chance::Chance;
pub use classic::Classic;
pub use colour::Key;
pub use edit::Edit;
pub use encode::{REPLAY_BUDGET, Recipe};
pub use gallery::{group_of, speed_of, twin_of};
pub use headings::distinct_headings;
pub use invented::{Invented, lasting, unit_of};
pub use laws::Laws;
pub use model::{Model, Tip};
pub use models::MODELS;
pub use painting::Stroke;
pub use parameter::{Kind, Parameter, Role, Setting, Settings};
#[cfg(test)]
pub use size::Size;
pub use stepping::SlowStep;
pub use wording::Wording;

use crate::format::Decimal;
use crate::message::{Error, Message, Result};
use crate::pattern::{Builder, Pattern, Rect};
use crate::render::Spot;
use crate::scan::excerpt;
use chart::Chart;
use field::Field;
use invention::{BLANK, Invention, STARTERS, Translations};
use painting::Painting;
use std::fmt::Write;
use std::rc::Rc;

#[allow(clippy::large_enum_variant, reason = "it is unpacked as soon as it is made")]
pub enum Opened {
    World(World),
    Classic { classic: Classic, pattern: Pattern },
}

/// Starts a world or a classic board. Each setting is a parameter's key and its value as a person would type it.
pub fn open(name: &str, seed: u64, settings: &[(String, String)]) -> Result<Opened> {
    if let Some(classic) = Classic::named(name) {
        let pattern = classic.start(Settings::new(classic.parameters()).with(settings)?.choice("start"), seed);
        return Ok(Opened::Classic { classic, pattern });
    }
    let laws = match STARTERS.iter().chain([&BLANK]).find(|starter| starter.0 == name) {
        Some(starter) => Laws::from(Invention::read(starter.1)?),
        None => Laws::BuiltIn(model_named(name)?),
    };
    World::open(laws, seed, settings).map(Opened::World)
}

fn model_named(name: &str) -> Result<&'static Model> {
    MODELS.iter().copied().find(|model| model.name == name).ok_or_else(|| {
        let built_in = Classic::ALL.iter().map(|classic| classic.name()).chain(MODELS.iter().map(|model| model.name));
        let names = built_in.chain(STARTERS.iter().map(|starter| starter.0)).collect::<Vec<_>>().join(", ");
        error!("There is no world called “{0}”. The worlds are: {1}.", excerpt(name), names)
    })
}

pub fn no_invention() -> Error {
    error!("No invention is open.")
}

impl From<Invention> for Laws {
    fn from(invention: Invention) -> Self {
        Self::Invented(Rc::new(Invented::new(invention)))
    }
}

#[derive(Clone)]
pub struct World {
    pub laws: Laws,
    field: Field,
    first_settings: Settings,
    chart: Chart,
    painting: Painting,
    /// Whether its seed, its first settings and its painting still say everything.
    is_untouched: bool,
}

impl World {
    /// Each setting is a parameter's key and its value as a person would type it.
    pub fn open(laws: Laws, seed: u64, settings: &[(String, String)]) -> Result<Self> {
        let settings = Settings::new(laws.parameters()).with(settings)?;
        Ok(Self::laid_out(laws, seed, settings, 0))
    }

    fn laid_out(laws: Laws, seed: u64, settings: Settings, generation: u64) -> Self {
        let mut field = Field::new(seed, settings.clone(), laws.cell_layout().0, laws.invented().is_none());
        field.generation = generation;
        laws.start(&mut field);
        field.settle();
        let chart = Chart::new(laws.measures().len());
        let painting = Painting::default();
        Self { laws, field, first_settings: settings, chart, painting, is_untouched: true }
    }

    /// A new start from a seed, with the sliders as they now stand but for `changes`.
    pub fn restarted(&self, seed: u64, changes: &[(String, String)], is_painted: bool) -> Result<Self> {
        let mut world = Self::laid_out(self.laws.clone(), seed, self.field.settings.clone().with(changes)?, 0);
        if is_painted {
            world.paint_as(&self.painting);
        }
        Ok(world)
    }

    /// The same start of a starter, with its title and names in the reader's language. Other worlds stay as they are.
    pub fn translated(&self, translations: &Translations) -> Result<Self> {
        let Ok(starter) = self.invention(&[]) else { return Ok(self.clone()) };
        let laws = Laws::from(starter.translated(translations).checked()?);
        let mut settings = Settings::new(laws.parameters());
        for setting in self.colouring() {
            settings.set(setting)?;
        }
        Ok(Self::laid_out(laws, self.seed(), settings, 0))
    }

    pub fn name(&self) -> &str {
        self.laws.name()
    }

    /// With its present size, and its sliders as they now stand but for `changes`.
    pub fn invention(&self, changes: &[(String, String)]) -> Result<Invention> {
        Ok(self.laws.invented().ok_or_else(no_invention)?.as_set(&self.field.settings.clone().with(changes)?))
    }

    /// For each sentence of an invention, how often it has fired in a step lately, and why it never can if that is so.
    pub fn review(&self) -> Vec<(Option<f64>, Option<Message>)> {
        self.laws.invented().map(|invented| invented.review(&self.field)).unwrap_or_default()
    }

    /// The place of the sentence that last changed a cell of an invention.
    pub fn cause(&self, x: i64, y: i64) -> Option<usize> {
        let invented = self.laws.invented().filter(|_| self.rect().contains(x, y))?;
        invented.cause(&self.field, self.field.size.place(x as usize, y as usize))
    }

    /// The place of the sentence that took the last of a kind, which is named by the place of its measure.
    pub fn last_loss(&self, kind: usize) -> Option<usize> {
        self.laws.invented()?.last_loss(&self.field, kind)
    }

    /// Whether no measure can ever change again.
    pub fn is_at_rest(&self) -> bool {
        self.laws.is_at_rest(&self.field)
    }

    pub fn seed(&self) -> u64 {
        self.field.seed
    }

    pub fn generation(&self) -> u64 {
        self.field.generation
    }

    pub fn rect(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.field.size.width as i64, height: self.field.size.height as i64 }
    }

    /// About how much memory a copy takes.
    pub fn bytes(&self) -> usize {
        let records = size_of_val(&self.chart.rows[..]) + size_of_val(&self.painting.marks[..]);
        size_of_val(&self.field.words[..]) + self.field.terrain.bytes() + self.field.layers.bytes() + records
    }

    /// The present value of each parameter, as a person would type it.
    pub fn settings(&self) -> Vec<String> {
        let values = self.laws.parameters().iter().zip(&self.field.settings.values);
        values.map(|(parameter, &value)| parameter.write(value)).collect()
    }

    /// The generation, then each measure.
    fn row(&self) -> Vec<f64> {
        let mut row = vec![0.0; self.laws.measures().len() + 1];
        row[0] = self.generation() as f64;
        self.laws.measure(&self.field, &mut row[1..]);
        row
    }

    pub fn measures(&self) -> Vec<(&'static str, f64)> {
        self.laws.measures().iter().zip(&self.row()[1..]).map(|(measure, &value)| (measure.name, value)).collect()
    }

    /// Generations from one row of the chart to the next.
    pub fn chart_interval(&self) -> u64 {
        self.chart.interval
    }

    /// Rows of a generation and its measures, ending with the present.
    pub fn chart_rows(&self) -> Vec<f64> {
        [&self.chart.rows[..], &self.row()].concat()
    }

    /// For each measure that counts something that can die out, the last generation in which it did.
    pub fn extinctions(&self) -> Vec<Option<u64>> {
        let mut extinctions = self.chart.extinctions.clone();
        chart::observe_row(&mut extinctions, &self.row());
        let all = extinctions.iter().zip(self.laws.measures());
        all.map(|(extinction, measure)| extinction.generation.filter(|_| measure.is_headcount)).collect()
    }

    pub fn csv(&self) -> String {
        let names = self.laws.measures().iter().map(|measure| measure.name);
        let mut csv = distinct_headings(["generation"].into_iter().chain(names)).join(",");
        for (place, &value) in self.chart_rows().iter().enumerate() {
            let separator = if place % self.chart.columns() == 0 { "\n" } else { "," };
            let _ = write!(csv, "{separator}{}", Decimal::nearest(value));
        }
        csv + "\n"
    }

    /// Calls `visit` with a column, a row, and a bit for each living cell among the next 32 of that row.
    fn for_each_life_word(&self, visit: &mut dyn FnMut(usize, usize, u32)) {
        let size = self.field.size;
        let bytes = self.field.cells::<u8>();
        let (cell_bytes, life_byte) = self.laws.cell_layout();
        for y in 0..size.height {
            for x in (0..size.width).step_by(32) {
                let first = size.place(x, y) * cell_bytes + life_byte;
                let mut word = 0;
                let mut bit = 32.min(size.width - x);
                while bit > 0 {
                    bit -= 1;
                    word = word << 1 | u32::from(bytes[first + bit * cell_bytes] != 0);
                }
                visit(x, y, word);
            }
        }
    }

    pub fn population(&self) -> u64 {
        let mut population = 0;
        self.for_each_life_word(&mut |_, _, word| population += u64::from(word.count_ones()));
        population
    }

    /// The living cells.
    pub fn pattern(&self) -> Pattern {
        let mut builder = Builder::new();
        self.for_each_life_word(&mut |x, y, word| {
            // A world is far below the builder's limit on size.
            let _ = builder.bits(x as i64, y as i64, word);
        });
        builder.finish()
    }

    /// Fills a slice with every `stride`th cell from (x, y), all within [`Self::rect`].
    pub fn spot_row(&self, x: i64, y: i64, stride: usize, spots: &mut [Spot]) {
        self.laws.draw(&self.field, self.field.size.place(x as usize, y as usize), stride, spots);
    }

    /// The model's own cell.
    #[cfg(test)]
    pub fn cell_bytes(&self, x: i64, y: i64) -> &[u8] {
        let length = self.laws.cell_layout().0;
        &self.field.cells()[self.field.size.place(x as usize, y as usize) * length..][..length]
    }

    /// A cell's land, if the invention has any, and then its amounts in parts and its traits.
    #[cfg(test)]
    pub fn layers_at(&self, x: i64, y: i64) -> (u8, Vec<u32>, Vec<u32>) {
        let at = self.field.size.place(x as usize, y as usize);
        let layers = &self.field.layers;
        let values = |layers: &[Box<[u32]>]| layers.iter().map(|layer| layer[at]).collect();
        (layers.lands.get(at).copied().unwrap_or(0), values(&layers.amounts), values(&layers.traits))
    }

    pub fn legend(&self) -> Vec<Key> {
        self.laws.legend(&self.field)
    }

    /// Phrases on what is in a cell; none for a place outside the world.
    pub fn describe(&self, x: i64, y: i64) -> Vec<Message> {
        let mut phrases = Vec::new();
        if self.rect().contains(x, y) {
            self.laws.describe(&self.field, self.field.size.place(x as usize, y as usize), &mut phrases);
        }
        phrases
    }
}

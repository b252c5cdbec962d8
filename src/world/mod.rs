//! Worlds beyond Life: bounded grids with land, seeded chance, sliders and brushes. Each is one file in `models`.

mod chance;
mod chart;
mod classic;
mod colour;
mod decimal;
mod edit;
mod encode;
mod field;
mod model;
mod models;
mod noise;
mod parameter;
mod size;
mod terrain;

pub use chance::Chance;
pub use classic::Classic;
pub use colour::Key;
pub use edit::Edit;
pub use encode::{REPLAY_BUDGET, Recipe};
pub use model::{Model, Tip};
pub use models::MODELS;
pub use parameter::{Kind, Parameter, Role, Setting};
#[cfg(test)]
pub use size::Size;

use crate::message::{Message, Result};
use crate::pattern::{Builder, Pattern, Rect};
use crate::render::Spot;
use crate::scan::excerpt;
use chart::Chart;
use decimal::Decimal;
use field::Field;
use parameter::{Settings, list};
use std::fmt::Write;

#[allow(clippy::large_enum_variant, reason = "it is unpacked as soon as it is made")]
pub enum Opened {
    World(World),
    Classic { classic: Classic, pattern: Pattern },
}

/// Starts a world or a classic board. Each setting is a parameter's key and its value as a person would type it.
pub fn open(name: &str, seed: u64, settings: &[(String, String)]) -> Result<Opened> {
    let read = |parameters: &'static [Parameter]| -> Result<Settings> {
        let mut chosen = Settings::new(parameters);
        for (key, value) in settings {
            let place = chosen.find(key)?;
            chosen.values[place] = parameters[place].read(value)?;
        }
        Ok(chosen)
    };
    if let Some(classic) = Classic::named(name) {
        let pattern = classic.start(read(classic.parameters())?.choice("start"), seed);
        return Ok(Opened::Classic { classic, pattern });
    }
    let model = model_named(name)?;
    Ok(Opened::World(World::new(model, seed, read(model.parameters)?)))
}

fn model_named(name: &str) -> Result<&'static Model> {
    MODELS.iter().copied().find(|model| model.name == name).ok_or_else(|| {
        let mut names = Classic::ALL.iter().map(|classic| classic.name()).chain(MODELS.iter().map(|model| model.name));
        error!("There is no world called “{0}”. The worlds are: {1}.", excerpt(name), list(&mut names))
    })
}

#[derive(Clone)]
pub struct World {
    pub model: &'static Model,
    field: Field,
    first_settings: Settings,
    chart: Chart,
    /// Whether its seed and its first settings still say everything.
    is_untouched: bool,
}

impl World {
    fn new(model: &'static Model, seed: u64, settings: Settings) -> Self {
        let mut field = Field::new(seed, settings.clone(), model.cell_bytes);
        (model.start)(&mut field);
        field.settle();
        let chart = Chart::new(model.measures.len());
        Self { model, field, first_settings: settings, chart, is_untouched: true }
    }

    /// A new start from another seed, with the sliders as they now stand.
    pub fn restarted(&self, seed: u64) -> Self {
        Self::new(self.model, seed, self.field.settings.clone())
    }

    pub fn name(&self) -> &'static str {
        self.model.name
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
        size_of_val(&self.field.words[..]) + self.field.terrain.bytes() + size_of_val(&self.chart.rows[..])
    }

    pub fn step(&mut self) {
        // A generation is recorded as it is left, so that its row takes in the edits made during it.
        if self.chart.wants(self.generation()) {
            self.chart.add(&self.row());
        }
        (self.model.step)(&mut self.field);
        self.field.generation += 1;
        self.is_untouched = false;
    }

    /// The present value of each parameter, as a person would type it.
    pub fn settings(&self) -> Vec<String> {
        let values = self.model.parameters.iter().zip(&self.field.settings.values);
        values.map(|(parameter, &value)| parameter.write(value)).collect()
    }

    /// The generation, then each measure.
    fn row(&self) -> Vec<f64> {
        let mut row = vec![0.0; self.model.measures.len() + 1];
        row[0] = self.generation() as f64;
        (self.model.measure)(&self.field, &mut row[1..]);
        row
    }

    pub fn measures(&self) -> Vec<(&'static str, f64)> {
        self.model.measures.iter().zip(&self.row()[1..]).map(|(measure, &value)| (measure.name, value)).collect()
    }

    /// Generations from one row of the chart to the next.
    pub fn chart_interval(&self) -> u64 {
        self.chart.interval
    }

    /// Rows of a generation and its measures, ending with the present.
    pub fn chart_rows(&self) -> Vec<f64> {
        [&self.chart.rows[..], &self.row()].concat()
    }

    pub fn csv(&self) -> String {
        let mut csv =
            self.model.measures.iter().fold(String::from("generation"), |csv, measure| csv + "," + measure.name);
        for (place, &value) in self.chart_rows().iter().enumerate() {
            let separator = if place % (self.model.measures.len() + 1) == 0 { "\n" } else { "," };
            let _ = write!(csv, "{separator}{}", Decimal::nearest(value));
        }
        csv + "\n"
    }

    pub fn population(&self) -> u64 {
        (0..self.field.size.places()).filter(|&at| self.is_alive(at)).count() as u64
    }

    #[inline(always)]
    fn is_alive(&self, at: usize) -> bool {
        self.field.cells::<u8>()[at * self.model.cell_bytes + self.model.life_byte] != 0
    }

    /// The living cells.
    pub fn pattern(&self) -> Pattern {
        let (size, mut builder) = (self.field.size, Builder::new());
        for y in 0..size.height {
            let mut bits = 0;
            for (x, at) in size.row(y).enumerate() {
                bits |= u32::from(self.is_alive(at)) << (x % 32);
                if x % 32 == 31 || x + 1 == size.width {
                    // A world is far below the builder's limit on size.
                    let _ = builder.bits((x & !31) as i64, y as i64, std::mem::take(&mut bits));
                }
            }
        }
        builder.finish()
    }

    /// Fills a slice with every `stride`th cell from (x, y), all within [`Self::rect`].
    pub fn spot_row(&self, x: i64, y: i64, stride: usize, spots: &mut [Spot]) {
        let first = self.field.size.place(x as usize, y as usize);
        for (index, spot) in spots.iter_mut().enumerate() {
            *spot = self.field.terrain.spot(first + index * stride);
        }
        (self.model.draw)(&self.field, first, stride, spots);
    }

    /// The model's own cell.
    #[cfg(test)]
    pub fn cell_bytes(&self, x: i64, y: i64) -> &[u8] {
        let length = self.model.cell_bytes;
        &self.field.cells()[self.field.size.place(x as usize, y as usize) * length..][..length]
    }

    pub fn legend(&self) -> Vec<Key> {
        (self.model.legend)(&self.field)
    }

    /// Phrases on what is in a cell; none for a place outside the world.
    pub fn describe(&self, x: i64, y: i64) -> Vec<Message> {
        let mut phrases = Vec::new();
        if self.rect().contains(x, y) {
            (self.model.describe)(&self.field, self.field.size.place(x as usize, y as usize), &mut phrases);
        }
        phrases
    }
}

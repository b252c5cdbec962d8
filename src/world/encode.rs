//! A world as bytes, for links and saves.
//!
//! Every form begins with its number, the world's name, the version of its rules, the seed, the settings at the start
//! that are not defaults, and the generation. An invention has an empty name, and its text after the version. A recipe
//! goes on with edits, which the reader makes again: none in what is written today, since a history holds them. A snapshot
//! goes on with the whole state, in which an invention's layers follow its cells. Both end with the painting, which in a recipe is yet to be done.

use super::chance::Chance;
use super::chart::{MAX_ROWS, observe_row};
use super::edit::Edit;
use super::extinction::Extinction;
use super::field::Layers;
use super::invented::Invented;
use super::invention::{self, Invention};
use super::laws::Laws;
use super::painting::{Painting, read_stroke};
use super::parameter::{Setting, Settings};
use super::terrain::Ground;
use super::{World, model_named};
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;

const RECIPE: u64 = 1;
/// A snapshot that does not say how far apart the rows of its chart are.
const FIRST_SNAPSHOT: u64 = 2;
/// A snapshot that does not say when each measure last fell to zero.
const SECOND_SNAPSHOT: u64 = 3;
const SNAPSHOT: u64 = 4;
/// The rows in an outline of the chart.
const OUTLINE_ROWS: usize = 128;
/// How much running a link may ask of its reader, in cells visited: about two seconds.
pub const REPLAY_BUDGET: u64 = 200_000_000;
/// The cost of a step, beyond its cells.
const STEP_OVERHEAD: u64 = 512;
const MOST_EDITS: u64 = 20_000;
/// Generations and tallies beyond this cannot come from a real run.
const MAX_COUNT: u64 = 1 << 62;

const CLEAR: u64 = 0;
const SET: u64 = 1;
const FIRST_BRUSH: u64 = 2;

/// What remains to be done to a world that has been read.
pub struct Recipe {
    /// In order, each with its generation.
    pub edits: Vec<(u64, Edit)>,
    pub generation: u64,
}

impl World {
    /// What one step counts against [`REPLAY_BUDGET`].
    pub fn step_cost(&self) -> u64 {
        self.field.size.area() as u64 * self.laws.invented().map_or(1, |invented| invented.effort()) + STEP_OVERHEAD
    }

    /// Without `has_whole_chart`, only an outline of the chart is kept.
    pub fn encode(&self, has_whole_chart: bool) -> Vec<u8> {
        let mut out = Packer::default();
        out.number(if self.is_untouched { RECIPE } else { SNAPSHOT });
        match &self.laws {
            Laws::BuiltIn(model) => drop(out.text(model.name).number(model.version.into())),
            Laws::Invented(invented) => invented.invention.pack(out.text("")),
        }
        write_settings(out.number(self.field.seed), &self.first_settings);
        out.number(self.generation());
        if self.is_untouched {
            out.number(0);
        } else {
            self.write_state(&mut out, if has_whole_chart { MAX_ROWS } else { OUTLINE_ROWS });
        }
        self.painting.write(&mut out);
        out.0
    }

    pub fn decode(bytes: &[u8]) -> Result<(Self, Recipe)> {
        let mut input = Unpacker(bytes);
        let form = input.number()?;
        if !(RECIPE..=SNAPSHOT).contains(&form) {
            return Err(from_newer_version());
        }

        let laws = read_laws(&mut input)?;
        let seed = input.number()?;
        let values = read_settings(&mut input, Settings::new(laws.parameters()))?;
        let generation = input.number_up_to(MAX_COUNT)?;
        let mut world = Self::laid_out(laws, seed, values, 0);
        let mut edits = Vec::new();
        if form == RECIPE {
            edits = world.read_edits(&mut input, generation)?;
        } else {
            world.read_state(&mut input, generation, form)?;
        }
        let painting = Painting::read(&mut input, world.laws.brushes().len(), world.field.size)?;
        if form == RECIPE {
            world.paint_as(&painting);
        } else {
            world.painting = painting;
        }
        Ok((world, Recipe { edits, generation }))
    }

    /// Times and places are each given as a step from the one before.
    fn read_edits(&self, input: &mut Unpacker, last_generation: u64) -> Result<Vec<(u64, Edit)>> {
        if last_generation > REPLAY_BUDGET / self.step_cost() {
            return Err(damaged());
        }
        let mut edits = Vec::new();
        let mut generation = 0;
        let mut pen = [0i32; 2];
        for _ in 0..input.number_up_to(MOST_EDITS)? {
            generation += input.number_up_to(last_generation - generation)?;
            let edit = match input.number_up_to(FIRST_BRUSH + self.laws.brushes().len() as u64 - 1)? {
                CLEAR => Edit::Clear,
                SET => Edit::Set(Setting::read(input).and_then(|setting| self.field.settings.check(setting))?),
                tag => Edit::Paint(read_stroke(input, (tag - FIRST_BRUSH) as u8, &mut pen)?),
            };
            edits.push((generation, edit));
        }
        Ok(edits)
    }

    fn write_state(&self, out: &mut Packer, most_rows: usize) {
        let field = &self.field;
        let cell_bytes = self.laws.cell_layout().0;
        write_settings(out, &field.settings);
        out.0.extend_from_slice(&field.chance.state());
        for tally in field.tallies {
            out.number(tally);
        }
        let mut chart = self.chart.clone();
        chart.thin_to(most_rows);
        out.number(chart.interval);
        out.number((chart.rows.len() / chart.columns()) as u64);
        for value in chart.rows {
            // Swapped, the zero bytes that end a round number cost nothing.
            out.number(value.to_bits().swap_bytes());
        }
        for extinction in chart.extinctions {
            extinction.write(out);
        }
        if self.laws.invented().is_none() {
            field.size.for_each_place(&mut |at| out.0.push(field.ground(at) as u8));
        }
        // Like bytes of all the cells go together, which deflates better.
        let bytes = field.cells::<u8>();
        for byte in 0..cell_bytes {
            field.size.for_each_place(&mut |at| out.0.push(bytes[at * cell_bytes + byte]));
        }
        field.layers.write(field.size, out);
    }

    fn read_state(&mut self, input: &mut Unpacker, generation: u64, form: u64) -> Result<()> {
        let field = &mut self.field;
        let cell_bytes = self.laws.cell_layout().0;
        self.is_untouched = false;
        field.generation = generation;
        field.settings = read_settings(input, Settings::new(self.laws.parameters()))?;
        if field.settings.size() != field.size {
            return Err(damaged());
        }
        field.chance = Chance::from_state(input.take(32)?.try_into().map_err(|_| damaged())?);
        for tally in &mut field.tallies {
            *tally = input.number_up_to(MAX_COUNT)?;
        }
        if form != FIRST_SNAPSHOT {
            self.chart.interval = input.number_up_to(MAX_COUNT)?.max(1);
        }
        for _ in 0..input.number_up_to(MAX_ROWS as u64)? as usize * self.chart.columns() {
            self.chart.rows.push(f64::from_bits(input.number()?.swap_bytes()));
        }
        if form > SECOND_SNAPSHOT {
            for extinction in &mut self.chart.extinctions {
                *extinction = Extinction::read(input)?;
            }
        } else {
            for row in self.chart.rows.chunks_exact(self.chart.columns()) {
                observe_row(&mut self.chart.extinctions, row);
            }
        }
        let size = field.size;
        if self.laws.invented().is_none() {
            for y in 0..size.height {
                for (at, &ground) in size.row(y).zip(input.take(size.width)?) {
                    field.set_ground(at, *Ground::ALL.get(usize::from(ground)).ok_or_else(damaged)?);
                }
            }
        }
        field.settle();
        for byte in 0..cell_bytes {
            for y in 0..size.height {
                for (at, &value) in size.row(y).zip(input.take(size.width)?) {
                    *field.cell(at * cell_bytes + byte) = value;
                }
            }
        }
        if let Some(invented) = self.laws.invented() {
            field.layers = Layers::read(&invented.invention, size, input)?;
        }
        Ok(())
    }
}

fn read_laws(input: &mut Unpacker) -> Result<Laws> {
    let model = match input.text()? {
        "" => return Invention::unpack(input).map(Laws::from),
        name => model_named(name)?,
    };
    match input.number()? {
        version if version == u64::from(model.version) => Ok(Laws::BuiltIn(model)),
        version => Err(error!(
            "This was saved under version {0} of the rules of “{1}”, and would run differently under version {2}.",
            version, model.name, model.version
        )),
    }
}

impl Invented {
    /// What one step counts against [`REPLAY_BUDGET`], at the size that it names.
    pub fn step_cost(&self) -> u64 {
        u64::from(self.invention.width * self.invention.height) * self.effort() + STEP_OVERHEAD
    }
}

impl Invention {
    pub fn pack(&self, out: &mut Packer) {
        out.number(invention::VERSION.into()).text(&self.text());
    }

    pub fn unpack(input: &mut Unpacker) -> Result<Self> {
        if !(1..=invention::VERSION.into()).contains(&input.number()?) {
            return Err(from_newer_version());
        }
        Self::read(input.text()?).map_err(|_| damaged())
    }
}

fn from_newer_version() -> crate::Error {
    error!("This world was saved by a newer version of Vivarium.")
}

/// Only those that are not defaults.
fn write_settings(out: &mut Packer, Settings { parameters, values }: &Settings) {
    let changed = (0..values.len()).filter(|&place| values[place] != parameters[place].default);
    out.number(changed.clone().count() as u64);
    changed.for_each(|parameter| Setting { parameter, value: values[parameter] }.write(out));
}

fn read_settings(input: &mut Unpacker, mut values: Settings) -> Result<Settings> {
    for _ in 0..input.number()? {
        values.set(Setting::read(input)?)?;
    }
    Ok(values)
}

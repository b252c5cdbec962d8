//! A world as bytes, for links and saves.
//!
//! Every form begins with its number, the world's name, the version of its rules, the seed, the settings at the start
//! that are not defaults, and the generation. A recipe goes on with edits, which the reader makes again: none in what is
//! written today, since a history holds them. A snapshot goes on with the whole state.

use super::chance::Chance;
use super::chart::MAX_ROWS;
use super::edit::Edit;
use super::parameter::{Setting, Settings};
use super::terrain::Ground;
use super::{World, model_named};
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;

const RECIPE: u64 = 1;
/// A snapshot that does not say how far apart the rows of its chart are.
const FIRST_SNAPSHOT: u64 = 2;
const SNAPSHOT: u64 = 3;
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
        self.field.size.area() as u64 + STEP_OVERHEAD
    }

    /// Without `has_whole_chart`, only an outline of the chart is kept.
    pub fn encode(&self, has_whole_chart: bool) -> Vec<u8> {
        let mut out = Packer::default();
        out.number(if self.is_untouched { RECIPE } else { SNAPSHOT });
        out.text(self.name()).number(self.model.version.into()).number(self.field.seed);
        write_settings(&mut out, &self.first_settings);
        out.number(self.generation());
        if self.is_untouched {
            out.number(0);
        } else {
            self.write_state(&mut out, if has_whole_chart { MAX_ROWS } else { OUTLINE_ROWS });
        }
        out.0
    }

    pub fn decode(bytes: &[u8]) -> Result<(Self, Recipe)> {
        let mut input = Unpacker(bytes);
        let form = input.number()?;
        if !(RECIPE..=SNAPSHOT).contains(&form) {
            return Err(error!("This world was saved by a newer version of Vivarium."));
        }

        let model = model_named(input.text()?)?;
        let version = input.number()?;
        if version != u64::from(model.version) {
            return Err(error!(
                "This was saved under version {0} of the rules of “{1}”, and would run differently under version {2}.",
                version, model.name, model.version
            ));
        }
        let seed = input.number()?;
        let values = read_settings(&mut input, Settings::new(model.parameters))?;
        let generation = input.number_up_to(MAX_COUNT)?;
        let (mut world, mut edits) = (Self::new(model, seed, values), Vec::new());
        if form == RECIPE {
            edits = world.read_edits(&mut input, generation)?;
        } else {
            world.read_state(&mut input, generation, form)?;
        }
        if input.0.is_empty() { Ok((world, Recipe { edits, generation })) } else { Err(damaged()) }
    }

    /// Times and places are each given as a step from the one before.
    fn read_edits(&self, input: &mut Unpacker, last_generation: u64) -> Result<Vec<(u64, Edit)>> {
        if last_generation > REPLAY_BUDGET / self.step_cost() {
            return Err(damaged());
        }
        let (mut edits, mut generation, mut pen) = (Vec::new(), 0, [0i32; 2]);
        let mut point = |input: &mut Unpacker| -> Result<[i32; 2]> {
            pen = [pen[0].wrapping_add(input.signed()? as i32), pen[1].wrapping_add(input.signed()? as i32)];
            Ok(pen)
        };
        for _ in 0..input.number_up_to(MOST_EDITS)? {
            generation += input.number_up_to(last_generation - generation)?;
            let edit = match input.number_up_to(FIRST_BRUSH + self.model.brushes.len() as u64 - 1)? {
                CLEAR => Edit::Clear,
                SET => Edit::Set(Setting::read(input).and_then(|setting| self.field.settings.check(setting))?),
                tag => {
                    let (brush, size) = ((tag - FIRST_BRUSH) as u8, input.number_up_to(255)? as u8);
                    Edit::Paint { brush, size, from: point(input)?, to: point(input)? }
                }
            };
            edits.push((generation, edit));
        }
        Ok(edits)
    }

    fn write_state(&self, out: &mut Packer, most_rows: usize) {
        let (field, cell_bytes) = (&self.field, self.model.cell_bytes);
        write_settings(out, &field.settings);
        out.0.extend_from_slice(&field.chance.state());
        for tally in field.tallies {
            out.number(tally);
        }
        let mut chart = self.chart.clone();
        chart.thin_to(most_rows);
        out.number(chart.interval);
        out.number((chart.rows.len() / (self.model.measures.len() + 1)) as u64);
        for value in chart.rows {
            // Swapped, the zero bytes that end a round number cost nothing.
            out.number(value.to_bits().swap_bytes());
        }
        field.size.for_each_place(&mut |at| out.0.push(field.ground(at) as u8));
        // Like bytes of all the cells go together, which deflates better.
        let bytes = field.cells::<u8>();
        for byte in 0..cell_bytes {
            field.size.for_each_place(&mut |at| out.0.push(bytes[at * cell_bytes + byte]));
        }
    }

    fn read_state(&mut self, input: &mut Unpacker, generation: u64, form: u64) -> Result<()> {
        let (field, cell_bytes) = (&mut self.field, self.model.cell_bytes);
        self.is_untouched = false;
        field.generation = generation;
        field.settings = read_settings(input, Settings::new(self.model.parameters))?;
        let size_of = |values: &Settings| [values.number("width"), values.number("height")];
        if size_of(&field.settings) != size_of(&self.first_settings) {
            return Err(damaged());
        }
        field.chance = Chance::from_state(input.take(32)?.try_into().map_err(|_| damaged())?);
        for tally in &mut field.tallies {
            *tally = input.number_up_to(MAX_COUNT)?;
        }
        if form != FIRST_SNAPSHOT {
            self.chart.interval = input.number_up_to(MAX_COUNT)?.max(1);
        }
        for _ in 0..input.number_up_to(MAX_ROWS as u64)? as usize * (self.model.measures.len() + 1) {
            self.chart.rows.push(f64::from_bits(input.number()?.swap_bytes()));
        }
        let size = field.size;
        for y in 0..size.height {
            for (at, &ground) in size.row(y).zip(input.take(size.width)?) {
                field.set_ground(at, *Ground::ALL.get(usize::from(ground)).ok_or_else(damaged)?);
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
        Ok(())
    }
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

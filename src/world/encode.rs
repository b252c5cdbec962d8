//! A world as bytes, for links and saves.
//!
//! Both forms begin with the form's number, the world's name, the version of its rules, the seed, the settings at the
//! start that are not defaults, and the generation. A recipe goes on with the journal, which the reader replays: a
//! few bytes an edit, whatever the world's size. When that would take too long, a snapshot goes on with the state.
//! Numbers are LEB128, zigzagged where they can be negative.

use super::chance::Chance;
use super::edit::{Action, REPLAY_BUDGET};
use super::parameter::Settings;
use super::terrain::Ground;
use super::{World, model_named};
use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;

const RECIPE: u64 = 1;
const SNAPSHOT: u64 = 2;
/// A snapshot keeps only an outline of the chart.
const SNAPSHOT_ROWS: usize = 128;
/// Generations and tallies beyond this cannot come from a real run.
const MAX_COUNT: u64 = 1 << 62;

const CLEAR: u64 = 0;
const SET: u64 = 1;
const FIRST_BRUSH: u64 = 2;

impl World {
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Packer::default();
        out.number(if self.journal.is_some() { RECIPE } else { SNAPSHOT });
        out.text(self.name());
        out.number(self.model.version.into());
        out.number(self.field.seed);
        out.settings(&self.first_settings);
        out.number(self.generation());
        match &self.journal {
            Some(journal) => out.actions(&journal.actions),
            None => self.write_state(&mut out),
        }
        out.0
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let mut input = Unpacker(bytes);
        let form = input.number()?;
        if form != RECIPE && form != SNAPSHOT {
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
        let settings = input.settings(Settings::new(model.parameters))?;
        let generation = input.number_up_to(MAX_COUNT)?;
        let mut world = Self::new(model, seed, settings);
        if form == RECIPE {
            world.replay(&mut input, generation)?;
        } else {
            world.read_state(&mut input, generation)?;
        }
        if input.0.is_empty() { Ok(world) } else { Err(damaged()) }
    }

    fn replay(&mut self, input: &mut Unpacker, generation: u64) -> Result<()> {
        if generation > REPLAY_BUDGET / self.field.size.area() as u64 {
            return Err(damaged());
        }
        let mut pen = [0; 2];
        for _ in 0..input.number()? {
            self.replay_steps(input.number_up_to(generation - self.generation())?)?;
            let action = match input.number_up_to(FIRST_BRUSH + self.model.brushes.len() as u64 - 1)? {
                CLEAR => Action::Clear,
                SET => {
                    let (parameter, value) = input.setting(&self.field.settings)?;
                    Action::Set { parameter, value }
                }
                tag => Action::Paint {
                    brush: (tag - FIRST_BRUSH) as u8,
                    size: input.number_up_to(255)? as u8,
                    from: input.point(&mut pen)?,
                    to: input.point(&mut pen)?,
                },
            };
            self.act(action);
        }
        self.replay_steps(generation - self.generation())
    }

    /// A true recipe stays within the budget, and so keeps its journal to the end.
    fn replay_steps(&mut self, mut steps: u64) -> Result<()> {
        while self.journal.is_some() {
            if steps == 0 {
                return Ok(());
            }
            self.step();
            steps -= 1;
        }
        Err(damaged())
    }

    fn write_state(&self, out: &mut Packer) {
        let (field, cell_bytes) = (&self.field, self.model.cell_bytes);
        out.settings(&field.settings);
        out.0.extend_from_slice(&field.chance.state());
        for tally in field.tallies {
            out.number(tally);
        }
        let mut history = self.history.clone();
        history.thin_to(SNAPSHOT_ROWS);
        out.number((history.rows.len() / (self.model.measures.len() + 1)) as u64);
        for value in history.rows {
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

    fn read_state(&mut self, input: &mut Unpacker, generation: u64) -> Result<()> {
        let (field, cell_bytes) = (&mut self.field, self.model.cell_bytes);
        self.journal = None;
        field.generation = generation;
        field.settings = input.settings(Settings::new(self.model.parameters))?;
        let size_of = |settings: &Settings| [settings.number("width"), settings.number("height")];
        if size_of(&field.settings) != size_of(&self.first_settings) {
            return Err(damaged());
        }
        field.chance = Chance::from_state(input.take(32)?.try_into().map_err(|_| damaged())?);
        for tally in &mut field.tallies {
            *tally = input.number_up_to(MAX_COUNT)?;
        }
        for _ in 0..input.number_up_to(SNAPSHOT_ROWS as u64)? as usize * (self.model.measures.len() + 1) {
            self.history.rows.push(f64::from_bits(input.number()?.swap_bytes()));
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

impl Packer {
    fn setting(&mut self, parameter: usize, value: i64) {
        self.number(parameter as u64);
        self.signed(value);
    }

    fn settings(&mut self, Settings { parameters, values }: &Settings) {
        let changed = (0..values.len()).filter(|&place| values[place] != parameters[place].default);
        self.number(changed.clone().count() as u64);
        changed.for_each(|place| self.setting(place, values[place]));
    }

    /// Times and places are each given as a step from the one before.
    fn actions(&mut self, actions: &[(u64, Action)]) {
        self.number(actions.len() as u64);
        let (mut previous, mut pen) = (0, [0; 2]);
        for &(generation, action) in actions {
            self.number(generation - std::mem::replace(&mut previous, generation));
            match action {
                Action::Clear => {
                    self.number(CLEAR);
                }
                Action::Set { parameter, value } => {
                    self.number(SET);
                    self.setting(parameter, value);
                }
                Action::Paint { brush, size, from, to } => {
                    self.number(FIRST_BRUSH + u64::from(brush));
                    self.number(size.into());
                    for point in [from, to] {
                        self.signed(point[0].wrapping_sub(pen[0]).into());
                        self.signed(point[1].wrapping_sub(pen[1]).into());
                        pen = point;
                    }
                }
            }
        }
    }
}

impl<'a> Unpacker<'a> {
    fn point(&mut self, pen: &mut [i32; 2]) -> Result<[i32; 2]> {
        *pen = [pen[0].wrapping_add(self.signed()? as i32), pen[1].wrapping_add(self.signed()? as i32)];
        Ok(*pen)
    }

    fn setting(&mut self, settings: &Settings) -> Result<(usize, i64)> {
        let (parameter, value) = (self.number_up_to(settings.values.len() as u64 - 1)? as usize, self.signed()?);
        if settings.parameters[parameter].allows(value) { Ok((parameter, value)) } else { Err(damaged()) }
    }

    fn settings(&mut self, mut settings: Settings) -> Result<Settings> {
        for _ in 0..self.number()? {
            let (parameter, value) = self.setting(&settings)?;
            settings.values[parameter] = value;
        }
        Ok(settings)
    }
}

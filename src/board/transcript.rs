//! The text of every generation of a run, as `vivarium world` and `vivarium run --each` print it.

use super::state::Board;
use crate::clock::Deadline;
use crate::message::Result;
use crate::pattern::{Pattern, Rect, Run};
use crate::sim::Sim;
use crate::world::distinct_headings;
use std::fmt::Write;

/// A part of the text ends once it is this long, so that a slow reader never fills the memory.
const PART_BYTES: usize = 1 << 16;
const MOST_GRID_CELLS: i64 = 1 << 24;

enum Form {
    /// CSV, with a row for each generation.
    Measures,
    /// Every cell of the grid as the character of its state, with an empty line between generations.
    Grid { grid: Rect, characters: Vec<char> },
}

/// It runs a copy of the board, and keeps no history.
pub struct Transcript {
    sim: Sim,
    form: Form,
    steps: u64,
    /// How many generations are in the parts that have been handed out.
    written: u64,
}

impl Board {
    /// Of the present generation, and so many more.
    pub(crate) fn transcribe_measures(&self, steps: u64) -> Transcript {
        self.transcribe(Form::Measures, steps)
    }

    /// `characters` has one for each state.
    pub(crate) fn transcribe_grid(&self, characters: &str, steps: u64) -> Result<Transcript> {
        let rule = self.document.moment().cells()?.rule;
        let grid = rule.grid.rect().filter(|grid| grid.width.saturating_mul(grid.height) <= MOST_GRID_CELLS);
        let grid = grid.ok_or_else(|| {
            error!(
                "Printing every cell needs a bounded grid of at most {0} cells, as in B3/S23:T30,20.",
                MOST_GRID_CELLS
            )
        })?;
        let characters = Vec::from_iter(characters.chars());
        if characters.len() != usize::from(rule.states()) {
            return Err(error!("Give {0} characters, one for each state, with the dead one first.", rule.states()));
        }
        Ok(self.transcribe(Form::Grid { grid, characters }, steps))
    }

    fn transcribe(&self, form: Form, steps: u64) -> Transcript {
        Transcript { sim: Sim::new(self.document.moment(), self.options), form, steps, written: 0 }
    }
}

impl Transcript {
    /// The next one or more generations. There is nothing after the last.
    pub fn next_part(&mut self, deadline: &Deadline) -> Result<Option<String>> {
        let mut text = String::new();
        while self.written <= self.steps {
            if self.written > 0 {
                let next = self.sim.generation() + 1u8;
                self.sim.advance_to(&next, &Deadline::never())?;
            }
            self.write_generation(&mut text)?;
            self.written += 1;
            if text.len() >= PART_BYTES || deadline.has_passed() {
                break;
            }
        }
        Ok((!text.is_empty()).then_some(text))
    }

    pub fn steps_done(&self) -> u64 {
        self.written.saturating_sub(1)
    }

    fn write_generation(&self, text: &mut String) -> Result<()> {
        let moment = self.sim.moment();
        let is_first = self.written == 0;
        match &self.form {
            Form::Measures => {
                let measures = moment.measures();
                if is_first {
                    let names = ["generation"].into_iter().chain(measures.iter().map(|&(name, _)| name));
                    let _ = writeln!(text, "{}", distinct_headings(names).join(","));
                }
                let _ = write!(text, "{}", moment.generation());
                for (_, value) in measures {
                    write_measure(text, value);
                }
                text.push('\n');
                Ok(())
            }
            Form::Grid { grid, characters } => {
                if !is_first {
                    text.push('\n');
                }
                write_grid(text, &moment.pattern(), grid, characters)
            }
        }
    }
}

/// Most measures are counts, and an integer is written several times as fast as a float.
fn write_measure(text: &mut String, value: f64) {
    let count = value as u64;
    let _ = if count as f64 == value { write!(text, ",{count}") } else { write!(text, ",{value}") };
}

/// Most cells are dead, so those are copied from a dead row many at a time.
fn write_grid(text: &mut String, pattern: &Pattern, grid: &Rect, characters: &[char]) -> Result<()> {
    let dead_row = characters[0].to_string().repeat(grid.width as usize) + "\n";
    let offset_of = |x: i64| (x - grid.x) as usize * characters[0].len_utf8();
    let mut row = grid.y;
    let mut offset = 0;
    let mut write_dead_up_to = |text: &mut String, run: Run| {
        while row < run.y {
            text.push_str(&dead_row[offset..]);
            row += 1;
            offset = 0;
        }
        text.push_str(&dead_row[offset..offset_of(run.x)]);
        offset = offset_of(run.x + run.length);
    };
    pattern.inside(grid).for_each_run(&mut |run| {
        write_dead_up_to(text, run);
        for _ in 0..run.length {
            text.push(characters[usize::from(run.state)]);
        }
        Ok(())
    })?;
    write_dead_up_to(text, Run { x: grid.x, y: grid.y + grid.height, length: 0, state: 0 });
    Ok(())
}

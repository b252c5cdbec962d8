//! What a world's file declares. The page builds its card, sliders, brushes, legend and charts from this.

use super::colour::Key;
use super::field::Field;
use super::parameter::Parameter;
use crate::message::Message;
use crate::render::Spot;

pub struct Model {
    pub name: &'static str,
    /// Links replay the rules, so this must go up with any change to what a seed gives, defaults included.
    pub version: u8,
    pub title: &'static str,
    pub summary: &'static str,
    pub how_it_works: &'static str,
    pub try_this: &'static [&'static str],
    pub steps_per_second: u32,
    /// The generation at which the world sits for its picture.
    pub portrait_generation: u32,
    /// These must include `width` and `height`.
    pub parameters: &'static [Parameter],
    pub brushes: &'static [Brush],
    pub measures: &'static [Measure],
    /// The title of the chart that shows the world's point.
    pub main_chart: &'static str,
    /// The size of the model's own cell: a multiple of 4, in which all zeros means empty. A link can hold any bits
    /// there, and none may cause a panic.
    pub cell_bytes: usize,
    /// Lays out generation 0.
    pub start: fn(&mut Field),
    pub step: fn(&mut Field),
    /// Whether no measure can ever change again, so that an experiment's run can end.
    pub is_at_rest: fn(&Field) -> bool,
    /// Removes what lives or moves, and leaves the land.
    pub clear: fn(&mut Field, usize),
    /// Fills in a value for each of `measures`, which come as zeros.
    pub measure: fn(&Field, &mut [f64]),
    /// The place in a cell of a byte that is not 0 when the cell counts as alive.
    pub life_byte: usize,
    /// Draws on a row of the bare land, whose entries stand for every so many cells from a place onwards.
    pub draw: fn(&Field, usize, usize, &mut [Spot]),
    pub legend: fn(&Field) -> Vec<Key>,
    /// Adds phrases on what is in a cell.
    pub describe: fn(&Field, usize, &mut Vec<Message>),
}

pub struct Brush {
    pub key: Key,
    pub tip: Tip,
    pub paint: fn(&mut Field, usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tip {
    /// Covers all that it touches.
    Solid,
    /// Covers some of it, when it is wider than a cell.
    Sprinkling,
    /// Marks one cell where it is pressed, whatever the size.
    Stamp,
}

impl Brush {
    pub const fn solid(key: Key, paint: fn(&mut Field, usize)) -> Self {
        Self { key, tip: Tip::Solid, paint }
    }

    pub const fn sprinkling(key: Key, paint: fn(&mut Field, usize)) -> Self {
        Self { key, tip: Tip::Sprinkling, paint }
    }

    pub const fn stamp(key: Key, paint: fn(&mut Field, usize)) -> Self {
        Self { key, tip: Tip::Stamp, paint }
    }
}

pub struct Measure {
    /// Its name in `status()` and in CSV.
    pub name: &'static str,
    pub key: Key,
    /// Measures with the same title here share a chart. With none, it is only in the data.
    pub chart: &'static str,
    /// Whether it counts something that can die out, which is worth telling.
    pub is_headcount: bool,
}

impl Measure {
    pub const fn charted(name: &'static str, key: Key, chart: &'static str) -> Self {
        Self { name, key, chart, is_headcount: false }
    }

    pub const fn headcount(name: &'static str, key: Key, chart: &'static str) -> Self {
        Self { name, key, chart, is_headcount: true }
    }

    pub const fn uncharted(name: &'static str, label: &'static str) -> Self {
        Self { name, key: Key(label, 0), chart: "", is_headcount: false }
    }
}

/// `part` over `whole`, or 0 where there is nothing to divide.
pub fn ratio(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// A byte as a percentage of 255.
pub fn percent(byte: u8) -> u32 {
    (u32::from(byte) * 100 + 127) / 255
}

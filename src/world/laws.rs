//! What a world goes by: a built-in model, or an invention.

use super::colour::Key;
use super::field::Field;
use super::invented::{self, Invented};
use super::invention::Term;
use super::model::{Measure, Model, Tip};
use super::parameter::Parameter;
use super::wording::Wording;
use crate::message::Message;
use crate::render::Spot;
use std::mem::offset_of;
use std::rc::Rc;

/// Where a method has no comment, the field of [`Model`] with its name has one.
#[derive(Clone)]
pub enum Laws {
    BuiltIn(&'static Model),
    Invented(Rc<Invented>),
}

impl Laws {
    pub fn invented(&self) -> Option<&Invented> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Invented(invented) => Some(invented),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(model) => model.name,
            Self::Invented(invented) => &invented.name,
        }
    }

    pub fn parameters(&self) -> &[Parameter] {
        match self {
            Self::BuiltIn(model) => model.parameters,
            Self::Invented(invented) => &invented.parameters,
        }
    }

    pub fn measures(&self) -> &[Measure] {
        match self {
            Self::BuiltIn(model) => model.measures,
            Self::Invented(invented) => &invented.measures,
        }
    }

    pub fn brushes(&self) -> Vec<(Key, Tip)> {
        match self {
            Self::BuiltIn(model) => model.brushes.iter().map(|brush| (brush.key, brush.tip)).collect(),
            Self::Invented(invented) => {
                invented.brushes.iter().map(|&laid| (invented.key_of(laid), Tip::Solid)).collect()
            }
        }
    }

    /// The bytes of a cell, and the place among them of one that is not 0 when the cell counts as alive.
    pub fn cell_layout(&self) -> (usize, usize) {
        match self {
            Self::BuiltIn(model) => (model.cell_bytes, model.life_byte),
            Self::Invented(_) => (size_of::<invented::Cell>(), offset_of!(invented::Cell, kind_and_facing)),
        }
    }

    pub fn start(&self, field: &mut Field) {
        match self {
            Self::BuiltIn(model) => (model.start)(field),
            Self::Invented(invented) => invented.start(field),
        }
    }

    pub fn is_at_rest(&self, field: &Field) -> bool {
        match self {
            Self::BuiltIn(model) => (model.is_at_rest)(field),
            Self::Invented(invented) => invented.is_at_rest(field),
        }
    }

    pub fn paint(&self, brush: u8, field: &mut Field, at: usize) {
        match self {
            Self::BuiltIn(model) => (model.brushes[usize::from(brush)].paint)(field, at),
            Self::Invented(invented) => invented.paint(invented.brushes[usize::from(brush)], field, at),
        }
    }

    pub fn clear(&self, field: &mut Field, at: usize) {
        match self {
            Self::BuiltIn(model) => (model.clear)(field, at),
            Self::Invented(invented) => invented.paint(Term::GROUND, field, at),
        }
    }

    pub fn measure(&self, field: &Field, values: &mut [f64]) {
        match self {
            Self::BuiltIn(model) => (model.measure)(field, values),
            Self::Invented(invented) => invented.measure(field, values),
        }
    }

    /// Fills a row whose entries stand for every `stride`th cell from a place onwards.
    pub fn draw(&self, field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
        match self {
            Self::BuiltIn(model) => {
                for (index, spot) in spots.iter_mut().enumerate() {
                    *spot = field.terrain.spot(first + index * stride);
                }
                (model.draw)(field, first, stride, spots);
            }
            Self::Invented(invented) => invented.draw(field, first, stride, spots),
        }
    }

    pub fn legend(&self, field: &Field) -> Vec<Key> {
        match self {
            Self::BuiltIn(model) => (model.legend)(field),
            Self::Invented(invented) => invented.legend(field),
        }
    }

    pub fn describe(&self, field: &Field, at: usize, phrases: &mut Vec<Message>) {
        match self {
            Self::BuiltIn(model) => (model.describe)(field, at, phrases),
            Self::Invented(invented) => invented.describe(field, at, phrases),
        }
    }
}

impl Wording {
    pub fn of(text: &'static str, laws: &Laws) -> Self {
        if laws.invented().is_some() { Self::Own { own: text.into() } } else { Self::Marked(text) }
    }

    pub fn title_of(laws: &Laws) -> Self {
        match laws {
            Laws::BuiltIn(model) => Self::Marked(model.title),
            Laws::Invented(invented) => Self::Own { own: invented.invention.title.clone() },
        }
    }
}

//! The worlds, in the order of the Worlds panel.

mod evolution;
mod habitat;
mod pollution;
mod predators;
mod rumour;

use super::Model;

pub static MODELS: &[&Model] =
    &[&habitat::MODEL, &predators::MODEL, &evolution::MODEL, &pollution::MODEL, &rumour::MODEL];

pub use kit::ERASER;

/// What a world's file builds on.
mod kit {
    pub use crate::format::Decimal;
    pub use crate::message::Message;
    pub use crate::render::{Shape, Spot};
    pub use crate::world::chance::{Chance, Odds};
    pub use crate::world::colour::{Key, blend};
    pub use crate::world::field::{Field, cast};
    pub use crate::world::model::{Brush, Measure, Model, percent, ratio};
    pub use crate::world::noise::{fractal, hash};
    pub use crate::world::parameter::{PackedRule, Parameter, SHARE};
    pub use crate::world::terrain::{Ground, PER_CELL, dampness};
    pub use bytemuck::{Pod, Zeroable};
    pub use std::mem::offset_of;

    pub const FOOD: Key = Key(text!("Food"), 0xff6fae);
    pub const ERASER: Key = Key(text!("Eraser"), Ground::Plain.key().1);

    /// The parameter that [`Field::shape_land`] reads.
    pub const fn lakes(default: f64) -> Parameter {
        Parameter::share("water", default, 0.6, [text!("Lakes"), text!("How much of the map is water.")]).at_start()
    }

    pub const fn deserts(default: f64) -> Parameter {
        Parameter::share("desert", default, 1.0, [text!("Desert"), text!("How much of the map is desert.")]).at_start()
    }

    pub const fn rocks(default: f64) -> Parameter {
        Parameter::share("rock", default, 0.3, [text!("Rock"), text!("How much of the map is rock.")]).at_start()
    }

    /// A parameter for [`Field::scatter`].
    pub const fn crowd(key: &'static str, default: f64, label: &'static str) -> Parameter {
        let texts = [label, text!("The share of the land that they start on.")];
        Parameter::number(key, default, [0.0, 1.0, 0.005], SHARE, texts).at_start()
    }
}

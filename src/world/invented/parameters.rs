//! An invention's parameters: its sliders, its width and height, and what colours it if it has traits.

use super::names::{lasting, lasting_options};
use crate::format::Decimal;
use crate::world::invention::{Invention, Quantity, Slider, Sort};
use crate::world::parameter::{Parameter, Role, SHARE, Settings};

/// A slider has no more stops than this.
const MOST_STOPS: u32 = 200;

/// A parameter's value for each 1 of a slider's.
fn scale(slider: &Slider) -> i64 {
    if slider.is_share { 1 } else { Decimal::ONE }
}

fn of_slider(slider: &Slider, shapes_start: bool) -> Parameter {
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

/// With one kind of thing, its first trait says more than its kind does.
fn colouring(invention: &Invention) -> Parameter {
    let mut options = vec![("kind", text!("Kind"))];
    options.extend(invention.names(&[Sort::Trait]).into_iter().map(lasting).map(|name| (name, name)));
    // No name has a full stop in it, so no slider can take the second key.
    let key = if invention.number_names().contains(&"colour") { "board.colour" } else { "colour" };
    let parameter = Parameter::choice(key, lasting_options(options), [text!("Colour by"), ""]).for_colouring();
    Parameter { default: (invention.kinds.len() == 2).into(), ..parameter }
}

pub fn declare(invention: &Invention) -> Vec<Parameter> {
    let shapes_start = |place| invention.starts.iter().any(|start| start.phrase.quantity == Quantity::Slider(place));
    let sliders = (0..).zip(&invention.sliders);
    let mut parameters = Vec::from_iter(sliders.map(|(place, slider)| of_slider(slider, shapes_start(place))));
    parameters.push(Parameter::width(invention.width.into()));
    parameters.push(Parameter::height(invention.height.into()));
    if !invention.traits.is_empty() {
        parameters.push(colouring(invention));
    }
    parameters
}

/// The invention with the size and the values that a world has now.
pub fn as_set(invention: &Invention, settings: &Settings) -> Invention {
    let mut invention = invention.clone();
    for (slider, value) in invention.sliders.iter_mut().zip(&settings.values) {
        slider.set((value / scale(slider)) as u32);
    }
    let size = settings.size();
    invention.width = size.width as u32;
    invention.height = size.height as u32;
    invention
}

/// The place of the trait by which things are coloured.
pub fn shown_trait(invention: &Invention, settings: &Settings) -> Option<usize> {
    let option = *settings.values.last().filter(|_| !invention.traits.is_empty())?;
    (option as usize).checked_sub(1)
}

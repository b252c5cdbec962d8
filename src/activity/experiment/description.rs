//! What an experiment can vary and measure, and the settings that all its runs share.

use super::plan::Span;
use super::stored::{Experiment, FixedSettings, Statistic};
use crate::format::Decimal;
use crate::message::Result;
use crate::scan::excerpt;
use crate::sim::Moment;
use crate::world::{Kind, Parameter, Role, Settings, Wording, unit_of};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_VALUES: u32 = 11;
const USUAL_SEEDS: u32 = 5;
const USUAL_STEPS: u32 = 500;
/// Larger soups are allowed, but hundreds of them would take too long to be offered.
const LARGEST_VARIED_SOUP: f64 = 512.0;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub title: Wording,
    pub variables: Vec<Variable>,
    /// In the order of a run's lists.
    pub measures: Vec<Quantity>,
    pub constants: Vec<Constant>,
    /// How many cells a step visits.
    pub cells: f64,
    pub is_world: bool,
}

/// A setting that is a number.
#[derive(Serialize, Tsify)]
pub struct Variable {
    pub key: &'static str,
    pub label: Wording,
    pub unit: &'static str,
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

/// Something that is measured in every run.
#[derive(Serialize, Tsify)]
pub struct Quantity {
    pub name: &'static str,
    pub label: Wording,
    pub unit: &'static str,
}

/// A setting that is the same in every run.
#[derive(Serialize, Tsify)]
pub struct Constant {
    pub key: &'static str,
    pub label: Wording,
    /// A number or a rule as a person would type it, or the label of a choice.
    pub value: String,
}

fn label_of(parameter: &Parameter, start: &Moment) -> Wording {
    match start.world() {
        Some(world) if parameter.role != Role::Start => Wording::of(parameter.label, &world.laws),
        _ => Wording::Marked(parameter.label),
    }
}

fn variables_of(start: &Moment) -> Vec<Variable> {
    let mut variables = Vec::new();
    for parameter in start.parameters() {
        let Kind::Number { min, max, step, unit } = parameter.kind else { continue };
        let max = if start.world().is_some() { max.value() } else { max.value().min(LARGEST_VARIED_SOUP) };
        let label = label_of(parameter, start);
        variables.push(Variable { key: parameter.key, label, unit, min: min.value(), max, step: step.value() });
    }
    variables
}

fn find_variable<'a>(variables: &'a [Variable], key: &str) -> Result<&'a Variable> {
    variables.iter().find(|variable| variable.key == key).ok_or_else(|| {
        let keys = variables.iter().map(|variable| variable.key).collect::<Vec<_>>().join(", ");
        error!("This world has no slider “{0}”. It has: {1}.", excerpt(key), keys)
    })
}

fn measures_of(start: &Moment) -> Vec<Quantity> {
    let Some(world) = start.world() else {
        return vec![Quantity {
            name: "population",
            label: Wording::Marked(text!("Population")),
            unit: text!("cells"),
        }];
    };
    let measures = world.laws.measures().iter().map(|measure| Quantity {
        name: measure.name,
        label: Wording::of(measure.key.0, &world.laws),
        unit: if start.invented().is_some() { unit_of(measure) } else { measure.chart },
    });
    measures.collect()
}

impl Experiment {
    /// `start` is what the experiment's own link opens. Whatever that does not have is refused.
    pub fn describe(&self, start: &Moment) -> Result<Description> {
        let variables = variables_of(start);
        let measures = measures_of(start);
        let settings = self.shared_settings(start)?;
        for axis in &self.vary {
            let parameter = settings.parameters[settings.find(find_variable(&variables, &axis.key)?.key)?];
            for value in &axis.values {
                parameter.read(value)?;
            }
        }
        if measures.iter().all(|measure| measure.name != self.measure) {
            return Err(error!("This board has no measure “{0}”.", excerpt(&self.measure)));
        }
        let (title, cells) = match start.world() {
            Some(world) => (Wording::title_of(&world.laws), settings.number("width") * settings.number("height")),
            None => (Wording::Marked(text!("Soup")), settings.number("size").powi(2)),
        };
        let constants = self.constants(start, &settings);
        Ok(Description { title, variables, measures, constants, cells, is_world: start.world().is_some() })
    }

    fn shared_settings(&self, start: &Moment) -> Result<Settings> {
        let keys = start.parameters().iter().map(|parameter| parameter.key.to_owned());
        let own = start.world().map(|world| Vec::from_iter(keys.zip(world.settings()))).unwrap_or_default();
        Settings::new(start.parameters()).with(&own)?.with(&self.fixed.0)
    }

    fn constants(&self, start: &Moment, settings: &Settings) -> Vec<Constant> {
        let mut constants = Vec::new();
        if start.world().is_none() {
            constants.push(Constant {
                key: "rule",
                label: Wording::Marked(text!("Rule")),
                value: start.rule().to_string(),
            });
        }
        for (parameter, &value) in settings.parameters.iter().zip(&settings.values) {
            if parameter.role == Role::Colouring || self.vary.iter().any(|axis| axis.key == parameter.key) {
                continue;
            }
            let value = match parameter.kind {
                Kind::Choice(options) => options[value as usize].1.to_owned(),
                Kind::Number { .. } | Kind::Rule => parameter.write(value),
            };
            constants.push(Constant { key: parameter.key, label: label_of(parameter, start), value });
        }
        constants
    }
}

/// What “Try every value” knows.
#[derive(Deserialize, Tsify)]
pub struct NewExperiment {
    pub start: String,
    pub key: String,
    /// Settings that the board itself does not have, such as those chosen for its next start.
    #[tsify(type = "Record<string, string>")]
    pub fixed: FixedSettings,
}

impl NewExperiment {
    pub fn experiment(self, board: &Moment) -> Result<Experiment> {
        Settings::new(board.parameters()).with(&self.fixed.0)?;
        let variables = variables_of(board);
        let variable = find_variable(&variables, &self.key)?;
        let is_whole = Decimal::nearest(variable.step).0 >= Decimal::ONE;
        let span = Span { key: self.key, from: variable.min, to: variable.max, count: USUAL_VALUES, is_whole };
        Ok(Experiment {
            start: self.start,
            fixed: self.fixed,
            vary: vec![span.axis()],
            seeds: USUAL_SEEDS,
            steps: USUAL_STEPS,
            measure: board.main_measure().into(),
            summary: Statistic::End,
        })
    }
}

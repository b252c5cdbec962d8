//! What the Worlds panel is told: each world's declarations, and the state of the one that is open.

use crate::message::Message;
use crate::world::{Classic, Key, Kind, MODELS, Model, Parameter, Role, Tip, World};
use serde::Serialize;
use tsify::Tsify;

/// Of a classic board, only what comes before `portrait_generation` is filled in.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorldGuide {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    is_classic: bool,
    steps_per_second: u32,
    portrait_generation: u32,
    how_it_works: &'static str,
    try_this: Vec<&'static str>,
    parameters: Vec<WorldParameter>,
    brushes: Vec<WorldBrush>,
    measures: Vec<WorldMeasure>,
    main_chart: &'static str,
}

/// A number has a range, a choice has options, and a rule has neither.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldParameter {
    key: &'static str,
    label: &'static str,
    meaning: &'static str,
    is_live: bool,
    range: Option<WorldRange>,
    options: Vec<WorldOption>,
}

#[derive(Serialize, Tsify)]
struct WorldRange {
    min: f64,
    max: f64,
    step: f64,
    unit: &'static str,
}

#[derive(Serialize, Tsify)]
struct WorldOption {
    key: &'static str,
    label: &'static str,
}

#[derive(Serialize, Tsify)]
struct WorldKey {
    label: &'static str,
    colour: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldBrush {
    label: &'static str,
    colour: u32,
    has_size: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldMeasure {
    is_headcount: bool,
    label: &'static str,
    colour: u32,
    chart: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorldState {
    seed: f64,
    settings: Vec<String>,
    legend: Vec<WorldKey>,
    /// Generations from one row of the chart, and of its CSV, to the next.
    chart_interval: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TypedCells {
    is_ended: bool,
    problem: Option<Message>,
    /// The text from the wrong pair onwards.
    rest: String,
}

fn parameter(&Parameter { key, label, meaning, role, ref kind, .. }: &Parameter) -> WorldParameter {
    let (mut range, mut options) = (None, Vec::new());
    match *kind {
        Kind::Number { min, max, step, unit } => {
            range = Some(WorldRange { min: min.value(), max: max.value(), step: step.value(), unit });
        }
        Kind::Choice(choices) => options = choices.iter().map(|&(key, label)| WorldOption { key, label }).collect(),
        Kind::Rule => {}
    }
    WorldParameter { key, label, meaning, is_live: role != Role::Start, range, options }
}

fn model_guide(model: &Model) -> WorldGuide {
    let &Model { name, title, summary, steps_per_second, portrait_generation, how_it_works, main_chart, .. } = model;
    WorldGuide {
        name,
        title,
        summary,
        is_classic: false,
        steps_per_second,
        portrait_generation,
        how_it_works,
        try_this: model.try_this.to_vec(),
        parameters: model.parameters.iter().map(parameter).collect(),
        brushes: (model.brushes.iter())
            .map(|brush| WorldBrush { label: brush.key.0, colour: brush.key.1, has_size: brush.tip != Tip::Stamp })
            .collect(),
        measures: (model.measures.iter())
            .map(|measure| WorldMeasure {
                label: measure.key.0,
                colour: measure.key.1,
                chart: measure.chart,
                is_headcount: measure.is_headcount,
            })
            .collect(),
        main_chart,
    }
}

pub fn guides() -> Vec<WorldGuide> {
    let mut guides: Vec<_> = MODELS.iter().map(|model| model_guide(model)).collect();
    for classic in Classic::ALL {
        let ([title, summary], steps_per_second) = (classic.texts(), classic.steps_per_second());
        guides.push(WorldGuide {
            name: classic.name(),
            title,
            summary,
            is_classic: true,
            steps_per_second,
            ..WorldGuide::default()
        });
    }
    guides
}

impl WorldState {
    pub fn of(world: &World) -> Self {
        let legend = world.legend().iter().map(|&Key(label, colour)| WorldKey { label, colour }).collect();
        Self {
            seed: world.seed() as f64,
            settings: world.settings(),
            legend,
            chart_interval: world.chart_interval() as f64,
        }
    }
}

impl TypedCells {
    pub fn of(text: &str) -> Self {
        let typed = Classic::Classroom.read_pairs(text);
        Self {
            is_ended: typed.outcome == Ok(true),
            problem: typed.outcome.err().map(|error| *error.0),
            rest: typed.rest.into(),
        }
    }
}

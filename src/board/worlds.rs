//! What the Worlds panel is told: each world's declarations, and the state of the one that is open.

use crate::message::{Message, Result};
use crate::sim::Moment;
use crate::world::invention::editing::SentenceWords;
use crate::world::invention::{BLANK, Invention, STARTERS};
use crate::world::{
    Classic, Key, Kind, Laws, MODELS, Parameter, Role, Tip, Wording, World, group_of, lasting, speed_of, twin_of,
};
use serde::Serialize;
use tsify::Tsify;

/// Of a classic board, only what comes before `portrait_generation` is filled in.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorldGuide {
    name: String,
    title: Wording,
    summary: Wording,
    is_classic: bool,
    steps_per_second: u32,
    portrait_generation: u32,
    how_it_works: &'static str,
    try_this: Vec<&'static str>,
    parameters: Vec<WorldParameter>,
    brushes: Vec<WorldBrush>,
    measures: Vec<WorldMeasure>,
    main_chart: &'static str,
    /// Whether it is one of the gallery's inventions.
    is_starter: bool,
    /// The question under which the gallery lists it. An invention that is open has none.
    group: Option<&'static str>,
    /// For a built-in world, the name of the starter that tells the same story in sentences.
    twin: Option<&'static str>,
}

/// A number has a range, a choice has options, and a rule has neither.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldParameter {
    key: &'static str,
    label: Wording,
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
    label: Wording,
    colour: u32,
    /// The places of the brush that paints it and of the measure that counts it.
    brush: Option<usize>,
    measure: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldBrush {
    label: Wording,
    colour: u32,
    has_size: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldMeasure {
    name: &'static str,
    is_headcount: bool,
    label: Wording,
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

/// A world's measures through its run.
#[derive(Default, Serialize, Tsify)]
pub struct WorldHistory {
    generations: Vec<f64>,
    /// In the order of the guide's measures.
    measures: Vec<MeasureHistory>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MeasureHistory {
    /// One for each of the generations.
    values: Vec<f64>,
    /// The last generation in which what it counts died out.
    died_out_at: Option<f64>,
    /// For a kind of an invention that is still gone, the sentence that took the last one.
    died_out_by: Option<CellCause>,
}

#[derive(Serialize, Tsify)]
pub struct SentenceReview {
    /// How often it has fired in each of the last few steps, on average, if there have been any.
    firings: Option<f64>,
    /// Why it never can.
    obstacle: Option<Message>,
}

#[derive(Serialize, Tsify)]
pub struct CellCause {
    /// The place of the sentence.
    sentence: usize,
    words: SentenceWords,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TypedCells {
    is_ended: bool,
    problem: Option<Message>,
    /// The text from the wrong pair onwards.
    rest: String,
}

fn parameter(&Parameter { key, label, meaning, role, kind, .. }: &Parameter, laws: &Laws) -> WorldParameter {
    let mut range = None;
    let mut options = Vec::new();
    match kind {
        Kind::Number { min, max, step, unit } => {
            range = Some(WorldRange { min: min.value(), max: max.value(), step: step.value(), unit });
        }
        Kind::Choice(choices) => options = choices.iter().map(|&(key, label)| WorldOption { key, label }).collect(),
        Kind::Rule => {}
    }
    let is_live = role != Role::Start;
    WorldParameter {
        key,
        label: if matches!(role, Role::Run | Role::Layout) { Wording::of(label, laws) } else { Wording::Marked(label) },
        meaning,
        is_live,
        range,
        options,
    }
}

fn world_guide(laws: &Laws) -> WorldGuide {
    let texts = match laws {
        Laws::BuiltIn(model) => WorldGuide {
            summary: Wording::Marked(model.summary),
            steps_per_second: model.steps_per_second,
            portrait_generation: model.portrait_generation,
            how_it_works: model.how_it_works,
            try_this: model.try_this.to_vec(),
            main_chart: model.main_chart,
            group: group_of(model.name),
            twin: twin_of(model.name),
            ..WorldGuide::default()
        },
        Laws::Invented(invented) => WorldGuide {
            summary: Wording::Own { own: invented.invention.about.clone() },
            steps_per_second: speed_of(&invented.invention),
            main_chart: invented.main_chart(),
            ..WorldGuide::default()
        },
    };
    let brush =
        |(Key(label, colour), tip)| WorldBrush { label: Wording::of(label, laws), colour, has_size: tip != Tip::Stamp };
    WorldGuide {
        name: laws.name().into(),
        title: Wording::title_of(laws),
        parameters: laws.parameters().iter().map(|declared| parameter(declared, laws)).collect(),
        brushes: laws.brushes().into_iter().map(brush).collect(),
        measures: (laws.measures().iter())
            .map(|measure| WorldMeasure {
                name: measure.name,
                label: Wording::of(measure.key.0, laws),
                colour: measure.key.1,
                chart: measure.chart,
                is_headcount: measure.is_headcount,
            })
            .collect(),
        ..texts
    }
}

fn classic_guide(classic: Classic) -> WorldGuide {
    let [title, summary] = classic.texts().map(Wording::Marked);
    WorldGuide {
        name: classic.name().into(),
        title,
        summary,
        is_classic: true,
        steps_per_second: classic.steps_per_second(),
        ..WorldGuide::default()
    }
}

pub fn guide_of(moment: &Moment) -> Option<WorldGuide> {
    match moment {
        Moment::World(world) => Some(world_guide(&world.laws)),
        Moment::Cells(cells) => cells.classic.map(classic_guide),
    }
}

/// The blank invention is the last of the starters.
pub fn guides() -> Result<Vec<WorldGuide>> {
    let mut guides = Vec::from_iter(MODELS.iter().map(|model| world_guide(&Laws::BuiltIn(model))));
    for (name, text, portrait_generation) in STARTERS.into_iter().chain([BLANK]) {
        let starter = Invention::read(text)?;
        guides.push(WorldGuide {
            name: name.into(),
            title: Wording::Marked(lasting(&starter.title)),
            summary: Wording::Marked(lasting(&starter.about)),
            portrait_generation,
            is_starter: true,
            group: group_of(name),
            ..world_guide(&starter.into())
        });
    }
    guides.extend(Classic::ALL.map(classic_guide));
    Ok(guides)
}

impl WorldState {
    pub fn of(world: &World) -> Self {
        let laws = &world.laws;
        let key = |Key(label, colour)| WorldKey {
            label: Wording::of(label, laws),
            colour,
            brush: laws.brushes().iter().position(|(key, _)| key.0 == label),
            measure: laws.measures().iter().position(|measure| measure.key.0 == label),
        };
        Self {
            seed: world.seed() as f64,
            settings: world.settings(),
            legend: world.legend().into_iter().map(key).collect(),
            chart_interval: world.chart_interval() as f64,
        }
    }
}

impl WorldHistory {
    pub fn of(world: &World) -> Self {
        let rows = world.chart_rows();
        let extinctions = world.extinctions();
        let present = &rows[rows.len() - extinctions.len() - 1..];
        let column = |place: usize| rows.chunks_exact(extinctions.len() + 1).map(|row| row[place]).collect();
        let measures = extinctions.iter().enumerate().map(|(place, extinction)| MeasureHistory {
            values: column(place + 1),
            died_out_at: extinction.map(|generation| generation as f64),
            died_out_by: extinction
                .filter(|_| present[place + 1] == 0.0)
                .and_then(|_| CellCause::new(world, world.last_loss(place)?)),
        });
        Self { generations: column(0), measures: measures.collect() }
    }
}

impl SentenceReview {
    pub fn all_of(world: &World) -> Vec<Self> {
        world.review().into_iter().map(|(firings, obstacle)| Self { firings, obstacle }).collect()
    }
}

impl CellCause {
    pub fn of(world: &World, x: i64, y: i64) -> Option<Self> {
        Self::new(world, world.cause(x, y)?)
    }

    fn new(world: &World, sentence: usize) -> Option<Self> {
        Some(Self { sentence, words: world.laws.invented()?.invention.sentence_words(sentence) })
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

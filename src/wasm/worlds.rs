//! What the Worlds panel asks: each world's declarations, its state and history, and the edits.

use super::Core;
use super::convert::ToJs;
use crate::board::Board;
use crate::message::{Message, Result};
use crate::render::{Canvas, View};
use crate::world::{Classic, Edit, Key, Kind, MODELS, Model, Parameter, Tip, World};
use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;

record! {
    /// Of a classic board, only what comes before `how_it_works` is filled in.
    #[derive(Default)]
    struct WorldGuide {
        name: &'static str,
        title: &'static str,
        summary: &'static str,
        is_classic: bool,
        steps_per_second: u32,
        how_it_works: &'static str,
        try_this: Vec<&'static str>,
        parameters: Vec<WorldParameter>,
        brushes: Vec<WorldBrush>,
        measures: Vec<WorldMeasure>,
        main_chart: &'static str,
    }
}

record! {
    /// A number has a range, a choice has options, and a rule has neither.
    struct WorldParameter {
        key: &'static str,
        label: &'static str,
        meaning: &'static str,
        is_live: bool,
        range: Option<WorldRange>,
        options: Vec<WorldOption>,
    }
}

record! { struct WorldRange { min: f64, max: f64, step: f64, unit: &'static str } }
record! { struct WorldOption { key: &'static str, label: &'static str } }
record! { struct WorldKey { label: &'static str, colour: u32 } }
record! { struct WorldBrush { label: &'static str, colour: u32, has_size: bool } }
record! { struct WorldMeasure { label: &'static str, colour: u32, chart: &'static str } }
record! { struct WorldState { seed: u64, settings: Vec<String>, legend: Vec<WorldKey> } }
record! { struct TypedCells { is_ended: bool, problem: Option<Message>, rest: String } }

fn parameter(&Parameter { key, label, meaning, is_live, ref kind, .. }: &Parameter) -> WorldParameter {
    let (mut range, mut options) = (None, Vec::new());
    match *kind {
        Kind::Number { min, max, step, unit } => {
            range = Some(WorldRange { min: min.value(), max: max.value(), step: step.value(), unit });
        }
        Kind::Choice(choices) => options = choices.iter().map(|&(key, label)| WorldOption { key, label }).collect(),
        Kind::Rule => {}
    }
    WorldParameter { key, label, meaning, is_live, range, options }
}

fn model_guide(model: &Model) -> WorldGuide {
    let &Model { name, title, summary, steps_per_second, how_it_works, main_chart, .. } = model;
    WorldGuide {
        name,
        title,
        summary,
        is_classic: false,
        steps_per_second,
        how_it_works,
        try_this: model.try_this.to_vec(),
        parameters: model.parameters.iter().map(parameter).collect(),
        brushes: (model.brushes.iter())
            .map(|brush| WorldBrush { label: brush.key.0, colour: brush.key.1, has_size: brush.tip != Tip::Stamp })
            .collect(),
        measures: (model.measures.iter())
            .map(|measure| WorldMeasure { label: measure.key.0, colour: measure.key.1, chart: measure.chart })
            .collect(),
        main_chart,
    }
}

fn guides() -> Vec<WorldGuide> {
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

const PORTRAIT_SEED: u64 = 4;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = worldGuides, unchecked_return_type = "WorldGuide[]")]
    pub fn world_guides(&self) -> JsValue {
        guides().to_js()
    }

    /// Of the world or the classic board that is open.
    #[wasm_bindgen(js_name = worldGuide, unchecked_return_type = "WorldGuide | null")]
    pub fn world_guide(&self) -> JsValue {
        guides().iter().find(|guide| Some(guide.name) == self.board.world_name()).map_or(JsValue::NULL, ToJs::to_js)
    }

    /// A picture of a small world in mid-run, or of the middle of a classic board. It leaves the board alone.
    #[wasm_bindgen(js_name = worldPortrait, unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn world_portrait(&self, name: &str, width: usize, height: usize) -> Result<Uint8ClampedArray> {
        let (mut board, mut canvas) = (Board::new(), Canvas::default());
        let (corner, scale, generation) = if let Some(model) = MODELS.iter().find(|model| model.name == name) {
            let size = [width, height].map(|side| (side / 2).to_string());
            board.open_world(name, Some(PORTRAIT_SEED), &[("width", &size[0]), ("height", &size[1])])?;
            (0, 2.0, model.portrait_generation)
        } else {
            board.open_world(name, Some(PORTRAIT_SEED), &[("start", "random")])?;
            (-7, 16.0, 2)
        };
        board.begin_go_to(generation.into(), false)?;
        board.work(f64::INFINITY)?;
        let view = View::new([(corner.into(), 0.0), (corner.into(), 0.0)], scale, width, height)?;
        Ok(Uint8ClampedArray::from(bytemuck::cast_slice::<u32, u8>(board.draw(&mut canvas, &view))))
    }

    #[wasm_bindgen(js_name = worldState, unchecked_return_type = "WorldState | null")]
    pub fn world_state(&self) -> JsValue {
        let state = |world: &World| WorldState {
            seed: world.seed(),
            settings: world.settings(),
            legend: world.legend().iter().map(|&Key(label, colour)| WorldKey { label, colour }).collect(),
        };
        self.board.world().map(state).to_js()
    }

    /// Rows of a generation and its measures, one after another.
    #[wasm_bindgen(js_name = worldHistory)]
    pub fn world_history(&self) -> Vec<f64> {
        self.board.world().map(World::history).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = describeWorld, unchecked_return_type = "Message[]")]
    pub fn describe_world(&self, x: f64, y: f64) -> JsValue {
        self.board.world().map(|world| world.describe(x as i64, y as i64)).unwrap_or_default().to_js()
    }

    #[wasm_bindgen(js_name = paintWorld)]
    #[expect(clippy::too_many_arguments, reason = "plain numbers cross the boundary most cheaply")]
    pub fn paint_world(
        &mut self,
        brush: u8,
        size: u8,
        x0: f64,
        y0: f64,
        x1: f64,
        y1: f64,
        continues: bool,
    ) -> Result<()> {
        let (from, to) = ([x0 as i32, y0 as i32], [x1 as i32, y1 as i32]);
        self.board.edit_world(Edit::Paint { brush, size, from, to }, continues)
    }

    #[wasm_bindgen(js_name = setWorld)]
    pub fn set_world(&mut self, key: String, value: String, continues: bool) -> Result<()> {
        self.board.edit_world(Edit::Set { key, value }, continues)
    }

    /// A classic board as rows of asterisks and spaces.
    #[wasm_bindgen(js_name = classicText)]
    pub fn classic_text(&mut self) -> String {
        self.board.classic().map(|classic| classic.text(&self.board.pattern())).unwrap_or_default()
    }

    /// Adds the cells of `row column` pairs to the classroom board, as far as the pairs are right.
    #[wasm_bindgen(js_name = typeCells, unchecked_return_type = "TypedCells")]
    pub fn type_cells(&mut self, text: &str) -> Result<JsValue> {
        let typed = Classic::Classroom.read_pairs(text);
        let cells = typed.cells;
        if !cells.is_empty() {
            self.board.edit_cells(false, 0, Box::new(move |pattern| pattern.overlaid(&cells)))?;
        }
        let (is_ended, problem) = (typed.outcome == Ok(true), typed.outcome.err().map(|error| *error.0));
        Ok(TypedCells { is_ended, problem, rest: typed.rest.into() }.to_js())
    }
}

//! `Core`, the one class that JavaScript sees: a board's commands, queries and tasks, as plain values.
//!
//! Calls return within milliseconds, but for those that copy a large pattern. A task or a journey is begun by one call and resumed by another. The
//! TypeScript types of all that crosses are generated from the Rust ones.

mod bands;
mod convert;
mod measure;
mod transcript;

use crate::board::{Board, Done, Output};
use crate::clock::Deadline;
use crate::document::Event;
use crate::engine::{Algorithm, Options, Universe};
use crate::numbers::Big;
use crate::pattern::Rect;
use crate::render;
use crate::rule::Rule;
use crate::sim::soup;
use crate::slices::Task;
use convert::{Result, from_js, to_js};
use js_sys::{Uint8ClampedArray, WebAssembly};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Core {
    board: Board,
}

/// A task under way. Freeing it cancels it.
#[wasm_bindgen]
pub struct CoreTask(Task<crate::message::Result<Done>>);

#[derive(Serialize, Tsify)]
struct Finished {
    output: Output,
    events: Vec<Event>,
}

/// The part of the plane that a frame shows.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Region {
    /// The cell under the frame's top-left corner, and how far into that cell the corner is.
    x: Big,
    y: Big,
    fraction_x: f64,
    fraction_y: f64,
    /// Pixels to a cell.
    scale: f64,
    width: usize,
    height: usize,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn apply(&mut self, #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) -> Result<JsValue> {
        to_js(&self.board.apply(from_js(command)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn query(&self, #[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue) -> Result<JsValue> {
        to_js(&self.board.query(from_js(query)?)?)
    }

    pub fn start(&mut self, #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue) -> Result<CoreTask> {
        Ok(CoreTask(self.board.start(from_js(request)?)?))
    }

    /// Gives null while there is more to do. A task that has given its result or failed must not be resumed.
    #[wasm_bindgen(unchecked_return_type = "Finished | null")]
    pub fn resume(&mut self, task: &mut CoreTask, milliseconds: f64) -> Result<JsValue> {
        let Some(done) = task.0.resume(Deadline::after(milliseconds)) else { return Ok(JsValue::NULL) };
        let (output, events) = self.board.finish(done?)?;
        to_js(&Finished { output, events })
    }

    /// Works on the journey that a command has begun, and tells whether it is over.
    pub fn work(&mut self, milliseconds: f64) -> Result<bool> {
        Ok(self.board.work(milliseconds)?)
    }

    /// Runs as many generations as fit in the time.
    pub fn sprint(&mut self, milliseconds: f64, continues: bool) -> Result<()> {
        Ok(self.board.sprint(milliseconds, continues)?)
    }

    /// The frame, as a view of wasm memory that holds only until the next call. Below 1, `easing` shows the last
    /// births and deaths only so far along.
    #[wasm_bindgen(unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Region")] region: JsValue,
        easing: Option<f32>,
    ) -> Result<Uint8ClampedArray> {
        let Region { x, y, fraction_x, fraction_y, scale, width, height } = from_js(region)?;
        let region = render::Region::new([(x.0, fraction_x), (y.0, fraction_y)], scale, width, height)?;
        let pixels = self.board.draw(&region, easing.unwrap_or(1.0));
        let memory = wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer();
        Ok(Uint8ClampedArray::new_with_byte_offset_and_length(
            &memory,
            pixels.as_ptr() as u32,
            size_of_val(pixels) as u32,
        ))
    }

    /// A copy of the present that can be run and drawn without touching this one.
    pub fn fork(&self) -> Self {
        Self { board: self.board.fork() }
    }

    /// Runs a soup on one engine for a moment, so that the browser has optimised both by the time that they are needed.
    #[wasm_bindgen(js_name = warmUp)]
    pub fn warm_up(&self, is_hashlife: bool, milliseconds: f64) -> Result<()> {
        let rule = Some(self.board.document.moment().rule()).filter(|rule| rule.as_two_state().is_some());
        let (rule, cells) = (
            rule.unwrap_or_else(Rule::life).without_grid(),
            soup(&Rect { x: 0, y: 0, width: 256, height: 256 }, 0.5, 1)?,
        );
        let options = Options {
            algorithm: if is_hashlife { Algorithm::HashLife } else { Algorithm::Tiles },
            ..Options::within(16)
        };
        Universe::new(&rule, cells, 0u8.into(), options)
            .advance_to(&(1u32 << 20).into(), &Deadline::after(milliseconds));
        Ok(())
    }
}

#[wasm_bindgen]
impl CoreTask {
    /// From 0 to 1, where it can be told.
    pub fn progress(&self) -> Option<f64> {
        self.0.progress()
    }
}

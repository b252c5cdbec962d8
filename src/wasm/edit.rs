//! Drawing, selections and pasting.

use super::Core;
use super::convert::{FromJs, ToJs, read};
use crate::board::Pasted;
use crate::format::About;
use crate::message::{Message, Result};
use crate::pattern::{Rect, Symmetry};
use wasm_bindgen::prelude::*;

record!(impl Pasted { area: Rect, has_other_rule: bool, warnings: Vec<Message> });

typescript!(r#"export type Symmetry = "clockwise" | "anticlockwise" | "left-right" | "top-bottom";"#);

impl FromJs for Symmetry {
    fn from_js(value: &JsValue) -> Option<Self> {
        match value.as_string()?.as_str() {
            "clockwise" => Some(Self::RotateClockwise),
            "anticlockwise" => Some(Self::RotateAnticlockwise),
            "left-right" => Some(Self::FlipLeftRight),
            "top-bottom" => Some(Self::FlipTopBottom),
            _ => None,
        }
    }
}

/// Short enough to note down and type again.
fn fresh_seed() -> u64 {
    getrandom::u32().map_or(crate::clock::now() as u64, u64::from) % 1_000_000
}

#[wasm_bindgen]
impl Core {
    pub fn cell(&mut self, x: f64, y: f64) -> u8 {
        self.board.cell(x as i64, y as i64)
    }

    /// Draws a line with no gaps. One that `continues` a drag is undone together with it.
    pub fn stroke(&mut self, x0: f64, y0: f64, x1: f64, y1: f64, state: u8, continues: bool) -> Result<()> {
        self.board.stroke((x0 as i64, y0 as i64), (x1 as i64, y1 as i64), state, continues)
    }

    pub fn clear(&mut self) -> Result<()> {
        self.board.clear()
    }

    /// Starts again with a soup, and gives the seed that it used.
    pub fn random(&mut self, width: f64, height: f64, density: f64, seed: Option<f64>) -> Result<f64> {
        let seed = seed.map_or_else(fresh_seed, |seed| seed as u64);
        self.board.random(width as i64, height as i64, density, seed)?;
        Ok(seed as f64)
    }

    /// Keeps the cells, and warns of any that had to change.
    #[wasm_bindgen(js_name = setRule, unchecked_return_type = "Message[]")]
    pub fn set_rule(&mut self, rule: &str) -> Result<JsValue> {
        Ok(self.board.set_rule(rule)?.to_js())
    }

    #[wasm_bindgen(js_name = setAbout)]
    pub fn set_about(&mut self, name: String, author: String, comments: Vec<String>) -> Result<()> {
        self.board.set_about(About { name, author, comments })
    }

    pub fn select(&mut self, #[wasm_bindgen(unchecked_param_type = "Rect | null")] area: &JsValue) -> Result<()> {
        self.board.select(read(area)?)
    }

    /// The cells of an area, as RLE.
    pub fn copy(&mut self, #[wasm_bindgen(unchecked_param_type = "Rect")] area: &JsValue) -> Result<String> {
        self.board.copy(read(area)?)
    }

    /// Empties an area, or else all that is outside it.
    pub fn erase(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rect")] area: &JsValue,
        outside: bool,
    ) -> Result<()> {
        self.board.erase(read(area)?, outside)
    }

    pub fn fill(&mut self, #[wasm_bindgen(unchecked_param_type = "Rect")] area: &JsValue, density: f64) -> Result<()> {
        self.board.fill(read(area)?, density, fresh_seed())
    }

    /// Turns the cells of an area, or else the held ones, and gives the area that they then take.
    #[wasm_bindgen(unchecked_return_type = "Rect")]
    pub fn turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Symmetry")] symmetry: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Rect")] area: &JsValue,
    ) -> Result<JsValue> {
        let turned = match read(area)? {
            Some(area) => self.board.turn(area, read(symmetry)?),
            None => self.board.turn_held(read(symmetry)?),
        };
        Ok(turned?.to_js())
    }

    /// Holds a pattern above the board. Gives null for a text that can only be opened, such as a rule or a world.
    #[wasm_bindgen(unchecked_return_type = "Pasted | null")]
    pub fn hold(&mut self, source: &str) -> Result<JsValue> {
        Ok(self.board.hold(source.as_bytes())?.to_js())
    }

    /// Holds the cells of an area, to move them.
    pub fn lift(&mut self, #[wasm_bindgen(unchecked_param_type = "Rect")] area: &JsValue) -> Result<()> {
        self.board.lift(read(area)?)
    }

    /// Moves the top-left corner of the held cells.
    pub fn hover(&mut self, x: f64, y: f64) -> Result<()> {
        self.board.hover(x as i64, y as i64)
    }

    #[wasm_bindgen(js_name = putDown, unchecked_return_type = "Message[]")]
    pub fn put_down(&mut self) -> Result<JsValue> {
        Ok(self.board.put_down()?.to_js())
    }

    /// Lets go of the held cells, leaving the board as it is.
    pub fn release(&mut self) {
        self.board.release();
    }
}

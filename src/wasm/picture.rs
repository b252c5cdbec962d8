//! Frames, and how they look.

use super::Core;
use super::convert::{field, read};
use crate::board::Look;
use crate::message::Result;
use crate::render::{self, Canvas, Theme};
use js_sys::{Uint8ClampedArray, WebAssembly};
use num_bigint::BigInt;
use wasm_bindgen::prelude::*;

record! {
    from struct View {
        /// The cell under the frame's top-left corner, and how far into that cell the corner is.
        x: BigInt,
        y: BigInt,
        fraction_x: f64,
        fraction_y: f64,
        /// Pixels to a cell.
        scale: f64,
        width: usize,
        height: usize,
    }
}

record!(type Theme { background: u32, cell: u32, grid_line: u32, outside: u32, edge: u32, born: u32, dying: u32 });
record!(from impl Theme { background, cell, grid_line, outside, edge, born, dying });
record!(impl Look { grid_lines: bool, ages: bool, trails: bool, changes: bool });

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, #[wasm_bindgen(unchecked_param_type = "Theme")] theme: &JsValue) -> Result<()> {
        self.board.theme = read(theme)?;
        self.setup_revision += 1;
        Ok(())
    }

    /// Changes the options given, and returns them all.
    #[wasm_bindgen(js_name = setLook, unchecked_return_type = "Look")]
    pub fn set_look(&mut self, #[wasm_bindgen(unchecked_param_type = "Partial<Look>")] look: &JsValue) -> JsValue {
        let Look { grid_lines, ages, trails, changes } = &mut self.board.look;
        let options = [("grid_lines", grid_lines), ("ages", ages), ("trails", trails), ("changes", changes)];
        for (name, option) in options {
            *option = field(look, name).unwrap_or(*option);
        }
        super::convert::ToJs::to_js(&self.board.look)
    }

    /// The frame, as a view of wasm memory that holds only until the next call.
    #[wasm_bindgen(unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn draw(&mut self, #[wasm_bindgen(unchecked_param_type = "View")] view: &JsValue) -> Result<Uint8ClampedArray> {
        let View { x, y, fraction_x, fraction_y, scale, width, height } = read(view)?;
        let view = render::View::new([(x, fraction_x), (y, fraction_y)], scale, width, height)?;
        let pixels = self.board.draw(&mut self.canvas, &view);
        let memory = wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer();
        Ok(Uint8ClampedArray::new_with_byte_offset_and_length(
            &memory,
            pixels.as_ptr() as u32,
            size_of_val(pixels) as u32,
        ))
    }

    /// A picture of a pattern file, fitted and in the board's colours. It leaves the board alone.
    #[wasm_bindgen(unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn thumbnail(
        &self,
        source: &str,
        width: usize,
        height: usize,
        generations: Option<u32>,
    ) -> Result<Uint8ClampedArray> {
        let mut canvas = Canvas::default();
        let pixels = self.board.thumbnail(&mut canvas, source.as_bytes(), generations.unwrap_or(0), width, height)?;
        Ok(Uint8ClampedArray::from(bytemuck::cast_slice::<u32, u8>(pixels)))
    }
}

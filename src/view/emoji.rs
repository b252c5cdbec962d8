//! Pictures of emoji. Only a browser has the fonts, so elsewhere an invention's cells stay plain squares.

use std::cell::RefCell;
use std::rc::Rc;

type Picture = Option<Rc<[u32]>>;

/// Those of the last size that was asked for.
#[derive(Default)]
pub struct EmojiPictures(RefCell<Vec<(String, usize, Picture)>>);

impl EmojiPictures {
    pub fn get(&self, emoji: &str, side: usize) -> Picture {
        let mut known = self.0.borrow_mut();
        known.retain(|picture| picture.1 == side);
        let place = known.iter().position(|picture| picture.0 == emoji).unwrap_or_else(|| {
            known.push((emoji.into(), side, draw(emoji, side as u32)));
            known.len() - 1
        });
        known[place].2.clone()
    }
}

#[cfg(target_arch = "wasm32")]
fn draw(emoji: &str, side: u32) -> Picture {
    use wasm_bindgen::JsCast;
    let canvas = web_sys::OffscreenCanvas::new(side, side).ok()?;
    let context: web_sys::OffscreenCanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_font(&format!("{}px sans-serif", side * 3 / 4));
    context.set_text_align("center");
    context.set_fill_style_str("white");
    let side = f64::from(side);
    context.fill_text_with_max_width(emoji, side / 2.0, side * 0.76, side).ok()?;
    let bytes = context.get_image_data(0.0, 0.0, side, side).ok()?.data();
    Some(bytes.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel)).collect())
}

#[cfg(not(target_arch = "wasm32"))]
fn draw(_: &str, _: u32) -> Picture {
    None
}

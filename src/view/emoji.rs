//! Pictures of emoji. Only a browser has the fonts, so elsewhere an invention's things stay shapes.

use std::cell::RefCell;
use std::rc::Rc;

type Picture = Option<Rc<[u32]>>;

struct Drawn {
    emoji: String,
    facing: Option<u8>,
    side: usize,
    picture: Picture,
}

/// Those of the last size that was asked for.
#[derive(Default)]
pub struct EmojiPictures(RefCell<Vec<Drawn>>);

impl EmojiPictures {
    /// A facing is in eighths of a turn clockwise from up.
    pub fn get(&self, emoji: &str, facing: Option<u8>, side: usize) -> Picture {
        let mut known = self.0.borrow_mut();
        known.retain(|drawn| drawn.side == side);
        if let Some(drawn) = known.iter().find(|drawn| drawn.emoji == emoji && drawn.facing == facing) {
            return drawn.picture.clone();
        }
        let picture = draw(emoji, facing, side as u32);
        known.push(Drawn { emoji: emoji.into(), facing, side, picture: picture.clone() });
        picture
    }
}

#[cfg(target_arch = "wasm32")]
fn draw(emoji: &str, facing: Option<u8>, side: u32) -> Picture {
    use wasm_bindgen::JsCast;
    const LEFT: u8 = 6;
    let canvas = web_sys::OffscreenCanvas::new(side, side).ok()?;
    let context: web_sys::OffscreenCanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_font(&format!("{}px sans-serif", side * 7 / 8));
    context.set_text_align("center");
    context.set_fill_style_str("white");
    let side = f64::from(side);
    context.translate(side / 2.0, side / 2.0).ok()?;
    // Emoji of animals and vehicles look to the left. They are mirrored to look right, so that none is upside down.
    let mut way = facing.unwrap_or(LEFT);
    if way < 4 {
        context.scale(-1.0, 1.0).ok()?;
        way = 8 - way;
    }
    context.rotate((f64::from(way) - f64::from(LEFT)) * std::f64::consts::FRAC_PI_4).ok()?;
    context.fill_text_with_max_width(emoji, 0.0, side * 0.3, side).ok()?;
    let bytes = context.get_image_data(0.0, 0.0, side, side).ok()?.data();
    Some(bytes.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel)).collect())
}

#[cfg(not(target_arch = "wasm32"))]
fn draw(_: &str, _: Option<u8>, _: u32) -> Picture {
    None
}

//! What a person can do to a world. Links and saves hold these edits and make them again.

use super::World;
use super::chance::Odds;
use super::model::Tip;
use super::models::ERASER;
use super::parameter::{Role, Setting};
use crate::format::damaged;
use crate::message::{Message, Result};
use crate::render::{Shape, Spot};

#[derive(Clone, Copy)]
pub enum Edit {
    /// A straight stroke, `size` cells wide, with one of the model's brushes.
    Paint {
        brush: u8,
        size: u8,
        from: [i32; 2],
        to: [i32; 2],
    },
    Set(Setting),
    Clear,
}

/// No pointer is further than this from the world, and within it a stroke's sums are exact.
const MAX_COORDINATE: i32 = 1 << 14;
const SPRINKLE: f64 = 0.3;

impl World {
    /// Reads a parameter's key and its new value, as a person would type them.
    pub fn setting(&self, key: &str, value: &str) -> Result<Setting> {
        let parameter = self.field.settings.find(key)?;
        if self.model.parameters[parameter].role == Role::Start {
            return Err(error!("“{0}” shapes the start of a world, so it cannot change during a run.", key));
        }
        Ok(Setting { parameter, value: self.model.parameters[parameter].read(value)? })
    }

    /// The settings that only choose its colours, and so have no effect on its future.
    pub fn colouring(&self) -> Vec<Setting> {
        let all = self.field.settings.values.iter().enumerate().map(|(parameter, &value)| Setting { parameter, value });
        all.filter(|setting| self.model.parameters[setting.parameter].role == Role::Colouring).collect()
    }

    /// The same edit on the same world always has the same result. One that fails changes nothing. It tells of
    /// any loss that is easy to miss.
    pub fn edit(&mut self, edit: &Edit) -> Result<Option<Message>> {
        let (field, mut loss) = (&mut self.field, None);
        match *edit {
            Edit::Paint { brush, .. } if usize::from(brush) >= self.model.brushes.len() => {
                return Err(error!("This world has no such brush."));
            }
            Edit::Paint { brush, size, from, to } => loss = self.stroke(brush, size, from, to),
            Edit::Set(setting) => {
                let may_change = self.model.parameters.get(setting.parameter).is_some_and(|it| it.role != Role::Start);
                may_change.then_some(()).ok_or_else(damaged)?;
                field.settings.set(setting)?;
            }
            Edit::Clear => field.size.for_each_place(&mut |at| (self.model.clear)(field, at)),
        }
        self.field.settle();
        self.is_untouched = false;
        Ok(loss)
    }

    /// Paints each cell whose middle is within half the brush's width of the line.
    fn stroke(&mut self, brush: u8, width: u8, from: [i32; 2], to: [i32; 2]) -> Option<Message> {
        let (model, mut loss) = (self.model, None);
        let has_chimney = |field: &_, at| {
            let mut spot = [Spot::default()];
            (model.draw)(field, at, 1, &mut spot);
            matches!(spot[0].figure, Some((Shape::Chimney, _)))
        };
        let (brush, size, field) = (&self.model.brushes[usize::from(brush)], self.field.size, &mut self.field);
        let [x0, y0, x1, y1] =
            [from[0], from[1], to[0], to[1]].map(|c| i64::from(c.clamp(-MAX_COORDINATE, MAX_COORDINATE)));
        if brush.tip == Tip::Stamp && from != to {
            return None;
        }
        let (width, dx, dy) = (if brush.tip == Tip::Stamp { 1 } else { i64::from(width.max(1)) }, x1 - x0, y1 - y0);
        let span = |a: i64, b: i64, side: usize| {
            (a.min(b) - width / 2).clamp(0, side as i64) as usize
                ..(a.max(b) + width / 2 + 1).clamp(0, side as i64) as usize
        };
        let (columns, rows, length_squared) = (span(x0, x1, size.width), span(y0, y1, size.height), dx * dx + dy * dy);
        let sprinkle = (brush.tip == Tip::Sprinkling && width > 1).then_some(Odds::new(SPRINKLE));
        for y in rows.clone() {
            for x in columns.clone() {
                let (east, south) = (x as i64 - x0, y as i64 - y0);
                let is_touched = match east * dx + south * dy {
                    ..=0 => 4 * (east * east + south * south) <= width * width,
                    along if along >= length_squared => 4 * ((east - dx).pow(2) + (south - dy).pow(2)) <= width * width,
                    _ => 4 * (east * dy - south * dx).pow(2) <= width * width * length_squared,
                };
                if is_touched && sprinkle.is_none_or(|odds| field.chance.happens(odds)) {
                    let at = size.place(x, y);
                    let had_chimney = brush.key.0 != ERASER.0 && has_chimney(field, at);
                    (brush.paint)(field, at);
                    if had_chimney && !has_chimney(field, at) {
                        loss = Some(message!("The brush has covered a chimney, which is gone."));
                    }
                }
            }
        }
        loss
    }
}

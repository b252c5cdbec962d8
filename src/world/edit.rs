//! What a person can do to a world, and the journal from which a short link does it again.

use super::World;
use super::chance::Odds;
use super::model::Tip;
use crate::message::Result;

#[derive(Clone)]
pub enum Edit {
    /// A straight stroke, `size` cells wide, with one of the model's brushes.
    Paint {
        brush: u8,
        size: u8,
        from: [i32; 2],
        to: [i32; 2],
    },
    Set {
        key: String,
        value: String,
    },
    Clear,
}

/// An edit as the journal holds it.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Paint { brush: u8, size: u8, from: [i32; 2], to: [i32; 2] },
    Set { parameter: usize, value: i64 },
    Clear,
}

/// How much replay a link may ask of its reader, in cells visited: about two seconds.
pub(super) const REPLAY_BUDGET: u64 = 200_000_000;
/// The cost of a step or an edit, beyond its cells.
const OVERHEAD: u64 = 512;
const MAX_ACTIONS: usize = 20_000;
/// No pointer is further than this from the world, and within it a stroke's sums are exact.
const MAX_COORDINATE: i32 = 1 << 14;
const SPRINKLE: f64 = 0.3;

/// All that has been done since the start, by generation.
#[derive(Clone, Default)]
pub(super) struct Journal {
    pub actions: Vec<(u64, Action)>,
    pub cost: u64,
}

impl World {
    /// The same edit on the same world always has the same result. One that fails changes nothing.
    pub fn edit(&mut self, edit: &Edit) -> Result<()> {
        let action = match *edit {
            Edit::Paint { brush, size, from, to } => {
                if usize::from(brush) >= self.model.brushes.len() {
                    return Err(error!("This world has no such brush."));
                }
                Action::Paint { brush, size, from, to }
            }
            Edit::Set { ref key, ref value } => {
                let parameter = self.field.settings.find(key)?;
                if !self.model.parameters[parameter].is_live {
                    return Err(error!("“{0}” shapes the start of a world, so it cannot change during a run.", key));
                }
                Action::Set { parameter, value: self.model.parameters[parameter].read(value)? }
            }
            Edit::Clear => Action::Clear,
        };
        self.act(action);
        Ok(())
    }

    pub(super) fn act(&mut self, action: Action) {
        let (generation, field) = (self.field.generation, &mut self.field);
        let visited = match action {
            Action::Paint { brush, size, from, to } => self.stroke(brush, size, from, to),
            Action::Set { parameter, value } => {
                field.settings.values[parameter] = value;
                0
            }
            Action::Clear => {
                field.size.for_each_place(&mut |at| (self.model.clear)(field, at));
                field.size.area()
            }
        };
        self.field.settle();
        if let Some(Journal { actions, .. }) = &mut self.journal {
            // Of a slider's moves within one generation, only the last counts.
            if let (Action::Set { parameter, .. }, Some(&(when, Action::Set { parameter: last, .. }))) =
                (action, actions.last())
                && (when, last) == (generation, parameter)
            {
                actions.pop();
            }
            actions.push((generation, action));
        }
        self.charge(visited);
    }

    /// Gives up the journal once it is too long to replay.
    pub(super) fn charge(&mut self, cells_visited: usize) {
        self.journal.take_if(|journal| {
            journal.cost += OVERHEAD + cells_visited as u64;
            journal.cost > REPLAY_BUDGET || journal.actions.len() > MAX_ACTIONS
        });
    }

    /// Paints each cell whose middle is within half the brush's width of the line. Returns the cost.
    fn stroke(&mut self, brush: u8, width: u8, from: [i32; 2], to: [i32; 2]) -> usize {
        let (brush, size, field) = (&self.model.brushes[usize::from(brush)], self.field.size, &mut self.field);
        let [x0, y0, x1, y1] =
            [from[0], from[1], to[0], to[1]].map(|c| i64::from(c.clamp(-MAX_COORDINATE, MAX_COORDINATE)));
        if brush.tip == Tip::Stamp && from != to {
            return 0;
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
                    (brush.paint)(field, size.place(x, y));
                }
            }
        }
        // New ground has its shores worked out again, some way around.
        if field.terrain.is_stale() { 8 * (columns.len() + 32) * (rows.len() + 32) } else { columns.len() * rows.len() }
    }
}

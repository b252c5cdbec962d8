//! From what a person does to the edit that the timeline keeps.

use super::state::Board;
use crate::activity::is_printout;
use crate::document::{Cause, Event, Notes};
use crate::format::Label;
use crate::message::{Message, Result};
use crate::pattern::Rect;
use crate::sim::{Drawing, Edit, Images, Shape, soup};
use crate::task::load::Opening;
use crate::world::{self, Role, Stroke};

/// Of the brush that a plain stroke uses in a world.
const WORLD_BRUSH_SIZE: u8 = 5;

pub(super) fn with_loss(mut events: Vec<Event>, loss: Option<Message>) -> Vec<Event> {
    if let Some(Event::Edited { losses, .. }) = events.last_mut() {
        losses.splice(..0, loss);
    }
    events
}

impl Board {
    pub(super) fn edit(&mut self, edit: Edit, continues: bool) -> Result<Vec<Event>> {
        if self.document.has_room_for(&edit) {
            let edited = self.document.edit(edit, continues)?;
            // A printout's verdict says nothing about other cells, or another rule.
            let notes = self.document.history().notes();
            if is_printout(&notes.activity) {
                self.document.annotate_last_change(Notes { activity: Default::default(), ..Notes::clone(notes) });
            }
            return Ok(vec![edited]);
        }
        let history = self.document.history().restarted_at(self.document.moment());
        let mut opening = Opening::new(history, Cause::Overflow, self.options);
        opening.document.select(self.document.state().selection)?;
        let edited = opening.document.edit(edit, false)?;
        let loss = message!(
            "The history was full, so it starts again here. The earlier generations are in the save before this one."
        );
        Ok(with_loss(vec![self.open(opening), edited], Some(loss)))
    }

    pub(super) fn stroke(&mut self, from: [i64; 2], to: [i64; 2], state: u8, continues: bool) -> Result<Vec<Event>> {
        if self.document.sim().world().is_some() {
            return self.paint(0, WORLD_BRUSH_SIZE, [from, to], continues);
        }
        self.edit(Edit::Stroke { from, to, state }, continues)
    }

    pub(super) fn toggle(&mut self, mut drawing: Drawing, continues: bool) -> Result<Vec<Event>> {
        if !continues {
            let [x, y] = drawing.from;
            self.is_erasing = self.document.moment().pattern().get(x, y) == drawing.state;
        }
        if self.is_erasing {
            drawing.state = 0;
        }
        match drawing {
            // A stroke takes less room in a save than its cells would.
            Drawing { shape: Shape::Line, images: Images::None, from, to, state } => {
                self.stroke(from, to, state, continues)
            }
            _ => self.draw_shape(&drawing, continues),
        }
    }

    pub(super) fn paint(&mut self, brush: u8, size: u8, line: [[i64; 2]; 2], continues: bool) -> Result<Vec<Event>> {
        let [from, to] = line.map(|end| end.map(|place| place.clamp(i32::MIN.into(), i32::MAX.into()) as i32));
        self.edit(Edit::World(world::Edit::Paint(Stroke { brush, size, from, to })), continues)
    }

    pub(super) fn set_world(&mut self, key: &str, value: &str, continues: bool) -> Result<Vec<Event>> {
        let world = self.document.sim().world().ok_or_else(|| error!("No world is open."))?;
        let setting = world.setting(key, value)?;
        let role = world.laws.parameters()[setting.parameter].role;
        if role == Role::Colouring {
            let mut notes = Notes::clone(self.document.history().notes());
            let others = world.colouring().into_iter();
            notes.colouring =
                others.map(|old| if old.parameter == setting.parameter { setting } else { old }).collect();
            return Ok(self.document.annotate(notes).into_iter().collect());
        }
        if role == Role::Layout || self.is_unrun() {
            return self.start_again(world.invention(&[(key.into(), value.into())])?.checked()?, continues);
        }
        self.edit(Edit::World(world::Edit::Set(setting)), continues)
    }

    pub(super) fn selection(&self) -> Result<Rect> {
        self.document.state().selection.ok_or_else(|| error!("Nothing is selected."))
    }

    pub(super) fn fill(&mut self, density: f64, seed: u64) -> Result<Vec<Event>> {
        let area = self.selection()?;
        let cells = self.document.moment().rule().grid.clip(&soup(&area, density, seed)?);
        self.edit(Edit::Put { cells, emptied: Some(area) }, false)
    }

    pub(super) fn draw_shape(&mut self, drawing: &Drawing, continues: bool) -> Result<Vec<Event>> {
        self.view.sketch = None;
        let board = self.document.moment().cells()?;
        let cells = drawing.cells(&board, self.document.state().selection)?;
        let edit = match cells.area() {
            Some(area) if drawing.state == 0 => {
                Edit::Put { cells: board.pattern.inside(&area).without(&cells), emptied: Some(area) }
            }
            _ => Edit::Put { cells, emptied: None },
        };
        self.edit(edit, continues)
    }

    pub(super) fn set_label(&mut self, index: usize, label: Option<Label>) -> Result<Option<Event>> {
        let mut notes = Notes::clone(self.document.history().notes());
        notes.about.set_label(index, label.as_ref())?;
        Ok(self.document.annotate(notes))
    }
}

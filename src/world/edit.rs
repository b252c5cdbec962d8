//! What a person can do to a world. Links and saves hold these edits and make them again.

use super::World;
use super::chance::Odds;
use super::invented::Invented;
use super::invention::Successors;
use super::laws::Laws;
use super::model::Tip;
use super::models::ERASER;
use super::painting::{MOST_PAINTING, Painting, Stroke, cost_of_mark};
use super::parameter::{Role, Setting, Settings};
use crate::format::damaged;
use crate::message::{Message, Result};
use crate::render::{Shape, Spot};
use std::rc::Rc;

#[derive(Clone)]
pub enum Edit {
    Paint(Stroke),
    Set(Setting),
    Clear,
    /// An invented world goes over to another invention. It keeps its cells, or else is laid out and painted again.
    Reinvent {
        invented: Rc<Invented>,
        starts_again: bool,
    },
}

const SPRINKLE: f64 = 0.3;

impl World {
    /// Reads a parameter's key and its new value, as a person would type them.
    pub fn setting(&self, key: &str, value: &str) -> Result<Setting> {
        let parameter = self.field.settings.find(key)?;
        if self.laws.parameters()[parameter].role == Role::Start {
            return Err(error!("“{0}” shapes the start of a world, so it cannot change during a run.", key));
        }
        Ok(Setting { parameter, value: self.laws.parameters()[parameter].read(value)? })
    }

    /// The settings that only choose its colours, and so have no effect on its future.
    pub fn colouring(&self) -> Vec<Setting> {
        let all = self.field.settings.values.iter().enumerate().map(|(parameter, &value)| Setting { parameter, value });
        all.filter(|setting| self.laws.parameters()[setting.parameter].role == Role::Colouring).collect()
    }

    /// The same edit on the same world always has the same result. One that fails changes nothing. It tells of
    /// any loss that is easy to miss.
    pub fn edit(&mut self, edit: &Edit) -> Result<Option<Message>> {
        let loss = match *edit {
            Edit::Paint(stroke) if usize::from(stroke.brush) >= self.laws.brushes().len() => {
                return Err(error!("This world has no such brush."));
            }
            Edit::Paint(stroke) => self.mark(Some(stroke)),
            Edit::Clear => self.mark(None),
            Edit::Set(setting) => {
                let may_change = self.laws.parameters().get(setting.parameter).is_some_and(|it| it.role != Role::Start);
                may_change.then_some(()).ok_or_else(damaged)?;
                self.field.settings.set(setting).map(|()| None)?
            }
            Edit::Reinvent { ref invented, starts_again } => self.reinvent(invented, starts_again)?,
        };
        self.field.settle();
        self.is_untouched = false;
        Ok(loss)
    }

    /// About how many cells it takes a visit to, to make these edits one after another.
    pub fn cost_of<'a>(&self, edits: impl Iterator<Item = &'a Edit>) -> u64 {
        let mut size = self.field.size;
        let mut painting = self.painting.cost();
        let cost = |edit: &Edit| {
            let mark = match edit {
                Edit::Set(_) => return 0,
                Edit::Reinvent { invented, starts_again } => {
                    size = Settings::new(&invented.parameters).size();
                    return size.area() as u64 + painting.min(MOST_PAINTING) * u64::from(*starts_again);
                }
                Edit::Paint(stroke) => Some(*stroke),
                Edit::Clear => None,
            };
            let cost = cost_of_mark(mark, size);
            painting += cost;
            cost
        };
        edits.map(cost).sum()
    }

    /// Paints a new start as another world was painted.
    pub(super) fn paint_as(&mut self, painting: &Painting) {
        for &mark in &painting.marks {
            self.mark(mark);
        }
        self.field.settle();
    }

    /// Makes a stroke, or else clears the world.
    fn mark(&mut self, mark: Option<Stroke>) -> Option<Message> {
        let loss = match mark {
            Some(stroke) => self.stroke(stroke),
            None => {
                self.field.size.for_each_place(&mut |at| self.laws.clear(&mut self.field, at));
                None
            }
        };
        let is_kept = self.painting.add(mark, self.field.size);
        loss.or((!is_kept)
            .then(|| message!("There is so much painting that a new start or an experiment will lack this part.")))
    }

    fn stroke(&mut self, stroke: Stroke) -> Option<Message> {
        let laws = &self.laws;
        let field = &mut self.field;
        let mut loss = None;
        let (key, tip) = laws.brushes()[usize::from(stroke.brush)];
        if tip == Tip::Stamp && stroke.from != stroke.to {
            return None;
        }
        let has_chimney = |field: &_, at| {
            let mut spot = [Spot::default()];
            laws.draw(field, at, 1, &mut spot);
            matches!(spot[0].figure, Some((Shape::Chimney, _)))
        };
        let minds_chimneys = laws.invented().is_none() && key.0 != ERASER.0;
        let stroke = Stroke { size: if tip == Tip::Stamp { 1 } else { stroke.size }, ..stroke };
        let sprinkle = (tip == Tip::Sprinkling && stroke.size > 1).then_some(Odds::new(SPRINKLE));
        stroke.for_each_place(field.size, &mut |at| {
            if sprinkle.is_none_or(|odds| field.chance.happens(odds)) {
                let had_chimney = minds_chimneys && has_chimney(field, at);
                laws.paint(stroke.brush, field, at);
                if had_chimney && !has_chimney(field, at) {
                    loss = Some(message!("The brush has covered a chimney, which is gone."));
                }
            }
        });
        loss
    }

    fn reinvent(&mut self, new: &Rc<Invented>, starts_again: bool) -> Result<Option<Message>> {
        let Laws::Invented(old) = self.laws.clone() else { return Err(super::no_invention()) };
        let successors = Successors::new(&old.invention, &new.invention);
        let settings = Settings::new(&new.parameters);
        self.painting.marks.retain_mut(|mark| {
            let Some(Stroke { brush, .. }) = mark else { return true };
            let laid = successors.of(old.brushes[usize::from(*brush)]);
            let Some(place) = new.brushes.iter().position(|&it| Some(it) == laid) else { return false };
            *brush = place as u8;
            true
        });
        let laws = Laws::Invented(new.clone());
        if starts_again || settings.size() != self.field.size {
            let mut world = Self::laid_out(laws, self.seed(), settings, self.generation());
            world.paint_as(&self.painting);
            *self = world;
        } else {
            self.laws = laws;
            self.field.settings = settings.clone();
            self.first_settings = settings;
            new.adopt(&old, &successors, &mut self.field);
            self.chart.rearrange(&new.measure_places(&old, &successors), new.measures.len());
        }
        let is_hidden = !new.invention.starts_like(&old.invention) && self.painting.marks.iter().any(Option::is_none);
        Ok(is_hidden
            .then(|| message!("This world has been cleared, so its start does not show. Random lays it out again.")))
    }
}

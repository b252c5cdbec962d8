//! Taking a world one generation on, against a deadline if the step is slow.

use super::World;
use super::field::Field;
use super::invented::Invented;
use super::laws::Laws;
use crate::clock::Deadline;
use crate::slices::{Task, at_once};
use std::rc::Rc;

/// A step that could take longer is done on a copy, which costs time and memory, but can be put aside or given up.
const LONGEST_STEP_IN_ONE_GO_MS: f64 = 100.0;

/// A step in progress. The world stays as it was until the step is done, and must not be changed meanwhile.
pub struct SlowStep {
    /// The world's row of the chart.
    row: Vec<f64>,
    task: Task<Field>,
}

impl SlowStep {
    pub fn new(world: &World, invented: Rc<Invented>) -> Self {
        let mut field = world.field.clone();
        let task = Task::new(async move |slices| {
            invented.step(&mut field, Some(slices)).await;
            field
        });
        Self { row: world.row(), task }
    }

    /// Gives itself back if the deadline comes first.
    pub fn resume(mut self, world: &mut Rc<World>, deadline: &Deadline) -> Option<Self> {
        let Some(field) = self.task.resume(deadline.clone()) else { return Some(self) };
        let world = Rc::make_mut(world);
        world.field = field;
        world.finish_step(&self.row);
        None
    }
}

impl World {
    #[cfg(test)]
    pub fn step(&mut self) {
        self.step_in_one_go(&self.row());
    }

    /// Takes a step, or else gives the slow one that it has begun.
    pub fn begin_step(self: &mut Rc<Self>) -> Option<SlowStep> {
        let row = self.row();
        if let Laws::Invented(invented) = &self.laws
            && invented.longest_step(&self.field, &row[1..]) > LONGEST_STEP_IN_ONE_GO_MS
        {
            return Some(SlowStep::new(self, invented.clone()));
        }
        Rc::make_mut(self).step_in_one_go(&row);
        None
    }

    fn step_in_one_go(&mut self, row: &[f64]) {
        match &self.laws {
            Laws::BuiltIn(model) => (model.step)(&mut self.field),
            Laws::Invented(invented) => at_once(async |_| invented.step(&mut self.field, None).await),
        }
        self.finish_step(row);
    }

    /// A generation is recorded as it is left, so that its row takes in the edits made during it.
    fn finish_step(&mut self, row: &[f64]) {
        self.chart.record(row);
        self.field.generation += 1;
        self.is_untouched = false;
    }
}

//! The questions about activities that a board answers at once.

use super::exercise::{Exercise, ExerciseStep};
use super::experiment::{
    Description, Experiment, Findings, MOST_VALUES, NewExperiment, Outcomes, PAGE_LIMITS, Plan, PlanForm, RunRange,
    RunSettings, SweepForm,
};
use super::printout;
use super::puzzle::{LONGEST_TEXT, MOST_CHANGED_CELLS, MOST_GENERATIONS, Puzzle};
use super::search::{FIRST_SOUPS, NextBatch, Tallied};
use crate::marking::{Marks, PrintoutReport};
use crate::message::Result;
use crate::pattern::Rect;
use crate::sim::Moment;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ActivityQuery {
    Limits,
    NewExperiment(NewExperiment),
    /// To be asked of a board that has opened the experiment's start.
    Description(Experiment),
    Plan(PlanForm),
    SweepPlan(SweepForm),
    RunSettings(RunRange),
    Findings(Outcomes),
    /// With the area in which cells may be changed.
    NewPuzzle(Option<Rect>),
    Tally(NextBatch),
    /// A printout's marks in words.
    Report(Marks),
    ExerciseStep(Exercise),
}

/// What each query gives, under the same name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ActivityAnswer {
    Limits(ActivityLimits),
    NewExperiment(Experiment),
    Description(Description),
    Plan(Plan),
    SweepPlan(Plan),
    RunSettings(RunSettings),
    Findings(Findings),
    NewPuzzle(Puzzle),
    Tally(Tallied),
    Report(PrintoutReport),
    ExerciseStep(ExerciseStep),
}

/// For the page's forms.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ActivityLimits {
    runs: u32,
    steps: u32,
    values: u32,
    generations: u32,
    changed_cells: u32,
    text_length: usize,
    first_soups: u32,
}

impl ActivityQuery {
    pub fn answer(self, board: &Moment) -> Result<ActivityAnswer> {
        Ok(match self {
            Self::Limits => ActivityAnswer::Limits(ActivityLimits {
                runs: PAGE_LIMITS.runs,
                steps: PAGE_LIMITS.steps,
                values: MOST_VALUES,
                generations: MOST_GENERATIONS,
                changed_cells: MOST_CHANGED_CELLS,
                text_length: LONGEST_TEXT,
                first_soups: FIRST_SOUPS,
            }),
            Self::NewExperiment(request) => ActivityAnswer::NewExperiment(request.experiment(board)?),
            Self::Description(experiment) => ActivityAnswer::Description(experiment.describe(board)?),
            Self::Plan(form) => ActivityAnswer::Plan(form.plan()?),
            Self::SweepPlan(form) => ActivityAnswer::SweepPlan(form.plan(board)?),
            Self::RunSettings(range) => ActivityAnswer::RunSettings(range.settings()),
            Self::Findings(outcomes) => ActivityAnswer::Findings(outcomes.findings()?),
            Self::NewPuzzle(area) => ActivityAnswer::NewPuzzle(Puzzle::usual(board, area)),
            Self::Report(marks) => {
                ActivityAnswer::Report(printout::check(&marks).map(|()| PrintoutReport::of(&marks))?)
            }
            Self::ExerciseStep(exercise) => ActivityAnswer::ExerciseStep(exercise.judged(board)?),
            Self::Tally(batch) => ActivityAnswer::Tally(batch.tallied()),
        })
    }
}

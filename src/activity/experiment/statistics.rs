//! The runs that have the same values, with their mean and their spread.

use super::plan::Plan;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Serialize, Tsify)]
pub struct RunDot {
    pub run: u32,
    pub seed: u32,
    /// A run that never reached zero has none.
    pub outcome: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct RunGroup {
    /// One for each setting that is varied.
    pub values: Vec<String>,
    /// The finished runs.
    pub dots: Vec<RunDot>,
    /// The share of them that have an outcome.
    pub share: Option<f64>,
    /// There is none unless all have an outcome. A mean of only the runs that reached zero would be too early.
    pub mean: Option<f64>,
    /// The standard deviation, where there is a mean.
    pub spread: f64,
}

impl RunGroup {
    /// The plan must have been checked.
    pub fn all_of(plan: &Plan, finished: &[(u32, Option<f64>)]) -> Vec<Self> {
        let mut dots_by_group = vec![Vec::new(); plan.groups() as usize];
        for &(run, outcome) in finished {
            if let Some(dots) = dots_by_group.get_mut((run / plan.seeds) as usize) {
                dots.push(RunDot { run, seed: run % plan.seeds + 1, outcome });
            }
        }
        dots_by_group.into_iter().enumerate().map(|(group, dots)| Self::new(plan.values_of(group), dots)).collect()
    }

    fn new(values: Vec<String>, dots: Vec<RunDot>) -> Self {
        let outcomes = Vec::from_iter(dots.iter().filter_map(|dot| dot.outcome));
        let count = outcomes.len() as f64;
        let share = (!dots.is_empty()).then(|| count / dots.len() as f64);
        if share != Some(1.0) {
            return Self { values, dots, share, mean: None, spread: 0.0 };
        }
        let mean = outcomes.iter().sum::<f64>() / count;
        let squares: f64 = outcomes.iter().map(|outcome| (outcome - mean).powi(2)).sum();
        let spread = (squares / (count - 1.0).max(1.0)).sqrt();
        Self { values, dots, share, mean: Some(mean), spread }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = f64> {
        self.dots.iter().filter_map(|dot| dot.outcome)
    }
}

//! Running a world, or soups under a rule, with many values of a setting and many seeds.

mod conclusion;
mod description;
mod findings;
mod plan;
mod statistics;
mod stored;
mod sweep;

#[cfg(test)]
pub use conclusion::Filler;
pub use description::{Description, NewExperiment};
pub use findings::{Findings, Outcomes};
pub use plan::{MOST_VALUES, PAGE_LIMITS, Plan, PlanForm, RunRange, RunSettings};
pub use stored::Experiment;
pub use sweep::SweepForm;

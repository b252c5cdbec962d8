//! A class's work, as a teacher collects it: finding each pupil's link in what was dropped or pasted, and marking the
//! hand-ins against one another. `task/examine.rs` judges a single one.

mod links;
mod list;
mod names;
mod summary;
mod table;

pub use list::{Collected, Delivery, MOST_HAND_INS, PupilFile, collect, holds_several_links};
pub use summary::{Class, ClassSummary, Standing, WorkFacts};

//! Checking printouts, against programs that are written as a pupil would write them.

mod cases;
mod properties;
mod pupil;
mod style;

use crate::marking::{Corrections, Report, check};
use crate::rule::Rule;
use crate::slices::at_once;

fn report_with(text: &str, corrections: &Corrections) -> Report {
    match at_once(async |slices| check(text, &Rule::life(), corrections, slices).await) {
        Ok(marked) => Report::of(&marked.marks),
        Err(refusal) => Report::of_refusal(*refusal),
    }
}

fn report(text: &str) -> Report {
    report_with(text, &Corrections::default())
}

/// All that the person is told.
fn words(report: &Report) -> String {
    [&report.summary, &report.details, &report.notes].into_iter().flatten().map(|line| format!("{line}\n")).collect()
}

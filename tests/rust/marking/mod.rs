//! Checking printouts, against programs that are written as a pupil would write them.

mod cases;
pub mod functions;
mod properties;
mod pupil;
mod style;

use crate::marking::{Corrections, PrintoutReport, check};
use crate::rule::Rule;
use crate::slices::at_once;

fn report_with(text: &str, corrections: &Corrections) -> PrintoutReport {
    match at_once(async |slices| check(text, &Rule::life(), corrections, slices).await) {
        Ok(marked) => PrintoutReport::of(&marked.marks),
        Err(refusal) => PrintoutReport::of_refusal(*refusal),
    }
}

fn report(text: &str) -> PrintoutReport {
    report_with(text, &Corrections::default())
}

/// All that the person is told.
fn words(report: &PrintoutReport) -> String {
    [&report.summary, &report.details, &report.notes].into_iter().flatten().map(|line| format!("{line}\n")).collect()
}

//! Checking what a pupil's Life program has printed, and making a board of the verdict.

use crate::activity::{Activity, PupilProgram};
use crate::document::History;
use crate::format::{About, PatternFile, decode_text_in_slices, may_be_invention};
use crate::marking::{self, Corrections, EdgeKind, Finding, LONGEST_PRINTOUT, Marked, Outcome, PrintoutReport};
use crate::message::Result;
use crate::pattern::Builder;
use crate::rule::{Grid, Rule, RuleBook, Topology};
use crate::slices::Slices;
use serde::Deserialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct PrintoutToCheck {
    #[tsify(type = "Uint8Array")]
    pub bytes: ByteBuf,
    /// Life, unless another is given.
    #[serde(default)]
    pub rule: Option<String>,
    /// Without them, the bytes are checked only if they seem to be a printout.
    #[serde(default)]
    pub corrections: Option<Corrections>,
}

/// Fails only for a rule that no printout can be held against.
pub async fn check(request: PrintoutToCheck, book: RuleBook, slices: &Slices) -> Result<Option<PrintoutReport>> {
    let rule = rule_of(request.rule.as_deref(), &book)?;
    Ok(outcome(&request.bytes, &rule, request.corrections.as_ref(), slices).await.map(report_of))
}

pub fn report_of(outcome: Outcome) -> PrintoutReport {
    match outcome {
        Ok(marked) => PrintoutReport::of(&marked.marks),
        Err(refusal) => PrintoutReport::of_refusal(*refusal),
    }
}

pub fn rule_of(text: Option<&str>, book: &RuleBook) -> Result<Rule> {
    let rule = text.map_or(Ok(Rule::life()), |text| Rule::parse(text, book))?;
    marking::transitions_of(&rule)?;
    Ok(rule)
}

pub async fn outcome(bytes: &[u8], rule: &Rule, corrections: Option<&Corrections>, slices: &Slices) -> Option<Outcome> {
    let text = match bytes.len() {
        0..=LONGEST_PRINTOUT => decode_text_in_slices(bytes.into(), &slices.part(0.0, 0.05)).await,
        _ => Err(error!("The printout is larger than the limit of 8 MiB.")),
    };
    let slices = &slices.part(0.05, 1.0);
    match (text, corrections) {
        (Ok(text), Some(corrections)) => Some(marking::check(&text, rule, corrections, slices).await),
        (Ok(text), None) if may_be_invention(&text) || PupilProgram::in_file(bytes).is_some() => None,
        (Ok(text), None) => marking::check_if_printout(&text, rule, slices).await,
        (Err(error), Some(_)) => Some(Err(error.into())),
        (Err(_), None) => None,
    }
}

/// A board of the printout's size, at its start if it is right and otherwise just before its first wrong generation.
pub fn history_of(Marked { marks, frame, generation }: Marked, rule: &Rule, book: &RuleBook) -> Result<History> {
    let edges = match &marks.finding {
        Finding::Right { edges, .. } => edges[0],
        Finding::Wrong(mistake) => mistake.edges,
    };
    let topology = if edges == EdgeKind::Wrap { Topology::Torus { shift_x: 0, shift_y: 0 } } else { Topology::Plane };
    let grid = Grid { topology, width: frame.columns as u32, height: frame.rows as u32 };
    let rule = Rule::parse(&format!("{rule}{grid}"), book)?;
    let corner = rule.grid.rect().map_or((0, 0), |rect| (rect.x, rect.y));
    let mut cells = Builder::new();
    for (row, column) in frame.places().filter(|&place| frame.get(place) == 1) {
        cells.run(corner.0 + column as i64, corner.1 + row as i64, 1, 1)?;
    }
    let file = PatternFile { generation: generation.into(), ..PatternFile::new(cells.finish(), rule) };
    let activity = Activity::text_of(Some(&Activity::Printout(marks)))?;
    Ok(History::new(file.into(), About::default()).with_activity(activity))
}

/// Rows of 0 and 1, with blanks between the cells.
pub async fn start(size: Option<[usize; 2]>, slices: &Slices) -> Result<String> {
    let [rows, columns] = size.unwrap_or(marking::DEFAULT_START_SIZE);
    let frame = marking::telling_start(rows, columns, slices).await?;
    let mut text = String::new();
    for (row, column) in frame.places() {
        text.push(char::from(b'0' + frame.get((row, column))));
        text.push(if column + 1 == columns { '\n' } else { ' ' });
    }
    Ok(text)
}

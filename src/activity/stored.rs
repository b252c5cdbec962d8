//! The JSON of an activity, as links and saves hold it. `docs/storage.md` describes it.

use super::exercise::Exercise;
use super::experiment::Experiment;
use super::printout;
use super::program::PupilProgram;
use super::puzzle::Puzzle;
use super::search::SoupSearch;
use crate::format::damaged;
use crate::marking::Marks;
use crate::message::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Activity {
    Experiment(Experiment),
    Puzzle(Puzzle),
    Search(SoupSearch),
    Printout(Marks),
    Exercise(Exercise),
    Program(PupilProgram),
}

#[derive(Deserialize)]
struct Header {
    kind: String,
    version: u32,
}

/// A puzzle's code follows from its text, so the order of the fields must never change.
#[derive(Serialize)]
struct Stored<'a, Fields> {
    kind: &'static str,
    version: u32,
    #[serde(flatten)]
    fields: &'a Fields,
}

fn parse<Value: DeserializeOwned>(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|_| damaged())
}

fn write(kind: &'static str, version: u32, fields: &impl Serialize) -> Result<String> {
    serde_json::to_string(&Stored { kind, version, fields }).map_err(|_| damaged())
}

impl Activity {
    /// An empty text stands for no activity.
    pub fn read(text: &str) -> Result<Option<Self>> {
        if text.is_empty() {
            return Ok(None);
        }
        let header: Header = parse(text)?;
        let activity = match (header.kind.as_str(), header.version) {
            ("experiment", VERSION) => Self::Experiment(parse(text)?),
            ("puzzle", VERSION) => Self::Puzzle(parse(text)?),
            ("search", VERSION) => Self::Search(parse(text)?),
            ("exercise", VERSION) => Self::Exercise(parse(text)?),
            ("program", VERSION) => Self::Program(parse(text)?),
            ("printout", 1) => Self::Printout(parse::<printout::FirstVersion>(text)?.upgraded()?),
            ("printout", printout::VERSION) => Self::Printout(parse(text)?),
            (_, version) if version > VERSION => {
                return Err(error!("This comes from a newer version of Vivarium. Reload the page, and open it again."));
            }
            _ => return Err(damaged()),
        };
        activity.check()?;
        Ok(Some(activity))
    }

    /// Refuses what `read` would refuse, so that nothing unreadable is ever stored.
    pub fn text_of(activity: Option<&Self>) -> Result<String> {
        let Some(activity) = activity else { return Ok(String::new()) };
        activity.check()?;
        match activity {
            Self::Experiment(experiment) => write("experiment", VERSION, experiment),
            Self::Puzzle(puzzle) => write("puzzle", VERSION, puzzle),
            Self::Search(search) => write("search", VERSION, search),
            Self::Exercise(exercise) => write("exercise", VERSION, exercise),
            Self::Program(program) => write("program", VERSION, program),
            Self::Printout(marks) => write("printout", printout::VERSION, marks),
        }
    }

    fn check(&self) -> Result<()> {
        match self {
            Self::Experiment(experiment) => experiment.check(),
            Self::Puzzle(puzzle) => puzzle.check(),
            Self::Search(search) => search.check(),
            Self::Exercise(exercise) => exercise.check(),
            Self::Program(program) => program.check(),
            Self::Printout(marks) => printout::check(marks),
        }
    }
}

/// Where people count cells, a trail would be taken for a live one.
///
/// This is asked for every frame, so it looks only at the kind, with which the text begins.
pub fn hides_trails(text: &str) -> bool {
    text.starts_with(r#"{"kind":"puzzle""#) || is_printout(text) || is_program(text)
}

pub fn is_exercise(text: &str) -> bool {
    text.starts_with(r#"{"kind":"exercise""#)
}

pub fn is_program(text: &str) -> bool {
    text.starts_with(r#"{"kind":"program""#)
}

pub fn is_printout(text: &str) -> bool {
    text.starts_with(r#"{"kind":"printout""#)
}

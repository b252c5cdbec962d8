//! A verdict in words, for the page and for `vivarium check`.

use super::check::Refusal;
use super::judging::{EdgeKind, Explanation, Hint, Untested};
use super::marks::{Finding, Marks, Mistake, PrintoutReading, WrongCell};
use super::reading::Note;
use super::slip_words::{advice, short_name};
use crate::message::Message;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Right,
    Wrong,
    Unreadable,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintoutReport {
    pub verdict: Grade,
    /// The verdict in one sentence. For a wrong printout, that is what is wrong with its first wrong cell.
    pub summary: Vec<Message>,
    /// How many cells are wrong and why, or what a right run never tested.
    pub details: Vec<Message>,
    /// What was read, and what was passed over.
    pub notes: Vec<Message>,
    pub rule: Option<String>,
    pub reading: Option<PrintoutReading>,
    /// The first wrong generation, and its first few hundred wrong cells.
    pub generation: Option<u32>,
    pub cells: Vec<WrongCell>,
    /// Those under which it is right, or the one under which the fault is told.
    pub edges: Vec<EdgeKind>,
    /// The names of the slips that are sure, and of what was never tested.
    pub slips: Vec<&'static str>,
    pub untested: Vec<&'static str>,
}

impl PrintoutReport {
    fn new(verdict: Grade, summary: Message, reading: Option<&PrintoutReading>) -> Self {
        Self {
            verdict,
            summary: vec![summary],
            details: Vec::new(),
            notes: reading.map(reading_in_words).unwrap_or_default(),
            rule: None,
            reading: reading.cloned(),
            generation: None,
            cells: Vec::new(),
            edges: Vec::new(),
            slips: Vec::new(),
            untested: Vec::new(),
        }
    }

    pub fn of_refusal(refusal: Refusal) -> Self {
        Self::new(Grade::Unreadable, *refusal.error.0, refusal.reading.as_ref())
    }

    /// The marks must be sound.
    pub fn of(marks: &Marks) -> Self {
        let reading = marks.reading.as_ref();
        let report = match &marks.finding {
            Finding::Right { edges, untested } => Self {
                details: untested_in_words(untested),
                edges: edges.clone(),
                untested: untested.iter().map(|what| what.name()).collect(),
                ..Self::new(Grade::Right, right_in_words(edges, reading), reading)
            },
            Finding::Wrong(mistake) => Self::of_mistake(mistake, reading),
        };
        Self { rule: marks.rule.clone(), ..report }
    }

    fn of_mistake(mistake: &Mistake, reading: Option<&PrintoutReading>) -> Self {
        let first = match mistake.cells[0].is_alive {
            true => message!("The cell is alive, but should be dead."),
            false => message!("The cell is dead, but should be alive."),
        };
        let mut report = Self::new(Grade::Wrong, first, reading);
        report.summary.extend(mistake.past.map(|past| match past {
            (true, 1) => message!("It was alive with 1 live neighbour."),
            (false, 1) => message!("It was dead with 1 live neighbour."),
            (true, neighbours) => message!("It was alive with {0} live neighbours.", neighbours),
            (false, neighbours) => message!("It was dead with {0} live neighbours.", neighbours),
        }));
        report.details.push(message!(
            "Wrong cells in that generation, with {0}: {1}.",
            edges_in_words(mistake.edges),
            mistake.count
        ));
        report.details.extend(explanations_in_words(&mistake.explanations));
        report.details.extend(mistake.hint.map(hint_in_words));
        Self {
            generation: Some(mistake.generation),
            cells: mistake.cells.clone(),
            edges: vec![mistake.edges],
            slips: Explanation::agreed_names(&mistake.explanations),
            ..report
        }
    }
}

pub fn edges_in_words(edges: EdgeKind) -> &'static str {
    match edges {
        EdgeKind::Dead => text!("dead edges"),
        EdgeKind::Wrap => text!("wrapping edges"),
        EdgeKind::Fixed => text!("fixed edges"),
        EdgeKind::Hidden => text!("a fixed outer ring that is not printed"),
        EdgeKind::Endless => text!("a board that goes on beyond what is printed"),
    }
}

fn right_in_words(edges: &[EdgeKind], reading: Option<&PrintoutReading>) -> Message {
    let (first, last) = reading.map_or((0, 0), |reading| (reading.first, reading.last));
    let kind = |index: usize| edges_in_words(edges[index]);
    match edges.len() {
        1 => message!("Generations {0} to {1} are right, with {2}.", first, last, kind(0)),
        2 => message!("Generations {0} to {1} are right, with {2} or {3}.", first, last, kind(0), kind(1)),
        _ => {
            message!("Generations {0} to {1} are right, with dead edges, wrapping edges, or fixed edges.", first, last)
        }
    }
}

fn untested_in_words(untested: &[Untested]) -> Vec<Message> {
    let in_words = |what: &Untested| match what {
        Untested::Birth => message!("This run never tested birth."),
        Untested::Survival => message!("This run never tested survival with every count that allows it."),
        Untested::Loneliness => message!("This run never tested loneliness."),
        Untested::Overcrowding => message!("This run never tested overcrowding."),
        Untested::Order => message!("This run never tested whether the board is changed while it is read."),
        Untested::Neighbours => message!("This run never tested whether each neighbour is counted, and no other cell."),
        Untested::Edges => message!("This run never tested all of the edges."),
    };
    untested.iter().map(in_words).collect()
}

fn explanations_in_words(explanations: &[Explanation]) -> Vec<Message> {
    let mut words = Vec::new();
    for (index, explanation) in explanations.iter().enumerate() {
        let edges = edges_in_words(explanation.edges);
        let is_less_likely = explanation.rarity() > explanations[0].rarity();
        words.push(match explanation.slips[..] {
            [slip] if is_less_likely => {
                message!(
                    "This printout cannot rule out a rarer slip, which would print the same: {0}.",
                    short_name(slip)
                )
            }
            [one, other, ..] if is_less_likely => message!(
                "This printout cannot rule out two rarer slips, which would print the same: {0}, and {1}.",
                short_name(one),
                short_name(other)
            ),
            _ if index > 0 => {
                message!("This printout cannot tell that from the following, which would print the same.")
            }
            [slip] if slip.decides_outside() => message!("One slip explains every cell."),
            [_] => message!("One slip explains every cell, with {0}.", edges),
            _ => message!("Two slips together explain every cell."),
        });
        if !is_less_likely {
            words.extend(explanation.slips.iter().flat_map(|&slip| advice(slip)));
        }
    }
    words
}

pub fn hint_in_words(hint: Hint) -> Message {
    match hint {
        Hint::SameRows => message!(
            "All rows of each new board are the same. Look for rows that are all one list, as they are after [[0] * columns] * rows."
        ),
        Hint::OnlyAtEdges => message!(
            "All of them are at an edge, so look at how neighbours are counted there. If only a part of the board is printed, print all of it."
        ),
        Hint::RightWith(edges) => message!("It would be right with {0}.", edges_in_words(edges)),
    }
}

fn reading_in_words(reading: &PrintoutReading) -> Vec<Message> {
    let PrintoutReading { boards, rows, columns, alive, .. } = reading;
    let size = match alive.as_str() {
        " " => message!(
            "Read as {0} generations of {1} rows and {2} columns, in which a blank is alive.",
            boards,
            rows,
            columns
        ),
        _ => message!(
            "Read as {0} generations of {1} rows and {2} columns, in which “{3}” is alive.",
            boards,
            rows,
            columns,
            alive
        ),
    };
    [size].into_iter().chain(reading.notes.iter().map(note_in_words)).collect()
}

fn note_in_words(note: &Note) -> Message {
    match note {
        Note::Text { lines, first } => message!("Other lines passed over: {0}, beginning with “{1}”.", lines, first),
        Note::RowNumbers => message!("The numbers of the rows were passed over."),
        Note::Border => message!("A border in the live cells’ character was passed over."),
        Note::Margins => message!("Empty rows or columns around the boards were taken for a margin."),
        Note::Unparted => {
            message!("Nothing clearly parts the boards, so they were cut where they follow from one another.")
        }
        Note::LostBlanks => message!("The blanks at the ends of the rows were lost, so the board may be wider."),
        Note::ThirdSymbol { symbol, is_alive: true } => message!("“{0}” was taken for a live cell too.", symbol),
        Note::ThirdSymbol { symbol, is_alive: false } => message!("“{0}” was taken for a dead cell too.", symbol),
        Note::CutStart { line } => message!("The first board, on line {0}, is incomplete and was passed over.", line),
        Note::CutEnd { line } => message!("The last board, on line {0}, is cut off and was passed over.", line),
        Note::BeforeStart { boards } => {
            message!("Boards passed over before the start, empty or still being filled: {0}.", boards)
        }
        Note::Repeats { boards, line } => {
            message!("Boards printed twice and passed over: {0}, the first on line {1}.", boards, line)
        }
        Note::NewStart { line } => message!("The board on line {0} was taken for a new start.", line),
        Note::NumbersIgnored => {
            message!("The numbers in the headings skip, but the boards do not, so they were counted from 0.")
        }
        Note::LaterIgnored { boards } => message!("Later boards that were not judged: {0}.", boards),
    }
}

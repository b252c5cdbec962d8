//! From a form's CSV or a spreadsheet's cells to rows of texts.

use super::links::links_in;
use crate::scan::lines;

pub type Row = Vec<String>;

/// A field in quotation marks, with what follows it. A mark that is not closed at a field's end is an ordinary character.
fn quoted_field(text: &str, separator: char) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut field = String::new();
    loop {
        let (piece, after) = rest.split_once('"')?;
        field.push_str(piece);
        let Some(after_pair) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            return (after.is_empty() || after.starts_with([separator, '\n'])).then_some((field, after));
        };
        field.push('"');
        rest = after_pair;
    }
}

/// Lines end in `\n`.
fn split(mut rest: &str, separator: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    while !rest.is_empty() {
        let (field, after) = quoted_field(rest, separator).unwrap_or_else(|| {
            let (field, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
            (field.into(), after)
        });
        row.push(field.trim().into());
        if !after.starts_with(separator) {
            rows.push(std::mem::take(&mut row));
        }
        rest = after.get(1..).unwrap_or_default();
    }
    rows
}

/// How well a separator parts the links from the rest: how many have a cell to themselves, and how many begin one.
fn links_alone(rows: &[Row]) -> usize {
    let is_alone = |cell: &str| match &links_in(cell)[..] {
        [link] => link.word.start == 0 || cell.starts_with("=HYPERLINK"),
        _ => false,
    };
    let ends_cell = |cell: &str| links_in(cell).last().is_some_and(|link| link.word.end == cell.len());
    let cells = rows.iter().filter(|row| row.len() > 1).flatten();
    cells.filter(|cell| is_alone(cell)).map(|cell| 1 + usize::from(ends_cell(cell))).sum()
}

/// A text in which no separator gives a link a cell of its own, such as a chat, has one cell to a line.
pub fn rows_of(text: &str) -> Vec<Row> {
    let mut best = lines(text).map(|line| vec![line.trim().into()]).collect();
    let mut best_score = 0;
    for separator in ['\t', ';', ',', '|'] {
        let rows = split(text, separator);
        let score = links_alone(&rows);
        if score > best_score {
            best = rows;
            best_score = score;
        }
    }
    best
}

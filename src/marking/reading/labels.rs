//! Taking off the numbers of rows and columns. No cells count 0, 1, 2, so three in a row are a sure sign of them.

use super::screen::{BREAK, Line};
use crate::scan::{Scan, whole_number, words};

const LEAST_IN_A_ROW: usize = 3;
/// How far into its line a row's number may start, as in `Row 3:`.
const FURTHEST_START: usize = 8;

#[derive(Clone, Copy)]
struct Label {
    line: usize,
    value: u64,
    /// The byte after it.
    end: usize,
    /// How many other characters than blanks stand before it.
    lead: usize,
}

/// Numbers are often printed by their last digit alone.
fn follows(earlier: u64, later: u64) -> bool {
    later.checked_sub(1) == Some(earlier) || (earlier, later) == (9, 0)
}

pub fn remove(lines: &mut [Line]) {
    let mut run: Vec<Label> = Vec::new();
    for index in 0..lines.len() {
        if numbers_columns(&lines[index].text) {
            lines[index].text = BREAK.into();
        }
        let Some(label) = label_of(&lines[index].text, index) else { continue };
        if !continues(&run, label) {
            let last = run.last().copied().filter(|&last| run.len() < LEAST_IN_A_ROW && continues(&[last], label));
            remove_run(lines, &run);
            run.clear();
            run.extend(last);
        }
        run.push(label);
    }
    remove_run(lines, &run);
}

/// Rows may count up or down, and a line may stand between them.
fn continues(run: &[Label], label: Label) -> bool {
    let Some(last) = run.last() else { return true };
    let counts_up = follows(last.value, label.value);
    let keeps_direction = run.len() < 2 || follows(run[0].value, run[1].value) == counts_up;
    (counts_up || follows(label.value, last.value))
        && keeps_direction
        && label.line - last.line <= 2
        && label.lead == last.lead
}

fn remove_run(lines: &mut [Line], run: &[Label]) {
    if run.len() < LEAST_IN_A_ROW {
        return;
    }
    // If short numbers are padded, the cells start in one column. Otherwise they start right after each number.
    let widest = run.iter().map(|label| label.end).max().unwrap_or(0);
    let length = |label: &Label| lines[label.line].text.chars().count();
    let is_aligned =
        run.iter().all(|label| length(label) == length(&run[0]) && lines[label.line].text.is_char_boundary(widest));
    let is_on_both_sides =
        run.iter().all(|label| last_number(&lines[label.line].text[label.end..]) == Some(label.value));
    for label in run {
        let line = &mut lines[label.line];
        let mut text = &line.text[if is_aligned { widest } else { label.end }..];
        if is_on_both_sides {
            text = text.trim_ascii_end().trim_end_matches(|c: char| c.is_ascii_digit());
        }
        line.text = text.into();
        line.was_numbered = true;
    }
}

fn last_number(text: &str) -> Option<u64> {
    let text = text.trim_ascii_end();
    whole_number(&text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..])
}

/// A number near the start of a line, or a letter by itself at its start.
fn label_of(text: &str, line: usize) -> Option<Label> {
    let mut rest = text.trim_ascii_start();
    let (lead, value) = match rest.bytes().take(FURTHEST_START).position(|byte| byte.is_ascii_digit()) {
        _ if matches!(rest.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b' ' | b'|' | b':' | b'\t', ..]) => {
            let letter = rest.as_bytes()[0];
            rest = &rest[1..];
            (0, letter.into())
        }
        Some(start) => {
            let lead = rest[..start].trim_ascii().len();
            rest = &rest[start..];
            (lead, whole_number(rest.eat_while(|byte| byte.is_ascii_digit()))?)
        }
        None => return None,
    };
    (rest.len() >= LEAST_IN_A_ROW).then_some(Label { line, value, end: text.len() - rest.len(), lead })
}

fn numbers_columns(text: &str) -> bool {
    if !text.bytes().any(|byte| byte == b'2') || text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return false;
    }
    let mut numbers: Vec<u64> = words(text, |byte| !byte.is_ascii_digit()).filter_map(whole_number).collect();
    if numbers.len() < LEAST_IN_A_ROW {
        numbers = text.bytes().filter(u8::is_ascii_digit).map(|digit| (digit - b'0').into()).collect();
        // Three digits could be the number of a generation.
        if numbers.len() <= LEAST_IN_A_ROW {
            return false;
        }
    }
    numbers.windows(2).all(|pair| follows(pair[0], pair[1]))
}

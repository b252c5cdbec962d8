//! Telling a printout from a pattern file, for a text that was opened or pasted with no word on what it is.

use super::check::{Marked, Outcome, check, has_headings};
use super::corrections::Corrections;
use crate::rule::Rule;
use crate::scan::{Scan, lines, whole_number, words};
use crate::slices::Slices;

/// Only so much of a text is looked at, until it has proved to be a printout.
const SAMPLE: usize = 1 << 18;
const LINES_SEARCHED_FOR_SIGNS: usize = 200;
/// A block of fewer cells is as likely a small pattern as a whole board.
const CELLS_OF_A_CLEAR_BOARD: usize = 100;

/// Gives nothing for a text that is better taken for a pattern file.
pub async fn check_if_printout(text: &str, rule: &Rule, slices: &Slices) -> Option<Outcome> {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    if lines(sample).take(LINES_SEARCHED_FOR_SIGNS).any(is_sign_of_pattern_file) || is_list_of_cells(sample) {
        return None;
    }
    let is_whole = sample.len() == text.len();
    let corrections = Corrections::default();
    match check(sample, rule, &corrections, &slices.part(0.0, if is_whole { 1.0 } else { 0.0 })).await {
        Err(refusal) if !refusal.is_printout => None,
        Ok(marked) if is_pair_of_small_blocks(&marked) && !has_headings(sample) => None,
        outcome if is_whole => Some(outcome),
        _ => Some(check(text, rule, &corrections, slices).await),
    }
}

fn is_pair_of_small_blocks(marked: &Marked) -> bool {
    let Some(reading) = &marked.marks.reading else { return false };
    reading.boards < 3 && (reading.rows as usize) * (reading.columns as usize) < CELLS_OF_A_CLEAR_BOARD
}

/// Whether every line below a header has two or three whole numbers. In a long list, lines such as `10,0` and `11,1`
/// would pass for a board's rows.
fn is_list_of_cells(sample: &str) -> bool {
    let is_binary = |number: &str| number.bytes().all(|byte| matches!(byte, b'0' | b'1' | b'-'));
    let is_number = |word: &&str| whole_number(word.strip_prefix('-').unwrap_or(word)).is_some();
    let mut has_other_digits = false;
    let mut may_be_numbered_rows = true;
    for line in lines(sample).take(LINES_SEARCHED_FOR_SIGNS).skip_while(|line| line.starts_with('#')).skip(1) {
        let numbers = Vec::from_iter(words(line, |byte| b",; \t\"()".contains(&byte)));
        match numbers[..] {
            [] => {}
            [x, y] | [x, y, _] if numbers.iter().all(is_number) => {
                has_other_digits |= !is_binary(x) || !is_binary(y);
                may_be_numbered_rows &= y.len() > 2 && is_binary(y);
            }
            _ => return false,
        }
    }
    has_other_digits && !may_be_numbered_rows
}

fn is_sign_of_pattern_file(line: &str) -> bool {
    let mut rest = line.trim_ascii();
    if rest.eat("x") {
        rest.eat_spaces();
        return rest.eat("=");
    }
    let is_comment = rest.eat("!") && !rest.ends_with('!');
    is_comment || ["#P", "#Life", "#MCell", "[M2]", "@RULE"].iter().any(|sign| line.starts_with(sign))
}

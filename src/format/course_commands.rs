//! The input of a course's program may go on after its cells, with the keys or numbers that the program reads next.

use super::lines::{filled_lines, is_comment, is_hash_row};
use super::preamble::{MOST_NUMBERS, numbers_on, separates};
use crate::scan::{WholeText, words};
use rustc_hash::FxHashSet;

/// A course's input is small, and a large file is not searched.
const LONGEST_INPUT: usize = 1 << 20;
const MOST_TITLE_LINES: usize = 4;

/// Parts a text into its numbers with their cells, and the commands after them. That is done only if the numbers state
/// exactly the size or the count of the rows below them, and no later line is like those rows.
pub fn split_off_commands(text: &str) -> Option<(&str, &str)> {
    if text.len() > LONGEST_INPUT {
        return None;
    }
    let mut lines = filled_lines(text).filter(|line| !is_comment(line) || is_hash_row(line));
    let first = lines.by_ref().take(MOST_TITLE_LINES + 1).find_map(numbers_on)?;
    let lines: Vec<&str> = lines.collect();
    let mut numbers = first;
    for start in 0..lines.len() {
        if numbers.len() > MOST_NUMBERS {
            break;
        }
        if let Some(command) = first_command(&numbers, &lines[start..]) {
            return Some((WholeText(text).before(command).trim_ascii_end(), WholeText(text).from(command)));
        }
        numbers.extend(numbers_on(lines[start])?);
    }
    None
}

/// How many cells or numbers a line has, and whether anything parts them.
fn shape_of(line: &str) -> (usize, bool) {
    match words(line, separates).count() {
        1 => (line.chars().count(), false),
        fields => (fields, true),
    }
}

fn first_command<'a>(numbers: &[i64], lines: &[&'a str]) -> Option<&'a str> {
    let shape = shape_of(lines[0]);
    let is_list = shape == (2, true);
    let is_row =
        |line: &&str| shape_of(line) == shape && (!is_list || !line.bytes().any(|byte| byte.is_ascii_alphabetic()));
    let (rows, commands) = lines.split_at(lines.iter().position(|line| !is_row(line))?);
    let size = [rows.len() as i64, shape.0 as i64];
    let is_stated = match *numbers {
        [.., count] if is_list && count == size[0] => numbers.len() != 2,
        [side] => size == [side, side],
        [one, other, ..] => size == [one, other] || size == [other, one],
        [] => false,
    };
    // A line in the rows' own characters is more likely a damaged row, unless it is one number.
    let characters: FxHashSet<char> = rows.iter().flat_map(|row| row.chars()).collect();
    let is_in_rows = |character: char| characters.contains(&character);
    let is_damaged_row =
        numbers_on(commands[0]).is_none_or(|numbers| numbers.len() > 1) && commands[0].chars().all(is_in_rows);
    let has_more_rows = commands.iter().any(|line| is_row(line) && line.chars().all(is_in_rows));
    (is_stated && rows.len() > 1 && !is_damaged_row && !has_more_rows).then_some(commands[0])
}

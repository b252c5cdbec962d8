//! The numbers that the input of a programming course has above its cells: their size, their count, or both.

use super::lines::{filled_lines, is_comment, is_hash_row};
use super::options::{Reading, ambiguous};
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use crate::scan::{WholeText, lines, whole_number, words};

pub const MOST_NUMBERS: usize = 3;
/// How many lines are looked at to tell the numbers from the cells.
const SAMPLE_LINES: usize = 8;

#[derive(Default)]
pub struct Preamble {
    numbers: Vec<i64>,
    /// The numbers settle that a table is a grid.
    pub is_of_grid: bool,
    /// The cells may take less room than is stated, since blanks at their ends cannot be seen.
    pub allows_less: bool,
}

pub fn separates(byte: u8) -> bool {
    b" \t,;|()[]{}\"".contains(&byte)
}

fn is_binary(line: &str) -> bool {
    line.bytes().all(|byte| !matches!(byte, b'2'..=b'9'))
}

/// No size is 0, and 1, 2, 3 are the labels of columns.
pub fn numbers_on(line: &str) -> Option<Vec<i64>> {
    let number =
        |word: &str| Some(whole_number(word).filter(|&value| value < 1 << 31 && !word.starts_with('0'))? as i64);
    let numbers: Vec<_> =
        words(line, |byte| b" \t,;x".contains(&byte)).take(MOST_NUMBERS + 1).map(number).collect::<Option<_>>()?;
    (line.starts_with(|c: char| c.is_ascii_digit()) && numbers != [1, 2, 3]).then_some(numbers)
}

impl Preamble {
    /// Takes the lines of numbers from the start of a text, if they are unlike the rows below them.
    pub fn eat(text: &mut &str, reading: Option<Reading>) -> Result<Option<Self>> {
        let rows = || filled_lines(text).filter(|line| !is_comment(line) || is_hash_row(line));
        let sample: Vec<_> = rows().take(SAMPLE_LINES).map(|line| &line[..line.floor_char_boundary(1 << 14)]).collect();
        let Some(&last) = sample.last() else { return Ok(None) };
        let fields = |line| words(line, separates).count();
        let width = fields(last);
        let mut numbers = Vec::new();
        let mut found = None;
        for (index, &line) in sample[..sample.len() - 1].iter().enumerate() {
            let Some(more) = numbers_on(line) else { break };
            numbers.extend(more);
            if numbers.len() > MOST_NUMBERS {
                break;
            }
            let is_above_grid = sample[index + 1..].iter().all(|row| is_binary(row));
            let counts_rows = || {
                let count =
                    rows().skip(index + 1).take(numbers.iter().max().map_or(0, |&most| most as usize + 1)).count();
                count > 1 && numbers.contains(&(count as i64))
            };
            let is_unlike = match (fields(line) == width, is_binary(line)) {
                // A 10 or a 1 could be a short row of a picture or of a grid.
                (is_as_wide, true) if is_above_grid => {
                    (!is_as_wide || line.len() != last.len()) && counts_rows()
                        || found.is_some() && line.len() != last.len()
                }
                (false, _) => true,
                (true, _) if width != 2 || found.is_some() => is_above_grid && counts_rows(),
                (true, _) => {
                    let may_be_size = is_above_grid && numbers.contains(&2) && sample.len() > 2 && counts_rows();
                    if may_be_size && reading.is_none() {
                        return Err(ambiguous());
                    }
                    may_be_size && reading == Some(Reading::Grid)
                }
            };
            if is_unlike {
                let is_of_grid = is_above_grid
                    && numbers.len() > 1
                    && numbers[..2].contains(&(width as i64))
                    && (width != 2 || numbers.len() == 2);
                found = Some((Self { numbers: numbers.clone(), is_of_grid, allows_less: false }, line));
            }
        }
        Ok(found.map(|(preamble, line)| {
            let mut after = lines(WholeText(text).from(line));
            after.next();
            *text = after.rest;
            preamble
        }))
    }

    /// Holds the numbers against the size of a picture or the `count` of a list, and puts in the size that they state.
    pub fn check(&self, pattern: &mut Pattern, size: &mut Option<(i64, i64)>, count: i64) -> Result<Option<Message>> {
        let stated = self.numbers.iter().map(|number| format!("{number} ")).collect::<String>();
        let stated = stated.trim_ascii();
        let first = self.numbers[0];
        let second = self.numbers[self.numbers.len().min(2) - 1];
        if let Some((width, height)) = *size {
            let fits =
                |&size: &(i64, i64)| size == (width, height) || self.allows_less && size.0 >= width && size.1 >= height;
            let sizes =
                if second == height { [(first, second), (second, first)] } else { [(second, first), (first, second)] };
            let unused = match sizes.into_iter().find(fits) {
                Some(fitting) => size.replace(fitting).and(self.numbers.get(2)),
                None if self.numbers.len() == 1 => Some(&first),
                None => {
                    return Err(error!(
                        "The size above the cells is “{0}”, but they have {1} rows of {2}. The file may be cut off.",
                        stated, height, width
                    ));
                }
            };
            return Ok(unused.map(|number| message!("The number {0} above the cells was passed over.", number)));
        }
        let sides = match self.numbers[..] {
            [stated] if stated == count => return Ok(None),
            [side, stated] if stated == count => (side, side),
            [one, other] => (one, other),
            [one, other, stated] | [stated, one, other] if stated == count => (one, other),
            _ => {
                return Err(error!(
                    "The numbers above the cells are “{0}”, but {1} cells are listed. The file may be cut off.",
                    stated, count
                ));
            }
        };
        let (least, end) = pattern
            .area()
            .map_or((0, (0, 0)), |area| (area.x.min(area.y), (area.x + area.width, area.y + area.height)));
        let fits =
            |&(from, size): &(i64, (i64, i64))| least >= from && end.0 <= size.0 + from && end.1 <= size.1 + from;
        let swapped = (sides.1, sides.0);
        let Some((from, (width, height))) = [(0, sides), (1, sides), (0, swapped), (1, swapped)].into_iter().find(fits)
        else {
            return Err(error!("The numbers above the cells are “{0}”, but some cells lie outside that size.", stated));
        };
        *pattern = pattern.moved(-from, -from)?;
        *size = Some((width, height));
        Ok(Some(message!(
            "The cells were taken to lie on a grid of {0} columns and {1} rows, counted from {2}.",
            width,
            height,
            from
        )))
    }
}

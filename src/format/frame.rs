//! Taking away a frame of `+--+` and `|` from around a picture, and any lines between its cells.

use super::lines::{filled_lines, is_dead};
use super::picture::parity_if_spread;
use crate::scan::lines;

/// No program prints a larger board, and a larger text could not be dealt with in one go.
const LONGEST: usize = 1 << 21;
const MOST_LINES_ABOVE: usize = 8;

fn is_border(line: &str) -> bool {
    line.len() > 2 && line.bytes().all(|byte| b"+-=_".contains(&byte))
}

fn inside(line: &str) -> Option<&str> {
    line.trim_ascii().strip_prefix('|')?.strip_suffix('|')
}

/// The text with dots for blank cells and with its lines where they were, and whether every second column was left out.
pub fn unframed(text: &str) -> Option<(String, bool)> {
    let top: Vec<_> = filled_lines(text).take(MOST_LINES_ABOVE).collect();
    top.windows(2).find(|pair| text.len() <= LONGEST && is_border(pair[0]) && inside(pair[1]).is_some())?;
    let rows: String = lines(text).filter_map(inside).flat_map(|row| [row, "\n"]).collect();
    let is_ruled = rows.contains('|');
    let has_blank_cells = !is_ruled && !rows.chars().any(|c| is_dead(c) || c == '0');
    let parity = parity_if_spread(&rows).filter(|_| has_blank_cells);
    let mut plain = String::new();
    for line in lines(text) {
        match inside(line) {
            None => plain += if is_border(line.trim_ascii()) { "!" } else { line },
            Some(row) if is_ruled => {
                for field in row.split('|').map(str::trim_ascii) {
                    plain.extend([if field.is_empty() { "." } else { field }, " "]);
                }
            }
            Some(row) => {
                let cells =
                    (0..).zip(row.chars()).filter(|(column, _)| parity.is_none_or(|parity| column % 2 == parity));
                plain.extend(cells.map(|(_, c)| if c == ' ' && has_blank_cells { '.' } else { c }));
            }
        }
        plain.push('\n');
    }
    Some((plain, parity.is_some()))
}

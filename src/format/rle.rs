//! Reading RLE, from the end of its header.

use super::draft::{Draft, lacks_state};
use super::limits::SLICE;
use super::lines::{filled_lines, is_comment};
use super::reader::{Reader, read_line};
use super::rle_header::Header;
use super::runs::{Runs, is_data, is_symbol, unexpected};
use crate::message::Result;
use crate::numbers::near;
use crate::rule::Grid;
use crate::scan::Scan;

/// Whether a text starts with RLE that has no header. Words such as `HELLO!` are spelt with its letters too.
pub fn recognises(sample: &str) -> bool {
    let mut seen = [false; 256];
    for mut line in filled_lines(sample).filter(|line| !line.starts_with('#')) {
        let data = line.eat_while(|byte| byte != b'!');
        let is_lone_prefix = |pair: &[u8]| matches!(pair, [b'p'..=b'y', next] if !next.is_ascii_uppercase());
        if !data.bytes().all(|byte| is_symbol(byte) || byte == b' ') || data.as_bytes().windows(2).any(is_lone_prefix) {
            return seen[usize::from(b'$')];
        }
        data.bytes().chain(line.bytes().take(1)).for_each(|byte| seen[usize::from(byte)] = true);
        if !line.is_empty() {
            break;
        }
    }
    let any = |bytes: &mut dyn Iterator<Item = u8>| bytes.map(usize::from).any(|byte| seen[byte]);
    let has_capitals = any(&mut (b'A'..=b'X'));
    let has_count = any(&mut (b'0'..=b'9'));
    let has_o = seen[usize::from(b'o')];
    if seen[usize::from(b'$')] {
        return has_o || has_capitals;
    }
    let is_closed = seen[usize::from(b'!')];
    !seen[usize::from(b' ')] && if has_capitals { has_count && is_closed } else { has_o && (has_count || is_closed) }
}

#[derive(PartialEq)]
enum Part {
    Cells,
    /// After the `!`.
    Remarks,
    /// A rule file, which has been read, or a further pattern.
    Ignored,
}

pub struct Rle {
    runs: Runs,
    part: Part,
    /// What a prefix from `p` to `y` adds to the letter that follows, perhaps on the next line.
    prefix: u64,
    /// In a two-state file `B` may be `b` in capitals, but not beside `A` and `.`.
    has_capital_b: bool,
}

/// Where Golly puts the top-left corner on a bounded grid, given the size that the header states.
fn corner_on(grid: Grid, size: Option<(u64, u64)>) -> Option<(i64, i64)> {
    let (width, height) = size.filter(|_| !grid.is_unbounded())?;
    let fits = |length: u64, side: u32| (1..=if side == 0 { 1 << 61 } else { side.into() }).contains(&length);
    if fits(width, grid.width) && fits(height, grid.height) {
        return Some((-(width as i64 / 2), -(height as i64 / 2)));
    }
    Some((-i64::from(grid.width / 2), -i64::from(grid.height / 2)))
}

impl Rle {
    /// Places the cells as Golly does, given the size that the header states. Without a header they are centred.
    pub fn new(draft: &mut Draft, size: Option<(u64, u64)>) -> Self {
        let corner = match &draft.position {
            Some((x, y)) => near(x).zip(near(y)),
            None if draft.rule.grid.is_unbounded() => draft.corner,
            None => corner_on(draft.rule.grid, size),
        };
        let (x, y) = corner.unwrap_or_default();
        // As in LifeViewer, labels count from the corner, unless the file gives its position or names a grid.
        let (own_x, own_y) = corner_on(draft.own_grid, size).unwrap_or_default();
        draft.label_origin = draft.position.is_none().then_some((x - own_x, y - own_y));
        if corner.is_some() {
            draft.position = Some(Default::default());
        }
        Self { runs: Runs::starting_at(x, y), part: Part::Cells, prefix: 0, has_capital_b: false }
    }

    fn read_cells(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        let text = *rest;
        let bytes = &text.as_bytes()[..text.len().min(SLICE)];
        let is_two_state = draft.rule.states() == 2;
        let mut at = 0;
        let most_effort = draft.cells.effort() + SLICE;
        while at < bytes.len() && draft.cells.effort() < most_effort {
            if self.prefix == 0 {
                at += self.runs.take_short_runs(&bytes[at..], &mut draft.cells)?;
            }
            *rest = &text[at..];
            let Some(&byte) = bytes.get(at) else { break };
            if self.prefix != 0 && !byte.is_ascii_whitespace() && (is_two_state || !byte.is_ascii_uppercase()) {
                // Old files mark some live cells with x, y or z.
                draft.warn(message!("Letters that stand for no state were read as live cells, as Golly reads them."));
                self.prefix = 0;
                self.runs.put(1, &mut draft.cells)?;
            }
            match byte {
                b'b' => self.runs.skip()?,
                b' ' | b'\n' | b'\r' | b'\t' => at = bytes.len() - bytes[at..].trim_ascii_start().len() - 1,
                b'o' => self.runs.put(1, &mut draft.cells)?,
                b'O' if is_two_state => self.runs.put(1, &mut draft.cells)?,
                b'B' if is_two_state => {
                    self.has_capital_b = true;
                    self.runs.skip()?;
                }
                b'A'..=b'X' => {
                    let state = std::mem::take(&mut self.prefix) + u64::from(byte - b'A' + 1);
                    self.runs.is_multi_state = true;
                    self.runs.put(draft.checked_state(state)?, &mut draft.cells)?;
                }
                b'p'..=b'y' => self.prefix = 24 * u64::from(byte - b'o'),
                b'#' => return read_line(rest, &mut |line| draft.remark(line.trim_ascii())),
                b'!' | b'@' if byte == b'!' || { *rest }.eat("@RULE") => {
                    self.part = Part::Remarks;
                    rest.eat("!");
                    return Ok(());
                }
                _ if self.runs.take_common(byte)? => {}
                _ => return Err(unexpected(rest)),
            }
            if self.has_capital_b && self.runs.is_multi_state {
                return Err(lacks_state(&draft.rule, 2));
            }
            at += 1;
        }
        *rest = &text[at..];
        Ok(())
    }

    fn read_remark(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        let is_more_cells = is_data(line) && line.contains('$');
        if { line }.eat("@RULE") {
            self.part = Part::Ignored;
        } else if is_comment(line) && !matches!(line.as_bytes(), [_, b'R' | b'r' | b'P' | b'G', ..] | [_, _, b'X', ..])
        {
            draft.remark(line)?;
        } else if is_more_cells || !matches!(Header::find(line, 1), Ok(None)) {
            draft.warn(message!("More cells follow the “!” that ends the pattern. Only the first pattern was opened."));
            self.part = Part::Ignored;
        } else if line.bytes().any(|byte| !byte.is_ascii_punctuation()) || line == "[[" || line == "]]" {
            draft.comment(line);
        }
        Ok(())
    }
}

impl Reader for Rle {
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        match self.part {
            Part::Cells => return self.read_cells(rest, draft),
            Part::Remarks => {
                rest.eat_spaces();
                return read_line(rest, &mut |line| self.read_remark(line.trim_ascii(), draft));
            }
            Part::Ignored => *rest = &rest[rest.len()..],
        }
        Ok(())
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<()> {
        let is_empty = draft.cells.is_untouched();
        if self.part == Part::Cells && is_empty {
            return Err(error!("The RLE is cut off: it ends before its first live cell."));
        } else if self.part == Part::Cells {
            draft.warn(message!("The cells do not end with “!”, so the pattern may be cut off."));
        }
        if self.has_capital_b && (is_empty || self.runs.is_multi_state) {
            return Err(lacks_state(&draft.rule, 2));
        }
        Ok(())
    }
}

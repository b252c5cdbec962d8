//! Reading run-length encoded cells, as in RLE and MCell files.
//!
//! In a soup, whether the next byte is a digit, a dead run or a live one is a coin toss, and mispredicted branches would
//! cost more than everything else. So short runs of states 0 and 1 go through a loop without branches on the data, which
//! gathers them into words of 32 cells. All other bytes leave that loop and are dealt with one by one.

use super::detect::{filled_lines, is_comment};
use super::draft::{Draft, lacks_state, near};
use super::load::{Reader, SLICE, read_line};
use super::rle_header::Header;
use crate::message::{Error, Result};
use crate::pattern::{Builder, Pattern};
use crate::scan::{Scan, cut};

/// No cell is placed further out, so sums of a place and a count cannot overflow.
const FURTHEST: i64 = 1 << 62;

/// What a byte means to the fast loop. The low four bits are a digit's value.
const KINDS: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut digit = 0;
    while digit < 10 {
        kinds[(b'0' + digit) as usize] = DIGIT | digit;
        digit += 1;
    }
    kinds[b'b' as usize] = CELL;
    kinds[b'o' as usize] = CELL | ALIVE;
    kinds[b'.' as usize] = CELL | MULTI_STATE;
    kinds[b'A' as usize] = CELL | ALIVE | MULTI_STATE;
    kinds
};
const DIGIT: u8 = 16;
const CELL: u8 = 32;
const ALIVE: u8 = 64;
const MULTI_STATE: u8 = 128;

fn is_symbol(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'b' | b'o'..=b'y' | b'A'..=b'X' | b'.' | b'$' | b'!')
}

pub fn is_data(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(is_symbol)
}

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
    let (has_count, has_o) = (any(&mut (b'0'..=b'9')), seen[usize::from(b'o')]);
    if seen[usize::from(b'$')] {
        return has_o || has_capitals;
    }
    let is_closed = seen[usize::from(b'!')];
    !seen[usize::from(b' ')] && if has_capitals { has_count && is_closed } else { has_o && (has_count || is_closed) }
}

/// Where the next run goes, and the runs so far.
#[derive(Default)]
pub struct Runs {
    pub cells: Builder,
    left: i64,
    x: i64,
    y: i64,
    /// 0 if no count has been read.
    count: u64,
    /// The `KINDS` of the bytes that the fast loop has seen.
    kinds: u8,
}

impl Runs {
    /// Takes the leading digits and short runs of states 0 and 1, and gives how many bytes those were.
    #[inline(never)]
    fn take_short_runs(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.count > 32 || self.x > FURTHEST {
            return Ok(0);
        }
        let (mut count, mut kinds) = (self.count as u32, 0);
        let mut filled = (self.x & 31) as u32;
        let mut word_x = self.x & !31;
        let mut word = 0u64;
        let mut taken = 0;
        while let Some(&byte) = bytes.get(taken) {
            let kind = u32::from(KINDS[usize::from(byte)]);
            if (kind == 0) | (count > 32) {
                break;
            }
            let mask_of = |flag: u8| ((kind << (flag.leading_zeros() + 24)) as i32 >> 31) as u32;
            let length = (count + u32::from(count == 0)) & mask_of(CELL);
            word |= ((1u64 << (length & mask_of(ALIVE))) - 1) << filled;
            filled += length;
            count = (count * 10 + (kind & 15)) & mask_of(DIGIT);
            kinds |= kind;
            taken += 1;
            if filled >= 32 {
                self.cells.bits(word_x, self.y, word as u32)?;
                (word, filled, word_x) = (word >> 32, filled - 32, word_x + 32);
            }
        }
        if word != 0 {
            self.cells.bits(word_x, self.y, word as u32)?;
        }
        (self.x, self.count) = (word_x + i64::from(filled), count.into());
        self.kinds |= kinds as u8;
        Ok(taken)
    }

    /// Takes a digit, `$`, `.` or white space, and tells whether the byte was one.
    pub fn take_common(&mut self, byte: u8) -> Result<bool> {
        match byte {
            b'0'..=b'9' => self.count = self.count.saturating_mul(10).saturating_add(u64::from(byte - b'0')),
            b'$' => (self.x, self.y) = (self.left, self.advanced(self.y)?),
            b'.' => self.put(0)?,
            _ => return Ok(byte.is_ascii_whitespace()),
        }
        Ok(true)
    }

    pub fn put(&mut self, state: u8) -> Result<()> {
        let (start, end) = (self.x, self.advanced(self.x)?);
        self.x = end;
        if state == 0 { Ok(()) } else { self.cells.run(start, self.y, end - start, state) }
    }

    /// Uses up the count.
    fn advanced(&mut self, from: i64) -> Result<i64> {
        let count = std::mem::take(&mut self.count).max(1);
        let to = from.checked_add_unsigned(count).filter(|&to| to <= FURTHEST);
        to.ok_or_else(|| error!("A run count is too large: RLE reaches 2^62 cells at most."))
    }
}

pub fn unexpected(rest: &str) -> Error {
    error!(
        "The character “{0}” does not belong among the cells.",
        crate::scan::excerpt(&rest[..rest.ceil_char_boundary(1)])
    )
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

impl Rle {
    /// Places the cells as Golly does, given the size that the header states. Without a header they are centred.
    pub fn new(draft: &mut Draft, size: Option<(u64, u64)>) -> Self {
        let grid = draft.rule.grid;
        let fits = |length: u64, side: u32| (1..=if side == 0 { 1 << 61 } else { side.into() }).contains(&length);
        let corner = match (&draft.position, size) {
            (Some((x, y)), _) => near(x).zip(near(y)),
            _ if grid.is_unbounded() => draft.corner,
            (_, Some((width, height))) if fits(width, grid.width) && fits(height, grid.height) => {
                Some((-(width as i64 / 2), -(height as i64 / 2)))
            }
            _ => size.map(|_| (-i64::from(grid.width / 2), -i64::from(grid.height / 2))),
        };
        if corner.is_some() {
            draft.position = Some(Default::default());
        }
        let (x, y) = corner.unwrap_or_default();
        Self { runs: Runs { left: x, x, y, ..Runs::default() }, part: Part::Cells, prefix: 0, has_capital_b: false }
    }

    fn read_cells(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        let text = *rest;
        let bytes = &text.as_bytes()[..text.len().min(SLICE)];
        let is_two_state = draft.rule.states() == 2;
        let mut at = 0;
        while at < bytes.len() {
            if self.prefix == 0 {
                at += self.runs.take_short_runs(&bytes[at..])?;
            }
            *rest = &text[at..];
            let Some(&byte) = bytes.get(at) else { break };
            if self.prefix != 0 && !byte.is_ascii_whitespace() && (is_two_state || !byte.is_ascii_uppercase()) {
                // Old files mark some live cells with x, y or z.
                draft.warn(message!("Letters that stand for no state were read as live cells, as Golly reads them."));
                self.prefix = 0;
                self.runs.put(1)?;
            }
            match byte {
                b'b' => self.runs.put(0)?,
                b'o' => self.runs.put(1)?,
                b'O' if is_two_state => self.runs.put(1)?,
                b'B' if is_two_state => {
                    self.has_capital_b = true;
                    self.runs.put(0)?;
                }
                b'A'..=b'X' => {
                    let state = std::mem::take(&mut self.prefix) + u64::from(byte - b'A' + 1);
                    self.runs.kinds |= MULTI_STATE;
                    self.runs.put(draft.checked_state(state)?)?;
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
            if self.has_capital_b && self.runs.kinds & MULTI_STATE != 0 {
                return Err(lacks_state(&draft.rule, 2));
            }
            at += 1;
        }
        *rest = &text[at..];
        Ok(())
    }

    fn read_remark(&mut self, line: &str, draft: &mut Draft) -> Result<()> {
        let is_more_cells = is_data(line) && cut(line, "$").is_some();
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

    fn finish(&mut self, draft: &mut Draft) -> Result<Pattern> {
        if self.part == Part::Cells {
            draft.warn(message!("The cells do not end with “!”, so the pattern may be cut off."));
        }
        let pattern = std::mem::take(&mut self.runs.cells).finish();
        if self.has_capital_b && (pattern.is_empty() || self.runs.kinds & MULTI_STATE != 0) {
            return Err(lacks_state(&draft.rule, 2));
        }
        Ok(pattern)
    }
}

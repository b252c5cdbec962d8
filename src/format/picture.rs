//! Reading cells drawn with characters: plaintext, Life 1.05, and pictures of asterisks or digits.

use super::draft::Draft;
use super::limits::SLICE;
use super::lines::{filled_lines, is_comment, is_dead, is_hash_row};
use super::reader::Reader;
use super::runs::unexpected;
use crate::message::{Message, Result};
use crate::scan::{Scan, WholeText, lines};

fn is_alive(c: char) -> bool {
    matches!(c, 'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '1' | '■' | '█' | '⬛' | '●' | '•')
}

/// Whether `#` draws cells here, so that a row may start with it.
pub fn uses_hashes(sample: &str) -> bool {
    filled_lines(sample)
        .any(|line| is_hash_row(line) && !line.starts_with('#') && line.bytes().any(|byte| byte == b'#'))
        || filled_lines(sample).all(is_hash_row)
}

/// The parity of the columns that hold anything, if they all share it and some two cells stand one blank apart.
pub fn parity_if_spread(sample: &str) -> Option<i64> {
    let mut parities = [false; 2];
    let mut has_close_pair = false;
    for line in lines(sample).filter(|line| !is_comment(line) || is_hash_row(line)) {
        let mut last = None;
        for (column, _) in line.chars().enumerate().filter(|&(_, c)| is_alive(c)) {
            parities[column % 2] = true;
            has_close_pair |= last.replace(column + 2) == Some(column);
        }
    }
    (has_close_pair && parities != [true; 2]).then_some(parities[1].into())
}

pub fn spread_warning() -> Message {
    message!("Every second column of the picture is blank, and was left out. To keep them, write dead cells as dots.")
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Spaces {
    /// Nothing else is dead.
    #[default]
    AreDead,
    /// Nothing else is dead, and a blank follows each cell. The cells are in the columns of this parity.
    AreDeadAndFollow(i64),
    /// Indentation means nothing, and neither do spaces between all the cells.
    AreIgnored,
    /// Indentation means nothing, but a gap in a row is dead.
    AreDeadInside,
    /// The picture has been joined into one line.
    EndRows,
}

#[derive(Default)]
pub struct Picture {
    spaces: Spaces,
    zero_is_alive: bool,
    hash_is_alive: bool,
    /// Golly allows `3.2O` in plaintext.
    has_counts: bool,
    /// The live symbols, unless they are so usual that they need no mention.
    guessed_symbols: String,
    left: i64,
    x: i64,
    y: i64,
    count: i64,
    /// The bytes that are left of the cells on this line, which may be too many to read at once.
    unread: usize,
    /// Blank lines since the last row, which only count if another follows.
    blank_lines: i64,
    /// Whether some row ends in a dead cell, as in a picture whose dead rows would be written out.
    is_padded: bool,
}

impl Picture {
    pub fn recognise(sample: &str, heading: &str, has_title: bool) -> Option<Self> {
        let is_declared = filled_lines(heading).any(|mut line| line.eat("!") || line.eat("#Life") || line.eat("#P"));
        let mut picture = Self { hash_is_alive: uses_hashes(sample), ..Self::default() };
        let mut rows = 0;
        let mut live = String::new();
        let mut has_dead = false;
        let mut has_zero = false;
        let mut has_neighbours = false;
        let mut has_gaps = false;
        for line in filled_lines(sample).filter(|line| picture.is_row(line)) {
            let is_count = |c: char| is_declared && c.is_ascii_digit() && line.ends_with(['O', '.']);
            if !line.chars().all(|c| is_dead(c) || is_alive(c) || c == '0' || c == ' ' || is_count(c)) {
                // Far enough down, a stray character is a fault in a picture, and the reader names it.
                let is_table = line.contains([',', ';', '\t']);
                if if is_declared { rows == 0 } else { rows < 2 || is_table } {
                    return None;
                }
                break;
            }
            rows += 1;
            let mut previous = ' ';
            for c in line.chars() {
                has_dead |= is_dead(c);
                has_zero |= c == '0';
                has_gaps |= c == ' ';
                has_neighbours |= c != ' ' && previous != ' ';
                if is_alive(c) && !live.contains(c.to_ascii_uppercase()) {
                    live.push(c.to_ascii_uppercase());
                }
                previous = c;
            }
        }
        picture.has_counts = is_declared
            && filled_lines(sample).any(|line| {
                line.ends_with(['O', '.']) && !is_comment(line) && line.bytes().any(|byte| byte.is_ascii_digit())
            })
            && live.contains('O');
        picture.zero_is_alive = has_zero && has_dead && live.is_empty();
        if picture.has_counts {
            live.retain(|c| c != '1');
        } else if picture.zero_is_alive {
            live.push('0');
        } else if has_zero && (live != "1" && (has_gaps || !live.is_empty()) || has_dead)
            || live == "1" && has_gaps && !has_dead
        {
            // Zeros beside letters could be either state, and digits with spaces are a table.
            return None;
        }
        let has_dead = has_dead || has_zero;
        let is_clear = if live.chars().nth(1).is_some() {
            has_dead
        } else {
            !live.is_empty() || has_dead && rows > 1 && !has_title
        };
        let is_alone = rows == 1 && (has_title || sample.trim_ascii().len() == 1);
        if rows == 0 || !is_declared && (!is_clear || is_alone) {
            return None;
        }
        picture.spaces = match (has_dead, has_neighbours) {
            (false, _) if !is_declared => parity_if_spread(sample).map_or(Spaces::AreDead, Spaces::AreDeadAndFollow),
            (_, false) if has_dead => Spaces::AreIgnored,
            _ if rows == 1 && has_gaps && has_dead => Spaces::EndRows,
            (false, _)
                if has_gaps
                    || lines(sample).any(|line| {
                        line.starts_with(' ') != sample.starts_with(' ') && !line.trim_ascii().is_empty()
                    }) =>
            {
                Spaces::AreDead
            }
            _ => Spaces::AreDeadInside,
        };
        if !matches!(live.as_str(), "" | "O" | "*") {
            picture.guessed_symbols = live;
        }
        Some(picture)
    }

    /// Whether blanks are its dead cells, so that those at its ends cannot be told from no cells.
    pub fn has_blank_cells(&self) -> bool {
        matches!(self.spaces, Spaces::AreDead | Spaces::AreDeadAndFollow(_))
    }

    fn is_row(&self, line: &str) -> bool {
        !is_comment(line) || (self.hash_is_alive && is_hash_row(line))
    }

    /// Takes a line without cells whole, and any other up to its first cell.
    fn start_line(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        if let Some((x, y)) = draft.corner.take() {
            self.left = x;
            self.y = y;
            self.blank_lines = 0;
            draft.keep_in_place();
        }
        let mut lines = lines(rest);
        let line = lines.next().unwrap_or_default();
        let trimmed = line.trim_ascii();
        if trimmed.is_empty() {
            self.blank_lines += 1;
        } else if !self.is_row(trimmed) {
            draft.remark(trimmed)?;
        } else {
            if self.blank_lines > 0 && self.is_padded {
                draft.warn(message!("Blank lines inside the picture were read as rows of dead cells."));
            }
            let row = if self.has_blank_cells() { line.trim_ascii_end() } else { trimmed };
            self.is_padded |= row.len() > 1 && row.ends_with(['.', '0']);
            self.y += std::mem::take(&mut self.blank_lines);
            self.x = self.left;
            self.count = 0;
            self.unread = row.len();
            lines.rest = WholeText(rest).from(row);
        }
        *rest = lines.rest;
        Ok(())
    }

    fn read_cells(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        let cells = &mut draft.cells;
        let parity = if let Spaces::AreDeadAndFollow(parity) = self.spaces { Some(parity) } else { None };
        let cell_width = 1 + i64::from(parity.is_some());
        let text = *rest;
        let most_effort = cells.effort() + SLICE;
        let mut symbols = text[..text.floor_char_boundary(self.unread.min(SLICE))].char_indices();
        while cells.effort() < most_effort
            && let Some((at, c)) = symbols.next()
        {
            let length = match c {
                '0'..='9' if self.has_counts => {
                    self.count = (self.count * 10 + i64::from(c as u8 - b'0')).min(1 << 31);
                    continue;
                }
                ' ' if self.spaces == Spaces::AreIgnored => continue,
                ' ' if self.spaces == Spaces::EndRows => {
                    self.y += i64::from(self.x > self.left);
                    self.x = self.left;
                    self.count = 0;
                    continue;
                }
                // Word processors make one character of three dots.
                '…' => 3,
                _ => std::mem::take(&mut self.count).max(1),
            };
            let lives = is_alive(c) || (c == '0' && self.zero_is_alive);
            let is_misplaced = lives && parity.is_some_and(|parity| self.x % 2 != parity);
            if length == 1 << 31 || is_misplaced || !(lives || is_dead(c) || matches!(c, '0' | ' ' | '\t')) {
                return Err(unexpected(&text[at..]));
            }
            if lives {
                cells.run(self.x / cell_width, self.y, length, 1)?;
            }
            self.x += length;
        }
        self.unread -= symbols.offset();
        let mut after = lines(&text[symbols.offset()..]);
        if self.unread == 0 {
            after.next();
            draft.note_row(self.y, (self.x + (1 - parity.unwrap_or(1))) / cell_width);
            self.y += 1;
        }
        *rest = after.rest;
        Ok(())
    }
}

impl Reader for Picture {
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        if self.unread == 0 { self.start_line(rest, draft) } else { self.read_cells(rest, draft) }
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<()> {
        if !self.guessed_symbols.is_empty() {
            draft.warn(message!("The text was read as a picture in which “{0}” is alive.", self.guessed_symbols));
        }
        if let Spaces::AreDeadAndFollow(_) = self.spaces {
            draft.warn(spread_warning());
        }
        if self.spaces == Spaces::EndRows {
            draft.warn(message!("The picture is all on one line, so each space was read as the end of a row."));
        }
        Ok(())
    }
}

//! Reading the files of Mirek's Cellebration.

use super::draft::Draft;
use super::limits::SLICE;
use super::lines::filled_lines;
use super::mcell_rule;
use super::options::Options;
use super::reader::{Reader, no_cells, read_line};
use super::runs::{Runs, unexpected};
use crate::message::Result;
use crate::scan::{Scan, WholeText, excerpt, lines};

/// The keyword of a line, in capitals, and what follows it.
fn field(mut line: &str) -> (String, &str) {
    let keyword = line.eat_while(|byte| !byte.is_ascii_whitespace());
    (keyword[..keyword.floor_char_boundary(12)].to_ascii_uppercase(), line.trim_ascii())
}

/// Reads the lines above the cells, and gives the rest.
pub fn read_heading<'a>(source: WholeText<'a>, text: &'a str, draft: &mut Draft, options: &Options) -> Result<&'a str> {
    let mut game = "Life";
    let mut rule = "Life";
    let mut golly_rule = None;
    let mut board = None;
    let mut wraps = false;
    let mut body = &text[text.len()..];
    for line in filled_lines(text) {
        let (keyword, mut value) = field(line);
        match keyword.as_str() {
            "#GAME" => game = value,
            "#RULE" => rule = value,
            "#GOLLY" => golly_rule = Some(value),
            "#WRAP" => wraps = value != "0",
            "#D" => draft.comment(value),
            "#BOARD" => {
                let size = value.number().filter(|_| value.eat("x")).zip(value.number());
                board = Some(size.ok_or_else(|| source.blame(line, error!("A board's size is written as in 60x40.")))?);
            }
            _ if keyword == "#L" || !keyword.starts_with('#') => {
                body = WholeText(text).from(line);
                break;
            }
            _ => {}
        }
    }
    let rule = match golly_rule.or(options.rule.as_deref()) {
        Some(rule) => rule.into(),
        None => mcell_rule::spelling(game, rule).map_err(|error| source.blame(game, error))?,
    };
    draft.rule_text = Some(match board {
        Some((width, height)) => format!("{rule}:{}{width},{height}", if wraps { 'T' } else { 'P' }),
        None => rule,
    });
    Ok(body)
}

#[derive(Default)]
pub struct MCell {
    runs: Runs,
    /// What a prefix from `a` to `j` adds to the next letter.
    prefix: u64,
    has_cells: bool,
    /// Whether an `#L` line has been read only in part.
    is_within_cells: bool,
}

impl MCell {
    fn read_cells(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        let piece = &rest[..rest.floor_char_boundary(SLICE)];
        let cells = lines(piece).next().unwrap_or_default();
        let most_effort = draft.cells.effort() + SLICE;
        for (at, byte) in cells.bytes().enumerate() {
            if draft.cells.effort() >= most_effort {
                *rest = &rest[at..];
                return Ok(());
            }
            match byte {
                b'a'..=b'j' if self.prefix == 0 => self.prefix = 24 * u64::from(byte - b'a' + 1),
                b'A'..=b'X' => {
                    let state = std::mem::take(&mut self.prefix) + u64::from(byte - b'A' + 1);
                    // MCell colours live cells by age, even under a two-state rule.
                    let is_known = state < u64::from(draft.rule.states());
                    if !is_known {
                        draft.warn(message!(
                            "Cells in states that the rule lacks were read as state 1, as Golly reads them."
                        ));
                    }
                    self.runs.put(if is_known { state as u8 } else { 1 }, &mut draft.cells)?;
                }
                _ if byte.is_ascii_whitespace() => {}
                _ if self.prefix == 0 && self.runs.take_common(byte)? => {}
                _ => return Err(unexpected(&cells[at..])),
            }
        }
        self.is_within_cells = cells.len() == piece.len();
        *rest = &rest[cells.len()..];
        Ok(())
    }
}

impl Reader for MCell {
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        if self.is_within_cells {
            return self.read_cells(rest, draft);
        }
        rest.eat_spaces();
        if rest.as_bytes().get(2).is_none_or(u8::is_ascii_whitespace) && rest.eat("#L") {
            self.has_cells = true;
            self.is_within_cells = true;
            return Ok(());
        }
        read_line(rest, &mut |line| {
            let (keyword, value) = field(line);
            match keyword.as_str() {
                "#D" => draft.comment(value),
                "#DIV" => draft.warn(message!("MCell's diversities, which add cells during a run, were left out.")),
                _ if line.is_empty() || line.starts_with('#') => {}
                _ => {
                    return Err(error!("Each line of an MCell file starts with #, but “{0}” does not.", excerpt(line)));
                }
            }
            Ok(())
        })
    }

    fn finish(&mut self, _: &mut Draft) -> Result<()> {
        if self.has_cells { Ok(()) } else { Err(no_cells()) }
    }
}

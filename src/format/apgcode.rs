//! Catagolue's names for objects, such as `xq4_153`, which spell the cells in columns of five.

use super::draft::Draft;
use super::limits::MIB;
use super::lines::is_comment;
use super::reader::{Reader, read_line};
use super::runs::unexpected;
use crate::message::Result;
use crate::pattern::Builder;
use crate::scan::{Scan, excerpt};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// The kind, its number and the shape.
fn parts(mut code: &str) -> Option<(&'static str, u64, &str)> {
    let kind = ["xs", "xp", "xq", "yl", "ov_s", "ov_p", "ov_q"].into_iter().find(|kind| code.eat(kind))?;
    let number = code.number()?;
    (code.eat("_") || kind.len() > 2).then_some((kind, number, code))
}

pub fn recognises(line: &str) -> bool {
    parts(line).is_some() || line == "PATHOLOGICAL" || line.starts_with("zz_")
}

#[derive(Default)]
pub struct Apgcode {
    has_code: bool,
}

impl Apgcode {
    fn read_code(&mut self, code: &str, draft: &mut Draft) -> Result<()> {
        if code.len() > MIB {
            return Err(error!("The apgcode is longer than the limit of 1 MiB."));
        }
        // Catagolue's addresses end in the code, a slash and the rule.
        let (code, rule) = code.split_once('/').map_or((code, None), |(code, rule)| (code, Some(rule)));
        draft.rule_text = rule.map(String::from);
        let Some((kind @ ("xs" | "xp" | "xq"), number, shape)) = parts(code) else {
            return Err(error!("The apgcode “{0}” is only a label: it holds no cells.", excerpt(code)));
        };
        let mut cells = Builder::new();
        let mut x = 0;
        let mut y = 0;
        let mut is_gap = false;
        for (at, byte) in shape.bytes().enumerate() {
            let digit = char::from(byte).to_digit(36).ok_or_else(|| unexpected(&shape[at..]))?;
            match digit {
                _ if is_gap => (x, is_gap) = (x + 4 + i64::from(digit), false),
                0..32 => {
                    (0..5).try_for_each(|row| cells.bits(x, y + row, digit >> row & 1))?;
                    x += 1;
                }
                32 | 33 => x += i64::from(digit) - 30,
                34 => is_gap = true,
                _ => (x, y) = (0, y + 5),
            }
        }
        let pattern = cells.finish();
        if is_gap || shape.is_empty() || (kind == "xs" && pattern.population() != number.into()) {
            return Err(error!("The apgcode “{0}” is cut off or mistyped: its cells do not add up.", excerpt(code)));
        }
        draft.entitle(code);
        draft.cells = Builder::upon(pattern);
        self.has_code = true;
        Ok(())
    }
}

impl Reader for Apgcode {
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        rest.eat_spaces();
        read_line(rest, &mut |line| match line.trim_ascii() {
            "" => Ok(()),
            line if !self.has_code => self.read_code(line, draft),
            line if is_comment(line) => draft.remark(line),
            line => Err(error!("Only one apgcode can be opened at a time, but “{0}” follows it.", excerpt(line))),
        })
    }

    fn finish(&mut self, _: &mut Draft) -> Result<()> {
        Ok(())
    }
}

/// What follows the underscore, for live cells as they lie. They are counted from the corner of their box, which is small.
pub fn shape_of(cells: &[[usize; 2]], [width, height]: [usize; 2]) -> String {
    let mut columns = vec![0u8; width * height.div_ceil(5)];
    for &[x, y] in cells {
        columns[y / 5 * width + x] |= 1 << (y % 5);
    }
    let mut shape = String::new();
    for (index, band) in columns.chunks(width).enumerate() {
        if index > 0 {
            shape.push('z');
        }
        let mut gap = 0;
        for &column in band {
            if column == 0 {
                gap += 1;
                continue;
            }
            while gap >= 4 {
                let skipped = gap.min(39);
                shape.push('y');
                shape.push(DIGITS[skipped - 4].into());
                gap -= skipped;
            }
            shape.push_str(["", "0", "w", "x"][std::mem::take(&mut gap)]);
            shape.push(DIGITS[usize::from(column)].into());
        }
    }
    shape
}

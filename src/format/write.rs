//! Writing the text formats.

use std::fmt::Write;

use num_bigint::{BigInt, BigUint};

use super::listing::{LONGEST_TEXT, Listing, too_long};
use super::{About, PatternFile, macrocell};
use crate::message::Result;
use crate::rule::{Family, Rule};
use crate::scan::{excerpt, lines};
use crate::slices::Slices;

const RLE_LINE: usize = 70;
/// Golly reads the tail of a much longer line as cells.
const LONGEST_REMARK: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
    Csv,
}

impl Format {
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "rle" => Self::Rle,
            "plaintext" => Self::Plaintext,
            "life106" => Self::Life106,
            "macrocell" => Self::Macrocell,
            "csv" => Self::Csv,
            _ => {
                return Err(error!(
                    "The format “{0}” is unknown. Use rle, plaintext, life106, macrocell or csv.",
                    excerpt(name)
                ));
            }
        })
    }
}

pub async fn write(file: &PatternFile, format: Format, _slices: &Slices) -> Result<String> {
    if matches!(format, Format::Plaintext | Format::Life106) && file.pattern.max_state() > 1 {
        return Err(error!(
            "This format holds only dead and live cells, but the pattern has cells in state {0}. Save it as RLE or macrocell instead.",
            file.pattern.max_state()
        ));
    }
    let mut out = String::new();
    match format {
        Format::Rle => rle(&mut out, file)?,
        Format::Plaintext => plaintext(&mut out, file)?,
        Format::Macrocell => {
            let _ = writeln!(out, "[M2] (vivarium)\n#R {}", file.rule);
            generation(&mut out, "#G ", file);
            remarks(&mut out, ["#N ", "#O ", "#C "], &file.about);
            for line in lines(file.rule.source().unwrap_or_default()) {
                let _ = writeln!(out, "#@ {line}");
            }
            macrocell::write_nodes(&mut out, &file.pattern, !matches!(file.rule.family, Family::TwoState(_)))?;
        }
        Format::Life106 => {
            out.push_str("#Life 1.06\n");
            rule(&mut out, "#R ", file);
            generation(&mut out, "#D Generation: ", file);
            remarks(&mut out, ["#D Name: ", "#D Author: ", "#D "], &file.about);
            list(&mut out, file, false)?;
        }
        Format::Csv => {
            out.push_str("x,y,state\n");
            list(&mut out, file, true)?;
        }
    }
    check_length(&out).map(|()| out)
}

fn check_length(out: &str) -> Result<()> {
    if out.len() > LONGEST_TEXT { Err(too_long()) } else { Ok(()) }
}

fn rule(out: &mut String, label: &str, file: &PatternFile) {
    if file.rule != Rule::life() {
        let _ = writeln!(out, "{label}{}", file.rule);
    }
}

fn generation(out: &mut String, label: &str, file: &PatternFile) {
    if file.generation != BigUint::ZERO {
        let _ = writeln!(out, "{label}{}", file.generation);
    }
}

/// Every line gets a label, so that nothing a user wrote can turn into cells.
fn remarks(out: &mut String, [name, author, comment]: [&str; 3], about: &About) {
    let mut remark = |label: &str, text: &str| {
        for mut line in lines(text).chain(text.is_empty().then_some("")) {
            loop {
                let (start, rest) = line.split_at(line.floor_char_boundary(LONGEST_REMARK));
                out.push_str(if start.is_empty() { label.trim_ascii_end() } else { label });
                let is_unsafe = |c: char| c < ' ' && c != '\t' || matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}');
                out.extend(start.chars().map(|c| if is_unsafe(c) { ' ' } else { c }));
                out.push('\n');
                line = rest;
                if line.is_empty() {
                    break;
                }
            }
        }
    };
    for (label, text) in [(name, &about.name), (author, &about.author)].into_iter().filter(|(_, text)| !text.is_empty())
    {
        remark(label, text);
    }
    about.comments.iter().for_each(|text| remark(comment, text));
}

/// On a bounded grid, cells without a position would be centred.
fn needs_position(listing: &Listing, rule: &Rule) -> bool {
    listing.x != BigInt::ZERO || listing.y != BigInt::ZERO || !rule.grid.is_unbounded()
}

fn rle(out: &mut String, file: &PatternFile) -> Result<()> {
    let listing = Listing::of(&file.pattern)?;
    if needs_position(&listing, &file.rule) || file.generation != BigUint::ZERO {
        let _ = write!(out, "#CXRLE Pos={},{}", listing.x, listing.y);
        generation(out, " Gen=", file);
        out.push_str(if out.ends_with('\n') { "" } else { "\n" });
    }
    remarks(out, ["#N ", "#O ", "#C "], &file.about);
    let _ = writeln!(out, "x = {}, y = {}, rule = {}", listing.width, listing.height, file.rule);
    let is_two_state = file.rule.states() == 2;
    let mut line_start = out.len();
    let mut put = |out: &mut String, count: i64, prefix: u8, symbol: u8| {
        let start = out.len();
        match count {
            0 => return,
            1 => {}
            2..10 => out.push(char::from(b'0' + count as u8)),
            _ => drop(write!(out, "{count}")),
        }
        if prefix != 0 {
            out.push(char::from(b'o' + prefix));
        }
        out.push(char::from(symbol));
        if out.len() - line_start > RLE_LINE {
            out.insert(start, '\n');
            line_start = start + 1;
        }
    };
    let (mut x, mut y) = (0, 0);
    listing.for_each_run(&mut |run| {
        put(out, run.y - y, 0, b'$');
        put(out, if run.y == y { run.x - x } else { run.x }, 0, if is_two_state { b'b' } else { b'.' });
        put(out, run.length, (run.state - 1) / 24, if is_two_state { b'o' } else { b'A' + (run.state - 1) % 24 });
        (x, y) = (run.x + run.length, run.y);
        check_length(out)
    })?;
    put(out, 1, 0, b'!');
    out.push('\n');
    if let Some(source) = file.rule.source() {
        out.push('\n');
        out.push_str(source);
    }
    Ok(())
}

fn plaintext(out: &mut String, file: &PatternFile) -> Result<()> {
    let listing = Listing::of(&file.pattern)?;
    if (listing.width + 1).saturating_mul(listing.height) > LONGEST_TEXT as i64 {
        return Err(too_long());
    }
    // The comments come last, so that none is taken for one of the labels.
    let About { name, author, comments } = file.about.clone();
    let labels = ["!Name: ", "!Author: ", "!"];
    remarks(out, labels, &About { name, author, comments: Vec::new() });
    rule(out, "!Rule: ", file);
    generation(out, "!Generation: ", file);
    if needs_position(&listing, &file.rule) {
        let _ = writeln!(out, "!Position: {},{}", listing.x, listing.y);
    }
    remarks(out, labels, &About { comments, ..About::default() });
    if out.is_empty() {
        out.push_str("!\n");
    }
    let (width, height) = (listing.width.max(1), listing.height.max(1));
    let (mut x, mut y) = (0, 0);
    let mut move_to = |out: &mut String, (to_x, to_y): (i64, i64), length: i64| {
        while (y, x) < (to_y, to_x) {
            out.push(if x == width { '\n' } else { '.' });
            (x, y) = if x == width { (0, y + 1) } else { (x + 1, y) };
        }
        (0..length).for_each(|_| out.push('O'));
        x += length;
    };
    listing.for_each_run(&mut |run| {
        move_to(out, (run.x, run.y), run.length);
        Ok(())
    })?;
    move_to(out, (0, height), 0);
    Ok(())
}

fn list(out: &mut String, file: &PatternFile, is_csv: bool) -> Result<()> {
    const SHORTEST_LINE: usize = 8;
    if file.pattern.root().population() > (LONGEST_TEXT / SHORTEST_LINE) as u64 {
        return Err(too_long());
    }
    let listing = Listing::of(&file.pattern)?;
    let near_x = super::draft::near(&listing.x);
    listing.for_each_run(&mut |run| {
        let y = &listing.y + BigInt::from(run.y);
        let end = if is_csv { format!(",{y},{}\n", run.state) } else { format!(" {y}\n") };
        for x in run.x..run.x + run.length {
            let _ = match near_x {
                Some(left) => write!(out, "{}{end}", left + x),
                None => write!(out, "{}{end}", &listing.x + BigInt::from(x)),
            };
            check_length(out)?;
        }
        Ok(())
    })
}

//! Writing the text formats.

use std::fmt::Write;

use num_bigint::{BigInt, BigUint};
use serde::Serialize;
use tsify::Tsify;

use super::file::{About, PatternFile};
use super::limits::{LONGEST_TEXT, SLICE};
use super::listing::{Listing, too_long};
use super::macrocell;
use crate::message::Result;
use crate::numbers::near;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::scan::{Scan, excerpt, lines};
use crate::slices::Slices;

const RLE_LINE: usize = 70;
/// Golly reads the tail of a much longer line as cells.
const LONGEST_REMARK: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
    Csv,
}

impl Format {
    /// The most usual comes first.
    pub const ALL: [Self; 5] = [Self::Rle, Self::Macrocell, Self::Plaintext, Self::Life106, Self::Csv];

    pub fn holds_states_of(self, pattern: &Pattern) -> bool {
        !matches!(self, Self::Plaintext | Self::Life106) || pattern.max_state() <= 1
    }

    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "rle" => Self::Rle,
            "plaintext" => Self::Plaintext,
            "life106" => Self::Life106,
            "macrocell" => Self::Macrocell,
            "csv" => Self::Csv,
            _ => {
                return Err(error!(
                    "The format “{0}” is unknown. Use rle, plaintext, life106, macrocell, csv or, for an invention, world.",
                    excerpt(name)
                ));
            }
        })
    }
}

pub async fn write(file: &PatternFile, format: Format, slices: &Slices) -> Result<String> {
    if !format.holds_states_of(&file.pattern) {
        return Err(error!(
            "This format holds only dead and live cells, but the pattern has cells in state {0}. Save it as RLE or macrocell instead.",
            file.pattern.max_state()
        ));
    }
    let file = &mut file.clone();
    if let (Format::Plaintext, Some(bounds)) = (format, file.pattern.bounds()) {
        // LifeViewer does not read the position from plaintext, so labels count from the corner of the cells.
        file.about.move_labels([&-bounds.x, &-bounds.y]);
    }
    file.about.spell_for_file();
    let mut out = String::new();
    match format {
        Format::Rle => rle(&mut out, file, slices).await?,
        Format::Plaintext => plaintext(&mut out, file, slices).await?,
        Format::Macrocell => {
            let _ = writeln!(out, "[M2] (vivarium)\n#R {}", file.rule);
            generation(&mut out, "#G ", file);
            remarks(&mut out, ["#N ", "#O ", "#C "], &file.about);
            for line in lines(file.rule.source().unwrap_or_default()) {
                let _ = writeln!(out, "#@ {line}");
            }
            macrocell::write_nodes(&mut out, &file.pattern, file.rule.as_two_state().is_none(), slices).await?;
        }
        Format::Life106 => {
            out.push_str("#Life 1.06\n");
            rule(&mut out, "#R ", file);
            generation(&mut out, "#D Generation: ", file);
            remarks(&mut out, ["#D Name: ", "#D Author: ", "#D "], &file.about);
            list(&mut out, file, false, slices).await?;
        }
        Format::Csv => {
            out.push_str("x,y,state\n");
            list(&mut out, file, true, slices).await?;
        }
    }
    Ok(out)
}

fn check_length(out: &str) -> Result<()> {
    if out.len() > LONGEST_TEXT { Err(too_long()) } else { Ok(()) }
}

/// Such a comment would be read as the fact, unless the fact itself is written ahead of it.
fn has_comment_on(label: &str, file: &PatternFile) -> bool {
    file.about.comments.iter().any(|comment| comment.trim_ascii().eat(label))
}

fn rule(out: &mut String, label: &str, file: &PatternFile) {
    if file.rule != Rule::life() || has_comment_on("Rule", file) {
        let _ = writeln!(out, "{label}{}", file.rule);
    }
}

fn generation(out: &mut String, label: &str, file: &PatternFile) {
    if file.generation != BigUint::ZERO || has_comment_on("Generation", file) {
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

async fn rle(out: &mut String, file: &PatternFile, slices: &Slices) -> Result<()> {
    let listing = Listing::of(&file.pattern, slices).await?;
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
    let mut x = 0;
    let mut y = 0;
    let mut runs = listing.runs(slices)?;
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            put(out, run.y - y, 0, b'$');
            put(out, if run.y == y { run.x - x } else { run.x }, 0, if is_two_state { b'b' } else { b'.' });
            put(out, run.length, (run.state - 1) / 24, if is_two_state { b'o' } else { b'A' + (run.state - 1) % 24 });
            x = run.x + run.length;
            y = run.y;
        }
        check_length(out)?;
    }
    put(out, 1, 0, b'!');
    out.push('\n');
    if let Some(source) = file.rule.source() {
        out.push('\n');
        out.push_str(source);
    }
    Ok(())
}

async fn plaintext(out: &mut String, file: &PatternFile, slices: &Slices) -> Result<()> {
    let listing = Listing::of(&file.pattern, slices).await?;
    if (listing.width + 1).saturating_mul(listing.height) > LONGEST_TEXT as i64 {
        return Err(too_long());
    }
    // The comments come last, so that none is taken for one of the labels.
    let About { name, author, comments } = file.about.clone();
    let labels = ["!Name: ", "!Author: ", "!"];
    remarks(out, labels, &About { name, author, comments: Vec::new() });
    rule(out, "!Rule: ", file);
    generation(out, "!Generation: ", file);
    if needs_position(&listing, &file.rule) || has_comment_on("Position", file) {
        let _ = writeln!(out, "!Position: {},{}", listing.x, listing.y);
    }
    remarks(out, labels, &About { comments, ..About::default() });
    if out.is_empty() {
        out.push_str("!\n");
    }
    let width = listing.width.max(1);
    let height = listing.height.max(1);
    let length = (width + 1) * height;
    out.reserve(length as usize);
    // A place counts characters from the start of the picture, line ends too.
    let mut place = 0;
    let mut line_end = width;
    let mut draw_up_to = async |end: i64, symbol: char| {
        while place < end {
            out.push(if place == line_end { '\n' } else { symbol });
            line_end += if place == line_end { width + 1 } else { 0 };
            place += 1;
            if place % SLICE as i64 == 0 {
                slices.pause().await;
            }
        }
    };
    let mut runs = listing.runs(slices)?;
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            let start = run.y * (width + 1) + run.x;
            draw_up_to(start, '.').await;
            draw_up_to(start + run.length, 'O').await;
        }
    }
    draw_up_to(length, '.').await;
    Ok(())
}

async fn list(out: &mut String, file: &PatternFile, is_csv: bool, slices: &Slices) -> Result<()> {
    const SHORTEST_LINE: usize = 8;
    if file.pattern.root().population() > (LONGEST_TEXT / SHORTEST_LINE) as u64 {
        return Err(too_long());
    }
    let listing = Listing::of(&file.pattern, slices).await?;
    let near_x = near(&listing.x);
    let mut runs = listing.runs(slices)?;
    let mut next_rest = SLICE;
    // What follows x on a line, and the row and the state that it stands for.
    let mut end = String::new();
    let mut ending_of = None;
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            if ending_of.replace((run.y, run.state)) != Some((run.y, run.state)) {
                let y = &listing.y + BigInt::from(run.y);
                end = if is_csv { format!(",{y},{}\n", run.state) } else { format!(" {y}\n") };
            }
            for x in run.x..run.x + run.length {
                let _ = match near_x {
                    Some(left) => write!(out, "{}{end}", left + x),
                    None => write!(out, "{}{end}", &listing.x + BigInt::from(x)),
                };
                if out.len() > next_rest {
                    check_length(out)?;
                    next_rest = out.len() + SLICE;
                    slices.pause().await;
                }
            }
        }
    }
    check_length(out)
}

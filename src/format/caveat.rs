//! What goes wrong when a pattern is kept in a format that does not suit it.

use super::file::PatternFile;
use super::write::Format;
use crate::message::Message;
use crate::pattern::Bounds;
use crate::rule::{Family, Rule, Topology};
use num_bigint::BigInt;

/// What the file would leave out, or why Golly or LifeViewer would refuse or misread it.
pub fn caveat(file: &PatternFile, format: Format) -> Option<Message> {
    let rule = &file.rule;
    let is_life = *rule == Rule::life();
    let bounds = file.pattern.bounds();
    Some(match format {
        Format::Csv if is_life => return None,
        Format::Csv => message!("CSV has no place for the rule {0}, so the file will open under B3/S23.", rule),
        Format::Plaintext if !is_life => {
            message!("Plaintext keeps the rule {0} only as a comment, so Golly will run it under B3/S23.", rule)
        }
        Format::Macrocell if matches!(rule.family, Family::LargerThanLife(_)) || rule.family.alternates() => {
            message!("Golly cannot open a macrocell file under the rule {0}.", rule)
        }
        Format::Rle if bounds.as_ref().is_some_and(is_too_wide) => too_far(),
        Format::Life106 if bounds.as_ref().is_some_and(is_too_far_out) => too_far(),
        Format::Life106 if rule.family.alternates() && file.generation.bit(0) => {
            message!("Golly does not read the generation from this format, and under the rule {0} it matters.", rule)
        }
        Format::Life106 if has_numbers_in_remarks(file) => {
            message!("LifeViewer takes the numbers in this format’s comments and labels for cells.")
        }
        _ if rule.grid.topology == Topology::Framed => {
            message!("Only Vivarium knows this board’s fixed ring. Other programs will let the ring’s cells change.")
        }
        _ => return None,
    })
}

fn too_far() -> Message {
    message!("Golly reads only numbers below 2^31 in this format, so it will put some cells in the wrong place.")
}

fn fits_golly(number: &BigInt) -> bool {
    i32::try_from(number).is_ok()
}

fn is_too_wide(bounds: &Bounds) -> bool {
    !fits_golly(&bounds.width) || !fits_golly(&bounds.height)
}

fn is_too_far_out(Bounds { x, y, width, height }: &Bounds) -> bool {
    ![x, y, &(x + width), &(y + height)].into_iter().all(fits_golly)
}

/// Whether any remark has two numbers.
fn has_numbers_in_remarks(file: &PatternFile) -> bool {
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let mut remarks = [&file.about.name, &file.about.author].into_iter().chain(&file.about.comments);
    remarks.any(|line| line.split([' ', '-']).filter(has_digit).count() > 1)
}

//! A pupil's Python program as an activity. No verdict is stored: it is worked out whenever the program is run.

use crate::format::{damaged, is_gzip};
use crate::marking::LAST_STEP;
use crate::message::{Error, Result};
use crate::scan::lines;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// In bytes of UTF-8.
pub const LONGEST_SOURCE: usize = 64 << 10;

#[derive(Clone, Default, Serialize, Deserialize, Tsify)]
pub struct PupilProgram {
    /// The step of the path, from 1, or 0 for a program of the pupil's own.
    pub step: u8,
    pub source: String,
    /// The code of the other steps, by their numbers. It is empty for a step that has not been begun.
    pub drafts: Vec<String>,
}

fn too_long() -> Error {
    error!("The program is larger than the limit of 64 KiB.")
}

impl PupilProgram {
    pub fn check(&self) -> Result<()> {
        if self.step > LAST_STEP || self.drafts.len() > usize::from(LAST_STEP) + 1 {
            return Err(damaged());
        }
        if self.drafts.iter().chain([&self.source]).any(|source| source.len() > LONGEST_SOURCE) {
            return Err(too_long());
        }
        Ok(())
    }

    /// The program in a file, if the file is Python.
    pub fn in_file(bytes: &[u8]) -> Option<Result<Self>> {
        if is_gzip(bytes) {
            return None;
        }
        // In UTF-16 the longest program takes twice as many bytes.
        let start = &bytes[..bytes.len().min(2 * LONGEST_SOURCE + 4)];
        let (text, _encoding, _has_stray_bytes) = encoding_rs::UTF_8.decode(start);
        // A rule file may quote the script that made it, and a save or an archive may hold one unpacked.
        let is_other = |line: &str| line.starts_with("@RULE") || line.contains('\0');
        if !lines(&text).any(begins_statement) || lines(&text).any(is_other) || is_rle(&text) {
            return None;
        }
        // Code that is copied from a web page is indented with spaces that do not break, which Python refuses.
        let source = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        let program = Self { source, ..Self::default() };
        Some(if start.len() < bytes.len() { Err(too_long()) } else { program.check().map(|()| program) })
    }
}

/// Any text may follow an RLE's cells, such as the script that made them. Its header is no valid Python.
fn is_rle(text: &str) -> bool {
    let first = lines(text).map(|line| line.replace(' ', "")).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| line.starts_with("x=") && line.contains(",y="))
}

/// Whether a line is plainly Python. An indented one may be a part of a traceback in a printout.
fn begins_statement(line: &str) -> bool {
    let code = line.split('#').next().unwrap_or_default().trim_end();
    let (keyword, rest) = code.split_once(' ').unwrap_or_default();
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter));
    match keyword {
        "def" => rest.split_once('(').is_some_and(|(name, _)| is_name(name.trim())),
        "import" => rest.split(" as ").flat_map(|part| part.split(',')).all(|name| is_name(name.trim())),
        "from" => rest.split_once(" import ").is_some_and(|(module, _)| is_name(module)),
        "for" => rest.contains(" in ") && rest.ends_with(':'),
        "while" | "class" => rest.ends_with(':'),
        _ => code.starts_with("print("),
    }
}

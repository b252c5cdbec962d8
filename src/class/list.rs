//! From the files and texts that a teacher has collected to one entry for each pupil's work. Nothing is judged here.

use super::links::{address_in, links_in, unwrapped};
use super::names::{NameColumn, is_name_heading, name_columns, name_in, speaker_in, tidied};
use super::table::{Row, rows_of};
use crate::activity::PupilProgram;
use crate::format::{SAVE_SIGNATURE, decode_text, decode_text_in_slices};
use crate::message::{Message, Result};
use crate::save::is_hand_in;
use crate::scan::{Scan, excerpt, lines};
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

pub const MOST_HAND_INS: usize = 200;
/// Of a photo or a document, this much is kept. It is enough to say why the file cannot be read.
const KEPT_OF_OTHER_FILES: usize = 4096;
/// A table of 200 hand-ins has far fewer lines and cells, however long its answers are.
const MOST_BREAKS: usize = 500_000;

/// A file or a pasted text as it comes, and also one pupil's work as a class keeps it.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PupilFile {
    /// That of the file, or the one beside the link in a table. It may be empty.
    pub name: String,
    /// Empty for a row that has a name and no link.
    #[tsify(type = "Uint8Array")]
    pub bytes: ByteBuf,
}

#[derive(Default, Serialize, Tsify)]
pub struct Collected {
    pub works: Vec<PupilFile>,
    pub warnings: Vec<Message>,
}

/// A pattern file or a program may cite links in its comments.
fn is_comment(line: &str) -> bool {
    let mut rest = line.trim_ascii_start();
    ["#C ", "#N ", "#O ", "#D ", "# ", "!", "//"].into_iter().any(|sign| rest.eat(sign))
}

/// The first few links outside comments.
fn first_links(text: &str) -> Vec<&str> {
    let mut fragments = Vec::new();
    for line in lines(text).filter(|line| !is_comment(line)) {
        add_new(&mut fragments, line);
        if fragments.len() > 1 {
            break;
        }
    }
    fragments
}

/// A chat or a formula may show a link twice, and shorten it where it is shown.
fn add_new<'a>(fragments: &mut Vec<&'a str>, text: &'a str) {
    let known = fragments.len();
    for link in links_in(text) {
        let is_same = |other: &&mut &str| other.starts_with(link.fragment) || link.fragment.starts_with(**other);
        match fragments[known..].iter_mut().find(is_same) {
            Some(other) if other.len() < link.fragment.len() => *other = link.fragment,
            Some(_) => {}
            None => fragments.push(link.fragment),
        }
    }
}

pub fn holds_several_links(text: &str) -> bool {
    first_links(text).len() > 1
}

/// What a file or a text that was dropped on the page seems to be.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    /// Several links, or a hand-in among other words, as in a form's table.
    List,
    HandIn,
    /// One link, a save or a program, which may be a pupil's or the person's own.
    Work,
    Other,
}

impl Delivery {
    /// It is told from the `start` of the bytes.
    pub fn of(start: Vec<u8>) -> Self {
        if start.starts_with(SAVE_SIGNATURE) {
            return Self::Work;
        }
        let has_python = PupilProgram::in_file(&start).is_some();
        let text = decode_text(start).unwrap_or_default();
        let is_one_word = !text.trim().contains([' ', '\t', '\n', '\r', ',', ';', '"']);
        match first_links(&text)[..] {
            [] if has_python => Self::Work,
            [] => Self::Other,
            [link] if !is_hand_in(link) => Self::Work,
            [_] if is_one_word => Self::HandIn,
            _ => Self::List,
        }
    }
}

fn too_many() -> crate::Error {
    error!("A class can have {0} hand-ins at most.", MOST_HAND_INS)
}

/// The works in `files` that are new to a class which has the `known` ones. A form's table can so be added again and again.
pub async fn collect(files: Vec<PupilFile>, mut known: Vec<PupilFile>, slices: &Slices) -> Result<Collected> {
    let mut collected = Collected::default();
    for file in files {
        collected.add(file, slices).await?;
        if collected.works.len() > MOST_HAND_INS {
            return Err(too_many());
        }
    }
    let room = MOST_HAND_INS.saturating_sub(known.len());
    let found = collected.works.len();
    collected.works.retain(|work| known.iter().position(|old| old == work).map(|place| known.remove(place)).is_none());
    if collected.works.len() < found {
        collected
            .warnings
            .push(message!("Hand-ins that were in the class already: {0}.", found - collected.works.len()));
    }
    if collected.works.len() > room { Err(too_many()) } else { Ok(collected) }
}

impl Collected {
    async fn add(&mut self, file: PupilFile, slices: &Slices) -> Result<()> {
        let PupilFile { name: file_name, mut bytes } = file;
        let name = tidied(file_name.rsplit_once('.').map_or(&file_name, |(stem, _)| stem));
        let is_packed = bytes.starts_with(SAVE_SIGNATURE) || bytes.starts_with(&[0x1f, 0x8b]);
        if !is_packed {
            // A program may cite a link, and a form's table may have Python among its answers.
            let has_python = !file_name.is_empty() && PupilProgram::in_file(&bytes).is_some();
            let is_list = |text: &str| match first_links(text)[..] {
                [] => false,
                [link] => !has_python || is_hand_in(link),
                _ => true,
            };
            match decode_text_in_slices(bytes.to_vec(), slices).await {
                Ok(text) if is_list(&text) => return self.add_list(&text, name),
                _ if file_name.is_empty() => return Err(error!("There is no link in this text.")),
                Err(_) if !has_python => bytes.truncate(KEPT_OF_OTHER_FILES),
                _ => {}
            }
        }
        self.works.push(PupilFile { name, bytes });
        Ok(())
    }

    fn add_list(&mut self, text: &str, file_name: String) -> Result<()> {
        if text.bytes().filter(|byte| b"\n\r\t,;|".contains(byte)).count() > MOST_BREAKS {
            return Err(too_many());
        }
        let mut rows = rows_of(&unwrapped(text));
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let has_link = |row: &&Row| row.iter().any(|cell| !links_in(cell).is_empty());
        let linked: Vec<&Row> = rows.iter().filter(has_link).take(MOST_HAND_INS + 1).collect();
        let first = rows.iter().position(|row| has_link(&row)).unwrap_or(0);
        let is_header = |row: &Row| {
            row.iter().filter(|cell| !cell.is_empty()).count() > 1 && row.iter().any(|cell| is_name_heading(cell))
        };
        let header = rows[..first].iter().position(is_header);
        let columns = name_columns(header.map(|place| &rows[place]), &linked);

        let headings = header.or(first.checked_sub(1)).map(|place| &rows[place]);
        if let ([column], Some(headings)) = (&columns[..], headings)
            && let Some(heading) =
                headings.get(column.place).filter(|cell| headings.len() > 1 && !is_name_heading(cell))
        {
            self.warnings.push(message!("The names were taken from the column “{0}”.", excerpt(heading)));
        }

        let known = self.works.len();
        let mut passed_over = 0;
        for (place, row) in rows.iter().enumerate() {
            // Without a known header, the rows above the first link may be titles, headings or pupils.
            let is_above = place < header.map_or(first, |header| header + 1);
            if header.is_some_and(|header| place <= header || *row == rows[header]) {
                continue;
            }
            let works = works_in(row, &columns, !is_above);
            passed_over += usize::from(works.is_empty() && place > 0);
            self.works.extend(works);
            if self.works.len() > MOST_HAND_INS {
                return Err(too_many());
            }
        }
        let added = &mut self.works[known..];
        if added.iter().any(|work| work.name.contains(char::REPLACEMENT_CHARACTER)) {
            self.warnings
                .push(message!("Some letters of the names could not be read. Save the table as CSV in UTF-8."));
        }
        match added {
            // A hand-in has a name of its own, but any other link is known by its file.
            [work] if work.name.is_empty() && !work.bytes.starts_with(b"#h") => {
                work.name = file_name;
            }
            [_, _, ..] if passed_over > 0 => {
                self.warnings.push(message!("Lines without a link that were passed over: {0}.", passed_over));
            }
            _ => {}
        }
        Ok(())
    }
}

/// A pupil whose row has no link is listed too, if the row `may_be_pupil`.
fn works_in(row: &Row, name_columns: &[NameColumn], may_be_pupil: bool) -> Vec<PupilFile> {
    let name = match &row[..] {
        [line] => name_beside_link(line),
        _ => name_in(row, name_columns),
    };
    let work = |source: String| PupilFile { name: name.clone(), bytes: source.into_bytes().into() };
    let whole_row = row.join(" ");
    let mut fragments = Vec::new();
    add_new(&mut fragments, &whole_row);
    if !fragments.is_empty() {
        return fragments.into_iter().map(|fragment| work(format!("#{fragment}"))).collect();
    }
    let source = address_in(&whole_row).or((may_be_pupil && !name.is_empty()).then_some(""));
    source.map(|source| work(source.into())).into_iter().collect()
}

/// What stands before the link on a line such as `[10:32] An: https://…`, or else what stands after it.
fn name_beside_link(line: &str) -> String {
    let links = links_in(line);
    let (Some(first), Some(last)) = (links.first(), links.last()) else { return String::new() };
    let before = speaker_in(&line[..first.word.start]);
    let after = line[last.word.end..].split_once(char::is_whitespace).map_or("", |(_, after)| after);
    let sides = [before, after].map(|side| side.trim_matches(|c: char| c.is_ascii_punctuation() || c == ' '));
    tidied(sides.into_iter().find(|side| !side.is_empty() && !line.starts_with('=')).unwrap_or_default())
}

//! Which columns of a table hold the pupils' names.

use super::links::{address_in, links_in};
use super::table::Row;
use crate::save::LONGEST_NAME;
use rustc_hash::FxHashSet;

/// Words of a heading, in the page's three languages. Chinese has no spaces, so its words are looked for anywhere.
const NAME_WORDS: [&str; 7] = ["name", "names", "surname", "firstname", "lastname", "tên", "họ"];
const CHINESE_NAME_WORDS: [&str; 2] = ["姓", "名字"];
/// These name the pupil only if they are the whole heading, unlike in “Student comment”.
const PUPIL_HEADINGS: [&str; 7] = ["pupil", "student", "who", "học sinh", "學生", "学生", "名"];
/// As in “Name of your pattern”.
const OTHER_THINGS: [&str; 16] = [
    "class",
    "school",
    "teacher",
    "file",
    "user",
    "pattern",
    "world",
    "puzzle",
    "task",
    "assignment",
    "lớp",
    "trường",
    "tệp",
    "nhập",
    "bài",
    "mẫu",
];

pub fn is_name_heading(cell: &str) -> bool {
    let heading = cell.to_lowercase();
    let has_any = |known: &[&str]| heading.split(|c: char| !c.is_alphabetic()).any(|word| known.contains(&word));
    PUPIL_HEADINGS.contains(&heading.trim_end_matches([':', '?']))
        || CHINESE_NAME_WORDS.iter().any(|word| heading.contains(word))
        || has_any(&NAME_WORDS) && !has_any(&OTHER_THINGS)
}

/// A date or a time has more digits than letters.
fn may_be_name(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    letters > cell.bytes().filter(u8::is_ascii_digit).count()
        && cell.chars().count() <= LONGEST_NAME
        && links_in(cell).is_empty()
        && address_in(cell).is_none()
}

/// The first column in which most rows have a name of their own. Mail addresses serve where there is no such column.
fn likeliest_column(rows: &[&Row]) -> Option<usize> {
    let width = rows.iter().map(|row| row.len()).max()?;
    let names_in = |column: usize, allows_mail: bool| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.filter(|cell| may_be_name(cell) && (allows_mail || !cell.contains('@'))).collect::<FxHashSet<_>>().len()
    };
    let most = (0..width).map(|column| names_in(column, true)).max().filter(|&most| most > 0)?;
    let first = |allows_mail| (0..width).find(|&column| 2 * names_in(column, allows_mail) > most);
    first(false).or_else(|| first(true))
}

pub struct NameColumn {
    pub place: usize,
    /// A form may hold a name twice, once from the account and once as it was typed.
    repeats_earlier: bool,
}

/// `rows` are those that have links. A form may ask for a first and a last name.
pub fn name_columns(header: Option<&Row>, rows: &[&Row]) -> Vec<NameColumn> {
    let mut columns = Vec::new();
    let mut names = vec![String::new(); rows.len()];
    for place in places_of_names(header, rows) {
        let cells = Vec::from_iter(rows.iter().map(|row| row.get(place).map_or("", String::as_str)));
        let pairs = || names.iter().zip(&cells).filter(|(name, cell)| name.contains(' ') && !cell.is_empty());
        // One row cannot tell: “Trần Anh” and “Anh” may be a family name, a middle name and a given name.
        let repeats = pairs().filter(|(name, cell)| has_words(name, cell)).count();
        let column = NameColumn { place, repeats_earlier: 3 * repeats > pairs().count() };
        names = names.into_iter().zip(cells).map(|(name, cell)| column.extend(name, cell)).collect();
        columns.push(column);
    }
    columns
}

fn places_of_names(header: Option<&Row>, rows: &[&Row]) -> Vec<usize> {
    const WIDEST: usize = 256;
    const MOST_WORDS_OF_A_LABEL: usize = 4;
    let is_filled = |column: usize| rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()));
    let headings = header.into_iter().flatten().take(WIDEST).enumerate();
    let mut named: Vec<usize> =
        headings.filter(|(column, heading)| is_name_heading(heading) && is_filled(*column)).map(|it| it.0).collect();
    // Beside “Name”, a heading such as “What is the name of this shape?” is a question.
    let is_brief = |column: &usize| header.is_some_and(|row| row[*column].split(' ').count() <= MOST_WORDS_OF_A_LABEL);
    if named.iter().any(is_brief) {
        named.retain(is_brief);
    }
    if named.is_empty() { likeliest_column(rows).into_iter().collect() } else { named }
}

/// Only whole words count, for “Anh” does not repeat “Lê Thanh”.
fn has_words(name: &str, words: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase());
    spaced(name).contains(&spaced(words))
}

impl NameColumn {
    /// The name from the earlier columns, with this one's cell.
    fn extend(&self, name: String, cell: &str) -> String {
        let is_repeated = name.contains(' ') && has_words(&name, cell) && (self.repeats_earlier || cell.contains(' '));
        if is_repeated || !links_in(cell).is_empty() { name } else { tidied(&format!("{name} {}", speaker_in(cell))) }
    }
}

pub fn name_in(row: &Row, columns: &[NameColumn]) -> String {
    let mut name = String::new();
    for column in columns {
        if let Some(cell) = row.get(column.place) {
            name = column.extend(name, cell);
        }
    }
    name
}

/// The name at the start of a chat's line, such as `[10:32] An: here is mine`. Any other text stays as it is.
pub fn speaker_in(text: &str) -> &str {
    let text = text.strip_prefix('[').and_then(|rest| rest.split_once("] ")).map_or(text, |(_, rest)| rest);
    text.split_once(": ").map_or(text, |(speaker, _)| speaker)
}

/// On one line, and no longer than a name may be.
pub fn tidied(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect()
}

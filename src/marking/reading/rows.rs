//! Reading every line by one template: as a row, as something too like a row to pass over, or as text.

use super::screen::Line;
use super::spelling::{FILLER, FIRST_WORD, Speller};
use super::tally::commonest;
use super::template::{LEAST_CELLS, Template, trim_end, trim_start};
use crate::slices::Slices;

#[derive(Clone)]
pub struct Row {
    /// Its place among the lines.
    pub line: usize,
    pub cells: Vec<u8>,
    /// Whether other text, such as a prompt, stands before it on its line.
    pub has_prompt: bool,
}

impl Row {
    pub fn is_all(&self, cell: u8) -> bool {
        !self.cells.contains(&(cell ^ 1))
    }

    pub fn is_mixed(&self) -> bool {
        !self.is_all(0) && !self.is_all(1)
    }
}

pub struct Rows {
    /// Of any width, in the order of their lines.
    pub rows: Vec<Row>,
    /// The width that holds the most cells.
    pub width: usize,
    /// The places of the lines that are no rows but look like them.
    pub lookalikes: Vec<usize>,
}

impl Rows {
    pub async fn read(lines: &[Line], speller: &mut Speller, template: &Template, slices: &Slices) -> Option<Self> {
        let mut read: Vec<Option<Row>> = Vec::with_capacity(lines.len());
        for (line, Line { text, .. }) in lines.iter().enumerate() {
            let cells = template.read(&speller.spell(text));
            read.push(cells.map(|cells| Row { line, cells, has_prompt: false }));
            if line % 64 == 0 {
                slices.rest(line as f64 / lines.len() as f64).await;
            }
        }
        // A ruled line of one symbol may be wider than the rows.
        let weigh = |row: &Row| (row.cells.len(), row.cells.len() * if row.is_mixed() { 16 } else { 1 });
        let width = commonest(&mut read.iter().flatten().map(weigh))?;
        let is_row = |row: &Option<Row>| row.as_ref().is_some_and(|row| row.cells.len() == width);
        let typical = speller.spell(&lines[read.iter().position(is_row)?].text);
        let shape = Shape { template, width, length: template.trim(&typical).len() };
        let mut lookalikes = Vec::new();
        for line in 0..lines.len() {
            if !lines[line].has_text() {
                continue;
            }
            if let Some(row) = &read[line] {
                // A line of one symbol is usually ruled, unless it is almost a row.
                lookalikes.extend((!row.is_mixed() && row.cells.len().abs_diff(width) == 1).then_some(line));
                continue;
            }
            let spelt = speller.spell(&lines[line].text);
            let precedes_row = read[line + 1..].iter().take(2).any(is_row);
            let follows_row = read[..line].iter().rev().take(2).any(is_row);
            if precedes_row && let Some(cells) = shape.after_prompt(&spelt) {
                read[line] = Some(Row { line, cells, has_prompt: true });
            } else if (precedes_row || follows_row)
                && let Some(cells) = shape.before_text(&spelt)
            {
                read[line] = Some(Row { line, cells, has_prompt: false });
            } else if shape.resembles(&spelt) {
                lookalikes.push(line);
            }
            slices.pause().await;
        }
        Some(Self { rows: read.into_iter().flatten().collect(), width, lookalikes })
    }
}

/// What the rows of the usual width are like.
struct Shape<'a> {
    template: &'a Template,
    width: usize,
    /// In characters.
    length: usize,
}

impl Shape<'_> {
    fn is_letter(&self, character: char) -> bool {
        (character.is_alphabetic() || character >= FIRST_WORD) && !self.template.uses(character)
    }

    /// A prompt ends in no line break, so the next row may share its line.
    fn after_prompt(&self, line: &[char]) -> Option<Vec<u8>> {
        let line = self.template.trim(line);
        let (text, row) = line.split_at(line.len().checked_sub(self.length)?);
        self.row_beside(row, text, trim_end(text).last()?)
    }

    fn before_text(&self, line: &[char]) -> Option<Vec<u8>> {
        let (row, text) = self.template.trim(line).split_at_checked(self.length)?;
        self.row_beside(row, text, trim_start(text).first()?)
    }

    /// `nearest` is the character of the text that is next to the row.
    fn row_beside(&self, row: &[char], text: &[char], nearest: &char) -> Option<Vec<u8>> {
        let cells = self.template.read(row).filter(|cells| cells.len() == self.width)?;
        let is_text = text.iter().any(|&character| self.is_letter(character) || character == '>');
        // In a heading such as `----- Step 3 -----`, the dashes are no cells.
        let is_ruled =
            |character: char| self.template.is_symbol(character) && !character.is_alphanumeric() && character != '.';
        let is_heading =
            cells.iter().all(|&cell| cell == cells[0]) && text.iter().any(|&character| is_ruled(character));
        let goes_on = self.template.is_symbol(*nearest) && *nearest != '.';
        (is_text && !is_heading && !goes_on).then_some(cells)
    }

    /// Whether a line could be a row with some characters that the template does not know.
    fn resembles(&self, line: &[char]) -> bool {
        let line = self.template.trim(line);
        let visible = || line.iter().copied().filter(|&character| character != ' ' && character != FILLER);
        let symbols = visible().filter(|&character| self.template.is_symbol(character)).count();
        let mut strangers: Vec<char> = Vec::new();
        for character in visible().filter(|&character| !self.template.uses(character)) {
            if strangers.len() < 8 && !strangers.contains(&character) {
                strangers.push(character);
            }
        }
        let is_ruled = trim_end(trim_start(line)).iter().all(|&character| Some(character) == visible().next());
        let has_words = strangers.iter().filter(|&&character| self.is_letter(character)).count() > 2;
        if is_ruled && line.len() != self.length {
            return false;
        }
        if self.template.blank().is_some() {
            let is_number = symbols == 0 && strangers.iter().any(char::is_ascii_digit);
            let is_solid = is_ruled && !line.contains(&' ');
            return !has_words
                && !is_number
                && !is_solid
                && (line.len() == self.length || (symbols > 0 && 2 * line.len() >= self.length));
        }
        let is_mostly_cells = symbols >= LEAST_CELLS.max(self.width / 2);
        (is_mostly_cells && !has_words)
            || (symbols > 0 && line.len() == self.length && strangers.len() <= 2 && 2 * symbols >= self.width)
    }
}

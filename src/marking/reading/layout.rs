//! The plausible ways to read a text as boards, and why it cannot be read if there are none.

use super::boards::{self, Block, Ends, frame_of, size_of};
use super::numbering::without_digits;
use super::rows::{Row, Rows};
use super::screen::{Line, Screen};
use super::spelling::{FILLER, Speller, Spelling};
use super::tally::commonest;
use super::template::{Candidate, LEAST_CELLS, Template, best_templates};
use super::{labels, lists};
use crate::marking::frame::Frame;
use crate::message::{Error, Result};
use crate::rule::Transitions;
use crate::scan::excerpt;
use crate::slices::Slices;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

const LONGEST_SIDE: usize = 1000;
const SAMPLE_LINES: usize = 120;
const SAMPLE_BYTES: usize = 1 << 15;
const LONGEST_SAMPLE_LINE: usize = 1 << 14;
const MOST_TEMPLATES: usize = 4;
/// A title may be drawn in the cells' own characters, on at most so many lines.
const TALLEST_TITLE: usize = 12;
/// The empty lines after the last board may be lost, and with them its last rows if they were blank.
const MOST_ROWS_LOST: usize = 3;

/// Something that was passed over or taken for granted, which the person is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Note {
    Text { lines: u32, first: String },
    RowNumbers,
    Border,
    Margins,
    Unparted,
    LostBlanks,
    CutStart { line: u32 },
    CutEnd { line: u32 },
    BeforeStart { boards: u32 },
    Repeats { boards: u32, line: u32 },
    NewStart { line: u32 },
    NumbersIgnored,
    LaterIgnored { boards: u32 },
}

#[derive(Clone)]
pub struct Layout {
    /// At least two.
    pub frames: Vec<Frame>,
    /// The line on which each begins.
    pub lines: Vec<u32>,
    /// The text before each, and then the text after the last.
    pub headings: Vec<String>,
    /// How a cell of 0 and a cell of 1 are printed. By the look of them, 1 is alive.
    pub symbols: [String; 2],
    /// Whether the cell of 0 is one that nearly everyone prints for dead, such as a dot.
    pub is_dead_plain: bool,
    /// Whether the boards' size is a guess, so that only an exact fit can show the reading to be true.
    pub is_guess: bool,
    /// Whether empty rows at the top and bottom, and empty columns at the sides, may be no part of the board.
    pub may_have_margin_rows: bool,
    pub may_have_margin_columns: bool,
    pub notes: Vec<Note>,
}

pub struct Found {
    /// The likeliest first.
    pub layouts: Vec<Layout>,
    /// Why the plainest reading failed, if it did.
    pub problem: Option<Error>,
    /// The most blocks of rows that have one size. Three are a sign of a printout, even of one that cannot be read.
    pub alike_blocks: usize,
}

/// `height` is the number of rows that the person says a board has.
pub async fn layouts(output: &str, rule: &Transitions, height: Option<usize>, slices: &Slices) -> Result<Found> {
    let mut screen = tidy_screen(output, false, slices).await?;
    let mut best = best_spelling(&screen.lines);
    if screen.has_colours {
        let coloured = tidy_screen(output, true, slices).await?;
        let other = best_spelling(&coloured.lines);
        if other.coverage * 9 > best.coverage * 10 {
            screen = coloured;
            best = other;
        }
    }
    let Spelt { mut speller, mut candidates, .. } = best;
    candidates.truncate(MOST_TEMPLATES);
    let mut found = Found { layouts: Vec::new(), problem: None, alike_blocks: 0 };
    for (index, Candidate { template, .. }) in candidates.iter().enumerate() {
        let part = slices.part(index as f64 / candidates.len() as f64, (index + 1) as f64 / candidates.len() as f64);
        if let Some(mut rows) = Rows::read(&screen.lines, &mut speller, template, &part).await {
            let mut symbols = template.cells.clone().map(|cell| name_of(&cell, &speller, &screen));
            put_dead_first(&mut symbols, &mut rows.rows);
            Sheet { lines: &screen.lines, template, symbols, rows: &rows }.add_layouts(rule, height, &mut found);
        }
    }
    if found.layouts.is_empty() && found.problem.is_none() {
        return Err(error!(
            "There are no rows of cells here. Print each cell as one of two characters, such as . and #, and begin with some that are alive."
        ));
    }
    Ok(found)
}

async fn tidy_screen(output: &str, keeps_colours: bool, slices: &Slices) -> Result<Screen> {
    let mut screen = Screen::of(output, keeps_colours, slices).await?;
    lists::refuse_abridged(&screen.lines)?;
    screen.lines = lists::unfold(screen.lines);
    slices.pause().await;
    labels::remove(&mut screen.lines);
    slices.pause().await;
    Ok(screen)
}

struct Spelt {
    speller: Speller,
    candidates: Vec<Candidate>,
    coverage: usize,
}

/// The plain spelling, unless another lets a template read clearly more.
fn best_spelling(lines: &[Line]) -> Spelt {
    let sample = sample_of(lines);
    let total: usize = sample.iter().map(|text| text.chars().count()).sum();
    let mut best = Spelt { speller: Speller::new(Spelling::Plain), candidates: Vec::new(), coverage: 0 };
    for spelling in [Spelling::Plain, Spelling::Wide, Spelling::Words] {
        if total * 9 <= best.coverage * 10 || (spelling == Spelling::Wide && sample.iter().all(|text| text.is_ascii()))
        {
            continue;
        }
        let mut speller = Speller::new(spelling);
        let spelt: Vec<_> = sample.iter().map(|text| (speller.spell(text), text.chars().count())).collect();
        let candidates = best_templates(&spelt);
        let coverage = candidates.iter().map(|candidate| candidate.coverage).max().unwrap_or(0);
        if coverage * 9 > best.coverage * 10 {
            best = Spelt { speller, candidates, coverage };
        }
    }
    best
}

/// The first lines that differ in more than the numbers of a heading.
fn sample_of(lines: &[Line]) -> Vec<&str> {
    let mut seen = FxHashSet::default();
    let mut sample = Vec::new();
    let mut bytes = 0;
    for Line { text, .. } in lines.iter().filter(|line| (LEAST_CELLS..=LONGEST_SAMPLE_LINE).contains(&line.text.len()))
    {
        let is_heading =
            text.bytes().any(|byte| matches!(byte, b'2'..=b'9')) && text.bytes().filter(u8::is_ascii_digit).count() < 8;
        if seen.insert(if is_heading { without_digits(text) } else { text.clone() }) {
            sample.push(text.as_str());
            bytes += text.len();
        }
        if sample.len() == SAMPLE_LINES || (bytes > SAMPLE_BYTES && sample.len() >= 16) {
            break;
        }
    }
    sample
}

fn name_of(cell: &[char], speller: &Speller, screen: &Screen) -> String {
    let mut characters = cell.to_vec();
    characters.dedup();
    let name = |&character: &char| speller.word(character).map_or_else(|| screen.name_of(character), excerpt);
    characters.iter().filter(|&&character| character != FILLER).map(name).collect()
}

/// Lower for what people more often print for a dead cell.
fn liveliness(symbol: &str) -> u8 {
    match symbol.to_ascii_lowercase().as_str() {
        " " => 0,
        "." | "·" | "false" | "dead" => 1,
        "_" | "-" => 2,
        "0" | "0." | "0.0" => 3,
        "□" | "○" | "░" | "◻" | "☐" => 4,
        "*" | "#" | "x" | "@" | "1" | "█" | "■" | "●" | "true" | "alive" => 6,
        _ => 5,
    }
}

/// Where the symbols do not tell, the commoner cell is taken for dead.
fn put_dead_first(symbols: &mut [String; 2], rows: &mut [Row]) {
    let ones_are_commoner = || {
        let ones: usize = rows.iter().map(|row| row.cells.iter().filter(|&&cell| cell == 1).count()).sum();
        2 * ones > rows.iter().map(|row| row.cells.len()).sum()
    };
    let [zero, one] = [0, 1].map(|cell| liveliness(&symbols[cell]));
    if one < zero || (one == zero && ones_are_commoner()) {
        symbols.swap(0, 1);
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell ^= 1;
        }
    }
}

/// A text as one template reads it.
struct Sheet<'a> {
    lines: &'a [Line],
    template: &'a Template,
    symbols: [String; 2],
    rows: &'a Rows,
}

impl Sheet<'_> {
    fn add_layouts(&self, rule: &Transitions, height: Option<usize>, found: &mut Found) {
        let Rows { rows, width, .. } = self.rows;
        let blocks = boards::of_board_width(&boards::blocks(rows, self.lines), *width);
        let alike = blocks.chunk_by(|one, other| size_of(one) == size_of(other));
        let most_alike = alike.filter(|alike| alike[0].len() >= LEAST_CELLS).map(<[_]>::len).max().unwrap_or(0);
        found.alike_blocks = found.alike_blocks.max(most_alike);
        let keeps_blanks = self.keeps_blanks();
        let plain = if keeps_blanks { self.parted(&blocks) } else { Err(lost_blanks()) };
        let is_settled = plain.as_ref().is_ok_and(|layout| height.is_none_or(|height| height == layout.frames[0].rows));
        match plain {
            Ok(layout) => found.layouts.push(layout),
            Err(problem) => drop(found.problem.get_or_insert(problem)),
        }
        if keeps_blanks && let Some(inner) = boards::without_live_border(rows, *width) {
            found.layouts.extend(self.within_border(&inner));
        }
        if is_settled {
            return;
        }
        if keeps_blanks && blocks.iter().all(|block| block[0].cells.len() == *width) {
            self.add_unparted(&blocks.concat(), rule, height, None, found);
        }
        if self.template.ends_in_blanks() {
            self.add_padded(rule, height, found);
        }
    }

    /// Whether the rows show where they end, by a last dead cell or by a border in the live cells' character.
    fn keeps_blanks(&self) -> bool {
        let Rows { rows, width, .. } = self.rows;
        let mixed = || rows.iter().filter(|row| row.is_mixed());
        let has_sides =
            || 2 * mixed().filter(|row| row.cells.len() == *width && row.cells[0] == 1).count() > mixed().count();
        !self.template.ends_in_blanks() || mixed().any(|row| row.cells.last() == Some(&0)) || has_sides()
    }

    fn parted(&self, blocks: &[Block]) -> Result<Layout> {
        self.check_nothing_dropped(blocks)?;
        let (boards, ends) = boards::whole_boards(blocks, self.lines)?;
        self.layout(&boards, &ends, None)
    }

    fn within_border(&self, inner: &[Row]) -> Option<Layout> {
        let width = commonest(&mut inner.iter().map(|row| (row.cells.len(), row.cells.len())))?;
        let blocks = boards::of_board_width(&boards::blocks(inner, self.lines), width);
        let mut layout = self.parted(&blocks).ok()?;
        // A border has as many lines between any two boards. Full rows in some generations only are cells.
        let gaps: Vec<_> = blocks.windows(2).map(|pair| self.rows_between(pair[0], pair[1])).collect();
        let was_cut = layout.notes.iter().any(|note| matches!(note, Note::CutStart { .. }));
        layout.notes.push(Note::Border);
        (gaps.iter().all(|&gap| gap == gaps[0]) && !was_cut).then_some(layout)
    }

    fn rows_between(&self, above: Block, below: Block) -> usize {
        let rows_before = |line: usize| self.rows.rows.partition_point(|row| row.line < line);
        rows_before(below[0].line) - rows_before(above[above.len() - 1].line + 1)
    }

    /// Cuts rows that nothing parts into boards of the height that was given, or of the likeliest ones.
    fn add_unparted(
        &self,
        rows: &[Row],
        rule: &Transitions,
        height: Option<usize>,
        note: Option<Note>,
        found: &mut Found,
    ) {
        if rows.len() < 2 * LEAST_CELLS || !(LEAST_CELLS..=LONGEST_SIDE).contains(&rows[0].cells.len()) {
            return;
        }
        for rows_each in
            height.map_or_else(|| boards::likely_heights(rows, rule), |height| vec![height.max(LEAST_CELLS)])
        {
            let blocks: Vec<Block> = rows.chunks(rows_each).collect();
            if let Some(mut layout) = self.guessed(&blocks, rows_each) {
                layout.is_guess = height.is_none();
                layout.notes.push(Note::Unparted);
                layout.notes.extend(note.clone());
                found.layouts.push(layout);
            }
        }
    }

    fn add_padded(&self, rule: &Transitions, height: Option<usize>, found: &mut Found) {
        let rows = boards::padded(&self.rows.rows, self.lines);
        let mut blocks = boards::blocks(&rows, self.lines);
        let is_empty = |block: &Block| block.iter().all(|row| row.is_all(0));
        let Some(usual) = commonest(&mut blocks.iter().map(|block| (block.len(), usize::from(!is_empty(block)))))
        else {
            return;
        };
        blocks.retain(|block| block.len() == usual || !is_empty(block));
        if let [only] = blocks[..] {
            return self.add_unparted(only, rule, height, Some(Note::LostBlanks), found);
        }
        if let Some(mut layout) = self.guessed(&blocks, usual) {
            layout.notes.push(Note::LostBlanks);
            found.layouts.push(layout);
        }
    }

    /// All blocks but the last must have this height.
    fn guessed(&self, blocks: &[Block], height: usize) -> Option<Layout> {
        let (&last, others) = blocks.split_last()?;
        if height < LEAST_CELLS
            || others.iter().any(|block| block.len() != height)
            || last.iter().skip(height).any(|row| !row.is_all(0))
        {
            return None;
        }
        self.check_nothing_dropped(blocks).ok()?;
        let lacks_only_margin = last.len() + MOST_ROWS_LOST >= height
            && last.len() >= LEAST_CELLS
            && others.iter().all(|block| block.iter().skip(last.len()).all(|row| row.is_all(0)));
        let boards = if lacks_only_margin { blocks } else { others };
        let is_cut = !lacks_only_margin && last.iter().any(|row| !row.is_all(0));
        let ends = Ends { first: None, last: is_cut.then_some(last) };
        let layout = self.layout(boards, &ends, Some(height)).ok().filter(|_| boards.len() > 1)?;
        Some(Layout { is_guess: true, may_have_margin_rows: true, ..layout })
    }

    /// Fails if a line that could hold cells is in none of the blocks.
    fn check_nothing_dropped(&self, blocks: &[Block]) -> Result<()> {
        let (Some(first), Some(last)) = (blocks.first(), blocks.last()) else { return Ok(()) };
        let mut is_taken = vec![false; self.lines.len()];
        for row in blocks.iter().flat_map(|block| block.iter()) {
            is_taken[row.line] = true;
        }
        let mut strays = vec![None; self.lines.len()];
        for row in self
            .rows
            .rows
            .iter()
            .filter(|row| !is_taken[row.line] && row.is_mixed() && 2 * row.cells.len() >= self.rows.width)
        {
            strays[row.line] = (row.cells.len() >= LEAST_CELLS).then_some(Some(row.cells.len()));
        }
        // What comes again with every board, such as a border or a heading, holds no cells.
        let has_digits = self.symbols.iter().any(|symbol| symbol.bytes().any(|byte| byte.is_ascii_digit()));
        let form = |line: usize| {
            if has_digits { self.lines[line].text.clone() } else { without_digits(&self.lines[line].text) }
        };
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for &line in &self.rows.lookalikes {
            *counts.entry(form(line)).or_default() += 1;
        }
        let boards = blocks.iter().map(|block| block.len()).sum::<usize>()
            / blocks.iter().map(|block| block.len()).max().unwrap_or(1);
        for &line in
            self.rows.lookalikes.iter().filter(|&&line| !is_taken[line] && counts[&form(line)] < 2.max(boards - 1))
        {
            strays[line] = Some(None);
        }
        let start = first[0].line;
        let end = last[last.len() - 1].line + 1;
        let is_title = strays[..start].iter().flatten().count() <= TALLEST_TITLE
            && strays[..start].last().is_none_or(Option::is_none);
        let is_cut_off = strays[end..].iter().flatten().count() < first.len().min(LEAST_CELLS);
        let among = if is_title { start } else { 0 }..if is_cut_off { end } else { self.lines.len() };
        let Some((line, width)) = among.into_iter().find_map(|line| Some((&self.lines[line], strays[line]?))) else {
            return Ok(());
        };
        Err(self.unread_row(line, width).at_line(line.number))
    }

    /// `width` is the line's number of cells, if it has nothing else.
    fn unread_row(&self, line: &Line, width: Option<usize>) -> Error {
        match width {
            Some(_) if self.template.ends_in_blanks() => lost_blanks(),
            Some(width) => error!(
                "This row has {0} cells, but most rows have {1}. Print every cell of every row.",
                width, self.rows.width
            ),
            None => error!(
                "“{0}” looks like a row, but cannot be read as one. Print each cell as “{1}” or “{2}”, and nothing else on that line.",
                excerpt(line.text.trim_ascii()),
                self.symbols[0],
                self.symbols[1]
            ),
        }
    }

    /// With a `height`, boards of another are cut to it or filled with dead rows.
    fn layout(&self, boards: &[Block], ends: &Ends, height: Option<usize>) -> Result<Layout> {
        if boards.iter().any(|board| board.len().max(board[0].cells.len()) > LONGEST_SIDE) {
            return Err(error!("A printed board may have at most {0} rows, and as many columns.", LONGEST_SIDE));
        }
        let line_of = |block: Block| self.lines[block[0].line].number;
        let end_of = |block: Block| block[block.len() - 1].line + 1;
        let mut passed_over: Vec<&Line> = Vec::new();
        let mut headings = Vec::new();
        let mut start = ends.first.map_or(0, end_of);
        for next in boards.iter().copied().map(Some).chain([ends.last]) {
            let end = next.map_or(self.lines.len(), |block| block[0].line + usize::from(block[0].has_prompt));
            let mut heading = String::new();
            for line in self.lines[start..end].iter().filter(|line| line.has_text()) {
                passed_over.push(line);
                heading.push_str(&line.text);
                heading.push('\n');
            }
            headings.push(heading);
            start = next.map_or(start, end_of);
        }
        let mut notes = Vec::new();
        if let Some(first) = passed_over.first() {
            notes.push(Note::Text { lines: passed_over.len() as u32, first: excerpt(first.text.trim_ascii()) });
        }
        if boards.iter().any(|board| self.lines[board[0].line].was_numbered) {
            notes.push(Note::RowNumbers);
        }
        notes.extend(ends.first.map(|block| Note::CutStart { line: line_of(block) }));
        notes.extend(ends.last.map(|block| Note::CutEnd { line: line_of(block) }));
        Ok(Layout {
            frames: boards.iter().map(|board| frame_of(board, height.unwrap_or(board.len()))).collect(),
            lines: boards.iter().map(|board| line_of(board)).collect(),
            headings,
            symbols: self.symbols.clone(),
            is_dead_plain: liveliness(&self.symbols[0]) <= liveliness("0"),
            // Cells of three characters are rare, and may be three cells each.
            is_guess: self.template.cells[0].len() > 2,
            may_have_margin_rows: self.template.has_sides() && matches!(self.symbols[0].as_str(), " " | "-" | "_"),
            may_have_margin_columns: self.template.has_bare_blanks(),
            notes,
        })
    }
}

fn lost_blanks() -> Error {
    error!(
        "The rows differ in length, so the blanks at their ends may have been lost. Print dead cells as dots instead."
    )
}

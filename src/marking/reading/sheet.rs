//! From the rows that one template finds to layouts. No layout is made if a line that could hold cells is left over.

use super::boards::{self, Block, Ends, frame_of, size_of};
use super::layout::{Found, Layout, Note};
use super::numbering::without_digits;
use super::rows::{Row, Rows};
use super::screen::Line;
use super::symbols::is_plainly_dead;
use super::tally::commonest;
use super::template::{LEAST_CELLS, Template};
use crate::message::{Error, Result};
use crate::rule::Transitions;
use crate::scan::excerpt;
use rustc_hash::FxHashMap;

const LONGEST_SIDE: usize = 1000;
/// A title may be drawn in the cells' own characters, on at most so many lines.
const TALLEST_TITLE: usize = 12;
/// The empty lines after the last board may be lost, and with them its last rows if they were blank.
const MOST_ROWS_LOST: usize = 3;

/// A text as one template reads it.
pub struct Sheet<'a> {
    pub lines: &'a [Line],
    pub template: &'a Template,
    pub symbols: [String; 2],
    pub rows: &'a Rows,
}

impl Sheet<'_> {
    pub fn add_layouts(&self, rule: &Transitions, height: Option<usize>, found: &mut Found) {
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
        let (boards, ends) = boards::whole_boards(&boards::with_joined_boards_parted(blocks), self.lines)?;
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
            is_dead_plain: is_plainly_dead(&self.symbols[0]),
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

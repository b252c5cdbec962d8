//! Grouping rows into boards.

use super::rows::Row;
use super::screen::Line;
use super::tally::commonest;
use super::template::LEAST_CELLS;
use crate::marking::frame::Frame;
use crate::message::{Error, Result};
use crate::rule::Transitions;

/// The most rows that a board can be found to have when nothing parts the boards.
const TALLEST_UNPARTED: usize = 300;
const HEIGHTS_TRIED: usize = 3;
/// No text within the limit holds more, unless its blanks were lost.
const MOST_CELLS: usize = 1 << 23;

/// Rows that belong together.
pub type Block<'a> = &'a [Row];

pub fn size_of(block: Block) -> (usize, usize) {
    (block.len(), block[0].cells.len())
}

/// Parts rows wherever other lines stand between them. If some stand between nearly all rows, as ruled lines may, then
/// only where those lines are not the usual ones.
pub fn blocks<'a>(rows: &'a [Row], lines: &[Line]) -> Vec<Block<'a>> {
    let between =
        |above: &Row, below: &Row| lines[above.line + 1..below.line].iter().map(|line| line.text.trim_ascii_end());
    let gap = |pair: &[Row]| pair[1].line - pair[0].line;
    let is_spaced = rows.windows(2).filter(|pair| gap(pair) == 1).count() * 10 < rows.len();
    let usual_gap = commonest(&mut rows.windows(2).map(|pair| (gap(pair), 1)));
    let usual = rows.windows(2).find(|pair| is_spaced && Some(gap(pair)) == usual_gap);
    let belong_together = |above: &Row, below: &Row| {
        let is_usual = match usual {
            Some(usual) => between(above, below).eq(between(&usual[0], &usual[1])),
            None => below.line == above.line + 1,
        };
        is_usual && above.cells.len() == below.cells.len() && !below.has_prompt
    };
    rows.chunk_by(belong_together).collect()
}

/// The blocks that can be boards. They have the usual width, or else the size of a block beside them, as in a second run.
pub fn of_board_width<'a>(blocks: &[Block<'a>], width: usize) -> Vec<Block<'a>> {
    let mut kept: Vec<Block> = Vec::new();
    for alike in blocks.chunk_by(|one, other| size_of(one) == size_of(other)) {
        let (rows, columns) = size_of(alike[0]);
        if columns == width || (alike.len() > 1 && rows.min(columns) >= LEAST_CELLS) {
            kept.extend_from_slice(alike);
        }
    }
    // A line of stars above a title is no board.
    let is_rule = |block: &Block| block.len() < LEAST_CELLS && block.iter().all(|row| !row.is_mixed());
    let leading = kept.iter().take_while(|block| is_rule(block)).count();
    kept.split_off(leading)
}

/// Parts a lone block that is as tall as several of the usual ones. Programs often forget the gap after the start.
pub fn with_joined_boards_parted<'a>(blocks: &[Block<'a>]) -> Vec<Block<'a>> {
    let runs = Vec::from_iter(blocks.chunk_by(|one, other| size_of(one) == size_of(other)));
    let Some(longest) = runs.iter().max_by_key(|run| run.len()).filter(|run| run.len() > 1) else {
        return blocks.to_vec();
    };
    let (rows, columns) = size_of(longest[0]);
    let mut parted = Vec::new();
    for &run in &runs {
        match run {
            [lone] if lone.len() % rows == 0 && size_of(lone).1 == columns => parted.extend(lone.chunks(rows)),
            _ => parted.extend_from_slice(run),
        }
    }
    parted
}

/// The blocks at the two ends that are shorter than the boards beside them, where the output was cut.
#[derive(Default)]
pub struct Ends<'a> {
    pub first: Option<Block<'a>>,
    pub last: Option<Block<'a>>,
}

/// Takes off those ends, and checks that every board has the size of one beside it.
pub fn whole_boards<'a>(blocks: &[Block<'a>], lines: &[Line]) -> Result<(Vec<Block<'a>>, Ends<'a>)> {
    let mut boards = blocks;
    let mut ends = Ends::default();
    if let [.., _, before, last] = boards
        && last.len() < before.len()
    {
        ends.last = Some(last);
        boards = &boards[..boards.len() - 1];
    }
    if let [first, second, _, ..] = boards
        && first.len() < second.len()
    {
        ends.first = Some(first);
        boards = &boards[1..];
    }
    if boards.len() < 2 {
        return Err(only_one_generation());
    }
    let usual = commonest(&mut boards.iter().map(|board| (board.len(), 1))).unwrap_or(0);
    let usual_width = boards.iter().find(|board| board.len() == usual).map(|board| size_of(board).1);
    for alike in boards.chunk_by(|one, other| size_of(one) == size_of(other)) {
        let (rows, columns) = size_of(alike[0]);
        // A second run may have another size. A board or two with the usual width and another height have lost rows.
        let is_astray = rows != usual && Some(columns) == usual_width && alike.len() < LEAST_CELLS;
        let is_alone = alike.len() == 1 && (boards.len() > 2 || alike[0][0].line > boards[0][0].line);
        if is_astray || is_alone {
            let error = error!(
                "The board that begins here has {0} rows, but the others have {1}. Print every row of every generation, with an empty line between the generations.",
                rows, usual
            );
            return Err(error.at_line(lines[alike[0][0].line].number));
        }
        if rows.min(columns) < LEAST_CELLS {
            return Err(
                error!("A board needs at least three rows and three columns.").at_line(lines[alike[0][0].line].number)
            );
        }
    }
    Ok((boards.to_vec(), ends))
}

pub fn only_one_generation() -> Error {
    error!("Only one generation was found. Print several, with an empty line between them.")
}

/// The rows without a border that is drawn in the live cells' own character, if they may have one.
pub fn without_live_border(rows: &[Row], width: usize) -> Option<Vec<Row>> {
    let of_width = || rows.iter().filter(|row| row.cells.len() == width);
    let has_sides = width >= LEAST_CELLS + 2 && of_width().all(|row| row.cells[0] == 1 && row.cells[width - 1] == 1);
    let is_ruled = |row: &Row| row.cells.len() == width && row.is_all(1);
    // Rows that are full in one generation only are cells. Ruled lines come again at even distances.
    let mut ruled = rows.chunk_by(|one, other| is_ruled(one) == is_ruled(other)).filter(|run| is_ruled(&run[0]));
    let has_ruled_lines = rows.iter().any(is_ruled) && ruled.all(|run| run.len() < LEAST_CELLS);
    if !has_sides && !has_ruled_lines {
        return None;
    }
    let mut inner: Vec<Row> = rows.iter().filter(|row| !(has_ruled_lines && is_ruled(row))).cloned().collect();
    for row in inner.iter_mut().filter(|row| has_sides && row.cells.len() == width) {
        row.cells.pop();
        row.cells.remove(0);
    }
    Some(inner)
}

/// Rows whose last blanks were lost, made equally wide again. An empty line may then be a row too.
pub fn padded(rows: &[Row], lines: &[Line]) -> Vec<Row> {
    let ends = rows.iter().filter_map(|row| row.cells.iter().rposition(|&cell| cell == 1));
    let width = ends.max().map_or(0, |last| last + 1).max(LEAST_CELLS);
    let mut known = rows.iter().peekable();
    let mut all = Vec::new();
    for (line, Line { text, .. }) in lines.iter().enumerate() {
        let empty = || text.trim_ascii().is_empty().then(|| Row { line, cells: Vec::new(), has_prompt: false });
        all.extend(known.next_if(|row| row.line == line).cloned().or_else(empty));
    }
    if all.len().saturating_mul(width) > MOST_CELLS {
        return Vec::new();
    }
    for row in &mut all {
        row.cells.resize(width, 0);
    }
    all
}

/// For rows that nothing parts, the heights at which a row is most like what the rule makes of the rows a board earlier.
pub fn likely_heights(rows: &[Row], rule: &Transitions) -> Vec<usize> {
    let start = rows.iter().position(|row| row.is_mixed()).unwrap_or(0).saturating_sub(1);
    let sample = &rows[start..rows.len().min(start + TALLEST_UNPARTED)];
    let stack = frame_of(sample, sample.len()).surrounded(1);
    let mut next = frame_of(sample, sample.len());
    for (row, column) in next.places() {
        let arrangement =
            (0..9).fold(0, |bits, cell| bits << 1 | usize::from(stack.get((row + cell / 3, column + cell % 3))));
        next.set((row, column), rule.lives(arrangement).into());
    }
    let misfit = |height: usize| {
        let mut differing = 1;
        let mut live = 1;
        for (index, row) in rows.iter().skip(start + height).take(next.rows.min(4 * height).min(64)).enumerate() {
            for (&one, &other) in row.cells.iter().zip(next.row(index)) {
                differing += usize::from(one ^ other);
                live += usize::from(one | other);
            }
        }
        differing * 1000 / live
    };
    let mut misfits: Vec<_> =
        (LEAST_CELLS..=rows.len().div_ceil(2).min(TALLEST_UNPARTED)).map(|height| (misfit(height), height)).collect();
    let mut best = Vec::new();
    while best.len() < HEIGHTS_TRIED
        && let Some(index) = (0..misfits.len()).min_by_key(|&index| misfits[index])
    {
        best.push(misfits.swap_remove(index).1);
    }
    best
}

/// With so many rows, of which any that are lacking are dead.
pub fn frame_of(block: Block, rows: usize) -> Frame {
    let columns = block[0].cells.len();
    let mut cells = Vec::with_capacity(rows * columns);
    for row in block {
        cells.extend_from_slice(&row.cells);
    }
    cells.resize(rows * columns, 0);
    Frame { rows, columns, cells }
}

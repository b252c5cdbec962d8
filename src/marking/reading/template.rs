//! The form of a printed row, and finding the forms that read the most of a text.

use super::tally::commonest;

/// A row has few different characters: two for its cells, and some between and beside them.
const MOST_KINDS: usize = 9;
const LONGEST_SIDE: usize = 8;
const MOST_EXAMPLES: usize = 12;
pub const LEAST_CELLS: usize = 3;

/// A row is `prefix`, then cells with `separator` between them, then `suffix`. Every character of a row belongs to one
/// of these, so a template that reads a line has passed over nothing in it.
#[derive(Clone, PartialEq)]
pub struct Template {
    prefix: Vec<char>,
    /// The two cells, which are equally long and differ in their first character.
    pub cells: [Vec<char>; 2],
    separator: Vec<char>,
    suffix: Vec<char>,
}

/// A template, with the weight of the lines of a sample that it reads.
pub struct Candidate {
    pub template: Template,
    pub coverage: usize,
    /// Whether the rarer cell ever stands beside itself. Reading the blanks between cells as cells keeps them all apart.
    has_pairs: bool,
}

fn is_space(character: char) -> bool {
    character == ' ' || character == '\t'
}

pub fn trim_start(line: &[char]) -> &[char] {
    &line[line.iter().take_while(|&&character| is_space(character)).count()..]
}

pub fn trim_end(line: &[char]) -> &[char] {
    &line[..line.len() - line.iter().rev().take_while(|&&character| is_space(character)).count()]
}

/// The last of a list's rows has no comma after it.
fn ending(line: &[char]) -> &[char] {
    let line = trim_end(line);
    trim_end(line.strip_suffix(&[',']).unwrap_or(line))
}

/// Most pieces are a character long, for which this is quicker than comparing slices.
#[inline(always)]
fn has_at(line: &[char], start: usize, piece: &[char]) -> bool {
    let mut offset = 0;
    while offset < piece.len() && line.get(start + offset) == Some(&piece[offset]) {
        offset += 1;
    }
    offset == piece.len()
}

/// The different characters of a line with their counts, unless there are too many for a row.
fn kinds_in(line: impl Iterator<Item = char>) -> Option<Vec<(char, usize)>> {
    let mut kinds: Vec<(char, usize)> = Vec::new();
    for character in line {
        match kinds.iter().position(|&(known, _)| known == character) {
            Some(index) => kinds[index].1 += 1,
            None if kinds.len() == MOST_KINDS => return None,
            None => kinds.push((character, 1)),
        }
    }
    Some(kinds)
}

impl Template {
    /// Which cell is printed as a blank, if either is.
    pub fn blank(&self) -> Option<u8> {
        self.cells.iter().position(|cell| cell.iter().all(|&character| character == ' ')).map(|index| index as u8)
    }

    /// Whether a row's end shows only by its blanks, which copying often loses.
    pub fn ends_in_blanks(&self) -> bool {
        self.blank().is_some() && self.suffix.is_empty()
    }

    /// Whether a blank beside the row could be taken for a cell.
    pub fn has_bare_blanks(&self) -> bool {
        self.blank().is_some() && (!self.has_sides() || self.separator.iter().all(|&character| character == ' '))
    }

    pub fn has_sides(&self) -> bool {
        !trim_start(&self.prefix).is_empty()
    }

    pub fn is_symbol(&self, character: char) -> bool {
        character != ' ' && self.cells.iter().any(|cell| cell.contains(&character))
    }

    pub fn uses(&self, character: char) -> bool {
        [&self.prefix, &self.cells[0], &self.cells[1], &self.separator, &self.suffix]
            .iter()
            .any(|part| part.contains(&character))
    }

    /// Without the blanks around it, unless those can be cells.
    pub fn trim<'a>(&self, line: &'a [char]) -> &'a [char] {
        if self.cells.iter().any(|cell| cell[0] == ' ') { line } else { trim_end(trim_start(line)) }
    }

    /// Which of the two each cell is, if the whole line is a row.
    pub fn read(&self, line: &[char]) -> Option<Vec<u8>> {
        let line = self.trim(line);
        if !has_at(line, 0, &self.prefix) {
            return None;
        }
        let (row, end) = self.cells_from(line, self.prefix.len());
        (!row.is_empty() && ending(&line[end..]) == self.suffix).then_some(row)
    }

    /// The cell that starts in a column, if one does.
    #[inline(always)]
    fn cell_at(&self, line: &[char], start: usize) -> Option<u8> {
        let cell = u8::from(line.get(start) == Some(&self.cells[1][0]));
        has_at(line, start, &self.cells[usize::from(cell)]).then_some(cell)
    }

    /// As many cells as follow one another from a column on, and where the last of them ends.
    fn cells_from(&self, line: &[char], mut start: usize) -> (Vec<u8>, usize) {
        let mut row = Vec::new();
        let mut end = start;
        while let Some(cell) = self.cell_at(line, start) {
            row.push(cell);
            end = start + self.cells[0].len();
            start = end + self.separator.len();
            if !has_at(line, end, &self.separator) {
                break;
            }
        }
        (row, end)
    }

    /// Every template under which a line is a row with both kinds of cell.
    fn all_for(line: &[char], widest_pitch: usize) -> Vec<Self> {
        let mut templates = Vec::new();
        for pitch in (1..=widest_pitch).rev() {
            for phase in 0..pitch {
                let kinds = kinds_in(line.iter().copied().skip(phase).step_by(pitch)).unwrap_or_default();
                let Some(&(commonest, _)) = kinds.iter().max_by_key(|&&(_, count)| count) else { continue };
                for &(other, _) in kinds.iter().filter(|&&(other, _)| other != commonest) {
                    templates.extend(Self::fitted(line, pitch, phase, [commonest.min(other), commonest.max(other)]));
                }
            }
        }
        templates
    }

    /// The template whose cells start with these two characters, in the columns `phase`, `phase + pitch` and so on.
    fn fitted(line: &[char], pitch: usize, phase: usize, heads: [char; 2]) -> Option<Self> {
        let columns: Vec<usize> = (phase..line.len()).step_by(pitch).collect();
        let starts = columns.split(|&column| !heads.contains(&line[column])).max_by_key(|run| run.len())?;
        if starts.len() < LEAST_CELLS {
            return None;
        }
        // The sides of a row may look like the start of a cell, so the examples are taken from near its middle.
        let middle = starts[(starts.len() - 1) / 2];
        let example = |head: char| {
            let whole = starts.iter().copied().filter(|&start| line[start] == head && start + pitch <= line.len());
            whole.min_by_key(|start| start.abs_diff(middle))
        };
        let mut first = example(heads[0])?;
        let one = &line[first..][..pitch];
        let other = &line[example(heads[1])?..][..pitch];
        let width = (0..pitch).rfind(|&offset| one[offset] != other[offset])? + 1;
        let cells = [one[..width].into(), other[..width].into()];
        let mut template = Self { prefix: Vec::new(), cells, separator: one[width..].into(), suffix: Vec::new() };
        while first >= pitch
            && template.cell_at(line, first - pitch).is_some()
            && has_at(line, first - pitch + width, &template.separator)
        {
            first -= pitch;
        }
        let (row, end) = template.cells_from(line, first);
        if row.len() < LEAST_CELLS || !row.contains(&0) || !row.contains(&1) {
            return None;
        }
        template.prefix = line[..first].into();
        template.suffix = ending(&line[end..]).into();
        if !heads.contains(&' ') {
            template.prefix = trim_start(&template.prefix).into();
        }
        let is_side = |side: &[char]| {
            trim_start(side).len() <= LONGEST_SIDE
                && side.iter().filter(|&&character| template.is_symbol(character)).count() <= width
        };
        // Two cells that differ in many places are more likely several cells.
        let is_cell = |cell: &Vec<char>| {
            cell.len() <= 2
                || cell.iter().all(|&character| character == cell[0])
                || template.blank().is_some() && !cell.contains(&' ')
        };
        let is_plausible = is_side(&template.prefix) && is_side(&template.suffix) && template.cells.iter().all(is_cell);
        (is_plausible && template.read(line).is_some()).then_some(template)
    }
}

/// The templates that read the most of some different lines, each of which is given with its weight.
pub fn best_templates(sample: &[(Vec<char>, usize)], widest_pitch: usize) -> Vec<Candidate> {
    // Rows are all equally long, so lines of the commonest lengths are the likeliest examples.
    let likelihood = |line: &[char]| -> usize {
        sample.iter().filter(|(other, _)| other.len() == line.len()).map(|&(_, weight)| weight).sum()
    };
    let is_example = |line: &[char]| kinds_in(line.iter().copied()).is_some_and(|kinds| kinds.len() > 1);
    let mut likelihoods: Vec<usize> =
        sample.iter().map(|(line, _)| if is_example(line) { likelihood(line) } else { 0 }).collect();
    let mut candidates: Vec<Candidate> = Vec::new();
    for _ in 0..MOST_EXAMPLES {
        let Some(example) =
            (0..sample.len()).rev().filter(|&index| likelihoods[index] > 0).max_by_key(|&index| likelihoods[index])
        else {
            break;
        };
        likelihoods[example] = 0;
        for template in Template::all_for(&sample[example].0, widest_pitch) {
            if candidates.iter().any(|known| known.template == template) {
                continue;
            }
            let mut widths = Vec::new();
            let mut counts = [0; 2];
            let mut pairs = [false; 2];
            for (index, (line, weight)) in sample.iter().enumerate() {
                let Some(row) = template.read(line) else { continue };
                widths.push((row.len(), *weight));
                for (column, &cell) in row.iter().enumerate() {
                    counts[usize::from(cell)] += 1;
                    pairs[usize::from(cell)] |= row.get(column + 1) == Some(&cell);
                }
                // A few more examples are still tried, since one line may be too plain to show the true form.
                likelihoods[index] = likelihoods[index].min(1);
            }
            // Rows of other widths count too, for a second run or lost blanks, but for less.
            let usual = commonest(&mut widths.iter().copied());
            let coverage =
                widths.iter().map(|&(width, weight)| if Some(width) == usual { weight } else { weight / 2 }).sum();
            let rarer = template.blank().map_or(usize::from(counts[1] < counts[0]), |blank| usize::from(blank ^ 1));
            candidates.push(Candidate { template, coverage, has_pairs: pairs[rarer] });
        }
    }
    let most = candidates.iter().map(|candidate| candidate.coverage).max().unwrap_or(0);
    candidates.retain(|candidate| candidate.coverage * 10 >= most * 9);
    if candidates.iter().any(|candidate| candidate.has_pairs) {
        candidates.retain(|candidate| candidate.has_pairs);
    }
    candidates
}

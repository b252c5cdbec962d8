//! Trying the plausible spellings and templates on a text.

use super::layout::{Found, Note};
use super::numbering::without_digits;
use super::rows::Rows;
use super::screen::{Line, Screen};
use super::sheet::Sheet;
use super::spelling::{Speller, Spelling};
use super::symbols::{name_of, put_dead_first};
use super::template::{Candidate, LEAST_CELLS, Template, best_templates};
use super::{labels, lists};
use crate::message::Result;
use crate::rule::Transitions;
use crate::slices::Slices;
use rustc_hash::FxHashSet;

/// The most characters from one cell to the next.
const WIDEST_PITCH: usize = 8;
const SAMPLE_LINES: usize = 120;
const SAMPLE_BYTES: usize = 1 << 15;
const LONGEST_SAMPLE_LINE: usize = 1 << 14;
const MOST_TEMPLATES: usize = 4;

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
    let mut found = Found::default();
    for (index, Candidate { template, .. }) in candidates.iter().enumerate() {
        let part = slices.part(index as f64 / candidates.len() as f64, (index + 1) as f64 / candidates.len() as f64);
        let mut reader = Reader { screen: &screen, speller: &mut speller, template, rule, height, slices: &part };
        let strays = reader.add_layouts(&screen.lines, &mut found).await;
        if found.layouts.is_empty() {
            reader.add_layouts_with_third_symbol(&strays, &mut found).await;
        }
    }
    if found.layouts.is_empty() && found.problem.is_none() {
        return Err(error!(
            "There are no rows of cells here. Print each cell as one of two characters, such as . and #, and begin with some that are alive."
        ));
    }
    Ok(found)
}

struct Reader<'a> {
    screen: &'a Screen,
    speller: &'a mut Speller,
    template: &'a Template,
    rule: &'a Transitions,
    height: Option<usize>,
    slices: &'a Slices,
}

impl Reader<'_> {
    /// Gives the places of the lines that look like rows, but are none under this template.
    async fn add_layouts(&mut self, lines: &[Line], found: &mut Found) -> Vec<usize> {
        let Some(mut rows) = Rows::read(lines, self.speller, self.template, self.slices).await else {
            return Vec::new();
        };
        let mut symbols = self.template.cells.clone().map(|cell| name_of(&cell, self.speller, self.screen));
        put_dead_first(&mut symbols, &mut rows.rows);
        Sheet { lines, template: self.template, symbols, rows: &rows }.add_layouts(self.rule, self.height, found);
        rows.lookalikes
    }

    /// Some programs show a cell that has just been born, or has just died, by a symbol of its own. It is tried as both.
    async fn add_layouts_with_third_symbol(&mut self, strays: &[usize], found: &mut Found) {
        let template = self.template;
        let is_strange = |character: &char| !template.uses(*character) && !character.is_whitespace();
        let strangers = strays.iter().filter_map(|&line| self.screen.lines[line].text.chars().find(is_strange));
        let Some(third) =
            strangers.clone().next().filter(|&third| strangers.filter(|&other| other == third).count() >= LEAST_CELLS)
        else {
            return;
        };
        for cell in &template.cells {
            let [symbol] = cell[..] else { continue };
            let mut lines = self.screen.lines.clone();
            for line in &mut lines {
                // Headings keep their letters.
                if line.text.chars().all(|character| character == third || !is_strange(&character)) {
                    line.text = line
                        .text
                        .chars()
                        .map(|character| if character == third { symbol } else { character })
                        .collect();
                }
            }
            let mut merged = Found::default();
            self.add_layouts(&lines, &mut merged).await;
            for mut layout in merged.layouts {
                layout.is_guess = true;
                let is_alive = layout.symbols[1] == self.screen.name_of(symbol);
                layout.notes.push(Note::ThirdSymbol { symbol: third, is_alive });
                found.layouts.push(layout);
            }
        }
    }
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
        let candidates = best_templates(&spelt, if spelling == Spelling::Words { 1 } else { WIDEST_PITCH });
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

//! Finding the pupil's own numbers for the generations, among all the numbers in the text between the boards.

use crate::scan::{Scan, lines, whole_number};

/// Only the first few numbers of a line, and the last few lines of a heading, are looked at.
const NUMBERS_A_LINE: usize = 3;
const LINES_A_HEADING: usize = 12;
const MOST_SERIES: usize = 64;
const LONGEST_LEAD: usize = 60;

const GENERATION_WORDS: [&str; 21] = [
    "gen",
    "gén",
    "gera",
    "step",
    "iter",
    "itér",
    "round",
    "turn",
    "tick",
    "cycle",
    "epoch",
    "day",
    "frame",
    "schritt",
    "paso",
    "thế hệ",
    "bước",
    "代",
    "步",
    "세대",
    "поколен",
];

pub struct Numbering {
    /// For each board, its number if it has one.
    pub numbers: Vec<Option<u32>>,
}

/// The numbers that follow one and the same text.
struct Series {
    lead: String,
    is_named: bool,
    /// Each number, after the place of the heading that it is in.
    numbers: Vec<(usize, u32)>,
}

pub fn has_generation_word(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    GENERATION_WORDS.iter().any(|word| text.contains(word))
}

/// What the headings of all generations have in common.
pub fn without_digits(text: &str) -> String {
    text.chars().filter(|character| !character.is_ascii_digit() && !character.is_whitespace()).collect()
}

impl Numbering {
    /// `headings` has the text before each board, and then the text after the last.
    pub fn find(headings: &[&str]) -> Option<Self> {
        let boards = headings.len() - 1;
        let all = all_series(headings);
        let best = all
            .iter()
            .rev()
            .filter_map(|series| Some((series.merit(boards)?, series)))
            .max_by_key(|&(merit, _)| merit)?
            .1;
        // Numbers that begin after the first board and go on after the last stand below their boards.
        let is_below = best.numbers[0].0 > 0
            && best.numbers[best.numbers.len() - 1].0 == boards
            && !heads_a_board(headings[boards]);
        let mut numbers = vec![None; boards];
        for &(place, number) in &best.numbers {
            if let Some(slot) = numbers.get_mut(place - usize::from(is_below)) {
                *slot = Some(number);
            }
        }
        Some(Self { numbers })
    }
}

/// Whether the last heading seems to be that of a board that was cut off. A prompt below the number has a colon too.
fn heads_a_board(heading: &str) -> bool {
    let last_line = lines(heading.trim_ascii()).last().unwrap_or_default();
    last_line.ends_with(':') && last_line.bytes().any(|byte| byte.is_ascii_digit())
}

fn all_series(headings: &[&str]) -> Vec<Series> {
    let mut all: Vec<Series> = Vec::new();
    // From the second heading on, since the first may hold a whole menu.
    for place in (1..headings.len()).chain([0]) {
        for line in lines(headings[place]).skip(lines(headings[place]).count().saturating_sub(LINES_A_HEADING)) {
            let mut rest = line;
            for _ in 0..NUMBERS_A_LINE {
                let before = rest.eat_while(|byte| !byte.is_ascii_digit());
                let Some(number) = whole_number(rest.eat_while(|byte| byte.is_ascii_digit())) else { break };
                let Ok(number) = u32::try_from(number) else { continue };
                // A prompt may share the line, so only the last word counts.
                let before = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_LEAD))..];
                let last_word =
                    before.trim_end_matches(|c: char| !c.is_alphabetic()).rsplit(|c: char| !c.is_alphabetic()).next();
                let lead = last_word.unwrap_or_default().to_ascii_lowercase();
                let index = all.iter().position(|series| series.lead == lead).unwrap_or(all.len());
                if index == all.len() && index < MOST_SERIES {
                    let after = { rest }.eat_while(|byte| !byte.is_ascii_digit() && !b",;|".contains(&byte));
                    let is_named = has_generation_word(before)
                        || (has_generation_word(after) && !before.trim_ascii().ends_with([':', '=']));
                    all.push(Series { lead, is_named, numbers: Vec::new() });
                }
                if let Some(series) = all.get_mut(index) {
                    series.add(place, number);
                }
            }
        }
    }
    all
}

impl Series {
    /// Of several numbers in one heading, the last is nearest to the board.
    fn add(&mut self, place: usize, number: u32) {
        let index = if place == 0 { 0 } else { self.numbers.len().saturating_sub(1) };
        match self.numbers.get_mut(index) {
            Some(known) if known.0 == place => known.1 = number,
            _ if place == 0 => self.numbers.insert(0, (place, number)),
            _ => self.numbers.push((place, number)),
        }
    }

    /// How much it is like the numbers of generations, and not like populations or times. Nothing if it is not.
    fn merit(&self, boards: usize) -> Option<usize> {
        if 2 * self.numbers.len() < boards {
            return None;
        }
        if let [(place, number)] = self.numbers[..] {
            return (self.is_named && place == 1 && number > 0).then_some(0);
        }
        let pairs = || self.numbers.windows(2).map(|pair| (pair[0].1, pair[1].1));
        let rises: Vec<u32> = pairs().filter(|(one, next)| next > one).map(|(one, next)| next - one).collect();
        // A second run begins again at the lowest number.
        let only_restarts = pairs().all(|(one, next)| next >= one || next <= self.numbers[0].1.max(1));
        let is_even = rises.iter().all(|&rise| rise == rises[0]) && 2 * rises.len() >= self.numbers.len();
        let is_plausible = !rises.is_empty() && only_restarts && (self.is_named || is_even);
        let by_ones = rises.iter().filter(|&&rise| rise == 1).count();
        is_plausible.then_some(by_ones + rises.len() + usize::from(self.is_named) * 2 * boards)
    }
}

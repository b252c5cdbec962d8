//! Ways in which programs print their boards.

use super::pupil::Grid;
use crate::world::Chance;

const CELLS: [[&str; 2]; 28] = [
    [".", "#"],
    [".", "*"],
    ["0", "1"],
    [" ", "*"],
    [" ", "O"],
    ["-", "X"],
    ["_", "o"],
    ["o", "x"],
    [".", "0"],
    ["D", "A"],
    ["#", "."],
    ["..", "██"],
    ["  ", "##"],
    ["  ", "[]"],
    ["[ ]", "[X]"],
    [" . ", " @ "],
    ["   ", " * "],
    ["⬛", "⬜"],
    ["⬜\u{fe0f}", "🟩"],
    ["  ", "■"],
    ["□", "■"],
    ["False", "True"],
    ["0.", "1."],
    ["0", "255"],
    ["dead", "alive"],
    ["' '", "'*'"],
    ["\x1b[40m  \x1b[0m", "\x1b[42m  \x1b[0m"],
    ["\x1b[0m.", "\x1b[1;32m@"],
];
const SEPARATORS: [&str; 7] = ["", "", " ", " ", ", ", "|", "\t"];
const SIDES: [[&str; 2]; 8] =
    [["", ""], ["", ""], ["", ""], ["", " "], ["|", "|"], ["[", "]"], ["│ ", " │"], ["    ", ""]];
/// `{}` stands for the generation's number, and `%` for its population.
const HEADINGS: [&str; 12] = [
    "\n",
    "\n\n",
    "Generation {}\n",
    "\nStep {}:\n\n",
    "=== {} ===\n",
    "\nAlive: %   Round {}\n",
    "\x1b[H\x1b[2J",
    "\x1bcgen={} (Ctrl-C to quit)\n",
    "\u{c}",
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n",
    "\n第 {} 代\n",
    "\nPress Enter to go on: ",
];
const TITLES: [&str; 4] = [
    "",
    "",
    "$ python life.py\nHow many rows? 12\n",
    "*************************\n*  Conway's Game of Life *\n*************************\n\n",
];

#[derive(Clone, Debug)]
pub struct Style {
    pub cells: [&'static str; 2],
    pub separator: &'static str,
    pub sides: [&'static str; 2],
    pub heading: &'static str,
    pub title: &'static str,
    pub first_number: usize,
    pub numbers_rows: bool,
    /// Lines above and below each board, and between its rows.
    pub has_border: bool,
    pub between_rows: &'static str,
    pub line_end: &'static str,
}

fn pick<Item: Copy>(chance: &mut Chance, items: &[Item]) -> Item {
    items[chance.below(items.len())]
}

impl Style {
    pub const PLAIN: Self = Self {
        cells: [".", "#"],
        separator: "",
        sides: ["", ""],
        heading: "\n",
        title: "",
        first_number: 0,
        numbers_rows: false,
        has_border: false,
        between_rows: "",
        line_end: "\n",
    };

    pub fn random(chance: &mut Chance) -> Self {
        let cells = pick(chance, &CELLS);
        let is_words = ["False", "0.", "dead"].contains(&cells[0]) || cells[1] == "255";
        let separator = pick(chance, &SEPARATORS);
        let heading = pick(chance, &HEADINGS);
        let has_prompt = !heading.ends_with(['\n', 'J', '\u{c}']);
        let has_border = chance.below(6) == 0;
        Self {
            cells,
            separator: if is_words && separator.is_empty() { " " } else { separator },
            sides: pick(chance, &SIDES),
            heading,
            title: pick(chance, &TITLES),
            first_number: chance.below(2),
            numbers_rows: chance.below(6) == 0,
            has_border,
            between_rows: if heading.trim().is_empty() || has_prompt {
                ""
            } else {
                pick(chance, &["", "", "", "", "\n", "+=+=+=+=+\n"])
            },
            line_end: pick(chance, &["\n", "\n", "\r\n"]),
        }
    }

    /// The number that a person would give a generation.
    pub fn number_of(&self, generation: usize) -> usize {
        generation + if self.heading.contains("{}") { self.first_number } else { 0 }
    }

    pub fn print(&self, grids: &[Grid]) -> String {
        self.print_every(grids, 1)
    }

    pub fn print_every(&self, grids: &[Grid], stride: usize) -> String {
        let mut text = String::from(self.title);
        for (generation, grid) in grids.iter().enumerate().step_by(stride) {
            let population = grid.iter().flatten().filter(|&&cell| cell == 1).count();
            text += &self
                .heading
                .replace("{}", &self.number_of(generation).to_string())
                .replace('%', &population.to_string());
            let border = if self.has_border { format!("+{}+\n", "=".repeat(grid[0].len())) } else { String::new() };
            text += &border;
            if self.numbers_rows {
                text += &(0..grid[0].len()).map(|column| format!("{column:3}")).collect::<String>();
                text += "\n";
            }
            for (number, row) in grid.iter().enumerate() {
                let cells: Vec<_> = row.iter().map(|&cell| self.cells[usize::from(cell)]).collect();
                let label = if self.numbers_rows { format!("{number:2} ") } else { String::new() };
                let reset = if self.cells[0].starts_with('\x1b') { "\x1b[0m" } else { "" };
                text += &format!(
                    "{label}{}{}{reset}{}\n{}",
                    self.sides[0],
                    cells.join(self.separator),
                    self.sides[1],
                    self.between_rows
                );
            }
            text += &border;
        }
        text.replace('\n', self.line_end)
    }
}

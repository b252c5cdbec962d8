//! From a program's output to lines, with the terminal's codes carried out.

use crate::message::Result;
use crate::scan::{Scan, lines};
use crate::slices::Slices;

const MOST_LINES: usize = 1_000_000;
const ESCAPE: char = '\u{1b}';
/// The text of a line that stands for a cleared screen, or for anything else that parts boards and is not read.
pub const BREAK: &str = "\u{1b}";
/// Characters in a colour become characters of this private plane.
const FIRST_COLOURED: u32 = 0xf_0000;
const MOST_COLOURED: usize = 64;

#[derive(Clone)]
pub struct Line {
    /// In the input, counted from 1.
    pub number: u32,
    pub text: String,
    /// Whether a row's number has been taken off its start.
    pub was_numbered: bool,
}

impl Line {
    pub fn new(number: u32, text: String) -> Self {
        Self { number, text, was_numbered: false }
    }

    /// Whether there is anything on it to read.
    pub fn has_text(&self) -> bool {
        self.text != BREAK && !self.text.trim_ascii().is_empty()
    }
}

/// The terminal's own numbers for colours, or 0 for the usual one.
#[derive(Clone, Copy, Default, PartialEq)]
struct Style {
    ink: u32,
    paper: u32,
    is_reversed: bool,
}

#[derive(Default)]
pub struct Screen {
    pub lines: Vec<Line>,
    pub has_colours: bool,
    keeps_colours: bool,
    coloured: Vec<(char, Style)>,
    style: Style,
    number: u32,
    text: String,
    /// Where the cursor is, counted from 0.
    row: usize,
    column: usize,
    /// How many more blanks and lines the cursor's moves may add, so that a short input cannot make a vast screen.
    room: usize,
}

impl Screen {
    /// With `keeps_colours`, one character in two colours becomes two characters.
    pub async fn of(output: &str, keeps_colours: bool, slices: &Slices) -> Result<Self> {
        let mut screen = Self { keeps_colours, room: 2 * output.len(), ..Self::default() };
        for line in lines(output) {
            screen.number += 1;
            screen.print(line);
            if screen.lines.len() > MOST_LINES {
                return Err(error!("The printout has more than the limit of a million lines."));
            }
            if screen.number.is_multiple_of(256) {
                slices.pause().await;
            }
        }
        Ok(screen)
    }

    /// How a character of the lines is shown to people. A coloured one is shown with the code of its colour.
    pub fn name_of(&self, character: char) -> String {
        match self.coloured.get((character as u32).wrapping_sub(FIRST_COLOURED) as usize) {
            Some((plain, style)) if style.is_reversed => format!("\\e[7m{plain}"),
            Some((plain, style)) => format!("\\e[{}m{plain}", if style.paper > 0 { style.paper } else { style.ink }),
            None => character.into(),
        }
    }

    fn print(&mut self, line: &str) {
        if self.style == Style::default() && line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
            self.text = line.into();
            return self.end_line();
        }
        let mut rest = line;
        while let Some(character) = rest.chars().next() {
            rest = &rest[character.len_utf8()..];
            match character {
                ESCAPE => self.escape(&mut rest),
                '\u{c}' => self.clear(),
                // A selector only chooses how an emoji is drawn.
                '\u{fe0e}' | '\u{fe0f}' => {}
                _ if character.is_control() && character != '\t' => {}
                _ => self.put(character),
            }
        }
        self.end_line();
    }

    fn put(&mut self, character: char) {
        let is_blank = character == ' ' && !self.style.is_reversed;
        let style = Style { ink: if is_blank { 0 } else { self.style.ink }, ..self.style };
        self.column += 1;
        self.has_colours |= style != Style::default();
        if !self.keeps_colours || style == Style::default() {
            return self.text.push(character);
        }
        let index = self.coloured.iter().position(|&known| known == (character, style)).unwrap_or(self.coloured.len());
        if index == self.coloured.len() && index < MOST_COLOURED {
            self.coloured.push((character, style));
        }
        self.text.extend(char::from_u32(FIRST_COLOURED + index as u32));
    }

    fn end_line(&mut self) {
        self.lines.push(Line::new(self.number, std::mem::take(&mut self.text)));
        self.row += 1;
        self.column = 0;
    }

    fn clear(&mut self) {
        if !self.text.is_empty() {
            self.end_line();
        }
        if self.lines.last().is_none_or(|line| line.text != BREAK) {
            self.lines.push(Line::new(self.number, BREAK.into()));
        }
        self.row = 0;
    }

    fn escape(&mut self, rest: &mut &str) {
        if rest.eat("c") {
            return self.clear();
        }
        if !rest.eat("[") {
            // Such as `(B`, which chooses a set of characters.
            rest.eat_while(|byte| matches!(byte, b' '..=b'/'));
            *rest = rest.get(1..).unwrap_or(rest);
            return;
        }
        let parameters = rest.eat_while(|byte| matches!(byte, b' '..=b'?'));
        let mut numbers = parameters.split(';').map(|mut part| part.number().unwrap_or(0).min(1 << 24) as u32);
        let command = rest.bytes().next();
        *rest = rest.get(1..).unwrap_or(rest);
        match command {
            Some(b'm') => self.set_style(&mut numbers),
            Some(b'H' | b'f') => {
                let row = numbers.next().unwrap_or(1).max(1) as usize - 1;
                let column = numbers.next().unwrap_or(1).max(1) as usize - 1;
                self.move_to(row, column);
            }
            Some(b'A' | b'F' | b'J') => self.clear(),
            _ => {}
        }
    }

    /// A cursor that goes back begins a new screen.
    fn move_to(&mut self, row: usize, column: usize) {
        if (row, column) < (self.row, self.column) || (row, column) == (0, 0) {
            self.clear();
        }
        while self.row < row && self.room > 0 && self.lines.len() <= MOST_LINES {
            self.end_line();
            self.room -= 1;
        }
        while self.column < column && self.room > 0 {
            self.text.push(' ');
            self.column += 1;
            self.room -= 1;
        }
    }

    fn set_style(&mut self, codes: &mut dyn Iterator<Item = u32>) {
        while let Some(code) = codes.next() {
            match code {
                0 => self.style = Style::default(),
                7 | 27 => self.style.is_reversed = code == 7,
                30..=37 | 90..=97 => self.style.ink = code,
                40..=47 | 100..=107 => self.style.paper = code,
                39 => self.style.ink = 0,
                49 => self.style.paper = 0,
                38 => self.style.ink = long_colour(codes),
                48 => self.style.paper = long_colour(codes),
                _ => {}
            }
        }
    }
}

/// A colour by its place among 256, or by its red, green and blue.
fn long_colour(codes: &mut dyn Iterator<Item = u32>) -> u32 {
    let parts = if codes.next() == Some(2) { 3 } else { 1 };
    codes.take(parts).fold(1, |colour, part| colour << 8 | part & 255)
}

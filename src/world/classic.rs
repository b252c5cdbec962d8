//! Two well-known teaching programs. Each is Conway's rule on a small grid, run by the ordinary engines.

use super::chance::Chance;
use super::parameter::Parameter;
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::rule::{Grid, Rule, Topology};
use crate::scan::{WholeText, excerpt, whole_number, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Classic {
    Classroom,
    Console,
}

const START: [&str; 2] = [text!("Start"), ""];
const CLASSROOM: &[Parameter] =
    &[Parameter::choice("start", &[("empty", text!("Empty")), ("random", text!("Random"))], START).at_start()];
const CONSOLE: &[Parameter] =
    &[Parameter::choice("start", &[("random", text!("Random")), ("full", text!("Full"))], START).at_start()];

impl Classic {
    pub const ALL: [Self; 2] = [Self::Classroom, Self::Console];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classroom => "classroom",
            Self::Console => "console",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|classic| classic.name() == name)
    }

    /// Its title, and a line on it.
    pub fn texts(self) -> [&'static str; 2] {
        match self {
            Self::Classroom => [
                text!("Classroom"),
                text!("Red cells on a blue board of 47 by 48. Type them in, and step with any key."),
            ],
            Self::Console => {
                [text!("Console"), text!("Life in asterisks, 25 rows by 50, as an old terminal would print it.")]
            }
        }
    }

    pub fn steps_per_second(self) -> u32 {
        match self {
            Self::Classroom => 10,
            Self::Console => 20,
        }
    }

    pub(super) fn parameters(self) -> &'static [Parameter] {
        match self {
            Self::Classroom => CLASSROOM,
            Self::Console => CONSOLE,
        }
    }

    pub fn rule(self) -> Rule {
        let grid = match self {
            Self::Classroom => Grid { topology: Topology::Plane, width: 48, height: 47 },
            Self::Console => Grid { topology: Topology::Framed, width: 50, height: 25 },
        };
        Rule { grid, ..Rule::life() }
    }

    fn rect(self) -> Rect {
        self.rule().grid.rect().expect("both boards are bounded")
    }

    /// The start that is at this place among the options of `start`.
    pub(super) fn start(self, option: usize, seed: u64) -> Pattern {
        match (self, option) {
            (Self::Classroom, 0) => Pattern::default(),
            (Self::Console, 1) => self.pattern(&mut (0..self.area())),
            _ => self.random(seed),
        }
    }

    pub fn random(self, seed: u64) -> Pattern {
        let mut chance = Chance::new(seed);
        let area = self.area();
        match self {
            Self::Classroom => self.pattern(&mut (0..100 + chance.below(500)).map(|_| chance.below(area))),
            Self::Console => self.pattern(&mut (0..area).filter(|_| chance.below(2) == 1)),
        }
    }

    fn area(self) -> usize {
        (self.rect().width * self.rect().height) as usize
    }

    /// The cells at these places in reading order.
    fn pattern(self, places: &mut dyn Iterator<Item = usize>) -> Pattern {
        let Rect { x, y, width, .. } = self.rect();
        let cells: Vec<_> = places.map(|place| (x + place as i64 % width, y + place as i64 / width, 1)).collect();
        Pattern::default().with_cells(&cells)
    }

    /// A line for each row, with an asterisk for a live cell and a space for a dead one.
    pub fn text(self, pattern: &Pattern) -> String {
        let rect = self.rect();
        let mut text = String::new();
        for y in rect.y..rect.y + rect.height {
            for x in rect.x..rect.x + rect.width {
                text.push(if pattern.get(x, y) == 0 { ' ' } else { '*' });
            }
            text.push('\n');
        }
        text
    }

    /// Reads `row column` pairs, counted from 1, up to `0 0` or the first pair that is wrong.
    pub fn read_pairs(self, text: &str) -> TypedPairs<'_> {
        let rect = self.rect();
        let mut places = Vec::new();
        let mut pieces = words(text, |byte| byte.is_ascii_whitespace() || b",;()".contains(&byte));
        let mut rest = "";
        let mut outcome = Ok(false);
        while let Some(row) = pieces.next() {
            let from_here = WholeText(text).from(row);
            // A pair never spans lines, or one missing number would shift all the pairs after it.
            let ends_line =
                from_here[row.len()..].trim_start_matches([' ', '\t', ',', ';', ')']).starts_with(['\n', '\r']);
            let column = if ends_line { "" } else { pieces.next().unwrap_or("") };
            let pair = excerpt([row, " ", column].concat().trim_ascii_end());
            outcome = match (whole_number(row), whole_number(column)) {
                (Some(0), Some(0)) => Ok(true),
                (Some(row @ 1..), Some(column @ 1..)) if row <= rect.height as u64 && column <= rect.width as u64 => {
                    places.push(((row - 1) * rect.width as u64 + column - 1) as usize);
                    continue;
                }
                (Some(_), Some(_)) => Err(error!(
                    "“{0}” is off the board. Give a row from 1 to {1} and a column from 1 to {2}.",
                    pair, rect.height, rect.width
                )),
                _ => Err(error!("“{0}” is not a row and a column. Give two whole numbers, such as 23 24.", pair)),
            };
            if outcome.is_err() {
                rest = from_here;
            }
            break;
        }
        TypedPairs { cells: self.pattern(&mut places.into_iter()), outcome, rest }
    }
}

pub struct TypedPairs<'a> {
    /// The good pairs, which stand whatever follows them.
    pub cells: Pattern,
    /// Whether the list was ended, or what is wrong with the next pair.
    pub outcome: Result<bool>,
    /// The text from the wrong pair onwards.
    pub rest: &'a str,
}

//! The `@TABLE` form of a rule file, expanded into rows that have no bound variables and no symmetry but `permute`.

use rustc_hash::FxHashMap;

use super::compile::{self, Row, StateSet, Table, too_large};
use super::tree::RuleTree;
use super::words::{parse_states, without_comment};
use crate::message::Result;
use crate::rule::neighbourhood::Neighbourhood;
use crate::scan::{Scan, Source, cut, excerpt, whole_number, words};

const MOST_ROWS: usize = 1 << 19;
const MOST_VARIABLES: usize = 1 << 14;

struct Layout {
    name: &'static str,
    neighbourhood: Neighbourhood,
    /// For each question that the tree asks, which of a row's neighbours answers it.
    questions: &'static [Option<usize>],
    symmetries: &'static str,
}

#[rustfmt::skip]
const LAYOUTS: [Layout; 4] = [
    Layout {
        name: "Moore",
        neighbourhood: Neighbourhood::Moore,
        questions: &[Some(7), Some(1), Some(5), Some(3), Some(0), Some(6), Some(2), Some(4)],
        symmetries: "none, rotate4, rotate8, reflect_horizontal, rotate4reflect, rotate8reflect, permute",
    },
    Layout {
        name: "vonNeumann",
        neighbourhood: Neighbourhood::VonNeumann,
        questions: &[Some(0), Some(3), Some(1), Some(2)],
        symmetries: "none, rotate4, reflect_horizontal, rotate4reflect, permute",
    },
    Layout {
        name: "hexagonal",
        neighbourhood: Neighbourhood::Hexagonal,
        questions: &[Some(5), None, None, Some(2), Some(0), Some(4), Some(1), Some(3)],
        symmetries: "none, rotate2, rotate3, rotate6, rotate6reflect, permute",
    },
    Layout {
        name: "oneDimensional",
        neighbourhood: Neighbourhood::VonNeumann,
        questions: &[None, Some(0), Some(1), None],
        symmetries: "none, reflect, permute",
    },
];

impl Layout {
    fn neighbours(&self) -> usize {
        self.questions.iter().flatten().count()
    }
}

#[derive(Clone, Copy)]
struct Symmetry {
    rotations: usize,
    reflects: bool,
    permutes: bool,
}

/// A state or a variable, as a row names it.
#[derive(Clone, Default)]
struct Term {
    /// In the order written, which decides between the values of a bound variable.
    values: Vec<u8>,
    /// An index into the table's sets.
    set: u16,
}

#[derive(Default)]
struct Reader<'a> {
    name: &'a str,
    states: u16,
    layout: Option<&'static Layout>,
    symmetry: Option<Symmetry>,
    variables: FxHashMap<&'a str, Term>,
    definitions: usize,
    /// The first sets hold one state each, in order.
    sets: Vec<StateSet>,
    rows: Vec<Row>,
}

pub(super) fn read<'a>(source: Source<'a>, section: &'a str, name: &'a str) -> Result<RuleTree> {
    let mut reader = Reader { name, ..Reader::default() };
    source.each_line(section, &mut |line| reader.read_line(without_comment(line)))?;
    let (layout, symmetry) = reader.heading()?;
    let Reader { states, sets, rows, .. } = reader;
    let table = Table { states, questions: layout.questions, permutes: symmetry.permutes, sets, rows };
    let (nodes, root) = compile::to_tree(&table).ok_or_else(|| too_large(name))?;
    Ok(RuleTree::new(name, states, layout.neighbourhood, nodes, root))
}

fn separates(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",={}".contains(&byte)
}

impl<'a> Reader<'a> {
    fn heading(&self) -> Result<(&'static Layout, Symmetry)> {
        let heading = self.layout.zip(self.symmetry).filter(|_| self.states != 0);
        heading
            .ok_or_else(|| error!("A rule table must start with n_states, neighborhood and symmetries, in that order."))
    }

    fn read_line(&mut self, mut line: &'a str) -> Result<()> {
        if line.is_empty() {
            Ok(())
        } else if let Some((key, value)) = cut(line, ":").filter(|_| self.heading().is_err()) {
            self.read_setting(key.trimmed(), value.trimmed())
        } else if line.eat("var ") || line.eat("var\t") {
            self.read_variable(line)
        } else {
            self.read_row(line)
        }
    }

    fn read_setting(&mut self, key: &str, value: &str) -> Result<()> {
        let not_among =
            |choices: &str| error!("“{0}” is not supported here. Use one of these: {1}.", excerpt(value), choices);
        match (key.to_ascii_lowercase().as_str(), self.layout) {
            ("n_states", _) => {
                self.states = parse_states(value, self.name)?;
                self.sets = (0..self.states).map(|state| StateSet::of(&[state as u8])).collect();
            }
            ("neighborhood" | "neighbourhood", None) => {
                let layout = LAYOUTS.iter().find(|layout| layout.name.eq_ignore_ascii_case(value));
                self.layout = Some(layout.ok_or_else(|| not_among("Moore, vonNeumann, hexagonal, oneDimensional"))?);
            }
            ("symmetries", Some(layout)) => {
                let known = words(layout.symmetries, separates).find(|known| known.eq_ignore_ascii_case(value));
                let mut rest = known.ok_or_else(|| not_among(layout.symmetries))?;
                // To reflect a line of cells is to turn it half round.
                let half_turn = rest == "reflect";
                let rotations =
                    if rest.eat("rotate") { rest.number().unwrap_or(1) as usize } else { 1 + usize::from(half_turn) };
                self.symmetry =
                    Some(Symmetry { rotations, reflects: rest.eat("reflect"), permutes: rest == "permute" });
            }
            _ => return self.heading().map(drop),
        }
        Ok(())
    }

    fn term(&self, word: &str) -> Result<Term> {
        if let Some(term) = self.variables.get(word) {
            return Ok(term.clone());
        }
        match whole_number(word).filter(|&state| state < u64::from(self.states)) {
            Some(state) => Ok(Term { values: vec![state as u8], set: state as u16 }),
            None => Err(error!(
                "“{0}” is neither a variable defined above nor a state from 0 to {1}.",
                excerpt(word),
                self.states - 1
            )),
        }
    }

    fn read_variable(&mut self, line: &'a str) -> Result<()> {
        self.heading()?;
        let mut words = words(line, separates);
        let name = words.next().unwrap_or_default();
        let (mut values, mut set) = (Vec::new(), StateSet::default());
        for word in words {
            for state in self.term(word)?.values {
                if !set.has(state) {
                    set.add(&StateSet::of(&[state]));
                    values.push(state);
                }
            }
        }
        if values.is_empty() {
            return Err(error!("The variable “{0}” has no states.", excerpt(name)));
        }
        self.definitions += 1;
        if self.definitions > MOST_VARIABLES {
            return Err(too_large(self.name));
        }
        let index = self.sets.iter().position(|known| *known == set).unwrap_or_else(|| {
            self.sets.push(set);
            self.sets.len() - 1
        });
        self.variables.insert(name, Term { values, set: index as u16 });
        Ok(())
    }

    fn read_row(&mut self, line: &str) -> Result<()> {
        let (layout, symmetry) = self.heading()?;
        let length = layout.neighbours() + 2;
        let mut names: Vec<&str> = words(line, separates).take(length + 1).collect();
        if names.len() == 1 && line.len() == length && whole_number(line).is_some() {
            names = (0..length).map(|at| &line[at..=at]).collect();
        }
        // Golly passes over whatever follows the result, and published tables use that for remarks.
        if names.len() < length || names.get(length).is_some_and(|extra| self.term(extra).is_ok()) {
            return Err(error!(
                "A row of this table needs {0} entries: the cell, its neighbours and the result.",
                length
            ));
        }
        names.truncate(length);
        let mut terms = Vec::new();
        // The first place of each variable that appears twice. As in Golly, the first by name changes fastest.
        let mut bound: Vec<usize> = Vec::new();
        for (place, name) in names.iter().enumerate() {
            terms.push(self.term(name)?);
            if !names[..place].contains(name) && names[place + 1..].contains(name) {
                bound.insert(bound.iter().filter(|&&other| names[other] < *name).count(), place);
            }
        }
        if terms[length - 1].values.len() > 1 && !names[..length - 1].contains(&names[length - 1]) {
            return Err(error!(
                "The result “{0}” must be a state, or a variable from the same row.",
                excerpt(names[length - 1])
            ));
        }
        let bindings = bound.iter().fold(1usize, |count, &place| count.saturating_mul(terms[place].values.len()));
        if bindings > MOST_ROWS {
            return Err(too_large(self.name));
        }
        let mut sets: Vec<u16> = terms.iter().map(|term| term.set).collect();
        for mut binding in 0..bindings {
            for &first in &bound {
                let values = &terms[first].values;
                for place in (first..length).filter(|&place| names[place] == names[first]) {
                    sets[place] = u16::from(values[binding % values.len()]);
                }
                binding /= values.len();
            }
            self.add_rows(&sets, symmetry)?;
        }
        Ok(())
    }

    /// Adds a row, given as the sets of its middle, neighbours and result, in each of its orientations.
    fn add_rows(&mut self, sets: &[u16], symmetry: Symmetry) -> Result<()> {
        let count = sets.len() - 2;
        let first = self.rows.len();
        for orientation in 0..symmetry.rotations << u8::from(symmetry.reflects) {
            let turn = orientation % symmetry.rotations * count / symmetry.rotations;
            let mut row = Row { middle: sets[0], neighbours: [0; 8], result: sets[count + 1] as u8 };
            for place in 0..count {
                let mirrored = if orientation < symmetry.rotations { place } else { count - place };
                row.neighbours[place] = sets[1 + (mirrored + turn) % count];
            }
            if !self.rows[first..].contains(&row) {
                self.rows.push(row);
            }
        }
        if self.rows.len() > MOST_ROWS { Err(too_large(self.name)) } else { Ok(()) }
    }
}

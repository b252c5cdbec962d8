//! Reading the `@TABLE` form of a rule file.

use rustc_hash::FxHashMap;
use std::rc::Rc;

use super::compile;
use super::lookup::Lookup;
use super::rows::{StateSet, Symmetry, Table, WrittenRow};
use super::tree::RuleTree;
use super::words::{parse_states, without_comment};
use crate::message::Result;
use crate::rule::neighbourhood::Neighbourhood;
use crate::scan::{Scan, WholeText, excerpt, whole_number, words};

/// A row counts once for each way in which one neighbourhood could give values to its bound variables.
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

/// A state or a variable, as a row names it: indices into the table's variables and into its sets.
#[derive(Clone, Copy)]
struct Term {
    variable: u16,
    set: u16,
}

#[derive(Default)]
struct Reader<'a> {
    name: &'a str,
    states: u16,
    layout: Option<&'static Layout>,
    symmetry: Option<Symmetry>,
    terms: FxHashMap<&'a str, Term>,
    /// The first of each hold one state each, in order.
    variables: Vec<Vec<u8>>,
    sets: Vec<StateSet>,
    rows: Vec<WrittenRow>,
    bindings: usize,
}

pub(super) fn read<'a>(source: WholeText<'a>, section: &'a str, name: &'a str) -> Result<RuleTree> {
    let mut reader = Reader { name, ..Reader::default() };
    source.each_line(section, &mut |line| reader.read_line(without_comment(line)))?;
    let (layout, symmetry) = reader.heading()?;
    let Reader { states, sets, variables, rows, .. } = reader;
    let table = Table { states, questions: layout.questions, symmetry, sets, variables, rows };
    let (nodes, root) = compile::to_tree(&table).unwrap_or_default();
    let lookup = nodes.is_empty().then(|| Rc::new(Lookup::new(table)));
    Ok(RuleTree { lookup, ..RuleTree::new(name, states, layout.neighbourhood, nodes, root) })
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
        } else if let Some((key, value)) = line.split_once(':').filter(|_| self.heading().is_err()) {
            self.read_setting(key.trim_ascii(), value.trim_ascii())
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
                self.variables = (0..self.states).map(|state| vec![state as u8]).collect();
                self.sets = self.variables.iter().map(|state| StateSet::of(state)).collect();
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
        if let Some(&term) = self.terms.get(word) {
            return Ok(term);
        }
        match whole_number(word).filter(|&state| state < u64::from(self.states)) {
            Some(state) => Ok(Term { variable: state as u16, set: state as u16 }),
            None => Err(error!(
                "“{0}” is neither a variable defined above nor a state from 0 to {1}.",
                excerpt(word),
                self.states - 1
            )),
        }
    }

    fn values(&self, term: Term) -> &[u8] {
        &self.variables[usize::from(term.variable)]
    }

    fn read_variable(&mut self, line: &'a str) -> Result<()> {
        self.heading()?;
        let mut words = words(line, separates);
        let name = words.next().unwrap_or_default();
        let mut values = Vec::new();
        let mut set = StateSet::default();
        for word in words {
            for &state in self.values(self.term(word)?) {
                if !set.has(state) {
                    set.add(&StateSet::of(&[state]));
                    values.push(state);
                }
            }
        }
        if values.is_empty() {
            return Err(error!("The variable “{0}” has no states.", excerpt(name)));
        }
        if self.variables.len() >= MOST_VARIABLES + usize::from(self.states) {
            return Err(error!("The table has more than the limit of {0} variables.", MOST_VARIABLES));
        }
        let index = self.sets.iter().position(|known| *known == set).unwrap_or_else(|| {
            self.sets.push(set);
            self.sets.len() - 1
        });
        self.terms.insert(name, Term { variable: self.variables.len() as u16, set: index as u16 });
        self.variables.push(values);
        Ok(())
    }

    fn read_row(&mut self, line: &str) -> Result<()> {
        let length = self.heading()?.0.neighbours() + 2;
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
        if self.values(terms[length - 1]).len() > 1 && !names[..length - 1].contains(&names[length - 1]) {
            return Err(error!(
                "The result “{0}” must be a state, or a variable from the same row.",
                excerpt(names[length - 1])
            ));
        }
        self.bindings += bound.iter().map(|&first| self.values(terms[first]).len().min(length - 1)).product::<usize>();
        if self.bindings > MOST_ROWS {
            return Err(error!("The table is too large: it has more than the limit of {0} rows.", MOST_ROWS));
        }
        let places = |first: usize| (0..length).map(|place| u16::from(names[place] == names[first]) << place).sum();
        let is_variable = |first: &&usize| self.values(terms[**first]).len() > 1;
        let bound = bound.iter().filter(is_variable).map(|&first| (places(first), terms[first].variable)).collect();
        let entries = std::array::from_fn(|place| terms.get(place).map_or(0, |term| term.set));
        self.rows.push(WrittenRow { entries, bound });
        Ok(())
    }
}

//! From what a person or a file calls a rule to the rule itself, and back.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::{Family, Grid, LargerThanLife, Rule, RuleTree, names, read_file, spelling};
use crate::message::{Remedy, Result};
use crate::scan::{Scan, cut, excerpt};

const WIREWORLD: &str = include_str!("WireWorld.rule");

/// The rules that the user has supplied as `.rule` files.
#[derive(Clone, Debug, Default)]
pub struct RuleBook {
    trees: Vec<Rc<RuleTree>>,
}

impl RuleBook {
    /// Adds a rule, in place of any other of that name.
    pub fn add(&mut self, tree: Rc<RuleTree>) {
        self.trees.retain(|known| known.name != tree.name);
        self.trees.push(tree);
    }

    /// Keeps a rule that came inside a pattern file or a link, so that its name goes on meaning it.
    pub fn remember(&mut self, rule: &Rule) {
        if let Family::Tree(tree) = &rule.family
            && tree.source.is_some()
        {
            self.add(tree.clone());
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.trees.iter().map(|tree| tree.name.clone()).collect()
    }

    fn find(&self, name: &str) -> Option<&Rc<RuleTree>> {
        let exact = self.trees.iter().find(|tree| tree.name == name);
        exact.or_else(|| self.trees.iter().rfind(|tree| tree.name.eq_ignore_ascii_case(name)))
    }

    /// As in Golly, a rule string comes before a file of that name; but a file comes before a common name.
    fn family(&self, text: &str, name: &str) -> Result<Family> {
        let spelt = parse_string(text, name);
        if let Some(Ok(family)) = spelt {
            return Ok(family);
        }
        if let Some(tree) = self.find(text) {
            return Ok(Family::Tree(tree.clone()));
        }
        if names::simplified(text) == "wireworld" {
            return Ok(Family::Tree(Rc::new(RuleTree { source: None, ..Rc::unwrap_or_clone(read_file(WIREWORLD)?) })));
        }
        let base = without_suffix(text, "History").filter(|base| !base.is_empty());
        let plain = base.unwrap_or(text);
        let family = match parse_string(names::rule_named(plain).unwrap_or(plain), name) {
            Some(family) if without_suffix(text, "Super").or(without_suffix(text, "Investigator")).is_none() => family?,
            _ => return Err(unknown(text)),
        };
        match (base, family) {
            (None, family) => Ok(family),
            (_, Family::TwoState(transitions)) if transitions.lives(0) => Err(spelling::birth_from_nothing(name)),
            (_, Family::TwoState(transitions)) => Ok(Family::History(transitions)),
            _ => {
                Err(error!("The rule “{0}” is not supported: History goes only with two-state rules of range 1.", name))
            }
        }
    }
}

fn without_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (base, mut end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eat(suffix).then(|| base.trim_ascii_end())
}

fn unknown(name: &str) -> crate::Error {
    if names::is_unsupported(name) {
        return error!(
            "The rule “{0}” is not supported: it is one of von Neumann’s automata, which Golly has built in.",
            name
        );
    }
    match names::meanings_if_ambiguous(name) {
        Some([one, other]) => {
            error!("The name “{0}” is used for two rules. Write {1} or {2} instead.", name, one, other)
        }
        None => error!(
            "The rule “{0}” is unknown. If it is a rule table or tree, open its file {0}.rule first.",
            excerpt(name)
        )
        .with_remedy(Remedy::RuleFile),
    }
}

/// Gives `None` for what looks like a name rather than an attempt at a rule string.
fn parse_string(text: &str, name: &str) -> Option<Result<Family>> {
    let tight: String = text.chars().filter(|c| !c.is_ascii_whitespace()).collect();
    let is_larger = tight.bytes().any(|byte| byte == b',');
    let result = match tight.as_bytes() {
        [b'R' | b'r', b'0'..=b'9', ..] | [b'0'..=b'9', ..] if is_larger => {
            return Some(LargerThanLife::parse(&tight, name).map(Family::LargerThanLife));
        }
        _ => spelling::parse(&tight, name),
    };
    let is_attempt = tight.bytes().any(|byte| byte == b'/')
        || tight.bytes().all(|byte| byte.is_ascii_digit())
        || matches!(
            tight.as_bytes(),
            [b'M', b'A', b'P', ..] | [b'B' | b'b' | b'S' | b's' | b'W' | b'w' | b'g', b'0'..=b'9', ..]
        );
    (result.is_ok() || is_attempt).then_some(result)
}

impl Rule {
    /// Reads a rule string, a common name or the name of a rule in the book, with or without a grid.
    pub fn parse(text: &str, book: &RuleBook) -> Result<Self> {
        let text = text.trim();
        let name = &excerpt(text);
        let (family, grid) = cut(text, ":").unwrap_or((text, ""));
        if family.is_empty() {
            return Err(error!("No rule is given. Write one such as B3/S23."));
        }
        let family = book.family(family.trim_ascii_end(), name)?;
        let mut grid = Grid::parse(&grid.chars().filter(|c| !c.is_ascii_whitespace()).collect::<String>())?;
        if let Family::LargerThanLife(rule) = &family {
            grid = rule.fit(grid, name)?;
        }
        Ok(Self { family, grid })
    }
}

/// The canonical spelling, which [`Rule::parse`] reads back.
impl Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.family {
            Family::TwoState(transitions) => out.write_str(&spelling::print(transitions, 2)),
            Family::Generations { transitions, states } => out.write_str(&spelling::print(transitions, *states)),
            Family::History(transitions) => {
                let base = spelling::print(transitions, 2);
                write!(out, "{}History", if base == "B3/S23" { "Life" } else { &base })
            }
            Family::LargerThanLife(rule) => rule.fmt(out),
            Family::Tree(tree) => out.write_str(&tree.name),
        }?;
        self.grid.fmt(out)
    }
}

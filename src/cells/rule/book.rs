//! From what a person or a file calls a rule to the rule itself.

use std::rc::Rc;

use super::family::Family;
use super::file::RuleTree;
use super::grid::Grid;
use super::spelling::Spelling;
use super::{Rule, names};
use crate::message::{Remedy, Result};
use crate::scan::excerpt;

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

    pub fn add_all(&mut self, other: &Self) {
        for tree in &other.trees {
            self.add(tree.clone());
        }
    }

    /// Adds the table of this rule, if it came from a rule file.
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
        let spelling = Spelling { text, name, is_base: false };
        match (Family::parse(spelling), self.find(text)) {
            (Some(Ok(family)), file) if file.is_none() || !family.yields_to_rule_file() => Ok(family),
            (_, Some(tree)) => Ok(Family::Tree(tree.clone())),
            (refusal, None) => {
                let named = names::rule_named(text).and_then(|text| Family::parse(Spelling { text, ..spelling }));
                named.or(refusal).unwrap_or_else(|| Err(unknown(text)))
            }
        }
    }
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

impl Rule {
    /// Reads a rule string, a common name or the name of a rule in the book, with or without a grid.
    pub fn parse(text: &str, book: &RuleBook) -> Result<Self> {
        let text = text.trim();
        let name = &excerpt(text);
        let (family, grid) = text.split_once(':').unwrap_or((text, ""));
        if family.is_empty() {
            return Err(error!("No rule is given. Write one such as B3/S23."));
        }
        let family = book.family(family.trim_ascii_end(), name)?;
        let grid = Grid::parse(&grid.chars().filter(|c| !c.is_ascii_whitespace()).collect::<String>())?;
        Self::new(family, grid, name)
    }
}

//! Golly's `.rule` files: their sections, and the `@TREE` form.

mod colours;
mod compile;
mod lookup;
mod rows;
mod table;
mod tree;
mod words;

pub use tree::RuleTree;

use self::words::{parse_states, without_comment};
use super::neighbourhood::Neighbourhood;
use crate::message::Result;
use crate::scan::{Scan, WholeText, excerpt, lines, whole_number, words};
use std::rc::Rc;

/// Reads a text that starts with `@RULE`.
pub fn read_file(text: &str) -> Result<Rc<RuleTree>> {
    RuleTree::read(WholeText(text), text.trim_ascii_start())
}

impl RuleTree {
    /// Reads a rule file that is `text`, a part of `source`.
    pub fn read<'a>(source: WholeText<'a>, text: &'a str) -> Result<Rc<Self>> {
        let mut heading = lines(text).next().unwrap_or_default();
        let name = heading.eat("@RULE").then(|| words(heading, |byte| byte.is_ascii_whitespace()).next()).flatten();
        let is_usable =
            |name: &&str| name.len() <= 200 && !name.bytes().any(|byte| b":$!,=/".contains(&byte) || byte < b' ');
        let Some(name) = name.filter(is_usable) else {
            return Err(source
                .blame(text, error!("A rule file starts with @RULE and a name made of letters, digits, - and _.")));
        };
        let Some((kind, definition)) = section(text, &["@TABLE", "@TREE"]) else {
            return Err(error!("The rule file for “{0}” has neither a @TABLE nor a @TREE section.", name));
        };
        let mut tree =
            if kind == "@TABLE" { table::read(source, definition, name) } else { read_tree(source, definition, name) }?;
        if tree.decide(&[0; 9], 3) != 0 {
            return Err(error!("The rule “{0}” is not supported, because it brings empty space to life.", name));
        }
        // Icons and descriptions would only lengthen links.
        let mut kept = format!("@RULE {name}\n{kind}\n");
        append_without_comments(&mut kept, definition);
        if let Some((_, section)) = section(text, &["@COLORS"]) {
            tree.colours = colours::parse(section, usize::from(tree.states));
            kept.push_str("@COLORS\n");
            append_without_comments(&mut kept, section);
        }
        if let Some((_, section)) = section(text, &["@NAMES"]) {
            tree.state_names = lines(section).filter_map(state_name).take(256).collect();
            kept.push_str("@NAMES\n");
            tree.state_names.iter().for_each(|(state, name)| kept += &format!("{state} {name}\n"));
        }
        // The text goes into saved files, which would then be taken for binary data.
        if kept.bytes().any(|byte| byte < b' ' && !byte.is_ascii_whitespace()) {
            return Err(error!("The rule file for “{0}” is damaged: it has control characters.", name));
        }
        tree.source = Some(kept);
        Ok(Rc::new(tree))
    }
}

/// Reads a line of `@NAMES`. Like Golly it passes over anything else, for a wrong name changes no cell.
fn state_name(line: &str) -> Option<(u8, String)> {
    let mut rest = without_comment(line);
    let state = u8::try_from(rest.number()?).ok()?;
    (!rest.is_empty()).then(|| (state, excerpt(rest.trim_ascii()).trim_ascii().into()))
}

fn append_without_comments(out: &mut String, section: &str) {
    for line in lines(section).map(without_comment).filter(|line| !line.is_empty()) {
        out.push_str(line);
        out.push('\n');
    }
}

/// The first section that has one of these headings, with the heading that it has.
fn section<'a>(text: &'a str, headings: &[&'static str]) -> Option<(&'static str, &'a str)> {
    let mut rest = lines(text);
    let heading = loop {
        let line = without_comment(rest.next()?);
        if let Some(heading) = headings.iter().find(|heading| line.eq_ignore_ascii_case(heading)) {
            break heading;
        }
    };
    let body = rest.rest;
    let next_heading = rest.find(|line| line.trim_ascii_start().starts_with('@'));
    Some((heading, next_heading.map_or(body, |line| WholeText(body).before(line))))
}

fn read_tree<'a>(source: WholeText<'a>, section: &'a str, name: &str) -> Result<RuleTree> {
    let mut states = 0;
    let mut neighbours = 0;
    let mut promised = None;
    let mut levels = Vec::<u64>::new();
    let mut nodes = Vec::<u32>::new();
    source.each_line(section, &mut |line| {
        let line = without_comment(line);
        let malformed = || error!("“{0}” is not a valid line of a rule tree.", excerpt(line));
        if let Some((key, value)) = line.split_once('=').filter(|_| levels.is_empty()) {
            match (key.trim_ascii(), whole_number(value.trim_ascii())) {
                ("num_states", _) => states = parse_states(value.trim_ascii(), name)?,
                ("num_neighbors", Some(count @ (4 | 8))) => neighbours = count,
                ("num_nodes", count @ Some(_)) => promised = count,
                _ => return Err(malformed()),
            }
            return Ok(());
        }
        let mut numbers = words(line, |byte| byte.is_ascii_whitespace()).map(whole_number);
        let Some(level) = numbers.next() else { return Ok(()) };
        if states == 0 || neighbours == 0 {
            return Err(error!("A rule tree must give num_states, num_neighbors and num_nodes before its nodes."));
        }
        let level = level.filter(|level| (1..=neighbours + 1).contains(level)).ok_or_else(malformed)?;
        for entry in numbers {
            let entry = entry.and_then(|entry| u32::try_from(entry).ok()).ok_or_else(malformed)?;
            nodes.push(match level {
                1 if entry < u32::from(states) => entry,
                2.. if levels.get(entry as usize) == Some(&(level - 1)) => entry * u32::from(states),
                _ => return Err(error!("{0} is neither a state nor an earlier node of the level below.", entry)),
            });
        }
        levels.push(level);
        if nodes.len() == levels.len() * usize::from(states) { Ok(()) } else { Err(malformed()) }
    })?;
    if promised != Some(levels.len() as u64) || levels.last() != Some(&(neighbours + 1)) {
        return Err(error!(
            "The tree of the rule “{0}” is incomplete: it must have num_nodes nodes, with the root last.",
            name
        ));
    }
    let neighbourhood = if neighbours == 4 { Neighbourhood::VonNeumann } else { Neighbourhood::Moore };
    let root = nodes.len() as u32 - u32::from(states);
    Ok(RuleTree::new(name, states, neighbourhood, nodes, root))
}

//! Reading what follows the first word of a line that declares something.

use super::blanks::Meaning;
use super::line::Line;
use super::term::Sort;
use super::value::{Amount, HIGHEST_TOP, InventedKind, InventedLand, Quantity, Slider, Trait, USUAL_TOP};
use super::words::{check_name, is_emoji};
use crate::scan::{excerpt, whole_number};

/// Every world has these parameters already.
const TAKEN_KEYS: [&str; 3] = ["width", "height", "seed"];

fn new_name(line: &mut Line, taken: &[&str]) -> Option<String> {
    let name = line.words.peek().to_owned();
    match check_name(&name) {
        Err(complaint) => line.words.complain(complaint),
        Ok(()) if taken.contains(&name.as_str()) => {
            line.words.complain(error!("The name “{0}” is taken already.", name))
        }
        Ok(()) => line.words.take(name),
    }
}

fn plain_number(line: &mut Line, meaning: Meaning) -> Option<u32> {
    line.number(meaning).map(|quantity| line.known.number(quantity))
}

/// A name, a value and perhaps a range.
fn scale(line: &mut Line, taken: &[&str]) -> Option<Slider> {
    let name = new_name(line, taken)?;
    let value = line.number(Meaning::Start)?;
    let is_share = matches!(value, Quantity::Share(_));
    let mut slider = Slider { name, is_share, value: line.known.number(value), range: None, note: String::new() };
    if line.words.has("from") {
        let meaning = if is_share { Meaning::Share } else { Meaning::Level };
        let least = plain_number(line, meaning)?;
        line.words.keyword("to")?;
        let most = plain_number(line, meaning)?;
        if least >= most || !(least..=most).contains(&slider.value) {
            return line.words.complain(error!("The range of “{0}” must rise, and must hold its value.", slider.name));
        }
        slider.range = Some([least, most]).filter(|&range| range != slider.usual_range());
    }
    Some(slider)
}

pub fn slider(line: &mut Line) -> Option<Slider> {
    scale(line, &[&line.known.number_names()[..], &TAKEN_KEYS].concat())
}

pub fn inherited_trait(line: &mut Line) -> Option<Trait> {
    let scale = scale(line, &line.known.number_names())?;
    let mut variation = scale.quantity(0);
    if line.words.has("varies") {
        line.words.keyword("by")?;
        variation = line.quantity(if scale.is_share { Meaning::Share } else { Meaning::Level })?;
    }
    Some(Trait { scale, variation })
}

fn name_and_colour(line: &mut Line) -> Option<(String, u32)> {
    let name = new_name(line, &line.known.names(&Sort::ALL))?;
    let word = line.words.peek();
    let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6).unwrap_or("?");
    match digits.chars().try_fold(0, |colour, digit| Some(colour << 4 | digit.to_digit(16)?)) {
        Some(colour) => line.words.take((name, colour)),
        None => {
            let complaint = error!("“{0}” needs a colour such as #2f9e44 here, not “{1}”.", name, excerpt(word));
            line.words.complain(complaint)
        }
    }
}

/// Empty if there is none.
fn emoji(line: &mut Line) -> String {
    let word = line.words.peek();
    let emoji = if is_emoji(word) { word.to_owned() } else { String::new() };
    // An editor that saves in an old encoding leaves question marks for an emoji.
    let is_lost = !word.is_empty() && word.bytes().all(|byte| byte == b'?');
    if is_lost || !emoji.is_empty() {
        line.words.at += 1;
    }
    emoji
}

pub fn kind(line: &mut Line) -> Option<InventedKind> {
    let (name, colour) = name_and_colour(line)?;
    let emoji = emoji(line);
    let energy = if line.words.has("energy") { line.quantity(Meaning::Energy)? } else { Quantity::Count(0) };
    Some(InventedKind { name, colour, emoji, energy, note: String::new() })
}

pub fn land(line: &mut Line) -> Option<InventedLand> {
    let (name, colour) = name_and_colour(line)?;
    let emoji = emoji(line);
    Some(InventedLand { name, colour, emoji, blocks: line.words.has("blocks"), note: String::new() })
}

pub fn amount(line: &mut Line) -> Option<Amount> {
    let (name, colour) = name_and_colour(line)?;
    let mut top = USUAL_TOP;
    if line.words.has("up") {
        line.words.keyword("to")?;
        top = plain_number(line, Meaning::Portion)?;
        if !(1..=HIGHEST_TOP).contains(&top) {
            return line.words.complain(error!("An amount can go up to any number from 1 to {0}.", HIGHEST_TOP));
        }
    }
    Some(Amount { name, colour, top, note: String::new() })
}

pub fn size(line: &mut Line) -> Option<(u32, u32, bool)> {
    let side = |line: &mut Line| match whole_number(line.words.peek()) {
        Some(side @ 8..=2048) => line.words.take(side as u32),
        _ => {
            let word = excerpt(line.words.peek());
            line.words.complain(error!("Each side must be from 8 to 2048, as in “size 200 by 100”, not “{0}”.", word))
        }
    };
    let width = side(line)?;
    if line.words.peek().eq_ignore_ascii_case("x") { line.words.take(()) } else { line.words.keyword("by") }?;
    Some((width, side(line)?, line.words.has("wrapping")))
}

pub fn neighbours(line: &mut Line) -> Option<u32> {
    match whole_number(line.words.peek()) {
        Some(count @ (4 | 8)) => line.words.take(count as u32),
        _ => {
            let word = excerpt(line.words.peek());
            line.words.complain(error!("A cell has 4 or 8 neighbours, not “{0}”.", word))
        }
    }
}

//! The scripts that LifeViewer reads between `[[` and `]]` in a pattern's comments.
//!
//! A script stays in the comments as it was written, and only the words of a label are ever changed. So commands that
//! mean nothing here, and faulty ones, are kept. On a board, a label's place counts from the origin.

use super::decimal::Decimal;
use super::file::About;
use super::quoting::{quoted, quoted_length, quoted_length_in_file, spelt_for_board, spelt_for_file, unquoted};
use crate::message::Result;
use crate::pattern::Rect;
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use tsify::Tsify;

pub const MOST_LABELS: usize = 1000;
pub const LONGEST_LABEL: usize = 500;
const LABEL_REACH: f64 = 1e12;
/// LifeViewer shows a label at its usual size when a cell is this many pixels wide.
const USUAL_ZOOM: u32 = 8;

/// A text at one place, or an arrow from one place to another.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Label {
    pub at: [f64; 2],
    pub to: Option<[f64; 2]>,
    pub text: String,
}

/// How a script wants its pattern to be shown at first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Playback {
    /// From the middle of the cells.
    pub x: Option<f64>,
    pub y: Option<f64>,
    /// Pixels to a cell.
    pub zoom: Option<f64>,
    /// Frames a second, and generations to a frame.
    pub rate: Option<f64>,
    pub step: Option<f64>,
    pub autostart: bool,
}

impl Playback {
    /// On the endless plane, a script's `X` and `Y` take the cells' top-left corner to be at the origin.
    pub fn for_cells_in(self, area: &Rect) -> Self {
        Self { x: self.x.map(|x| x - area.x as f64), y: self.y.map(|y| y - area.y as f64), ..self }
    }
}

/// Where a label stands among the words.
struct Mention {
    words: Range<usize>,
    coordinates: Vec<Decimal>,
}

pub struct Script {
    /// The comments, a line each.
    text: String,
    /// Those inside the brackets. A quoted text is one word.
    words: Vec<Range<usize>>,
}

impl Script {
    pub fn of(about: &About) -> Self {
        Self::read(about, quoted_length)
    }

    /// `quoted_length` tells how long the quoted text is that begins a part of the comments.
    fn read(about: &About, quoted_length: fn(&str) -> Option<usize>) -> Self {
        let text: String = about.comments.iter().flat_map(|line| [line, "\n"]).collect();
        let mut words = Vec::new();
        let mut is_inside = false;
        let mut at = 0;
        while at < text.len() {
            let rest = &text[at..];
            let quoted = if is_inside { quoted_length(rest) } else { None };
            let length = quoted.unwrap_or_else(|| rest.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count());
            match &rest[..length] {
                "[[" => is_inside = true,
                "]]" => is_inside = false,
                word if is_inside && !word.is_empty() => words.push(at..at + length),
                _ => {}
            }
            at += length + 1;
        }
        Self { text, words }
    }

    fn word(&self, index: usize) -> &str {
        self.words.get(index).map_or("", |word| &self.text[word.clone()])
    }

    fn is(&self, index: usize, names: &[&str]) -> bool {
        names.iter().any(|name| self.word(index).eq_ignore_ascii_case(name))
    }

    pub fn adds_cells(&self) -> bool {
        (0..self.words.len()).any(|index| self.is(index, &["PASTE", "RANDOMIZE"]))
    }

    /// What comes after the first waypoint is for a later time.
    pub fn playback(&self) -> Playback {
        let mut playback = Playback::default();
        let mut is_later = false;
        for index in 0..self.words.len() {
            let number = Decimal::parse(self.word(index + 1)).map(Decimal::value);
            is_later |= self.is(index, &["POI"]) || self.is(index, &["T", "PAUSE"]) && number > Some(0.0);
            playback.autostart |= self.is(index, &["AUTOSTART"]) && !self.is(index + 1, &["OFF"]);
            let positive = number.filter(|&number| number > 0.0);
            let zoom = positive.or(number.filter(|&number| number < 0.0).map(|number| -1.0 / number));
            for (names, field, value) in [
                (&["X"][..], &mut playback.x, number),
                (&["Y"], &mut playback.y, number),
                (&["ZOOM", "Z"], &mut playback.zoom, zoom),
                (&["GPS"], &mut playback.rate, positive),
                (&["STEP"], &mut playback.step, positive),
            ] {
                if !is_later && self.is(index, names) {
                    *field = value.or(*field);
                }
            }
        }
        playback
    }

    /// `LABEL X Y ZOOM "text"` or `ARROW X Y X Y ZOOM`. A range of zooms and `FIXED` may follow the zoom.
    fn mention(&self, start: usize) -> Option<Mention> {
        let is_arrow = self.is(start, &["ARROW"]);
        if !is_arrow && !self.is(start, &["LABEL"]) || self.is(start.wrapping_sub(1), &["COLOR", "COLOUR"]) {
            return None;
        }
        let count = if is_arrow { 4 } else { 2 };
        let mut coordinates: Vec<_> = (1..=count + 3).map_while(|at| Decimal::parse(self.word(start + at))).collect();
        let mut end = start + 1 + coordinates.len();
        end += usize::from(self.is(end, &["FIXED"]));
        let is_whole = coordinates.len() > count && (is_arrow || quoted_length(self.word(end)).is_some());
        coordinates.truncate(count);
        is_whole.then(|| Mention { words: start..end + usize::from(!is_arrow), coordinates })
    }

    fn mentions(&self) -> Vec<Mention> {
        (0..self.words.len()).filter_map(|start| self.mention(start)).collect()
    }

    /// All of them, whatever the limits.
    pub fn labels(&self) -> Vec<Label> {
        let label = |Mention { words, coordinates }| {
            let place = |at: usize| [coordinates[at].value(), coordinates[at + 1].value()];
            let to = (coordinates.len() > 2).then(|| place(2));
            Label { at: place(0), to, text: if to.is_none() { unquoted(self.word(words.end - 1)) } else { "".into() } }
        };
        self.mentions().into_iter().map(label).collect()
    }

    /// The changes must be in order. A line is dropped if they leave nothing in its brackets.
    fn with_words(&self, changes: Vec<(usize, String)>) -> Vec<String> {
        let mut text = String::new();
        let mut done = 0;
        for (index, word) in changes {
            let before = &self.text[done..self.words[index].start];
            text.extend([if word.is_empty() { before.trim_end_matches(' ') } else { before }, &word]);
            done = self.words[index].end;
        }
        text.push_str(&self.text[done..]);
        text.split_terminator('\n').filter(|&line| line != "[[ ]]").map(String::from).collect()
    }
}

impl About {
    /// Spells the script's quoted texts as LifeViewer reads them.
    pub(super) fn spell_for_file(&mut self) {
        self.respell(quoted_length, spelt_for_file);
    }

    pub(super) fn spell_for_board(&mut self) {
        self.respell(quoted_length_in_file, spelt_for_board);
    }

    fn respell(&mut self, quoted_length: fn(&str) -> Option<usize>, spelt: fn(&str) -> String) {
        let script = Script::read(self, quoted_length);
        let texts = (0..script.words.len()).filter(|&index| quoted_length(script.word(index)).is_some());
        let changes: Vec<_> = texts.map(|index| (index, spelt(script.word(index)))).collect();
        if !changes.is_empty() {
            self.comments = script.with_words(changes);
        }
    }

    /// Changes the label at this place in the list, or adds one at the end. With no label, it deletes that one.
    pub fn set_label(&mut self, index: usize, label: Option<&Label>) -> Result<()> {
        self.set_labels(&BTreeMap::from([(index, label.cloned())]))
    }

    /// The same for many at once, each by its place in the list as it is now. It changes nothing if it fails.
    pub fn set_labels(&mut self, labels: &BTreeMap<usize, Option<Label>>) -> Result<()> {
        let script = Script::of(self);
        let mentions = script.mentions();
        let mut changes = Vec::new();
        let mut added = Vec::new();
        for (&index, label) in labels {
            match (mentions.get(index), label.as_ref().map(Label::words).transpose()?) {
                (None, None) => {}
                (None, Some((coordinates, text))) => {
                    let place = coordinates.join(" ");
                    added.push(match text {
                        Some(text) => format!("[[ LABEL {place} {USUAL_ZOOM} {text} ]]"),
                        None => format!("[[ ARROW {place} {USUAL_ZOOM} ]]"),
                    });
                }
                (Some(old), None) => changes.extend(old.words.clone().map(|word| (word, String::new()))),
                (Some(old), Some((coordinates, text))) if coordinates.len() == old.coordinates.len() => {
                    changes.extend((old.words.start + 1..).zip(coordinates));
                    changes.extend(text.map(|text| (old.words.end - 1, text)));
                }
                (Some(_), Some(_)) => return Err(error!("That label is no longer there.")),
            }
        }
        if !added.is_empty() && mentions.len() + added.len() > MOST_LABELS {
            return Err(error!("A board can have {0} labels and arrows at most.", MOST_LABELS));
        }
        if !changes.is_empty() {
            self.comments = script.with_words(changes);
        }
        self.comments.extend(added);
        Ok(())
    }

    pub fn move_labels(&mut self, by: [&BigInt; 2]) {
        let [Some(dx), Some(dy)] = by.map(|distance| i64::try_from(distance * Decimal::ONE).ok()) else { return };
        let script = Script::of(self);
        let mut changes = Vec::new();
        for Mention { words, coordinates } in script.mentions() {
            for (axis, old) in coordinates.into_iter().enumerate() {
                changes.push((words.start + 1 + axis, Decimal(old.0.saturating_add([dx, dy][axis % 2])).to_string()));
            }
        }
        if [dx, dy] != [0, 0] && !changes.is_empty() {
            self.comments = script.with_words(changes);
        }
    }
}

impl Label {
    /// Those of its coordinates, and that of its text.
    fn words(&self) -> Result<(Vec<String>, Option<String>)> {
        let coordinates: Vec<_> = self.at.into_iter().chain(self.to.into_iter().flatten()).collect();
        if !coordinates.iter().all(|coordinate| coordinate.abs() <= LABEL_REACH) {
            return Err(error!("A label must lie within 10^12 cells of the origin."));
        }
        if self.text.chars().count() > LONGEST_LABEL {
            return Err(error!("A label can have {0} characters at most.", LONGEST_LABEL));
        }
        let word = |coordinate: f64| match coordinate.fract() {
            0.0 => (coordinate as i64).to_string(),
            _ => Decimal::nearest(coordinate).to_string(),
        };
        Ok((coordinates.into_iter().map(word).collect(), self.to.is_none().then(|| quoted(&self.text))))
    }
}

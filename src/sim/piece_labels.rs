//! The labels that travel with a piece.

use crate::format::{About, LONGEST_LABEL, Label, MOST_LABELS, Script};
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use std::collections::BTreeMap;

/// A label can belong to cells that are this far from it, plus a quarter of their longer side.
const REACH: i64 = 24;

#[derive(Clone, Default)]
pub struct PieceLabels {
    labels: Vec<Carried>,
    /// The place in the history of the notes that they were found in or last written to.
    pub notes: Option<usize>,
}

#[derive(Clone)]
struct Carried {
    /// Its places count from the corner of the piece's box.
    label: Label,
    /// Its place in the board's list of labels. A pasted one has none until it lands.
    index: Option<usize>,
}

impl PieceLabels {
    /// All the labels of a pasted file whose cells fill this area.
    pub fn all_in(about: &About, area: Rect) -> Self {
        let labels = Script::of(about).labels().into_iter().take(MOST_LABELS);
        let labels = labels.map(|label| Carried { label: as_shown(label), index: None }).collect();
        let mut all = Self { labels, notes: None };
        all.shift(-area.x, -area.y);
        all
    }

    /// The labels in an area, and those near it that are no nearer to other cells. The area's `cells` count from its
    /// corner, and `ground` is the rest of the board. An arrow needs only one such end.
    pub fn near(cells: &Pattern, area: Rect, ground: &Pattern, about: &About) -> Self {
        let own = cells.area().map(|own| Rect { x: own.x + area.x, y: own.y + area.y, ..own });
        let belongs = |place: [f64; 2]| {
            let [x, y] = place.map(|coordinate| coordinate.round() as i64);
            area.contains(x, y) || own.is_some_and(|own| is_nearest(own, ground, x, y))
        };
        let mut near = Self::default();
        for (index, label) in Script::of(about).labels().into_iter().enumerate().take(MOST_LABELS) {
            if belongs(label.at) || label.to.is_some_and(belongs) {
                near.labels.push(Carried { label, index: Some(index) });
            }
        }
        near.shift(-area.x, -area.y);
        near
    }

    pub fn shift(&mut self, dx: i64, dy: i64) {
        self.move_each(&|[x, y]| [x + dx as f64, y + dy as f64]);
    }

    pub fn move_each(&mut self, to_new_place: &dyn Fn([f64; 2]) -> [f64; 2]) {
        for Carried { label, .. } in &mut self.labels {
            label.at = to_new_place(label.at);
            label.to = label.to.map(to_new_place);
        }
    }

    /// Writes them into a board's notes, for a piece in this area. A copy of a label that is there already is not added.
    pub fn land(&mut self, area: Rect, about: &mut About) -> Result<()> {
        let mut placed = self.clone();
        placed.shift(area.x, area.y);
        let mut on_board = Script::of(about).labels();
        let mut changes = BTreeMap::new();
        for (carried, Carried { label, index }) in self.labels.iter_mut().zip(placed.labels) {
            let index = index.or_else(|| on_board.iter().position(|other| *other == label)).unwrap_or(on_board.len());
            if on_board.get(index) != Some(&label) {
                changes.insert(index, Some(label.clone()));
            }
            if index == on_board.len() {
                on_board.push(label);
            }
            carried.index = Some(index);
        }
        about.set_labels(&changes)
    }

    pub fn remove_from(&self, about: &mut About) -> Result<()> {
        about.set_labels(&self.labels.iter().filter_map(|carried| Some((carried.index?, None))).collect())
    }

    /// The notes of a copy, with places that count from the corner of the piece's box.
    pub fn to_about(&self) -> Result<About> {
        let labels = self.labels.iter().map(|carried| Some(as_shown(carried.label.clone())));
        let mut about = About::default();
        about.set_labels(&labels.enumerate().collect())?;
        Ok(about)
    }
}

/// A file's label may be longer than one that can be written.
fn as_shown(label: Label) -> Label {
    Label { text: label.text.chars().take(LONGEST_LABEL).collect(), ..label }
}

/// Whether a place is within reach of a box, with no cell of the ground nearer to it.
fn is_nearest(own: Rect, ground: &Pattern, x: i64, y: i64) -> bool {
    let gap = |at: i64, start: i64, length: i64| start.saturating_sub(at).max(at.saturating_sub(start + length - 1));
    let distance = gap(x, own.x, own.width).max(gap(y, own.y, own.height)).max(1);
    let place = Rect { x, y, width: 1, height: 1 };
    distance <= REACH + own.width.max(own.height) / 4 && ground.inside(&place.grown(distance - 1)).is_empty()
}

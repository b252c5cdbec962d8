//! What a board holds.

use crate::activity::hides_trails;
use crate::document::{Document, EditId, Event, History};
use crate::engine::Options;
use crate::format::PatternFile;
use crate::message::Message;
use crate::pattern::Pattern;
use crate::render::Region;
use crate::rule::{Counts, Rule, RuleBook};
use crate::save::Journal;
use crate::sim::{Cells, Piece};
use crate::view::View;
use num_bigint::BigInt;

/// What recent changes of rule have cut off. It comes back if the next change makes room for it.
#[derive(Default)]
pub(super) struct CutOff {
    /// The spelling of a rule, and the counts that were chosen for it. Some may be above its number of neighbours.
    pub counts: Option<(String, Counts)>,
    pub cells: Option<Uncut>,
}

/// The cells as they were before an unbroken row of changes to the grid.
#[derive(Clone)]
pub(super) struct Uncut {
    pub cells: Cells,
    /// How far they have since been moved, to the middle of a grid.
    pub shift: [BigInt; 2],
    /// The last edit of the row.
    pub after: EditId,
}

/// Cells under a rule, or a world, with its history. A call that fails leaves it as it was.
pub struct Board {
    pub(crate) document: Document,
    /// Counts the documents that have been opened, apart from practice.
    pub(super) document_number: u32,
    /// Counts the times that other work has come onto the board, practice included.
    pub(crate) work_number: u32,
    /// The person's own document, while a practice board stands in for it.
    pub(super) aside: Option<Document>,
    /// While that board shows a pupil's work: its hand-in's fragment, or an empty text if it came in another way.
    pub(super) review: Option<String>,
    /// Only where someone stores the saves.
    pub(super) journal: Option<Journal>,
    pub(crate) view: View,
    /// What “Make it fit” last found.
    pub(super) fits: Vec<Piece>,
    /// Whether the held piece is a large selection that was lifted only to be changed, and waits for `Command::Settle`.
    pub(super) lands_soon: bool,
    /// Whether the last gesture of `Command::Toggle` erases.
    pub(super) is_erasing: bool,
    /// The events of a piece that landed when a task began. The next command reports them.
    pub(super) unreported: Vec<Event>,
    pub(super) cut_off: CutOff,
    /// The rule files that the person has opened.
    pub(super) book: RuleBook,
    /// What the last load had to guess or leave out.
    pub(super) warnings: Vec<Message>,
    pub(super) options: Options,
    /// The bytes of the memory limit that tasks are using.
    pub(super) lent: usize,
    /// Counts the changes of document, of rule files and of colours.
    pub(super) surroundings: u32,
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

pub(super) fn empty_plane() -> History {
    History::new(PatternFile::new(Pattern::default(), Rule::life()).into(), Default::default())
}

impl Board {
    /// An empty plane under Conway's rule.
    pub fn new() -> Self {
        Self::showing(empty_plane(), Options::default())
    }

    fn showing(history: History, options: Options) -> Self {
        Self {
            document: Document::new(history, Vec::new(), options),
            document_number: 0,
            work_number: 0,
            aside: None,
            review: None,
            journal: None,
            view: View::default(),
            fits: Vec::new(),
            lands_soon: false,
            is_erasing: false,
            unreported: Vec::new(),
            cut_off: CutOff::default(),
            book: RuleBook::default(),
            warnings: Vec::new(),
            options,
            lent: 0,
            surroundings: 0,
        }
    }

    /// A board that has this one's present and looks, but none of its history.
    pub(crate) fn fork(&self) -> Self {
        let activity = self.document.history().notes().activity.clone();
        let history = History::new(self.document.moment(), Default::default()).with_activity(activity);
        Self { view: self.view.copy(), ..Self::showing(history, self.options.aside()) }
    }

    /// Differs whenever the cells, the generation or the notes do.
    pub(super) fn revision(&self) -> String {
        format!("{} {}", self.surroundings, self.document.revision())
    }

    /// `easing` tells how far the last births and deaths have come, from 0 to 1.
    pub(crate) fn draw(&mut self, region: &Region, easing: f32) -> &[u32] {
        self.view.hides_trails = hides_trails(&self.document.history().notes().activity);
        self.view.draw(self.document.sim(), region, easing)
    }
}

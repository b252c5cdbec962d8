//! Keeping a save in step with its document, at a cost that follows each change and not the board.
//!
//! A stored save is a log that only grows, a few checkpoints, and a small head that is replaced each time. The log and
//! the head say everything. A checkpoint is a snapshot that spares a long run when the save is opened.

use super::file::write_part;
use super::log::Log;
use super::records::Record;
use crate::clock::now;
use crate::document::{Document, EditId, Framing, Snapshot};
use crate::format::can_be_unpacked;
use crate::sim::Moment;
use crate::slices::Slices;
use num_bigint::BigUint;
use serde::Serialize;
use serde_bytes::ByteBuf;
use std::cell::Cell;
use std::rc::Rc;
use tsify::Tsify;

/// How long a run must be, and how many times as long as writing the last checkpoint took, to be worth another.
const WORTH_AT_REST: (f64, f64) = (100.0, 2.0);
const WORTH_WHILE_RUNNING: (f64, f64) = (3000.0, 30.0);

/// What to add to a stored save. Its bytes are its log, then its checkpoints, then its head.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SavePart {
    Changes {
        document: u32,
        /// How many parts of the log come before this one. It replaces any from there on. The log of a save that has
        /// been opened counts as one part.
        place: usize,
        #[tsify(type = "Uint8Array | null")]
        log: Option<ByteBuf>,
        #[tsify(type = "Uint8Array")]
        head: ByteBuf,
        /// Whether more than the framing has changed since the document was opened.
        is_changed: bool,
        facts: SaveFacts,
    },
    Checkpoint {
        document: u32,
        #[tsify(type = "Uint8Array")]
        bytes: ByteBuf,
    },
}

/// What a list of saves shows.
#[derive(Serialize, Tsify)]
pub struct SaveFacts {
    /// The pattern's or the invention's own name, if it has one.
    title: String,
    /// Or the world's name.
    rule: String,
    generation: String,
    population: String,
}

/// Records that are due, waiting to be written.
pub struct Batch {
    document: u32,
    /// Held until the batch is written, and then given the time that this took.
    lane: Lane,
    content: Content,
}

enum Content {
    Changes { place: usize, log: Vec<Record>, head: Vec<Record>, is_changed: bool, facts: SaveFacts },
    Checkpoint(Snapshot),
}

type Lane = Rc<Cell<f64>>;

fn is_busy(lane: &Lane) -> bool {
    Rc::strong_count(lane) > 1
}

impl Batch {
    /// A checkpoint too large to be read again is left out, and the save is then opened by running.
    pub async fn write(self, slices: &Slices) -> Option<SavePart> {
        let document = self.document;
        let began = now();
        let part = match self.content {
            Content::Changes { place, log, head, is_changed, facts } => SavePart::Changes {
                document,
                place,
                log: if log.is_empty() { None } else { Some(write_part(&log, slices).await.into()) },
                head: write_part(&head, slices).await.into(),
                is_changed,
                facts,
            },
            Content::Checkpoint(snapshot) => {
                if let Moment::Cells(cells) = &snapshot.moment
                    && !can_be_unpacked(&cells.pattern, &slices.part(0.0, 0.0)).await
                {
                    return None;
                }
                SavePart::Checkpoint { document, bytes: write_part(&[Record::Snapshot(snapshot)], slices).await.into() }
            }
        };
        self.lane.set(now() - began);
        Some(part)
    }
}

/// Enough to tell whether a save's head has changed.
#[derive(PartialEq)]
struct Head {
    revision: u64,
    states: usize,
    framing: Option<Framing>,
}

impl Head {
    fn of(document: &Document) -> Self {
        let history = document.history();
        Self { revision: document.revision(), states: history.undo.states.len(), framing: history.framing.clone() }
    }
}

/// What has been handed out for one document.
struct Track {
    number: u32,
    revision_when_opened: u64,
    log: Log,
    head: Option<Head>,
    /// The place of the last checkpoint, and the cost of running to it.
    checkpoint: Option<(EditId, BigUint, f64)>,
    /// Edits never wait for a checkpoint, which can be slow to write.
    changes_lane: Lane,
    checkpoint_lane: Lane,
}

impl Track {
    fn due(&mut self, document: &Document, is_running: bool) -> Option<Batch> {
        // A checkpoint names an edit, so the log must hold that first.
        if is_busy(&self.changes_lane) || document.is_replaying() {
            return None;
        }
        self.changes(document).or_else(|| self.checkpoint(document, is_running))
    }

    fn changes(&mut self, document: &Document) -> Option<Batch> {
        let head = Some(Head::of(document));
        if head == self.head {
            return None;
        }
        self.head = head;
        let history = document.history();
        let moment = document.moment();
        let (place, log) = self.log.next_part(history);
        let facts = SaveFacts {
            title: moment.invented().map_or(&history.notes().about.name, |it| &it.invention.title).clone(),
            rule: moment.rule_name(),
            generation: moment.generation().to_string(),
            population: moment.population().to_string(),
        };
        let is_changed = document.revision() != self.revision_when_opened;
        let content = Content::Changes { place, log, head: self.log.head(history), is_changed, facts };
        Some(Batch { document: self.number, lane: self.changes_lane.clone(), content })
    }

    fn checkpoint(&mut self, document: &Document, is_running: bool) -> Option<Batch> {
        let playhead = document.playhead();
        let present = &document.state().generation;
        let on_the_way =
            |(after, at, _): &&(EditId, BigUint, f64)| at <= present && document.timeline().passes(*after, at);
        let run_ms =
            playhead.cost_ms - self.checkpoint.as_ref().filter(on_the_way).map_or(0.0, |checkpoint| checkpoint.2);
        let (least_ms, times) = if is_running { WORTH_WHILE_RUNNING } else { WORTH_AT_REST };
        if is_busy(&self.checkpoint_lane) || run_ms < least_ms.max(times * self.checkpoint_lane.get()) {
            return None;
        }
        self.checkpoint = Some((playhead.after, present.clone(), playhead.cost_ms));
        let content = Content::Checkpoint(playhead.snapshot());
        Some(Batch { document: self.number, lane: self.checkpoint_lane.clone(), content })
    }
}

#[derive(Default)]
pub struct Journal {
    open: Option<Track>,
    /// Documents that have left the board, until all of them has been handed out.
    closed: Vec<(Track, Document)>,
}

impl Journal {
    /// Turns to a document that has just been opened. `is_stored`: it came from a save that parts can be added to.
    pub fn turn_to(&mut self, number: u32, document: &Document, is_stored: bool, mut left: Document) {
        let revision = document.revision();
        let playhead = document.playhead();
        let mut track = Track {
            number,
            revision_when_opened: revision,
            log: Log::default(),
            head: None,
            checkpoint: None,
            changes_lane: Lane::default(),
            checkpoint_lane: Lane::default(),
        };
        if is_stored {
            track.log = Log::stored(document.history());
            track.head = Some(Head::of(document));
            track.checkpoint = Some((playhead.after, document.state().generation.clone(), playhead.cost_ms));
        }
        left.free_engine();
        self.closed.extend(self.open.replace(track).map(|track| (track, left)));
    }

    /// Hands out the log again after its first `stored_parts`, if it is shorter without the edits that are undone.
    pub fn shed_undone(&mut self, number: u32, open: &Document, stored_parts: usize) {
        if let Some(track) = self.open.as_mut().filter(|track| track.number == number)
            && track.log.shed_undone(open.history(), stored_parts)
        {
            track.head = None;
        }
    }

    /// The next batch that is due, if any. `open` is the document that it last turned to.
    pub fn due(&mut self, open: &Document, is_running: bool) -> Option<Batch> {
        let closed = self.closed.iter_mut().find_map(|(track, document)| track.due(document, false));
        closed.or_else(|| {
            self.closed.retain(|(track, _)| is_busy(&track.changes_lane));
            self.open.as_mut()?.due(open, is_running)
        })
    }
}

//! Making the link or the file that reopens the board, or a part of it.

use crate::activity::Activity;
use crate::document::{Document, History};
use crate::message::Result;
use crate::pattern::Pattern;
use crate::save::{Saved, SharedLink, WorkFile, write_shared_link, write_work_file};
use crate::sim::{Cells, Moment, Sim};
use crate::slices::Slices;
use num_bigint::BigUint;
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// What an experiment starts from: a new start of the world with its painting, or else the rule alone.
    Recipe,
    /// What a puzzle is made of: the same for a world, and else the present cells, with their labels and no past.
    Present,
    /// The start and the notes, with no edit. A puzzle that is not finished is refused.
    Start,
    /// What tells one puzzle from another: the start and the activity, whatever they are named or labelled.
    Identity,
    /// A solution: the puzzle, and the edits of the first generation.
    Attempt,
}

/// The link of a part has no view, so the same part always gives the same link.
pub fn share(document: &Document, part: Option<Part>) -> impl AsyncFnOnce(&Slices) -> Result<SharedLink> + use<> {
    let copy = DocumentCopy::of(document);
    async move |slices| {
        let DocumentCopy { saved, present } = copy.part(part, slices).await?;
        write_shared_link(&saved, present, slices).await
    }
}

/// Holds what the link would, at any size.
pub fn work_file(document: &Document, part: Option<Part>) -> impl AsyncFnOnce(&Slices) -> Result<WorkFile> + use<> {
    let copy = DocumentCopy::of(document);
    async move |slices| {
        let DocumentCopy { saved, present } = copy.part(part, slices).await?;
        write_work_file(&saved, present, slices).await
    }
}

/// A copy of a document, which stays as it is while the board goes on.
pub(super) struct DocumentCopy {
    pub saved: Saved,
    pub present: Moment,
}

impl DocumentCopy {
    pub fn of(document: &Document) -> Self {
        let mut history = document.history().clone();
        let present = document.moment();
        // A world has its own colours, so it need not change the look that its reader has chosen.
        if let (Moment::World(_), Some(framing)) = (&present, &mut history.framing) {
            framing.look.clear();
        }
        Self { saved: Saved { history, snapshots: document.snapshots().cloned().collect() }, present }
    }

    pub async fn part(self, part: Option<Part>, slices: &Slices) -> Result<Self> {
        let Some(part) = part else { return Ok(self) };
        let own = self.saved.history;
        if let (Part::Start, Ok(Some(Activity::Puzzle(puzzle)))) = (part, Activity::read(&own.notes().activity)) {
            puzzle.check_finished()?;
        }
        let mut history = match part {
            Part::Start | Part::Attempt => History { framing: None, ..own.restarted_at(own.start.clone()) },
            Part::Identity => {
                History::new(own.start.clone(), Default::default()).with_activity(own.notes().activity.clone())
            }
            Part::Recipe => History::new(start_from(self.present, true)?, Default::default()),
            Part::Present => History::new(start_from(self.present, false)?, own.notes().about.clone()),
        };
        let mut sim = Sim::new(history.start.clone(), Default::default());
        if matches!(part, Part::Attempt) {
            for entry in own.timeline().split_at(&own.start.generation()).0 {
                history.add(history.edits.len(), entry.generation.clone(), entry.edit.clone());
                sim.apply(&entry.edit)?;
                slices.pause().await;
            }
        }
        Ok(Self { saved: history.into(), present: sim.moment() })
    }
}

fn start_from(present: Moment, is_recipe: bool) -> Result<Moment> {
    Ok(match present {
        // A seed and a painting are far shorter than the cells.
        Moment::World(world) => Moment::World(Rc::new(world.restarted(world.seed(), &[], true)?)),
        Moment::Cells(cells) if is_recipe => {
            Moment::Cells(Cells { pattern: Pattern::default(), generation: BigUint::ZERO, classic: None, ..cells })
        }
        // Under a rule with birth on 0, odd and even generations differ.
        Moment::Cells(cells) if cells.rule.has_b0() => Moment::Cells(cells),
        Moment::Cells(cells) => Moment::Cells(Cells { generation: BigUint::ZERO, ..cells }),
    })
}

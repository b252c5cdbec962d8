//! The links that Share makes: the present timeline, so that a friend can go back along it and on through it.

use super::records::{self, Saved};
use super::replay::{REPLAYED_CELLS, check_replay, has_too_much_editing, replays_quickly};
use super::stream::{VERSION, decode_digits, encode_digits, from_newer_version, inflate, link_is_cut_off, version_for};
use super::values::Medium;
use super::version_1;
use crate::activity::is_program;
use crate::document::{Playhead, Snapshot};
use crate::engine::Options;
use crate::format::{self, MIB};
use crate::message::{Error, Result};
use crate::sim::Moment;
use crate::slices::Slices;
use serde::Serialize;
use tsify::Tsify;

const LARGEST_INFLATED: usize = 16 * MIB;
/// Some chat apps and mail programs cut a link of over 2,000 characters. This leaves room for the page's address.
const SAFE_LENGTH: usize = 1900;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SharedLink {
    /// Without its `#`.
    pub fragment: String,
    /// Whether the earlier generations and any later edits were left out, to keep the link short enough.
    pub is_present_only: bool,
}

/// The present timeline alone, with no Undo. A pattern's edits in its first generation are folded into its start,
/// unless that start may be a puzzle's.
pub async fn timeline_of(saved: &Saved, present: &Moment, slices: &Slices) -> Result<Saved> {
    let timeline = saved.history.timeline();
    let state = saved.history.undo.state();
    let mut first = Playhead::new(timeline.first_snapshot(), Options::default());
    if present.world().is_none() && saved.history.notes().activity.is_empty() {
        let earliest = timeline.start.generation();
        first.set_out(&timeline, timeline.nearest(&saved.snapshots, &earliest), &earliest);
        first.reach(&timeline, &earliest, slices).await?;
    }
    let mut history = saved.history.restarted_at(first.sim.moment());
    for entry in timeline.edits_after(first.after).unwrap_or_default() {
        history.add(history.edits.len(), entry.generation.clone(), entry.edit.clone());
    }
    let new = history.undo.state_mut();
    new.generation = state.generation.clone();
    new.latest = state.latest.clone();
    let after = history.timeline().edit_at(&state.generation);
    let is_small = present.world().is_some() || present.population() <= REPLAYED_CELLS.into();
    let is_start = after == crate::document::START && state.generation == history.start.generation();
    let needs_present = !(is_start || is_small && replays_quickly(&history));
    let snapshots = needs_present.then(|| Snapshot { after, moment: present.clone(), cost_ms: 0.0 });
    Ok(Saved { history, snapshots: snapshots.into_iter().collect() })
}

/// Gives nothing if it is past the limits.
async fn fragment_of(saved: &Saved, slices: &Slices) -> Option<String> {
    let plain = records::write(&saved.records(), Medium::Link, &slices.part(0.0, 0.6)).await;
    if plain.len() > LARGEST_INFLATED || has_too_much_editing(&saved.history) {
        return None;
    }
    let digits = encode_digits(&format::deflate(&plain, &slices.part(0.6, 1.0)).await);
    Some(format!("v{}.{digits}", version_for(saved.history.notes())))
}

fn too_large() -> Error {
    error!("This is too large for a link, which holds 16 MiB at most. Save it as a file instead.")
}

/// Leaves nothing of the timeline out, however long the link gets.
pub async fn write_whole_link(saved: &Saved, present: &Moment, slices: &Slices) -> Result<String> {
    let timeline = timeline_of(saved, present, &slices.part(0.0, 0.1)).await?;
    fragment_of(&timeline, &slices.part(0.1, 1.0)).await.ok_or_else(too_large)
}

pub async fn write_shared_link(saved: &Saved, present: Moment, slices: &Slices) -> Result<SharedLink> {
    let timeline = timeline_of(saved, &present, &slices.part(0.0, 0.1)).await?;
    let whole = fragment_of(&timeline, &slices.part(0.1, 0.7)).await;
    let has_more =
        timeline.history.undo.state().latest > timeline.history.start.generation() || present.world().is_some();
    // A program that departs from the rule adds a whole board to the timeline in each generation.
    let has_program = is_program(&saved.history.notes().activity);
    if has_more
        && (has_program || saved.history.notes().activity.is_empty())
        && whole.as_ref().is_none_or(|whole| whole.len() > SAFE_LENGTH)
    {
        let alone = fragment_of(&saved.history.restarted_at(present.clone()).into(), &slices.part(0.7, 1.0)).await;
        let is_better = |alone: &String| {
            alone.len() <= SAFE_LENGTH
                || whole.as_ref().is_none_or(|whole| has_program && 2 * alone.len() < whole.len())
        };
        if let Some(fragment) = alone.filter(is_better) {
            return Ok(SharedLink { fragment, is_present_only: true });
        }
    }
    Ok(SharedLink { fragment: whole.ok_or_else(too_large)?, is_present_only: false })
}

/// `text` is what follows the version, with any percent signs undone.
pub async fn read_shared_link(version: u64, text: &str, slices: &Slices) -> Result<Saved> {
    if version > u64::from(VERSION) {
        return Err(from_newer_version());
    }
    let stream = decode_digits(text.strip_prefix('.').unwrap_or(text))?;
    let plain = inflate(&stream, 0, LARGEST_INFLATED, link_is_cut_off, &slices.part(0.0, 0.3)).await?;
    if version < 2 {
        return version_1::read(&plain, &slices.part(0.3, 1.0)).await;
    }
    let saved = records::read(&plain, &slices.part(0.3, 1.0)).await?;
    check_replay(&saved).map(|()| saved)
}

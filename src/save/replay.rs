//! How much running a link, or a save from elsewhere, may ask of its reader. Beyond that it must hold its present.

use super::records::Saved;
use crate::document::History;
use crate::format::damaged;
use crate::message::Result;
use crate::sim::{Edit, Moment};
use crate::world::{self, REPLAY_BUDGET};

const REPLAYED_GENERATIONS: u32 = 1000;
pub const REPLAYED_CELLS: u32 = 100_000;
const REPLAYED_EDITS: usize = 20_000;
/// In cells visited, which take about five seconds. The edits of one generation are made in one go.
const MOST_EDITING: u64 = 1_000_000_000;

pub fn has_too_much_editing(history: &History) -> bool {
    let edits =
        history.edits.iter().filter_map(|entry| if let Edit::World(edit) = &entry.edit { Some(edit) } else { None });
    history.start.world().is_some_and(|world| world.cost_of(edits) > MOST_EDITING)
}

/// Whether running from the start to the present takes two seconds or so at most.
pub fn replays_quickly(history: &History) -> bool {
    let generations = &history.undo.state().generation - history.start.generation();
    history.edits.len() <= REPLAYED_EDITS
        && match &history.start {
            Moment::World(world) => {
                let costs = history.edits.iter().filter_map(|entry| match &entry.edit {
                    Edit::World(world::Edit::Reinvent { invented, .. }) => Some(invented.step_cost()),
                    _ => None,
                });
                generations <= (REPLAY_BUDGET / costs.fold(world.step_cost(), u64::max)).into()
            }
            start => generations <= REPLAYED_GENERATIONS.into() && start.population() <= REPLAYED_CELLS.into(),
        }
}

pub fn check_replay(Saved { history, snapshots }: &Saved) -> Result<()> {
    let present = &history.undo.state().generation;
    let holds_present = history.timeline().nearest(snapshots, present).moment.generation() == *present;
    if (holds_present || replays_quickly(history)) && !has_too_much_editing(history) { Ok(()) } else { Err(damaged()) }
}

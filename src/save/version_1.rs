//! Reading the first version of links and saves, which holds one moment, or a world's start and its edits.

use super::records::Saved;
use super::stream::from_newer_version;
use super::values::{checked_cells, read_about, read_camera, read_flag, read_generation, read_rule};
use crate::document::{History, Notes, Snapshot};
use crate::format::{self, About, Unpacker};
use crate::message::Result;
use crate::sim::{Edit, Moment};
use crate::slices::Slices;
use crate::world::{self, Recipe, World};
use std::rc::Rc;

const CELLS: u8 = 0;
const CLASSIC: u8 = 1;
const WORLD: u8 = 2;

pub async fn read(bytes: &[u8], slices: &Slices) -> Result<Saved> {
    let from = &mut Unpacker(bytes);
    let framing = read_flag(from)?.then(|| read_camera(from)).transpose()?;
    let history = match from.byte()? {
        CELLS => read_cells(from, None, slices).await?,
        CLASSIC => {
            let name = from.text()?;
            read_cells(from, Some(name), slices).await?
        }
        WORLD => read_world(from.0)?,
        _ => return Err(from_newer_version()),
    };
    Ok(History { framing, ..history }.into())
}

async fn read_cells(from: &mut Unpacker<'_>, classic: Option<&str>, slices: &Slices) -> Result<History> {
    let rule = read_rule(from)?;
    let generation = read_generation(from)?;
    let about = read_about(from)?;
    let pattern = format::unpack_cells(from.0, slices).await?;
    Ok(History::new(checked_cells(classic, rule, pattern, generation)?, about))
}

fn read_world(bytes: &[u8]) -> Result<History> {
    let (world, Recipe { edits, generation }) = World::decode(bytes)?;
    let mut colouring = world.colouring();
    let mut history = History::new(Moment::World(Rc::new(world)), About::default());
    for (generation, edit) in edits {
        if let world::Edit::Set(new) = edit
            && let Some(old) = colouring.iter_mut().find(|old| old.parameter == new.parameter)
        {
            *old = new;
        } else {
            history.add(history.edits.len(), generation.into(), Edit::World(edit));
        }
    }
    history.notes[0] = Rc::new(Notes { colouring, ..Notes::default() });
    let state = history.undo.state_mut();
    state.generation = generation.into();
    state.latest = generation.into();
    Ok(history)
}

impl Saved {
    /// A page's record of the first version holds the board as it was last edited apart from its present.
    pub fn descended_from(self, origin: Self) -> Self {
        let present = self.history;
        let mut history = origin.history;
        let generation = present.start.generation();
        // A world that came as its start and its edits has its whole past already.
        if generation <= history.undo.state().generation {
            return present.into();
        }
        history.notes = present.notes;
        history.framing = present.framing;
        let state = history.undo.state_mut();
        state.generation = generation.clone();
        state.latest = generation;
        Self { snapshots: vec![Snapshot { after: state.last_edit, moment: present.start, cost_ms: 0.0 }], history }
    }
}

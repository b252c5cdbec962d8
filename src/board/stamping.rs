//! Putting a pattern down in a world. It is painted with the brush, so it is kept and painted again as any stroke is.

use super::edit::with_loss;
use super::state::Board;
use crate::document::Event;
use crate::message::Result;
use crate::pattern::{Pattern, Run};
use crate::rule::left_out;
use crate::sim::{Cells, Moment, Piece};
use crate::world::World;

/// Each run of cells in a row is one edit of the history.
const MOST_RUNS: usize = 5000;

impl Board {
    /// The cells that a held pattern hovers over. A world that can take one stands in as an empty board of Life.
    pub(super) fn cells_under_piece(&self) -> Result<Cells> {
        let moment = self.document.moment();
        let Moment::World(world) = &moment else { return moment.cells() };
        if world.laws.invented().is_none_or(|invented| invented.invention.kinds.len() != 2) {
            return Err(error!("A pattern can be stamped into a world only if that is an invention with two kinds."));
        }
        Ok(Cells { rule: moment.rule(), classic: None, pattern: Pattern::default(), generation: moment.generation() })
    }

    pub(super) fn stamp(&mut self, piece: &Piece, world: &World) -> Result<Vec<Event>> {
        self.cells_under_piece()?;
        let cells = piece.placed()?;
        let inside = cells.inside(&world.rect());
        let mut runs = Vec::new();
        inside.for_each_run(&mut |run| {
            runs.push(run);
            if runs.len() > MOST_RUNS {
                Err(error!("This pattern is too large to stamp into a world."))
            } else {
                Ok(())
            }
        })?;
        if runs.is_empty() {
            return Err(error!("The cells would not fit on the grid."));
        }
        let mut events = Vec::new();
        for Run { x, y, length, .. } in runs {
            events.extend(self.paint(0, 1, [[x, y], [x + length - 1, y]], !events.is_empty())?);
        }
        Ok(with_loss(events, left_out(&cells, &inside)))
    }
}

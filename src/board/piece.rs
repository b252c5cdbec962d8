//! What is done to the piece in hand: the one that hovers, or else the selection.

use super::edit::with_loss;
use super::state::Board;
use crate::document::{Event, Notes};
use crate::message::{Message, Result};
use crate::pattern::{Pattern, Rect};
use crate::sim::{Cells, Edit, Moment, Piece, PieceLabels, out_of_reach};

/// Every landing stores a piece's cells in the history. A selection that takes more bytes than this stays in hand
/// between one nudge and the next, so that a held key stores it once.
const LARGE_PIECE_BYTES: usize = 16 << 10;

impl Board {
    /// What stands in an area, with its labels.
    pub(super) fn piece_in(&self, area: Rect) -> Result<Piece> {
        let board = self.document.moment().cells()?;
        let mut piece = self.document.piece_in(area)?;
        piece.grid = board.rule.grid;
        let notes = self.document.state().notes;
        if piece.labels.notes != Some(notes) {
            let about = &self.document.history().notes().about;
            piece.labels = PieceLabels::near(&piece.cells, area, &piece.ground(&board.pattern), about);
            piece.labels.notes = Some(notes);
        }
        Ok(piece)
    }

    pub(super) fn selected(&self) -> Result<Piece> {
        self.piece_in(self.selection()?)
    }

    pub(super) fn in_hand(&self) -> Result<Piece> {
        self.view.held.clone().map_or_else(|| self.selected(), Ok)
    }

    pub(super) fn select_all(&mut self) -> Result<()> {
        let pattern = self.document.moment().cells()?.pattern;
        if pattern.is_empty() {
            return Err(error!("There are no live cells to select."));
        }
        let area = pattern.area().ok_or_else(out_of_reach)?;
        // A piece with the same box would stay selected, without the other cells in it.
        self.document.select_piece(Piece::lifted(&pattern, area)?);
        Ok(())
    }

    /// A selection is changed on the board, and a hovering piece only when it is put down.
    pub(super) fn rework(&mut self, change: &dyn Fn(&mut Piece, &Cells) -> Result<()>) -> Result<Vec<Event>> {
        let board = self.cells_under_piece()?;
        let mut piece = self.in_hand()?;
        change(&mut piece, &board)?;
        let is_selection = self.view.held.is_none() || self.lands_soon;
        if is_selection {
            let placed = piece.placed()?;
            if board.rule.grid.clip(&placed) != placed {
                return Err(error!("The cells would not fit on the grid."));
            }
            if !self.lands_soon && piece.cells.bytes_not_shared_with(&Pattern::default()) <= LARGE_PIECE_BYTES {
                return self.land(piece);
            }
            self.lands_soon = true;
        }
        self.view.held = Some(piece);
        Ok(Vec::new())
    }

    /// Puts down a large selection that `rework` has kept in hand.
    pub(super) fn settle(&mut self) -> Result<()> {
        if std::mem::take(&mut self.lands_soon) {
            let events = self.put_down()?;
            self.unreported.extend(events);
        }
        Ok(())
    }

    pub(super) fn put_down(&mut self) -> Result<Vec<Event>> {
        let piece = self.view.held.clone().ok_or_else(|| error!("There is nothing to paste."))?;
        let events = match self.document.moment() {
            Moment::World(world) => self.stamp(&piece, &world)?,
            Moment::Cells(_) => self.land(piece)?,
        };
        self.view.held = None;
        Ok(events)
    }

    fn land(&mut self, mut piece: Piece) -> Result<Vec<Event>> {
        let edits = piece.land(&self.document.moment().cells()?.pattern)?;
        let events = self.edit_as_one(edits)?;
        let loss = self.land_labels(&mut piece);
        self.document.select_piece(piece);
        Ok(with_loss(events, loss))
    }

    /// Tells why some labels could not follow, if that is so.
    fn land_labels(&mut self, piece: &mut Piece) -> Option<Message> {
        let mut notes = Notes::clone(self.document.history().notes());
        let outcome = piece.labels.land(piece.area, &mut notes.about);
        self.document.annotate_last_change(notes);
        piece.labels.notes = outcome.is_ok().then_some(self.document.state().notes);
        outcome.err().map(|error| *error.0)
    }

    fn edit_as_one(&mut self, edits: Vec<Edit>) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for edit in edits {
            events.extend(self.edit(edit, !events.is_empty())?);
        }
        Ok(events)
    }

    /// Erases the selected piece, or else all but that. A hovering piece is only let go.
    pub(super) fn erase(&mut self, outside: bool) -> Result<Vec<Event>> {
        if self.view.held.take().is_some() {
            return Ok(Vec::new());
        }
        let mut piece = self.selected()?;
        let (area, others) = piece.source.clone().unwrap_or((piece.area, Pattern::default()));
        if !outside {
            let edit = if others.is_empty() {
                Edit::Erase { area, outside }
            } else {
                Edit::Put { cells: others, emptied: Some(area) }
            };
            return self.edit(edit, false);
        }
        let mut edits = vec![Edit::Erase { area, outside }];
        if !others.is_empty() {
            edits.push(Edit::Put { cells: piece.placed()?, emptied: Some(area) });
        }
        let events = self.edit_as_one(edits)?;
        piece.source = Some((area, Pattern::default()));
        self.document.select_piece(piece);
        Ok(events)
    }

    /// Erases a piece that has been copied, with its labels. `revision` is the document's when the copy began.
    pub(super) fn finish_cut(&mut self, piece: Piece, revision: u64) -> Result<Vec<Event>> {
        if revision != self.document.revision() {
            return Err(error!("The board changed while the cells were being copied, so nothing was cut."));
        }
        let mut notes = Notes::clone(self.document.history().notes());
        piece.labels.remove_from(&mut notes.about)?;
        self.document.select_piece(piece);
        let events = self.erase(false)?;
        self.document.annotate_last_change(notes);
        Ok(events)
    }

    pub(super) fn shrink(&mut self) -> Result<()> {
        let mut piece = self.selected()?;
        piece.shrink()?;
        self.document.select_piece(piece);
        Ok(())
    }

    /// Steps all but the selection. The generation stays as it is.
    pub(super) fn evolve_rest(&mut self) -> Result<Vec<Event>> {
        let board = self.document.moment().cells()?;
        let mut piece = self.selected()?;
        let ground = board.next_phase_of(&piece.ground(&board.pattern))?;
        let area = piece.footprint()?;
        let events = self.edit_as_one(vec![
            Edit::Erase { area, outside: true },
            Edit::Put { cells: piece.laid_on(&ground)?, emptied: Some(area) },
        ])?;
        piece.source = Some((area, ground.inside(&area)));
        self.document.select_piece(piece);
        Ok(events)
    }

    pub(super) fn take_fit(&mut self, index: usize) -> Result<Vec<Event>> {
        let fit = self.fits.get(index).cloned().ok_or_else(|| error!("Nothing is selected."))?;
        self.rework(&|piece, _| {
            *piece = Piece { source: piece.source.take(), ..fit.clone() };
            Ok(())
        })
    }
}

//! What is done to the piece in hand: the one that hovers, or else the selection.

use super::state::Board;
use crate::document::Event;
use crate::message::Result;
use crate::sim::{Cells, Edit, Piece};

impl Board {
    fn selected(&self) -> Result<Piece> {
        self.document.piece_in(self.selection()?)
    }

    pub(super) fn in_hand(&self) -> Result<Piece> {
        self.view.held.clone().map_or_else(|| self.selected(), Ok)
    }

    /// A selection is changed on the board at once, and a hovering piece only when it is put down.
    pub(super) fn rework(&mut self, change: &dyn Fn(&mut Piece, &Cells) -> Result<()>) -> Result<Vec<Event>> {
        let (mut piece, board) = (self.in_hand()?, self.document.moment().cells()?);
        change(&mut piece, &board)?;
        if self.view.held.is_some() {
            self.view.held = Some(piece);
            return Ok(Vec::new());
        }
        let placed = piece.placed()?;
        if board.rule.grid.clip(&placed) != placed {
            return Err(error!("The cells would not fit on the grid."));
        }
        self.land(piece)
    }

    pub(super) fn put_down(&mut self) -> Result<Vec<Event>> {
        let piece = self.view.held.clone().ok_or_else(|| error!("There is nothing to paste."))?;
        self.land(piece).inspect(|_| self.view.held = None)
    }

    fn land(&mut self, mut piece: Piece) -> Result<Vec<Event>> {
        let edits = piece.land(&self.document.moment().cells()?.pattern)?;
        self.edit_as_one(edits).inspect(|_| self.document.select_piece(piece))
    }

    fn edit_as_one(&mut self, edits: Vec<Edit>) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for edit in edits {
            events.extend(self.edit(edit, !events.is_empty())?);
        }
        Ok(events)
    }

    /// A hovering piece is only let go.
    pub(super) fn erase(&mut self, outside: bool) -> Result<Vec<Event>> {
        if self.view.held.take().is_some() {
            return Ok(Vec::new());
        }
        let edit = match self.selected()?.source {
            Some((area, others)) if !outside && !others.is_empty() => Edit::Put { cells: others, emptied: Some(area) },
            _ => Edit::Erase { area: self.selection()?, outside },
        };
        self.edit(edit, false)
    }

    pub(super) fn shrink(&mut self) -> Result<()> {
        let mut piece = self.selected()?;
        piece.shrink().map(|()| self.document.select_piece(piece))
    }

    /// Steps all but the selection. The generation stays as it is.
    pub(super) fn evolve_rest(&mut self) -> Result<Vec<Event>> {
        let (mut piece, board) = (self.selected()?, self.document.moment().cells()?);
        let (area, ground) = (piece.area, board.next_phase_of(&piece.ground(&board.pattern))?);
        let edits = vec![
            Edit::Erase { area, outside: true },
            Edit::Put { cells: piece.laid_on(&ground)?, emptied: Some(area) },
        ];
        piece.source = Some((area, ground.inside(&area)));
        self.edit_as_one(edits).inspect(|_| self.document.select_piece(piece))
    }

    pub(super) fn take_fit(&mut self, index: usize) -> Result<Vec<Event>> {
        let fit = self.fits.get(index).cloned().ok_or_else(|| error!("Nothing is selected."))?;
        self.rework(&|piece, _| {
            *piece = Piece { source: piece.source.take(), ..fit.clone() };
            Ok(())
        })
    }
}

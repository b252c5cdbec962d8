//! Cells that are in hand: hovering above the board, or selected on it.
//!
//! A piece remembers what it lies on. So it can be moved, turned and stepped over other cells, and leaves them as they were.

use super::edit::{Edit, check_area};
use super::moment::Cells;
use crate::message::Result;
use crate::pattern::{Pattern, Rect, Symmetry};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What becomes of the board's cells in a piece's box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Blend {
    #[default]
    Over,
    Replace,
    Toggle,
    Intersect,
}

#[derive(Clone)]
pub struct Piece {
    /// With the top-left corner of their box at the origin.
    pub cells: Pattern,
    /// Where that box is.
    pub area: Rect,
    pub blend: Blend,
    /// Where it stands on the board, if it does, and the other cells in that area.
    pub source: Option<(Rect, Pattern)>,
    /// What a part is made to receive, such as a glider on its way in. It moves with the piece, and is never put down.
    pub signal: Pattern,
}

impl Piece {
    pub fn lifted(pattern: &Pattern, area: Rect) -> Result<Self> {
        check_area(&area)?;
        let cells = pattern.inside(&area).moved(-area.x, -area.y)?;
        Ok(Self {
            cells,
            area,
            blend: Blend::Over,
            source: Some((area, Pattern::default())),
            signal: Pattern::default(),
        })
    }

    /// Turns about the middle of the box. Rounding towards zero makes four quarter turns end where they began.
    pub fn turn(&mut self, symmetry: Symmetry) -> Result<()> {
        let Rect { x, y, width, height } = self.area;
        let turned = Rect { x: x + (width - height) / 2, y: y + (height - width) / 2, width: height, height: width };
        let (area, dx, dy) = match symmetry {
            Symmetry::FlipLeftRight => (self.area, width, 0),
            Symmetry::FlipTopBottom => (self.area, 0, height),
            Symmetry::RotateClockwise => (turned, height, 0),
            Symmetry::RotateAnticlockwise => (turned, 0, width),
        };
        self.cells = self.cells.transformed(symmetry).moved(dx, dy)?;
        self.signal = self.signal.transformed(symmetry).moved(dx, dy)?;
        self.area = area;
        Ok(())
    }

    pub fn nudge(&mut self, dx: i64, dy: i64) -> Result<()> {
        (self.area.x, self.area.y) = (self.area.x.saturating_add(dx), self.area.y.saturating_add(dy));
        check_area(&self.area)
    }

    /// Gives it another box, and leaves its cells where they are.
    pub fn frame(&mut self, area: Rect) -> Result<()> {
        check_area(&area)?;
        let (dx, dy) = (self.area.x - area.x, self.area.y - area.y);
        (self.cells, self.signal, self.area) = (self.cells.moved(dx, dy)?, self.signal.moved(dx, dy)?, area);
        Ok(())
    }

    pub fn shrink(&mut self) -> Result<()> {
        self.frame(self.placed()?.area().ok_or_else(|| error!("There are no live cells in the selection."))?)
    }

    /// Takes the cells in a part of its box for its signal.
    pub fn mark_signal(&mut self, area: &Rect) -> Result<()> {
        check_area(area)?;
        (self.signal, self.cells) = (self.cells.inside(area), self.cells.outside(area));
        self.shrink()
    }

    /// Runs it on by itself, under the board's rule. Its box grows to hold it.
    pub fn evolve(&mut self, board: &Cells) -> Result<()> {
        let rule = if self.source.is_some() { board.rule.clone() } else { board.rule.without_grid() };
        let alone = Cells { rule, ..board.clone() };
        let Rect { x, y, .. } = self.area;
        let next = |cells: &Pattern| alone.next_phase_of(&cells.moved(x, y)?)?.moved(-x, -y);
        let (cells, signal, both) = (next(&self.cells)?, next(&self.signal)?, next(&self.with_signal())?);
        self.signal = if both == cells.overlaid(&signal) { signal } else { Pattern::default() };
        self.cells = cells;
        match self.placed()?.area() {
            Some(area) if self.source.is_some() => self.frame(self.area.joined_with(&area)),
            Some(area) => self.frame(area),
            None if self.source.is_some() => Ok(()),
            None => Err(error!("These cells would die out in the next generation.")),
        }
    }

    pub fn with_signal(&self) -> Pattern {
        self.cells.overlaid(&self.signal)
    }

    /// The cells where they are.
    pub fn placed(&self) -> Result<Pattern> {
        check_area(&self.area)?;
        self.cells.moved(self.area.x, self.area.y)
    }

    /// The board without the piece.
    pub fn ground(&self, board: &Pattern) -> Pattern {
        self.source.as_ref().map_or_else(|| board.clone(), |(area, others)| board.outside(area).overlaid(others))
    }

    pub fn laid_on(&self, ground: &Pattern) -> Result<Pattern> {
        let cells = self.placed()?;
        Ok(match self.blend {
            Blend::Over => ground.overlaid(&cells),
            Blend::Replace => ground.outside(&self.area).overlaid(&cells),
            Blend::Toggle => ground.without(&cells).overlaid(&cells.without(ground)),
            Blend::Intersect => ground.outside(&self.area).overlaid(&cells.within(ground)),
        })
    }

    /// Gives the edits that take it from where it stood to where it is.
    pub fn land(&mut self, board: &Pattern) -> Result<Vec<Edit>> {
        let ground = self.ground(board);
        let arrival = match self.blend {
            Blend::Over => Edit::Put { cells: self.placed()?, emptied: None },
            _ => Edit::Put { cells: self.laid_on(&ground)?.inside(&self.area), emptied: Some(self.area) },
        };
        Ok(match (self.source.replace((self.area, ground.inside(&self.area))), arrival) {
            (Some((area, others)), Edit::Put { cells, emptied: None }) => {
                vec![Edit::Put { cells: others.overlaid(&cells), emptied: Some(area) }]
            }
            (Some((area, others)), arrival) => vec![Edit::Put { cells: others, emptied: Some(area) }, arrival],
            (None, arrival) => vec![arrival],
        })
    }
}

//! Cells that are in hand: hovering above the board, or selected on it.
//!
//! A piece remembers what it lies on. So it can be moved, turned and stepped over other cells, and leaves them as they were.

use super::edit::{Edit, check_area};
use super::moment::Cells;
use super::piece_labels::PieceLabels;
use crate::analysis::folded;
use crate::message::Result;
use crate::pattern::{Pattern, Rect, Symmetry};
use crate::rule::Grid;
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
    pub labels: PieceLabels,
    /// The grid that it was selected on. Where its box overhangs a joined edge, its cells land on the far side.
    pub grid: Grid,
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
            labels: PieceLabels::default(),
            grid: Grid::UNBOUNDED,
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
        let last_column = (width - 1) as f64;
        let last_row = (height - 1) as f64;
        self.labels.move_each(&|[x, y]| match symmetry {
            Symmetry::FlipLeftRight => [last_column - x, y],
            Symmetry::FlipTopBottom => [x, last_row - y],
            Symmetry::RotateClockwise => [last_row - y, x],
            Symmetry::RotateAnticlockwise => [y, last_column - x],
        });
        self.area = area;
        Ok(())
    }

    pub fn nudge(&mut self, dx: i64, dy: i64) -> Result<()> {
        self.area.x = self.area.x.saturating_add(dx);
        self.area.y = self.area.y.saturating_add(dy);
        check_area(&self.area)
    }

    /// Gives it another box, and leaves its cells where they are.
    pub fn frame(&mut self, area: Rect) -> Result<()> {
        check_area(&area)?;
        let dx = self.area.x - area.x;
        let dy = self.area.y - area.y;
        self.cells = self.cells.moved(dx, dy)?;
        self.signal = self.signal.moved(dx, dy)?;
        self.labels.shift(dx, dy);
        self.area = area;
        Ok(())
    }

    pub fn shrink(&mut self) -> Result<()> {
        self.frame(self.in_box()?.area().ok_or_else(|| error!("There are no live cells in the selection."))?)
    }

    /// Takes the cells in a part of its box for its signal. A part's labels describe that signal, so they go too.
    pub fn mark_signal(&mut self, area: &Rect) -> Result<()> {
        check_area(area)?;
        self.signal = self.cells.inside(area);
        self.cells = self.cells.outside(area);
        self.labels = PieceLabels::default();
        self.shrink()
    }

    /// Runs it on by itself, under the board's rule. Its box grows to hold it.
    pub fn evolve(&mut self, board: &Cells) -> Result<()> {
        let is_on_grid = self.source.is_some() && self.placed()? == self.in_box()?;
        let rule = if is_on_grid { board.rule.clone() } else { board.rule.without_grid() };
        let alone = Cells { rule, ..board.clone() };
        let Rect { x, y, .. } = self.area;
        let next = |cells: &Pattern| alone.next_phase_of(&cells.moved(x, y)?)?.moved(-x, -y);
        let cells = next(&self.cells)?;
        let signal = next(&self.signal)?;
        let have_met = !self.signal.is_empty() && next(&self.with_signal())? != cells.overlaid(&signal);
        self.signal = if have_met { Pattern::default() } else { signal };
        self.cells = cells;
        match self.in_box()?.area() {
            Some(area) if self.source.is_some() => self.frame(self.area.joined_with(&area)),
            Some(area) => self.frame(area),
            None if self.source.is_some() => Ok(()),
            None => Err(error!("These cells would die out in the next generation.")),
        }
    }

    pub fn with_signal(&self) -> Pattern {
        self.cells.overlaid(&self.signal)
    }

    /// The cells where its box is, whether or not that is on the grid.
    fn in_box(&self) -> Result<Pattern> {
        check_area(&self.area)?;
        self.cells.moved(self.area.x, self.area.y)
    }

    /// The cells where they land.
    pub fn placed(&self) -> Result<Pattern> {
        let cells = self.in_box()?;
        let can_lie_astride = self.grid.rect().is_some_and(|grid| {
            self.area.width <= grid.width && self.area.height <= grid.height && grid.shared_with(&self.area).is_some()
        });
        Ok(if can_lie_astride { folded(&cells, &self.grid).unwrap_or(cells) } else { cells })
    }

    /// Its box, widened to the cells that land beyond a joined edge.
    pub fn footprint(&self) -> Result<Rect> {
        Ok(self.placed()?.area().map_or(self.area, |cells| cells.joined_with(&self.area)))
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
        let footprint = self.footprint()?;
        let arrival = match self.blend {
            Blend::Over => Edit::Put { cells: self.placed()?, emptied: None },
            _ => Edit::Put { cells: self.laid_on(&ground)?.inside(&footprint), emptied: Some(footprint) },
        };
        let source = self.source.replace((footprint, ground.inside(&footprint)));
        Ok(match (source, arrival) {
            (Some((area, others)), Edit::Put { cells, emptied: None }) => {
                vec![Edit::Put { cells: others.overlaid(&cells), emptied: Some(area) }]
            }
            (Some((area, others)), arrival) => vec![Edit::Put { cells: others, emptied: Some(area) }, arrival],
            (None, arrival) => vec![arrival],
        })
    }
}

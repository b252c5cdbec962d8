//! Cells on their way to the board, which change nothing until they are put down.

use crate::message::Result;
use crate::pattern::{Pattern, Rect, Symmetry};
use crate::sim::{Edit, check_area};

pub struct Held {
    /// With the top-left corner of their box at the origin.
    pub cells: Pattern,
    /// Where that box hovers.
    pub area: Rect,
    /// The area that the cells leave when they are put down.
    pub source: Option<Rect>,
}

fn moved(pattern: &Pattern, dx: i64, dy: i64) -> Result<Pattern> {
    pattern.translated(&dx.into(), &dy.into())
}

impl Held {
    pub fn lifted(pattern: &Pattern, area: Rect) -> Result<Self> {
        check_area(&area)?;
        Ok(Self { cells: moved(&pattern.inside(&area), -area.x, -area.y)?, area, source: Some(area) })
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
        self.cells = moved(&self.cells.transformed(symmetry), dx, dy)?;
        self.area = area;
        Ok(())
    }

    /// The cells where they hover.
    pub fn placed(&self) -> Result<Pattern> {
        check_area(&self.area)?;
        moved(&self.cells, self.area.x, self.area.y)
    }

    /// The edit that puts them down.
    pub fn edit(&self) -> Result<Edit> {
        Ok(Edit::Put { cells: self.placed()?, emptied: self.source })
    }
}

//! Copying, moving, turning and pasting. Cells on their way are held above the board until they are put down.

use super::Board;
use super::edit::{check_area, check_reach};
use crate::format::{self, Format, Options, PatternFile};
use crate::message::{Message, Result};
use crate::pattern::{Pattern, Rect, Symmetry};
use crate::rule::{Rule, left_out, with_states_of};
use crate::save::{self, Content, Opened, Saved};
use crate::slices::at_once;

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
    fn lifted(pattern: &Pattern, area: Rect) -> Result<Self> {
        check_area(&area)?;
        Ok(Self { cells: moved(&pattern.inside(&area), -area.x, -area.y)?, area, source: Some(area) })
    }

    /// Turns about the middle of the box. Rounding towards zero makes four quarter turns end where they began.
    fn turn(&mut self, symmetry: Symmetry) -> Result<()> {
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

    fn placed(&self) -> Result<Pattern> {
        check_area(&self.area)?;
        moved(&self.cells, self.area.x, self.area.y)
    }
}

/// What pasted text came to.
pub struct Pasted {
    pub area: Rect,
    /// Whether the text names a rule other than the board's.
    pub has_other_rule: bool,
    pub warnings: Vec<Message>,
}

impl Board {
    /// The cells of an area as RLE, without a place or a generation.
    pub(crate) fn copy(&mut self, area: Rect) -> Result<String> {
        let cells = Held::lifted(&self.pattern(), area)?.cells;
        let bounds = cells.bounds().ok_or_else(|| error!("There are no live cells in the selection."))?;
        // With its grid, the copy would be placed and clipped by whoever reads it.
        let rule = self.rule().without_grid();
        let file = PatternFile::new(cells.translated(&-bounds.x, &-bounds.y)?, rule);
        at_once(async |slices| format::write(&file, Format::Rle, slices).await)
    }

    /// Holds the pattern in a text. Gives nothing for what can only be opened: a link, a rule, a vast or empty pattern.
    pub(crate) fn hold(&mut self, source: &[u8]) -> Result<Option<Pasted>> {
        let rule = self.scene.cells()?.setup.rule.clone();
        let options = Options { fallback: Some(rule.clone()), ..Options::default() };
        let loaded = at_once(async |slices| save::open(source.into(), &options, &self.book, slices).await)?;
        let Opened::Saved(Saved { content: Content::Cells(document), view: None }, mut warnings) = loaded else {
            return Ok(None);
        };
        let cells = with_states_of(&document.pattern, &document.rule, &rule, &mut warnings);
        let Some(area) = cells.bounds().and_then(|bounds| bounds.to_rect()).filter(|area| check_area(area).is_ok())
        else {
            return Ok(None);
        };
        self.held = Some(Held { source: None, ..Held::lifted(&cells, area)? });
        Ok(Some(Pasted { area, has_other_rule: document.rule.family != rule.family, warnings }))
    }

    /// Holds the cells of an area, to move them. They stay on the board until they are put down.
    pub(crate) fn lift(&mut self, area: Rect) -> Result<()> {
        self.held = Some(Held::lifted(&self.scene.cells()?.pattern, area)?);
        Ok(())
    }

    fn held(&mut self) -> Result<&mut Held> {
        self.held.as_mut().ok_or_else(|| error!("There is nothing to paste."))
    }

    /// Moves the top-left corner of the held cells.
    pub(crate) fn hover(&mut self, x: i64, y: i64) -> Result<()> {
        check_reach(x, y)?;
        if let Some(held) = &mut self.held {
            held.area = Rect { x, y, ..held.area };
        }
        Ok(())
    }

    pub(crate) fn turn_held(&mut self, symmetry: Symmetry) -> Result<Rect> {
        let held = self.held()?;
        held.turn(symmetry)?;
        Ok(held.area)
    }

    /// Lays the held cells over the board, and warns of any that miss the grid.
    pub(crate) fn put_down(&mut self) -> Result<Vec<Message>> {
        let held = self.held()?;
        let (placed, source) = (held.placed()?, held.source);
        let (rule, mut warnings) = (self.rule(), Vec::new());
        // The rule may have changed since the cells were picked up.
        let kept = rule.grid.clip(&with_states_of(&placed, &Rule::life(), &rule, &mut warnings));
        warnings.extend(left_out(&placed, &kept));
        self.put(kept, source)?;
        self.release();
        Ok(warnings)
    }

    pub(crate) fn release(&mut self) {
        self.held = None;
    }

    /// Turns or flips the cells of an area where they are, and gives the area that they then take.
    pub(crate) fn turn(&mut self, area: Rect, symmetry: Symmetry) -> Result<Rect> {
        let mut held = Held::lifted(&self.pattern(), area)?;
        held.turn(symmetry)?;
        let placed = held.placed()?;
        if self.rule().grid.clip(&placed) != placed {
            return Err(error!("The turned cells would not fit on the grid."));
        }
        self.put(placed, Some(area))?;
        self.selection = Some(held.area);
        Ok(held.area)
    }
}

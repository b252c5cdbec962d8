//! Lines, rectangles and flood fill, with their mirror images.

use super::edit::line;
use super::moment::Cells;
use crate::message::Result;
use crate::pattern::{Pattern, Rect, Symmetry};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use tsify::Tsify;

const MOST_FLOODED: usize = 1_000_000;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Line,
    Rectangle,
    /// All cells of one state that `from` leads to by their sides.
    Flood,
}

/// The images that are drawn along with a shape.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Images {
    None,
    LeftAndRight,
    TopAndBottom,
    BothWays,
    FourTurns,
    TurnsAndMirrors,
}

impl Images {
    /// Each adds an image of all that is drawn so far.
    fn symmetries(self) -> &'static [Symmetry] {
        use Symmetry::{FlipLeftRight, FlipTopBottom, RotateClockwise};
        match self {
            Self::None => &[],
            Self::LeftAndRight => &[FlipLeftRight],
            Self::TopAndBottom => &[FlipTopBottom],
            Self::BothWays => &[FlipLeftRight, FlipTopBottom],
            Self::FourTurns => &[RotateClockwise; 3],
            Self::TurnsAndMirrors => &[RotateClockwise, RotateClockwise, RotateClockwise, FlipLeftRight],
        }
    }
}

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Drawing {
    pub shape: Shape,
    pub from: [i64; 2],
    pub to: [i64; 2],
    pub state: u8,
    pub images: Images,
}

impl Drawing {
    /// A selection bounds a flood, and its middle is the centre of the symmetries. Without one, cell (0, 0) is.
    pub fn cells(&self, board: &Cells, selection: Option<Rect>) -> Result<Pattern> {
        let from @ [left, top] = self.from;
        let to @ [right, bottom] = self.to;
        let state = self.state.max(1);
        let side = |from, to| line(from, to, state, &board.rule);
        let cells = match self.shape {
            Shape::Line => side(from, to)?,
            Shape::Rectangle => {
                let one = [right, top];
                let other = [left, bottom];
                [side(from, one)?, side(one, to)?, side(to, other)?, side(other, from)?].concat()
            }
            Shape::Flood => side(from, from).and_then(|_| flood(board, from, state, selection))?,
        };
        let Rect { x, y, width, height } = selection.unwrap_or(Rect { x: 0, y: 0, width: 1, height: 1 });
        let across = 2 * x + width;
        let down = 2 * y + height;
        let mut cells = Pattern::default().with_cells(&cells);
        for &symmetry in self.images.symmetries() {
            // Cells turn onto cells only about the middle or the corner of one.
            let down_to_turn = down - ((across + down) & 1);
            let (dx, dy) = match symmetry {
                Symmetry::FlipLeftRight => (across, 0),
                Symmetry::FlipTopBottom => (0, down),
                Symmetry::RotateClockwise => ((across + down_to_turn) / 2, (down_to_turn - across) / 2),
                Symmetry::RotateAnticlockwise => ((across - down_to_turn) / 2, (down_to_turn + across) / 2),
            };
            cells = cells.overlaid(&cells.transformed(symmetry).moved(dx, dy)?);
        }
        Ok(board.rule.grid.clip(&cells))
    }
}

fn flood(board: &Cells, [x, y]: [i64; 2], state: u8, selection: Option<Rect>) -> Result<Vec<(i64, i64, u8)>> {
    let old = board.pattern.get(x, y);
    let fences = [selection.filter(|area| area.contains(x, y)), board.rule.grid.rect()];
    let is_open = |x, y| fences.iter().flatten().all(|area| area.contains(x, y)) && board.pattern.get(x, y) == old;
    let mut cells = vec![(x, y, state)];
    let mut seen = FxHashSet::from_iter([(x, y)]);
    let mut done = 0;
    // Beyond the last cell, a flood with no fence would never end.
    let last = board.pattern.area().unwrap_or(Rect { x, y, width: 0, height: 0 });
    while let Some(&(x, y, _)) = cells.get(done) {
        if done > MOST_FLOODED || fences == [None; 2] && !last.contains(x, y) {
            return Err(error!(
                "A flood can fill {0} cells at most. Close the outline, or select an area.",
                MOST_FLOODED
            ));
        }
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if is_open(x, y) && seen.insert((x, y)) {
                cells.push((x, y, state));
            }
        }
        done += 1;
    }
    Ok(cells)
}

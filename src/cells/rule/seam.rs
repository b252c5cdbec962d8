//! How the edges of a bounded grid join.
//!
//! A seam lays a copy of some of the grid's cells just beyond an edge, moved, mirrored or turned. With those ghost
//! cells in place, a kernel needs to know nothing of the grid.

use super::grid::{Grid, Topology};
use crate::pattern::Rect;

/// Takes (x, y), swapped if need be, to (sign.0 × x + shift.0, sign.1 × y + shift.1).
#[derive(Clone, Copy)]
pub struct Motion {
    swaps: bool,
    sign: (i64, i64),
    shift: (i64, i64),
}

impl Motion {
    fn moving(x: i64, y: i64) -> Self {
        Self { swaps: false, sign: (1, 1), shift: (x, y) }
    }

    pub fn is_translation(&self) -> bool {
        !self.swaps && self.sign == (1, 1)
    }

    pub fn apply(&self, x: i64, y: i64) -> (i64, i64) {
        let (x, y) = if self.swaps { (y, x) } else { (x, y) };
        (self.sign.0 * x + self.shift.0, self.sign.1 * y + self.shift.1)
    }

    pub fn image(&self, rect: &Rect) -> Rect {
        let a = self.apply(rect.x, rect.y);
        let b = self.apply(rect.x + rect.width - 1, rect.y + rect.height - 1);
        Rect { x: a.0.min(b.0), y: a.1.min(b.1), width: (a.0 - b.0).abs() + 1, height: (a.1 - b.1).abs() + 1 }
    }

    pub fn inverse(&self) -> Self {
        let sign = if self.swaps { (self.sign.1, self.sign.0) } else { self.sign };
        let linear = Self { swaps: self.swaps, sign, shift: (0, 0) };
        Self { shift: linear.apply(-self.shift.0, -self.shift.1), ..linear }
    }

    /// The same motion, in coordinates that count from one place before it and from another after it.
    pub fn between(&self, from: (i64, i64), to: (i64, i64)) -> Self {
        let (x, y) = self.apply(from.0, from.1);
        Self { shift: (x - to.0, y - to.1), ..*self }
    }
}

pub struct Seam {
    /// The cells of the grid that are copied.
    pub source: Rect,
    pub motion: Motion,
}

impl Grid {
    /// The seams that fill every place within `range` of the grid that stands for a cell.
    pub fn seams(&self, range: i64) -> Vec<Seam> {
        let Some(grid) = self.rect() else { return Vec::new() };
        let seam = |motion: Motion| {
            let ghosts = motion.image(&grid).shared_with(&grid.grown(range))?;
            Some(Seam { source: motion.inverse().image(&ghosts), motion })
        };
        self.copies().into_iter().filter_map(seam).collect()
    }

    /// Where copies of the whole grid lie around it, up to two deep. There are none if no edges are joined.
    pub fn copies(&self) -> Vec<Motion> {
        let places = (0..25).map(|index| (index % 5 - 2, index / 5 - 2)).filter(|&place| place != (0, 0));
        places.filter_map(|(a, b)| self.copy_at(a, b)).collect()
    }

    /// The cell that a place stands for, if it is not beyond a dead edge. It costs by the number of edges crossed.
    pub fn cell_at(&self, mut x: i64, mut y: i64) -> Option<(i64, i64)> {
        let Some(grid) = self.rect() else { return Some((x, y)) };
        let side = |at: i64, start: i64, length: i64| i64::from(at >= start + length) - i64::from(at < start);
        loop {
            let copy = match (side(x, grid.x, grid.width), side(y, grid.y, grid.height)) {
                (0, 0) => return Some((x, y)),
                (0, b) => self.copy_at(0, b)?,
                (a, _) => self.copy_at(a, 0)?,
            };
            (x, y) = copy.inverse().apply(x, y);
        }
    }

    /// What takes the grid to its copy that lies `a` grids to the right and `b` below.
    fn copy_at(&self, a: i64, b: i64) -> Option<Motion> {
        let grid = self.rect()?;
        // These count from the grid's top-left cell.
        let w = i64::from(self.width);
        let h = i64::from(self.height);
        let mirrored = |x: i64, y: i64| Motion { sign: (-1, 1), ..Motion::moving(x + w - 1, y) };
        let flipped = |x: i64, y: i64| Motion { sign: (1, -1), ..Motion::moving(x, y + h - 1) };
        let turned = |sign: (i64, i64), x: i64, y: i64| Motion { swaps: true, sign, shift: (x, y) };
        // On a sphere and a cross-surface, the place diagonally beyond a corner stands for the corner itself.
        let corner = Motion { sign: (-1, -1), ..Motion::moving((a + 1) * w - 1, (b + 1) * h - 1) };
        let motion = match self.topology {
            Topology::Plane | Topology::Framed => return None,
            Topology::Torus { .. } if (w == 0 && a != 0) || (h == 0 && b != 0) => return None,
            Topology::Torus { shift_x, shift_y } => {
                Motion::moving(a * w - b * i64::from(shift_x), b * h - a * i64::from(shift_y))
            }
            Topology::Klein { twists_top_and_bottom, shifted } => match twists_top_and_bottom {
                true if b % 2 != 0 => mirrored(a * w - i64::from(shifted), b * h),
                false if a % 2 != 0 => flipped(a * w, b * h - i64::from(shifted)),
                _ => Motion::moving(a * w, b * h),
            },
            _ if a.abs() > 1 || b.abs() > 1 => return None,
            _ if a != 0 && b != 0 => corner,
            Topology::CrossSurface if a == 0 => mirrored(0, b * h),
            Topology::CrossSurface => flipped(a * w, 0),
            Topology::Sphere if a == 0 => turned((1, -1), 0, (b + 1) * h - 1),
            Topology::Sphere => turned((-1, 1), (a + 1) * w - 1, 0),
        };
        Some(motion.between((-grid.x, -grid.y), (-grid.x, -grid.y)))
    }
}

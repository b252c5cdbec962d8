//! Listing a pattern's cells in reading order.

use super::{Node, Pattern, Square};
use crate::message::Result;

/// A wider band of leaves could not be written as text within the export limit.
const MAX_BAND: usize = 1 << 22;

/// Cells of one state, never 0, from (x, y) rightwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: i64,
    pub y: i64,
    pub length: i64,
    pub state: u8,
}

type Visit<'a> = &'a mut dyn FnMut(Run) -> Result<()>;

impl Pattern {
    /// Visits every longest run, row by row, until `visit` fails. Fails itself for cells beyond 2^62.
    pub fn for_each_run(&self, visit: Visit) -> Result<()> {
        if self.level >= Self::NEAR_LEVEL {
            return Err(too_wide());
        }
        let corner = -1 << (self.level - 1);
        visit_band(&[(corner, &self.root)], self.level, corner, visit)
    }
}

fn too_wide() -> crate::Error {
    error!("The pattern is too large to list cell by cell. Save it as macrocell instead.")
}

/// `band` holds the nodes of one level whose top row is `y`, each with its x, from left to right.
fn visit_band(band: &[(i64, &Node)], level: u32, y: i64, visit: Visit) -> Result<()> {
    if band.is_empty() {
        return Ok(());
    }
    if band.len() > MAX_BAND {
        return Err(too_wide());
    }
    if level == Node::LEAF_LEVEL {
        return (0..32).try_for_each(|row| visit_row(band, y + row, visit));
    }
    let half = 1 << (level - 1);
    let mut halves = Vec::new();
    for (quarters, y) in [(0..2, y), (2..4, y + half)] {
        halves.clear();
        for &(x, node) in band {
            let children = [x, x + half].into_iter().zip(&node.children()[quarters.clone()]);
            halves.extend(children.filter(|(_, child)| !child.is_empty()));
        }
        visit_band(&halves, level - 1, y, visit)?;
    }
    Ok(())
}

fn visit_row(leaves: &[(i64, &Node)], y: i64, visit: Visit) -> Result<()> {
    let row = (y & 31) as usize;
    let mut open: Option<Run> = None;
    for &(left, leaf) in leaves {
        let planes = leaf.planes();
        let mut remaining = planes.iter().fold(0, |cells, plane| cells | plane.row(row));
        while remaining != 0 {
            let start = remaining.trailing_zeros();
            let state = Square::state(planes, start as usize, row);
            let alike = planes.iter().enumerate().fold(u32::MAX, |alike, (bit, plane)| {
                alike & if state >> bit & 1 == 1 { plane.row(row) } else { !plane.row(row) }
            });
            let length = (alike >> start).trailing_ones();
            remaining &= u32::MAX.checked_shl(start + length).unwrap_or(0);
            let next = Run { x: left + i64::from(start), y, length: length.into(), state };
            match &mut open {
                Some(run) if run.state == state && run.x + run.length == next.x => run.length += next.length,
                _ => open.replace(next).map_or(Ok(()), &mut *visit)?,
            }
        }
    }
    open.map_or(Ok(()), visit)
}

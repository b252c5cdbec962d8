//! Listing a pattern's cells in reading order.

use super::node::Node;
use super::square::Square;
use super::tree::Pattern;
use crate::message::Result;

/// A wider band of leaves could not be written as text within the export limit.
const MAX_BAND: usize = 1 << 22;
const LEAVES_IN_A_BATCH: usize = 1024;

/// Cells of one state, never 0, from (x, y) rightwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: i64,
    pub y: i64,
    pub length: i64,
    pub state: u8,
}

impl Pattern {
    /// Visits every longest run, row by row, until `visit` fails. Fails itself for cells beyond 2^62.
    pub fn for_each_run(&self, visit: &mut dyn FnMut(Run) -> Result<()>) -> Result<()> {
        let mut batches = self.run_batches()?;
        while let Some(runs) = batches.next_batch()? {
            runs.iter().try_for_each(|&run| visit(run))?;
        }
        Ok(())
    }

    /// The x, y and state of each cell in reading order, for a pattern that is known to be small and near.
    pub fn cells(&self) -> Vec<(i64, i64, u8)> {
        let mut cells = Vec::new();
        let _ = self.for_each_run(&mut |run| {
            cells.extend((run.x..run.x + run.length).map(|x| (x, run.y, run.state)));
            Ok(())
        });
        cells
    }

    /// The same runs a few at a time, so that the caller can rest.
    pub fn run_batches(&self) -> Result<RunBatches<'_>> {
        if self.level >= Self::NEAR_LEVEL {
            return Err(too_wide());
        }
        let corner = -1 << (self.level - 1);
        let bands = vec![Band { nodes: vec![(corner, &self.root)], level: self.level, y: corner, done: 0 }];
        Ok(RunBatches { pattern: self, bands, runs: Vec::new(), open: None, cells_done: 0 })
    }
}

fn too_wide() -> crate::Error {
    error!("The pattern is too large to list cell by cell. Save it as macrocell instead.")
}

pub struct RunBatches<'a> {
    pattern: &'a Pattern,
    /// What is still to be listed, from the bottom up.
    bands: Vec<Band<'a>>,
    runs: Vec<Run>,
    /// The latest run, which the next leaf may lengthen.
    open: Option<Run>,
    cells_done: u64,
}

/// The nodes of one level in one row of such nodes, each with its x, from left to right.
struct Band<'a> {
    nodes: Vec<(i64, &'a Node)>,
    level: u32,
    /// The top row; in a band of leaves, the row that is being listed, and how many leaves have given their part of it.
    y: i64,
    done: usize,
}

impl Band<'_> {
    /// The upper half, 0, or the lower one, 1.
    fn half(&self, which: usize) -> Self {
        let side = 1 << (self.level - 1);
        let mut nodes = Vec::new();
        for &(x, node) in &self.nodes {
            let children = [x, x + side].into_iter().zip(&node.children()[2 * which..]);
            nodes.extend(children.filter(|(_, child)| !child.is_empty()));
        }
        Self { nodes, level: self.level - 1, y: self.y + side * which as i64, done: 0 }
    }
}

impl RunBatches<'_> {
    /// The runs that a little work brings, which may be none, or `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<&mut [Run]>> {
        if self.bands.is_empty() {
            return Ok(None);
        }
        self.runs.clear();
        let mut work = 0;
        while work < LEAVES_IN_A_BATCH
            && let Some(mut band) = self.bands.pop()
        {
            if band.nodes.len() > MAX_BAND {
                return Err(too_wide());
            }
            if band.level > Node::LEAF_LEVEL {
                work += band.nodes.len();
                self.bands.extend([band.half(1), band.half(0)].into_iter().filter(|half| !half.nodes.is_empty()));
                continue;
            }
            for &(left, leaf) in band.nodes[band.done..].iter().take(LEAVES_IN_A_BATCH) {
                self.list_row(leaf.planes(), left, band.y);
                work += 1;
                band.done += 1;
            }
            if band.done == band.nodes.len() {
                self.runs.extend(self.open.take());
                band.y += 1;
                band.done = 0;
                if band.y % 32 == 0 {
                    continue;
                }
            }
            self.bands.push(band);
        }
        self.cells_done += self.runs.iter().map(|run| run.length as u64).sum::<u64>();
        Ok(Some(&mut self.runs))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pattern.share_of(self.cells_done)
    }

    fn list_row(&mut self, planes: &[Square], left: i64, y: i64) {
        let row = (y & 31) as usize;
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
            match &mut self.open {
                Some(run) if run.state == state && run.x + run.length == next.x => run.length += next.length,
                Some(run) => self.runs.push(std::mem::replace(run, next)),
                None => self.open = Some(next),
            }
        }
    }
}

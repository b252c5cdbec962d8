//! What comes through a window of the board, and when.

use crate::analysis::{INFLUENCE, clusters};
use crate::engine::Options;
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::sim::{Cells, Sim};
use crate::slices::Slices;

const LONGEST_WAIT: usize = 2000;

pub struct Traffic {
    window: Rect,
    frames: Vec<Pattern>,
    /// For each cell of the window, the first of the frames in which it is alive.
    first_alive: Vec<usize>,
}

impl Traffic {
    /// Until what comes first has had time to cross the window.
    pub async fn watch(board: &Cells, window: Rect, options: Options, slices: &Slices) -> Result<Self> {
        let first_alive = vec![usize::MAX; (window.width * window.height) as usize];
        let mut traffic = Self { window, frames: Vec::new(), first_alive };
        let mut end = LONGEST_WAIT;
        let mut sim = Sim::beside(board, board.pattern.clone(), options);
        while traffic.frames.len() < end {
            let now = traffic.frames.len();
            let frame = sim.pattern_after(now.min(1) as u32, slices).await?.inside(&window);
            for (x, y, _) in frame.cells() {
                if let Some(index) = traffic.index_of(x, y) {
                    traffic.first_alive[index] = traffic.first_alive[index].min(now);
                }
            }
            if traffic.frames.first().is_some_and(|first| *first != frame) {
                end = end.min(now + 5 * window.width as usize);
            }
            traffic.frames.push(frame);
        }
        Ok(traffic)
    }

    fn index_of(&self, x: i64, y: i64) -> Option<usize> {
        let Rect { x: left, y: top, width, .. } = self.window;
        self.window.contains(x, y).then(|| ((y - top) * width + x - left) as usize)
    }

    /// When something first comes to these cells, which count from a corner.
    pub fn first_visit(&self, cells: &[(i64, i64, u8)], [left, top]: [i64; 2]) -> Option<usize> {
        let times = cells.iter().filter_map(|&(x, y, _)| Some(self.first_alive[self.index_of(left + x, top + y)?]));
        times.min().filter(|&time| time < self.frames.len())
    }

    /// How long after a visitor the same cells are in its place again. It counts from a corner.
    pub fn time_to_next(&self, time: usize, visitor: &Pattern, [x, y]: [i64; 2]) -> Result<Option<u32>> {
        let cells = visitor.moved(x, y)?;
        let next = self.frames[time + 1..].iter().position(|frame| cells.without(frame).is_empty());
        Ok(next.map(|later| later as u32 + 1))
    }

    /// The clusters that touch those cells at a time, counted from the same corner.
    pub fn visitor(&self, time: usize, cells: &Pattern, [x, y]: [i64; 2]) -> Result<Pattern> {
        let around = cells.area().map_or(self.window, |area| Rect { x: x + area.x, y: y + area.y, ..area }.grown(6));
        let near = clusters(&self.frames[time].inside(&around).moved(-x, -y)?, INFLUENCE);
        let touching = near.iter().filter(|cluster| !cluster.within(cells).is_empty());
        Ok(touching.fold(Pattern::default(), |all, cluster| all.overlaid(cluster)))
    }
}

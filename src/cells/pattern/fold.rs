//! A walk over the distinct nodes of a pattern, children first, that can rest.

use super::node::Node;
use super::tree::Pattern;
use crate::message::Result;
use crate::slices::Slices;
use rustc_hash::FxHashMap;

/// Makes a node's value from the node, its level and the values of its children, which are 0 for a leaf.
pub type Combine<'a, 'b> = &'b mut dyn FnMut(&'a Node, u32, [u32; 4]) -> Result<u32>;

const STEPS_BETWEEN_RESTS: u32 = 1024;

/// A node on the way from the root, with the values of the children that are done.
struct Waiting<'a> {
    node: &'a Node,
    values: [u32; 4],
    done: usize,
}

impl Pattern {
    /// The root's value. A node that is in several places is combined once, and the empty one has the value 0.
    pub async fn fold<'a>(&'a self, slices: &Slices, combine: Combine<'a, '_>) -> Result<u32> {
        let waiting =
            |node: &'a Node| Waiting { node, values: [0; 4], done: if node.planes().is_empty() { 0 } else { 4 } };
        let mut path = Vec::from_iter((!self.is_empty()).then(|| waiting(&self.root)));
        let mut known = FxHashMap::default();
        let mut value = 0;
        let mut cells_done = 0u64;
        let mut steps = 0u32;
        while let Some(&Waiting { node, values, done }) = path.last() {
            if let Some(child) = node.children().get(done) {
                match child.is_shared().then(|| known.get(&child.id())).flatten() {
                    Some(&seen) => (value, cells_done) = (seen, cells_done.saturating_add(child.population())),
                    None if child.is_empty() => value = 0,
                    None => {
                        path.push(waiting(child));
                        continue;
                    }
                }
            } else {
                path.pop();
                value = combine(node, self.level - path.len() as u32, values)?;
                if node.is_shared() {
                    known.insert(node.id(), value);
                }
                if !node.planes().is_empty() {
                    cells_done = cells_done.saturating_add(node.population());
                }
            }
            if let Some(parent) = path.last_mut() {
                parent.values[parent.done] = value;
                parent.done += 1;
            }
            steps = (steps + 1) % STEPS_BETWEEN_RESTS;
            if steps == 0 {
                slices.rest(self.share_of(cells_done)).await;
            }
        }
        Ok(value)
    }

    /// The progress of a walk that has passed so many cells.
    pub(super) fn share_of(&self, cells: u64) -> f64 {
        cells as f64 / self.root.population().max(1) as f64
    }
}

//! The two ways to go through a pattern for writing: its runs in reading order, and its distinct nodes.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::MIB;
use super::draft::near;
use crate::message::{Error, Result};
use crate::pattern::{Node, Pattern, Run, Square};

pub const LONGEST_TEXT: usize = 256 * MIB;
/// A tree that is being read may take this much memory.
const LARGEST_TREE: usize = 512 * MIB;

pub fn too_long() -> Error {
    error!(
        "The pattern is too large for this format: the text would pass the limit of 256 MiB. Save it as macrocell instead."
    )
}

/// A pattern's box, and its runs counted from the corner of that box.
pub struct Listing {
    pub x: BigInt,
    pub y: BigInt,
    pub width: i64,
    pub height: i64,
    pattern: Pattern,
    corner: (i64, i64),
}

impl Listing {
    pub fn of(pattern: &Pattern) -> Result<Self> {
        let Some(bounds) = pattern.bounds() else {
            return Ok(Self {
                x: BigInt::ZERO,
                y: BigInt::ZERO,
                width: 0,
                height: 0,
                pattern: pattern.clone(),
                corner: (0, 0),
            });
        };
        let (width, height) = near(&bounds.width)
            .zip(near(&bounds.height))
            .ok_or_else(|| error!("The cells are more than 2^61 apart, which only a macrocell file can hold."))?;
        if least_text(pattern.root(), &mut FxHashMap::default()) > LONGEST_TEXT {
            return Err(too_long());
        }
        let (pattern, corner) = match bounds.to_rect() {
            Some(rect) => (pattern.clone(), (rect.x, rect.y)),
            None => (pattern.translated(&-&bounds.x, &-&bounds.y)?, (0, 0)),
        };
        Ok(Self { x: bounds.x, y: bounds.y, width, height, pattern, corner })
    }

    pub fn for_each_run(&self, visit: &mut dyn FnMut(Run) -> Result<()>) -> Result<()> {
        self.pattern.for_each_run(&mut |run| visit(Run { x: run.x - self.corner.0, y: run.y - self.corner.1, ..run }))
    }
}

/// About the fewest bytes in which any list could hold these cells, so that a hopeless export is refused at once.
fn least_text(node: &Node, known: &mut FxHashMap<usize, u32>) -> usize {
    const LEAF_COST: u32 = 16;
    if node.is_empty() {
        return 0;
    }
    if !node.planes().is_empty() {
        let cells = Square::occupied(node.planes());
        let edges = (0..Square::SIDE).map(|y| ((cells.row(y) ^ cells.row(y) >> 1) << 1).count_ones());
        return edges.sum::<u32>().max(LEAF_COST) as usize;
    }
    if let Some(&bytes) = known.get(&node.id()) {
        return bytes as usize;
    }
    let bytes = node.children().iter().map(|child| least_text(child, known)).sum::<usize>().min(LONGEST_TEXT + 1);
    known.insert(node.id(), bytes as u32);
    bytes
}

/// Numbers the distinct nodes of a tree from 1, children first. The empty node is 0.
#[derive(Default)]
pub struct Numbering {
    by_id: FxHashMap<usize, u32>,
    by_content: FxHashMap<Vec<u8>, u32>,
}

/// Writes the nodes that a [`Numbering`] comes across.
pub trait NodeWriter {
    fn numbering(&mut self) -> &mut Numbering;
    fn leaf(&mut self, planes: &[Square]) -> u32;
    fn branch(&mut self, level: u32, children: [u32; 4]) -> u32;
}

impl Numbering {
    /// The number for a node's description, and whether it is new.
    pub fn intern(&mut self, content: &[u8]) -> (u32, bool) {
        if let Some(&number) = self.by_content.get(content) {
            return (number, false);
        }
        let number = self.by_content.len() as u32 + 1;
        self.by_content.insert(content.to_vec(), number);
        (number, true)
    }

    pub fn walk(node: &Node, level: u32, writer: &mut dyn NodeWriter) -> u32 {
        if node.is_empty() {
            return 0;
        }
        if let Some(&number) = writer.numbering().by_id.get(&node.id()) {
            return number;
        }
        let number = if level == Node::LEAF_LEVEL {
            writer.leaf(node.planes())
        } else {
            let mut children = [0; 4];
            for (number, child) in children.iter_mut().zip(node.children()) {
                *number = Self::walk(child, level - 1, writer);
            }
            writer.branch(level, children)
        };
        if node.is_shared() {
            writer.numbering().by_id.insert(node.id(), number);
        }
        number
    }
}

/// Counts the memory of a tree that is being read, for a few bytes of input can describe a large node.
#[derive(Default)]
pub struct Allowance(usize);

impl Allowance {
    pub fn spend(&mut self, node: &Node) -> Result<()> {
        self.0 += node.own_bytes() + 48;
        if self.0 > LARGEST_TREE {
            Err(error!("The pattern has so many nodes that it exceeds the memory limit."))
        } else {
            Ok(())
        }
    }
}

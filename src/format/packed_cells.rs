//! The two forms in which links and saves hold cells. Runs suit a small pattern; the tree suits a dense or regular one.
//!
//! Runs: the corner, then for each run the rows skipped, the cells skipped, the length less one and the state.
//! Tree: the distinct nodes, children first. A branch is 0 and how far back each child is, or 0 for an empty one. A leaf
//! is its count of planes; for each plane, a byte for each eight rows that tells which have cells; and for each such
//! row, a byte that tells which of its four bytes follow.

use super::listing::{Allowance, Listing, NodeWriter, Numbering};
use super::packing::{Packer, Unpacker, damaged};
use super::zlib::deflate;
use crate::message::Result;
use crate::pattern::{Builder, Node, Pattern, Square};
use crate::slices::Slices;

const RUNS: u8 = 0;
const TREE: u8 = 1;
/// With more cells the tree is nearly always smaller, and always quicker.
const MOST_CELLS_AS_RUNS: u64 = 50_000;

/// Quick to make, for saves.
pub async fn pack_cells(pattern: &Pattern, _slices: &Slices) -> Vec<u8> {
    const MOST_CELLS_AS_QUICK_RUNS: u64 = 1000;
    let is_small = pattern.root().population() <= MOST_CELLS_AS_QUICK_RUNS;
    is_small.then(|| as_runs(pattern)).flatten().unwrap_or_else(|| as_tree(pattern))
}

/// Whichever form deflates smaller, for links.
pub async fn pack_cells_tightly(pattern: &Pattern, slices: &Slices) -> Vec<u8> {
    let tree = as_tree(pattern);
    let Some(runs) = as_runs(pattern) else { return tree };
    if deflate(&runs, slices).await.len() <= deflate(&tree, slices).await.len() { runs } else { tree }
}

fn as_runs(pattern: &Pattern) -> Option<Vec<u8>> {
    let listing = (pattern.root().population() <= MOST_CELLS_AS_RUNS).then(|| Listing::of(pattern))?.ok()?;
    let mut packer = Packer(vec![RUNS]);
    packer.big(&listing.x).big(&listing.y);
    let (mut x, mut y) = (0, 0);
    let listed = listing.for_each_run(&mut |run| {
        packer.number((run.y - y) as u64).number(if run.y == y { run.x - x } else { run.x } as u64);
        packer.number(run.length as u64 - 1).byte(run.state);
        (x, y) = (run.x + run.length, run.y);
        Ok(())
    });
    listed.ok().map(|()| packer.finish())
}

fn as_tree(pattern: &Pattern) -> Vec<u8> {
    let mut writer = TreeWriter { packer: Packer(vec![TREE]), numbering: Numbering::default() };
    Numbering::walk(pattern.root(), pattern.level(), &mut writer);
    writer.packer.finish()
}

struct TreeWriter {
    packer: Packer,
    numbering: Numbering,
}

/// A bit for each value that is not 0, lowest first.
fn presence(values: impl DoubleEndedIterator<Item = u32>) -> u8 {
    values.rev().fold(0, |bits, value| bits << 1 | u8::from(value != 0))
}

impl NodeWriter for TreeWriter {
    fn numbering(&mut self) -> &mut Numbering {
        &mut self.numbering
    }

    fn leaf(&mut self, planes: &[Square]) -> u32 {
        let out = &mut self.packer.0;
        let start = out.len();
        out.push(planes.len() as u8);
        for plane in planes {
            for top in [0, 8, 16, 24] {
                let rows = (top..top + 8).map(|y| plane.row(y));
                out.push(presence(rows.clone()));
                for bytes in rows.filter(|&row| row != 0).map(u32::to_le_bytes) {
                    out.push(presence(bytes.into_iter().map(u32::from)));
                    out.extend(bytes.into_iter().filter(|&byte| byte != 0));
                }
            }
        }
        let (number, is_new) = self.numbering.intern(&out[start..]);
        if !is_new {
            out.truncate(start);
        }
        number
    }

    fn branch(&mut self, _: u32, children: [u32; 4]) -> u32 {
        let [nw, ne, sw, se] = children;
        let (number, is_new) = self.numbering.intern(bytemuck::cast_slice(&[0, nw, ne, sw, se]));
        if is_new {
            self.packer.0.push(0);
            for child in children {
                self.packer.number(if child == 0 { 0 } else { (number - child).into() });
            }
        }
        number
    }
}

/// Reads either form, which takes up all of `bytes`.
pub async fn unpack_cells(bytes: &[u8], _slices: &Slices) -> Result<Pattern> {
    let from = &mut Unpacker(bytes);
    match from.byte()? {
        RUNS => read_runs(from),
        TREE => read_tree(from),
        _ => Err(damaged()),
    }
}

fn read_runs(from: &mut Unpacker) -> Result<Pattern> {
    const FURTHEST: u64 = 1 << 61;
    let corner = (from.big()?, from.big()?);
    let mut cells = Builder::new();
    let (mut x, mut y, mut population) = (0, 0, 0);
    while !from.0.is_empty() {
        let rows = from.number_up_to(FURTHEST - y)?;
        (x, y) = (if rows == 0 { x } else { 0 }, y + rows);
        x += from.number_up_to(FURTHEST.saturating_sub(x))?;
        let length = from.number_up_to(MOST_CELLS_AS_RUNS)? + 1;
        population += length;
        if population > MOST_CELLS_AS_RUNS {
            return Err(damaged());
        }
        cells.run(x as i64, y as i64, length as i64, from.byte()?)?;
        x += length;
    }
    cells.finish().translated(&corner.0, &corner.1)
}

fn read_tree(from: &mut Unpacker) -> Result<Pattern> {
    let mut nodes: Vec<(u32, Node)> = Vec::new();
    let mut allowance = Allowance::default();
    while !from.0.is_empty() {
        let (level, node) = match from.number_up_to(8)? as usize {
            0 => read_branch(from, &nodes)?,
            planes => (Node::LEAF_LEVEL, read_leaf(from, planes)?),
        };
        allowance.spend(&node)?;
        nodes.push((level, node));
    }
    match nodes.pop() {
        None => Ok(Pattern::default()),
        Some((Node::LEAF_LEVEL, _)) => Err(damaged()),
        Some((level, root)) => Pattern::from_root(level, root),
    }
}

fn read_branch(from: &mut Unpacker, nodes: &[(u32, Node)]) -> Result<(u32, Node)> {
    let (mut children, mut level) = ([Node::EMPTY; 4], None);
    for child in &mut children {
        let distance = from.number_up_to(nodes.len() as u64)? as usize;
        if let Some((child_level, node)) = nodes.get(nodes.len() - distance) {
            if *level.get_or_insert(child_level + 1) != child_level + 1 {
                return Err(damaged());
            }
            *child = node.clone();
        }
    }
    Ok((level.filter(|&level| level <= Pattern::MAX_LEVEL).ok_or_else(damaged)?, Node::branch(children)))
}

fn read_leaf(from: &mut Unpacker, planes: usize) -> Result<Node> {
    let planes = &mut [Square::EMPTY; 8][..planes];
    let present = |bits: u8, count: usize| (0..count).filter(move |index| bits >> index & 1 == 1);
    for plane in planes.iter_mut() {
        for top in [0, 8, 16, 24] {
            for y in present(from.byte()?, 8) {
                for byte in present(from.byte()?, 4) {
                    *plane.row_mut(top + y) |= u32::from(from.byte()?) << (8 * byte);
                }
            }
        }
    }
    Ok(Node::leaf(planes))
}

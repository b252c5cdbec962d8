//! The two forms in which links and saves hold cells. Runs suit a small pattern; the tree suits a dense or regular one.
//!
//! Runs: the corner, then for each run the rows skipped, the cells skipped, the length less one and the state.
//! Tree: the distinct nodes, children first. A branch is 0 and how far back each child is, or 0 for an empty one. A leaf
//! is its count of planes; for each plane, a byte for each eight rows that tells which have cells; and for each such
//! row, a byte that tells which of its four bytes follow.

use num_bigint::BigInt;

use super::limits::MemoryBudget;
use super::listing::Listing;
use super::numbering::{Description, Numbering};
use super::packing::{Packer, Unpacker, damaged};
use super::zlib::deflate;
use crate::message::Result;
use crate::numbers::near;
use crate::pattern::{Builder, Node, Pattern, Square};
use crate::slices::Slices;

const RUNS: u8 = 0;
const TREE: u8 = 1;
/// With more cells the tree is nearly always smaller, and always quicker.
const MOST_CELLS_AS_RUNS: u64 = 50_000;
const MOST_CELLS_AS_QUICK_RUNS: u64 = 1000;
const NODES_BETWEEN_RESTS: usize = 1024;

/// Quick to make, for saves.
pub async fn pack_cells(pattern: &Pattern, slices: &Slices) -> Vec<u8> {
    if pattern.root().population() <= MOST_CELLS_AS_QUICK_RUNS
        && let Ok(runs) = as_runs(pattern, slices).await
    {
        return runs;
    }
    as_tree(pattern, slices).await.packer.0
}

/// Whichever form deflates smaller, for links.
pub async fn pack_cells_tightly(pattern: &Pattern, slices: &Slices) -> Vec<u8> {
    if pattern.root().population() > MOST_CELLS_AS_RUNS {
        return as_tree(pattern, slices).await.packer.0;
    }
    let tree = as_tree(pattern, &slices.part(0.0, 0.4)).await.packer.0;
    let Ok(runs) = as_runs(pattern, &slices.part(0.4, 0.7)).await else { return tree };
    let deflated_runs = deflate(&runs, &slices.part(0.7, 0.8)).await;
    if deflated_runs.len() <= deflate(&tree, &slices.part(0.8, 1.0)).await.len() { runs } else { tree }
}

/// Whether the packed cells would fit in memory again.
pub async fn can_be_unpacked(pattern: &Pattern, slices: &Slices) -> bool {
    // Packing merges equal nodes, so only a pattern that is too large as it stands need be packed to tell.
    let mut budget = MemoryBudget::default();
    let fits = pattern
        .fold(&slices.part(0.0, 0.1), &mut |node, _, _| budget.spend(node.own_bytes()).map(|()| 0))
        .await
        .is_ok();
    fits || as_tree(pattern, &slices.part(0.1, 1.0)).await.node_bytes <= Pattern::MAX_BYTES
}

async fn as_runs(pattern: &Pattern, slices: &Slices) -> Result<Vec<u8>> {
    let listing = Listing::of(pattern, slices).await?;
    let mut packer = Packer(vec![RUNS]);
    packer.big(&listing.x).big(&listing.y);
    let mut runs = listing.runs(slices)?;
    let mut x = 0;
    let mut y = 0;
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            packer.number((run.y - y) as u64).number(if run.y == y { run.x - x } else { run.x } as u64);
            packer.number(run.length as u64 - 1).byte(run.state);
            x = run.x + run.length;
            y = run.y;
        }
    }
    Ok(packer.finish())
}

struct PackedTree {
    packer: Packer,
    /// The memory that the nodes will take once they are unpacked.
    node_bytes: usize,
}

async fn as_tree<'a>(pattern: &'a Pattern, slices: &Slices) -> PackedTree {
    let mut tree = PackedTree { packer: Packer(vec![TREE]), node_bytes: 0 };
    let mut numbering = Numbering::default();
    let mut pack = |node: &'a Node, _, children: [u32; 4]| {
        let (number, is_new) = numbering.number(match node.planes() {
            [] => Description::Children(children),
            planes => Description::Leaf(bytemuck::cast_slice(planes)),
        });
        if is_new {
            tree.node_bytes += node.own_bytes();
            pack_node(
                &mut tree.packer,
                node.planes(),
                children.map(|child| if child == 0 { 0 } else { number - child }),
            );
        }
        Ok(number)
    };
    let _ = pattern.fold(slices, &mut pack).await;
    tree
}

fn pack_node(packer: &mut Packer, planes: &[Square], distances: [u32; 4]) {
    packer.byte(planes.len() as u8);
    if planes.is_empty() {
        for distance in distances {
            packer.number(distance.into());
        }
    }
    for plane in planes {
        for top in [0, 8, 16, 24] {
            let rows = (top..top + 8).map(|y| plane.row(y));
            packer.byte(presence(rows.clone()));
            for bytes in rows.filter(|&row| row != 0).map(u32::to_le_bytes) {
                packer.byte(presence(bytes.into_iter().map(u32::from)));
                packer.0.extend(bytes.into_iter().filter(|&byte| byte != 0));
            }
        }
    }
}

/// A bit for each value that is not 0, lowest first.
fn presence(values: impl DoubleEndedIterator<Item = u32>) -> u8 {
    values.rev().fold(0, |bits, value| bits << 1 | u8::from(value != 0))
}

/// Reads either form, which takes up all of `bytes`.
pub async fn unpack_cells(bytes: &[u8], slices: &Slices) -> Result<Pattern> {
    let from = &mut Unpacker(bytes);
    match from.byte()? {
        RUNS => read_runs(from, slices).await,
        TREE => read_tree(from, slices).await,
        _ => Err(damaged()),
    }
}

async fn read_runs(from: &mut Unpacker<'_>, slices: &Slices) -> Result<Pattern> {
    const FURTHEST: u64 = 1 << 61;
    let corner = (from.big()?, from.big()?);
    // Cells that can be built in their place need not be moved there.
    let (left, top) = near(&corner.0).zip(near(&corner.1)).unwrap_or_default();
    let mut cells = Builder::new();
    let mut x = 0;
    let mut y = 0;
    let mut population = 0;
    while !from.0.is_empty() {
        let rows = from.number_up_to(FURTHEST - y)?;
        x = if rows == 0 { x } else { 0 };
        y += rows;
        x += from.number_up_to(FURTHEST.saturating_sub(x))?;
        let length = from.number_up_to(MOST_CELLS_AS_RUNS)? + 1;
        population += length;
        if population > MOST_CELLS_AS_RUNS {
            return Err(damaged());
        }
        cells.run(left + x as i64, top + y as i64, length as i64, from.byte()?)?;
        x += length;
    }
    let pattern = cells.finish_in_slices(&slices.part(0.0, 0.5)).await?;
    pattern
        .translated_in_slices(&(corner.0 - BigInt::from(left)), &(corner.1 - BigInt::from(top)), &slices.part(0.5, 1.0))
        .await
}

async fn read_tree(from: &mut Unpacker<'_>, slices: &Slices) -> Result<Pattern> {
    let mut nodes: Vec<(u32, Node)> = Vec::new();
    let mut budget = MemoryBudget::default();
    let length = from.0.len();
    while !from.0.is_empty() {
        let (level, node) = match from.number_up_to(8)? as usize {
            0 => read_branch(from, &nodes)?,
            planes => (Node::LEAF_LEVEL, read_leaf(from, planes)?),
        };
        // No writer lists a node without cells, and those would cost nothing of the budget.
        if node.is_empty() {
            return Err(damaged());
        }
        budget.spend(node.own_bytes())?;
        nodes.push((level, node));
        if nodes.len().is_multiple_of(NODES_BETWEEN_RESTS) {
            slices.rest(1.0 - from.0.len() as f64 / length as f64).await;
        }
    }
    match nodes.pop() {
        None => Ok(Pattern::default()),
        Some((Node::LEAF_LEVEL, _)) => Err(damaged()),
        Some((level, root)) => Pattern::from_root(level, root),
    }
}

fn read_branch(from: &mut Unpacker, nodes: &[(u32, Node)]) -> Result<(u32, Node)> {
    let mut children = [Node::EMPTY; 4];
    let mut level = None;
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

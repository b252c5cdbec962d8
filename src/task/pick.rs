//! Finding the object that a person has clicked on.

use crate::analysis::{INFLUENCE, clusters_on, unfolded};
use crate::format::{self, Loaded};
use crate::message::Result;
use crate::pattern::{Pattern, Rect, Symmetry};
use crate::rule::{Grid, RuleBook};
use crate::sim::{Cells, Piece, check_reach};
use crate::slices::Slices;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use tsify::Tsify;

/// How far around the click it looks.
const SIGHT: i64 = 150;
/// It looks less far where there are more cells than `MOST_CELLS`.
const CROWDED_SIGHT: i64 = 40;
const MOST_CELLS: u64 = 5000;
/// A gun or a shuttle meets all its parts within about this time.
const TRACED_GENERATIONS: u32 = 46;

#[derive(Deserialize, Tsify)]
pub struct Click {
    pub cell: [i64; 2],
    /// Objects whose pieces never touch by themselves, such as a Snark, can only be known by sight.
    pub parts: Vec<KnownPart>,
}

#[derive(Deserialize, Tsify)]
pub struct KnownPart {
    pub rle: String,
    /// The box of the cells that only show what it receives.
    pub signal: Rect,
}

/// A spaceship is an object by itself. Other cells belong together if they come near each other as they run, or if
/// they make up a known part.
pub async fn pick(board: Cells, click: Click, slices: &Slices) -> Result<Option<Piece>> {
    let [x, y] = click.cell;
    check_reach(x, y)?;
    let grid = board.rule.grid;
    let cell = Rect { x, y, width: 1, height: 1 };
    let mut near = within_sight(&board.pattern, cell.grown(SIGHT), &grid);
    if near.root().population() > MOST_CELLS {
        near = within_sight(&board.pattern, cell.grown(CROWDED_SIGHT), &grid);
    }
    // A click may miss by one cell.
    let Some(aim) = [0, 1].map(|miss| near.inside(&cell.grown(miss))).into_iter().find(|aim| !aim.is_empty()) else {
        return Ok(None);
    };

    let plane = Cells { rule: board.rule.without_grid(), ..board.clone() };
    let mut rest = near.clone();
    for cluster in clusters_on(&grid, &near, INFLUENCE) {
        if plane.is_ship(&in_one_piece(&cluster, &grid, slices).await) {
            if overlap(&cluster, &aim) {
                return piece_of(&cluster, &aim, &board, slices).await;
            }
            rest = rest.without(&cluster);
        }
        slices.pause().await;
    }

    let mut trace = rest.clone();
    let mut phase = rest.clone();
    for _ in 0..TRACED_GENERATIONS {
        phase = within_sight(&board.next_phase_of(&phase).unwrap_or_default(), cell.grown(SIGHT), &grid);
        trace = trace.overlaid(&phase);
        slices.pause().await;
    }
    let groups = clusters_on(&grid, &trace, INFLUENCE);
    let Some(clicked) = groups.iter().find(|group| overlap(group, &aim)) else { return Ok(None) };
    let part = largest_part(&click.parts, clicked, &trace, &grid, slices).await?;
    let members = groups.iter().filter(|group| *group == clicked || overlap(group, &part));
    let object = members.fold(Pattern::default(), |all, group| all.overlaid(&rest.within(group)));
    piece_of(&object, &aim, &board, slices).await
}

fn overlap(one: &Pattern, other: &Pattern) -> bool {
    !one.within(other).is_empty()
}

/// The cells in an area, and those that it reaches across joined edges.
fn within_sight(pattern: &Pattern, area: Rect, grid: &Grid) -> Pattern {
    let beyond = grid.copies().into_iter().map(|copy| pattern.inside(&copy.inverse().image(&area)));
    beyond.fold(pattern.inside(&area), |all, cells| all.overlaid(&cells))
}

/// Cells that lie astride a joined edge, brought together. Any others stay as they are.
async fn in_one_piece(cells: &Pattern, grid: &Grid, slices: &Slices) -> Pattern {
    let size = |cells: &Pattern| cells.area().map_or(0, |area| area.width.saturating_mul(area.height));
    match unfolded(cells, grid, slices).await {
        // Two ends of a wide object may be near each other across an edge, but joining them there saves little.
        Some(whole) if size(&whole) <= size(cells) / 3 * 2 => whole,
        _ => cells.clone(),
    }
}

/// The cells of the largest known part, in any turn, that lies wholly in the trace and overlaps the clicked group.
async fn largest_part(
    parts: &[KnownPart],
    clicked: &Pattern,
    trace: &Pattern,
    grid: &Grid,
    slices: &Slices,
) -> Result<Pattern> {
    let places_of = |cells: &Pattern| cells.cells().into_iter().map(|(x, y, _)| (x, y)).collect::<FxHashSet<_>>();
    let traced = places_of(trace);
    let clicked = places_of(clicked);
    let mut largest = Vec::new();
    for part in parts {
        let read = format::read(part.rle.clone().into(), &Default::default(), &RuleBook::default(), slices).await?;
        let Loaded::Pattern(file, ..) = read else { continue };
        let mut body = file.pattern.outside(&part.signal);
        for symmetry in Symmetry::THROUGH_ALL_TURNS {
            body = body.transformed(symmetry);
            let cells = body.cells();
            let Some(&(first_x, first_y, _)) = cells.first() else { break };
            for &(left, top) in &traced {
                let place = |&(x, y, _): &(i64, i64, u8)| grid.cell_at(left + x - first_x, top + y - first_y);
                let found: Option<Vec<_>> =
                    cells.iter().map(|cell| place(cell).filter(|at| traced.contains(at))).collect();
                if let Some(found) = found
                    && found.len() > largest.len()
                    && found.iter().any(|at| clicked.contains(at))
                {
                    largest = found;
                }
            }
            slices.pause().await;
        }
    }
    let cells: Vec<_> = largest.into_iter().map(|(x, y)| (x, y, 1)).collect();
    Ok(Pattern::default().with_cells(&cells))
}

/// An object astride an edge gets a box that overhangs the grid, on the side that was clicked.
async fn piece_of(object: &Pattern, aim: &Pattern, board: &Cells, slices: &Slices) -> Result<Option<Piece>> {
    let grid = board.rule.grid;
    let mut whole = in_one_piece(object, &grid, slices).await;
    if !overlap(&whole, aim) {
        let cells = whole.cells();
        let mut images = grid.copies().into_iter().map(|copy| {
            let moved = cells.iter().map(|&(x, y, state)| {
                let (x, y) = copy.inverse().apply(x, y);
                (x, y, state)
            });
            Pattern::default().with_cells(&moved.collect::<Vec<_>>())
        });
        whole = images.find(|image| overlap(image, aim)).unwrap_or(whole);
    }
    let (Some(area), Some(footprint)) = (whole.area(), object.area()) else { return Ok(None) };
    let source = Some((footprint, board.pattern.inside(&footprint).without(object)));
    let piece = Piece { source: source.clone(), grid, ..Piece::lifted(&whole, area)? };
    if piece.placed()? == *object {
        return Ok(Some(piece));
    }
    // Around the corner of a sphere or a cross-surface, the cells cannot be laid out flat.
    Ok(Some(Piece { source, grid, ..Piece::lifted(object, footprint)? }))
}

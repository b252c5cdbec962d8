//! Taking cells off a grid with joined edges so that what lies astride an edge is in one piece, and putting them back.

use crate::pattern::Pattern;
use crate::rule::Grid;
use crate::slices::Slices;

/// Unfolding costs the square of the number of cells.
const MAX_UNFOLDED: u64 = 4096;
const MAX_FOLDED: u64 = 50_000;

type Cell = (i64, i64, u8);

/// One of the places that stand for a cell.
struct Image {
    place: Cell,
    /// The index of the cell.
    of: usize,
    /// The square of the distance to the nearest cell that has been placed.
    distance: i64,
}

/// Places one cell after another, each time the one that has an image nearest to those already placed.
/// Gives `None` if no edges are joined, or there are too many cells.
pub async fn unfolded(pattern: &Pattern, grid: &Grid, slices: &Slices) -> Option<Pattern> {
    let copies = Some(grid.copies()).filter(|copies| !copies.is_empty())?;
    let cells = cells_of(pattern, MAX_UNFOLDED)?;
    let first = *cells.first()?;
    let sides = grid.rect()?;
    let mut images = Vec::new();
    for (of, &(x, y, state)) in cells.iter().enumerate() {
        let places = copies.iter().map(|copy| copy.apply(x, y));
        // An object that fits on the grid reaches no further than this from any of its cells.
        let near = places.filter(|&(x, y)| (x - first.0).abs() < sides.width && (y - first.1).abs() < sides.height);
        let all = [(x, y)].into_iter().chain(near);
        images.extend(all.map(|(x, y)| Image { place: (x, y, state), of, distance: i64::MAX }));
    }
    let mut placed = Vec::new();
    while let Some(&Image { place, of, .. }) = images.iter().min_by_key(|image| image.distance) {
        placed.push(place);
        images.retain_mut(|image| {
            let [dx, dy] = [image.place.0 - place.0, image.place.1 - place.1].map(|gap| gap.saturating_mul(gap));
            image.distance = image.distance.min(dx.saturating_add(dy));
            image.of != of
        });
        slices.rest(0.0).await;
    }
    Some(Pattern::default().with_cells(&placed))
}

/// Moves the cells beyond the edges to the places that they stand for.
/// Gives `None` if one is beyond a dead edge or falls on another, or too many have to move.
pub fn folded(pattern: &Pattern, grid: &Grid) -> Option<Pattern> {
    let Some(area) = grid.rect() else { return Some(pattern.clone()) };
    let beyond = cells_of(&pattern.outside(&area), MAX_FOLDED)?.into_iter();
    let moved: Option<Vec<_>> = beyond.map(|(x, y, state)| grid.cell_at(x, y).map(|(x, y)| (x, y, state))).collect();
    Some(pattern.inside(&area).with_cells(&moved?))
        .filter(|folded| folded.root().population() == pattern.root().population())
}

fn cells_of(pattern: &Pattern, most: u64) -> Option<Vec<Cell>> {
    (pattern.root().population() <= most && pattern.level() <= 60).then(|| pattern.cells())
}

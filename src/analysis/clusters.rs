//! Grouping cells that lie near each other.

use crate::message::Result;
use crate::pattern::Pattern;
use crate::rule::Grid;
use rustc_hash::FxHashMap;

/// Cells that are further apart have no neighbour in common.
pub const INFLUENCE: i64 = 2;

/// The groups that steps of at most `reach` join, each in reading order of its first cell.
pub fn clusters(pattern: &Pattern, reach: i64) -> Vec<Pattern> {
    clusters_on(&Grid::UNBOUNDED, pattern, reach)
}

/// The same, with steps across the joined edges of a grid.
pub fn clusters_on(grid: &Grid, pattern: &Pattern, reach: i64) -> Vec<Pattern> {
    let cells = pattern.cells();
    let mut loose: FxHashMap<_, _> = cells.iter().map(|&(x, y, state)| ((x, y), state)).collect();
    let mut take = |x, y| {
        let (x, y) = grid.cell_at(x, y)?;
        Some((x, y, loose.remove(&(x, y))?))
    };
    let mut groups = Vec::new();
    for (x, y, _) in cells {
        let Some(first) = take(x, y) else { continue };
        let mut group = vec![first];
        let mut searched = 0;
        while let Some(&(x, y, _)) = group.get(searched) {
            for dy in -reach..=reach {
                group.extend((-reach..=reach).filter_map(|dx| take(x + dx, y + dy)));
            }
            searched += 1;
        }
        groups.push(Pattern::default().with_cells(&group));
    }
    groups
}

/// With every cell within `reach` of one of its own.
pub fn surroundings(pattern: &Pattern, reach: i64) -> Result<Pattern> {
    let mut grown = pattern.clone();
    for (dx, dy) in [(1, 0), (0, 1)].repeat(reach as usize) {
        grown = grown.overlaid(&grown.moved(dx, dy)?).overlaid(&grown.moved(-dx, -dy)?);
    }
    Ok(grown)
}

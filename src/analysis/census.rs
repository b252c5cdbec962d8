//! Counting the objects in a settled pattern.
//!
//! Cells whose traces over some generations come within two cells of each other may affect each other: they are a
//! group. Within a group, cells whose traces over a few generations touch are a piece. A piece that repeats when it is
//! alone is an object, so two blocks side by side are two blocks. The other pieces may need each other, as a pulsar's
//! quarters do, or the whole group.

use super::finding::{Finding, Kind};
use super::identify::identify_within;
use super::trial::{Start, Trial};
use crate::engine::Options;
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::rule::{Grid, Rule};
use crate::slices::Slices;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

const MAX_POPULATION: u64 = 500_000;
/// A larger trace is taken to be unsettled.
const MAX_GROUP: usize = 4000;
const PIECE_GENERATIONS: u32 = 2;
const GROUP_GENERATIONS: u32 = 30;
const MAX_PERIOD: usize = 128;
/// How many cells are dealt with between looks at the clock.
const CELLS_PER_REST: usize = 1024;

type Place = (i64, i64);
type Cell = (i64, i64, u8);

/// What is known of a place that a trace covers.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// At the start.
    state: u8,
    /// The shorter trace covers it too.
    is_in_piece: bool,
}

type Trace = FxHashMap<Place, Mark>;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub finding: Finding,
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    /// Most numerous first.
    pub tallies: Vec<Tally>,
    /// The cells that belong to no object that repeats.
    pub other_cells: u64,
}

/// Counts the objects in an area, or in the whole pattern.
pub async fn census(
    rule: &Rule,
    pattern: &Pattern,
    generation: &BigUint,
    area: Option<Rect>,
    options: Options,
    slices: &Slices,
) -> Result<Census> {
    if rule.range() > 1 || rule.family.fills_space() {
        return Err(error!("A census needs a rule in which only touching cells are neighbours."));
    }
    let start = Start::new(rule, pattern, generation, area, options, slices).await;
    let (mut ungrouped, seeds) = marked(traces(&start, &slices.part(0.0, 0.2)).await?, &slices.part(0.2, 0.3)).await?;
    let mut counter = Counter { start, census: Census::default(), known: FxHashMap::default() };
    let all = ungrouped.len() as f64;
    for seed in seeds {
        if ungrouped.contains_key(&seed) {
            let progress = 1.0 - 0.7 * ungrouped.len() as f64 / all;
            let slices = slices.part(progress, progress);
            let group = take_joined(&mut ungrouped, seed, 2, &rule.grid, &slices).await;
            counter.count_group(&group, &slices).await;
        }
    }
    Ok(counter.census)
}

fn too_large() -> crate::Error {
    error!("There are too many cells for a census. Let the pattern settle, or select a part of it.")
}

/// The cells at the start, the shorter trace and the longer.
async fn traces(start: &Start, slices: &Slices) -> Result<[Pattern; 3]> {
    let fits = |pattern: &Pattern| pattern.root().population() <= MAX_POPULATION && pattern.level() <= 60;
    let (mut trial, mut shorter, mut longer) = (Trial::new(start), Pattern::default(), start.pattern.clone());
    for age in 1..=GROUP_GENERATIONS {
        if !fits(&longer) || !trial.step(slices, f64::from(age) / f64::from(GROUP_GENERATIONS)).await {
            return Err(too_large());
        }
        longer = longer.overlaid(&trial.pattern());
        if age == PIECE_GENERATIONS {
            shorter = longer.clone();
        }
    }
    if fits(&longer) { Ok([start.pattern.clone(), shorter, longer]) } else { Err(too_large()) }
}

/// The mark of every place in the traces, and the places of the cells at the start.
async fn marked(traces: [Pattern; 3], slices: &Slices) -> Result<(Trace, Vec<Place>)> {
    let (mut marks, mut seeds) = (Trace::default(), Vec::new());
    marks.reserve(traces[2].root().population() as usize);
    for (index, trace) in traces.iter().enumerate() {
        let mut cells = Vec::new();
        trace.for_each_run(&mut |run| {
            cells.extend((run.x..run.x + run.length).map(|x| (x, run.y, run.state)));
            Ok(())
        })?;
        for cells in cells.chunks(CELLS_PER_REST) {
            for &(x, y, state) in cells {
                let mark = Mark { state: if index == 0 { state } else { 0 }, is_in_piece: index < 2 };
                marks.entry((x, y)).or_insert(mark);
                seeds.extend((index == 0).then_some((x, y)));
            }
            slices.rest(index as f64 / 3.0).await;
        }
    }
    Ok((marks, seeds))
}

/// Takes out the seed and all that steps of at most `reach` lead to, across joined edges too.
async fn take_joined(from: &mut Trace, seed: Place, reach: i64, grid: &Grid, slices: &Slices) -> Vec<(Place, Mark)> {
    let mut joined = Vec::from_iter(from.remove_entry(&seed));
    let mut searched = 0;
    while let Some(&((x, y), _)) = joined.get(searched) {
        for dy in -reach..=reach {
            joined.extend((-reach..=reach).filter_map(|dx| from.remove_entry(&grid.cell_at(x + dx, y + dy)?)));
        }
        if searched % CELLS_PER_REST == 0 {
            slices.rest(0.0).await;
        }
        searched += 1;
    }
    joined
}

fn cells_at_start(marks: &[(Place, Mark)]) -> Vec<Cell> {
    marks.iter().map(|&((x, y), mark)| (x, y, mark.state)).filter(|cell| cell.2 != 0).collect()
}

struct Counter {
    start: Start,
    census: Census,
    /// What each shape is on the endless plane, by its hash.
    known: FxHashMap<u64, Finding>,
}

impl Counter {
    async fn count_group(&mut self, group: &[(Place, Mark)], slices: &Slices) {
        let all = cells_at_start(group);
        if group.len() > MAX_GROUP {
            self.census.other_cells += all.len() as u64;
            return;
        }
        let grid = self.start.rule.grid;
        let inland = grid.rect().map(|area| area.grown(-1));
        let meets_edge = inland.is_some_and(|inland| group.iter().any(|&((x, y), _)| !inland.contains(x, y)));
        let mut loose: Trace = group.iter().copied().filter(|(_, mark)| mark.is_in_piece).collect();
        let (mut objects, mut rest) = (Vec::new(), Vec::new());
        for &(x, y, _) in &all {
            let piece = cells_at_start(&take_joined(&mut loose, (x, y), 1, &grid, slices).await);
            match self.object(&piece, meets_edge, slices).await {
                Some(object) => objects.push(object),
                None => rest.extend(piece),
            }
        }
        if !rest.is_empty() {
            if let Some(object) = self.object(&rest, meets_edge, slices).await {
                objects.push(object);
            } else if rest.len() < all.len()
                && let Some(whole) = self.object(&all, meets_edge, slices).await
            {
                objects = vec![whole];
            } else {
                self.census.other_cells += rest.len() as u64;
            }
        }
        objects.into_iter().for_each(|object| self.census.add(object));
    }

    /// What these cells are, if they repeat when alone. Only near an edge does it matter where they stand.
    async fn object(&mut self, cells: &[Cell], meets_edge: bool, slices: &Slices) -> Option<Finding> {
        let (left, top) = cells.iter().map(|cell| (cell.0, cell.1)).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        let finding = if meets_edge {
            let alone = self.start.with(Pattern::default().with_cells(cells), self.start.rule.grid);
            identify_within(&alone, MAX_PERIOD, slices).await
        } else {
            // Triangles must still point the same way.
            let left = left - ((left + top) & i64::from(self.start.rule.lattice().is_triangular()));
            let cells: Vec<_> = cells.iter().map(|&(x, y, state)| (x - left, y - top, state)).collect();
            let shape = Pattern::default().with_cells(&cells);
            let hash = shape.content_hash();
            if !self.known.contains_key(&hash) {
                let finding = identify_within(&self.start.with(shape, Grid::UNBOUNDED), MAX_PERIOD, slices).await;
                self.known.insert(hash, finding);
            }
            self.known[&hash].clone()
        };
        (finding.identity.kind != Kind::Unknown).then_some(finding)
    }
}

impl Census {
    fn add(&mut self, finding: Finding) {
        let sort_of = |finding: &Finding| (finding.identity.kind, finding.identity.period);
        let is_alike =
            |tally: &Tally| tally.finding.apgcode == finding.apgcode && sort_of(&tally.finding) == sort_of(&finding);
        let mut at = self.tallies.iter().position(is_alike).unwrap_or(self.tallies.len());
        if at == self.tallies.len() {
            self.tallies.push(Tally { finding, count: 0 });
        }
        self.tallies[at].count += 1;
        while at > 0 && self.tallies[at - 1].count < self.tallies[at].count {
            self.tallies.swap(at - 1, at);
            at -= 1;
        }
    }
}

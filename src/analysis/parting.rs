//! Parting settled cells into objects, for the census and for the soup search.
//!
//! Cells whose traces over some generations come near enough to affect each other are a group. Within a group, cells whose
//! traces over a few generations touch are a piece. A piece that repeats when it is alone is an object, so two blocks side
//! by side are two blocks. The other pieces may need each other, as a pulsar's quarters do, or some of those objects too.
//! Objects are joined as well where the period of their group shows that they disturb each other.

use super::finding::{Finding, Kind};
use super::identify::identify_within;
use super::trial::{Start, Trial};
use crate::message::Result;
use crate::pattern::Pattern;
use crate::rule::Grid;
use crate::slices::Slices;
use num_integer::Integer;
use rustc_hash::FxHashMap;

/// Under a rule that reaches further, parting would be too slow.
pub const WIDEST_RANGE: i64 = 8;
const MAX_POPULATION: u64 = 500_000;
/// A larger trace is taken to be unsettled.
const MAX_GROUP: usize = 4000;
const MAX_KNOWN: usize = 20_000;
const PIECE_GENERATIONS: u32 = 2;
const GROUP_GENERATIONS: u32 = 30;
/// How many cells are dealt with between looks at the clock.
const CELLS_PER_REST: usize = 1024;

type Place = (i64, i64);
pub type Cell = (i64, i64, u8);

/// What is known of a place that a trace covers.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// At the start.
    state: u8,
    /// The shorter trace covers it too.
    is_in_piece: bool,
}

type Trace = FxHashMap<Place, Mark>;

pub struct Parter {
    /// Only its rule, its generation and its options matter.
    start: Start,
    /// What each shape is on the endless plane, by its hash and the longest period that was looked for.
    known: FxHashMap<(u64, usize), Finding>,
}

/// Takes some cells and what they are, or nothing if they do not repeat.
pub type Visit<'a> = &'a mut dyn FnMut(&[Cell], Option<Finding>);

impl Parter {
    pub fn new(start: Start) -> Self {
        Self { start, known: FxHashMap::default() }
    }

    pub async fn part(&mut self, pattern: Pattern, max_period: usize, slices: &Slices, visit: Visit<'_>) -> Result<()> {
        let start = Start { pattern, ..self.start.clone() };
        let influence = 2 * self.start.rule.range();
        let (mut ungrouped, seeds) =
            marked(traces(&start, &slices.part(0.0, 0.2)).await?, &slices.part(0.2, 0.3)).await?;
        let all = ungrouped.len() as f64;
        for seed in seeds {
            if ungrouped.contains_key(&seed) {
                let progress = 1.0 - 0.7 * ungrouped.len() as f64 / all;
                let slices = slices.part(progress, progress);
                let group = take_joined(&mut ungrouped, seed, influence, &start.rule.grid, &slices).await;
                self.part_group(&group, max_period, &slices, visit).await;
            }
        }
        Ok(())
    }

    async fn part_group(&mut self, group: &[(Place, Mark)], max_period: usize, slices: &Slices, visit: Visit<'_>) {
        let all = cells_at_start(group);
        if group.len() > MAX_GROUP {
            return visit(&all, None);
        }
        let grid = self.start.rule.grid;
        let range = self.start.rule.range();
        let inland = grid.rect().map(|area| area.grown(-range));
        let meets_edge = inland.is_some_and(|inland| group.iter().any(|&((x, y), _)| !inland.contains(x, y)));
        let mut loose: Trace = group.iter().copied().filter(|(_, mark)| mark.is_in_piece).collect();
        let mut objects = Vec::new();
        let mut rest = Vec::new();
        for &(x, y, _) in &all {
            let piece = cells_at_start(&take_joined(&mut loose, (x, y), range, &grid, slices).await);
            match self.object(&piece, meets_edge, max_period, slices).await {
                Some(object) => objects.push((piece, object)),
                None => rest.extend(piece),
            }
        }
        let mut found = self.object(&rest, meets_edge, max_period, slices).await;
        let is_stuck = found.is_none() && !rest.is_empty();
        let kinds = || objects.iter().map(|(_, object)| object).chain(&found).map(|object| object.identity.kind);
        let may_interact = kinds().count() > 1
            && kinds().any(|kind| kind == Kind::Oscillator)
            && kinds().all(|kind| kind != Kind::Spaceship);
        if (is_stuck && !objects.is_empty() || may_interact)
            && let Some(whole) = self.object(&all, meets_edge, max_period, slices).await
            && (is_stuck
                || period_of(&[&whole]) != period_of(&Vec::from_iter(objects.iter().map(|pair| &pair.1).chain(&found))))
        {
            // Together they are something else. The objects that this can do without are given back.
            let period = period_of(&[&whole]);
            rest = all;
            found = Some(whole);
            for (piece, object) in std::mem::take(&mut objects) {
                let fewer: Vec<_> = rest.iter().copied().filter(|cell| !piece.contains(cell)).collect();
                let smaller = self.object(&fewer, meets_edge, max_period, slices).await;
                if let Some(smaller) = smaller.filter(|smaller| period_of(&[smaller, &object]) == period) {
                    rest = fewer;
                    found = Some(smaller);
                    objects.push((piece, object));
                }
            }
        }
        objects.into_iter().for_each(|(cells, object)| visit(&cells, Some(object)));
        if !rest.is_empty() {
            visit(&rest, found);
        }
    }

    /// What these cells are, if they repeat when alone. Only near an edge does it matter where they stand.
    pub async fn object(
        &mut self,
        cells: &[Cell],
        meets_edge: bool,
        max_period: usize,
        slices: &Slices,
    ) -> Option<Finding> {
        let (left, top) = cells.iter().map(|cell| (cell.0, cell.1)).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        let finding = if meets_edge {
            let alone = self.start.with(Pattern::default().with_cells(cells), self.start.rule.grid);
            identify_within(&alone, max_period, slices).await
        } else {
            // Triangles must still point the same way.
            let left = left - ((left + top) & i64::from(self.start.rule.lattice().is_triangular()));
            let cells: Vec<_> = cells.iter().map(|&(x, y, state)| (x - left, y - top, state)).collect();
            let shape = Pattern::default().with_cells(&cells);
            let key = (shape.content_hash(), max_period);
            if self.known.len() > MAX_KNOWN {
                self.known.clear();
            }
            if !self.known.contains_key(&key) {
                let finding = identify_within(&self.start.with(shape, Grid::UNBOUNDED), max_period, slices).await;
                self.known.insert(key, finding);
            }
            self.known[&key].clone()
        };
        (finding.identity.kind != Kind::Unknown).then_some(finding)
    }
}

/// That of some objects together, if they leave each other alone.
fn period_of(objects: &[&Finding]) -> u64 {
    objects.iter().fold(1, |period, object| u64::from(object.identity.period.unwrap_or(1)).lcm(&period.min(1 << 32)))
}

fn too_large() -> crate::Error {
    error!("There are too many cells for a census. Let the pattern settle, or select a part of it.")
}

/// The cells at the start, the shorter trace and the longer.
async fn traces(start: &Start, slices: &Slices) -> Result<[Pattern; 3]> {
    let fits = |pattern: &Pattern| pattern.root().population() <= MAX_POPULATION && pattern.level() <= 60;
    let mut trial = Trial::new(start);
    let mut shorter = Pattern::default();
    let mut longer = start.pattern.clone();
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
    let mut marks = Trace::default();
    let mut seeds = Vec::new();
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
    let is_unbounded = grid.is_unbounded();
    let mut searched = 0;
    while let Some(&((x, y), _)) = joined.get(searched) {
        // All that is near the place before has been taken.
        let before = searched.checked_sub(1).map(|before| joined[before].0);
        for y in y - reach..y + reach + 1 {
            for x in x - reach..x + reach + 1 {
                if let Some((left, top)) = before
                    && (x - left).abs().max((y - top).abs()) <= reach
                {
                    continue;
                }
                let place = if is_unbounded { Some((x, y)) } else { grid.cell_at(x, y) };
                if let Some(taken) = place.and_then(|place| from.remove_entry(&place)) {
                    joined.push(taken);
                }
            }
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

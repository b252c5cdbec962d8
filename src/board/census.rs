//! Counting the objects in a settled pattern.
//!
//! Cells whose traces over some generations come within two cells of each other may affect each other: they are a
//! group. Within a group, cells whose traces over a few generations touch are a piece. A piece that repeats when it is
//! alone is an object, so two blocks side by side are two blocks. The other pieces may need each other, as a pulsar's
//! quarters do, or the whole group.

use super::Board;
use super::identify::{Finding, Kind, Study};
use crate::clock::Deadline;
use crate::engine::{Outcome, Universe};
use crate::message::Result;
use crate::pattern::{Pattern, Rect};
use crate::rule::Grid;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

const MAX_POPULATION: u64 = 500_000;
/// A larger trace is taken to be unsettled.
const MAX_GROUP: usize = 4000;
const PIECE_GENERATIONS: u32 = 2;
const GROUP_GENERATIONS: u32 = 30;
const MAX_PERIOD: usize = 128;

type Place = (i64, i64);
type Cell = (i64, i64, u8);
/// Each cell of a trace, with its state at the start, and `IN_PIECE` if the shorter trace has it too.
type Trace = FxHashMap<Place, u32>;
const IN_PIECE: u32 = 1 << 8;

pub struct Tally {
    pub finding: Finding,
    pub count: u32,
}

pub struct Census {
    /// Most numerous first.
    pub tallies: Vec<Tally>,
    /// The cells that belong to no object that repeats.
    pub other_cells: u64,
    grid: Grid,
    /// Runs while the traces are being made.
    universe: Option<Universe>,
    generation: BigUint,
    traced: u32,
    /// The cells at the start, the shorter trace and the longer.
    layers: [Pattern; 3],
    ungrouped: Trace,
    seeds: Vec<Place>,
    group: Flood,
    study: Study,
    /// What each shape that has been run turned out to be, as an index into `findings`.
    known: FxHashMap<Place, u32>,
    findings: Vec<Finding>,
}

/// Cells that are being joined, at places that run on across the edges of a grid.
#[derive(Default)]
struct Flood {
    cells: Vec<(Place, u32)>,
    searched: usize,
}

impl Flood {
    fn take(&mut self, from: &mut Trace, grid: &Grid, (x, y): Place) {
        self.cells.extend(grid.wrapping()(x, y).and_then(|place| from.remove(&place)).map(|marks| ((x, y), marks)));
    }

    /// Takes in what is within reach of one more cell, and tells whether there was one.
    fn spread(&mut self, from: &mut Trace, grid: &Grid, reach: i64) -> bool {
        let Some(&((x, y), _)) = self.cells.get(self.searched) else { return false };
        self.searched += 1;
        for dy in -reach..=reach {
            (-reach..=reach).for_each(|dx| self.take(from, grid, (x + dx, y + dy)));
        }
        true
    }

    fn live_cells(&self) -> Vec<Cell> {
        self.cells.iter().map(|&((x, y), marks)| (x, y, marks as u8)).filter(|cell| cell.2 != 0).collect()
    }
}

impl Board {
    pub(crate) fn census(&mut self, area: Option<Rect>) -> Result<Census> {
        let (rule, pattern, generation) = self.specimen(area)?;
        if rule.range() > 1 || rule.fills_space() {
            return Err(error!("A census needs a rule in which only touching cells are neighbours."));
        }
        check_size(&pattern)?;
        let mut study = Study::new(rule.without_grid(), Pattern::default(), generation.clone(), self.study_settings());
        study.max_generations = MAX_PERIOD;
        Ok(Census {
            tallies: Vec::new(),
            other_cells: 0,
            grid: rule.grid,
            universe: Some(Universe::new(&rule, pattern.clone(), generation.clone(), self.study_settings())),
            generation,
            traced: 0,
            layers: [pattern.clone(), pattern.clone(), pattern],
            ungrouped: Trace::default(),
            seeds: Vec::new(),
            group: Flood::default(),
            study,
            known: FxHashMap::default(),
            findings: Vec::new(),
        })
    }
}

fn too_large() -> crate::Error {
    error!("There are too many cells for a census. Let the pattern settle, or select a part of it.")
}

fn check_size(pattern: &Pattern) -> Result<()> {
    if pattern.root().population() > MAX_POPULATION || pattern.level() > 60 { Err(too_large()) } else { Ok(()) }
}

impl Census {
    /// Tells whether the count is complete.
    pub fn resume(&mut self, deadline: &Deadline) -> Result<bool> {
        while !deadline.has_passed() {
            if self.universe.is_some() {
                self.trace(deadline)?;
            } else if !self.group.spread(&mut self.ungrouped, &self.grid, 2) {
                let group = std::mem::take(&mut self.group);
                self.count_group(&group);
                let Some(seed) = self.seeds.pop() else { return Ok(true) };
                self.group.take(&mut self.ungrouped, &self.grid, seed);
            }
        }
        Ok(false)
    }

    fn trace(&mut self, deadline: &Deadline) -> Result<()> {
        let Some(universe) = &mut self.universe else { return Ok(()) };
        match universe.advance_to(&(&self.generation + (self.traced + 1)), deadline) {
            Outcome::Done => self.traced += 1,
            Outcome::Yielded => return Ok(()),
            _ => return Err(too_large()),
        }
        self.layers[2] = self.layers[2].overlaid(&universe.pattern());
        check_size(&self.layers[2])?;
        if self.traced == PIECE_GENERATIONS {
            self.layers[1] = self.layers[2].clone();
        } else if self.traced == GROUP_GENERATIONS {
            self.universe = None;
            for (index, layer) in self.layers.iter().enumerate() {
                layer.for_each_run(&mut |run| {
                    for place in (run.x..run.x + run.length).map(|x| (x, run.y)) {
                        *self.ungrouped.entry(place).or_insert(0) |= [run.state.into(), IN_PIECE, 0][index];
                        self.seeds.extend((index == 0).then_some(place));
                    }
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    fn count_group(&mut self, group: &Flood) {
        let all = group.live_cells();
        if all.is_empty() || group.cells.len() > MAX_GROUP {
            self.other_cells += all.len() as u64;
            return;
        }
        let mut loose = Trace::default();
        for &(place, marks) in group.cells.iter().filter(|(_, marks)| marks & IN_PIECE != 0) {
            loose.entry(place).or_insert(marks);
        }
        let (mut objects, mut rest) = (Vec::new(), Vec::new());
        for &(x, y, _) in &all {
            let mut piece = Flood::default();
            piece.take(&mut loose, &Grid::UNBOUNDED, (x, y));
            while piece.spread(&mut loose, &Grid::UNBOUNDED, 1) {}
            let cells = piece.live_cells();
            match self.object(&cells) {
                Some(object) => objects.push(object),
                None => rest.extend(cells),
            }
        }
        if let Some(object) = self.object(&rest) {
            objects.push(object);
        } else if let Some(whole) = self.object(if rest.is_empty() { &[] } else { &all }) {
            objects = vec![whole];
        } else {
            self.other_cells += rest.len() as u64;
        }
        objects.into_iter().for_each(|object| self.add(object));
    }

    /// The index of the finding for these cells, if they repeat when alone.
    fn object(&mut self, cells: &[Cell]) -> Option<usize> {
        let (left, top) = cells.iter().map(|cell| (cell.0, cell.1)).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        let cells: Vec<_> = cells.iter().map(|&(x, y, state)| (x - left, y - top, state)).collect();
        let pattern = Pattern::default().with_cells(&cells);
        let fresh = self.findings.len();
        let index = *self.known.entry((pattern.content_hash() as i64, 0)).or_insert(fresh as u32) as usize;
        if index == fresh {
            self.study.restart(pattern);
            self.findings.extend(self.study.resume(&Deadline::never()));
        }
        (self.findings.get(index)?.identity.kind != Kind::Unknown).then_some(index)
    }

    fn add(&mut self, object: usize) {
        let finding = &self.findings[object];
        let sort_of = |finding: &Finding| (finding.identity.kind, finding.identity.period);
        let is_alike =
            |tally: &Tally| tally.finding.apgcode == finding.apgcode && sort_of(&tally.finding) == sort_of(finding);
        let mut at = self.tallies.iter().position(is_alike).unwrap_or(self.tallies.len());
        if at == self.tallies.len() {
            self.tallies.push(Tally { finding: finding.clone(), count: 0 });
        }
        self.tallies[at].count += 1;
        while at > 0 && self.tallies[at - 1].count < self.tallies[at].count {
            self.tallies.swap(at - 1, at);
            at -= 1;
        }
    }
}

//! Telling what a pattern is, by running a copy of it.
//!
//! On a bounded grid, where cells stand says little of how far they have come: a ship jumps at a joined edge, and may
//! come back mirrored. So the cells are unfolded onto the endless plane and run there too. What they are on the plane is
//! the answer, provided that the grid did the same to them. If it did not, they need their grid, and are only told by
//! what they do on it.

use super::apgcode::apgcode;
use super::finding::{Finding, Trend};
use super::repeats::Repeats;
use super::trial::{Start, Trial};
use super::unfold::{folded, unfolded};
use crate::engine::Options;
use crate::pattern::Pattern;
use crate::rule::{Grid, Rule, Topology};
use crate::slices::Slices;
use num_bigint::BigUint;

const MAX_GENERATIONS: usize = 100_000;
/// The allowance of each further way to unfold the cells, once the likeliest has failed.
const MAX_RETRY_GENERATIONS: usize = 256;
const MAX_RETRIED_PHASES: usize = 16;

/// What the cells are. The progress is the share of the allowance that is used.
pub async fn identify(
    rule: &Rule,
    pattern: &Pattern,
    generation: &BigUint,
    options: Options,
    slices: &Slices,
) -> Finding {
    let start = Start::new(rule, pattern, generation, options, slices).await;
    identify_within(&start, MAX_GENERATIONS, slices).await
}

pub async fn identify_within(start: &Start, max_generations: usize, slices: &Slices) -> Finding {
    if start.rule.grid.is_unbounded() || start.rule.family.fills_space() {
        let finding = run(start, max_generations, slices).await.0;
        return Finding { apgcode: apgcode(start, finding.identity, slices).await, ..finding };
    }
    if let Some(finding) = off_the_grid(start, max_generations, &slices.part(0.0, 0.25)).await {
        return finding;
    }
    let (finding, mut trial) = run(start, max_generations, &slices.part(0.25, 1.0)).await;
    let Some((since, period)) = finding.cycle() else { return finding };
    // It may have become a ship only after it met itself or an edge, or be easier to unfold in another phase.
    let last_part = slices.part(1.0, 1.0);
    for _ in 0..period.min(MAX_RETRIED_PHASES) {
        let phase = Start { pattern: trial.pattern(), generation: trial.generation().clone(), ..start.clone() };
        let found = off_the_grid(&phase, max_generations.min(MAX_RETRY_GENERATIONS), &last_part).await;
        if let Some(Finding { identity, apgcode, .. }) = found.filter(|found| found.identity.period.is_some()) {
            let apgcode = apgcode.filter(|_| since == 0);
            return Finding { apgcode, ..Finding::object(identity, since, finding.examined) };
        }
        if !trial.step(&last_part, 1.0).await {
            break;
        }
    }
    finding
}

/// Runs the cells on their own grid, and also gives the trial where it stopped.
async fn run(start: &Start, max_generations: usize, slices: &Slices) -> (Finding, Trial) {
    let mut repeats = Repeats::new(&start.rule, max_generations).skimming_until(usize::MAX);
    let (finding, trial) = watch(start, &mut repeats, slices).await;
    match finding.cycle() {
        // The cycle may have begun up to a period earlier, in generations of which only the population was seen.
        Some((since @ 1.., period)) if repeats.has_skimmed_since(since.saturating_sub(period)) => {
            drop(trial);
            let mut repeats = Repeats::new(&start.rule, max_generations).skimming_until(since.saturating_sub(period));
            watch(start, &mut repeats, &slices.part(1.0, 1.0)).await
        }
        _ => (finding, trial),
    }
}

async fn watch(start: &Start, repeats: &mut Repeats, slices: &Slices) -> (Finding, Trial) {
    let mut trial = Trial::new(start);
    loop {
        if !repeats.skim(&|| trial.quick_population())
            && let Some(finding) = repeats.examine(&trial.pattern())
        {
            return (finding, trial);
        }
        if !trial.step(slices, repeats.progress()).await {
            return (Finding::unknown(repeats.examined()), trial);
        }
    }
}

/// What the cells are on the endless plane or, if they reach all the way round, on an endless tube.
async fn off_the_grid(start: &Start, max_generations: usize, slices: &Slices) -> Option<Finding> {
    let grid = start.rule.grid;
    let whole = unfolded(&start.pattern, &grid, slices).await.unwrap_or_else(|| start.pattern.clone());
    if let Some(finding) = run_beside(&start.with(whole.clone(), Grid::UNBOUNDED), start, max_generations, slices).await
    {
        return Some(finding);
    }
    let mut others = Vec::new();
    if whole != start.pattern {
        others.push(start.with(start.pattern.clone(), Grid::UNBOUNDED));
    }
    others.extend(tubes(start).into_iter().filter_map(|tube| Some(start.with(folded(&whole, &tube)?, tube))));
    for other in others {
        let found = run_beside(&other, start, max_generations.min(MAX_RETRY_GENERATIONS), &slices.part(1.0, 1.0)).await;
        if found.as_ref().is_some_and(|found| found.identity.period.is_some()) {
            return found;
        }
    }
    None
}

/// The grids that keep one plainly joined pair of edges, and are endless in the other direction.
fn tubes(start: &Start) -> Vec<Grid> {
    let Grid { topology, width, height } = start.rule.grid;
    let (joins_sides, joins_top_and_bottom) = match topology {
        _ if width == 0 || height == 0 => (false, false),
        Topology::Torus { shift_x, shift_y } => (shift_y == 0, shift_x == 0),
        Topology::Klein { twists_top_and_bottom, .. } => (twists_top_and_bottom, !twists_top_and_bottom),
        _ => (false, false),
    };
    let tube = |width, height| Grid { topology: Topology::Torus { shift_x: 0, shift_y: 0 }, width, height };
    [joins_sides.then(|| tube(width, 0)), joins_top_and_bottom.then(|| tube(0, height))].into_iter().flatten().collect()
}

/// The finding for the unfolded cells, unless the real ones go another way before it is made.
async fn run_beside(unfolded: &Start, real: &Start, max_generations: usize, slices: &Slices) -> Option<Finding> {
    let mut trial = Trial::new(unfolded);
    let mut real_trial = Trial::new(real);
    let mut repeats = Repeats::new(&unfolded.rule, max_generations);
    loop {
        let cells = trial.pattern();
        folded(&cells, &real.rule.grid).filter(|folded| *folded == real_trial.pattern())?;
        match repeats.examine(&cells) {
            // What spreads for ever on the plane may yet meet itself or an edge on the grid.
            Some(Finding { trend: Some((_, Trend::Steady { .. })), .. }) => return None,
            Some(finding) => {
                return Some(Finding { apgcode: apgcode(unfolded, finding.identity, slices).await, ..finding });
            }
            None => {}
        }
        if !trial.step(slices, repeats.progress()).await || !real_trial.step(slices, repeats.progress()).await {
            return None;
        }
    }
}

//! Cells as a plain map, which the oracles work on, and seeded property runs.

use crate::pattern::Pattern;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeMap;

/// The state of every cell that is not 0, by (x, y).
pub type Cells = BTreeMap<(i64, i64), u8>;

pub fn pattern_of(cells: &Cells) -> Pattern {
    Pattern::default().with_cells(&cells.iter().map(|(&(x, y), &state)| (x, y, state)).collect::<Vec<_>>())
}

pub fn cells_of(pattern: &Pattern) -> Cells {
    let mut cells = Cells::new();
    let listed = pattern.for_each_run(&mut |run| {
        cells.extend((run.x..run.x + run.length).map(|x| ((x, run.y), run.state)));
        Ok(())
    });
    listed.unwrap();
    cells
}

fn setting(name: &str) -> u32 {
    std::env::var(name).map_or(1, |value| value.parse().unwrap())
}

/// For a test that makes its own cases from seeds. The same two variables pick others, and more.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let first = u64::from(setting("VIVARIUM_SEED")) << 20;
    first..first + count * u64::from(setting("VIVARIUM_EFFORT"))
}

/// The same cases on every run. `VIVARIUM_SEED` picks others, and `VIVARIUM_EFFORT` multiplies their number.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * setting("VIVARIUM_EFFORT"),
        rng_seed: RngSeed::Fixed(setting("VIVARIUM_SEED").into()),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

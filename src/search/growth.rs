//! Reading a row of populations: whether it repeats, and how it grows if it does not. The names are Catagolue's.

use crate::analysis::{Start, Trial};
use crate::slices::Slices;
use md5::{Digest, Md5};

pub const EXPLOSIVE: &str = "zz_EXPLOSIVE";
pub const REPLICATOR: &str = "zz_REPLICATOR";
pub const GROWING: &str = "zz_LINEAR";
pub const RESTLESS: &str = "PATHOLOGICAL";

/// A gun or a puffer is watched for three times this long, after as long again to get going.
const LONGEST_PERIOD: usize = 1500;

/// The shortest lag at which each of the last `span(lag)` values has gained the same, and that gain.
pub fn steady_lag(row: &[i64], most: usize, span: &dyn Fn(usize) -> usize) -> Option<(usize, i64)> {
    let last = row.len().checked_sub(1)?;
    (1..=most).take_while(|&lag| lag + span(lag) <= last).find_map(|lag| {
        let gain = |at: usize| row[at] - row[at - lag];
        (last - span(lag)..last).rev().all(|at| gain(at) == gain(last)).then(|| (lag, gain(last)))
    })
}

/// A replicator's copies cancel each other again and again, and come back in greater numbers.
pub fn is_sawtooth(row: &[i64]) -> bool {
    let tooth = |from: usize| {
        let (mut peak, mut has_fallen) = (0, false);
        for &population in &row[from..2 * from] {
            (peak, has_fallen) = (peak.max(population), has_fallen || 2 * population < peak);
        }
        has_fallen.then_some(peak)
    };
    tooth(row.len() / 4).zip(tooth(row.len() / 2)).is_some_and(|(earlier, later)| 10 * later > 14 * earlier)
}

/// The code of cells whose population gains the same in every period: that period, and a digest of how it gains.
pub async fn linear_code(start: &Start, slices: &Slices) -> Option<String> {
    let (mut trial, mut row) = (Trial::new(start), Vec::new());
    for _ in 0..4 * LONGEST_PERIOD {
        trial.step(slices, 1.0).await.then_some(())?;
        row.push(i64::try_from(trial.pattern().root().population()).ok().filter(|&cells| cells < 100_000)?);
    }
    let (period, _) = steady_lag(&row, LONGEST_PERIOD, &|_| 2 * LONGEST_PERIOD).filter(|&(_, gain)| gain > 0)?;
    let gains = row[row.len() - period - 1..].array_windows().map(|[before, after]| after - before);
    let [sum, squares, cubes] = [1, 2, 3].map(|power| gains.clone().map(|gain| gain.pow(power)).sum::<i64>());
    let digest: String = Md5::digest(format!("{squares}#{cubes}")).iter().map(|byte| format!("{byte:02x}")).collect();
    Some(format!("yl{period}_1_{sum}_{digest}"))
}

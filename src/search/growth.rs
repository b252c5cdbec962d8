//! Reading a row of populations: whether it repeats, and how it grows if it does not. The names are Catagolue's.

use crate::analysis::{Start, Trial};
use crate::slices::Slices;
use md5::{Digest, Md5};

pub const EXPLOSIVE: &str = "zz_EXPLOSIVE";
pub const REPLICATOR: &str = "zz_REPLICATOR";
pub const GROWING: &str = "zz_LINEAR";
pub const RESTLESS: &str = "PATHOLOGICAL";

/// Catagolue gives no code to a gun or a puffer with a longer period.
const LONGEST_PERIOD: usize = 4800;
/// Most have a period within this, and are known in a third of the time. Three times this is still `LONGEST_PERIOD`,
/// so nothing that repeats more slowly goes unseen.
const USUAL_LONGEST_PERIOD: usize = LONGEST_PERIOD / 3;
/// A gun or a puffer is given up at this population.
const MOST_CELLS: u32 = 300_000;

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
        let mut peak = 0;
        let mut has_fallen = false;
        for &population in &row[from..2 * from] {
            has_fallen |= 2 * population < peak;
            peak = peak.max(population);
        }
        has_fallen.then_some(peak)
    };
    tooth(row.len() / 4).zip(tooth(row.len() / 2)).is_some_and(|(earlier, later)| 10 * later > 14 * earlier)
}

/// The shortest lag, up to `most`, over which each value gains as much as the one a lag before it did. The gain may
/// differ from phase to phase, as it does when a puffer leaves oscillators whose population varies.
pub fn linear_lag(row: &[i64], most: usize) -> Option<usize> {
    (1..=most).find(|&lag| (2 * lag..row.len()).all(|at| row[at] - row[at - lag] == row[at - lag] - row[at - 2 * lag]))
}

/// Catagolue's code for a row of populations that grows linearly: the period, the period of the gain, and the sum and a
/// digest of the changes in one period.
fn code_of(row: &[i64], longest_period: usize) -> Option<String> {
    let period = linear_lag(row, longest_period)?;
    let gain = |phase: usize| row[phase % period + period] - row[phase % period];
    let gain_period = (1..=period).find(|&lag| (0..period).all(|phase| gain(phase) == gain(phase + lag)))?;
    // Catagolue's sums are of 32 bits, and wrap.
    let changes = (0..period).map(|phase| (row[phase + gain_period] - row[phase]) as i32);
    let moment = |power| changes.clone().map(|change| change.wrapping_pow(power)).fold(0, i32::wrapping_add);
    let digest = Md5::digest(format!("{}#{}", moment(2), moment(3)));
    let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    (moment(1) > 0).then(|| format!("yl{period}_{gain_period}_{}_{digest}", moment(1)))
}

/// The code of a gun or a puffer. It is watched for three of the longest periods, after one to get going.
pub async fn linear_code(start: &Start, slices: &Slices) -> Option<String> {
    let mut trial = Trial::new(start);
    let mut row = Vec::new();
    for longest_period in [USUAL_LONGEST_PERIOD, LONGEST_PERIOD] {
        while row.len() < 4 * longest_period {
            trial.step(slices, 1.0).await.then_some(())?;
            let population = u32::try_from(trial.pattern().root().population()).ok();
            row.push(population.filter(|&cells| cells < MOST_CELLS)?.into());
        }
        if let Some(code) = code_of(&row[longest_period..], longest_period) {
            return Some(code);
        }
    }
    None
}

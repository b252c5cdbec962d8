//! Counting which of some sizes is the usual one.

use rustc_hash::FxHashMap;

/// The key that has the greatest sum of weights. Of equal ones, the first.
pub fn commonest(weighted: &mut dyn Iterator<Item = (usize, usize)>) -> Option<usize> {
    let mut sums: FxHashMap<usize, usize> = FxHashMap::default();
    let mut best = None;
    let mut most = 0;
    for (key, weight) in weighted {
        let sum = sums.entry(key).or_default();
        *sum += weight;
        if *sum > most {
            most = *sum;
            best = Some(key);
        }
    }
    best
}

//! Naming an object as Catagolue does.

use super::finding::{Identity, Kind};
use super::trial::{Start, Trial};
use crate::format::apgcode_shape;
use crate::pattern::Symmetry;
use crate::slices::Slices;

/// An object with more cells, or a longer period, gets no apgcode.
const MAX_CODED: u32 = 2048;
const MAX_SIDE: i64 = 256;

/// The shortest, and then the first in order, of the codes of all phases and orientations.
/// A code stands for an object on the endless plane, so there is none on any other grid.
pub async fn apgcode(start: &Start, identity: Identity, slices: &Slices) -> Option<String> {
    let has_codes = start.rule.grid.is_unbounded() && start.rule.family.has_apgcodes();
    let period = identity.period.filter(|&period| has_codes && period <= MAX_CODED)?;
    let mut trial = Trial::new(start);
    let mut best = None::<String>;
    for age in 0..period {
        if age > 0 && !trial.step(slices, 1.0).await {
            return None;
        }
        let mut phase = trial.pattern();
        let area = phase.area()?;
        if area.width.max(area.height) > MAX_SIDE || phase.root().population() > u64::from(MAX_CODED) {
            return None;
        }
        for turn in 0..8 {
            if turn > 0 {
                phase = phase.transformed(if turn == 4 { Symmetry::FlipLeftRight } else { Symmetry::RotateClockwise });
            }
            let is_better = |code: &String| best.as_ref().is_none_or(|best| (code.len(), code) < (best.len(), best));
            best = apgcode_shape(&phase).filter(is_better).or(best);
        }
    }
    let (letter, number) = match identity.kind {
        Kind::StillLife => ('s', start.pattern.root().population()),
        Kind::Oscillator => ('p', period.into()),
        _ => ('q', period.into()),
    };
    Some(format!("x{letter}{number}_{}", best?))
}

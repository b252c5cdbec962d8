//! Naming an object as Catagolue does.

use super::finding::{Identity, Kind};
use super::trial::{Start, Trial};
use crate::format::apgcode_shape;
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
        let phase = trial.pattern();
        let area = phase.area()?;
        if area.width.max(area.height) > MAX_SIDE || phase.root().population() > u64::from(MAX_CODED) {
            return None;
        }
        let mut size = [area.width as usize, area.height as usize];
        let mut cells = Vec::new();
        for (x, y, state) in phase.cells() {
            if state != 1 {
                return None;
            }
            cells.push([(x - area.x) as usize, (y - area.y) as usize]);
        }
        // Mirroring by turns in the upright and in the diagonal goes through all eight orientations.
        for turn in 0..8 {
            let code = apgcode_shape(&cells, size);
            if best.as_ref().is_none_or(|best| (code.len(), &code) < (best.len(), best)) {
                best = Some(code);
            }
            let is_diagonal = turn % 2 == 1;
            for cell in &mut cells {
                let [x, y] = *cell;
                *cell = if is_diagonal { [y, x] } else { [size[0] - 1 - x, y] };
            }
            if is_diagonal {
                size = [size[1], size[0]];
            }
        }
    }
    let (letter, number) = match identity.kind {
        Kind::StillLife => ('s', start.pattern.root().population()),
        Kind::Oscillator => ('p', period.into()),
        _ => ('q', period.into()),
    };
    Some(format!("x{letter}{number}_{}", best?))
}

//! Carrying cells over to another rule or grid, and saying what that cost.

use super::{Grid, MarkedStates, Rule};
use crate::message::{Message, Result};
use crate::pattern::Pattern;
use num_bigint::{BigInt, BigUint};

/// The cells as the new rule can hold them. If some are off its grid, all move to its middle, provided that more fit.
///
/// Saves replay this, so its results for existing pairs of rules are a stored format and must never change.
pub fn carry_over(pattern: &Pattern, old: &Rule, new: &Rule, warnings: &mut Vec<Message>) -> Result<Pattern> {
    let all = with_states_of(pattern, old, new, warnings);
    let kept = match centring(&all, &new.grid)? {
        Some([dx, dy]) => new.grid.clip(&all.translated(&dx, &dy)?),
        None => new.grid.clip(&all),
    };
    warnings.extend(left_out(&all, &kept));
    Ok(kept)
}

/// The move that takes the cells to the middle of a grid, if more of them fit there than where they are.
pub fn centring(pattern: &Pattern, grid: &Grid) -> Result<Option<[BigInt; 2]>> {
    let in_place = grid.clip(pattern);
    if in_place == *pattern {
        return Ok(None);
    }
    let Some(bounds) = pattern.bounds() else { return Ok(None) };
    let dx = -bounds.x - (bounds.width >> 1u32);
    let dy = -bounds.y - (bounds.height >> 1u32);
    let centred = grid.clip(&pattern.translated(&dx, &dy)?);
    Ok((centred.population() > in_place.population()).then_some([dx, dy]))
}

/// The cells in states that the new rule has.
pub fn with_states_of(pattern: &Pattern, old: &Rule, new: &Rule, warnings: &mut Vec<Message>) -> Pattern {
    let from = old.family.marks();
    let to = new.family.marks();
    if from != to && (from != MarkedStates::None || to == MarkedStates::Investigator) && pattern.max_state() > 1 {
        warnings
            .push(message!("The marks of the rule {0} were left out; its live cells remain.", old.family.spelling()));
        pattern.with_states(&|state| old.is_alive(state).into())
    } else {
        without_lacking_states(pattern, old, new, warnings)
    }
}

/// The same, but every state that the new rule has stays, whatever it meant before.
pub fn without_lacking_states(pattern: &Pattern, old: &Rule, new: &Rule, warnings: &mut Vec<Message>) -> Pattern {
    if u16::from(pattern.max_state()) < new.states() {
        return pattern.clone();
    }
    warnings.push(if old.family.marks() == MarkedStates::None {
        message!("Cells in states that the rule {0} lacks are now in state 1.", new)
    } else {
        message!("The colours and labels that the rule {0} lacks were left out; the live cells remain.", new)
    });
    pattern.with_states(&|state| if u16::from(state) < new.states() { state } else { old.family.simplified(state) })
}

/// A warning, if fewer cells were kept than there were.
pub fn left_out(all: &Pattern, kept: &Pattern) -> Option<Message> {
    let lost = all.population() - kept.population();
    (lost != BigUint::ZERO).then(|| message!("Cells that did not fit on the grid were left out: {0}.", lost))
}

//! Random cells. The same area, density and seed give the same soup.

use super::edit::check_area;
use crate::message::Result;
use crate::pattern::{Builder, Pattern, Rect};
use crate::world::Chance;

/// As many leaves as a square of 10,000 cells a side can touch.
const MAX_RANDOM_LEAVES: i64 = 314 * 314;
/// A density is rounded to so many binary places.
const DENSITY_BITS: u32 = 10;

pub fn soup(area: &Rect, density: f64, seed: u64) -> Result<Pattern> {
    check_area(area)?;
    if (area.width / 32 + 2).saturating_mul(area.height / 32 + 2) > MAX_RANDOM_LEAVES {
        return Err(error!("That area is too large to fill at random: the limit is 10,000 × 10,000 cells."));
    }
    if !(0.0..=1.0).contains(&density) {
        return Err(error!("The density must be from 0% to 100%."));
    }
    let share = (density * f64::from(1 << DENSITY_BITS) + 0.5) as u32;
    let mut chance = Chance::new(seed);
    let mut builder = Builder::new();
    for y in area.y..area.y + area.height {
        for x in (0..area.width).step_by(32) {
            // Each binary place of the density, from the last, halves the chance so far and may add a half to it.
            let mut bits = if share >> DENSITY_BITS == 1 { u32::MAX } else { 0 };
            for place in share.trailing_zeros()..DENSITY_BITS {
                bits = if share >> place & 1 == 1 { bits | chance.bits() } else { bits & chance.bits() };
            }
            builder.bits(area.x + x, y, bits >> (32 - (area.width - x).min(32)))?;
        }
    }
    Ok(builder.finish())
}

//! New starts of the same kind as a moment: the same world from another seed, or a soup under the same rule.

use super::moment::{Cells, Moment};
use super::soup::soup;
use crate::message::Result;
use crate::pattern::Rect;
use crate::scan::{excerpt, whole_number};
use crate::world::{Parameter, Settings};
use num_bigint::BigUint;
use std::rc::Rc;

/// The seed of a world that is given none, so that the same call always gives the same run.
pub const DEFAULT_SEED: u64 = 1;
/// The largest whole number that JavaScript holds exactly.
const MAX_SEED: u64 = (1 << 53) - 1;

const SOUP: &[Parameter] = &[
    Parameter::share("density", 0.35, 1.0, [text!("Density"), ""]),
    Parameter::number("size", 80.0, [1.0, 8192.0, 1.0], text!("cells"), [text!("Size"), ""]),
];

/// Keys and their values, as a person would type them.
pub type TypedSettings = Vec<(String, String)>;

/// Takes the seed out from among a world's settings.
pub fn take_seed(settings: &mut TypedSettings) -> Result<u64> {
    let text = settings.iter().rfind(|(key, _)| key == "seed").map(|(_, text)| text.clone());
    settings.retain(|(key, _)| key != "seed");
    let Some(text) = text else { return Ok(DEFAULT_SEED) };
    whole_number(text.trim())
        .filter(|&seed| seed <= MAX_SEED)
        .ok_or_else(|| error!("The seed “{0}” must be a whole number from 0 to {1}.", excerpt(&text), MAX_SEED))
}

impl Cells {
    /// A soup around the origin. A classic board makes a start of its own kind.
    pub fn scattered(self, side: i64, density: f64, seed: u64) -> Result<Self> {
        let area = Rect { x: -(side / 2), y: -(side / 2), width: side, height: side };
        let pattern = match self.classic {
            Some(classic) => classic.random(seed),
            None => self.rule.grid.clip(&soup(&area, density, seed)?),
        };
        Ok(Self { pattern, generation: BigUint::ZERO, ..self })
    }
}

impl Moment {
    /// What a new start can be given, beside its seed.
    pub fn parameters(&self) -> &[Parameter] {
        self.world().map_or(SOUP, |world| world.laws.parameters())
    }

    /// The start of one run of an experiment. A world is painted as it has been, and keeps the settings not given.
    pub fn restarted(&self, mut settings: TypedSettings) -> Result<Self> {
        let seed = take_seed(&mut settings)?;
        Ok(match self {
            Self::World(world) => Self::World(Rc::new(world.restarted(seed, &settings, true)?)),
            Self::Cells(cells) => {
                let settings = Settings::new(SOUP).with(&settings)?;
                Self::Cells(cells.clone().scattered(
                    settings.number("size") as i64,
                    settings.number("density"),
                    seed,
                )?)
            }
        })
    }
}

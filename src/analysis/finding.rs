//! What Identify can say of a pattern.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Empty,
    #[serde(rename = "still life")]
    StillLife,
    Oscillator,
    Spaceship,
    Unknown,
}

/// What kind of object a pattern is. The displacement is per period, with y growing downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Identity {
    pub kind: Kind,
    pub period: Option<u32>,
    pub dx: Option<i64>,
    pub dy: Option<i64>,
}

impl Identity {
    pub(super) const UNKNOWN: Self = Self { kind: Kind::Unknown, period: None, dx: None, dy: None };
    pub(super) const EMPTY: Self = Self { kind: Kind::Empty, ..Self::UNKNOWN };

    pub(super) fn periodic(period: usize, dx: i64, dy: i64) -> Self {
        let kind = match (period, dx, dy) {
            (1, 0, 0) => Kind::StillLife,
            (_, 0, 0) => Kind::Oscillator,
            _ => Kind::Spaceship,
        };
        Self { kind, period: Some(period as u32), dx: Some(dx), dy: Some(dy) }
    }
}

/// What a pattern that is not itself periodic does in the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    Becomes(Identity),
    /// Its population changes by `growth` in each period, while it spreads.
    Steady {
        period: usize,
        growth: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub identity: Identity,
    pub apgcode: Option<String>,
    /// With the generations that it takes to begin.
    pub trend: Option<(usize, Trend)>,
    /// How many generations were run.
    pub examined: usize,
}

impl Finding {
    pub(super) fn unknown(examined: usize) -> Self {
        Self { identity: Identity::UNKNOWN, apgcode: None, trend: None, examined }
    }

    /// For a pattern that is this object from generation `since` on.
    pub(super) fn object(identity: Identity, since: usize, examined: usize) -> Self {
        match since {
            0 => Self { identity, ..Self::unknown(examined) },
            _ => Self { trend: Some((since, Trend::Becomes(identity))), ..Self::unknown(examined) },
        }
    }

    /// Since when the pattern repeats, and with what period.
    pub(super) fn cycle(&self) -> Option<(usize, usize)> {
        match self.trend {
            Some((since, Trend::Becomes(identity))) => Some((since, identity.period? as usize)),
            _ => Some((0, self.identity.period? as usize)),
        }
    }
}

//! A rectangle of cells.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub struct Rect {
    #[serde(serialize_with = "rounded")]
    pub x: i64,
    #[serde(serialize_with = "rounded")]
    pub y: i64,
    #[serde(serialize_with = "rounded")]
    pub width: i64,
    #[serde(serialize_with = "rounded")]
    pub height: i64,
}

/// The endless side of a grid is longer than JavaScript's numbers are exact.
fn rounded<S: serde::Serializer>(number: &i64, out: S) -> std::result::Result<S::Ok, S::Error> {
    out.serialize_f64(*number as f64)
}

impl Rect {
    pub fn contains(&self, x: i64, y: i64) -> bool {
        (self.x..self.x.saturating_add(self.width)).contains(&x)
            && (self.y..self.y.saturating_add(self.height)).contains(&y)
    }

    /// The cells in both, if there are any. Both must lie within 2^62 of the origin.
    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    /// The smallest rectangle that holds both. Both must lie within 2^61 of the origin.
    pub fn joined_with(&self, other: &Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let width = (self.x + self.width).max(other.x + other.width) - x;
        Self { x, y, width, height: (self.y + self.height).max(other.y + other.height) - y }
    }

    /// With this many more cells on every side.
    pub fn grown(&self, by: i64) -> Self {
        Self { x: self.x - by, y: self.y - by, width: self.width + 2 * by, height: self.height + 2 * by }
    }
}

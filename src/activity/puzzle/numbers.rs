//! Writes whole numbers as `2` and not `2.0`, as JavaScript does, because a puzzle's code follows from its text.

use crate::pattern::Rect;
use serde::{Serialize, Serializer};

/// Up to here, JavaScript holds whole numbers exactly.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64 - 1.0;

pub fn write_number<Out: Serializer>(number: &f64, out: Out) -> Result<Out::Ok, Out::Error> {
    if number.fract() == 0.0 && number.abs() <= LARGEST_EXACT {
        out.serialize_i64(*number as i64)
    } else {
        out.serialize_f64(*number)
    }
}

#[derive(Serialize)]
struct WholeRect {
    x: i64,
    y: i64,
    width: i64,
    height: i64,
}

pub fn write_area<Out: Serializer>(area: &Option<Rect>, out: Out) -> Result<Out::Ok, Out::Error> {
    area.map(|Rect { x, y, width, height }| WholeRect { x, y, width, height }).serialize(out)
}

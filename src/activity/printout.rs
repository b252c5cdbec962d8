//! The marks of a pupil's printout as an activity, and the reader of their first version.

use crate::format::damaged;
use crate::marking::{EdgeKind, Explanation, Finding, Marks, Mistake, Sides, Slip, WrongCell};
use crate::message::Result;
use serde::Deserialize;

pub const VERSION: u32 = 2;

pub fn check(marks: &Marks) -> Result<()> {
    marks.are_sound().then_some(()).ok_or_else(damaged)
}

/// It held only a wrong generation, and knew five slips.
#[derive(Deserialize)]
pub struct FirstVersion {
    generation: u32,
    edges: EdgeKind,
    slip: Option<FirstSlip>,
    count: u32,
    cells: Vec<WrongCell>,
}

#[derive(Deserialize)]
struct FirstSlip {
    kind: String,
    /// Such as `top left`.
    sides: Option<String>,
    edges: EdgeKind,
}

impl FirstVersion {
    pub fn upgraded(self) -> Result<Marks> {
        let Self { generation, edges, slip, count, cells } = self;
        let explanations = slip.map(FirstSlip::upgraded).transpose()?.into_iter().collect();
        let mistake = Mistake { generation, edges, count, cells, past: None, explanations, hint: None };
        Ok(Marks { rule: None, reading: None, finding: Finding::Wrong(mistake) })
    }
}

impl FirstSlip {
    fn upgraded(self) -> Result<Explanation> {
        let names = self.sides.unwrap_or_default();
        let mut sides = Sides::NONE;
        for (name, side) in
            [("top", Sides::TOP), ("bottom", Sides::BOTTOM), ("left", Sides::LEFT), ("right", Sides::RIGHT)]
        {
            if names.split(' ').any(|word| word == name) {
                sides.0 |= side.0;
            }
        }
        let slip = match self.kind.as_str() {
            "inPlace" => Slip::InPlace { by_columns: false },
            "countsItself" => Slip::CountsItself,
            "unseen" => Slip::Unseen { sides, subtracts_itself: false },
            "kept" => Slip::Kept(sides),
            "cleared" => Slip::Cleared(sides),
            _ => return Err(damaged()),
        };
        Ok(Explanation { edges: self.edges, slips: vec![slip] })
    }
}

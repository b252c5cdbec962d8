//! When each measure last fell to zero. The chart cannot tell that, because it drops rows in a long run.

use crate::format::{Packer, Unpacker};
use crate::message::Result;

/// Follows one measure from generation to generation.
#[derive(Clone, Copy, Default)]
pub struct Extinction {
    was_present: bool,
    /// The last generation in which it was zero after being more.
    pub generation: Option<u64>,
}

impl Extinction {
    pub fn observe(&mut self, generation: u64, value: f64) {
        if self.was_present && value == 0.0 {
            self.generation = Some(generation);
        }
        self.was_present = value > 0.0;
    }

    pub fn write(self, out: &mut Packer) {
        out.number(self.was_present.into());
        out.number(self.generation.map_or(0, |generation| generation.saturating_add(1)));
    }

    pub fn read(input: &mut Unpacker) -> Result<Self> {
        let was_present = input.number_up_to(1)? == 1;
        let generation = input.number()?.checked_sub(1);
        Ok(Self { was_present, generation })
    }
}

//! Working on the document's journey, a few milliseconds at a time.

use super::state::Board;
use crate::clock::{Deadline, now};
use crate::engine::Options;
use crate::message::Result;

/// The longest the engine runs before the document looks whether a snapshot is due.
const SLICE_MS: f64 = 20.0;

impl Board {
    /// Works for about this long, and tells whether the journey is over.
    pub(crate) fn work(&mut self, milliseconds: f64) -> Result<bool> {
        let end = now() + milliseconds;
        loop {
            self.make_room();
            let is_over = self.document.advance(&Deadline::after(SLICE_MS.min(end - now())))?;
            if is_over || now() >= end {
                return Ok(is_over);
            }
        }
    }

    /// Runs as many generations as fit in about this long.
    pub(crate) fn sprint(&mut self, milliseconds: f64, mut continues: bool) -> Result<()> {
        let end = now() + milliseconds;
        loop {
            if self.document.progress().is_none() || !continues {
                let lap = self.document.next_lap();
                self.document.step(&lap.into(), continues)?;
            }
            continues = true;
            if !self.work(end - now())? || now() >= end {
                return Ok(());
            }
        }
    }

    pub(super) fn lend(&mut self, bytes: usize) {
        self.lent = bytes.min(self.options.memory_limit / 2);
        if bytes == 0 {
            self.document.configure(self.options);
        }
        self.make_room();
    }

    /// A lower limit makes the engine start afresh, so it is set only once the engine needs what tasks are using.
    fn make_room(&mut self) {
        let room = Options { memory_limit: self.options.memory_limit - self.lent, ..self.options };
        if self.lent > 0
            && self.document.sim().engine().1 > room.memory_limit / 2
            && room != self.document.sim().options()
        {
            self.document.configure(room);
        }
    }
}

//! Yardsticks for the benchmark: what the rule on the board costs with the layers above it taken away.

use super::Core;
use super::convert::Result;
use crate::board::Command;
use crate::clock::{Deadline, now};
use crate::engine::Universe;
use crate::kernel;
use crate::pattern::Square;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Core {
    /// The milliseconds that the engine takes to run a copy of the present, with no history and no pauses.
    #[wasm_bindgen(js_name = timeEngine)]
    pub fn time_engine(&self, generations: u32) -> f64 {
        let moment = self.board.document.moment();
        let options = self.board.document.sim().options();
        let pattern = moment.pattern();
        let start = moment.generation();
        let target = &start + generations;
        let began = now();
        Universe::new(&moment.rule(), pattern, start, options).advance_to(&target, &Deadline::never());
        now() - began
    }

    /// The milliseconds that the board takes to run on, with its history but with no pauses.
    #[wasm_bindgen(js_name = timeBoard)]
    pub fn time_board(&mut self, generations: u32) -> Result<f64> {
        let began = now();
        self.board.apply(Command::Step { generations: generations.to_string(), continues: false })?;
        while !self.board.work(f64::INFINITY)? {}
        Ok(now() - began)
    }

    /// The milliseconds that the kernel takes to run one square of 1,024 cells, with no neighbours to read or wake.
    #[wasm_bindgen(js_name = timeKernel)]
    pub fn time_kernel(&self, generations: u32) -> f64 {
        let kernel = kernel::for_family(&self.board.document.moment().rule().family);
        let mut block = vec![Square::FULL; kernel.traits().squares_per_block()];
        let began = now();
        if kernel.traits().span == 1 {
            kernel.advance_alone(&mut block, false, generations);
        }
        now() - began
    }
}

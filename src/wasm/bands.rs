//! A leap on several cores, as `www/runtime/relay.ts` conducts it.

use super::Core;
use super::convert::{Result, from_js, to_js};
use crate::clock::Deadline;
use crate::engine::{Band, Leap, Outcome};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct PlannedLeap {
    leap: Leap,
    /// That of the journey, at the end of the leap.
    progress: f64,
}

fn out_of_memory() -> crate::Error {
    error!("A share of the pattern has outgrown its share of the memory.")
}

#[wasm_bindgen]
pub struct CoreBand(Band);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = planLeap, unchecked_return_type = "PlannedLeap | null")]
    pub fn plan_leap(&self, cores: usize) -> Result<JsValue> {
        to_js(&self.board.document.next_leap(cores).map(|(leap, progress)| PlannedLeap { leap, progress }))
    }

    /// A leap may land only if this is as it was when the leap was planned.
    pub fn revision(&self) -> u64 {
        self.board.document.revision()
    }

    /// The cells that each band starts with.
    pub fn cut(&self, #[wasm_bindgen(unchecked_param_type = "Leap")] leap: JsValue) -> Result<Vec<Uint8Array>> {
        let leap = from_js(leap)?;
        let bands = self.board.document.sim().universe().map(|mut universe| universe.cut(&leap));
        Ok(bands.iter().flatten().map(|records| Uint8Array::from(&records[..])).collect())
    }

    /// An empty band under this board's rule.
    pub fn band(&self, #[wasm_bindgen(unchecked_param_type = "Leap")] leap: JsValue, index: usize) -> Result<CoreBand> {
        let (Leap { cutting, is_from_odd, memory_limit, .. }, rule) =
            (from_js(leap)?, self.board.document.moment().rule());
        Ok(CoreBand(Band::new(&rule, is_from_odd, cutting, index, memory_limit).ok_or_else(out_of_memory)?))
    }

    pub fn land(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Leap")] leap: JsValue,
        records: &[u8],
        time: f64,
    ) -> Result<()> {
        self.board.document.land(&from_js(leap)?, records, time);
        Ok(())
    }
}

#[wasm_bindgen]
impl CoreBand {
    pub fn take(&mut self, records: &[u8], generations: u32) {
        self.0.take(records, generations);
    }

    /// Tells whether it has arrived.
    pub fn run(&mut self, milliseconds: f64) -> Result<bool> {
        match self.0.run(&Deadline::after(milliseconds)) {
            outcome @ (Outcome::Done | Outcome::Yielded) => Ok(outcome == Outcome::Done),
            _ => Err(out_of_memory().into()),
        }
    }

    pub fn edge(&self, is_lower: bool) -> Vec<u8> {
        self.0.edge(is_lower)
    }

    #[wasm_bindgen(js_name = ownCells)]
    pub fn own_cells(&self) -> Vec<u8> {
        self.0.own_cells()
    }
}

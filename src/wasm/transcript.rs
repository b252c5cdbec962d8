//! The text of a run, handed to the `vivarium` program part by part.

use super::Core;
use super::convert::Result;
use crate::board::Transcript;
use crate::clock::Deadline;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreTranscript(Transcript);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = transcribeMeasures)]
    pub fn transcribe_measures(&self, steps: f64) -> CoreTranscript {
        CoreTranscript(self.board.transcribe_measures(steps as u64))
    }

    #[wasm_bindgen(js_name = transcribeGrid)]
    pub fn transcribe_grid(&self, characters: &str, steps: f64) -> Result<CoreTranscript> {
        Ok(CoreTranscript(self.board.transcribe_grid(characters, steps as u64)?))
    }
}

#[wasm_bindgen]
impl CoreTranscript {
    /// Gives what it can write in about this long, and `undefined` once all is written.
    #[wasm_bindgen(js_name = nextPart)]
    pub fn next_part(&mut self, milliseconds: f64) -> Result<Option<String>> {
        Ok(self.0.next_part(&Deadline::after(milliseconds))?)
    }

    #[wasm_bindgen(js_name = stepsDone)]
    pub fn steps_done(&self) -> f64 {
        self.0.steps_done() as f64
    }
}

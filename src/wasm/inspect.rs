//! Explaining cells, identifying and counting objects, and the population over time.

use super::Core;
use super::convert::{ToJs, read};
use crate::analysis::{self, Explanation, Finding, Kind, Trend};
use crate::clock::Deadline;
use crate::message::{Message, Result};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;

type Offset = (i64, i64);
typescript!("export type Offset = [dx: i64, dy: i64];");

impl ToJs for Offset {
    fn to_js(&self) -> JsValue {
        vec![self.0, self.1].to_js()
    }
}

record!(impl Explanation { state: u8, neighbours: u32, fate: Message, lives: bool, counted: Vec<Offset>, range: i64 });

typescript!(r#"export type Kind = "empty" | "still life" | "oscillator" | "spaceship" | "unknown";"#);

impl ToJs for Kind {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(match self {
            Self::Empty => "empty",
            Self::StillLife => "still life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Unknown => "unknown",
        })
    }
}

record! {
    /// What a pattern comes to `after` so many generations: an object of some kind or, if that is unknown, a
    /// population that gains `growth` cells in each period.
    struct Ending {
        after: usize,
        kind: Kind,
        period: Option<u32>,
        dx: Option<i64>,
        dy: Option<i64>,
        growth: i64,
    }
}

record! {
    struct Identity {
        kind: Kind,
        period: Option<u32>,
        dx: Option<i64>,
        dy: Option<i64>,
        apgcode: Option<String>,
        ending: Option<Ending>,
        examined: usize,
    }
}

impl From<Finding> for Identity {
    fn from(Finding { identity, apgcode, trend, examined }: Finding) -> Self {
        let ending = trend.map(|(after, trend)| match trend {
            Trend::Becomes(analysis::Identity { kind, period, dx, dy }) => {
                Ending { after, kind, period, dx, dy, growth: 0 }
            }
            Trend::Steady { period, growth } => {
                Ending { after, kind: Kind::Unknown, period: Some(period as u32), dx: None, dy: None, growth }
            }
        });
        let analysis::Identity { kind, period, dx, dy } = identity;
        Self { kind, period, dx, dy, apgcode, ending, examined }
    }
}

record! {
    struct Tally {
        object: Identity,
        count: u32,
    }
}

record! {
    struct Census {
        tallies: Vec<Tally>,
        other_cells: u64,
    }
}

record! {
    struct Populations {
        generations: Vec<BigUint>,
        populations: Vec<BigUint>,
    }
}

fn cancelled() -> crate::Error {
    error!("Cancelled.")
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(&mut self, x: f64, y: f64) -> Result<JsValue> {
        Ok(self.board.explain(x as i64, y as i64)?.to_js())
    }

    #[wasm_bindgen(js_name = beginIdentify)]
    pub fn begin_identify(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Rect")] area: &JsValue,
    ) -> Result<()> {
        self.study = Some(self.board.begin_identify(read(area)?)?);
        Ok(())
    }

    /// Gives null while there is more to run.
    #[wasm_bindgen(unchecked_return_type = "Identity | null")]
    pub fn identify(&mut self, milliseconds: f64) -> Result<JsValue> {
        let finding = self.study.as_mut().ok_or_else(cancelled)?.resume(Deadline::after(milliseconds));
        self.study.take_if(|_| finding.is_some());
        Ok(finding.map(Identity::from).to_js())
    }

    /// About how many generations `identify` has run so far.
    pub fn examined(&self) -> usize {
        self.study.as_ref().and_then(|task| task.progress()).map_or(0, |share| (share * 100_000.0) as usize)
    }

    #[wasm_bindgen(js_name = beginCensus)]
    pub fn begin_census(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Rect")] area: &JsValue,
    ) -> Result<()> {
        self.census = Some(self.board.begin_census(read(area)?)?);
        Ok(())
    }

    /// Gives null while there is more to count.
    #[wasm_bindgen(unchecked_return_type = "Census | null")]
    pub fn census(&mut self, milliseconds: f64) -> Result<JsValue> {
        let census = self.census.as_mut().ok_or_else(cancelled)?.resume(Deadline::after(milliseconds));
        self.census.take_if(|_| census.is_some());
        let Some(census) = census.transpose()? else { return Ok(JsValue::NULL) };
        let tallies =
            census.tallies.into_iter().map(|tally| Tally { object: tally.finding.into(), count: tally.count });
        Ok(Census { tallies: tallies.collect(), other_cells: census.other_cells }.to_js())
    }

    /// Abandons `identify` and `census`.
    #[wasm_bindgen(js_name = stopStudy)]
    pub fn stop_study(&mut self) {
        (self.study, self.census) = (None, None);
    }

    /// Fills in the populations that long jumps passed over, and tells whether it has finished.
    pub fn survey(&mut self, milliseconds: f64) -> bool {
        self.board.survey(&Deadline::after(milliseconds))
    }

    /// The population at each generation that has been noted, up to the present.
    #[wasm_bindgen(unchecked_return_type = "Populations")]
    pub fn populations(&mut self) -> JsValue {
        let samples = self.board.populations().iter();
        let (generations, populations) =
            samples.map(|sample| (sample.generation.clone(), sample.population.clone())).unzip();
        Populations { generations, populations }.to_js()
    }
}

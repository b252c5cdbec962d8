//! What the judge asks of Python, and what it is told.

use super::errors::PythonFailure;
use super::value::PythonValue;
use super::verdict::ProgramVerdict;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// All that is known of a program so far.
#[derive(Deserialize, Tsify)]
pub struct ProgramEvidence {
    pub source: String,
    /// Of the path, or 0 for a program of the pupil's own.
    pub step: u8,
    /// The board's. Its grid does not matter.
    pub rule: String,
    pub namespace: Namespace,
    /// For each batch of calls that was asked for. A batch that ran into a limit ends with that call.
    pub results: Vec<Vec<CallResult>>,
    /// Once it has been asked for.
    pub printed: Option<PrintedOutput>,
}

/// What the program has defined when its top level has run.
#[derive(Default, Deserialize, Tsify)]
pub struct Namespace {
    /// What ended the top level early.
    pub failure: Option<PythonFailure>,
    pub functions: Vec<DefinedFunction>,
    pub numbers: Vec<f64>,
    pub grids: Vec<GlobalGrid>,
}

#[derive(Deserialize, Tsify)]
pub struct DefinedFunction {
    pub name: String,
    /// How many it requires.
    pub arguments: u32,
    /// How many more it can take.
    pub optional: u32,
    /// The global names that it uses, by itself or through other functions.
    pub reads: Vec<String>,
}

#[derive(Deserialize, Tsify)]
pub struct GlobalGrid {
    pub name: String,
    pub rows: usize,
    pub columns: usize,
}

#[derive(Deserialize, Tsify)]
pub struct CallResult {
    #[tsify(type = "unknown")]
    pub returned: PythonValue,
    /// The first argument, as the call left it.
    #[tsify(type = "unknown")]
    pub argument: PythonValue,
    pub failure: Option<PythonFailure>,
}

#[derive(Deserialize, Tsify)]
pub struct PrintedOutput {
    pub text: String,
    pub failure: Option<PythonFailure>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ProgramProgress {
    /// Call this function with each list of arguments, and add the results to the evidence.
    Call {
        function: String,
        #[tsify(type = "unknown[][]")]
        inputs: Vec<Vec<PythonValue>>,
        /// Each call after the first is given the very board that the one before has made. Only the last is told of.
        times: u8,
    },
    /// Run the whole program, and add what it prints.
    Print,
    Verdict(Box<ProgramVerdict>),
}

/// `Err` has what must be run before judging can go on.
pub type Asked<Answer> = Result<Answer, ProgramProgress>;

/// Answers the judge from the evidence, for as long as that lasts.
pub struct Python<'a> {
    pub evidence: &'a ProgramEvidence,
    batches_used: usize,
}

impl<'a> Python<'a> {
    pub fn new(evidence: &'a ProgramEvidence) -> Self {
        Self { evidence, batches_used: 0 }
    }

    pub fn call(
        &mut self,
        function: &str,
        times: u8,
        inputs: &dyn Fn() -> Vec<Vec<PythonValue>>,
    ) -> Asked<&'a [CallResult]> {
        let results = self.evidence.results.get(self.batches_used).filter(|results| !results.is_empty());
        self.batches_used += 1;
        results.map(Vec::as_slice).ok_or_else(|| ProgramProgress::Call {
            function: function.into(),
            inputs: inputs(),
            times,
        })
    }

    pub fn printed(&self) -> Asked<&'a PrintedOutput> {
        self.evidence.printed.as_ref().ok_or(ProgramProgress::Print)
    }
}

//! Some runs of an experiment, each from a new start of the board's kind.

use crate::engine::Options;
use crate::message::Result;
use crate::sim::{Moment, Sim, TypedSettings};
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct Runs {
    /// The settings of each, with its `seed` among them.
    #[tsify(type = "[string, string][][]")]
    pub starts: Vec<TypedSettings>,
    pub steps: u32,
    pub mebibytes: u32,
}

/// The lists have an entry for each measure.
#[derive(Serialize, Tsify)]
pub struct Run {
    /// Where it came to rest, or else its last step.
    pub generation: u32,
    pub end: Vec<f64>,
    /// Over all generations, those after it came to rest included.
    pub mean: Vec<f64>,
    pub peak: Vec<f64>,
    /// The first generation in which it fell to 0, or 0 if it never was anything else.
    pub zero: Vec<Option<u32>>,
}

pub async fn runs(moment: Moment, Runs { starts, steps, mebibytes }: Runs, slices: &Slices) -> Result<Vec<Run>> {
    let count = starts.len() as f64;
    let mut all = Vec::new();
    for settings in starts {
        let sim = Sim::new(moment.restarted(settings)?, Options::within(mebibytes));
        all.push(run(sim, steps, &slices.part(all.len() as f64 / count, (all.len() + 1) as f64 / count)).await?);
    }
    Ok(all)
}

async fn run(mut sim: Sim, steps: u32, slices: &Slices) -> Result<Run> {
    let values = |moment: &Moment| Vec::from_iter(moment.measures().into_iter().map(|(_, value)| value));
    let first = values(&sim.moment());
    let mut run =
        Run { generation: 0, mean: first.clone(), peak: first.clone(), zero: vec![None; first.len()], end: first };
    while run.generation < steps && !sim.world().is_some_and(|world| world.is_at_rest()) {
        // A world that is held on to would be copied by its step.
        let before = sim.moment().cells().ok().filter(|cells| !cells.rule.has_b0());
        sim.run(1, slices).await?;
        if before.is_some_and(|before| before.pattern == sim.moment().pattern()) {
            break;
        }
        run.generation += 1;
        for (place, value) in values(&sim.moment()).into_iter().enumerate() {
            if value == 0.0 && run.end[place] != 0.0 {
                run.zero[place].get_or_insert(run.generation);
            }
            (run.end[place], run.mean[place], run.peak[place]) =
                (value, run.mean[place] + value, run.peak[place].max(value));
        }
        slices.rest(f64::from(run.generation) / f64::from(steps)).await;
    }
    for place in 0..run.end.len() {
        let at_rest = run.end[place] * f64::from(steps - run.generation);
        run.mean[place] = (run.mean[place] + at_rest) / (f64::from(steps) + 1.0);
        if run.peak[place] == 0.0 {
            run.zero[place] = Some(0);
        }
    }
    Ok(run)
}

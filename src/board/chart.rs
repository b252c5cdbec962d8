//! The population over time.
//!
//! It is noted whenever it is counted anyway, so that running costs nothing more. While someone looks at the chart, a
//! survey replays the gaps that long jumps have left, on an engine of its own.

use super::Board;
use super::scene::Scene;
use super::timeline::{Sample, Timeline};
use crate::clock::Deadline;
use crate::engine::Outcome;
use num_bigint::BigUint;

/// A survey cuts the timeline into at most 2^this equal parts, and wants a sample in each.
const DETAIL_BITS: u64 = 11;

#[derive(Default)]
pub struct Survey {
    /// Every part before this generation has its sample.
    done: BigUint,
    scene: Option<Scene>,
}

/// A world keeps its own measures.
fn note(scene: &mut Scene, timeline: &mut Timeline) {
    if let Scene::Cells(_, universe) = scene {
        let population = universe.pattern().population();
        timeline.sample(universe.generation(), population);
    }
}

impl Board {
    pub(super) fn sample(&mut self) {
        note(&mut self.scene, &mut self.timeline);
    }

    /// The generations whose populations have been noted, with those, up to the present.
    pub(crate) fn populations(&mut self) -> &[Sample] {
        self.sample();
        self.timeline.samples_until(&self.scene.generation())
    }

    /// Tells whether there is nothing more that it can fill in.
    pub(crate) fn survey(&mut self, deadline: &Deadline) -> bool {
        let (earliest, present) = (self.span().0, self.generation());
        let part = BigUint::from(1u32) << (&present - &earliest).bits().saturating_sub(DETAIL_BITS);
        self.survey.done = earliest.max(std::mem::take(&mut self.survey.done));
        while self.survey.done < present && self.world().is_none() {
            let (start, end) = (self.survey.done.clone(), &self.survey.done + &part);
            let is_visited = self.survey.scene.as_ref().is_some_and(|scene| scene.generation() == start);
            // Thinning may drop a sample as soon as it is made, so a part is visited only once.
            if is_visited || self.timeline.has_sample_in(&start, &end) {
                self.survey.done = end;
                continue;
            }
            match self.survey_towards(&start, deadline) {
                Some(Outcome::Done | Outcome::Yielded) if deadline.has_passed() => return false,
                Some(Outcome::Done | Outcome::Yielded) => {}
                _ => self.survey.done.clone_from(&present),
            }
        }
        self.survey.scene = None;
        true
    }

    fn survey_towards(&mut self, target: &BigUint, deadline: &Deadline) -> Option<Outcome> {
        let (settings, snapshot) = (self.analysis_options(), self.timeline.snapshot_for(target)?);
        let scene = self.survey.scene.get_or_insert_with(|| Scene::new(snapshot.clone(), settings));
        let outcome = self.timeline.replay(scene, target, settings, deadline)?;
        if scene.generation() == *target {
            note(scene, &mut self.timeline);
        }
        Some(outcome)
    }
}

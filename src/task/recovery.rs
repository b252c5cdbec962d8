//! Why a part that deals with one ship cannot deal with a stream of them.

use crate::engine::Options;
use crate::message::{Error, Result};
use crate::pattern::Pattern;
use crate::sim::{Cells, Sim};
use crate::slices::Slices;

/// The longest recovery that is measured, and the time that the last ship is given to pass.
const LONGEST_RECOVERY: u32 = 240;
/// Ships start so many of their periods before they reach the part, since they may clash on the way in.
const RUN_UP: u32 = 10;
const SHIP_PERIOD: u32 = 4;

/// A part at the moment when the first ship of a stream reaches it.
pub struct Encounter {
    pub part: Pattern,
    pub period: u32,
    pub ship: Pattern,
    /// The generations from one ship of the stream to the next.
    pub interval: u32,
}

impl Encounter {
    /// What is wrong with the stream's timing, if anything is.
    pub async fn timing_fault(&self, plane: &Cells, options: Options, slices: &Slices) -> Result<Option<Error>> {
        let Some([dx, dy]) = plane.travel_of_ship(&self.ship) else { return Ok(None) };
        if !self.interval.is_multiple_of(self.period) {
            return Ok(Some(error!(
                "This piece has period {0}, so it is out of step with ships that come every {1} generations.",
                self.period, self.interval
            )));
        }
        let run = async |cells: Pattern, generations: u32| {
            Sim::beside(plane, cells, options).pattern_after(generations, slices).await
        };
        // The run-up is a whole number of the part's periods, so that the ship meets the same phase.
        let periods = RUN_UP.next_multiple_of(self.period);
        let far_ship = self.ship.moved(-dx * i64::from(periods), -dy * i64::from(periods))?;
        let passage = periods * SHIP_PERIOD + LONGEST_RECOVERY;
        let with_one = self.part.overlaid(&far_ship);
        let after_one = run(with_one.clone(), passage).await?;

        // Two ships have passed properly if they leave just what each would leave alone.
        let mut recovery = None;
        for periods_apart in (1..=LONGEST_RECOVERY / self.period).rev() {
            let gap = periods_apart * self.period;
            let with_two = run(with_one.clone(), gap).await?.overlaid(&far_ship);
            let first_alone = run(with_one.clone(), gap + passage).await?;
            if run(with_two, passage).await? != first_alone.overlaid(&after_one) {
                break;
            }
            recovery = Some(gap);
        }
        Ok(recovery.filter(|&recovery| recovery > self.interval).map(|recovery| {
            error!(
                "This piece needs {0} generations to recover, but a ship comes every {1}. Use a slower stream.",
                recovery, self.interval
            )
        }))
    }
}

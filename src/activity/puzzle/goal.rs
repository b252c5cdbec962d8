//! What a puzzle asks for, and running a board to see whether it gets there.

use super::numbers::{write_area, write_number};
use crate::analysis::{Kind, Start, identify_within};
use crate::engine::Options;
use crate::format::{self, Loaded};
use crate::message::{Message, Result};
use crate::pattern::{Pattern, Rect, Symmetry};
use crate::rule::{Lattice, RuleBook};
use crate::scan::excerpt;
use crate::sim::{Cells, Moment, Sim, check_area};
use crate::slices::Slices;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_GENERATIONS: u32 = 10_000;
/// A longer period is found only if the goal names it.
const LONGEST_PERIOD: u32 = 120;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    /// These hold in some generation up to the last.
    Dead,
    Reaches,
    Matches,
    /// These hold in the last generation, and so from then on.
    Still,
    Period,
    Spaceship,
    /// These hold in every generation after the first.
    Above,
    Below,
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Goal {
    pub aim: Aim,
    pub generations: u32,
    /// The period, or what the measure is held against.
    #[serde(serialize_with = "write_number")]
    pub value: f64,
    pub measure: String,
    #[serde(serialize_with = "write_area")]
    pub area: Option<Rect>,
    /// The cells to match, as RLE.
    pub picture: String,
}

impl Goal {
    /// Tells what fell short, if anything did.
    pub async fn shortfall(&self, attempt: Moment, options: Options, slices: &Slices) -> Result<Option<Message>> {
        let last = self.generations;
        self.area.as_ref().map_or(Ok(()), check_area)?;
        let picture = if self.aim == Aim::Matches { self.cells_to_match(&attempt, slices).await? } else { None };
        let mut sim = Sim::new(attempt, options);
        for generation in 0..=last {
            if generation > 0 {
                sim.run(1, slices).await?;
                slices.rest(f64::from(generation) / f64::from(last)).await;
            }
            let moment = sim.moment();
            let is_met = match self.aim {
                Aim::Dead => moment.pattern().is_empty(),
                Aim::Reaches => self.area.is_some_and(|area| !moment.pattern().inside(&area).is_empty()),
                Aim::Matches => picture.as_ref().is_some_and(|picture| shows(&moment, picture)),
                Aim::Above | Aim::Below if generation > 0 => match self.crossing(&moment, generation)? {
                    None => generation == last,
                    crossing => return Ok(crossing),
                },
                _ => false,
            };
            if is_met {
                return Ok(None);
            }
        }
        Ok(Some(match self.aim {
            Aim::Dead => {
                message!("In generation {0} the population is still {1}.", last, sim.moment().population())
            }
            Aim::Reaches => message!("Nothing had reached the target by generation {0}.", last),
            Aim::Matches if picture.is_some_and(|picture| shows_turned(&sim.moment(), picture)) => {
                message!("In generation {0} it has the picture’s shape, but is turned another way.", last)
            }
            Aim::Matches => message!("The board had not matched the picture by generation {0}.", last),
            Aim::Above | Aim::Below => return Ok(None),
            _ => return Ok(self.other_object(sim.moment().cells()?, options, slices).await),
        }))
    }

    async fn cells_to_match(&self, attempt: &Moment, slices: &Slices) -> Result<Option<Pattern>> {
        let mut book = RuleBook::default();
        book.remember(&attempt.rule());
        let loaded = format::read(self.picture.clone().into(), &Default::default(), &book, slices).await?;
        Ok(if let Loaded::Pattern(file, _, _) = loaded { Some(file.pattern) } else { None })
    }

    fn crossing(&self, moment: &Moment, generation: u32) -> Result<Option<Message>> {
        let measure = moment.measures().into_iter().find(|measure| measure.0 == self.measure);
        let (_, value) = measure.ok_or_else(|| error!("This board has no measure “{0}”.", excerpt(&self.measure)))?;
        Ok(match self.aim {
            Aim::Above if value <= self.value => Some(message!("It fell too low in generation {0}.", generation)),
            Aim::Below if value >= self.value => Some(message!("It rose too high in generation {0}.", generation)),
            _ => None,
        })
    }

    /// What the cells are, if that is not what the goal asks for.
    async fn other_object(&self, cells: Cells, options: Options, slices: &Slices) -> Option<Message> {
        let start = Start::new(&cells.rule, &cells.pattern, &cells.generation, options, slices).await;
        let wanted = if self.aim == Aim::Period { (self.value as u32).min(MOST_GENERATIONS) } else { 1 };
        let identity = identify_within(&start, wanted.max(LONGEST_PERIOD) as usize, slices).await.identity;
        let last = self.generations;
        let period = identity.period.unwrap_or(0);
        Some(match (identity.kind, self.aim) {
            (Kind::StillLife | Kind::Oscillator, Aim::Still | Aim::Period) if period == wanted => return None,
            (Kind::Spaceship, Aim::Spaceship) => return None,
            (Kind::Empty, _) => message!("In generation {0} nothing is left.", last),
            (Kind::StillLife, _) => message!("In generation {0} it stands still.", last),
            (Kind::Oscillator, _) => {
                message!("In generation {0} it repeats in place, with period {1}.", last, period)
            }
            (Kind::Spaceship, _) => message!("In generation {0} it is a spaceship, and flies away.", last),
            (Kind::Unknown, _) => message!("In generation {0} it is still changing, and is no one object.", last),
        })
    }
}

/// The picture may stand anywhere, since a puzzle's card shows its shape and not its place.
fn shows(board: &Moment, picture: &Pattern) -> bool {
    let cells = board.pattern();
    let (Some(place), Some(wanted)) = (cells.area(), picture.area()) else {
        return cells.is_empty() && picture.is_empty();
    };
    if (place.width, place.height) != (wanted.width, wanted.height) {
        return false;
    }
    let dx = place.x - wanted.x;
    let dy = place.y - wanted.y;
    let turns_triangles_over = board.rule().lattice().is_triangular() && (dx ^ dy) & 1 == 1;
    !turns_triangles_over && picture.moved(dx, dy).is_ok_and(|moved| moved == cells)
}

/// That is no solution, since the card shows which way the picture faces. But it is close, so the verdict says so.
fn shows_turned(board: &Moment, mut picture: Pattern) -> bool {
    if !matches!(board.rule().lattice(), Lattice::Square) {
        return false;
    }
    Symmetry::THROUGH_ALL_TURNS.into_iter().any(|turn| {
        picture = picture.transformed(turn);
        shows(board, &picture)
    })
}

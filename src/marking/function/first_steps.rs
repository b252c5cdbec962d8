//! The first two steps of the path: counting one cell's neighbours, and deciding its fate.

use super::exchange::{Asked, Python};
use super::value::PythonValue;
use super::verdict::{ProgramExample, ProgramVerdict};
use crate::marking::frame::{Frame, Place};
use crate::marking::judging::Slip;
use crate::world::Chance;

pub const COUNTER: &str = "count_neighbours";
pub const FATE: &str = "fate";

const SIZE: (usize, usize) = (5, 6);
/// None lies at an edge, which is a later step.
const PLACES: [Place; 4] = [(2, 3), (1, 1), (3, 4), (3, 2)];
const MIDDLE: u16 = 16;

fn number(value: usize) -> PythonValue {
    PythonValue::Number(value as f64)
}

/// The nine places around one, each with its bit in an arrangement.
fn around((row, column): Place) -> impl Iterator<Item = (u16, Place)> {
    (0..9).map(move |index| (256 >> index, (row + index / 3 - 1, column + index % 3 - 1)))
}

struct Counting {
    board: Frame,
    place: Place,
    arrangement: u16,
}

impl Counting {
    /// Every arrangement, the emptiest first. Those with one cell tell which places a function counts.
    fn all() -> Vec<Self> {
        let mut chance = Chance::new(4);
        let mut all = Vec::new();
        for live in 0..=9 {
            for arrangement in (0..512u16).filter(|arrangement| arrangement.count_ones() == live) {
                let mut board = Frame::empty(SIZE.0, SIZE.1);
                let mut place = PLACES[0];
                if live > 2 {
                    place = PLACES[all.len() % PLACES.len()];
                    board.cells.fill_with(|| chance.below(2) as u8);
                }
                around(place).for_each(|(bit, near)| board.set(near, u8::from(arrangement & bit != 0)));
                all.push(Self { board, place, arrangement });
            }
        }
        all
    }

    fn arguments(&self) -> Vec<PythonValue> {
        vec![(&self.board).into(), number(self.place.0), number(self.place.1)]
    }

    /// Of the live cells at the places that are `counted`.
    fn count(&self, counted: u16) -> f64 {
        (self.arrangement & counted).count_ones().into()
    }
}

pub fn judge_counting(python: &mut Python) -> Asked<ProgramVerdict> {
    let cases = Counting::all();
    let results = python.call(COUNTER, 1, &|| cases.iter().map(Counting::arguments).collect())?;
    let tried = || cases.iter().zip(results);
    let Some((case, result)) = tried().find(|(case, result)| result.returned.number() != Some(case.count(!MIDDLE)))
    else {
        return Ok(ProgramVerdict::right(message!("The count is right for all 512 ways to fill the nine cells.")));
    };
    let symptom = message!(
        "For the marked cell it gives “{0}”, but that cell’s count of live neighbours is {1}.",
        result.returned.spelling(),
        case.count(!MIDDLE)
    );
    let alone =
        tried().filter(|(case, result)| case.arrangement.is_power_of_two() && result.returned.number() == Some(1.0));
    let counted = alone.fold(0, |counted, (case, _)| counted | case.arrangement);
    let is_explained =
        counted != 0 && tried().all(|(case, result)| result.returned.number() == Some(case.count(counted)));
    let mut verdict = ProgramVerdict::wrong(symptom.clone(), text!("counting wrongly"));
    if let Some(failure) = &result.failure {
        verdict = ProgramVerdict::of_failure(failure);
    } else if result.returned == PythonValue::None {
        verdict.details.push(no_return());
    } else if is_explained {
        let missing = !(counted | MIDDLE) & 511;
        let slips = [
            (counted & MIDDLE != 0).then_some(Slip::CountsItself),
            (missing != 0).then_some(Slip::MissingNeighbours { missing, doubled: 0 }),
        ];
        verdict = ProgramVerdict::of_slips(&Vec::from_iter(slips.into_iter().flatten()));
        // The usual advice speaks of offsets, which this step's lines do not have. Only a second slip's name is kept.
        verdict.details = verdict.details.into_iter().nth(1).into_iter().chain([symptom]).collect();
    }
    let example = ProgramExample {
        arguments: case.arguments(),
        cells: vec![case.place],
        ..ProgramExample::of_call(COUNTER, &case.board)
    };
    Ok(ProgramVerdict { example: Some(example), ..verdict })
}

fn no_return() -> crate::message::Message {
    message!("A function gives None when it ends without reaching a return.")
}

pub fn judge_fate(python: &mut Python) -> Asked<ProgramVerdict> {
    let cases = || (0..2).flat_map(|alive| (0..=8).map(move |neighbours| (alive, neighbours)));
    let arguments = |(alive, neighbours): (usize, usize)| vec![number(alive), number(neighbours)];
    let results = python.call(FATE, 1, &|| cases().map(arguments).collect())?;
    let fate = |(alive, neighbours): (usize, usize)| u8::from(neighbours == 3 || (alive, neighbours) == (1, 2));
    let mut wrong =
        cases().zip(results).filter(|&(case, result)| result.returned.cell() != Some(fate(case))).peekable();
    let Some(&(first, result)) = wrong.peek() else {
        return Ok(ProgramVerdict::right(message!("The fate is right for a dead and a live cell, at every count.")));
    };
    let symptom = message!(
        "fate({0}, {1}) gives “{2}”, but it should give {3}.",
        first.0,
        first.1,
        result.returned.spelling(),
        fate(first)
    );
    // For a dead cell and a live one, the counts at which it wrongly dies and wrongly lives.
    let mut counts = [[0u16; 2]; 2];
    let mut gives_cells = true;
    for ((alive, neighbours), result) in wrong {
        match result.returned.cell() {
            Some(cell) => counts[alive][usize::from(cell)] |= 1 << neighbours,
            None => gives_cells = false,
        }
    }
    let mut verdict = ProgramVerdict::wrong(symptom.clone(), text!("getting some cells wrong"));
    if let Some(failure) = &result.failure {
        verdict = ProgramVerdict::of_failure(failure);
    } else if result.returned == PythonValue::None {
        verdict.details.push(no_return());
    } else if gives_cells {
        let [[unborn, born], [killed, spared]] = counts;
        verdict = ProgramVerdict {
            summary: symptom,
            ..ProgramVerdict::of_slips(&[Slip::OtherRule { born, unborn, spared, killed }])
        };
    }
    let example = ProgramExample { function: Some(FATE.into()), arguments: arguments(first), ..Default::default() };
    Ok(ProgramVerdict { example: Some(example), ..verdict })
}

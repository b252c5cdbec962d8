//! Why a cell will be born, live on or die.

use crate::message::Message;
use crate::pattern::Pattern;
use crate::rule::{Rule, Surroundings, Topology};
use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Explanation {
    pub state: u8,
    /// How many neighbours are alive.
    pub neighbours: u32,
    /// What happens next, worded to follow that count: “dies of loneliness”.
    pub fate: Message,
    /// Whether the cell is alive in the next generation.
    pub lives: bool,
    /// What they add up to, unless each counts for 1.
    pub weight: Option<i32>,
    /// Every neighbour's offset and what it counts for, in reading order. It is empty if there are too many to show.
    pub places: Vec<[i32; 3]>,
    pub range: i64,
}

const MOST_PLACES: usize = 10_000;

pub fn explain(rule: &Rule, pattern: &Pattern, generation: &BigUint, x: i64, y: i64) -> Explanation {
    let state = pattern.get(x, y);
    let range = rule.range();
    let grid = rule.grid.rect();
    if grid.is_some_and(|grid| !grid.contains(x, y)) {
        let fate = message!("is outside the grid");
        let lives = rule.is_alive(state);
        return Explanation { state, neighbours: 0, fate, lives, weight: None, places: Vec::new(), range };
    }
    // The rule reads its neighbours several times, and may have a million.
    let read = |dx, dy| rule.grid.cell_at(x.checked_add(dx)?, y.checked_add(dy)?).map(|(x, y)| pattern.get(x, y));
    let row = |dy| (-range..=range).map(|dx| read(dx, dy).unwrap_or(0)).collect();
    let rows: Vec<Vec<u8>> = (-range..=range).map(row).collect();
    let state_at = &|dx: i64, dy: i64| rows[(dy + range) as usize][(dx + range) as usize];
    let around = Surroundings { state_at, is_odd: generation.bit(0), is_odd_place: (x ^ y) & 1 == 1 };

    let is_frame = rule.grid.topology == Topology::Framed && grid.is_some_and(|grid| !grid.grown(-1).contains(x, y));
    let (fate, next) = if is_frame {
        (message!("never changes, being part of the frame"), state)
    } else {
        (rule.family.fate(&around), rule.family.next_state(&around))
    };
    let mut places = Vec::new();
    let mut neighbours = 0;
    let mut sum = 0;
    let mut is_weighted = false;
    rule.family.for_each_neighbour(&around, &mut |dx, dy, weight| {
        places.extend((places.len() <= MOST_PLACES).then_some([dx as i32, dy as i32, weight]));
        neighbours += u32::from(weight != 0 && (dx, dy) != (0, 0));
        sum += weight;
        is_weighted |= weight != 0 && (weight != 1 || (dx, dy) == (0, 0));
    });
    if places.len() > MOST_PLACES {
        places.clear();
    }
    Explanation {
        state,
        neighbours,
        fate,
        lives: rule.is_alive(next),
        weight: is_weighted.then_some(sum),
        places,
        range,
    }
}

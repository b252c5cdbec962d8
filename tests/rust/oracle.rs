//! The rules as their definitions state them, one cell at a time. Slow, and plainly right.

use super::cells::Cells;
use crate::rule::{
    Family, Generations, Grid, History, Investigator, LargerThanLife, Lattice, Neighbourhood, Rule, RuleTree, Shape,
    Super, Topology, Transitions, TwoState,
};
use std::collections::BTreeSet;
use std::ops::Range;

/// The state of the cell at an offset from the one being decided.
type Around<'a> = &'a dyn Fn(i64, i64) -> u8;

pub fn after(rule: &Rule, cells: &Cells, generations: Range<u64>) -> Cells {
    generations.fold(cells.clone(), |cells, generation| next_generation(rule, &cells, generation))
}

fn next_generation(rule: &Rule, cells: &Cells, generation: u64) -> Cells {
    let range = if let Family::LargerThanLife(rule) = &rule.family { reach(rule) } else { 1 };
    let columns = places_to_decide(rule.grid.width, cells.keys().map(|place| place.0), range);
    let rows = places_to_decide(rule.grid.height, cells.keys().map(|place| place.1), range);
    let state_at = |x, y| stands_for(&rule.grid, x, y).and_then(|place| cells.get(&place).copied()).unwrap_or(0);
    let table: Vec<Vec<u8>> = (rows.start - range..rows.end + range)
        .map(|y| (columns.start - range..columns.end + range).map(|x| state_at(x, y)).collect())
        .collect();
    let mut next = Cells::new();
    for (x, y) in columns.clone().flat_map(|x| rows.clone().map(move |y| (x, y))) {
        let around = |dx, dy| table[(y + dy + range - rows.start) as usize][(x + dx + range - columns.start) as usize];
        let is_on_edge = x == columns.start || x == columns.end - 1 || y == rows.start || y == rows.end - 1;
        let is_frozen = rule.grid.topology == Topology::Framed && is_on_edge;
        let state = if is_frozen { around(0, 0) } else { next_state(&rule.family, &around, generation, (x, y)) };
        next.extend((state != 0).then_some(((x, y), state)));
    }
    next
}

/// A bounded side in full, or an endless one as far as the cells can reach.
fn places_to_decide(size: u32, occupied: impl Iterator<Item = i64> + Clone, range: i64) -> Range<i64> {
    match i64::from(size) {
        0 => occupied.clone().min().unwrap_or(0) - range..occupied.max().unwrap_or(0) + range + 1,
        size => -(size / 2)..size - size / 2,
    }
}

/// The cell of the grid that a place less than a grid beyond it stands for.
pub fn stands_for(grid: &Grid, x: i64, y: i64) -> Option<(i64, i64)> {
    let (w, h) = (i64::from(grid.width), i64::from(grid.height));
    let (x, y) = (x + w / 2, y + h / 2);
    let laps = |at: i64, size: i64| if size == 0 { 0 } else { at.div_euclid(size) };
    let wrapped = |at: i64, size: i64| at - laps(at, size) * size;
    let (across, down) = (laps(x, w), laps(y, h));
    let (x, y) = match grid.topology {
        _ if across == 0 && down == 0 => (x, y),
        Topology::Plane | Topology::Framed => return None,
        Topology::Torus { shift_x, shift_y } => (x + down * i64::from(shift_x), y + across * i64::from(shift_y)),
        Topology::Klein { twists_top_and_bottom, shifted } => match twists_top_and_bottom {
            true if down % 2 != 0 => (-1 - i64::from(shifted) - x, y),
            false if across % 2 != 0 => (x, -1 - i64::from(shifted) - y),
            _ => (x, y),
        },
        _ if across != 0 && down != 0 => (-1 - x, -1 - y),
        Topology::CrossSurface if across == 0 => (-1 - x, y),
        Topology::CrossSurface => (x, -1 - y),
        Topology::Sphere if across == 0 => (-1 - y, x),
        Topology::Sphere => (y, -1 - x),
    };
    Some((wrapped(x, w) - w / 2, wrapped(y, h) - h / 2))
}

pub fn next_state(family: &Family, around: Around, generation: u64, (x, y): (i64, i64)) -> u8 {
    match family {
        Family::LargerThanLife(rule) if is_triangular(rule) && ((x + y) % 2 != 0) != rule.is_upturned => {
            let upright = Family::LargerThanLife(LargerThanLife { is_upturned: false, ..rule.clone() });
            next_state(&upright, &|dx, dy| around(dx, -dy), generation, (0, 0))
        }
        Family::TwoState(TwoState(rule)) => {
            // A generation whose endless background is alive is stored inverted.
            let is_inverted = |generation: u64| rule.lives(0) && (rule.lives(511) || generation % 2 == 1);
            let lives = lives(rule, &|dx, dy| (around(dx, dy) == 1) != is_inverted(generation));
            u8::from(lives != is_inverted(generation + 1))
        }
        Family::Generations(Generations { transitions, states }) => {
            faded(around(0, 0), lives(transitions, &|dx, dy| around(dx, dy) == 1), *states)
        }
        Family::History(History(rule)) => history(rule, around),
        Family::Super(Super(rule)) => super_state(rule, around),
        Family::Investigator(Investigator(rule)) => investigator(rule, around),
        Family::LargerThanLife(rule) if rule.states == 2 && rule.birth.iter().any(|span| span.0 == 0) => {
            let stays_alive = lives_larger(rule, &|_, _| 1);
            let is_inverted = |generation: u64| stays_alive || generation % 2 == 1;
            let lives = lives_larger(rule, &|dx, dy| around(dx, dy) ^ u8::from(is_inverted(generation)));
            u8::from(lives != is_inverted(generation + 1))
        }
        Family::LargerThanLife(rule) => faded(around(0, 0), lives_larger(rule, around), rule.states),
        Family::Tree(tree) => decision(tree, around),
    }
}

fn lives(rule: &Transitions, is_alive: &dyn Fn(i64, i64) -> bool) -> bool {
    rule.lives((0..9).fold(0, |bits, cell| bits * 2 + usize::from(is_alive(cell % 3 - 1, cell / 3 - 1))))
}

fn faded(state: u8, lives: bool, states: u16) -> u8 {
    match state {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((u16::from(state) + 1) % states) as u8,
    }
}

fn lives_as_stored(rule: &Transitions, is_alive: &dyn Fn(i64, i64) -> bool) -> bool {
    lives(rule, &|dx, dy| is_alive(dx, dy) != rule.lives(0)) != rule.lives(0)
}

fn neighbours(rule: &Transitions, around: Around) -> Vec<u8> {
    let is_neighbour = |cell: &i64| rule.neighbourhood.mask() >> (8 - cell) & 1 == 1;
    (0..9).filter(is_neighbour).map(|cell| around(cell % 3 - 1, cell / 3 - 1)).collect()
}

fn super_state(rule: &Transitions, around: Around) -> u8 {
    let (state, neighbours) = (around(0, 0), neighbours(rule, around));
    let (touches, touches_wall) = (|state| neighbours.contains(&state), neighbours.contains(&6));
    let lives = lives_as_stored(rule, &|dx, dy| around(dx, dy) % 2 == 1);
    let parents = Vec::from_iter(BTreeSet::from_iter(neighbours.iter().copied().filter(|state| state % 2 == 1)));
    match state {
        1 | 3..=6 => history(rule, around),
        7 | 8 | 13.. if touches_wall => 0,
        9 | 11 if touches_wall || !lives => state + 1,
        7 | 8 => 8 - u8::from(lives),
        _ if state % 2 == 1 => state * u8::from(lives),
        _ if lives => match parents[..] {
            [colour @ (9..)] | [3, colour @ (13..)] | [7, colour @ (9 | 11)] => colour,
            _ if parents.iter().all(|parent| matches!(parent, 7 | 13..)) => 13,
            _ => 1,
        },
        14 => 0,
        16 if !parents.is_empty() || touches(14) => 14,
        18 if touches(22) => 22,
        20 if touches(18) => 18,
        22 if touches(20) => 20,
        24 if !parents.is_empty() || touches(14) || touches(18) => 18,
        _ => state,
    }
}

fn investigator(rule: &Transitions, around: Around) -> u8 {
    let (state, neighbours) = (around(0, 0), neighbours(rule, around));
    let touches = |states: &[u8]| states.iter().any(|state| neighbours.contains(state));
    let is_on = |dx, dy| match around(dx, dy) {
        1 | 15 | 16 => true,
        other @ 2..=12 => other % 2 == 0,
        17 | 19 => state == 0,
        18 | 20 => state == 1,
        _ => false,
    };
    match state {
        0 if touches(&[8, 9, 12, 13, 14]) => 1,
        0 if touches(&[15, 16]) && !touches(&[1]) => 0,
        1 if touches(&[2, 3, 6, 7, 14, 16]) => 0,
        0 | 1 => lives_as_stored(rule, &is_on).into(),
        6 | 7 | 10..=13 => state ^ 1,
        19 | 20 => 39 - state,
        _ => state,
    }
}

fn history(rule: &Transitions, around: Around) -> u8 {
    let touches_wall = neighbours(rule, around).contains(&6);
    let lives = lives_as_stored(rule, &|dx, dy| around(dx, dy) % 2 == 1);
    match around(0, 0) {
        state @ (1 | 3 | 5) if lives && !touches_wall => state,
        1 => 2,
        3 | 5 => 4,
        0 | 2 if lives => 1,
        4 if lives => 3,
        state => state,
    }
}

fn reach(rule: &LargerThanLife) -> i64 {
    i64::from(rule.range) * if rule.shape == Shape::Triangle { 2 } else { 1 }
}

fn is_triangular(rule: &LargerThanLife) -> bool {
    matches!(
        rule.shape,
        Shape::Triangle | Shape::Weighted(_, Lattice::Triangular) | Shape::Custom(_, Lattice::Triangular)
    )
}

fn weight(rule: &LargerThanLife, dx: i64, dy: i64) -> i64 {
    let (range, itself) = (i64::from(rule.range), i64::from(rule.counts_middle && (dx, dy) == (0, 0)));
    let (is_straight, is_diagonal) = (dx == 0 || dy == 0, dx.abs() == dy.abs());
    i64::from(match &rule.shape {
        Shape::Gaussian => return (range + 1 - dx.abs()) * (range + 1 - dy.abs()) + itself,
        Shape::Weighted(weights, _) | Shape::Custom(weights, _) => {
            return i64::from(
                weights.chunks(2 * range as usize + 1).nth((dy + range) as usize).unwrap()[(dx + range) as usize],
            ) + itself;
        }
        _ if (dx, dy) == (0, 0) => rule.counts_middle,
        Shape::Square => true,
        Shape::Diamond => dx.abs() + dy.abs() <= range,
        Shape::Disc => 4 * (dx * dx + dy * dy) < (2 * range + 1).pow(2),
        Shape::Euclidean => (dx as f64).hypot(dy as f64) <= range as f64 + 1e-9,
        Shape::Checkerboard => (dx - dy) % 2 != 0,
        Shape::AlignedCheckerboard => (dx - dy) % 2 == 0,
        Shape::Cross => is_straight,
        Shape::Saltire => is_diagonal,
        Shape::Star => is_straight || is_diagonal,
        Shape::Hash => dx.abs() == 1 || dy.abs() == 1,
        Shape::Hexagon => (-range + dy.max(0)..=range + dy.min(0)).contains(&dx),
        Shape::Asterisk => is_straight || dx == dy,
        Shape::Tripod => matches!((dx, dy), (0, ..0) | (..0, 0)) || dx > 0 && dx == dy,
        Shape::Triangle => dy.abs() <= range && dx.abs() <= if dy < 0 { 2 * range + 1 + dy } else { 2 * range - dy },
    })
}

fn lives_larger(rule: &LargerThanLife, around: Around) -> bool {
    let range = reach(rule);
    let of_state =
        |state: u8| rule.state_weights.get(usize::from(state)).map_or((state == 1).into(), |&weight| i64::from(weight));
    let offsets = (-range..=range).flat_map(|dy| (-range..=range).map(move |dx| (dx, dy)));
    let count: i64 = offsets.map(|(dx, dy)| weight(rule, dx, dy) * of_state(around(dx, dy))).sum();
    let spans = if around(0, 0) == 1 { &rule.survival } else { &rule.birth };
    spans.iter().any(|&(low, high)| (low.into()..=high.into()).contains(&count))
}

fn decision(tree: &RuleTree, around: Around) -> u8 {
    let questions = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)];
    let first = if tree.neighbourhood == Neighbourhood::VonNeumann { 4 } else { 0 };
    let answer = |node: u32, &(dx, dy): &(i64, i64)| tree.nodes[node as usize + usize::from(around(dx, dy))];
    questions[first..].iter().fold(tree.root, answer) as u8
}

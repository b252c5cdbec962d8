//! The rules as their definitions state them, one cell at a time. Slow, and plainly right.

use super::cells::Cells;
use crate::rule::{
    Family, Generations, Grid, History, LargerThanLife, Neighbourhood, Rule, RuleTree, Shape, Topology, Transitions,
    TwoState,
};
use std::ops::Range;

/// The state of the cell at an offset from the one being decided.
type Around<'a> = &'a dyn Fn(i64, i64) -> u8;

pub fn after(rule: &Rule, cells: &Cells, generations: Range<u64>) -> Cells {
    generations.fold(cells.clone(), |cells, generation| next_generation(rule, &cells, generation))
}

fn next_generation(rule: &Rule, cells: &Cells, generation: u64) -> Cells {
    let range = if let Family::LargerThanLife(rule) = &rule.family { i64::from(rule.range) } else { 1 };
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
        let state = if is_frozen { around(0, 0) } else { next_state(&rule.family, &around, generation) };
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

pub fn next_state(family: &Family, around: Around, generation: u64) -> u8 {
    match family {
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
        Family::LargerThanLife(rule) if rule.states == 2 && lives_larger(rule, &|_, _| 0) => {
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

fn history(rule: &Transitions, around: Around) -> u8 {
    let is_neighbour = |cell: &i64| rule.neighbourhood.mask() >> (8 - cell) & 1 == 1;
    let touches_wall = (0..9).filter(is_neighbour).any(|cell| around(cell % 3 - 1, cell / 3 - 1) == 6);
    let lives = lives(rule, &|dx, dy| around(dx, dy) % 2 == 1);
    match around(0, 0) {
        state @ (1 | 3 | 5) if lives && !touches_wall => state,
        1 => 2,
        3 | 5 => 4,
        0 | 2 if lives => 1,
        4 if lives => 3,
        state => state,
    }
}

fn lives_larger(rule: &LargerThanLife, around: Around) -> bool {
    let range = i64::from(rule.range);
    let is_counted = |&(dx, dy): &(i64, i64)| match rule.shape {
        _ if (dx, dy) == (0, 0) => rule.counts_middle,
        Shape::Square => true,
        Shape::Diamond => dx.abs() + dy.abs() <= range,
        Shape::Disc => 4 * (dx * dx + dy * dy) < (2 * range + 1).pow(2),
    };
    let offsets = (-range..=range).flat_map(|dy| (-range..=range).map(move |dx| (dx, dy)));
    let count = offsets.filter(is_counted).filter(|&(dx, dy)| around(dx, dy) == 1).count() as u32;
    let spans = if around(0, 0) == 1 { &rule.survival } else { &rule.birth };
    spans.iter().any(|&(low, high)| (low..=high).contains(&count))
}

fn decision(tree: &RuleTree, around: Around) -> u8 {
    let questions = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)];
    let first = if tree.neighbourhood == Neighbourhood::VonNeumann { 4 } else { 0 };
    let answer = |node: u32, &(dx, dy): &(i64, i64)| tree.nodes[node as usize + usize::from(around(dx, dy))];
    questions[first..].iter().fold(tree.root, answer) as u8
}

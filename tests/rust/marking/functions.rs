//! Judging functions, with Rust closures in the place of Python. `tests/node/python/verdicts.test.mjs` uses real Python.

use crate::marking::{
    CallResult, DefinedFunction, EdgeKind, Namespace, ProgramEvidence, ProgramProgress, ProgramVerdict, PythonValue,
    judge_program, telling_boards,
};
use crate::rule::{Rule, RuleBook};
use crate::slices::at_once;
use std::collections::BTreeSet;

pub type Grid = Vec<Vec<u8>>;

pub fn grid_of(value: &PythonValue) -> Grid {
    let items = |value: &PythonValue| if let PythonValue::List(items) = value { items.clone() } else { panic!() };
    items(value).iter().map(|row| items(row).iter().map(|cell| cell.cell().unwrap()).collect()).collect()
}

pub fn returning(grid: &Grid) -> CallResult {
    let row = |row: &Vec<u8>| PythonValue::List(row.iter().map(|&cell| PythonValue::Number(cell.into())).collect());
    CallResult {
        returned: PythonValue::List(grid.iter().map(row).collect()),
        argument: PythonValue::None,
        failure: None,
    }
}

fn count(grid: &Grid, row: usize, column: usize, wraps: bool) -> u8 {
    let (rows, columns) = (grid.len() as i64, grid[0].len() as i64);
    let mut count = 0;
    for r in row as i64 - 1..=row as i64 + 1 {
        for c in column as i64 - 1..=column as i64 + 1 {
            if wraps || ((0..rows).contains(&r) && (0..columns).contains(&c)) {
                count += grid[r.rem_euclid(rows) as usize][c.rem_euclid(columns) as usize];
            }
        }
    }
    count - grid[row][column]
}

fn mapped(grid: &Grid, cell: impl Fn(usize, usize) -> bool) -> Grid {
    (0..grid.len()).map(|row| (0..grid[0].len()).map(|column| cell(row, column).into()).collect()).collect()
}

fn lives(grid: &Grid, row: usize, column: usize, wraps: bool) -> bool {
    matches!((grid[row][column], count(grid, row, column, wraps)), (_, 3) | (1, 2))
}

pub fn life(grid: &Grid) -> Grid {
    mapped(grid, |row, column| lives(grid, row, column, false))
}

pub fn in_place(grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    for row in 0..grid.len() {
        for column in 0..grid[0].len() {
            grid[row][column] = lives(&grid, row, column, false).into();
        }
    }
    grid
}

fn verdict_under(rule: &str, function: impl Fn(&Grid) -> Grid) -> ProgramVerdict {
    let functions = vec![DefinedFunction { name: "step".into(), arguments: 1, optional: 0, reads: Vec::new() }];
    let namespace = Namespace { functions, ..Namespace::default() };
    let mut evidence = ProgramEvidence {
        source: String::new(),
        step: 0,
        rule: rule.into(),
        namespace,
        results: Vec::new(),
        printed: None,
    };
    let rule = Rule::parse(rule, &RuleBook::default()).unwrap();
    loop {
        match at_once(async |slices| judge_program(&evidence, &rule, slices).await).unwrap() {
            ProgramProgress::Verdict(verdict) => return *verdict,
            ProgramProgress::Call { inputs, times, .. } => {
                let last = |input: &PythonValue| (0..times).fold(grid_of(input), |grid, _| function(&grid));
                evidence.results.push(inputs.iter().map(|input| returning(&last(&input[0]))).collect());
            }
            ProgramProgress::Print => panic!("there is a step"),
        }
    }
}

/// Which of the four corners, the four edges and the inside a cell lies in.
fn zone(grid: &Grid, row: usize, column: usize) -> [bool; 4] {
    [row == 0, row == grid.len() - 1, column == 0, column == grid[0].len() - 1]
}

#[test]
fn the_boards_have_every_count_for_dead_and_live_cells_at_each_edge_and_corner() {
    let boards = telling_boards(&[(7, 10), (9, 6)]);
    for (wraps, possible) in [(false, 2 * (4 * 4 + 4 * 6 + 9)), (true, 2 * 9 * 9)] {
        let mut cases = BTreeSet::new();
        for board in &boards {
            let grid = grid_of(&board.into());
            for (row, column) in board.places() {
                cases.insert((zone(&grid, row, column), grid[row][column], count(&grid, row, column, wraps)));
            }
        }
        assert_eq!(cases.len(), possible);
    }
}

#[test]
fn each_kind_of_edge_is_right_and_is_named() {
    let wrapping = |grid: &Grid| mapped(grid, |row, column| lives(grid, row, column, true));
    let fixed = |grid: &Grid| {
        let is_on_ring = |row, column| zone(grid, row, column).contains(&true);
        mapped(
            grid,
            |row, column| {
                if is_on_ring(row, column) { grid[row][column] == 1 } else { lives(grid, row, column, false) }
            },
        )
    };
    assert_eq!(verdict_under("B3/S23:T20,20", life).edges, [EdgeKind::Dead]);
    assert_eq!(verdict_under("B3/S23", wrapping).edges, [EdgeKind::Wrap]);
    assert_eq!(verdict_under("B3/S23", fixed).edges, [EdgeKind::Fixed]);
}

#[test]
fn a_fault_at_one_count_in_one_corner_is_found() {
    for (state, neighbours) in [(0, 0), (0, 3), (1, 1), (1, 3)] {
        let function = |grid: &Grid| {
            let is_hit = |row, column| {
                zone(grid, row, column) == [false, true, true, false]
                    && (grid[row][column], count(grid, row, column, false)) == (state, neighbours)
            };
            mapped(grid, |row, column| lives(grid, row, column, false) != is_hit(row, column))
        };
        let verdict = verdict_under("B3/S23", function);
        assert!(!verdict.is_right && verdict.slips.is_empty());
        let example = verdict.example.unwrap();
        assert_eq!(example.cells, [(example.before.len() - 1, 0)]);
    }
}

#[test]
fn a_failure_is_shrunk_and_shown_truly() {
    let verdict = verdict_under("B3/S23", in_place);
    assert_eq!(verdict.slips, ["in-place"]);
    let example = verdict.example.unwrap();
    assert_eq!(example.before.concat().len(), 20);
    assert!(example.before.concat().iter().sum::<u8>() <= 4);
    assert_eq!(example.yours, in_place(&example.before));
    assert_eq!(example.right, life(&example.before));
    assert_ne!(example.yours, example.right);
}

#[test]
fn another_rule_is_wrong_until_the_board_has_it() {
    let high_life = |grid: &Grid| {
        mapped(grid, |row, column| {
            lives(grid, row, column, false) || (grid[row][column], count(grid, row, column, false)) == (0, 6)
        })
    };
    assert_eq!(verdict_under("B3/S23", high_life).other_rule.unwrap(), "B36/S23");
    assert!(verdict_under("B36/S23", high_life).is_right);
    assert_eq!(verdict_under("B36/S23", life).slips, ["other-rule"]);
}

//! The runs of an experiment.

use super::life;
use crate::Board;
use crate::board::{Command, Output, Request};
use crate::task::load::Load;
use crate::task::runs::{Run, Runs};
use crate::task::share::Part;

fn typed(settings: &str) -> Vec<(String, String)> {
    settings
        .split(' ')
        .map(|pair| pair.split_once('=').unwrap())
        .map(|(key, value)| (key.into(), value.into()))
        .collect()
}

fn world(name: &str, settings: &str) -> Board {
    let mut board = Board::new();
    board.act(Command::OpenWorld { name: name.into(), settings: typed(settings) });
    board
}

fn run(board: &mut Board, settings: &str, steps: u32) -> Run {
    let request = Request::Runs(Runs { starts: vec![typed(settings)], steps, mebibytes: 64 });
    let Ok((Output::Runs(mut runs), _)) = board.run(request) else { panic!() };
    runs.remove(0)
}

fn values(board: &Board) -> Vec<f64> {
    board.document.moment().measures().iter().map(|measure| measure.1).collect()
}

#[test]
fn a_run_that_ends_early_sums_up_as_the_whole_run_does() {
    for (name, settings, rests) in [
        ("rumour", "farContacts=1", true),
        ("predators", "herbivoreHunger=20 grassGrowth=0", true),
        ("predators", "catchChance=0.5", false),
        ("evolution", "plantGrowth=0", true),
        ("habitat", "desert=1 desertHarm=1 water=0", true),
        ("pollution", "decay=0", false),
        ("forest-fire", "cover=0.7", true),
        ("epidemic", "contact=0.2", true),
        ("segregation", "lonely=1", true),
        ("life", "density=0.02", true),
    ] {
        let settings = format!("{settings} seed=5");
        let run = run(&mut world(name, "width=30 height=24"), &settings, 300);
        let mut board = world(name, &format!("width=30 height=24 {settings}"));
        let rows = Vec::from_iter((0..=300).map(|_| (values(&board), board.step(1)).0));
        assert_eq!(run.generation < 300, rests, "{name}");
        assert!(rows[run.generation as usize..].iter().all(|row| *row == run.end), "{name}");
        for measure in 0..run.end.len() {
            let column = Vec::from_iter(rows.iter().map(|row| row[measure]));
            let peak = column.iter().copied().fold(0.0, f64::max);
            let fall = (1..=300).find(|&at| column[at] == 0.0 && column[at - 1] > 0.0).or((peak == 0.0).then_some(0));
            assert_eq!((run.peak[measure], run.zero[measure]), (peak, fall.map(|at| at as u32)), "{name}");
            assert!((run.mean[measure] - column.iter().sum::<f64>() / 301.0).abs() < 1e-6, "{name}");
        }
    }
}

#[test]
fn a_run_starts_from_the_painted_world_and_can_be_opened() {
    let mut board = world("forest-fire", "width=40 height=20 cover=1");
    board.step(2).unwrap();
    board.act(Command::Paint { brush: 3, size: 1, from: [10, 0], to: [10, 19], continues: false });
    let Ok((Output::SharePart(recipe), _)) = board.run(Request::SharePart(Part::Recipe)) else { panic!() };
    let load = |settings| Load { bytes: recipe.fragment.clone().into_bytes().into(), settings, ..Load::default() };
    let mut copy = Board::new();
    copy.run(Request::Load(load(None))).unwrap();
    assert_eq!(run(&mut copy, "seed=9", 99).end, [20.0, 580.0, 0.0, 200.0]);
    let sparse = run(&mut copy, "seed=9 cover=0.7", 99);
    copy.run(Request::Load(load(Some(typed("seed=9 cover=0.7"))))).unwrap();
    copy.step(sparse.generation).unwrap();
    assert_eq!(values(&copy), sparse.end);
}

#[test]
fn under_a_rule_a_run_is_the_soup_that_random_makes() {
    let mut board = life("o!");
    let dense = run(&mut board, "density=0.4 size=20 seed=7", 50);
    assert_eq!(run(&mut board, "density=1 size=1 seed=7", 50).zero, [Some(1)]);
    board.act(Command::Random { side: 20, density: 0.4, seed: 7 });
    assert_eq!(board.step(50).unwrap().population, dense.end[0].to_string());
}

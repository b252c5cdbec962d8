//! Printouts of each kind, and what is said of them.

use super::pupil::{BORDERS, BUGS, Border, Bug, Grid, Pupil, inside, placed, soup};
use super::style::Style;
use super::{report, report_with, words};
use crate::clock::Deadline;
use crate::marking::{Corrections, EdgeKind, Grade};
use crate::rule::Rule;
use crate::slices::{Task, at_once};
use crate::task::check::{outcome, start};
use crate::world::Chance;
use serde_json::Value;
use std::fs;

const NUMBERED: Style = Style { heading: "Generation {}\n", ..Style::PLAIN };
const GLIDER: &str = ".#. ..# ###";

fn run(border: Border, bugs: &[Bug], generations: usize) -> Vec<Grid> {
    Pupil { border, bugs: bugs.into() }.run(&soup(&mut Chance::new(5), 12, 14, 40), generations)
}

#[track_caller]
fn assert_says(text: &str, verdict: Grade, phrase: &str) {
    let report = report(text);
    let words = words(&report);
    assert!(report.verdict == verdict && words.contains(phrase), "{:?}: {words}\n{text}", report.verdict);
}

#[test]
fn each_sample_gets_its_verdict_and_its_slips() {
    let cases: Vec<Value> =
        serde_json::from_str(&fs::read_to_string("tests/printouts/expected.json").unwrap()).unwrap();
    assert!(cases.len() > 30);
    for case in cases {
        let report =
            report(&fs::read_to_string(format!("tests/printouts/{}", case["file"].as_str().unwrap())).unwrap());
        let story = format!("{case}\n{}", words(&report));
        assert_eq!(serde_json::to_value(report.verdict).unwrap(), case["verdict"], "{story}");
        assert!(case["slips"].is_null() || case["slips"] == Value::from(report.slips), "{story}");
        assert!(case["untested"].is_null() || !report.untested.is_empty(), "{story}");
    }
}

#[test]
fn a_fault_is_told_by_the_pupils_own_numbers() {
    let mut grids = run(Border::Wrap, &[], 9);
    grids[6][4][5] ^= 1;
    for (first_number, stride, generation) in [(0, 1, 6), (1, 1, 7), (0, 3, 6), (10, 2, 16)] {
        let report = report(&Style { first_number, ..NUMBERED }.print_every(&grids, stride));
        assert_eq!(report.generation, Some(generation));
        assert_eq!((report.cells.len(), report.cells[0].row, report.cells[0].column), (1, 4, 5));
    }
}

#[test]
fn numbers_are_found_wherever_they_stand() {
    let grids = run(Border::Dead, &[], 10);
    let board = |generation: usize| Style { heading: "", ..Style::PLAIN }.print(&grids[generation..=generation]);
    let below: String = (0..4).map(|at| format!("{}That was day {}.\n\n", board(at), at + 1)).collect();
    assert_says(&below, Grade::Right, "Generations 1 to 4 are right");
    let prompted: String = (0..4).map(|at| format!("{}Day {}\nWhat now: \n", board(at), at + 1)).collect();
    assert_says(&prompted, Grade::Right, "Generations 1 to 4 are right");
    assert_says(&format!("Start:\n{}After 10 generations:\n{}", board(0), board(10)), Grade::Right, "0 to 10");
    let unnumbered_start = format!("Start\n{}Step 5\n{}Step 10\n{}", board(0), board(5), board(10));
    assert_says(&unnumbered_start, Grade::Right, "0 to 10");
    let times: String = (0..4).map(|at| format!("{} ms\n{}", at * 250, board(at))).collect();
    assert_says(&times, Grade::Right, "The numbers in the headings skip, but the boards do not");
    assert_says(&Style::PLAIN.print_every(&grids, 2), Grade::Unreadable, "This board is 2 generations after");
    assert_says(&format!("Step 0\n{}Step 900000\n{}", board(0), board(5)), Grade::Unreadable, "too many");
}

#[test]
fn what_is_no_fault_is_noted() {
    let grids = run(Border::Dead, &[], 5);
    let text = Style::PLAIN.print(&grids);
    assert_says(&text[..text.len() - 40], Grade::Right, "The last board, on line 67, is cut off");
    assert_says(&text[46..], Grade::Right, "The first board, on line 1, is incomplete");
    let twice: Vec<_> = grids.iter().flat_map(|grid| [grid.clone(), grid.clone()]).collect();
    assert_says(&Style::PLAIN.print(&twice), Grade::Right, "printed twice and passed over: 6, the first on line 15");
    let mut typed: Vec<_> = ["", "#", "##"].map(|picture| placed(picture, 2, 1, 5, 5)).into();
    typed.extend(Pupil::right(Border::Dead).run(&placed("###", 2, 1, 5, 5), 2));
    assert_says(&Style::PLAIN.print(&typed), Grade::Right, "empty or still being filled: 3");
}

#[test]
fn a_program_that_always_steps_from_its_start_is_not_taken_for_one_that_prints_twice() {
    let grids = run(Border::Dead, &[], 1);
    let stuck = |boards: usize| [vec![grids[0].clone()], vec![grids[1].clone(); boards]].concat();
    assert_eq!(report(&Style::PLAIN.print(&stuck(3))).slips, ["never-changes"]);
    assert_eq!(report(&NUMBERED.print(&stuck(2))).slips, ["never-changes"]);
    assert_says(&Style::PLAIN.print(&stuck(2)), Grade::Unreadable, "Print more generations");
}

#[test]
fn one_board_that_is_printed_twice_accuses_nobody() {
    let twice = vec![placed("###", 2, 1, 5, 5); 2];
    assert_says(&Style::PLAIN.print(&twice), Grade::Unreadable, "Print more generations");
    assert!(report(&NUMBERED.print(&twice)).verdict == Grade::Wrong);
    assert_says(&Style::PLAIN.print(&vec![placed("## ##", 1, 1, 5, 5); 2]), Grade::Right, "0 to 1");
}

#[test]
fn boards_with_one_gap_missing_are_parted() {
    let unparted = Style { heading: "", ..Style::PLAIN };
    let print = |grids: &[Grid]| unparted.print(&grids[..2]) + &Style::PLAIN.print(&grids[2..]);
    assert_says(&print(&run(Border::Dead, &[], 4)), Grade::Right, "0 to 4");
    assert_eq!(report(&print(&run(Border::Dead, &[Bug::CountsItself], 4))).slips, ["counts-itself"]);
}

#[test]
fn a_board_that_is_filled_again_under_the_same_number_is_a_new_start() {
    let glider = NUMBERED.print(&[placed(GLIDER, 1, 1, 12, 14)]);
    let mut grids = run(Border::Dead, &[], 4);
    assert_says(&(glider.clone() + &NUMBERED.print(&grids)), Grade::Right, "new start");
    grids[3][4][5] ^= 1;
    let report = report(&(glider + &NUMBERED.print(&grids)));
    assert_eq!((report.generation, report.cells.len()), (Some(3), 1));

    // The first step is still judged where it has the start's number.
    let mut grids = run(Border::Dead, &[], 4);
    grids[0][4][5] ^= 1;
    assert_says(&(NUMBERED.print(&grids[..1]) + &NUMBERED.print(&grids[1..])), Grade::Wrong, "");
}

#[test]
fn several_runs_in_one_printout_are_all_judged() {
    let blinker = Pupil::right(Border::Dead).run(&placed("###", 2, 1, 5, 5), 2);
    let soup = run(Border::Dead, &[], 3);
    assert_says(
        &(NUMBERED.print(&blinker) + &NUMBERED.print(&soup)),
        Grade::Right,
        "line 20 was taken for a new start",
    );
    let wrong = run(Border::Dead, &[Bug::CountsItself], 3);
    assert_eq!(report(&(NUMBERED.print(&blinker) + &NUMBERED.print(&wrong))).verdict, Grade::Wrong);
    let glider = Style::PLAIN.print(&Pupil::right(Border::Dead).run(&placed(GLIDER, 1, 1, 12, 14), 3));
    let soup = Style::PLAIN.print(&soup);
    assert_says(&format!("{soup}Now a glider:{glider}"), Grade::Right, "new start");
    assert_says(&format!("{soup}{glider}"), Grade::Unreadable, "check each run by itself");
}

#[test]
fn a_row_that_cannot_be_read_is_never_dropped() {
    let text = Style::PLAIN.print(&run(Border::Dead, &[], 3));
    for line in 2..52 {
        for damage in ["?", "", "##"] {
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            if !lines[line - 1].is_empty() {
                lines[line - 1].replace_range(6..7, damage);
                assert_says(&lines.join("\n"), Grade::Unreadable, "Line ");
            }
        }
    }
    assert_says(
        ".#..\n.#..\n.#.\n\n....\n###.\n....\n",
        Grade::Unreadable,
        "Line 3: This row has 3 cells, but most rows have 4.",
    );
    assert_says("[[0 1 0 ... 0 0 1]\n [0 1 0 ... 0 0 1]\n ...\n [0 1 0 ... 0 0 1]]\n", Grade::Unreadable, "NumPy");
}

#[test]
fn boards_are_found_in_odd_places() {
    let grids = run(Border::Dead, &[], 5);
    let stars = Style { cells: [" ", "*"], ..Style::PLAIN };
    let trimmed = |text: String| text.lines().map(|line| format!("{}\n", line.trim_end())).collect::<String>();
    assert_says(&trimmed(stars.print(&grids)), Grade::Right, "blanks at the ends of the rows were lost");
    assert_says(&trimmed(Style { heading: "Step {}\n\n", ..stars }.print(&grids)), Grade::Right, "0 to 5");
    assert_says(
        &Style { cells: ["-", "X"], heading: "--------------\n", ..Style::PLAIN }.print(&grids),
        Grade::Right,
        "0 to 5",
    );
    let ruled = "****************\n";
    assert_says(
        &(Style { sides: ["*", "*"], heading: ruled, ..stars }.print(&grids) + ruled),
        Grade::Right,
        "12 rows and 14 columns",
    );
    let at_cursor = |grid: &Grid| {
        let cell = |row: usize, column: usize| {
            format!("\x1b[{};{}H{}", row + 3, 2 * column + 5, ['.', 'O'][usize::from(grid[row][column])])
        };
        (0..12).flat_map(|row| (0..14).map(move |column| cell(row, column))).collect::<String>()
    };
    assert_says(&grids.iter().map(at_cursor).collect::<String>(), Grade::Right, "12 rows and 14 columns");
    assert_says(
        &grids.iter().map(|grid| format!("{grid:#?}\n")).collect::<String>(),
        Grade::Right,
        "12 rows and 14 columns",
    );
    assert_says(&format!("{grids:?}"), Grade::Right, "0 to 5");
    let as_strings =
        |grid: &Grid| format!("{:?}\n", stars.print(std::slice::from_ref(grid)).lines().skip(1).collect::<Vec<_>>());
    assert_says(&grids.iter().map(as_strings).collect::<String>(), Grade::Right, "12 rows and 14 columns");
}

#[test]
fn a_third_symbol_is_alive_or_dead_as_the_evidence_says() {
    let grids = run(Border::Wrap, &[], 4);
    for (change, note) in
        [([0, 1], "“o” was taken for a live cell too."), ([1, 0], "“o” was taken for a dead cell too.")]
    {
        let mut text = String::new();
        for (generation, grid) in grids.iter().enumerate() {
            text += &format!("Generation {generation}\n");
            for (old, new) in grids[generation.saturating_sub(1)].iter().zip(grid) {
                let symbol =
                    |(&old, &new): (&u8, &u8)| if [old, new] == change { 'o' } else { ['.', '#'][usize::from(new)] };
                text.extend(old.iter().zip(new).map(symbol).chain(['\n']));
            }
        }
        assert_says(&text, Grade::Right, note);
    }
}

#[test]
fn a_ring_that_is_not_printed_is_worked_out() {
    let hidden = |bugs: &[Bug], generations| inside(&run(Border::Fixed, bugs, generations), 1);
    assert_eq!(report(&Style::PLAIN.print(&hidden(&[], 6))).edges, [EdgeKind::Hidden]);
    assert_eq!(report(&Style::PLAIN.print(&hidden(&[Bug::InPlace], 6))).slips, ["in-place"]);
    assert_says(&Style::PLAIN.print(&hidden(&[], 1)), Grade::Unreadable, "more generations");
    for (row, column) in [(4, 4), (0, 5)] {
        let mut grids = hidden(&[], 12);
        grids[12][row][column] ^= 1;
        let report = report(&Style::PLAIN.print(&grids));
        assert_eq!((report.generation, report.cells.len()), (Some(12), 1), "{}", words(&report));
    }
}

#[test]
fn a_window_on_an_endless_plane_is_right() {
    let grids = inside(&Pupil::right(Border::Dead).run(&placed(GLIDER, 11, 11, 26, 26), 24), 10);
    assert_eq!(report(&Style::PLAIN.print(&grids)).edges, [EdgeKind::Endless]);
}

#[test]
fn a_window_on_a_larger_soup_is_never_called_wrong() {
    for seed in 0..40 {
        let whole = Pupil::right(Border::Dead).run(&soup(&mut Chance::new(seed), 18, 22, 35), 3 + seed as usize % 6);
        let text = Style::PLAIN.print(&inside(&whole, 4));
        assert_says(&text, Grade::Unreadable, "Print the whole board");
    }
}

#[test]
fn a_right_run_says_what_it_never_tested() {
    let untested = |picture| {
        report(&Style::PLAIN.print(&Pupil::right(Border::Dead).run(&placed(picture, 4, 4, 12, 12), 4))).untested
    };
    assert_eq!(untested("###"), ["survival", "overcrowding", "edges"]);
    assert_eq!(untested("## ##"), ["birth", "survival", "loneliness", "overcrowding", "order", "neighbours", "edges"]);
    assert_eq!(untested(GLIDER), ["edges"]);
}

#[test]
fn slips_that_print_the_same_are_not_told_apart() {
    let pupil = Pupil { border: Border::Dead, bugs: vec![Bug::Transposes] };
    let report = report(&Style::PLAIN.print(&pupil.run(&placed("###", 2, 1, 5, 5), 3)));
    assert!(report.slips.is_empty());
    for phrase in ["never replaces the old board", "cannot tell that from the following", "swaps rows and columns"] {
        assert!(words(&report).contains(phrase), "{}", words(&report));
    }
}

#[test]
fn a_slip_is_put_in_words() {
    for (bug, phrase) in [
        (Bug::Misses(1, 1), "never counts the neighbour below and to the right."),
        (Bug::OnlyFourNeighbours, "never counts the four diagonal neighbours."),
        (Bug::SurvivesOn(4), "keeps a live cell alive at these counts of neighbours: 4."),
        (Bug::NeverUpdatesLastColumn, "never updates the last column."),
    ] {
        assert_says(&Style::PLAIN.print(&run(Border::Dead, &[bug], 4)), Grade::Wrong, phrase);
    }
    let report = report(&NUMBERED.print_every(&run(Border::Dead, &[Bug::InPlace], 6), 3));
    assert_eq!(report.slips, ["in-place"]);
}

#[test]
fn the_verdict_follows_each_correction() {
    let mut grids = run(Border::Dead, &[], 5);
    grids.insert(2, grids[2].clone());
    let text = Style::PLAIN.print(&grids);
    let with = |corrections: Corrections| report_with(&text, &corrections);
    let none = Corrections::default;
    assert_eq!(with(none()).verdict, Grade::Right);
    assert_eq!(with(Corrections { alive: Some(".".into()), ..none() }).verdict, Grade::Wrong);
    assert_eq!(with(Corrections { is_literal: true, ..none() }).generation, Some(3));
    assert_eq!(with(Corrections { is_literal: true, generations: Some(3), ..none() }).verdict, Grade::Right);
    assert_eq!(with(Corrections { rows: Some(6), ..none() }).reading.unwrap().boards, 14);
    assert_eq!(with(Corrections { columns: Some(9), ..none() }).verdict, Grade::Unreadable);
    assert!(
        words(&with(Corrections { edges: Some(EdgeKind::Wrap), ..none() }))
            .contains("It would be right with dead edges.")
    );
    let unparted = Style { heading: "", ..Style::PLAIN }.print(&run(Border::Dead, &[Bug::SurvivesOn(4)], 3));
    assert_eq!(report_with(&unparted, &Corrections { rows: Some(12), ..none() }).slips, ["other-rule"]);
}

#[test]
fn every_slip_shows_on_the_telling_start_and_nothing_is_left_untested() {
    for size in [None, Some([5, 5]), Some([6, 9]), Some([25, 50])] {
        let text = at_once(async |slices| start(size, slices).await).unwrap();
        let grid: Grid = text.lines().map(|line| line.split(' ').map(|cell| cell.parse().unwrap()).collect()).collect();
        assert_eq!([grid.len(), grid[0].len()], size.unwrap_or([12, 12]));
        for border in BORDERS {
            let right = report(&Style::PLAIN.print(&Pupil::right(border).run(&grid, 3)));
            assert_eq!((right.verdict, right.untested), (Grade::Right, vec![]));
        }
        for bug in BUGS.into_iter().filter(|&bug| bug != Bug::Transposes || grid.len() == grid[0].len()) {
            let report = report(&Style::PLAIN.print(&Pupil { border: Border::Dead, bugs: vec![bug] }.run(&grid, 3)));
            assert_eq!(report.slips, [bug.name()], "{size:?} {}", words(&report));
        }
    }
    assert!(at_once(async |slices| start(Some([4, 9]), slices).await).is_err());
}

#[test]
fn no_pattern_file_is_taken_for_a_printout() {
    let is_printout =
        |text: &str| at_once(async |slices| outcome(text.as_bytes(), &Rule::life(), None, slices).await).is_some();
    for entry in fs::read_dir("src/world/invention/starters").unwrap() {
        assert!(!is_printout(&fs::read_to_string(entry.unwrap().path()).unwrap()));
    }
    assert!(!is_printout(".O.\n..O\nOOO\n\n\n\nOO.\nOO.\n...\n"), "a glider above a block");
    assert!(!is_printout("#C step 1\n#C step 2\nbo$2bo$3o!"));
    for entry in fs::read_dir("tests/cases").unwrap() {
        let path = entry.unwrap().path();
        assert!(!is_printout(&String::from_utf8_lossy(&fs::read(&path).unwrap())), "{path:?}");
    }
    for seed in 0..40 {
        let picture = soup(&mut Chance::new(seed), 40, 12, 2 + seed as usize);
        assert!(!is_printout(&Style::PLAIN.print(&[picture])), "{seed}");
    }
    let cells = Vec::from_iter((0..120 * 120).filter(|index| index % 7 < 3).map(|index| (index % 120, index / 120)));
    for (header, between, end) in [("x,y,state\n", ",", ",1"), ("x;y\n", ";", ""), ("", ",", ""), ("", " ", "")] {
        let rows: String = cells.iter().map(|(x, y)| format!("{x}{between}{y}{end}\n")).collect();
        assert!(!is_printout(&format!("{header}{rows}")), "a list such as 1{between}2{end}");
    }
    let numbered_rows =
        |board: &str| String::from_iter((0..).zip(board.split(' ')).map(|(y, row)| format!("{y} {row}\n")));
    let blinker = ["00000 00000 01110 00000 00000", "00000 00100 00100 00100 00000"].map(numbered_rows).join("\n");
    assert!(is_printout(&[blinker.as_str(); 2].join("\n")));
    assert!(is_printout(&Style::PLAIN.print(&run(Border::Dead, &[Bug::InPlace], 1))));
    assert!(is_printout(&Style::PLAIN.print(&run(Border::Dead, &[], 4)).replacen("#.", "#?", 1)));
}

#[test]
fn a_check_runs_in_slices_and_tells_its_progress() {
    let text = NUMBERED.print(&run(Border::Wrap, &[], 60));
    let mut task = Task::new(async move |slices| outcome(text.as_bytes(), &Rule::life(), None, slices).await);
    let mut progress = Vec::new();
    while task.resume(Deadline::after(-1.0)).is_none() {
        progress.extend(task.progress());
    }
    assert!(progress.len() > 60 && progress[0] < 0.1 && progress[progress.len() - 1] > 0.5, "{progress:?}");
}

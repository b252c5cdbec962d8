//! Judging attempts at puzzles.

use super::stored::frozen_boards;
use crate::Board;
use crate::activity::Activity;
use crate::activity::puzzle::{Aim, Allowance, Goal, Puzzle};
use crate::board::{Command, Output, Request};
use crate::render::Theme;
use crate::task::judge::Judge;
use crate::task::load::Source;
use crate::task::share::Part;
use crate::tests::board::picture::row_of_cells;
use crate::tests::board::{GLIDER, life, line, rect, rule_named};
use crate::tests::save::opened;

fn goal(aim: Aim, generations: u32, value: f64) -> Goal {
    let picture = "#CXRLE Pos=2,2\nx=3,y=3\no$b2o$2o!".into();
    Goal { aim, generations, value, measure: "population".into(), area: Some(rect(10, 10, 2, 2)), picture }
}

fn set_puzzle(board: &mut Board, allowance: Allowance, goal: Goal) {
    let puzzle = Puzzle { name: String::new(), task: String::new(), hint: String::new(), allowance, goal };
    board.act(Command::SetActivity(Some(Activity::Puzzle(puzzle).into())));
}

/// Empty if nothing is wrong.
fn verdict(board: &mut Board, extent: Judge) -> String {
    let Ok((Output::Judge(judgement), _)) = board.run(Request::Judge(extent)) else { panic!() };
    assert_eq!(judgement.is_solved, extent != Judge::Changes && judgement.failure.is_none());
    judgement.failure.map(|message| message.to_string()).unwrap_or_default()
}

fn part(board: &mut Board, part: Part) -> String {
    let Ok((Output::SharePart(link), _)) = board.run(Request::SharePart(part)) else { panic!() };
    link.fragment
}

#[test]
fn each_goal_is_met_or_says_what_fell_short() {
    for (cells, aim, generations, value, expected) in [
        ("2o!", Aim::Dead, 1, 0.0, ""),
        ("3o!", Aim::Dead, 9, 0.0, "In generation 9 the population is still 3."),
        ("2o$o!", Aim::Still, 1, 0.0, ""),
        ("b2o$2o$bo!", Aim::Still, 1, 0.0, "In generation 1 it is still changing, and is no one object."),
        ("o!", Aim::Still, 5, 0.0, "In generation 5 nothing is left."),
        ("3o!", Aim::Still, 5, 0.0, "In generation 5 it repeats in place, with period 2."),
        ("3o!", Aim::Period, 5, 2.0, ""),
        ("3o!", Aim::Period, 5, 4.0, "In generation 5 it repeats in place, with period 2."),
        (GLIDER, Aim::Period, 5, 4.0, "In generation 5 it is a spaceship, and flies away."),
        (GLIDER, Aim::Spaceship, 5, 0.0, ""),
        ("2o$2o!", Aim::Spaceship, 5, 0.0, "In generation 5 it stands still."),
        (GLIDER, Aim::Reaches, 99, 0.0, ""),
        (GLIDER, Aim::Reaches, 30, 0.0, "Nothing had reached the target by generation 30."),
        (GLIDER, Aim::Matches, 3, 0.0, ""),
        (GLIDER, Aim::Matches, 2, 0.0, "The board had not matched the picture by generation 2."),
        (GLIDER, Aim::Matches, 1, 0.0, "In generation 1 it has the picture’s shape, but is turned another way."),
        (GLIDER, Aim::Above, 9, 4.0, ""),
        (GLIDER, Aim::Above, 9, 5.0, "It fell too low in generation 1."),
        ("b2o$2o$bo!", Aim::Below, 9, 9.0, "It rose too high in generation 3."),
    ] {
        let mut board = life(&format!("#CXRLE Pos=0,0\nx=0,y=0\n{cells}"));
        set_puzzle(&mut board, Allowance::default(), goal(aim, generations, value));
        assert_eq!(verdict(&mut board, Judge::Goal), expected);
    }
}

#[test]
fn only_what_is_allowed_counts_and_only_in_the_first_generation() {
    let allowance = || Allowance { cells: 2, area: Some(rect(0, 0, 4, 4)), ..Allowance::default() };
    for (generation, command, expected) in [
        (0, line([0, 1], [1, 1]), ""),
        (0, line([0, 1], [2, 1]), "Too many cells are changed: 3, where the limit is 2."),
        (0, line([0, -1], [1, -1]), "A cell outside the marked area has been changed."),
        (0, rule_named("B/S012"), "This puzzle does not allow changing the rule."),
        (1, line([0, 1], [1, 1]), "Only changes at the start count."),
    ] {
        let mut board = life("#CXRLE Pos=0,0\nx=2,y=1\n2o!");
        set_puzzle(&mut board, allowance(), goal(Aim::Still, 3, 0.0));
        let puzzle = part(&mut board, Part::Start);
        board.step(generation).unwrap();
        board.act(command);
        assert_eq!(part(&mut board, Part::Start), puzzle);
        // A solution's link leaves out a later change.
        let of_solution = if generation == 0 { expected } else { "In generation 3 nothing is left." };
        for (link, expected) in [(part(&mut board, Part::Attempt), of_solution), (board.link("").unwrap(), expected)] {
            let mut copy = opened(link.as_bytes(), Source::File).unwrap();
            assert_eq!(verdict(&mut copy, Judge::Goal), expected);
            assert_eq!(part(&mut copy, Part::Start), puzzle);
        }
    }
}

#[test]
fn a_world_allows_only_its_named_sliders_and_brushes() {
    let set = |key: &str| Command::SetWorld { key: key.into(), value: "0.5".into(), continues: false };
    let paint = |brush| Command::Paint { brush, size: 3, from: [4, 4], to: [4, 4], continues: false };
    let text = crate::world::invention::STARTERS[0].1;
    for (commands, expected) in [
        (vec![set("cover"), paint(3)], ""),
        (vec![set("spread")], "A slider has been moved"),
        (vec![paint(0)], "A brush has been used"),
        (vec![Command::Clear], "does not allow clearing"),
        (vec![Command::Rewrite(text.replace("100% fire", "0% fire")), Command::Rewrite(text.into())], ""),
        (vec![Command::Rewrite(text.replace("becomes ash", "becomes tree"))], "changing the world itself"),
    ] {
        let mut board = Board::new();
        board.load(text.as_bytes(), None).unwrap();
        commands.into_iter().for_each(|command| drop(board.act(command)));
        let allowance = Allowance { sliders: vec![0], brushes: vec![3], ..Allowance::default() };
        set_puzzle(&mut board, allowance, goal(Aim::Dead, 1, 0.0));
        let verdict = verdict(&mut board, Judge::Changes);
        assert!(verdict.contains(expected) && verdict.is_empty() == expected.is_empty(), "{verdict}");
    }
}

#[test]
fn a_puzzle_keeps_its_labels_and_is_the_same_puzzle_under_any_name() {
    let mut board = life("#N Hive\n#C [[ LABEL 1 1 8 \"Here\" ]]\nx=0,y=0\nb2o$o2bo$b2o!");
    let about = board.document.history().notes().about.clone();
    let made = opened(part(&mut board, Part::Present).as_bytes(), Source::Address).unwrap();
    assert!(made.document.history().notes().about == about);

    set_puzzle(&mut board, Allowance::default(), goal(Aim::Dead, 1, 0.0));
    let identity = part(&mut board, Part::Identity);
    board.act(Command::SetAbout(Default::default()));
    board.act(line([5, 5], [5, 5]));
    assert_eq!(part(&mut board, Part::Identity), identity);
    set_puzzle(&mut board, Allowance::default(), goal(Aim::Dead, 2, 0.0));
    assert_ne!(part(&mut board, Part::Identity), identity);
}

#[test]
fn the_beehive_puzzle_is_solved_by_every_cell_that_grows_a_beehive_wherever_it_stands() {
    let mut solutions = Vec::new();
    for cell in (-2..6).flat_map(|x| (-2..3).map(move |y| [x, y])) {
        let mut board = frozen_boards().remove(6);
        board.act(line(cell, cell));
        let is_solved = verdict(&mut board, Judge::Goal).is_empty();
        board.step(10).unwrap();
        let cells = board.export("plaintext").unwrap();
        let is_beehive = cells.ends_with(".OO.\nO..O\n.OO.\n");
        assert_eq!(is_solved, is_beehive, "{cell:?}\n{cells}");
        if is_solved {
            assert_ne!(verdict(&mut board, Judge::Untouched), "");
            solutions.push(cell);
        }
    }
    assert!(solutions.contains(&[-1, 0]) && solutions.contains(&[3, 0]), "{solutions:?}");
}

#[test]
fn a_puzzle_that_nobody_could_solve_is_not_shared() {
    let one_cell = || Allowance { cells: 1, ..Allowance::default() };
    for (allowance, goal, cause) in [
        (Allowance::default(), goal(Aim::Dead, 9, 0.0), "Allow something to be changed first."),
        (one_cell(), Goal { area: None, ..goal(Aim::Reaches, 9, 0.0) }, "Mark the target first."),
        (one_cell(), Goal { picture: String::new(), ..goal(Aim::Matches, 9, 0.0) }, "Take the picture first."),
    ] {
        let mut board = life(GLIDER);
        set_puzzle(&mut board, allowance, goal);
        assert_eq!(board.run(Request::SharePart(Part::Start)).err().unwrap().to_string(), cause);
    }
}

#[test]
fn a_puzzle_and_a_marked_printout_show_no_trails() {
    let theme = Theme { background: 0, glow: 0xff0000, trail: 9, ..Theme::default() };
    let activity_of =
        |place: usize| Activity::read(&frozen_boards()[place].document.history().notes().activity).unwrap();
    for (activity, dead_cell) in
        [(None, 0xff0000), (activity_of(0), 0xff0000), (activity_of(6), 0), (activity_of(9), 0)]
    {
        let mut board = life("#CXRLE Pos=0,0\nx=3,y=1\n3o!");
        board.act(Command::SetTheme(theme));
        board.act(Command::SetActivity(activity.map(Box::new)));
        row_of_cells(&mut board, 0.0, 1);
        board.step(1).unwrap();
        assert_eq!(row_of_cells(&mut board, 0.0, 1), [dead_cell]);
    }
}

//! Judging attempts at puzzles.

use super::{GLIDER, life, line, rect, rule_named};
use crate::Board;
use crate::board::{Command, Output, Request};
use crate::puzzle::{Aim, Allowance, Goal};
use crate::task::judge::Judge;
use crate::task::load::Source;
use crate::task::share::Part;
use crate::tests::save::opened;

fn goal(aim: Aim, generations: u32, value: f64) -> Goal {
    let (measure, picture) = ("population".into(), "#CXRLE Pos=2,2\nx=3,y=3\nbo$2bo$3o!".into());
    Goal { aim, generations, value, measure, area: Some(rect(10, 10, 2, 2)), picture }
}

/// Empty if the puzzle is solved.
fn verdict(board: &mut Board, allowance: Allowance, goal: Option<Goal>) -> String {
    let Ok((Output::Judge(judgement), _)) = board.run(Request::Judge(Judge { allowance, goal })) else { panic!() };
    judgement.breach.or(judgement.shortfall).map(|message| message.to_string()).unwrap_or_default()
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
        ("2o$o!", Aim::Still, 0, 0.0, "In generation 0 it is still changing, and is no one object."),
        ("o!", Aim::Still, 5, 0.0, "In generation 5 nothing is left."),
        ("3o!", Aim::Still, 5, 0.0, "In generation 5 it repeats in place, with period 2."),
        ("3o!", Aim::Period, 5, 2.0, ""),
        ("3o!", Aim::Period, 5, 4.0, "In generation 5 it repeats in place, with period 2."),
        (GLIDER, Aim::Period, 5, 4.0, "In generation 5 it is a spaceship, and flies away."),
        (GLIDER, Aim::Spaceship, 5, 0.0, ""),
        ("2o$2o!", Aim::Spaceship, 5, 0.0, "In generation 5 it stands still."),
        (GLIDER, Aim::Reaches, 99, 0.0, ""),
        (GLIDER, Aim::Reaches, 30, 0.0, "Nothing had reached the target by generation 30."),
        (GLIDER, Aim::Matches, 9, 0.0, ""),
        (GLIDER, Aim::Matches, 7, 0.0, "The board had not matched the picture by generation 7."),
        (GLIDER, Aim::Above, 9, 4.0, ""),
        (GLIDER, Aim::Above, 9, 5.0, "It fell too low in generation 1."),
        ("b2o$2o$bo!", Aim::Below, 9, 9.0, "It rose too high in generation 3."),
    ] {
        let mut board = life(&format!("#CXRLE Pos=0,0\nx=0,y=0\n{cells}"));
        assert_eq!(verdict(&mut board, Allowance::default(), Some(goal(aim, generations, value))), expected);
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
        (1, line([0, 1], [1, 1]), "In generation 3 nothing is left."),
    ] {
        let mut board = life("#CXRLE Pos=0,0\nx=2,y=1\n2o!");
        board.act(Command::SetActivity("a puzzle".into()));
        let puzzle = part(&mut board, Part::Start);
        board.step(generation).unwrap();
        board.act(command);
        assert_eq!(part(&mut board, Part::Start), puzzle);
        for link in [part(&mut board, Part::Attempt), board.link("").unwrap()] {
            let mut copy = opened(link.as_bytes(), Source::File).unwrap();
            assert_eq!(verdict(&mut copy, allowance(), Some(goal(Aim::Still, 3, 0.0))), expected);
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
        let verdict =
            verdict(&mut board, Allowance { sliders: vec![0], brushes: vec![3], ..Allowance::default() }, None);
        assert!(verdict.contains(expected) && verdict.is_empty() == expected.is_empty(), "{verdict}");
    }
}

#[test]
fn a_puzzle_keeps_its_labels_and_is_the_same_puzzle_under_any_name() {
    let mut board = life("#N Hive\n#C [[ LABEL 1 1 8 \"Here\" ]]\nx=0,y=0\nb2o$o2bo$b2o!");
    let about = board.document.history().notes().about.clone();
    let made = opened(part(&mut board, Part::Present).as_bytes(), Source::Address).unwrap();
    assert!(made.document.history().notes().about == about);

    board.act(Command::SetActivity("one".into()));
    let identity = part(&mut board, Part::Identity);
    board.act(Command::SetAbout(Default::default()));
    board.act(line([5, 5], [5, 5]));
    assert_eq!(part(&mut board, Part::Identity), identity);
    board.act(Command::SetActivity("another".into()));
    assert_ne!(part(&mut board, Part::Identity), identity);
}

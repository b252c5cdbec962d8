//! The class's marks, and what it has in common.

use super::*;
use crate::activity::PupilProgram;
use crate::board::guides;
use crate::class::Standing::*;
use crate::marking::Corrections;
use crate::save::HandedPrintout;
use crate::task::load::Load;
use crate::task::share::Part;
use crate::tests::board::{GLIDER, rule_named};

const IN_PLACE: &[u8] = include_bytes!("../../printouts/slip_in_place_wide.txt");
const RIGHT: &[u8] = include_bytes!("../../printouts/python_lists.txt");

fn handed(task: &str, name: &str, work: impl FnOnce(&mut Board)) -> String {
    let mut pupil = pupil_at(task);
    work(&mut pupil);
    hand_in(&mut pupil, words(name, if name == "An" { "A block." } else { "a  BLOCK" }))
}

/// Allows two cells, and uses them.
fn make_easier(board: &mut Board) {
    board.act(puzzle(board, 2));
    board.act(line([0, 1], [1, 1]));
}

/// A pupil sets the easier puzzle as a task with the teacher's words, and hands that in.
fn forged() -> String {
    let mut board = teachers_puzzle();
    make_easier(&mut board);
    handed(&assign(&mut board, "Why?").0, "Dung", |board| drop(board.act(line([0, 1], [1, 1]))))
}

#[test]
fn each_hand_in_is_judged_again_or_marked() {
    let (task, key) = assign(&mut teachers_puzzle(), "Why?");
    let solved = handed(&task, "An", solve);
    let links = [
        &solved,
        &handed(&task, "Bình", |board| drop(board.act(line([5, 5], [5, 5])))),
        &handed(&task, "Chi", make_easier),
        &forged(),
        &handed(&task, "Em", |board| drop(board.load(b"2o$2o!", None))),
        &handed(&task, "Giang", |board| drop(board.act(rule_named("B/S012")))),
        &handed(&task, " bình ", |board| {
            solve(board);
            board.step(40).unwrap();
        }),
        &solved[..solved.len() - 30],
        "",
        "no pattern at all, sorry",
    ];
    let summary = class_of(&links, &[&key]).summary();
    assert_eq!(
        standings(&summary),
        [Solved, Unsolved, ChangedPuzzle, OtherTask, ChangedPuzzle, Unsolved, Solved, Cut, NoLink, Unreadable]
    );
    assert_eq!(summary.marks.iter().map(|mark| mark.turn).collect::<Vec<_>>(), [1, 1, 1, 1, 1, 1, 2, 2, 1, 1]);
    assert_eq!(
        in_common(&summary),
        ["Solved: 2 of 5.", "2 found the same solution.", "5 answered question 1 with “A block.”."]
    );
    assert!(!summary.is_assumed);
}

#[test]
fn a_task_that_a_pupil_has_made_up_is_never_taken_for_the_teachers() {
    let (task, key) = assign(&mut teachers_puzzle(), "Why?");
    let (honest, forged) = (handed(&task, "An", solve), forged());
    let marked = |links: &[&str], own: &[&str]| standings(&class_of(links, own).summary());
    assert_eq!(marked(&[&forged, &forged, &honest], &[&key]), [OtherTask, OtherTask, Solved]);
    assert_eq!(marked(&[&forged], &[&key]), [Unconfirmed]);
    assert_eq!(marked(&[&forged, &honest], &[]), [Unconfirmed, Unconfirmed]);

    let by_majority = class_of(&[&forged, &honest, &honest], &[]).summary();
    assert_eq!((standings(&by_majority), by_majority.is_assumed), (vec![OtherTask, Solved, Solved], true));
    let chosen = Class { chosen: key, ..class_of(&[&forged, &honest], &[]) }.summary();
    assert_eq!((standings(&chosen), chosen.is_assumed), (vec![OtherTask, Solved], false));
}

#[test]
fn plain_links_to_solutions_are_judged_too() {
    let solution = |change: fn(&mut Board)| {
        let mut board = teachers_puzzle();
        change(&mut board);
        let Ok((Output::SharePart(link), _)) = board.run(Request::SharePart(Part::Attempt)) else { panic!() };
        format!("#{}", link.fragment)
    };
    let (solved, untried, easier) = (solution(solve), solution(|_| {}), solution(make_easier));
    let Ok((Output::PuzzleCode(code), _)) = teachers_puzzle().run(Request::PuzzleCode) else { panic!() };
    let summary = class_of(&[&easier, &solved, &untried, GLIDER], &[&code]).summary();
    assert_eq!((standings(&summary), summary.is_assumed), (vec![OtherTask, Solved, Unsolved, OtherTask], false));

    let (task, key) = assign(&mut teachers_puzzle(), "Why?");
    let summary = class_of(&[&handed(&task, "An", solve), &solved, &easier], &[&key]).summary();
    assert_eq!(standings(&summary), [Solved, Solved, OtherTask]);
}

#[test]
fn a_puzzle_in_any_world_is_still_the_tasks_own_after_it_has_been_played() {
    for guide in guides().unwrap() {
        let guide = serde_json::to_value(guide).unwrap();
        let name = guide["name"].as_str().unwrap();
        let mut teacher = Board::new();
        teacher.open_world(name, Some(3), &[]).unwrap();
        let Ok((Output::SharePart(link), _)) = teacher.run(Request::SharePart(Part::Present)) else { panic!() };
        let mut puzzle = Puzzle::usual(&teacher.document.moment(), None);
        puzzle.goal.generations = 1;
        puzzle.allowance.brushes.push(0);
        let activity = Some(Activity::Puzzle(puzzle).into());
        let load = Load { bytes: link.fragment.into_bytes().into(), activity, ..Load::default() };
        teacher.run(Request::Load(load)).unwrap();
        let link = handed(&assign(&mut teacher, "Why?").0, "An", |board| {
            board.act(line([3, 3], [3, 3]));
            board.step(2).unwrap();
        });
        assert!(matches!(examined(link).facts.standing, Solved | Unsolved), "{name}");
    }
}

#[test]
fn a_printout_is_checked_again_whatever_marks_came_with_it() {
    let (task, key) = assign(&mut life(GLIDER), "Why?");
    let with_marks_of_right_one = |name: &str, printout: Option<&[u8]>| {
        let mut pupil = pupil_at(&task);
        pupil.load(RIGHT, None).unwrap();
        let printout =
            printout.map(|bytes| HandedPrintout { bytes: bytes.to_vec().into(), corrections: Corrections::default() });
        hand_in(&mut pupil, HandIn { printout, ..words(name, "") })
    };
    let links = [
        with_marks_of_right_one("An", Some(RIGHT)),
        with_marks_of_right_one("Bình", Some(IN_PLACE)),
        with_marks_of_right_one("Chi", None),
        String::from_utf8(IN_PLACE.into()).unwrap(),
    ];
    let summary = class_of(&links.each_ref().map(String::as_str), &[&key]).summary();
    assert_eq!(standings(&summary), [Right, Wrong, Unjudged, Wrong]);
    assert_eq!(in_common(&summary), ["Right: 1 of 3.", "2 update in place."]);

    let marks_on_board = |link: &str| pupil_at(link).document.history().notes().activity.clone();
    assert!(marks_on_board(&links[1]).contains("wrong"));
    assert_eq!(marks_on_board(&links[2]), "");
}

fn program(step: u8, source: &str, drafts: &[&str]) -> Command {
    let program = PupilProgram { step, source: source.into(), drafts: drafts.iter().map(|&it| it.into()).collect() };
    Command::SetActivity(Some(Activity::Program(program).into()))
}

#[test]
fn a_program_waits_to_be_run_at_the_tasks_step_and_under_the_tasks_rule() {
    for (set, step, drafts, expected) in [
        (3, 3, &[][..], (3, "open")),
        (3, 1, &["", "", "", "third"], (3, "third")),
        (3, 1, &[], (3, "")),
        (1, 2, &["", "first"], (1, "first")),
        (0, 4, &["own"], (4, "open")),
        (0, 5, &["", "", "", "", "fourth"], (4, "fourth")),
        (4, 0, &["", "", "", "", "fourth"], (0, "open")),
    ] {
        let mut teacher = life(GLIDER);
        teacher.act(program(set, "# Begin here.", &[]));
        let link = handed(&assign(&mut teacher, "Why?").0, "An", |board| {
            board.act(rule_named("B/S"));
            board.act(program(step, "open", drafts));
        });
        let Examined { facts, program: Some(to_run), .. } = examined(&link) else { panic!("there is no program") };
        assert_eq!((facts.standing, to_run.rule.as_str()), (NotRun, "B3/S23"));
        assert_eq!((to_run.step, to_run.source.as_str()), expected);
    }
}

#[test]
fn both_sides_are_told_of_a_hand_in_without_the_tasks_program() {
    let mut teacher = life(GLIDER);
    teacher.act(program(3, "# Begin here.", &[]));
    let mut pupil = pupil_at(&assign(&mut teacher, "Why?").0);
    let handed_in = |pupil: &mut Board| {
        let Ok((Output::HandIn(link), _)) = pupil.run(Request::HandIn(words("An", ""))) else { panic!() };
        let standing = examined(format!("#{}", link.fragment)).facts.standing;
        (link.warning.is_some_and(|warning| warning.template.contains("program")), standing)
    };
    pupil.act(Command::EndProgram);
    assert_eq!(handed_in(&mut pupil), (true, Unjudged));
    pupil.act(program(3, "def step(grid): pass", &[]));
    assert_eq!(handed_in(&mut pupil), (false, NotRun));
}

#[test]
fn a_task_holds_none_of_the_teachers_other_steps() {
    let mut teacher = life(GLIDER);
    teacher.act(program(0, "", &["", "", "", "", "solution"]));
    let pupil = pupil_at(&assign(&mut teacher, "Why?").0);
    let has_solution = |board: &Board| board.document.history().notes().activity.contains("solution");
    assert_eq!((has_solution(&teacher), has_solution(&pupil)), (true, false));
}

#[test]
fn a_plain_link_or_file_gets_no_verdict_for_another_step_than_the_tasks() {
    let at_step = |step| {
        let mut board = life(GLIDER);
        board.act(program(step, "def step(grid): pass", &[]));
        board
    };
    let [first, fourth] = [1, 4].map(|step| at_step(step).link("").unwrap());
    for (set, expected) in [(0, [NotRun, OtherTask, NotRun, NotRun]), (1, [NotRun, NotRun, OtherTask, OtherTask])] {
        let (task, key) = assign(&mut at_step(set), "Why?");
        let class = class_of(&[&handed(&task, "An", |_| {}), &first, &fourth, "def step(grid): pass"], &[&key]);
        assert_eq!(standings(&class.summary()), expected);
    }
}

#[test]
fn a_program_under_another_rule_gets_no_verdict_and_faults_are_counted() {
    let (task, key) = assign(&mut life(GLIDER), "Why?");
    let mut easier = life(GLIDER);
    easier.act(rule_named("B/S"));
    easier.act(program(0, "def step(grid): pass", &[]));
    let (handed, file) = (handed(&task, "An", |_| {}), "def step(grid):\n    return grid\n");
    let mut class = class_of(&[&handed, &easier.link("").unwrap(), file, file], &[&key]);
    assert_eq!(standings(&class.summary()), [Received, ChangedRule, NotRun, NotRun]);
    for work in &mut class.works[1..] {
        work.standing = Wrong;
        work.slips = vec!["a syntax error".into()];
    }
    assert_eq!(in_common(&class.summary()), ["Right: 0 of 2.", "2 have the same fault: a syntax error."]);
}

//! Tasks run beside each other, and beside whatever is done to the board meanwhile.

use super::{GLIDER, GUN, R_PENTOMINO, life, line, losses};
use crate::Board;
use crate::board::{Command, Done, Output, Request, RuleChange};
use crate::clock::Deadline;
use crate::task::identify::Inspection;
use crate::task::load::Load;
use crate::task::populations::{CountPopulations, Populations};

fn populations(board: &mut Board, most_rows: u32) -> Populations {
    let request = CountPopulations { from: 0.into(), most_rows, patience_ms: None, mebibytes: 64 };
    let mut task = board.start(Request::Populations(request)).unwrap();
    let done = std::iter::repeat_with(|| task.resume(Deadline::after_checks(7))).flatten().next().unwrap();
    let Ok(Done::Output(Output::Populations(found))) = done else { panic!() };
    found
}

#[test]
fn populations_are_counted_along_jumps_and_across_edits() {
    let mut board = life(R_PENTOMINO);
    board.step(333).unwrap();
    board.act(line([0, 0], [9, 0]));
    board.step(767).and_then(|_| board.step(-99)).unwrap();
    let (before, mut plain, mut rows) = (board.status(), life(R_PENTOMINO), Vec::new());
    for generation in 0..=1001 {
        if generation == 333 {
            plain.act(line([0, 0], [9, 0]));
        }
        rows.push(format!("{generation},{}\n", plain.status().population));
        plain.step(1).unwrap();
    }
    let (all, some) = (populations(&mut board, 2000), populations(&mut board, 300));
    assert_eq!((all.rows, all.stride), (rows.concat(), 1.into()));
    assert_eq!((some.rows, some.stride), (rows.iter().step_by(4).chain(rows.last()).cloned().collect(), 4.into()));
    assert_eq!(board.status(), before);
}

#[test]
fn a_task_answers_for_the_board_as_it_was_and_one_that_is_dropped_changes_nothing() {
    let mut board = life(GLIDER);
    let mut identify = board.start(Request::Identify(Inspection { mebibytes: 64 })).unwrap();
    let mut load =
        board.start(Request::Load(Load { bytes: GUN.as_bytes().to_vec().into(), ..Load::default() })).unwrap();
    assert!(identify.resume(Deadline::after_checks(0)).is_none() && load.resume(Deadline::after_checks(0)).is_none());
    board.act(line([20, 0], [22, 0]));
    drop(load);
    let Ok(Done::Output(Output::Identify(found))) = identify.finish() else { panic!() };
    assert_eq!((found.identity.period, board.status().population.as_str()), (Some(4), "8"));
}

#[test]
fn an_edited_rule_file_replaces_the_table_on_the_board() {
    let file = |next: u8| {
        format!("@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,{next}\n")
    };
    let mut board = super::under("B3/S23:T20,20", "o!");
    board.load(file(2).as_bytes(), None).unwrap();
    board.act(Command::SetRule(RuleChange::Family("Mine".into())));
    let load = Load { bytes: file(0).into_bytes().into(), ..Load::default() };
    let (_, events) = board.run(Request::Load(load)).unwrap();
    assert_eq!(losses(&events), ["The board now follows the new table of Mine."]);
    let after = board.step(1).unwrap();
    assert_eq!((after.rule.as_str(), after.population.as_str()), ("Mine:T20,20", "0"));
    assert!(board.undo() && board.undo());
    assert_eq!(board.step(1).map(|_| board.pattern().max_state()), Ok(2));
}

//! A pupil's program on a board: its file, its code, and the generations that it makes.

use crate::Board;
use crate::activity::{Activity, PupilProgram};
use crate::board::{Answer, Command, Output, ProgramStep, Query, Request};
use crate::task::export::Export;
use crate::task::load::Source;
use crate::tests::board::{line, rule_named};
use crate::tests::marking::functions::{Grid, grid_of, in_place, life, returning};
use crate::tests::save::{Store, opened, share};

const SOURCE: &str = "# Trò chơi\ndef step(grid):\n    return grid\n";

fn program_on(board: &Board) -> PupilProgram {
    let Ok(Some(Activity::Program(program))) = Activity::read(&board.document.history().notes().activity) else {
        panic!("there is no program")
    };
    program
}

fn typed(board: &Board, source: &str) -> Command {
    let program = PupilProgram { source: source.into(), ..PupilProgram::default() };
    Command::WriteProgram { program, work: board.work_number }
}

fn grid_and_revision(board: &Board) -> (Grid, String) {
    let Ok(Answer::ProgramInput(input)) = board.query(Query::ProgramInput) else { panic!() };
    (grid_of(&input.grid), input.revision)
}

fn grid(board: &Board) -> Grid {
    grid_and_revision(board).0
}

/// Gives every generation, the first included.
fn play(board: &mut Board, function: fn(&Grid) -> Grid, generations: usize) -> Vec<Grid> {
    let mut all = vec![grid(board)];
    for index in 0..generations {
        let (before, revision) = grid_and_revision(board);
        all.push(function(&before));
        board.act(Command::StepByProgram(ProgramStep {
            revision,
            result: returning(&all[index + 1]),
            continues: index > 0,
        }));
    }
    all
}

fn go_to(generation: usize) -> Command {
    Command::GoTo { generation: generation.to_string(), continues: false }
}

#[test]
fn a_python_file_opens_as_people_save_it_and_is_exported_again() {
    let utf_16: Vec<u8> = format!("\u{feff}{SOURCE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants =
        [SOURCE.replace('\n', "\r\n"), format!("\u{feff}{SOURCE}"), SOURCE.replace("    ", &"\u{a0}".repeat(4))];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf_16]) {
        let mut board = opened(&bytes, Source::File).unwrap();
        let export = Request::Export(Export { format: "py".into(), is_checked: false });
        let Ok((Output::Export(exported), _)) = board.run(export) else { panic!() };
        assert_eq!(exported.text, SOURCE);
    }
}

#[test]
fn a_changed_program_begins_where_the_board_was_last_changed_by_hand() {
    let mut board = opened(SOURCE.as_bytes(), Source::File).unwrap();
    let beginning = |board: &Board| match board.query(Query::LastChangedByHand) {
        Ok(Answer::LastChangedByHand(generation)) => generation,
        _ => panic!(),
    };
    play(&mut board, in_place, 3);
    assert_eq!(beginning(&board), "0");
    board.act(line([10, 10], [12, 10]));
    play(&mut board, in_place, 2);
    assert_eq!(beginning(&board), "3");
    board.act(go_to(2));
    assert_eq!(beginning(&board), "0");
}

#[test]
fn a_pattern_may_quote_a_script_and_a_program_a_pattern() {
    let rle = "#N Row\nx = 3, y = 1\n3o!\n";
    let pattern = opened(format!("{rle}Made with:\nimport golly\n").as_bytes(), Source::File).unwrap();
    assert_eq!(pattern.pattern().root().population(), 3);
    let source = format!("ROW = '''\n{rle}'''\n{SOURCE}");
    assert_eq!(program_on(&opened(source.as_bytes(), Source::File).unwrap()).source, source);
}

#[test]
fn a_program_past_its_limit_is_refused() {
    let of_length = |length: usize| format!("{SOURCE}{}", "#".repeat(length - SOURCE.len()));
    let mut board = opened(of_length(65_536).as_bytes(), Source::File).unwrap();
    for length in [65_537, 1 << 20] {
        let refusals = [
            opened(of_length(length).as_bytes(), Source::File).err(),
            board.apply(typed(&board, &of_length(length))).err(),
        ];
        assert!(refusals.into_iter().all(|error| error.unwrap().to_string().contains("limit of 64 KiB")));
    }
}

#[test]
fn the_frozen_program_opens_with_its_code_and_its_generations() {
    let text = include_str!("../../frozen/program-1.json").trim();
    assert_eq!(Activity::text_of(Activity::read(text).unwrap().as_ref()).unwrap(), text);
    let mut board = opened(include_bytes!("../../frozen/program-link-1.txt"), Source::File).unwrap();
    assert_eq!(program_on(&board).source, SOURCE);
    let present = grid(&board);
    board.act(go_to(0));
    assert_eq!(present, in_place(&in_place(&grid(&board))));
}

#[test]
fn the_timeline_a_save_and_a_link_keep_what_the_program_made() {
    let (mut board, mut store) = Store::opening(SOURCE);
    board.act(line([5, 5], [9, 5]));
    let made = play(&mut board, in_place, 6);
    assert_ne!(made[1], life(&made[0]));
    store.catch_up(&mut board);
    let linked = opened(share(&mut board).fragment.as_bytes(), Source::Address).unwrap();
    for mut copy in [store.opened(), linked] {
        assert_eq!(grid(&copy), made[6]);
        for generation in [3, 0, 5, 6] {
            copy.act(go_to(generation));
            assert_eq!(grid(&copy), made[generation]);
        }
        assert!(copy.apply(go_to(7)).err().unwrap().to_string().contains("run by a program"));
    }
    board.undo();
    assert_eq!((grid(&board), board.span().1), (made[0].clone(), "0".into()));
}

#[test]
fn mended_code_replaces_the_future_and_a_right_program_needs_no_edits() {
    let mut board = opened(SOURCE.as_bytes(), Source::File).unwrap();
    play(&mut board, life, 4);
    assert!(board.document.history().edits.is_empty());
    for function in [in_place, life] {
        board.act(go_to(0));
        let made = play(&mut board, function, 4);
        for generation in (0..=4).rev() {
            board.act(go_to(generation));
            assert_eq!(grid(&board), made[generation]);
        }
    }
}

#[test]
fn a_result_for_cells_that_have_since_been_drawn_on_is_dropped() {
    let mut board = opened(SOURCE.as_bytes(), Source::File).unwrap();
    let (before, revision) = grid_and_revision(&board);
    board.act(line([5, 5], [9, 5]));
    let drawn = grid(&board);
    assert!(
        board
            .act(Command::StepByProgram(ProgramStep { revision, result: returning(&before), continues: false }))
            .is_empty()
    );
    assert_eq!(grid(&board), drawn);
}

#[test]
fn undo_clear_and_random_never_take_back_code() {
    let (mut board, mut store) = Store::opening(SOURCE);
    let start = grid(&board);
    board.act(line([5, 5], [9, 5]));
    play(&mut board, in_place, 2);
    board.act(rule_named("B36/S23:P20,10"));
    board.act(Command::Random { side: 80, density: 0.5, seed: 1 });
    assert_eq!((board.document.moment().rule_name(), board.span().1), ("B36/S23:P20,10".into(), "0".into()));
    assert!(!board.pattern().is_empty());
    board.act(Command::Clear);
    assert!(board.pattern().is_empty());
    board.act(typed(&board, "x = 1"));
    store.catch_up(&mut board);
    for mut board in [store.opened(), board] {
        let mut undone = 0;
        while board.undo() {
            undone += 1;
            assert_eq!(program_on(&board).source, "x = 1");
        }
        assert_eq!((undone, grid(&board)), (5, start.clone()));
    }
}

#[test]
fn code_that_arrives_after_another_program_has_opened_does_not_replace_it() {
    let mut board = opened(SOURCE.as_bytes(), Source::File).unwrap();
    let late = typed(&board, "x = 1");
    board.act(Command::BeginProgram(PupilProgram { source: "y = 2".into(), ..PupilProgram::default() }));
    board.act(late);
    assert_eq!(program_on(&board).source, "y = 2");
}

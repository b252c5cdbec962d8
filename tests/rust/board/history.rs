//! Undo and the timeline, against a model that keeps every state whole and replays from the start.

use super::{GLIDER, GUN, R_PENTOMINO, cells, life, rect};
use crate::Board;
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options};
use crate::pattern::{Rect, Symmetry};
use crate::tests::cells::seeded;
use crate::world;
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Edit {
    Stroke((i64, i64), (i64, i64), u8),
    Erase(Rect, bool),
    Fill(Rect, u64),
    Turn(Rect, Symmetry),
    Move(Rect, i64, i64),
    Paste(i64, i64),
    Rule(&'static str),
}

#[derive(Clone, Debug)]
enum Action {
    Edit(Edit),
    /// Drawing while the board plays: strokes with a generation between each two, undone as one.
    Drag(Vec<(i64, i64)>),
    /// In slices of so many checks of the deadline.
    Step(u32, u64),
    /// To so many 256ths of the way from the start to the present.
    Back(u32),
    /// A step that is begun and rolled back.
    Abandon(u32),
    Clear,
    Random(u64),
    Load(&'static str),
    Undo,
    Redo,
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let place = || (-20i64..20, -20i64..20);
    let area = || (place(), 1i64..40, 1i64..40).prop_map(|((x, y), width, height)| rect(x, y, width, height));
    let symmetry = prop::sample::select(&[Symmetry::FlipLeftRight, Symmetry::RotateClockwise][..]);
    prop_oneof![
        3 => (place(), place(), 0u8..2).prop_map(|(from, to, state)| Edit::Stroke(from, to, state)),
        1 => (area(), any::<bool>()).prop_map(|(area, outside)| Edit::Erase(area, outside)),
        2 => (area(), 0u64..99).prop_map(|(area, seed)| Edit::Fill(area, seed)),
        1 => (area(), symmetry).prop_map(|(area, symmetry)| Edit::Turn(area, symmetry)),
        1 => (area(), place()).prop_map(|(area, (x, y))| Edit::Move(area, x, y)),
        1 => place().prop_map(|(x, y)| Edit::Paste(x, y)),
        1 => prop::sample::select(&["B3/S23", "B36/S23", "B3/S23:T40,40", "23/3/4", "LifeHistory"][..]).prop_map(Edit::Rule),
    ]
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        6 => any_edit().prop_map(Action::Edit),
        1 => prop::collection::vec((-9i64..9, -9i64..9), 2..5).prop_map(Action::Drag),
        6 => (prop_oneof![1u32..4, 1u32..90], 1u64..50).prop_map(|(steps, checks)| Action::Step(steps, checks)),
        4 => (0u32..256).prop_map(Action::Back),
        1 => (1u32..40).prop_map(Action::Abandon),
        1 => prop_oneof![Just(Action::Clear), (0u64..9).prop_map(Action::Random), Just(Action::Load(GUN))],
        5 => Just(Action::Undo),
        2 => Just(Action::Redo),
    ]
}

/// Tells whether the edit became a change that can be undone.
fn make(board: &mut Board, edit: &Edit) -> bool {
    let revision = board.revision;
    let _ = match *edit {
        Edit::Stroke(from, to, state) => board.stroke(from, to, state, false),
        Edit::Fill(_, seed) if board.world().is_some() => {
            board.edit_world(world::Edit::Set { key: "farContacts".into(), value: format!("0.{seed}") }, false)
        }
        Edit::Rule(_) if board.world().is_some() => board.clear(),
        Edit::Erase(area, outside) => board.erase(area, outside),
        Edit::Fill(area, seed) => board.fill(area, 0.4, seed),
        Edit::Turn(area, symmetry) => board.turn(area, symmetry).map(drop),
        Edit::Move(area, x, y) => board.lift(area).and(board.hover(x, y)).and_then(|()| board.put_down().map(drop)),
        Edit::Paste(x, y) => {
            board.hold(GLIDER.as_bytes()).and(board.hover(x, y)).and_then(|()| board.put_down().map(drop))
        }
        Edit::Rule(rule) => board.set_rule(rule).map(drop),
    };
    board.revision != revision
}

/// All that a link would carry: cells, rule, generation and comments, or a whole world.
fn state(board: &mut Board) -> (Vec<u8>, crate::Status) {
    (board.saved(None).to_bytes(), crate::Status { warnings: Vec::new(), ..board.status() })
}

#[derive(Clone)]
struct Model {
    start: Vec<u8>,
    edits: Vec<(u32, Edit)>,
    present: u32,
}

impl Model {
    fn starting_with(board: &mut Board) -> Self {
        Self { start: state(board).0, edits: Vec::new(), present: 0 }
    }

    fn note(&mut self, edit: Edit) {
        self.edits.retain(|(generation, _)| *generation <= self.present);
        self.edits.push((self.present, edit));
    }

    /// A new board that only ever goes forwards.
    fn replayed(&self) -> Board {
        let (mut board, mut generation) = (Board::new(), 0);
        board.load(&self.start, None).unwrap();
        for (when, edit) in self.edits.iter().filter(|(when, _)| *when <= self.present) {
            board.step(when - generation).unwrap();
            generation = *when;
            assert!(make(&mut board, edit));
        }
        board.step(self.present - generation).unwrap();
        board
    }
}

/// The model after the action, if that was a change.
fn act(board: &mut Board, action: &Action, before: &Model) -> Option<Model> {
    let mut model = before.clone();
    match *action {
        Action::Edit(ref edit) => make(board, edit).then(|| model.note(edit.clone()))?,
        Action::Drag(ref places) => {
            for (index, &place) in places.iter().enumerate() {
                board.stroke(place, place, 1, index > 0).unwrap();
                model.note(Edit::Stroke(place, place, 1));
                board.begin_step(&1.into(), true).unwrap();
                while !board.work(10.0).unwrap() {}
                model.present += 1;
            }
        }
        Action::Step(steps, checks) => {
            board.begin_step(&steps.into(), false).unwrap();
            while !board.advance(&Deadline::after_checks(checks)).unwrap() {}
            model.present += steps;
        }
        Action::Back(share) => {
            model.present = before.present * share / 256;
            board.step(i64::from(model.present) - i64::from(before.present)).unwrap();
            (model.present != before.present).then_some(())?;
        }
        Action::Abandon(steps) => {
            board.begin_step(&(steps + 1000).into(), false).unwrap();
            if !board.advance(&Deadline::after_checks(0)).unwrap() {
                board.roll_back();
                return None;
            }
            model.present += steps + 1000;
        }
        Action::Clear if board.world().is_some() => return act(board, &Action::Edit(Edit::Rule("")), before),
        Action::Load(_) if board.world().is_some() => return None,
        Action::Clear | Action::Random(_) | Action::Load(_) => {
            match *action {
                Action::Random(seed) => board.random(20, 20, 0.4, seed).unwrap(),
                Action::Load(source) => drop(board.load(source.as_bytes(), None).unwrap()),
                _ => board.clear().unwrap(),
            }
            model = Model::starting_with(board);
        }
        Action::Undo | Action::Redo => unreachable!(),
    }
    Some(model)
}

fn check(mut board: Board, actions: &[Action]) {
    board.forget_changes();
    let mut done = vec![(Model::starting_with(&mut board), state(&mut board))];
    let mut undone = Vec::new();
    for action in actions {
        match action {
            Action::Undo => {
                assert_eq!(board.undo(), done.len() > 1);
                undone.extend(done.split_off((done.len() - 1).max(1)));
            }
            Action::Redo => {
                assert_eq!(board.redo(), !undone.is_empty());
                done.extend(undone.pop());
            }
            _ => {
                if let Some(model) = act(&mut board, action, &done.last().unwrap().0) {
                    let expected = state(&mut model.replayed());
                    done.push((model, expected));
                    undone.clear();
                }
            }
        }
        assert_eq!(state(&mut board), done.last().unwrap().1, "after {action:?}");
    }
    while let Some((_, expected)) = done.pop() {
        assert_eq!(state(&mut board), expected);
        assert_eq!(board.undo(), !done.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_edits_steps_and_undos_return_to_each_earlier_state(
        actions in prop::collection::vec(any_action(), 1..40),
        algorithm in prop::sample::select(&[Algorithm::Automatic, Algorithm::Tiles, Algorithm::HashLife][..]),
        snapshots_often: bool,
        shows_the_past: bool,
    ) {
        let mut board = life(R_PENTOMINO);
        board.configure(Options { algorithm, ..Options::default() });
        board.look.ages = shows_the_past;
        board.take_snapshots_at_every_stop(snapshots_often);
        check(board, &actions);
    }

    #[test]
    fn so_do_they_in_a_world(actions in prop::collection::vec(any_action(), 1..25), snapshots_often: bool) {
        let mut board = Board::new();
        board.open_world("rumour", Some(3), &[("width", "24"), ("height", "24")]).unwrap();
        board.take_snapshots_at_every_stop(snapshots_often);
        check(board, &actions);
    }
}

#[test]
fn back_works_across_a_vast_jump_and_an_edit_after_it() {
    let mut board = life(GLIDER);
    let before = board.step("1e30").unwrap();
    board.stroke((0, 0), (2, 0), 1, false).unwrap();
    assert_eq!(board.step(4).unwrap().population, "8");
    assert_eq!(board.step(-5).unwrap().population, "5");
    assert_eq!(board.step(1).unwrap().population, "8");
    assert_eq!(board.step("-1e30").unwrap(), life(GLIDER).status());
    (0..5).for_each(|_| assert!(board.undo()));
    assert_eq!(board.status(), before);
}

#[test]
fn editing_in_the_past_starts_a_new_future_and_undo_brings_back_the_old() {
    let mut board = life(R_PENTOMINO);
    board.step(50).unwrap();
    board.stroke((40, 40), (42, 40), 1, false).unwrap();
    let old_future = board.step(50).unwrap();
    board.step(-80).unwrap();
    board.erase(rect(-50, -50, 100, 100), false).unwrap();
    assert_eq!(board.span().1, 20u32.into());
    assert_eq!(board.step(80).unwrap().population, "0");
    assert!(board.undo() && board.undo());
    assert_eq!(board.span().1, 100u32.into());
    assert_eq!(board.step(80).unwrap(), old_future);
}

#[test]
fn history_begins_where_the_file_does() {
    let mut board = life(&format!("#CXRLE Gen=100\nx = 3, y = 3\n{GLIDER}"));
    let before = board.step(3).unwrap();
    for steps in ["-4", "-1000"] {
        assert!(board.step(steps).unwrap_err().to_string().contains("before generation 100"));
    }
    assert_eq!(board.status(), before);
}

#[test]
fn a_step_that_fails_leaves_the_board_as_it_was() {
    let mut board = Board::new();
    board.configure(Options { memory_limit: 1 << 20, ..Options::default() });
    board.set_rule("B2/S").unwrap();
    board.random(64, 64, 0.3, 1).unwrap();
    let before = state(&mut board);
    assert!(board.step(100_000).unwrap_err().to_string().contains("memory limit"));
    assert_eq!((state(&mut board), board.span().1), (before, 0u32.into()));
    assert!(board.step("2^1001").unwrap_err().to_string().contains("2^1000"));
}

#[test]
fn undo_keeps_to_its_budget_by_forgetting_the_oldest_changes() {
    let mut board = Board::new();
    board.configure(Options { memory_limit: 16 << 20, ..Options::default() });
    let soups: Vec<_> =
        (0..60).map(|seed| board.random(320, 320, 0.5, seed).map(|()| board.pattern()).unwrap()).collect();
    let mut undone = 0;
    while board.undo() {
        undone += 1;
        assert_eq!(board.pattern(), soups[59 - undone]);
    }
    // A sixteenth of the limit holds 1 MiB, and each soup takes about 30 KB.
    assert!((20..45).contains(&undone), "{undone} changes were kept");
}

#[test]
fn a_timeline_with_too_many_edits_starts_again_and_undo_brings_it_back() {
    let mut board = life(GLIDER);
    board.configure(Options { memory_limit: 16 << 20, ..Options::default() });
    let mut before = board.status();
    while board.span().0 == 0u32.into() {
        before = board.step(1).unwrap();
        board.fill(rect(0, 0, 320, 320), 0.5, before.generation.parse().unwrap()).unwrap();
    }
    let after = board.status();
    assert_eq!(board.span().0.to_string(), before.generation);
    assert_eq!(board.step(3).and_then(|_| board.step(-3)).unwrap(), after);
    // The edit is over the budget, so the two steps have been merged.
    assert!(board.undo() && board.undo());
    assert_eq!(board.status(), before);
    assert_eq!(board.step(format!("-{}", before.generation)).unwrap(), life(GLIDER).status());
}

#[test]
fn thinned_snapshots_still_lead_to_every_generation() {
    let mut board = life(R_PENTOMINO);
    board.take_snapshots_at_every_stop(true);
    let statuses: Vec<_> = (0..300).map(|_| board.step(1).unwrap()).collect();
    for status in statuses.iter().rev().skip(1) {
        assert_eq!(&board.step(-1).unwrap(), status);
    }
}

#[test]
fn many_steps_do_not_crowd_edits_out_of_undo() {
    let mut board = life(GLIDER);
    board.stroke((50, 0), (52, 0), 1, false).unwrap();
    (0..1500).for_each(|_| drop(board.step(1).unwrap()));
    while board.population() == 8u32.into() {
        assert!(board.undo());
    }
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn returning_to_the_start_drops_later_edits_and_can_be_undone() {
    let mut board = life(R_PENTOMINO);
    board.step(9).unwrap();
    board.stroke((30, 0), (32, 0), 1, false).unwrap();
    let edited = board.step(1).unwrap();
    board.return_to_start();
    assert_eq!(cells(&mut board), cells(&mut life(R_PENTOMINO)));
    assert_eq!(board.step(10).unwrap(), life(R_PENTOMINO).step(10).unwrap());
    assert!(board.undo() && board.undo());
    assert_eq!(board.status(), edited);
}

#[test]
fn sprints_are_exact_and_undone_as_one() {
    let mut board = life(GLIDER);
    (0..20).for_each(|frame| board.sprint(2.0, frame > 0).unwrap());
    let generation = board.generation();
    assert!(generation >= 20u32.into());
    assert_eq!(board.status(), life(GLIDER).step(generation).unwrap());
    assert!(board.undo());
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn the_chart_is_filled_in_along_jumps_and_across_edits() {
    let mut board = life(R_PENTOMINO);
    board.step(333).and_then(|_| board.stroke((0, 0), (9, 0), 1, false)).unwrap();
    board.step(767).and_then(|_| board.step(-100)).unwrap();
    let before = board.status();
    while !board.survey(&Deadline::after_checks(7)) {}
    assert_eq!(board.status(), before);
    let mut plain = life(R_PENTOMINO);
    assert_eq!(board.populations().len(), 1001);
    for (generation, sample) in (0u32..).zip(board.populations()) {
        if generation == 333 {
            plain.stroke((0, 0), (9, 0), 1, false).unwrap();
        }
        assert_eq!((&sample.generation, &sample.population), (&generation.into(), &plain.population()));
        plain.step(1).unwrap();
    }
}

#[test]
fn generations_are_read_as_people_write_them() {
    let read = |text| crate::board::parse_generation(text).map(|number| number.to_string());
    for text in ["1000000", "1,000,000", "1 000 000", "1.000.000", "1e6", "1E+6", "10^6", "0.1e7", " 1_000_000 "] {
        assert_eq!(read(text).unwrap(), "1000000", "{text}");
    }
    assert_eq!(read("2^20").unwrap(), "1048576");
    for text in ["", "1.5", "1,5", "1.000", "1.25e1", "e6", "2^", "2^-1", "ten", "-1", "1e6e2", "٣"] {
        assert!(read(text).unwrap_err().to_string().contains("not a whole number"), "{text}");
    }
    for text in ["1e999", "2^99999999999", "9^1000"] {
        assert!(read(text).unwrap_err().to_string().contains("2^1000"), "{text}");
    }
}

//! Undo, the timeline, saves and links, against a model that keeps every state whole and replays from the start.

use super::{GLIDER, R_PENTOMINO, cells, life, line, losses, rect, rule_named};
use crate::board::{Command, Request};
use crate::clock::Deadline;
use crate::document::{Cause, Event};
use crate::engine::Algorithm;
use crate::format::{About, Label};
use crate::pattern::{Rect, Symmetry};
use crate::sim::{Blend, Drawing, Moment, Shape};
use crate::tests::cells::seeded;
use crate::tests::save::Store;
use crate::{Board, Status};
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Edit {
    Stroke([i64; 2], [i64; 2], u8),
    Erase(Rect, bool),
    Fill(Rect, u64),
    Turn(Rect, Symmetry),
    Move(Rect, [i64; 2]),
    Nudge(Rect, [i64; 2]),
    /// The selection, or else the rest.
    Evolve(Rect, bool),
    Paste([i64; 2], Blend),
    Draw(Drawing),
    Rule(&'static str),
}

#[derive(Clone, Debug)]
enum Action {
    Edit(Edit),
    /// Drawing while the board plays: strokes with a generation between each two, undone as one.
    Drag(Vec<[i64; 2]>),
    /// In slices of so many checks of the deadline.
    Step(u32, u64),
    /// To so many 256ths of the way from the start to the present.
    Back(u32),
    /// A step that is begun and rolled back.
    Abandon(u32),
    Home,
    Rename(u8),
    Label(u8),
    Undo,
    Redo,
    /// Goes on from the stored save, on a new board.
    Reload,
    Share,
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let place = || [-20i64..20, -20i64..20];
    let area = || (place(), 1i64..40, 1i64..40).prop_map(|([x, y], width, height)| rect(x, y, width, height));
    let blend = prop::sample::select(&[Blend::Over, Blend::Replace, Blend::Toggle, Blend::Intersect][..]);
    let shape = prop::sample::select(&[Shape::Line, Shape::Rectangle, Shape::Flood][..]);
    let symmetry = || prop::sample::select(&[Symmetry::FlipLeftRight, Symmetry::RotateClockwise][..]);
    prop_oneof![
        3 => (place(), place(), 0u8..2).prop_map(|(from, to, state)| Edit::Stroke(from, to, state)),
        1 => (area(), any::<bool>()).prop_map(|(area, outside)| Edit::Erase(area, outside)),
        2 => (area(), 0u64..99).prop_map(|(area, seed)| Edit::Fill(area, seed)),
        1 => (area(), symmetry()).prop_map(|(area, symmetry)| Edit::Turn(area, symmetry)),
        1 => (area(), place()).prop_map(|(area, place)| Edit::Move(area, place)),
        1 => (area(), place()).prop_map(|(area, by)| Edit::Nudge(area, by)),
        1 => (area(), any::<bool>()).prop_map(|(area, is_inside)| Edit::Evolve(area, is_inside)),
        1 => (place(), blend).prop_map(|(place, blend)| Edit::Paste(place, blend)),
        1 => (shape, place(), place(), 0u8..2, prop::collection::vec(symmetry(), 0..3))
            .prop_map(|(shape, from, to, state, symmetries)| Edit::Draw(Drawing { shape, from, to, state, symmetries })),
        1 => prop::sample::select(&["B3/S23", "B36/S23", "B3/S23:T40,40", "23/3/4", "LifeHistory"][..]).prop_map(Edit::Rule),
    ]
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        6 => any_edit().prop_map(Action::Edit),
        1 => prop::collection::vec([-9i64..9, -9i64..9], 2..5).prop_map(Action::Drag),
        6 => (prop_oneof![1u32..4, 1u32..90], 1u64..50).prop_map(|(steps, checks)| Action::Step(steps, checks)),
        4 => (0u32..256).prop_map(Action::Back),
        1 => (1u32..40).prop_map(Action::Abandon),
        1 => Just(Action::Home),
        1 => (0u8..3).prop_map(Action::Rename),
        1 => (0u8..3).prop_map(Action::Label),
        5 => Just(Action::Undo),
        2 => Just(Action::Redo),
        3 => Just(Action::Reload),
        1 => Just(Action::Share),
    ]
}

/// Tells whether the edit became a change that can be undone. Only a piece that leaves the grid may be refused.
fn make(board: &mut Board, edit: &Edit) -> bool {
    let commands = match *edit {
        Edit::Stroke(from, to, state) => vec![Command::Stroke { from, to, state, continues: false }],
        Edit::Fill(_, seed) if board.document.sim().world().is_some() => {
            vec![Command::SetWorld { key: "farContacts".into(), value: format!("0.{seed}"), continues: false }]
        }
        _ if board.document.sim().world().is_some() => vec![Command::Clear],
        Edit::Erase(area, outside) => vec![Command::Select(Some(area)), Command::Erase { outside }],
        Edit::Fill(area, seed) => vec![Command::Select(Some(area)), Command::Fill { density: 0.4, seed }],
        Edit::Turn(area, symmetry) => vec![Command::Select(Some(area)), Command::Turn(symmetry)],
        Edit::Move(area, place) => vec![Command::Lift(area), Command::Hover(place), Command::PutDown],
        Edit::Nudge(area, by) => vec![Command::Select(Some(area)), Command::Nudge(by)],
        Edit::Evolve(area, true) => vec![Command::Select(Some(area)), Command::Evolve],
        Edit::Evolve(area, false) => vec![Command::Select(Some(area)), Command::EvolveRest],
        Edit::Draw(ref drawing) => {
            vec![
                Command::Select(Some(rect(-20, -20, 40, 40))),
                Command::Draw { drawing: drawing.clone(), continues: false },
            ]
        }
        Edit::Paste(place, blend) => {
            board.run(Request::Paste(GLIDER.into())).unwrap();
            vec![Command::Hover(place), Command::SetBlend(blend), Command::PutDown]
        }
        Edit::Rule(rule) => vec![rule_named(rule)],
    };
    // Each begins with a fresh selection, as a piece is not saved apart from what it lies on.
    board.act(Command::Select(None));
    match commands.into_iter().try_fold(Vec::new(), |_, command| board.apply(command)) {
        Ok(events) => matches!(events[..], [Event::Edited { .. }, ..]),
        Err(error) => {
            assert_eq!(error.to_string(), "The cells would not fit on the grid.", "{edit:?}");
            false
        }
    }
}

/// The whole of the present: its cells, or a world with its generator and its chart.
fn state(board: &mut Board) -> (Status, String) {
    let whole = match board.document.moment() {
        Moment::World(world) => format!("{:?}", world.encode(true)),
        Moment::Cells(_) => board.export("csv").unwrap(),
    };
    (board.status(), whole)
}

#[derive(Clone, Default)]
struct Model {
    edits: Vec<(u32, Edit)>,
    present: u32,
    latest: u32,
    about: About,
}

impl Model {
    fn note(&mut self, edit: Edit) {
        self.edits.retain(|(generation, _)| *generation <= self.present);
        self.edits.push((self.present, edit));
        self.latest = self.present;
    }

    fn step(&mut self, steps: u32) {
        self.present += steps;
        self.latest = self.latest.max(self.present);
    }

    /// The state at a generation, on a new board that only ever goes forwards.
    fn replayed(&self, start: &str, target: u32) -> (Status, String) {
        let (mut board, mut generation) = (Board::new(), 0);
        board.load(start.as_bytes(), None).unwrap();
        for (when, edit) in self.edits.iter().filter(|(when, _)| *when <= target) {
            board.step(when - generation).unwrap();
            generation = *when;
            assert!(make(&mut board, edit));
        }
        board.step(target - generation).unwrap();
        state(&mut board)
    }
}

/// The model after the action, if that was a change.
fn act(board: &mut Board, action: &Action, before: &Model) -> Option<Model> {
    let mut model = before.clone();
    let step = |steps: u32, continues| Command::Step { generations: steps.to_string(), continues };
    match *action {
        Action::Edit(ref edit) => make(board, edit).then(|| model.note(edit.clone()))?,
        Action::Drag(ref places) => {
            for (index, &place) in places.iter().enumerate() {
                board.act(Command::Stroke { from: place, to: place, state: 1, continues: index > 0 });
                model.note(Edit::Stroke(place, place, 1));
                board.act(step(1, true));
                model.step(1);
            }
        }
        Action::Step(steps, checks) => {
            board.apply(step(steps, false)).unwrap();
            while !board.document.advance(&Deadline::after_checks(checks)).unwrap() {}
            model.step(steps);
        }
        Action::Back(share) => {
            model.present = before.present * share / 256;
            board.step(i64::from(model.present) - i64::from(before.present)).unwrap();
            (model.present != before.present).then_some(())?;
        }
        Action::Abandon(steps) => {
            board.apply(step(steps + 1000, false)).unwrap();
            if !board.document.advance(&Deadline::after_checks(0)).unwrap() {
                board.act(Command::RollBack);
                return None;
            }
            model.step(steps + 1000);
        }
        Action::Home => {
            board.act(Command::ReturnToStart);
            (before.latest > 0).then_some(())?;
            model.edits.retain(|(generation, _)| *generation == 0);
            (model.present, model.latest) = (0, 0);
        }
        Action::Rename(number) => {
            model.about.name = format!("Name {number}");
            board.act(Command::SetAbout(model.about.clone()));
            (model.about != before.about).then_some(())?;
        }
        Action::Label(index) => {
            let (lines, index) = (&mut model.about.comments, usize::from(index));
            let label = (index >= lines.len()).then(|| Label { at: [1.0, 2.0], to: None, text: index.to_string() });
            match label {
                Some(_) => lines.push(format!("[[ LABEL 1 2 8 \"{index}\" ]]")),
                None => drop(lines.remove(index)),
            }
            board.act(Command::SetLabel { index, label });
        }
        Action::Undo | Action::Redo | Action::Reload | Action::Share => unreachable!(),
    }
    Some(model)
}

/// A friend sees the present, and can go back to the start and on to the end.
fn check_link(board: &mut Board, start: &str, model: &Model) {
    let link = crate::tests::save::share(board);
    let mut friend = Board::new();
    assert_eq!(friend.load(link.fragment.as_bytes(), None).unwrap(), board.status());
    assert_eq!(friend.document.history().notes().about, model.about);
    if !link.is_present_only {
        assert_eq!(friend.span(), board.span());
        for generation in [0, model.latest] {
            friend.act(Command::GoTo { generation: generation.to_string(), continues: false });
            assert_eq!(state(&mut friend), model.replayed(start, generation));
        }
    }
}

fn check(start: &str, prepare: &dyn Fn(&mut Board), actions: &[Action]) {
    let (mut board, mut store) = Store::opening(start);
    prepare(&mut board);
    let (mut done, mut undone) = (vec![(Model::default(), state(&mut board))], Vec::new());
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
            Action::Reload => {
                store.catch_up(&mut board);
                board = store.reopened();
                prepare(&mut board);
            }
            Action::Share => check_link(&mut board, start, &done.last().unwrap().0),
            _ => {
                if let Some(model) = act(&mut board, action, &done.last().unwrap().0) {
                    let expected = model.replayed(start, model.present);
                    done.push((model, expected));
                    undone.clear();
                }
            }
        }
        let (model, expected) = done.last().unwrap();
        assert_eq!(&state(&mut board), expected, "after {action:?}");
        assert_eq!((board.span().1, &board.document.history().notes().about), (model.latest.to_string(), &model.about));
    }
    while let Some((_, expected)) = done.pop() {
        assert_eq!(state(&mut board), expected);
        assert_eq!(board.undo(), !done.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_edits_steps_undos_and_reloads_return_to_each_earlier_state(
        actions in prop::collection::vec(any_action(), 1..40),
        algorithm in prop::sample::select(&[Algorithm::Automatic, Algorithm::Tiles, Algorithm::HashLife][..]),
        snapshots_often: bool,
    ) {
        let prepare = |board: &mut Board| {
            board.act(Command::Configure { algorithm, mebibytes: 1024 });
            board.document.take_snapshots_at_every_stop(snapshots_often);
        };
        check(R_PENTOMINO, &prepare, &actions);
    }

    #[test]
    fn so_do_they_in_a_world(actions in prop::collection::vec(any_action(), 1..25), snapshots_often: bool) {
        let prepare = |board: &mut Board| board.document.take_snapshots_at_every_stop(snapshots_often);
        check("#world=rumour&seed=3&width=24&height=24", &prepare, &actions);
    }
}

fn limit(board: &mut Board, mebibytes: u32) {
    board.act(Command::Configure { algorithm: Algorithm::Automatic, mebibytes });
}

#[test]
fn back_works_across_a_vast_jump_and_an_edit_after_it() {
    let mut board = life(GLIDER);
    let before = board.step("1e30").unwrap();
    board.act(line([0, 0], [2, 0]));
    assert_eq!(board.step(4).unwrap().population, "8");
    assert_eq!(board.step(-5).unwrap().population, "5");
    assert_eq!(board.step(1).unwrap().population, "8");
    assert_eq!(board.step("-1e30").unwrap(), life(GLIDER).status());
    (0..5).for_each(|_| assert!(board.undo()));
    assert_eq!(board.status(), before);
}

#[test]
fn editing_in_the_past_says_what_it_drops_and_undo_brings_that_back() {
    let mut board = life(R_PENTOMINO);
    board.step(50).unwrap();
    assert!(losses(&board.act(line([40, 40], [42, 40]))).is_empty());
    let old_future = board.step(50).unwrap();
    board.step(-80).unwrap();
    board.act(Command::Select(Some(rect(-50, -50, 100, 100))));
    let events = board.act(Command::Erase { outside: false });
    assert_eq!(losses(&events), ["The changes made after generation 20 were dropped."]);
    assert_eq!(board.span().1, "20");
    assert_eq!(board.step(80).unwrap().population, "0");
    assert!(board.undo() && board.undo());
    assert_eq!(board.span().1, "100");
    assert_eq!(board.step(80).unwrap(), old_future);
}

#[test]
fn choosing_colours_in_the_past_leaves_the_future_alone() {
    let mut board = Board::new();
    board.open_world("evolution", Some(3), &[("width", "30"), ("height", "30")]).unwrap();
    let colouring = |board: &Board| board.document.sim().world().unwrap().settings()[0].clone();
    board.step(20).unwrap();
    board.act(line([3, 3], [20, 20]));
    let (future, usual) = (board.step(20).unwrap(), colouring(&board));
    board.step(-30).unwrap();
    let events = board.act(Command::SetWorld { key: "colour".into(), value: "lineage".into(), continues: false });
    assert!(matches!(events[..], [Event::Annotated]));
    assert_eq!((board.step(30).unwrap(), colouring(&board).as_str()), (future, "lineage"));
    assert_eq!((board.step(-40).unwrap().generation.as_str(), colouring(&board).as_str()), ("0", "lineage"));
    (0..3).for_each(|_| assert!(board.undo()));
    assert_eq!(colouring(&board), usual);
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
    limit(&mut board, 1);
    board.act(rule_named("B2/S"));
    board.act(Command::Random { side: 64, density: 0.3, seed: 1 });
    let before = state(&mut board);
    assert!(board.step(100_000).unwrap_err().to_string().contains("memory limit"));
    assert_eq!((state(&mut board), board.span().1), (before, "0".into()));
    assert!(!board.undo());
    assert!(board.step("2^1001").unwrap_err().to_string().contains("2^1000"));
}

#[test]
fn stopping_on_the_way_back_returns_to_where_it_began() {
    let mut board = life(R_PENTOMINO);
    board.act(Command::Configure { algorithm: Algorithm::Tiles, mebibytes: 1024 });
    let before = board.step(900).unwrap();
    board.apply(Command::GoTo { generation: "450".into(), continues: false }).unwrap();
    assert!(board.document.is_replaying());
    board.act(Command::Stop);
    assert_eq!(board.status(), before);
    assert!(board.undo() && !board.undo());
}

#[test]
fn undo_keeps_few_cells_and_still_reaches_every_state() {
    let mut board = Board::new();
    limit(&mut board, 16);
    board.act(Command::Random { side: 320, density: 0.5, seed: 1 });
    let statuses: Vec<_> = (0..60).map(|_| board.step(1).unwrap()).collect();
    // A thirty-second of the limit holds half a MiB, and each generation takes about 30 KB.
    let kept = board.document.history().undo.snapshots().count();
    assert!((10..25).contains(&kept), "{kept} generations were kept");
    for status in statuses.iter().rev() {
        assert_eq!(&board.status(), status);
        assert!(board.undo());
    }
}

#[test]
fn a_full_history_goes_on_in_a_new_document_and_says_so() {
    let mut board = life(GLIDER);
    limit(&mut board, 16);
    board.act(Command::Select(Some(rect(0, 0, 320, 320))));
    let (before, events) = (1..99)
        .map(|seed| (board.step(1).unwrap(), board.act(Command::Fill { density: 0.5, seed })))
        .find(|(_, events)| matches!(events[0], Event::Opened { cause: Cause::Overflow, .. }))
        .unwrap();
    assert!(losses(&events)[0].contains("The history was full"));
    assert_eq!(board.span().0, before.generation);
    assert!(board.undo());
    assert_eq!(board.status(), before);
}

#[test]
fn thinned_snapshots_still_lead_to_every_generation() {
    let mut board = life(R_PENTOMINO);
    board.document.take_snapshots_at_every_stop(true);
    let step = |board: &mut Board| {
        board.act(Command::Step { generations: "1".into(), continues: true });
        board.status()
    };
    let statuses: Vec<_> = (0..300).map(|_| step(&mut board)).collect();
    assert!(board.document.snapshots().count() < 70);
    for status in statuses.iter().rev().skip(1) {
        assert_eq!(&board.step(-1).unwrap(), status);
    }
}

#[test]
fn many_steps_do_not_crowd_edits_out_of_undo() {
    let mut board = life(GLIDER);
    board.act(line([50, 0], [52, 0]));
    (0..1500).for_each(|_| drop(board.step(1).unwrap()));
    while board.status().population == "8" {
        assert!(board.undo());
    }
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn returning_to_the_start_says_that_it_drops_a_later_grid_and_can_be_undone() {
    let mut board = life(R_PENTOMINO);
    board.step(9).unwrap();
    board.act(rule_named("B3/S23:T30,30"));
    let edited = board.step(1).unwrap();
    let said = losses(&board.act(Command::ReturnToStart)).join(" ");
    assert!(said.contains("after generation 0 were dropped") && said.contains("B3/S23:T30,30"), "{said}");
    assert_eq!(cells(&board), cells(&life(R_PENTOMINO)));
    assert_eq!(board.step(10).unwrap(), life(R_PENTOMINO).step(10).unwrap());
    assert!(board.undo() && board.undo());
    assert_eq!(board.status(), edited);
}

#[test]
fn practice_leaves_the_own_document_and_its_save_alone() {
    let (mut board, mut store) = Store::opening(GLIDER);
    board.act(line([9, 9], [11, 9]));
    let own = board.step(5).unwrap();
    for command in
        [Command::BeginPractice, line([0, 0], [5, 5]), Command::Clear, Command::BeginPractice, line([0, 0], [1, 0])]
    {
        board.act(command);
    }
    store.catch_up(&mut board);
    assert_eq!((board.status().population.as_str(), store.reopened().status()), ("2", own.clone()));
    board.act(Command::EndPractice);
    assert_eq!(board.status(), own);
    assert!(board.undo() && board.undo());
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn sprints_are_exact_and_undone_as_one() {
    let mut board = life(GLIDER);
    (0..20).for_each(|frame| board.sprint(2.0, frame > 0).unwrap());
    let generation = board.document.sim().generation();
    assert!(generation >= 20u32.into());
    assert_eq!(board.status(), life(GLIDER).step(generation).unwrap());
    assert!(board.undo());
    assert_eq!(board.status(), life(GLIDER).status());
}

#[test]
fn generations_are_read_as_people_write_them() {
    let read = |text| crate::numbers::parse_generation(text).map(|number| number.to_string());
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

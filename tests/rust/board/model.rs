//! Undo, the timeline, saves and links, against a model that keeps every state whole and replays from the start.

use super::{GLIDER, R_PENTOMINO, rect, rule_named};
use crate::board::{Command, Request};
use crate::clock::Deadline;
use crate::document::Event;
use crate::engine::Algorithm;
use crate::format::{About, Label};
use crate::pattern::{Rect, Symmetry};
use crate::sim::{Blend, Drawing, Images, Moment, Shape};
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
        1 => (shape, place(), place(), 0u8..2, prop::sample::select(&[Images::None, Images::BothWays, Images::FourTurns][..]))
            .prop_map(|(shape, from, to, state, images)| Edit::Draw(Drawing { shape, from, to, state, images })),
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
pub(super) fn state(board: &mut Board) -> (Status, String) {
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
        Action::Edit(ref edit) => {
            make(board, edit).then(|| model.note(edit.clone()))?;
            // Labels may have moved with their cells. The model only requires that Undo and a reload keep them there.
            model.about.comments.clone_from(&board.document.history().notes().about.comments);
            assert_eq!(model.about.comments.len(), before.about.comments.len());
        }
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

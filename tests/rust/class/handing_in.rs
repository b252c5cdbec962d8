//! The assignment's link, the pupil's board, and the hand-in's link.

use super::*;
use crate::document::{Cause, Event};
use crate::task::load::{Load, Purpose};
use crate::tests::board::GLIDER;
use crate::tests::save::{Store, share};
use proptest::prelude::*;

fn key_on(board: &Board) -> Option<String> {
    board.document.history().notes().assignment.as_ref().map(|assignment| assignment.view().key)
}

#[test]
fn a_task_holds_no_attempt_and_leaves_the_teachers_board_alone() {
    let mut teacher = teachers_puzzle();
    let (untried, key) = assign(&mut teacher, "Why?");
    solve(&mut teacher);
    teacher.step(3).unwrap();
    assert_eq!(assign(&mut teacher, "Why?"), (untried.clone(), key.clone()));
    assert_ne!(assign(&mut teacher, "How?").1, key);
    assert_eq!(key_on(&teacher), None);
    assert!(untried.starts_with("#v3.") && share(&mut teacher).fragment.starts_with("v2."));
    let mut pupil = pupil_at(&untried);
    assert_eq!((pupil.status().population.as_str(), key_on(&pupil)), ("2", Some(key)));
}

#[test]
fn another_drawing_makes_another_task_but_running_does_not() {
    let mut teacher = life(GLIDER);
    let key = assign(&mut teacher, "Why?").1;
    teacher.step(5).unwrap();
    assert_eq!(assign(&mut teacher, "Why?").1, key);
    teacher.act(line([9, 9], [9, 9]));
    assert_ne!(assign(&mut teacher, "Why?").1, key);
}

#[test]
fn the_task_follows_the_pupil_until_it_is_left() {
    let (link, key) = assign(&mut life(GLIDER), "Why?");
    let (mut pupil, mut store) = Store::opening(&link);
    store.catch_up(&mut pupil);
    assert_eq!(key_on(&store.opened()), Some(key.clone()));

    pupil.act(Command::Clear);
    pupil.act(Command::Random { side: 8, density: 0.5, seed: 1 });
    pupil.open_world("rumour", None, &[]).unwrap();
    pupil.load(b"3o!", None).unwrap();
    assert_eq!(key_on(&pupil), Some(key.clone()));
    pupil.act(Command::LeaveAssignment);
    assert_eq!(key_on(&pupil), None);
    pupil.undo();
    assert_eq!(key_on(&pupil), Some(key));

    let elsewhere = Load { bytes: b"#rle=3o!".to_vec().into(), source: Source::Address, ..Load::default() };
    pupil.run(Request::Load(elsewhere)).unwrap();
    assert_eq!(key_on(&pupil), None);
}

#[test]
fn a_hand_in_holds_the_whole_work_and_no_other_link_holds_the_name() {
    let mut pupil = pupil_at(&assign(&mut life(GLIDER), "Why?").0);
    // An ordinary link to so long a timeline would hold only its present.
    for place in 0..1500 {
        pupil.step(i64::from(place % 100 == 0)).unwrap();
        pupil.act(Command::Stroke {
            from: [place * place % 911, 99],
            to: [place % 97, 99],
            state: 0,
            continues: false,
        });
    }
    let ordinary = share(&mut pupil);
    assert!(ordinary.is_present_only);
    let link = hand_in(&mut pupil, words("An", "It glides."));
    assert_eq!(share(&mut pupil).fragment, ordinary.fragment);

    let mut reader = Board::new();
    reader.load(format!("https://example.org/life/{link}\r\n").as_bytes(), None).unwrap();
    assert_eq!(reader.export("rle"), pupil.export("rle"));
    assert_eq!(reader.step(-15).unwrap().generation, "0");
    assert_eq!(examined(reader.link("").unwrap()).facts.name, "");
}

#[test]
fn a_pupils_work_gets_no_save_and_the_teachers_own_comes_back() {
    let link = hand_in(&mut pupil_at(&assign(&mut teachers_puzzle(), "Why?").0), words("An", ""));
    let (mut teacher, mut store) = Store::opening(GLIDER);
    store.catch_up(&mut teacher);
    let saved = store.bytes();
    let another_start = Some(Activity::Puzzle(Puzzle::usual(&teacher.document.moment(), None)).into());
    for load in [
        Load { bytes: link.into_bytes().into(), ..Load::default() },
        Load { bytes: b"3o!".to_vec().into(), purpose: Purpose::Review, ..Load::default() },
        Load { bytes: b"4o!".to_vec().into(), activity: another_start, ..Load::default() },
    ] {
        let (_, events) = teacher.run(Request::Load(load)).unwrap();
        assert!(matches!(events[..], [Event::Opened { cause: Cause::Review, .. }]));
        assert_eq!(key_on(&teacher), None);
        solve(&mut teacher);
        store.catch_up(&mut teacher);
    }
    assert_eq!(store.bytes(), saved);
    teacher.act(Command::EndPractice);
    assert_eq!(teacher.export("rle"), life(GLIDER).export("rle"));
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let mut pupil = pupil_at(&assign(&mut life(GLIDER), "Why?").0);
    hand_in(&mut pupil, words(&"陳".repeat(100), &"ữ".repeat(2000)));
    let mut four = form("Why?");
    four.questions = vec![four.questions[0].clone(); 4];
    for (request, cause) in [
        (Request::HandIn(words(" ", "")), "Write your name first."),
        (Request::HandIn(words(&"陳".repeat(101), "")), "A name can have 100 characters at most."),
        (Request::HandIn(words("An", &"ữ".repeat(2001))), "An answer can have 2000 characters at most."),
        (Request::Assign(four), "A task can have 3 questions at most."),
        (Request::Assign(form(&"?".repeat(301))), "A question can have 300 characters at most."),
    ] {
        assert_eq!(pupil.run(request).err().unwrap().to_string(), cause);
    }
    assert!(examined("#h2.QW4.abc").reasons[0].to_string().contains("newer version"));
}

#[test]
fn a_link_that_is_cut_anywhere_is_marked_and_keeps_what_is_whole() {
    let mut pupil = pupil_at(&assign(&mut teachers_puzzle(), "Why?").0);
    solve(&mut pupil);
    let link = hand_in(&mut pupil, words("Nguyễn An", "A block."));
    let stops: Vec<usize> = link.match_indices('.').map(|(place, _)| place).collect();
    for length in "#h1".len()..link.len() {
        let facts = examined(&link[..length]).facts;
        assert_eq!(facts.standing, Standing::Cut, "{}", &link[..length]);
        assert_eq!(facts.name, if length > stops[1] { "Nguyễn An" } else { "" });
        assert_eq!(facts.answers.len(), usize::from(length >= stops[2]));
    }
}

proptest! {
    #[test]
    fn any_name_and_answer_come_back_as_they_were_written(name in "\\S\\PC{0,60}\\S", answer in "\\S[\\PC\n]{0,200}\\S") {
        let link = hand_in(&mut pupil_at(&assign(&mut life(GLIDER), "Why?").0), words(&name, &answer));
        let facts = examined(link).facts;
        prop_assert_eq!((facts.name, facts.answers), (name, vec![answer]));
    }

    #[test]
    fn a_damaged_link_never_counts_as_solved(place in 0usize..1000, digit in "[A-Za-z0-9._-]") {
        let mut link = hand_in(&mut pupil_at(&assign(&mut teachers_puzzle(), "Why?").0), words("An", "No idea."));
        let place = place % link.len();
        link.replace_range(place..=place, &digit);
        prop_assert_ne!(examined(link).facts.standing, Standing::Solved);
    }
}

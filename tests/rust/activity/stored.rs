//! The JSON of activities, as release 0.1 wrote it.

use crate::Board;
use crate::activity::Activity;
use crate::board::{Output, Request};
use crate::marking::PrintoutReport;
use crate::task::load::Source;
use crate::tests::save::opened;

/// The boards of `tests/frozen/activities.txt`, and last that of a search.
pub fn frozen_boards() -> Vec<Board> {
    let lines =
        include_str!("../../frozen/activities.txt").lines().chain([include_str!("../../frozen/search-link-1.txt")]);
    let links = lines.filter_map(|line| line.split_whitespace().next());
    links.map(|link| opened(link.as_bytes(), Source::Address).unwrap()).collect()
}

fn text_of(board: &Board) -> &str {
    &board.document.history().notes().activity
}

#[test]
fn a_stored_activity_is_written_again_letter_for_letter_or_refused_by_cause() {
    let outcomes = frozen_boards().into_iter().map(|board| match Activity::read(text_of(&board)) {
        Ok(Some(Activity::Printout(marks))) => PrintoutReport::of(&marks).details[2].to_string(),
        Ok(activity) => {
            assert_eq!(Activity::text_of(activity.as_ref()).unwrap(), text_of(&board));
            "read".to_owned()
        }
        Err(error) => error.to_string(),
    });
    let newer = "This comes from a newer version of Vivarium. Reload the page, and open it again.";
    let damaged = "The link or save is damaged. Ask for it again.";
    // A printout's marks have a newer version, so they are not written as they came.
    let slip = "The program misses an edge: it never counts the neighbours in the first row.";
    let expected = ["read", newer, damaged, "read", "read", damaged, "read", "read", "read", slip, "read"];
    assert_eq!(Vec::from_iter(outcomes), expected);
}

#[test]
fn fixed_settings_keep_their_order() {
    let text = r#"{"kind":"experiment","version":1,"start":"","fixed":{"size":"80","density":"0.35"},"vary":[{"key":"density","values":["0","1"]}],"seeds":5,"steps":500,"measure":"population","summary":"zero"}"#;
    assert_eq!(Activity::text_of(Activity::read(text).unwrap().as_ref()).unwrap(), text);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let boards = frozen_boards();
    let (experiment, puzzle) = (text_of(&boards[0]), text_of(&boards[6]));
    let long_hint = format!(r#""hint":"{}"#, "🙂".repeat(250));
    for (text, old, new, cause) in [
        (experiment, r#""seeds":5"#, r#""seeds":1000"#, "11000 runs, which is past the limit of 10000"),
        (experiment, r#""seeds":5"#, r#""seeds":0"#, "“seeds” must be a whole number from 1"),
        (experiment, r#""steps":500"#, r#""steps":1000001"#, "“steps” must be a whole number"),
        (experiment, r#""0.5""#, r#""half""#, "damaged"),
        (puzzle, r#""generations":10"#, r#""generations":10001"#, "damaged"),
        (puzzle, r#""width":8"#, r#""width":0"#, "damaged"),
        (puzzle, r#""hint":""#, &long_hint, "damaged"),
    ] {
        let error = Activity::read(&text.replace(old, new)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_puzzle_has_the_code_that_release_0_1_showed() {
    let codes = frozen_boards().into_iter().skip(6).take(3).map(|mut board| match board.run(Request::PuzzleCode) {
        Ok((Output::PuzzleCode(code), _)) => code,
        _ => panic!(),
    });
    assert_eq!(Vec::from_iter(codes), ["05QO8UN", "05QO8UN", "1F8L1XW"]);
}

#[test]
fn marks_of_the_second_version_keep_their_words() {
    let frozen = include_str!("../../frozen/printout-marks-2.txt");
    for (text, words) in frozen.lines().filter_map(|line| line.split_once(" | ")) {
        let Ok(Some(Activity::Printout(marks))) = Activity::read(text) else { panic!("{text}") };
        let PrintoutReport { summary, details, notes, .. } = PrintoutReport::of(&marks);
        assert!([summary, details, notes].concat().iter().any(|line| line.to_string() == words), "{words}");
        assert_eq!(Activity::text_of(Some(&Activity::Printout(marks))).unwrap(), text);
        assert!(
            Activity::read(
                &text.replace(r#"["dead"]"#, "[]").replace("[{\"row\":0,\"column\":2,\"isAlive\":true}]", "[]")
            )
            .is_err()
        );
    }
}

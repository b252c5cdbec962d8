//! What a run tells of itself: its extinctions, its CSV and its transcript.

use super::{invented, sketch};
use crate::Board;
use crate::board::{Command, Transcript};
use crate::clock::Deadline;
use crate::world::World;
use std::io::Read;

/// `a` is gone in generation 9. `b` lives only in generations 9 and 10, which a thinned chart has no row for.
fn short_lives() -> String {
    sketch("8 by 8", "start 3 a; start 1 c; a becomes b if age is at least 8; b becomes ground if age is at least 1")
}

const SHORT_LIVES: [Option<u64>; 4] = [None, Some(9), Some(11), None];

#[test]
fn an_extinction_keeps_its_generation_when_the_chart_is_thinned() {
    let mut world = invented(&short_lives(), 1);
    assert_eq!(world.run(9).extinctions(), [None, Some(9), None, None]);
    assert_eq!((world.run(70_000).chart_interval(), world.extinctions()), (16, SHORT_LIVES.to_vec()));
    assert_eq!(World::decode(&world.encode(false)).unwrap().0.extinctions(), SHORT_LIVES);
}

#[test]
fn an_extinction_stays_with_its_kind_when_the_kinds_are_reordered() {
    let mut board = Board::new();
    board.load(short_lives().as_bytes(), None).and_then(|_| board.step(20)).unwrap();
    board.act(Command::Rewrite(short_lives().replace("kind a", "kind new #ffffff\nkind a")));
    assert_eq!(board.document.sim().world().unwrap().extinctions(), [None, None, Some(9), Some(11), None]);
}

/// Both hold `short_lives` whole, after 400,000 steps. The older form has only the rows of its chart to go by.
#[test]
fn frozen_snapshots_open_with_their_extinctions() {
    let older = (include_str!("../../../frozen/world-snapshot-3.txt"), [None, Some(4096), None, None]);
    for (link, extinctions) in [older, (include_str!("../../../frozen/world-snapshot-4.txt"), SHORT_LIVES)] {
        let mut board = Board::new();
        assert_eq!(board.load(link.as_bytes(), None).unwrap().generation, "400000");
        assert_eq!(board.document.sim().world().unwrap().extinctions(), extinctions);
    }
}

fn whole_text(mut transcript: Transcript) -> String {
    std::iter::from_fn(|| transcript.next_part(&Deadline::after_checks(2)).unwrap()).collect()
}

#[test]
fn no_two_columns_have_the_same_heading() {
    let mut board = Board::new();
    board.load(sketch("8 by 8", "kind generation #ffffff; kind A #ffffff").as_bytes(), None).unwrap();
    let table = "generation,ground,a,b,c,generation (2),A (2)\n0,64,0,0,0,0,0\n";
    assert_eq!(board.export("csv").unwrap(), table);
    assert_eq!(whole_text(board.transcribe_measures(0)), table);
}

#[test]
fn a_transcript_has_what_stepping_the_board_gives() {
    let mut board = Board::new();
    board.open_world("habitat", Some(2), &[("width", "20"), ("height", "16")]).unwrap();
    let text = whole_text(board.transcribe_measures(10));
    assert_eq!(text.lines().count(), 12);
    for (generation, line) in text.lines().skip(1).enumerate() {
        let measures = board.status().measures.into_iter().map(|(_, value)| value);
        let numbers = line.split(',').map(|number| number.parse::<f64>().unwrap());
        assert!(numbers.eq([generation as f64].into_iter().chain(measures)), "{line}");
        board.step(1).unwrap();
    }
    board.load(b"x=3,y=1,rule=B3/S23:P4,3\n3o!", None).unwrap();
    let frames = whole_text(board.transcribe_grid("·■", 1).unwrap());
    assert_eq!(frames, "····\n·■■■\n····\n\n··■·\n··■·\n··■·\n");
}

#[test]
fn the_history_names_the_sentence_that_took_the_last_of_a_kind() {
    let died_out_by = |world: &World| {
        let history = serde_json::to_value(crate::board::WorldHistory::of(world)).unwrap();
        [1, 2, 3].map(|kind| history["measures"][kind]["diedOutBy"]["sentence"].as_u64())
    };
    let lines =
        "start 30% a; start 9 b; start 1 c; b moves; b eats a; b dies if age is at least 300; c turns any c into b";
    let mut world = invented(&sketch("8 by 8", lines), 1);
    assert_eq!(died_out_by(&world), [None; 3]);
    assert_eq!(died_out_by(world.run(900)), [Some(1), Some(2), Some(3)]);
    world.dab("a", 1, [1, 1]).dab("c", 1, [2, 2]).dab("ground", 1, [2, 2]);
    assert_eq!(died_out_by(&world), [None, Some(2), None]);
}

/// The text uses every word of version 2. The snapshot holds its generation 30 from seed 1, and the table its measures
/// until generation 60.
#[test]
fn the_frozen_text_and_snapshot_of_version_2_keep_their_future() {
    let frozen = |name: &str| std::fs::read(format!("{}/tests/frozen/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let text = String::from_utf8(frozen("invention-2.world")).unwrap();
    let table = String::from_utf8(frozen("invention-2.csv")).unwrap();
    assert_eq!(invented(&text, 1).run(60).csv(), table);
    let mut snapshot = Vec::new();
    flate2::read::GzDecoder::new(&frozen("invention-2.snapshot.gz")[..]).read_to_end(&mut snapshot).unwrap();
    assert_eq!(World::decode(&snapshot).unwrap().0.run(30).csv(), table);
}

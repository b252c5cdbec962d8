//! A sample of each stored format. Each was made once, by the release that brought its format. They must stay
//! readable, and must never be made again.

use super::opened;
use crate::Board;
use crate::board::{Command, Request};
use crate::document::Framing;
use crate::task::load::{Load, Source};

fn open(bytes: impl AsRef<[u8]>) -> Board {
    opened(bytes.as_ref(), Source::File).unwrap()
}

fn rle(bytes: impl AsRef<[u8]>) -> String {
    open(bytes).export("rle").unwrap()
}

#[test]
fn links_and_saves_of_the_first_version_still_open() {
    let glider = rle("#CXRLE Pos=-40,17 Gen=5000000000\n#N Glider\n#O Zoë\n#C One\nx=3,y=3,rule=B36/S23\nbo$2bo$3o!");
    let framing = Framing { x: (-9984).into(), y: 4736.into(), zoom: 3.5, width: 0, height: 0, look: String::new() };
    for sample in [&include_bytes!("../../frozen/link-v1-runs.txt")[..], include_bytes!("../../frozen/save-v1.bin")] {
        assert_eq!((&rle(sample), &open(sample).document.history().framing), (&glider, &Some(framing.clone())));
    }
    let stripes = rle(format!("x=0,y=0,rule=/2/3\n{}!", "200A100B2$".repeat(300)));
    assert_eq!(rle(include_bytes!("../../frozen/link-v1-tree.txt")), stripes);
    let table = rle(include_bytes!("../../cases/rule_embedded_table.rle"));
    assert_eq!(rle(include_bytes!("../../frozen/link-v1-rule-file.txt")), table);
    // The sample's glider lies off the classroom's grid, and its world is three stray bytes.
    let classroom = open(include_bytes!("../../frozen/link-v1-classic.txt")).status();
    assert_eq!((classroom.rule.as_str(), classroom.generation.as_str()), ("classroom", "5000000000"));
    let stray = opened(include_bytes!("../../frozen/link-v1-world.txt"), Source::File);
    assert!(stray.err().unwrap().to_string().contains("damaged"));
}

#[test]
fn a_first_version_record_of_a_world_keeps_its_past() {
    let links: Vec<_> =
        include_str!("../../frozen/worlds.txt").lines().filter_map(|line| line.split(' ').next()).collect();
    let save = |link: &str| {
        let stream = base64::Engine::decode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, &link[3..]).unwrap();
        [b"\x89VIV\x01", &stream[..]].concat()
    };
    // A start, a run with its edits, and a run that is held whole.
    for (present, earliest) in [(links[1], "0"), (links[2], "0")] {
        let load = Load {
            bytes: save(present).into(),
            origin: Some(save(links[0]).into()),
            source: Source::Save,
            ..Load::default()
        };
        let mut board = Board::new();
        board.run(Request::Load(load)).unwrap();
        assert_eq!((board.status(), board.span().0.as_str()), (open(present).status(), earliest));
        assert_eq!(board.step(100), open(present).step(100));
    }
}

/// Each line describes a state, and Undo leads from each to the next.
#[test]
fn a_save_of_the_second_version_opens_with_every_state() {
    for (bytes, states) in [
        (&include_bytes!("../../frozen/save-v2-pattern.bin")[..], include_str!("../../frozen/save-v2-pattern.txt")),
        (include_bytes!("../../frozen/save-v2-world.bin"), include_str!("../../frozen/save-v2-world.txt")),
    ] {
        let mut board = opened(bytes, Source::Save).unwrap();
        for state in states.lines() {
            assert_eq!(described(&mut board), state);
            board.undo();
        }
        assert!(!board.undo());
    }
}

fn described(board: &mut Board) -> String {
    let (status, notes) = (board.status(), board.document.history().notes().clone());
    let colouring: Vec<_> = notes.colouring.iter().map(|setting| setting.value).collect();
    let (span, selection) = (board.span(), board.document.state().selection);
    let (pattern, mut middle) = (board.pattern(), flate2::Crc::new());
    middle.update(&Vec::from_iter(
        (-64..64).flat_map(|y| (-64..64).map(move |x| (x, y))).map(|(x, y)| pattern.get(x, y)),
    ));
    let cells = middle.sum();
    format!(
        "{} {span:?} {} {} {cells:x} {:?} {colouring:?} {selection:?}",
        status.generation, status.rule, status.population, notes.about
    )
}

/// Each line is a link, then what it opens, and then what lies at the end of its timeline.
#[test]
fn links_of_the_second_version_open_with_their_future() {
    for line in include_str!("../../frozen/links-v2.txt").lines() {
        let [link, present, latest] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let mut board = open(link);
        assert_eq!(described(&mut board), present);
        board.act(Command::GoTo { generation: board.span().1, continues: false });
        assert_eq!(described(&mut board), latest);
    }
}

//! Labels, and the rest of a LifeViewer script.

use super::super::cells::seeded;
use super::{GLIDER, life};
use crate::Board;
use crate::board::{Command, Request};
use crate::document::Event;
use crate::format::{Label, Playback, Script};
use crate::task::load::Load;
use proptest::prelude::*;

fn labels(board: &Board) -> Vec<Label> {
    Script::of(&board.document.history().notes().about).labels()
}

fn text(x: f64, y: f64, text: &str) -> Label {
    Label { at: [x, y], to: None, text: text.into() }
}

fn set(board: &mut Board, index: usize, label: Option<Label>) {
    board.act(Command::SetLabel { index, label });
}

fn reopened(text: &str) -> Board {
    let mut board = Board::new();
    assert_eq!(board.load(text.as_bytes(), None).unwrap().warnings, [""; 0], "{text}");
    board
}

/// The places and the texts, less their blanks. LifeViewer parts a script at blanks and braces, and ends a text at
/// the first word that ends in a quote. With a `#CXRLE Pos`, its places count from the origin.
fn labels_in_life_viewer(rle: &str) -> Vec<([f64; 2], String)> {
    let comments = rle.lines().filter_map(|line| line.strip_prefix("#C "));
    let mut words = comments.flat_map(|line| line.split([' ', '{', '}'])).filter(|word| !word.is_empty());
    let mut found = Vec::new();
    while words.any(|word| word == "LABEL") {
        let [x, y, _zoom] = [(); 3].map(|()| words.next().unwrap().parse().unwrap());
        let mut text = words.next().unwrap().to_owned();
        while !text.ends_with('"') {
            text += words.next().unwrap();
        }
        assert_eq!(words.next(), Some("]]"), "{rle}");
        found.push(([x, y], text[1..text.len() - 1].replace('\u{2063}', "")));
    }
    found
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_text_comes_back_from_every_format_with_the_same_cells(
        words in prop::collection::vec(prop::sample::select(&[
            "\"", "\\", "n", "#", " ", "\n", "]]", "[[", "[", "]", " PASTE ", "!", "3o$", "x = 1, y = 1", "Rule: B2/S", "é生🙂",
            "[code]", "[/code]", "```", "<b>", "&amp;", "@RULE a", "#v2=", "LABEL 1 1 1", "{",
        ][..]), 1..9),
        (x, y, generations) in (-99i64..99, -99i64..99, 0u32..99),
    ) {
        let mut board = life(GLIDER);
        board.step(generations).unwrap();
        let own = [text(x as f64, 0.5, &words.concat()), Label { to: Some([1.0, y as f64]), ..text(-3.0, 2.0, "") }];
        own.iter().for_each(|label| set(&mut board, 9, Some(label.clone())));
        let in_viewer = labels_in_life_viewer(&board.export("rle").unwrap());
        let shown = own[0].text.split([' ', '{']).collect::<String>().replace('#', "##").replace('\n', "\\n");
        prop_assert_eq!(in_viewer, [(own[0].at, shown)]);
        let link = crate::tests::save::share(&mut board).fragment;
        for file in ["rle", "plaintext", "life106", "macrocell"].map(|format| board.export(format).unwrap()).into_iter().chain([link]) {
            let mut friend = reopened(&file);
            prop_assert_eq!((labels(&friend), friend.status()), (own.to_vec(), board.status()), "{}", file);
        }
    }
}

#[test]
fn a_label_counts_from_where_life_viewer_counts_it() {
    let label = "#C [[ LABEL 1 2 8 \"Here\" ]]";
    for (position, rule, other_rule, expected) in [
        ("", "B3/S23", None, [1.0, 2.0]),
        ("#CXRLE Pos=10,20", "B3/S23", None, [1.0, 2.0]),
        ("#R 10 20", "B3/S23", None, [11.0, 22.0]),
        ("", "B3/S23:T30,20", None, [1.0, 2.0]),
        ("#CXRLE Pos=5,5", "B3/S23:T30,20", None, [1.0, 2.0]),
        // Another grid moves the cells, and the label stays on its cell.
        ("", "B3/S23", Some("B3/S23:T30,20"), [0.0, 1.0]),
        ("", "B3/S23:T30,20", Some("B3/S23"), [2.0, 3.0]),
    ] {
        let file = format!("{position}\n{label}\nx = 3, y = 3, rule = {rule}\n{GLIDER}");
        let mut board = Board::new();
        board.load(file.as_bytes(), other_rule).unwrap();
        assert_eq!(labels(&board)[0].at, expected, "{file} {other_rule:?}");
    }
}

#[test]
fn a_text_in_a_file_is_read_as_life_viewer_reads_it() {
    for (written, expected) in [
        (r#""say "hi"""#, r#"say "hi""#),
        (r#""C:\""#, r"C:\"),
        (r#""a\\b\[""#, r"a\\b\["),
        (r#""one\ntwo ##3""#, "one\ntwo #3"),
        ("\"over two\n#C   lines\"", "over two lines"),
        // As release 0.1 wrote it.
        (r#""say \"hi\" now""#, r#"say "hi" now"#),
    ] {
        let board = reopened(&format!("#C [[ LABEL 1 2 8 {written} ]]\nx = 3, y = 3\n{GLIDER}"));
        assert_eq!(labels(&board), [text(1.0, 2.0, expected)]);
    }
}

#[test]
fn the_rest_of_a_script_is_kept() {
    let script = "#C Look: [[ THEME  6 COLOR LABEL 255 0 0 \"Title #N\" LABEL 1 -2 8 \"Way in\"\n#C BOGUS \"open LABEL 3 ]] too\n";
    let mut board = reopened(&format!("#CXRLE Pos=10,20\n{script}x = 3, y = 3\n{GLIDER}"));
    assert!(board.export("rle").unwrap().contains(script));
    board.step(4).unwrap();
    set(&mut board, 0, Some(text(11.0, 18.0, "Out")));
    assert!(board.export("rle").unwrap().contains(&script.replace("1 -2 8 \"Way in", "11 18 8 \"Out")));
    set(&mut board, 0, None);
    assert!(board.export("rle").unwrap().contains(&script.replace(" LABEL 1 -2 8 \"Way in\"", "")));
    assert!(board.undo() && board.undo());
    assert_eq!(labels(&board), [text(1.0, -2.0, "Way in")]);
}

#[test]
fn an_invention_keeps_its_labels_in_its_file() {
    let mut board = Board::new();
    board.open_world("forest-fire", None, &[]).unwrap();
    set(&mut board, 0, Some(text(4.0, 5.0, "Fire\nstarts // here")));
    assert_eq!(labels(&reopened(&board.export("world").unwrap())), labels(&board));
    set(&mut board, 0, None);
    assert_eq!(board.document.history().notes().about.comments, [""; 0]);
}

#[test]
fn labels_past_a_limit_are_refused_and_those_within_it_survive_a_file() {
    let mut board = life(GLIDER);
    let mut about = board.document.history().notes().about.clone();
    about.comments = vec![format!("[[ LABEL 0 0 8 \"{}\" ]]", "🙂".repeat(500)); 1000];
    board.act(Command::SetAbout(about));
    assert_eq!(labels(&reopened(&board.export("rle").unwrap())), labels(&board));
    for (index, label, cause) in [
        (1000, text(0.0, 0.0, "a"), "1000 labels"),
        (0, text(0.0, 0.0, &"a".repeat(501)), "500 characters"),
        (0, text(f64::NAN, 0.0, "a"), "10^12"),
    ] {
        assert!(board.apply(Command::SetLabel { index, label: Some(label) }).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_script_gives_the_first_view_and_the_speed() {
    let source = format!("#CXRLE Pos=7,2\n#C X 9 [[ zoom -4 Y 2.5 GPS 10 STEP x AUTOSTART T 50 X 7 ]]\n{GLIDER}");
    let (_, events) =
        Board::new().run(Request::Load(Load { bytes: source.into_bytes().into(), ..Load::default() })).unwrap();
    let [Event::Opened { playback, .. }] = &events[..] else { panic!() };
    let expected = Playback { x: None, y: Some(0.5), zoom: Some(0.25), rate: Some(10.0), step: None, autostart: true };
    assert_eq!(playback, &Some(expected));
}

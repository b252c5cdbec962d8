//! Typed links, shared links and damaged ones.

use super::{opened, share};
use crate::Board;
use crate::board::{Command, Output, Request};
use crate::format::deflate;
use crate::message::Result;
use crate::save::{Link, Saved, check_replay, write_shared_link};
use crate::sim::Edit;
use crate::slices::at_once;
use crate::task::load::{Load, Source};
use crate::tests::board::{GLIDER, GUN, life, line};
use crate::world;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

fn follow(link: &str) -> Result<Board> {
    opened(link.as_bytes(), Source::Address)
}

fn refusal(link: &str) -> String {
    follow(link).err().unwrap_or_else(|| panic!("{link} was accepted")).to_string()
}

#[test]
fn typed_links_are_read() {
    for (link, rule) in [
        ("#rle=bo$2bo$3o!&rule=B36/S23", "B36/S23"),
        ("https://example.org/life/?a=b#rule=B3%2FS23:T30+5,20&rle=bo%242bo%243o%21", "B3/S23:T30+5,20"),
        ("rle=bo$2bo$3o!&rule=Day%20&%20Night", "B3678/S34678"),
        ("#rle=x=3,y=3,rule=B2/S%0Abo$2bo$3o!", "B2/S"),
        ("#rle=%23N Salt & pepper%0Abo$2bo$3o!", "B3/S23"),
    ] {
        let mut board = follow(link).unwrap();
        assert!(board.export("rle").unwrap().contains(GLIDER), "{link}");
        assert_eq!(board.status().rule, rule);
    }
    assert_eq!(follow("#rule=Seeds").unwrap().status().population, "0");
    let settings = vec![("seed".into(), "7".into())];
    assert_eq!(Link::parse("#world=rumour&seed=7"), Ok(Link::World { name: "rumour".into(), settings }));
}

#[test]
fn a_link_into_the_library_is_left_to_the_page() {
    let link = "https://example.org/#pattern=gosper%20glider-gun&rule=B36/S23";
    let library = Link::Library { name: "gosper glider-gun".into(), rule: Some("B36/S23".into()) };
    assert_eq!(Link::parse(link), Ok(library));
    assert!(refusal("#pattern=glider&rul=B36/S23").contains("“rul” in the link"));
    assert_eq!(Link::parse("#pattern=glider&source=mail"), Ok(Link::Library { name: "glider".into(), rule: None }));
    let load = Load { bytes: link.as_bytes().to_vec().into(), ..Load::default() };
    assert!(matches!(Board::new().run(Request::Load(load)), Ok((Output::Load(Some(_)), events)) if events.is_empty()));
    assert!(Board::new().load(link.as_bytes(), None).unwrap_err().to_string().contains("library"));
}

#[test]
fn a_typed_link_that_is_cut_inside_a_key_is_named_as_cut_off() {
    for (start, key) in
        [("#rle=bo$2bo$3o!", "rule"), ("#rule=B2/S", "rle"), ("#pattern=glider", "rule"), ("#world=rumour", "seed")]
    {
        for length in 0..=key.len() {
            let link = format!("{start}&{}", &key[..length]);
            assert!(refusal(&link).contains("cut off"), "{link}");
        }
    }
}

#[test]
fn a_typed_link_that_is_cut_inside_its_cells_or_its_rule_is_named_as_cut_off() {
    for start in ["#rle=", "#rule=B36/S23&rle=", "#rle=%23C Look!%0A"] {
        for length in 0..GLIDER.len() {
            let link = format!("{start}{}", &GLIDER[..length]);
            assert!(refusal(&link).contains("cut off"), "{link}");
        }
    }
    for rule in ["B", "B3", "B36", "B36/", "S23", "23/", "B2-a", "B2/S345/", "B3/S23:", "B3/S23:T", "B3/S23:T30,"] {
        for start in ["#rle=3o!&", "#pattern=glider&"] {
            assert!(refusal(&format!("{start}rule={rule}")).contains("cut off"), "{start} {rule}");
        }
    }
    for whole in ["B2/S", "b36s23", "S23/B36", "23/36", "Seeds", "Bosco", "Conway--", "B3/S23:T30", "B3/S23:K30,20*"] {
        assert_eq!(follow(&format!("#rle=3o!&rule={whole}")).unwrap().status().population, "3");
    }
    assert_eq!(follow("#rule=B2&rle=3o!").unwrap().status().rule, "B2/S");
}

#[test]
fn bad_links_are_refused_by_cause() {
    for (link, cause) in [
        ("#top", "“top” in the link"),
        ("#rle=o!&rool=B2/S", "“rool” in the link"),
        ("#rle=o!&oops&rule=B2/S", "“oops” in the link"),
        ("#rle=o!&rule=B9", "B9"),
        ("#rle=o!&rule=", "No rule"),
        ("#rle=", "cut off"),
        ("#rle=rle=rle=o!", "not understood"),
        ("https://example.org/glider.rle", "address"),
        ("#v9.abc", "newer version"),
        ("#v1.AAAAAAAA", "damaged"),
        ("#v2.AAAAAAAA", "damaged"),
    ] {
        assert!(refusal(link).contains(cause), "{link}: {}", refusal(link));
    }
    let bomb = URL_SAFE_NO_PAD.encode(at_once(async |slices| deflate(&vec![0; 17 << 20], slices).await));
    assert!(refusal(&format!("v1.{bomb}")).contains("16 MiB") && refusal(&format!("v2.{bomb}")).contains("16 MiB"));
}

#[test]
fn a_link_cut_anywhere_is_named_as_cut_off() {
    for link in [include_str!("../../frozen/link-v1-runs.txt").trim(), &share(&mut life(GUN)).fragment] {
        for length in 1..link.len() {
            assert!(refusal(&link[..length]).contains("cut off"), "{length}");
        }
        let (start, end) = link.split_at(30);
        let wrapped = format!("https://example.org/#{start}\r\n{end}).");
        assert_eq!(follow(&wrapped).unwrap().status(), follow(link).unwrap().status());
    }
}

#[test]
fn a_link_reopens_patterns_classic_boards_and_worlds_with_their_past() {
    let mut boards = [life(GUN), life(GUN), Board::new(), Board::new()];
    boards[1].step("1e30").unwrap();
    boards[2].open_world("console", Some(5), &[]).unwrap();
    boards[3].open_world("rumour", Some(5), &[("width", "40")]).unwrap();
    for mut board in boards {
        board.step(9).unwrap();
        let link = board.link("https://example.org/life/#old").unwrap();
        assert!(link.starts_with("https://example.org/life/#v"));
        let mut reader = Board::new();
        assert_eq!(reader.load(link.as_bytes(), None).unwrap(), board.status());
        assert_eq!(reader.step(20).unwrap(), board.step(20).unwrap());
        assert_eq!(reader.step(-25).unwrap(), board.step(-25).unwrap());
    }
}

#[test]
fn a_link_gives_up_its_past_only_to_stay_short_and_says_so() {
    let mut board = Board::new();
    board.act(Command::Random { side: 300, density: 0.97, seed: 1 });
    assert!(!share(&mut board).is_present_only);
    let present = board.step(3).unwrap();
    let link = share(&mut board);
    assert!(link.is_present_only && link.fragment.len() < 1900, "{}", link.fragment.len());
    assert_eq!(follow(&link.fragment).unwrap().status(), present);
}

#[test]
fn a_dragged_slider_costs_a_link_one_edit() {
    let mut board = follow("#world=rumour&seed=7").unwrap();
    board.step(100).unwrap();
    for value in ["0.1", "0.2", "0.3", "0.4"] {
        board.act(Command::SetWorld { key: "farContacts".into(), value: value.into(), continues: true });
    }
    board.act(line([1, 1], [9, 9]));
    let link = share(&mut board).fragment;
    assert!(link.len() < 100, "{link}");
    let mut friend = follow(&link).unwrap();
    assert_eq!(friend.document.timeline().edits.len(), 2);
    assert_eq!(friend.step(50), board.step(50));
}

#[test]
fn another_rule_takes_the_place_of_a_links_own_at_its_present() {
    let mut board = life(GLIDER);
    let expected = crate::Status { rule: "B36/S23".into(), ..board.step(8).unwrap() };
    assert_eq!(Board::new().load(share(&mut board).fragment.as_bytes(), Some("HighLife")), Ok(expected));
}

#[test]
fn a_link_whose_edits_would_take_minutes_is_neither_written_nor_read() {
    let mut board = Board::new();
    board.open_world("rumour", Some(1), &[("width", "512"), ("height", "512")]).unwrap();
    let mut history = board.document.history().clone();
    for edit in 0..5000 {
        history.add(edit, 1u8.into(), Edit::World(world::Edit::Clear));
    }
    history.undo.state_mut().latest = 1u8.into();
    let saved = Saved::from(history);
    let written = at_once(async |slices| write_shared_link(&saved, board.document.moment(), slices).await);
    assert!(written.unwrap().is_present_only);
    assert!(check_replay(&saved).is_err());
}

//! Changing an invention on a board, with Undo, Back, saves and links.

use super::sketch;
use crate::Board;
use crate::board::{Command, Output, Request};
use crate::task::load::{Load, Source};
use crate::task::pack::Pack;
use crate::tests::board::losses;
use crate::tests::save::opened;
use crate::world::World;

fn forest() -> Board {
    let mut board = Board::new();
    board.open_world("forest-fire", Some(3), &[("width", "30"), ("height", "20"), ("cover", "0.8")]).unwrap();
    board
}

impl Board {
    fn rewrite(&mut self, old: &str, new: &str) -> &mut Self {
        let text = self.export("world").unwrap().replace(old, new);
        self.act(Command::Rewrite(text));
        self
    }

    fn world(&self) -> &World {
        self.document.sim().world().unwrap()
    }

    fn dab(&mut self, brush: u8, at: [i64; 2]) {
        self.act(Command::Paint { brush, size: 1, from: at, to: at, continues: false });
    }

    fn state(&mut self) -> (crate::Status, String, String) {
        (self.status(), self.export("world").unwrap(), self.export("rle").unwrap())
    }
}

#[test]
fn a_changed_sentence_takes_effect_in_mid_run_and_is_one_step_of_undo() {
    let mut board = forest();
    board.step(5).unwrap();
    let before = board.state();
    assert_eq!(board.rewrite("fire becomes ash", "fire becomes tree").status(), before.0);
    assert_eq!(board.step(5).unwrap().measures[3], before.0.measures[3]);
    assert_eq!(board.step(-6).and_then(|_| board.export("world")).unwrap(), before.1);
    assert!(board.undo() && board.undo() && board.undo());
    assert_eq!(board.state(), before);
}

#[test]
fn kinds_keep_their_cells_and_their_chart_through_renaming_and_deleting() {
    let mut board = forest();
    let [ground, tree, fire, ash] = board.step(5).unwrap().measures[..] else { panic!() };
    let burning = board.world().places_of(2)[0];
    assert_eq!(board.rewrite("fire", "火").status().measures, [ground, tree, ("火", fire.1), ash]);
    assert_eq!(board.world().cause(burning.0, burning.1), Some(0));
    let without_trees =
        Vec::from_iter(board.export("world").unwrap().lines().filter(|line| !line.contains("tree")).map(String::from));
    board.act(Command::Rewrite(without_trees.join("\n")));
    assert_eq!(board.status().measures, [("ground", ground.1 + tree.1), ("火", fire.1), ash]);
    assert_eq!(board.world().series("火")[0], 20.0);
    let (x, y) = board.world().places_of(2)[0];
    assert_eq!([board.world().cause(burning.0, burning.1), board.world().cause(x, y)], [None, Some(0)]);
}

#[test]
fn a_changed_start_begins_again_with_the_first_painting_and_the_latest_sentences() {
    let mut board = forest();
    board.dab(2, [20, 10]);
    board.step(5).unwrap();
    board.dab(2, [25, 10]);
    let before = board.rewrite("becomes ash", "becomes ground").state();
    for (value, continues) in [("0.5", false), ("0.3", true)] {
        board.act(Command::SetWorld { key: "cover".into(), value: value.into(), continues });
        board.act(Command::Step { generations: "2".into(), continues: true });
    }
    board.act(Command::Step { generations: "-2".into(), continues: true });
    let text = board.export("world").unwrap();
    assert!(text.contains("cover 30%") && text.contains("fire becomes ground"));
    assert!(board.world().picture() == super::invented(&text, 3).dab("ash", 1, [20, 10]).picture());
    assert!(board.undo());
    assert_eq!(board.state(), before);
    board.act(Command::ReturnToStart);
    assert_eq!((board.status().generation.as_str(), board.export("world").unwrap()), ("0", before.1));
}

#[test]
fn a_link_and_a_save_hold_every_change_and_keep_the_future() {
    let mut board = forest();
    for (old, new) in [("80%", "70%"), ("ash", "tro"), ("fire becomes", "fire moves\nfire becomes"), ("by 20", "by 25")]
    {
        board.dab(1, [9, 9]);
        board.rewrite(old, new).step(3).unwrap();
    }
    board.rewrite("kind tro", "kind new #ffffff\nkind tro").dab(2, [3, 3]);
    let Ok((Output::Pack(save), _)) = board.run(Request::Pack(Pack::Whole)) else { panic!() };
    let mut copies =
        [opened(board.link("").unwrap().as_bytes(), Source::File), opened(&save, Source::Save)].map(Result::unwrap);
    for steps in [0, -2, 20] {
        board.step(steps).unwrap();
        for copy in &mut copies {
            copy.step(steps).unwrap();
            assert_eq!(copy.state(), board.state());
        }
    }
}

#[test]
fn a_text_with_a_mistake_changes_nothing() {
    let mut board = forest();
    let before = board.state();
    assert!(board.apply(Command::Rewrite(sketch("9 by 9", "a flies"))).is_err());
    assert_eq!(board.state(), before);
    board.open_world("rumour", None, &[]).unwrap();
    assert!(board.apply(Command::Rewrite(before.1)).is_err() && board.export("world").is_err());
}

#[test]
fn a_new_start_tells_of_the_painting_that_it_drops_or_that_hides_it() {
    let cover = |value: &str| Command::SetWorld { key: "cover".into(), value: value.into(), continues: false };
    let mut board = forest();
    board.step(5).unwrap();
    board.rewrite("becomes ash", "becomes ground");
    assert_eq!(losses(&board.act(cover("0.5"))), [""; 0]);
    for command in [cover("0.6"), Command::ReturnToStart] {
        board.step(5).unwrap();
        board.dab(2, [25, 10]);
        assert_eq!(losses(&board.act(command)), ["The changes made after generation 0 were dropped."]);
    }
    board.act(Command::Clear);
    assert!(losses(&board.act(cover("0.7")))[0].contains("has been cleared"));
}

#[test]
fn returning_to_the_start_of_an_unchanged_invention_is_no_edit() {
    let mut board = forest();
    let start = board.state();
    board.step(5).unwrap();
    board.act(Command::ReturnToStart);
    assert_eq!((board.state(), board.document.history().edits.len()), (start, 0));
}

#[test]
fn returning_to_the_start_from_an_older_version_keeps_the_latest_sentences_and_sliders() {
    for back in [-4, -8, -10] {
        let mut board = forest();
        board.step(5).unwrap();
        board.rewrite("becomes ash", "becomes ground").step(3).unwrap();
        board.act(Command::SetWorld { key: "spread".into(), value: "0.5".into(), continues: false });
        board.step(2).unwrap();
        let latest = board.export("world").unwrap();
        assert_eq!(board.later_version(), None);
        board.step(back).unwrap();
        assert_eq!(board.later_version(), Some(8u8.into()));
        assert_eq!(losses(&board.act(Command::ReturnToStart)), [""; 0]);
        assert_eq!((board.status().generation.as_str(), board.export("world").unwrap()), ("0", latest));
    }
}

#[test]
fn changing_the_start_of_an_older_version_tells_of_the_later_sentences_that_it_drops() {
    for back in [-2, -5] {
        let mut board = forest();
        board.step(5).unwrap();
        board.rewrite("becomes ash", "becomes ground").step(back).unwrap();
        let events = board.act(Command::SetWorld { key: "cover".into(), value: "0.5".into(), continues: false });
        assert_eq!(losses(&events), ["The changes made after generation 0 were dropped."]);
        assert!(board.undo());
        assert!(board.step(-back).and_then(|_| board.export("world")).unwrap().contains("fire becomes ground"));
    }
}

#[test]
fn a_typed_link_to_a_starter_takes_its_english_settings_and_opens_in_the_readers_language() {
    let words = [("Forest fire", "Cháy rừng"), ("#tree", "#cây"), ("#cover", "#độ-phủ")];
    let translations = words.map(|(english, translation)| (english.into(), translation.into())).into_iter().collect();
    let link = b"#world=forest-fire&seed=3&width=30&height=20&cover=0.8";
    let mut board = Board::new();
    board.run(Request::Load(Load { bytes: link.to_vec().into(), translations, ..Load::default() })).unwrap();
    let text = board.export("world").unwrap();
    assert!(text.starts_with("world Cháy rừng") && text.contains("start độ-phủ cây"), "{text}");
    assert_eq!(board.step(9).unwrap().measures[1], ("cây", forest().step(9).unwrap().measures[1].1));
}

#[test]
fn a_slider_of_much_energy_can_be_moved() {
    let mut board = Board::new();
    board.open_world("food-chain", Some(1), &[]).unwrap();
    let text = board.export("world").unwrap().replacen("\nkind", "\nsetting feast 20000\nkind", 1);
    board.load((text + "rabbit gains feast\n").as_bytes(), None).unwrap();
    board.act(Command::SetWorld { key: "feast".into(), value: "100".into(), continues: false });
    assert!(board.export("world").unwrap().contains("setting feast 100 from 0 to 65535"));
}

#[test]
fn a_pattern_is_stamped_into_a_world_of_two_kinds_as_one_change() {
    let mut board = Board::new();
    board.open_world("life", Some(1), &[("density", "0")]).unwrap();
    board.run(Request::Paste("bo$2bo$3o!".into())).unwrap();
    board.act(Command::Hover([20, 30]));
    board.act(Command::Turn(crate::pattern::Symmetry::FlipLeftRight));
    board.act(Command::PutDown);
    let cells = |board: &Board| board.document.sim().world().unwrap().places_of(1);
    assert_eq!(cells(&board), [(21, 30), (20, 31), (20, 32), (21, 32), (22, 32)]);
    board.act(Command::Undo);
    assert_eq!(cells(&board), []);
    board.act(Command::Redo);
    let mut copy = Board::new();
    copy.load(board.link("").unwrap().as_bytes(), None).and_then(|_| copy.step(4)).unwrap();
    assert_eq!(cells(&copy), [(20, 31), (19, 32), (19, 33), (20, 33), (21, 33)]);
    board.open_world("forest-fire", Some(1), &[]).unwrap();
    let refusal = board.run(Request::Paste("3o!".into())).err().unwrap();
    assert!(refusal.to_string().contains("two kinds"));
}

#[test]
fn every_world_of_the_gallery_has_a_group_and_every_built_in_one_a_twin() {
    let guides = serde_json::to_value(crate::board::guides().unwrap()).unwrap();
    let guides = guides.as_array().unwrap();
    for guide in guides.iter().filter(|guide| guide["isClassic"] == false && guide["name"] != "blank") {
        assert!(guide["group"].is_string(), "{}", guide["name"]);
        let twin = guides.iter().find(|other| other["name"] == guide["twin"] && other["group"] == guide["group"]);
        assert_eq!(twin.is_some(), guide["isStarter"] == false, "{}", guide["name"]);
    }
}

//! Lands, amounts and traits: how they start, what is kept of them, and how they are painted, shown and saved.

use super::random::{self, VERSION_2, Vocabulary};
use super::{invented, sketch};
use crate::Board;
use crate::board::Command;
use crate::tests::cells::seeds;
use crate::world::World;

const LAYERS: &str = "land field #8fae5d; land lake #2b6cb0 blocks; land wood #1f6b35; amount smoke #77716b";

fn layered(size: &str, lines: &str) -> String {
    sketch(size, &format!("{LAYERS}; {lines}"))
}

impl World {
    pub(super) fn land_at(&self, x: i64, y: i64) -> u8 {
        self.layers_at(x, y).0
    }

    /// Of the first amount.
    pub(super) fn parts_at(&self, x: i64, y: i64) -> u32 {
        self.layers_at(x, y).1[0]
    }
}

#[test]
fn spreading_and_drifting_keep_the_total_exactly_in_a_world_that_wraps() {
    let moving = Vocabulary { actions: &[random::MOVES], amount_actions: &["spreads P", "drifts D P"], ..VERSION_2 };
    let mut moved = 0;
    for seed in seeds(150) {
        let text = random::invention(seed * 8 + 1, moving) + "\nstart 7 smoke in the middle";
        let mut world = invented(&text, seed);
        let before = (world.measure("smoke"), world.squares());
        let after = world.run(6).measure("smoke");
        assert!(if text.contains("wrapping") { after == before.0 } else { after <= before.0 }, "seed {seed}:\n{text}");
        moved += usize::from(world.squares().iter().zip(before.1).any(|(new, old)| new.amounts[0] != old.amounts[0]));
    }
    assert!(moved > 30, "{moved}");
}

#[test]
fn an_amount_spreads_alike_every_way_and_drifts_fades_and_grows_by_its_share() {
    let after = |lines: &str| {
        let lines = format!("start 1 wood in the middle; smoke grows 800 if on wood; {lines}");
        let mut world = invented(&layered("9 by 9", &lines), 1);
        world.run(1);
        [3, 4, 5].map(|y| [3, 4, 5].map(|x| f64::from(world.parts_at(x, y)) / 1000.0))
    };
    assert_eq!(after("smoke spreads 40%"), [[40.0, 40.0, 40.0], [40.0, 480.0, 40.0], [40.0, 40.0, 40.0]]);
    assert_eq!(after("neighbours 4; smoke spreads 40%"), [[0.0, 80.0, 0.0], [80.0, 480.0, 80.0], [0.0, 80.0, 0.0]]);
    assert_eq!(after("smoke drifts up-right 10%"), [[0.0, 0.0, 80.0], [0.0, 720.0, 0.0], [0.0; 3]]);
    assert_eq!(after("smoke fades 12% and then grows 1"), [[1.0; 3], [1.0, 705.0, 1.0], [1.0; 3]]);
    let mut world = invented(&layered("9 by 9", "start 9999 smoke; smoke grows 5"), 1);
    assert_eq!(world.run(1).measure("smoke"), 81.0 * 10_000.0);
    let mut world = invented(&layered("9 by 9", "start 1 smoke; smoke fades 1%"), 1);
    assert!(world.run(400).measure("smoke") == 0.0 && world.is_at_rest());
}

#[test]
fn patches_are_smooth_and_each_covers_its_share() {
    for seed in 1..=5 {
        let world = invented(&layered("160 by 100", "start 10% lake in patches; start 15% wood in patches"), seed);
        assert_eq!(["lake", "wood"].map(|land| world.measure(land)), [1600.0, 2400.0]);
        // Scattered cells would give 0.9.
        let edges = world.places().filter(|&(x, y)| x > 0 && world.land_at(x, y) == 1 && world.land_at(x - 1, y) != 1);
        assert!((edges.count() as f64) < 0.15 * 1600.0);
    }
}

#[test]
fn nothing_starts_moves_or_is_born_on_a_land_that_blocks() {
    let lines = "start 50% a; start 30% lake; start 40 b in the middle; start 10% c in patches; ground becomes a, with chance 5%; \
        a dies, with chance 30%; a breeds; a moves anywhere; b moves down or ahead onto ground or a; b turns any ground into a; \
        b turns a neighbouring ground into c; c moves towards b; c eats ground; c moves towards less smoke";
    let mut world = invented(&layered("30 by 30 wrapping", lines), 1);
    for _ in 0..20 {
        assert!(world.places().all(|(x, y)| world.land_at(x, y) != 1 || world.kind_at(x, y) == 0));
        world.run(1).dab("a", 9, [5, 5]).dab("lake", 2, [20, 20]);
    }
}

#[test]
fn a_young_one_differs_evenly_from_its_parent_and_a_thing_keeps_its_traits_as_it_becomes() {
    let lines = "trait might 5 from 0 to 6 varies by 2; start 3% a; a breeds and then becomes b";
    let mut world = invented(&sketch("200 by 200", lines), 1);
    assert_eq!(world.run(1).measure("b.might"), 5.0);
    let young = world.places_of(1);
    for (value, expected) in [(3, 0.2), (4, 0.2), (5, 0.2), (6, 0.4)] {
        let count = young.iter().filter(|&&(x, y)| world.layers_at(x, y).2 == [value]).count();
        assert!((count as f64 / young.len() as f64 - expected).abs() < 0.04, "{value}: {count}");
    }
    let sum = |world: &World, kind: &str| (world.measure(kind) * world.measure(&format!("{kind}.might"))).round();
    let expected = sum(&world, "a") + sum(&world, "b");
    assert_eq!(sum(world.run(1), "b"), expected);
}

#[test]
fn lands_and_amounts_are_brushes_keys_and_measures() {
    let mut world = invented(&layered("20 by 20", "trait speed 40%; a dies if smoke is at least 2"), 1);
    let names = |names: Vec<&str>| names.join(" ");
    assert_eq!(names(world.laws.brushes().iter().map(|it| it.0.0).collect()), "a b c field lake wood smoke ground");
    assert_eq!(names(world.legend().iter().map(|key| key.0).collect()), "a b c field lake wood smoke");
    assert_eq!(
        names(world.measures().iter().map(|it| it.0).collect()),
        "ground a b c field lake wood smoke a.speed b.speed c.speed"
    );
    let clean = world.picture();
    world.dab("wood", 1, [3, 3]).dab("smoke", 1, [3, 3]).dab("a", 1, [3, 3]).dab("smoke", 1, [9, 9]);
    assert_eq!(["wood", "smoke", "a.speed"].map(|name| world.measure(name)), [1.0, 16.0, 0.4]);
    assert_eq!(
        world.words_for(3, 3),
        "“a”, of age 0, with energy 10; “speed”: 40%; On “wood”; “smoke”: 8; Painted by hand"
    );
    assert_eq!(world.picture().iter().zip(clean).filter(|(new, old)| *new != old).count(), 2);
    world.dab("ground", 1, [3, 3]);
    assert_eq!(["a", "wood", "smoke"].map(|name| world.measure(name)), [0.0, 1.0, 8.0]);
}

#[test]
fn a_snapshot_holds_every_layer_and_keeps_the_future() {
    for seed in seeds(40) {
        let mut world = invented(&random::invention(seed * 8 + 1, VERSION_2), seed);
        let mut copy = World::decode(&world.run(3).encode(true)).unwrap().0;
        assert!(copy.run(3).squares() == world.run(3).squares(), "seed {seed}");
    }
}

fn world_on(board: &Board) -> &World {
    board.document.sim().world().unwrap()
}

#[test]
fn layers_and_their_charts_follow_their_names_through_a_change_in_mid_run() {
    let lines = "trait speed 40% varies by 9%; start 30% wood; start 9 b; b breeds and then leaves 3 smoke";
    let text = layered("12 by 12", lines);
    let mut board = Board::new();
    board.load(text.as_bytes(), None).and_then(|_| board.step(3)).unwrap();
    let before = ["wood", "smoke", "b.speed"].map(|name| world_on(&board).series(name));
    let more = "amount fog #ffffff\ntrait might 3\nland sand #ffff00\nland lake";
    board.act(Command::Rewrite(text.replace("land lake", more).replace("smoke", "soot").replace("wood", "copse")));
    assert_eq!(["copse", "soot", "b.speed"].map(|name| world_on(&board).series(name)), before);
    assert_eq!(["fog", "sand", "b.might"].map(|name| world_on(&board).measure(name)), [0.0, 0.0, 3.0]);
}

#[test]
fn colouring_by_a_trait_changes_only_the_picture_and_outlasts_a_new_slider() {
    let text = sketch("12 by 12", "trait speed 40% varies by 30%; start 9 b; b breeds");
    let mut board = Board::new();
    board.load(text.as_bytes(), None).and_then(|_| board.step(3)).unwrap();
    let colours = |board: &Board| {
        let picture = world_on(board).picture();
        let of_things = world_on(board).places_of(2).into_iter().map(|(x, y)| picture[(12 * y + x) as usize]);
        std::collections::BTreeSet::from_iter(of_things).len()
    };
    assert_eq!(colours(&board), 1);
    board.act(Command::SetWorld { key: "colour".into(), value: "speed".into(), continues: false });
    assert!(colours(&board) > 10);
    assert_eq!(world_on(&board).legend()[1].0, "speed 100%");
    board.act(Command::Rewrite(format!("{text}\nsetting p 0\nsetting q 0\nsetting r 0%")));
    board.step(1).unwrap();
    assert_eq!(world_on(&board).settings(), ["0", "0", "0", "12", "12", "speed"]);
}

use super::naive::{Naive, Square};
use super::random::{self, MOVES, NEW_MOVES, VERSION_2, Vocabulary, any_invention};
use super::{invented, sketch};
use crate::tests::cells::seeds;
use crate::world::World;
use crate::world::invention::Invention;

/// What the measures should be, in their order.
fn measures_of(invention: &Invention, squares: &[Square]) -> Vec<f64> {
    let sum = |value: &dyn Fn(&Square) -> u32| squares.iter().map(|square| f64::from(value(square))).sum::<f64>();
    let count = |kind: usize| sum(&|square| (square.thing.kind == kind).into());
    let mut measures = Vec::from_iter((0..invention.kinds.len()).map(count));
    measures.extend((0..invention.lands.len()).map(|land| sum(&|square| (square.land == land).into())));
    measures.extend((0..invention.amounts.len()).map(|amount| sum(&|square| square.amounts[amount]) / 1000.0));
    for (place, declared) in invention.traits.iter().enumerate() {
        let unit = if declared.scale.is_share { 1e6 } else { 1.0 };
        for kind in 1..invention.kinds.len() {
            let total = sum(&|square| if square.thing.kind == kind { square.thing.traits[place] } else { 0 });
            measures.push(total / (count(kind).max(1.0) * unit));
        }
    }
    measures
}

#[test]
fn random_inventions_run_as_the_naive_interpreter_runs_them() {
    for seed in seeds(300) {
        let text = any_invention(seed);
        let invention = Invention::read(&text).unwrap();
        let mut world = invented(&text, seed);
        let mut naive = Naive::new(invention.clone(), seed);
        for step in 0..6 {
            if step > 0 {
                world.step();
                naive.step();
            }
            let squares = world.squares();
            for (square, (at, expected)) in squares.iter().zip(&naive.squares) {
                assert_eq!(square, expected, "seed {seed}, step {step}, at {at:?}:\n{text}");
            }
            let measures = Vec::from_iter(world.measures().into_iter().map(|measure| measure.1));
            assert_eq!(measures, measures_of(&invention, &squares), "seed {seed}, step {step}:\n{text}");
        }
    }
}

#[test]
fn movers_are_conserved_and_each_acts_exactly_once_in_a_step() {
    for seed in seeds(100) {
        let mut text = random::invention(seed, Vocabulary { actions: &[MOVES, NEW_MOVES], ..VERSION_2 });
        let kinds = Invention::read(&text).unwrap().kinds;
        for kind in &kinds {
            text += &format!("\n{} gains 100", kind.name);
        }
        let mut world = invented(&text, seed);
        let before = world.measures();
        assert_eq!(world.run(5).measures()[..kinds.len()], before[..kinds.len()]);
        assert!(world.squares().iter().all(|square| square.thing.energy / 100 == 5), "seed {seed}:\n{text}");
    }
}

#[test]
fn otherwise_follows_a_sentence_that_did_not_fire_and_becoming_ends_a_turn() {
    for (lines, expected) in [
        ("a gains 1; otherwise gains 2; a gains 4", (1, 15)),
        ("a eats b and then gains 1; otherwise gains 2, with chance 0%; otherwise gains 4; otherwise gains 8", (1, 14)),
        ("a gains 1 and then eats b and then gains 2", (1, 13)),
        ("a gains 1 unless age is at least 0 and energy is at most 9", (1, 11)),
        ("a gains 1 unless age is at least 0 and energy is at most 10", (1, 10)),
        // A chain that only becomes belongs to the first part of the step, so the new kind still acts.
        ("a dies if age is at least 5; otherwise becomes b; b gains 1", (2, 11)),
        ("a eats c; otherwise becomes b; a gains 2; b gains 1", (2, 10)),
        ("a becomes b and then gains 1", (2, 10)),
    ] {
        let mut world = invented(&sketch("9 by 9", &format!("start 1 a in the middle; {lines}")), 1);
        let thing = &world.run(1).squares()[4 * 9 + 4].thing;
        assert_eq!((thing.kind, thing.energy), expected, "{lines}");
    }
}

#[test]
fn directions_go_where_their_words_say() {
    for (lines, expected) in [
        ("a moves up", (4, 3)),
        ("a moves down-left", (3, 5)),
        ("a moves ahead", (5, 4)),
        ("a steers left and then moves ahead", (5, 3)),
        ("neighbours 4; a steers right and then moves ahead", (4, 5)),
        ("a steers around and then moves ahead", (3, 4)),
        ("a moves up and then moves ahead", (4, 2)),
        ("a moves down if the cell above is ground and the cell ahead is ground", (4, 5)),
        ("start 100% b at the top; a moves down if within 4 of b unless within 3 of b", (4, 5)),
    ] {
        let mut world = invented(&sketch("9 by 9", &format!("start 1 a in the middle facing right; {lines}")), 1);
        assert_eq!(world.run(1).places_of(1), [expected], "{lines}");
    }
}

#[test]
fn what_is_born_or_turned_first_acts_in_the_next_step() {
    for action in ["breeds", "turns a neighbouring ground into a", "turns any ground into a"] {
        let mut world = invented(&sketch("99 by 99", &format!("start 1 a in the middle; a {action}")), 3);
        assert_eq!(
            [1, 1].map(|steps| world.run(steps).measure("a") <= 2f64.powi(world.generation() as i32)),
            [true; 2]
        );
        assert!(world.measure("a") >= 2.0);
    }
    let mut world = invented(&sketch("9 by 9", "start 1 a; a becomes b; b gains 5"), 1);
    assert!(
        world.run(1).squares().iter().any(|Square { thing, .. }| (thing.kind, thing.energy, thing.age) == (2, 15, 0))
    );
}

/// In a crowd, a sweep in any fixed order would let whole queues move up at once in one direction.
#[test]
fn no_direction_is_favoured() {
    let crowds = [
        "start 70% a; start 200 b in the middle; a moves; b moves; b moves onto a, with chance 10%",
        "start 60% a; start 200 b in the middle; a moves towards a; b moves away from b onto ground or a",
        "start 200 b in the middle; b breeds",
        "start 40% a; start 200 b in the middle; a moves ahead; b moves ahead; otherwise steers at random",
        "start 200 b in the middle; b moves up-left or up-right or down-left or down-right",
        "amount s #888888; start 200 b in the middle; b leaves 3 s; b moves towards less s; s spreads 50%",
        "start 100% a; start 200 b in the middle; a turns a neighbouring b into a, with chance 5%; b eats a; b breeds",
    ];
    for (crowd, neighbours) in crowds.iter().flat_map(|crowd| [(crowd, 4), (crowd, 8)]) {
        let drifts = (0..60).map(|seed| {
            let places =
                invented(&sketch("51 by 51", &format!("neighbours {neighbours}; {crowd}")), seed).run(12).places_of(2);
            let drift =
                |axis: fn(&(i64, i64)) -> i64| places.iter().map(axis).sum::<i64>() as f64 / places.len() as f64 - 25.0;
            [drift(|place| place.0), drift(|place| place.1)]
        });
        let drifts: Vec<_> = drifts.collect();
        for axis in 0..2 {
            let sum: f64 = drifts.iter().map(|drift| drift[axis]).sum();
            let spread = drifts.iter().map(|drift| drift[axis].powi(2)).sum::<f64>().sqrt();
            assert!(sum.abs() < 3.5 * spread, "{crowd} with {neighbours}: {sum} against {spread}");
        }
    }
}

#[test]
fn a_mover_sees_five_cells() {
    let gap_after = |verb: &str, gap: i32, seed| {
        let mut world = invented(&sketch("40 by 9", &format!("neighbours 4; a moves {verb} b")), seed);
        world.dab("a", 1, [20, 4]).dab("b", 1, [20 + gap, 4]).run(1);
        20 + i64::from(gap) - world.places_of(1)[0].0
    };
    assert!((0..20).all(|seed| gap_after("towards", 5, seed) == 4 && gap_after("away from", 5, seed) == 6));
    assert!((0..20).any(|seed| gap_after("towards", 6, seed) == 7));
}

#[test]
fn a_world_at_rest_never_changes_and_a_sentence_that_cannot_fire_never_does() {
    let (mut rests, mut obstacles) = (0, 0);
    for seed in seeds(300) {
        let mut world = invented(&any_invention(seed * 8 + 1), seed);
        let dead: Vec<_> = world.run(4).review().into_iter().map(|review| review.1).collect();
        let (is_at_rest, kinds) = (world.is_at_rest(), world.without_ages());
        // Long enough for the first four steps to be forgotten.
        for (obstacle, (firings, _)) in
            dead.iter().zip(world.run(10).review()).filter(|(obstacle, _)| obstacle.is_some())
        {
            assert_eq!(firings, Some(0.0), "seed {seed}: {obstacle:?}");
            obstacles += 1;
        }
        assert!(!is_at_rest || world.without_ages() == kinds, "seed {seed}");
        rests += u32::from(is_at_rest);
    }
    assert!(rests > 10 && obstacles > 100, "{rests} {obstacles}");
}

impl World {
    fn without_ages(&self) -> Vec<Square> {
        let mut squares = self.squares();
        squares.iter_mut().for_each(|square| square.thing.age = 0);
        squares
    }
}

#[test]
fn each_reason_why_a_sentence_cannot_fire_is_named() {
    for (sentences, reason) in [
        ("a moves, with chance 0%", "chance is 0"),
        ("neighbours 4; a breeds if at least 5 neighbours are a", "only 4 neighbours"),
        ("a breeds if age is at least 5 and age is at most 4", "cannot all hold"),
        ("a breeds if at least 5 neighbours are a and at least 4 neighbours are ground", "cannot all hold"),
        ("a breeds if exactly 2 neighbours are a and at most 1 neighbour is a or b", "cannot all hold"),
        ("b becomes c; c moves", "nothing makes"),
        ("a eats c", "nothing makes"),
        ("land x #000000; land y #000000; a dies if on y", "nothing makes"),
        ("land x #000000; land y #000000; a paints y; a dies if on y", ""),
        ("amount s #000000; a eats s", "nothing makes"),
        ("amount s #000000; s grows 1; a eats s; a breeds if energy is at least 99", ""),
        ("a loses 1; a breeds if energy is at least 11", "so much energy"),
        ("a becomes b if age is at least 2; a becomes c if age is at least 3", "sentence 1 always comes first"),
        ("a becomes b, with chance 99%; a becomes c", ""),
        ("a becomes b; b turns any a into c; c gains 1; c moves if energy is at least 999", ""),
    ] {
        let review = invented(&sketch("9 by 9", &format!("start 9 a; {sentences}")), 1).review();
        let obstacle = review.last().unwrap().1.as_ref().map(ToString::to_string).unwrap_or_default();
        assert!(obstacle.contains(reason) && obstacle.is_empty() == reason.is_empty(), "{sentences}: {obstacle}");
    }
}
